//! What each key and click asks for.

use ratatui::layout::Position;

use super::*;
use crate::assist::is_clean_shot;
use crate::base::{Dir, Pos};
use crate::game::view::Stance;
use crate::game::{At, Hand};
use crate::ui::cards;
use crate::ui::terminal::{Button, Mouse};

impl Play<'_> {
    pub(super) fn answer(&mut self, deed: Deed) -> Result<(), Leave> {
        let view = self.run.game().view();
        let intent = match deed {
            Deed::Move(dir) => Intent::Do(Command::Move(dir)),
            Deed::Run(dir) => Intent::Start(Task::Run(dir)),
            Deed::Wait => Intent::Do(Command::Wait),
            Deed::Rest => Intent::Start(Task::Rest),
            Deed::Explore => Intent::Start(Task::Explore),
            Deed::Fight => match self.assist.fight(view) {
                Ok(command) => Intent::Do(command),
                Err(stop) => return self.refuse(stop),
            },
            Deed::Travel => Intent::Open(Panel::Travel),
            Deed::Descend => Intent::Start(Task::Stairs(Way::Down)),
            // The way out of the dungeon is terrain with actions, where stairs would be.
            Deed::Ascend if view.chart().ground(view.pos()) == view.campaign().exit => {
                Intent::Open(Panel::Surroundings)
            }
            Deed::Ascend => Intent::Start(Task::Stairs(Way::Up)),
            Deed::Interact => whatever_is_here(view),
            Deed::Close => {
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
            Deed::Fire => Intent::Begin(Act::Shoot),
            Deed::Reach => Intent::Begin(Act::Strike),
            Deed::Reload => Intent::Do(Command::Reload),
            Deed::Cast => Intent::Open(Panel::Powers),
            Deed::Repeat => return self.repeat(),
            Deed::PickUp => pick_up(view),
            Deed::Pack => Intent::Open(Panel::Pack),
            Deed::Use => Intent::Open(Panel::Usable),
            Deed::Equip => Intent::Open(Panel::Equipment),
            Deed::Drop => Intent::Open(Panel::Droppable),
            Deed::Throw => Intent::Open(Panel::Throwable),
            Deed::Inspect => match view.campaign().inspect {
                Some(inspect) => Intent::Begin(Act::Invoke(inspect)),
                None => return self.refuse("You search without being told to."),
            },
            Deed::Sneak => Intent::Do(Command::Sneak),
            Deed::Skills => Intent::Open(Panel::Skills),
            Deed::Rolls => return self.read(panels::rolls(self.run.log())),
            Deed::Look => return self.look(),
            Deed::Map => return self.survey(),
            Deed::Character if panels::menu(Panel::Train, view).is_ok() => {
                Intent::Open(Panel::Train)
            }
            Deed::Character => return self.read(panels::sheet(view, self.run.name().as_str())),
            Deed::Gods => Intent::Open(Panel::Gods),
            Deed::Codex => Intent::Open(Panel::Codex),
            Deed::Messages => return self.read(panels::messages(self.run.log())),
            Deed::Help => {
                return self.read(panels::help(view.campaign(), &self.console.settings.keys));
            }
            Deed::Save => return Err(Leave),
            Deed::Resign => Intent::Do(Command::Resign),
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
                self.read(Page::new("Look", cards::tile(view, view.chart(), pos)))
            }
            (Button::WheelUp, _) => self.answer(Deed::Messages),
            (Button::Left, None) if self.layout().minimap.contains((mouse.x, mouse.y).into()) => {
                self.survey()
            }
            _ => Ok(()),
        }
    }

    /// The keys most worth pressing now, the most pressing first. `None` is Enter.
    pub(super) fn apt_keys(&self) -> Vec<(Option<Deed>, &'static str)> {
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
            (Deed::Help, "help", true),
            (Deed::Character, "raise attribute", view.points() > 0),
            (Deed::Skills, "skills", !foes && can_grow(view)),
            (Deed::Fight, "fight", foes),
            (Deed::Explore, "explore", !foes),
            (Deed::PickUp, "pick up", view.underfoot().any(|(_, goods)| !goods.fixed)),
            (Deed::Interact, "trade", view.vendor().is_some()),
            (Deed::Interact, "use this place", view.vendor().is_none() && view.can_interact()),
            (Deed::Descend, "descend", allows(Command::Stairs(Way::Down))),
            (Deed::Reload, "reload", allows(Command::Reload)),
            (Deed::Fire, "fire", foes && Act::Shoot.hindrance(view).is_none()),
            (Deed::Cast, "cast", knows_magic(view)),
            (Deed::Inspect, "inspect", !foes && view.campaign().inspect.is_some()),
            (
                Deed::Sneak,
                if view.is_sneaking() { "stop sneaking" } else { "sneak" },
                allows(Command::Sneak),
            ),
            (Deed::Throw, "throw", foes && view.campaign().throw_range.is_some()),
            (Deed::Repeat, "again", foes && self.last_act.is_some()),
            (Deed::Rest, "rest", hurt && !foes),
            (Deed::Use, "use", true),
            (Deed::Look, "look", true),
            (Deed::Pack, "pack", true),
            (Deed::Travel, "travel", !foes),
            (Deed::Save, "save+exit", true),
        ];
        keys.into_iter()
            .filter(|(.., apt)| *apt)
            .map(|(deed, what, _)| (Some(deed), what))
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
    let stairs = view.chart().ground(view.pos()).and_then(|ground| ground.stairs);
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
