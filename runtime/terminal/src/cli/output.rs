//! Data for standard output, and chatter for standard error.

use std::fmt::Display;
use std::io::{self, Write};

use ratatui::text::Span;
use serde::Serialize;

use eldritch_store::{is_unprintable, printable};

/// A line on standard error. If that is closed, there is nobody left to tell.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    // JSON lets the control characters above U+001F stand raw, but a terminal obeys them.
    let mut written = 0;
    for (at, found) in json.char_indices().filter(|&(_, character)| is_unprintable(character)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(found))?;
        written = at + found.len_utf8();
    }
    writeln!(out, "{}", &json[written..])
}

/// Columns as wide as their widest cell.
pub fn table<const N: usize>(
    out: &mut impl Write,
    titles: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable(&cell)));
    let rows: Vec<_> = std::iter::once(titles.map(String::from)).chain(rows).collect();
    let width = |cell: &String| Span::raw(cell).width();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| width(&row[column])).fold(0, usize::max)
    });
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths);
        let line: String =
            cells.map(|(cell, wide)| cell.clone() + &" ".repeat(wide + 2 - width(cell))).collect();
        writeln!(out, "{}", line.trim_end())
    })
}
