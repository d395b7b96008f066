//! Field of view by symmetric shadowcasting: of two open tiles, each sees the other or neither does.

use super::Pos;

/// Calls `reveal` on every tile within `radius` that has a line of sight to `origin`, some of them twice.
pub fn cast(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool, mut reveal: impl FnMut(Pos)) {
    reveal(origin);
    for (ahead, across) in
        [((0, -1), (1, 0)), ((0, 1), (1, 0)), ((1, 0), (0, 1)), ((-1, 0), (0, 1))]
    {
        let mut quadrant =
            Quadrant { origin, radius, ahead, across, opaque: &opaque, reveal: &mut reveal };
        quadrant.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

/// Columns over rows, kept as a fraction so that no machine rounds it differently.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

struct Quadrant<O, R> {
    origin: Pos,
    radius: i32,
    ahead: (i32, i32),
    across: (i32, i32),
    opaque: O,
    reveal: R,
}

impl<O: Fn(Pos) -> bool, R: FnMut(Pos)> Quadrant<O, R> {
    fn scan(&mut self, row: i32, mut start: Slope, end: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        let mut was_opaque = None;
        for column in first..=last {
            let pos = self.origin.offset(
                self.ahead.0 * row + self.across.0 * column,
                self.ahead.1 * row + self.across.1 * column,
            );
            let opaque = (self.opaque)(pos);
            let center_in_view = column * start.1 >= row * start.0 && column * end.1 <= row * end.0;
            if (opaque || center_in_view)
                && row * row + column * column <= self.radius * (self.radius + 1)
            {
                (self.reveal)(pos);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_opaque, opaque) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(row + 1, start, edge),
                _ => {}
            }
            was_opaque = Some(opaque);
        }
        if was_opaque == Some(false) {
            self.scan(row + 1, start, end);
        }
    }
}
