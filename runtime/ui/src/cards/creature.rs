//! A creature, and the risk of fighting it.

use eldritch_engine::content::{Color, CoreMeter, Id, Interval, MonsterId, Tone};
use eldritch_engine::game::log::floor_name;
use eldritch_engine::game::view::{Creature, CreatureStats, Odds, Precision, Stance};
use eldritch_engine::game::{ActorView, Hand, Templates, View};

use super::{fighting, flavor, flavors, title};
use crate::hud::posture;
use crate::palette;
use crate::widgets::{Line, bar, blank, labelled, line, plain, raw};

/// `odd` takes the place of its own flavor text.
pub(super) fn creature(view: View, seen: &Creature, odd: Option<&'static str>) -> Vec<Line> {
    let mut lines = vec![title(seen.glyph, seen.color, &seen.who.name()), state(view, seen)];
    let ActorView::Monster { kind, templates, .. } = seen.who else { return lines };
    lines.extend(fighting::intentions(view, seen));
    lines.extend(view.wariness_of(seen).filter(|_| seen.stance == Stance::Foe).and_then(wariness));
    lines.extend(tip(kind).filter(|_| seen.stance != Stance::Ally));
    if seen.stance != Stance::Ally {
        lines.extend(odds(view, seen));
        lines.extend(ability_damage(view, seen));
        lines.extend(horror(view, kind));
    }
    lines.extend(view.stats_of(seen).map(|numbers| {
        let CreatureStats { hp, max_hp, accuracy, defense, armor, speed } = numbers;
        plain(format!(
            "Health {hp}/{max_hp}, accuracy {accuracy}, defense {defense}, armor {armor}, speed {speed}."
        ))
    }));
    lines.extend(view.kill_reactions(seen).map(|reaction| {
        let (verb, tone) = if reaction.favor > reaction.anger {
            ("please", Tone::Good)
        } else {
            ("anger", Tone::Bad)
        };
        line(format!("Killing it will {verb} {}.", reaction.god.name), palette::tone(tone))
    }));
    lines.extend(fighting::ways(view, seen));
    lines.extend(flavors(odd.unwrap_or(kind.get().flavor), templates));
    lines
}

/// A kind of monster, for the codex.
pub fn species(view: View, kind: MonsterId, templates: Templates) -> Vec<Line> {
    let monster = kind.get();
    let place = |depth| floor_name(view.campaign(), depth);
    let floors = match monster.depth {
        Interval { min, max } if min == max => place(min),
        Interval { min, max } => format!("{} to {}", place(min), place(max)),
    };
    let mut lines = vec![
        title(monster.glyph, monster.color, monster.name),
        labelled("Depth:", floors),
        labelled("Health:", format!("about {}", view.usual_health(kind, templates))),
        labelled("Damage:", format!("about {}, before armor", view.mean(&monster.damage))),
    ];
    lines.extend(
        view.campaign().levels.is_some().then(|| labelled("Experience:", monster.xp.to_string())),
    );
    lines.extend(horror(view, kind));
    lines.extend(tip(kind));
    lines.extend(fighting::ways_of_kind(view, monster));
    lines.extend([blank(), flavor(monster.flavor)]);
    lines
}

fn state(view: View, seen: &Creature) -> Line {
    let stance = match seen.stance {
        Stance::Foe => None,
        Stance::Ally => Some("your ally"),
        Stance::Neutral => Some("not hostile"),
    };
    let words =
        stance.into_iter().chain(posture(seen)).chain(seen.sensed.then_some("out of sight"));
    let statuses = view.statuses_of(seen).map(|status| status.name.to_lowercase());
    let words = words.map(String::from).chain(statuses).map(|word| raw(format!(", {word}")));
    let health = bar(seen.health, 100, 10, palette::hue(Color::Red));
    health.into_iter().chain([raw(format!(" {}%", seen.health))]).chain(words).collect()
}

fn tip(kind: MonsterId) -> Option<Line> {
    kind.get().tip.map(|tip| line(tip, palette::hue(Color::Yellow)))
}

