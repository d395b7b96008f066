//! A screen as plain cells, which is how a recording holds it.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;
use serde::{Deserialize, Serialize};

/// The most columns or rows that a frame has.
pub const MAX_SIDE: u16 = 1000;

/// Two colours and the modifiers in one number, so that cells compare quickly.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pen(u64);

const INK_BITS: u32 = 25;
const INK_MASK: u64 = (1 << INK_BITS) - 1;

impl Pen {
    pub const PLAIN: Self = Self(0);

    fn new(foreground: Color, background: Color, modifiers: Modifier) -> Self {
        let modifiers = u64::from(modifiers.bits());
        Self(pack(foreground) | pack(background) << INK_BITS | modifiers << (2 * INK_BITS))
    }

    fn style(self) -> Style {
        let style = Style::new().fg(color(self.0)).bg(color(self.0 >> INK_BITS));
        style.add_modifier(self.modifiers())
    }

    pub fn modifiers(self) -> Modifier {
        Modifier::from_bits_truncate((self.0 >> (2 * INK_BITS)) as u16)
    }

    /// Whether a space drawn with it looks like an empty cell.
    pub fn hides_spaces(self) -> bool {
        const MARKS: Modifier =
            Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);
        const VISIBLE: u64 = (MARKS.bits() as u64) << INK_BITS | INK_MASK;
        (self.0 >> INK_BITS) & VISIBLE == 0
    }
}

/// The terminal's own colour, one of its 16, one of its 256, or red, green and blue.
fn pack(color: Color) -> u64 {
    match color {
        Color::Reset => 0,
        Color::Black => 1,
        Color::Red => 2,
        Color::Green => 3,
        Color::Yellow => 4,
        Color::Blue => 5,
        Color::Magenta => 6,
        Color::Cyan => 7,
        Color::Gray => 8,
        Color::DarkGray => 9,
        Color::LightRed => 10,
        Color::LightGreen => 11,
        Color::LightYellow => 12,
        Color::LightBlue => 13,
        Color::LightMagenta => 14,
        Color::LightCyan => 15,
        Color::White => 16,
        Color::Indexed(index) => 0x100 | u64::from(index),
        Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]).into(),
    }
}

/// The reverse of `pack`.
fn color(bits: u64) -> Color {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    use Color::{LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
    const DARK: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const LIGHT: [Color; 8] =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    match ((bits & INK_MASK) as u32).to_be_bytes() {
        [1, red, green, blue] => Color::Rgb(red, green, blue),
        [_, _, 1, index] => Color::Indexed(index),
        [_, _, _, dark @ 1..=8] => DARK[usize::from(dark - 1)],
        [_, _, _, light @ 9..=16] => LIGHT[usize::from(light - 9)],
        _ => Color::Reset,
    }
}

/// One cell. It never holds a control character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    base: char,
    /// A combining accent, or `NO_MARK`: an `Option` would be slower to compare.
    mark: char,
    pub pen: Pen,
}

const NO_MARK: char = '\0';

impl Glyph {
    pub const BLANK: Self = Self { base: ' ', mark: NO_MARK, pen: Pen::PLAIN };
    /// The right half of a wide character.
    pub const TAIL: Self = Self { base: '\0', mark: NO_MARK, pen: Pen::PLAIN };

    pub fn write(self, text: &mut String) {
        if self != Self::TAIL {
            text.push(self.base);
            text.extend(Some(self.mark).filter(|&mark| mark != NO_MARK));
        }
    }

    /// Mostly differs between cells that do.
    pub(super) fn digest(self) -> u8 {
        (self.base as u8).wrapping_add((self.pen.0 as u8).wrapping_mul(37))
    }

    /// Whether `pen` draws it as it is.
    pub fn suits(self, pen: Pen) -> bool {
        self.pen == pen || self == Self::BLANK && pen.hides_spaces()
    }
}

fn columns(character: char) -> u16 {
    match character {
        ' '..='~' => 1,
        _ if character.is_control() => 0,
        _ => character.encode_utf8(&mut [0; 4]).cell_width(),
    }
}

fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{1dff}' | '\u{3099}' | '\u{309a}') && columns(character) == 0
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    width: usize,
    height: usize,
    pub(super) cells: Vec<Glyph>,
}

impl Frame {
    pub fn blank(width: u16, height: u16) -> Self {
        let (width, height) = (width.min(MAX_SIDE).into(), height.min(MAX_SIDE).into());
        Self { width, height, cells: vec![Glyph::BLANK; width * height] }
    }

    /// Writes from the cell at `index` on, as far as the frame goes. Returns the index after it.
    pub fn print(&mut self, mut index: usize, text: &str, pen: Pen) -> usize {
        let mut characters = text.chars().peekable();
        while let Some(base) = characters.next().filter(|_| index < self.cells.len()) {
            index += self.put(index, base, characters.next_if(|&mark| is_accent(mark)), pen);
        }
        index
    }

    /// Returns how many cells the character took.
    fn put(&mut self, index: usize, base: char, mark: Option<char>, pen: Pen) -> usize {
        let mark = mark.unwrap_or(NO_MARK);
        match columns(base) {
            1 if mark == NO_MARK => self.cells[index] = narrow(base, pen),
            1 => self.cells[index] = Glyph { base, mark, pen },
            2 if !(index + 1).is_multiple_of(self.width) => {
                self.cells[index] = Glyph { base, mark, pen };
                self.cells[index + 1] = Glyph::TAIL;
                return 2;
            }
            _ => self.cells[index] = narrow('?', pen),
        }
        1
    }

    pub fn to_buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.width as u16, self.height as u16));
        self.render(buffer.area, &mut buffer);
        buffer
    }

    pub fn size(&self) -> (u16, u16) {
        (self.width as u16, self.height as u16)
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn row(&self, y: usize) -> &[Glyph] {
        &self.cells[y * self.width..][..self.width]
    }

    /// Whether a row is the same in a frame of the same size. Most are, so it compares without branching.
    pub fn shares_row(&self, other: &Self, y: usize) -> bool {
        let bits = |cell: &Glyph| [u64::from(cell.base) | u64::from(cell.mark) << 32, cell.pen.0];
        let pairs = self.row(y).iter().map(bits).zip(other.row(y).iter().map(bits));
        pairs.fold(0, |differences, (a, b)| differences | (a[0] ^ b[0]) | (a[1] ^ b[1])) == 0
    }
}

impl From<&Buffer> for Frame {
    fn from(buffer: &Buffer) -> Self {
        let mut frame = Self::blank(buffer.area.width, buffer.area.height);
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        for (y, row) in rows.take(frame.height).enumerate() {
            let mut x = 0;
            while x < frame.width {
                let (cell, mut symbol) = (&row[x], row[x].symbol().chars());
                let (base, mark) = (symbol.next().unwrap_or(' '), symbol.next());
                let pen = Pen::new(cell.fg, cell.bg, cell.modifier);
                x +=
                    frame.put(y * frame.width + x, base, mark.filter(|&mark| is_accent(mark)), pen);
            }
        }
        frame
    }
}

/// Draws as much of the frame as fits, from the top left corner.
impl Widget for &Frame {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let mut symbol = String::new();
        for (y, row) in (area.top()..area.bottom()).zip(self.cells.chunks(self.width.max(1))) {
            for (x, glyph) in (area.left()..area.right()).zip(row) {
                let cell = &mut buffer[(x, y)];
                cell.reset();
                let is_cut_in_half = x + 1 == area.right() && columns(glyph.base) == 2;
                if *glyph != Glyph::TAIL && !is_cut_in_half {
                    symbol.clear();
                    glyph.write(&mut symbol);
                    cell.set_symbol(&symbol).set_style(glyph.pen.style());
                }
            }
        }
    }
}

fn narrow(base: char, pen: Pen) -> Glyph {
    if base == ' ' && pen.hides_spaces() {
        Glyph::BLANK
    } else {
        Glyph { base, mark: NO_MARK, pen }
    }
}
