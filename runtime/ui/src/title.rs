//! The title screen.

use std::rc::Rc;
use std::time::Duration;

use eldritch_engine::content::{CampaignId, Color, Id, Tone, tables};
use eldritch_engine::game::Setup;
use eldritch_engine::game::log::floor_name;
use eldritch_store::{Home, Name, SetAside, Unreadable, printable};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use crate::input::Input;
use crate::palette::{self, HEADING, QUIET};
use crate::question::Question;
use crate::widgets::{Line, Menu, MenuRow, Page, Reply, blank, line, plain, raw, span};
use crate::{Context, Controls, CreationOptions, Flow, Layer, Screen, SettingsScreen, panels};

/// How often the storage is asked whether it has moved a run.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Title {
    menu: Menu<Choice>,
}

#[derive(Clone)]
enum Choice {
    Resume(Name),
    SetAside(Rc<Unreadable>),
    Campaign(CampaignId),
    Scores,
    Settings,
    Help,
    Quit,
}

impl Title {
    /// `remark` says what came of the player's last choice.
    pub fn new(home: &Home, remark: Option<String>) -> Self {
        let mut rows = Vec::new();
        let mut remarks = Vec::from_iter(remark);
        for run in eldritch_store::runs(home) {
            rows.push(match run {
                Ok(run) => {
                    let (campaign, place, turn) = (
                        run.campaign.name,
                        eldritch_engine::game::log::floor_name(run.campaign, run.depth),
                        run.turn,
                    );
                    let label = vec![
                        raw(format!("Continue {}", run.name)),
                        span(format!("  {campaign}, {place}, turn {turn}"), QUIET),
                    ];
                    MenuRow::new(label, Choice::Resume(run.name))
                }
                Err(run) => {
                    remarks.push(run.to_string());
                    let label = vec![
                        raw(printable(&format!("Set aside {}", run.label()))),
                        span("  cannot be opened", palette::tone(Tone::Bad)),
                    ];
                    MenuRow::new(label, Choice::SetAside(Rc::new(run)))
                }
            });
        }
        rows.extend(usual_rows());
        remarks.dedup();
        let mut intro = banner();
        for remark in remarks {
            intro.extend([line(printable(&remark), palette::tone(Tone::Bad)), blank()]);
        }
        let menu = Menu::new(tables().game.title, "choose", rows).lettered().intro(intro);
        Self { menu: menu.without("Esc").also("Up/Down", "move") }
    }
}

fn offer_to_set_aside(run: Rc<Unreadable>, context: &mut Context) {
    let title = printable(&format!("Set aside the run of {}?", run.label()));
    let text = vec![
        line(printable(&run.to_string()), palette::tone(Tone::Bad)),
        blank(),
        plain("Setting it aside moves its files to another folder, and deletes nothing."),
    ];
    let agreed = move |context: &mut Context| match run.set_aside(&context.home) {
        Ok(moving) => context.push(SettingAside { moving, due: context.now() }),
        Err(error) => context.end_session(Some(error.to_string())),
    };
    context.push(Question::new(title, text, "set it aside", agreed));
}

impl Screen for Title {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let Reply::Chosen(choice) = self.menu.respond(input) else { return Flow::Stay };
        match choice {
            Choice::Resume(name) => context.resume(&name),
            Choice::SetAside(run) => offer_to_set_aside(run, context),
            Choice::Campaign(campaign) => {
                let setup = Setup::seeded(campaign, context.home.fresh_seed());
                CreationOptions { setup, name: None }.ask_the_rest(context);
            }
            Choice::Scores => context.push(scores(&context.home)),
            Choice::Settings => context.push(SettingsScreen::new(&context.settings)),
            Choice::Help => {
                context.push(panels::help(tables().game.default, &context.settings.keys));
            }
            Choice::Quit => context.quit(),
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(self.menu.controls())
    }
}

/// Waits for a run's files to be moved, and then shows the title afresh.
struct SettingAside {
    moving: SetAside,
    due: Duration,
}

impl Screen for SettingAside {
    fn handle(&mut self, _: &Input, _: &mut Context) -> Flow {
        Flow::Stay
    }

    fn update(&mut self, context: &mut Context) -> Flow {
        self.due = context.now() + POLL_INTERVAL;
        if let Some(moved) = self.moving.poll() {
            context.end_session(Some(moved.unwrap_or_else(|error| error.to_string())));
        }
        Flow::Stay
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.due)
    }

    fn draw(&mut self, _: &mut Buffer, _: &Context) {}

    fn layer(&self) -> Layer {
        Layer::Overlay
    }
}

/// The game's banner, or its tagline if it has no banner.
fn banner() -> Vec<Line> {
    let game = &tables().game;
    let text = if game.banner.is_empty() { game.tagline } else { game.banner };
    let lines = text.lines().map(|text| line(printable(text), palette::hue(Color::Green)));
    lines.chain([blank()]).collect()
}

/// The rows that do not depend on the runs in progress.
fn usual_rows() -> Vec<MenuRow<Choice>> {
    let mut campaigns: Vec<_> = CampaignId::all().collect();
    campaigns.sort_by_key(|&campaign| campaign != tables().game.default);
    let mut rows = Vec::new();
    for (place, campaign) in campaigns.into_iter().enumerate() {
        let label = vec![raw("New game: "), span(campaign.get().name, HEADING)];
        let row = MenuRow::new(label, Choice::Campaign(campaign));
        rows.push(if place == 0 { row.key('n') } else { row });
        rows.push(MenuRow::note(line(format!("      {}", campaign.flavor), QUIET)));
    }
    rows.extend([
        MenuRow::note(blank()),
        MenuRow::new(plain("Scores"), Choice::Scores).key('s'),
        MenuRow::new(plain("Settings"), Choice::Settings).key('='),
        MenuRow::new(plain("Help"), Choice::Help).key('?'),
        MenuRow::new(plain("Quit"), Choice::Quit).key('q'),
        MenuRow::note(blank()),
    ]);
    rows
}

fn scores(home: &Home) -> Page {
    let mut lines = Vec::new();
    for (rank, score) in (1..).zip(eldritch_store::scores(home)) {
        match score {
            Ok(score) => {
                let level =
                    if score.level > 1 { format!("level {} ", score.level) } else { String::new() };
                let hero =
                    format!("{rank:>3} {:>8}  {}, {level}{}", score.points, score.name, score.hero);
                let deepest = floor_name(CampaignId::named(&score.campaign), score.deepest);
                let fate = format!("{:14}{}, {deepest}, {}", "", score.fate, score.date);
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
