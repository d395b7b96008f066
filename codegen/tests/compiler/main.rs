//! The compiler, tested through content folders and the tool's command line.

mod examples;
mod folder;
mod forms;
mod inheritance;
mod limits;
mod mutations;
mod phrases;
mod proofs;
mod rule_text;
mod scenarios;
mod shipped;
mod slips;
