//! The screen that plays a recording back.

use std::time::Duration;

use eldritch_engine::game::log::{capitalized, floor_name};
use eldritch_store::{Colors, Playback};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::input::{Button, Input, Key, KeyCode};
use crate::palette::BASIC_COLORS;
use crate::{Context, Controls, Flow, Layer, Screen};

/// In quarters of the recorded pace.
const SPEEDS: [(u32, &str); 9] = [
    (1, "0.25x"),
    (2, "0.5x"),
    (4, "1x"),
    (8, "2x"),
    (16, "4x"),
    (32, "8x"),
    (64, "16x"),
    (128, "32x"),
    (256, "64x"),
];
const AS_RECORDED: usize = 2;
const PAGE: usize = 100;
/// Frames that follow each other more closely than this are not all drawn.
const SHORTEST_SHOWING: Duration = Duration::from_millis(15);

const KEYS: &str = "Spc pause +- speed ←→ step <> floor q quit";

pub struct Replay {
    playback: Playback<'static>,
    paused: bool,
    speed: usize,
    /// When the frame on the screen came up.
    since: Duration,
    /// The floor's number as typed so far.
    typed: Option<i32>,
    remark: Option<String>,
}

impl Screen for Replay {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let place = self.playback.place();
        match *input {
            Input::Key(key) if self.leaves_on(key) => return Flow::Close,
            Input::Key(key) => self.press(key.code),
            Input::Mouse(mouse) => self.press(match mouse.button {
                Button::WheelUp => KeyCode::Left,
                Button::WheelDown => KeyCode::Right,
                Button::Left | Button::Right => KeyCode::Char(' '),
            }),
            Input::Paste(_) | Input::Resize | Input::Leave => {}
        }
        if self.playback.place() != place {
            self.since = context.now();
        }
        Flow::Stay
    }

    /// The recorded screen, with a line of controls on the display's last row.
    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        self.playback.frame().render(buffer.area, buffer);
        let reduce: fn(Color) -> Color = match context.settings().colors {
            Colors::None => |_| Color::Reset,
            Colors::Basic => nearest_basic,
            Colors::Full => crate::palette::nearest_of_256,
            Colors::Millions => |color| color,
        };
        for cell in &mut buffer.content {
            (cell.fg, cell.bg) = (reduce(cell.fg), reduce(cell.bg));
        }
        let last_row = Rect { y: buffer.area.bottom().saturating_sub(1), height: 1, ..buffer.area };
        Clear.render(last_row, buffer);
        Paragraph::new(self.status_line()).style(Modifier::REVERSED).render(last_row, buffer);
    }

    fn layer(&self) -> Layer {
        Layer::Raw
    }

    fn next_tick(&self) -> Option<Duration> {
        self.is_playing().then(|| self.since + self.wait().max(SHORTEST_SHOWING))
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.advance();
        self.since = context.now();
        Flow::Stay
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(Controls::of_keys(&[
            ("Space", if self.paused { "play" } else { "pause" }),
            ("-/+", "slower, faster"),
            ("Left/Right", "step back, step on"),
            ("</>", "floor up, floor down"),
            ("q", "close"),
        ]))
    }
}

/// Whichever of 16 colours is most like a colour that was recorded on a better terminal.
fn nearest_basic(color: Color) -> Color {
    // Of the 256 colours, 16 to 231 are a cube with six levels of red, green and blue, and the
    // rest are greys.
    let levels = match color {
        Color::Indexed(index @ ..16) => return BASIC_COLORS[usize::from(index)],
        Color::Indexed(232..244) => return Color::DarkGray,
        Color::Indexed(244..) => return Color::Gray,
        Color::Indexed(cube) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6],
        Color::Rgb(red, green, blue) => [red / 43, green / 43, blue / 43],
        basic => return basic,
    };
    // A basic colour's number has a bit for each channel that is strong, and 8 more if it is bright.
    let peak = levels.into_iter().fold(0, u8::max);
    let hue: usize =
        (0..3).map(|channel| usize::from(levels[channel] * 3 > peak * 2) << channel).sum();
    BASIC_COLORS[hue + if peak > 3 { 8 } else { 0 }]
}

