//! Working toward an ending, through the needs that it declares.

use super::*;
use eldritch_engine::game::view::Posture;
use eldritch_engine::game::{ActorView, At, ItemView};

pub struct Quest {
    /// What is still to be done, in order.
    needs: &'static [Need],
    /// All that the ending needs.
    whole: &'static [Need],
    /// The acts that only other endings need.
    foreign: Vec<AbilityId>,
    /// Monsters whose waking belongs to another ending.
    sleepers: Vec<MonsterId>,
    woken: Option<(MonsterId, i32)>,
    depth: i32,
    /// Where the thing to destroy last was. There may be one on each of several floors.
    destroyed_on: Option<i32>,
    map_changed: bool,
    /// The floor of the place to reach next, if one is known.
    destination: Option<i32>,
}

impl Quest {
    pub fn new(campaign: CampaignId, goal: Option<EndingId>) -> Self {
        let endings = campaign.get().index.endings;
        let goal = goal.or(plainest_win(campaign));
        let others = endings
            .iter()
            .filter(|&&ending| Some(ending) != goal)
            .flat_map(|ending| ending.get().needs);
        let foreign = others
            .clone()
            .filter_map(|need| if let Need::Use(ability) = need { Some(*ability) } else { None });
        let sleepers =
            others.filter_map(|need| if let Need::Wake(kind) = need { Some(*kind) } else { None });
        let needs = goal.map_or(&[][..], |goal| goal.get().needs);
        Self {
            needs,
            whole: needs,
            foreign: foreign
                .filter(|&act| {
                    !needs.iter().any(|need| matches!(*need, Need::Use(own) if own == act))
                })
                .collect(),
            sleepers: sleepers.collect(),
            woken: None,
            depth: 0,
            destroyed_on: None,
            map_changed: true,
            destination: None,
        }
    }

    pub fn observe(&mut self, view: View, events: &[Event]) {
        let is = |who: &ActorView, wanted| matches!(*who, ActorView::Monster { kind, .. } if kind == wanted);
        let moved = events.iter().any(|event| {
            matches!(event, Event::Arrived { .. } | Event::MapRevealed | Event::Found(_))
        });
        self.map_changed |= moved;
        let destroys = |event: &Event| matches!(event, Event::Destroyed(goods) | Event::Used(_, goods) if goods.kind.is_some() && goods.kind == self.fragile());
        self.destroyed_on =
            events.iter().any(destroys).then_some(view.depth()).or(self.destroyed_on);
        self.depth = view.depth();
        let done = match self.needs.first() {
            Some(&Need::Kill(kind)) => {
                events
                    .iter()
                    .any(|event| matches!(event, Event::Died { victim, .. } if is(victim, kind)))
                    && self.needs.len() > 1
            }
            Some(&Need::Wake(kind)) => {
                let awake = view
                    .foes()
                    .any(|foe| foe.kind() == Some(kind) && foe.posture != Posture::Asleep);
                self.woken = awake.then_some((kind, view.depth()));
                awake
            }
            Some(&Need::Take(kind)) => {
                !events.is_empty() && view.pack().any(|held| held.kind == Some(kind))
            }
            // What is disguised cannot be sought, and is found by opening everything.
            Some(&Need::Reach(terrain)) => terrain.disguise.is_some(),
            Some(&Need::Use(wanted)) => events.iter().any(|event| matches!(*event, Event::Invoked { ability, cast } if ability == wanted && cast.me == ActorView::You)),
Some(&Need::Train(skill, points)) => view.natural(skill) >= points,
Some(&Need::Please(god)) => {
                devoted(view).any(|pleased| god.is_none_or(|god| god == pleased))
            }
            _ => false,
        };
        if done && self.needs.len() == 1 && matches!(self.needs[0], Need::Use(_)) {
            // The last act has failed, and so the plain way is all that is left.
            *self = Self::new(view.campaign(), None);
        } else if done {
            self.needs = &self.needs[1..];
        }
        if let (Some(Need::Reach(_)), true) = (self.needs.first(), moved || done) {
            let holds = |map: &eldritch_engine::game::view::MapView| {
                map.landmarks().any(|landmark| self.suits(view, map.patron(), landmark.terrain))
            };
            let depths = view.charts().filter(holds).map(|map| map.depth());
            self.destination = depths.min_by_key(|depth| (depth - view.depth()).abs());
        }
    }

    fn fragile(&self) -> Option<ItemId> {
        self.needs
            .iter()
            .find_map(|need| if let Need::Destroy(kind) = need { Some(*kind) } else { None })
    }

