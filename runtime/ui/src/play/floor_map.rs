//! The map of any remembered floor, on the whole screen.

use eldritch_engine::assist::Task;
use eldritch_engine::game::View;
use eldritch_engine::game::log::{capitalized, floor_name};
use eldritch_engine::game::view::MapView;
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::{Cursor, Gesture, places};
use super::task;
use crate::hud::{self, Camera};
use crate::input::Input;
use crate::widgets::{Line, draw_window, key_line};
use crate::{Context, Controls, Flow, Screen, cards};

pub struct FloorMap {
    depth: i32,
    cursor: Cursor,
}

impl FloorMap {
    pub fn new(view: View) -> Self {
        let cursor = Cursor { pos: view.pos(), stops: places(view.map()).collect() };
        Self { depth: view.depth(), cursor }
    }

    fn map<'a>(&self, view: View<'a>) -> MapView<'a> {
        remembered(view, self.depth).unwrap_or(view.map())
    }

    fn camera(&self, context: &Context) -> Camera {
        Camera::on(self.cursor.pos, self.map(context.view()).size(), map_area(context))
    }

    fn show_floor(&mut self, depth: i32, view: View) {
        if let Some(map) = remembered(view, depth) {
            let cursor = Cursor::on_first(places(map).collect(), map.size().bounds().center());
            *self = Self { depth, cursor };
        }
    }
}

impl Screen for FloorMap {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let (camera, floor) = (self.camera(context), self.map(context.view()).size());
        match self.cursor.steer(input, camera, floor, context) {
            Gesture::Cancel | Gesture::Other(KeyAction::Map) => return Flow::Close,
            Gesture::Accept | Gesture::Other(KeyAction::Travel) => {
                task::start(Task::Travel { depth: self.depth, pos: self.cursor.pos }, context);
                return Flow::Close;
            }
            Gesture::Other(KeyAction::Ascend) => self.show_floor(self.depth - 1, context.view()),
            Gesture::Other(KeyAction::Descend) => self.show_floor(self.depth + 1, context.view()),
            Gesture::Other(_) | Gesture::Stay => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let (view, area) = (context.view(), buffer.area);
        let (map, camera) = (self.map(view), self.camera(context));
        let floors = context.key_label(KeyAction::Ascend) + &context.key_label(KeyAction::Descend);
        let keys = [
            ("Arrows", "move"),
            ("Tab", "next place"),
            ("Enter", "go there"),
            (&floors, "floors"),
            ("Esc", "close"),
        ];
        let card = cards::tile(view, map, self.cursor.pos);
        let under = card.first().map(Line::to_string).unwrap_or_default();
        let title = format!(
            "{}, {}: {under}",
            capitalized(&floor_name(view.campaign(), self.depth)),
            map.region().name
        );
        draw_window(buffer, area, &title, &key_line(&keys, area.width - 2));
        match self.depth == view.depth() {
            true => hud::draw_map(buffer, view, camera),
            false => hud::draw_floor(buffer, view, map, camera),
        }
        self.cursor.draw(buffer, camera);
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        let keys = [("Enter", "go there"), ("Tab", "next place"), ("Esc", "close")];
        let floors = [(KeyAction::Ascend, "floor above"), (KeyAction::Descend, "floor below")];
        let controls = Controls::of_keys(&keys).with_actions(floors, context);
        Some(controls.focused(self.camera(context).cell(self.cursor.pos), map_area(context)))
    }
}

/// The map has all of the display but the title and the keys.
fn map_area(context: &Context) -> Rect {
    Rect { y: 1, height: context.display.height - 2, ..context.display }
}

fn remembered(view: View, depth: i32) -> Option<MapView> {
    view.floors().find(|map| map.depth() == depth)
}
