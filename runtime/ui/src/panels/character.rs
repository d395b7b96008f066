//! The character sheet, and the spending of attribute points.

use std::collections::BTreeMap;

use eldritch_engine::content::{CoreMeter, Id, RuleSet, StatId, Tone};
use eldritch_engine::game::log::{capitalized, floor_name};
use eldritch_engine::game::{Command, Game, View};
use eldritch_store::Name;

use super::{Opened, non_empty};
use crate::intent::Intent;
use crate::palette::{self, QUIET};
use crate::widgets::{
    Line, Menu, MenuRow, Page, blank, heading, labelled, line, plain, raw, shortened, span,
};
use crate::{cards, hero_description};

const COLUMN: usize = 26;

pub fn sheet(game: &Game, name: &Name) -> Page {
    Page::new(
        format!("{name}, {}", hero_description(game.view())),
        [sheet_lines(game), glossary(game.view())].concat(),
    )
}

pub fn sheet_lines(game: &Game) -> Vec<Line> {
    let view = game.view();
    let campaign = view.campaign().get();
    let attributes = campaign.attributes.iter().map(|&stat| {
        let (now, natural) = (view.stat(stat), view.natural(stat));
        let change = if now == natural { String::new() } else { format!(" ({:+})", now - natural) };
        (stat.get().name, format!("{now}{change}"))
    });
    let shown = campaign.index.stats.iter().filter(|stat| {
        stat.shown && !campaign.attributes.contains(stat) && !view.skills().contains(stat)
    });
    let stats = view
        .skills()
        .iter()
        .chain(shown)
        .map(|&stat| (stat.get().name, view.stat(stat).to_string()));
    let meters = view.meters().map(|reading| {
        let is_experience = reading.meter.slot == CoreMeter::Xp as usize;
        let most = if is_experience {
            view.next_level_at()
        } else {
            reading.meter.max.map(|_| reading.max)
        };
        let most = most.map(|most| format!("/{most}")).unwrap_or_default();
        (reading.meter.get().name, format!("{}{most}", reading.value))
    });
    let mut lines = columns([attributes.collect(), meters.collect(), stats.collect()]);
    lines.push(blank());
    let [here, deepest] =
        [view.depth(), view.deepest()].map(|depth| floor_name(view.campaign(), depth));
    let (here, turn, kills) = (capitalized(&here), view.turn(), view.kills());
    let progress = format!(
        "{here}; the deepest is {deepest}. Turn {turn}. Kills {kills}. Seed {}.",
        game.seed()
    );
    lines.push(line(progress, QUIET));

    lines.extend(gear(view));
    for held in view.statuses() {
        let (status, time) = (
            held.status.get(),
            held.turns.map(|turns| format!(" ({turns} turn{})", if turns == 1 { "" } else { "s" })),
        );
        lines.extend([blank(), heading(format!("{}{}", status.name, time.unwrap_or_default()))]);
        lines.extend(cards::rules_now(view, &status.rule_set, held.power));
        lines.extend(status.flavor.map(cards::flavor));
    }
    let mut part = |title: String, rule_set: &'static RuleSet, flavor: Option<&'static str>| {
        lines.extend([blank(), heading(title)]);
        lines.extend(cards::rules_now(view, rule_set, 0).chain(flavor.map(cards::flavor)));
    };
    for (meter, band) in
        view.meters().filter_map(|reading| Some((reading.meter.get(), reading.band?)))
    {
        if let Some(name) = band.name {
            part(format!("{}: {name}", meter.name), &band.rule_set, meter.flavor);
        }
    }
    for talent in view.talents().iter().map(|talent| talent.get()) {
        part(talent.name.into(), &talent.rule_set, Some(talent.flavor));
    }
    if let Some(race) = view.race().map(Id::get) {
        part(race.name.into(), &race.rule_set, Some(race.flavor));
    }
    if let Some(class) = view.class().map(Id::get) {
        part(class.name.into(), &class.rule_set, Some(class.flavor));
    }
    lines
}

/// What each of the numbers at the top of the sheet does.
fn glossary(view: View) -> Vec<Line> {
    let campaign = view.campaign().get();
    let is_listed = |stat: &&StatId| {
        stat.shown || campaign.attributes.contains(stat) || view.skills().contains(stat)
    };
    let stats =
        campaign.index.stats.iter().filter(is_listed).map(|stat| (stat.get().name, stat.flavor));
    let meters = view.meters().map(|reading| (reading.meter.get().name, reading.meter.flavor));
    let entries = stats
        .chain(meters)
        .filter_map(|(name, meaning)| Some(labelled(&format!("{name}:"), meaning?)));
    [blank(), heading("What the numbers do")].into_iter().chain(entries).collect()
}

/// What is worn, a line for each slot, with the room that is left in one that holds several.
fn gear(view: View) -> Vec<Line> {
    let mut slots = BTreeMap::<_, Vec<String>>::new();
    for item in view.pack().filter(|item| item.equipped) {
        let slot = item.kind.and_then(|kind| kind.slot).map(|slot| (slot.get().name, slot.count));
        let is_weapon = item.kind.is_some_and(|kind| kind.damage.is_some());
        let slot = slot.unwrap_or((if is_weapon { "Weapon" } else { "Other" }, 0));
        slots.entry(slot).or_default().push(item.label());
    }
    let lines = slots.into_iter().map(|((name, count), mut held)| {
        let free = count - held.len() as i32;
        held.extend((free > 0).then(|| format!("room for {free} more")));
        labelled(&format!("{name}:"), held.join(", "))
    });
    let lines = Vec::from_iter(lines);
    if lines.is_empty() { lines } else { [vec![blank(), heading("Equipped")], lines].concat() }
}

fn columns(columns: [Vec<(&'static str, String)>; 3]) -> Vec<Line> {
    let cell = |entry: Option<&(&str, String)>| {
        let (name, value) = entry.map_or(("", ""), |(name, value)| (name, value));
        let room = (COLUMN - 3).saturating_sub(value.len());
        [span(format!("{:room$}", shortened(name, room)), QUIET), raw(format!("{value}   "))]
    };
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    (0..height).map(|y| columns.iter().flat_map(|column| cell(column.get(y))).collect()).collect()
}

pub fn train(view: View) -> Opened {
    let open = view
        .campaign()
        .get()
        .attributes
        .iter()
        .filter(|&&stat| view.check(Command::Train(stat)).is_ok());
    let rows = open.map(|&stat| {
        let label = format!("{:14}{:>3}", stat.name, view.stat(stat));
        let mut detail = vec![heading(stat.get().name)];
        detail.extend(stat.flavor.map(plain));
        MenuRow::new(plain(label), Intent::Do(Command::Train(stat))).detail(detail)
    });
    let rows = non_empty(rows, "You have no attribute to raise.")?;
    let points = line(format!("Points to spend: {}", view.points()), palette::tone(Tone::Good));
    Ok(Menu::new("Raise an attribute", "raise by 1", rows).lettered().intro(vec![points, blank()]))
}
