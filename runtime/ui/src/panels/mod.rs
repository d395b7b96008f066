//! The menus and pages that open over the map. Each lists only what the campaign and the moment have.

mod abilities;
mod belongings;
mod character;
mod codex;
mod gods;
mod help;
mod legend;
mod places;
mod rolls;
mod scene_page;
mod skills;

pub use belongings::answer_targets;
pub use character::{sheet, sheet_lines};
pub use help::help;
pub use rolls::rolls;
pub use scene_page::ScenePage;

use eldritch_engine::game::{Log, View};

use crate::hud::styled_entry;
use crate::intent::{Intent, Panel};
use crate::palette::FAINT;
use crate::widgets::{Menu, MenuRow, Page, heading, span};

/// A menu, or why there is nothing to put in it.
type Opened = Result<Menu<Intent>, &'static str>;

pub fn menu(panel: Panel, view: View) -> Opened {
    match panel {
        Panel::Pack => belongings::pack(view),
        Panel::Item(letter) => belongings::verbs(view, letter),
        Panel::Usable => belongings::usable(view),
        Panel::Equipment => belongings::equipment(view),
        Panel::Droppable => belongings::droppable(view),
        Panel::Throwable => belongings::throwable(view),
        Panel::ItemTargets(act) => belongings::item_targets(view, act),
        Panel::Ground => belongings::ground(view),
        Panel::Buy => places::buy(view),
        Panel::Sell => places::sell(view),
        Panel::Surroundings => places::surroundings(view),
        Panel::Travel => places::travel(view),
        Panel::Abilities => abilities::abilities(view),
        Panel::Train => character::train(view),
        Panel::Skills => skills::skills(view),
        Panel::Gods => gods::gods(view),
        Panel::Codex => codex::codex(view),
    }
}

pub fn messages(log: &Log) -> Page {
    let lines = log.entries().map(|entry| {
        [vec![span(format!("{:>6}  ", entry.turn), FAINT)], styled_entry(entry)].concat().into()
    });
    Page::history("Messages, by turn", lines.collect())
}

/// The rows, unless there are none.
fn non_empty<T>(
    rows: impl Iterator<Item = T>,
    otherwise: &'static str,
) -> Result<Vec<T>, &'static str> {
    Some(rows.collect::<Vec<_>>()).filter(|rows| !rows.is_empty()).ok_or(otherwise)
}

/// The rows under a heading, or nothing if there are none.
fn section(
    title: impl Into<String>,
    rows: impl Iterator<Item = MenuRow<Intent>>,
) -> Vec<MenuRow<Intent>> {
    let mut rows: Vec<_> = rows.collect();
    if !rows.is_empty() {
        rows.insert(0, MenuRow::note(heading(title.into())));
    }
    rows
}
