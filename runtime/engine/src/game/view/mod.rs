//! A read-only window on a run that shows what the hero knows, lies included, and nothing else.
//!
//! Everything here returns plain values or iterators, and allocates nothing.

mod belongings;
mod creatures;
mod estimate;
mod gods;
mod hero;
mod map;
mod minimap;
mod odds;
mod skills;
mod spread;

pub use belongings::{ShopItem, WeaponView};
pub use creatures::{Creature, CreatureId, CreatureStats, Posture, Stance};
pub use gods::{GodView, KillReaction, KnownDeed};
pub use hero::{AbilityView, MeterView, StatusView};
pub use map::{Landmark, LandmarkKind, MapView, TileView};
pub use minimap::{MINIMAP_HEIGHT, MINIMAP_WIDTH, Minimap, MinimapCell};
pub use odds::{Odds, Precision};

use crate::actions::{self, Command, Refusal};
use crate::base::Pos;
use crate::content::*;
use crate::query::Scope;
pub use crate::query::{Area, Passage};
use crate::world::*;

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

    /// The feats of a run that is over.
    pub fn honors(self) -> impl Iterator<Item = &'static str> + 'a {
        let earned = move |honor: &&Honor| {
            self.outcome().is_some()
                && Scope::of(HERO).holds(self.world.mean(), &honor.condition.test)
        };
        self.campaign().get().honors.iter().filter(earned).map(|honor| honor.name)
    }

    /// The kinds of monster seen, in the order of meeting.
    pub fn monsters_seen(self) -> &'a [MonsterId] {
        &self.world.player.met
    }

    /// The kinds of item that were unknown and no longer are, each with the spell that it holds.
    pub fn identified(self) -> &'a [(ItemId, Option<AbilityId>)] {
        &self.world.player.identified
    }
}
