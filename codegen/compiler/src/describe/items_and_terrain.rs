//! Items and terrain in words: first their own fields, then their rule set.

use super::Describer;
use super::english::{Noun, counted, joined, list, lowered, sentence, times};
use crate::model::{
    CoreStat, Crit, Expr, Item, Mark, Role, RuleSet, State, Terrain, Test, Variable,
};

impl Describer<'_> {
    pub fn item_lines(&self, item: &Item) -> Vec<String> {
        let mut facts = Vec::new();
        if let Some(damage) = &item.damage {
            let kinds = match &item.damage_type[..] {
                [] => std::slice::from_ref(&self.campaign.combat.damage_type),
                kinds => kinds,
            };
            let kinds: Vec<_> = kinds.iter().map(|&kind| self.content[kind].name.clone()).collect();
            let damage = self.quantity(&damage.expr).of(&format!("{} damage", list(&kinds, "or")));
            let reach = match item.range {
                Some(range) if item.thrown => format!("thrown up to {}", counted(range, "tile")),
                Some(range) if self.has_fixed_range() => format!("range {range}"),
                Some(range) => format!("range up to {range}"),
                None if item.reach > 1 => format!("reach {}", item.reach),
                None => String::new(),
            };
            facts.push(joined([&*damage, &reach], ", "));
        }
        if let Some(Crit { from, times }) = item.crit {
            let top = self.campaign.combat.attack_die;
            let rolls = if from < top { format!("{from}-{top}") } else { from.to_string() };
            facts.push(format!("critical on a roll of {rolls}, for x{times} damage"));
        }
        let ammo = item.ammo.map(|ammo| format!("shoots {}", self.items(ammo, true)));
        let magazine = item.magazine.map(|shots| format!("holds {}", counted(shots, "shot")));
        facts.push(list(&ammo.into_iter().chain(magazine).collect::<Vec<_>>(), "and"));
        for (meter, cost) in item.cost.iter() {
            facts.push(format!(
                "each attack costs {}",
                self.quantity(&cost.expr).of(&self.meter(*meter))
            ));
        }
        facts.extend(
            item.slot.map(|slot| format!("takes the {} slot", lowered(&self.content[slot].name))),
        );
        facts.extend(item.blocks.map(|slot| {
            format!("leaves no room for the {} slot", lowered(&self.content[slot].name))
        }));
        facts
            .extend((item.weight > 0).then(|| format!("weighs {}", f64::from(item.weight) / 10.0)));
        facts.extend(item.fuel.map(|turns| format!("lasts {}", counted(turns, "turn"))));
        facts.extend(
            (item.survives > 0)
                .then(|| format!("{}% of those shot can be picked up again", item.survives)),
        );
        facts.extend(item.currency.map(|meter| format!("adds to your {}", self.meter(meter))));
        facts
            .extend(item.self_damage.then(|| "its blast hurts you too, if you stand in it".into()));
        facts.extend(item.carried.then(|| "works from the pack".into()));
        facts.extend(item.casts.then(|| "casts the spell that it holds".into()));
        facts.extend(item.action.as_ref().filter(|_| item.shatters).map(
            |action| match action.aim {
                _ if action.steps.iter().any(|step| step.to.is_some()) => {
                    "breaks when thrown, which sets it off".into()
                }
                Some(_) => "breaks when thrown, and acts where it lands".into(),
                None => {
                    "breaks when thrown, and does to whoever it hits what it would do to you".into()
                }
            },
        ));
        facts.extend(item.uses.filter(|uses| uses.max > 1).map(|uses| {
            match uses.min == uses.max {
                true => format!("can be used {}", times(uses.max)),
                false => format!("can be used {} to {} times", uses.min, uses.max),
            }
        }));
        facts.extend(item.recharges.iter().map(|turns| {
            format!("regains a use every {}", self.quantity(&turns.expr).counting("turn"))
        }));
        facts
            .extend(item.grounded.then(|| "works from the ground, on whoever stands on it".into()));
        // An item that is neither equipped nor at work in a pack or on the ground hears only of its own events.
        let hears_of_others = item.is_equipment() || item.carried || item.grounded;
        let any_item = if hears_of_others { self.any_item } else { "it" };
        Self { any_item, ..self.clone() }.facts_then_rules(facts, &item.rule_set)
    }

    fn has_fixed_range(&self) -> bool {
        let stat = self.campaign.index.stats[CoreStat::ShotRange as usize];
        matches!(self.content[stat].base.expr, Expr::Variable(Variable::Amount))
    }

    pub fn terrain_lines(&self, terrain: &Terrain) -> Vec<String> {
        let mut facts = Vec::new();
        facts.extend(terrain.key.map(|key| format!("opens with {}", self.items(key, false))));
        facts.extend(terrain.falls.then(|| "whatever is on it falls to the floor below".into()));
        facts.extend(
            terrain.flows.map(|_| "carries whatever is on it one tile downstream each turn".into()),
        );
        if terrain.cost != 100 {
            facts.push(format!("entering takes {}", self.duration(&Expr::Number(terrain.cost))));
        }
        facts.extend(
            terrain
                .glow
                .filter(|_| terrain.lasts.is_none())
                .map(|radius| format!("gives light within {}", counted(radius, "tile"))),
        );
        facts.extend(terrain.spreads.iter().map(|spreading| match spreading.fuel {
            Some(fuel) => format!("spreads to whatever is {}", self.content[fuel].name),
            None => "spreads over open ground".into(),
        }));
        facts.extend(
            terrain.gas.iter().map(|_| "flows over open ground, and thins as it goes".into()),
        );
        facts.extend(
            terrain.becomes.map(|next| format!("leaves {} when it ends", self.terrain(next))),
        );
        let immune =
            terrain.rule_set.immune.iter().map(|&mark| self.mark(mark)).collect::<Vec<_>>();
        facts.extend((!immune.is_empty()).then(|| format!("cannot hold {}", list(&immune, "or"))));
        let mut lines = self
            .facts_then_rules(facts, &RuleSet { immune: Vec::new(), ..terrain.rule_set.clone() });
        for line in &mut lines {
            *line = line.replace("step on a tile", "step on it");
        }
        lines.extend(terrain.spares.iter().map(|spared| match &spared.test {
            Test::Not(inner) if matches!(**inner, Test::Is(Role::Me, Mark::State(State::Hero))) => {
                "Monsters do not set it off.".into()
            }
            test => sentence(&format!("has no effect if {}", self.test(test, true))),
        }));
        lines.extend(terrain.bars.iter().map(|barred| {
            sentence(&format!(
                "a creature cannot enter it if {}",
                self.bracketed_for(Noun::one("it")).test(&barred.test, true)
            ))
        }));
        lines.extend(terrain.lock.iter().map(|lock| {
            // A condition of several parts reads worse than the designer's own words for it.
            match matches!(lock.condition.test, crate::model::Test::Any(_)) {
                true => format!("It may refuse you: \"{}\"", lock.refusal),
                false => sentence(&format!(
                    "can be taken only if {}",
                    self.test(&lock.condition.test, true)
                )),
            }
        }));
        for &action in &terrain.actions {
            let ability = &self.content[action];
            lines.push(sentence(&joined([&*ability.name, &lowered(&self.ability(ability))], ": ")));
        }
        lines
    }

    fn facts_then_rules(&self, facts: Vec<String>, rule_set: &RuleSet) -> Vec<String> {
        let facts = facts.iter().filter(|fact| !fact.is_empty()).map(|fact| sentence(fact));
        facts.chain(self.lines(rule_set)).collect()
    }
}
