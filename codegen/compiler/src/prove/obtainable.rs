//! Everything can be met, and every draw has something to yield.

use foldhash::{HashMap, HashSet};

use super::Findings;
use super::reach::{Edge, Graph, How, Pool, Reach, kind_of};
use super::study::{Floors, Study};
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::{Link, Tabled, Words, with_article};

/// A chain of reasons or of consequences is cut short after this many.
const MOST_NOTES: usize = 6;

pub fn draws(graph: &Graph, reach: &Reach, found: &mut Findings) {
    let study = graph.study;
    // An empty pool is one cause, however many draws look in it.
    let (mut places, mut causes) = (HashMap::default(), Vec::new());
    for miss in &reach.misses {
        let table = if let Source::Table(table) = miss.draw.source { Some(table.0) } else { None };
        let place = *places.entry((Pool::of(miss.draw, miss.owner), table)).or_insert(causes.len());
        if place == causes.len() {
            causes.push((miss, Floors::default()));
        }
        causes[place].1 |= miss.floors;
    }
    for (miss, floors) in causes {
        let noun = kind_of(miss.draw.family).noun;
        let one = with_article(noun);
        let tiers = miss.tiers.map(|tiers| format!(" of tier {tiers}")).unwrap_or_default();
        let (why, help) = match miss.draw.source {
            Source::Table(table) => (
                format!("no row of {} lists {one} there", study.name(table.0)),
                "add a row, or loosen a row's `if` or `weight`".into(),
            ),
            Source::Native => (
                format!("no {noun}{tiers} has a `depth` that reaches there"),
                format!("widen the `depth` of {one}, or add one"),
            ),
            Source::Tagged(tag) => (
                format!(
                    "no {noun}{tiers} that can be drawn there has the tag {}",
                    study.name(tag.0)
                ),
                format!("give {one} that tag, or draw something else"),
            ),
            _ => (
                format!("no {noun}{tiers} can be drawn there"),
                format!("add such {one}, or widen the draw"),
            ),
        };
        let message = format!("this draw has nothing to yield on {floors}");
        found
            .report(Code::EmptyDraw, miss.draw.span, message)
            .note(why)
            .note("a draw passes over what is unique or has `frequency: 0`")
            .help(help);
    }
    for (table, _) in study.all::<Table>().filter(|&(table, _)| reach.has(table)) {
        let drawn = reach.met(table).floors;
        for row in graph.edges(table).iter().filter(|row| (row.guard.open & drawn).is_empty()) {
            let why = match row.guard.open.is_empty() {
                true => "its weight or count is never above 0, or its `if` never holds".into(),
                false => format!(
                    "it is open on {}, and {} is drawn only on {drawn}",
                    row.guard.open,
                    study.name(table)
                ),
            };
            found
                .report(Code::DeadRow, row.span(), "this row can never be drawn")
                .note(why)
                .help("give it a chance, or remove it");
        }
    }
}

/// Whether players would miss it. The rest are parts, which are merely unused.
fn is_promised(study: &Study, link: Link) -> bool {
    [Monster::KIND, Item::KIND, Vault::KIND, Vendor::KIND, Ending::KIND].contains(&link.kind)
        || is_spell(study, link)
}

fn is_spell(study: &Study, link: Link) -> bool {
    study.get::<Ability>(link).is_some_and(|ability| ability.is_spell)
}

fn is_met(study: &Study, reach: &Reach, link: Link) -> bool {
    reach.has(link) && (reach.met(link).is_learned || !is_spell(study, link))
}

pub fn entries(graph: &Graph, mut reach: Reach, found: &mut Findings) {
    let study = graph.study;
    let mut sources: HashMap<Link, Vec<(Link, &Edge)>> = HashMap::default();
    for (owner, edge) in graph.all_edges() {
        edge.target()
            .into_iter()
            .for_each(|target| sources.entry(target).or_default().push((owner, edge)));
    }
    let mut suspects: Vec<_> = study
        .outlines
        .iter()
        .map(|outline| outline.link)
        .filter(|&link| is_promised(study, link))
        .collect();
    // What is waived goes first, and spells last, since an item may hold one without naming it.
    suspects.sort_by_cached_key(|&link| {
        (
            is_met(study, &reach, link) || !found.is_waived(link, Code::Unreachable),
            is_spell(study, link),
        )
    });
    for suspect in suspects {
        if is_met(study, &reach, suspect) {
            continue;
        }
        let chain = trace_back(&sources, &reach, suspect);
        let (root, known) = (*chain.last().expect("it holds the suspect"), reach.order.len());
        // The error is on the thing nearest to the cause that players would miss.
        let place = chain.iter().rposition(|&link| is_promised(study, link)).unwrap_or(0);
        let (culprit, (why, help)) = (
            chain[place],
            reason(study, &reach, root, sources.get(&root).map_or(&[], Vec::as_slice)),
        );
        let has_dead_row = sources
            .get(&root)
            .into_iter()
            .flatten()
            .any(|(owner, edge)| edge.how == How::Listed && reach.has(*owner));
        chain.iter().rev().for_each(|&link| reach.suppose(link));
        if has_dead_row {
            continue;
        }
        let fate = match culprit.kind {
            _ if is_spell(study, culprit) => "can never be learned",
            kind if kind == Item::KIND => "can never be obtained",
            kind if kind == Ending::KIND => "can never be reached",
            _ => "never appears",
        };
        let message = format!("{} {fate}", study.name(culprit));
        let Some(error) = found.unless_waived(culprit, Code::Unreachable, culprit.span, message)
        else {
            continue;
        };
        let way = |link: Link, from: Link| {
            let edges = sources.get(&link).map_or(&[][..], Vec::as_slice);
            let verb = edges
                .iter()
                .find(|(owner, _)| *owner == from)
                .map_or("brings", |(_, edge)| edge.how.verb());
            let only = if edges.iter().all(|(owner, _)| *owner == from) { "only " } else { "" };
            format!("{only}{} {verb} {}", study.name(from), study.name(link))
        };
        let reasons = chain[place..]
            .windows(2)
            .take(MOST_NOTES)
            .map(|pair| way(pair[0], pair[1]))
            .chain([why]);
        let lost = reach.order[known..]
            .iter()
            .filter(|&&link| link != culprit && is_promised(study, link))
            .take(MOST_NOTES);
        let lost = lost.filter_map(|&link| {
            let from = reach.met(link).by?.0;
            Some(format!(
                "so {} is lost too: {}, and {} is out of reach",
                study.name(link),
                way(link, from),
                study.name(from)
            ))
        });
        error.help(help).notes.splice(..0, reasons.chain(lost));
    }
    unused(study, &reach, found);
}

