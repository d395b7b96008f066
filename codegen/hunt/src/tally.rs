//! The counts that a hunt prints.

use std::collections::BTreeMap;
use std::fmt;

use crate::trial::{Fault, Finding, Outcome};

#[derive(Default)]
pub struct Tally {
    generated: Counts,
    mutated: Counts,
    /// How many cases led to each finding.
    findings: BTreeMap<Finding, u64>,
}

#[derive(Default)]
struct Counts {
    tried: u64,
    passed: u64,
    commands: u64,
    rules_passed: usize,
    rules_fired: usize,
}

impl Tally {
    /// Returns whether the outcome has a finding that is the first of its sort.
    pub fn add(&mut self, is_mutated: bool, outcome: &Outcome) -> bool {
        let counts = if is_mutated { &mut self.mutated } else { &mut self.generated };
        counts.tried += 1;
        counts.passed += u64::from(outcome.passed);
        counts.commands += u64::from(outcome.commands);
        counts.rules_passed += outcome.rules_passed;
        counts.rules_fired += outcome.rules_fired;
        let Some(finding) = &outcome.finding else { return false };
        let cases = self.findings.entry(finding.clone()).or_default();
        *cases += 1;
        *cases == 1
    }

    pub fn is_clean(&self) -> bool {
        self.findings.is_empty()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, counts) in [("Generated", &self.generated), ("Mutated", &self.mutated)] {
            let Counts { tried, passed, commands, rules_passed, rules_fired } = counts;
            writeln!(
                f,
                "{name}: {tried} cases tried, {passed} passed and played, {commands} commands; \
                 {rules_passed} rules and actions passed, {rules_fired} took effect"
            )?;
        }
        for (fault, name) in Fault::ALL {
            let own = || self.findings.iter().filter(|(finding, _)| finding.fault == fault);
            writeln!(f, "{name}: {}", own().map(|(_, cases)| cases).sum::<u64>())?;
            own().try_for_each(|(finding, cases)| writeln!(f, "  {cases}: {}", finding.detail))?;
        }
        Ok(())
    }
}
