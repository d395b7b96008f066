//! `simulate` and `report` as commands. How well the bot plays is tested in `runtime/bot`.

use std::fs;

use eldritch_engine::content::{Id, TalentId, tables};

use crate::support::{Sandbox, stderr};

fn simulate(sandbox: &Sandbox, args: &str) -> Vec<serde_json::Value> {
    sandbox.json(&["simulate", "--json"].into_iter().chain(args.split(' ')).collect::<Vec<_>>())
}

#[test]
fn results_depend_only_on_the_seed() {
    crate::install();
    let sandbox = Sandbox::default();
    let all = simulate(&sandbox, "--policy careless --runs 4 --seed 10 --jobs 3");
    assert_eq!(
        all.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
        [10, 11, 12, 13]
    );
    assert_eq!(all[2..], simulate(&sandbox, "--policy CARELESS --runs 2 --seed 12 --jobs 1"));
}

#[test]
fn a_recorded_run_verifies_to_the_same_state() {
    crate::install();
    let sandbox = Sandbox::default();
    let run = simulate(
        &sandbox,
        &format!("--policy careless --runs 1 --record {}", sandbox.path().join("made").display()),
    )
    .remove(0);
    let replayed =
        sandbox.json(&["replay", sandbox.files("made")[0].to_str().unwrap(), "--verify"]).remove(0);
    assert_eq!((&run["turns"], &run["state"]), (&replayed["turn"], &replayed["state"]));
}

#[test]
fn a_run_names_its_goal_and_has_a_reason_only_if_it_stalled() {
    crate::install();
    let goal = tables().game.default.get().index.endings[0].key();
    let args = format!("--runs 1 --policy careless --goal {}", goal.to_uppercase());
    let run = simulate(&Sandbox::default(), &args).remove(0);
    assert_eq!(run["goal"], goal);
    assert_eq!(run.get("stall").map(|why| why.is_null()), Some(run["ending"] != "stalled"));
}

#[test]
fn a_report_names_the_game_and_groups_stalls_even_those_without_a_reason() {
    crate::install();
    let sandbox = Sandbox::default();
    let line = |seed: u64, more: &str| {
        format!(
            r#"{{"seed":{seed},"race":null,"class":null,"won":false,"ending":"stalled","depth":1,"turns":9,"state":"0"{more}}}"#
        )
    };
    let reason = r#","stall":"The <door> was shut.""#;
    let lines = [line(1, ""), line(2, reason), line(3, reason)];
    fs::write(sandbox.path().join("runs"), lines.join("\n")).unwrap();
    let mut report = sandbox.command(&["report", "runs", "--html", "-"]);
    let output = report.current_dir(sandbox.path()).output().unwrap();
    let page = String::from_utf8_lossy(&output.stdout);
    assert!(
        page.contains(r#"<td>2</td><td>2</td><td class="prose">The &lt;door&gt; was shut."#),
        "{page}"
    );
    assert!(page.contains(
        r#"<td>1</td><td>1</td><td class="prose">The version that played it gave no reason."#
    ));
    assert!(!page.contains("Talents never picked") && !page.contains("Answers never given"));
    let title = page.split_once("</title>").unwrap().0;
    let mut words = tables().game.title.split(|letter: char| !letter.is_alphanumeric());
    assert!(words.all(|word| title.contains(word)), "{title}");
}

fn runs(seeds: std::ops::Range<u64>, wins_in_ten: u64) -> String {
    let line = |seed| {
        let won = seed % 10 < wins_in_ten;
        let ending = if won { "victory" } else { "death" };
        let run = serde_json::json!({"seed": seed, "race": "elf", "class": "<b>mage", "won": won, "ending": ending, "depth": 25, "turns": 9, "state": "0", "campaign": "elsewhere", "policy": "careful"});
        format!("{run}\r\n\r\n")
    };
    seeds.map(line).collect()
}

#[test]
fn a_report_merges_files_keeps_text_as_text_and_tells_change_from_noise() {
    crate::install();
    let sandbox = Sandbox::default();
    let files = [
        ("one", runs(0..300, 4)),
        ("two", "\u{feff}".to_owned() + &runs(200..500, 4)),
        ("same", runs(0..95, 4)),
        ("worse", runs(0..500, 1)),
    ];
    files.iter().for_each(|(name, text)| fs::write(sandbox.path().join(name), text).unwrap());
    let page = |baseline| {
        let output = sandbox
            .command(&["report", "one", "two", "--baseline", baseline, "--html", "out.html"])
            .current_dir(sandbox.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        fs::read_to_string(sandbox.path().join("out.html")).unwrap()
    };
    assert!(
        page("same")
            .contains("500 runs of 9 turns on average. 40.0% won (95% interval 35.8% to 44.4%)")
    );
    assert!(
        page("same").contains("No change is more than noise") && !page("same").contains("<b>mage")
    );
    assert!(page("worse").contains("<td>wins</td><td>10.0%</td><td>40.0%"));
}

#[test]
fn a_report_can_go_to_standard_output_and_tells_of_mixed_rules() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut run = simulate(&sandbox, "--runs 1 --policy random").remove(0);
    let first = run.to_string();
    (run["seed"], run["rules"]) = (2.into(), "other".into());
    fs::write(sandbox.path().join("runs"), format!("{first}\n{run}\n")).unwrap();
    let mut report = sandbox.command(&["report", "runs", "--html", "-"]);
    let output = report.current_dir(sandbox.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("<html"));
    assert!(stderr(&output).contains("2 sets of rules"), "{}", stderr(&output));
}

#[test]
fn a_report_names_the_line_that_is_no_run() {
    crate::install();
    let sandbox = Sandbox::default();
    fs::write(sandbox.path().join("runs"), runs(0..1, 0) + "Heroes  Runs\n").unwrap();
    let output = sandbox
        .command(&["report", "runs", "--html", "out.html"])
        .current_dir(sandbox.path())
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(1)
            && stderr(&output).contains("runs:3: not a line of `simulate --json`")
    );
}

#[test]
fn a_report_lists_the_talents_never_picked_even_if_that_is_all_of_them() {
    crate::install();
    let Some(talent) = TalentId::all().next() else { return };
    let (sandbox, campaign) = (Sandbox::default(), talent.campaign().key());
    let mut run = simulate(&sandbox, &format!("--campaign {campaign} --policy random --runs 1"));
    run[0]["talents"] = serde_json::json!({});
    fs::write(sandbox.path().join("runs"), run[0].to_string()).unwrap();
    let mut report = sandbox.command(&["report", "runs", "--html", "-"]);
    let output = report.current_dir(sandbox.path()).output().unwrap();
    let page = String::from_utf8_lossy(&output.stdout);
    assert!(page.split_once("Talents never picked").unwrap().1.contains(talent.key()));
}
