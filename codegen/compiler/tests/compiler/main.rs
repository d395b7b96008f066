//! The compiler, tested through named texts. Nearly every test adds a file to the campaign `tiny`.

mod examples;
mod forms;
mod hints;
mod inheritance;
mod limits;
mod locks;
mod mistakes;
mod mutations;
mod phrases;
mod proofs;
mod rule_text;
mod scenarios;
mod shared;
mod support;
mod types;
mod yaml;
