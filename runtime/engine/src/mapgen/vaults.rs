//! Rooms drawn in the content: temples, landmarks, lairs and machines.

use super::corridors::{Chamber, Doorway};
use super::variation::Variation;
use super::{Generator, scope};
use crate::base::{Dir, Pos, Random, Rect, Size};
use crate::content::{Facing, Id, MonsterId, TerrainId, VaultId, VaultSign};
use crate::query::{Drawn, Eval};
use crate::world::{HERO, LockId, World};

/// A vault that the floor is to have.
#[derive(Clone, Copy)]
pub struct Blueprint {
    pub vault: VaultId,
    /// The unique monster whose lair it is.
    pub owner: Option<MonsterId>,
    /// Whether the floor cannot do without it.
    pub is_required: bool,
    /// Whether it lies on its side.
    pub is_turned: bool,
}

/// A vault's tile that something is to be put on, once the floor is built.
#[derive(Clone, Copy)]
pub struct Marker {
    pub pos: Pos,
    pub room: u8,
    pub sign: char,
    pub meaning: Option<&'static VaultSign>,
    /// The unique monster whose lair the vault is.
    pub owner: Option<MonsterId>,
}

/// Where a vault stands, and which way round.
#[derive(Clone, Copy)]
pub struct Placement {
    pub walls: Rect,
    pub is_turned: bool,
    pub flips: (bool, bool),
}

impl Blueprint {
    /// Its columns and rows on the floor.
    pub fn size(&self) -> Pos {
        let (width, height) = self.vault.size();
        if self.is_turned { Pos::new(height, width) } else { Pos::new(width, height) }
    }

    /// Its placement with its corner on a tile, mirrored at random if it may be.
    fn placed_at(&self, min: Pos, random: &Random) -> Placement {
        let mirrors = self.vault.facing != Facing::Fixed;
        Placement {
            walls: Rect { min, max: min.offset(self.size().x - 1, self.size().y - 1) },
            is_turned: self.is_turned,
            flips: (random.percent(50) && mirrors, random.percent(50) && mirrors),
        }
    }
}

impl Placement {
    /// The tile of a column and row of the drawing.
    fn tile(self, x: i32, y: i32) -> Pos {
        let (Rect { min, max }, (flip_x, flip_y)) = (self.walls, self.flips);
        let (x, y) = if self.is_turned { (y, x) } else { (x, y) };
        Pos::new(
            if flip_x { max.x - x } else { min.x + x },
            if flip_y { max.y - y } else { min.y + y },
        )
    }

