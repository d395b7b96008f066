//! What the proofs need to know about each trigger. A new trigger does not compile until it is here.

use crate::model::Trigger;

/// Whose rules a trigger can fire.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Anyone,
    Hero,
    /// Any creature but the hero.
    Monster,
    /// What can run out of time: a status or a summoned creature.
    Temporary,
}

#[derive(Clone, Copy)]
pub struct TriggerSummary {
    pub holder: Holder,
    /// Whether a rule can read `other`.
    pub has_other: bool,
    /// Whether a rule can read `item`.
    pub has_item: bool,
    /// Whether a rule can read `amount`.
    pub has_amount: bool,
    /// Whether a rule can read `event`.
    pub has_event: bool,
    /// Whether an ability that `event` names is one that the holder itself used.
    pub is_own_action: bool,
}

impl TriggerSummary {
    pub fn of(trigger: Trigger) -> Self {
        let bare = Self {
            holder: Holder::Anyone,
            has_other: false,
            has_item: false,
            has_amount: false,
            has_event: false,
            is_own_action: false,
        };
        let event = Self { has_event: true, ..bare };
        let attack = Self { has_other: true, has_item: true, ..event };
        match trigger {
            Trigger::Turn | Trigger::Start | Trigger::Act => bare,
            Trigger::Expire => Self { holder: Holder::Temporary, ..bare },
            Trigger::Discover => Self { holder: Holder::Hero, ..bare },
            Trigger::Approach | Trigger::Withdraw => Self { has_other: true, ..bare },
            Trigger::Step | Trigger::Touch => event,
            Trigger::Miss | Trigger::Dying | Trigger::Die => attack,
            Trigger::Hit | Trigger::Struck | Trigger::Hurt | Trigger::Dodge => {
                Self { has_amount: true, ..attack }
            }
            Trigger::Harm | Trigger::Kill => {
                Self { has_amount: true, is_own_action: true, ..attack }
            }
            Trigger::Sight => {
                Self { holder: Holder::Hero, has_other: true, has_amount: true, ..event }
            }
            Trigger::Seen => Self { holder: Holder::Monster, has_other: true, ..event },
            Trigger::Signal => Self { has_other: true, ..event },
            Trigger::Level => Self { holder: Holder::Hero, has_amount: true, ..event },
            Trigger::Take | Trigger::Drop => Self { has_item: true, has_amount: true, ..event },
            Trigger::Use | Trigger::Destroy => Self { has_item: true, ..event },
            Trigger::Cast => Self { has_item: true, is_own_action: true, ..event },
            Trigger::Identify => Self { holder: Holder::Hero, has_item: true, ..event },
            Trigger::Arrive | Trigger::Leave => Self { holder: Holder::Hero, ..event },
            Trigger::Change => Self { has_amount: true, ..event },
        }
    }
}
