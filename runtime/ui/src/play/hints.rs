//! A line of advice the first time that a player meets each thing.

use eldritch_engine::content::{CoreMeter, RegionTerrain, Tone, Way};
use eldritch_engine::game::view::{LandmarkKind, Posture};
use eldritch_engine::game::{Command, Event};
use eldritch_store::KeyAction;

use super::scene;
use crate::Context;
use crate::intent::Act;

/// Its id, whether it applies, an action, and its words, in which `{}` is that action's key.
type Hint<'a> = (&'static str, &'a dyn Fn() -> bool, KeyAction, &'static str);

/// A hint waits until the log has a row to spare.
pub fn offer(context: &mut Context) {
    let (session, log) = (context.playing(), context.layout.log);
    if !context.settings.hints || session.notice.is_some() {
        return;
    }
    if let Some((id, text)) = fresh_hint(context)
        && scene::messages(session, "").fresh(log.width).len() < log.height.into()
    {
        context.playing_mut().notice = Some((format!("Hint: {text}"), Tone::Good));
        context.profile.hints_seen.insert(id.into());
        context.profile.save(&context.home);
    }
}

/// The most urgent of those that apply now and have not been given.
fn fresh_hint(context: &Context) -> Option<(&'static str, String)> {
    let (view, foes) = (context.view(), context.playing().is_threatened());
    let map = view.map();
    let RegionTerrain { floor, wall, .. } = view.region().built_of;
    let sites = std::cell::LazyCell::new(|| {
        let is_plain = |pos| map.ground(pos).is_none_or(|ground| ground == floor || ground == wall);
        let notable = view.visible_tiles().filter(|&pos| !is_plain(pos));
        Vec::from_iter(notable.filter_map(|pos| Some(map.landmark(pos)?.kind)))
    });
    let sees = |site| sites.contains(&site);
    let happened =
        |test: fn(&Event) -> bool| context.playing().run.game().events().iter().any(test);
    let hints: [Hint; _] = [
        (
            "marks",
            &|| view.visible_tiles().any(|pos| map.is_marked(pos)),
            KeyAction::Look,
            "A tile in reverse video is about to be struck. {} tells by what.",
        ),
        (
            "low",
            &|| view.meters().any(|reading| reading.is_low()),
            KeyAction::Use,
            "{} uses a potion or remedy. Stairs are a way out, too.",
        ),
        (
            "skills",
            &|| scene::can_raise_skill(view),
            KeyAction::Skills,
            "{} spends experience on skills. Do it before you fight.",
        ),
        (
            "sneak",
            &|| {
                view.check(Command::Sneak).is_ok()
                    && view
                        .foes()
                        .any(|foe| matches!(foe.posture, Posture::Asleep | Posture::Unaware))
            },
            KeyAction::Sneak,
            "It has not noticed you. {} sneaks, which is slower and much quieter.",
        ),
        (
            "fight",
            &|| foes,
            KeyAction::Fight,
            "{} fights the nearest foe. So does walking into it.",
        ),
        (
            "look",
            &|| foes,
            KeyAction::Look,
            "{} shows your odds against a foe, and what it can do.",
        ),
        (
            "fire",
            &|| foes && Act::Shoot.refusal(view).is_none(),
            KeyAction::Fire,
            "{} aims your ranged weapon. Press it again to fire.",
        ),
        (
            "cast",
            &|| foes && scene::knows_magic(view),
            KeyAction::Cast,
            "{} lists your spells and abilities.",
        ),
        (
            "reload",
            &|| view.check(Command::Reload).is_ok(),
            KeyAction::Reload,
            "{} reloads. It takes time, so do it between fights.",
        ),
        (
            "explore",
            &|| !foes,
            KeyAction::Explore,
            "{} explores until something turns up. Any key stops it.",
        ),
        (
            "rolls",
            &|| happened(|event| matches!(event, Event::Rolled(_))),
            KeyAction::Rolls,
            "{} shows the dice behind the last attacks.",
        ),
        ("points", &|| view.points() > 0, KeyAction::Character, "{} spends your attribute point."),
        (
            "gods",
            &|| happened(|event| matches!(event, Event::Regard { .. })),
            KeyAction::Gods,
            "The gods are watching. {} shows what they think of you.",
        ),
        (
            "status",
            &|| view.statuses().next().is_some(),
            KeyAction::Character,
            "{} explains each effect that is on you.",
        ),
        (
            "rest",
            &|| !foes && view.core_meter(CoreMeter::Hp).percent() < 70,
            KeyAction::Rest,
            "{} rests until you are healed or disturbed.",
        ),
        (
            "gear",
            &|| view.underfoot().any(|(_, item)| item.equipment),
            KeyAction::PickUp,
            "Gear is not picked up for you. {} takes it.",
        ),
        (
            "pack",
            &|| happened(|event| matches!(event, Event::Took(item) if item.letter.is_some())),
            KeyAction::Pack,
            "{} opens your pack, and tells what each thing does.",
        ),
        (
            "inspect",
            &|| view.turn() > 20 && view.campaign().inspect.is_some(),
            KeyAction::Inspect,
            "{} inspects what is near for traps and secrets.",
        ),
        (
            "stairs",
            &|| sees(LandmarkKind::Stairs(Way::Down)),
            KeyAction::Descend,
            "{} walks to the stairs down, and again takes them.",
        ),
        (
            "shop",
            &|| sees(LandmarkKind::Shop),
            KeyAction::Travel,
            "Stand on a vendor and press Enter to trade. {} travels to one.",
        ),
        (
            "feature",
            &|| view.turn() > 0 && view.can_interact(),
            KeyAction::Interact,
            "{} uses the thing under or beside you.",
        ),
    ];
    let seen = &context.profile.hints_seen;
    let (id, _, action, text) =
        hints.into_iter().find(|(id, applies, ..)| !seen.contains(*id) && applies())?;
    Some((id, text.replace("{}", &context.key_label(action))))
}
