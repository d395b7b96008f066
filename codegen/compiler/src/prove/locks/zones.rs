//! A vault's map, boiled down to the zones between its doors, gates and plates.
//!
//! Tiles that are always open and that touch make one zone. So do touching tiles of one sign that is
//! anything else. A door, a current and a prize are each a zone of one tile. Zone 0 is the rest of the floor.

use super::chances;
use crate::model::{Cue, Heading, Item, Terrain, Vault};
use crate::prove::reach::Graph;
use crate::prove::vaults::Variation;
use crate::schema::Ref;

pub const OUTSIDE: usize = 0;

/// What a tile is like to walk on. Where chance decides its terrain, this is the worst of all that it may be.
#[derive(Clone, Default, PartialEq)]
pub struct Footing {
    pub solid: bool,
    pub falls: bool,
    pub flows: Option<Heading>,
    /// The key of the vault's own that it uses up.
    pub own_key: Option<Ref<Item>>,
    /// What it asks for from outside the vault.
    pub items: Vec<Ref<Item>>,
}

impl Footing {
    pub fn of(vault: &Vault, terrain: &Terrain) -> Self {
        let own_key = terrain.key.filter(|key| vault.keys.contains(key));
        let mut items = terrain.items_to_pass();
        items.retain(|item| Some(*item) != own_key);
        let (falls, flows) = (terrain.falls, terrain.flows);
        Self { solid: !terrain.is_crossable(), falls, flows, own_key, items }
    }

    pub fn or_worse(mut self, other: Self) -> Self {
        self.solid |= other.solid;
        self.falls |= other.falls;
        self.flows = self.flows.or(other.flows);
        self.own_key = self.own_key.or(other.own_key);
        self.items.extend(other.items);
        self
    }

    /// The footing of a sign as the vault is built.
    pub fn of_sign(graph: &Graph, vault: &Vault, sign: char) -> Self {
        let draw = vault.meaning(sign).and_then(|meaning| meaning.terrain.as_ref());
        let options = draw.map_or(Vec::new(), |draw| chances::yields(graph, draw, None));
        let options = options.into_iter().filter_map(|link| graph.analysis.get::<Terrain>(link));
        let built_in = Self { solid: sign == '#', ..Self::default() };
        options.map(|terrain| Self::of(vault, terrain)).fold(built_in, Self::or_worse)
    }
}

#[derive(Default)]
pub struct Zone {
    /// Its first tile.
    pub at: (usize, usize),
    /// The sign that decides its footing, unless it is always open.
    pub sign: Option<char>,
    /// Each sign in it, with the number of its tiles.
    pub signs: Vec<(char, i32)>,
    pub neighbors: Vec<usize>,
    /// For a current, the zone that lies each way from it, in the order of `Heading`.
    pub downstream: Vec<Option<usize>>,
}

impl Zone {
    pub fn has(&self, wanted: char) -> bool {
        self.signs.iter().any(|(sign, _)| *sign == wanted)
    }

    fn add(&mut self, added: char) {
        match self.signs.iter_mut().find(|(sign, _)| *sign == added) {
            Some((_, tiles)) => *tiles += 1,
            None => self.signs.push((added, 1)),
        }
    }
}

/// How the tiles of a sign are gathered into zones.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Wall,
    Open,
    Alike(char),
    Single,
}

fn kind_of(graph: &Graph, vault: &Vault, footings: &[Footing], sign: char) -> Kind {
    let outcomes = vault.scattered(sign);
    let changes = vault.legend.iter().flat_map(|(_, meaning)| meaning.changes.iter());
    let later = changes.filter(|(changed, _)| outcomes.contains(changed));
    let later: Vec<_> =
        later.map(|&(_, to)| Footing::of(vault, &graph.analysis.content[to])).collect();
    let all = || outcomes.iter().map(|&sign| &footings[sign as usize]).chain(&later);
    let cue = vault.meaning(sign).and_then(|meaning| meaning.when);
    if sign == '#' {
        Kind::Wall
    } else if cue == Some(Cue::Take) || all().any(|it| it.own_key.is_some() || it.flows.is_some()) {
        Kind::Single
    } else if cue == Some(Cue::Step) || all().any(|footing| *footing != Footing::default()) {
        Kind::Alike(sign)
    } else {
        Kind::Open
    }
}

/// `footings` is by sign.
pub fn zones(graph: &Graph, vault: &Vault, footings: &[Footing], map: &Variation) -> Vec<Zone> {
    let kinds: Vec<_> =
        (0..128).map(|sign| kind_of(graph, vault, footings, char::from(sign))).collect();
    let kind = |at| kinds[map[at] as usize];
    let (mut zones, mut zone_at) = (vec![Zone::default()], vec![None; map.area()]);
    for (first, sign) in map.tiles() {
        if kind(first) == Kind::Wall || zone_at[map.index(first)].is_some() {
            continue;
        }
        let sign = (kind(first) != Kind::Open).then_some(sign);
        let (mut zone, mut frontier) = (Zone { at: first, sign, ..Zone::default() }, vec![first]);
        while let Some(at) = frontier.pop() {
            if kind(at) == kind(first) && zone_at[map.index(at)].replace(zones.len()).is_none() {
                zone.add(map[at]);
                frontier.extend(map.around(at).filter(|_| kind(first) != Kind::Single));
            }
        }
        zones.push(zone);
    }
    let mut join = |from: usize, to: usize| {
        if from != to && !zones[from].neighbors.contains(&to) {
            zones[from].neighbors.push(to);
            zones[to].neighbors.push(from);
        }
    };
    for (at, sign) in map.tiles() {
        let Some(zone) = zone_at[map.index(at)] else { continue };
        map.around(at)
            .filter_map(|near| zone_at[map.index(near)])
            .for_each(|near| join(zone, near));
        if sign == '+' && map.is_edge(at) {
            join(zone, OUTSIDE);
        }
    }
    for zone in zones.iter_mut().skip(1).filter(|it| kind(it.at) == Kind::Single) {
        const HEADINGS: [(isize, isize); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (x, y) = zone.at;
        let ahead = HEADINGS.map(|(dx, dy)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
        let on_map = |at| map.around((x, y)).find(|&near| near == at);
        zone.downstream = ahead.iter().map(|&at| zone_at[map.index(on_map(at)?)]).collect();
    }
    let away = vault.legend.iter().filter(|(_, meaning)| meaning.elsewhere);
    away.for_each(|(sign, _)| zones[OUTSIDE].add(*sign));
    zones
}
