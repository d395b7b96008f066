//! Turns the bytes that a Unix terminal sends into inputs.
//!
//! `terminput` says what a whole sequence means. Where a sequence ends is decided here, because
//! `terminput` gives up on some halfway, which would play their tails as commands, and waits for
//! ever on others, which would swallow the keys that follow.

use std::time::Duration;

use eldritch_ui::input::{Input, Key, KeyCode};

use super::input::inputs;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long a lone ESC waits before it counts as the Esc key. A player does not notice this.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How much longer the rest of a sequence may take, as on a slow link, and still be read as one key.
const TAIL_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or character whose end has not come.
    pending: Vec<u8>,
    /// Whether the ESC that `pending` starts with has been given out as the Esc key.
    esc_reported: bool,
}

impl Decoder {
    /// Decodes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut decoded = Vec::new();
        // This is the way out of a paste whose end was lost.
        if bytes == [CTRL_C] {
            decoded.extend(self.abandon());
        }
        for &byte in bytes {
            if !continues(&self.pending, byte) {
                decoded.extend(self.abandon());
            }
            self.pending.push(byte);
            if is_whole(&self.pending) {
                decoded.extend(parse(&std::mem::take(self).pending));
            }
        }
        decoded
    }

    /// After how long a silence `time_out` must be called, if the bytes so far may be plain keys.
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            [ESC] if !self.esc_reported => Some(ESC_WAIT),
            [ESC] | [ESC, _] => Some(TAIL_WAIT),
            _ => None,
        }
    }

    pub fn time_out(&mut self) -> Vec<Input> {
        if self.pending == [ESC] && !self.esc_reported {
            self.esc_reported = true;
            return vec![key(KeyCode::Esc)];
        }
        self.abandon()
    }

    /// Gives up on the pending bytes. They are keys only if a player could have typed them.
    fn abandon(&mut self) -> Vec<Input> {
        let Self { pending, esc_reported } = std::mem::take(self);
        let ([ESC] | [ESC, _]) = pending[..] else { return Vec::new() };
        pending[usize::from(esc_reported)..].chunks(1).flat_map(parse).collect()
    }
}

/// Whether `byte` can belong to what is pending.
fn continues(pending: &[u8], byte: u8) -> bool {
    match pending {
        [] => true,
        _ if pending.starts_with(PASTE_START) => true,
        [ESC] => matches!(byte, b'[' | b'O'),
        [ESC, b'[', b'M', ..] => byte >= b' ',
        [ESC, ..] => (b' '..=b'~').contains(&byte),
        _utf8 => (0x80..0xc0).contains(&byte),
    }
}

fn is_whole(pending: &[u8]) -> bool {
    match pending {
        _ if pending.starts_with(PASTE_START) => pending.ends_with(PASTE_END),
        // The Linux console sends F1 to F5 as `ESC [ [` and a letter.
        [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
        // A terminal that lacks the newer mouse reports sends three raw bytes.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends a shifted key with `$`, which in the standard never ends a sequence.
        [ESC, b'[', number @ .., b'$'] => number.iter().all(u8::is_ascii_digit),
        [ESC, .., last] => *last >= b'@',
        utf8 => !str::from_utf8(utf8).is_err_and(|error| error.error_len().is_none()),
    }
}

/// A sequence that means nothing to the game gives no input.
fn parse(sequence: &[u8]) -> Vec<Input> {
    match sequence {
        // Numpad 5 without NumLock, from xterm, the Linux console and rxvt.
        b"\x1b[E" | b"\x1bOE" | b"\x1b[G" | b"\x1bOu" => vec![key(KeyCode::KeypadBegin)],
        // rxvt's shifted keys are respelt as xterm sends them.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => {
            parse(&[&sequence[..sequence.len() - 1], b";2~"].concat())
        }
        _ => {
            let event = terminput::Event::parse_from(sequence).ok().flatten();
            let event = event.and_then(|event| terminput_crossterm::to_crossterm(event).ok());
            event.into_iter().flat_map(inputs).collect()
        }
    }
}

fn key(code: KeyCode) -> Input {
    Input::Key(Key::plain(code))
}

