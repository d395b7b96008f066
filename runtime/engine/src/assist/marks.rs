//! Asking before the hero steps onto a marked tile, or spends a turn on one.

use super::{Assist, Stop};
use crate::base::Pos;
use crate::content::{CoreStat, Flag, Id};
use crate::game::view::{Harm, Passage, Risk, RiskyAction, Stance, TileDanger};
use crate::game::{Command, View};

/// The dangers under the hero that the player has agreed to face. Each is asked about once.
#[derive(Default)]
pub(super) struct AcceptedDangers(Vec<TileDanger>);

impl AcceptedDangers {
    pub fn add(&mut self, danger: TileDanger) {
        self.0.push(danger);
    }

    /// Forgets what has struck, and what the hero neither stands on nor is about to step onto.
    fn keep_only(&mut self, view: View, tiles: [Pos; 2]) {
        let is_on = |old: &TileDanger, pos| view.dangers_at(pos).any(|now| now.is_same(old));
        self.0.retain(|old| tiles.into_iter().any(|pos| is_on(old, pos)));
    }

    /// The first to strike of a tile's dangers that have not been agreed to, and that `counts`.
    pub fn unasked(
        &self,
        view: View,
        pos: Pos,
        counts: impl Fn(&TileDanger) -> bool,
    ) -> Option<TileDanger> {
        let is_new = |danger: &TileDanger| !self.0.iter().any(|old| old.is_same(danger));
        let dangers = view.dangers_at(pos).filter(is_new).filter(counts);
        dangers.min_by_key(|danger| danger.turns().unwrap_or(u32::MAX))
    }
}

impl Assist {
    /// Asks, with [`Stop::Asks`], before a command of the player's own that steps onto a mark, or that waits or attacks on
    /// one. Crossing a mark to get out of it is not asked about while there is time for that, and nor is a last blow before
    /// the one step that clears it. After
    /// [`Assist::agree`] the same command passes.
    pub fn mind_marks(&mut self, view: View, command: Command) -> Result<(), Stop> {
        // A slow attack could use up the turn that the step needs.
        let is_quick = view.core(CoreStat::Speed) >= 100 && view.core(CoreStat::AttackTime) <= 100;
        let has_time = |danger: &TileDanger| is_quick && danger.turns().is_some();
        let is_way_out = |danger: &TileDanger| {
            (destination(view, command) != view.pos() || has_time(danger) && can_step_clear(view))
                && danger.turns() != Some(1)
                && view.dangers_at(view.pos()).any(|here| here.is_same(danger))
        };
        self.cancel();
        let is_a_choice = is_routine(command) && !view.has(Flag::Enthralled);
        self.ask_about_marks(view, command, |danger| is_a_choice && !is_way_out(danger))
    }

    /// Asks about the first danger that `counts` on the tile where a command would leave the hero.
    pub(super) fn ask_about_marks(
        &mut self,
        view: View,
        command: Command,
        counts: impl Fn(&TileDanger) -> bool,
    ) -> Result<(), Stop> {
        let to = destination(view, command);
        self.consent.accepted.keep_only(view, [view.pos(), to]);
        let leaves = matches!(command, Command::Stairs(_));
        let Some(danger) = self.consent.accepted.unasked(view, to, counts).filter(|_| !leaves)
        else {
            return Ok(());
        };
        let action =
            if to == view.pos() { RiskyAction::Stay(danger) } else { RiskyAction::Enter(danger) };
        Err(self.ask(Risk { action, harm: Harm::Marked }, command))
    }
}

/// Where the hero will stand after a command. A step into a foe or a closed door goes nowhere.
fn destination(view: View, command: Command) -> Pos {
    let Command::Move(dir) = command else { return view.pos() };
    let to = view.pos().step(dir);
    let stays = view.creature_at(to).is_some_and(|other| other.stance == Stance::Foe)
        || view.passage(to) == Some(Passage::Closed)
        || view.has(Flag::Rooted);
    if stays { view.pos() } else { to }
}

fn can_step_clear(view: View) -> bool {
    let is_clear = |pos| {
        matches!(view.passage(pos), Some(Passage::Open { hazard: None, .. }))
            && !view.map().is_marked(pos)
            && view.creature_at(pos).is_none()
    };
    !view.has(Flag::Rooted) && view.pos().neighbors().any(is_clear)
}

/// Whether a player might give a command without looking. Using an item, or a spell that does no damage, may well be
/// the answer to the mark.
fn is_routine(command: Command) -> bool {
    match command {
        Command::Invoke(ability, _) => ability.get().action.hints.harm > 0,
        _ => matches!(
            command,
            Command::Move(_)
                | Command::Wait
                | Command::Attack(_)
                | Command::Shoot(_)
                | Command::Reload
        ),
    }
}
