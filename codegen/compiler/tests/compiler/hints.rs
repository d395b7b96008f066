//! The estimates that the compiler derives for the bot.

use eldritch_compiler::model::Hints;

use crate::support::Folder;

fn hints(steps: &str) -> Hints {
    let yaml = format!(
        "abilities: {{example: {{name: Example, aim: {{range: 5}}, do: [{steps}]}}}}
statuses: {{burning: {{name: Burning, rules: [{{when: turn, do: [damage: power]}}]}}}}"
    );
    Folder::with(yaml).content().abilities[0].action.hints.clone()
}

#[test]
fn harm_counts_dice_at_their_mean_and_half_of_what_a_status_does() {
    assert_eq!(hints("damage: 2d6").harm, 7);
    assert_eq!(hints("damage: 2d6, {apply: burning for 4, power: 3}").harm, 7 + 6);
    assert_eq!(hints("{damage: 2d6, to: self}").harm, 0);
}

#[test]
fn division_rounds_down_as_in_the_game() {
    // The mean of 2d6 is 7, and -7 / 2 is -4. Rounding toward zero would give -3.
    assert_eq!(hints("damage: 20 + (0 - 2d6) / 2").harm, 16);
    assert_eq!(hints("damage: 20 + 2d6 / -2").harm, 16);
}

#[test]
fn a_push_or_a_jump_is_noted_and_is_no_attack() {
    let shove = hints("push: 2");
    assert_eq!((shove.pushes, shove.harm, shove.hinders), (2, 0, 0));
    assert_eq!(hints("push: -3").pushes, -3);
    assert!(hints("{teleport: tile, to: self}").leaps);
    assert_eq!(hints("{teleport: 1 random tile within 4 where it is open, to: self}").blinks, 4);
}
