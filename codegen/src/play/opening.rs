//! What `--watch` shows first: the fight, the run that goes on, or why it cannot.

use eldritch_engine::content::{Id, MissingId};
use eldritch_store::{Error, Home, Name, Run};
use eldritch_terminal::cli::{Failure, arena, play};
use eldritch_ui::launch::start_quickly;
use eldritch_ui::{Context, CreationOptions};

use super::designer::{self, Choice, Request};
use super::reload::Launch;

pub enum Mode {
    Play(play::Args),
    Arena(arena::Args),
}

pub struct Opening {
    /// Where the run is stored, which is apart from real runs.
    pub home: Home,
    first: First,
}

enum First {
    Run(Box<Run>),
    Creation(CreationOptions),
    /// The run can go on, but the designer is told this and may start again instead.
    Doubt(Box<Run>, String),
    /// The run cannot go on.
    Broken(String),
    /// The command line no longer fits the content, so there is nothing to start either.
    Unfit(String),
}

impl Mode {
    /// A wrong command line is an error at first. After an edit it is only shown, since the next edit may mend it.
    pub fn open(&self, home: &Home, launch: &Launch) -> Result<Opening, Failure> {
        let opened = match self {
            Self::Play(args) => open_run(args, home, launch),
            Self::Arena(args) => args
                .set_up(launch.seed)
                .map(|run| Opening { home: home.clone(), first: First::Run(run.into()) }),
        };
        opened.or_else(|failure| match failure {
            Failure::Usage(message) if launch.is_reload => {
                Ok(Opening { home: home.clone(), first: First::Unfit(message) })
            }
            failure => Err(failure),
        })
    }

    /// Deletes the run, and opens a new one.
    pub fn open_afresh(&self, home: &Home, launch: &Launch) -> Result<Opening, Failure> {
        if let Self::Play(args) = self
            && let Ok(setup) = args.setup(launch.seed)
        {
            Run::discard(&practice_home(home, setup.campaign.key()), &name(args))?;
        }
        self.open(home, launch)
    }
}

/// Each campaign has runs of its own, so that a designer can go from one to another.
fn practice_home(home: &Home, campaign: &str) -> Home {
    home.practice(&format!("watch/{campaign}"))
}

fn name(args: &play::Args) -> Name {
    args.name.clone().unwrap_or_else(|| Name::new("Designer").expect("it is a plain name"))
}

fn open_run(args: &play::Args, home: &Home, launch: &Launch) -> Result<Opening, Failure> {
    let (setup, name) = (args.setup(launch.seed)?, name(args));
    let home = practice_home(home, setup.campaign.key());
    let first = match Run::open_dropping_moves(&home, &name) {
        Ok(None) if args.quick => First::Run(start_quickly(&home, name, setup)?.into()),
        Ok(None) => First::Creation(CreationOptions { setup, name: Some(name) }),
        Ok(Some(mut run)) => {
            let mut doubts: Vec<_> = std::iter::from_fn(|| run.take_notice()).collect();
            if !launch.is_reload
                && run.setup().is_some_and(|begun| args.launch().differs(setup, begun))
            {
                doubts.push(
                    "This run was begun with other choices than the command line gives.".into(),
                );
            }
            match doubts.is_empty() {
                true => First::Run(run.into()),
                false => First::Doubt(run.into(), doubts.join(" ")),
            }
        }
        Err(Error::UnknownId(_, MissingId { table, id, .. })) => First::Broken(format!(
            "`{}` has been removed from the {table}, and this run has it in play. \
             If you put it back and save, the run goes on.",
            id.rsplit('/').next().unwrap_or_default()
        )),
        Err(error @ Error::OpenElsewhere(_)) => return Err(error.into()),
        Err(error) => First::Broken(format!("The run does not open under these rules: {error}.")),
    };
    Ok(Opening { home, first })
}

impl Opening {
    pub fn show(self, context: &mut Context, request: &Request) {
        let (title, text, choices): (_, _, &[_]) = match self.first {
            First::Run(run) => return context.play(*run),
            First::Creation(options) => return options.ask_the_rest(context),
            First::Doubt(run, text) => {
                context.play(*run);
                ("About this run", text, &[Choice::GoOn, Choice::StartAgain])
            }
            First::Broken(text) => {
                ("The run cannot go on", text, &[Choice::StartAgain, Choice::Quit])
            }
            First::Unfit(text) => {
                let text = format!("The command line no longer fits the content: {text}");
                ("Waiting for the next edit", text, &[Choice::Quit])
            }
        };
        designer::ask(context, title, &text, choices, request);
    }
}
