//! `test`, and what scenarios can claim.

use serde_json::Value as Json;

use crate::folder::{Folder, stderr, stdout};

const THINGS: &str = "
meters:
  bells: {name: Bells, range: 0..100}
  dread:
    name: Dread
    range: 0..100
    bands: [{name: Afraid, range: 50..100, rules: [{when: start, do: [adjust: {bells: 1}]}]}]
weapons:
  pistol: {name: Pistol, flavor: Loud., glyph: '}', damage: 1, range: 6, ammo: bullet, magazine: 4}
  chime:
    name: Chime
    flavor: It rings when it is drawn.
    glyph: ')'
    damage: 1
    rules: [{when: start, do: [adjust: {bells: 10}]}]
items:
  bullet: {name: Bullet, flavor: Lead., glyph: '=', stacks: true}
endings:
  flight: {name: Flight, text: You run., waive: {E0401: Only a scenario finishes with it.}}
";

const WIN: &str = "
scenarios:
  killing the dragon wins:
    map: '@D'
    legend: {D: dragon}
    steps: [slay: D, expect: run is won]
";

fn results(folder: &Folder, word: &[&str]) -> Vec<Json> {
    let output = folder.run(&[&["test", "--format", "json"], word].concat());
    assert!(!output.stdout.is_empty(), "{}", stderr(&output));
    str::from_utf8(&output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// Why the scenario with these fields fails, if it does.
fn failure(fields: &str) -> Option<String> {
    let folder = Folder::with(format!("{THINGS}scenarios:\n  a case: {{{fields}}}\n"));
    let [result] = &results(&folder, &["a case"])[..] else { panic!("one scenario was asked for") };
    assert_eq!(result["name"], "a case", "{result}");
    result["message"].as_str().map(String::from)
}

#[test]
fn a_start_rule_fires_once_whatever_sets_the_stage() {
    assert_eq!(failure("set: {dread: 60}, steps: [expect: bells = 1]"), None);
    assert_eq!(failure("steps: [set: {dread: 60}, expect: bells = 1]"), None);
    assert_eq!(
        failure("hero: {wears: chime}, set: {dread: 60}, steps: [expect: bells = 11]"),
        None
    );
}

#[test]
fn stacks_and_magazines_can_be_counted() {
    let stage = "hero: {wears: pistol, has: 7 bullet}, map: '@.rx', legend: {r: rat, x: 3 bullet}";
    let after_a_shot =
        |claim: &str| failure(&format!("{stage}, steps: [shoot r, expect: {claim}]"));
    let truths =
        "[self has 3 rounds in pistol, self has 7 bullet, x has 2..3 bullet, r has 0 bullet]";
    assert_eq!(after_a_shot(truths), None);
    assert!(after_a_shot("self has 4 rounds in pistol").unwrap().contains("the magazine holds 3"));
    assert!(after_a_shot("self has 6 bullet").unwrap().contains("it has 7"));
    assert!(after_a_shot("self has 1 round in bullet").unwrap().contains("has no magazine"));
}

#[test]
fn an_ending_is_won_or_lost() {
    let ending = |step: &str, claim: &str| failure(&format!("steps: [{step}, expect: {claim}]"));
    assert_eq!(ending("finish: victory", "run is won"), None);
    assert_eq!(ending("finish: flight", "run is lost"), None);
    assert_eq!(ending("slay: self", "run is lost"), None);
    assert!(ending("finish: flight", "run is won").is_some());
    assert!(ending("finish: victory", "run is lost").is_some());
    assert!(ending("wait", "run is lost").unwrap().contains("the run goes on"));
}

#[test]
fn each_result_says_where_its_scenario_is_written() {
    let folder = Folder::with(format!("{WIN}  100% wrong:\n    steps:\n      - expect: hp = 0\n"));
    let [wrong, right] = &results(&folder, &[])[..] else { panic!("there are two scenarios") };
    assert_eq!((&right["campaign"], &right["line"]), (&"tiny".into(), &3.into()));
    assert_eq!((&right["passed"], &right["message"]), (&true.into(), &Json::Null));
    assert_eq!((&wrong["name"], &wrong["passed"]), (&"100% wrong".into(), &false.into()));
    assert!(wrong["file"].as_str().unwrap().ends_with("tiny/example.yaml"));

    let annotated = folder.run(&["test", "--format", "github"]);
    let text = String::from_utf8(annotated.stdout).unwrap();
    assert_eq!((annotated.status.code(), text.lines().count()), (Some(1), 1));
    assert!(text.contains("line=9,col=17") && text.contains("100%25 wrong"), "{text}");
}

#[test]
fn a_word_picks_scenarios_by_name_or_path() {
    let folder = Folder::with(format!("{WIN}  a failure: {{steps: [expect: hp = 0]}}\n"));
    for word in ["DRAGON", "the dragon", "tiny::example::killing_the", "coverage"] {
        stdout(folder.run(&["test", word]));
    }
    assert_eq!(results(&folder, &["tiny::"]).len(), 2);
    assert_eq!(folder.run(&["test", "griffin"]).status.code(), Some(2));
}

#[test]
fn a_rule_that_no_scenario_fires_fails_the_whole_run() {
    stdout(Folder::with(WIN).run(&["test"]));
    let output = Folder::new().run(&["test"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("(monster dragon)"));
}

#[test]
fn a_mod_answers_only_for_its_own_rules() {
    let folder = Folder::with(WIN).file("more/campaign.yaml", "campaign: {extends: tiny}\n");
    stdout(folder.run(&["test"]));
    let rule = "monsters:\n  rat: {rules: [{when: die, do: [say: It squeaks.]}]}\n";
    let unfired = results(&folder.file("more/rat.yaml", rule), &["coverage"]);
    assert_eq!(unfired.len(), 1);
    assert!(unfired[0]["file"].as_str().unwrap().ends_with("more/rat.yaml"));
}

#[test]
fn content_with_an_error_runs_nothing() {
    let output = Folder::with(format!("{WIN}monsters: {{bat: {{extends: rta}}}}\n")).run(&["test"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("error[E0204]"));
}
