//! Deciding conditions.

use super::*;
use crate::content::*;
use crate::world::*;

impl Scope<'_> {
    /// An absent condition holds.
    pub fn allows(&self, world: &World, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|condition| self.holds(world, &condition.test))
    }

    pub fn holds(&self, world: &World, test: &Test) -> bool {
        let tile_is = |pos, mark| self.is(world, Target::Tile(pos), mark);
        match test {
            Test::All(tests) => tests.iter().all(|test| self.holds(world, test)),
            Test::Any(tests) => tests.iter().any(|test| self.holds(world, test)),
            Test::Not(test) => !self.holds(world, test),
            Test::Is(Role::Event, mark) => event_is(&self.about, mark),
            Test::Is(Role::God, mark) => {
                self.regard(world).is_some_and(|regard| god_is(world, regard.god, mark))
            }
            Test::Is(role, mark) => {
                self.target(world, *role).is_some_and(|target| self.is(world, target, mark))
            }
            Test::On(role, mark) => {
                self.target(world, *role).is_some_and(|target| tile_is(target.pos(world), mark))
            }
            Test::Beside(role, mark) => self
                .target(world, *role)
                .is_some_and(|target| target.pos(world).neighbors().any(|pos| tile_is(pos, mark))),
            Test::Has(role, mark) => self.carries(world, *role, mark, false),
            Test::Wears(role, mark) => self.carries(world, *role, mark, true),
            Test::Compare(left, comparison, right) => {
                let order = self.value(world, left).cmp(&self.value(world, right));
                match comparison {
                    Comparison::Less => order.is_lt(),
                    Comparison::AtMost => order.is_le(),
                    Comparison::Equal => order.is_eq(),
                    Comparison::Unequal => order.is_ne(),
                    Comparison::AtLeast => order.is_ge(),
                    Comparison::More => order.is_gt(),
                }
            }
            Test::Chance(percent) => self.chance(world, self.value(world, percent)),
            Test::Passes(role, stat, difficulty) => self.actor(world, *role).is_some_and(|id| {
                let Some(inner) = self.nested() else { return false };
                let roller = Self {
                    dice: self.dice,
                    difficulty: self.value(world, difficulty),
                    ..inner.for_actor(id)
                };
                let check = &world.campaign.get().combat.check.test;
                world.rigging.checks.unwrap_or_else(|| {
                    roller.with_amount(roller.stat(world, stat.get())).holds(world, check)
                })
            }),
        }
    }

    /// Without real dice, only a certainty comes up.
    pub fn chance(&self, world: &World, percent: i32) -> bool {
        match (world.stream(self.dice), world.rigging.least_chance) {
            (Some(_), Some(least)) => percent >= least.clamp(1, 100),
            (Some(random), _) => random.percent(percent),
            (None, _) => percent >= 100,
        }
    }

    fn carries(&self, world: &World, role: Role, mark: &Mark, equipped: bool) -> bool {
        self.actor(world, role).is_some_and(|owner| {
            world.floor.pack(owner).any(|(id, object)| {
                (!equipped || object.is_equipped()) && self.is(world, Target::Object(id), mark)
            })
        })
    }
}
