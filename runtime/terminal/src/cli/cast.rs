//! Asciicast v2: a heading, then a line for each write to the terminal.

use std::io::{self, Write};

use serde_json::json;

use crate::tty::Painter;
use eldritch_store::{Name, Playback};

const HIDE_CURSOR: &str = "\x1b[?25l";
const RESTORE: &str = "\x1b[m\x1b[?25h";

pub fn cast(name: &Name, mut playback: Playback, mut out: impl Write) -> io::Result<()> {
    let mut size = playback.frame().size();
    let heading =
        json!({"version": 2, "width": size.0, "height": size.1, "title": name.to_string()});
    writeln!(out, "{heading}\n{}", json!([0.0, "o", HIDE_CURSOR]))?;
    let (mut painter, mut milliseconds, mut seconds) = (Painter::default(), 0, 0.0);
    for place in 0..=playback.last() {
        playback.seek(place);
        milliseconds += u64::from(playback.pause());
        seconds = milliseconds as f64 / 1000.0;
        if size != playback.frame().size() {
            size = playback.frame().size();
            writeln!(out, "{}", json!([seconds, "r", format!("{}x{}", size.0, size.1)]))?;
        }
        writeln!(out, "{}", json!([seconds, "o", painter.paint(playback.frame())]))?;
    }
    writeln!(out, "{}", json!([seconds, "o", RESTORE]))?;
    out.flush()
}
