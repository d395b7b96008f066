//! The work of one phrase, and the stats and flags that it reads.
//!
//! A unit of work is about one look at a tile, a creature or a number. The figures are upper bounds in round numbers.

use crate::model::{
    Amount, CoreStat, Crowd, Expr, Flag, Mark, Pick, Property, Reach, Region, Role, Selector,
    State, Test, Variable, Who,
};
use crate::prove::analysis::Analysis;
use crate::prove::capacity::{ACTORS, OBJECTS};
use crate::prove::types::Kinds;
use crate::schema::Words;

/// Sums and products of work stop at the largest value instead of overflowing.
pub type Work = std::num::Saturating<u64>;

pub const fn work(units: i64) -> Work {
    std::num::Saturating(if units < 0 { 0 } else { units as u64 })
}

/// Something that the engine works out afresh whenever it is read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    /// By slot.
    Stat(usize),
    /// By position.
    Flag(usize),
    /// The damage of a creature's blow.
    Blow,
    /// The campaign's `check`.
    Check,
}

/// A value being read, of the hero, of monsters or of both. With `Kinds::APART` it may be another creature's.
pub type Read = (Value, Kinds);

pub struct Measure<'a> {
    pub analysis: &'a Analysis<'a>,
    /// The tiles of the campaign's largest floor.
    pub tiles: i64,
    /// Gives the work of a read.
    pub read: &'a mut dyn FnMut(Read) -> Work,
}

/// Who `self` and `it` can be.
#[derive(Clone, Copy)]
pub struct Roles {
    pub me: Kinds,
    pub it: Kinds,
}

impl Roles {
    pub const ANY: Self = Self { me: Kinds::CREATURE, it: Kinds::SOMEONE };

    fn of(self, role: Role) -> Kinds {
        match role {
            Role::Me => self.me,
            Role::Other => self.me.others(),
            Role::Player => Kinds::HERO | Kinds::APART.only_if(self.me.contains(Kinds::MONSTER)),
            Role::It => self.it,
            // Nobody is bound to its own summon, so of all bonds only one to the hero can close a circle.
            Role::Bond => (Kinds::HERO | Kinds::APART).only_if(self.me.contains(Kinds::MONSTER)),
            Role::Item | Role::Tile | Role::Event | Role::God => Kinds::NONE,
        }
    }
}

pub fn largest_floor(analysis: &Analysis) -> i64 {
    let most = |side: &Amount, limit: i64| analysis.assuming(&[]).bounds(&side.expr).max.min(limit);
    let areas = analysis.all::<Region>().map(|(_, it)| most(&it.width, 160) * most(&it.height, 80));
    areas.max().unwrap_or(0)
}

