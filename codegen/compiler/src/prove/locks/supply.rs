//! Checks that what an ending depends on is not left to chance: that a vault which alone holds it is
//! drawn, and that a required key is sure to be found and cannot all be spent on other doors.

use foldhash::{HashMap, HashSet};

use super::chances::{self, Misses};
use super::order::RequiredKey;
use super::zones::Footing;
use crate::diagnostic::Code;
use crate::model::{
    Class, ConditionalDraw, Draw, Effect, Ending, Item, Monster, Need, Terrain, Vault,
};
use crate::prove::Reporter;
use crate::prove::reach::{Closed, EdgeKind, Graph, Reachability, named_entry};
use crate::prove::vaults::variations;
use crate::schema::{Link, Ref};

/// The share of runs that may lack a needed vault. A temple on half of 25 floors is well within it.
const TOLERANCE: f64 = 1e-6;

pub fn check(graph: &Graph, open: &Reachability, keys: &[RequiredKey], reporter: &mut Reporter) {
    let analysis = graph.analysis;
    for (link, ending) in analysis.all::<Ending>() {
        let mut things = ending.needs.iter().filter_map(Need::thing).filter(|&it| open.has(it));
        let Some((thing, vault, miss)) = things.find_map(|thing| {
            let (vault, miss) = chance_of_missing(graph, thing)?;
            (miss > TOLERANCE).then_some((thing, vault, miss))
        }) else {
            continue;
        };
        let (span, name) = (reporter.field_span(link, "needs"), analysis.name(thing));
        let message = format!("some runs have no {name}");
        if let Some(error) = reporter.unless_waived(link, Code::LeftToChance, span, message) {
            let odds = format!("{:.4}", 100.0 * miss);
            let odds = odds.trim_end_matches('0').trim_end_matches('.');
            let note = format!(
                "only a vault such as {} holds it, and up to {odds}% of runs lack it",
                analysis.name(vault)
            );
            error
                .help(
                    "name the vault in a region's `vaults`, with no `chance`, or make it a `lair`",
                )
                .notes
                .insert(0, note);
        }
    }
    // Floors that are made afresh bring new keys with their new doors.
    for key in keys.iter().filter(|_| analysis.campaign.persistent) {
        check_key(graph, open, key, reporter);
    }
}

/// Whether an entry is a thing, or brings it as a drop, as an action or by one of its actions.
fn leads_to(graph: &Graph, from: Link, thing: Link, steps: u8) -> bool {
    from == thing
        || steps > 0
            && graph.edges(from).iter().any(|edge| {
                matches!(edge.kind, EdgeKind::Drop | EdgeKind::Grant | EdgeKind::Create)
                    && edge.target().is_some_and(|next| leads_to(graph, next, thing, steps - 1))
            })
}

/// If only vaults bring a thing: one of them, and the chance that a run has none that does.
fn chance_of_missing(graph: &Graph, thing: Link) -> Option<(Link, f64)> {
    let analysis = graph.analysis;
    let brings = |link| leads_to(graph, link, thing, 2);
    let (mut closed, mut holders) = (Closed::default(), Vec::new());
    for (link, vault) in analysis.all::<Vault>() {
        let before = closed.edges.len();
        let bringing = graph.edges(link).iter().filter(|edge| {
            let yields = edge.draw().map(|draw| chances::yields(graph, draw, None));
            edge.target().is_some_and(brings) || yields.into_iter().flatten().any(brings)
        });
        closed.edges.extend(bringing.map(|edge| (link, edge.span())));
        holders.extend((closed.edges.len() > before).then_some((link, vault)));
    }
    let &(example, _) = holders.first()?;
    if Reachability::without(graph, closed).has(thing) {
        return None;
    }
    let mut miss = 1.0;
    for (floor, _, region) in chances::floors(analysis) {
        let in_vault: HashMap<Link, f64> = holders
            .iter()
            .map(|&(link, vault)| (link, miss_in(graph, vault, floor, &brings)))
            .collect();
        let of_vault = |link| in_vault.get(&link).copied().unwrap_or(1.0);
        let mut misses = Misses::new(graph, floor, &of_vault);
        miss *= region.vaults.iter().map(|lot| misses.of_lot(lot)).product::<f64>();
        miss *= lairs(graph, floor).map(of_vault).product::<f64>();
    }
    Some((example, miss))
}

