//! Field of view by symmetric shadowcasting: of two open tiles, each sees the other or neither does.
//!
//! A line of tiles is the bits of one word, so a row is looked over at once.

use super::Pos;
use super::grid::ones;

/// The furthest that anything is seen, and the bit of the tile in the middle of a line.
pub const REACH: i32 = 31;
const LINES: usize = 2 * REACH as usize + 1;

/// The tiles within `REACH` of a tile, along its row or its column.
#[derive(Clone, Copy)]
pub enum Line {
    Across(Pos),
    Down(Pos),
}

impl Line {
    /// The tiles that some of its bits stand for.
    pub fn tiles(self, bits: u64) -> impl Iterator<Item = Pos> {
        ones(bits).map(move |bit| match self {
            Self::Across(middle) => middle.offset(bit - REACH, 0),
            Self::Down(middle) => middle.offset(0, bit - REACH),
        })
    }
}

/// The tiles that have a line of sight to one tile.
pub struct FieldOfView {
    origin: Pos,
    rows: [u64; LINES],
}

impl FieldOfView {
    /// `clear` says which tiles of a line can be seen through. Only the bits that it is given count.
    pub fn cast(origin: Pos, radius: i32, clear: impl Fn(Line, u64) -> u64) -> Self {
        let radius = radius.clamp(0, REACH);
        let (mut rows, mut columns) = ([0; LINES], [0; LINES]);
        rows[REACH as usize] = 1 << REACH;
        for sign in [-1, 1] {
            let across = |row, wanted| clear(Line::Across(origin.offset(0, row)), wanted);
            Quadrant { radius, sign, clear: across, seen: &mut rows }.scan(1, WHOLE.0, WHOLE.1);
            let down = |column, wanted| clear(Line::Down(origin.offset(column, 0)), wanted);
            Quadrant { radius, sign, clear: down, seen: &mut columns }.scan(1, WHOLE.0, WHOLE.1);
        }
        for (column, &bits) in columns.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            ones(bits).for_each(|row| rows[row as usize] |= 1 << column);
        }
        Self { origin, rows }
    }

    /// As `cast`, asking tile by tile.
    pub fn cast_by_tile(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> Self {
        Self::cast(origin, radius, |line, wanted| {
            let tiles = ones(wanted).zip(line.tiles(wanted));
            tiles.fold(0, |clear, (bit, pos)| clear | u64::from(!opaque(pos)) << bit)
        })
    }

    /// The middle of each row that has tiles in sight, and those tiles.
    pub fn rows(&self) -> impl Iterator<Item = (Pos, u64)> {
        let rows = (-REACH..).zip(self.rows.iter().copied()).filter(|&(_, bits)| bits != 0);
        rows.map(|(row, bits)| (self.origin.offset(0, row), bits))
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(|(middle, bits)| Line::Across(middle).tiles(bits))
    }
}

/// The tiles from `first` to `last`, counted from the middle of a line and inside it.
pub fn stretch(first: i32, last: i32) -> u64 {
    !(!0 << (last + REACH + 1)) & !0 << (first + REACH)
}

/// The tiles of a disc, on the line that is `offset` from its centre.
pub fn chord(radius: i32, offset: i32) -> u64 {
    if offset.abs() > radius {
        return 0;
    }
    let half = HALF_CHORDS[radius.min(REACH) as usize][offset.unsigned_abs() as usize];
    stretch((-half).into(), half.into())
}

/// By radius and offset, for the discs of `Pos::within`.
static HALF_CHORDS: [[i8; REACH as usize + 1]; REACH as usize + 1] = {
    let (mut halves, mut radius) = ([[0; REACH as usize + 1]; REACH as usize + 1], 0_usize);
    while radius <= REACH as usize {
        let mut offset = 0_usize;
        while offset <= radius {
            halves[radius][offset] = (radius * (radius + 1) - offset * offset).isqrt() as i8;
            offset += 1;
        }
        radius += 1;
    }
    halves
};

/// Columns over rows, kept as a fraction so that no machine rounds it differently.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

const WHOLE: (Slope, Slope) = (Slope(-1, 1), Slope(1, 1));

struct Quadrant<'s, C> {
    radius: i32,
    /// Which way its rows lie from the origin.
    sign: i32,
    clear: C,
    seen: &'s mut [u64; LINES],
}

impl<C: Fn(i32, u64) -> u64> Quadrant<'_, C> {
    /// Goes outward from `nearest` between two slopes.
    fn scan(&mut self, nearest: i32, mut start: Slope, mut end: Slope) {
        for row in nearest..self.radius + 1 {
            let reach = i32::from(HALF_CHORDS[self.radius as usize][row as usize]);
            let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1).max(-reach);
            let last = (-(end.1 - 2 * row * end.0).div_euclid(2 * end.1)).min(reach);
            let tiles = stretch(first, last);
            let mut clear = (self.clear)(self.sign * row, tiles) & tiles;
            // Only the two ends of a row can have their centres outside the slopes.
            let aside = u64::from(first * start.1 < row * start.0) << (first + REACH)
                | u64::from(last * end.1 > row * end.0) << (last + REACH);
            self.seen[(REACH + self.sign * row) as usize] |= tiles & !(clear & aside);
            if clear == 0 {
                return;
            }
            // Each gap but the last is followed at once, and the last by this loop.
            let edge = |column| Slope(2 * column - 1, 2 * row);
            loop {
                let beyond = clear + (clear & clear.wrapping_neg());
                let [from, past] = [clear, beyond].map(|bits| bits.trailing_zeros() as i32 - REACH);
                let gap = (
                    if from > first { edge(from) } else { start },
                    if past <= last { edge(past) } else { end },
                );
                clear &= beyond;
                if clear == 0 {
                    (start, end) = gap;
                    break;
                }
                self.scan(row + 1, gap.0, gap.1);
            }
        }
    }
}
