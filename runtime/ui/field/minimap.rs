//! The whole floor in a corner. It shows the true outline and the stairs really seen, whatever the map pretends.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::content::{Color, Way};
use crate::game::View;
use crate::ui::palette::{self, FAINT, KEY};
use crate::ui::widgets::Canvas;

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

pub fn draw(canvas: &mut Canvas, area: Rect, view: View) {
    let (chart, size) = (view.chart(), view.chart().size());
    let mut marks = [[Mark::Rock; WIDTH as usize]; HEIGHT as usize];
    let columns =
        Vec::from_iter((0..size.width).map(|x| (x * i32::from(WIDTH) / size.width) as usize));
    let row_of = |y: i32| (y * i32::from(HEIGHT) / size.height) as usize;
    for y in 0..size.height {
        let row = &mut marks[row_of(y)];
        for (x, recalled) in chart.hollows(y) {
            let mark = recalled.map_or(Mark::Unknown, |ground| match ground.stairs {
                Some(Way::Up) => Mark::Up,
                Some(Way::Down) => Mark::Down,
                None => Mark::Explored,
            });
            row[columns[x]] = mark.max(row[columns[x]]);
        }
    }
    marks[row_of(view.pos().y)][columns[view.pos().x as usize]] = Mark::Hero;
    for (cell, mark) in area.positions().zip(marks.as_flattened()) {
        let (glyph, style): (char, Style) = match mark {
            Mark::Rock => (' ', FAINT),
            Mark::Unknown => ('.', FAINT),
            Mark::Explored => ('#', palette::hue(Color::Slate)),
            Mark::Up => ('<', KEY),
            Mark::Down => ('>', KEY),
            Mark::Hero => ('@', palette::hue(Color::White).add_modifier(Modifier::BOLD)),
        };
        canvas.plot(cell, glyph, style);
    }
}
