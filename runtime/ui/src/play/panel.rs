//! A menu over the map, such as the pack or a shop.

use eldritch_engine::content::Tone;
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::{Session, intents};
use crate::input::{Input, KeyCode};
use crate::intent::{Intent, Panel};
use crate::widgets::{Line, Menu, Reply, blank, line};
use crate::{Context, Controls, Flow, Layer, Screen, hud, palette, panels};

struct PanelScreen {
    panel: Panel,
    menu: Menu<Intent>,
    /// The turn on which a row was chosen, until the menu has been made again to show the result.
    chosen_on: Option<u32>,
}

/// Opens the panel, or tells why there is nothing to put in it.
pub fn open(panel: Panel, context: &mut Context) {
    match panels::menu(panel, context.view()) {
        Ok(menu) => context.push(PanelScreen { panel, menu, chosen_on: None }),
        Err(why) => context.playing_mut().tell(why),
    }
}

impl Screen for PanelScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_tab = matches!(input, Input::Key(key) if key.code == KeyCode::Tab);
        let reply = match self.panel.other_side() {
            Some(other) if is_tab => Reply::Chosen(Intent::Open(other)),
            _ => self.menu.respond(input),
        };
        match reply {
            Reply::Stay => return Flow::Stay,
            Reply::Closed if matches!(self.panel, Panel::Item(_)) => open(Panel::Pack, context),
            Reply::Closed => {}
            Reply::Chosen(Intent::Open(next)) => open(next, context),
            Reply::Chosen(intent) => {
                context.playing_mut().notice = None;
                self.chosen_on = Some(context.view().turn());
                intents::pursue(intent, context);
                if self.panel.stays_open() {
                    return Flow::Stay;
                }
            }
        }
        Flow::Close
    }

    fn update(&mut self, context: &mut Context) -> Flow {
        let (session, view) = (context.playing(), context.view());
        if view.outcome().is_some() || view.scene().is_some() {
            return Flow::Close;
        }
        let Some(turn) = self.chosen_on.take() else { return Flow::Stay };
        // Each further choice would give a foe another turn, behind a menu that hides it.
        if view.turn() != turn && session.is_threatened() {
            return Flow::Close;
        }
        let Ok(menu) = panels::menu(self.panel, view) else { return Flow::Close };
        self.menu = menu.continuing(&self.menu).with_note(last_result(session));
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(self.menu.controls())
    }
}

/// What came of the last choice, for a menu that hides the log.
fn last_result(session: &Session) -> Line {
    match (&session.notice, session.run.log().entries().next_back()) {
        (Some((text, _)), _) => line(text.clone(), palette::tone(Tone::Bad)),
        (None, Some(entry)) if entry.serial > session.read => hud::styled_entry(entry).into(),
        _ => blank(),
    }
}
