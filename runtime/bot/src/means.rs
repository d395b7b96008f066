//! The spells, abilities and items that the hero can turn on a foe, and how each is aimed.

use eldritch_engine::assist::{effective_aim, is_clean_shot};
use eldritch_engine::base::Pos;
use eldritch_engine::content::{Action, Hints, Id, TerrainId};
use eldritch_engine::game::view::{Creature, Stance};
use eldritch_engine::game::{At, Command, ItemView, throwing_aim};

use crate::actions::{ActionSource, is_safe};
use crate::allowed;
use crate::view::View;

/// An ability with a cooldown this long is there only once in several fights.
const LONG_COOLDOWN: i32 = 50;
/// How far beyond where it is laid a gas is taken to flow at once.
const GAS_DRIFT: i32 = 2;

/// One way to use an action.
#[derive(Clone, Copy)]
pub struct Means {
    pub action: &'static Action,
    /// What it does when it is used this way.
    pub hints: &'static Hints,
    pub source: ActionSource,
    /// Whether using it now may mean lacking it in the next fight.
    pub runs_out: bool,
}

/// A means that has been pointed at a foe.
pub struct Aimed<'a> {
    pub command: Command,
    pub reached: Vec<&'a Creature>,
    /// Whether the hero and its friends are clear of any cover that it lays.
    pub is_clear: bool,
}

/// Every safe use of an ability or an item, and every throw of an item that shatters.
pub fn all_means(view: View<'_>) -> impl Iterator<Item = Means> + '_ {
    let powers = view.abilities().map(move |power| {
        let action = &power.ability.get().action;
        let is_slow =
            action.cooldown.as_ref().is_some_and(|turns| view.mean(turns) >= LONG_COOLDOWN);
        let (source, runs_out) =
            (ActionSource::Power(power.ability), action.limit.is_some() || is_slow);
        Means { action, hints: &action.hints, source, runs_out }
    });
    let items = view.pack().filter_map(|item| means_of(&item)).flatten().flatten();
    powers.chain(items).filter(|means| is_safe(means.action))
}

fn means_of(item: &ItemView) -> Option<[Option<Means>; 2]> {
    let (kind, action, letter) = (item.kind?, item.action()?, item.letter?);
    let renews = kind.recharges.is_some() || kind.uses.is_none() && action.cooldown.is_some();
    let used = Means {
        action,
        hints: &action.hints,
        source: ActionSource::Item(letter),
        runs_out: !renews,
    };
    let thrown =
        |hints| Means { action, hints, source: ActionSource::Thrown(letter), runs_out: true };
    Some([Some(used), action.hints.thrown.map(thrown)])
}

impl Means {
    /// Whether it neither hurts the user nor is paid for with a vital meter that is getting low.
    pub fn is_safe_to_pay(&self, view: View) -> bool {
        let costs_too_much = self.source.power().is_some()
            && self.action.cost.iter().any(|(meter, _)| {
                meter.low.is_some() && view.meter(*meter).is_some_and(|pool| pool.percent() < 70)
            });
        let mut changes = self.hints.changes.iter();
        !costs_too_much && !changes.any(|(meter, by)| meter.low.is_some() && view.mean(by) < 0)
    }

    /// Points it at one of the foes, if it would reach that one and hit no friend.
    pub fn aim<'a>(&self, view: View, foe: &Creature, foes: &'a [Creature]) -> Option<Aimed<'a>> {
        let radius = self.action.aim.map_or(0, |aim| aim.radius);
        let around = |center: Pos, radius| {
            foes.iter().filter(|other| center.distance(other.pos) <= radius).collect()
        };
        let at_foe = || allowed(view, self.source.command(At::Tile(foe.pos)));
        let is_clear = || self.hints.cover.is_none() || self.spares_friends(view, foe.pos, radius);
        if matches!(self.source, ActionSource::Thrown(_)) {
            let flies_true = is_clean_shot(*view, &throwing_aim(view.campaign())?, foe);
            let command =
                at_foe().filter(|_| flies_true && self.spares_friends(view, foe.pos, radius))?;
            return Some(Aimed { command, reached: around(foe.pos, radius), is_clear: true });
        }
        let Some(aim) = effective_aim(self.action).filter(|aim| aim.range > 0) else {
            // It cannot be aimed, and strikes around the hero.
            let radius = radius.max(self.hints.sweep);
            let command =
                (view.pos().distance(foe.pos) <= radius).then(|| self.source.on_self(view))??;
            let is_clear = self.hints.cover.is_none();
            return Some(Aimed { command, reached: around(view.pos(), radius), is_clear });
        };
        let is_in_range = view.pos().distance(foe.pos) <= aim.range;
        let command = is_in_range.then(at_foe)?.filter(|_| is_clean_shot(*view, &aim, foe))?;
        let area = view.preview(&aim, foe.pos);
        let reached = foes.iter().filter(|other| area.tiles.contains(other.pos)).collect();
        Some(Aimed { command, reached, is_clear: is_clear() })
    }

    fn spares_friends(&self, view: View, center: Pos, radius: i32) -> bool {
        let flows = self.hints.cover.is_some_and(|cover| cover.gas.is_some());
        let radius = radius + if flows { GAS_DRIFT } else { 0 };
        let friends = view.creatures().filter(|other| other.stance != Stance::Foe);
        friends
            .map(|friend| friend.pos)
            .chain([view.pos()])
            .all(|pos| center.distance(pos) > radius)
    }

    /// Whether its push or pull has room to move a foe.
    pub fn moves(&self, view: View, foe: &Creature) -> bool {
        let (here, there) = (view.pos(), foe.pos);
        let behind = there.offset(there.x - here.x, there.y - here.y);
        let next = there.ray(if self.hints.pushes < 0 { here } else { behind }).next();
        self.hints.pushes != 0
            && next.is_some_and(|next| {
                let is_open = |ground: TerrainId| !ground.solid && ground.opens.is_none();
                next != here
                    && view.map().ground(next).is_none_or(is_open)
                    && view.creature_at(next).is_none()
            })
    }

    /// Whether a foe already has the status that it gives, or stands in the cover that it lays.
    pub fn is_in_effect_on(&self, view: View, foe: &Creature) -> bool {
        view.statuses_of(foe).any(|held| Some(held) == self.hints.status)
            || view.map().covers(foe.pos).any(|cover| Some(cover) == self.hints.cover)
    }
}

/// Whether an action does anything to foes but take their health.
pub fn is_hindrance(hints: &Hints) -> bool {
    [hints.hinders, hints.weakens, hints.roots, hints.silences, hints.pushes]
        .iter()
        .any(|&part| part != 0)
}
