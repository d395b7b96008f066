//! Field of view by symmetric shadowcasting: of two open tiles, each sees the other or neither does.

use super::Pos;

/// Calls `reveal`, with whether it is opaque, on every tile within `radius` that has a line of sight to `origin`, some of them twice.
pub fn cast(
    origin: Pos,
    radius: i32,
    opaque: impl Fn(Pos) -> bool,
    mut reveal: impl FnMut(Pos, bool),
) {
    reveal(origin, opaque(origin));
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

impl<O: Fn(Pos) -> bool, R: FnMut(Pos, bool)> Quadrant<O, R> {
    fn scan(&mut self, row: i32, mut start: Slope, end: Slope) {
        if row > self.radius {
            return;
        }
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        // Only the two ends of a row can have their centres outside the slopes.
        let (first_in, last_in) = (first * start.1 >= row * start.0, last * end.1 <= row * end.0);
        let widest = self.radius * (self.radius + 1) - row * row;
        let (ahead, across) = (self.ahead, self.across);
        let mut pos =
            self.origin.offset(ahead.0 * row + across.0 * first, ahead.1 * row + across.1 * first);
        let mut was_opaque = None;
        for column in first..last + 1 {
            let opaque = (self.opaque)(pos);
            let center_in_view = (column > first || first_in) && (column < last || last_in);
            if (opaque || center_in_view) && column * column <= widest {
                (self.reveal)(pos, opaque);
            }
            if was_opaque == Some(!opaque) {
                let edge = Slope(2 * column - 1, 2 * row);
                if opaque { self.scan(row + 1, start, edge) } else { start = edge }
            }
            was_opaque = Some(opaque);
            pos = pos.offset(across.0, across.1);
        }
        if was_opaque == Some(false) {
            self.scan(row + 1, start, end);
        }
    }
}
