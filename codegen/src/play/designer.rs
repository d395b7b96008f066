//! The designer's menu.

use std::cell::Cell;
use std::rc::Rc;

use eldritch_engine::content::Tone;
use eldritch_engine::game::stage::Stage;
use eldritch_store::printable;
use eldritch_ui::input::Input;
use eldritch_ui::widgets::{Menu, MenuRow, Reply, blank, plain};
use eldritch_ui::{Context, Flow, Screen};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::error_box::Errors;
use super::prompt::{Prompt, Question};

/// What is to follow once the screens have closed, other than leaving.
#[derive(Clone, Copy)]
pub enum Next {
    StartAgain,
    Reload,
}

/// Lets a screen tell the loop that runs it what is to follow.
#[derive(Clone, Default)]
pub struct Request(Rc<Cell<Option<Next>>>);

impl Request {
    pub fn make(&self, next: Next, context: &mut Context) {
        self.0.set(Some(next));
        context.quit();
    }

    pub fn take(&self) -> Option<Next> {
        self.0.take()
    }
}

#[derive(Clone, Copy)]
pub enum Choice {
    Ask(Question),
    RevealMap,
    Errors,
    StartAgain,
    GoOn,
    Quit,
}

impl Choice {
    fn row(self) -> MenuRow<Self> {
        let (key, label) = match self {
            Self::Ask(Question::Floor) => ('f', Question::Floor.title()),
            Self::Ask(Question::Summon) => ('s', Question::Summon.title()),
            Self::Ask(Question::Give) => ('g', Question::Give.title()),
            Self::Ask(Question::Teach) => ('t', Question::Teach.title()),
            Self::Ask(Question::Experience) => ('x', Question::Experience.title()),
            Self::RevealMap => ('m', "See the whole map"),
            Self::Errors => ('e', "Read all the errors"),
            Self::StartAgain => ('r', "Restart with a new run"),
            Self::GoOn => ('c', "Continue this run"),
            Self::Quit => ('q', "Quit"),
        };
        MenuRow::new(plain(label), self).key(key)
    }
}

pub struct DesignerMenu {
    menu: Menu<Choice>,
    errors: Option<Errors>,
    request: Request,
}

/// Opens the menu, with the choices that apply now.
pub fn open(context: &mut Context, errors: Option<&Errors>, request: &Request) {
    let mut choices = Vec::new();
    if context.session().is_some_and(|session| !session.has_ended()) {
        choices.extend(Question::ALL.map(Choice::Ask));
        choices.push(Choice::RevealMap);
    }
    choices.extend(errors.map(|_| Choice::Errors));
    choices.push(Choice::StartAgain);
    let menu =
        Menu::new("Designer's menu", "choose", choices.into_iter().map(Choice::row).collect());
    context.push(DesignerMenu { menu, errors: errors.cloned(), request: request.clone() });
}

/// Tells the designer something, and offers these choices.
pub fn ask(context: &mut Context, title: &str, text: &str, choices: &[Choice], request: &Request) {
    let rows = choices.iter().map(|choice| choice.row()).collect();
    let menu =
        Menu::new(title, "choose", rows).intro(vec![blank(), plain(printable(text)), blank()]);
    context.push(Notice(DesignerMenu {
        menu: menu.without("Esc"),
        errors: None,
        request: request.clone(),
    }));
}

impl DesignerMenu {
    fn choose(&self, choice: Choice, context: &mut Context) {
        match choice {
            Choice::Ask(question) => context.push(Prompt::new(question)),
            Choice::RevealMap => change(context, |stage| {
                stage.reveal_floor();
                "You know the whole floor.".into()
            }),
            Choice::Errors => self.errors.iter().for_each(|errors| context.push(errors.page())),
            Choice::StartAgain => self.request.make(Next::StartAgain, context),
            Choice::GoOn => {}
            Choice::Quit => context.quit(),
        }
    }
}

impl Screen for DesignerMenu {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match self.menu.respond(input) {
            Reply::Stay => return Flow::Stay,
            Reply::Closed => {}
            Reply::Chosen(choice) => self.choose(choice, context),
        }
        Flow::Close
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }
}

/// A menu that only a choice closes, since there may be nothing below it.
struct Notice(DesignerMenu);

impl Screen for Notice {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let Reply::Chosen(choice) = self.0.menu.respond(input) else { return Flow::Stay };
        self.0.choose(choice, context);
        Flow::Close
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        self.0.draw(buffer, context);
    }
}

/// Changes the run in play, logs what `change` says of that, and goes back to the map.
pub fn change(context: &mut Context, change: impl FnOnce(&mut Stage) -> String) {
    let Some(session) = context.session_mut() else { return };
    let news = session.run.change_game(|game| {
        let mut stage = Stage::from(game.clone());
        let news = change(&mut stage);
        *game = stage.into_game();
        news
    });
    session.log(&news, Tone::Good);
    context.return_to_map();
}
