//! Runs of steps in words: whom each acts on, on what condition, and what happens otherwise.

use super::Voice;
use super::conditions::Demands;
use super::english::*;
use crate::model::*;

impl Voice<'_> {
    pub fn clauses(&self, steps: &[Step]) -> Vec<String> {
        let mut clauses = Vec::new();
        let mut named = None;
        for step in steps {
            let mut target =
                step.to.as_ref().map_or_else(|| self.it.clone(), |to| self.selected(to));
            let is_ground = step.to.is_none() && matches!(step.effect, Effect::Paint { .. });
            let full = target.clone();
            if named.as_ref() == Some(&target) && target.pronoun() != self.me && !is_ground {
                target = target.pronoun();
            }
            if let Some(clause) = self.step(step, target) {
                named = (!is_ground && clause.contains(&full.words) || named == Some(full.clone()))
                    .then_some(full);
                clauses.push(clause);
            }
        }
        clauses
    }

    /// Clauses that happen with a chance, and on demands.
    pub fn provided(
        &self,
        mut demands: Demands,
        clauses: impl Fn(&Self) -> Option<String>,
    ) -> Option<(String, String)> {
        let clause = match demands.take_chance() {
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
        Some((clause, self.proviso("if", &demands)))
    }

    pub fn all_of(&self, steps: &[Step]) -> Option<String> {
        Some(list(&self.clauses(steps), "and")).filter(|text| !text.is_empty())
    }

    fn step(&self, step: &Step, target: Noun) -> Option<String> {
        let ground = self.ground.clone().filter(|_| step.to.is_none());
        let voice = Self { it: target, ground, ..self.clone() };
        let again =
            if voice.it.pronoun() == self.me { voice.it.clone() } else { voice.it.pronoun() };
        let later = Self { it: again, ..voice.clone() };
        let demands = || Demands::in_condition(&step.condition);
        let main = voice.provided(demands(), |voice| voice.effect(&step.effect, self));
        match (main, later.all_of(&step.otherwise)) {
            (None, None) => None,
            (None, Some(instead)) => {
                let test = &step.condition.as_ref()?.test;
                Some(format!("{instead}, if {}", voice.test(test, false)))
            }
            (Some((clause, _)), instead) => {
                let mut rest = demands();
                rest.take_chance();
                let mentioned = if clause.contains(voice.it.object()) { &later } else { &voice };
                let clause = joined([&*clause, &mentioned.proviso("if", &rest)], ", ");
                Some(
                    instead
                        .map_or(clause.clone(), |instead| format!("{clause}; otherwise {instead}")),
                )
            }
        }
    }
}
