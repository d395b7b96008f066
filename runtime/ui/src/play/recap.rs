//! The recap of a run that is over, and its morgue file.

use std::cmp::Reverse;

use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::log::{capitalized, on_floor};
use eldritch_engine::game::{ActorView, Outcome, View};
use eldritch_store::{Run, printable};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::hud::{self, Camera};
use crate::palette::{self, QUIET};
use crate::widgets::{Line, blank, bullet, heading, labelled, line, plain, wrap_all};
use crate::{cards, hero_description, panels};

const LAST_ENTRIES: usize = 6;

pub fn headline(outcome: Outcome) -> String {
    match outcome {
        Outcome::Died(_) => "You have died".into(),
        Outcome::Resigned => "You give up".into(),
        Outcome::Finished { ending, .. } => ending.name.into(),
    }
}

/// `filing` tells of the score and the morgue file.
pub fn recap(run: &Run, outcome: Outcome, filing: Vec<Line>) -> Vec<Line> {
    let (view, log, name) = (run.game().view(), run.log(), run.name());
    let mut lines = Vec::new();
    if let Outcome::Finished { ending, variant } = outcome {
        let variant = variant.and_then(|place| ending.get().variants.get(usize::from(place)));
        let tone = if ending.wins { Tone::Good } else { Tone::Eerie };
        lines.extend([
            line(variant.map_or(ending.get().text, |variant| variant.text), palette::tone(tone)),
            blank(),
        ]);
    }
    lines.push(plain(format!(
        "{name}, {}. {} {}.",
        hero_description(view),
        capitalized(&outcome.summary()),
        on_floor(view.campaign(), view.depth())
    )));
    let (turn, deepest, kills, seed) = (
        view.turn(),
        eldritch_engine::game::log::floor_name(view.campaign(), view.deepest()),
        view.kills(),
        run.game().seed(),
    );
    lines
        .push(line(format!("Turns {turn}. Deepest {deepest}. Kills {kills}. Seed {seed}."), QUIET));
    lines.extend(view.honors().map(|honor| line(honor, palette::tone(Tone::Good))));
    lines.extend(filing);
    lines.extend([blank(), heading("Last moments")]);
    let last = log.entries().skip(log.entries().len().saturating_sub(LAST_ENTRIES));
    lines.extend(last.map(|entry| bullet(printable(&entry.to_string()))));
    if let Outcome::Died(killer) = outcome {
        let unused: Vec<_> =
            view.pack().filter(|item| item.verb.is_some()).map(|item| item.label()).collect();
        if !unused.is_empty() {
            lines.extend([blank(), labelled("Left unused:", unused.join(", "))]);
        }
        lines.extend(killer.monster.into_iter().flat_map(|kind| {
            [vec![blank()], cards::species(view, kind, killer.templates)].concat()
        }));
    }
    lines
}

pub fn morgue(run: &Run, outcome: Outcome) -> String {
    let (view, log) = (run.game().view(), run.log());
    let mut lines =
        vec![plain(format!("{}: {}", view.campaign().name, headline(outcome))), blank()];
    lines.extend(recap(run, outcome, Vec::new()));
    lines.extend([blank(), plain("The last map")].into_iter().chain(last_map(view)));
    lines.extend([blank(), plain("Slain")].into_iter().chain(slain(view)));
    lines.extend([blank(), plain("Story, by turn")]);
    lines.extend(log.milestones().iter().map(|(turn, what)| plain(format!("{turn:>7}  {what}"))));
    lines.extend([blank(), plain("Pack")]);
    lines.extend(
        view.pack()
            .map(|item| bullet(item.label() + if item.equipped { " (equipped)" } else { "" })),
    );
    lines.push(blank());
    lines.extend(view.gods().map(|seen| {
        plain(format!("{}: favor {}, anger {}", seen.god.name, seen.favor, seen.anger))
    }));
    lines.push(blank());
    lines.extend(panels::sheet_lines(run.game()));
    wrap_all(&lines, 80).iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
}

/// What the screen showed around the hero.
fn last_map(view: View) -> Vec<Line> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 21));
    let camera = Camera::on(view.pos(), view.map().size(), buffer.area);
    hud::draw_map(&mut buffer, view, camera);
    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows = rows.map(|row| String::from_iter(row.iter().map(Cell::symbol)));
    rows.filter(|row| !row.trim().is_empty()).map(plain).collect()
}

/// The commonest first.
fn slain(view: View) -> Vec<Line> {
    let mut kinds =
        Vec::from_iter(view.slain().filter(|(kind, _)| view.monsters_seen().contains(kind)));
    kinds.sort_by_key(|&(kind, count)| (Reverse(count), kind.name));
    let name = |(kind, count): (_, u16)| {
        ActorView::Monster { kind, templates: [None; 3], title: 0 }.counted(count.into())
    };
    let names = Vec::from_iter(kinds.into_iter().map(name));
    vec![bullet(if names.is_empty() { "Nobody".into() } else { names.join(", ") })]
}
