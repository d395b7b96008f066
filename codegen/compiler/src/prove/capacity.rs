//! Checks that the content fits the fixed sizes that the engine keeps.
//!
//! Each draw gets a [`Size`]: the most things that it yields, the most templates that it lays on one, and how deep
//! its tables nest. Tables and groups are sized first, each after those that it draws from. For a region, the counts
//! of all its draws are added up on each of its floors, and the fullest floor is compared with the engine's limit.

use foldhash::{HashMap, HashSet};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Reporter;
use super::analysis::{Analysis, Assumption, EntryParts, Floors, Input, on_floor};
use super::formulas::Powers;
use super::reach::{Graph, Pool, named_entry, tiers_of};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Amount, ConditionalDraw, Draw, DrawSource, Effect, Ending, Group, Meter, Monster, Region,
    Table, Template, Terrain, Vault, Vendor,
};
use crate::schema::{Link, Ref, Tabled};

// The engine's limits.
pub const ACTORS: i64 = 200;
pub const OBJECTS: i64 = 1024;
pub const WIDEST_FLOOR: i64 = 160;
pub const TILES: i64 = WIDEST_FLOOR * 80;
pub const TABLE_DEPTH: i64 = 64;
const DRAWN_AT_ONCE: i64 = 128;
const SUMMONS: i64 = 60;
const TEMPLATES: i64 = 3;
const STALLS: i64 = 16;
const COVER_TURNS: i64 = u16::MAX as i64;
/// A band, a phase, a title and an ending's variant are each stored as a byte.
const IN_A_BYTE: i64 = 256;
/// The hero is one of the actors.
const MONSTERS: i64 = ACTORS - 1;
/// With each monster's `group`. The rest of the engine's room is kept for what rules bring.
const MONSTERS_WITH_GROUPS: i64 = 500;

#[derive(Clone, Copy)]
struct Size {
    things: i64,
    templates: i64,
    depth: i64,
}

const ONE: Size = Size { things: 1, templates: 0, depth: 0 };

/// One of a region's draws, as it is made on one floor.
struct Lot<'c> {
    draw: &'c Draw,
    floor: i32,
    size: Size,
}

struct Sizes<'c> {
    analysis: &'c Analysis<'c>,
    graph: &'c Graph<'c>,
    /// Of one draw from each table or group.
    known: HashMap<Link, Size>,
}

pub fn check<'c>(graph: &'c Graph<'c>, powers: &Powers, reporter: &mut Reporter) {
    let analysis = graph.analysis;
    let mut sizes = Sizes { analysis, graph, known: HashMap::default() };
    sizes.size_tables(reporter);
    for entry in &analysis.entries {
        let assumptions = [(Input::POWER, powers.of(analysis, entry))];
        match analysis.get::<Region>(entry.link) {
            Some(region) => sizes.check_region(entry, region, reporter),
            None if entry.is::<Table>() || entry.is::<Group>() => {}
            None => {
                sizes.check_steps(entry, &assumptions, reporter);
                draws(entry).for_each(|draw| _ = sizes.checked(draw, &assumptions, reporter));
            }
        }
        check_lists(analysis, entry.link, reporter);
    }
    let open: Vec<_> = analysis
        .all::<Vendor>()
        .map(|(it, vendor)| (it, analysis.floors_where(&vendor.condition.test, true)))
        .collect();
    for floor in analysis.floors.iter() {
        let here = || open.iter().filter(|(_, floors)| floors.contains(floor));
        if let Some((extra, _)) = here().nth(STALLS as usize) {
            check_fits(reporter, extra.span, here().count() as i64, STALLS, "vendors on a floor");
            break;
        }
    }
}

fn draws<'c>(entry: &EntryParts<'c>) -> impl Iterator<Item = &'c Draw> {
    entry.phrases.iter().filter_map(|phrase| (phrase.value as &dyn std::any::Any).downcast_ref())
}

fn check_lists(analysis: &Analysis, link: Link, reporter: &mut Reporter) {
    let (field, count, most, what) = if let Some(vault) = analysis.get::<Vault>(link) {
        let is_monster = |sign: &char| {
            vault.legend.iter().any(|(known, meaning)| known == sign && meaning.monster.is_some())
        };
        let count = vault.map.rows.iter().flat_map(|row| row.chars()).filter(is_monster).count();
        ("map", count, MONSTERS, "monsters in a vault")
    } else if let Some(monster) = analysis.get::<Monster>(link) {
        match monster.templates.len() as i64 > TEMPLATES {
            true => ("with", monster.templates.len(), TEMPLATES, "templates on one thing"),
            false => ("phases", monster.phases.len(), IN_A_BYTE, "phases"),
        }
    } else if let Some(template) = analysis.get::<Template>(link) {
        ("titles", template.titles.len(), IN_A_BYTE, "titles")
    } else if let Some(meter) = analysis.get::<Meter>(link) {
        ("bands", meter.bands.len(), IN_A_BYTE, "bands")
    } else if let Some(ending) = analysis.get::<Ending>(link) {
        ("variants", ending.variants.len(), IN_A_BYTE, "variants")
    } else {
        let lasts = analysis.get::<Terrain>(link).and_then(|terrain| terrain.lasts.as_ref());
        return check_turns(analysis, lasts, &[], reporter);
    };
    if count as i64 > most {
        check_fits(reporter, reporter.field_span(link, field), count as i64, most, what);
    }
}

