//! The run in play, with what its screens remember between inputs.

use std::time::Duration;

use eldritch_engine::assist::{Assist, is_threat};
use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::view::CreatureId;
use eldritch_engine::game::{Command, Refusal, View};
use eldritch_store::{Choices, Run, SaveState, Settings, printable};
use ratatui::buffer::Buffer;

use crate::Context;
use crate::intent::Act;

pub struct Session {
    pub run: Run,
    /// When the run next needs a tick, to go on with saving.
    pub(crate) next_tick: Option<Duration>,
    pub(super) assist: Assist,
    /// What `Log::written` was when the player last acted. Later entries are shown as new.
    pub(super) read: u64,
    /// Words under the log that are not part of the story, such as a refusal.
    pub(super) notice: Option<(String, Tone)>,
    pub(super) last_act: Option<Act>,
    pub(super) last_foe: Option<CreatureId>,
    /// Whether the run is over and has been handed to the store to be filed.
    ended: bool,
    /// Whether the log's last word on saving is that it failed.
    told_of_failure: bool,
    /// What `saving` gave when the last frame was drawn.
    drawn: (SaveState, bool),
}

impl Session {
    pub(crate) fn new(run: Run, context: &mut Context) -> Self {
        let is_new = run.game().view().turn() == 0;
        if is_new && run.is_saved() && !context.home.is_practice() {
            remember_hero(&run, context);
        }
        let mut assist = Assist::default();
        assist.pickup = context.settings.pickup;
        Self {
            read: if is_new { 0 } else { run.log().written().saturating_sub(1) },
            drawn: (run.save_state(), false),
            run,
            next_tick: None,
            assist,
            notice: None,
            last_act: None,
            last_foe: None,
            ended: false,
            told_of_failure: false,
        }
    }

    pub fn view(&self) -> View<'_> {
        self.run.game().view()
    }

    /// Follows a change of the settings.
    pub(crate) fn adopt(&mut self, settings: &Settings) {
        self.assist.pickup = settings.pickup;
    }

    /// Shows words under the log until the next key.
    pub fn tell(&mut self, what: impl ToString) {
        self.notice = Some((what.to_string(), Tone::Plain));
    }

    /// Writes to the log, so that the words stay in the history too.
    pub fn log(&mut self, text: &str, tone: Tone) {
        let turn = self.view().turn();
        self.run.log_mut().say(turn, printable(text), tone);
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Why the run is not saved, if saving it has failed.
    pub(crate) fn save_failure(&self) -> Option<String> {
        match self.run.save_state() {
            SaveState::Failed(cause) => Some(cause),
            SaveState::Saved | SaveState::Saving => None,
        }
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        self.next_tick = self.run.tick().map(|wait| now + wait);
        match self.run.save_state() {
            SaveState::Failed(cause) if !self.told_of_failure => {
                self.told_of_failure = true;
                let text = format!("Saving failed: {cause}. You can play on while it is retried.");
                self.log(&text, Tone::Danger);
            }
            SaveState::Saved if self.told_of_failure => {
                self.told_of_failure = false;
                self.log("Saving works again.", Tone::Good);
            }
            _ => {}
        }
    }

    pub(crate) fn shown(&mut self, buffer: &Buffer, now: Duration) {
        self.drawn = self.saving();
        if !self.ended {
            self.run.record(buffer);
        }
        self.tick(now);
        // The frame is out of date already, so another is asked for.
        if self.saving() != self.drawn {
            self.next_tick = Some(now);
        }
    }

    /// Whether saving has come to anything that the last frame does not show.
    pub(crate) fn has_news(&self) -> bool {
        self.saving() != self.drawn || self.run.has_notice()
    }

    fn saving(&self) -> (SaveState, bool) {
        (self.run.save_state(), self.told_of_failure)
    }

    /// Records the last frame of a run that is over, and starts to file it.
    pub(super) fn finish(&mut self, last_frame: &Buffer, morgue: &str) {
        self.run.record(last_frame);
        self.run.finish(morgue);
        self.ended = true;
    }

    pub(super) fn is_threatened(&self) -> bool {
        self.view().foes().any(|foe| is_threat(&foe))
    }

    /// Carries a command out, or tells why not.
    pub(super) fn step(&mut self, command: Command) -> Result<(), Refusal> {
        self.run.step(command).inspect_err(|refusal| self.tell(refusal))
    }
}

/// Keeps the hero's choices for "Last hero again".
fn remember_hero(run: &Run, context: &mut Context) {
    let view = run.game().view();
    let hero = Some(Choices {
        campaign: view.campaign().key().into(),
        race: view.race().map(|race| race.key().into()),
        class: view.class().map(|class| class.key().into()),
        name: run.name().clone(),
    });
    if context.profile.last_hero != hero {
        context.profile.last_hero = hero;
        context.profile.save(&context.home);
    }
}
