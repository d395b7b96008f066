//! What the proofs need to know about each effect.
//!
//! The proofs read this summary and do not match on effects themselves, so a new effect does not
//! compile until it is summarised here. What an effect brings into the run is in `reach::edges`.

use super::Analysis;
use crate::model::{Amount, Casting, Effect, Expr, Meter, Status, Tag};
use crate::schema::Ref;

#[derive(Default)]
pub struct EffectSummary<'c> {
    /// Whether its amounts are all a plain 0 or can never count, or its list of steps is empty.
    pub does_nothing: bool,
    /// The meters that it can lower.
    pub lowers: Vec<Ref<Meter>>,
    pub can_earn_favor: bool,
    pub can_destroy_items: bool,
    /// Whether it can fire `take` rules.
    pub takes_items: bool,
    /// Whether it can fire `destroy` rules.
    pub destroys: bool,
    /// Whether it kills without dealing damage.
    pub slays: bool,
    /// The status that it gives, with the amount that the status reads as `power`.
    pub status: Option<(Ref<Status>, Option<&'c Amount>)>,
    /// The tag that it sends to `signal` rules.
    pub signal: Option<Ref<Tag>>,
    /// The spell that it casts or teaches.
    pub spell: Option<&'c Casting>,
}

impl<'c> EffectSummary<'c> {
    pub fn of(analysis: &Analysis, effect: &'c Effect) -> Self {
        let is_zero = |amount: &Amount| matches!(amount.expr, Expr::Number(0));
        let can_be_negative = |amount: &Amount| analysis.bounds(&amount.expr).min < 0;
        let is_never_positive = |amount: &Amount| analysis.bounds(&amount.expr).max <= 0;
        let mut summary = Self {
            takes_items: matches!(effect, Effect::Seize),
            destroys: matches!(
                effect,
                Effect::Remove | Effect::Temper { .. } | Effect::Paint { .. }
            ),
            ..Self::default()
        };
        match effect {
            Effect::Damage { blow, .. } => {
                summary.does_nothing = is_never_positive(&blow.amount);
                summary.lowers.push(analysis.content[blow.kind].meter);
            }
            Effect::Adjust { meters } => {
                summary.does_nothing = meters.iter().all(|(_, by)| is_zero(by));
                let lowered = meters.iter().filter(|(_, by)| can_be_negative(by));
                summary.lowers.extend(lowered.map(|(meter, _)| meter));
            }
            Effect::Transfer { meters } => {
                summary.does_nothing = meters.iter().all(|(_, by)| is_never_positive(by));
                summary.lowers.extend(meters.iter().map(|(meter, _)| meter));
            }
            Effect::Raise { stats } => {
                summary.does_nothing = stats.iter().all(|(_, by)| is_zero(by));
            }
            Effect::Tally { amount } => summary.does_nothing = is_zero(amount),
            Effect::Regard { favor, anger, .. } => {
                summary.does_nothing = favor.iter().chain(anger).all(is_zero);
                summary.can_earn_favor = favor.iter().any(|by| analysis.bounds(&by.expr).max > 0);
            }
            Effect::Apply { lasting, power } => {
                summary.does_nothing = lasting.turns.as_ref().is_some_and(is_never_positive);
                summary.status = Some((lasting.status, power.as_ref()));
            }
            Effect::Temper { sides } => {
                summary.does_nothing = is_zero(sides);
                summary.can_destroy_items = can_be_negative(sides);
            }
            Effect::Push { tiles: amount, .. }
            | Effect::Improve { plus: amount }
            | Effect::Rouse { wariness: amount }
            | Effect::Travel { floors: amount } => summary.does_nothing = is_zero(amount),
            Effect::Recharge { percent } => summary.does_nothing = is_never_positive(percent),
            Effect::Spawn { turns, .. }
            | Effect::Paint { turns, .. }
            | Effect::Morph { turns, .. } => {
                summary.does_nothing = turns.as_ref().is_some_and(is_never_positive);
            }
            Effect::Illusion { turns, .. } | Effect::Animate { turns, .. } => {
                summary.does_nothing = is_never_positive(turns);
            }
            Effect::Do { steps } | Effect::OneOf { steps } => {
                summary.does_nothing = steps.is_empty();
            }
            Effect::Remove | Effect::Spend { .. } => summary.can_destroy_items = true,
            Effect::Slay => summary.slays = true,
            Effect::Signal { tag } => summary.signal = Some(*tag),
            Effect::Cast { spell } | Effect::Learn { spell } => summary.spell = Some(spell),
            Effect::Cure { .. }
            | Effect::Tunnel { .. }
            | Effect::Create { .. }
            | Effect::Gain { .. }
            | Effect::Scene { .. }
            | Effect::Drop { .. }
            | Effect::Seize
            | Effect::Imbue { .. }
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Swap
            | Effect::Advance { .. }
            | Effect::Launch { .. }
            | Effect::Strike
            | Effect::Reveal { .. }
            | Effect::Teleport { .. }
            | Effect::Noise { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Restock
            | Effect::Rewind
            | Effect::Finish { .. } => {}
        }
        summary
    }
}

impl<'c> Analysis<'c> {
    /// The summary of each of an entry's effects, nested ones included.
    pub fn effects_of(
        &self,
        entry: &super::EntryParts<'c>,
    ) -> impl Iterator<Item = EffectSummary<'c>> {
        entry.steps.iter().map(|step| EffectSummary::of(self, &step.effect))
    }
}
