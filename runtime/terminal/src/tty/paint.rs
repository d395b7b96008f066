//! The fewest escape sequences that turn the screen into the next frame.
//!
//! They are written here because ratatui's backend cannot scroll, and spends a full cursor position
//! and both colours on every change.

use std::fmt::Write;

use ratatui::style::Modifier;

use eldritch_store::{Frame, Glyph, Ink, Pen, Scroll};

const MODIFIER_CODES: [(Modifier, &str); 8] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::ITALIC, "3;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::SLOW_BLINK, "5;"),
    (Modifier::REVERSED, "7;"),
    (Modifier::HIDDEN, "8;"),
    (Modifier::CROSSED_OUT, "9;"),
];

/// The length of the shortest sequence that moves the cursor right.
const SHORTEST_JUMP: usize = 4;

/// Knows what a terminal shows, where its cursor is and which pen it holds.
#[derive(Default)]
pub struct Painter {
    shown: Frame,
    scrolled: Option<Scroll>,
    cursor: Option<(usize, usize)>,
    pen: Pen,
    out: String,
}

macro_rules! emit {
    ($painter:expr, $($format:tt)*) => {
        write!($painter.out, $($format)*).expect("a string takes any text")
    };
}

impl Painter {
    /// What to send to show `frame`: nothing, if it is shown already.
    pub fn paint(&mut self, frame: &Frame) -> &str {
        self.out.clear();
        self.scrolled = Scroll::between(&self.shown, frame);
        if self.shown.size() != frame.size() {
            self.shown = Frame::blank(frame.size().0, frame.size().1);
            self.out.push_str("\x1b[m\x1b[H\x1b[2J");
            (self.cursor, self.pen) = (Some((0, 0)), Pen::PLAIN);
        } else if let Some(scroll) = self.scrolled {
            self.scroll(scroll);
        }
        for y in 0..frame.height() {
            if !self.shown.shares_row(frame, y) {
                self.paint_row(y, frame.row(y));
            }
        }
        &self.out
    }

    pub fn shown(&self) -> (&Frame, Option<Scroll>) {
        (&self.shown, self.scrolled)
    }

    fn scroll(&mut self, scroll: Scroll) {
        let Scroll { top, bottom, dx, dy } = scroll;
        self.take_up_eraser();
        if dy != 0 {
            emit!(self, "\x1b[{};{}r", top + 1, bottom + 1);
            self.cursor = Some((0, 0));
            let (edge, feed) = if dy > 0 { (top, "\x1bM") } else { (bottom, "\n") };
            self.jump(0, edge);
            emit!(self, "{feed}\x1b[r");
            self.cursor = None;
            Scroll { dx: 0, ..scroll }.apply(&mut self.shown);
        }
        if dx != 0 {
            for y in top..=bottom {
                if self.shown.row(y).iter().any(|&cell| cell != Glyph::BLANK) {
                    self.go(0, y);
                    self.out.push_str(if dx > 0 { "\x1b[@" } else { "\x1b[P" });
                }
            }
            Scroll { dy: 0, ..scroll }.apply(&mut self.shown);
        }
    }

    fn paint_row(&mut self, y: usize, row: &[Glyph]) {
        let inked = row.iter().rposition(|&cell| cell != Glyph::BLANK).map_or(0, |last| last + 1);
        for (x, &cell) in row.iter().enumerate() {
            if cell == self.shown.row(y)[x] || cell == Glyph::TAIL {
                continue;
            }
            match self.cursor {
                Some((from, at)) if at == y && from <= x && self.can_retype(&row[from..x]) => {
                    row[from..x].iter().for_each(|cell| cell.write(&mut self.out));
                }
                _ => self.go(x, y),
            }
            if x >= inked {
                self.take_up_eraser();
                self.out.push_str("\x1b[K");
                self.cursor = Some((x, y));
                break;
            }
            if !cell.suits(self.pen) {
                self.take_up(cell.pen);
            }
            cell.write(&mut self.out);
            let next = x + 1 + usize::from(row.get(x + 1) == Some(&Glyph::TAIL));
            // After the last column, terminals differ on where the cursor is.
            self.cursor = (next < row.len()).then_some((next, y));
        }
        self.shown.row_mut(y).copy_from_slice(row);
    }

    /// Whether writing these cells again is the shortest way past them.
    fn can_retype(&self, cells: &[Glyph]) -> bool {
        cells.len() < SHORTEST_JUMP && cells.iter().all(|cell| cell.suits(self.pen))
    }

    fn go(&mut self, x: usize, y: usize) {
        match self.cursor {
            Some((from, at)) if at == y && from < x => emit!(self, "\x1b[{}C", x - from),
            Some((from, at)) if at <= y && y - at < SHORTEST_JUMP && (x == from || x == 0) => {
                self.out.extend((x != from).then_some('\r'));
                self.out.extend(std::iter::repeat_n('\n', y - at));
            }
            Some((from, at)) if at + 1 == y && x < from && from - x < SHORTEST_JUMP => {
                self.out.push('\n');
                self.out.extend(std::iter::repeat_n('\x08', from - x));
            }
            _ => self.jump(x, y),
        }
        self.cursor = Some((x, y));
    }

    fn jump(&mut self, x: usize, y: usize) {
        match (x, y) {
            (0, 0) => self.out.push_str("\x1b[H"),
            (0, _) => emit!(self, "\x1b[{}H", y + 1),
            _ => emit!(self, "\x1b[{};{}H", y + 1, x + 1),
        }
    }

    /// Terminals fill erased and scrolled-in cells with the pen's background.
    fn take_up_eraser(&mut self) {
        if !self.pen.hides_spaces() {
            self.take_up(Pen::PLAIN);
        }
    }

    fn take_up(&mut self, pen: Pen) {
        self.out.push_str("\x1b[");
        if pen == Pen::PLAIN || !pen.modifiers().contains(self.pen.modifiers()) {
            self.out.push_str("0;");
            self.pen = Pen::PLAIN;
        }
        let added = pen.modifiers() - self.pen.modifiers();
        let codes = MODIFIER_CODES.iter().filter(|(modifier, _)| added.contains(*modifier));
        self.out.extend(codes.map(|(_, code)| *code));
        if pen.foreground() != self.pen.foreground() {
            self.ink(30, pen.foreground());
        }
        if pen.background() != self.pen.background() {
            self.ink(40, pen.background());
        }
        // With no code at all, the sequence would reset the pen.
        match self.out.pop() {
            Some(';') => self.out.push('m'),
            _ => drop(self.out.pop()),
        }
        self.pen = pen;
    }

    fn ink(&mut self, base: u8, ink: Ink) {
        match ink {
            Ink::Default => emit!(self, "{};", base + 9),
            Ink::Basic(dark @ ..8) => emit!(self, "{};", base + dark),
            Ink::Basic(bright) => emit!(self, "{};", base + 52 + bright),
            Ink::Indexed(index) => emit!(self, "{};5;{index};", base + 8),
            Ink::Rgb(red, green, blue) => emit!(self, "{};2;{red};{green};{blue};", base + 8),
        }
    }
}
