//! Marks what the endings depend on, so that the engine can keep it within the hero's reach, and gives
//! each vault's keys to its own doors.
//!
//! What an ending `needs` is needed, and so is whatever that depends on: the monster that carries it, the
//! terrain that offers it, the vault that holds it and the key of the door in front of it.

use foldhash::{HashMap, HashSet};

use crate::model::{
    Action, Condition, Content, DrawSource, Effect, Item, Mark, Monster, Need, Rule, Selector,
    Step, Terrain, Test, Vault,
};
use crate::schema::{Link, Model, Ref, Tabled, Walk};

pub(super) fn fill(content: &mut Content) {
    for terrain in &mut content.terrain {
        let drifts = terrain.falls || terrain.flows.is_some();
        terrain.value.hazard |= drifts;
        content.campaigns[terrain.campaign].value.drifts |= drifts;
    }
    for index in 0..content.vaults.len() {
        content.vaults[index].value.keys = own_keys(content, &content.vaults[index]);
    }
    for link in needed(content) {
        if link.kind == Item::KIND {
            content.items[link.index].value.needed = true;
        } else if link.kind == Terrain::KIND {
            content.terrain[link.index].value.needed = true;
        } else if link.kind == Vault::KIND {
            content.vaults[link.index].value.needed = true;
        } else if link.kind == Monster::KIND {
            let monster = &mut content.monsters[link.index].value;
            monster.needed = is_irreplaceable(monster);
        }
    }
    for (terrain, key) in deliberate_changes(content) {
        if content.terrain[terrain.index].needed {
            content.terrain[terrain.index].value.changed_by.push(key);
        }
    }
}

fn is_irreplaceable(monster: &Monster) -> bool {
    monster.unique || monster.frequency == 0
}

/// The keys of a vault's doors that it also holds, somewhere that is not behind such a door.
fn own_keys(content: &Content, vault: &Vault) -> Vec<Ref<Item>> {
    let key_of = |sign| content[vault.meaning(sign)?.named_terrain()?].key;
    let mut keys = Vec::new();
    for key in vault.placed().filter_map(|(sign, _)| key_of(sign)) {
        let is_at_hand = || {
            let in_front = signs_reached(vault, |sign| key_of(sign) == Some(key));
            vault.placed().any(|(sign, meaning)| {
                (meaning.elsewhere || in_front.contains(&sign))
                    && meaning.sure_items(content).iter().any(|(item, _)| *item == key)
            })
        };
        if !keys.contains(&key) && is_at_hand() {
            keys.push(key);
        }
    }
    keys
}

/// The signs that can be walked to in a map as it is drawn, with walls and some other signs in the way.
/// The map has not been checked yet, so it may be of any shape.
fn signs_reached(vault: &Vault, blocks: impl Fn(char) -> bool) -> HashSet<char> {
    let (width, height) = vault.size();
    let sign_at = |(x, y): (i32, i32)| {
        let row = vault.map.rows.get(usize::try_from(y).ok()?)?;
        row.as_bytes().get(usize::try_from(x).ok()?).map(|&sign| char::from(sign))
    };
    let is_entrance = |&(x, y): &(i32, i32)| match vault.whole_floor {
        true => sign_at((x, y)) == Some('<'),
        false => x == 0 || y == 0 || x + 1 == width || y + 1 == height,
    };
    let tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let mut frontier: Vec<_> = tiles.filter(is_entrance).collect();
    let (mut seen, mut signs) = (HashSet::default(), HashSet::default());
    while let Some((x, y)) = frontier.pop() {
        let Some(sign) = sign_at((x, y)).filter(|_| seen.insert((x, y))) else { continue };
        signs.insert(sign);
        if sign != '#' && !blocks(sign) {
            frontier.extend((-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy))));
        }
    }
    signs.into_iter().flat_map(|sign| vault.outcomes(sign)).collect()
}

/// What the endings and the stairs ask for, and all that this depends on.
fn needed(content: &Content) -> HashSet<Link> {
    let mut graph = Dependencies::default();
    for entry in content.entries() {
        graph.add_entry(content, entry.link, entry.value);
    }
    let needs = content.endings.iter().flat_map(|ending| &ending.needs);
    let stairs = content.regions.iter().map(|region| &content[region.built_of.down]);
    graph.roots.extend(needs.filter_map(Need::thing));
    graph.roots.extend(stairs.flat_map(|stairs| stairs.items_to_climb()).map(|key| key.0));

    let mut needed = HashSet::default();
    while let Some(link) = graph.roots.pop() {
        if needed.insert(link) {
            graph.roots.extend(graph.sources.remove(&link).into_iter().flatten());
        }
    }
    needed
}

