//! Each god's regard, its powers and wraths, and the likes found out so far.

use super::*;
use crate::cards;
use crate::palette::{self, QUIET};
use eldritch_engine::content::*;
use eldritch_engine::game::view::GodView;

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
    let mut rows = some(rows, "No gods watch you here.")?;
    rows.insert(0, MenuRow::note(line(format!("  {:widest$} Favor Anger", ""), QUIET)));
    Ok(Menu::new("Gods", "", rows))
}

fn card(view: View, standing: GodView) -> Vec<Line> {
    let god = standing.god.get();
    let mut lines =
        vec![heading(format!("{}: {}", god.name, god.domain)), cards::flavor(god.flavor)];
    lines.extend(god.rival.map(|rival| fact("Rival:", rival.get().name)));
    lines.extend(standing.hated.map(|monster| fact("Wants dead:", monster.get().name)));
    lines.extend([blank(), heading("Found out so far")]);
    let known = lines.len();
    lines.extend(view.likings(standing.god).map(|liking| {
        let changes = [("favor", liking.favor), ("anger", liking.anger)];
        let changes =
            changes.iter().filter(|(_, by)| *by != 0).map(|(track, by)| format!("{track} {by:+}"));
        let verb = if liking.favor > liking.anger { "Likes" } else { "Dislikes" };
        bullet(format!("{verb} {} ({})", liking.deed, changes.collect::<Vec<_>>().join(", ")))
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
            lines.extend(cards::rules(&threshold.rule_set));
        }
    }
    lines
}
