//! What the page asks, and what it is told. `page/protocol.d.ts` gives the same types to the page.

use eldritch_store::{Name, StateHash};
use eldritch_ui::Controls;
use eldritch_ui::input::Input;
use serde::{Deserialize, Serialize};

use crate::attachment::Extent;

#[derive(Deserialize)]
pub struct Request {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Milliseconds on a clock that is never set back.
    pub clock: u64,
    pub columns: u16,
    pub rows: u16,
    pub action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// The attached bytes are a file from an earlier visit. These come first, the oldest first.
    Restore {
        path: String,
    },
    /// Opens what the address asks for. `today` is the date in UTC, as `2025-01-31`.
    Open {
        query: Vec<(String, String)>,
        today: String,
    },
    Input {
        input: Input,
    },
    /// The time that the last reply asked for has passed, or the size has changed.
    Tick,
    /// The last frame is on the display, so there is time for the slow work of saving.
    Shown,
    /// The writes of this batch and all before it are stored, or have failed for this reason.
    Stored {
        batch: u32,
        failure: Option<String>,
    },
    /// The browser has lost its files, and needs them all again.
    Resend,
    Settings,
    /// Saves the run in play, which brings its recording up to date.
    Save,
    List,
    Export {
        name: Name,
    },
    Read {
        path: String,
    },
    Delete {
        path: String,
    },
    /// The attached bytes are a run to add, or a recording to watch.
    Upload {
        file: String,
    },
    /// The attached bytes are a recording to watch.
    Watch {
        file: String,
    },
}

#[derive(Default, Serialize)]
pub struct Reply {
    pub frame: Option<Frame>,
    /// They must be stored in this order, and all or none of them.
    pub writes: Vec<Write>,
    /// If this is given, the game is waiting to hear how the writes went.
    pub batch: Option<u32>,
    /// In how many milliseconds a tick is due.
    pub wait: Option<u64>,
    pub progress: Option<Progress>,
    /// Whether a walk or an animation is under way, or `progress` has yet to catch up.
    pub busy: bool,
    pub answer: Option<Answer>,
    /// Why the action could not be done, for the player.
    pub problem: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Write {
    /// At offset 0 it replaces the file, and otherwise it adds to its end. An urgent one is a move that
    /// is about to be shown.
    Put {
        path: String,
        offset: usize,
        bytes: Extent,
        urgent: bool,
    },
    Remove {
        path: String,
    },
    /// Adds to the end of a recording.
    Record {
        name: String,
        bytes: Extent,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    Listing {
        runs: Vec<ListedRun>,
        files: Vec<ListedFile>,
    },
    File {
        name: String,
        bytes: Extent,
    },
    Imported {
        sentence: String,
    },
    /// `name` is the one under which the recording would be kept.
    Watching {
        name: String,
    },
}

#[derive(Serialize)]
pub struct ListedRun {
    pub name: Name,
    pub label: String,
}

#[derive(Serialize)]
pub struct ListedFile {
    pub path: String,
    pub bytes: usize,
}

#[derive(Serialize)]
pub struct Frame {
    /// Those that differ from the last frame, or all of them if its size was another.
    pub rows: Vec<Row>,
    /// The colour of an empty cell, as 0xRRGGBB.
    pub paper: u32,
    /// The fewest columns and rows that show all there is to see.
    pub least: (u16, u16),
    pub controls: Controls,
    pub hero: Option<Hero>,
    /// Whether a save that was asked for is under way.
    pub saving: bool,
    /// Whether the game takes the mouse, or leaves it to select text.
    pub mouse: bool,
}

#[derive(Serialize)]
pub struct Row {
    pub y: u16,
    pub text: String,
    pub runs: Vec<CellRun>,
}

/// Cells that look alike: how many, their text, the ink, the paper, and the bits of `rows::style`. It is
/// a list and not an object, because a frame has thousands.
#[derive(Serialize)]
pub struct CellRun(pub u16, pub String, pub u32, pub u32, pub u8);

/// The run in play.
#[derive(Serialize)]
pub struct Hero {
    pub name: Name,
    pub campaign: &'static str,
    pub race: Option<&'static str>,
    pub class: Option<&'static str>,
    /// As text, because JavaScript would round a large one.
    pub seed: String,
    pub ended: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Progress {
    pub turn: u32,
    pub state: StateHash,
}
