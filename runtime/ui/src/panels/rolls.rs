//! The dice of the last attacks.

use eldritch_engine::content::Tone;
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::{ActorView, Log, Rolls};

use crate::palette::{self, FAINT, QUIET};
use crate::widgets::{Line, Page, line, plain, span};

pub fn rolls(log: &Log) -> Page {
    let mut lines: Vec<_> = log.rolls().flat_map(|(turn, rolls)| attack(*turn, rolls)).collect();
    if lines.is_empty() {
        lines.push(plain("No two sides have rolled against each other since this run was opened."));
    }
    Page::history("Rolls, by turn", lines)
}

fn attack(turn: u32, rolls: &Rolls) -> [Line; 2] {
    let Rolls { attacker, target, attack, defense, landed } = *rolls;
    let side = |(die, bonus): (i32, i32)| format!("{} ({die}{bonus:+})", die + bonus);
    let margin = attack.0 + attack.1 - defense.0 - defense.1;
    let result = match landed {
        None if margin > 0 => "passes through".into(),
        None => "miss".into(),
        Some(hit) => {
            let dice =
                hit.dice.map(|(count, sides)| format!(" ({count}d{sides})")).unwrap_or_default();
            format!(
                "{}{dice} less {} protection = {}",
                hit.damage,
                hit.protection,
                (hit.damage - hit.protection).max(0)
            )
        }
    };
    let tone = match (landed, target) {
        (None, _) => QUIET,
        (_, ActorView::You) => palette::tone(Tone::Bad),
        _ => palette::tone(Tone::Plain),
    };
    [
        vec![
            span(format!("{turn:>6}  "), FAINT),
            span(format!("{} on {}", capitalized(&attacker.the()), target.the()), tone),
        ]
        .into(),
        line(format!("{:10}{} against {}: {result}", "", side(attack), side(defense)), tone),
    ]
}
