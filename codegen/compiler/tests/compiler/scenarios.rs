//! Scenarios are checked like any content, and stay out of the game.

use crate::support::Folder;

/// A scenario on a map with a rat, whose last steps are these. The first stands on line 7.
fn with_steps(steps: &[&str]) -> Folder {
    let head = "scenarios:\n  a trial:\n    map: \"@.r\"\n    legend: {r: rat}\n    steps:\n      - expect: r is alive\n";
    Folder::with(steps.iter().fold(head.to_owned(), |yaml, step| yaml + "      - " + step + "\n"))
}

#[test]
fn a_mistake_in_a_step_is_shown_at_its_word_with_a_suggestion() {
    for (step, mistake) in [
        ("wiat 3", "E0203 7:9 did you mean `wait`?"),
        ("move eest", "E0203 7:14 did you mean `east`?"),
        ("equip swrod", "E0204 7:15 did you mean `sword`?"),
        ("wait 0", "E0305 7:14"),
        ("hit rat", "E0311 7:13"),
        ("hit q", "E0350 7:13 a name is a letter that is drawn once: write `r` or `self`"),
        ("expct: r is dead", "E0203 7:9 did you mean `expect`?"),
        ("expect: r took 5 physicl", "E0204 7:26 did you mean `physical`?"),
        ("expect: r.migth fell", "E0204 7:19 did you mean `might`?"),
        ("expect: run ended in victroy", "E0204 7:30 did you mean `victory`?"),
        ("expect: log has burns", "E0311 7:25"),
        ("expect: refused", "E0350 7:17"),
        ("expect: []", "E0302"),
        ("set: {depth: 3}", "E0311 7:15"),
        ("rig: {attacks: mis}", "E0203 7:24 did you mean `miss`?"),
        ("{damage: 5 physical, to: q}", "E0350 7:34"),
        ("{expect: r is dead, set: {hp: 1}}", "E0303 7:29"),
    ] {
        with_steps(&[step]).assert_mistakes(&[mistake]);
    }
}

#[test]
fn a_name_holds_from_the_step_that_gives_it() {
    let name = "name: {s: 1 nearest foe on floor}";
    with_steps(&[name, "hit s"]).assert_mistakes(&[]);
    with_steps(&["hit s", name]).assert_mistakes(&["E0350 7:13"]);
}

#[test]
fn a_stage_that_cannot_be_set_is_an_error() {
    for fields in ["map: \"..\"", "map: \"@@\"", "map: \"@x\"", "depth: 4"] {
        let yaml = format!("scenarios:\n  a trial:\n    {fields}\n    steps: [expect: hp > 0]\n");
        Folder::with(yaml).assert_mistakes(&["E0350 3:"]);
    }
    Folder::with("scenarios:\n  a trial: {steps: [wait]}\n").assert_mistakes(&["E0350 2:3"]);
}

#[test]
fn the_game_is_the_same_with_scenarios_or_without() {
    assert_eq!(with_steps(&["hit r"]).rust(), Folder::tiny().rust());
}

#[test]
fn a_quoted_step_is_told_to_drop_its_quotes() {
    for step in ["r: hit", "expect: hp > 0", "damage: 3"] {
        let yaml =
            format!("scenarios:\n  bite: {{map: '@r', legend: {{r: rat}}, steps: ['{step}']}}");
        Folder::with(yaml).assert_mistakes(&["E0303 2:47 drop the quotes"]);
    }
}
