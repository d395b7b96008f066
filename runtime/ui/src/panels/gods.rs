//! Each god's regard, its powers and wraths, and the likes found out so far.

use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::View;
use eldritch_engine::game::view::GodView;

use super::{Opened, non_empty};
use crate::cards;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, Menu, MenuRow, blank, bullet, heading, labelled, line, plain, span};

pub fn gods(view: View) -> Opened {
    let widest = view.gods().map(|standing| standing.god.name.len()).max().unwrap_or(0);
    let rows = view.gods().map(|standing| {
        let GodView { god, favor, anger, .. } = standing;
        let toned = |value: i32, tone| if value == 0 { QUIET } else { palette::tone(tone) };
        let label = vec![
            span(format!("{:widest$}", god.name), palette::hue(god.color)),
            span(format!("{favor:>6}"), toned(favor, Tone::Good)),
            span(format!("{anger:>6}"), toned(anger, Tone::Bad)),
        ];
        MenuRow::note(label).detail(card(view, standing))
    });
    let mut rows = non_empty(rows, "No gods watch you here.")?;
    rows.insert(0, MenuRow::note(line(format!("  {:widest$} Favor Anger", ""), QUIET)));
    Ok(Menu::new("Gods", "", rows))
}

fn card(view: View, standing: GodView) -> Vec<Line> {
    let god = standing.god.get();
    let mut lines =
        vec![heading(format!("{}: {}", god.name, god.domain)), cards::flavor(god.flavor)];
    lines.extend(god.rival.map(|rival| labelled("Rival:", rival.get().name)));
    lines.extend(standing.hated.map(|monster| labelled("Wants dead:", monster.get().name)));
    lines.extend([blank(), heading("Found out so far")]);
    let known = lines.len();
    lines.extend(view.known_deeds(standing.god).map(|deed| {
        let changes = [("favor", deed.favor), ("anger", deed.anger)];
        let changes =
            changes.iter().filter(|(_, by)| *by != 0).map(|(track, by)| format!("{track} {by:+}"));
        let verb = if deed.favor > deed.anger { "Likes" } else { "Dislikes" };
        bullet(format!("{verb} {} ({})", deed.deed, changes.collect::<Vec<_>>().join(", ")))
    }));
    if lines.len() == known {
        lines.push(cards::flavor("Nothing. The log says when an act moves it."));
    }
    let tracks = [
        ("Powers, by favor", god.favor, standing.favor, Tone::Good),
        ("Wrath, by anger", god.anger, standing.anger, Tone::Bad),
    ];
    for (title, thresholds, value, tone) in tracks {
        lines.extend([blank(), heading(title)]);
        for (at, threshold) in thresholds {
            lines.push(match value >= *at {
                true => line(format!("{at} {} (in force)", threshold.name), palette::tone(tone)),
                false => plain(format!("{at} {}", threshold.name)),
            });
            lines.extend(cards::rules_now(view, &threshold.rule_set, 0));
            lines.extend(threshold.flavor.map(cards::flavor));
        }
    }
    lines
}
