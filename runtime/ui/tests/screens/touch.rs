//! Playing by the controls that the screens offer, with no keyboard.

use eldritch_store::Memory;

use crate::player::Player;
use crate::staging::{beside_a_shop, facing};

fn labels(player: &Player) -> Vec<String> {
    player.app.controls().keys.into_iter().map(|key| key.label).collect()
}

/// Presses the first key or choice whose label has these words.
#[track_caller]
fn tap<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    let controls = player.app.controls();
    let found = controls.keys.iter().chain(&controls.choices).find(|it| it.label.contains(words));
    player.send(found.unwrap_or_else(|| panic!("no {words:?} in {controls:?}")).input.clone());
    player.wait();
    player
}

#[test]
fn points_are_spent_by_tapping() {
    let mut player = Player::at_title(Memory::default());
    for words in ["The Trial", "Make your own", "begin"] {
        tap(&mut player, words);
    }
    while !player.shows("Spend your points") {
        tap(&mut player, "choose");
    }
    assert_eq!(labels(&player), ["back", "keep these", "less", "more"]);
    let before = player.text();
    assert_ne!(tap(&mut player, "more").text(), before);
    assert_eq!(tap(&mut player, "less").text(), before);
}

#[test]
fn the_first_button_fights_or_explores_and_never_agrees_to_a_question() {
    let mut player = Player::on(facing("knight", &[(4, "rat")]));
    assert_eq!(labels(&player)[0], "fight");
    let focus = player.app.controls().focus.unwrap();
    assert_eq!(Some((focus.x, focus.y)), player.find("@"));
    assert_eq!(labels(tap(&mut player, "give up")), ["no", "yes"]);
    assert!(labels(tap(&mut player, "yes")).is_empty());
    assert_eq!(labels(tap(&mut player, "go on"))[0], "close");
    assert_eq!(labels(&Player::on(beside_a_shop()))[0], "explore");
}

#[test]
fn every_screen_that_the_map_opens_offers_a_way_back() {
    let staged = || Player::on(facing("witch", &[(4, "dummy")]));
    let is_on_map = |player: &Player| labels(player).contains(&"give up".into());
    for label in labels(&staged()).into_iter().filter(|label| label != "save+exit") {
        let mut player = staged();
        if !is_on_map(tap(&mut player, &label)) {
            let ways = ["back", "close", "cancel", "no"];
            let way = labels(&player).into_iter().find(|it| ways.contains(&it.as_str()));
            assert!(is_on_map(tap(&mut player, &way.expect(&label))), "{label}");
        }
    }
}
