//! The terminal client. It sees a run only through its `View`, and changes it only by commands.

mod cards;
mod console;
mod creation;
mod ending;
mod field;
pub mod input;
mod intent;
mod keys;
mod palette;
mod panels;
pub mod picture;
mod play;
mod purchase;
pub mod replay;
mod title;
mod widgets;

pub use console::{Console, Terminal};
pub use creation::{CreationOptions, free_name};
pub use play::{PlayOutcome, play};
pub use title::{Start, title};

use eldritch_engine::content::Id;
use eldritch_engine::game::View;

/// "level 3 Human Warrior", or without levels, "Elf of Rivendell".
fn calling(view: View) -> String {
    let names =
        [view.race().map(|race| race.get().name), view.class().map(|class| class.get().name)];
    let names: Vec<_> = names.into_iter().flatten().collect();
    let names = if names.is_empty() { "adventurer".into() } else { names.join(" ") };
    let level = view.core(eldritch_engine::content::CoreStat::Level);
    if view.campaign().levels.is_some() { format!("level {level} {names}") } else { names }
}
