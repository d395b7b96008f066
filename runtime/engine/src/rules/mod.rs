//! The interpreter of the rule language: events trigger rules, and rules run steps.

mod abilities;
mod creatures;
mod deaths;
mod dispatch;
mod effects;
mod misapplied;
mod needed;
mod spawning;
mod steps;

pub use abilities::{continue_windup, invoke, perform_action, show_flight, splash};
pub use dispatch::{dispatch_all, run_cascade};
pub use steps::run;
