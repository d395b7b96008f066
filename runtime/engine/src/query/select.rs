//! Finding the targets of a selector, such as `2 random foes within 3`.

use arrayvec::ArrayVec;

use super::{Eval, Scope, Target, allied, clear_line, hostile, sees, stat};
use crate::base::{BitGrid, Pos, Rect, ReservedVec, Size};
use crate::content::{CoreStat, Crowd, Expr, Pick, Reach, Role, Selector, Who};
use crate::world::{ActorId, Floor, HERO, Place, Side, World};

/// A stack of the targets of the steps that are running, with those of the innermost step last.
pub type Targets = ReservedVec<Target, { 3 * Size::MAX.area() }>;

/// How far `in room` reaches from a corridor.
const CORRIDOR_REACH: i32 = 3;

impl Scope<'_> {
    pub fn count(&self, eval: Eval, selector: &Selector) -> i32 {
        let mut count = 0;
        self.each_match(eval, selector, |_| count += 1);
        match &selector.pick {
            Some(Pick::Random(most) | Pick::Nearest(most)) => count.min(self.value(eval, most)),
            None => count,
        }
    }

    /// Appends the selector's targets to `out`.
    pub fn select(&self, eval: Eval, selector: &Selector, out: &mut Targets) {
        let world = eval.world;
        let first = out.len();
        let random = eval.random();
        if let (Who::Tiles, Reach::Floor, Some(Pick::Random(count)), Some(random)) =
            (selector.who, selector.reach, selector.pick, random)
        {
            // Striding over the floor by a prime visits every tile once, and can stop early.
            const STRIDE: usize = 7919;
            let (size, count) = (world.floor.size(), self.value(eval, &count).max(0) as usize);
            let start = random.below(size.area());
            let tiles = (0..size.area()).map(|n| size.pos((start + n * STRIDE) % size.area()));
            let fitting = tiles
                .filter(|&pos| size.interior().contains(pos))
                .map(Target::Tile)
                .filter(|&tile| self.passes(eval, selector, tile));
            fitting.take(count).for_each(|tile| _ = out.push(tile));
            return;
        }
        let center = self.center_of(world, selector).unwrap_or_default();
        if !self.select_nearby(eval, selector, center, out) {
            self.each_match(eval, selector, |target| _ = out.push(target));
        }
        let found = &mut out[first..];
        let keep = match &selector.pick {
            None => return,
            Some(Pick::Random(count)) => {
                random.inspect(|random| random.shuffle(found));
                count
            }
            Some(Pick::Nearest(count)) => {
                found.sort_unstable_by_key(|target| {
                    let pos = target.pos(world);
                    (
                        center.squared_distance(pos),
                        pos,
                        if let Target::Object(id) = target { id.slot() } else { 0 },
                    )
                });
                count
            }
        };
        out.truncate(first + self.value(eval, keep).max(0) as usize);
    }

    /// Looks for the nearest tiles on the floor in growing discs. Returns whether one held enough.
    fn select_nearby(
        &self,
        eval: Eval,
        selector: &Selector,
        center: Pos,
        out: &mut Targets,
    ) -> bool {
        let (Who::Tiles, Reach::Floor, Some(Pick::Nearest(Expr::Number(wanted)))) =
            (selector.who, selector.reach, selector.pick)
        else {
            return false;
        };
        let (first, mut searched) = (out.len(), -1);
        [6, 16, 40].into_iter().any(|radius: i32| {
            let ring = std::mem::replace(&mut searched, radius * radius) + 1..=radius * radius;
            let tiles =
                Rect::around(center, radius).clipped(eval.world.floor.size().interior()).tiles();
            let tiles =
                tiles.filter(|&pos| ring.contains(&center.squared_distance(pos))).map(Target::Tile);
            tiles
                .filter(|&tile| self.passes(eval, selector, tile))
                .for_each(|tile| _ = out.push(tile));
            out.len() - first >= wanted as usize
        }) || {
            out.truncate(first);
            false
        }
    }

    pub fn is_among(&self, world: &World, crowd: Crowd, id: ActorId) -> bool {
        // A neutral creature, such as a summoned hazard, takes its foes and allies from its
        // summoner.
        let on_behalf_of = self
            .actor(world, Role::Bond)
            .filter(|_| world.actor(self.me).side == Side::Neutral)
            .unwrap_or(self.me);
        match crowd {
            Crowd::Foes => hostile(world, on_behalf_of, id),
            Crowd::Allies => id != self.me && allied(world, on_behalf_of, id),
            Crowd::Others => id != self.me,
            Crowd::Monsters => id != HERO,
            Crowd::All => true,
        }
    }

    fn center_of(&self, world: &World, selector: &Selector) -> Option<Pos> {
        selector
            .around
            .map_or(Some(self.center(world)), |role| Some(self.target(world, role)?.pos(world)))
    }

    fn passes(&self, eval: Eval, selector: &Selector, target: Target) -> bool {
        selector.filter.as_ref().is_none_or(|filter| self.with_it(target).holds(eval, filter))
    }

    /// Visits all that a selector finds, before it picks any.
    pub fn each_match(&self, eval: Eval, selector: &Selector, mut visit: impl FnMut(Target)) {
        let world = eval.world;
        let mut offer = |target| {
            if self.passes(eval, selector, target) {
                visit(target);
            }
        };
        let Some(center) = self.center_of(world, selector) else { return };
        let floor = &world.floor;
        match (selector.who, selector.reach) {
            (Who::One(role), _) => self.target(world, role).into_iter().for_each(offer),
            (Who::Items, Reach::Pack) => {
                let owner = selector
                    .around
                    .and_then(|role| self.actor(world, role))
                    .or(floor.actor_at(center))
                    .unwrap_or(self.me);
                floor.pack(owner).for_each(|(id, _)| offer(Target::Object(id)));
            }
            (Who::Tiles, Reach::Behind) => {
                let from = world.actor(self.me).pos;
                let mut around: ArrayVec<Pos, 8> = center
                    .neighbors()
                    .filter(|&pos| floor.size().interior().contains(pos))
                    .collect();
                around.sort_unstable_by_key(|&pos| (-from.squared_distance(pos), pos));
                around.into_iter().for_each(|pos| offer(Target::Tile(pos)));
            }
            (Who::Creatures(crowd), reach) => {
                let zone = Zone::new(self, eval, reach, center, selector.around.is_none());
                for (id, actor) in floor.present() {
                    let inside = if let Reach::View = reach {
                        id == self.me || sees(world, self.me, id)
                    } else {
                        zone.contains(actor.pos)
                    };
                    if inside
                        && self.is_among(world, crowd, id)
                        && (!self.by_sight
                            || super::in_view(world, id)
                            || super::is_sensed(world, id))
                    {
                        offer(Target::Actor(id));
                    }
                }
            }
            (Who::Items, reach) => {
                let zone = Zone::new(self, eval, reach, center, selector.around.is_none());
                let inside = floor.objects.iter().filter(
                    |(_, object)| matches!(object.place, Place::Ground(pos) if zone.contains(pos)),
                );
                inside.for_each(|(id, _)| offer(Target::Object(id)));
            }
            (Who::Tiles, reach) => {
                let zone = Zone::new(self, eval, reach, center, selector.around.is_none());
                if let ZoneTest::Set(tiles) = zone.test {
                    let inside = tiles.iter().filter(|&pos| zone.bounds.contains(pos));
                    return inside.for_each(|pos| offer(Target::Tile(pos)));
                }
                zone.bounds
                    .tiles()
                    .filter(|&pos| zone.contains(pos))
                    .for_each(|pos| offer(Target::Tile(pos)));
            }
        }
    }
}

