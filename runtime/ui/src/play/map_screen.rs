//! The map, which is the lowest screen of a run, and what each key and click on it asks for.

use eldritch_engine::assist::{Task, is_clean_shot};
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::content::{Tone, Way};
use eldritch_engine::game::view::Stance;
use eldritch_engine::game::{At, Command, Hand, View};
use eldritch_store::{KeyAction, printable};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::answer::AnswerScreen;
use super::confirm::Confirm;
use super::floor_map::FloorMap;
use super::look::LookScreen;
use super::{aim, ending, hints, intents, scene};
use crate::input::{Button, Input, Key, Mouse};
use crate::intent::{Act, Intent, Panel};
use crate::leaving::Leaving;
use crate::panels::ScenePage;
use crate::widgets::{Page, blank, plain};
use crate::{Context, Controls, Flow, Screen, SettingsScreen, cards, panels};

pub struct MapScreen;

impl Screen for MapScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let session = context.playing_mut();
        if matches!(input, Input::Key(_) | Input::Mouse(_)) {
            (session.read, session.notice) = (session.run.log().written(), None);
        }
        match *input {
            Input::Key(key) => press(key, context),
            Input::Mouse(mouse) => click(mouse, context),
            Input::Paste(_) => session.tell("Pasted text is not taken as commands."),
            Input::Resize | Input::Leave => {}
        }
        Flow::Stay
    }

    fn update(&mut self, context: &mut Context) -> Flow {
        if let Some(page) = recovery_notices(context) {
            context.push(page);
        } else if let Some(outcome) = context.view().outcome() {
            ending::open(outcome, context);
        } else if let Some(page) = ScenePage::of(context.view()) {
            context.push(AnswerScreen::new(page));
        } else {
            hints::offer(context);
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        scene::draw(buffer, context);
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        Some(scene::controls(context))
    }
}

/// What the store has to say of the run's files. It is a page, which moving does not close, so that
/// it is read. It goes in the history too.
fn recovery_notices(context: &mut Context) -> Option<Page> {
    let session = context.playing_mut();
    let mut lines = Vec::new();
    while let Some(notice) = session.run.take_notice() {
        session.log(&notice, Tone::Danger);
        session.read = session.run.log().written();
        lines.extend([blank(), plain(printable(&notice))]);
    }
    (!lines.is_empty()).then(|| Page::new("About your saved run", lines))
}

fn press(key: Key, context: &mut Context) {
    match key.action(&context.settings.keys) {
        Some(action) => act_on(action, context),
        None if key.character().is_some_and(|typed| typed != ' ') => {
            let help = context.key_label(KeyAction::Help);
            context.playing_mut().tell(format!("That key does nothing. Press {help} for help."));
        }
        None => {}
    }
}

fn act_on(action: KeyAction, context: &mut Context) {
    let (session, view) = (context.playing(), context.view());
    let intent = match action {
        KeyAction::Move(dir) => Intent::Do(Command::Move(dir)),
        KeyAction::Run(dir) => Intent::Start(Task::Run(dir)),
        KeyAction::Wait => Intent::Do(Command::Wait),
        KeyAction::Rest => Intent::Start(Task::Rest),
        KeyAction::Explore => Intent::Start(Task::Explore),
        KeyAction::Fight => return fight(context),
        KeyAction::Travel => Intent::Open(Panel::Travel),
        KeyAction::Descend => Intent::Start(Task::Stairs(Way::Down)),
        // The way out of the dungeon is terrain with actions, where stairs would be.
        KeyAction::Ascend if view.map().ground(view.pos()) == view.campaign().exit => {
            Intent::Open(Panel::Surroundings)
        }
        KeyAction::Ascend => Intent::Start(Task::Stairs(Way::Up)),
        KeyAction::Interact => whatever_is_here(view),
        KeyAction::Close => {
            let mut doors =
                Dir::ALL.into_iter().map(Command::Close).filter(|&close| view.check(close).is_ok());
            match (doors.next(), doors.next()) {
                (None, _) => {
                    return context.playing_mut().tell("There is no open door beside you.");
                }
                (Some(only), None) => Intent::Do(only),
                _ => Intent::Open(Panel::Surroundings),
            }
        }
        KeyAction::Fire => Intent::Begin(Act::Shoot),
        KeyAction::Reach => Intent::Begin(Act::Strike),
        KeyAction::Reload => Intent::Do(Command::Reload),
        KeyAction::Cast => Intent::Open(Panel::Abilities),
        KeyAction::Repeat => return repeat(context),
        KeyAction::PickUp => pick_up(view),
        KeyAction::Pack => Intent::Open(Panel::Pack),
        KeyAction::Use => Intent::Open(Panel::Usable),
        KeyAction::Equip => Intent::Open(Panel::Equipment),
        KeyAction::Drop => Intent::Open(Panel::Droppable),
        KeyAction::Throw => Intent::Open(Panel::Throwable),
        KeyAction::Inspect => match view.campaign().inspect {
            Some(inspect) => Intent::Begin(Act::Invoke(inspect)),
            None => return context.playing_mut().tell("You search without being told to."),
        },
        KeyAction::Sneak => Intent::Do(Command::Sneak),
        KeyAction::Skills => Intent::Open(Panel::Skills),
        KeyAction::Rolls => return context.push(panels::rolls(session.run.log())),
        KeyAction::Look => return context.push(LookScreen::new(view)),
        KeyAction::Map => return context.push(FloorMap::new(view)),
        KeyAction::Character if panels::menu(Panel::Train, view).is_ok() => {
            Intent::Open(Panel::Train)
        }
        KeyAction::Character => {
            return context.push(panels::sheet(session.run.game(), session.run.name()));
        }
        KeyAction::Gods => Intent::Open(Panel::Gods),
        KeyAction::Codex => Intent::Open(Panel::Codex),
        KeyAction::Messages => return context.push(panels::messages(session.run.log())),
        KeyAction::Help => {
            return context.push(panels::help(view.campaign(), &context.settings.keys));
        }
        KeyAction::Settings => return context.push(SettingsScreen::new(&context.settings)),
        KeyAction::Save => return Leaving::save_and_exit(context),
        KeyAction::Resign => Intent::Do(Command::Resign),
    };
    intents::pursue(intent, context);
}

