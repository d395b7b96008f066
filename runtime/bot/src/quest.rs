//! Working toward an ending, through the `needs` that it declares.

use eldritch_engine::content::{
    AbilityId, Action, CampaignId, Effect, EndingId, GodId, Id, ItemId, MeterId, MonsterId, Need,
    StatId, TerrainId, Way,
};
use eldritch_engine::game::view::{Creature, MapView, Posture};
use eldritch_engine::game::{ActorView, At, Command, Event, ItemView};

use crate::actions::find_step;
use crate::allowed;
use crate::view::View;

/// If the ending has not come this many turns after its monster woke, it is taken to be lost.
const MOST_TURNS_AFTER_WAKING: u32 = 3000;
/// The pack is looked through when something happens. An item may have been taken before it was needed,
/// so after this many turns the bot looks even if nothing has happened.
const QUIET_TURNS: u32 = 20;

/// A monster that has been woken for the ending.
#[derive(Clone, Copy)]
struct Woken {
    kind: MonsterId,
    depth: i32,
    turn: u32,
}

/// Going back through the floors above, to search them for what the next need names.
#[derive(Clone, Copy, PartialEq)]
pub enum Backtrack {
    NotTried,
    UnderWay,
    Failed,
}

pub struct Quest {
    /// The ending to play for. There is none if no goal was given and no ending wins.
    ending: Option<EndingId>,
    /// What is still to be done, in order.
    remaining: &'static [Need],
    /// The turn on which the need before these was met.
    need_since: u32,
    /// The abilities that only other endings need. Using one might end the run the wrong way.
    other_endings_abilities: Vec<AbilityId>,
    /// The monsters that other endings need awake.
    other_endings_sleepers: Vec<MonsterId>,
    /// The abilities that have a step which finishes the run with the ending.
    finishers: Vec<AbilityId>,
    woken: Option<Woken>,
    /// The unique monsters that have died. One may die before its turn in the needs has come.
    slain: Vec<MonsterId>,
    pub backtrack: Backtrack,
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
        let finishers = campaign.index.abilities.iter().copied();
        let finishers = finishers.filter(|ability| finishes(&ability.action, ending)).collect();
        Self {
            ending,
            remaining: needs,
            need_since: 0,
            other_endings_abilities: abilities,
            other_endings_sleepers: sleepers,
            finishers,
            woken: None,
            slain: Vec::new(),
            backtrack: Backtrack::NotTried,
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
        for kind in deaths(events).filter(|kind| kind.unique) {
            if !self.slain.contains(&kind) {
                self.slain.push(kind);
            }
        }
        let done = self.remaining.first().is_some_and(|need| self.is_done(need, view, events));
        // If the last ability has been used and the run goes on, it has failed.
        if done && matches!(self.remaining, [Need::Use(_)]) || self.waking_has_failed(view) {
            *self =
                Self { slain: std::mem::take(&mut self.slain), ..Self::new(view.campaign(), None) };
        } else if done {
            self.finish_need(view);
        }
        if matches!(self.remaining, [Need::Reach(_), ..]) && (map_changed || done) {
            let has_site = |map: &MapView| {
                let mut known = map.size().bounds().tiles().filter_map(|pos| map.ground(pos));
                known.any(|terrain| self.must_reach(view, map.patron(), terrain))
            };
            let depths = view.floors().filter(has_site).map(|map| map.depth());
            self.site_depth = depths.min_by_key(|depth| (depth - view.depth()).abs());
        }
    }

    fn finish_need(&mut self, view: View) {
        if let [Need::Wake(kind)] = *self.remaining {
            self.woken = Some(Woken { kind, depth: view.depth(), turn: view.turn() });
        }
        // A site and the ability to use there are met together.
        let together =
            matches!(*self.remaining, [Need::Reach(site), Need::Use(_), ..] if !looks_usable(site));
        if matches!(self.remaining, [Need::Destroy(_), ..]) {
            self.destroyed_on = None;
        }
        self.remaining = &self.remaining[1 + usize::from(together)..];
        self.need_since = view.turn();
        (self.backtrack, self.site_depth, self.map_changed) = (Backtrack::NotTried, None, true);
    }

