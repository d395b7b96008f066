//! A read-only view of a run that shows only what the hero knows or believes, hallucinations
//! included.
//!
//! Everything here returns plain values or iterators, and allocates nothing, apart from
//! sentences and `at_face_value`.
//!
//! A view can neither roll the dice nor tell the seed, from which a client could work out every
//! floor. So this compiles:
//!
//! ```no_run
//! fn turn(view: eldritch_engine::game::View) -> u32 { view.turn() }
//! ```
//!
//! and neither of these does:
//!
//! ```compile_fail,E0599
//! fn seed(view: eldritch_engine::game::View) -> u64 { view.seed() }
//! ```
//!
//! ```compile_fail,E0616
//! fn seed(view: eldritch_engine::game::View) -> u64 { view.world.seed }
//! ```

mod creatures;
mod dangers;
mod distribution;
mod estimate;
mod figures;
mod foresight;
mod gods;
mod harm;
mod hero;
mod inventory;
mod machines;
mod map;
mod minimap;
mod odds;
mod risks;
mod scenes;
mod skills;
mod warnings;

pub use creatures::{Creature, CreatureId, CreatureStats, Posture, Stance};
pub use dangers::{TileDanger, soon};
pub use gods::{GodView, KillReaction, KnownDeed};
pub use harm::Harm;
pub use hero::{AbilityView, MeterView, StatusView};
pub use inventory::{ItemState, ShopItem, WeaponView};
pub use machines::{Change, Control, Opener, Work};
pub use map::{Landmark, LandmarkKind, MapView, TileView};
pub use minimap::{MINIMAP_HEIGHT, MINIMAP_WIDTH, Minimap, MinimapCell};
pub use odds::{Odds, Precision};
pub use risks::{Risk, RiskyAction, dear_cost};

use crate::actions::{self, Command, Refusal};
use crate::base::Pos;
use crate::content::{AbilityId, CampaignId, Honor, Id, ItemId, MonsterId, RegionId};
use crate::query::Scope;

pub use scenes::{ChoiceView, SceneView};
pub use warnings::{Light, Warning};

pub use crate::actions::scene::Answer;
pub use crate::query::{Area, Passage};
use crate::world::{ActorId, HERO, Outcome, World};

#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
}

impl<'a> View<'a> {
    pub(crate) fn new(world: &'a World) -> Self {
        Self { world }
    }

    /// Whoever takes the player's commands.
    fn me(self) -> ActorId {
        self.world.player.progress.controlled
    }

    /// Whether the game would take a command. It goes only by what the hero knows.
    pub fn check(self, command: Command) -> Result<(), Refusal> {
        actions::validate(self.world, self.me(), command)
    }

    pub fn campaign(self) -> CampaignId {
        self.world.campaign
    }

    pub fn turn(self) -> u32 {
        self.world.turn
    }

    pub fn depth(self) -> i32 {
        self.world.floor.info.depth
    }

    pub fn deepest(self) -> i32 {
        self.world.player.progress.deepest
    }

    pub fn region(self) -> RegionId {
        self.world.floor.info.region
    }

    pub fn kills(self) -> u32 {
        self.world.player.progress.kills
    }

    /// Where the creature that takes the player's commands stands.
    pub fn pos(self) -> Pos {
        self.world.actor(self.me()).pos
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.world.player.progress.outcome.map(|outcome| self.triumph().unwrap_or(outcome))
    }

    /// An ending that has been reached, though the run may go on.
    pub fn triumph(self) -> Option<Outcome> {
        self.world.player.progress.triumph
    }

    /// The names of the honors that a finished run has earned.
    pub fn honors(self) -> impl Iterator<Item = &'static str> + 'a {
        let earned = move |honor: &&Honor| {
            self.outcome().is_some()
                && Scope::of(HERO).holds(self.world.mean(), &honor.condition.test)
        };
        self.campaign().get().honors.iter().filter(earned).map(|honor| honor.name)
    }

    /// The kinds of monster seen, in the order of meeting.
    pub fn monsters_seen(self) -> &'a [MonsterId] {
        &self.world.player.monsters_seen
    }

    /// How many of each kind of monster have died, by any hand.
    pub fn slain(self) -> impl Iterator<Item = (MonsterId, u16)> + 'a {
        let counts = self.world.player.census.iter().map(|count| (count.monster, count.slain));
        counts.filter(|&(_, slain)| slain > 0)
    }

    /// The kinds of item that were unknown and no longer are, each with the spell that it holds.
    pub fn identified(self) -> &'a [(ItemId, Option<AbilityId>)] {
        &self.world.player.identified
    }
}
