//! The difference between two frames.

use serde::{Deserialize, Serialize};

use super::frame::{Frame, Glyph, Pen};

/// A band of rows whose cells all move by one, as the map's do when it scrolls.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "(u16, u16, i8, i8)", into = "(u16, u16, i8, i8)")]
pub struct Scroll {
    pub top: usize,
    pub bottom: usize,
    pub dx: isize,
    pub dy: isize,
}

impl From<(u16, u16, i8, i8)> for Scroll {
    fn from((top, bottom, dx, dy): (u16, u16, i8, i8)) -> Self {
        let (dx, dy) = (dx.signum().into(), dy.signum().into());
        Self { top: top.into(), bottom: bottom.into(), dx, dy }
    }
}

impl From<Scroll> for (u16, u16, i8, i8) {
    fn from(scroll: Scroll) -> Self {
        (scroll.top as u16, scroll.bottom as u16, scroll.dx as i8, scroll.dy as i8)
    }
}

/// A scroll must spare this many cells to pay for itself.
const WORTHWHILE: isize = 8;

impl Scroll {
    /// The scroll of `old` that leaves the fewest cells different from `new`.
    pub fn between(old: &Frame, new: &Frame) -> Option<Self> {
        if old.size() != new.size() {
            return None;
        }
        // Only the choice of scroll rests on digests, which compare many at a time.
        let digests = |frame: &Frame| Vec::from_iter(frame.cells.iter().map(|cell| cell.digest()));
        let (before, after, width) = (digests(old), digests(new), new.width());
        let differences = |from: usize, to: usize, dx| {
            differences(&before[from * width..][..width], &after[to * width..][..width], dx)
        };
        let changed: Vec<isize> = (0..new.height()).map(|y| differences(y, y, 0)).collect();
        if changed.iter().sum::<isize>() <= WORTHWHILE {
            return None;
        }
        let (mut best, mut most) = (None, WORTHWHILE);
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let (mut first, mut spared) = (0, 0);
            for (y, changed) in changed.iter().enumerate() {
                let from = y.checked_add_signed(-dy).filter(|&from| from < old.height());
                let Some(from) = from.filter(|_| spared > 0 || *changed > 0) else { continue };
                if spared <= 0 {
                    (first, spared) = (y, 0);
                }
                spared += changed - differences(from, y, dx);
                if spared > most {
                    let (top, bottom) = (first - usize::from(dy > 0), y + usize::from(dy < 0));
                    (best, most) = (Some(Self { top, bottom, dx, dy }), spared);
                }
            }
        }
        // Terminals disagree on what becomes of a wide character that is pushed over the edge.
        best.filter(|_| {
            !(before.contains(&Glyph::TAIL.digest()) && old.cells.contains(&Glyph::TAIL))
        })
    }

    /// Moves the cells, and blanks those that they leave.
    pub fn apply(self, frame: &mut Frame) {
        let width = frame.width();
        let band = frame.cells.get_mut(self.top * width..(self.bottom + 1) * width);
        if let Some(band) = band.filter(|band| !band.is_empty()) {
            slide(band, self.dy * width as isize);
            band.chunks_mut(width).for_each(|row| slide(row, self.dx));
        }
    }
}

fn slide(cells: &mut [Glyph], by: isize) {
    let (gap, kept) = (by.unsigned_abs(), cells.len() - by.unsigned_abs());
    if by > 0 {
        cells.copy_within(..kept, gap);
        cells[..gap].fill(Glyph::BLANK);
    } else {
        cells.copy_within(gap.., 0);
        cells[kept..].fill(Glyph::BLANK);
    }
}

/// How many cells differ once `old` has moved right by `dx`.
fn differences(old: &[u8], new: &[u8], dx: isize) -> isize {
    let old = old.get((dx < 0).into()..).unwrap_or_default();
    let new = new.get((dx > 0).into()..).unwrap_or_default();
    old.iter().zip(new).map(|(old, new)| i16::from(old != new)).sum::<i16>().into()
}

/// What turns one frame into the next.
#[derive(Default, Serialize, Deserialize)]
pub struct Patch {
    /// Starts afresh from a blank frame of this width and height.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    size: Option<(u16, u16)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scroll: Option<Scroll>,
    /// How many cells to pass over, then a pen and what it writes.
    text: Vec<(u32, Pen, String)>,
}

impl Patch {
    /// The patch from `old` to `new`, if they differ. `old` becomes `new`.
    pub fn between(old: &mut Frame, new: &Frame) -> Option<Self> {
        let mut patch = Self::default();
        if old.size() == new.size() {
            patch.scroll = Scroll::between(old, new);
        } else {
            patch.size = Some(new.size());
        }
        patch.apply(old);
        let mut end = 0;
        let rows = Vec::from_iter((0..new.height()).filter(|&y| !old.shares_row(new, y)));
        for index in rows.into_iter().flat_map(|y| y * new.width()..(y + 1) * new.width()) {
            let new = new.cells[index];
            let old = std::mem::replace(&mut old.cells[index], new);
            match patch.text.last_mut() {
                _ if new == Glyph::TAIL && index == end => {}
                _ if old == new || new == Glyph::TAIL => continue,
                Some((_, pen, text)) if index == end && new.suits(*pen) => new.write(text),
                _ => {
                    let mut text = String::new();
                    new.write(&mut text);
                    patch.text.push(((index - end) as u32, new.pen, text));
                }
            }
            end = index + 1;
        }
        (patch.size.is_some() || patch.scroll.is_some() || end > 0).then_some(patch)
    }

    pub fn apply(&self, frame: &mut Frame) {
        if let Some((width, height)) = self.size {
            *frame = Frame::blank(width, height);
        }
        if let Some(scroll) = self.scroll {
            scroll.apply(frame);
        }
        let mut index = 0usize;
        for (passed, pen, text) in &self.text {
            index = frame.print(index.saturating_add(*passed as usize), text, *pen);
        }
    }
}
