//! Tries every order in which a hero could work one vault.
//!
//! A state is the hero's zone and a set of facts: which signs have been worked, which doors opened, and
//! which keys and goals collected. The vault's terrain follows from the signs that have been worked,
//! whatever their order, so the states are few. The hero is taken to pick up every key, and to kill every
//! monster, in a zone that it enters.

use foldhash::HashMap;

use super::zones::{Footing, OUTSIDE, Zone, zones};
use crate::model::{Cue, Item, Monster, Terrain, Vault, VaultSign};
use crate::prove::reach::Graph;
use crate::prove::vaults::{Variation, place};
use crate::schema::{Link, Ref};

const MOST_STATES: usize = 200_000;

/// A set of facts, with a bit for each.
type Facts = u128;

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Worked(char),
    /// The door that is this zone.
    Opened(usize),
    /// The keys and monsters of a sign in a zone.
    Cleared(usize, char),
    Has(Link),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    zone: usize,
    facts: Facts,
}

/// What the hero brings to a vault.
pub struct Hero<'a> {
    /// Whether it has an item from elsewhere in the dungeon.
    pub has: &'a dyn Fn(Ref<Item>) -> bool,
    /// Whether holes and currents let it by.
    pub flies: bool,
    /// The needed monster whose lair this is.
    pub quarry: Option<Link>,
}

pub struct Search<'a> {
    graph: &'a Graph<'a>,
    vault: &'a Vault,
    hero: &'a Hero<'a>,
    /// By sign.
    footings: Vec<Footing>,
    zones: Vec<Zone>,
    start: usize,
    facts: Vec<Fact>,
    /// In the order found, each with the states that lead to it, the earliest first.
    states: Vec<(State, Vec<usize>)>,
}

/// A state from which something can no longer be done.
pub struct DeadEnd {
    /// What is lost, or `None` for the way out.
    pub lost: Option<Link>,
    /// The move that leads there, unless it is so from the start.
    pub after: Option<String>,
}

impl<'a> Search<'a> {
    /// Returns `None` if there are too many states to try.
    pub fn run(
        graph: &'a Graph<'a>,
        vault: &'a Vault,
        map: &Variation,
        hero: &'a Hero<'a>,
    ) -> Option<Self> {
        let footings: Vec<_> =
            (0..128).map(|sign| Footing::of_sign(graph, vault, char::from(sign))).collect();
        let zones = zones(graph, vault, &footings, map);
        let stairs = zones.iter().position(|zone| vault.whole_floor && zone.has('<'));
        let (start, facts, states) = (stairs.unwrap_or(OUTSIDE), Vec::new(), Vec::new());
        let mut search = Self { graph, vault, hero, footings, zones, start, facts, states };
        search.list_facts();
        (search.facts.len() <= Facts::BITS as usize && search.explore()).then_some(search)
    }

    fn list_facts(&mut self) {
        let mut facts = Vec::new();
        for (index, zone) in self.zones.iter().enumerate() {
            for &(sign, _) in &zone.signs {
                let cue = self.cue(sign);
                let holds_keys = !self.keys_of(sign).is_empty();
                facts.extend(cue.map(|_| Fact::Worked(sign)));
                facts.extend(self.goals_of(sign).map(Fact::Has));
                facts.extend(
                    (holds_keys || cue == Some(Cue::Die)).then_some(Fact::Cleared(index, sign)),
                );
            }
            let may_be_locked = zone.sign.is_some_and(|sign| {
                self.vault.changes(sign) || self.footing(index, 0).own_key.is_some()
            });
            let is_door =
                may_be_locked && !zone.downstream.is_empty() && !self.vault.keys.is_empty();
            facts.extend(is_door.then_some(Fact::Opened(index)));
        }
        for fact in facts {
            if !self.facts.contains(&fact) && self.facts.len() <= Facts::BITS as usize {
                self.facts.push(fact);
            }
        }
    }

    fn bit(&self, fact: Fact) -> Facts {
        self.facts.iter().position(|known| *known == fact).map_or(0, |index| 1 << index)
    }

