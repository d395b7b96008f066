//! The hints that only the bot reads: how an action moves and hinders, and what it changes for good.
//!
//! They are kept apart from `harm` and `hinders`, by which the engine tells whether an action is an attack.

use super::{HintCollector, MOST_CASTS, TYPICAL, harm_to_health, mean, turns, weights};
use crate::model::{
    Amount, Casting, Content, CoreStat, Effect, Flag, Merit, Reach, Role, RuleSet, Selector, Stat,
    Step, Terrain, Trigger, Who,
};
use crate::schema::{Ref, Words};

/// Stands for the volume of a gas on one tile.
const VOLUME: i32 = 20;
/// A weakness counts for no more turns than this, since fights are short.
const FIGHT_TURNS: i32 = 8;
/// The percent that a level is worth.
const PERCENT_PER_LEVEL: i32 = 15;

fn value(amount: &Amount) -> i32 {
    mean(&amount.expr, 0)
}

impl HintCollector<'_> {
    /// Notes one step, without the steps inside it.
    pub(super) fn note_outcome(&mut self, step: &Step, on_user: bool) {
        let (content, hints) = (self.content, &mut self.hints);
        let on_items = step.to.as_ref().is_some_and(|to| {
            matches!(to.who, Who::Items) && matches!(to.reach, Reach::Pack) && to.around.is_none()
        });
        match &step.effect {
            Effect::Damage { .. } if on_user => hints.self_harm += harm_to_health(content, step, 0),
            Effect::Slay if on_user => hints.self_harm = 100_000,
            Effect::Adjust { meters } if !on_user => {
                let health = meters.iter().filter(|(meter, _)| content[*meter].is_health());
                hints.further_harm += health.map(|(_, by)| (-value(by)).max(0)).sum::<i32>();
            }
            Effect::Apply { lasting, .. } if !on_user => {
                self.note_affliction(&content[lasting.status].rule_set, turns(lasting));
            }
            Effect::Apply { lasting, .. } if lasting.turns.is_none() => {
                // Outside a scene, a good status without a duration is mostly ended by some rule.
                let overall = content[lasting.status].rule_set.merit.overall;
                hints.gain += if self.by_hero { overall } else { overall.min(0) };
            }
            Effect::Paint { terrain, .. } if !on_user => self.note_cover(*terrain),
            Effect::Push { tiles, .. } if !on_user => hints.pushes = value(tiles),
            Effect::Teleport { destination } if on_user => self.note_jump(destination),
            Effect::Teleport { destination } => {
                hints.interrupts = true;
                if matches!(destination.reach, Reach::Floor) {
                    hints.weakens = FIGHT_TURNS;
                }
            }
            Effect::Swap => hints.interrupts = true,
            Effect::Rouse { wariness } => hints.interrupts |= !on_user && value(wariness) < 0,
            Effect::Cast { spell: Casting::Spell(spell) } => {
                hints.windup = hints.windup.max(content[*spell].windup.unwrap_or(0));
            }
            Effect::Raise { stats } if on_user => {
                let gains =
                    stats.iter().map(|(stat, by)| worth_of_points(content, *stat, value(by)));
                hints.gain += gains.sum::<i32>();
            }
            Effect::Gain { talent } => hints.gain += content[*talent].rule_set.merit.overall,
            Effect::Improve { plus: by } | Effect::Temper { sides: by } if on_user || on_items => {
                hints.gain += Merit::USUAL_PER_PLUS * value(by);
            }
            Effect::Imbue { template } if on_user || on_items => {
                let template = &content[*template];
                let plus = template.plus.as_ref().map_or(0, value);
                hints.gain += template.rule_set.merit.overall + Merit::USUAL_PER_PLUS * plus;
            }
            Effect::Create { draw } => hints.gifts += mean(&draw.count, 0).clamp(0, TYPICAL),
            Effect::Seize => hints.gifts += 1,
            Effect::Spend { .. } | Effect::Remove if on_user || on_items => hints.gifts -= 1,
            Effect::Regard { favor, anger, .. } => {
                hints.favor += favor.as_ref().map_or(0, value) - anger.as_ref().map_or(0, value);
            }
            Effect::Scene { scene } => hints.scene = Some(*scene),
            // These have no such outcome, or none in a case that is not matched above.
            Effect::Damage { .. }
            | Effect::Adjust { .. }
            | Effect::Transfer { .. }
            | Effect::Raise { .. }
            | Effect::Apply { .. }
            | Effect::Cure { .. }
            | Effect::Paint { .. }
            | Effect::Tunnel { .. }
            | Effect::Spawn { .. }
            | Effect::Tally { .. }
            | Effect::Drop { .. }
            | Effect::Spend { .. }
            | Effect::Imbue { .. }
            | Effect::Improve { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. }
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Advance { .. }
            | Effect::Launch { .. }
            | Effect::Animate { .. }
            | Effect::Remove
            | Effect::Slay
            | Effect::Strike
            | Effect::Cast { .. }
            | Effect::Learn { .. }
            | Effect::Reveal { .. }
            | Effect::Push { .. }
            | Effect::Morph { .. }
            | Effect::Noise { .. }
            | Effect::Illusion { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Signal { .. }
            | Effect::Travel { .. }
            | Effect::Restock
            | Effect::Rewind
            | Effect::Finish { .. }
            | Effect::OneOf { .. }
            | Effect::Do { .. } => {}
        }
    }

    /// Notes what it does to a foe to hold a status, or to stand in a cover, for some turns.
    fn note_affliction(&mut self, rule_set: &RuleSet, turns: i32) {
        let hints = &mut self.hints;
        let has = |flags: &[Flag]| flags.iter().any(|&flag| rule_set.flags.contains(flag));
        hints.interrupts |= has(&[Flag::Helpless, Flag::Fleeing, Flag::Terrified]);
        if has(&[Flag::Rooted]) {
            hints.roots = hints.roots.max(turns);
        }
        if has(&[Flag::Silenced]) {
            hints.silences = hints.silences.max(turns);
        }
        hints.weakens = hints.weakens.max(turns.min(FIGHT_TURNS) * weakness(rule_set) / 100);
    }

    fn note_cover(&mut self, id: Ref<Terrain>) {
        let (content, cover) = (self.content, &self.content[id]);
        if !is_cover(cover) || self.casts >= MOST_CASTS {
            return;
        }
        self.casts += 1;
        self.hints.cover.get_or_insert(id);
        self.note_affliction(&cover.rule_set, cover.lasts.as_ref().map_or(TYPICAL, value));
        for (trigger, step) in steps_on_occupant(cover) {
            // A foe is taken to stay in it for two turns.
            let times = if trigger == Trigger::Turn { 2 } else { 1 };
            self.hints.further_harm += times * harm_to_health(content, step, VOLUME);
            if let Effect::Apply { lasting, .. } = &step.effect {
                self.note_affliction(&content[lasting.status].rule_set, turns(lasting));
            }
        }
        cover.becomes.into_iter().for_each(|next| self.note_cover(next));
    }

    fn note_jump(&mut self, destination: &Selector) {
        let hints = &mut self.hints;
        if matches!(destination.who, Who::One(Role::Tile)) {
            hints.leaps = true;
        } else if matches!(destination.who, Who::One(Role::Other))
            || destination.around == Some(Role::Other)
        {
            hints.pounces = true;
        } else if let Reach::Within(radius) | Reach::Near(radius) = &destination.reach {
            hints.blinks = mean(radius, 0);
        }
    }
}

