//! The `random` policy: any command at all, sensible or not, to shake out faults in the engine.

use eldritch_engine::base::{Dir, Random};
use eldritch_engine::content::{Id, Way};
use eldritch_engine::game::{At, Command, View};

pub fn command(view: View, dice: &Random) -> Command {
    let dir = Dir::ALL[dice.below(Dir::ALL.len())];
    let index = &view.campaign().get().index;
    let near = || view.pos().offset(dice.between(-6, 6), dice.between(-6, 6));
    let tile = || view.creatures().nth(dice.below(3)).map_or_else(near, |other| other.pos);
    let letter = || {
        view.pack()
            .nth(dice.below(view.pack().count() + 1))
            .and_then(|held| held.letter)
            .unwrap_or('?')
    };
    let at = || match dice.below(4) {
        0 => At::Item(letter()),
        1 => At::Nothing,
        _ => At::Tile(tile()),
    };
    let power = || {
        view.abilities().nth(dice.below(view.abilities().count() + 1)).map(|power| power.ability)
    };
    // Nothing that asks for confirmation, since that would end most runs at once.
    let interaction = || {
        view.interactions()
            .filter(|(_, ability)| ability.action.confirm.is_none())
            .nth(dice.below(2))
    };
    let answer = || {
        let choice = view.choices().nth(dice.below(view.choices().count() + 1));
        Command::Choose(choice.map_or_else(|| dice.below(12) as u8, |choice| choice.index), at())
    };
    if view.scene().is_some() && dice.percent(80) {
        return answer();
    }
    // The numbers that are left over make a move, so that about half of all commands are moves.
    let command = match dice.below(40) {
        0 => Some(Command::Wait),
        1 => Some(Command::Attack(tile())),
        2 => Some(Command::Shoot(tile())),
        3 => Some(Command::Reload),
        4..=6 => power()
            .or(dice.pick(index.abilities).copied())
            .map(|ability| Command::Invoke(ability, at())),
        7 => Some(Command::Use(letter(), at())),
        8 => Some(Command::Equip(letter())),
        9 => Some(Command::Unequip(letter())),
        10 => Some(Command::Drop(letter())),
        11 => Some(Command::Throw(letter(), tile())),
        12 | 13 => Some(Command::PickUp(dice.below(2) as u16)),
        14 | 15 => Some(Command::Stairs(if dice.percent(75) { Way::Down } else { Way::Up })),
        16 => Some(Command::Close(dir)),
        17 => interaction().map(|(pos, ability)| Command::Interact(pos, ability)),
        18 => Some(Command::Buy(dice.below(20) as u16)),
        19 => Some(Command::Sell(letter())),
        20 => dice.pick(index.stats).map(|&stat| Command::Train(stat)),
        21 if !index.talents.is_empty() => {
            dice.pick(index.talents).map(|&talent| Command::Learn(talent))
        }
        22 if view.campaign().stealth.is_some() => Some(Command::Sneak),
        _ => None,
    };
    command.unwrap_or(Command::Move(dir))
}
