//! Checks each `describe` against its rule: its placeholders, and the numbers that it spells out.

use super::Reporter;
use super::analysis::Analysis;
use crate::describe::{check_placeholders, drift};
use crate::diagnostic::Code;
use crate::model::{DamageType, Wording};
use crate::schema::Model;

pub fn check(analysis: &Analysis, reporter: &mut Reporter) {
    let damage_types: Vec<_> = analysis.all::<DamageType>().map(|(link, _)| link).collect();
    for entry in &analysis.entries {
        let mut check = |wording: &Option<Wording>, part: &dyn Model| {
            let Some(wording) = wording else { return };
            check_placeholders(analysis.content, wording, part, &mut reporter.diagnostics);
            let source = reporter.resolved.text_at(wording.span);
            for drift in drift::find(analysis.content, &damage_types, wording, source, part) {
                let found = match drift.is_wrong {
                    true => Some(reporter.report(Code::Drift, drift.span, drift.message)),
                    false => reporter.unless_waived(
                        entry.link,
                        Code::SpelledOut,
                        drift.span,
                        drift.message,
                    ),
                };
                if let Some(found) = found {
                    found.help(drift.help);
                }
            }
        };
        entry.modifiers().for_each(|modifier| check(&modifier.describe, modifier));
        entry.rules().for_each(|rule| check(&rule.describe, rule));
        entry.actions.iter().for_each(|&action| check(&action.describe, action));
        let tactics = entry.rule_sets.iter().flat_map(|rule_set| &rule_set.tactics);
        tactics.for_each(|tactic| check(&tactic.describe, tactic));
    }
}
