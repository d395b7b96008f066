//! What each key and click asks for.

use ratatui::layout::Position;

use super::*;
use crate::cards;
use crate::input::{Button, Mouse};
use eldritch_engine::assist::is_clean_shot;
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::game::view::Stance;
use eldritch_engine::game::{At, Hand};

impl Play<'_> {
    pub(super) fn answer(&mut self, action: KeyAction) -> Result<(), Leave> {
        let view = self.run.game().view();
        let intent = match action {
            KeyAction::Move(dir) => Intent::Do(Command::Move(dir)),
            KeyAction::Run(dir) => Intent::Start(Task::Run(dir)),
            KeyAction::Wait => Intent::Do(Command::Wait),
            KeyAction::Rest => Intent::Start(Task::Rest),
            KeyAction::Explore => Intent::Start(Task::Explore),
            KeyAction::Fight => match self.assist.fight(view) {
                Ok(command) => Intent::Do(command),
                Err(stop) => return self.refuse(stop),
            },
            KeyAction::Travel => Intent::Open(Panel::Travel),
            KeyAction::Descend => Intent::Start(Task::Stairs(Way::Down)),
            // The way out of the dungeon is terrain with actions, where stairs would be.
            KeyAction::Ascend if view.map().ground(view.pos()) == view.campaign().exit => {
                Intent::Open(Panel::Surroundings)
            }
            KeyAction::Ascend => Intent::Start(Task::Stairs(Way::Up)),
            KeyAction::Interact => whatever_is_here(view),
            KeyAction::Close => {
                let mut doors = Dir::ALL
                    .into_iter()
                    .map(Command::Close)
                    .filter(|&close| view.check(close).is_ok());
                match (doors.next(), doors.next()) {
                    (None, _) => return self.refuse("There is no open door beside you."),
                    (Some(only), None) => Intent::Do(only),
                    _ => Intent::Open(Panel::Surroundings),
                }
            }
            KeyAction::Fire => Intent::Begin(Act::Shoot),
            KeyAction::Reach => Intent::Begin(Act::Strike),
            KeyAction::Reload => Intent::Do(Command::Reload),
            KeyAction::Cast => Intent::Open(Panel::Powers),
            KeyAction::Repeat => return self.repeat(),
            KeyAction::PickUp => pick_up(view),
            KeyAction::Pack => Intent::Open(Panel::Pack),
            KeyAction::Use => Intent::Open(Panel::Usable),
            KeyAction::Equip => Intent::Open(Panel::Equipment),
            KeyAction::Drop => Intent::Open(Panel::Droppable),
            KeyAction::Throw => Intent::Open(Panel::Throwable),
            KeyAction::Inspect => match view.campaign().inspect {
                Some(inspect) => Intent::Begin(Act::Invoke(inspect)),
                None => return self.refuse("You search without being told to."),
            },
            KeyAction::Sneak => Intent::Do(Command::Sneak),
            KeyAction::Skills => Intent::Open(Panel::Skills),
            KeyAction::Rolls => return self.read(panels::rolls(self.run.log())),
            KeyAction::Look => return self.look(),
            KeyAction::Map => return self.survey(),
            KeyAction::Character if panels::menu(Panel::Train, view).is_ok() => {
                Intent::Open(Panel::Train)
            }
            KeyAction::Character => {
                return self.read(panels::sheet(view, self.run.name().as_str()));
            }
            KeyAction::Gods => Intent::Open(Panel::Gods),
            KeyAction::Codex => Intent::Open(Panel::Codex),
            KeyAction::Messages => return self.read(panels::messages(self.run.log())),
            KeyAction::Help => {
                return self.read(panels::help(view.campaign(), &self.console.settings.keys));
            }
            KeyAction::Save => return Err(Leave),
            KeyAction::Resign => Intent::Do(Command::Resign),
        };
        self.pursue(intent)
    }

    pub(super) fn refuse(&mut self, why: impl ToString) -> Result<(), Leave> {
        self.tell(why);
        Ok(())
    }

    /// Asks for whatever the act must be pointed at.
    pub(super) fn begin(&mut self, act: Act) -> Result<(), Leave> {
        let view = self.view();
        if let Some(refusal) = act.hindrance(view) {
            return self.refuse(refusal);
        }
        let at = match act.aim(view) {
            Some(aim) if aim.shape == Shape::Carried => return self.open(Panel::Subjects(act)),
            Some(aim) if aim.range > 0 => self.aim(act, &aim)?.map(At::Tile),
            _ => Some(At::Nothing),
        };
        at.and_then(|at| act.at(at)).map_or(Ok(()), |command| self.attempt(command))
    }

    fn repeat(&mut self) -> Result<(), Leave> {
        let Some(act) = self.last_act else {
            return self.refuse("You have not fired or cast yet.");
        };
        let view = self.view();
        let aim = act.aim(view).filter(|aim| aim.range > 0 && act.hindrance(view).is_none());
        // A place is for the player to choose each time.
        let aim = aim.filter(|_| !act.needs_place(view));
        match aim.map(|aim| self.marks(act, &aim).first().copied()) {
            Some(Some(pos)) => {
                act.at(At::Tile(pos)).map_or(Ok(()), |command| self.attempt(command))
            }
            Some(None) => self.refuse("There is no foe in range."),
            None => self.begin(act),
        }
    }

    pub(super) fn click(&mut self, mouse: Mouse) -> Result<(), Leave> {
        let view = self.view();
        match (mouse.button, self.camera().tile(Position::new(mouse.x, mouse.y))) {
            (Button::Left, Some(pos)) => self.pursue(clicked(view, pos)),
            (Button::Right, Some(pos)) => {
                self.read(Page::new("Look", cards::tile(view, view.map(), pos)))
            }
            (Button::WheelUp, _) => self.answer(KeyAction::Messages),
            (Button::Left, None) if self.layout().minimap.contains((mouse.x, mouse.y).into()) => {
                self.survey()
            }
            _ => Ok(()),
        }
    }

    /// The keys most worth pressing now, the most pressing first. `None` is Enter.
    pub(super) fn apt_keys(&self) -> Vec<(Option<KeyAction>, &'static str)> {
        let view = self.view();
        if view.outcome().is_some() {
            return vec![(None, "go on")];
        }
        let (foes, allows) = (self.is_threatened(), |command| view.check(command).is_ok());
        let hurt = view.meters().any(|reading| {
            reading.meter.refill.is_some()
                && reading.meter.max.is_some()
                && reading.value < reading.max
        });
        let keys = [
            (KeyAction::Help, "help", true),
            (KeyAction::Character, "raise attribute", view.points() > 0),
            (KeyAction::Skills, "skills", !foes && can_grow(view)),
            (KeyAction::Fight, "fight", foes),
            (KeyAction::Explore, "explore", !foes),
            (KeyAction::PickUp, "pick up", view.underfoot().any(|(_, goods)| !goods.fixed)),
            (KeyAction::Interact, "trade", view.vendor().is_some()),
            (KeyAction::Interact, "use this place", view.vendor().is_none() && view.can_interact()),
            (KeyAction::Descend, "descend", allows(Command::Stairs(Way::Down))),
            (KeyAction::Reload, "reload", allows(Command::Reload)),
            (KeyAction::Fire, "fire", foes && Act::Shoot.hindrance(view).is_none()),
            (KeyAction::Cast, "cast", knows_magic(view)),
            (KeyAction::Inspect, "inspect", !foes && view.campaign().inspect.is_some()),
            (
                KeyAction::Sneak,
                if view.is_sneaking() { "stop sneaking" } else { "sneak" },
                allows(Command::Sneak),
            ),
            (KeyAction::Throw, "throw", foes && view.campaign().throw_range.is_some()),
            (KeyAction::Repeat, "again", foes && self.last_act.is_some()),
            (KeyAction::Rest, "rest", hurt && !foes),
            (KeyAction::Use, "use", true),
            (KeyAction::Look, "look", true),
            (KeyAction::Pack, "pack", true),
            (KeyAction::Travel, "travel", !foes),
            (KeyAction::Save, "save+exit", true),
        ];
        keys.into_iter()
            .filter(|(.., apt)| *apt)
            .map(|(action, what, _)| (Some(action), what))
            .collect()
    }
}