    /// Whether the ending needs a monster awake and can no longer come, while there is another to play for.
    fn waking_has_failed(&self, view: View) -> bool {
        let has_failed = self.woken.is_some_and(|woken| {
            self.slain.contains(&woken.kind) || view.turn() > woken.turn + MOST_TURNS_AFTER_WAKING
        }) || matches!(self.remaining, [Need::Wake(kind)] if self.slain.contains(kind));
        has_failed && simplest_win(view.campaign()).is_some_and(|win| Some(win) != self.ending)
    }

    /// Whether the bot can go on to the need after this one.
    fn is_done(&self, need: &Need, view: View, events: &[Event]) -> bool {
        let is_last = self.remaining.len() == 1;
        let is_dead = |kind| self.slain.contains(&kind) || deaths(events).any(|dead| dead == kind);
        match *need {
            // If the last monster to kill dies and the run goes on, it may rise again.
            Need::Kill(kind) => !is_last && is_dead(kind),
            Need::Wake(kind) => {
                view.foes().any(|foe| foe.kind() == Some(kind) && foe.posture != Posture::Asleep)
                    || !is_last && is_dead(kind)
            }
            Need::Take(kind) => {
                let may_have_it = !events.is_empty() || view.turn() > self.need_since + QUIET_TURNS;
                may_have_it && view.pack().any(|held| held.kind == Some(kind))
            }
            // The bot finds what looks like a chest by opening everything.
            Need::Reach(terrain) if looks_usable(terrain) => true,
            Need::Reach(terrain) => match self.remaining[1..] {
                [] | [Need::Use(_)] => false,
                [Need::Use(ability), ..] => has_used(ability, events),
                _ => is_at(view, terrain),
            },
            Need::Use(ability) => has_used(ability, events),
            Need::Train(skill, points) => view.natural(skill) >= points,
            Need::Please(god) => {
                pleased_gods(view).any(|pleased| god.is_none_or(|god| god == pleased))
            }
            Need::Destroy(_) => {
                self.destroyed_on.is_some()
                    && match self.remaining[1..] {
                        [] | [Need::Kill(_)] => false,
                        // Each floor may have such an item, which protects the monster on that floor.
                        [Need::Kill(kind), ..] => is_dead(kind),
                        _ => true,
                    }
            }
            // The meter may refill, so this stays to the end.
            Need::Drain(_) => false,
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
            || self.remaining.is_empty()
                && terrain.actions.iter().any(|action| self.finishers.contains(action))
    }

    /// Whether a need that is still to be met is to reach this terrain.
    pub fn is_site(&self, terrain: TerrainId) -> bool {
        self.remaining.iter().any(|need| matches!(*need, Need::Reach(site) if site == terrain))
    }

    /// Whether the next need names something that may be on a floor which the bot has left.
    pub fn may_have_missed_need(&self) -> bool {
        self.site_depth.is_none() && self.remaining.first().is_some_and(|need| {
            !matches!(need, Need::Please(_) | Need::Drain(_) | Need::Train(..))
                && !matches!(need, Need::Kill(kind) | Need::Wake(kind) if self.slain.contains(kind))
        })
    }

    /// Which stairs to take.
    pub fn heading(&self, view: View) -> Way {
        let needs_exit = matches!(*self.remaining, [Need::Reach(terrain), ..]
            if Some(terrain) == view.campaign().exit);
        let site_is_above = self.site_depth.is_some_and(|depth| depth < view.depth());
        let goes_back = self.woken.is_some() || self.backtrack == Backtrack::UnderWay;
        if needs_exit || site_is_above || goes_back { Way::Up } else { Way::Down }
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
        let [Need::Destroy(kind), ..] = *self.remaining else { return self.finish_run(view) };
        let held = view.pack().find(|held| held.kind == Some(kind))?;
        allowed(view, Command::Use(held.letter?, At::Nothing))
    }

    /// Uses the terrain, ability or item that brings the ending, if the needs leave that last step out.
    fn finish_run(&self, view: View) -> Option<Command> {
        let ([] | [Need::Reach(_)]) = self.remaining else { return None };
        let here = view.interactions().filter(|(_, ability)| self.finishers.contains(ability));
        let items = view
            .pack()
            .filter(|item| item.action().is_some_and(|action| finishes(action, self.ending)));
        here.map(|(pos, ability)| Command::Interact(pos, ability))
            .chain(self.finishers.iter().map(|&ability| Command::Invoke(ability, At::Nothing)))
            .chain(items.filter_map(|item| Some(Command::Use(item.letter?, At::Nothing))))
            .find_map(|command| allowed(view, command))
    }

    pub fn is_finished_by(&self, action: &Action) -> bool {
        finishes(action, self.ending)
    }

    /// Whether the hero shares a floor with the monster that it has woken, and should get away.
    pub fn is_fleeing(&self) -> bool {
        self.woken.is_some_and(|woken| woken.depth == self.depth)
    }

    /// Whether the ending needs this foe woken and left alive.
    pub fn wakes(&self, foe: &Creature) -> bool {
        matches!(*self.remaining, [.., Need::Wake(kind)] if Some(kind) == foe.kind())
    }

    /// Whether all that is left is to let time pass.
    pub fn awaits_ending(&self, view: View) -> bool {
        if let [Need::Drain(meter), ..] = *self.remaining {
            return view.value(meter) == Some(meter.range.min);
        }
        self.woken.is_some_and(|woken| woken.depth != view.depth())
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

    /// The god to win over, if the next need is to please one. Of any, it is the one that is best disposed.
    pub fn courts(&self, view: View) -> Option<GodId> {
        let [Need::Please(god), ..] = *self.remaining else { return None };
        god.or_else(|| Some(view.gods().max_by_key(|standing| standing.favor)?.god))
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
        // Killing another unique monster might end the run first.
        let is_bystander = matches!(*self.remaining, [Need::Wake(kind)] if foe.kind().is_some_and(|own| own.unique && own != kind))
            && !eldritch_engine::assist::is_threat(foe);
        is_bystander
            || self.woken.is_some_and(|woken| Some(woken.kind) == foe.kind())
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

fn finishes(action: &Action, wanted: Option<EndingId>) -> bool {
    let is_wanted =
        |effect: &Effect| matches!(*effect, Effect::Finish { ending } if Some(ending) == wanted);
    find_step(action.steps, &is_wanted).is_some()
}

/// Whether terrain is disguised as other terrain that has actions, such as a chest.
fn looks_usable(terrain: TerrainId) -> bool {
    terrain.disguise.is_some_and(|looks| !looks.actions.is_empty())
}

/// Whether the hero is on such terrain, or beside it if it cannot be stood on.
fn is_at(view: View, terrain: TerrainId) -> bool {
    let is_it = |pos| view.map().ground(pos) == Some(terrain);
    is_it(view.pos())
        || (terrain.solid || terrain.opens.is_some()) && view.pos().neighbors().any(is_it)
}

fn has_used(wanted: AbilityId, events: &[Event]) -> bool {
    events.iter().any(|event| {
        matches!(*event, Event::Invoked { ability, roles }
            if ability == wanted && roles.me == ActorView::You)
    })
}

pub fn deaths(events: &[Event]) -> impl Iterator<Item = MonsterId> {
    events.iter().filter_map(|event| {
        let Event::Died { victim: ActorView::Monster { kind, .. }, .. } = *event else {
            return None;
        };
        Some(kind)
    })
}