    fn holds(&self, facts: Facts, fact: Fact) -> bool {
        facts & self.bit(fact) != 0
    }

    fn cue(&self, sign: char) -> Option<Cue> {
        self.vault.meaning(sign)?.when
    }

    /// The needed things that a sign names.
    fn goals_of(&self, sign: char) -> impl Iterator<Item = Link> {
        let analysis = self.graph.analysis;
        let is_needed = move |&link: &Link| {
            analysis.get::<Item>(link).is_some_and(|item| item.needed)
                || analysis.get::<Monster>(link).is_some_and(|monster| monster.needed)
                || analysis.get::<Terrain>(link).is_some_and(|terrain| terrain.needed)
        };
        let named = self.vault.meaning(sign).into_iter().flat_map(VaultSign::named);
        named.filter(is_needed).chain(self.hero.quarry.filter(|_| sign == '@'))
    }

    /// The vault's own keys that each tile of a sign holds.
    fn keys_of(&self, sign: char) -> Vec<(Ref<Item>, i32)> {
        let meaning = self.vault.meaning(sign).filter(|_| !self.vault.keys.is_empty());
        let mut items = meaning.map_or(Vec::new(), |it| it.sure_items(self.graph.analysis.content));
        items.retain(|(item, _)| self.vault.keys.contains(item));
        items
    }

    fn keys_held(&self, facts: Facts, key: Ref<Item>) -> i32 {
        let held = self.facts.iter().filter(|&&fact| self.holds(facts, fact));
        let each = held.map(|fact| match *fact {
            Fact::Cleared(zone, sign) => {
                let tiles = self.zones[zone].signs.iter().filter(|(it, _)| *it == sign);
                let keys = self.keys_of(sign).into_iter().filter(|(it, _)| *it == key);
                let count = keys.fold(0, |sum: i32, (_, count)| sum.saturating_add(count));
                tiles.map(|(_, tiles)| tiles.saturating_mul(count)).sum()
            }
            Fact::Opened(zone) => {
                let locked = [0, facts].map(|facts| self.footing(zone, facts).own_key);
                -i32::from(locked.contains(&Some(key)))
            }
            Fact::Worked(_) | Fact::Has(_) => 0,
        });
        each.fold(0, i32::saturating_add)
    }

    /// Of the signs that have been worked and that change a zone, the last in the legend decides.
    fn footing(&self, zone: usize, facts: Facts) -> Footing {
        let content = self.graph.analysis.content;
        let of_sign = |sign: char| {
            let legend = self.vault.legend.iter().rev();
            let worked = legend.filter(|(it, _)| self.holds(facts, Fact::Worked(*it)));
            let mut changes = worked.flat_map(|(_, meaning)| meaning.changes.iter());
            match changes.find(|(changed, to)| *changed == sign && content[*to].lasts.is_none()) {
                Some((_, to)) => Footing::of(self.vault, &content[*to]),
                None => self.footings[sign as usize].clone(),
            }
        };
        let signs = self.zones[zone].sign.into_iter().flat_map(|sign| self.vault.scattered(sign));
        let footing = signs.map(of_sign).fold(Footing::default(), Footing::or_worse);
        if self.hero.flies { Footing { falls: false, flows: None, ..footing } } else { footing }
    }

    /// Lists every state. Returns false if there are too many.
    fn explore(&mut self) -> bool {
        let first = self.settle(State { zone: self.start, facts: 0 });
        let mut numbers = HashMap::from_iter([(first, 0)]);
        self.states.push((first, Vec::new()));
        let mut next = 0;
        while let Some(&(state, _)) = self.states.get(next).filter(|_| next < MOST_STATES) {
            for reached in self.moves(state) {
                let number = *numbers.entry(reached).or_insert(self.states.len());
                if number == self.states.len() {
                    self.states.push((reached, Vec::new()));
                }
                self.states[number].1.push(next);
            }
            next += 1;
        }
        next == self.states.len()
    }

