//! `eldritch play`, and the title screen.

use super::output::say;
use super::{Failure, ids};
use crate::tty::Terminal;
use eldritch_engine::game::Setup;
use eldritch_store::{Home, Name, Run, Settings};
use eldritch_ui::{Console, CreationOptions, PlayOutcome, Start};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eldritch play --name Ada\n  eldritch play --seed 7 --quick")]
pub struct Args {
    #[command(flatten)]
    hero: ids::Hero,
    /// The hero's name
    #[arg(long, value_name = "TEXT", value_parser = Name::new)]
    name: Option<Name>,
    /// The same seed and choices give the same dungeon
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ask nothing: draw what is not given from the seed
    #[arg(long)]
    quick: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let setup = self.hero.setup(self.seed.unwrap_or_else(crate::disk::fresh_seed))?;
        let (home, settings) = prepare()?;
        // Opened before the terminal is taken, so that a refusal is one plain line.
        let resumed = self.name.as_ref().map(|name| Run::open(&home, name)).transpose()?.flatten();
        let mut console = take_terminal(&home, settings)?;
        let run = match resumed {
            Some(mut run) => {
                if run.setup().is_some_and(|begun| self.differs(setup, begun)) {
                    run.notify(format!("{} was already under way, so the choices on the command line do not apply.", run.name()));
                }
                run
            }
            None if self.quick => Run::start(
                &home,
                self.name.unwrap_or_else(|| eldritch_ui::free_name(&home, setup)),
                setup,
            )?,
            None => match (CreationOptions { setup, name: self.name }).settle(&mut console) {
                Some(start) => begin(&home, start)?,
                None => return Ok(()),
            },
        };
        let name = run.name().clone();
        let outcome = eldritch_ui::play(&mut console, run);
        part(console, &name, outcome)
    }

    fn differs(&self, wanted: Setup, begun: Setup) -> bool {
        let begun = begun.completed();
        self.hero.campaign.is_some() && wanted.campaign != begun.campaign
            || self.seed.is_some_and(|seed| seed != begun.seed)
            || wanted.race.is_some_and(|race| Some(race) != begun.race)
            || wanted.class.is_some_and(|class| Some(class) != begun.class)
    }
}

pub fn title() -> Result<(), Failure> {
    let (home, settings) = prepare()?;
    let mut console = take_terminal(&home, settings)?;
    let mut trouble = None;
    while let Some(start) = eldritch_ui::title(&mut console, trouble.take()) {
        match begin(&home, start) {
            Ok(run) => {
                let name = run.name().clone();
                match eldritch_ui::play(&mut console, run) {
                    PlayOutcome::Ended(Ok(())) => {}
                    outcome => return part(console, &name, outcome),
                }
            }
            Err(Failure::Fault(why)) => trouble = Some(why),
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

pub fn prepare() -> Result<(Home, Settings), Failure> {
    Terminal::check().map_err(Failure::fault)?;
    let home = crate::disk::home()?;
    let settings = crate::disk::settings(&home).map_err(Failure::Fault)?;
    Ok((home, settings))
}

pub fn take_terminal(home: &Home, settings: Settings) -> Result<Console, Failure> {
    let terminal = Terminal::open()
        .map_err(|error| Failure::fault(format_args!("cannot use the terminal: {error}")))?;
    Ok(Console::open(Box::new(terminal), home.clone(), settings))
}

fn begin(home: &Home, start: Start) -> Result<Run, Failure> {
    match start {
        Start::New(name, setup) => Ok(Run::start(home, name, setup)?),
        Start::Resume(name) => Run::open(home, &name)?
            .ok_or_else(|| Failure::fault(format_args!("the run of {name} has ended"))),
    }
}

fn part(console: Console, name: &Name, outcome: PlayOutcome) -> Result<(), Failure> {
    drop(console);
    match outcome {
        PlayOutcome::Saved(saved) => {
            saved.map(|()| say(format_args!("Saved. Run `eldritch` to continue as {name}.")))?
        }
        PlayOutcome::Ended(ended) => ended?,
    }
    Ok(())
}
