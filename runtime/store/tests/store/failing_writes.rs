//! A disk that is full, or slow, or both.

use eldritch_engine::base::Random;
use eldritch_engine::game::{Command, Outcome};
use eldritch_store::{Error, Memory, Run, SaveState, runs, scores};

use crate::support::*;

fn is_failing(run: &Run) -> bool {
    matches!(run.save_state(), SaveState::Failed(cause) if cause.contains("No space left"))
}

/// The turn at which the run would resume after a kill now. It must open without any question.
#[track_caller]
fn turn_after_kill(memory: &Memory) -> Option<u32> {
    Run::open(&memory.after_kill().home(), &ada()).unwrap().as_ref().map(turn)
}

#[track_caller]
fn assert_filed_once(memory: &Memory, run: &Run) {
    let morgue = run.finished().expect("it is filed").morgue.as_ref().unwrap();
    assert_eq!(memory.file(morgue).unwrap(), b"A story.");
    assert_eq!((runs(&memory.home()).len(), scores(&memory.home()).len()), (0, 1));
}

#[test]
fn whichever_write_is_the_first_to_fail_the_run_opens_and_a_retry_makes_up_for_it() {
    for writes in 0.. {
        println!("{writes} writes succeed");
        let memory = Memory::default();
        memory.fail_writes_after(writes);
        let (mut run, mut safe) = (start(&memory), None);
        for round in 0..4 {
            wait(&mut run, 2);
            idle(&mut run, &memory, 500);
            if round % 2 == 1 {
                run.save();
            }
            if run.save_state() == SaveState::Saved {
                safe = Some(turn(&run));
            }
        }
        run.step(Command::Resign).unwrap();
        run.finish("A story.");
        if run.finished().is_some() {
            assert!(writes > 20);
            break;
        }
        assert!(is_failing(&run) && turn_after_kill(&memory) >= safe);

        memory.fail_writes(false);
        idle(&mut run, &memory, 1100);
        assert_filed_once(&memory, &run);
        assert_eq!(verified_recording(&memory).state.0, state(&run));
    }
}

#[test]
fn a_full_disk_shows_as_not_saved_for_as_long_as_that_is_true() {
    let memory = Memory::default();
    let mut run = start(&memory);
    wait(&mut run, 3);
    memory.fail_writes(true);
    for _ in 0..9 {
        wait(&mut run, 30);
        idle(&mut run, &memory, 700);
        assert!(is_failing(&run));
    }
    assert_eq!(turn_after_kill(&memory), Some(3));
    memory.fail_writes(false);
    idle(&mut run, &memory, 1100);
    assert_eq!((run.save_state(), turn_after_kill(&memory)), (SaveState::Saved, Some(273)));
    assert_eq!(run.tick(), None, "a saved run lets the program sleep");

    memory.fail_writes(true);
    wait(&mut run, 1);
    assert!(matches!(run.close(), Err(Error::Write(..))));
}

#[test]
fn a_death_on_a_full_disk_is_filed_when_there_is_room_even_after_a_kill_part_way() {
    for writes in 0.. {
        let memory = Memory::default();
        let mut run = start(&memory);
        stage(&mut run, |stage| summon(stage, "troll"));
        memory.fail_writes(true);
        while run.game().view().outcome().is_none() {
            assert!(turn(&run) < 100, "the troll never struck");
            wait(&mut run, 1);
        }
        run.finish("A story.");
        idle(&mut run, &memory, 2000);
        assert!(is_failing(&run) && run.finished().is_none());

        memory.fail_writes_after(writes + 1);
        idle(&mut run, &memory, 1000);
        if run.finished().is_some() {
            assert_filed_once(&memory, &run);
            break;
        }
        // One write was enough to keep the death.
        let memory = memory.after_kill();
        let mut run = open(&memory);
        assert!(matches!(run.game().view().outcome(), Some(Outcome::Died(_))), "{writes}");
        run.finish("A story.");
        assert_filed_once(&memory, &run);
    }
}

#[test]
fn a_save_is_not_called_done_before_its_writes_are() {
    let memory = Memory::default();
    let mut run = start(&memory);
    memory.hold_writes(true);
    wait(&mut run, 5);
    run.save();
    idle(&mut run, &memory, 3000);
    assert_eq!((run.save_state(), turn_after_kill(&memory)), (SaveState::Saving, Some(0)));

    // The writes that were accepted fail only now.
    memory.fail_writes(true);
    memory.hold_writes(false);
    idle(&mut run, &memory, 100);
    assert!(is_failing(&run));
    memory.fail_writes(false);
    idle(&mut run, &memory, 1100);
    assert_eq!((run.save_state(), turn_after_kill(&memory)), (SaveState::Saved, Some(5)));
}

#[test]
fn writes_that_finish_or_fail_at_any_later_time_never_set_the_run_back() {
    for seed in 0..16 {
        println!("seed {seed}");
        let (memory, dice) = (Memory::default(), Random::new(seed, 0));
        let (mut run, mut stored) = (start(&memory), Some(0));
        for _ in 0..40 {
            match dice.below(8) {
                0 => memory.hold_writes(true),
                1 => {
                    memory.hold_writes(false);
                    memory.hold_writes(dice.percent(50));
                }
                2 => memory.fail_writes_after(dice.below(4)),
                3 => memory.fail_writes(false),
                4 => run.save(),
                5 => idle(&mut run, &memory, dice.below(1200) as u64),
                _ => wait(&mut run, 1),
            }
            let now = runs(&memory.home()).remove(0).ok().map(|run| run.turn);
            assert!(now >= stored, "it went back from {stored:?} to {now:?}");
            stored = now;
        }
        memory.fail_writes(false);
        memory.hold_writes(false);
        idle(&mut run, &memory, 2500);
        let mut resumed = open(&memory.after_kill());
        assert_eq!((run.save_state(), state(&resumed)), (SaveState::Saved, state(&run)));
        assert_eq!(notices(&mut resumed), "");
        run.close().unwrap();
        assert_eq!(verified_recording(&memory).state.0, state(&resumed));
    }
}

#[test]
fn a_power_cut_loses_no_move_that_was_shown_for_a_second() {
    let memory = Memory::default();
    let mut run = start(&memory);
    for _ in 0..4 {
        wait(&mut run, 3);
        idle(&mut run, &memory, 1000);
        assert_eq!(state(&open(&memory.after_power_cut())), state(&run));
    }
}