fn fight(context: &mut Context) {
    let session = context.playing_mut();
    match session.assist.fight(session.run.game().view()) {
        Ok(command) => intents::attempt(command, context),
        Err(stop) => match Confirm::of_stop(stop, |_, context| fight(context)) {
            Some(question) => context.push(question),
            None => session.tell(stop),
        },
    }
}

/// Fires or casts as the last time, at the best target in range.
fn repeat(context: &mut Context) {
    let (session, view) = (context.playing(), context.view());
    let Some(act) = session.last_act else {
        return context.playing_mut().tell("You have not fired or cast yet.");
    };
    let aim = act.aim(view).filter(|aim| aim.range > 0 && act.refusal(view).is_none());
    // A place is for the player to choose each time.
    let aim = aim.filter(|_| !act.needs_place(view));
    match aim.map(|aim| aim::targets(act, &aim, session).first().copied()) {
        Some(Some(pos)) => intents::attempt_at(act, At::Tile(pos), context),
        Some(None) => context.playing_mut().tell("There is no foe in range."),
        None => intents::begin(act, context),
    }
}

fn click(mouse: Mouse, context: &mut Context) {
    let (view, cell) = (context.view(), Position::new(mouse.x, mouse.y));
    match (mouse.button, scene::camera(context).tile(cell)) {
        (Button::Left, Some(pos)) => intents::pursue(clicked(view, pos), context),
        (Button::Left, None) if context.layout.minimap.contains(cell) => {
            act_on(KeyAction::Map, context);
        }
        (Button::Right, Some(pos)) => {
            context.push(Page::new("Look", cards::tile(view, view.map(), pos)));
        }
        (Button::WheelUp, _) => act_on(KeyAction::Messages, context),
        _ => {}
    }
}

fn pick_up(view: View) -> Intent {
    let mut loose = view.underfoot().filter(|(_, item)| !item.fixed);
    match (loose.next(), loose.next()) {
        (Some((only, _)), None) => Intent::Do(Command::PickUp(only)),
        _ => Intent::Open(Panel::Ground),
    }
}

fn whatever_is_here(view: View) -> Intent {
    let stairs = view.map().ground(view.pos()).and_then(|ground| ground.stairs);
    match stairs {
        _ if view.vendor().is_some() => Intent::Open(Panel::Buy),
        _ if view.can_interact() => Intent::Open(Panel::Surroundings),
        Some(way) => Intent::Do(Command::Stairs(way)),
        None if view.underfoot().any(|(_, item)| !item.fixed) => pick_up(view),
        None => Intent::Open(Panel::Surroundings),
    }
}

fn clicked(view: View, pos: Pos) -> Intent {
    let Some(dir) = view.pos().toward(pos) else { return whatever_is_here(view) };
    let foe = view.creature_at(pos).filter(|seen| seen.stance == Stance::Foe);
    let reaches = |hand, command| {
        foe.is_some_and(|foe| is_clean_shot(view, &view.weapon_aim(hand), &foe))
            && view.check(command).is_ok()
    };
    let attacks = [(Hand::Melee, Command::Attack(pos)), (Hand::Ranged, Command::Shoot(pos))];
    match attacks.into_iter().find(|&(hand, command)| reaches(hand, command)) {
        _ if view.pos().distance(pos) == 1 => Intent::Do(Command::Move(dir)),
        Some((_, attack)) => Intent::Do(attack),
        None => Intent::Start(Task::Travel { depth: view.depth(), pos }),
    }
}
