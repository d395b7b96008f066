//! Keeping off marked tiles and out of harmful gas.
//!
//! An ordinary turn looks only at the hero's tile and the next one. Once a danger has been met, the bot
//! looks over all that it sees and plans its paths round it, until it has seen none for a while.

use eldritch_engine::base::{BitGrid, Pos};
use eldritch_engine::game::Command;
use eldritch_engine::game::view::Stance;

use crate::view::View;

/// The bot forgets where dangers were after this many turns without seeing one.
const MEMORY_TURNS: u32 = 40;
/// After losing this many commands to dangers without hurting a foe, it takes them to be there to stay.
const MOST_DELAYS: u32 = 30;
/// It then goes through them for this many turns.
const HEEDLESS_TURNS: u32 = 20;

/// Whether a tile is marked, or has a harmful cover. Paths avoid a `hazard` by themselves.
pub fn is_dangerous(view: View, pos: Pos) -> bool {
    let map = view.map();
    map.is_marked(pos) || map.covers(pos).any(|cover| cover.rule_set.merit.noxious && !cover.hazard)
}

#[derive(Default)]
pub struct Caution {
    /// The tiles that were dangerous when they were last seen.
    dangers: BitGrid,
    wary_until: u32,
    heedless_until: u32,
    delays: u32,
}

impl Caution {
    pub fn heeds(&self, view: View) -> bool {
        view.turn() >= self.heedless_until
    }

    fn is_wary(&self, view: View) -> bool {
        view.turn() < self.wary_until && self.heeds(view)
    }

    pub fn observe(&mut self, view: View) {
        if !self.is_wary(view) {
            return;
        }
        self.dangers.remove_all(view.in_view());
        for pos in view.marked_or_covered_tiles().filter(|&pos| is_dangerous(view, pos)) {
            self.dangers.insert(pos);
            self.wary_until = view.turn() + MEMORY_TURNS;
        }
    }

    /// Counts a command that is lost to a danger. Returns whether the bot has only now become wary.
    pub fn note_delay(&mut self, view: View) -> bool {
        let is_news = !self.is_wary(view);
        if is_news {
            self.dangers.clear();
            self.wary_until = view.turn() + MEMORY_TURNS;
            self.observe(view);
        }
        self.delays += 1;
        if self.delays > MOST_DELAYS {
            (self.delays, self.heedless_until) = (0, view.turn() + HEEDLESS_TURNS);
        }
        is_news
    }

    pub fn note_progress(&mut self) {
        self.delays = 0;
    }

    /// The tiles that paths should keep off.
    pub fn tiles(&self, view: View) -> impl Iterator<Item = Pos> + '_ {
        self.is_wary(view).then(|| self.dangers.iter()).into_iter().flatten()
    }

    /// Whether a command would take the hero from a safe tile to a dangerous one.
    pub fn forbids(&self, view: View, command: Command) -> bool {
        let Command::Move(dir) = command else { return false };
        let to = view.pos().step(dir);
        is_dangerous(view, to)
            && self.heeds(view)
            && !is_dangerous(view, view.pos())
            && view.creature_at(to).is_none_or(|other| other.stance != Stance::Foe)
    }
}