/// The percent of its strength that the holder of a status or the like loses.
fn weakness(rule_set: &RuleSet) -> i32 {
    let (merit, distractions) =
        (rule_set.merit, [Flag::Maddened, Flag::Terrified, Flag::Enthralled]);
    if merit.disables || distractions.into_iter().any(|flag| rule_set.flags.contains(flag)) {
        return 100;
    }
    (-merit.offense - merit.defense).clamp(0, 100)
}

/// A stat whose use the compiler cannot tell counts one percent a point.
fn worth_of_points(content: &Content, stat: Ref<Stat>, points: i32) -> i32 {
    let (offense, defense) = weights(content, stat);
    let percent = match offense + defense {
        _ if content[stat].slot == CoreStat::Level.position() => PERCENT_PER_LEVEL * points,
        0 => points,
        weight => weight * points / 10,
    };
    percent.clamp(-100, 100)
}

fn is_cover(terrain: &Terrain) -> bool {
    terrain.lasts.is_some() || terrain.gas.is_some()
}

/// The steps that a cover takes on whoever is in it, with their triggers.
fn steps_on_occupant(cover: &Terrain) -> impl Iterator<Item = (Trigger, &Step)> {
    let by_itself = [Trigger::Turn, Trigger::Start, Trigger::Step, Trigger::Expire];
    let rules = cover.rule_set.rules.iter().filter(move |rule| by_itself.contains(&rule.when));
    let steps = rules.flat_map(|rule| rule.steps.iter().map(|step| (rule.when, step)));
    steps.filter(|(_, step)| step.to.as_ref().is_none_or(|to| matches!(to.who, Who::One(Role::Me))))
}

pub fn is_noxious(content: &Content, terrain: &Terrain) -> bool {
    let hurts = |step: &Step| {
        if let Effect::Adjust { meters } = &step.effect {
            meters.iter().any(|(_, by)| mean(&by.expr, VOLUME) < 0)
        } else if let Effect::Apply { lasting, .. } = &step.effect {
            let status = &content[lasting.status].rule_set;
            weakness(status) > 0
                || status.merit.wasting > 0
                || harm_to_health(content, step, VOLUME) > 0
        } else {
            matches!(step.effect, Effect::Damage { .. } | Effect::Slay)
                || is_lasting_harm(&step.effect)
        }
    };
    let mut steps = steps_on_occupant(terrain).map(|(_, step)| std::slice::from_ref(step));
    is_cover(terrain)
        && (weakness(&terrain.rule_set) > 0 || steps.any(|step| Step::any(step, hurts)))
}

/// Whether an effect is a loss that resting does not mend.
pub fn is_lasting_harm(effect: &Effect) -> bool {
    matches!(effect, Effect::Seize | Effect::Drop { .. })
        || matches!(effect, Effect::Improve { plus: by } | Effect::Temper { sides: by } if value(by) < 0)
        || matches!(effect, Effect::Raise { stats } if stats.iter().any(|(_, by)| value(by) < 0))
}
