//! The whole floor in a corner. It shows the true outline and the stairs really seen, whatever the map pretends.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::base::Pos;
use crate::content::{Color, Way};
use crate::game::View;
use crate::ui::palette::{self, FAINT, KEY};

pub const WIDTH: u16 = 10;
pub const HEIGHT: u16 = 5;

/// What a cell shows of its tiles, the least important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Rock,
    Unknown,
    Explored,
    Up,
    Down,
    Hero,
}

pub fn draw(buffer: &mut Buffer, area: Rect, view: View) {
    let (chart, size) = (view.chart(), view.chart().size());
    let mut marks = [[Mark::Rock; WIDTH as usize]; HEIGHT as usize];
    let mut note = |pos: Pos, mark: Mark| {
        let (x, y) =
            (pos.x * i32::from(WIDTH) / size.width, pos.y * i32::from(HEIGHT) / size.height);
        let cell = &mut marks[y as usize][x as usize];
        *cell = mark.max(*cell);
    };
    for pos in size.bounds().tiles().filter(|&pos| chart.is_hollow(pos)) {
        match chart.true_stairs(pos) {
            Some(Way::Up) => note(pos, Mark::Up),
            Some(Way::Down) => note(pos, Mark::Down),
            None if chart.outline(pos).is_some() => note(pos, Mark::Explored),
            None => note(pos, Mark::Unknown),
        }
    }
    note(view.pos(), Mark::Hero);
    for (cell, mark) in area.positions().zip(marks.as_flattened()) {
        let (glyph, style): (char, Style) = match mark {
            Mark::Rock => (' ', FAINT),
            Mark::Unknown => ('.', FAINT),
            Mark::Explored => ('#', palette::hue(Color::Slate)),
            Mark::Up => ('<', KEY),
            Mark::Down => ('>', KEY),
            Mark::Hero => ('@', palette::hue(Color::White).add_modifier(Modifier::BOLD)),
        };
        buffer[cell].set_char(glyph).set_style(style);
    }
}
