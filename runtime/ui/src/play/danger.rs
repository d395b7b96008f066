//! Which commands are dangerous enough to ask the player first.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{Action, Aim, Amount, Crowd, MeterId, Shown, TerrainId};
use eldritch_engine::game::view::{Passage, Stance};
use eldritch_engine::game::{Command, View};

use crate::intent::Act;

pub fn question(view: View, command: Command) -> Option<String> {
    match command {
        Command::Resign => Some("Give up this run for good?".into()),
        Command::Move(dir) => {
            let to = view.pos().step(dir);
            let entered = hazard(view, to).filter(|&ahead| hazard(view, view.pos()) != Some(ahead));
            match view.creature_at(to).map(|other| other.stance) {
                Some(Stance::Foe) => None,
                _ => entered.map(|terrain| {
                    format!("Really step into the {}?", terrain.name.to_lowercase())
                }),
            }
        }
        Command::PickUp(place) => {
            let (_, item) = view.underfoot().nth(place.into())?;
            let god = view.god_offended_by_taking(&item).filter(|_| item.kind.is_some())?;
            Some(format!("{} will resent that. Really take {}?", god.name, item.the()))
        }
        Command::Interact(_, ability) => ability.action.confirm.map(Into::into),
        _ => {
            let (act, at) = Act::of(command)?;
            let action = act.action(view);
            let hostile =
                action.is_none_or(|action| action.hints.harm > 0 || action.hints.hinders > 0);
            let caught = act
                .aim(view)
                .zip(at)
                .filter(|_| hostile)
                .and_then(|(aim, at)| bystanders(view, &aim, at));
            let caught = caught.map(|who| format!("That would catch {who}. Go ahead?"));
            caught.or_else(|| action?.confirm.map(Into::into))
        }
    }
}

fn hazard(view: View, pos: Pos) -> Option<TerrainId> {
    if let Some(Passage::Open { hazard, .. }) = view.passage(pos) { hazard } else { None }
}

/// Names the hero and any friends that an aim would hit: "you and the Skeleton".
pub fn bystanders(view: View, aim: &Aim, at: Pos) -> Option<String> {
    let area = view.preview(aim, at);
    let me = (aim.hits == Crowd::All && area.tiles.contains(view.pos())).then(|| "you".to_owned());
    let others = view
        .creatures()
        .filter(|other| other.stance != Stance::Foe && area.tiles.contains(other.pos));
    let others = others.filter(|_| !matches!(aim.hits, Crowd::Foes | Crowd::Allies));
    let all: Vec<_> = me.into_iter().chain(others.map(|other| other.who.the())).collect();
    (!all.is_empty()).then(|| all.join(" and "))
}

/// Whether using it may do the user harm as well as good.
pub fn has_side_effects(view: View, action: &Action) -> bool {
    let hints = &action.hints;
    // It is bad for a bar to fall, and for a meter without a bar, such as an addiction, to rise.
    let unwanted = |(meter, change): &(MeterId, Amount)| {
        (meter.shown == Shown::Bar) == (view.mean(change) < 0)
    };
    hints.boon < 0 || hints.perilous || hints.changes.iter().any(unwanted)
}
