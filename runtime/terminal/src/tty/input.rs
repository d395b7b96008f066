//! Turns crossterm's events into the inputs that screens take.

use crossterm::event::{
    self, Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use eldritch_ui::input::{Button, Input, Key, KeyCode, Mouse};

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
    let Some(code) = key_code(event.code) else { return [None, None] };
    let key = match code {
        // A line feed is Enter as a script sends it.
        KeyCode::Char('j') if ctrl => Key::plain(KeyCode::Enter),
        KeyCode::Char('h') if ctrl => Key::plain(KeyCode::Backspace),
        code @ (KeyCode::Char(_) | KeyCode::BackTab) => Key { code, ctrl, shift: false },
        code => Key { code, ctrl, shift: held(KeyModifiers::SHIFT) },
    };
    [alt.then_some(Input::Key(Key::plain(KeyCode::Esc))), Some(Input::Key(key))]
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

/// Keys that the game cannot bind, such as Caps Lock, have no code.
fn key_code(code: event::KeyCode) -> Option<KeyCode> {
    use event::KeyCode as Reported;
    Some(match code {
        Reported::Char(character) => KeyCode::Char(character),
        Reported::F(number) => KeyCode::F(number),
        Reported::Up => KeyCode::Up,
        Reported::Down => KeyCode::Down,
        Reported::Left => KeyCode::Left,
        Reported::Right => KeyCode::Right,
        Reported::Home => KeyCode::Home,
        Reported::End => KeyCode::End,
        Reported::PageUp => KeyCode::PageUp,
        Reported::PageDown => KeyCode::PageDown,
        Reported::KeypadBegin => KeyCode::KeypadBegin,
        Reported::Tab => KeyCode::Tab,
        Reported::BackTab => KeyCode::BackTab,
        Reported::Enter => KeyCode::Enter,
        Reported::Esc => KeyCode::Esc,
        Reported::Backspace => KeyCode::Backspace,
        Reported::Delete => KeyCode::Delete,
        Reported::Insert => KeyCode::Insert,
        _ => return None,
    })
}
