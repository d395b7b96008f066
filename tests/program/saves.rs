use std::fs;
use std::path::Path;
use std::time::Duration;

use eldritch_engine::base::Random;
use eldritch_engine::content::tables;
use eldritch_engine::game::{Command, Setup};
use eldritch_store::{Name, Run};

use super::*;

const WALK: &str = "lh..lh..";

fn ada() -> Name {
    Name::new("Ada").unwrap()
}

fn quiet_setup() -> Setup {
    let seed = quiet_seed("............");
    Setup::seeded(tables().game.default, seed)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in from.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy(&path, &target)
        } else {
            fs::copy(&path, &target).map(drop).unwrap()
        }
    }
}

/// A run of two sittings, and the state after each of its commands. The second is left as a kill would leave it.
fn interrupted() -> (Sandbox, Vec<u64>) {
    let (sandbox, killed) = (Sandbox::default(), Sandbox::default());
    let home = eldritch_terminal::disk::home_at(sandbox.path());
    let mut run = eldritch_ui::launch::start_quickly(&home, ada(), quiet_setup()).unwrap();
    let mut states = vec![run.game().state_hash()];
    for step in 0..12 {
        if step == 6 {
            run.close().unwrap();
            run = Run::open(&home, &ada()).unwrap().unwrap();
        }
        run.step(Command::Wait).unwrap();
        states.push(run.game().state_hash());
    }
    // The writes that are under way must finish before the files are copied.
    drop(run);
    copy(sandbox.path(), killed.path());
    // Without the delta, the journal alone holds the second sitting.
    _ = fs::remove_file(killed.save_file().with_file_name("delta.json"));
    (killed, states)
}

fn state(sandbox: &Sandbox) -> Result<(u64, Vec<String>), String> {
    let run = eldritch_store::runs(&eldritch_terminal::disk::home_at(sandbox.path()))
        .remove(0)
        .map_err(|error| error.to_string())?;
    Ok((run.state.0, run.notices))
}

#[test]
fn a_run_resumes_exactly_however_often_it_is_left() {
    crate::install();
    let (once, often) = (Sandbox::default(), Sandbox::default());
    let seed = quiet_seed(&WALK.repeat(3));
    once.sit("Ada", seed, &WALK.repeat(3));
    (0..3).for_each(|_| often.sit("Ada", seed, WALK));
    assert_eq!(once.the_run()["turn"], 3 * WALK.len());
    assert_eq!(once.the_run()["state"], often.the_run()["state"]);
}

#[test]
fn a_kill_at_any_instant_loses_nothing_that_was_shown() {
    crate::install();
    let (dice, seed) = (Random::new(1, 0), quiet_seed(&".".repeat(80)));
    for _ in 0..cases(3, 250) {
        let sandbox = Sandbox::default();
        let mut saved = 0;
        for _ in 0..4 {
            let mut session = sandbox.play("Ada", seed);
            assert_eq!(session.turn(), Some(saved));
            session.send(".".repeat(dice.below(20) + 1));
            std::thread::sleep(Duration::from_micros(dice.below(if cfg!(debug_assertions) {
                60_000
            } else {
                8000
            }) as u64));
            session.kill();
            let shown = session.turn().unwrap();
            saved = sandbox.the_run()["turn"].as_u64().unwrap();
            assert!(
                (shown..=shown + 1).contains(&saved),
                "turn {shown} was shown, and {saved} saved"
            );
        }
    }
}

#[test]
fn a_journal_cut_at_any_length_gives_the_last_whole_command() {
    crate::install();
    let (sandbox, states) = interrupted();
    assert_eq!(state(&sandbox), Ok((states[12], Vec::new())));
    let mut journals = sandbox.files(sandbox.save_file().parent().unwrap().to_str().unwrap());
    journals.retain(|file| file.extension().is_some_and(|ending| ending == "journal"));
    let journal = journals.pop().unwrap();
    let bytes = fs::read(&journal).unwrap();
    for length in (0..bytes.len()).step_by(cases(7, 1) as usize) {
        fs::write(&journal, &bytes[..length]).unwrap();
        let whole = bytes[..length]
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|line| line.ends_with(b"\n"))
            .count();
        let found = state(&sandbox).unwrap().0;
        assert!(
            states[6 + whole.saturating_sub(1)..][..].iter().take(2).any(|&state| state == found),
            "cut at {length}"
        );
    }
}

#[test]
fn a_save_cut_or_changed_anywhere_is_recovered_whole_and_says_so() {
    crate::install();
    let (sandbox, states) = interrupted();
    let path = sandbox.save_file();
    let bytes = fs::read(&path).unwrap();
    for place in (0..bytes.len() - 1).step_by(cases(bytes.len() as u64 / 25, 1) as usize) {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        for damaged in [&bytes[..place], &changed] {
            fs::write(&path, damaged).unwrap();
            let (found, notices) = state(&sandbox).unwrap();
            assert!(
                found == states[12] && notices[0].contains("recovered"),
                "at {place}: {notices:?}"
            );
        }
    }
    let damaged = fs::read(&path).unwrap();
    let mut session = sandbox.spawn(&["play", "--name", "Ada"]);
    session.wait_for("recovered whole");
    session.send("\rS");
    assert_eq!(session.exit_status(), 0);
    assert_eq!(fs::read(sandbox.files("damaged")[0].join("save.json")).unwrap(), damaged);
}

