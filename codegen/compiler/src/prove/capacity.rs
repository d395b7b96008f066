//! Checks that the content fits the fixed sizes that the engine keeps.
//!
//! Each draw gets a [`Size`]: the most things that it yields, the most templates that it lays on one, and how deep
//! its tables nest. Tables and groups are sized first, each after those that it draws from. For a region, the counts
//! of all its draws are added up on each of its floors, and the fullest floor is compared with the engine's limit.

use foldhash::HashMap;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Reporter;
use super::analysis::{Analysis, Assumption, EntryParts, Floors, Input, on_floor};
use super::formulas::Powers;
use super::reach::named_entry;
use crate::diagnostic::{Code, Span};
use crate::model::{
    Amount, Draw, DrawSource, Effect, Ending, Group, Meter, Monster, Region, Table, Template,
    Terrain, Vault, Vendor,
};
use crate::schema::{Link, Tabled, Walk};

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
    /// The most that are placed together for one monster.
    group: i64,
}

const ONE: Size = Size { things: 1, templates: 0, depth: 0, group: 1 };

struct Sizes<'c> {
    analysis: &'c Analysis<'c>,
    /// Of one draw from each table or group.
    known: HashMap<Link, Size>,
    /// The largest `group` of any monster or template, which bounds a draw that names no monster.
    largest_of_any: i64,
}

pub fn check<'c>(analysis: &'c Analysis<'c>, powers: &Powers, reporter: &mut Reporter) {
    let of_templates = analysis.all::<Template>().map(|(_, template)| template.group);
    let groups =
        analysis.all::<Monster>().map(|(_, monster)| monster.group.max).chain(of_templates);
    let mut sizes = Sizes {
        analysis,
        known: HashMap::default(),
        largest_of_any: groups.max().unwrap_or(1).into(),
    };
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
                let Size { things, templates, depth, group } = self.checked(draw, &[], reporter);
                // A table yields one of its rows, and a group all of its members.
                all.things =
                    if entry.is::<Group>() { all.things + things } else { all.things.max(things) };
                (all.templates, all.depth) =
                    (all.templates.max(templates), all.depth.max(depth + 1));
                all.group = all.group.max(group);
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
        let group = match draw.source {
            DrawSource::Table(_) | DrawSource::Group(_) => inner.group,
            DrawSource::Monster(monster) => self.group_of(&content[monster]),
            _ => self.largest_of_any,
        };
        let group = draw.templates.iter().map(|&it| content[it].group.into()).fold(group, i64::max);
        Size { things: count.saturating_mul(inner.things), templates, depth: inner.depth, group }
    }

    /// A draw that is too large is reported, and then counts as one thing, so that its users are not reported too.
    fn checked(&self, draw: &Draw, assumptions: &[Assumption], reporter: &mut Reporter) -> Size {
        let size = self.of(draw, assumptions);
        let fits =
            check_fits(reporter, draw.span, size.things, DRAWN_AT_ONCE, "things in one draw")
                && check_fits(
                    reporter,
                    draw.span,
                    size.templates,
                    TEMPLATES,
                    "templates on one thing",
                )
                && check_fits(
                    reporter,
                    draw.span,
                    size.depth,
                    TABLE_DEPTH,
                    "tables inside one another",
                );
        if fits { size } else { ONE }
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

    fn group_of(&self, monster: &Monster) -> i64 {
        let of_templates = monster.templates.iter().map(|&it| self.analysis.content[it].group);
        of_templates.fold(monster.group.max, i32::max).into()
    }

    fn check_region(&self, entry: &EntryParts, region: &Region, reporter: &mut Reporter) {
        let floors = Floors::from(region.depth) & self.analysis.floors;
        let mut fits = true;
        for (field, lots, room, what) in [
            ("monsters", &region.monsters, MONSTERS, "monsters on a floor"),
            ("items", &region.items, OBJECTS, "items on a floor"),
        ] {
            let on = |floor| {
                lots.iter()
                    .map(|lot| self.of(&lot.draw, &[on_floor(floor)]).things)
                    .fold(0, i64::saturating_add)
            };
            let fullest = floors.iter().map(on).max().unwrap_or(0);
            fits &=
                check_fits(reporter, reporter.field_span(entry.link, field), fullest, room, what);
        }
        let placed = |floor| {
            let lots = region.monsters.iter().map(|lot| &lot.draw);
            let counts = lots.map(|draw| {
                let size = self.of(draw, &[on_floor(floor)]);
                size.things.saturating_mul(size.group)
            });
            counts.fold(0, i64::saturating_add)
        };
        let (span, most) = (
            reporter.field_span(entry.link, "monsters"),
            floors.iter().map(placed).max().unwrap_or(0),
        );
        fits = fits
            && check_fits(reporter, span, most, MONSTERS_WITH_GROUPS, "monsters with their groups");
        for draw in region.find_all::<Draw>().into_iter().filter(|_| fits) {
            let largest =
                floors.iter().max_by_key(|&floor| self.of(draw, &[on_floor(floor)]).things);
            largest
                .into_iter()
                .for_each(|floor| _ = self.checked(draw, &[on_floor(floor)], reporter));
        }
    }
}

/// Reports a count that is too large, and returns whether it fits.
fn check_fits(reporter: &mut Reporter, span: Span, count: i64, most: i64, what: &str) -> bool {
    if count > most {
        let message = format!("this can come to {count} {what}, and the game has room for {most}");
        if let Some(error) = reporter.report_once(Code::Overfull, span, message) {
            error.help("use fewer, or cap a formula with `min`");
        }
    }
    count <= most
}
