//! Drives the screens for the page, one request at a time.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use eldritch_engine::content::Id;
use eldritch_store::{
    Colors, Error, MAX_SIDE, Memory, Playback, Recording, Run, RunFile, SaveState, Settings,
};
use eldritch_ui::{App, Exit, Replay, SettingsScreen};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::address;
use crate::files::{self, Kind};
use crate::mirror::Mirror;
use crate::progress::Tracker;
use crate::protocol::{Action, Answer, Frame, Hero, Reply, Request};
use crate::rows::{self, Theme};

/// The smallest screen that has the row of keys.
const LEAST: (u16, u16) = (80, 25);

/// The whole of the game's side of the page.
#[derive(Default)]
pub struct FrontEnd {
    mirror: Rc<Mirror>,
    /// There are none until the stored files have been restored.
    screens: Option<Screens>,
}

struct Screens {
    mirror: Rc<Mirror>,
    game: App,
    /// A recording that is being watched, and its size. It has an app of its own, so that its frames
    /// stay out of the recording of the run in play.
    viewer: Option<(App, (u16, u16))>,
    area: Rect,
    now: Duration,
    /// The frame that the page has.
    drawn: Option<(Buffer, Theme)>,
    /// Whether the game has yet to be told that this frame was shown.
    is_unrecorded: bool,
    progress: Tracker,
}

impl FrontEnd {
    /// Takes a request's JSON and the bytes that go with it, and gives those of the reply.
    pub fn respond(&mut self, request: &[u8], attached: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
        let mut reply = Reply::default();
        let done = serde_json::from_slice(request)
            .map_err(|error| {
                format!("the page and the game do not understand each other ({error})")
            })
            .and_then(|request| self.carry_out(request, attached, &mut reply));
        reply.problem = done.err();
        let attachment = self.mirror.deliver(&mut reply);
        (serde_json::to_vec(&reply).expect("a reply is plain data"), attachment.0)
    }

    fn carry_out(
        &mut self,
        request: Request,
        attached: Vec<u8>,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let area = Rect::new(0, 0, request.columns.min(MAX_SIDE), request.rows.min(MAX_SIDE));
        self.mirror.set_time(request.time);
        if let Action::Restore { path } = &request.action {
            self.mirror.restore(path, attached);
            return Ok(());
        }
        let screens = self.screens.get_or_insert_with(|| Screens::new(&self.mirror, area));
        screens.now = Duration::from_millis(request.clock);
        let draws = !matches!(
            request.action,
            Action::Shown | Action::Stored { .. } | Action::Resend | Action::List
        );
        if draws {
            screens.record_frame();
            screens.area = area;
        }
        let is_shown = matches!(request.action, Action::Shown);
        let answer = screens.act(request.action, attached);
        screens.replace_finished();
        reply.frame = draws.then(|| screens.draw());
        let (due, now) = (screens.top().next_tick(), screens.now);
        reply.wait = due.map(|due| due.saturating_sub(now).as_micros().div_ceil(1000) as u64);
        let is_busy = screens.top().is_busy();
        let run = screens.game.context().session().map(|session| &session.run);
        let (progress, is_behind) = screens.progress.follow(run, is_shown && !is_busy);
        (reply.progress, reply.busy) = (progress, is_busy || is_behind);
        reply.answer = answer?;
        Ok(())
    }
}

impl Screens {
    /// It has no screen yet. Settings that cannot be read are told of when the first one opens.
    fn new(mirror: &Rc<Mirror>, area: Rect) -> Self {
        let home = mirror.home();
        let settings = Settings::load(&home, Colors::Millions);
        Self {
            game: App::new(home, settings.unwrap_or(Settings::for_display(Colors::Millions)), area),
            mirror: mirror.clone(),
            viewer: None,
            area,
            now: Duration::ZERO,
            drawn: None,
            is_unrecorded: false,
            progress: Tracker::default(),
        }
    }

    fn top(&mut self) -> &mut App {
        self.viewer.as_mut().map_or(&mut self.game, |(viewer, _)| viewer)
    }

    fn act(&mut self, action: Action, attached: Vec<u8>) -> Result<Option<Answer>, String> {
        let (now, in_words) = (self.now, |error: Error| error.to_string());
        match action {
            Action::Restore { .. } => {}
            Action::Open { query, today } => self.open(&query, &today)?,
            Action::Input { input } => self.top().handle(&input, now),
            Action::Tick => _ = self.top().tick(now),
            Action::Shown => {
                self.record_frame();
                self.mirror.run_jobs();
            }
            Action::Stored { batch, failure } => self.mirror.confirm(batch, failure.as_deref()),
            Action::Resend => self.mirror.resend(),
            Action::Settings => self.open_settings(),
            Action::Save => self.save(),
            Action::List => return Ok(Some(files::list(&self.mirror))),
            Action::Export { name } => return files::export(&self.mirror, &name).map(Some),
            Action::Read { path } => {
                return files::read(&self.mirror, &path).map(Some).map_err(in_words);
            }
            Action::Delete { path } => files::delete(&self.mirror, &path).map_err(in_words)?,
            Action::Upload { file } => {
                return self.upload(file.as_ref(), attached).map(Some).map_err(in_words);
            }
            Action::Watch { file } => {
                return self.watch(file.as_ref(), attached).map(Some).map_err(in_words);
            }
        }
        Ok(None)
    }

