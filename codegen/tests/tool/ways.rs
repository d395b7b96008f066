//! Locks, holes and needed things, in scenarios of their own.

use std::process::Command;

#[test]
fn play_never_takes_away_the_way_on() {
    let content = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ways");
    let mut tool = Command::new(env!("CARGO_BIN_EXE_eldritch-content"));
    let output = tool.args(["--content", content, "test"]).output().unwrap();
    let text = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&text));
}
