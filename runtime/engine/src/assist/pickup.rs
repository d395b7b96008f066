//! What is picked up without being asked for.

use crate::game::{Command, ItemView, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pickup {
    Nothing,
    Money,
    /// Money, and all that is not worn, wielded or dead.
    #[default]
    Useful,
    Everything,
}

impl Pickup {
    /// Never what the hero has dropped, has no room for, or would offend a god by taking.
    pub fn wants(self, view: View, goods: &ItemView) -> bool {
        let suits = match self {
            Self::Nothing => false,
            Self::Money => goods.kind.is_some_and(|kind| kind.currency.is_some()),
            Self::Useful => !goods.equipment && goods.monster.is_none() || is_restock(view, goods),
            Self::Everything => true,
        };
        suits
            && !goods.fixed
            && (!goods.taken || is_restock(view, goods))
            && !is_spare_tool(view, goods)
            && view.has_room_for(goods)
            && view.resents_taking(goods).is_none()
    }

    /// Takes the next wanted item underfoot.
    pub fn take(self, view: View) -> Option<Command> {
        let wanted = view.underfoot().filter(|(_, goods)| self.wants(view, goods));
        wanted.map(|(place, _)| Command::PickUp(place)).find(|&take| view.check(take).is_ok())
    }
}

/// More of a stack that is equipped, such as javelins.
fn is_restock(view: View, goods: &ItemView) -> bool {
    goods.kind.is_some_and(|kind| {
        kind.stacks && view.displaced_by(kind).is_some_and(|held| held.kind == goods.kind)
    })
}

/// A second of something that lasts for ever.
fn is_spare_tool(view: View, goods: &ItemView) -> bool {
    goods.kind.is_some_and(|kind| {
        !(kind.stacks || kind.currency.is_some() || kind.uses.is_some() || goods.equipment)
            && view.pack().any(|held| held.kind == goods.kind)
    })
}
