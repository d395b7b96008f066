//! Checks that each starting kit fits the hero, and that weapons have ammunition.
//!
//! A kit is a class's draws together with the campaign's. Its largest counts must fit the pack, and no
//! two of the items that it names may be worn in the same slot. Its weapons and ammunition must
//! match, whichever a random draw yields. So must what a monster wields. Outside kits, the first floor on which a weapon can be found is
//! compared with the first for its ammunition.

use foldhash::HashSet;

use super::Reporter;
use super::analysis::Analysis;
use super::reach::{Graph, Reachability, Yield};
use crate::diagnostic::Code;
use crate::model::{Class, Draw, DrawSource, Item, Monster};
use crate::schema::{Link, Ref};

pub fn check(graph: &Graph, reporter: &mut Reporter) {
    let analysis = graph.analysis;
    let ammunition: HashSet<_> =
        analysis.all::<Item>().filter_map(|(_, item)| Some(item.ammo?.0)).collect();
    let mut kits: Vec<_> =
        analysis.all::<Class>().map(|(link, class)| (link, &class.kit[..])).collect();
    if kits.is_empty() {
        kits.push((analysis.root, &[]));
    }
    for (owner, own) in kits {
        let draws: Vec<_> = own.iter().chain(&analysis.campaign.kit).collect();
        let items: Vec<_> = draws.iter().filter_map(|draw| named_item(draw)).collect();
        if check_pack(analysis, owner, &draws, reporter) {
            check_slots(analysis, owner, &items, reporter);
            check_kit_ammunition(graph, owner, &draws, Some(&ammunition), reporter);
        }
    }
    for (link, monster) in analysis.all::<Monster>() {
        let shoots =
            |draw| named_item(draw).is_some_and(|item| analysis.content[item].ammo.is_some());
        if monster.wields.iter().any(shoots) {
            let carried = monster.drops.iter().filter_map(|lot| named_item(&lot.draw));
            let carried: Vec<_> = carried.collect();
            let is_supplied = |draw: &&Draw| {
                named_item(draw)
                    .and_then(|it| analysis.content[it].ammo)
                    .is_some_and(|it| carried.contains(&it))
            };
            let draws: Vec<_> = monster.wields.iter().filter(|draw| !is_supplied(draw)).collect();
            check_kit_ammunition(graph, link, &draws, None, reporter);
        }
    }
}

fn named_item(draw: &Draw) -> Option<Ref<Item>> {
    if let DrawSource::Item(item) = draw.source { Some(item) } else { None }
}

/// Returns whether the kit fits the pack.
fn check_pack(analysis: &Analysis, owner: Link, draws: &[&Draw], reporter: &mut Reporter) -> bool {
    let places = |draw: &&Draw| match named_item(draw).map(|item| &analysis.content[item]) {
        Some(item) if item.currency.is_some() => 0,
        Some(item) if item.stacks => 1,
        _ => analysis.bounds(&draw.count).max,
    };
    let (needed, pack) = (draws.iter().map(places).sum::<i64>(), i64::from(analysis.campaign.pack));
    if needed > pack {
        let (span, name) = (reporter.field_span(owner, "kit"), analysis.name(owner));
        let message = format!("the kit of {name} takes {needed} places, and the pack has {pack}");
        reporter
            .report(Code::Overfull, span, message)
            .help("take something out, or raise the campaign's `pack`");
    }
    needed <= pack
}

fn check_slots(analysis: &Analysis, owner: Link, items: &[Ref<Item>], reporter: &mut Reporter) {
    let content = analysis.content;
    for (position, &item) in items.iter().enumerate() {
        // A second weapon for a slot is a spare, and no mistake.
        let Some(slot) = content[item].slot.filter(|_| content[item].damage.is_none()) else {
            continue;
        };
        let mut rivals =
            items[..position].iter().filter(|&&other| content[other].slot == Some(slot));
        if let Some(worn) = rivals.nth(content[slot].count as usize - 1) {
            let [hero, first, second] = [owner, worn.0, item.0].map(|link| analysis.name(link));
            reporter
                .report(
                    Code::Overfull,
                    item.0.span,
                    format!("{hero} cannot wear both {first} and {second}"),
                )
                .related(worn.0.span, "this takes the same slot")
                .help("take one out of the kit");
        }
    }
}

/// Items that are listed as `ammunition` must also have a weapon in the kit.
fn check_kit_ammunition(
    graph: &Graph,
    owner: Link,
    draws: &[&Draw],
    ammunition: Option<&HashSet<Link>>,
    reporter: &mut Reporter,
) {
    let analysis = graph.analysis;
    let yields: Vec<Yield> = draws.iter().map(|draw| Yield::of(graph, owner, draw)).collect();
    let ammo_of = |link| Some(analysis.get::<Item>(link)?.ammo?.0);
    let starts_with =
        |item| format!("{} starts with {}", analysis.name(owner), analysis.name(item));
    // A draw that may yield other things is a lottery, in which a bow without arrows is no mistake.
    for (draw, items) in
        draws.iter().zip(&yields).filter(|(_, it)| it.entries().all(|it| ammo_of(it).is_some()))
    {
        let lacking = items.entries().filter_map(|weapon| Some((weapon, ammo_of(weapon)?)));
        let lacking = lacking.filter(|&(_, ammo)| !yields.iter().any(|it| it.has(ammo)));
        if let Some((weapon, ammo)) = lacking.min_by_key(|(weapon, _)| weapon.index) {
            let message = format!("{} and nothing to load it with", starts_with(weapon));
            let help = format!("add {} to the kit", analysis.name(ammo));
            reporter
                .report(Code::NoAmmo, named_item(draw).map_or(draw.span, |it| it.span), message)
                .help(help);
            // Ammunition that fits no weapon would be the same mistake.
            return;
        }
    }
    for ammo in draws.iter().filter_map(|draw| named_item(draw)) {
        let mut weapons = yields.iter().flat_map(Yield::entries);
        if ammunition.is_some_and(|all| all.contains(&ammo.0))
            && !weapons.any(|it| ammo_of(it) == Some(ammo.0))
        {
            let message = format!("{} and no weapon that takes it", starts_with(ammo.0));
            reporter
                .report(Code::NoAmmo, ammo.span, message)
                .help("add such a weapon, or take the ammunition out");
        }
    }
}

/// Checks that no weapon can be found on a shallower floor than its ammunition.
pub fn check_ammunition(analysis: &Analysis, reach: &Reachability, reporter: &mut Reporter) {
    let first_floor = |link| reach.reached(link).floors.first();
    for (weapon, item) in analysis.all::<Item>() {
        if let Some(ammo) = item.ammo
            && let Some((weapon_floor, ammo_floor)) = first_floor(weapon).zip(first_floor(ammo.0))
            && weapon_floor < ammo_floor
        {
            let message = format!(
                "{} can be found on floor {weapon_floor}, and {} not before floor {ammo_floor}",
                analysis.name(weapon),
                analysis.name(ammo.0)
            );
            reporter
                .report(Code::NoAmmo, ammo.0.span, message)
                .help("let the ammunition turn up sooner, or the weapon later");
        }
    }
}
