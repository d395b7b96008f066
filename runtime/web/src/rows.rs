//! A frame as the page draws it: rows of runs of cells, in plain red, green and blue.

use eldritch_store::Palette;
use eldritch_ui::palette::{BASIC_COLORS, Rgb};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::protocol::{CellRun, Row};

/// The bits of a run's style.
mod style {
    pub const BOLD: u8 = 1;
    pub const ITALIC: u8 = 2;
    pub const UNDERLINED: u8 = 4;
    pub const BLINKING: u8 = 8;
    /// The run is one character that is wide or has an accent, and not a character for each cell.
    pub const CLUSTER: u8 = 16;
}

const STYLES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, style::BOLD),
    (Modifier::ITALIC, style::ITALIC),
    (Modifier::UNDERLINED, style::UNDERLINED),
    (Modifier::SLOW_BLINK, style::BLINKING),
];

/// What each of a terminal's 16 colours looks like here.
const BASIC_RGB: [u32; 16] = [
    0x000000, 0xcd3131, 0x0dbc79, 0xb8a010, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xd0d0d0, 0x767676,
    0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff,
];

/// The colours that a terminal would choose for itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    ink: Rgb,
    paper: Rgb,
}

impl Theme {
    pub fn of(palette: Palette) -> Self {
        match palette {
            Palette::Standard | Palette::Colorblind => {
                Self { ink: Rgb([216; 3]), paper: Rgb([0; 3]) }
            }
            Palette::Light => Self { ink: Rgb([28; 3]), paper: Rgb::WHITE },
        }
    }

    pub fn paper(self) -> u32 {
        packed(self.paper)
    }

    fn ink_and_paper(self, cell: &Cell) -> (u32, u32) {
        let (mut ink, paper) =
            (rgb(cell.fg).unwrap_or(self.ink), rgb(cell.bg).unwrap_or(self.paper));
        if cell.modifier.contains(Modifier::DIM) {
            ink = ink.toward(paper, 50);
        }
        let (ink, paper) = (packed(ink), packed(paper));
        if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
    }
}

/// The rows of `new` that differ from `old`.
pub fn changed(old: Option<&Buffer>, new: &Buffer, theme: Theme) -> Vec<Row> {
    let width = usize::from(new.area.width).max(1);
    let old = old.filter(|old| old.area == new.area);
    let is_same = |y: u16, cells| {
        old.is_some_and(|old| &old.content[usize::from(y) * width..][..width] == cells)
    };
    let rows = (0..).zip(new.content.chunks(width));
    rows.filter(|&(y, cells)| !is_same(y, cells)).map(|(y, cells)| row(y, cells, theme)).collect()
}

fn row(y: u16, cells: &[Cell], theme: Theme) -> Row {
    let (mut runs, mut text, mut x) = (Vec::<CellRun>::new(), String::new(), 0);
    while let Some(cell) = cells.get(x) {
        let (symbol, (ink, paper)) = (cell.symbol(), theme.ink_and_paper(cell));
        let width = if symbol.len() == 1 { 1 } else { symbol.cell_width().max(1) };
        let is_cluster = width > 1 || symbol.chars().count() != 1;
        let styles = STYLES.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
        let style =
            styles.fold(if is_cluster { style::CLUSTER } else { 0 }, |all, (_, bit)| all | bit);
        match runs.last_mut() {
            Some(CellRun(count, symbols, its_ink, its_paper, its_style))
                if (*its_paper, *its_style) == (paper, style)
                    && !is_cluster
                    // A plain space shows no ink, so it can join a run of any colour.
                    && (*its_ink == ink || symbol == " " && style == 0) =>
            {
                *count += 1;
                symbols.push_str(symbol);
            }
            _ => runs.push(CellRun(width, symbol.into(), ink, paper, style)),
        }
        text.push_str(symbol);
        x += usize::from(width);
    }
    text.truncate(text.trim_end().len());
    Row { y, text, runs }
}

fn rgb(color: Color) -> Option<Rgb> {
    let basic = match color {
        Color::Reset => return None,
        Color::Indexed(16..) | Color::Rgb(..) => return Rgb::of(color),
        Color::Indexed(basic) => basic.into(),
        named => BASIC_COLORS.iter().position(|&basic| basic == named)?,
    };
    let [_, red, green, blue] = BASIC_RGB[basic].to_be_bytes();
    Some(Rgb([red, green, blue]))
}

fn packed(Rgb([red, green, blue]): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
