//! The store through its public API, over a storage in memory and a small campaign of its own.

mod damage;
mod failing_writes;
mod practice;
mod support;
mod transfer;
mod upgrades;
