//! Menus and questions over the map.

use super::*;

impl Play<'_> {
    pub(super) fn open(&mut self, mut panel: Panel) -> Result<(), Leave> {
        let mut earlier = None;
        loop {
            let mut menu = match (panels::menu(panel, self.view()), &earlier) {
                (Ok(menu), Some(earlier)) => menu.continuing(earlier).noting(self.latest_word()),
                (Ok(menu), None) => menu,
                (Err(why), None) => return self.refuse(why),
                (Err(_), Some(_)) => return Ok(()),
            };
            let reply = loop {
                let input = self.offer(&mut menu)?;
                match (menu.handle(&input), panel.other_side()) {
                    (_, Some(other)) if matches!(input, Input::Key(key) if key.code == KeyCode::Tab) =>
                    {
                        break Err(other);
                    }
                    (Reply::Stay, _) => {}
                    (Reply::Closed, _) if matches!(panel, Panel::Item(_)) => {
                        break Err(Panel::Pack);
                    }
                    (Reply::Closed, _) => return Ok(()),
                    (Reply::Chosen(intent), _) => break Ok(intent),
                }
            };
            match reply {
                Err(next) | Ok(Intent::Open(next)) => (panel, earlier) = (next, None),
                Ok(intent) => {
                    self.notice = None;
                    let turn = self.view().turn();
                    self.pursue(intent)?;
                    let pressed = self.view().turn() != turn && self.is_threatened();
                    if !panel.lingers() || pressed || self.view().outcome().is_some() {
                        return Ok(());
                    }
                    earlier = Some(menu);
                }
            }
        }
    }

    /// What came of the last choice, for a menu that hides the log.
    fn latest_word(&self) -> Line {
        match (&self.notice, self.run.log().entries().next_back()) {
            (Some((text, _)), _) => line(text.clone(), palette::tone(Tone::Bad)),
            (None, Some(entry)) if entry.serial > self.read => field::styled_entry(entry).into(),
            _ => blank(),
        }
    }

    /// `y` is also a direction, and may be held down, so only a capital agrees.
    pub(super) fn confirm(&mut self, question: &str) -> Result<bool, Leave> {
        let mut keys = "[Y]es or [n]o";
        loop {
            let lines =
                [line(question.to_owned(), palette::tone(Tone::Danger)), line(keys, palette::KEY)];
            let canvas =
                self.captioned(self.scene(self.camera()), &lines, &[("Y", "yes"), ("Esc", "no")]);
            match self.ask(canvas)? {
                Input::Key(key) if key.character() == Some('Y') => return Ok(true),
                Input::Key(key) if key.character() == Some('y') => {
                    keys = "A capital Y agrees; n declines."
                }
                Input::Key(_) | Input::Mouse(_) => return Ok(false),
                _ => {}
            }
        }
    }

    /// Puts words in place of the log, and keys under them.
    pub(super) fn captioned<K: AsRef<str>>(
        &self,
        mut canvas: Canvas,
        lines: &[Line],
        keys: &[(K, &str)],
    ) -> Canvas {
        let layout = self.layout();
        let mut lines = wrap_all(lines, layout.log.width);
        if layout.keys.is_empty() {
            lines.push(key_line(keys, layout.log.width));
        }
        put(&mut canvas, layout.log, &lines);
        put(&mut canvas, layout.keys, [&key_line(keys, layout.keys.width)]);
        canvas
    }
}
