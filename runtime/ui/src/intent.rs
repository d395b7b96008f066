//! What a key, a click or a menu row asks for, before it has become a command.

use eldritch_engine::assist::{Task, effective_aim};
use eldritch_engine::base::Pos;
use eldritch_engine::content::{AbilityId, Action, Aim, Id, Shape};
use eldritch_engine::game::{At, Command, Hand, Letter, Refusal, View, throwing_aim};

#[derive(Clone, Copy)]
pub enum Intent {
    /// Asks first, if it is dangerous.
    Do(Command),
    /// Asks for a target first, if it needs one.
    Begin(Act),
    Start(Task),
    Open(Panel),
}

/// A command that may still lack its target.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Shoot,
    Strike,
    Invoke(AbilityId),
    Use(Letter),
    Throw(Letter),
}

/// A menu over the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Pack,
    /// One item, with its verbs.
    Item(Letter),
    Usable,
    Equipment,
    Droppable,
    Throwable,
    /// The carried items that an act can be pointed at.
    ItemTargets(Act),
    Ground,
    Buy,
    Sell,
    Surroundings,
    Abilities,
    Train,
    Skills,
    Gods,
    Codex,
    Travel,
}

impl Panel {
    /// The panel that Tab switches to: a shop has one for buying and one for selling.
    pub fn other_side(self) -> Option<Self> {
        match self {
            Self::Buy => Some(Self::Sell),
            Self::Sell => Some(Self::Buy),
            _ => None,
        }
    }

    /// Whether it stays open after a choice, for another.
    pub fn stays_open(self) -> bool {
        matches!(
            self,
            Self::Ground | Self::Buy | Self::Sell | Self::Train | Self::Skills | Self::Droppable
        )
    }
}

impl Act {
    pub fn at(self, at: At) -> Option<Command> {
        match (self, at) {
            (Self::Shoot, At::Tile(pos)) => Some(Command::Shoot(pos)),
            (Self::Strike, At::Tile(pos)) => Some(Command::Attack(pos)),
            (Self::Throw(letter), At::Tile(pos)) => Some(Command::Throw(letter, pos)),
            (Self::Invoke(ability), _) => Some(Command::Invoke(ability, at)),
            (Self::Use(letter), _) => Some(Command::Use(letter, at)),
            _ => None,
        }
    }

    /// The act behind a command, and the tile that it is pointed at.
    pub fn of(command: Command) -> Option<(Self, Option<Pos>)> {
        let tile = |at| if let At::Tile(pos) = at { Some(pos) } else { None };
        match command {
            Command::Shoot(pos) => Some((Self::Shoot, Some(pos))),
            Command::Attack(pos) => Some((Self::Strike, Some(pos))),
            Command::Throw(letter, pos) => Some((Self::Throw(letter), Some(pos))),
            Command::Invoke(ability, at) => Some((Self::Invoke(ability), tile(at))),
            Command::Use(letter, at) => Some((Self::Use(letter), tile(at))),
            _ => None,
        }
    }

    /// Why it cannot be done, wherever it is pointed.
    pub fn refusal(self, view: View) -> Option<Refusal> {
        let command = self.at(At::Nothing).or(self.at(At::Tile(view.pos())))?;
        let of_aim = |refusal: &Refusal| {
            matches!(
                refusal,
                Refusal::NeedsTarget
                    | Refusal::OutOfRange
                    | Refusal::NotInView
                    | Refusal::NoCreature
            )
        };
        view.check(command).err().filter(|refusal| !of_aim(refusal))
    }

    pub fn hand(self) -> Option<Hand> {
        match self {
            Self::Shoot => Some(Hand::Ranged),
            Self::Strike => Some(Hand::Melee),
            _ => None,
        }
    }

    /// What it does, as far as the hero knows.
    pub fn action(self, view: View) -> Option<&'static Action> {
        match self {
            Self::Invoke(ability) => Some(&ability.get().action),
            Self::Use(letter) => {
                let seen = view.carried(letter)?;
                let item = seen.kind?.get();
                let cast = seen.spell.filter(|_| item.casts).map(|spell| &spell.get().action);
                cast.or(item.action)
            }
            _ => None,
        }
    }

    pub fn aim(self, view: View) -> Option<Aim> {
        match (self, self.hand()) {
            (_, Some(hand)) => Some(view.weapon_aim(hand)),
            (Self::Throw(_), _) => throwing_aim(view.campaign()),
            (Self::Use(letter), _) if self.action(view).is_none() => view.unidentified_aim(letter),
            _ => effective_aim(self.action(view)?),
        }
    }

    /// Whether it lands on a tile of which something must hold, and not on a foe.
    pub fn needs_place(self, view: View) -> bool {
        let aim = self.action(view).and_then(|action| action.aim);
        aim.is_some_and(|aim| {
            aim.at.is_some() && matches!(aim.shape, Shape::Spot | Shape::Anywhere)
        })
    }

    pub fn name(self, view: View) -> String {
        let seen = match self {
            Self::Invoke(ability) => return ability.name.into(),
            Self::Use(letter) | Self::Throw(letter) => view.carried(letter),
            Self::Shoot | Self::Strike => {
                self.hand().and_then(|hand| view.weapon(hand)).map(|weapon| weapon.item)
            }
        };
        seen.map_or("Bare hands".into(), |seen| seen.singular())
    }
}
