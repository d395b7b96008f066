//! Going straight to a run, as a command line or an address asks.

pub mod ids;

use eldritch_engine::content::{ClassId, Id, RaceId, Tone};
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::MOST_PAGES;
use eldritch_store::{Error, Home, Name, Run};
use ids::BadId;

use crate::{Context, CreationOptions, free_name};

/// What the player has asked for. The run of that name is resumed, or else one is started.
#[derive(Default)]
pub struct Launch {
    pub campaign: Option<String>,
    pub race: Option<String>,
    pub class: Option<String>,
    pub name: Option<Name>,
    pub seed: Option<u64>,
    /// Whether to ask nothing, and draw what is not given from the seed.
    pub quick: bool,
}

/// The first thing that a launch shows.
pub enum Opening {
    /// With whether the run was begun with other choices than those asked for.
    Run(Box<Run>, bool),
    /// The question whether to resume a run that would lose moves.
    MovesAtStake(Name),
    Creation(CreationOptions),
}

impl Launch {
    /// The new run that it asks for. `any_seed` is used if it gives none.
    pub fn setup(&self, any_seed: u64) -> Result<Setup, BadId> {
        let campaign = ids::campaign(self.campaign.as_deref())?;
        let race: Option<RaceId> = ids::optional(campaign, "race", self.race.as_deref())?;
        let class: Option<ClassId> = ids::optional(campaign, "class", self.class.as_deref())?;
        match (class, class.and_then(|class| class.race).zip(race)) {
            (Some(class), Some((only, race))) if only != race => Err(BadId {
                complaint: format!(
                    "`{}` is only for the race `{}`, and not for `{}`",
                    class.key(),
                    only.key(),
                    race.key()
                ),
                elsewhere: None,
            }),
            _ => {
                Ok(Setup { race, class, ..Setup::seeded(campaign, self.seed.unwrap_or(any_seed)) })
            }
        }
    }

    /// Whether it asks for something other than the run was begun with.
    pub fn differs(&self, wanted: Setup, begun: Setup) -> bool {
        let begun = begun.completed();
        self.campaign.is_some() && wanted.campaign != begun.campaign
            || self.seed.is_some_and(|seed| seed != begun.seed)
            || wanted.race.is_some_and(|race| Some(race) != begun.race)
            || wanted.class.is_some_and(|class| Some(class) != begun.class)
    }

    /// Opens or starts the run. It needs no screen yet, so a front end can show a refusal its own way.
    pub fn open(&self, home: &Home, setup: Setup) -> Result<Opening, Error> {
        let run = match self.name.as_ref().map_or(Ok(None), |name| Run::open(home, name)) {
            Err(Error::MovesAtStake(stake)) => return Ok(Opening::MovesAtStake(stake.name)),
            Err(error) => return Err(error),
            Ok(Some(run)) => run,
            Ok(None) if self.quick => {
                let name = self.name.clone().unwrap_or_else(|| free_name(home, setup));
                start_quickly(home, name, setup)?
            }
            Ok(None) => {
                return Ok(Opening::Creation(CreationOptions { setup, name: self.name.clone() }));
            }
        };
        let differs = run.setup().is_some_and(|begun| self.differs(setup, begun));
        Ok(Opening::Run(Box::new(run), differs))
    }
}

impl Opening {
    /// `place` is where the player wrote the choices, such as "on the command line".
    pub fn show(self, place: &str, context: &mut Context) {
        match self {
            Self::Run(run, differs) => {
                let name = run.name().clone();
                context.play(*run);
                if let (Some(session), true) = (context.session_mut(), differs) {
                    let remark = format!(
                        "{name} was already under way, so the choices {place} do not apply."
                    );
                    session.log(&remark, Tone::Danger);
                }
            }
            Self::MovesAtStake(name) => context.resume(&name),
            Self::Creation(options) => options.ask_the_rest(context),
        }
    }
}

/// Starts a run, and takes it past the campaign's prologue.
pub fn start_quickly(home: &Home, name: Name, setup: Setup) -> Result<Run, Error> {
    let mut run = Run::start(home, name, setup)?;
    for _ in 0..MOST_PAGES {
        let Some(answer) = run.game().view().first_answer() else { break };
        _ = run.step(answer);
    }
    Ok(run)
}
