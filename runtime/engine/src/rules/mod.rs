//! The rule language at work: facts fire rules, and rules take steps.

mod aimed;
mod conjure;
mod creatures;
mod deaths;
mod dispatch;
mod effects;
mod steps;

pub use aimed::{enact, invoke, show_flight, splash};
pub use dispatch::{drain, settle};
pub use steps::run;
