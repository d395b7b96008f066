//! Field of view by symmetric shadowcasting: of two open tiles, each sees the other or neither does.

use super::Pos;

/// Calls `reveal`, with whether it is opaque, on every tile within `radius` that has a line of sight to `origin`, some of them twice.
pub fn cast(origin: Pos, radius: i32, opaque: impl Fn(Pos) -> bool, reveal: impl FnMut(Pos, bool)) {
    let radius = radius.max(0);
    let mut quadrant = Quadrant { origin, radius, ahead: (0, 0), across: (0, 0), opaque, reveal };
    // The origin is the first quadrant's row 0. Called from one place, the closures are inlined.
    for (row, ahead, across) in
        [(0, (0, -1), (1, 0)), (1, (0, 1), (1, 0)), (1, (1, 0), (0, 1)), (1, (-1, 0), (0, 1))]
    {
        (quadrant.ahead, quadrant.across) = (ahead, across);
        quadrant.scan(row, radius, Slope(-1, 1), Slope(1, 1));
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
    /// Goes outward from `nearest` between two slopes. No column beyond `reach` is inside the radius.
    fn scan(&mut self, nearest: i32, mut reach: i32, mut start: Slope, end: Slope) {
        let Self { origin, radius, ahead, across, .. } = *self;
        for row in nearest..radius + 1 {
            while reach * reach + row * row > radius * (radius + 1) {
                reach -= 1;
            }
            let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1).max(-reach);
            let last = (-(end.1 - 2 * row * end.0).div_euclid(2 * end.1)).min(reach);
            // Only the two ends of a row can have their centres outside the slopes.
            let centered = first + i32::from(first * start.1 < row * start.0)
                ..last + i32::from(last * end.1 <= row * end.0);
            let mut pos =
                origin.offset(ahead.0 * row + across.0 * first, ahead.1 * row + across.1 * first);
            let mut was_opaque = true;
            for column in first..last + 1 {
                let opaque = (self.opaque)(pos);
                if opaque || centered.contains(&column) {
                    (self.reveal)(pos, opaque);
                }
                if opaque != was_opaque && column > first {
                    let edge = Slope(2 * column - 1, 2 * row);
                    if opaque { self.scan(row + 1, reach, start, edge) } else { start = edge }
                }
                was_opaque = opaque;
                pos = pos.offset(across.0, across.1);
            }
            if was_opaque && row > 0 {
                return;
            }
        }
    }
}
