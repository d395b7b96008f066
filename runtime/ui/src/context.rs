//! What all screens share, and the ways from one part of the game to another.

use std::time::Duration;

use eldritch_engine::game::{Setup, View};
use eldritch_store::{Error, Home, KeyAction, Name, Profile, Run, Settings, printable};
use ratatui::layout::Rect;

use crate::hud::Layout;
use crate::play::MapScreen;
use crate::question::Question;
use crate::title::Title;
use crate::widgets::plain;
use crate::{SMALLEST_SCREEN, Screen, Session, keys};

pub struct Context {
    pub(crate) home: Home,
    pub(crate) settings: Settings,
    pub(crate) profile: Profile,
    pub(crate) now: Duration,
    pub(crate) display: Rect,
    pub(crate) layout: Layout,
    pub(crate) stack_change: StackChange,
    session: Option<Session>,
    /// Whether the player came by the title screen, and so returns to it.
    has_title: bool,
    exit: Exit,
}

/// What a screen has asked of the stack. The `App` carries it out when the screen returns.
#[derive(Default)]
pub(crate) struct StackChange {
    pub clear: bool,
    pub pushed: Vec<Box<dyn Screen>>,
}

/// What is left when the last screen has closed.
pub enum Exit {
    /// There is nothing to tell or to do.
    Done,
    /// The run of this hero is saved, and can be continued.
    Saved(Name),
    /// The run may not be saved. The front end should close it, which tries once more.
    Open(Box<Run>),
    /// No run could be opened.
    Failed(Error),
}

impl Context {
    pub(crate) fn new(home: Home, settings: Settings, display: Rect) -> Self {
        Self {
            profile: Profile::load(&home),
            home,
            settings,
            now: Duration::ZERO,
            display,
            layout: Layout::of(display.union(SMALLEST_SCREEN)),
            stack_change: StackChange::default(),
            session: None,
            has_title: false,
            exit: Exit::Done,
        }
    }

    /// The time of the latest input, tick or frame.
    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The run in play, if there is one.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    /// Opens a screen over the others.
    pub fn push(&mut self, screen: impl Screen) {
        self.stack_change.pushed.push(Box::new(screen));
    }

    /// Opens the title screen. From now on a run that ends leads back to it.
    pub fn open_title(&mut self) {
        self.open_title_saying(None);
    }

    /// The same, with a remark over the menu.
    pub fn open_title_saying(&mut self, remark: Option<String>) {
        self.has_title = true;
        self.end_session(remark);
    }

    /// Plays the run, in place of all screens.
    pub fn play(&mut self, run: Run) {
        self.session = Some(Session::new(run, self));
        self.return_to_map();
    }

    /// Closes all that is open over the map. Call it after changing the game from outside, since
    /// a menu or a walk would go on with what is no longer true.
    pub fn return_to_map(&mut self) {
        if self.session.as_ref().is_some_and(|session| !session.has_ended()) {
            self.close_screens();
            self.push(MapScreen);
        }
    }

    /// Opens a saved run and plays it. If that would cost moves, the player is asked first.
    pub fn resume(&mut self, name: &Name) {
        match Run::open(&self.home, name) {
            Err(Error::MovesAtStake(stake)) => {
                let (text, name) = (vec![plain(printable(&stake.to_string()))], name.clone());
                let agreed = move |context: &mut Self| {
                    context.play_opened(Run::open_dropping_moves(&context.home, &name));
                };
                let yes = "go on without those moves";
                self.push(Question::new("Moves would be lost", text, yes, agreed));
            }
            opened => self.play_opened(opened),
        }
    }

    pub(crate) fn start(&mut self, name: Name, setup: Setup) {
        self.play_opened(Run::start(&self.home, name, setup).map(Some));
    }

    fn play_opened(&mut self, opened: Result<Option<Run>, Error>) {
        match opened {
            Ok(Some(run)) => self.play(run),
            Ok(None) => self.end_session(Some("That run has ended.".into())),
            Err(error) if self.has_title => self.end_session(Some(error.to_string())),
            Err(error) => {
                self.exit = Exit::Failed(error);
                self.quit();
            }
        }
    }

    /// Drops the run, and goes back to the title screen, or without one, exits.
    pub(crate) fn end_session(&mut self, trouble: Option<String>) {
        self.session = None;
        self.close_screens();
        if self.has_title {
            self.push(Title::new(&self.home, trouble));
        }
    }

    pub fn has_title(&self) -> bool {
        self.has_title
    }

    /// Exits without asking. A run in play is left for the front end to close.
    pub fn quit(&mut self) {
        self.close_screens();
    }

    /// Exits once the run in play is known to be saved.
    pub(crate) fn quit_saved(&mut self) {
        let session = self.session.take();
        let kept = session.filter(|session| session.run.is_saved() && !session.has_ended());
        self.exit = kept.map_or(Exit::Done, |session| Exit::Saved(session.run.name().clone()));
        self.quit();
    }

    pub(crate) fn into_exit(self) -> Exit {
        self.session.map_or(self.exit, |session| Exit::Open(Box::new(session.run)))
    }

    fn close_screens(&mut self) {
        self.stack_change = StackChange { clear: true, pushed: Vec::new() };
    }

    pub(crate) fn resize(&mut self, display: Rect) {
        if self.display != display {
            (self.display, self.layout) = (display, Layout::of(display.union(SMALLEST_SCREEN)));
        }
    }

    /// The main key of an action, as a player reads it.
    pub(crate) fn key_label(&self, action: KeyAction) -> String {
        keys::label(&self.settings.keys, action)
    }

    /// The session, for the screens that exist only during one.
    pub(crate) fn playing(&self) -> &Session {
        self.session().expect("the screens of a run close before the run does")
    }

    pub(crate) fn playing_mut(&mut self) -> &mut Session {
        self.session_mut().expect("the screens of a run close before the run does")
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.playing().view()
    }
}
