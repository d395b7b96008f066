//! What the player did, the same on every platform.

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse),
    /// Text for a field that takes it, and never commands.
    Paste(String),
    /// The screen must be drawn again, perhaps at another size.
    Resize,
    /// Save and exit now: Ctrl-C, a signal or a closed terminal.
    Leave,
}

/// There is no Alt, because a terminal sends it just as it sends Esc and then the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
    /// Never set on a character, whose case says it.
    pub shift: bool,
}

impl Key {
    pub const fn plain(code: KeyCode) -> Self {
        Self { code, ctrl: false, shift: false }
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { code: KeyCode::Char(letter), ctrl: true, shift: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub button: Button,
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    WheelUp,
    WheelDown,
}

/// The inputs that one of crossterm's events stands for.
pub fn inputs(event: Event) -> impl Iterator<Item = Input> {
    let inputs = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => keys(key),
        Event::Mouse(mouse) => [click(mouse), None],
        Event::Paste(text) => [Some(Input::Paste(text)), None],
        // Its size is not passed on: Windows reports the buffer's.
        Event::Resize(..) => [Some(Input::Resize), None],
        Event::Key(_) | Event::FocusGained | Event::FocusLost => [None, None],
    };
    inputs.into_iter().flatten()
}

fn keys(event: KeyEvent) -> [Option<Input>; 2] {
    let held = |modifier| event.modifiers.contains(modifier);
    let (mut ctrl, mut alt) = (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
    if cfg!(windows) && ctrl && alt {
        // AltGr, which has done its work on the character.
        (ctrl, alt) = (false, false);
    }
    let key = match event.code {
        // A line feed is Enter as a script sends it.
        KeyCode::Char('j') if ctrl => Key::plain(KeyCode::Enter),
        KeyCode::Char('h') if ctrl => Key::plain(KeyCode::Backspace),
        code @ (KeyCode::Char(_) | KeyCode::BackTab) => Key { code, ctrl, shift: false },
        code => Key { code, ctrl, shift: held(KeyModifiers::SHIFT) },
    };
    let input = if key == Key::ctrl('c') { Input::Leave } else { Input::Key(key) };
    [alt.then_some(Input::Key(Key::plain(KeyCode::Esc))), Some(input)]
}

fn click(event: event::MouseEvent) -> Option<Input> {
    let button = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Button::Left,
        MouseEventKind::Down(MouseButton::Right) => Button::Right,
        MouseEventKind::ScrollUp => Button::WheelUp,
        MouseEventKind::ScrollDown => Button::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse(Mouse { button, x: event.column, y: event.row }))
}
