//! Leaving some of a floor's plots as solid rock, so that a large map need not be a long walk.

use super::Generator;
use super::plots::{self, Plot};

/// However much is rock, this many ordinary rooms are left for the stairs, the monsters and the items.
const LEAST_ROOMS: usize = 4;

/// Takes out the region's share of the ordinary plots, the outlying ones first.
pub fn leave(generator: &Generator, plots: &mut Vec<Plot>) {
    let random = generator.random();
    let rooms: Vec<usize> = (0..plots.len()).filter(|&at| plots[at].vault.is_none()).collect();
    let share = rooms.len() * generator.rock as usize / 100;
    let mut wanted = share.min(rooms.len().saturating_sub(LEAST_ROOMS));
    if wanted == 0 {
        return;
    }
    let heart = plots[rooms[random.below(rooms.len())]].bounds.center();
    let mut outlying_first = rooms;
    outlying_first.sort_by_cached_key(|&at| {
        -plots[at].bounds.center().distance(heart) * random.between(50, 150)
    });

    let mut kept = Kept::all(plots);
    let pieces = kept.pieces();
    // Taking out one plot can leave another with nothing to hold together, so the list is gone through twice.
    for &at in outlying_first.iter().chain(&outlying_first) {
        if wanted > 0 && kept.is_kept[at] {
            kept.is_kept[at] = false;
            let (whole, without_vaults) = kept.pieces();
            kept.is_kept[at] = whole > pieces.0 || without_vaults > pieces.1;
            wanted -= usize::from(!kept.is_kept[at]);
        }
    }
    let mut is_kept = kept.is_kept.into_iter();
    plots.retain(|_| is_kept.next().unwrap_or(true));
}

/// The plots that are left, and which of them touch.
struct Kept {
    is_kept: Vec<bool>,
    is_vault: Vec<bool>,
    neighbors: Vec<Vec<usize>>,
}

impl Kept {
    fn all(plots: &[Plot]) -> Self {
        let touching = |plot: &Plot| {
            let touches = |&at: &usize| {
                plots[at].bounds != plot.bounds
                    && plots::shared_border(plot.bounds, plots[at].bounds).is_some()
            };
            (0..plots.len()).filter(touches).collect()
        };
        Self {
            is_kept: vec![true; plots.len()],
            is_vault: plots.iter().map(|plot| plot.vault.is_some()).collect(),
            neighbors: plots.iter().map(touching).collect(),
        }
    }

    /// How many pieces the floor falls into: as it is, and if no way may lead past a vault.
    fn pieces(&self) -> (usize, usize) {
        (self.count_pieces(true), self.count_pieces(false))
    }

    fn count_pieces(&self, through_vaults: bool) -> usize {
        let mut unreached = self.is_kept.clone();
        let mut starts: Vec<usize> = (0..unreached.len()).collect();
        starts.sort_by_key(|&at| self.is_vault[at]);
        let (mut pieces, mut frontier) = (0, Vec::new());
        for start in starts {
            pieces += usize::from(unreached[start]);
            frontier.push(start);
            while let Some(at) = frontier.pop() {
                if std::mem::take(&mut unreached[at]) && (through_vaults || !self.is_vault[at]) {
                    frontier.extend(&self.neighbors[at]);
                }
            }
        }
        pieces
    }
}
