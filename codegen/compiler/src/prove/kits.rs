//! Kits fit the hero, and weapons have ammunition.

use foldhash::HashSet;

use super::Findings;
use super::reach::Reach;
use super::study::Study;
use crate::diagnostic::Code;
use crate::model::*;
use crate::schema::Ref;

pub fn check(study: &Study, found: &mut Findings) {
    let ammunition: HashSet<_> =
        study.all::<Item>().filter_map(|(_, item)| Some(item.ammo?.0)).collect();
    let classes = study.all::<Class>().map(|(link, class)| (link, &class.kit[..]));
    for (link, own) in
        classes.chain(study.campaign.index.classes.is_empty().then_some((study.root, &[][..])))
    {
        let draws = || own.iter().chain(&study.campaign.kit);
        let named =
            |draw: &Draw| if let Source::Item(item) = draw.source { Some(item) } else { None };
        let items: Vec<Ref<Item>> = draws().filter_map(named).collect();
        let places = |draw: &Draw| match named(draw).map(|item| &study.content[item]) {
            Some(item) if item.currency.is_some() => 0,
            Some(item) if item.stacks => 1,
            _ => study.given(&[]).bounds(&draw.count).max,
        };
        let (name, needed, pack) =
            (study.name(link), draws().map(places).sum::<i64>(), study.campaign.pack);
        if needed > pack.into() {
            let span = found.field(link, "kit");
            found
                .report(
                    Code::Overfull,
                    span,
                    format!("the kit of {name} takes {needed} places, and the pack has {pack}"),
                )
                .help("take something out, or raise the campaign's `pack`");
            continue;
        }
        // What a random draw yields may be the missing weapon or ammunition.
        let mut is_whole = items.len() == draws().count();
        for (place, &item) in items.iter().enumerate() {
            let entry = &study.content[item];
            let clashes = |other: &&Ref<Item>| {
                entry.damage.is_none()
                    && entry.slot.is_some()
                    && study.content[**other].slot == entry.slot
            };
            if let Some(worn) = items[..place].iter().find(clashes) {
                let message = format!(
                    "{name} cannot wear both {} and {}",
                    study.name(worn.0),
                    study.name(item.0)
                );
                found
                    .report(Code::Overfull, item.0.span, message)
                    .related(worn.0.span, "this takes the same slot")
                    .help("take one out of the kit");
            }
            if let Some(ammo) = entry.ammo.filter(|ammo| is_whole && !items.contains(ammo)) {
                let message = format!(
                    "{name} starts with {} and nothing to load it with",
                    study.name(item.0)
                );
                found
                    .report(Code::NoAmmo, item.0.span, message)
                    .help(format!("add {} to the kit", study.name(ammo.0)));
                is_whole = false;
            }
        }
        let fits = |ammo: &Ref<Item>| {
            items.iter().any(|&weapon| study.content[weapon].ammo == Some(*ammo))
        };
        for ammo in
            items.iter().filter(|ammo| is_whole && ammunition.contains(&ammo.0) && !fits(ammo))
        {
            let message =
                format!("{name} starts with {} and no weapon that takes it", study.name(ammo.0));
            found
                .report(Code::NoAmmo, ammo.0.span, message)
                .help("add such a weapon, or take the ammunition out");
        }
    }
}

pub fn ammunition(study: &Study, reach: &Reach, found: &mut Findings) {
    for (link, ammo) in study.all::<Item>().filter_map(|(link, item)| Some((link, item.ammo?))) {
        let first = |link| reach.met(link).floors.first();
        if let Some((weapon, shots)) =
            first(link).zip(first(ammo.0)).filter(|(weapon, shots)| weapon < shots)
        {
            let message = format!(
                "{} can be found on floor {weapon}, and {} not before floor {shots}",
                study.name(link),
                study.name(ammo.0)
            );
            found
                .report(Code::NoAmmo, ammo.0.span, message)
                .help("let the ammunition turn up sooner, or the weapon later");
        }
    }
}
