//! Joining rooms: a random spanning tree over neighbouring plots, and some loops.
//!
//! A corridor leaves its doorway straight for the plot's border and follows that, so it never cuts
//! through a room. No way between two ordinary rooms has to lead through a vault.

use super::Generator;
use crate::base::{Dir, Pos, Random, Rect};

/// A new doorway is at least this far from the others in its wall.
const DOORWAY_GAP: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Doorway {
    pub pos: Pos,
    pub outward: Dir,
}

impl Doorway {
    pub fn in_wall(walls: Rect, pos: Pos) -> Self {
        Self { pos, outward: side_of(walls, pos) }
    }
}

/// What the corridor digger needs to know about a room or vault.
pub struct Chamber {
    pub plot: Rect,
    /// What its walls enclose.
    pub inside: Rect,
    pub is_vault: bool,
    /// A cave has no walls, and its corridors wind from its middle.
    is_cave: bool,
    /// The doorways that have a corridor. A vault uses its first one for all its links, so that no
    /// path has to cross it.
    joined: Vec<Doorway>,
    /// A vault's doors that have none yet.
    pub waiting: Vec<Doorway>,
}

impl Chamber {
    pub fn room(plot: Rect, inside: Rect) -> Self {
        Self {
            plot,
            inside,
            is_vault: false,
            is_cave: false,
            joined: Vec::new(),
            waiting: Vec::new(),
        }
    }

    pub fn vault(plot: Rect, inside: Rect, doors: Vec<Doorway>) -> Self {
        Self { is_vault: true, waiting: doors, ..Self::room(plot, inside) }
    }

    pub fn cave(plot: Rect, middle: Rect) -> Self {
        Self { is_cave: true, ..Self::room(plot, middle) }
    }

    /// The doorway for a corridor that crosses the border at `meeting`, and if possible lines up with `aim`.
    fn doorway(&mut self, generator: &mut Generator, meeting: Rect, aim: Pos) -> Option<Doorway> {
        if self.is_vault {
            if self.joined.is_empty() {
                self.waiting.sort_by_key(|door| -door.pos.squared_distance(aim));
                self.joined.extend(self.waiting.pop());
            }
            return self.joined.first().copied();
        }
        let outward = side_of(self.plot, meeting.center());
        if self.is_cave {
            return Some(Doorway { pos: self.inside.center(), outward });
        }
        let inner = edge(self.inside, outward)
            .tiles()
            .filter(|&pos| generator.tile(pos).room.is_some())
            .min_by_key(|pos| pos.squared_distance(aim))?;
        let pos = inner.step(outward);
        let close = |old: &&Doorway| old.outward == outward && old.pos.distance(pos) < DOORWAY_GAP;
        if let Some(&old) = self.joined.iter().find(close) {
            return Some(old);
        }
        let (masonry, lit) = (&generator.region.built_of, generator.tile(inner).lit);
        let has_door = generator.random().percent(generator.doors);
        generator.paint(pos, if has_door { masonry.door } else { masonry.floor }).lit = lit;
        self.joined.push(Doorway { pos, outward });
        self.joined.last().copied()
    }

    /// The tiles from outside a doorway to a tile of the border, the shorter way round.
    fn route(&self, door: Doorway, to: Pos, random: &Random) -> Vec<Pos> {
        if self.is_cave {
            return super::caves::wind(random, self.plot, door.pos, to);
        }
        let mut route = Vec::with_capacity(64);
        let mut pos = door.pos;
        while self.plot.grown(-1).contains(pos) {
            pos = pos.step(door.outward);
            route.push(pos);
        }
        let border = Border(self.plot);
        let (from, length) = (border.index_of(pos), border.length());
        let clockwise = (border.index_of(to) - from).rem_euclid(length);
        let steps = if 2 * clockwise <= length { clockwise } else { clockwise - length };
        route.extend((1..=steps.abs()).map(|n| border.tile(from + n * steps.signum())));
        route
    }
}

/// Two chambers whose plots touch, and the stretch of border between them.
#[derive(Clone, Copy)]
struct Link {
    ends: [usize; 2],
    shared: Rect,
}

