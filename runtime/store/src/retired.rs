//! Takes out of an old save whatever the content has since retired.
//!
//! Nothing here knows the world's fields. Decoding stops at the first retired id and says where it
//! is, and the types themselves show how little can be cut out there. A hated monster is optional,
//! so it becomes `null`. A known spell leaves its list. An item cannot do without its kind, so the
//! cut moves outwards until it takes the whole item. This repeats until the save decodes.

use eldritch_engine::content::MissingId;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// Where in the JSON decoding stopped, and why.
struct Fault {
    path: Vec<Step>,
    error: serde_json::Error,
}

#[derive(PartialEq)]
enum Step {
    Key(String),
    /// Every element of a list has the same type, so one cut serves for them all.
    AnyElement,
}

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Null,
    Remove,
}

pub fn is_the_cause(error: &serde_json::Error) -> bool {
    retired_id(error).is_some()
}

fn retired_id(error: &serde_json::Error) -> Option<String> {
    let missing = MissingId::in_message(&error.to_string())?;
    missing.retired.then_some(missing.id)
}

pub fn decode_without<T: DeserializeOwned>(mut save: Value) -> serde_json::Result<T> {
    loop {
        let fault = match decode(&save) {
            Ok(decoded) => return Ok(decoded),
            Err(fault) => fault,
        };
        let cut = retired_id(&fault.error).and_then(|id| least_cut::<T>(&save, &fault.path, &id));
        save = cut.ok_or(fault.error)?;
    }
}

fn decode<T: DeserializeOwned>(save: &Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(save).map_err(|error| {
        let steps = error.path().iter().map(|segment| match segment {
            Segment::Map { key } | Segment::Enum { variant: key } => Step::Key(key.clone()),
            Segment::Seq { .. } | Segment::Unknown => Step::AnyElement,
        });
        Fault { path: steps.collect(), error: error.into_inner() }
    })
}

/// The save without the id at `path`, and without as little else as its types allow.
fn least_cut<T: DeserializeOwned>(save: &Value, path: &[Step], id: &str) -> Option<Value> {
    let cuts = (0..path.len()).rev().flat_map(|depth| {
        let cuts: &[Cut] = match &path[depth] {
            Step::Key(key) if key == id => &[Cut::Remove],
            // A field that is left out takes its default, which would be a guess.
            Step::Key(_) => &[Cut::Null],
            Step::AnyElement => &[Cut::Null, Cut::Remove],
        };
        cuts.iter().map(move |&cut| (depth, cut))
    });
    let mut attempts = cuts.map(|(depth, cut)| {
        let mut attempt = save.clone();
        apply(&mut attempt, path, id, depth, cut);
        (attempt, &path[..depth])
    });
    // A cut is refused if it makes the value round it fail. A fault elsewhere, or another missing
    // id, is for the next round.
    let accepted = attempts.find(|(attempt, parent)| {
        attempt != save
            && decode::<T>(attempt).err().is_none_or(|fault| {
                !fault.path.starts_with(parent)
                    || MissingId::in_message(&fault.error.to_string()).is_some()
            })
    });
    accepted.map(|(attempt, _)| attempt)
}

/// Follows `path` for `depth` steps, and there cuts each child in which the rest leads to `id`.
fn apply(value: &mut Value, path: &[Step], id: &str, depth: usize, cut: Cut) {
    let Some((step, rest)) = path.split_first() else { return };
    let keep = |child: &mut Value, is_id: bool| {
        if depth > 0 {
            apply(child, rest, id, depth - 1, cut);
        } else if is_id || leads_to(child, rest, id) {
            *child = Value::Null;
            return cut == Cut::Null;
        }
        true
    };
    match (step, value) {
        (Step::Key(key), Value::Object(fields)) => {
            fields.retain(|name, child| name != key || keep(child, key == id));
        }
        (Step::AnyElement, Value::Array(items)) => items.retain_mut(|child| keep(child, false)),
        _ => {}
    }
}

fn leads_to(value: &Value, path: &[Step], id: &str) -> bool {
    match path.split_first() {
        None => value.as_str() == Some(id),
        Some((Step::Key(key), rest)) => {
            value.get(key).is_some_and(|child| key == id || leads_to(child, rest, id))
        }
        Some((Step::AnyElement, rest)) => {
            value.as_array().is_some_and(|items| items.iter().any(|item| leads_to(item, rest, id)))
        }
    }
}