#[derive(Default)]
struct Dependencies {
    /// What is needed in any case.
    roots: Vec<Link>,
    /// For each entry, those that are needed if it is.
    sources: HashMap<Link, Vec<Link>>,
}

impl Dependencies {
    fn add(&mut self, wanted: Link, source: Link) {
        self.sources.entry(wanted).or_default().push(source);
    }

    fn add_entry(&mut self, content: &Content, link: Link, value: &dyn Model) {
        if let Some(vault) = link.to::<Vault>() {
            return self.add_vault(content, link, &content[vault]);
        }
        if let Some(terrain) = link.to::<Terrain>().map(|terrain| &content[terrain]) {
            let offered = terrain.actions.iter().chain(&terrain.rule_set.grant);
            offered.for_each(|ability| self.add(ability.0, link));
        }
        if let Some(monster) = link.to::<Monster>().map(|monster| &content[monster]) {
            let drops = monster.drops.iter().filter_map(|lot| lot.named());
            drops.filter(|_| is_irreplaceable(monster)).for_each(|item| self.add(item, link));
            monster.lair.iter().for_each(|&lair| self.add_keys(content, &content[lair], '@', link));
        }
        for step in value.find_all::<Step>() {
            if let Effect::Create { draw } = &step.effect
                && let DrawSource::Item(item) = draw.source
            {
                self.add(item.0, link);
            } else if let Effect::Finish { ending } = step.effect
                && content[ending].wins
                && content[ending].needs.is_empty()
            {
                self.roots.push(link);
            }
        }
    }

    fn add_vault(&mut self, content: &Content, link: Link, vault: &Vault) {
        for (sign, meaning) in vault.placed() {
            for thing in meaning.named() {
                self.add(thing, link);
                self.add_keys(content, vault, sign, thing);
            }
        }
        if vault.whole_floor {
            self.roots.extend(keys_before(content, vault, '>'));
        }
    }

    fn add_keys(&mut self, content: &Content, vault: &Vault, sign: char, thing: Link) {
        keys_before(content, vault, sign).into_iter().for_each(|key| self.add(thing, key));
    }
}

/// The items from outside a vault that may be needed to get to a sign. A gate counts as shut without them.
fn keys_before(content: &Content, vault: &Vault, goal: char) -> Vec<Link> {
    let terrain_of = |sign| Some(&content[vault.meaning(sign)?.named_terrain()?]);
    let asked_by = |sign| terrain_of(sign).map_or(Vec::new(), |terrain| terrain.items_to_pass());
    let asked = vault.placed().flat_map(|(sign, meaning)| {
        asked_by(sign).into_iter().chain(meaning.items_to_work(content))
    });
    let is_in_the_way = |key: &Ref<Item>| {
        let is_shut = |sign| terrain_of(sign).is_some_and(|terrain| !terrain.is_firm());
        !signs_reached(vault, |sign| is_shut(sign) || asked_by(sign).contains(key)).contains(&goal)
    };
    asked.filter(|key| !vault.keys.contains(key)).filter(is_in_the_way).map(|key| key.0).collect()
}

/// Each terrain with the key of a rule or action that means to change it: its own, or one that names it.
fn deliberate_changes(content: &Content) -> Vec<(Link, u64)> {
    let mut changes = Vec::new();
    for entry in content.entries() {
        let mut add = |key: u64, part: &dyn Model| {
            let conditions = part.find_all::<Condition>().into_iter().map(|it| &it.test);
            let selectors = part.find_all::<Selector>();
            let filters = selectors.into_iter().filter_map(|selector| selector.filter.as_ref());
            let named = conditions.chain(filters).flat_map(named_terrain);
            let own = entry.link.to::<Terrain>().map(|terrain| terrain.0);
            changes.extend(named.chain(own).map(|terrain| (terrain, key)));
        };
        entry.value.each(|rule: &Rule| add(rule.key, rule));
        entry.value.each(|action: &Action| add(action.key, action));
    }
    for (entry, terrain) in content.entries_of(Terrain::KIND).zip(&content.terrain) {
        let offered = terrain.actions.iter().chain(&terrain.rule_set.grant);
        changes.extend(offered.map(|&ability| (entry.link, content[ability].action.key)));
    }
    changes
}

/// The terrain that a test picks out by its id.
fn named_terrain(test: &Test) -> Vec<Link> {
    if let Test::All(tests) | Test::Any(tests) = test {
        tests.iter().flat_map(named_terrain).collect()
    } else if let Test::Is(_, Mark::Terrain(terrain)) | Test::On(_, Mark::Terrain(terrain)) = test {
        vec![terrain.0]
    } else {
        Vec::new()
    }
}
