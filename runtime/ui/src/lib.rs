//! The screens of the game. They see a run only through its `View`, and change it only by commands.
//!
//! An [`App`] is a stack of [`Screen`]s. It never waits, and knows no terminal, file or clock. A
//! front end drives it with this loop:
//!
//! 1. [`App::draw`] on an empty buffer, put that on the display, and call [`App::shown`].
//! 2. Wait for input, or until [`App::next_tick`].
//! 3. Call [`App::handle`] or [`App::tick`], and go round again until [`App::is_finished`].

mod app;
mod cards;
mod context;
mod controls;
mod creation;
mod hud;
pub mod input;
mod intent;
mod keys;
pub mod launch;
mod leaving;
pub mod palette;
mod panels;
pub mod picture;
mod play;
mod question;
mod replay;
mod screen;
mod settings;
mod title;
pub mod widgets;

pub use app::App;
pub use context::{Context, Exit};
pub use controls::{Control, Controls, Focus};
pub use creation::{CreationOptions, free_name};
pub use play::Session;
pub use replay::Replay;
pub use screen::{Flow, Layer, MenuScreen, Screen};
pub use settings::SettingsScreen;

use eldritch_engine::content::{CoreStat, Id};
use eldritch_engine::game::View;
use ratatui::layout::Rect;

const SMALLEST_SCREEN: Rect = Rect::new(0, 0, 80, 24);

/// "level 3 Human Warrior", or without levels, "Elf of Rivendell".
fn hero_description(view: View) -> String {
    let names =
        [view.race().map(|race| race.get().name), view.class().map(|class| class.get().name)];
    let names: Vec<_> = names.into_iter().flatten().collect();
    let names = if names.is_empty() { "adventurer".into() } else { names.join(" ") };
    let level = view.core(CoreStat::Level);
    if view.campaign().levels.is_some() { format!("level {level} {names}") } else { names }
}