impl Replay {
    /// It starts to play at `now`.
    pub fn new(playback: Playback<'static>, now: Duration) -> Self {
        Self { playback, paused: false, speed: AS_RECORDED, since: now, typed: None, remark: None }
    }

    fn is_playing(&self) -> bool {
        !self.paused && self.playback.place() < self.playback.last()
    }

    fn wait(&self) -> Duration {
        Duration::from_millis(self.playback.wait().into()) * 4 / SPEEDS[self.speed].0
    }

    fn advance(&mut self) {
        let mut passed = Duration::ZERO;
        while self.is_playing() && (passed.is_zero() || passed + self.wait() <= SHORTEST_SHOWING) {
            passed += self.wait().max(Duration::from_micros(100));
            self.playback.seek(self.playback.place() + 1);
        }
    }

    fn leaves_on(&self, key: Key) -> bool {
        matches!(key.code, KeyCode::Char('q' | 'Q' | 'S'))
            || key.code == KeyCode::Esc && self.typed.is_none()
    }

    fn press(&mut self, key: KeyCode) {
        let (place, typed) = (self.playback.place(), self.typed.take());
        self.remark = None;
        match key {
            KeyCode::Char(' ' | 'p') => self.paused = !self.paused,
            KeyCode::Char('+' | '=' | 'k') | KeyCode::Up => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            KeyCode::Char('-' | 'j') | KeyCode::Down => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('l' | '.') | KeyCode::Right => self.step_to(place + 1),
            KeyCode::Char('h' | ',') | KeyCode::Left => self.step_to(place.saturating_sub(1)),
            KeyCode::PageDown => self.playback.seek(place + PAGE),
            KeyCode::PageUp => self.playback.seek(place.saturating_sub(PAGE)),
            KeyCode::Home | KeyCode::Char('g') => self.playback.seek(0),
            KeyCode::End | KeyCode::Char('G') => self.playback.seek(self.playback.last()),
            KeyCode::Char('>') => self.visit(self.playback.depth().saturating_add(1)),
            KeyCode::Char('<') => self.visit(self.playback.depth().saturating_sub(1)),
            KeyCode::Char(digit @ '0'..='9') => {
                self.typed = Some((typed.unwrap_or(0) * 10 + i32::from(digit as u8 - b'0')) % 1000);
            }
            KeyCode::Backspace => {
                self.typed = typed.map(|floor| floor / 10).filter(|&rest| rest > 0)
            }
            KeyCode::Enter => typed.into_iter().for_each(|floor| self.visit(floor)),
            _ => {}
        }
    }

    fn step_to(&mut self, place: usize) {
        self.paused = true;
        self.playback.seek(place);
    }

    /// Goes to the hero's first arrival on that floor, or else on the next one in its direction.
    fn visit(&mut self, depth: i32) {
        let floors = self.playback.floors();
        let found = match depth > self.playback.depth() {
            true => floors.filter(|&(floor, _)| floor >= depth).min(),
            false => floors.filter(|&(floor, _)| floor <= depth).max(),
        };
        match found {
            Some((_, place)) => self.playback.seek(place),
            None => self.remark = Some(format!("This run never reached {}.", self.name(depth))),
        }
    }

    fn name(&self, depth: i32) -> String {
        floor_name(self.playback.campaign(), depth)
    }

    fn status_line(&self) -> String {
        let state = match (self.playback.place() == self.playback.last(), self.paused) {
            (true, _) => "End",
            (false, true) => "Paused",
            (false, false) => "Playing",
        };
        let help = match (self.typed, &self.remark) {
            (Some(floor), _) => format!("Enter jumps to {}", self.name(floor)),
            (None, Some(remark)) => remark.clone(),
            (None, None) => KEYS.into(),
        };
        let (speed, turn) = (SPEEDS[self.speed].1, self.playback.turn());
        let floor = capitalized(&self.name(self.playback.depth()));
        let status = format!("{state} {speed} {floor} Turn {turn}");
        format!("{status:<36} {help}")
    }
}
