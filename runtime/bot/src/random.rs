//! Any command at all, sensible or not.

use eldritch_engine::base::{Dir, Random};
use eldritch_engine::content::*;
use eldritch_engine::game::{At, Command, View};

pub fn command(view: View, whims: &Random) -> Command {
    let dir = Dir::ALL[whims.below(Dir::ALL.len())];
    let index = &view.campaign().get().index;
    let near = || view.pos().offset(whims.between(-6, 6), whims.between(-6, 6));
    let tile = || view.creatures().nth(whims.below(3)).map_or_else(near, |other| other.pos);
    let letter = || {
        view.pack()
            .nth(whims.below(view.pack().count() + 1))
            .and_then(|held| held.letter)
            .unwrap_or('?')
    };
    let at = || match whims.below(4) {
        0 => At::Item(letter()),
        1 => At::Nothing,
        _ => At::Tile(tile()),
    };
    let power =
        || view.powers().nth(whims.below(view.powers().count() + 1)).map(|power| power.ability);
    // Nothing that asks for confirmation, since that would end most runs at once.
    let interaction = || {
        view.interactions()
            .filter(|(_, ability)| ability.action.confirm.is_none())
            .nth(whims.below(2))
    };
    let command = match whims.below(40) {
        0 => Some(Command::Wait),
        1 => Some(Command::Attack(tile())),
        2 => Some(Command::Shoot(tile())),
        3 => Some(Command::Reload),
        4..=6 => power()
            .or(whims.pick(index.abilities).copied())
            .map(|ability| Command::Invoke(ability, at())),
        7 => Some(Command::Use(letter(), at())),
        8 => Some(Command::Equip(letter())),
        9 => Some(Command::Unequip(letter())),
        10 => Some(Command::Drop(letter())),
        11 => Some(Command::Throw(letter(), tile())),
        12 | 13 => Some(Command::PickUp(whims.below(2) as u16)),
        14 | 15 => Some(Command::Stairs(if whims.percent(75) { Way::Down } else { Way::Up })),
        16 => Some(Command::Close(dir)),
        17 => interaction().map(|(pos, ability)| Command::Interact(pos, ability)),
        18 => Some(Command::Buy(whims.below(20) as u16)),
        19 => Some(Command::Sell(letter())),
        20 => whims.pick(index.stats).map(|&stat| Command::Train(stat)),
        21 if !index.talents.is_empty() => {
            whims.pick(index.talents).map(|&talent| Command::Learn(talent))
        }
        22 if view.campaign().stealth.is_some() => Some(Command::Sneak),
        _ => None,
    };
    command.unwrap_or(Command::Move(dir))
}
