//! The main loop in a real terminal. The screens themselves are tested in `runtime/ui/tests`.

use std::time::Duration;

use super::support::{BINARY, Sandbox, Session};

#[test]
fn the_title_starts_a_run_and_resumes_it() {
    let sandbox = Sandbox::default();
    let mut session = sandbox.spawn(&[]);
    session.wait_for("New game");
    session.send("\r\r");
    session.wait_for("Go on");
    // A page ignores keys for a moment, so that one which is held down cannot skip it.
    while session.text().contains("Go on") {
        session.send("\r");
        session.settle(Duration::from_millis(300));
    }
    session.send("\x1b");
    session.settle(Duration::from_millis(300));
    session.send(".");
    session.wait_until("a turn", |session| session.turn() > Some(0));
    let turn = session.turn().unwrap();
    session.send("S");
    assert!(session.exit_status() == 0 && session.is_restored());
    assert!(session.text().contains("Saved. Run `eldritch` to continue"), "{}", session.text());

    let mut session = sandbox.spawn(&[]);
    session.wait_for(&format!("floor 1, turn {turn}"));
    session.send("\r");
    session.wait_until("the same turn", |session| session.turn() == Some(turn));
}

#[test]
fn a_run_that_ends_leaves_a_morgue_file_and_a_score_and_no_save() {
    let sandbox = Sandbox::default();
    let mut session = sandbox.play("Ada", 1);
    session.send("QY\r");
    session.wait_for("Morgue file");
    session.send("\r");
    assert_eq!(session.exit_status(), 0);
    assert!(sandbox.json(&["runs", "--json"]).is_empty());
    let morgue = std::fs::read_to_string(&sandbox.files("morgue")[0]).unwrap();
    assert!(morgue.contains("You give up") && morgue.contains("Seed 1."), "{morgue}");
    assert_eq!(sandbox.json(&["scores", "--json"])[0]["name"], "Ada");
}

#[test]
fn a_resized_terminal_shows_what_a_new_one_would() {
    let sandbox = Sandbox::default();
    let mut session = sandbox.spawn(&[]);
    session.wait_for("Up/Down move");
    let fresh = session.rows();
    session.resize(50, 10);
    session.wait_for("too small");
    session.resize(80, 25);
    let trimmed =
        |rows: Vec<String>| Vec::from_iter(rows.iter().map(|row| row.trim_end().to_owned()));
    let fresh = trimmed(fresh);
    session.wait_until("the title", |session| trimmed(session.rows()) == fresh);
}

/// The parameters of each sequence that sets a colour or an attribute.
fn styles_sent(variable: &str, value: &str) -> Vec<String> {
    let sandbox = Sandbox::default();
    let mut command = sandbox.program(BINARY, &["play", "--quick"]);
    command.env(variable, value);
    let mut session = Session::start(command, 80, 25);
    session.wait_for("? help");
    let text = String::from_utf8_lossy(&session.bytes).into_owned();
    let sequences = text.split("\x1b[").filter_map(|sequence| {
        let end = sequence.find(char::is_alphabetic)?;
        sequence[end..].starts_with('m').then(|| sequence[..end].to_owned())
    });
    sequences.collect()
}

#[test]
fn no_color_sends_no_colour_and_16_colours_send_no_more() {
    let is_sent = |styles: &[String], code| styles.iter().any(|style| style.starts_with(code));
    let (none, basic) = (styles_sent("NO_COLOR", "1"), styles_sent("TERM", "xterm"));
    assert!(is_sent(&none, "1") && !is_sent(&none, "3") && !is_sent(&none, "9"), "{none:?}");
    assert!(is_sent(&basic, "97") && !is_sent(&basic, "38"), "{basic:?}");
    assert!(is_sent(&styles_sent("TERM", "xterm-256color"), "38;5;231"));
}
