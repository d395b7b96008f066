//! Asking the player before an automatic action spends, risks or breaks something.

use std::fmt;
use std::mem::discriminant;

use super::marks::AcceptedDangers;
use super::{Assist, Stop, Task};
use crate::content::ItemId;
use crate::game::view::{Harm, Risk, RiskyAction};
use crate::game::{Command, ItemView, View};

/// With no more protection left than this, the hero is kept out of a hazard whatever was agreed.
const LEAST_TURNS_OF_PROTECTION: i32 = 15;

/// What the player has been asked, and has agreed to.
#[derive(Default)]
pub(super) struct Consent {
    /// The last question, with the task that it stopped.
    asked: Option<(Risk, Command, Option<Task>)>,
    /// The command that has just been agreed to, which the task gives next, and the risk that was agreed to.
    granted: Option<(Command, Risk)>,
    /// The kind of harm that the present task may walk through.
    crossing: Option<Harm>,
    /// The weapons whose cost the fight key may pay.
    weapons: Vec<ItemId>,
    pub accepted: AcceptedDangers,
}

impl Consent {
    pub fn start_task(&mut self) {
        (self.asked, self.granted, self.crossing) = (None, None, None);
    }

    pub fn take_granted(&mut self) -> Option<(Command, Risk)> {
        self.granted.take()
    }

    pub fn covers(&self, risk: &Risk) -> bool {
        match risk.action {
            RiskyAction::Cross(_) => {
                self.crossing.is_some_and(|harm| discriminant(&harm) == discriminant(&risk.harm))
            }
            RiskyAction::Wield(weapon) => self.weapons.contains(&weapon),
            RiskyAction::Open(_)
            | RiskyAction::Take(_)
            | RiskyAction::Kill(_)
            | RiskyAction::Enter(_)
            | RiskyAction::Stay(_) => false,
        }
    }
}

impl Assist {
    /// Answers the last [`Stop::Asks`] with yes. If it stopped a task, that task is returned and goes
    /// on with [`Assist::next`]. Otherwise the caller gives the command that was asked about. After a
    /// question about a mark it should ask for that command afresh, since there may be more to agree to.
    pub fn agree(&mut self) -> Option<Task> {
        let (risk, command, task) = self.consent.asked.take()?;
        match risk.action {
            RiskyAction::Cross(_) => self.consent.crossing = Some(risk.harm),
            RiskyAction::Wield(weapon) if !weapon.thrown => self.consent.weapons.push(weapon),
            // There may be more on the tile to ask about.
            RiskyAction::Take(_) => self.offered.remove(self.last_pos),
            RiskyAction::Enter(danger) | RiskyAction::Stay(danger) => {
                self.consent.accepted.add(danger)
            }
            RiskyAction::Wield(_) | RiskyAction::Open(_) | RiskyAction::Kill(_) => {}
        }
        (self.task, self.consent.granted) = (task, task.and(Some((command, risk))));
        task
    }

    /// The command, if the game would take it and the player need not be asked.
    pub(super) fn approve(
        &mut self,
        view: View,
        command: Command,
        risk: Option<Risk>,
    ) -> Result<Command, Stop> {
        view.check(command).map_err(Stop::Refused)?;
        self.ask_about_marks(view, command, |_| true)?;
        match risk {
            Some(Risk { action: RiskyAction::Cross(terrain), harm: Harm::Exposes(turns) })
                if turns <= LEAST_TURNS_OF_PROTECTION =>
            {
                Err(Stop::WearingOff(terrain))
            }
            Some(risk) if !self.consent.covers(&risk) => Err(self.ask(risk, command)),
            _ => Ok(command),
        }
    }

    pub(super) fn ask(&mut self, risk: Risk, command: Command) -> Stop {
        self.consent.asked = Some((risk, command, self.task));
        Stop::Asks(risk, command)
    }
}

/// "Opening the iron door would use up a Key."
impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.action {
            RiskyAction::Cross(terrain) => {
                write!(f, "Crossing the {}", terrain.name.to_lowercase())
            }
            RiskyAction::Open(terrain) => write!(f, "Opening the {}", terrain.name.to_lowercase()),
            RiskyAction::Take(item) => write!(f, "Taking {}", item.the()),
            RiskyAction::Wield(weapon) => {
                write!(f, "Using your {}", ItemView::name_of(weapon, None))
            }
            RiskyAction::Kill(foe) => write!(f, "Killing {}", foe.who.the()),
            RiskyAction::Enter(danger) => return f.write_str(&danger.sentence("there")),
            RiskyAction::Stay(danger) => return f.write_str(&danger.sentence("where you stand")),
        }?;
        match self.harm {
            Harm::Wounds | Harm::Marked => write!(f, " could hurt you."),
            Harm::Costs(meter, most) => write!(f, " could cost you {most} {}.", meter.name),
            Harm::Raises(meter) => write!(f, " could raise your {}.", meter.name),
            Harm::Afflicts(status) => match status.state {
                Some(state) => write!(f, " could leave you {state}."),
                None => write!(f, " could leave you the worse for it."),
            },
            Harm::Ends(status) => write!(f, " would end your {}.", status.name),
            Harm::Spends(item) => write!(f, " would use up one {}.", ItemView::name_of(item, None)),
            Harm::Exposes(turns) => write!(f, " is safe for only {turns} more turns."),
            Harm::Angers(god) => write!(f, " would anger {}.", god.name),
            Harm::Noise => write!(f, " would make noise."),
            Harm::Breaks => write!(f, " could break it."),
            Harm::Unforeseen => write!(f, " could set something off."),
        }
    }
}
