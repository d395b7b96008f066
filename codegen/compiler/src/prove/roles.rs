//! Checks that a rule uses only the roles that its trigger supplies.
//!
//! Each phrase inside a rule is searched for `other`, `item`, `event` and `amount`, and each use is
//! looked up in the trigger's [`TriggerSummary`]. Some entries supply a role themselves: in a status
//! `other` is whoever caused it, and in an item `item` is that item.

use std::any::Any;

use super::Reporter;
use super::analysis::{Analysis, Enclosing, EntryParts, TriggerSummary};
use crate::diagnostic::Code;
use crate::model::{Item, Part, Role, Status, Template, Trait, Trigger, Variable};
use crate::schema::{Walk, Words};

/// A word that only some triggers supply, and the test of whether one does.
type Needed = (&'static str, fn(TriggerSummary) -> bool);

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    for entry in &analysis.entries {
        for phrase in &entry.phrases {
            let Enclosing::Rule(rule) = phrase.enclosing else { continue };
            let mut needed = Vec::new();
            phrase.value.walk(|value| needed.extend(needed_from_trigger(entry, value)));
            let trigger = TriggerSummary::of(rule.when);
            let Some((word, supplies)) =
                needed.into_iter().find(|(_, supplies)| !supplies(trigger))
            else {
                continue;
            };
            let suitable =
                Trigger::ALL.iter().filter(|&&other| supplies(TriggerSummary::of(other)));
            let suitable: Vec<_> = suitable.map(|other| other.word()).collect();
            let message =
                format!("there is no `{word}` in a rule with `when: {}`", rule.when.word());
            reporter
                .report(Code::MissingRole, phrase.span, message)
                .note(format!("`{word}` comes with {}", suitable.join(", ")))
                .help(
                    "choose one of those triggers, or say who is meant, as in `to: foes within 1`",
                );
        }
    }
}

/// What a value inside one of the entry's rules needs the trigger to supply.
fn needed_from_trigger(entry: &EntryParts, value: &dyn Any) -> Option<Needed> {
    if value.downcast_ref() == Some(&Variable::Amount)
        || matches!(value.downcast_ref(), Some(Part::Amount))
    {
        return Some(("amount", |trigger| trigger.has_amount));
    }
    // A trait or template may end up in a status or an item, so it gets the benefit of the doubt.
    let is_reusable = entry.is::<Trait>() || entry.is::<Template>();
    match value.downcast_ref::<Role>()? {
        Role::Other if is_reusable || entry.is::<Status>() => None,
        Role::Other => Some(("other", |trigger| trigger.has_other)),
        Role::Item if is_reusable || entry.is::<Item>() => None,
        Role::Item => Some(("item", |trigger| trigger.has_item)),
        Role::Event => Some(("event", |trigger| trigger.has_event)),
        Role::Me | Role::Player | Role::Tile | Role::It | Role::Bond | Role::God => None,
    }
}
