//! Home folders that earlier releases wrote must open whole under today's code and content.
//!
//! These tests hold under any rebalancing. They fail if one of the three campaigns is absent.

mod early;
mod home;
mod keys;
mod late;
