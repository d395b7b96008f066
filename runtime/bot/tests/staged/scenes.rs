//! What is picked in a scene.

use eldritch_engine::content::Policy;
use eldritch_engine::game::Event;

use crate::arena::Arena;

const MEETING: [&str; 1] = ["@....0"];

/// The options that are chosen until the scenes are over.
fn answers(arena: &mut Arena) -> Vec<&'static str> {
    assert!(arena.view().scene().is_some());
    arena.play_until(200, |view| view.scene().is_none());
    let name = |event: &Event| if let Event::Chose(_, name) = *event { Some(name) } else { None };
    arena.events.iter().filter_map(name).collect()
}

#[test]
fn it_pays_for_what_is_worth_the_cost_unless_that_is_dangerous() {
    assert_eq!(answers(&mut Arena::new(&MEETING, &["ghoul"])), ["Bleed"]);
    assert_eq!(answers(&mut Arena::new(&MEETING, &["ghoul"]).with_health(45)), ["Walk on"]);
}

#[test]
fn it_picks_the_best_talent() {
    let mut arena = Arena::new(&MEETING, &["teacher"]);
    answers(&mut arena);
    assert_eq!(arena.view().talents(), [arena.id("twin_strike")]);
}

#[test]
fn it_gives_up_the_item_that_it_wants_least() {
    let mut arena =
        Arena::new(&MEETING, &["priest"]).wearing(&["sword"]).carrying(&["tonic", "club"]);
    assert_eq!(answers(&mut arena), ["Give"]);
    assert_eq!(arena.pack(false), ["sword", "tonic"]);
}

#[test]
fn every_policy_comes_to_the_end_of_every_scene() {
    for policy in Policy::ALL {
        for host in ["ghoul", "gossip", "teacher", "priest"] {
            let mut arena = Arena::played_by(policy, &MEETING, &[host]);
            assert!(arena.view().scene().is_some());
            let commands = arena.play_until(200, |view| view.scene().is_none());
            let is_brisk =
                commands.len() <= 5 && commands.iter().all(|command| command == "choose");
            assert!(is_brisk || policy == Policy::Random, "{host}: {commands:?}");
        }
    }
}
