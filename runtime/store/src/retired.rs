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

/// Decodes a save, and says whether anything had to be taken out of it.
pub fn decode_without<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, bool)> {
    let mut edited = None;
    let mut outcome = decode(text);
    loop {
        let fault = match outcome {
            Ok(decoded) => return Ok((decoded, edited.is_some())),
            Err(fault) => fault,
        };
        let Some(id) = retired_id(&fault.error) else { return Err(fault.error) };
        let save = edited.map_or_else(|| serde_json::from_str(text), Ok)?;
        let cut = least_cut::<T>(&save, &fault.path, &id).ok_or(fault.error)?;
        outcome = decode(&cut.to_string());
        edited = Some(cut);
    }
}

fn retired_id(error: &serde_json::Error) -> Option<String> {
    let missing = MissingId::in_message(&error.to_string())?;
    missing.retired.then_some(missing.id)
}

/// An edited save is decoded from its text too, because every other source would compile the world's decoders again.
fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut json = serde_json::Deserializer::from_str(text);
    let decoded = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        let steps = error.path().iter().map(|segment| match segment {
            Segment::Map { key } | Segment::Enum { variant: key } => Step::Key(key.clone()),
            Segment::Seq { .. } | Segment::Unknown => Step::AnyElement,
        });
        Fault { path: steps.collect(), error: error.into_inner() }
    })?;
    json.end().map(|()| decoded).map_err(|error| Fault { path: Vec::new(), error })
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
            && decode::<T>(&attempt.to_string()).err().is_none_or(|fault| {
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
