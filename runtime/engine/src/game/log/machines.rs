//! Machines, locks and currents in words.

use super::names::{bearing, distance_and_bearing, indefinite};
use crate::base::Pos;
use crate::content::{Id, TerrainId};
use crate::game::view::{Change, Control, MapView, Opener, Work};

fn name(terrain: TerrainId) -> String {
    terrain.name.to_lowercase()
}

/// "deep water", or "a cage".
fn some(terrain: TerrainId) -> String {
    let is_bare_ground =
        terrain.campaign().index.regions.iter().any(|it| it.built_of.floor == terrain);
    let is_stuff = terrain.liquid || terrain.lasts.is_some() || is_bare_ground;
    if is_stuff { name(terrain) } else { indefinite(&name(terrain)) }
}

fn is_opening(from: TerrainId, to: TerrainId) -> bool {
    (from.solid || from.key.is_some()) && to.is_way()
}

/// The sentence for a change that a machine has made.
pub(super) fn change(from: TerrainId, to: TerrainId) -> String {
    match is_opening(from, to) {
        true => format!("The {} opens.", name(from)),
        false => format!("The {} turns into {}.", name(from), some(to)),
    }
}

/// What the hero knows of the machine, lock or current on a tile, a sentence for each.
pub fn notes_on_tile(map: MapView, pos: Pos) -> Vec<String> {
    let controls = map.controls().filter(|control| control.pos == pos);
    let mut notes: Vec<_> = controls.map(|control| working(map, control)).collect();
    notes.dedup();
    notes.extend(map.opener(pos).and_then(|opener| opening(map, pos, opener)));
    notes
        .extend(map.downstream(pos).map(|dir| format!("It runs {}.", bearing(pos, pos.step(dir)))));
    notes
}

fn working(map: MapView, control: Control) -> String {
    let doing = match control.work {
        Work::Step => "Stepping here",
        Work::Use(_) => "Using it",
        Work::Take => "Taking what lies here",
        Work::Kill if map.controls().filter(|other| other.is_with(control)).count() > 1 => {
            "Killing it and its fellows"
        }
        Work::Kill => "Killing it",
        Work::Free => return "It is a captive. Step beside it, and it joins you.".into(),
    };
    let effect = |Change { from, to }| match from {
        Some(from) if is_opening(from, to) => format!("opens the {}", name(from)),
        Some(from) => format!("turns the {} into {}", name(from), some(to)),
        None => "moves something that you have not seen".into(),
    };
    let mut effects: Vec<String> = map.changes(control).map(effect).collect();
    effects.dedup();
    match effects.is_empty() {
        true => format!("{doing} does nothing more."),
        false => format!("{doing} {}.", effects.join(", and ")),
    }
}

/// A door with an ordinary key says so in its rule text.
fn opening(map: MapView, pos: Pos, opener: Opener) -> Option<String> {
    Some(match opener {
        Opener::Key { own: false, .. } => return None,
        Opener::Key { item, own: true } => {
            format!("Only the {} that belongs to it will do.", item.name.to_lowercase())
        }
        Opener::Unknown => "Something that you have not found opens it.".into(),
        Opener::Control(control) => {
            let ground = map.ground(control.pos).map_or(String::new(), name);
            let how = match control.work {
                Work::Step => format!("you step on the {ground}"),
                Work::Use(_) => format!("you use the {ground}"),
                Work::Take => "you take what lies".into(),
                Work::Kill | Work::Free => "you kill what stands".into(),
            };
            format!("It opens when {how} {} of it.", distance_and_bearing(pos, control.pos))
        }
    })
}
