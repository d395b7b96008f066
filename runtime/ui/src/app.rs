//! The stack of screens, and the calls that a front end drives it with.

use std::any::Any;
use std::time::Duration;

use eldritch_engine::content::Tone;
use eldritch_store::{Home, Settings};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use crate::input::{Input, Key};
use crate::leaving::Leaving;
use crate::{Context, Controls, Exit, Flow, Layer, SMALLEST_SCREEN, Screen, palette};

const NOT_SAVED: &str = " NOT SAVED ";

/// Every time that it takes or gives is measured from any one moment that the front end picks.
pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
}

impl App {
    /// It has no screens yet. Open the first through [`App::with_context`].
    pub fn new(home: Home, settings: Settings, display: Rect) -> Self {
        Self { screens: Vec::new(), context: Context::new(home, settings, display) }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Lets the front end do whatever a screen can, such as open a screen or change the run.
    pub fn with_context<T>(&mut self, change: impl FnOnce(&mut Context) -> T) -> T {
        let result = change(&mut self.context);
        self.follow(Flow::Stay);
        result
    }

    /// Whether the top screen is an `S`.
    pub fn is_showing<S: Screen>(&self) -> bool {
        self.screens.last().is_some_and(|screen| (screen.as_ref() as &dyn Any).is::<S>())
    }

    /// Closes every screen that is an `S`, wherever it is in the stack.
    pub fn close_all<S: Screen>(&mut self) {
        self.screens.retain(|screen| !(screen.as_ref() as &dyn Any).is::<S>());
        self.follow(Flow::Stay);
    }

    pub fn is_finished(&self) -> bool {
        self.screens.is_empty()
    }

    /// How it ended. A front end may also call this earlier, to take the run that is in play.
    pub fn exit(self) -> Exit {
        self.context.into_exit()
    }

    pub fn handle(&mut self, input: &Input, now: Duration) {
        self.context.now = now;
        let is_ctrl_c = *input == Input::Key(Key::ctrl('c'));
        if is_ctrl_c || *input == Input::Leave {
            self.interrupt(input);
        }
        match input {
            Input::Leave => self.with_context(Context::quit),
            Input::Resize => {}
            _ if is_ctrl_c && !self.is_showing::<Leaving>() => {
                self.with_context(Leaving::by_ctrl_c)
            }
            // The player cannot see what a key would do, so it does nothing.
            _ if !is_ctrl_c && self.is_too_small() => {}
            _ => {
                while let Some(top) = self.screens.last_mut() {
                    let flow = top.handle(input, &mut self.context);
                    self.follow(flow);
                    if flow != Flow::Interrupted {
                        break;
                    }
                }
            }
        }
    }

    /// When [`App::tick`] is due. `None` means that nothing happens until there is input.
    pub fn next_tick(&self) -> Option<Duration> {
        let saving = self.context.session().and_then(|session| session.next_tick);
        self.screen_tick().into_iter().chain(saving).min()
    }

    /// Does whatever is due, and returns whether the display needs to be drawn again. Calling it early does no harm.
    pub fn tick(&mut self, now: Duration) -> bool {
        self.context.now = now;
        let has_news = self.context.session_mut().is_some_and(|session| {
            session.tick(now);
            session.has_news()
        });
        let is_due = self.screen_tick().is_some_and(|due| due <= now);
        match self.screens.last_mut() {
            Some(top) if is_due => {
                let flow = top.tick(&mut self.context);
                self.follow(flow);
            }
            _ if has_news => self.follow(Flow::Stay),
            _ => {}
        }
        is_due || has_news
    }

    /// Draws the whole display on an empty buffer of its size.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.context.resize(buffer.area);
        if self.is_too_small() {
            return self.draw_too_small(buffer);
        }
        let lowest = self.screens.iter().rposition(|screen| screen.layer() != Layer::Overlay);
        for screen in &mut self.screens[lowest.unwrap_or(0)..] {
            screen.draw(buffer, &self.context);
        }
        if self.is_unsaved() {
            let width = NOT_SAVED.len() as u16;
            let corner = Rect::new(buffer.area.right().saturating_sub(width), 0, width, 1);
            let alarm = palette::tone(Tone::Danger).add_modifier(Modifier::REVERSED);
            Clear.render(corner, buffer);
            Paragraph::new(NOT_SAVED).style(alarm).render(corner, buffer);
        }
        if !self.is_raw() {
            palette::apply(buffer, &self.context.settings);
        }
    }

    /// What a touch screen should offer beside the frame that was last drawn.
    pub fn controls(&self) -> Controls {
        let offered = self.screens.iter().rev().find_map(|screen| screen.controls(&self.context));
        offered.unwrap_or_default()
    }

    /// Whether the top screen is going on by itself, as a walk or an animation does.
    pub fn is_busy(&self) -> bool {
        self.screen_tick().is_some()
    }

    /// Records a frame that has reached the display. It is apart from `draw` so that the player
    /// sees a move before any of the work of saving it begins.
    pub fn shown(&mut self, buffer: &Buffer, now: Duration) {
        self.context.now = now;
        if let Some(session) = self.context.session_mut() {
            session.shown(buffer, now);
        }
    }

    /// Stops an animation or a walk, so that a death in it is filed before the player leaves.
    fn interrupt(&mut self, input: &Input) {
        while let Some(top) = self.screens.last_mut().filter(|top| top.next_tick().is_some())
            && top.handle(input, &mut self.context) == Flow::Interrupted
        {
            self.follow(Flow::Interrupted);
        }
    }

    /// Changes the stack as the top screen has asked, until there is a top screen that stays.
    fn follow(&mut self, flow: Flow) {
        self.change_stack(flow);
        while let Some(top) = self.screens.last_mut() {
            let flow = top.update(&mut self.context);
            if !self.change_stack(flow) {
                break;
            }
        }
    }

    /// Returns whether anything changed.
    fn change_stack(&mut self, flow: Flow) -> bool {
        let change = std::mem::take(&mut self.context.stack_change);
        let changed = flow != Flow::Stay || change.clear || !change.pushed.is_empty();
        if change.clear {
            self.screens.clear();
        } else if flow != Flow::Stay {
            self.screens.pop();
        }
        self.screens.extend(change.pushed);
        changed
    }

    /// A walk does not go on while the player cannot see it.
    fn screen_tick(&self) -> Option<Duration> {
        self.screens.last().filter(|_| !self.is_too_small())?.next_tick()
    }

    fn is_raw(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.layer() == Layer::Raw)
    }

    fn is_unsaved(&self) -> bool {
        self.context.session().is_some_and(|session| session.save_failure().is_some())
    }

    fn is_too_small(&self) -> bool {
        let display = self.context.display;
        display.union(SMALLEST_SCREEN) != display && !self.is_raw()
    }

    fn draw_too_small(&self, buffer: &mut Buffer) {
        let way_out = match (self.is_unsaved(), self.is_showing::<Leaving>()) {
            (false, _) => "Ctrl-C saves and exits.",
            (true, false) => "The run is NOT SAVED.",
            (true, true) => "The run is NOT SAVED. Ctrl-C exits without saving it.",
        };
        let (least, area) = (SMALLEST_SCREEN, buffer.area);
        let text = format!(
            "The terminal is too small: the game needs {}x{}, and this is {}x{}. {way_out}",
            least.width, least.height, area.width, area.height
        );
        Paragraph::new(text).wrap(Wrap { trim: true }).render(area, buffer);
    }
}
