//! Signals, job control, odd sizes and odd input, in a pseudo-terminal.

use std::time::Duration;

use eldritch_engine::base::Random;
use rustix::process::Signal;

use crate::support::{BINARY, CTRL_C, ESC, Sandbox, Session, cases, quiet_seed};

fn two_turns_in(sandbox: &Sandbox) -> Session {
    let mut session = sandbox.play_quietly();
    session.send("..");
    session.wait_until("two turns", |session| session.turn() == Some(2));
    session
}

#[test]
fn signals_and_ctrl_c_save_and_restore_even_inside_a_menu() {
    for signal in [Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT), None] {
        let sandbox = Sandbox::default();
        let mut session = two_turns_in(&sandbox);
        session.send("i");
        session.wait_for("Pack:");
        match signal {
            Some(signal) => session.signal(signal),
            None => session.send(CTRL_C),
        }
        assert!(session.exit_status() == 0 && session.is_restored(), "{signal:?}");
        assert_eq!(sandbox.the_run()["turn"], 2);
    }
}

#[test]
fn a_signal_is_heard_in_the_middle_of_an_escape_sequence() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    session.send("\x1b[<0;0;0M\x1b[1;");
    session.settle(Duration::from_millis(100));
    session.signal(Signal::TERM);
    assert!(session.exit_status() == 0 && session.is_restored());
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let sandbox = Sandbox::default();
    let seed = quiet_seed(".");
    let script =
        format!("set -m; \"$0\" play --quick --seed {seed}; echo at the shell; read line; fg");
    let mut session = Session::start(sandbox.program("bash", &["-c", &script, BINARY]), 80, 25);
    session.wait_for_map();
    session.send("\x1a");
    session.wait_for("at the shell");
    assert!(session.is_restored());
    session.send("\r");
    session.wait_for_map();
    session.send(".S");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 1);
}

#[test]
fn an_outside_stop_gives_the_terminal_back_until_it_is_continued() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    session.signal(Signal::TSTP);
    session.wait_until("the shell's screen", Session::is_restored);
    session.wait_until_stopped();
    session.signal(Signal::CONT);
    session.wait_for_map();
    session.send(".S");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 3);
}

#[test]
fn ctrl_z_does_not_stop_a_game_that_no_shell_could_continue() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    session.send("\x1a.S");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 3);
}

#[test]
fn a_game_that_is_stuck_is_ended_by_a_second_signal_or_in_time_by_the_first() {
    // The exit status tells whether the second signal ended it. Two that are sent at once can
    // arrive in either order, and a SIGHUP that comes second is ignored, so the pair has none.
    let cases = [(&[Signal::INT, Signal::TERM][..], &[130, 143][..]), (&[Signal::HUP], &[0])];
    for (signals, statuses) in cases {
        let sandbox = Sandbox::default();
        let mut session = two_turns_in(&sandbox);
        session.stall_output();
        signals.iter().for_each(|&signal| session.signal(signal));
        let status = session.exit_status();
        assert!(statuses.contains(&status), "{signals:?} gave {status}");
        assert!(session.is_cooked() && sandbox.the_run()["turn"] == 2);
    }
}

#[test]
fn no_part_of_an_escape_sequence_is_played_as_commands() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    session.send("i");
    session.wait_for("Pack:");
    session.send(ESC);
    session.wait_until("the pack closed", |session| !session.text().contains("Pack:"));
    // Only the three forms of numpad 5 take a turn.
    session.send("\x1b\x1b[E\x1b\x1b[200~...QY\x1b[201~\x1bOE\x1b[99$\x1b[GS");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 5);
}

#[test]
fn a_small_terminal_pauses_input_and_any_size_is_survived() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    for (width, height) in [(1, 1), (2, 200), (300, 1), (80, 23), (79, 24), (60, 20)] {
        session.resize(width, height);
        session.settle(Duration::from_millis(30));
    }
    session.wait_for("60x20");
    session.send("....");
    session.settle(Duration::from_millis(500));
    session.resize(80, 24);
    session.wait_for_map();
    session.send(".S");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 3);
}

#[test]
fn a_paste_is_not_commands_and_a_burst_is_not_lost() {
    let sandbox = Sandbox::default();
    let mut session = two_turns_in(&sandbox);
    session.send("\x1b[200~...QY\x1b[201~");
    session.wait_for("Pasted text");
    session.send(" ".repeat(1500) + "...S");
    assert!(session.exit_status() == 0 && sandbox.the_run()["turn"] == 5);
}

#[test]
fn a_dumb_terminal_gets_one_line() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.program(BINARY, &[]);
    command.env("TERM", "dumb");
    let mut session = Session::start(command, 120, 25);
    assert!(
        session.exit_status() == 1
            && session.text().lines().count() == 1
            && session.text().contains("TERM=dumb")
    );
}

#[test]
fn random_keys_on_every_screen_never_crash_it() {
    let special = [
        "\r", "\r", "\t", "\x1b[A", "\x1b[B", "\x1b[5~", "\x1b[6~", "\x1b[Z", "\x7f", "\x1b[27u",
        "\x1b[27u", "\x1b[27u", "é",
    ];
    let starts = [
        "",
        "play --quick",
        "arena --level 20 --class mage --depth 15 --spell blink,summon_horde,time_echo",
        "arena --level 30 --gear revolver,notebook,magnifying_glass --foe goblin:20",
    ];
    for seed in 0..cases(4, 1000) {
        let (sandbox, dice) = (Sandbox::default(), Random::new(seed, 0));
        let mut session =
            sandbox.spawn(&starts[seed as usize % 4].split_whitespace().collect::<Vec<_>>());
        session.wait_until("a screen", |session| session.screen().alternate_screen());
        // Without the keys that leave, so that all the others are read.
        let plain: Vec<_> = (' '..='~')
            .filter(|key| !"SY".contains(*key) && (seed % 4 != 0 || *key != 'q'))
            .collect();
        for _ in 0..1000 {
            session.send(match dice.below(10) {
                0..=2 => dice.pick(&special).unwrap().to_string(),
                3 => format!(
                    "\x1b[<{};{};{}M",
                    dice.pick(&[0, 2, 64, 65]).unwrap(),
                    dice.between(0, 90),
                    dice.between(1, 30)
                ),
                _ => dice.pick(&plain).unwrap().to_string(),
            });
        }
        session.settle(Duration::from_millis(if cfg!(debug_assertions) { 400 } else { 100 }));
        session.send(CTRL_C);
        assert!(
            session.exit_status() == 0 && session.is_restored(),
            "seed {seed}: {}",
            session.text()
        );
    }
}