    /// Whatever is wrong with the address is told on the title screen.
    fn open(&mut self, query: &[(String, String)], today: &str) -> Result<(), String> {
        let home = self.mirror.home();
        let bad_address = |fault| format!("This address cannot be used: {fault}.");
        let opening = address::launch(query, today).map_err(bad_address).and_then(|launch| {
            let Some(launch) = launch else { return Ok(None) };
            let setup = launch.setup(home.fresh_seed());
            let setup = setup.map_err(|bad| bad_address(bad.explain("campaign=")))?;
            launch
                .open(&home, setup)
                .map(Some)
                .map_err(|error| format!("The run did not open: {error}."))
        });
        self.game.with_context(|context| match opening {
            Ok(Some(opening)) => opening.show("in the address", context),
            refused => context.open_title_saying(refused.err()),
        });
        let unread =
            |mistakes| format!("the usual settings apply, since yours cannot be read: {mistakes}");
        Settings::load(&home, Colors::Millions).map(drop).map_err(unread)
    }

    fn open_settings(&mut self) {
        self.viewer = None;
        if !self.game.is_showing::<SettingsScreen>() {
            self.game.with_context(|context| context.push(SettingsScreen::new(context.settings())));
        }
    }

    fn save(&mut self) {
        self.game.with_context(|context| {
            if let Some(session) = context.session_mut().filter(|session| !session.has_ended()) {
                session.run.save();
            }
        });
    }

    fn upload(&mut self, file: &Path, bytes: Vec<u8>) -> Result<Answer, Error> {
        if let Kind::Recording = files::kind(file, &bytes)? {
            return self.watch(file, bytes);
        }
        let sentence = RunFile::import(&self.mirror.home(), file, bytes)?;
        // The title screen lists the runs as they were when it opened.
        if self.game.context().session().is_none() {
            self.viewer = None;
            self.game.with_context(|context| context.open_title());
        }
        Ok(Answer::Imported { sentence })
    }

    fn watch(&mut self, file: &Path, bytes: Vec<u8>) -> Result<Answer, Error> {
        // A screen cannot borrow. The recording stays compressed, and goes when the tab does.
        let recording = Box::leak(Box::new(Recording::from_bytes(file, bytes)?));
        let playback = Playback::new(recording)?;
        let (size, settings) = (playback.frame().size(), self.game.context().settings().clone());
        let mut viewer = App::new(Memory::default().home(), settings, self.area);
        viewer.with_context(|context| context.push(Replay::new(playback, self.now)));
        self.viewer = Some((viewer, size));
        Ok(Answer::Watching { name: recording.file_name() })
    }

    /// A page has nowhere to exit to, so whatever closes the last screen leads to the title.
    fn replace_finished(&mut self) {
        self.viewer.take_if(|(viewer, _)| viewer.is_finished());
        if !self.game.is_finished() {
            return;
        }
        let context = self.game.context();
        let (had_title, settings) = (context.has_title(), context.settings().clone());
        let next = App::new(self.mirror.home(), settings, self.area);
        let remark = match std::mem::replace(&mut self.game, next).exit() {
            Exit::Saved(name) => {
                Some(format!("The run of {name} is saved. You can close this tab."))
            }
            Exit::Done => had_title.then(|| "To leave the game, close this tab.".into()),
            Exit::Failed(error) => Some(error.to_string()),
            Exit::Open(run) => {
                // This cannot wait for the browser. The page says so itself if the save is not stored.
                _ = run.close();
                None
            }
        };
        self.game.with_context(|context| context.open_title_saying(remark));
    }

    fn record_frame(&mut self) {
        if let (Some((buffer, _)), true) = (&self.drawn, std::mem::take(&mut self.is_unrecorded)) {
            self.game.shown(buffer, self.now);
        }
    }

    fn draw(&mut self) -> Frame {
        let mut buffer = Buffer::empty(self.area);
        self.top().draw(&mut buffer);
        let settings = self.game.context().settings();
        let (theme, mouse) = (Theme::of(settings.palette), settings.mouse);
        let old = self.drawn.as_ref().filter(|(_, old_theme)| *old_theme == theme);
        let rows = rows::changed(old.map(|(old, _)| old), &buffer, theme);
        (self.drawn, self.is_unrecorded) = (Some((buffer, theme)), self.viewer.is_none());

        let (columns, lines) = self.viewer.as_ref().map_or(LEAST, |&(_, size)| size);
        let least = (columns.max(LEAST.0), lines.max(LEAST.1));
        let hero = self.game.context().session().and_then(|session| hero(&session.run));
        let session = self.top().context().session();
        let saving = session.is_some_and(|session| session.run.save_state() == SaveState::Saving);
        let controls = self.top().controls();
        Frame { rows, paper: theme.paper(), least, controls, hero, saving, mouse }
    }
}

fn hero(run: &Run) -> Option<Hero> {
    let setup = run.setup()?.completed();
    Some(Hero {
        name: run.name().clone(),
        campaign: setup.campaign.key(),
        race: setup.race.map(Id::key),
        class: setup.class.map(Id::key),
        seed: setup.seed.to_string(),
        ended: run.game().view().outcome().is_some(),
    })
}