/// Inspecting has a key of its own.
pub(super) fn knows_magic(view: View) -> bool {
    view.powers().any(|power| Some(power.ability) != view.campaign().inspect)
}

/// Whether the hero's experience would buy a point of the best skill.
pub(super) fn can_grow(view: View) -> bool {
    let best = view.skills().iter().max_by_key(|&&skill| view.natural(skill));
    best.is_some_and(|&skill| view.check(Command::Train(skill)).is_ok())
}

fn pick_up(view: View) -> Intent {
    let mut loose = view.underfoot().filter(|(_, goods)| !goods.fixed);
    match (loose.next(), loose.next()) {
        (Some((only, _)), None) => Intent::Do(Command::PickUp(only)),
        _ => Intent::Open(Panel::Ground),
    }
}

fn whatever_is_here(view: View) -> Intent {
    let stairs = view.map().ground(view.pos()).and_then(|ground| ground.stairs);
    match stairs {
        _ if view.vendor().is_some() => Intent::Open(Panel::Buy),
        _ if view.can_interact() => Intent::Open(Panel::Surroundings),
        Some(way) => Intent::Do(Command::Stairs(way)),
        None if view.underfoot().any(|(_, goods)| !goods.fixed) => pick_up(view),
        None => Intent::Open(Panel::Surroundings),
    }
}

fn clicked(view: View, pos: Pos) -> Intent {
    let Some(dir) = view.pos().toward(pos) else { return whatever_is_here(view) };
    let foe = view.creature_at(pos).filter(|seen| seen.stance == Stance::Foe);
    let reaches = |hand, command| {
        foe.is_some_and(|foe| is_clean_shot(view, &view.weapon_aim(hand), &foe))
            && view.check(command).is_ok()
    };
    let attacks = [(Hand::Melee, Command::Attack(pos)), (Hand::Ranged, Command::Shoot(pos))];
    match attacks.into_iter().find(|&(hand, command)| reaches(hand, command)) {
        _ if view.pos().distance(pos) == 1 => Intent::Do(Command::Move(dir)),
        Some((_, attack)) => Intent::Do(attack),
        None => Intent::Start(Task::Travel { depth: view.depth(), pos }),
    }
}
