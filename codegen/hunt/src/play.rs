//! Plays a case that has passed every check, and looks for what must never happen.

use std::collections::HashSet;

use eldritch_bot::Bot;
use eldritch_engine::assist::{Assist, Task};
use eldritch_engine::content::{CampaignId, Policy};
use eldritch_engine::game::stage::{Stage, TraceEntry};
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{Command, Game, Hand, Log, Setup};

use crate::trial::{Fault, Finding};

/// The careful bot gets into fights and down stairs, which random commands seldom do.
const POLICIES: [Policy; 3] = [Policy::Random, Policy::Random, Policy::Careful];
const COMMANDS_PER_RUN: u32 = 300;
/// A run that ends at once would otherwise be started again a thousand times.
const LEAST_COST_OF_RUN: u32 = 40;
/// A loaded copy plays beside the game from each save to the next.
const COMMANDS_PER_SAVE: u32 = 60;
const COMMANDS_PER_LOOK: u32 = 10;

#[derive(Default)]
pub struct Played {
    pub commands: u32,
    /// The keys of the rules and actions that took effect.
    pub fired: HashSet<u64>,
    /// The first fault that the engine counted. Play goes on, so that it hides no worse one.
    counted: Option<Finding>,
}

impl Played {
    /// Plays runs until it has given about so many commands, or `may_go_on` says no. That is asked
    /// before each command.
    pub fn play(
        &mut self,
        campaign: CampaignId,
        commands: u32,
        may_go_on: &dyn Fn() -> bool,
    ) -> Result<(), Finding> {
        let (mut spent, mut runs) = (0, (0..).zip(POLICIES.into_iter().cycle()));
        while spent < commands
            && may_go_on()
            && let Some((seed, policy)) = runs.next()
        {
            let before = self.commands;
            self.run(Setup::seeded(campaign, seed), policy, may_go_on)?;
            spent += (self.commands - before).max(LEAST_COST_OF_RUN);
        }
        self.counted.take().map_or(Ok(()), Err)
    }

    fn run(
        &mut self,
        setup: Setup,
        policy: Policy,
        may_go_on: &dyn Fn() -> bool,
    ) -> Result<(), Finding> {
        let (mut stage, mut bot) = (Stage::from(Game::new(setup)), Bot::new(setup, policy, None));
        let (mut log, mut events, mut copy) = (Log::default(), stage.take_events().0, None);
        for number in 0..COMMANDS_PER_RUN {
            if stage.game().view().outcome().is_some() || !may_go_on() {
                break;
            }
            if number % COMMANDS_PER_SAVE == 0 {
                copy = Some(reload(stage.game(), copy)?);
            }
            if number % COMMANDS_PER_LOOK == 0 {
                look(stage.game());
            }
            let command = bot.decide(stage.game().view(), &events);
            self.commands += 1;
            step(&mut stage, copy.as_mut(), command)?;
            let trace;
            (events, trace) = stage.take_events();
            log.record(number, &events);
            self.fired.extend(trace.iter().filter_map(|entry| {
                if let TraceEntry::Fired(key) = entry { Some(key) } else { None }
            }));
        }
        self.counted = self.counted.take().or_else(|| counted_fault(stage.game()));
        reload(stage.game(), copy).map(drop)
    }
}

fn step(stage: &mut Stage, copy: Option<&mut Game>, command: Command) -> Result<(), Finding> {
    let is_taken = stage.step(command).is_ok();
    let differs = copy.is_some_and(|copy| {
        copy.step(command).is_ok() != is_taken
            || copy.step_checksum() != stage.game().step_checksum()
    });
    if differs {
        Err(Fault::SavePlaysDifferently.with("a step has another outcome"))
    } else {
        Ok(())
    }
}

fn counted_fault(game: &Game) -> Option<Finding> {
    if game.dropped_reactions() > 0 {
        return Some(Fault::DroppedReaction.with("a cascade reached a limit"));
    }
    let (effect, target) = game.misapplied_steps().last?;
    let effect = format!("{effect:?}");
    let verb = effect.split(' ').next().unwrap_or_default().to_lowercase();
    Some(Fault::MisappliedStep.with(format!("{verb} on {target}")))
}

/// Saves and loads the game. `copy` is the one that was loaded last, and has had the same commands since.
fn reload(game: &Game, copy: Option<Game>) -> Result<Game, Finding> {
    let save = |game: &Game| serde_json::to_vec(game).expect("a world has only plain data");
    let saved = save(game);
    if copy.is_some_and(|copy| save(&copy) != saved) {
        return Err(Fault::SavePlaysDifferently.with("the states have drifted apart"));
    }
    let loaded = serde_json::from_slice(&saved).map_err(|error| {
        let cause = error.to_string();
        Fault::SaveDoesNotLoad.with(cause.split(" at line").next().unwrap_or_default())
    })?;
    match save(&loaded) == saved {
        true => Ok(loaded),
        false => Err(Fault::SavePlaysDifferently.with("loading changes the state")),
    }
}

/// Asks what a client asks in order to draw the game and offer its assists.
fn look(game: &Game) {
    let view = game.view();
    for creature in view.creatures().take(3) {
        creature.who.counted(2);
        view.odds_from(&creature, Precision::Rough);
        view.odds_against(&creature, Hand::Melee, Precision::Rough);
        view.kill_reactions(&creature).for_each(drop);
    }
    view.meters().for_each(|meter| _ = meter.is_low());
    view.pack().for_each(|item| _ = item.a());
    view.abilities().for_each(|power| view.costs(power.ability).for_each(drop));
    view.protection();
    let mut assist = Assist::default();
    for task in [Task::Explore, Task::Rest] {
        assist.start(task, view);
        _ = assist.next(view, &[]).map_err(|stop| stop.to_string());
    }
    _ = assist.fight(view);
}
