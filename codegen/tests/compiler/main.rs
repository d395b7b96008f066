//! The compiler, tested through content folders and the tool's command line.

mod command_line;
mod diff;
mod examples;
mod folder;
mod forms;
mod inheritance;
mod limits;
mod lock;
mod mutations;
mod phrases;
mod proofs;
mod rule_text;
mod scenarios;
mod shipped;
mod slips;
mod tools;