/// The chance that a vault lacks a thing, in its least generous variation. What is scattered is not counted.
fn miss_in(graph: &Graph, vault: &Vault, floor: i32, brings: &dyn Fn(Link) -> bool) -> f64 {
    let of_entry = |link| f64::from(!brings(link));
    let mut misses = Misses::new(graph, floor, &of_entry);
    let of_signs: Vec<_> = (vault.placed())
        .map(|(sign, meaning)| {
            let lots = meaning.monster.iter().chain(&meaning.item);
            let miss = lots.map(|lot| misses.of_lot(lot)).product::<f64>()
                * meaning.terrain.as_ref().map_or(1.0, |draw| misses.of_draw(draw, 0))
                * meaning.changes.iter().map(|(_, to)| of_entry(to.0)).product::<f64>();
            (sign, meaning.elsewhere, miss)
        })
        .collect();
    let in_variation = variations(vault).map(|map| {
        let tiles = |sign, elsewhere| if elsewhere { 1 } else { map.count(sign) as i32 };
        of_signs.iter().map(|&(sign, elsewhere, miss)| miss.powi(tiles(sign, elsewhere))).product()
    });
    in_variation.fold(0.0, f64::max)
}

/// The unique monsters that a floor is made with.
fn uniques<'c>(graph: &Graph<'c>, floor: i32) -> impl Iterator<Item = &'c Monster> {
    let monsters = graph.analysis.all::<Monster>().map(|(_, monster)| &monster.value);
    monsters.filter(move |monster| monster.unique && monster.depth.min == floor)
}

pub fn lairs(graph: &Graph, floor: i32) -> impl Iterator<Item = Link> {
    uniques(graph, floor).filter_map(|monster| monster.lair).map(|lair| lair.0)
}

fn check_key(graph: &Graph, open: &Reachability, required: &RequiredKey, reporter: &mut Reporter) {
    let (analysis, key) = (graph.analysis, required.item);
    let is_renewed = graph.all_edges().any(|(owner, edge)| {
        let is_common = analysis.get::<Monster>(owner).is_some_and(|it| !it.needed);
        edge.target() == Some(key.0)
            && open.has(owner)
            && (matches!(edge.kind, EdgeKind::Stock | EdgeKind::Create) || is_common)
    });
    if is_renewed {
        return;
    }
    let last = required.stairs.unwrap_or(analysis.campaign.floors);
    let keys = sure_keys(graph, key, last);
    // What only asks to see the key needs one to be left.
    let wanted = most_doors(graph, open, key, last).map(|doors| match required.stairs {
        Some(_) => doors + 1,
        None => doors.max(1),
    });
    let name = analysis.name(key.0);
    let (message, note) = match wanted {
        _ if keys == 0 => (
            format!("some runs have no {name}"),
            "no kit, region, vault or unique monster is sure to bring one".into(),
        ),
        None => (
            format!("{name} can run out"),
            "a rule can `spend` one or lock a door, time after time".into(),
        ),
        Some(wanted) if wanted > keys => (
            format!("{name} can be spent on the wrong door"),
            format!("the locks up to floor {last} can take {wanted}, and a run is sure of {keys}"),
        ),
        Some(_) => return,
    };
    reporter
        .report(Code::KeyRunsOut, key.span, message)
        .note("an ending depends on this lock")
        .note(note)
        .help("put the key in the legend of the lock's vault, with `elsewhere: true`, or give the lock a key of its own");
}

/// How many of a key a run is sure to hold down to a floor. Those that belong to a vault's own doors do not count.
fn sure_keys(graph: &Graph, key: Ref<Item>, last: i32) -> i64 {
    let analysis = graph.analysis;
    let names_key = |draw: &Draw| named_entry(&draw.source) == Some(key.0);
    let in_kit = |kit: &[Draw]| -> i64 {
        kit.iter().filter(|draw| names_key(draw)).map(|draw| analysis.bounds(&draw.count).min).sum()
    };
    let of_class = analysis.all::<Class>().map(|(_, class)| in_kit(&class.kit)).min();
    let mut keys = in_kit(&analysis.campaign.kit) + of_class.unwrap_or(0);
    for (floor, _, region) in chances::floors(analysis).into_iter().filter(|it| it.0 <= last) {
        let sure = |lot: &ConditionalDraw| match chances::of_condition(analysis, lot, floor) {
            1.0 => chances::count(analysis, lot, floor).min.max(0),
            _ => 0,
        };
        let in_vault = |link: Link| {
            let vault = analysis.get::<Vault>(link).filter(|vault| !vault.keys.contains(&key));
            vault.map_or(0, |vault| {
                tiles_in(vault, Iterator::min, |sign| {
                    let items = vault.meaning(sign).map(|it| it.sure_items(analysis.content));
                    let keys = items.into_iter().flatten().filter(|(item, _)| *item == key);
                    keys.map(|(_, count)| i64::from(count)).sum()
                })
            })
        };
        let least_of = |lot: &ConditionalDraw, each: &dyn Fn(Link) -> i64| {
            sure(lot)
                * chances::yields(graph, &lot.draw, Some(floor))
                    .into_iter()
                    .map(each)
                    .min()
                    .unwrap_or(0)
        };
        let loose = region.items.iter().chain(uniques(graph, floor).flat_map(|it| &it.drops));
        keys += loose.map(|lot| least_of(lot, &|item| i64::from(item == key.0))).sum::<i64>();
        keys += region.vaults.iter().map(|lot| least_of(lot, &in_vault)).sum::<i64>();
        keys += lairs(graph, floor).map(in_vault).sum::<i64>();
    }
    keys
}

