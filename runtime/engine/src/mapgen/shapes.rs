//! The outlines of rooms.

use crate::base::{Pos, Random, Rect, Size};
use crate::content::RoomShape;

/// The widest room.
pub const MAX_WIDTH: i32 = 60;

/// The open tiles of a room, counted from its top left corner. They join without diagonal steps.
pub struct Outline {
    size: Size,
    rows: Vec<u128>,
}

impl Outline {
    /// A room too small to show its shape is plain.
    pub fn new(shape: RoomShape, size: Size, random: &Random) -> Self {
        let fits = size.width >= 7 && size.height >= 5;
        match if fits { shape } else { RoomShape::Plain } {
            RoomShape::Plain => Self::from_fn(size, |_| true),
            RoomShape::Round => Self::from_fn(size, |pos| in_oval(size, pos)),
            RoomShape::Cross => Self::cross(size, random),
            RoomShape::Pillared => Self::pillared(size, random),
            RoomShape::Cavern => Self::cavern(size, random),
        }
    }

    /// Caves that need not join, at most 127 tiles wide.
    pub fn caves(size: Size, random: &Random) -> Self {
        let mut caves = Self::from_fn(size, |_| random.percent(50));
        (0..2).for_each(|_| caves.smooth());
        caves
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows[pos.y as usize] >> pos.x & 1 == 1
    }

    /// The least rectangle around the open tiles.
    pub fn bounds(&self) -> Rect {
        let columns = self.rows.iter().fold(0, |all, row| all | row);
        let top = self.rows.iter().take_while(|row| **row == 0).count() as i32;
        let below = self.rows.iter().rev().take_while(|row| **row == 0).count() as i32;
        Rect {
            min: Pos::new(columns.trailing_zeros() as i32, top),
            max: Pos::new(127 - columns.leading_zeros() as i32, self.size.height - 1 - below),
        }
    }

    /// An open tile at or beside the middle.
    pub fn center(&self) -> Pos {
        let middle = self.size.bounds().center();
        if self.contains(middle) { middle } else { middle.offset(1, 0) }
    }

    fn from_fn(size: Size, mut open: impl FnMut(Pos) -> bool) -> Self {
        let row = |y| (0..size.width).fold(0, |row, x| row | u128::from(open(Pos::new(x, y))) << x);
        Self { size, rows: (0..size.height).map(row).collect() }
    }

    fn cross(size: Size, random: &Random) -> Self {
        let notch_x = random.between(2, size.width / 3);
        let notch_y = random.between((size.height / 5).max(1), size.height / 3);
        Self::from_fn(size, |pos| {
            let inset = inset(size, pos);
            inset.x >= notch_x || inset.y >= notch_y
        })
    }

    /// Pillars are set out from the corners, so that the hall is symmetric, and no two touch.
    fn pillared(size: Size, random: &Random) -> Self {
        let gap = random.between(3, 4);
        let on_line = |inset: i32, length: i32, gap: i32| {
            let to_twin = length - 1 - 2 * inset;
            inset % gap == 1 && to_twin != 1
        };
        Self::from_fn(size, |pos| {
            let inset = inset(size, pos);
            !(on_line(inset.x, size.width, gap) && on_line(inset.y, size.height, 3))
        })
    }

    /// A cellular-automaton cave: random noise that is denser inside an oval, smoothed twice, and
    /// cut down to the part that is connected to the middle.
    fn cavern(size: Size, random: &Random) -> Self {
        let core = Rect::around(size.bounds().center(), 1);
        let mut cave =
            Self::from_fn(size, |pos| random.percent(if in_oval(size, pos) { 66 } else { 45 }));
        cave.smooth();
        cave.smooth();
        let mut joined = Self::from_fn(size, |pos| core.contains(pos));
        while joined.spread_within(&cave) {}
        // Too little is connected to the middle, so a round room is used instead.
        if joined.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>() < size.area() / 3
        {
            return Self::new(RoomShape::Round, size, random);
        }
        joined
    }

    /// A row with those above and below it.
    fn band(&self, y: usize) -> [u128; 3] {
        [y.wrapping_sub(1), y, y + 1].map(|y| self.rows.get(y).copied().unwrap_or(0))
    }

    /// Opens each tile that has at least five open tiles among the nine around it, and closes the
    /// rest. `add` is a bitwise full adder, so a whole row is counted at once.
    fn smooth(&mut self) {
        let add = |[a, b, c]: [u128; 3]| (a ^ b ^ c, a & b | c & (a ^ b));
        let majority = |y| {
            let sums = self.band(y).map(|row| add([row << 1, row, row >> 1]));
            let (one, two) = add(sums.map(|(low, _)| low));
            let (other_two, four) = add(sums.map(|(_, high)| high));
            four & (one | two | other_two) | one & two & other_two
        };
        self.rows = (0..self.rows.len()).map(majority).collect();
    }

    /// Takes in the tiles of `limit` that are a straight step away. Returns whether there were any.
    fn spread_within(&mut self, limit: &Self) -> bool {
        let mut grew = false;
        for y in 0..self.rows.len() {
            let [above, row, below] = self.band(y);
            self.rows[y] |= (above | below | row << 1 | row >> 1) & limit.rows[y];
            grew |= self.rows[y] != row;
        }
        grew
    }
}

/// How far a tile is from the nearest corner, each way.
fn inset(size: Size, pos: Pos) -> Pos {
    Pos::new(pos.x.min(size.width - 1 - pos.x), pos.y.min(size.height - 1 - pos.y))
}

fn in_oval(Size { width, height }: Size, pos: Pos) -> bool {
    let (x, y) = (2 * pos.x + 1 - width, 2 * pos.y + 1 - height);
    (x * height).pow(2) + (y * width).pow(2) <= (width * height).pow(2)
}
