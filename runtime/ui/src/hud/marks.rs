//! Marked tiles and wind-ups. Reverse video shows a mark, so that it needs no colour and hides nothing.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{Color, Tone};
use eldritch_engine::game::View;
use ratatui::style::{Modifier, Style};

use crate::palette::{self, HIGHLIGHT};

/// For whatever is drawn on a marked tile.
pub const MARKED: Style = palette::tone(Tone::Danger).add_modifier(Modifier::REVERSED);

/// For a creature that is winding up. Terminals that cannot blink mostly have italics.
pub fn winding() -> Style {
    let restless = Modifier::BOLD | Modifier::ITALIC | Modifier::SLOW_BLINK;
    palette::hue(Color::Yellow).patch(HIGHLIGHT).add_modifier(restless)
}

/// The turns until a tile is struck, if one digit can say it.
pub fn countdown(view: View, pos: Pos) -> Option<char> {
    char::from_digit(view.first_danger_at(pos)?.turns()?, 10)
}

/// What a hero who stands on a mark is told, for as long as that lasts.
pub fn alarm(view: View) -> Option<String> {
    let danger = view.first_danger_at(view.pos()).filter(|_| view.outcome().is_none())?;
    Some(format!("{} Step off the mark!", danger.sentence("here")))
}
