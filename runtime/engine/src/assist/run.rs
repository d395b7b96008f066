//! Running: straight on through a room, and around the bends of a corridor.

use super::Hazards;
use crate::base::{Dir, Pos};
use crate::game::view::{Passage, View};

/// The direction of a run's next step, given that of the step just taken, unless it should end here.
pub(super) fn next_direction(view: View, heading: Dir) -> Option<Dir> {
    let (here, map) = (view.pos(), view.map());
    let (dx, dy) = heading.delta();
    let behind = here.offset(-dx, -dy);
    let open = |pos| view.passage(pos).is_some_and(|way| !matches!(way, Passage::Blocked(_)));
    let is_new = |pos: &Pos| pos.distance(behind) > 1;
    let notable = |pos| {
        map.landmark(pos).is_some()
            || view.passage(pos) == Some(Passage::Closed)
            || map.items().any(|(at, item)| at == pos && !item.fixed)
    };
    if notable(here) || here.neighbors().filter(is_new).any(notable) {
        return None;
    }
    let is_narrow = |pos: Pos| {
        let squares = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        !squares.into_iter().any(|(x, y)| {
            open(pos.offset(x, 0)) && open(pos.offset(0, y)) && open(pos.offset(x, y))
        })
    };
    let dir = if is_narrow(here) {
        let mut exits = Dir::STRAIGHT.iter().filter(|&&dir| {
            let pos = here.step(dir);
            open(pos) && pos.squared_distance(behind) > 1
        });
        match (exits.next(), exits.next()) {
            (Some(&only), None) => only,
            _ => return None,
        }
    } else {
        let opens = |(x, y)| open(here.offset(x, y)) && !open(behind.offset(x, y));
        if [(dy, -dx), (-dy, dx)].into_iter().any(opens) {
            return None;
        }
        heading
    };
    is_safe(view, dir).then_some(dir)
}

pub(super) fn is_safe(view: View, dir: Dir) -> bool {
    view.passage(view.pos().step(dir)).is_some_and(|way| Hazards::Avoid.allows(way))
}
