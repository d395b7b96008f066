//! Tells a paste from typing on Windows, where a console delivers both as key presses.
//!
//! Keys are read as soon as they come, on a thread that does nothing else. Two characters that are
//! waiting at the same moment were therefore not typed.

use eldritch_ui::input::{Input, Key, KeyCode};

/// Inputs that arrived together.
#[derive(Default)]
pub struct Burst {
    inputs: Vec<Input>,
    text: String,
}

impl Burst {
    pub fn push(&mut self, input: Input) {
        if let Input::Key(Key { code, ctrl: false, .. }) = input {
            self.text.extend(match code {
                KeyCode::Enter => Some('\n'),
                KeyCode::Tab => Some('\t'),
                code => code.as_char(),
            });
        }
        self.inputs.push(input);
    }

    pub fn is_paste(&self) -> bool {
        self.text.chars().nth(1).is_some()
    }

    /// A paste takes the place of all the keys, since its control characters arrive as keys too.
    pub fn into_inputs(mut self) -> Vec<Input> {
        if self.is_paste() {
            self.inputs.retain(|input| !matches!(input, Input::Key(_)));
            self.inputs.push(Input::Paste(self.text));
        }
        self.inputs
    }
}

#[cfg(test)]
mod tests {
    use eldritch_ui::input::KeyCode::{Char, Down, Enter, Esc};
    use eldritch_ui::input::{Input, Key};

    use super::Burst;

    fn together(inputs: &[Input]) -> Vec<Input> {
        let mut burst = Burst::default();
        inputs.iter().cloned().for_each(|input| burst.push(input));
        burst.into_inputs()
    }

    #[test]
    fn characters_that_arrive_together_are_a_paste_and_other_keys_are_not() {
        let keys = [Char('Q'), Char('Y'), Enter, Esc, Down];
        let [q, y, enter, esc, down] = keys.map(|code| Input::Key(Key::plain(code)));
        let pasted = [q.clone(), Input::Resize, Input::Key(Key::ctrl('x')), y, enter];
        assert_eq!(together(&pasted), [Input::Resize, Input::Paste("QY\n".into())]);
        let typed = [esc, q, down.clone(), down];
        assert_eq!(together(&typed), typed);
    }
}