    fn moves(&self, state: State) -> Vec<State> {
        let zone = &self.zones[state.zone];
        let nearby = zone.neighbors.iter().copied().chain([state.zone]);
        let steps = nearby.clone().filter_map(|to| self.step(state, to));
        let work =
            |sign: char| State { facts: state.facts | self.bit(Fact::Worked(sign)), ..state };
        let can_use = |sign: &char| {
            let asked = |it: &VaultSign| it.items_to_work(self.graph.analysis.content);
            self.cue(*sign) == Some(Cue::Use)
                && self.vault.meaning(*sign).into_iter().flat_map(asked).all(self.hero.has)
        };
        let within_reach = nearby.filter(|&near| self.is_at_hand(state.zone, near));
        let usable = within_reach.flat_map(|near| &self.zones[near].signs).map(|(sign, _)| *sign);
        let is_underfoot = |sign: &char| match self.cue(*sign) {
            Some(Cue::Take) => true,
            Some(Cue::Step) => state.zone == OUTSIDE,
            Some(Cue::Use | Cue::Die) | None => false,
        };
        let underfoot = zone.signs.iter().map(|(sign, _)| *sign).filter(is_underfoot);
        let worked = usable.filter(can_use).chain(underfoot).map(|sign| self.settle(work(sign)));
        steps.chain(worked).filter(|reached| *reached != state).collect()
    }

    /// Whether the terrain of a zone can be used from another that it touches or is. Open ground must be stood on.
    fn is_at_hand(&self, from: usize, zone: usize) -> bool {
        from == zone || self.zones[zone].sign.is_some()
    }

    /// Where a step into a zone ends, if it can be taken. A current carries the hero one tile on.
    fn step(&self, state: State, to: usize) -> Option<State> {
        let footing = self.footing(to, state.facts);
        let is_shut = |key| {
            !self.holds(state.facts, Fact::Opened(to))
                && to != state.zone
                && self.keys_held(state.facts, key) <= 0
        };
        if footing.solid
            || footing.falls && !self.has_floor_below()
            || footing.own_key.is_some_and(is_shut)
            || !footing.items.iter().copied().all(self.hero.has)
        {
            return None;
        }
        let opened =
            footing.own_key.filter(|_| to != state.zone).map_or(0, |_| self.bit(Fact::Opened(to)));
        let facts = state.facts | opened;
        let is_open = |&zone: &usize| {
            let ahead = self.footing(zone, facts);
            !ahead.solid && ahead.own_key.is_none() && ahead.items.is_empty()
        };
        let ahead = footing.flows.and_then(|way| *self.zones[to].downstream.get(way as usize)?);
        Some(self.settle(State { zone: ahead.filter(is_open).unwrap_or(to), facts }))
    }

    fn has_floor_below(&self) -> bool {
        self.vault.depth.max < self.graph.analysis.campaign.floors
    }

    /// All that happens by itself once the hero is in a zone. After a fall, it comes back by the stairs.
    fn settle(&self, mut state: State) -> State {
        if self.footing(state.zone, state.facts).falls && self.has_floor_below() {
            return State { zone: self.start, ..state };
        }
        let zone = &self.zones[state.zone];
        for &(sign, _) in &zone.signs {
            let cue = self.cue(sign);
            if cue != Some(Cue::Take) || self.holds(state.facts, Fact::Worked(sign)) {
                state.facts |= self.bit(Fact::Cleared(state.zone, sign));
                self.goals_of(sign).for_each(|goal| state.facts |= self.bit(Fact::Has(goal)));
            }
            let all_dead = || {
                let is_alive = |&fact: &Fact| {
                    matches!(fact, Fact::Cleared(_, it) if it == sign)
                        && !self.holds(state.facts, fact)
                };
                !self.facts.iter().any(is_alive)
            };
            if cue == Some(Cue::Step) && state.zone != OUTSIDE
                || cue == Some(Cue::Die) && all_dead()
            {
                state.facts |= self.bit(Fact::Worked(sign));
            }
        }
        for sign in zone.neighbors.iter().filter_map(|&near| self.zones[near].sign) {
            let terrain = self.goals_of(sign).filter(|goal| goal.to::<Terrain>().is_some());
            terrain.for_each(|goal| state.facts |= self.bit(Fact::Has(goal)));
        }
        state
    }

