//! Drawing on a console that does not understand escape sequences.
//!
//! Wine's console accepts the mode that turns them on, so crossterm sends them, but it then stores
//! each as text. Rows overflow and wrap, which garbles the map. Here the few sequences that the game
//! sends are carried out through the console's own functions instead, in its 16 colours.

use std::io;
use std::sync::LazyLock;

use crossterm::Command;
use crossterm::cursor::{self, Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm_winapi::Console;

// The bits of a console's colour.
const BLUE: u16 = 1;
const GREEN: u16 = 2;
const RED: u16 = 4;
const BRIGHT: u16 = 8;
const GREY: u16 = RED | GREEN | BLUE;

/// Whether the console takes a sequence for text, which shows in that the cursor moves.
pub fn is_in_use() -> bool {
    static MOVED: LazyLock<io::Result<bool>> = LazyLock::new(|| {
        let before = cursor::position()?;
        Console::output()?.write_char_buffer(b"\x1b[m")?;
        Ok(cursor::position()? != before)
    });
    matches!(*MOVED, Ok(true))
}

/// `text` starts in the plain style, as every frame does.
pub fn send(text: &str) -> io::Result<()> {
    let (console, mut style) = (Console::output()?, Style::PLAIN);
    // The one sequence without a bracket sets the numpad's mode, which a console does not have.
    let text = text.replace("\x1b>", "");
    let mut pieces = text.split("\x1b[");
    console.write_char_buffer(pieces.next().unwrap_or_default().as_bytes())?;
    for piece in pieces {
        let Some(end) = piece.find(|letter: char| letter.is_ascii_alphabetic()) else { continue };
        let (sequence, printed) = piece.split_at(end + 1);
        let mut numbers = piece[..end].split(';').map(|number| number.parse().unwrap_or(0_u16));
        match sequence {
            "2J" => Clear(ClearType::All).execute_winapi()?,
            "?25l" => Hide.execute_winapi()?,
            "?25h" => Show.execute_winapi()?,
            // Without wrapping, writing the last cell does not scroll the screen.
            "?1049h" => DisableLineWrap.execute_winapi()?,
            "?1049l" => {
                EnableLineWrap.execute_winapi()?;
                Clear(ClearType::All).execute_winapi()?;
            }
            _ if sequence.ends_with('H') => {
                let [row, column] = [(); 2].map(|()| numbers.next().unwrap_or(1).saturating_sub(1));
                // A frame for the old size may be under way when the window shrinks.
                if MoveTo(column, row).execute_winapi().is_err() {
                    continue;
                }
            }
            _ if sequence.ends_with('m') => {
                style.apply(numbers);
                console.set_text_attribute(style.attribute())?;
            }
            _ => {}
        }
        if !printed.is_empty() {
            console.write_char_buffer(printed.as_bytes())?;
        }
    }
    Ok(())
}

struct Style {
    foreground: u16,
    background: u16,
    reversed: bool,
}

impl Style {
    const PLAIN: Self = Self { foreground: GREY, background: 0, reversed: false };

    /// Applies the numbers of an `ESC [ … m` sequence.
    fn apply(&mut self, mut codes: impl Iterator<Item = u16>) {
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::PLAIN,
                7 | 27 => self.reversed = code == 7,
                30..=37 => self.foreground = indexed(code - 30),
                90..=97 => self.foreground = indexed(code - 90 + 8),
                38 => self.foreground = extended(&mut codes),
                48 => self.background = extended(&mut codes),
                39 => self.foreground = Self::PLAIN.foreground,
                49 => self.background = Self::PLAIN.background,
                _ => {}
            }
        }
    }

    fn attribute(&self) -> u16 {
        match self.reversed {
            false => self.background << 4 | self.foreground,
            true => self.foreground << 4 | self.background,
        }
    }
}

/// The colour that `5;INDEX` or `2;RED;GREEN;BLUE` gives.
fn extended(codes: &mut impl Iterator<Item = u16>) -> u16 {
    let mut next = || codes.next().unwrap_or(0);
    if next() == 5 { indexed(next()) } else { nearest([next(), next(), next()]) }
}

/// One of xterm's 256 colours: 16 basic ones, a cube of six levels a side, and 24 greys.
fn indexed(index: u16) -> u16 {
    match index {
        // xterm has red in the lowest bit, and a console has blue.
        0..16 => (index & (GREEN | BRIGHT)) | (index & 1) << 2 | (index & 4) >> 2,
        16..232 => nearest([36, 6, 1].map(|step| (index - 16) / step % 6 * 51)),
        _ => nearest([(index - 232) * 10 + 8; 3]),
    }
}

/// Keeps the hue, and turns no dark grey into black, where it could not be seen.
fn nearest([red, green, blue]: [u16; 3]) -> u16 {
    let strongest = red.max(green).max(blue);
    let bit = |level: u16, bit| if level * 3 > strongest * 2 { bit } else { 0 };
    match bit(red, RED) | bit(green, GREEN) | bit(blue, BLUE) {
        GREY if strongest < 144 => BRIGHT,
        hue if strongest > 208 => hue | BRIGHT,
        hue => hue,
    }
}
