//! Rooms drawn in the content: temples, landmarks and lairs.

use super::corridors::{Chamber, Doorway};
use super::{Generator, scope};
use crate::base::{Pos, Rect};
use crate::content::{Id, MonsterId, TerrainId, VaultId, VaultSign};
use crate::query::{Drawn, Eval};
use crate::world::World;

/// A vault that the floor is to have.
#[derive(Clone, Copy)]
pub struct Blueprint {
    vault: VaultId,
    /// The unique monster whose lair it is.
    owner: Option<MonsterId>,
}

/// A vault's tile that something is to be put on, once the floor is built.
pub enum Marker {
    Owner(Pos, MonsterId),
    VaultSign { pos: Pos, sign: &'static VaultSign, in_lair: bool },
}

impl Blueprint {
    /// Its columns and rows.
    pub fn size(&self) -> Pos {
        let rows = self.vault.map.rows;
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        Pos::new(width as i32, rows.len() as i32)
    }
}

/// The unique monsters that belong on this floor.
pub fn uniques(world: &World) -> impl Iterator<Item = MonsterId> {
    let depth = world.floor.info.depth;
    let monsters = world.campaign.get().index.monsters.iter().copied();
    monsters.filter(move |kind| {
        kind.unique && kind.depth.min == depth && world.player.headcount(*kind).slain == 0
    })
}

/// Chooses the floor's vaults. Lairs come first, so that they are the most likely to find room.
pub fn choose(eval: Eval) -> Vec<Blueprint> {
    let lair = |kind: MonsterId| Some(Blueprint { vault: kind.lair?, owner: Some(kind) });
    let mut chosen: Vec<_> = uniques(eval.world).filter_map(lair).collect();
    for lot in eval.world.floor.info.region.get().vaults {
        for drawn in scope().draw_lot(eval, lot) {
            if let Drawn::Vault(vault) = drawn {
                chosen.push(Blueprint { vault, owner: None });
            }
        }
    }
    chosen
}

/// Copies a vault's terrain into a plot, mirrored at random, and notes where its contents go.
pub fn build(
    generator: &mut Generator,
    plot: Rect,
    blueprint: Blueprint,
    markers: &mut Vec<Marker>,
) -> Chamber {
    let (vault, size, random) = (blueprint.vault.get(), blueprint.size(), generator.random());
    let space = plot.grown(-1);
    let min = space.min.offset(
        random.between(0, space.width() - size.x),
        random.between(0, space.height() - size.y),
    );
    let walls = Rect { min, max: min.offset(size.x - 1, size.y - 1) };
    let (flip_x, flip_y) = (random.percent(50), random.percent(50));
    let placed = |x: i32, y: i32| {
        Pos::new(
            if flip_x { walls.max.x - x } else { min.x + x },
            if flip_y { walls.max.y - y } else { min.y + y },
        )
    };
    if vault.temple && generator.world.floor.info.patron.is_none() {
        let god = random.pick(generator.world.campaign.get().index.gods).copied();
        generator.world.floor.info.patron = god;
    }

    let inside = walls.grown(-1);
    let room = generator.add_room(inside, inside.center(), Some(blueprint.vault));
    let masonry = &generator.region.built_of;
    let mut doors = Vec::new();
    for (y, row) in (0..).zip(vault.map.rows) {
        for (x, glyph) in (0..).zip(row.chars()) {
            let pos = placed(x, y);
            let sign = vault.legend.iter().find(|(key, _)| *key == glyph).map(|(_, sign)| sign);
            let ground = match glyph {
                '#' => masonry.wall,
                '+' => masonry.door,
                _ => sign
                    .and_then(|sign| ground_of(generator.rolling(), sign))
                    .unwrap_or(masonry.floor),
            };
            let tile = generator.paint(pos, ground);
            tile.lit = !vault.dark && glyph != '#';
            if inside.contains(pos) {
                tile.room = Some(room);
            } else if glyph == '+' {
                doors.push(Doorway::in_wall(walls, pos));
            }
            markers.extend(
                blueprint.owner.filter(|_| glyph == '@').map(|kind| Marker::Owner(pos, kind)),
            );
            markers.extend(sign.map(|sign| Marker::VaultSign {
                pos,
                sign,
                in_lair: blueprint.owner.is_some(),
            }));
        }
    }
    let floor = &mut generator.world.floor;
    let open = inside.tiles().filter(|&pos| !floor.is_obstacle(pos));
    if let Some(center) = open.min_by_key(|pos| pos.squared_distance(inside.center())) {
        floor.rooms[usize::from(room)].center = center;
    }
    Chamber::vault(plot, inside, doors)
}

fn ground_of(eval: Eval, sign: &VaultSign) -> Option<TerrainId> {
    match scope().draw(eval, sign.terrain.as_ref()?).first()? {
        Drawn::Terrain(terrain) => Some(*terrain),
        _ => None,
    }
}