    /// Whether there is no killing it until something on this floor has been destroyed.
    pub fn is_warded(&self, foe: &Creature) -> bool {
        self.fragile().is_some()
            && self.destroyed_on != Some(self.depth)
            && foe.kind().is_some_and(|kind| kind.unique)
    }

    pub fn has_map_changed(&mut self) -> bool {
        std::mem::take(&mut self.map_changed)
    }

    /// Whether this is the terrain to reach, and of a god who would have the hero if it is a god's.
    fn suits(&self, view: View, patron: Option<GodId>, terrain: TerrainId) -> bool {
        matches!(self.needs.first(), Some(&Need::Reach(wanted)) if wanted == terrain)
            && (Some(terrain) == view.campaign().exit
                || patron.is_none_or(|patron| devoted(view).any(|god| god == patron)))
    }

    pub fn leads_to(&self, view: View, terrain: TerrainId) -> bool {
        match self.needs.first() {
            Some(Need::Reach(_)) => self.suits(view, view.map().patron(), terrain),
            Some(Need::Use(ability)) => terrain.actions.contains(ability),
            _ => false,
        }
    }

    pub fn heading(&self, view: View) -> Way {
        let leaves = matches!(self.needs.first(), Some(&Need::Reach(terrain)) if Some(terrain) == view.campaign().exit);
        let above = self.destination.is_some_and(|depth| depth < view.depth());
        if leaves || above || self.woken.is_some() { Way::Up } else { Way::Down }
    }

    /// The act that the ending needs, if it can be done here.
    pub fn act(&self, view: View) -> Option<Command> {
        match *self.needs {
            [Need::Reach(_), Need::Use(ability), ..] | [Need::Use(ability), ..] => {
                let mut here = view.interactions().filter(|&(_, offered)| offered == ability);
                here.find_map(|(pos, _)| allowed(view, Command::Interact(pos, ability)))
                    .or_else(|| allowed(view, Command::Invoke(ability, At::Nothing)))
            }
            [Need::Destroy(kind), ..] => {
                let held = view.pack().find(|held| held.kind == Some(kind))?;
                allowed(view, Command::Use(held.letter?, At::Nothing))
            }
            _ => None,
        }
    }

    /// Whether all that is left is to let time pass.
    pub fn bides(&self, view: View) -> bool {
        match self.needs.first() {
            Some(&Need::Drain(meter)) => view.value(meter) == Some(meter.range.min),
            _ => self.woken.is_some_and(|(_, depth)| depth != view.depth()),
        }
    }

    pub fn trainings(&self) -> impl Iterator<Item = (StatId, i32)> {
        self.needs.iter().filter_map(|need| {
            if let Need::Train(skill, points) = *need { Some((skill, points)) } else { None }
        })
    }

    pub fn is_foreign(&self, act: AbilityId) -> bool {
        self.foreign.contains(&act)
    }

    pub fn drains(&self, meter: MeterId) -> bool {
        self.needs.iter().any(|need| matches!(need, Need::Drain(drained) if *drained == meter))
    }

    pub fn needs_item(&self, goods: &ItemView) -> bool {
        self.whole.iter().any(|need| matches!(need, Need::Take(kind) | Need::Destroy(kind) if Some(*kind) == goods.kind))
    }

    pub fn seeks(&self, foe: &Creature) -> bool {
        !self.is_warded(foe) && self.needs.iter().any(
            |need| matches!(need, Need::Kill(kind) | Need::Wake(kind) if Some(*kind) == foe.kind()),
        )
    }

    /// Whether it must be left asleep.
    pub fn shuns(&self, foe: &Creature) -> bool {
        foe.posture == Posture::Asleep
            && foe.kind().is_some_and(|kind| self.sleepers.contains(&kind))
            && !self.seeks(foe)
    }

    /// Whether it is to be left alone, even from beside it.
    pub fn flees(&self, foe: &Creature) -> bool {
        self.woken.is_some_and(|(kind, _)| Some(kind) == foe.kind())
            || self.is_warded(foe) && foe.posture != Posture::Alert
    }
}

/// The winning ending that asks least.
fn plainest_win(campaign: CampaignId) -> Option<EndingId> {
    campaign
        .index
        .endings
        .iter()
        .copied()
        .filter(|ending| ending.wins)
        .min_by_key(|ending| ending.needs.len())
}

/// The gods whose whole favor the hero has.
fn devoted(view: View<'_>) -> impl Iterator<Item = GodId> + '_ {
    let whole = view.campaign().get().pantheon.as_ref().map_or(0, |pantheon| pantheon.max);
    view.gods().filter(move |standing| standing.favor >= whole).map(|standing| standing.god)
}
