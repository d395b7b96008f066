//! Choosing the tile that a shot, spell or throw is aimed at.

use eldritch_engine::assist::is_clean_shot;
use eldritch_engine::base::Pos;
use eldritch_engine::content::{Aim, Shape, Tone};
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{At, Refusal, View};
use eldritch_store::KeyAction::{Cast, Fire, Reach, Repeat, Throw};
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::cursor::{Cursor, Gesture};
use super::{Session, danger, intents, scene};
use crate::hud::{Camera, MARKED};
use crate::input::Input;
use crate::intent::Act;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, line, raw, span};
use crate::{Context, Controls, Flow, Screen, cards};

pub struct AimScreen {
    act: Act,
    aim: Aim,
    cursor: Cursor,
}

impl AimScreen {
    pub fn new(act: Act, aim: Aim, session: &Session) -> Self {
        let cursor = Cursor::on_first(targets(act, &aim, session), session.view().pos());
        Self { act, aim, cursor }
    }

    fn keys(&self, view: View) -> [(&str, &str); 4] {
        let next = if self.act.needs_place(view) { "next place" } else { "next foe" };
        [("Enter", "do it"), ("Tab", next), ("Arrows", "aim"), ("Esc", "cancel")]
    }

    /// Why the act cannot be aimed at the cursor.
    fn refusal(&self, view: View) -> Option<Refusal> {
        view.check(self.act.at(At::Tile(self.cursor.pos))?).err()
    }
}

impl Screen for AimScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let camera = scene::camera(context).showing(self.cursor.pos);
        match self.cursor.steer(input, camera, context.view().map().size(), context) {
            Gesture::Cancel => Flow::Close,
            Gesture::Accept | Gesture::Other(Fire | Cast | Reach | Repeat | Throw)
                if self.refusal(context.view()).is_none() =>
            {
                intents::attempt_at(self.act, At::Tile(self.cursor.pos), context);
                Flow::Close
            }
            Gesture::Accept | Gesture::Other(_) | Gesture::Stay => Flow::Stay,
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let (view, pos) = (context.view(), self.cursor.pos);
        let (refusal, needs_place) = (self.refusal(view), self.act.needs_place(view));
        let mut prompt = vec![aim_line(view, self.act, pos)];
        prompt.extend(match refusal {
            Some(_) if pos == view.pos() && !needs_place => {
                Some(line("No foe is in range. Move the cursor to aim at a place.", QUIET))
            }
            Some(why) => Some(line(why.to_string(), palette::tone(Tone::Bad))),
            None => danger::bystanders(view, &self.aim, pos)
                .map(|who| line(format!("This would catch {who}."), palette::tone(Tone::Danger))),
        });
        let camera = scene::camera(context).showing(pos);
        scene::draw_with_prompt(buffer, context, camera, &prompt, &self.keys(view));
        if refusal.is_none() {
            draw_area(buffer, view, &self.aim, pos, camera);
        }
        self.cursor.draw(buffer, camera);
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        Some(scene::around(self.cursor.pos, Controls::of_keys(&self.keys(context.view())), context))
    }
}

/// The foes in range: those that can be hit cleanly, then the last one aimed at, then the nearest.
/// For an act that needs a certain kind of place, those places instead.
pub fn targets(act: Act, aim: &Aim, session: &Session) -> Vec<Pos> {
    let view = session.view();
    if act.needs_place(view) {
        let suits = |&pos: &Pos| act.at(At::Tile(pos)).is_some_and(|it| view.check(it).is_ok());
        let mut places: Vec<_> = view.visible_tiles().filter(suits).collect();
        places.sort_by_key(|&pos| view.pos().distance(pos));
        return places;
    }
    let mut foes: Vec<_> =
        view.foes().filter(|foe| view.pos().distance(foe.pos) <= aim.range).collect();
    foes.sort_by_key(|foe| {
        (
            !is_clean_shot(view, aim, foe),
            Some(foe.id) != session.last_foe,
            view.pos().distance(foe.pos),
        )
    });
    foes.iter().map(|foe| foe.pos).collect()
}

fn aim_line(view: View, act: Act, pos: Pos) -> Line {
    let mut spans = vec![span(capitalized(&act.name(view)), palette::HEADING)];
    if let Some(seen) = view.creature_at(pos) {
        spans.push(raw(format!(" at {}", seen.who.the())));
        let odds = act.hand().and_then(|hand| {
            view.at_face_value(&seen, |view| view.odds_against(&seen, hand, Precision::Exact))
        });
        spans.extend(odds.map(|odds| raw(format!(": {}", cards::attack_summary(&odds)))));
    }
    spans.into()
}

/// Tiles are starred and creatures underlined, so that neither needs colour.
fn draw_area(buffer: &mut Buffer, view: View, aim: &Aim, to: Pos, camera: Camera) {
    let (area, style) = (view.preview(aim, to), palette::tone(Tone::Danger));
    let flies = !matches!(aim.shape, Shape::Spot | Shape::Anywhere | Shape::Gaze);
    let flight = area.flight(view.pos(), to).filter(|_| flies).map(|pos| (pos, palette::KEY));
    for (pos, style) in flight.chain(area.tiles.iter().map(|pos| (pos, style))) {
        match pos == view.pos() || view.creature_at(pos).is_some() {
            true => camera.restyle(buffer, pos, Modifier::UNDERLINED.into()),
            false if view.map().is_marked(pos) => camera.plot(buffer, pos, '*', MARKED),
            false => camera.plot(buffer, pos, '*', style),
        }
    }
}
