//! The bot is put into one situation after another, on a floor that is drawn for it.

mod arena;
mod belongings;
mod fights;
mod scenes;
mod warnings;