#[test]
fn a_save_beyond_recovery_or_from_a_newer_release_is_refused_and_untouched() {
    crate::install();
    for (newer, cause) in [(false, "damaged"), (true, "newer release")] {
        let sandbox = Sandbox::default();
        sandbox.sit("Ada", 1, "");
        let path = sandbox.save_file();
        let text = fs::read_to_string(&path).unwrap();
        let text = if newer {
            text.replacen("\"version\":1", "\"version\":99", 1)
        } else {
            text[..500].into()
        };
        if !newer {
            sandbox
                .files(path.parent().unwrap().to_str().unwrap())
                .iter()
                .for_each(|file| fs::remove_file(file).unwrap());
        }
        fs::write(&path, &text).unwrap();
        let mut session = sandbox.spawn(&["play", "--quick", "--name", "Ada"]);
        assert_eq!(session.exit_status(), 1);
        assert!(
            session.text().contains("save.json") && session.text().contains(cause),
            "{}",
            session.text()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_second_copy_is_refused_and_another_run_is_not() {
    crate::install();
    let sandbox = Sandbox::default();
    let mut first = sandbox.play_quietly();
    let mut second = sandbox.spawn(&["play", "--name", "Ada"]);
    assert!(second.exit_status() == 1 && second.text().contains("already open"));
    sandbox.sit("Bea", 2, "");
    first.send(".");
    first.wait_until("a turn", |session| session.turn() == Some(1));
    assert_eq!(sandbox.json(&["runs", "--json"]).len(), 2);
}

#[test]
fn a_name_never_reaches_a_path_or_the_terminal_raw() {
    crate::install();
    let sandbox = Sandbox::default();
    for name in ["../../up", ".", "a/b\\c", "Ünï 名"] {
        sandbox.sit(name, 1, "");
    }
    assert!(
        sandbox.files("runs").len() == 4
            && sandbox.files("runs").iter().all(|folder| folder.to_str().unwrap().is_ascii())
    );
    let mut session = sandbox.spawn(&["play", "--quick", "--name", "a\x1b]0;title\x07b"]);
    session.send("S");
    session.exit_status();
    assert!(!session.bytes.windows(4).any(|bytes| bytes == b"\x1b]0;"));
}

#[test]
fn a_write_that_fails_at_any_size_keeps_the_old_save_and_play_goes_on() {
    crate::install();
    for percent in [0, 2, 10, 40, 90] {
        let sandbox = Sandbox::default();
        sandbox.sit("Ada", quiet_seed("....."), "..");
        // A shell's block is 512 or 1,024 bytes.
        let blocks = fs::metadata(sandbox.save_file()).unwrap().len() * percent / 100 / 1024;
        let script = format!("ulimit -f {blocks}; exec \"$0\" play --name Ada");
        let mut session = Session::start(sandbox.program("sh", &["-c", &script, BINARY]), 80, 25);
        session.wait_for_map();
        session.send("...");
        session.wait_until("three more turns", |session| session.turn() == Some(5));
        session.send("S");
        session.wait_for("Leave without saving?");
        session.send("Y");
        assert_eq!(session.exit_status(), 1, "{blocks} blocks: {}", session.text());
        assert!(session.text().contains("cannot write"), "{}", session.text());
        assert!((2..=5).contains(&sandbox.the_run()["turn"].as_u64().unwrap()));
    }
}

#[test]
fn a_panic_keeps_the_run_and_leaves_a_file_to_send_in() {
    crate::install();
    let sandbox = Sandbox::default();
    let folder = sandbox.path().to_owned();
    let crashed = std::thread::spawn(move || {
        let home = eldritch_terminal::disk::home_at(&folder);
        let mut run = eldritch_ui::launch::start_quickly(&home, ada(), quiet_setup()).unwrap();
        (0..3).for_each(|_| run.step(Command::Wait).unwrap());
        run.record(&eldritch_ui::picture::picture(run.game().view(), run.log(), 0));
        panic!("a bug");
    });
    assert!(crashed.join().is_err());
    assert_eq!((sandbox.the_run()["turn"].as_u64(), sandbox.files("crashes").len()), (Some(3), 1));
}

#[test]
fn runs_warns_of_an_unreadable_run_and_lists_the_others() {
    let sandbox = Sandbox::default();
    sandbox.sit("Bea", 1, "");
    let broken = sandbox.path().join("runs/ada-0");
    fs::create_dir(&broken).unwrap();
    fs::write(broken.join("save.json"), "{").unwrap();
    assert_eq!(sandbox.the_run()["name"], "Bea");
    let output = sandbox.run(&["runs"]);
    assert!(output.status.success() && stderr(&output).contains("ada-0"), "{}", stderr(&output));
}
