//! Which commands are dangerous enough to ask the player first.

use eldritch_engine::base::Pos;
use eldritch_engine::content::{Action, Aim, Amount, Crowd, MeterId, Shown, TerrainId};
use eldritch_engine::game::view::{Answer, Passage, Stance};
use eldritch_engine::game::{Command, View};

use crate::intent::Act;

pub fn question(view: View, command: Command) -> Option<String> {
    match command {
        Command::Resign => Some("Give up this run for good?".into()),
        Command::Move(dir) => {
            let to = view.pos().step(dir);
            let is_new = |ahead: &TerrainId| hazards(view, view.pos()).all(|here| here != *ahead);
            let is_open = matches!(view.passage(to), Some(Passage::Open { .. }));
            let entered = hazards(view, to).find(is_new).filter(|_| is_open);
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
        Command::Choose(index, _) => {
            match view.choices().find(|choice| choice.index == index)?.answer {
                Answer::Option(option) => option.action.confirm.map(Into::into),
                Answer::Talent(_) | Answer::GoOn => None,
            }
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
            caught
                .or_else(|| action.or_else(|| use_on_breaking(view, act))?.confirm.map(Into::into))
        }
    }
}

/// The use that throwing an identified item would set off.
fn use_on_breaking(view: View, act: Act) -> Option<&'static Action> {
    let Act::Throw(letter) = act else { return None };
    view.carried(letter)?.kind?.use_on_breaking()
}

/// Each layer of a tile that is a hazard to the hero.
fn hazards(view: View, pos: Pos) -> impl Iterator<Item = TerrainId> {
    let layers = view.map().ground(pos).into_iter().chain(view.map().covers(pos));
    layers.filter(move |&layer| {
        matches!(view.passage_over(layer, None), Passage::Open { hazard: Some(_), .. })
    })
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