fn check_turns(
    analysis: &Analysis,
    turns: Option<&Amount>,
    assumptions: &[Assumption],
    reporter: &mut Reporter,
) {
    if let Some(turns) = turns {
        let most = analysis.assuming(assumptions).bounds(&turns.expr).max;
        check_fits(reporter, turns.span, most, COVER_TURNS, "turns of a cover");
    }
}

impl Sizes<'_> {
    fn size_tables(&mut self, reporter: &mut Reporter) {
        let analysis = self.analysis;
        let entries: Vec<_> =
            analysis.of_kind(Table::KIND).iter().chain(analysis.of_kind(Group::KIND)).collect();
        let mut graph = DiGraph::<&EntryParts, ()>::new();
        let nodes: HashMap<_, _> =
            entries.iter().map(|&entry| (entry.link, graph.add_node(entry))).collect();
        for entry in entries {
            for inner in draws(entry).filter_map(|draw| nodes.get(&named_entry(&draw.source)?)) {
                graph.add_edge(nodes[&entry.link], *inner, ());
            }
        }
        for node in kosaraju_scc(&graph).into_iter().flatten() {
            let (entry, mut all) = (graph[node], Size { things: 0, ..ONE });
            for draw in draws(entry) {
                let Size { things, templates, depth } = self.checked(draw, &[], reporter);
                // A table yields one of its rows, and a group all of its members.
                all.things =
                    if entry.is::<Group>() { all.things + things } else { all.things.max(things) };
                (all.templates, all.depth) =
                    (all.templates.max(templates), all.depth.max(depth + 1));
            }
            self.known.insert(entry.link, all);
        }
    }

    fn of(&self, draw: &Draw, assumptions: &[Assumption]) -> Size {
        let content = self.analysis.content;
        let mut count = self.analysis.assuming(assumptions).bounds(&draw.count).max.max(0);
        let mut inner =
            named_entry(&draw.source).and_then(|link| self.known.get(&link)).map_or(ONE, |it| *it);
        if let DrawSource::Monster(monster) = draw.source {
            let own = content[monster].templates.iter().filter(|it| !draw.templates.contains(it));
            // A monster with too many of its own is reported by itself.
            inner.templates = (own.count() as i64).min(TEMPLATES);
        } else if let DrawSource::Item(item) = draw.source
            && (content[item].stacks || content[item].currency.is_some())
            && (content[item].holds.is_none() || draw.spell.is_some())
        {
            // Any number of one stacking item is one pile.
            count = count.min(1);
        }
        let templates = inner.templates + draw.templates.len() as i64;
        Size { things: count.saturating_mul(inner.things), templates, depth: inner.depth }
    }

    fn checked(&self, draw: &Draw, assumptions: &[Assumption], reporter: &mut Reporter) -> Size {
        check_size(draw, self.of(draw, assumptions), reporter)
    }

    fn check_steps(&self, entry: &EntryParts, assumptions: &[Assumption], reporter: &mut Reporter) {
        for step in &entry.steps {
            if let Effect::Spawn { draw, reward: false, .. } = &step.effect {
                check_fits(
                    reporter,
                    draw.span,
                    self.of(draw, assumptions).things,
                    SUMMONS,
                    "summons on one side",
                );
            } else if let Effect::Paint { turns, .. } = &step.effect {
                check_turns(self.analysis, turns.as_ref(), assumptions, reporter);
            }
        }
    }

    /// The largest `group` that comes with a monster which a draw can give on this floor, and whose it is.
    fn largest_group(&self, region: Link, draw: &Draw, floor: i32) -> Option<(i32, Link)> {
        let Self { analysis, graph, .. } = *self;
        let of_template =
            |template: &Ref<Template>| (analysis.content[*template].group, template.0);
        let (mut groups, mut visited) = (Vec::new(), HashSet::default());
        let mut pending = vec![(draw, None)];
        while let Some((draw, outer)) = pending.pop() {
            let tiers = tiers_of(draw, analysis.assuming(&[on_floor(floor)]), outer);
            groups.extend(draw.templates.iter().map(of_template));
            if let DrawSource::Table(table) = draw.source {
                if visited.insert((Pool::One(table.0), tiers)) {
                    let rows = graph.rows(table, draw.family);
                    let open = rows.filter(|(_, edge)| edge.guard.floors.contains(floor));
                    pending.extend(open.map(|(row, _)| (&row.draw, tiers)));
                }
                continue;
            }
            // A draw with no pool copies a monster that is in the run, which may be of any kind.
            let members: Vec<Link> = match Pool::of(draw, region) {
                None => analysis.all::<Monster>().map(|(link, _)| link).collect(),
                Some(pool) if visited.insert((pool, tiers)) => {
                    let members = graph.pools.members(pool, tiers);
                    members.filter(|it| it.floors.contains(floor)).map(|it| it.link).collect()
                }
                Some(_) => continue,
            };
            // The members of a mixed group are placed one by one, whatever their own `group`.
            for link in members {
                let Some(monster) = analysis.get::<Monster>(link) else { continue };
                groups.push((monster.group.max, link));
                groups.extend(monster.templates.iter().map(of_template));
            }
        }
        groups.into_iter().max_by_key(|&(size, _)| size)
    }

    fn check_region(&self, entry: &EntryParts, region: &Region, reporter: &mut Reporter) {
        let floors = Floors::from(region.depth) & self.analysis.floors;
        let [monsters, items, features, vaults] =
            [&region.monsters, &region.items, &region.features, &region.vaults].map(|lots| {
                floors.iter().map(|floor| self.lots_on(floor, lots)).collect::<Vec<_>>()
            });
        let mut fits = true;
        for (field, by_floor, room, what) in [
            ("monsters", &monsters, MONSTERS, "monsters on a floor"),
            ("items", &items, OBJECTS, "items on a floor"),
        ] {
            let total = |lots: &Vec<Lot>| {
                lots.iter().map(|lot| lot.size.things).fold(0, i64::saturating_add)
            };
            let fullest = by_floor.iter().map(total).max().unwrap_or(0);
            fits &=
                check_fits(reporter, reporter.field_span(entry.link, field), fullest, room, what);
        }
        if fits && self.check_groups(entry.link, &monsters, reporter) {
            let mut lots: Vec<_> =
                [monsters, items, features, vaults].into_iter().flatten().flatten().collect();
            // A draw is reported once, so its fullest floor must come first.
            lots.sort_by_key(|lot| std::cmp::Reverse(lot.size.things));
            lots.iter().for_each(|lot| _ = check_size(lot.draw, lot.size, reporter));
        }
    }

    /// Those of a region's draws that can be made on a floor.
    fn lots_on<'r>(&self, floor: i32, lots: &'r [ConditionalDraw]) -> Vec<Lot<'r>> {
        let here = [on_floor(floor)];
        let is_made = |lot: &&ConditionalDraw| {
            lot.condition.iter().all(|it| self.analysis.assuming(&here).can_be(&it.test, true))
        };
        let draws = lots.iter().filter(is_made).map(|lot| &lot.draw);
        draws.map(|draw| Lot { draw, floor, size: self.of(draw, &here) }).collect()
    }

    /// Reports a floor that has no room for its monsters' groups, and returns whether all have.
    fn check_groups(&self, region: Link, by_floor: &[Vec<Lot>], reporter: &mut Reporter) -> bool {
        let grouped = |lot: &Lot| {
            let group = self.largest_group(region, lot.draw, lot.floor);
            (lot.size.things * group.map_or(1, |(size, _)| i64::from(size)), group, lot.floor)
        };
        let totals = by_floor.iter().map(|lots| {
            let lots: Vec<_> = lots.iter().map(grouped).collect();
            let total: i64 = lots.iter().map(|&(count, ..)| count).sum();
            (total, lots.into_iter().max_by_key(|&(count, group, _)| (group.is_some(), count)))
        });
        let fullest = totals.max_by_key(|&(total, _)| total);
        let Some((total, Some((_, Some((group, whose)), floor)))) =
            fullest.filter(|&(total, _)| total > MONSTERS_WITH_GROUPS)
        else {
            return true;
        };
        let help = format!(
            "draw fewer, or lower the `group` of {}, which comes up to {group} at a time on floor {floor}",
            self.analysis.name(whose)
        );
        let (span, what) = (reporter.field_span(region, "monsters"), "monsters with their groups");
        report(reporter, span, total, MONSTERS_WITH_GROUPS, what, &help);
        false
    }
}

/// A draw that is too large is reported, and then counts as one thing, so that its users are not reported too.
fn check_size(draw: &Draw, size: Size, reporter: &mut Reporter) -> Size {
    let fits = [
        (size.things, DRAWN_AT_ONCE, "things in one draw"),
        (size.templates, TEMPLATES, "templates on one thing"),
        (size.depth, TABLE_DEPTH, "tables inside one another"),
    ]
    .into_iter()
    .all(|(count, most, what)| check_fits(reporter, draw.span, count, most, what));
    if fits { size } else { ONE }
}

/// Reports a count that is too large, and returns whether it fits.
fn check_fits(reporter: &mut Reporter, span: Span, count: i64, most: i64, what: &str) -> bool {
    if count > most {
        report(reporter, span, count, most, what, "use fewer, or cap a formula with `min`");
    }
    count <= most
}

fn report(reporter: &mut Reporter, span: Span, count: i64, most: i64, what: &str, help: &str) {
    let message = format!("this can come to {count} {what}, and the game has room for {most}");
    if let Some(error) = reporter.report_once(Code::Overfull, span, message) {
        error.help(help);
    }
}
