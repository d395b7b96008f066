//! The player of recordings.

use std::time::{Duration, Instant};

use crate::input::KeyCode;
use ratatui::style::{Color, Style};

use crate::Terminal;
use crate::input::{Button, Input, Key};
use eldritch_store::{Colors, Frame, Ink, Pen, Playback};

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

struct Player<'a> {
    playback: Playback<'a>,
    paused: bool,
    speed: usize,
    /// When the frame on the screen came up.
    since: Instant,
    /// The floor's number as typed so far.
    typed: Option<i32>,
    remark: Option<String>,
}

pub fn watch(terminal: &mut dyn Terminal, playback: Playback, colors: Colors) {
    let since = Instant::now();
    let mut player =
        Player { playback, paused: false, speed: AS_RECORDED, since, typed: None, remark: None };
    loop {
        let area = terminal.area();
        let mut screen = player.screen(area.width, area.height);
        match colors {
            Colors::None => recolor(&mut screen, |_| Color::Reset),
            Colors::Basic => recolor(&mut screen, nearest_basic),
            Colors::Full => {}
        }
        terminal.show(screen);
        let wait = player.is_playing().then(|| player.wait().max(SHORTEST_SHOWING));
        match terminal.next_input(wait.map(|wait| wait.saturating_sub(player.since.elapsed()))) {
            None => player.advance(),
            Some(Input::Leave) => return,
            Some(Input::Key(key)) if player.leaves_on(key) => return,
            Some(Input::Key(key)) => player.press(key.code),
            Some(Input::Mouse(mouse)) => player.press(match mouse.button {
                Button::WheelUp => KeyCode::Left,
                Button::WheelDown => KeyCode::Right,
                Button::Left | Button::Right => KeyCode::Char(' '),
            }),
            Some(Input::Paste(_) | Input::Resize) => {}
        }
    }
}

fn recolor(screen: &mut Frame, change: fn(Ink) -> Color) {
    screen.repaint_all(|pen| {
        pen.patched(Style::new().fg(change(pen.foreground())).bg(change(pen.background())))
    });
}

/// Whichever of 16 colours is most like a colour that was recorded on a better terminal.
fn nearest_basic(ink: Ink) -> Color {
    use Color::*;
    const BASIC: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let levels = match ink {
        Ink::Default => return Reset,
        Ink::Basic(index) | Ink::Indexed(index @ ..16) => return BASIC[usize::from(index)],
        Ink::Indexed(232..244) => return DarkGray,
        Ink::Indexed(244..) => return Gray,
        Ink::Indexed(cube) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6],
        Ink::Rgb(red, green, blue) => [red / 43, green / 43, blue / 43],
    };
    let peak = levels.into_iter().fold(0, u8::max);
    let hue: usize =
        (0..3).map(|channel| usize::from(levels[channel] * 3 > peak * 2) << channel).sum();
    BASIC[hue + if peak > 3 { 8 } else { 0 }]
}

impl Player<'_> {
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
            self.go(self.playback.place() + 1);
        }
    }

    fn go(&mut self, place: usize) {
        self.playback.seek(place);
        self.since = Instant::now();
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
            KeyCode::PageDown => self.go(place + PAGE),
            KeyCode::PageUp => self.go(place.saturating_sub(PAGE)),
            KeyCode::Home | KeyCode::Char('g') => self.go(0),
            KeyCode::End | KeyCode::Char('G') => self.go(self.playback.last()),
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
        self.go(place);
    }

    /// Goes to the hero's first arrival on that floor, or else on the next one in its direction.
    fn visit(&mut self, depth: i32) {
        let floors = self.playback.floors();
        let found = match depth > self.playback.depth() {
            true => floors.filter(|&(floor, _)| floor >= depth).min(),
            false => floors.filter(|&(floor, _)| floor <= depth).max(),
        };
        match found {
            Some((_, place)) => self.go(place),
            None => self.remark = Some(format!("This run never reached floor {depth}.")),
        }
    }

    /// The recorded screen, with a line of controls under it, or over its last row.
    fn screen(&self, width: u16, height: u16) -> Frame {
        let mut screen = self.playback.frame().resized(width, height);
        let state = match (self.playback.place() == self.playback.last(), self.paused) {
            (true, _) => "End",
            (false, true) => "Paused",
            (false, false) => "Playing",
        };
        let help = match (self.typed, &self.remark) {
            (Some(floor), _) => format!("Enter jumps to floor {floor}"),
            (None, Some(remark)) => remark.clone(),
            (None, None) => KEYS.into(),
        };
        let (speed, depth, turn) =
            (SPEEDS[self.speed].1, self.playback.depth(), self.playback.turn());
        let status = format!("{state} {speed} Floor {depth} Turn {turn}");
        let (wide, row) = (screen.width(), screen.height().saturating_sub(1));
        let line = format!("{:wide$}", format!("{status:<36} {help}"));
        screen.print(row * wide, &line, Pen::REVERSED);
        screen
    }
}
