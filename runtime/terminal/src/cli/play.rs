//! `eldritch play`, and the title screen.

use eldritch_engine::content::tables;
use eldritch_engine::game::Setup;
use eldritch_store::{Home, Name, Settings};
use eldritch_ui::launch::Launch;
use eldritch_ui::{App, Context, Exit};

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
        let opening = self.launch().open(&home, setup)?;
        show(home, settings, |context| opening.show("on the command line", context))
    }

    /// The new run that the options ask for. `any_seed` is used if they give none.
    pub fn setup(&self, any_seed: u64) -> Result<Setup, Failure> {
        Ok(self.launch().setup(any_seed)?)
    }

    pub fn launch(&self) -> Launch {
        Launch { name: self.name.clone(), seed: self.seed, quick: self.quick, ..self.hero.launch() }
    }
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
