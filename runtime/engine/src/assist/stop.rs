//! Why an automatic action ends, and the message for each reason.

use std::fmt;

use crate::content::{MeterId, StatusId, TerrainId, Way};
use crate::game::log::{affliction, capitalized, indefinite};
use crate::game::view::{Risk, RiskyAction};
use crate::game::{ActorView, Command, ItemView, Refusal};

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// Nothing was asked for, or the run is over.
    Idle,
    Arrived,
    /// A run has reached a wall, a fork or something worth a look.
    Halted,
    Explored,
    Rested,
    NotRecovering(MeterId),
    /// A foe was in view all along.
    Threatened(ActorView),
    /// A foe is beside the hero, or has just attacked.
    Assailed(ActorView),
    Spotted(ActorView),
    Harmed,
    /// An event has happened that the player should read in the log.
    Disturbed,
    FoundItem(ItemView),
    FoundPlace(TerrainId),
    /// The only path crosses this hazard.
    Hazard(TerrainId),
    /// The hero cannot rest while standing on this hazard.
    Exposed(TerrainId),
    /// This creature stands on the only path.
    Blocked(ActorView),
    /// The command has a known cost. `Assist::agree` accepts it.
    Asks(Risk, Command),
    /// What keeps the hero safe in this hazard is about to end.
    WearingOff(TerrainId),
    /// Damage that is still to come could kill the hero. It is mostly the work of this status.
    Dying(Option<StatusId>),
    /// The way keeps closing, or the steps lead nowhere.
    NoHeadway,
    /// The next tile cannot be seen even from beside it.
    TooDark,
    NoWay,
    NoStairs(Way),
    Confused,
    NoFoe,
    Unreachable(ActorView),
    Low(MeterId),
    Refused(Refusal),
}

impl Stop {
    /// Whether the stop needs no message, because the map or the log already shows the reason.
    pub fn is_quiet(&self) -> bool {
        matches!(self, Self::Idle | Self::Arrived | Self::Halted | Self::Disturbed)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Idle => write!(f, "There is nothing to do."),
            Self::Arrived => write!(f, "You arrive."),
            Self::Halted | Self::Disturbed => write!(f, "You stop."),
            Self::Explored => write!(f, "You have explored all that you can reach."),
            Self::Rested => write!(f, "You are fully rested."),
            Self::NotRecovering(meter) => write!(f, "Rest does nothing for your {}.", meter.name),
            Self::Threatened(foe) => write!(f, "Not with {} in view.", foe.a()),
            Self::Assailed(foe) => {
                write!(f, "Not with {} upon you. Take each step yourself.", foe.the())
            }
            Self::Spotted(foe) => write!(f, "You stop at the sight of {}.", foe.a()),
            Self::Harmed => write!(f, "You stop: something is harming you."),
            Self::FoundItem(item) => write!(f, "You spot {}.", item.a()),
            Self::FoundPlace(terrain) => match terrain.stairs {
                Some(_) => write!(f, "You spot the {}.", terrain.name),
                None => write!(f, "You spot {}.", indefinite(terrain.name)),
            },
            Self::Hazard(terrain) => write!(f, "The only way on is through the {}.", terrain.name),
            Self::Exposed(terrain) => write!(f, "Get out of the {} first.", terrain.name),
            Self::Blocked(other) => write!(f, "{} blocks the way.", capitalized(&other.the())),
            Self::Asks(risk @ Risk { action: RiskyAction::Enter(_), .. }, _) => {
                write!(f, "{risk} Step there anyway?")
            }
            Self::Asks(risk @ Risk { action: RiskyAction::Stay(_), .. }, _) => {
                write!(f, "{risk} Stay there anyway?")
            }
            Self::Asks(risk, _) => write!(f, "{risk} Go ahead?"),
            Self::WearingOff(terrain) => {
                write!(f, "You will not be safe in the {} much longer.", terrain.name)
            }
            Self::Dying(Some(status)) => {
                write!(f, "Not now: {} could soon kill you.", affliction(status))
            }
            Self::Dying(None) => write!(f, "Not now: you could soon be dead."),
            Self::NoHeadway => write!(f, "You stop: you are getting nowhere."),
            Self::TooDark => write!(f, "It is too dark to find a way on."),
            Self::NoWay => write!(f, "You know of no way there."),
            Self::NoStairs(Way::Down) => write!(f, "You have found no stairs down."),
            Self::NoStairs(Way::Up) => write!(f, "You have found no stairs up."),
            Self::Confused => write!(f, "You cannot trust your feet just now."),
            Self::NoFoe => write!(f, "There is no foe in view."),
            Self::Unreachable(foe) => {
                write!(f, "{} is out of safe reach.", capitalized(&foe.the()))
            }
            Self::Low(meter) => write!(f, "Your {} is too low to fight carelessly.", meter.name),
            Self::Refused(refusal) => refusal.fmt(f),
        }
    }
}