pub fn join(generator: &mut Generator, chambers: &mut [Chamber]) {
    let mut links = links(chambers);
    generator.random().shuffle(&mut links);
    let vaults = |link: &Link| link.ends.iter().filter(|&&end| chambers[end].is_vault).count();
    let with = |count| links.iter().filter(move |link| vaults(link) == count);
    let links: Vec<Link> = (0..=2).flat_map(with).copied().collect();

    let mut group: Vec<usize> = (0..chambers.len()).collect();
    let mut loops = (chambers.len() as i32 * generator.loops + 50) / 100;
    for link in &links {
        let [kept, merged] = link.ends.map(|end| group[end]);
        if kept != merged {
            group.iter_mut().filter(|of| **of == merged).for_each(|of| *of = kept);
        } else if loops > 0 && link.ends.iter().all(|&end| !chambers[end].is_vault) {
            loops -= 1;
        } else {
            continue;
        }
        let Rect { min, max } = link.shared;
        let aim = Pos::new(
            generator.random().between(min.x, max.x),
            generator.random().between(min.y, max.y),
        );
        let [from, to] = link.ends;
        if let Some(door) = chambers[from].doorway(generator, link.shared, aim) {
            dig(generator, chambers, (from, door), to, link.shared);
        }
    }

    for vault in 0..chambers.len() {
        while let Some(door) = chambers[vault].waiting.pop() {
            let near = |link: &&Link| nearest_in(link.shared, door.pos).squared_distance(door.pos);
            let own = links.iter().filter(|link| link.ends.contains(&vault));
            if let Some(&Link { ends: [a, b], shared }) = own.min_by_key(near) {
                dig(generator, chambers, (vault, door), a + b - vault, shared);
            }
        }
    }
}

fn links(chambers: &[Chamber]) -> Vec<Link> {
    let mut links = Vec::new();
    for (a, first) in chambers.iter().enumerate() {
        for (b, second) in chambers.iter().enumerate().take(a) {
            let shared = super::plots::shared_border(first.plot, second.plot);
            links.extend(shared.map(|shared| Link { ends: [a, b], shared }));
        }
    }
    links
}

/// Digs from one chamber's doorway across the shared border into the other.
fn dig(
    generator: &mut Generator,
    chambers: &mut [Chamber],
    from: (usize, Doorway),
    to: usize,
    shared: Rect,
) {
    let (from, door) = from;
    let meeting = nearest_in(shared, door.pos);
    let Some(far_door) = chambers[to].doorway(generator, shared, meeting) else { return };
    let mut near = chambers[from].route(door, meeting, generator.random());
    let mut far = chambers[to].route(far_door, meeting, generator.random());
    // If both halves end along the same tiles, those tiles would form a dead end, so they are
    // dropped.
    while let ([.., a, _], [.., b, _]) = (&near[..], &far[..])
        && a == b
    {
        near.pop();
        far.pop();
    }
    for pos in near.into_iter().chain(far) {
        generator.paint(pos, generator.region.built_of.floor);
    }
}

fn nearest_in(rect: Rect, pos: Pos) -> Pos {
    Pos::new(pos.x.clamp(rect.min.x, rect.max.x), pos.y.clamp(rect.min.y, rect.max.y))
}

/// The side of a rectangle that a tile of its edge is on.
fn side_of(rect: Rect, pos: Pos) -> Dir {
    match pos {
        _ if pos.y == rect.min.y => Dir::North,
        _ if pos.y == rect.max.y => Dir::South,
        _ if pos.x == rect.min.x => Dir::West,
        _ => Dir::East,
    }
}

/// The last row or column of a rectangle in a direction.
fn edge(rect: Rect, side: Dir) -> Rect {
    let (dx, dy) = side.delta();
    let (dx, dy) = (dx * (rect.width() - 1), dy * (rect.height() - 1));
    rect.clipped(Rect { min: rect.min.offset(dx, dy), max: rect.max.offset(dx, dy) })
}

/// The edge of a plot, numbered clockwise from its top left corner.
struct Border(Rect);

impl Border {
    fn length(&self) -> i32 {
        2 * (self.0.width() + self.0.height() - 2)
    }

    fn index_of(&self, pos: Pos) -> i32 {
        let Rect { min, max } = self.0;
        let along = pos.x - min.x + pos.y - min.y;
        if pos.y == min.y || pos.x == max.x { along } else { self.length() - along }
    }

    fn tile(&self, index: i32) -> Pos {
        let (index, half) = (index.rem_euclid(self.length()), self.length() / 2);
        let (corner, sign) = if index < half { (self.0.min, 1) } else { (self.0.max, -1) };
        let across = (index % half).min(self.0.width() - 1);
        corner.offset(sign * across, sign * (index % half - across))
    }
}
