//! The tiles that an aimed action covers. The player's preview runs the same code on the remembered
//! map.

use crate::base::fov::FieldOfView;
use crate::base::{BitGrid, Pos, Size};
use crate::content::{Aim, Id, Shape};
use crate::world::{ActorId, Floor, WindUp, World};

pub struct Area {
    /// Where it lands.
    pub center: Pos,
    /// The sideways shift of the line that gets there.
    pub slant: i32,
    pub tiles: BitGrid,
}

impl Area {
    /// The tiles flown over on the way from `from`, when aimed at `to`.
    pub fn flight(&self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + use<> {
        from.slanted_ray(to, self.slant).take(from.distance(self.center) as usize)
    }
}

/// The slant of a line between two tiles that crosses nothing `blocked`, if there is one.
pub fn clear_line(from: Pos, to: Pos, blocked: impl Fn(Pos) -> bool) -> Option<i32> {
    let between = (from.distance(to) - 1).max(0) as usize;
    [0, -1, 16, -16, 31, -31]
        .into_iter()
        .find(|&slant| !from.slanted_ray(to, slant).take(between).any(&blocked))
}

/// The tiles of a `line` that a missile flies over. It stops before a `blocked` tile, or on it if a
/// creature is there.
pub fn flight_path(
    line: impl Iterator<Item = Pos>,
    blocked: impl Fn(Pos) -> bool,
    occupied: impl Fn(Pos) -> bool,
) -> impl Iterator<Item = Pos> {
    line.scan(false, move |in_wall, pos| {
        let flying = !std::mem::replace(in_wall, blocked(pos));
        (flying && (!*in_wall || occupied(pos))).then_some(pos)
    })
}

/// Calls `visit` on the tiles within `radius` that nothing `blocked` shields.
pub fn burst(center: Pos, radius: i32, blocked: impl Fn(Pos) -> bool, visit: impl FnMut(Pos)) {
    FieldOfView::cast_by_tile(center, radius, blocked)
        .tiles()
        .filter(|&pos| Size::MAX.contains(pos))
        .for_each(visit);
}

/// The area that a creature's aim covers on the true map. The player's aim stops at an illusion as
/// it would at a real creature.
pub fn aim_at(world: &World, user: ActorId, aim: &Aim, to: Pos) -> Area {
    let floor = &world.floor;
    let sees_illusions = user == world.player.progress.controlled;
    let occupant = |pos| {
        let real = floor.actor_at(pos).map(|id| super::hostile(world, user, id));
        real.or_else(|| (sees_illusions && floor.illusion_at(pos).is_some()).then_some(true))
    };
    trace(aim, world.actor(user).pos, to, |pos| floor.is_obstacle(pos), occupant)
}

/// Where a wind-up's aim will land, unless it has no aim or follows its victim. Creatures do not stop it, so that it
/// lands just where it was seen to.
pub fn landing_area(floor: &Floor, windup: &WindUp) -> Option<Area> {
    let aim = windup.ability.get().action.aim?;
    let follows = matches!(aim.shape, Shape::Gaze | Shape::Chain | Shape::Carried);
    (!follows).then(|| trace(aim, windup.from, windup.at, |pos| floor.is_obstacle(pos), |_| None))
}

/// `occupant` says whether a creature is on a tile, and if so whether it is a foe.
pub fn trace(
    aim: &Aim,
    from: Pos,
    to: Pos,
    blocked: impl Fn(Pos) -> bool,
    occupant: impl Fn(Pos) -> Option<bool>,
) -> Area {
    let past_bystanders = clear_line(from, to, |pos| blocked(pos) || occupant(pos).is_some());
    let slant = past_bystanders.or_else(|| clear_line(from, to, &blocked)).unwrap_or(0);
    let mut area = Area { center: from, slant, tiles: BitGrid::default() };
    let line = from.slanted_ray(to, slant).take(aim.range as usize);
    let flight = flight_path(line, &blocked, |pos| occupant(pos).is_some());
    match aim.shape {
        _ if aim.range == 0 || from == to => {}
        Shape::Carried => {}
        Shape::Spot | Shape::Gaze | Shape::Anywhere => area.center = to,
        Shape::Bolt | Shape::Chain => {
            for pos in flight {
                area.center = pos;
                if pos == to || occupant(pos).is_some() {
                    break;
                }
            }
        }
        Shape::Line => {
            for pos in flight {
                area.center = pos;
                area.tiles.insert(pos);
            }
        }
        Shape::Cone => {
            area.center = to;
            burst(from, aim.range, &blocked, |pos| {
                if in_cone(from, to, pos) {
                    area.tiles.insert(pos);
                }
            });
            return area;
        }
    }
    let blocked_at_once = area.center == from
        && aim.range > 0
        && aim.radius == 0
        && !matches!(aim.shape, Shape::Spot | Shape::Gaze | Shape::Anywhere);
    let radius = aim.radius + aim.grows.map_or(0, |tiles| from.distance(area.center) / tiles);
    match aim.shape {
        _ if blocked_at_once => {}
        Shape::Chain => chain(&mut area, aim, from, &blocked, &occupant),
        _ => burst(area.center, radius, &blocked, |pos| _ = area.tiles.insert(pos)),
    }
    area
}

/// Whether `pos` is within about 35 degrees of the line from `from` to `to`.
fn in_cone(from: Pos, to: Pos, pos: Pos) -> bool {
    let dot = (to.x - from.x) * (pos.x - from.x) + (to.y - from.y) * (pos.y - from.y);
    dot > 0
        && 3 * i64::from(dot).pow(2)
            >= 2 * i64::from(from.squared_distance(to)) * i64::from(from.squared_distance(pos))
}

fn chain(
    area: &mut Area,
    aim: &Aim,
    from: Pos,
    blocked: impl Fn(Pos) -> bool,
    occupant: impl Fn(Pos) -> Option<bool>,
) {
    let mut link = area.center;
    if link == from {
        return;
    }
    area.tiles.insert(link);
    for _ in 0..aim.jumps {
        let mut nearest: Option<Pos> = None;
        burst(link, aim.radius, &blocked, |pos| {
            let nearer =
                nearest.is_none_or(|best| link.squared_distance(pos) < link.squared_distance(best));
            if nearer && !area.tiles.contains(pos) && occupant(pos) == Some(true) {
                nearest = Some(pos);
            }
        });
        let Some(next) = nearest else { return };
        area.tiles.insert(next);
        link = next;
    }
}
