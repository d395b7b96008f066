//! The statuses that a creature is under, and how several doses of one count.

use serde::{Deserialize, Serialize};

use super::{Actor, ActorId};
use crate::content::{Stacking, StatusId};

/// One dose of a status. A creature keeps the doses of one status together, with the strongest first if only that
/// one counts.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct AppliedStatus {
    pub status: StatusId,
    /// Turns left, unless it lasts until cured.
    pub turns: Option<i32>,
    pub power: i32,
    pub cause: Option<ActorId>,
}

impl AppliedStatus {
    /// Whether it lasts at least as long as another dose.
    pub fn outlasts(&self, other: &Self) -> bool {
        self.turns.is_none_or(|turns| other.turns.is_some_and(|others| others <= turns))
    }

    /// The doses of one status as one, which lasts as long as any of them.
    fn combined(doses: &[Self]) -> Self {
        doses[1..].iter().fold(doses[0], |all, dose| Self {
            turns: if all.outlasts(dose) { all.turns } else { dose.turns },
            power: match dose.status.stacks {
                Stacking::Sum | Stacking::Each => all.power.saturating_add(dose.power),
                Stacking::Strongest | Stacking::Latest => all.power,
            },
            ..all
        })
    }
}

impl Actor {
    /// Each status once, however many doses of it there are.
    pub fn distinct_statuses(&self) -> impl Iterator<Item = AppliedStatus> {
        self.doses().map(AppliedStatus::combined)
    }

    /// Visits each status as its modifiers and rules see it.
    pub fn each_status_in_effect(&self, mut visit: impl FnMut(&AppliedStatus)) {
        for doses in self.doses() {
            if doses.len() == 1 || doses[0].status.stacks == Stacking::Each {
                doses.iter().for_each(&mut visit);
            } else {
                visit(&AppliedStatus::combined(doses));
            }
        }
    }

    pub fn has_status(&self, status: StatusId) -> bool {
        self.statuses.iter().any(|applied| applied.status == status)
    }

    fn doses(&self) -> impl Iterator<Item = &[AppliedStatus]> {
        self.statuses.chunk_by(|one, next| one.status == next.status)
    }
}
