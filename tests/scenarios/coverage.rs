//! Which rules and actions no scenario fires.

use std::collections::HashSet;

use crate::Trial;
use crate::campaigns::Cite;

/// Each rule is its key, an entry that has it, and where it is written. Only a scenario that passes counts.
pub fn assert(rules: &[(u64, &str, Cite)], trials: &[&'static Trial]) {
    let passed = trials.iter().filter_map(|trial| trial.verdict().as_ref().ok());
    let fired: HashSet<u64> = passed.flatten().copied().collect();
    let unfired = rules.iter().filter(|(key, ..)| !fired.contains(key));
    let lines: Vec<String> = unfired
        .map(|(_, owner, cite)| format!("{}  ({owner})  {}\n", cite.place, cite.text))
        .collect();
    assert!(
        lines.is_empty(),
        "\nNo passing scenario fires {} of the {} rules and actions:\n{}",
        lines.len(),
        rules.len(),
        lines.concat()
    );
}
