//! The recap of a run that is over, and its morgue file.

use super::palette::{self, QUIET};
use super::widgets::*;
use super::{calling, cards, panels};
use eldritch_engine::content::*;
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::{Log, Outcome, View};
use eldritch_store::Name;

const LAST_ENTRIES: usize = 6;

pub fn headline(outcome: Outcome) -> String {
    match outcome {
        Outcome::Died(_) => "You have died".into(),
        Outcome::Resigned => "You give up".into(),
        Outcome::Finished { ending, .. } => ending.name.into(),
    }
}

pub fn recap(view: View, log: &Log, name: &Name, outcome: Outcome) -> Vec<Line> {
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
        "{name}, {}. {} on floor {}.",
        calling(view),
        capitalized(&outcome.summary()),
        view.depth()
    )));
    let (turn, deepest, kills, seed) = (view.turn(), view.deepest(), view.kills(), view.seed());
    lines.push(line(
        format!("Turns {turn}. Deepest floor {deepest}. Kills {kills}. Seed {seed}."),
        QUIET,
    ));
    lines.extend(view.honors().map(|honor| line(honor, palette::tone(Tone::Good))));
    lines.extend([blank(), heading("Last moments")]);
    let last = log.entries().skip(log.entries().len().saturating_sub(LAST_ENTRIES));
    lines.extend(last.map(|entry| bullet(eldritch_store::printable(&entry.to_string()))));
    if let Outcome::Died(killer) = outcome {
        let unused: Vec<_> =
            view.pack().filter(|goods| goods.verb.is_some()).map(|goods| goods.label()).collect();
        if !unused.is_empty() {
            lines.extend([blank(), fact("Left unused:", unused.join(", "))]);
        }
        lines.extend(
            killer
                .monster
                .into_iter()
                .flat_map(|kind| [vec![blank()], cards::species(view, kind)].concat()),
        );
    }
    lines
}

pub fn morgue(view: View, log: &Log, name: &Name, outcome: Outcome) -> String {
    let mut lines =
        vec![plain(format!("{}: {}", view.campaign().name, headline(outcome))), blank()];
    lines.extend(recap(view, log, name, outcome));
    lines.extend([blank(), plain("Story, by turn")]);
    lines.extend(log.story().iter().map(|(turn, what)| plain(format!("{turn:>7}  {what}"))));
    lines.extend([blank(), plain("Pack")]);
    lines.extend(
        view.pack()
            .map(|goods| bullet(goods.label() + if goods.equipped { " (equipped)" } else { "" })),
    );
    lines.push(blank());
    lines.extend(view.gods().map(|seen| {
        plain(format!("{}: favor {}, anger {}", seen.god.name, seen.favor, seen.anger))
    }));
    lines.push(blank());
    lines.extend(panels::sheet_lines(view));
    wrap_all(&lines, 80).iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
}
