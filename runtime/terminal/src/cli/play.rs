//! `eldritch play`, and the title screen.

use eldritch_engine::content::{Tone, tables};
use eldritch_engine::game::Setup;
use eldritch_store::{Error, Home, Name, Run, Settings};
use eldritch_ui::{App, Context, CreationOptions, Exit, free_name};

use super::output::say;
use super::{Failure, ids};
use crate::tty::Terminal;
use crate::{disk, main_loop};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eldritch play --name Ada\n  eldritch play --seed 7 --quick")]
pub struct Args {
    #[command(flatten)]
    hero: ids::Hero,
    /// The hero's name
    #[arg(long, value_name = "TEXT", value_parser = Name::new)]
    pub name: Option<Name>,
    /// The same seed and choices give the same dungeon
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ask nothing: draw what is not given from the seed, and skip the opening page
    #[arg(long)]
    pub quick: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let setup = self.setup(disk::fresh_seed())?;
        let (home, settings) = prepare()?;
        // The run is opened before the terminal is taken, so that a refusal is one plain line.
        let run = match self.name.as_ref().map_or(Ok(None), |name| Run::open(&home, name)) {
            Err(Error::MovesAtStake(stake)) => {
                return show(home, settings, |context| context.resume(&stake.name));
            }
            Err(error) => return Err(error.into()),
            Ok(Some(run)) => run,
            Ok(None) if self.quick => {
                let name = self.name.clone().unwrap_or_else(|| free_name(&home, setup));
                start_quickly(&home, name, setup)?
            }
            Ok(None) => {
                let options = CreationOptions { setup, name: self.name };
                return show(home, settings, |context| options.ask_the_rest(context));
            }
        };
        let remark = run.setup().filter(|&begun| self.differs(setup, begun)).map(|_| {
            let name = run.name();
            format!(
                "{name} was already under way, so the choices on the command line do not apply."
            )
        });
        show(home, settings, |context| {
            context.play(run);
            if let (Some(session), Some(remark)) = (context.session_mut(), remark) {
                session.log(&remark, Tone::Danger);
            }
        })
    }

    /// The new run that the options ask for. `any_seed` is used if they give none.
    pub fn setup(&self, any_seed: u64) -> Result<Setup, Failure> {
        self.hero.setup(self.seed.unwrap_or(any_seed))
    }

    /// Whether the command line asks for something other than the run was begun with.
    pub fn differs(&self, wanted: Setup, begun: Setup) -> bool {
        let begun = begun.completed();
        self.hero.campaign.is_some() && wanted.campaign != begun.campaign
            || self.seed.is_some_and(|seed| seed != begun.seed)
            || wanted.race.is_some_and(|race| Some(race) != begun.race)
            || wanted.class.is_some_and(|class| Some(class) != begun.class)
    }
}

/// Starts a run, and takes it past the campaign's prologue.
pub fn start_quickly(home: &Home, name: Name, setup: Setup) -> Result<Run, Error> {
    let mut run = Run::start(home, name, setup)?;
    for _ in 0..eldritch_engine::game::stage::MOST_PAGES {
        let Some(answer) = run.game().view().first_answer() else { break };
        _ = run.step(answer);
    }
    Ok(run)
}

pub fn title() -> Result<(), Failure> {
    let (home, settings) = prepare()?;
    show(home, settings, Context::open_title)
}

/// Checks all that can be checked before the terminal is taken.
pub fn prepare() -> Result<(Home, Settings), Failure> {
    Terminal::check().map_err(Failure::fault)?;
    let home = disk::home()?;
    let settings = disk::settings(&home).map_err(Failure::Fault)?;
    Ok((home, settings))
}

pub fn take_terminal() -> Result<Terminal, Failure> {
    Terminal::open()
        .map_err(|error| Failure::fault(format_args!("cannot use the terminal: {error}")))
}

/// Takes the terminal, and runs the screens that `open` opens until they have all closed.
pub(super) fn show(
    home: Home,
    settings: Settings,
    open: impl FnOnce(&mut Context),
) -> Result<(), Failure> {
    let mut terminal = take_terminal()?;
    let mut app = App::new(home, settings, terminal.area());
    app.with_context(open);
    main_loop::run(&mut terminal, &mut app, &mut ());
    drop(terminal);
    conclude(app.exit())
}

/// Closes a run that is still open, and says how to continue it.
fn conclude(exit: Exit) -> Result<(), Failure> {
    let saved = match exit {
        Exit::Done => None,
        Exit::Saved(name) => Some(name),
        Exit::Open(run) => {
            let goes_on = run.is_saved() && run.game().view().outcome().is_none();
            let name = goes_on.then(|| run.name().clone());
            run.close()?;
            name
        }
        Exit::Failed(error) => return Err(error.into()),
    };
    if let Some(name) = saved {
        say(format_args!("Saved. Run `{}` to continue as {name}.", tables().game.id));
    }
    Ok(())
}
