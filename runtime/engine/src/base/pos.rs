//! Positions, directions and lines.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl From<[i16; 2]> for Pos {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Pos> for [i16; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x as i16, pos.y as i16]
    }
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub const fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx, dy)
    }

    /// The steps between two tiles, diagonal ones counting as one.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` is inside the disc of that radius. A disc of 1 holds all eight neighbours.
    pub fn within(self, other: Self, radius: i32) -> bool {
        self.distance(other) <= radius
            && self.squared_distance(other) <= radius.saturating_mul(radius.saturating_add(1))
    }

    pub fn neighbors(self) -> impl Iterator<Item = Self> {
        Dir::ALL.into_iter().map(move |dir| self.step(dir))
    }

    /// The direction of the first step of a line to `other`.
    pub fn toward(self, other: Self) -> Option<Dir> {
        let next = self.ray(other).next()?;
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == next)
    }

    /// The tiles after `self` on a straight line through `other` and on without end.
    pub fn ray(self, other: Self) -> impl Iterator<Item = Self> {
        self.slanted_ray(other, 0)
    }

    /// As `ray`, shifted sideways by `slant` 64ths of a tile, less than half either way.
    pub fn slanted_ray(self, other: Self, slant: i32) -> impl Iterator<Item = Self> {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let steps = self.distance(other);
        let along = move |delta: i32, n: i32| {
            delta.signum() * ((64 * delta.abs() * n + (32 + slant) * steps) / (64 * steps))
        };
        (1..).take_while(move |_| steps > 0).map(move |n| self.offset(along(dx, n), along(dy, n)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Dir {
    /// Straight before diagonal, so that ties in a search give straight paths.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// The four that are not diagonal.
    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction with the signs of these steps, unless both are 0.
    pub fn of(dx: i32, dy: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.delta() == (dx.signum(), dy.signum()))
    }

    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)][self as usize]
    }
}

/// The tiles from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Pos,
    pub max: Pos,
}

impl Rect {
    pub fn around(center: Pos, radius: i32) -> Self {
        Self { min: center.offset(-radius, -radius), max: center.offset(radius, radius) }
    }

    pub fn width(self) -> i32 {
        (self.max.x - self.min.x + 1).max(0)
    }

    pub fn height(self) -> i32 {
        (self.max.y - self.min.y + 1).max(0)
    }

    pub fn center(self) -> Pos {
        Pos::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x) && (self.min.y..=self.max.y).contains(&pos.y)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min.offset(-by, -by), max: self.max.offset(by, by) }
    }

    pub fn clipped(self, to: Self) -> Self {
        Self {
            min: Pos::new(self.min.x.max(to.min.x), self.min.y.max(to.min.y)),
            max: Pos::new(self.max.x.min(to.max.x), self.max.y.min(to.max.y)),
        }
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let mut next = if self.width() > 0 { self.min } else { self.max.offset(0, 1) };
        std::iter::from_fn(move || {
            let pos = Some(next).filter(|pos| pos.y <= self.max.y)?;
            next =
                if pos.x < self.max.x { pos.offset(1, 0) } else { Pos::new(self.min.x, pos.y + 1) };
            Some(pos)
        })
    }
}
