//! The steps of a scenario.

use super::*;
use crate::diagnostic::{did_you_mean, nearest};
use crate::schema::{Record, Words};
use crate::syntax::{Pair, Value};

const KEYS: [&str; 5] = ["expect", "set", "give", "rig", "name"];

impl Read for ScenarioStep {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        Some(Self { citation: Citation::new(node.span), action: action(node, reader)? })
    }
}

fn action(node: &Node, reader: &mut Reader) -> Option<ScenarioAction> {
    let [(key, value), rest @ ..] = node.pairs() else {
        if let Some(help) = unquoted(node) {
            let message = "the quotes make this step a piece of text";
            return reader.fail(Code::WrongShape, node.span, message, help);
        }
        return order::read(Letter { span: node.span, sign: HERO }, node, reader);
    };
    let own = KEYS.into_iter().find(|own| key.is(own));
    let actor = letter(&key.text);
    if own.is_none() && actor.is_none() {
        return match nearest(&key.text, KEYS).filter(|_| Step::TYPE.key(&key.text).is_none()) {
            Some(meant) => {
                let message = format!("unknown step {}", quoted(&key.text));
                reader.fail(Code::UnknownWord, key.span, message, did_you_mean(meant))
            }
            None => effect(node, reader),
        };
    }
    if let [(second, _), ..] = rest {
        let message =
            format!("{} cannot share a step with {}", quoted(&second.text), quoted(&key.text));
        let help = "make each an item of the list, with its own `-`";
        return reader.fail(Code::WrongShape, second.span, message, help);
    }
    let Some(own) = own else {
        return order::read(Letter { span: key.span, sign: actor? }, value, reader);
    };
    reader.check_case(&key.text, own, key.span);
    match own {
        "expect" if value.items().is_empty() => {
            reader.fail(Code::EmptyValue, value.span, "this expects nothing", "add a claim")
        }
        "expect" => Read::read(value, reader).map(ScenarioAction::Expect),
        "set" => Read::read(value, reader).map(ScenarioAction::Set),
        "give" => Read::read(value, reader).map(ScenarioAction::Give),
        "rig" => Read::read(value, reader).map(ScenarioAction::Rig),
        _ => Read::read(value, reader).map(ScenarioAction::Name),
    }
}

/// Help for a step such as `"r: hit"`, which would be a key and its value if it were not in quotes.
fn unquoted(node: &Node) -> Option<String> {
    let text = node.text()?.trim();
    let key = text.split_once(": ")?.0.trim_start_matches('{').trim();
    let is_key = letter(key).is_some() || KEYS.contains(&key) || Step::TYPE.key(key).is_some();
    is_key.then(|| format!("drop the quotes, and write {}", quoted(&format!("- {text}"))))
}

/// A step of the rule language, in which a name can stand for the target or a teleport's destination.
fn effect(node: &Node, reader: &mut Reader) -> Option<ScenarioAction> {
    let (mut by, mut target, mut destination) = (None, None, None);
    let mut pairs: Vec<Pair> = Vec::new();
    for (key, value) in node.pairs() {
        if key.is("by") {
            by = Some(Letter::read(value, reader)?);
            continue;
        }
        let mut value = value.clone();
        if let Some(sign) = value.text().and_then(letter) {
            let (slot, role) = match key.is("teleport") {
                true => (&mut destination, Role::Tile),
                false => (&mut target, Role::It),
            };
            *slot = Some(Letter { span: value.span, sign });
            value.value = Value::Scalar(role.word().into());
        }
        pairs.push((key.clone(), value));
    }
    let step = Step::read(&Node::map(pairs, node.span), reader)?;
    Some(ScenarioAction::Effect(by, target, destination, step.into()))
}
