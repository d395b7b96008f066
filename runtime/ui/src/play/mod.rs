//! A run in play: draws it, reads what the player wants, and turns that into commands.

mod actions;
mod animation;
mod cursor;
pub(super) mod danger;
mod hints;
mod prompts;

use std::cell::RefCell;
use std::time::Duration;

use crate::input::KeyCode;

use super::console::{Console, Leave, Screen};
use super::field::{self, Camera, Layout, Minimap, News};
use super::intent::{Act, Intent, Panel};
use super::palette::{self, QUIET};
use super::widgets::*;
use super::{ending, keys, panels};
use crate::input::Input;
use eldritch_engine::assist::{Assist, Stop, Task, is_threat};
use eldritch_engine::content::*;
use eldritch_engine::game::view::CreatureId;
use eldritch_engine::game::{Command, Event, Outcome, View};
use eldritch_store::{Choices, KeyAction, Run, printable};

/// How long each step of an automatic walk stays on the screen.
const STRIDE: Duration = Duration::from_millis(6);

/// How play stopped.
pub enum PlayOutcome {
    /// The run goes on, and saving it went so.
    Saved(Result<(), eldritch_store::Error>),
    /// The run is over, and putting it away went so.
    Ended(Result<(), eldritch_store::Error>),
}

struct Play<'a> {
    console: &'a mut Console,
    run: Run,
    assist: Assist,
    /// What `Log::written` was when the player last acted.
    read: u64,
    notice: Option<(String, Tone)>,
    last_act: Option<Act>,
    last_foe: Option<CreatureId>,
    minimap: RefCell<Minimap>,
    /// The row of keys, which seldom changes, after what it was made from.
    keys_shown: (AptKeys, Line),
}

