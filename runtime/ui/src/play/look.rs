//! Looking round the map, with a card for whatever is under the cursor.

use eldritch_engine::assist::Task;
use eldritch_engine::base::BitGrid;
use eldritch_engine::game::View;
use eldritch_engine::game::view::Stance;
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Clear, Widget};

use super::cursor::{Cursor, Gesture, places};
use super::{scene, task};
use crate::input::Input;
use crate::widgets::{Line, Page, draw_lines, mark_more, wrap_all};
use crate::{Context, Controls, Flow, Screen, cards};

const CARD_WIDTH: u16 = 37;

pub struct LookScreen {
    cursor: Cursor,
}

impl LookScreen {
    /// Tab goes to the foes first, and then to all else in view, the nearest first.
    pub fn new(view: View) -> Self {
        let mut stops: Vec<_> =
            view.creatures().map(|seen| (seen.stance != Stance::Foe, seen.pos)).collect();
        stops.extend(
            places(view.map()).filter(|&pos| view.map().is_visible(pos)).map(|pos| (true, pos)),
        );
        let marks = view.visible_tiles().filter(|&pos| view.map().is_marked(pos));
        stops.extend(
            marks.min_by_key(|&pos| view.pos().squared_distance(pos)).map(|pos| (true, pos)),
        );
        stops.sort_by_key(|&(harmless, pos)| (harmless, view.pos().distance(pos), pos.x, pos.y));
        let mut listed = BitGrid::default();
        let stops =
            stops.into_iter().map(|(_, pos)| pos).filter(|&pos| listed.insert(pos)).collect();
        Self { cursor: Cursor::on_first(stops, view.pos()) }
    }

    fn card(&self, view: View) -> Vec<Line> {
        cards::tile(view, view.map(), self.cursor.pos)
    }
}

impl Screen for LookScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let camera = scene::camera(context).showing(self.cursor.pos);
        match self.cursor.steer(input, camera, context.view().map().size(), context) {
            Gesture::Cancel | Gesture::Other(KeyAction::Look) => Flow::Close,
            Gesture::Other(KeyAction::Travel) => {
                let depth = context.view().depth();
                task::start(Task::Travel { depth, pos: self.cursor.pos }, context);
                Flow::Close
            }
            Gesture::Accept => {
                context.push(Page::new("Look", self.card(context.view())));
                Flow::Stay
            }
            Gesture::Other(_) | Gesture::Stay => Flow::Stay,
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let go = context.key_label(KeyAction::Travel);
        let camera = scene::camera(context).showing(self.cursor.pos);
        scene::draw_with_prompt(buffer, context, camera, &[], &keys(&go));
        self.cursor.draw(buffer, camera);
        let card = self.card(context.view());
        draw_card(buffer, context.layout.map, camera.cell(self.cursor.pos), &card);
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        let controls = Controls::of_keys(&keys(&context.key_label(KeyAction::Travel)));
        Some(scene::around(self.cursor.pos, controls, context))
    }
}

/// `go` is the key that travels.
fn keys(go: &str) -> [(&str, &str); 5] {
    [("Tab", "next"), ("Arrows", "move"), ("Enter", "read all"), (go, "go there"), ("Esc", "close")]
}

/// Covers the side of the map that the cursor is not on.
fn draw_card(buffer: &mut Buffer, map: Rect, cursor: Option<Position>, card: &[Line]) {
    let lines = wrap_all(card, CARD_WIDTH - 2);
    let x =
        if cursor.is_some_and(|cell| cell.x >= map.width / 2) { 0 } else { map.width - CARD_WIDTH };
    let area = Rect::new(x, 0, CARD_WIDTH, (lines.len() as u16 + 1).min(map.height));
    Clear.render(area, buffer);
    let text = Rect { x: x + 1, width: CARD_WIDTH - 2, ..area };
    draw_lines(buffer, text, &lines);
    mark_more(buffer, text, false, lines.len() > area.height.into());
}