/// The tiles of a reach.
struct Zone<'a> {
    floor: &'a Floor,
    center: Pos,
    bounds: Rect,
    test: ZoneTest<'a>,
    pool: Option<BitGrid>,
}

enum ZoneTest<'a> {
    Any,
    Set(&'a BitGrid),
    Disc { radius: i32, through_walls: bool },
    Room(u8),
    Pool,
}

impl<'a> Zone<'a> {
    fn new(scope: &Scope<'a>, eval: Eval<'a>, reach: Reach, center: Pos, aimed: bool) -> Self {
        let world = eval.world;
        let floor = &world.floor;
        let everywhere = floor.size().interior();
        let disc = |center, radius: i32, through_walls| {
            let radius = radius.clamp(0, Size::MAX.width);
            (Rect::around(center, radius), ZoneTest::Disc { radius, through_walls })
        };
        let mut center = center;
        let (bounds, test) = match reach {
            Reach::Area => match scope.area.filter(|_| aimed) {
                Some(area) => (Rect::around(area.center, 60), ZoneTest::Set(&area.tiles)),
                None => disc(center, 0, true),
            },
            Reach::Within(radius) => disc(center, scope.value(eval, &radius), false),
            Reach::Near(radius) => disc(center, scope.value(eval, &radius), true),
            Reach::Floor => (everywhere, ZoneTest::Any),
            Reach::View => {
                center = world.actor(scope.me).pos;
                let sight = stat(world, scope.me, CoreStat::Sight);
                if scope.me == world.player.progress.controlled {
                    (Rect::around(center, sight), ZoneTest::Set(&floor.cache.visible))
                } else {
                    disc(center, sight, false)
                }
            }
            Reach::Room => match floor.tiles.get(center).and_then(|tile| tile.room) {
                Some(room) => (floor.rooms[usize::from(room)].bounds, ZoneTest::Room(room)),
                None => disc(center, CORRIDOR_REACH, false),
            },
            Reach::Pool => (everywhere, ZoneTest::Pool),
            Reach::Behind => disc(center, 1, true),
            Reach::Pack => disc(center, 0, true),
        };
        let pool = matches!(test, ZoneTest::Pool).then(|| pool(floor, center));
        Self { floor, center, bounds: bounds.clipped(everywhere), test, pool }
    }

    fn contains(&self, pos: Pos) -> bool {
        self.bounds.contains(pos)
            && match self.test {
                ZoneTest::Any => true,
                ZoneTest::Set(tiles) => tiles.contains(pos),
                ZoneTest::Disc { radius, through_walls } => {
                    self.center.within(pos, radius)
                        && (through_walls
                            || clear_line(self.center, pos, |between| {
                                self.floor.is_obstacle(between)
                            })
                            .is_some())
                }
                ZoneTest::Room(room) => self.floor.tiles[pos].room == Some(room),
                ZoneTest::Pool => self.pool.as_ref().is_some_and(|pool| pool.contains(pos)),
            }
    }
}

/// The liquid tiles joined to `center`, found ring by ring.
fn pool(floor: &Floor, center: Pos) -> BitGrid {
    let is_liquid =
        |pos| floor.tiles.get(pos).is_some_and(|tile| tile.layers().any(|terrain| terrain.liquid));
    let (mut pool, mut ring) = (BitGrid::default(), BitGrid::default());
    let mut growing = is_liquid(center) && pool.insert(center) && ring.insert(center);
    while growing {
        let last = std::mem::take(&mut ring);
        growing = false;
        for pos in last.iter().flat_map(Pos::neighbors) {
            if is_liquid(pos) && pool.insert(pos) {
                growing |= ring.insert(pos);
            }
        }
    }
    pool
}