/// The deeds that apply with their labels, and the columns that there are for them.
type AptKeys = (Vec<(Option<KeyAction>, &'static str)>, u16);

pub fn play(console: &mut Console, run: Run) -> PlayOutcome {
    let view = run.game().view();
    let turn = view.turn();
    let read = if turn == 0 { 0 } else { run.log().written().saturating_sub(1) };
    if run.is_saved() && turn == 0 {
        let hero = Some(Choices {
            campaign: view.campaign().key().into(),
            race: view.race().map(|race| race.key().into()),
            class: view.class().map(|class| class.key().into()),
            name: run.name().clone(),
        });
        if console.profile.last_hero != hero {
            console.profile.last_hero = hero;
            console.keep_profile();
        }
    }
    let mut assist = Assist::default();
    assist.pickup = console.settings.pickup;
    let mut play = Play {
        console,
        run,
        assist,
        read,
        notice: None,
        last_act: None,
        last_foe: None,
        minimap: RefCell::default(),
        keys_shown: Default::default(),
    };
    while play.view().outcome().is_none() && play.turn().is_ok() {}
    match play.view().outcome() {
        Some(outcome) => PlayOutcome::Ended(play.conclude(outcome)),
        None => PlayOutcome::Saved(play.run.close()),
    }
}

impl Screen for Play<'_> {
    fn console(&mut self) -> &mut Console {
        self.console
    }

    fn backdrop(&mut self) -> Canvas {
        let mut canvas = self.scene(self.camera());
        let layout = self.layout();
        let history_key = &self.key(KeyAction::Messages);
        self.news(history_key).draw(&mut canvas, layout.log);
        let apt = (self.apt_keys(), layout.keys.width);
        if self.keys_shown.0 != apt {
            let label = |action: Option<KeyAction>| {
                action.map_or("Enter".into(), |action| self.key(action))
            };
            let keys = Vec::from_iter(apt.0.iter().map(|&(action, what)| (label(action), what)));
            self.keys_shown = (apt, key_line(&keys, layout.keys.width));
        }
        put(&mut canvas, layout.keys, [&self.keys_shown.1]);
        canvas
    }

    fn shown(&mut self) {
        let (frame, scroll) = self.console.terminal.frame();
        self.run.record_frame(frame, scroll);
    }
}

impl Play<'_> {
    fn view(&self) -> View<'_> {
        self.run.game().view()
    }

    fn layout(&self) -> Layout {
        Layout::of(self.console.area())
    }

    fn camera(&self) -> Camera {
        Camera::on(self.view().pos(), self.view().map().size(), self.layout().map)
    }

    fn scene(&self, camera: Camera) -> Canvas {
        let mut canvas = Canvas::empty(self.console.area());
        field::draw(&mut canvas, self.view(), camera, &mut self.minimap.borrow_mut());
        canvas
    }

    fn news<'b>(&'b self, history_key: &'b str) -> News<'b> {
        News { log: self.run.log(), read: self.read, notice: self.notice.as_ref(), history_key }
    }

    fn key(&self, action: KeyAction) -> String {
        keys::label(&self.console.settings.keys, action)
    }

    fn tell(&mut self, what: impl ToString) {
        self.notice = Some((what.to_string(), Tone::Plain));
    }

    fn is_threatened(&self) -> bool {
        self.view().foes().any(|foe| is_threat(&foe))
    }

    /// Waits for one input, and does all that it asks.
    fn turn(&mut self) -> Result<(), Leave> {
        let troubles: Vec<_> = std::iter::from_fn(|| self.run.take_notice()).collect();
        if !troubles.is_empty() {
            self.warn(&troubles.join(" "));
        }
        self.offer_hint();
        let canvas = self.backdrop();
        let input = self.ask(canvas)?;
        if matches!(input, Input::Key(_) | Input::Mouse(_)) {
            (self.read, self.notice) = (self.run.log().written(), None);
        }
        match input {
            Input::Key(key) => match key.action(&self.console.settings.keys) {
                Some(action) => self.answer(action)?,
                None if key.character().is_some_and(|typed| typed != ' ') => {
                    self.tell(format!(
                        "That key does nothing. Press {} for help.",
                        self.key(KeyAction::Help)
                    ));
                }
                None => {}
            },
            Input::Mouse(mouse) => self.click(mouse)?,
            Input::Paste(_) => self.tell("Pasted text is not taken as commands."),
            Input::Resize | Input::Leave => {}
        }
        Ok(())
    }

    /// What concerns the player's files stays in the history too.
    fn warn(&mut self, trouble: &str) {
        let turn = self.view().turn();
        self.run.log_mut().say(turn, printable(trouble), Tone::Danger);
    }

    fn pursue(&mut self, intent: Intent) -> Result<(), Leave> {
        match intent {
            Intent::Do(command) => self.attempt(command),
            Intent::Begin(act) => self.begin(act),
            Intent::Start(task) => self.carry_on(task),
            Intent::Open(panel) => self.open(panel),
        }
    }

    /// Carries out a command that the player chose, asking first if it is dangerous.
    fn attempt(&mut self, command: Command) -> Result<(), Leave> {
        if let Err(refusal) = self.view().check(command) {
            self.tell(refusal);
            return Ok(());
        }
        if let Some(question) = danger::question(self.view(), command)
            && !self.confirm(&question)?
        {
            return Ok(());
        }
        let stood = self.view().pos();
        if let Some((act, at)) = Act::of(command) {
            let aimed = at.and_then(|pos| self.view().creature_at(pos));
            self.last_foe = aimed.map(|foe| foe.id).or(self.last_foe);
            // A letter may stand for another item by the next time, and a blow needs no key to repeat it.
            self.last_act = Some(act)
                .filter(|act| !matches!(act, Act::Use(_) | Act::Throw(_) | Act::Strike))
                .or(self.last_act);
        }
        self.step(command);
        if matches!(command, Command::Move(_)) && self.view().pos() != stood {
            self.arrive()?;
        }
        if self.run.game().events().iter().any(|event| matches!(event, Event::Report)) {
            self.read(panels::messages(self.run.log()))?;
        }
        Ok(())
    }

    fn step(&mut self, command: Command) {
        // A shot is shown over those that it is about to kill. A plain step needs no such picture.
        let aimed = !matches!(command, Command::Move(_) | Command::Wait);
        let before =
            (self.console.settings.animation && aimed).then(|| (self.backdrop(), self.camera()));
        match self.run.step(command) {
            Err(refusal) => self.tell(refusal),
            Ok(()) if self.console.settings.animation => self.animate(before),
            Ok(()) => {}
        }
    }

    /// Picks up what is wanted underfoot, and tells of the rest.
    fn arrive(&mut self) -> Result<(), Leave> {
        for _ in 0..self.view().underfoot().count() {
            if let Some(take) = self.assist.take(self.view()) {
                self.step(take);
            }
        }
        let left: Vec<_> = self.view().underfoot().map(|(_, goods)| goods.a()).collect();
        if !left.is_empty() {
            self.tell(format!("You see here {}.", left.join(", ")));
        }
        match self.view().vendor() {
            Some(_) if !self.is_threatened() && self.view().outcome().is_none() => {
                self.open(Panel::Buy)
            }
            _ => Ok(()),
        }
    }

    /// Follows a task until it stops, or there is input.
    fn carry_on(&mut self, task: Task) -> Result<(), Leave> {
        let stood = self.view().pos();
        self.assist.start(task, self.run.game().view());
        loop {
            let game = self.run.game();
            match self.assist.next(game.view(), game.events()) {
                Ok(command) => self.step(command),
                Err(Stop::Arrived | Stop::Halted) if self.view().pos() != stood => {
                    return self.arrive();
                }
                Err(stop) => {
                    self.notice = (!stop.is_quiet()).then(|| (stop.to_string(), Tone::Plain));
                    return Ok(());
                }
            }
            let walking = task != Task::Rest;
            if walking {
                let canvas = self.backdrop();
                self.show(canvas);
            }
            let pause =
                if walking && self.console.settings.animation { STRIDE } else { Duration::ZERO };
            if self.console.terminal.input_within(pause) {
                self.assist.cancel();
                return Ok(());
            }
        }
    }

    /// Puts the run away before anything more is asked, so that leaving now loses nothing.
    #[cold]
    #[inline(never)]
    fn conclude(mut self, outcome: Outcome) -> Result<(), eldritch_store::Error> {
        let (view, name) = (self.view(), self.run.name().clone());
        let mut recap = ending::recap(view, self.run.log(), &name, outcome);
        let morgue = ending::morgue(view, self.run.log(), &name, outcome);
        let tone = if matches!(outcome, Outcome::Died(_)) { Tone::Danger } else { Tone::Good };
        self.notice = Some((format!("{}. Press Enter.", ending::headline(outcome)), tone));
        let last = self.backdrop();
        self.show(last);

        let mut remains = Run::unsaved(name, self.run.game().clone());
        remains.log_mut().clone_from(self.run.log());
        let mut run = std::mem::replace(&mut self.run, remains);
        run.finish(&morgue);
        while run.save_state() == eldritch_store::SaveState::Saving {
            std::thread::sleep(run.tick().unwrap_or_default());
        }
        let left = run.finished().map(|left| (left.score.points, left.morgue.clone()));
        let finished = run.close().map(|()| left);
        let filed = match &finished {
            Ok(Some((points, morgue))) => {
                let morgue = morgue.clone().unwrap_or_default();
                vec![
                    fact("Score:", points.to_string()),
                    line(printable(&format!("Morgue file: {}", morgue.display())), QUIET),
                ]
            }
            Ok(None) => Vec::new(),
            Err(error) => vec![line(printable(&error.to_string()), palette::tone(Tone::Bad))],
        };
        let gap = recap.iter().rposition(|line| *line == heading("Last moments")).unwrap_or(1);
        recap.splice(gap - 1..gap - 1, filed);
        _ = self.pause().and_then(|()| self.read(Page::new(ending::headline(outcome), recap)));
        finished.map(drop)
    }

    /// Only Enter or Esc goes on, so that keys still on their way cannot wipe the last screen.
    fn pause(&mut self) -> Result<(), Leave> {
        loop {
            let canvas = self.backdrop();
            if matches!(self.ask(canvas)?, Input::Key(key) if matches!(key.code, KeyCode::Enter | KeyCode::Esc))
            {
                return Ok(());
            }
        }
    }
}
