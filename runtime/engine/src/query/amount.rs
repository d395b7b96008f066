//! Working out amounts.

use super::*;
use crate::content::*;
use crate::world::*;

impl Scope<'_> {
    pub fn amount(&self, world: &World, amount: &Amount) -> i32 {
        self.value(world, &amount.expr)
    }

    /// A role that is absent counts as 0, and arithmetic saturates.
    #[inline]
    pub fn value(&self, world: &World, expr: &Expr) -> i32 {
        match *expr {
            Expr::Number(number) => number,
            _ => self.formula(world, expr),
        }
    }

    fn formula(&self, world: &World, expr: &Expr) -> i32 {
        match *expr {
            Expr::Number(number) => number,
            Expr::Dice(count, sides) => self.roll(world, count, 1, sides),
            Expr::Between(low, high) => {
                self.roll(world, 1, self.value(world, low), self.value(world, high))
            }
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
                self.target(world, role).map_or(0, |of| self.property(world, of, property))
            }
            Expr::Variable(variable) => self.variable(world, variable),
            Expr::Count(selector) => self.count(world, selector),
            Expr::Binary(operator, left, right) => {
                let (left, right) = (self.value(world, left), self.value(world, right));
                match operator {
                    Operator::Add => left.saturating_add(right),
                    Operator::Subtract => left.saturating_sub(right),
                    Operator::Multiply => left.saturating_mul(right),
                    Operator::Divide if right < 0 => {
                        left.saturating_neg().div_euclid(right.saturating_neg())
                    }
                    Operator::Divide => left.checked_div_euclid(right).unwrap_or(0),
                    Operator::Min => left.min(right),
                    Operator::Max => left.max(right),
                }
            }
        }
    }

    /// The sum of `count` numbers, each from `low` to `high`.
    fn roll(&self, world: &World, count: i32, low: i32, high: i32) -> i32 {
        let dice = world.rigging.dice.filter(|_| self.dice == Dice::Play).unwrap_or(self.dice);
        let (least, most) = (count.saturating_mul(low), count.saturating_mul(high.max(low)));
        match (world.stream(dice), dice) {
            (Some(random), _) => {
                (0..count).fold(0, |sum, _| sum.saturating_add(random.between(low, high)))
            }
            (None, Dice::Low) => least,
            (None, Dice::High) => most,
            (None, _) => least.midpoint(most),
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
            Variable::Depth => world.floor.plan.depth,
            Variable::Turn => world.turn.try_into().unwrap_or(i32::MAX),
            Variable::Explored => explored(&world.floor),
            Variable::Kills => world.floor.plan.kills,
            Variable::Power => self.power,
            Variable::Favor => self.regard(world).map_or(0, |regard| regard.favor.value),
            Variable::Anger => self.regard(world).map_or(0, |regard| regard.anger.value),
        }
    }
}

fn explored(floor: &Floor) -> i32 {
    let open = floor.tiles.cells().iter().filter(|tile| tile.ground.is_crossable());
    let (seen, all) =
        open.fold((0, 0), |(seen, all), tile| (seen + i32::from(tile.recalled.is_some()), all + 1));
    seen * 100 / all.max(1)
}
