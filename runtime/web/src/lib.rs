//! The game in a browser. This crate is the WebAssembly module, and `page/` is the JavaScript around it.
//!
//! The module imports nothing. The page sends it a request, which carries the time, and gets a reply
//! with the rows to draw and the files to store. So all of this crate also runs natively, in tests.
//! `protocol.rs` and `page/protocol.d.ts` describe the same messages.

mod address;
mod attachment;
#[doc(hidden)]
pub mod exchange;
mod files;
mod front_end;
mod mirror;
mod progress;
mod protocol;
mod rows;

use eldritch_engine::content::{self, Tables};
pub use front_end::FrontEnd;

/// The whole of a game's `main`. The page calls it once, before its first request.
pub fn main(tables: &'static Tables) {
    content::install(tables);
    exchange::keep_panics();
}

/// Defines the functions that the page calls. A module exports only what its last crate defines.
///
/// Rust counts a fixed symbol name as unsafe because two could clash, which the prefix rules out. The
/// functions themselves are safe code.
#[macro_export]
macro_rules! export_functions {
    () => {
        #[unsafe(no_mangle)]
        extern "C" fn eldritch_reserve(length: usize) -> *mut u8 {
            $crate::exchange::reserve(length)
        }

        #[unsafe(no_mangle)]
        extern "C" fn eldritch_respond(json_length: usize) -> *const u8 {
            $crate::exchange::respond(json_length)
        }

        #[unsafe(no_mangle)]
        extern "C" fn eldritch_last_panic() -> *const u8 {
            $crate::exchange::last_panic()
        }
    };
}
