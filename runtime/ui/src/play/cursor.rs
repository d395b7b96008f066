//! A cursor on the map: aiming, looking, and the full map.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::*;
use crate::cards;
use crate::input::Button;
use eldritch_engine::assist::is_clean_shot;
use eldritch_engine::base::{Pos, Size};
use eldritch_engine::game::At;
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::view::{MapView, Precision, Stance};

/// How far a run key moves the cursor.
const LEAP: i32 = 8;
const CARD_WIDTH: u16 = 37;
const CURSOR: Style = Style::new().add_modifier(Modifier::REVERSED);

struct Cursor {
    pos: Pos,
    /// The tiles that Tab goes round.
    stops: Vec<Pos>,
}

enum Gesture {
    Stay,
    Cancel,
    Accept,
    Other(KeyAction),
}

impl Cursor {
    fn on_first(stops: Vec<Pos>, otherwise: Pos) -> Self {
        Self { pos: stops.first().copied().unwrap_or(otherwise), stops }
    }

    fn cycle(&mut self, by: isize) {
        let now = self.stops.iter().position(|&stop| stop == self.pos);
        let next =
            now.map_or(0, |now| (now as isize + by).rem_euclid(self.stops.len() as isize) as usize);
        self.pos = self.stops.get(next).copied().unwrap_or(self.pos);
    }

    fn go(&mut self, pos: Pos, floor: Size) {
        self.pos = Pos::new(pos.x.clamp(0, floor.width - 1), pos.y.clamp(0, floor.height - 1));
    }
}