#[cfg(test)]
mod tests {
    use eldritch_ui::input::KeyCode::{Char, Down, Esc, F, Home, KeypadBegin};
    use eldritch_ui::input::{Button, Input, Key, Mouse};

    use super::{Decoder, key};

    /// Decodes reads, each of which but the last is followed by a silence of one timeout.
    fn decode(reads: &[&[u8]]) -> Vec<Input> {
        let (mut decoder, mut decoded) = (Decoder::default(), Vec::new());
        for (index, read) in reads.iter().enumerate() {
            if index > 0 && decoder.timeout().is_some() {
                decoded.extend(decoder.time_out());
            }
            decoded.extend(decoder.feed(read));
        }
        decoded
    }

    fn paste(text: &str) -> Input {
        Input::Paste(text.into())
    }

    fn click(x: u16, y: u16) -> Input {
        Input::Mouse(Mouse { button: Button::Left, x, y })
    }

    #[test]
    fn a_sequence_means_the_same_wherever_it_is_split_and_after_esc() {
        let shift_home = Input::Key(Key { shift: true, ..Key::plain(Home) });
        let sequences: [(&[u8], _); _] = [
            (b"\x1b[B", Some(key(Down))),
            (b"\x1bOB", Some(key(Down))),
            (b"\x1b[E", Some(key(KeypadBegin))),
            (b"\x1bOE", Some(key(KeypadBegin))),
            (b"\x1b[G", Some(key(KeypadBegin))),
            (b"\x1b[7$", Some(shift_home)),
            (b"\x1b[[A", Some(key(F(1)))),
            (b"\x1b[15~", Some(key(F(5)))),
            (b"\x1b[<0;3;4M", Some(click(2, 3))),
            (b"\x1b[M \xa1$", Some(click(128, 3))),
            (b"\x1b[200~QY\x03\x1b[B\x1b[201~", Some(paste("QY\x03\x1b[B"))),
            ("é".as_bytes(), Some(key(Char('é')))),
            (b"\x1b[>0;276;0c", None),
            (b"\x1b[?2004;1$y", None),
            (b"\x1bO2P", None),
            (b"\x1b[99^", None),
            (b"\xe2\x82", None),
            (b"\xff", None),
        ];
        for (sequence, meaning) in sequences {
            let bytes = [b"\x1b", sequence, b"j"].concat();
            let expected = [Some(key(Esc)), meaning, Some(key(Char('j')))];
            let expected: Vec<_> = expected.into_iter().flatten().collect();
            for split in 0..bytes.len() {
                let mut decoder = Decoder::default();
                let decoded = [decoder.feed(&bytes[..split]), decoder.feed(&bytes[split..])];
                assert_eq!(decoded.concat(), expected, "{} at {split}", bytes.escape_ascii());
            }
        }
    }

    #[test]
    fn a_tail_that_comes_after_its_esc_was_reported_is_still_one_key() {
        assert_eq!(decode(&[b"\x1b", b"[B"]), [key(Esc), key(Down)]);
        assert_eq!(decode(&[b"\x1b", b"[200~Q", b"Y\x1b", b"[201~"]), [key(Esc), paste("QY")]);
    }

    #[test]
    fn keys_that_are_typed_after_esc_stay_keys() {
        assert_eq!(decode(&[b"\x1b", b"j"]), [key(Esc), key(Char('j'))]);
        assert_eq!(decode(&[b"\x1b", b"\x1b", b""]), [key(Esc), key(Esc)]);
        assert_eq!(decode(&[b"\x1b", b"O", b"B"]), [key(Esc), key(Char('O')), key(Char('B'))]);
        assert_eq!(decode(&[b"\x1b", b"", b"[B"]), [key(Esc), key(Char('[')), key(Char('B'))]);
    }

    #[test]
    fn ctrl_c_is_heard_after_anything_unfinished() {
        let ctrl_c = decode(&[b"\x03"]);
        assert_eq!(ctrl_c.len(), 1);
        for unfinished in [&b"\x1b[1;"[..], b"\x1b[<0", b"\x1b[M ", b"\x1b[200~Q", b"\xe2"] {
            assert_eq!(decode(&[unfinished, b"\x03"]), ctrl_c, "{}", unfinished.escape_ascii());
        }
    }
}
