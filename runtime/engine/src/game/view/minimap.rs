//! The outline of the whole floor, at a scale too coarse to show its tiles.
//!
//! This is the one thing that the hero knows of the floor without having seen it, and mirages do not
//! affect it. The scale is fixed here, so that no client can ask for a finer one.

use super::MapView;
use crate::base::Pos;
use crate::content::Way;

pub const MINIMAP_WIDTH: usize = 10;
pub const MINIMAP_HEIGHT: usize = 5;

/// The cells of the minimap, row by row.
pub type Minimap = [[MinimapCell; MINIMAP_WIDTH]; MINIMAP_HEIGHT];

/// A block of tiles about the size of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MinimapCell {
    /// Whether any of its tiles looks open, whether or not the hero has seen it.
    pub open: bool,
    /// Whether the hero has seen one of those.
    pub explored: bool,
    /// Whether the hero has seen most of them.
    pub mostly_explored: bool,
    /// Whether the hero has seen stairs up in it.
    pub stairs_up: bool,
    /// Whether the hero has seen stairs down in it.
    pub stairs_down: bool,
}

impl MapView<'_> {
    pub fn minimap(self) -> Minimap {
        let (width, rock) = (self.size().width as usize, self.region().built_of.wall);
        let mut minimap = Minimap::default();
        let mut seen_less_unseen = [[0; MINIMAP_WIDTH]; MINIMAP_HEIGHT];
        for (y, row) in (0..).zip(self.floor.tiles.cells().chunks(width)) {
            for (x, tile) in (0..).zip(row) {
                // Most tiles are plain rock, which needs no lookup of its terrain.
                if tile.ground == rock || !tile.apparent().is_crossable() {
                    continue;
                }
                let (column, row) = self.minimap_cell_of(Pos::new(x, y));
                let cell = &mut minimap[row][column];
                let stairs = tile.remembered.and_then(|ground| ground.stairs);
                cell.open = true;
                cell.explored |= tile.remembered.is_some();
                seen_less_unseen[row][column] += if tile.remembered.is_some() { 1 } else { -3 };
                cell.mostly_explored = seen_less_unseen[row][column] > 0;
                cell.stairs_up |= stairs == Some(Way::Up);
                cell.stairs_down |= stairs == Some(Way::Down);
            }
        }
        minimap
    }

    /// The column and row of the cell that holds a tile of the floor.
    pub fn minimap_cell_of(self, pos: Pos) -> (usize, usize) {
        let size = self.size();
        (
            pos.x as usize * MINIMAP_WIDTH / size.width as usize,
            pos.y as usize * MINIMAP_HEIGHT / size.height as usize,
        )
    }
}
