//! Turns what the player asks for into commands, and opens the screens that come between.

use eldritch_engine::content::Shape;
use eldritch_engine::game::{At, Command, Event};
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;

use super::aim::AimScreen;
use super::animation::Animation;
use super::confirm::Confirm;
use super::{danger, panel, scene, task};
use crate::intent::{Act, Intent, Panel};
use crate::{Context, panels};

pub fn pursue(intent: Intent, context: &mut Context) {
    match intent {
        Intent::Do(command) => attempt(command, context),
        Intent::Begin(act) => begin(act, context),
        Intent::Start(task) => task::start(task, context),
        Intent::Open(panel) => panel::open(panel, context),
    }
}

/// Asks for whatever the act must be pointed at.
pub fn begin(act: Act, context: &mut Context) {
    let view = context.view();
    if let Some(refusal) = act.refusal(view) {
        return context.playing_mut().tell(refusal);
    }
    match act.aim(view) {
        Some(aim) if aim.shape == Shape::Carried => panel::open(Panel::ItemTargets(act), context),
        Some(aim) if aim.range > 0 => context.push(AimScreen::new(act, aim, context.playing())),
        _ => attempt_at(act, At::Nothing, context),
    }
}

pub fn attempt_at(act: Act, at: At, context: &mut Context) {
    if let Some(command) = act.at(at) {
        attempt(command, context);
    }
}

/// Carries out a command that the player chose, asking first if it is dangerous.
pub fn attempt(command: Command, context: &mut Context) {
    if let Err(refusal) = context.view().check(command) {
        return context.playing_mut().tell(refusal);
    }
    let session = context.playing_mut();
    let stop = session.assist.mind_marks(session.run.game().view(), command).err();
    if let Some(question) = stop.and_then(|stop| Confirm::of_stop(stop, attempt)) {
        return context.push(question);
    }
    match danger::question(context.view(), command) {
        Some(question) => {
            context.push(Confirm::new(question, move |context| perform(command, context)))
        }
        None => perform(command, context),
    }
}

/// The screens that it opens are pushed in the reverse of the order in which they are seen: the
/// animation, and then a report.
pub fn perform(command: Command, context: &mut Context) {
    let session = context.playing_mut();
    let stood = session.view().pos();
    if let Some((act, at)) = Act::of(command) {
        let aimed = at.and_then(|pos| session.view().creature_at(pos));
        session.last_foe = aimed.map(|foe| foe.id).or(session.last_foe);
        // A letter may stand for another item by the next time, and a blow needs no key to repeat it.
        if !matches!(act, Act::Use(_) | Act::Throw(_) | Act::Strike) {
            session.last_act = Some(act);
        }
    }
    let animation = step(command, context);
    let run = &context.playing().run;
    if run.game().events().iter().any(|event| matches!(event, Event::Report)) {
        context.push(panels::messages(run.log()));
    }
    if matches!(command, Command::Move(_)) && context.view().pos() != stood {
        arrive(context);
    }
    if let Some(animation) = animation {
        context.push(animation);
    }
}

/// Takes one step of the game. Returns its shots and blasts, if there are any to show.
pub fn step(command: Command, context: &mut Context) -> Option<Animation> {
    let animates = context.settings.animation;
    // A shot is shown flying at those that it is about to kill, so it needs the screen as it was.
    let before = (animates && !matches!(command, Command::Move(_) | Command::Wait)).then(|| {
        let mut buffer = Buffer::empty(context.display);
        scene::draw(&mut buffer, context);
        (buffer, scene::camera(context))
    });
    let standing = Vec::from_iter(context.view().creatures());
    context.playing_mut().step(command).ok().filter(|()| animates)?;
    Animation::of_last_step(before, &standing, context)
}

/// Picks up what is wanted underfoot, and tells of the rest and of a shop that is here.
pub fn arrive(context: &mut Context) {
    let mut animation = None;
    for _ in 0..context.view().underfoot().count() {
        if let Some(take) = context.playing().assist.take(context.view()) {
            animation = step(take, context).or(animation);
        }
    }
    let session = context.playing_mut();
    let left: Vec<_> = crate::hud::names_underfoot(session.view());
    if !left.is_empty() {
        session.tell(format!("You see here {}.", left.join(", ")));
    }
    // The shop is not opened, since the next key of a walk would buy something.
    if let Some(vendor) = session.view().vendor().filter(|_| session.view().outcome().is_none()) {
        let key = context.key_label(KeyAction::Interact);
        context.playing_mut().tell(format!("{}: {} {key} trades.", vendor.name, vendor.flavor));
    }
    if let Some(animation) = animation {
        context.push(animation);
    }
}