impl Play<'_> {
    fn steer(
        &mut self,
        cursor: &mut Cursor,
        canvas: Canvas,
        camera: Camera,
        floor: Size,
    ) -> Result<Gesture, Leave> {
        match self.ask(canvas)? {
            Input::Key(key) => match (key.code, key.action(&self.console.settings.keys)) {
                (KeyCode::Esc, _) => return Ok(Gesture::Cancel),
                (KeyCode::Enter, _) => return Ok(Gesture::Accept),
                (KeyCode::Tab, _) => cursor.cycle(1),
                (KeyCode::BackTab, _) => cursor.cycle(-1),
                (_, Some(KeyAction::Move(dir))) => cursor.go(cursor.pos.step(dir), floor),
                (_, Some(KeyAction::Run(dir))) => {
                    cursor.go((0..LEAP).fold(cursor.pos, |pos, _| pos.step(dir)), floor)
                }
                (_, Some(KeyAction::Save)) => return Err(Leave),
                (_, Some(action)) => return Ok(Gesture::Other(action)),
                _ => {}
            },
            Input::Mouse(mouse) => {
                match (mouse.button, camera.tile(Position::new(mouse.x, mouse.y))) {
                    (Button::Left, Some(pos)) if pos == cursor.pos => return Ok(Gesture::Accept),
                    (Button::Left, Some(pos)) => cursor.go(pos, floor),
                    (Button::Right, _) => return Ok(Gesture::Cancel),
                    (Button::WheelDown, _) => cursor.cycle(1),
                    (Button::WheelUp, _) => cursor.cycle(-1),
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(Gesture::Stay)
    }

    /// The foes in range: those that can be hit cleanly, then the last one aimed at, then the nearest.
    /// For an act that needs a certain kind of place, those places instead.
    pub(super) fn marks(&self, act: Act, aim: &Aim) -> Vec<Pos> {
        let view = self.view();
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
                Some(foe.id) != self.last_foe,
                view.pos().distance(foe.pos),
            )
        });
        foes.iter().map(|foe| foe.pos).collect()
    }

    pub(super) fn aim(&mut self, act: Act, aim: &Aim) -> Result<Option<Pos>, Leave> {
        let mut cursor = Cursor::on_first(self.marks(act, aim), self.view().pos());
        let needs_place = act.needs_place(self.view());
        loop {
            let (view, camera) = (self.view(), self.camera().showing(cursor.pos));
            let mut canvas = self.scene(camera);
            let refusal =
                act.at(At::Tile(cursor.pos)).and_then(|command| view.check(command).err());
            let mut lines = vec![aim_line(view, act, cursor.pos)];
            match refusal {
                Some(_) if cursor.pos == view.pos() && !needs_place => lines
                    .push(line("No foe is in range. Move the cursor to aim at a place.", QUIET)),
                Some(why) => lines.push(line(why.to_string(), palette::tone(Tone::Bad))),
                None => {
                    draw_area(&mut canvas, view, aim, cursor.pos, camera);
                    let caught = danger::bystanders(view, aim, cursor.pos);
                    lines.extend(caught.map(|who| {
                        line(format!("This would catch {who}."), palette::tone(Tone::Danger))
                    }));
                }
            }
            camera.restyle(&mut canvas, cursor.pos, CURSOR);
            let next = if needs_place { "next place" } else { "next foe" };
            let keys = [("Enter", "do it"), ("Tab", next), ("Arrows", "aim"), ("Esc", "cancel")];
            let (canvas, floor) = (self.captioned(canvas, &lines, &keys), view.map().size());
            match self.steer(&mut cursor, canvas, camera, floor)? {
                Gesture::Cancel => return Ok(None),
                Gesture::Accept
                | Gesture::Other(
                    KeyAction::Fire
                    | KeyAction::Cast
                    | KeyAction::Reach
                    | KeyAction::Repeat
                    | KeyAction::Throw,
                ) if refusal.is_none() => {
                    return Ok(Some(cursor.pos));
                }
                _ => {}
            }
        }
    }

    pub(super) fn look(&mut self) -> Result<(), Leave> {
        let view = self.view();
        let mut stops: Vec<_> =
            view.creatures().map(|seen| (seen.stance != Stance::Foe, seen.pos)).collect();
        stops.extend(
            places(view.map()).filter(|&pos| view.map().is_visible(pos)).map(|pos| (true, pos)),
        );
        stops.sort_by_key(|&(harmless, pos)| (harmless, view.pos().distance(pos), pos.x, pos.y));
        stops.dedup();
        let mut cursor =
            Cursor::on_first(stops.into_iter().map(|(_, pos)| pos).collect(), view.pos());
        loop {
            let (view, camera) = (self.view(), self.camera().showing(cursor.pos));
            let card = cards::tile(view, view.map(), cursor.pos);
            let mut canvas = self.scene(camera);
            camera.restyle(&mut canvas, cursor.pos, CURSOR);
            draw_card(&mut canvas, self.layout().map, camera.cell(cursor.pos), &card);
            let go = self.key(KeyAction::Travel);
            let keys = [
                ("Tab", "next"),
                ("Arrows", "move"),
                ("Enter", "read all"),
                (&go, "go there"),
                ("Esc", "close"),
            ];
            let (canvas, floor, depth) =
                (self.captioned(canvas, &[], &keys), view.map().size(), view.depth());
            match self.steer(&mut cursor, canvas, camera, floor)? {
                Gesture::Cancel | Gesture::Other(KeyAction::Look) => return Ok(()),
                Gesture::Accept => self.read(Page::new("Look", card))?,
                Gesture::Other(KeyAction::Travel) => {
                    return self.carry_on(Task::Travel { depth, pos: cursor.pos });
                }
                _ => {}
            }
        }
    }

    /// The map of any remembered floor, on the whole screen.
    pub(super) fn survey(&mut self) -> Result<(), Leave> {
        let mut depth = self.view().depth();
        let mut cursor =
            Cursor { pos: self.view().pos(), stops: places(self.view().map()).collect() };
        loop {
            let view = self.view();
            let chart_at = |depth| view.charts().find(|map| map.depth() == depth);
            let map = chart_at(depth).unwrap_or(view.map());
            let mut canvas = Canvas::empty(self.console.area());
            let area = canvas.area;
            let floors = self.key(KeyAction::Ascend) + &self.key(KeyAction::Descend);
            let keys = [
                ("Arrows", "move"),
                ("Tab", "next place"),
                ("Enter", "go there"),
                (&floors, "floors"),
                ("Esc", "close"),
            ];
            let under =
                cards::tile(view, map, cursor.pos).first().map(Line::to_string).unwrap_or_default();
            let title = format!("Floor {depth}, {}: {under}", map.region().name);
            let body = frame(&mut canvas, area, &title, &key_line(&keys, area.width - 2));
            let camera =
                Camera::on(cursor.pos, map.size(), Rect { x: 0, width: area.width, ..body });
            match depth == view.depth() {
                true => field::draw_map(&mut canvas, view, camera),
                false => field::draw_chart(&mut canvas, view, map, camera),
            }
            camera.restyle(&mut canvas, cursor.pos, CURSOR);
            let next = match self.steer(&mut cursor, canvas, camera, map.size())? {
                Gesture::Cancel | Gesture::Other(KeyAction::Map) => return Ok(()),
                Gesture::Accept | Gesture::Other(KeyAction::Travel) => {
                    return self.carry_on(Task::Travel { depth, pos: cursor.pos });
                }
                Gesture::Other(KeyAction::Ascend) => depth - 1,
                Gesture::Other(KeyAction::Descend) => depth + 1,
                _ => continue,
            };
            if let Some(map) = self.view().charts().find(|map| map.depth() == next) {
                (depth, cursor) =
                    (next, Cursor::on_first(places(map).collect(), map.size().bounds().center()));
            }
        }
    }
}

