//! Field of view by symmetric shadowcasting: of two open tiles, each sees the other or neither
//! does.
//!
//! The area around the origin is split into four quadrants, which face north, south, east and west.
//! Each is scanned one row at a time, moving outward, between two slopes that start as the
//! diagonals. Opaque tiles split a row into gaps, and each gap is scanned further with the narrower
//! slopes of its own edges. An opaque tile is seen if any of it lies between the slopes. An open
//! tile is seen only if its centre does, which is what makes the result symmetric.
//!
//! A row has at most 63 tiles, so it is held in one `u64` with the origin's column at bit
//! [`REACH`]. A whole row is then tested with a few bit operations instead of a loop over its
//! tiles. The east and west quadrants scan columns in the same way, and are transposed into rows at
//! the end.

use super::Pos;
use super::grid::set_bits;

/// The furthest that anything can be seen. It is also the bit that stands for the middle tile of a
/// line.
pub const REACH: i32 = 31;
const LINES: usize = 2 * REACH as usize + 1;

/// The tiles within `REACH` of a tile, along its row or its column.
#[derive(Clone, Copy)]
pub enum Line {
    Row(Pos),
    Column(Pos),
}

impl Line {
    /// The tiles that some of its bits stand for.
    pub fn tiles(self, bits: u64) -> impl Iterator<Item = Pos> {
        set_bits(bits).map(move |bit| match self {
            Self::Row(middle) => middle.offset(bit - REACH, 0),
            Self::Column(middle) => middle.offset(0, bit - REACH),
        })
    }
}

/// The tiles that have a line of sight to one tile.
pub struct FieldOfView {
    origin: Pos,
    rows: [u64; LINES],
}

impl FieldOfView {
    /// Computes the field of view. `transparent` takes a line and a mask of the tiles being asked
    /// about, and returns the bits of those that can be seen through. Its other bits are ignored.
    pub fn cast(origin: Pos, radius: i32, transparent: impl Fn(Line, u64) -> u64) -> Self {
        let radius = radius.clamp(0, REACH);
        let (mut rows, mut columns) = ([0; LINES], [0; LINES]);
        rows[REACH as usize] = 1 << REACH;
        for sign in [-1, 1] {
            let across = |row, wanted| transparent(Line::Row(origin.offset(0, row)), wanted);
            Quadrant { radius, sign, transparent: across, seen: &mut rows }.scan(
                1,
                DIAGONALS.0,
                DIAGONALS.1,
            );
            let down = |column, wanted| transparent(Line::Column(origin.offset(column, 0)), wanted);
            Quadrant { radius, sign, transparent: down, seen: &mut columns }.scan(
                1,
                DIAGONALS.0,
                DIAGONALS.1,
            );
        }
        for (column, &bits) in columns.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            set_bits(bits).for_each(|row| rows[row as usize] |= 1 << column);
        }
        Self { origin, rows }
    }

    /// Like `cast`, for a caller that can only test one tile at a time.
    pub fn cast_by_tile(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool) -> Self {
        Self::cast(origin, radius, |line, wanted| {
            let tiles = set_bits(wanted).zip(line.tiles(wanted));
            tiles.fold(0, |transparent, (bit, pos)| transparent | u64::from(!opaque(pos)) << bit)
        })
    }

    /// The middle of each row that has tiles in sight, and those tiles.
    pub fn rows(&self) -> impl Iterator<Item = (Pos, u64)> {
        let rows = (-REACH..).zip(self.rows.iter().copied()).filter(|&(_, bits)| bits != 0);
        rows.map(|(row, bits)| (self.origin.offset(0, row), bits))
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(|(middle, bits)| Line::Row(middle).tiles(bits))
    }
}

/// A mask of the tiles from `first` to `last`, both counted from the middle of a line.
pub fn span(first: i32, last: i32) -> u64 {
    !(!0 << (last + REACH + 1)) & !0 << (first + REACH)
}

/// A mask of the tiles of a disc, on the line that lies `offset` from its centre.
pub fn chord(radius: i32, offset: i32) -> u64 {
    if offset.abs() > radius {
        return 0;
    }
    let half = HALF_CHORDS[radius.min(REACH) as usize][offset.unsigned_abs() as usize];
    span((-half).into(), half.into())
}

/// Half the width of a disc, by its radius and the line's offset. The discs are those of
/// `Pos::within`.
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

/// A slope as columns over rows. It is a fraction, not a float, so that every machine gives the
/// same result.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

const DIAGONALS: (Slope, Slope) = (Slope(-1, 1), Slope(1, 1));

struct Quadrant<'s, C> {
    radius: i32,
    /// 1 if its rows lie at higher coordinates than the origin, and -1 if at lower ones.
    sign: i32,
    transparent: C,
    seen: &'s mut [u64; LINES],
}

impl<C: Fn(i32, u64) -> u64> Quadrant<'_, C> {
    /// Scans the rows from `nearest` outward, between two slopes.
    fn scan(&mut self, nearest: i32, mut start: Slope, mut end: Slope) {
        for row in nearest..self.radius + 1 {
            let reach = i32::from(HALF_CHORDS[self.radius as usize][row as usize]);
            let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1).max(-reach);
            let last = (-(end.1 - 2 * row * end.0).div_euclid(2 * end.1)).min(reach);
            let tiles = span(first, last);
            let mut transparent = (self.transparent)(self.sign * row, tiles) & tiles;
            // Only the two ends of a row can have their centres outside the slopes.
            let off_center = u64::from(first * start.1 < row * start.0) << (first + REACH)
                | u64::from(last * end.1 > row * end.0) << (last + REACH);
            self.seen[(REACH + self.sign * row) as usize] |= tiles & !(transparent & off_center);
            if transparent == 0 {
                return;
            }
            // Each run of transparent tiles is a gap. Adding the lowest set bit carries through
            // that run, which finds its end. The last gap continues in the outer loop, and the
            // others recurse.
            let edge = |column| Slope(2 * column - 1, 2 * row);
            loop {
                let beyond = transparent + (transparent & transparent.wrapping_neg());
                let [from, past] =
                    [transparent, beyond].map(|bits| bits.trailing_zeros() as i32 - REACH);
                let gap = (
                    if from > first { edge(from) } else { start },
                    if past <= last { edge(past) } else { end },
                );
                transparent &= beyond;
                if transparent == 0 {
                    (start, end) = gap;
                    break;
                }
                self.scan(row + 1, gap.0, gap.1);
            }
        }
    }
}
