//! Asciicast v2: a heading, then a line for each write to the terminal.

use std::io::{self, Write};

use eldritch_store::{Name, Playback};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use serde_json::json;

const HIDE_CURSOR: &str = "\x1b[?25l";
const RESTORE: &str = "\x1b[m\x1b[?25h";

pub fn cast(name: &Name, mut playback: Playback, mut out: impl Write) -> io::Result<()> {
    // The file is the same whether or not NO_COLOR is set here.
    crossterm::style::force_color_output(true);
    let mut size = playback.frame().size();
    let heading =
        json!({"version": 2, "width": size.0, "height": size.1, "title": name.to_string()});
    writeln!(out, "{heading}\n{}", json!([0.0, "o", HIDE_CURSOR]))?;
    let (mut shown, mut milliseconds, mut seconds) = (Buffer::default(), 0, 0.0);
    for place in 0..=playback.last() {
        playback.seek(place);
        milliseconds += u64::from(playback.pause());
        seconds = milliseconds as f64 / 1000.0;
        if size != playback.frame().size() {
            size = playback.frame().size();
            writeln!(out, "{}", json!([seconds, "r", format!("{}x{}", size.0, size.1)]))?;
        }
        let next = playback.frame().to_buffer();
        writeln!(out, "{}", json!([seconds, "o", changes(&shown, &next)?]))?;
        shown = next;
    }
    writeln!(out, "{}", json!([seconds, "o", RESTORE]))?;
    out.flush()
}

/// What a terminal that shows one frame must be sent to show the next.
fn changes(shown: &Buffer, next: &Buffer) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut backend = CrosstermBackend::new(&mut bytes);
    if shown.area == next.area {
        backend.draw(shown.diff_iter(next))?;
    } else {
        backend.clear()?;
        backend.draw(Buffer::empty(next.area).diff_iter(next))?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
