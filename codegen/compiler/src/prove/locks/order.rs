//! Checks that each key can be had before the lock that it opens, over the whole dungeon.
//!
//! The search of `reach` is run with every lock shut. The keys that it finds open their locks, and it is
//! run again, until no new key turns up. What an ending needs must have been found by then. The hero can
//! carry a key back up, but not past a floor whose way up is no staircase.

use foldhash::HashSet;

use super::chances;
use super::search::{Hero, Search};
use super::zones::Footing;
use crate::diagnostic::Code;
use crate::model::{Effect, Ending, Item, Monster, Need, Vault, Way};
use crate::prove::Reporter;
use crate::prove::analysis::Floors;
use crate::prove::reach::{Closed, Graph, Reachability};
use crate::prove::vaults::variations;
use crate::schema::{Link, Ref};

/// A key that the hero cannot do without.
pub struct RequiredKey {
    pub item: Ref<Item>,
    /// The last floor whose stairs ask for it, if any do.
    pub stairs: Option<i32>,
}

/// A vault, or a region's stairs on a floor, that asks for an item from elsewhere.
struct Lock {
    owner: Link,
    key: Ref<Item>,
    stairs: Option<i32>,
}

struct Dungeon<'c> {
    graph: &'c Graph<'c>,
    /// What can appear with every lock open.
    open: &'c Reachability<'c>,
    locks: Vec<Lock>,
    /// For each floor, the highest that the hero can climb back to from it.
    tops: Vec<i32>,
}

/// What a hero with some keys can get to.
struct Progress<'c> {
    reach: Reachability<'c>,
    /// The unique monsters that are on their floors, but behind a lock.
    locked_in: HashSet<Link>,
}

impl Progress<'_> {
    fn has(&self, link: Link) -> bool {
        self.reach.has(link) && !self.locked_in.contains(&link)
    }
}

/// Returns the keys that are required, unless something is out of reach.
pub fn check<'c>(
    graph: &'c Graph<'c>,
    open: &'c Reachability<'c>,
    reporter: &mut Reporter,
) -> Option<Vec<RequiredKey>> {
    let dungeon = Dungeon { graph, open, locks: locks(graph, open), tops: tops(graph) };
    let before = reporter.diagnostics.len();
    if !dungeon.locks.is_empty() {
        dungeon.report_locked(reporter);
    }
    for (link, ending) in graph.analysis.all::<Ending>() {
        dungeon.check_way_back(link, ending, reporter);
    }
    (reporter.diagnostics.len() == before).then(|| dungeon.required_keys())
}

fn locks(graph: &Graph, open: &Reachability) -> Vec<Lock> {
    let (analysis, mut locks) = (graph.analysis, Vec::new());
    for (owner, vault) in analysis.all::<Vault>().filter(|(link, _)| open.has(*link)) {
        for (sign, meaning) in vault.placed() {
            let later =
                meaning.changes.iter().map(|(_, to)| Footing::of(vault, &analysis.content[*to]));
            let footing = later.fold(Footing::of_sign(graph, vault, sign), Footing::or_worse);
            let keys = footing.items.into_iter().chain(meaning.items_to_work(analysis.content));
            locks.extend(keys.map(|key| Lock { owner, key, stairs: None }));
        }
    }
    for (floor, owner, region) in chances::floors(analysis) {
        let keys = analysis.content[region.built_of.down].items_to_climb();
        let keys = keys.into_iter().filter(|_| floor < analysis.campaign.floors);
        locks.extend(keys.map(|key| Lock { owner, key, stairs: Some(floor) }));
    }
    // A key that is nowhere in the game has been reported as such.
    locks.retain(|lock| open.has(lock.key.0));
    locks
}

fn tops(graph: &Graph) -> Vec<i32> {
    let analysis = graph.analysis;
    let mut steps = analysis.entries.iter().flat_map(|entry| &entry.steps);
    let can_rise = steps.any(|step| {
        matches!(&step.effect, Effect::Travel { floors } if analysis.bounds(&floors.expr).min < 0)
    });
    let mut tops = vec![1];
    for (floor, _, region) in chances::floors(analysis) {
        let has_stairs = analysis.content[region.built_of.up].stairs == Some(Way::Up);
        tops.push(if has_stairs || can_rise { tops[tops.len() - 1] } else { floor });
    }
    tops
}

