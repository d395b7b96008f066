//! What is picked up without being asked for.

use crate::game::view::{Harm, MeterView};
use crate::game::{Command, ItemView, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pickup {
    Nothing,
    Money,
    /// Money, and everything but equipment and corpses.
    #[default]
    Useful,
    Everything,
}

impl Pickup {
    /// Whether to pick an item up. Items that the hero has dropped, has no room for, or would
    /// offend a god or run a meter dangerously low by taking are never wanted.
    pub fn wants(self, view: View, item: &ItemView) -> bool {
        let suits = match self {
            Self::Nothing => false,
            Self::Money => item.kind.is_some_and(|kind| kind.currency.is_some()),
            Self::Useful => !item.equipment && item.monster.is_none() || is_restock(view, item),
            Self::Everything => true,
        };
        suits
            && !item.fixed
            && !item.prize
            && (!item.taken || is_restock(view, item))
            && !is_spare_tool(view, item)
            && view.has_room_for(item)
            && view.god_offended_by_taking(item).is_none()
            && !is_ruinous(view, item)
    }

    /// Takes the next wanted item underfoot that is not known to cost anything.
    pub fn take(self, view: View) -> Option<Command> {
        self.take_if(view, |item| view.harm_of_taking(item).is_none())
    }

    pub(super) fn take_if(self, view: View, picks: impl Fn(&ItemView) -> bool) -> Option<Command> {
        let wanted = view.underfoot().filter(|(_, item)| self.wants(view, item) && picks(item));
        wanted.map(|(index, _)| Command::PickUp(index)).find(|&take| view.check(take).is_ok())
    }
}

fn is_ruinous(view: View, item: &ItemView) -> bool {
    let Some(Harm::Costs(meter, most)) = view.harm_of_taking(item) else { return false };
    view.meter(meter)
        .is_some_and(|now| MeterView { value: now.value.saturating_sub(most), ..now }.is_low())
}

/// Whether the item would join an equipped stack, such as javelins.
fn is_restock(view: View, item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| {
        kind.stacks && view.displaced_by(kind).is_some_and(|held| held.kind == item.kind)
    })
}

/// Whether the hero already has one of an item that is never used up.
fn is_spare_tool(view: View, item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| {
        !(kind.stacks || kind.currency.is_some() || kind.uses.is_some() || item.equipment)
            && item.fits_on.is_none()
            && view.pack().any(|held| held.kind == item.kind)
    })
}
