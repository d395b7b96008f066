//! Working out amounts.

use super::{Eval, Scope, Target, natural};
use crate::content::{Amount, Expr, Id, Role, Variable};
use crate::world::{Floor, World};

impl Scope<'_> {
    pub fn amount(&self, eval: Eval, amount: &Amount) -> i32 {
        self.value(eval, &amount.expr)
    }

    /// A role that is absent counts as 0, and arithmetic saturates.
    #[inline]
    pub fn value(&self, eval: Eval, expr: &Expr) -> i32 {
        // Most are plain numbers, which are not worth a call.
        if let Expr::Number(number) = *expr { number } else { self.evaluate(eval, expr) }
    }

    fn evaluate(&self, eval: Eval, expr: &Expr) -> i32 {
        let world = eval.world;
        match *expr {
            Expr::Number(number) => number,
            Expr::Dice(count, sides) => eval.sum(count, 1, sides),
            Expr::Between(low, high) => eval.sum(1, self.value(eval, low), self.value(eval, high)),
            Expr::Stat(Role::Me, stat) => self.stat(world, stat.get()),
            Expr::Stat(role, stat) => {
                self.actor(world, role).map_or(0, |id| self.for_actor(id).stat(world, stat.get()))
            }
            Expr::Natural(role, stat) => {
                self.actor(world, role).map_or(0, |id| natural(world, id, stat))
            }
            Expr::Meter(role, meter) => {
                self.actor(world, role).map_or(0, |id| world.actor(id).meters.get(meter))
            }
            Expr::Property(role, property) => {
                self.target(world, role).map_or(0, |of| self.property(eval, of, property))
            }
            Expr::Variable(variable) => self.variable(world, variable),
            Expr::Count(selector) => self.count(eval, selector),
            Expr::Binary(operator, left, right) => {
                operator.apply(self.value(eval, left), self.value(eval, right))
            }
        }
    }

    fn variable(&self, world: &World, variable: Variable) -> i32 {
        match variable {
            Variable::Amount => self.amount,
            Variable::Difficulty => self.difficulty,
            Variable::Distance => {
                let far = self.it.filter(|&it| it != Target::Actor(self.me));
                let far = far.or(self.target(world, Role::Other)).or(self.tile.map(Target::Tile));
                far.map_or(0, |far| far.pos(world).distance(world.actor(self.me).pos))
            }
            Variable::Flight => self.tile.map_or(0, |tile| tile.distance(world.actor(self.me).pos)),
            Variable::Depth => world.floor.info.depth,
            Variable::Turn => world.turn.try_into().unwrap_or(i32::MAX),
            Variable::Explored => explored(&world.floor),
            Variable::Kills => world.floor.info.kills,
            Variable::Power => self.power,
            Variable::Favor => self.regard(world).map_or(0, |regard| regard.favor.value),
            Variable::Anger => self.regard(world).map_or(0, |regard| regard.anger.value),
        }
    }
}

fn explored(floor: &Floor) -> i32 {
    let open = floor.tiles.cells().iter().filter(|tile| tile.ground.is_crossable());
    let (seen, all) = open
        .fold((0, 0), |(seen, all), tile| (seen + i32::from(tile.remembered.is_some()), all + 1));
    seen * 100 / all.max(1)
}
