//! Working toward an ending, through the `needs` that it declares.

use eldritch_engine::content::{
    AbilityId, CampaignId, EndingId, GodId, Id, ItemId, MeterId, MonsterId, Need, StatId,
    TerrainId, Way,
};
use eldritch_engine::game::view::{Creature, MapView, Posture};
use eldritch_engine::game::{ActorView, At, Command, Event, ItemView, View};

use crate::allowed;

pub struct Quest {
    /// The ending to play for. There is none if no goal was given and no ending wins.
    ending: Option<EndingId>,
    /// What is still to be done, in order.
    remaining: &'static [Need],
    /// The abilities that only other endings need. Using one might end the run the wrong way.
    other_endings_abilities: Vec<AbilityId>,
    /// The monsters that other endings need awake.
    other_endings_sleepers: Vec<MonsterId>,
    /// The monster that has been woken for the ending, and its floor.
    woken: Option<(MonsterId, i32)>,
    depth: i32,
    /// The floor on which the item to destroy was last destroyed. Several floors may each have one.
    destroyed_on: Option<i32>,
    /// Whether tiles may have become known without coming into view.
    map_changed: bool,
    /// The nearest floor known to hold the terrain that must be reached next.
    site_depth: Option<i32>,
}

impl Quest {
    pub fn new(campaign: CampaignId, goal: Option<EndingId>) -> Self {
        let ending = goal.or(simplest_win(campaign));
        let needs = ending.map_or(&[][..], |ending| ending.get().needs);
        let is_needed =
            |ability| needs.iter().any(|need| matches!(*need, Need::Use(own) if own == ability));
        let (mut abilities, mut sleepers) = (Vec::new(), Vec::new());
        let others = campaign.get().index.endings.iter().filter(|&&other| Some(other) != ending);
        for need in others.flat_map(|other| other.get().needs) {
            if let Need::Use(ability) = *need
                && !is_needed(ability)
            {
                abilities.push(ability);
            } else if let Need::Wake(kind) = *need {
                sleepers.push(kind);
            }
        }
        Self {
            ending,
            remaining: needs,
            other_endings_abilities: abilities,
            other_endings_sleepers: sleepers,
            woken: None,
            depth: 0,
            destroyed_on: None,
            map_changed: true,
            site_depth: None,
        }
    }

    pub fn ending(&self) -> Option<EndingId> {
        self.ending
    }

