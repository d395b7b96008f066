//! Draws the run in play, for the screens that show the map.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{Id, Way};
use eldritch_engine::game::{Command, Hand, View};
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;

use super::Session;
use crate::hud::{self, Camera, Messages};
use crate::intent::Act;
use crate::widgets::{Line, draw_lines, key_line, wrap_all};
use crate::{Context, Controls};

/// Centred on the hero.
pub fn camera(context: &Context) -> Camera {
    let view = context.view();
    Camera::on(view.pos(), view.map().size(), context.layout.map)
}

pub fn messages<'a>(session: &'a Session, history_key: &'a str) -> Messages<'a> {
    let Session { run, read, notice, .. } = session;
    let alarm = hud::alarm(session.view());
    Messages { log: run.log(), read: *read, notice: notice.as_ref(), alarm, history_key }
}

/// The whole play screen.
pub fn draw(buffer: &mut Buffer, context: &Context) {
    let (session, layout) = (context.playing(), &context.layout);
    hud::draw(buffer, layout, session.view(), camera(context));
    messages(session, &context.key_label(KeyAction::Messages)).draw(buffer, layout.log);
    let keys = match session.view().outcome() {
        Some(_) => vec![("Enter".to_owned(), "go on")],
        None => useful_keys(session).map(|(key, what)| (context.key_label(key), what)).collect(),
    };
    draw_lines(buffer, layout.keys, [&key_line(&keys, layout.keys.width)]);
}

/// The play screen with other words in place of the log, and other keys.
pub fn draw_with_prompt(
    buffer: &mut Buffer,
    context: &Context,
    camera: Camera,
    prompt: &[Line],
    keys: &[(&str, &str)],
) {
    let layout = &context.layout;
    hud::draw(buffer, layout, context.view(), camera);
    let mut lines = wrap_all(prompt, layout.log.width);
    if layout.keys.is_empty() {
        lines.push(key_line(keys, layout.log.width));
    }
    draw_lines(buffer, layout.log, &lines);
    draw_lines(buffer, layout.keys, [&key_line(keys, layout.keys.width)]);
}

/// Every action on the map that can apply now, so that nothing needs a keyboard. Fighting or exploring
/// comes first, so that one button does most of the playing.
pub fn controls(context: &Context) -> Controls {
    let (session, view) = (context.playing(), context.view());
    let (campaign, foes) = (view.campaign().get(), session.is_threatened());
    let main = if foes { (KeyAction::Fight, "fight") } else { (KeyAction::Explore, "explore") };
    let urgent = useful_keys(session)
        .filter(|(action, _)| !matches!(action, KeyAction::Help | KeyAction::Save));
    let others = [
        (KeyAction::Descend, "stairs down", true),
        (KeyAction::Ascend, "stairs up", true),
        (KeyAction::Wait, "wait", true),
        (KeyAction::Rest, "rest", true),
        (KeyAction::Explore, "explore", true),
        (KeyAction::Fight, "fight", true),
        (KeyAction::Fire, "fire", Act::Shoot.refusal(view).is_none()),
        (KeyAction::Reach, "reach", view.weapon_aim(Hand::Melee).range > 1),
        (KeyAction::Throw, "throw", campaign.throw_range.is_some()),
        (KeyAction::Inspect, "inspect", campaign.inspect.is_some()),
        (KeyAction::Equip, "equip", true),
        (KeyAction::Drop, "drop", true),
        (KeyAction::Close, "close door", true),
        (KeyAction::Travel, "travel", true),
        (KeyAction::Map, "map", true),
        (KeyAction::Character, "character", true),
        (KeyAction::Skills, "skills", campaign.skills.is_some()),
        (KeyAction::Rolls, "rolls", campaign.combat.defense_die.is_some()),
        (KeyAction::Gods, "gods", !campaign.index.gods.is_empty()),
        (KeyAction::Messages, "messages", true),
        (KeyAction::Codex, "codex", true),
        (KeyAction::Help, "help", true),
        (KeyAction::Save, "save+exit", true),
        (KeyAction::Resign, "give up", true),
    ];
    let others =
        others.into_iter().filter(|(.., had)| *had).map(|(action, what, _)| (action, what));
    let actions = [main].into_iter().chain(urgent).chain(others);
    around_hero(Controls::default().with_actions(actions, context), context)
}

pub fn around_hero(controls: Controls, context: &Context) -> Controls {
    around(context.view().pos(), controls, context)
}

/// The controls, with their focus on a tile of the map.
pub fn around(pos: Pos, controls: Controls, context: &Context) -> Controls {
    controls.focused(camera(context).showing(pos).cell(pos), context.layout.map)
}

/// The keys most worth pressing now, the most urgent first.
fn useful_keys(session: &Session) -> impl Iterator<Item = (KeyAction, &'static str)> {
    let view = session.view();
    let (foes, allows) = (session.is_threatened(), |command| view.check(command).is_ok());
    let hurt = view.meters().any(|reading| {
        reading.meter.refill.is_some() && reading.meter.max.is_some() && reading.value < reading.max
    });
    let keys = [
        (KeyAction::Help, "help", true),
        (KeyAction::Character, "raise attribute", view.points() > 0),
        (KeyAction::Skills, "skills", !foes && can_raise_skill(view)),
        (KeyAction::Fight, "fight", foes),
        (KeyAction::Explore, "explore", !foes),
        (KeyAction::PickUp, "pick up", view.underfoot().any(|(_, item)| !item.fixed)),
        (KeyAction::Interact, "trade", view.vendor().is_some()),
        (KeyAction::Interact, "use this place", view.vendor().is_none() && view.can_interact()),
        (KeyAction::Descend, "descend", allows(Command::Stairs(Way::Down))),
        (KeyAction::Reload, "reload", allows(Command::Reload)),
        (KeyAction::Fire, "fire", foes && Act::Shoot.refusal(view).is_none()),
        (KeyAction::Cast, "cast", knows_magic(view)),
        (KeyAction::Inspect, "inspect", !foes && view.campaign().inspect.is_some()),
        (
            KeyAction::Sneak,
            if view.is_sneaking() { "stop sneaking" } else { "sneak" },
            allows(Command::Sneak),
        ),
        (KeyAction::Throw, "throw", foes && view.campaign().throw_range.is_some()),
        (KeyAction::Repeat, "again", foes && session.last_act.is_some()),
        (KeyAction::Rest, "rest", hurt && !foes),
        (KeyAction::Use, "use", true),
        (KeyAction::Look, "look", true),
        (KeyAction::Pack, "pack", true),
        (KeyAction::Travel, "travel", !foes),
        (KeyAction::Save, "save+exit", true),
    ];
    keys.into_iter().filter(|(.., applies)| *applies).map(|(action, what, _)| (action, what))
}

/// Whether the hero has an ability besides inspecting, which has a key of its own.
pub fn knows_magic(view: View) -> bool {
    view.abilities().any(|power| Some(power.ability) != view.campaign().inspect)
}

/// Whether the hero's experience would buy a point of the best skill.
pub fn can_raise_skill(view: View) -> bool {
    let best = view.skills().iter().max_by_key(|&&skill| view.natural(skill));
    best.is_some_and(|&skill| view.check(Command::Train(skill)).is_ok())
}
