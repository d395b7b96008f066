//! The command line, through the real program.

use eldritch_engine::content::{Id, tables};

use crate::support::{Sandbox, stderr};

#[test]
fn floors_have_their_stated_size_and_a_start_and_stairs_on_open_ground() {
    crate::install();
    let last = tables().game.default.floors;
    for depth in [1, (last + 1) / 2, last].map(|depth| depth.to_string()) {
        let floors = Sandbox::default()
            .json(&["floor", "--seed", "5", "--depth", &depth, "--count", "2", "--json"]);
        assert!(floors.len() == 2 && floors[0]["rows"] != floors[1]["rows"]);
        for floor in floors {
            let rows = floor["rows"].as_array().unwrap();
            assert_eq!(floor["height"], rows.len());
            assert!(rows.iter().all(|row| floor["width"] == row.as_str().unwrap().len()));
            let at = |pos: &serde_json::Value| {
                floor["rows"][pos[1].as_u64().unwrap() as usize].as_str().unwrap().as_bytes()
                    [pos[0].as_u64().unwrap() as usize]
            };
            assert_ne!(at(&floor["start"]), b'#');
            let stairs = floor["stairs"].as_array().unwrap();
            assert!(!stairs.is_empty() && stairs.iter().all(|pos| b"<>".contains(&at(pos))));
        }
    }
}

#[test]
fn wrong_usage_exits_2_and_says_what_would_do() {
    crate::install();
    let campaign = tables().game.default;
    let (monster, ending) = (campaign.index.monsters[0].key(), campaign.index.endings[0].key());
    let meant = |id| format!("did you mean `{id}`?");
    for (args, advice) in [
        (format!("play --campaign {}x", campaign.key()), meant(campaign.key())),
        ("floor --seed 1 --depth 256".into(), format!("floors 1 to {}", campaign.floors)),
        (format!("simulate --runs 1 --goal {ending}x"), meant(ending)),
        (format!("arena --foe {monster}x"), meant(monster)),
        (format!("arena --foe {monster}:0"), "from 1 to 100".into()),
    ] {
        let output = Sandbox::default().run(&args.split(' ').collect::<Vec<_>>());
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(stderr(&output).contains(&advice), "{args}: {}", stderr(&output));
    }
}

#[test]
fn without_a_terminal_play_says_so_in_one_line_and_stores_nothing() {
    crate::install();
    let (sandbox, campaign) = (Sandbox::default(), tables().game.default.key().to_uppercase());
    let output = sandbox.run(&["play", "--quick", "--campaign", &campaign]);
    assert_eq!((output.status.code(), stderr(&output).lines().count()), (Some(1), 1));
    assert!(stderr(&output).contains("needs a terminal") && sandbox.files("").is_empty());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command =
        Sandbox::default().command(&["floor", "--seed", "1", "--depth", "1", "--count", "1000"]);
    let mut child = command
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), stderr(&output).as_str()), (Some(0), ""));
}

#[test]
fn a_mistake_in_the_settings_gets_a_line_and_a_suggestion() {
    let sandbox = Sandbox::default();
    std::fs::write(
        sandbox.path().join("settings.toml"),
        "\u{feff}hints = false\r\n\r\npalete = \"light\"\r\n",
    )
    .unwrap();
    let mut session = sandbox.spawn(&["play", "--quick"]);
    assert_eq!(session.exit_status(), 1);
    assert!(
        session.text().contains("settings.toml:3:") && session.text().contains("`palette`"),
        "{}",
        session.text()
    );
}

#[test]
fn keys_can_be_bound_and_help_shows_them_as_bound() {
    let sandbox = Sandbox::default();
    std::fs::write(sandbox.path().join("settings.toml"), "[keys]\nwait = \"F5\"\n").unwrap();
    let mut session = sandbox.play_quietly();
    session.send("\x1b[15~");
    session.wait_until("a turn", |session| session.turn() == Some(1));
    session.send("?");
    session.wait_for("F5 wait a turn");
}
