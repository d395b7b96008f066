//! The whole floor in a corner. It shows the true outline and the stairs really seen, whatever the map pretends.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::palette::{self, FAINT, KEY};
use crate::widgets::Canvas;
use eldritch_engine::content::{Color, Way};
use eldritch_engine::game::View;
use eldritch_engine::game::view::{MapView, RowVersion};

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

type Marks = [Mark; WIDTH as usize];

/// What each row of the floor comes to. A move changes few of them, and reading them all is slow.
#[derive(Default)]
pub struct Minimap {
    rows: Vec<Option<(RowVersion, Marks)>>,
}

fn column_of(map: MapView, x: usize) -> usize {
    x * usize::from(WIDTH) / map.size().width as usize
}

fn survey(map: MapView, y: i32) -> Marks {
    let mut marks = [Mark::Rock; _];
    for (x, recalled) in map.hollows(y) {
        let mark = recalled.map_or(Mark::Unknown, |ground| match ground.stairs {
            Some(Way::Up) => Mark::Up,
            Some(Way::Down) => Mark::Down,
            None => Mark::Explored,
        });
        let cell = &mut marks[column_of(map, x)];
        *cell = mark.max(*cell);
    }
    marks
}

impl Minimap {
    fn marks(&mut self, view: View) -> [Marks; HEIGHT as usize] {
        let (map, height) = (view.map(), view.map().size().height);
        let row_of = |y: i32| (y * i32::from(HEIGHT) / height) as usize;
        let mut marks = [[Mark::Rock; _]; _];
        self.rows.resize(height as usize, None);
        for (y, row) in (0..).zip(&mut self.rows) {
            row.take_if(|(version, _)| *version != map.row_version(y));
            let (_, row) = row.get_or_insert_with(|| (map.row_version(y), survey(map, y)));
            let cells: &mut Marks = &mut marks[row_of(y)];
            cells.iter_mut().zip(row).for_each(|(cell, mark)| *cell = (*mark).max(*cell));
        }
        marks[row_of(view.pos().y)][column_of(map, view.pos().x as usize)] = Mark::Hero;
        marks
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, view: View) {
        let marks = self.marks(view);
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
}