/// The landmarks and items of a floor, each tile once.
fn places(map: MapView) -> impl Iterator<Item = Pos> {
    let mut places: Vec<_> = map.landmarks().map(|landmark| landmark.pos).collect();
    for (pos, _) in map.items() {
        places.extend((!places.contains(&pos)).then_some(pos));
    }
    places.into_iter()
}

fn aim_line(view: View, act: Act, pos: Pos) -> Line {
    let mut spans = vec![span(capitalized(&act.name(view)), palette::HEADING)];
    if let Some(seen) = view.creature_at(pos) {
        spans.push(raw(format!(" at {}", seen.figure.the())));
        let odds = act.hand().and_then(|hand| view.odds_against(&seen, hand, Precision::Exact));
        spans.extend(odds.map(|odds| raw(format!(": {}", cards::attack_summary(&odds)))));
    }
    spans.into()
}

/// Tiles are starred and creatures underlined, so that neither needs colour.
fn draw_area(canvas: &mut Canvas, view: View, aim: &Aim, to: Pos, camera: Camera) {
    let (area, style) = (view.preview(aim, to), palette::tone(Tone::Danger));
    let flies = !matches!(aim.shape, Shape::Spot | Shape::Anywhere | Shape::Gaze);
    let flight = area.flight(view.pos(), to).filter(|_| flies).map(|pos| (pos, palette::KEY));
    for (pos, style) in flight.chain(area.tiles.iter().map(|pos| (pos, style))) {
        match pos == view.pos() || view.creature_at(pos).is_some() {
            true => camera.restyle(canvas, pos, Modifier::UNDERLINED.into()),
            false => camera.plot(canvas, pos, '*', style),
        }
    }
}

/// Covers the side of the map that the cursor is not on.
fn draw_card(canvas: &mut Canvas, map: Rect, cursor: Option<Position>, card: &[Line]) {
    let lines = wrap_all(card, CARD_WIDTH - 2);
    let x =
        if cursor.is_some_and(|cell| cell.x >= map.width / 2) { 0 } else { map.width - CARD_WIDTH };
    let area = Rect::new(x, 0, CARD_WIDTH, (lines.len() as u16 + 1).min(map.height));
    clear(canvas, area);
    let text = Rect { x: x + 1, width: CARD_WIDTH - 2, ..area };
    put(canvas, text, &lines);
    mark_more(canvas, text, false, lines.len() > area.height.into());
}