    pub fn remaining(&self) -> &'static [Need] {
        self.remaining
    }

    pub fn observe(&mut self, view: View, events: &[Event]) {
        let map_changed = events.iter().any(|event| {
            matches!(event, Event::Arrived { .. } | Event::MapRevealed | Event::Found(_))
        });
        self.map_changed |= map_changed;
        self.depth = view.depth();
        let destroys = |event: &Event| {
            matches!(event, Event::Destroyed(item) | Event::Used(_, item)
                if item.kind.is_some() && item.kind == self.item_to_destroy())
        };
        if events.iter().any(destroys) {
            self.destroyed_on = Some(view.depth());
        }
        let done = self.remaining.first().is_some_and(|need| self.is_done(need, view, events));
        if let Some(&Need::Wake(kind)) = self.remaining.first() {
            self.woken = done.then_some((kind, view.depth()));
        }
        if done && matches!(self.remaining, [Need::Use(_)]) {
            // The last ability has been used and the run goes on. It has failed, so the bot plays to win.
            *self = Self::new(view.campaign(), None);
        } else if done {
            self.remaining = &self.remaining[1..];
        }
        if matches!(self.remaining, [Need::Reach(_), ..]) && (map_changed || done) {
            let has_site = |map: &MapView| {
                map.landmarks()
                    .any(|landmark| self.must_reach(view, map.patron(), landmark.terrain))
            };
            let depths = view.floors().filter(has_site).map(|map| map.depth());
            self.site_depth = depths.min_by_key(|depth| (depth - view.depth()).abs());
        }
    }

    /// Whether the bot can go on to the need after this one.
    fn is_done(&self, need: &Need, view: View, events: &[Event]) -> bool {
        match *need {
            // If the last monster to kill dies and the run goes on, it may rise again.
            Need::Kill(kind) => self.remaining.len() > 1 && has_died(kind, events),
            Need::Wake(kind) => {
                view.foes().any(|foe| foe.kind() == Some(kind) && foe.posture != Posture::Asleep)
            }
            Need::Take(kind) => {
                !events.is_empty() && view.pack().any(|held| held.kind == Some(kind))
            }
            // Disguised terrain cannot be told from the rest, so the bot finds it by opening everything.
            Need::Reach(terrain) => terrain.disguise.is_some(),
            Need::Use(wanted) => events.iter().any(|event| {
                matches!(*event, Event::Invoked { ability, roles }
                    if ability == wanted && roles.me == ActorView::You)
            }),
            Need::Train(skill, points) => view.natural(skill) >= points,
            Need::Please(god) => {
                pleased_gods(view).any(|pleased| god.is_none_or(|god| god == pleased))
            }
            // These stay to the end: another floor may have another such item, and a meter may refill.
            Need::Destroy(_) | Need::Drain(_) => false,
        }
    }

    fn item_to_destroy(&self) -> Option<ItemId> {
        self.remaining
            .iter()
            .find_map(|need| if let Need::Destroy(kind) = *need { Some(kind) } else { None })
    }

    /// Whether an item must be destroyed on this floor before a foe is attacked. The order of the needs
    /// says so of the unique monster to kill, and the bot extends that to uniques with a template of its.
    pub fn is_protected(&self, foe: &Creature) -> bool {
        let is_like = |kind: MonsterId, target: MonsterId| {
            kind == target || kind.templates.iter().any(|own| target.templates.contains(own))
        };
        let mut from_destroy =
            self.remaining.iter().skip_while(|need| !matches!(need, Need::Destroy(_)));
        self.destroyed_on != Some(self.depth)
            && foe.kind().filter(|kind| kind.unique).is_some_and(|kind| {
                from_destroy
                    .any(|need| matches!(*need, Need::Kill(target) if is_like(kind, target)))
            })
    }

    pub fn take_map_changed(&mut self) -> bool {
        std::mem::take(&mut self.map_changed)
    }

    /// Whether this is the terrain to reach next. In a temple, its `patron` must also be pleased.
    fn must_reach(&self, view: View, patron: Option<GodId>, terrain: TerrainId) -> bool {
        matches!(self.remaining.first(), Some(&Need::Reach(wanted)) if wanted == terrain)
            && (Some(terrain) == view.campaign().exit
                || patron.is_none_or(|patron| pleased_gods(view).any(|god| god == patron)))
    }

    /// Whether the next need can be met at this terrain.
    pub fn is_next_site(&self, view: View, terrain: TerrainId) -> bool {
        self.must_reach(view, view.map().patron(), terrain)
            || matches!(self.remaining, [Need::Use(ability), ..] if terrain.actions.contains(ability))
    }

    /// Which stairs to take.
    pub fn heading(&self, view: View) -> Way {
        let needs_exit = matches!(*self.remaining, [Need::Reach(terrain), ..]
            if Some(terrain) == view.campaign().exit);
        let site_is_above = self.site_depth.is_some_and(|depth| depth < view.depth());
        if needs_exit || site_is_above || self.woken.is_some() { Way::Up } else { Way::Down }
    }

    /// The command that meets the next need, if it can be given here.
    pub fn act(&self, view: View) -> Option<Command> {
        if let [Need::Reach(_), Need::Use(ability), ..] | [Need::Use(ability), ..] = *self.remaining
        {
            let mut here = view.interactions().filter(|&(_, offered)| offered == ability);
            return here
                .find_map(|(pos, _)| allowed(view, Command::Interact(pos, ability)))
                .or_else(|| allowed(view, Command::Invoke(ability, At::Nothing)));
        }
        let [Need::Destroy(kind), ..] = *self.remaining else { return None };
        let held = view.pack().find(|held| held.kind == Some(kind))?;
        allowed(view, Command::Use(held.letter?, At::Nothing))
    }

    /// Whether all that is left is to let time pass.
    pub fn awaits_ending(&self, view: View) -> bool {
        if let [Need::Drain(meter), ..] = *self.remaining {
            return view.value(meter) == Some(meter.range.min);
        }
        self.woken.is_some_and(|(_, depth)| depth != view.depth())
    }

    /// The skills that the ending needs, each with its points.
    pub fn skills_to_train(&self) -> impl Iterator<Item = (StatId, i32)> {
        self.remaining.iter().filter_map(|need| {
            if let Need::Train(skill, points) = *need { Some((skill, points)) } else { None }
        })
    }

    pub fn serves_other_ending(&self, ability: AbilityId) -> bool {
        self.other_endings_abilities.contains(&ability)
    }

    /// Whether the ending needs this meter to run out.
    pub fn drains(&self, meter: MeterId) -> bool {
        self.remaining.iter().any(|need| matches!(*need, Need::Drain(drained) if drained == meter))
    }

    pub fn needs_item(&self, item: &ItemView) -> bool {
        item.kind.is_some_and(|kind| self.needs_kind(kind))
    }

    /// Whether any need of the ending names this item, even one that has been met.
    pub fn needs_kind(&self, item: ItemId) -> bool {
        self.ending
            .into_iter()
            .flat_map(|ending| ending.get().needs)
            .any(|need| matches!(*need, Need::Take(kind) | Need::Destroy(kind) if kind == item))
    }

    /// Whether the ending needs this foe attacked.
    pub fn targets(&self, foe: &Creature) -> bool {
        let names_it = |need: &Need| matches!(*need, Need::Kill(kind) | Need::Wake(kind) if Some(kind) == foe.kind());
        self.remaining.iter().any(names_it) && !self.is_protected(foe)
    }

    /// Whether waking this foe would lead to another ending.
    pub fn lets_sleep(&self, foe: &Creature) -> bool {
        foe.posture == Posture::Asleep
            && foe.kind().is_some_and(|kind| self.other_endings_sleepers.contains(&kind))
            && !self.targets(foe)
    }

    /// Whether this foe is not to be attacked, even from beside it.
    pub fn keeps_away_from(&self, foe: &Creature) -> bool {
        self.woken.is_some_and(|(kind, _)| Some(kind) == foe.kind())
            || self.is_protected(foe) && foe.posture != Posture::Alert
    }
}

/// The winning ending with the fewest needs.
fn simplest_win(campaign: CampaignId) -> Option<EndingId> {
    let wins = campaign.index.endings.iter().copied().filter(|ending| ending.wins);
    wins.min_by_key(|ending| ending.needs.len())
}

/// The gods whose favor is at its highest.
fn pleased_gods(view: View<'_>) -> impl Iterator<Item = GodId> + '_ {
    let most = view.campaign().get().pantheon.as_ref().map_or(0, |pantheon| pantheon.max);
    view.gods().filter(move |standing| standing.favor >= most).map(|standing| standing.god)
}

fn has_died(wanted: MonsterId, events: &[Event]) -> bool {
    events.iter().any(|event| {
        matches!(*event, Event::Died { victim: ActorView::Monster { kind, .. }, .. } if kind == wanted)
    })
}
