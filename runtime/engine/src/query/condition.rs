//! Deciding conditions.

use super::marks::Subject;
use super::{Eval, Scope, Target};
use crate::content::{Condition, Id, Mark, Role, Test};
use crate::world::{Place, World};

impl Scope<'_> {
    /// An absent condition holds.
    pub fn allows(&self, eval: Eval, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|condition| self.holds(eval, &condition.test))
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn holds(&self, eval: Eval, test: &Test) -> bool {
        let world = eval.world;
        let tile_is = |pos, mark| self.is(world, Target::Tile(pos), mark);
        match test {
            Test::All(tests) => tests.iter().all(|test| self.holds(eval, test)),
            Test::Any(tests) => tests.iter().any(|test| self.holds(eval, test)),
            Test::Not(test) => !self.holds(eval, test),
            Test::Is(Role::Event, mark) => {
                self.subject_is(world, Subject::Event(&self.context), mark)
            }
            Test::Is(Role::God, mark) => self
                .regard(world)
                .is_some_and(|regard| self.subject_is(world, Subject::God(regard.god), mark)),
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
                comparison.holds(self.value(eval, left), self.value(eval, right))
            }
            Test::Chance(percent) => eval.chance(self.value(eval, percent)),
            Test::Passes(role, stat, difficulty) => self.actor(world, *role).is_some_and(|id| {
                let Some(inner) = self.nested() else { return false };
                let roller =
                    Self { difficulty: self.value(eval, difficulty), ..inner.for_actor(id) };
                let check = &world.campaign.get().combat.check.test;
                eval.rigged_check().unwrap_or_else(|| {
                    roller.with_amount(roller.stat(world, stat.get())).holds(eval, check)
                })
            }),
        }
    }

    fn carries(&self, world: &World, role: Role, mark: &Mark, equipped: bool) -> bool {
        if let Some(Target::Tile(pos)) = self.target(world, role).filter(|_| !equipped) {
            let mut lying = world.floor.objects_in(Place::Ground(pos));
            return lying.any(|(id, _)| self.is(world, Target::Object(id), mark));
        }
        self.actor(world, role).is_some_and(|owner| {
            world.floor.pack(owner).any(|(id, object)| {
                (!equipped || object.is_equipped()) && self.is(world, Target::Object(id), mark)
            })
        })
    }
}
