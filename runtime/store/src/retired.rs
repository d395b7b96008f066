//! Takes out of an old save whatever the content has since retired.

use serde_json::Value;

use eldritch_engine::content::*;

/// Fields that can do without their value. Any other takes the thing that it belongs to along.
const OPTIONAL: [&str; 9] =
    ["race", "class", "hated", "last_kill", "patron", "vault", "reverts", "damage_type", "ability"];

fn is<I: Id>(text: &str) -> bool {
    let mut retired = I::table().former.iter().filter(|(successor, ..)| successor.is_none());
    retired.any(|&(_, campaign, key)| text.split_once('/') == Some((campaign.key(), key)))
}

/// Ids of different kinds can be spelt alike, so the field says which kind it is.
fn is_retired(field: &str, text: &str) -> bool {
    match field {
        "kind" | "claimed" => is::<ItemId>(text),
        "talents" => is::<TalentId>(text),
        "identified" => is::<ItemId>(text) || is::<AbilityId>(text),
        "spell" | "spells" | "ability" => is::<AbilityId>(text),
        "monster" | "met" | "last_kill" | "hated" | "reverts" => is::<MonsterId>(text),
        "status" => is::<StatusId>(text),
        "templates" | "recognized" => is::<TemplateId>(text),
        "gains" => is::<StatId>(text),
        "meters" | "bands" => is::<MeterId>(text),
        "race" => is::<RaceId>(text),
        "class" => is::<ClassId>(text),
        "god" | "patron" | "favor_given" => is::<GodId>(text),
        "stalls" => is::<VendorId>(text),
        "vault" => is::<VaultId>(text),
        "damage_type" => is::<DamageTypeId>(text),
        _ => false,
    }
}

/// Returns whether the value itself must go. `field` is the nearest field that it is under.
pub fn prune(field: &str, value: &mut Value) -> bool {
    match value {
        Value::String(text) => is_retired(field, text),
        Value::Object(fields) => {
            fields.retain(|key, _| !is_retired(field, key));
            let mut doomed = false;
            for (key, inner) in fields {
                match prune(key, inner) {
                    true if OPTIONAL.contains(&key.as_str()) || field == "died" => {
                        *inner = Value::Null
                    }
                    gone => doomed |= gone,
                }
            }
            doomed
        }
        Value::Array(items) => match field {
            "templates" => {
                items.iter_mut().for_each(|template| blank_if_retired(field, template));
                false
            }
            // A slot stays, with its generation, so that the handles of the others hold.
            "actors" | "objects" => {
                items
                    .iter_mut()
                    .filter_map(|slot| slot.get_mut(1))
                    .for_each(|held| blank_if_retired(field, held));
                false
            }
            "reverts" => items.iter_mut().any(|item| prune(field, item)),
            _ => {
                items.retain_mut(|item| match item {
                    Value::Array(parts) => !parts.iter_mut().any(|part| prune(field, part)),
                    item => !prune(field, item),
                });
                false
            }
        },
        _ => false,
    }
}

fn blank_if_retired(field: &str, value: &mut Value) {
    if prune(field, value) {
        *value = Value::Null;
    }
}