    /// The signs of this variation that the hero can get to, and those that it cannot.
    pub fn signs_reached(&self) -> (Vec<char>, Vec<char>) {
        let mut entered = vec![false; self.zones.len()];
        self.states.iter().for_each(|(state, _)| entered[state.zone] = true);
        let (mut reached, mut missed) = (Vec::new(), Vec::new());
        for (index, zone) in self.zones.iter().enumerate() {
            let is_beside = zone.sign.is_some() && zone.neighbors.iter().any(|&near| entered[near]);
            for sign in zone.signs.iter().flat_map(|(sign, _)| self.vault.scattered(*sign)) {
                let is_bare = |it: &VaultSign| it.item.is_none() && it.monster.is_none();
                let is_touched = is_beside && self.vault.meaning(sign).is_some_and(is_bare);
                if entered[index] || is_touched { &mut reached } else { &mut missed }.push(sign);
            }
        }
        missed.retain(|sign| !reached.contains(sign));
        (reached, missed)
    }

    /// A sign that no order of play works, or a door that none opens with its own key.
    pub fn never_worked(&self) -> Option<char> {
        let ever = self.states.iter().fold(0, |facts, (state, _)| facts | state.facts);
        self.facts.iter().find_map(|&fact| match fact {
            _ if self.holds(ever, fact) => None,
            Fact::Worked(sign) => Some(sign),
            Fact::Opened(zone) => self.zones[zone].sign.filter(|&sign| !self.vault.changes(sign)),
            Fact::Cleared(..) | Fact::Has(_) => None,
        })
    }

    /// The earliest state from which the hero cannot leave with all that is needed.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let exit = match self.vault.whole_floor {
            true => self.zones.iter().position(|zone| zone.has('>')),
            false => Some(OUTSIDE),
        };
        let is_out = |state: State| exit.is_none_or(|exit| state.zone == exit);
        let goals = self.facts.iter().filter_map(|&fact| match fact {
            Fact::Has(goal) => Some((Some(goal), self.bit(fact))),
            _ => None,
        });
        let mut wanted = 0;
        std::iter::once((None, 0)).chain(goals).find_map(|(lost, bit)| {
            wanted |= bit;
            let stuck =
                self.first_cut_off(|state| is_out(state) && state.facts & wanted == wanted)?;
            Some(DeadEnd { lost, after: (stuck > 0).then(|| self.move_into(stuck)) })
        })
    }

    /// The first state that leads to no good one.
    fn first_cut_off(&self, is_good: impl Fn(State) -> bool) -> Option<usize> {
        let mut leads_on: Vec<_> = self.states.iter().map(|(state, _)| is_good(*state)).collect();
        let mut pending: Vec<_> = (0..leads_on.len()).filter(|&it| leads_on[it]).collect();
        while let Some(number) = pending.pop() {
            let earlier = self.states[number].1.iter().copied();
            pending.extend(earlier.filter(|&it| !std::mem::replace(&mut leads_on[it], true)));
        }
        leads_on.iter().position(|leads_on| !leads_on)
    }

    fn move_into(&self, number: usize) -> String {
        let (state, earlier) = &self.states[number];
        let new = state.facts & !self.states[earlier[0]].0.facts;
        let cause =
            self.facts.iter().filter(|&&fact| self.holds(new, fact)).find_map(|fact| match *fact {
                Fact::Worked(sign) => Some(format!("`{sign}` is worked")),
                Fact::Opened(zone) => {
                    Some(format!("the door at {} is opened", place(self.zones[zone].at)))
                }
                Fact::Cleared(..) | Fact::Has(_) => None,
            });
        cause.unwrap_or_else(|| format!("the hero gets to {}", place(self.zones[state.zone].at)))
    }
}