/// Adds up a number over a vault's tiles, and picks one of the sums of its variations.
fn tiles_in(
    vault: &Vault,
    pick: fn(std::vec::IntoIter<i64>) -> Option<i64>,
    of_sign: impl Fn(char) -> i64,
) -> i64 {
    let of_tile =
        |sign| pick(Vec::from_iter(vault.scattered(sign).into_iter().map(&of_sign)).into_iter());
    let by_sign: Vec<_> = (0..128).map(|sign| of_tile(char::from(sign)).unwrap_or(0)).collect();
    let away = vault.legend.iter().filter(|(_, it)| it.elsewhere).map(|(sign, _)| of_sign(*sign));
    let sums =
        variations(vault).map(|map| map.tiles().map(|(_, sign)| by_sign[sign as usize]).sum());
    away.sum::<i64>() + pick(Vec::from_iter(sums).into_iter()).unwrap_or(0)
}

/// The most doors that can take a key down to a floor, unless there is no limit. A needed vault counts
/// once, since one of its copies is enough.
fn most_doors(graph: &Graph, open: &Reachability, key: Ref<Item>, last: i32) -> Option<i64> {
    let analysis = graph.analysis;
    let takes_key = |link| analysis.get::<Terrain>(link).is_some_and(|it| it.key == Some(key));
    let is_endless = analysis.entries.iter().filter(|entry| open.has(entry.link)).any(|entry| {
        let closes = analysis.get::<Terrain>(entry.link).and_then(|terrain| terrain.closes);
        closes.is_some_and(|door| takes_key(door.0))
            || entry.steps.iter().any(|step| {
                matches!(step.effect, Effect::Spend { item } if item == key)
                    && !is_offered_by_needed(graph, entry.link)
                    || matches!(step.effect, Effect::Paint { terrain, .. } if takes_key(terrain.0))
            })
    });
    let doors_in = |link: Link| {
        analysis.get::<Vault>(link).map_or(0, |vault| {
            let is_door = |sign| Footing::of_sign(graph, vault, sign).items.contains(&key);
            tiles_in(vault, Iterator::max, |sign| {
                let named = vault.meaning(sign).and_then(|meaning| meaning.named_terrain());
                i64::from(is_door(sign) && named.is_none_or(|terrain| takes_key(terrain.0)))
            })
        })
    };
    let is_needed = |link: &Link| analysis.get::<Vault>(*link).is_some_and(|vault| vault.needed);
    let (mut doors, mut needed) = (0, HashSet::default());
    for (floor, _, region) in chances::floors(analysis).into_iter().filter(|it| it.0 <= last) {
        for lot in region.features.iter().chain(&region.vaults) {
            let most = chances::count(analysis, lot, floor).max.max(0);
            let options =
                chances::yields(graph, &lot.draw, Some(floor)).into_iter().filter(|_| most > 0);
            let (once, each_time): (Vec<_>, Vec<_>) = options.partition(is_needed);
            let each =
                each_time.into_iter().map(|link| doors_in(link) + i64::from(takes_key(link)));
            doors += most * each.max().unwrap_or(0);
            needed.extend(once);
        }
        needed.extend(lairs(graph, floor));
    }
    (!is_endless).then(|| doors + needed.into_iter().map(doors_in).sum::<i64>())
}

/// Whether an ability is the action of a sign in a needed vault, where spending the key is the lock itself.
fn is_offered_by_needed(graph: &Graph, ability: Link) -> bool {
    let analysis = graph.analysis;
    let lairs: HashSet<Link> =
        analysis.floors.iter().flat_map(|floor| lairs(graph, floor)).collect();
    let vaults = analysis
        .all::<Vault>()
        .filter(|(link, it)| it.needed || it.whole_floor || lairs.contains(link));
    let mut terrain =
        vaults.flat_map(|(_, vault)| vault.placed()).filter_map(|(_, it)| it.named_terrain());
    terrain
        .any(|terrain| analysis.content[terrain].actions.iter().any(|action| action.0 == ability))
}
