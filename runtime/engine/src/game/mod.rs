//! A run: its steps, and what the hero can know of it.

mod creation;
pub mod log;
mod schedule;
mod serialization;
pub mod stage;
mod step_checksum;
pub mod view;

pub use creation::Setup;
pub use log::Log;
pub use view::View;

use crate::actions;

pub use crate::actions::{At, Command, Refusal, throwing_aim};
use crate::ops::Sim;
use crate::query::EventFlags;
use crate::systems::travel;
pub use crate::world::{
    ActorView, DamageRolls, Event, Hand, ItemView, Killer, LETTERS, Letter, MessageRoles,
    Misapplied, Outcome, Rolls, Templates, Track,
};

pub struct Game {
    /// It is boxed because it is large, and an unoptimised build would copy it at every move.
    pub(crate) sim: Box<Sim>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let mut sim = creation::new_hero_with_kit(setup);
        travel::make_floor(&mut sim);
        let start = sim.world.floor.info.start;
        travel::arrive(&mut sim, start, EventFlags::FIRST, true);
        if let Some(prologue) = setup.campaign.prologue {
            crate::ops::scenes::show(
                &mut sim,
                &crate::query::Scope::of(crate::world::HERO),
                prologue,
            );
        }
        schedule::finish_cascade(&mut sim);
        Self { sim }
    }

    /// Carries out one command, and lets time pass until the player can act again. A refusal changes
    /// nothing. Only a change of floor allocates.
    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        let sim = &mut self.sim;
        sim.events.clear();
        actions::validate(&sim.world, sim.world.player.progress.controlled, command)?;
        let dropped = sim.dropped_reactions;
        schedule::play(sim, command);
        if sim.dropped_reactions > dropped {
            sim.emit(Event::CutShort);
        }
        Ok(())
    }

    /// Fits a loaded run to content that has changed since it was saved: meters come down to their new
    /// maximums, and the hero moves to the bands that they now call for. No rule fires.
    ///
    /// Loading does not do this by itself. In play a meter can be over a maximum that depends on the
    /// moment, and saving and loading must not change such a run.
    pub fn fit_to_content(&mut self) {
        serialization::fit_to_content(&mut self.sim.world);
    }

    /// What the hero perceived in the last step, or as the run began.
    pub fn events(&self) -> &[Event] {
        &self.sim.events
    }

    /// The seed that the run was made from. It is not in the view, because a client that knew it could
    /// work out every floor and every unidentified item.
    pub fn seed(&self) -> u64 {
        self.sim.world.seed
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.sim.world)
    }

    /// The same for the same seed, choices and commands, on any machine and however often the run was saved.
    pub fn state_hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).expect("a world has only plain data"))
    }

    /// How many rules have not fired because a cascade was cut short, since the game was
    /// made or loaded. It stays 0 for sound content.
    pub fn dropped_reactions(&self) -> u32 {
        self.sim.dropped_reactions
    }

    /// The steps that could not act on their target, since the game was made or loaded. There are none
    /// for sound content.
    pub fn misapplied_steps(&self) -> Misapplied {
        self.sim.misapplied
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let mut sim = Sim::new(self.sim.world.clone(), self.sim.dice.clone());
        sim.events.clone_from(&self.sim.events);
        Self { sim }
    }
}
