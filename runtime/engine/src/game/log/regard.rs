//! All that the gods think of one step, as one short note.

use crate::content::{GodId, Tone};
use crate::world::Event;

struct Change {
    god: GodId,
    favor: i32,
    anger: i32,
    /// It is given the first time that an act moves a god, and whenever one angers it.
    reason: Option<&'static str>,
}

/// "Hastur favor +3 for killing in the dark.", or for several gods, "Favor: Hastur +3, Dagon -2."
pub fn note(events: &[Event]) -> Option<(String, Tone)> {
    let mut changes: Vec<Change> = Vec::new();
    for event in events {
        let Event::Regard { god, favor, anger, deed, known } = *event else { continue };
        let at = changes.iter().position(|change| change.god == god).unwrap_or(changes.len());
        if at == changes.len() {
            changes.push(Change { god, favor: 0, anger: 0, reason: None });
        }
        let change = &mut changes[at];
        (change.favor, change.anger) =
            (change.favor.saturating_add(favor), change.anger.saturating_add(anger));
        if !deed.is_empty() && (anger > 0 || !known && change.reason.is_none()) {
            change.reason = Some(deed);
        }
    }
    changes.retain(|change| (change.favor, change.anger) != (0, 0));
    let tone = match changes.iter().any(|change| change.anger > 0) {
        true => Tone::Bad,
        false => Tone::Plain,
    };
    let is_mild =
        |change: &Change| change.anger == 0 && (change.favor > 0 || change.reason.is_none());
    // Three sentences would push the fight off the screen, and the gods' own screen lists what moves each.
    if changes.len() > 1 && changes.iter().all(is_mild) {
        let parts = changes.iter().map(|change| format!("{} {:+}", change.god.name, change.favor));
        return Some((format!("Favor: {}.", Vec::from_iter(parts).join(", ")), tone));
    }
    let parts = Vec::from_iter(changes.iter().map(Change::words));
    (!parts.is_empty()).then(|| (parts.join("; ") + ".", tone))
}

impl Change {
    fn words(&self) -> String {
        let reason = self.reason.map(|deed| format!(" for {deed}")).unwrap_or_default();
        let Self { god, favor, anger, .. } = self;
        if *favor > 0 && *anger > 0 {
            // The reason is that of the anger, and another deed has earned the favor.
            return format!("{} favor {favor:+}, but anger {anger:+}{reason}", god.name);
        }
        let moved = [("favor", *favor), ("anger", *anger)].into_iter().filter(|&(_, by)| by != 0);
        let moved = Vec::from_iter(moved.map(|(track, by)| format!("{track} {by:+}"))).join(", ");
        format!("{} {moved}{reason}", god.name)
    }
}