/// A monster sleeps below -10, and is alert from 0.
fn wariness(wariness: i32) -> Option<Line> {
    let (text, tone) = match wariness {
        0.. => return None,
        -3..0 => ("It has all but noticed you", Tone::Bad),
        -10..-3 => ("It has not noticed you", Tone::Plain),
        -13..-10 => ("It is close to waking", Tone::Plain),
        _ => ("It is sound asleep", Tone::Good),
    };
    Some(line(
        format!("{text}: {} more alertness, and it will hunt you.", -wariness),
        palette::tone(tone),
    ))
}

/// What it costs to see it.
fn horror(view: View, kind: MonsterId) -> Option<Line> {
    let text = match view.campaign().horror_meter {
        Some(meter) => {
            format!("Seeing it costs up to {} {}.", kind.horror, meter.name.to_lowercase())
        }
        None => format!("Horror: {}", kind.horror),
    };
    (kind.horror > 0).then(|| line(text, palette::tone(Tone::Eerie)))
}

fn odds(view: View, seen: &Creature) -> Vec<Line> {
    let mut lines = Vec::new();
    let deathless = seen.kind().is_some_and(|kind| kind.rule_set.merit.deathless);
    for (hand, label) in [(Hand::Melee, "You strike:"), (Hand::Ranged, "You shoot:")] {
        if let Some(odds) = view.odds_against(seen, hand, Precision::Exact) {
            lines.push(labelled(label, attack_summary(&odds)));
            lines.extend(critical_line(view, &odds).into_iter().chain(blows_line(&odds)));
            let end = if deathless {
                "No number of hits will kill it.".into()
            } else {
                hits_to_kill("it", &odds)
            };
            lines.push(plain(format!("  {end}")));
        }
    }
    let Some(odds) = view.odds_from(seen, Precision::Exact) else {
        lines.push(plain("It does not attack."));
        return lines;
    };
    let tone = match odds.hits_to_kill {
        Some(..=2) => Tone::Danger,
        Some(3..=5) => Tone::Bad,
        _ => Tone::Plain,
    };
    lines.push(labelled("It strikes:", attack_summary(&odds)));
    lines.extend(critical_line(view, &odds).into_iter().chain(blows_line(&odds)));
    if odds.harmless {
        return lines;
    }
    let share = format!("  Each takes {}% of your {}.", odds.percent_of_remaining, odds.meter.name);
    lines.push(line(share, palette::tone(tone)));
    lines.push(line(format!("  {}", hits_to_kill("you", &odds)), palette::tone(tone)));
    lines
}

/// The rules further down give an ability's damage before the creature's bonuses and the hero's defenses.
fn ability_damage(view: View, seen: &Creature) -> Vec<Line> {
    let mut abilities = Vec::from_iter(view.abilities_of(seen));
    abilities.sort();
    abilities.dedup();
    let changed = abilities.into_iter().filter_map(|ability| {
        let damage = view.estimate_damage_from(seen, ability);
        let text = format!("about {damage} to you");
        (damage != ability.action.hints.harm).then(|| labelled(&format!("{}:", ability.name), text))
    });
    changed.collect()
}

/// In a campaign whose critical hits add dice, the damage of an ordinary hit would mislead.
fn critical_line(view: View, odds: &Odds) -> Option<Line> {
    let text = format!("  {}% critical, {:.1} an attack.", odds.critical, odds.mean_per_attack);
    view.campaign().combat.critical_dice.map(|_| plain(text))
}

/// The other lines tell of the first blow alone.
fn blows_line(odds: &Odds) -> Option<Line> {
    let text = format!("  {} blows an attack, for up to {} in all.", odds.blows, odds.worst);
    (odds.blows > 1).then(|| plain(text))
}

/// "75% to hit for 4-8".
pub fn attack_summary(odds: &Odds) -> String {
    match odds.damage {
        _ if odds.harmless => format!("{}% to hit, for no damage", odds.hit),
        Interval { min, max } if min == max => format!("{}% to hit for {min}", odds.hit),
        Interval { min, max } => format!("{}% to hit for {min}-{max}", odds.hit),
    }
}

fn hits_to_kill(whom: &str, odds: &Odds) -> String {
    let verb = if odds.meter.slot == CoreMeter::Hp as usize { "kill" } else { "break" };
    match odds.hits_to_kill {
        None => format!("That cannot harm {whom}."),
        Some(1) => format!("One hit should {verb} {whom}."),
        Some(blows) => format!("About {blows} hits {verb} {whom}."),
    }
}
