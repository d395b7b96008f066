use std::io::{Read, Write};

use eldritch_engine::base::Random;
use serde_json::Value;

use super::*;

/// A run of two sittings, with free and cancelled commands among its turns.
fn recorded() -> (Sandbox, String) {
    let sandbox = Sandbox::default();
    let seed = quiet_seed("lh....lh..");
    sandbox.sit("Ada", seed, "lh..xx..");
    sandbox.sit("Ada", seed, "lh?\r..");
    let file = sandbox.the_run()["recording"].as_str().unwrap().to_owned();
    (sandbox, file)
}

#[test]
fn a_replay_equals_the_live_game() {
    crate::install();
    let (sandbox, file) = recorded();
    let (live, replayed) =
        (sandbox.the_run(), sandbox.json(&["replay", &file, "--verify"]).remove(0));
    assert_eq!((&live["turn"], &live["state"]), (&replayed["turn"], &replayed["state"]));
}

#[test]
fn verify_names_the_first_turn_that_differs() {
    crate::install();
    let (sandbox, file) = recorded();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&std::fs::read(&file).unwrap()[..])
        .read_to_string(&mut text)
        .unwrap();
    let waited = text.lines().find(|line| line.contains("\"wait\"")).unwrap();
    let turn = serde_json::from_str::<Value>(waited).unwrap()["command"][1].clone();
    let mut packed =
        flate2::write::GzEncoder::new(std::fs::File::create(&file).unwrap(), Default::default());
    packed.write_all(text.replacen("\"wait\"", "\"resign\"", 1).as_bytes()).unwrap();
    packed.finish().unwrap();
    let output = sandbox.run(&["replay", &file, "--verify"]);
    assert!(
        output.status.code() == Some(1) && stderr(&output).contains(&format!("at turn {turn}")),
        "{}",
        stderr(&output)
    );
}

#[test]
fn it_can_be_watched_and_exported() {
    crate::install();
    let (sandbox, file) = recorded();
    let mut session = sandbox.spawn(&["replay", &file]);
    session.wait_for("Turn");
    session.send("q");
    assert!(session.exit_status() == 0 && session.is_restored());

    let cast = sandbox.json(&["replay", &file, "--cast", "-"]);
    assert_eq!((cast[0]["version"].as_u64(), cast[0]["width"].as_u64()), (Some(2), Some(80)));
    let mut screen = emulator(80, 25);
    cast[1..].iter().for_each(|event| screen.process(event[2].as_str().unwrap().as_bytes()));
    assert!(screen.screen().contents().contains(&format!("Turn {}", sandbox.the_run()["turn"])));
}

#[test]
fn no_recording_or_settings_file_causes_a_panic() {
    crate::install();
    use eldritch_store::Playback;
    let (sandbox, file) = recorded();
    let mut text = Vec::new();
    flate2::read::MultiGzDecoder::new(&std::fs::read(&file).unwrap()[..])
        .read_to_end(&mut text)
        .unwrap();
    let settings = b"version = 1\npalette = \"light\"\npickup = \"money\"\nmouse = false\n[keys]\nwait = [\"ctrl-a\", \"F5\"]\n";
    let (dice, home, mut opened) =
        (Random::new(1, 0), eldritch_terminal::disk::home_at(sandbox.path()), 0);
    let spoilt = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..=dice.below(4) {
            let place = dice.below(bytes.len());
            let new = *dice
                .pick(&["9", "0", "99999", "4294967295", "-", "[", "\"", "\n", "é", "\\u001b", ""])
                .unwrap();
            bytes.splice(place..place + dice.below(2), new.bytes());
        }
        bytes
    };
    for _ in 0..cases(60, 30_000) {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(&spoilt(&text)).unwrap();
        std::fs::write(&file, packed.finish().unwrap()).unwrap();
        if let Ok(recording) = eldritch_terminal::disk::open_recording(file.as_ref()) {
            _ = recording.verify();
            let playback = Playback::new(&recording).into_iter();
            opened += playback
                .map(|playback| {
                    eldritch_terminal::cli::cast::cast(recording.name(), playback, std::io::sink())
                        .unwrap()
                })
                .count();
        }
        std::fs::write(home.settings_file(), spoilt(settings)).unwrap();
        assert!(
            eldritch_terminal::disk::settings(&home)
                .err()
                .is_none_or(|error| error.contains("settings.toml"))
        );
    }
    assert!(opened > 10);
}
