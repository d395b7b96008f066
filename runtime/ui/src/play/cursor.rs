//! A cursor on the map, for aiming, looking and the full map.

use eldritch_engine::base::{Pos, Size};
use eldritch_engine::game::view::MapView;
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use crate::Context;
use crate::hud::Camera;
use crate::input::{Button, Input, KeyCode};
use crate::leaving::Leaving;

/// How far a run key moves the cursor.
const LEAP: i32 = 8;

pub struct Cursor {
    pub pos: Pos,
    /// The tiles that Tab goes round.
    pub stops: Vec<Pos>,
}

/// What an input means to the cursor's screen.
pub enum Gesture {
    Stay,
    Cancel,
    Accept,
    Other(KeyAction),
}

impl Cursor {
    pub fn on_first(stops: Vec<Pos>, otherwise: Pos) -> Self {
        Self { pos: stops.first().copied().unwrap_or(otherwise), stops }
    }

    fn cycle(&mut self, by: isize) {
        let now = self.stops.iter().position(|&stop| stop == self.pos);
        let next =
            now.map_or(0, |now| (now as isize + by).rem_euclid(self.stops.len() as isize) as usize);
        self.pos = self.stops.get(next).copied().unwrap_or(self.pos);
    }

    fn go(&mut self, pos: Pos, floor: Size) {
        self.pos = Pos::new(pos.x.clamp(0, floor.width - 1), pos.y.clamp(0, floor.height - 1));
    }

    /// It is in reverse video, or on a tile that is so already, out of it and underlined.
    pub fn draw(&self, buffer: &mut Buffer, camera: Camera) {
        if let Some(cell) = camera.cell(self.pos).and_then(|at| buffer.cell_mut(at)) {
            if cell.modifier.contains(Modifier::REVERSED) {
                cell.modifier.insert(Modifier::UNDERLINED);
            }
            cell.modifier.toggle(Modifier::REVERSED);
        }
    }

    /// Moves the cursor, if that is what the input asks for.
    pub fn steer(
        &mut self,
        input: &Input,
        camera: Camera,
        floor: Size,
        context: &mut Context,
    ) -> Gesture {
        match *input {
            Input::Key(key) => match (key.code, key.action(&context.settings.keys)) {
                (KeyCode::Esc, _) => return Gesture::Cancel,
                (KeyCode::Enter, _) => return Gesture::Accept,
                (KeyCode::Tab, _) => self.cycle(1),
                (KeyCode::BackTab, _) => self.cycle(-1),
                (_, Some(KeyAction::Move(dir))) => self.go(self.pos.step(dir), floor),
                (_, Some(KeyAction::Run(dir))) => {
                    self.go((0..LEAP).fold(self.pos, |pos, _| pos.step(dir)), floor)
                }
                (_, Some(KeyAction::Save)) => Leaving::save_and_exit(context),
                (_, Some(action)) => return Gesture::Other(action),
                _ => {}
            },
            Input::Mouse(mouse) => {
                match (mouse.button, camera.tile(Position::new(mouse.x, mouse.y))) {
                    (Button::Left, Some(pos)) if pos == self.pos => return Gesture::Accept,
                    (Button::Left, Some(pos)) => self.go(pos, floor),
                    (Button::Right, _) => return Gesture::Cancel,
                    (Button::WheelDown, _) => self.cycle(1),
                    (Button::WheelUp, _) => self.cycle(-1),
                    _ => {}
                }
            }
            Input::Paste(_) | Input::Resize | Input::Leave => {}
        }
        Gesture::Stay
    }
}

/// The landmarks and items of a floor, each tile once.
pub fn places(map: MapView) -> impl Iterator<Item = Pos> {
    let mut places: Vec<_> = map.landmarks().map(|landmark| landmark.pos).collect();
    for (pos, _) in map.items() {
        places.extend((!places.contains(&pos)).then_some(pos));
    }
    places.into_iter()
}
