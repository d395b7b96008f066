//! The settings screen. Each change holds at once, and is written to the player's file.

use std::time::Duration;

use eldritch_engine::content::Tone;
use eldritch_store::{KeyAction, Keymap, Pending, Preference, Settings};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use crate::input::{Input, Key, KeyCode};
use crate::palette::{self, KEY, QUIET};
use crate::widgets::{Line, Menu, MenuRow, Reply, blank, line, plain, raw, span};
use crate::{Context, Controls, Flow, Screen};

/// How often the storage is asked whether it has written a change.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct SettingsScreen {
    menu: Menu<Choice>,
    page: Page,
    /// The action whose new key is the next one pressed.
    binding: Option<KeyAction>,
    writes: Vec<Pending>,
    due: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Preferences,
    Keys,
}

#[derive(Clone, Copy)]
enum Choice {
    Cycle(Preference),
    ListKeys,
    Bind(KeyAction),
    RestoreKeys,
}

impl SettingsScreen {
    pub fn new(settings: &Settings) -> Self {
        let (page, writes, due) = (Page::Preferences, Vec::new(), Duration::ZERO);
        Self { menu: page.menu(settings, blank()), page, binding: None, writes, due }
    }

    fn turn_to(&mut self, page: Page, settings: &Settings) {
        (self.page, self.menu) = (page, page.menu(settings, blank()));
    }

    /// Makes the menu again, with a remark over it.
    fn remark(&mut self, remark: Line, settings: &Settings) {
        self.menu = self.page.menu(settings, remark).continuing(&self.menu);
    }

    fn adopt(&mut self, settings: Settings, remark: Line, context: &mut Context) {
        self.writes.push(settings.save_changes(&context.home, &context.settings));
        self.remark(remark, &settings);
        if let Some(session) = context.session_mut() {
            session.adopt(&settings);
        }
        context.settings = settings;
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) {
        let mut settings = context.settings.clone();
        match choice {
            Choice::Cycle(preference) => {
                settings.cycle(preference);
                self.adopt(settings, blank(), context);
            }
            Choice::ListKeys => self.turn_to(Page::Keys, &settings),
            Choice::Bind(action) => {
                self.binding = Some(action);
                let prompt = format!("Press the new key for {}, or Esc.", action_name(action));
                self.remark(line(prompt, KEY), &settings);
            }
            Choice::RestoreKeys => {
                settings.keys = Keymap::default();
                self.adopt(settings, plain("The usual keys are back."), context);
            }
        }
    }

    fn bind(&mut self, action: KeyAction, key: Key, context: &mut Context) {
        let mut settings = context.settings.clone();
        let name = key.name().unwrap_or_default();
        let loser = settings.keys.action(&name).filter(|&owner| owner != action);
        if !settings.keys.make_main(action, &name) {
            let refusal = line("That key cannot be bound.", palette::tone(Tone::Bad));
            return self.remark(refusal, &settings);
        }
        let taken = |loser| plain(format!("That key was taken from {}.", action_name(loser)));
        self.adopt(settings, loser.map_or_else(blank, taken), context);
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match (self.binding.take(), input) {
            (Some(action), &Input::Key(key)) if key.code != KeyCode::Esc => {
                self.bind(action, key, context);
            }
            (Some(_), _) => self.remark(blank(), &context.settings),
            (None, _) => match self.menu.respond(input) {
                Reply::Chosen(choice) => self.choose(choice, context),
                Reply::Closed if self.page == Page::Keys => {
                    self.turn_to(Page::Preferences, &context.settings);
                }
                Reply::Closed => return Flow::Close,
                Reply::Stay => {}
            },
        }
        Flow::Stay
    }

    fn update(&mut self, context: &mut Context) -> Flow {
        self.due = context.now() + POLL_INTERVAL;
        for write in std::mem::take(&mut self.writes) {
            match write.poll() {
                None => self.writes.push(write),
                Some(Ok(())) => {}
                Some(Err(error)) => {
                    let text = format!("The change holds for now, but is not saved: {error}.");
                    self.remark(line(text, palette::tone(Tone::Bad)), &context.settings);
                }
            }
        }
        Flow::Stay
    }

    fn next_tick(&self) -> Option<Duration> {
        (!self.writes.is_empty()).then_some(self.due)
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        let cancel = || Controls::of_keys(&[("Esc", "cancel")]);
        Some(if self.binding.is_some() { cancel() } else { self.menu.controls() })
    }
}

impl Page {
    fn menu(self, settings: &Settings, remark: Line) -> Menu<Choice> {
        let menu = match self {
            Self::Preferences => {
                Menu::new("Settings", "change", preference_rows(settings)).lettered()
            }
            Self::Keys => Menu::new("Keys", "change", key_rows(&settings.keys)),
        };
        menu.intro(vec![remark]).also("Up/Down", "move")
    }
}

fn preference_rows(settings: &Settings) -> Vec<MenuRow<Choice>> {
    let row = |preference| {
        let (name, about) = match preference {
            Preference::Palette => ("Palette", "for colour blindness, or a light background"),
            Preference::Colors => ("Colours", "how many the display has"),
            Preference::Pickup => ("Pick up", "what is taken without asking"),
            Preference::Animation => ("Animation", "shots, blasts, and walking step by step"),
            Preference::Mouse => ("Mouse", "when it is off, the mouse selects text"),
            Preference::Hints => ("Hints", "advice the first time that you meet a thing"),
        };
        let value = match settings.word(preference) {
            "true" => "on",
            "false" => "off",
            word => word,
        };
        let label = vec![raw(format!("{name:11}{value:12}")), span(about, QUIET)];
        MenuRow::new(label, Choice::Cycle(preference))
    };
    let mut rows = Vec::from(Preference::ALL.map(row));
    rows.extend([MenuRow::new(plain("Keys"), Choice::ListKeys), MenuRow::note(blank())]);
    rows
}

fn key_rows(keymap: &Keymap) -> Vec<MenuRow<Choice>> {
    let mut rows = Vec::from_iter(KeyAction::named().map(|(_, action)| {
        let keys = Vec::from_iter(keymap.keys(action)).join("  ");
        let label = vec![raw(format!("{:16}", action_name(action))), span(keys, KEY)];
        MenuRow::new(label, Choice::Bind(action))
    }));
    rows.push(MenuRow::new(plain("Restore the usual keys"), Choice::RestoreKeys));
    rows
}

fn action_name(action: KeyAction) -> String {
    let named = KeyAction::named().find(|&(_, listed)| listed == action);
    named.map(|(name, _)| name.replace('_', " ")).unwrap_or_default()
}