    /// What becomes of a direction of the drawing.
    fn dir(self, drawn: Dir) -> Option<Dir> {
        let (from, to) = (self.tile(0, 0), self.tile(drawn.delta().0, drawn.delta().1));
        Dir::of(to.x - from.x, to.y - from.y)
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

/// Chooses the floor's vaults, lairs first. Those are required, and so is one of each vault that is needed.
pub fn choose(eval: Eval) -> Vec<Blueprint> {
    let blueprint = |vault: VaultId, owner, is_required| {
        let is_turned = vault.facing == Facing::Turned
            && fits_on_its_side(vault, eval.world.floor.size())
            && eval.random().is_some_and(|random| random.percent(50));
        Blueprint { vault, owner, is_required, is_turned }
    };
    let lair = |kind: MonsterId| Some(blueprint(kind.lair?, Some(kind), true));
    let mut chosen: Vec<_> = uniques(eval.world).filter_map(lair).collect();
    for lot in eval.world.floor.info.region.get().vaults {
        for drawn in scope().draw_lot(eval, lot) {
            if let Drawn::Vault(vault) = drawn {
                let is_required = vault.needed && chosen.iter().all(|it| it.vault != vault);
                chosen.push(blueprint(vault, None, is_required));
            }
        }
    }
    chosen
}

/// Whether a vault that is turned has its margin above and below, and leaves some floor beside it.
fn fits_on_its_side(vault: VaultId, floor: Size) -> bool {
    let (height, width) = vault.size();
    match vault.whole_floor {
        true => height <= Size::MAX.height,
        false => height + 4 <= floor.height && width + 10 <= floor.width,
    }
}

/// Builds a vault somewhere in a plot.
pub fn build(generator: &mut Generator, plot: Rect, blueprint: Blueprint) -> Chamber {
    let (size, random, space) = (blueprint.size(), generator.random(), plot.grown(-1));
    let min = space.min.offset(
        random.between(0, space.width() - size.x),
        random.between(0, space.height() - size.y),
    );
    let placement = blueprint.placed_at(min, random);
    let (walls, inside) = (placement.walls, placement.walls.grown(-1));
    let signs = copy(generator, blueprint, placement, None).into_iter();
    let doors = signs.filter(|&(pos, sign)| sign == '+' && !inside.contains(pos));
    Chamber::vault(plot, inside, doors.map(|(pos, _)| Doorway::in_wall(walls, pos)).collect())
}

/// Makes the whole floor of one vault.
pub fn build_floor(generator: &mut Generator, blueprint: Blueprint) {
    let size = Size { width: blueprint.size().x, height: blueprint.size().y };
    generator.world.floor.tiles.refill(size, generator.region.built_of.wall);
    generator.world.actor_mut(HERO).pos = Pos::new(1, 1);
    let placement = blueprint.placed_at(Pos::new(0, 0), generator.random());
    copy(generator, blueprint, placement, None);
}

/// Copies a vault's terrain to the floor, and notes where its contents go. Returns each tile's sign.
pub fn copy(
    generator: &mut Generator,
    blueprint: Blueprint,
    placement: Placement,
    rigged: Option<usize>,
) -> Vec<(Pos, char)> {
    let (vault, random) = (blueprint.vault.get(), generator.random());
    if vault.temple && generator.world.floor.info.patron.is_none() {
        let god = random.pick(generator.world.campaign.get().index.gods).copied();
        generator.world.floor.info.patron = god;
    }
    let inside = placement.walls.grown(-1);
    let room = generator.add_room(inside, inside.center(), Some(blueprint.vault));
    let marker = |pos, sign| Marker {
        pos,
        room,
        sign,
        meaning: vault.meaning(sign),
        owner: blueprint.owner,
    };
    let (variation, mut signs) = (Variation::new(vault, random, rigged), Vec::new());
    for (y, row) in (0..).zip(vault.map.rows) {
        for (x, drawn) in (0..).zip(row.bytes()) {
            let (pos, sign) = (placement.tile(x, y), variation.sign(drawn));
            let ground = lay(generator, marker(pos, sign));
            let changes = vault.legend.iter().flat_map(|(_, meaning)| meaning.changes);
            let later = changes.filter(|(changed, _)| *changed == sign).map(|(_, to)| *to);
            let flows = std::iter::once(ground).chain(later).find_map(|terrain| terrain.flows);
            let tile = &mut generator.world.floor.tiles[pos];
            tile.lit = !vault.dark && sign != '#';
            tile.room = inside.contains(pos).then_some(room);
            tile.flow = flows.and_then(|heading| placement.dir(heading.into()));
            generator.in_vaults.insert(pos);
            signs.push((pos, sign));
        }
    }
    let away = vault.legend.iter().filter(|(_, meaning)| meaning.elsewhere);
    generator.strays.extend(away.map(|&(sign, _)| marker(Pos::default(), sign)));

    let World { floor, player, .. } = &mut *generator.world;
    let open = inside.tiles().filter(|&pos| !floor.is_obstacle(pos));
    let center = open.min_by_key(|pos| pos.squared_distance(inside.center()));
    let lock = LockId { depth: floor.info.depth, floor: player.progress.floors_made, room };
    let room = &mut floor.rooms[usize::from(room)];
    (room.center, room.lock) =
        (center.unwrap_or(room.center), (!vault.keys.is_empty()).then_some(lock));
    signs
}

/// Lays the terrain of one sign, and keeps its marker for what else it holds. Returns the terrain.
pub fn lay(generator: &mut Generator, marker: Marker) -> TerrainId {
    let Marker { pos, sign, meaning, .. } = marker;
    let (masonry, vault) =
        (&generator.region.built_of, generator.world.floor.rooms[usize::from(marker.room)].vault);
    let is_whole_floor = vault.is_some_and(|vault| vault.whole_floor);
    let ground = match sign {
        '#' => masonry.wall,
        '+' => masonry.door,
        '<' if is_whole_floor => super::features::mark_start(generator, pos),
        '>' if is_whole_floor => {
            super::features::mark_way_down(generator, pos).unwrap_or(masonry.floor)
        }
        _ => meaning.and_then(|it| ground_of(generator.rolling(), it)).unwrap_or(masonry.floor),
    };
    let can_change = vault.is_some_and(|vault| vault.changes(sign));
    generator.paint(pos, ground).sign = if can_change { sign as u8 } else { 0 };
    if meaning.is_some() || sign == '@' {
        generator.markers.push(marker);
    }
    ground
}

fn ground_of(eval: Eval, sign: &VaultSign) -> Option<TerrainId> {
    match scope().draw(eval, sign.terrain.as_ref()?).first()? {
        Drawn::Terrain(terrain) => Some(*terrain),
        _ => None,
    }
}
