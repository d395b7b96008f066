//! A front end with no terminal: files in memory, a clock that moves when told, and a buffer.

use std::time::Duration;

use eldritch_engine::content::CampaignId;
use eldritch_engine::game::stage::Stage;
use eldritch_engine::game::{Setup, View};
use eldritch_store::{Memory, Name, Run, Settings};
use eldritch_ui::input::{Button, Input, Key, KeyCode, Mouse};
use eldritch_ui::{App, Context};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";

/// Longer than any walk on a test's floor takes.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn campaign(id: &str) -> CampaignId {
    eldritch_loader::install_fixture(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/content"));
    CampaignId::named(id).unwrap()
}

pub fn setup() -> Setup {
    Setup::seeded(campaign("crypt"), 1)
}

pub fn ada() -> Name {
    Name::new("Ada").unwrap()
}

pub struct Player {
    pub app: App,
    pub memory: Memory,
    /// The latest frame.
    pub screen: Buffer,
    now: Duration,
}

impl Player {
    pub fn with(memory: Memory, settings: Settings, open: impl FnOnce(&mut Context)) -> Self {
        campaign("crypt");
        let screen = Buffer::empty(Rect::new(0, 0, 80, 25));
        let mut app = App::new(memory.home(), settings, screen.area);
        app.with_context(open);
        let mut player = Self { app, memory, screen, now: Duration::ZERO };
        player.draw();
        player
    }

    /// Without hints, which would fill the log.
    pub fn open(memory: Memory, open: impl FnOnce(&mut Context)) -> Self {
        Self::with(memory, Settings { hints: false, ..Settings::default() }, open)
    }

    pub fn at_title(memory: Memory) -> Self {
        Self::open(memory, Context::open_title)
    }

    /// Ada's new run, which is saved.
    pub fn in_new_run() -> Self {
        let memory = Memory::default();
        let run = Run::start(&memory.home(), ada(), setup()).unwrap();
        let mut player = Self::open(memory, |context| context.play(run));
        player.wait();
        player
    }

    /// A staged game, which is not saved.
    pub fn on(stage: Stage) -> Self {
        let run = Run::unsaved(ada(), stage.into_game());
        Self::open(Memory::default(), |context| context.play(run))
    }

    /// Puts a staged game in place of the one in play.
    pub fn change_to(&mut self, stage: Stage) {
        self.app.with_context(|context| {
            context.session_mut().unwrap().run.change_game(|game| *game = stage.into_game());
            context.return_to_map();
        });
        self.draw();
        self.wait();
    }

    pub fn draw(&mut self) {
        if !self.app.is_finished() {
            self.screen.reset();
            self.app.draw(&mut self.screen);
            self.app.shown(&self.screen, self.now);
        }
    }

    /// Gives one input, and lets no time pass.
    pub fn send(&mut self, input: Input) {
        self.app.handle(&input, self.now);
        self.draw();
    }

    /// Types keys faster than any tick comes. `↑` and the like are the arrows.
    pub fn type_ahead(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.send(Input::Key(key_of(key))));
    }

    /// Types keys, and after each waits for all that it sets going.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(key_of(key)));
            self.wait();
        }
        self
    }

    /// Holds a key down as a terminal repeats it: once, and after half a second thirty times a second.
    pub fn hold(&mut self, key: char, repeats: usize) {
        for pause in [500].into_iter().chain([33].repeat(repeats)) {
            self.send(Input::Key(key_of(key)));
            let until = self.now + Duration::from_millis(pause);
            while self.app.next_tick().is_some_and(|due| due <= until) && self.tick() {}
            self.now = self.now.max(until);
        }
    }

    pub fn click(&mut self, button: Button, (x, y): (u16, u16)) {
        self.send(Input::Mouse(Mouse { button, x, y }));
        self.wait();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.screen = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(Input::Resize);
    }

    /// Moves the clock on to the next tick, if there is one, and draws its frame.
    pub fn tick(&mut self) -> bool {
        let Some(due) = self.app.next_tick().filter(|_| !self.app.is_finished()) else {
            return false;
        };
        let passed = due.saturating_sub(self.now).max(Duration::from_millis(1));
        self.now += passed;
        self.memory.advance(passed);
        if self.app.tick(self.now) {
            self.draw();
        } else {
            let mut unchanged = Buffer::empty(self.screen.area);
            self.app.draw(&mut unchanged);
            assert_eq!(
                unchanged, self.screen,
                "a tick that asks for no frame changes nothing on the screen"
            );
        }
        true
    }

    pub fn wait(&mut self) {
        let until = self.now + PATIENCE;
        while self.now < until && self.tick() {}
    }

    pub fn view(&self) -> View<'_> {
        self.app.context().session().expect("a run is in play").view()
    }

    pub fn text(&self) -> String {
        let rows = self.screen.content.chunks(self.screen.area.width.into());
        let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned())).join("\n")
    }

    /// Whether the words are on the screen, even if they are wrapped over rows.
    pub fn shows(&self, words: &str) -> bool {
        Vec::from_iter(self.text().split_whitespace()).join(" ").contains(words)
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "{words:?} is not on the screen:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "{words:?} is on the screen:\n{}", self.text());
        self
    }

    /// The first cell that holds the symbol.
    pub fn find(&self, symbol: &str) -> Option<(u16, u16)> {
        let place = self.screen.content.iter().position(|cell| cell.symbol() == symbol)?;
        Some(self.screen.pos_of(place))
    }
}

fn key_of(key: char) -> Key {
    Key::plain(match key {
        '\x03' => return Key::ctrl('c'),
        '\x1b' => KeyCode::Esc,
        '\r' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x08' => KeyCode::Backspace,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        other => KeyCode::Char(other),
    })
}
