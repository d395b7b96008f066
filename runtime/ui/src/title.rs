//! The title screen.

use super::console::{Console, Leave, Screen};
use super::creation::CreationOptions;
use super::palette::{self, HEADING, QUIET};
use super::panels;
use super::widgets::*;
use eldritch_engine::content::*;
use eldritch_engine::game::Setup;
use eldritch_store::{Name, printable};

const BANNER: [&str; 5] = [
    r"   ___ _    ___  ___ ___ _____ ___ _  _   ___  _   _ _  _  ___ ___ ___  _  _",
    r"  | __| |  |   \| _ \_ _|_   _/ __| || | |   \| | | | \| |/ __| __/ _ \| \| |",
    r"  | _|| |__| |) |   /| |  | || (__| __ | | |) | |_| | .` | (_ | _| (_) | .` |",
    r"  |___|____|___/|_|_\___| |_| \___|_||_| |___/ \___/|_|\_|\___|___\___/|_|\_|",
    "",
];

/// The run that the player wants.
#[derive(Clone)]
pub enum Start {
    Resume(Name),
    New(Name, Setup),
}

#[derive(Clone)]
enum Choice {
    Resume(Name),
    Campaign(CampaignId),
    Scores,
    Help,
    Quit,
}

/// `None` if the player leaves. `trouble` is why the last choice came to nothing.
pub fn title(console: &mut Console, trouble: Option<String>) -> Option<Start> {
    choose(console, trouble).ok()
}

fn choose(console: &mut Console, trouble: Option<String>) -> Result<Start, Leave> {
    loop {
        let menu = menu(console, trouble.clone());
        match console.choose(menu)? {
            Some(Choice::Resume(name)) => return Ok(Start::Resume(name)),
            Some(Choice::Campaign(campaign)) => {
                let options = CreationOptions {
                    setup: Setup::seeded(campaign, console.home.fresh_seed()),
                    name: None,
                };
                if let Some(start) = options.ask(console)? {
                    return Ok(start);
                }
            }
            Some(Choice::Scores) => console.read(scores(console))?,
            Some(Choice::Help) => {
                console.read(panels::help(tables().game.default, &console.settings.keys))?
            }
            Some(Choice::Quit) => return Err(Leave),
            None => {}
        }
    }
}

fn menu(console: &Console, trouble: Option<String>) -> Menu<Choice> {
    let mut intro: Vec<_> = BANNER.map(|text| line(text, palette::hue(Color::Green))).into();
    let (mut rows, mut troubles) = (Vec::new(), Vec::from_iter(trouble));
    for run in eldritch_store::runs(&console.home) {
        match run {
            Ok(run) => {
                let place =
                    format!("  {}, floor {}, turn {}", run.campaign.name, run.depth, run.turn);
                rows.push(MenuRow::new(
                    vec![raw(format!("Continue {}", run.name)), span(place, QUIET)],
                    Choice::Resume(run.name),
                ));
            }
            Err(error) => troubles.push(error.to_string()),
        }
    }
    troubles.dedup();
    intro.extend(
        troubles.iter().flat_map(|text| [line(printable(text), palette::tone(Tone::Bad)), blank()]),
    );
    let mut campaigns: Vec<_> = CampaignId::all().collect();
    campaigns.sort_by_key(|&campaign| campaign != tables().game.default);
    for (place, campaign) in campaigns.into_iter().enumerate() {
        let row = MenuRow::new(
            vec![raw("New game: "), span(campaign.get().name, HEADING)],
            Choice::Campaign(campaign),
        );
        rows.push(if place == 0 { row.key('n') } else { row });
        rows.push(MenuRow::note(line(format!("      {}", campaign.flavor), QUIET)));
    }
    rows.extend([
        MenuRow::note(blank()),
        MenuRow::new(plain("Scores"), Choice::Scores).key('s'),
        MenuRow::new(plain("Help"), Choice::Help).key('?'),
        MenuRow::new(plain("Quit"), Choice::Quit).key('q'),
        MenuRow::note(blank()),
    ]);
    Menu::new("Eldritch Dungeon", "choose", rows)
        .lettered()
        .intro(intro)
        .without("Esc")
        .also("Up/Down", "move")
}

fn scores(console: &Console) -> Page {
    let mut lines = Vec::new();
    for (rank, score) in (1..).zip(eldritch_store::scores(&console.home)) {
        match score {
            Ok(score) => {
                let level =
                    if score.level > 1 { format!("level {} ", score.level) } else { String::new() };
                let hero =
                    format!("{rank:>3} {:>8}  {}, {level}{}", score.points, score.name, score.hero);
                let fate =
                    format!("{:14}{}, floor {}, {}", "", score.fate, score.deepest, score.date);
                lines.extend([plain(printable(&hero)), line(printable(&fate), QUIET)]);
            }
            Err(error) => lines.push(line(printable(&error.to_string()), palette::tone(Tone::Bad))),
        }
    }
    if lines.is_empty() {
        lines.push(plain("No run has ended yet."));
    }
    Page::new("Scores", lines)
}