/// The entry, then what would bring it and is never met itself, and so on back to the cause.
fn trace_back(sources: &HashMap<Link, Vec<(Link, &Edge)>>, reach: &Reach, link: Link) -> Vec<Link> {
    let mut seen = HashSet::from_iter([link]);
    let back = |link: &Link| {
        let edges = sources
            .get(link)?
            .iter()
            .filter(|(_, edge)| !edge.guard.open.is_empty() && edge.how != How::Illusion);
        let mut blockers = edges.filter_map(|(owner, edge)| {
            std::iter::once(*owner).chain(edge.gates()).find(|&needed| !reach.has(needed))
        });
        blockers.find(|&blocker| seen.insert(blocker))
    };
    std::iter::successors(Some(link), back).collect()
}

/// Why nothing brings an entry, and how to mend that.
fn reason(study: &Study, reach: &Reach, link: Link, sources: &[(Link, &Edge)]) -> (String, String) {
    let (name, last) = (study.name(link), study.campaign.floors);
    let depth = study
        .get::<Monster>(link)
        .map(|monster| monster.depth)
        .or(study.get::<Vault>(link).map(|vault| vault.depth));
    if let Some(depth) = depth.filter(|depth| depth.min > last) {
        return (
            format!("{name} starts on floor {}, and the last floor is {last}", depth.min),
            format!("give it a `depth` within 1..{last}"),
        );
    }
    if is_spell(study, link) {
        let why = format!("no class starts with {name}, and no item that can be found teaches it");
        return (
            why,
            "list it in a class's `spells`, or give it the tag that a scroll `holds`".into(),
        );
    }
    if let Some((owner, edge)) = sources.first() {
        let (owner, verb, met) = (study.name(*owner), edge.how.verb(), reach.has(*owner));
        return match met {
            true => (
                format!(
                    "{owner} {verb} {name}, but on no floor where it can: its `if` never holds there, or its count is 0"
                ),
                "loosen that condition".into(),
            ),
            false => (
                format!("{owner} {verb} {name}, but only {name} brings {owner}"),
                "let something else bring one of them".into(),
            ),
        };
    }
    let item = study.get::<Item>(link);
    let frequency = item
        .map(|item| item.frequency)
        .or(study.get::<Monster>(link).map(|monster| monster.frequency));
    match (frequency.or(study.get::<Vault>(link).map(|vault| vault.frequency)), item) {
        (Some(0), _) => (
            format!("{name} has `frequency: 0`, so it is never drawn, and nothing names it"),
            "raise its `frequency`, or name it in a table, drop, kit, shop or rule".into(),
        ),
        (_, Some(item)) => {
            let tier = super::study::Bounds::from(item.tier);
            (format!("nothing names {name}, and no draw asks for its kind or tags at tier {tier}"), "name it in a table, drop, kit or shop, or give it a `tier` that some draw asks for".into())
        }
        (Some(_), _) => (
            format!("nothing names {name}, and no draw on its floors takes it in"),
            "name it in a region or a table, or give it a tag that one draws".into(),
        ),
        _ if link.kind == Ending::KIND => (
            format!("no rule or ability has `finish` with {name}"),
            "add that step where the run should end".into(),
        ),
        _ => (
            format!("nothing uses {name}"),
            format!("refer to {name} from something that is in the game"),
        ),
    }
}

fn unused(study: &Study, reach: &Reach, found: &mut Findings) {
    let others = study
        .outlines
        .iter()
        .flat_map(|outline| outline.links.iter().filter(|&&link| link != outline.link));
    let named: HashSet<Link> = others.copied().collect();
    for link in study.outlines.iter().map(|outline| outline.link) {
        let is_engine_stat = study
            .get::<Stat>(link)
            .is_some_and(|stat| stat.slot < CoreStat::ALL.len() || stat.shown);
        let is_given = match study.get::<Meter>(link) {
            Some(meter) => meter.slot <= CoreMeter::Xp as usize || meter.shown != Shown::Hidden,
            None => reach.has(link),
        };
        if !(is_given || is_engine_stat || named.contains(&link)) {
            let message = format!("{} is declared and never used", study.name(link));
            if let Some(warning) = found.unless_waived(link, Code::Unused, link.span, message) {
                warning.help("use it, or remove it");
            }
        }
    }
}