impl Measure<'_> {
    fn stat(&mut self, stat: CoreStat, of: Kinds) -> Work {
        (self.read)((Value::Stat(stat as usize), of))
    }

    fn flags(&mut self, flags: &[Flag], of: Kinds) -> Work {
        flags
            .iter()
            .fold(work(0), |sum, flag| sum + (self.read)((Value::Flag(flag.position()), of)))
    }

    /// Finding which side a creature is on.
    fn sides(&mut self) -> Work {
        self.flags(
            &[Flag::Maddened, Flag::Controlled, Flag::Charmed],
            Kinds::MONSTER | Kinds::APART,
        )
    }

    /// Finding whether a viewer sees another creature.
    fn sight(&mut self, viewer: Kinds) -> Work {
        let seen = viewer.others();
        let mut sum = work(10) + self.flags(&[Flag::Vanished, Flag::Invisible], seen);
        sum += self.flags(&[Flag::SeesInvisible], viewer);
        if viewer.contains(Kinds::MONSTER) {
            let monster = viewer - Kinds::HERO;
            sum += self.stat(CoreStat::Sight, monster) + self.flags(&[Flag::Darkvision], monster);
            sum += self.stat(CoreStat::Light, Kinds::SOMEONE);
        }
        sum
    }

    pub fn expr(&mut self, expr: &Expr, roles: Roles) -> Work {
        work(1)
            + match expr {
                Expr::Number(_) | Expr::Natural(..) | Expr::Meter(..) => work(0),
                Expr::Dice(count, _) => work((*count).into()),
                Expr::Between(left, right) | Expr::Binary(_, left, right) => {
                    self.expr(left, roles) + self.expr(right, roles)
                }
                Expr::Stat(role, stat) => {
                    (self.read)((Value::Stat(self.analysis.content[*stat].slot), roles.of(*role)))
                }
                Expr::Property(role, property) => self.property(*property, roles.of(*role)),
                Expr::Variable(variable) => {
                    work(self.tiles) * work((*variable == Variable::Explored).into())
                }
                Expr::Count(selector) => self.selector(selector, roles).0,
            }
    }

    fn property(&mut self, property: Property, of: Kinds) -> Work {
        if property == Property::Damage {
            (self.read)((Value::Blow, of))
        } else if matches!(property, Property::Dice | Property::Sides) {
            self.stat(CoreStat::DamageDice, of) + self.stat(CoreStat::DamageSides, of)
        } else {
            work(10)
        }
    }

    pub fn test(&mut self, test: &Test, roles: Roles) -> Work {
        work(1)
            + match test {
                Test::All(tests) | Test::Any(tests) => {
                    tests.iter().fold(work(0), |sum, test| sum + self.test(test, roles))
                }
                Test::Not(test) => self.test(test, roles),
                Test::Is(role, mark) => self.mark(*mark, roles.of(*role)),
                Test::On(..) => work(1),
                Test::Beside(..) => work(8),
                Test::Has(..) | Test::Wears(..) => work(self.analysis.campaign.pack.into()),
                Test::Compare(left, _, right, _) => {
                    self.expr(left, roles) + self.expr(right, roles)
                }
                Test::Chance(percent) => self.expr(percent, roles),
                Test::Passes(role, stat, difficulty) => {
                    let (of, slot) = (roles.of(*role), self.analysis.content[*stat].slot);
                    let reads =
                        (self.read)((Value::Stat(slot), of)) + (self.read)((Value::Check, of));
                    reads + self.expr(difficulty, roles)
                }
            }
    }

    fn mark(&mut self, mark: Mark, of: Kinds) -> Work {
        match mark {
            _ if !of.intersects(Kinds::CREATURE) => work(0),
            Mark::Flag(flag) => self.flags(&[flag], of),
            Mark::State(State::Foe | State::Ally) => self.sides(),
            Mark::State(State::Visible) if of.contains(Kinds::MONSTER) => {
                self.sight(Kinds::HERO | Kinds::APART)
            }
            Mark::State(State::Threatened) => work(ACTORS) * (self.sight(of) + self.sides()),
            _ => work(0),
        }
    }

    /// The work of a selector, and the most targets that it finds.
    pub fn selector(&mut self, selector: &Selector, roles: Roles) -> (Work, Work) {
        let (mut setup, tiles) = self.reach(&selector.reach, roles);
        let (looked_at, found, mut each, it) = match selector.who {
            Who::One(_) => return (work(1), work(1)),
            Who::Tiles => (tiles, tiles, work(1), Kinds::NONE),
            Who::Items if matches!(selector.reach, Reach::Pack) => {
                (OBJECTS, self.analysis.campaign.pack.into(), work(1), Kinds::NONE)
            }
            Who::Items => (OBJECTS, OBJECTS, work(1), Kinds::NONE),
            Who::Creatures(crowd) => {
                let takes_sides = matches!(crowd, Crowd::Foes | Crowd::Allies);
                let each = if takes_sides { self.sides() } else { work(0) };
                let it = if crowd == Crowd::All { Kinds::SOMEONE } else { roles.me.others() };
                (ACTORS, tiles.min(ACTORS), work(1) + each, it)
            }
        };
        if matches!(selector.reach, Reach::View) {
            each += match it.is_empty() {
                true => self.stat(CoreStat::Sight, roles.me).min(work(1)),
                false => self.sight(roles.me),
            };
        }
        let filter = selector
            .filter
            .as_ref()
            .map_or(work(0), |filter| self.test(filter, Roles { it, ..roles }));
        let mut kept = found;
        if let Some(Pick::Random(count) | Pick::Nearest(count)) = &selector.pick {
            setup += self.expr(count, roles);
            kept = kept.min(self.analysis.bounds(count).max);
        }
        (setup + work(looked_at) + work(found) * (each + filter), work(kept))
    }

    /// The work of finding a reach, and how many tiles it can hold.
    fn reach(&mut self, reach: &Reach, roles: Roles) -> (Work, i64) {
        let square = |radius: i64| (2 * radius.clamp(0, 1000) + 1).pow(2);
        let (setup, tiles) = match reach {
            Reach::Within(radius) | Reach::Near(radius) => {
                (self.expr(radius, roles), square(self.analysis.bounds(radius).max))
            }
            Reach::Floor | Reach::Pool => (work(0), self.tiles),
            Reach::View => (work(0), square(31)),
            Reach::Room | Reach::Area => (work(0), square(12)),
            Reach::Behind | Reach::Pack => (work(0), square(1)),
        };
        (setup, tiles.min(self.tiles))
    }
}