impl<'c> Dungeon<'c> {
    /// The floors that the hero can still get to from one.
    fn floors_after(&self, floor: i32) -> Floors {
        Floors::only(self.tops[floor as usize]).onward()
    }

    /// The keys, each once.
    fn keys(&self) -> Vec<Ref<Item>> {
        let mut seen = HashSet::default();
        self.locks.iter().map(|lock| lock.key).filter(|key| seen.insert(key.0)).collect()
    }

    /// Whether a key that the hero can get is of use in a vault.
    fn comes_in_time(&self, key: Ref<Item>, vault: Link) -> bool {
        let found = self.open.reached(key.0).floors.first();
        found.is_none_or(|floor| {
            !(self.floors_after(floor) & self.open.reached(vault).floors).is_empty()
        })
    }

    fn progress(&self, has: &dyn Fn(Ref<Item>) -> bool) -> Progress<'c> {
        let (mut closed, mut locked_in) = (Closed::default(), HashSet::default());
        let mut vaults = HashSet::default();
        for lock in &self.locks {
            match lock.stairs {
                Some(floor) if !has(lock.key) => closed.floors |= Floors::only(floor + 1).onward(),
                None if vaults.insert(lock.owner) => {
                    let has = |key| has(key) && self.comes_in_time(key, lock.owner);
                    self.close_vault(lock.owner, &has, &mut closed, &mut locked_in);
                }
                _ => {}
            }
        }
        Progress { reach: Reachability::without(self.graph, closed), locked_in }
    }

    /// Closes off whatever a hero with some keys cannot get to in some variation of a vault.
    fn close_vault(
        &self,
        link: Link,
        has: &dyn Fn(Ref<Item>) -> bool,
        closed: &mut Closed,
        locked_in: &mut HashSet<Link>,
    ) {
        let (graph, analysis) = (self.graph, self.graph.analysis);
        let Some(vault) = analysis.get::<Vault>(link) else { return };
        let hero = Hero { has, flies: true, quarry: None };
        let searches = variations(vault).filter_map(|map| Search::run(graph, vault, &map, &hero));
        let missed: HashSet<char> = searches.flat_map(|search| search.signs_reached().1).collect();
        let mut uniques = Vec::new();
        for meaning in missed.iter().filter_map(|&sign| vault.meaning(sign)) {
            let lots = meaning.monster.iter().chain(&meaning.item).map(|lot| &lot.draw);
            closed.edges.extend(lots.chain(&meaning.terrain).map(|draw| (link, draw.span)));
            uniques.extend(meaning.named().filter_map(|named| named.to::<Monster>()));
        }
        if missed.contains(&'@') {
            let is_owner = |monster: &Ref<Monster>| {
                analysis.content[*monster].lair.is_some_and(|lair| lair.0 == link)
            };
            uniques.extend(analysis.campaign.index.monsters.iter().copied().filter(is_owner));
        }
        for monster in uniques.into_iter().filter(|&monster| analysis.content[monster].unique) {
            let edges = graph.edges(monster.0).iter().filter(|edge| edge.target() != Some(link));
            closed.edges.extend(edges.map(|edge| (monster.0, edge.span())));
            locked_in.insert(monster.0);
        }
        if vault.whole_floor && missed.contains(&'>') {
            let floor = self.open.reached(link).floors.first();
            closed.floors |=
                floor.map_or(Floors::default(), |floor| Floors::only(floor + 1).onward());
        }
    }

    /// How far the hero gets by opening each lock as soon as it can.
    fn furthest(&self) -> Progress<'c> {
        let mut held = HashSet::default();
        loop {
            let (progress, before) = (self.progress(&|key| held.contains(&key.0)), held.len());
            held.extend(self.locks.iter().map(|lock| lock.key.0).filter(|&key| progress.has(key)));
            if held.len() == before {
                return progress;
            }
        }
    }

    /// The first thing that an ending needs, or else the ending itself, that only locks keep from the hero.
    fn lacking(&self, progress: &Progress, link: Link, ending: &Ending) -> Option<Link> {
        let mut things = ending.needs.iter().filter_map(Need::thing).chain([link]);
        things.find(|&thing| self.open.has(thing) && !progress.has(thing))
    }

    fn report_locked(&self, reporter: &mut Reporter) {
        let (analysis, progress) = (self.graph.analysis, self.furthest());
        let is_shut = |lock: &&Lock| {
            progress.reach.has(lock.owner)
                && !(progress.has(lock.key.0)
                    && (lock.stairs.is_some() || self.comes_in_time(lock.key, lock.owner)))
        };
        let Some(lock) = self.locks.iter().find(is_shut) else { return };
        let (owner, key) = (analysis.name(lock.owner), analysis.name(lock.key.0));
        let note = match (lock.stairs, progress.has(lock.key.0)) {
            (Some(floor), _) => {
                format!("the stairs of floor {floor} ask for {key}, which lies beyond a lock")
            }
            (None, false) => format!("{owner} asks for {key}, which lies only beyond a lock"),
            (None, true) => {
                format!("{owner} asks for {key}, which lies below a floor with no stairs up")
            }
        };
        let help = "put the key where the hero can get it first, or in its vault's legend with `elsewhere: true`";
        let lost = analysis
            .all::<Ending>()
            .find_map(|(link, ending)| Some((link, self.lacking(&progress, link, ending)?)));
        let (span, message) = match lost {
            Some((ending, thing)) => (
                reporter.field_span(ending, "needs"),
                format!("{} is behind a lock that cannot be opened", analysis.name(thing)),
            ),
            None => (lock.key.span, format!("this lock can never be opened with {key}")),
        };
        reporter.report(Code::LockedAway, span, message).note(note).help(help);
    }

    /// Checks that no need lies above a floor that the hero has had to pass, and cannot climb back from.
    fn check_way_back(&self, link: Link, ending: &Ending, reporter: &mut Reporter) {
        let (analysis, mut floor) = (self.graph.analysis, 1);
        let portable = |need: &&Need| matches!(need, Need::Destroy(_) | Need::Use(_));
        for thing in ending.needs.iter().filter(|need| !portable(need)).filter_map(Need::thing) {
            let floors = self.open.reached(thing).floors;
            match (floors & self.floors_after(floor)).first() {
                Some(first) => floor = floor.max(first),
                None if floors.is_empty() => {}
                None => {
                    let (span, name) = (reporter.field_span(link, "needs"), analysis.name(thing));
                    let top = self.tops[floor as usize];
                    reporter
                        .report(
                            Code::LockedAway,
                            span,
                            format!("the hero cannot go back for {name}"),
                        )
                        .note(format!("it is on {floors}, and floor {top} has no stairs up"))
                        .help("list it earlier in `needs`, or give that floor's region stairs up");
                    return;
                }
            }
        }
    }

    /// The keys without which an ending, or another such key, is out of reach.
    fn required_keys(&self) -> Vec<RequiredKey> {
        let analysis = self.graph.analysis;
        let needed = self.keys().into_iter().filter(|&key| analysis.content[key].needed);
        let mut spare: Vec<_> =
            needed.map(|key| (key, self.progress(&|other| other != key))).collect();
        let mut required: Vec<RequiredKey> = Vec::new();
        while let Some(index) = spare.iter().position(|(_, without)| {
            required.iter().any(|key| !without.has(key.item.0))
                || analysis
                    .all::<Ending>()
                    .any(|(link, it)| self.lacking(without, link, it).is_some())
        }) {
            let (item, _) = spare.swap_remove(index);
            let own = self.locks.iter().filter(|lock| lock.key == item);
            required.push(RequiredKey { item, stairs: own.filter_map(|lock| lock.stairs).max() });
        }
        required
    }
}
