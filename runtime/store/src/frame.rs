//! A screen as plain cells, shared by recordings and the terminal.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::Widget;
use serde::{Deserialize, Serialize};

/// The most columns or rows that a frame has.
pub const MAX_SIDE: u16 = 1000;

/// A colour as stored: the terminal's own, one of its 16, one of its 256, or red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Default,
    Basic(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

/// Two colours and the modifiers in one number, so that cells compare quickly.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pen(u64);

const INK_BITS: u32 = 25;
const INK_MASK: u64 = (1 << INK_BITS) - 1;

impl Pen {
    pub const PLAIN: Self = Self(0);
    pub const REVERSED: Self = Self((Modifier::REVERSED.bits() as u64) << (2 * INK_BITS));

    fn new(foreground: Color, background: Color, modifiers: Modifier) -> Self {
        let modifiers = u64::from(modifiers.bits());
        Self(pack(foreground) | pack(background) << INK_BITS | modifiers << (2 * INK_BITS))
    }

    fn style(self) -> Style {
        let style = Style::new().fg(color(self.0)).bg(color(self.0 >> INK_BITS));
        style.add_modifier(self.modifiers())
    }

    /// With the colours and modifiers that a style sets.
    #[inline]
    pub fn patched(self, style: Style) -> Self {
        let foreground = style.fg.map_or(self.0 & INK_MASK, pack);
        let background = style.bg.map_or(self.0 >> INK_BITS & INK_MASK, pack);
        let modifiers = (self.modifiers() | style.add_modifier) - style.sub_modifier;
        Self(foreground | background << INK_BITS | u64::from(modifiers.bits()) << (2 * INK_BITS))
    }

    pub fn foreground(self) -> Ink {
        unpack(self.0)
    }

    pub fn background(self) -> Ink {
        unpack(self.0 >> INK_BITS)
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

fn unpack(bits: u64) -> Ink {
    match ((bits & INK_MASK) as u32).to_be_bytes() {
        [1, red, green, blue] => Ink::Rgb(red, green, blue),
        [_, _, 1, index] => Ink::Indexed(index),
        [_, _, _, basic @ 1..=16] => Ink::Basic(basic - 1),
        _ => Ink::Default,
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

    /// Puts one grapheme in a cell, if the frame has it. Half of a wide character does not stay behind.
    #[inline]
    pub fn draw(&mut self, x: u16, y: u16, symbol: &str, pen: Pen) {
        let Some(index) = self.index(x, y) else { return };
        if self.cells[index] == Glyph::TAIL {
            self.cells[index - 1] = Glyph::BLANK;
        }
        let taken = if let [ascii @ b' '..=b'~'] = *symbol.as_bytes() {
            self.cells[index] = narrow(ascii.into(), pen);
            1
        } else {
            let mut symbol = symbol.chars();
            let base = symbol.next().unwrap_or(' ');
            self.put(index, base, symbol.next().filter(|&mark| is_accent(mark)), pen)
        };
        if let Some(next) = self.cells.get_mut(index + taken).filter(|next| **next == Glyph::TAIL) {
            *next = Glyph::BLANK;
        }
    }

    /// Changes the pen of one cell.
    pub fn repaint(&mut self, x: u16, y: u16, change: impl FnOnce(Pen) -> Pen) {
        if let Some(index) = self.index(x, y).filter(|&index| self.cells[index] != Glyph::TAIL) {
            self.cells[index].pen = change(self.cells[index].pen);
        }
    }

    fn index(&self, x: u16, y: u16) -> Option<usize> {
        let (x, y) = (usize::from(x), usize::from(y));
        (x < self.width && y < self.height).then_some(y * self.width + x)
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

    pub fn row_mut(&mut self, y: usize) -> &mut [Glyph] {
        &mut self.cells[y * self.width..][..self.width]
    }

    /// A copy cut or padded to another size.
    pub fn resized(&self, width: u16, height: u16) -> Self {
        let mut resized = Self::blank(width, height);
        let kept = self.width.min(resized.width);
        for y in 0..self.height.min(resized.height) {
            let halved = kept > 0 && self.row(y).get(kept) == Some(&Glyph::TAIL);
            let kept = kept - usize::from(halved);
            resized.row_mut(y)[..kept].copy_from_slice(&self.row(y)[..kept]);
        }
        resized
    }

    /// Changes every pen but the plain one.
    pub fn repaint_all(&mut self, change: impl Fn(Pen) -> Pen) {
        let mut last = (Pen::PLAIN, Pen::PLAIN);
        for Glyph { pen, .. } in self.cells.iter_mut().filter(|cell| cell.pen != Pen::PLAIN) {
            if *pen != last.0 {
                last = (*pen, change(*pen));
            }
            *pen = last.1;
        }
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
