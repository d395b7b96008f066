//! Turns a scenario's commands into the game's.

use eldritch_engine::content::*;
use eldritch_engine::game::stage::*;
use eldritch_engine::game::{At, Command};
use eldritch_loader::scenario::{Letter, *};

use super::play::Play;

/// More steps than any straight walk across a floor takes.
const LONGEST_WALK: usize = 200;

impl Play {
    /// Stops at a refusal, which it notes, and at the end of the run.
    pub fn order(&mut self, who: Letter, order: &Order, times: i32) -> Result<(), String> {
        for _ in 0..times {
            match *order {
                Order::MoveTo(goal) => self.walk(who, self.pos(goal)?)?,
                _ => self.command(who, self.translate(self.doer(who)?, order)?)?,
            }
            if self.is_halted() {
                break;
            }
        }
        Ok(())
    }

    fn is_halted(&self) -> bool {
        self.refusal.is_some() || self.stage.game().view().outcome().is_some()
    }

    /// The player's commands go to whoever the hero controls.
    fn doer(&self, who: Letter) -> Result<ActorId, String> {
        if who.sign == '@' { Ok(self.world().player.progress.controlled) } else { self.actor(who) }
    }

    fn command(&mut self, who: Letter, command: Command) -> Result<(), String> {
        let done = if who.sign == '@' {
            self.stage.step(command)
        } else {
            self.stage.order(self.actor(who)?, command)
        };
        self.refusal = done.err();
        self.record();
        Ok(())
    }

    fn walk(&mut self, who: Letter, goal: Pos) -> Result<(), String> {
        let depth = self.world().floor.info.depth;
        for _ in 0..LONGEST_WALK {
            let Some(dir) = self.world().actor(self.doer(who)?).pos.toward(goal) else {
                return Ok(());
            };
            self.command(who, Command::Move(dir))?;
            if self.is_halted() || self.world().floor.info.depth != depth {
                return Ok(());
            }
        }
        Err(format!("it is not there after {LONGEST_WALK} steps"))
    }

    fn translate(&self, doer: ActorId, order: &Order) -> Result<Command, String> {
        let world = self.world();
        let here = world.actor(doer).pos;
        let foe = |name: Option<Letter>| match name {
            None if doer == HERO => Err("the hero's attack needs a name to aim at".into()),
            _ => name.map_or(Ok(world.hero().pos), |name| self.pos(name)),
        };
        let carried = |marks| self.carried(doer, marks, |_| true);
        Ok(match *order {
            Order::Wait => Command::Wait,
            Order::Move(heading) => Command::Move(heading.into()),
            Order::MoveTo(name) | Order::Close(name) => {
                let dir = here.toward(self.pos(name)?).ok_or("that is underfoot")?;
                if matches!(order, Order::Close(_)) {
                    Command::Close(dir)
                } else {
                    Command::Move(dir)
                }
            }
            Order::Hit(name) => Command::Attack(foe(name)?),
            Order::Shoot(name) => Command::Shoot(foe(name)?),
            Order::Reload => Command::Reload,
            Order::Invoke(ability, pointing) => {
                let at = self.at(doer, pointing, ability.action.aim)?;
                let tile = if let At::Tile(pos) = at { pos } else { here };
                let offered = world.floor.tiles[tile]
                    .layers()
                    .any(|terrain| terrain.actions.contains(&ability));
                if offered {
                    Command::Interact(tile, ability)
                } else {
                    Command::Invoke(ability, at)
                }
            }
            Order::Use(marks, pointing) => {
                Command::Use(carried(marks)?, self.at(doer, pointing, None)?)
            }
            Order::Equip(marks) => Command::Equip(
                self.carried(doer, marks, |object| !object.is_equipped())
                    .or_else(|_| carried(marks))?,
            ),
            Order::Unequip(marks) => Command::Unequip(
                self.carried(doer, marks, Object::is_equipped).or_else(|_| carried(marks))?,
            ),
            Order::Drop(marks) => Command::Drop(carried(marks)?),
            Order::Throw(marks, name) => Command::Throw(carried(marks)?, self.pos(name)?),
            Order::Sell(marks) => Command::Sell(carried(marks)?),
            Order::Take(marks) => Command::PickUp(self.place_among(Place::Ground(here), marks)?),
            Order::Buy(marks) => Command::Buy(self.place_among(Place::Stock(here), marks)?),
            Order::Go(way) => Command::Stairs(way),
            Order::Train(stat) => Command::Train(stat),
            Order::Learn(talent) => Command::Learn(talent),
            Order::Sneak => Command::Sneak,
            Order::Choose(words, pointing) => {
                Command::Choose(self.choice(words)?, self.at(doer, pointing, None)?)
            }
            Order::Resign => Command::Resign,
        })
    }

    /// The answer that is just these words, or else the first that has them.
    fn choice(&self, words: &str) -> Result<u8, String> {
        let (view, words) = (self.stage.game().view(), words.to_lowercase());
        view.scene().ok_or("no scene is shown")?;
        let labelled =
            view.choices().map(|choice| (choice.answer.label().to_lowercase(), choice.index));
        let fitting = labelled.filter(|(label, _)| label.contains(&words));
        let best = fitting.min_by_key(|(label, _)| *label != words);
        best.map(|(_, index)| index).ok_or("the scene shows no such answer".into())
    }

    /// A monster that is given no target aims at the hero.
    fn at(&self, doer: ActorId, pointing: Pointing, aim: Option<&Aim>) -> Result<At, String> {
        Ok(match pointing {
            Pointing::At(name) => At::Tile(self.pos(name)?),
            Pointing::On(marks) => At::Item(self.carried(doer, marks, |_| true)?),
            Pointing::Nothing if doer != HERO && aim.is_some_and(|aim| aim.range > 0) => {
                At::Tile(self.world().hero().pos)
            }
            Pointing::Nothing => At::Nothing,
        })
    }

    pub fn is_any(&self, target: Target, marks: &[Mark]) -> bool {
        marks.iter().any(|mark| Scope::of(HERO).is(self.world(), target, mark))
    }

    fn carried(
        &self,
        owner: ActorId,
        marks: &[Mark],
        fits: fn(&Object) -> bool,
    ) -> Result<char, String> {
        let mut pack = self.world().floor.pack(owner);
        let found =
            pack.find(|&(id, object)| fits(object) && self.is_any(Target::Object(id), marks));
        found
            .and_then(|(_, object)| object.letter())
            .ok_or("there is no such item in the pack".into())
    }

    /// Without marks, the first item that can be picked up.
    fn place_among(&self, place: Place, marks: &[Mark]) -> Result<u16, String> {
        let found = self.world().floor.objects_in(place).position(|(id, object)| {
            if marks.is_empty() {
                !object.kind.fixed
            } else {
                self.is_any(Target::Object(id), marks)
            }
        });
        found.map(|place| place as u16).ok_or("there is no such item here".into())
    }
}
