//! Notices what should stop an automatic action.

use super::Stop;
use crate::base::{BitGrid, Pos, Rect};
use crate::content::{CoreMeter, Tone};
use crate::game::view::{CreatureId, LandmarkKind, View};
use crate::game::{ActorView, Event, ItemView};

/// A feature this near a known one of its kind, such as another tile of a mosaic, does not stop
/// exploring.
const CLUSTER: i32 = 6;

/// What the hero knew at the last check, so that only changes interrupt.
#[derive(Default)]
pub(super) struct Interrupts {
    foes: Vec<CreatureId>,
    health: i32,
    depth: i32,
    landmarks: BitGrid,
    items: BitGrid,
}

impl Interrupts {
    /// Records what is known now, so that none of it interrupts.
    pub fn reset(&mut self, view: View) {
        self.foes = view.foes().map(|foe| foe.id).collect();
        self.health = view.core_meter(CoreMeter::Hp).value;
        self.survey(view);
    }

    fn survey(&mut self, view: View) {
        self.depth = view.depth();
        self.landmarks.clear();
        self.items.clear();
        view.map().landmarks().for_each(|landmark| _ = self.landmarks.insert(landmark.pos));
        view.map().items().for_each(|(pos, _)| _ = self.items.insert(pos));
    }

    /// The reason to stop, if a new foe is in view, the hero was harmed, or an event needs reading.
    /// A change of floor also stops it unless it was `on_purpose`.
    pub fn check(&mut self, view: View, events: &[Event], on_purpose: bool) -> Option<Stop> {
        let moved = view.depth() != self.depth;
        if moved {
            self.foes.clear();
            self.survey(view);
        }
        if let Some(foe) = view.foes().find(|foe| !self.foes.contains(&foe.id)) {
            return Some(Stop::Spotted(foe.who));
        }
        self.foes.clear();
        self.foes.extend(view.foes().map(|foe| foe.id));
        let before = std::mem::replace(&mut self.health, view.core_meter(CoreMeter::Hp).value);
        // The player was stopped when a poison or the like began, and is stopped again if it could kill.
        let expected = events.iter().map(damage_from_status).fold(0, i32::saturating_add);
        if self.health < before.saturating_sub(expected) {
            return Some(Stop::Harmed);
        }
        let fell = moved && !on_purpose;
        (fell || events.iter().any(|event| is_harm(event) || needs_reading(event)))
            .then_some(Stop::Disturbed)
    }

    /// A landmark just found, or an item that will not be picked up anyway.
    pub fn discovery(&mut self, view: View, wanted: impl Fn(&ItemView) -> bool) -> Option<Stop> {
        let map = view.map();
        let mut found = None;
        for landmark in view.visible_tiles().filter_map(|pos| map.landmark(pos)) {
            let twin = |pos: Pos| {
                self.landmarks.contains(pos) && map.ground(pos) == Some(landmark.terrain)
            };
            let stale = self.landmarks.contains(landmark.pos)
                || landmark.kind == LandmarkKind::Feature
                    && Rect::around(landmark.pos, CLUSTER).tiles().any(twin);
            self.landmarks.insert(landmark.pos);
            if !stale {
                found = found.or(Some(Stop::FoundPlace(landmark.terrain)));
            }
        }
        let fresh = |(pos, item): &(Pos, ItemView)| {
            !self.items.contains(*pos) && !item.fixed && !item.taken && !wanted(item)
        };
        let item = map.items().find(fresh).map(|(_, item)| Stop::FoundItem(item));
        map.items().for_each(|(pos, _)| _ = self.items.insert(pos));
        found.or(item)
    }
}

pub(super) fn is_attack(event: &Event) -> bool {
    match *event {
        Event::Hit { target, .. }
        | Event::Missed { target, .. }
        | Event::Damaged { target, status: None, terrain: None, .. } => target == ActorView::You,
        _ => false,
    }
}

/// Whether it is an attack on the hero by something that cannot be seen.
pub(super) fn is_ambush(event: &Event) -> bool {
    matches!(*event, Event::Hit { attacker, target, .. } | Event::Missed { attacker, target, .. }
        if (attacker, target) == (ActorView::Unseen, ActorView::You))
}

fn damage_from_status(event: &Event) -> i32 {
    match *event {
        Event::Damaged { target: ActorView::You, status: Some(status), amount, kind, .. }
            if !status.hidden && kind.meter.slot == CoreMeter::Hp as usize =>
        {
            amount
        }
        _ => 0,
    }
}

fn is_harm(event: &Event) -> bool {
    match *event {
        Event::Hit { target, .. } | Event::Damaged { target, .. } => {
            target == ActorView::You && damage_from_status(event) == 0
        }
        Event::Meter { meter, change } => change < 0 && meter.low.is_some(),
        _ => false,
    }
}

fn needs_reading(event: &Event) -> bool {
    let unwelcome = |tone| matches!(tone, Tone::Bad | Tone::Danger);
    match *event {
        Event::Missed { target: who, .. }
        | Event::Teleported(who)
        | Event::Pushed { who, .. }
        | Event::Stumbled(who) => who == ActorView::You,
        Event::StatusBegan(who, status) => who == ActorView::You && status.tone != Tone::Good,
        Event::Said { tone, .. } => unwelcome(tone),
        Event::Band { band, .. } => unwelcome(band.tone),
        Event::WindUpBegan { roles, .. } => roles.me != ActorView::You,
        Event::Found(_)
        | Event::Unmasked { .. }
        | Event::LevelLost(_)
        | Event::Entered(_)
        | Event::MachineWorked(_)
        | Event::Freed(_)
        | Event::Swept(_)
        | Event::WayFound
        | Event::GroundHeld
        | Event::CutShort
        | Event::MirageFaded(_)
        | Event::Threshold { .. }
        | Event::Level(_)
        | Event::ItemChanged(_) => true,
        _ => false,
    }
}
