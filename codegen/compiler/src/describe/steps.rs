//! Lists of steps in words: whom each acts on, on what condition, and what happens otherwise.

use super::Describer;
use super::conditions::Conjuncts;
use super::english::{Noun, joined, list};
use crate::model::{Effect, Step};

impl Describer<'_> {
    /// A clause for each step. A target that the clause before has named becomes "it" or "them".
    pub fn clauses(&self, steps: &[Step]) -> Vec<String> {
        let mut clauses = Vec::new();
        let (mut describer, mut last_named) = (self.clone(), None);
        for step in steps {
            let mut target =
                step.to.as_ref().map_or_else(|| self.it.clone(), |to| self.selected(to));
            let is_ground = step.to.is_none() && matches!(step.effect, Effect::Paint { .. });
            let full = target.clone();
            if last_named.as_ref() == Some(&target) && target.pronoun() != self.me && !is_ground {
                target = target.pronoun();
            }
            let naming = describer.after_naming(&full);
            if let Some(clause) = naming.step(step, target) {
                describer = naming;
                last_named = (!is_ground && clause.contains(&full.words)
                    || last_named == Some(full.clone()))
                .then_some(full);
                clauses.push(clause);
            }
        }
        clauses
    }

    /// The clause, starting "has a 25% chance to" if the condition has a chance, and an "if" clause for the
    /// rest of the condition.
    pub fn with_condition(
        &self,
        mut conjuncts: Conjuncts,
        clauses: impl Fn(&Self) -> Option<String>,
    ) -> Option<(String, String)> {
        let clause = match conjuncts.take_chance() {
            None => clauses(self)?,
            Some(percent) => {
                let then = clauses(&Self { infinitive: true, ..self.clone() })?;
                let chance = self.quantity(percent).percent();
                let article = if chance.starts_with('8') || ["11%", "18%"].contains(&&*chance) {
                    "an"
                } else {
                    "a"
                };
                format!("{} {article} {chance} chance to {then}", self.verb("have"))
            }
        };
        Some((clause, self.condition_clause("if", &conjuncts)))
    }

    pub fn all_of(&self, steps: &[Step]) -> Option<String> {
        Some(list(&self.clauses(steps), "and")).filter(|text| !text.is_empty())
    }

    fn step(&self, step: &Step, target: Noun) -> Option<String> {
        let ground = self.ground.clone().filter(|_| step.to.is_none());
        let describer = Self { it: target, ground, ..self.clone() };
        let again = if describer.it.pronoun() == self.me {
            describer.it.clone()
        } else {
            describer.it.pronoun()
        };
        let by_pronoun = Self { it: again, ..describer.clone() };
        let conjuncts = || Conjuncts::in_condition(&step.condition);
        let main =
            describer.with_condition(conjuncts(), |describer| describer.effect(&step.effect, self));
        match (main, by_pronoun.all_of(&step.otherwise)) {
            (None, None) => None,
            (None, Some(instead)) => {
                let test = &step.condition.as_ref()?.test;
                Some(format!("{instead}, if {}", describer.test(test, false)))
            }
            (Some((clause, _)), instead) => {
                let mut rest = conjuncts();
                rest.take_chance();
                let mentioned =
                    if clause.contains(describer.it.object()) { &by_pronoun } else { &describer };
                let clause = joined([&*clause, &mentioned.condition_clause("if", &rest)], ", ");
                Some(
                    instead
                        .map_or(clause.clone(), |instead| format!("{clause}; otherwise {instead}")),
                )
            }
        }
    }
}
