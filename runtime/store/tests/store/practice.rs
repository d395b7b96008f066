//! The runs in which a designer tries content out.

use eldritch_engine::game::{Command, Setup};
use eldritch_store::{Error, Memory, Run, runs};

use crate::support::*;

#[test]
fn a_practice_run_is_told_of_retired_things_but_not_of_new_rules() {
    let memory = left_by(EARLIER_WITH_RETIRED, |memory| {
        let setup = Setup { race: Some(id("old_race")), ..knight() };
        Run::start(&memory.home().practice("trial"), ada(), setup).unwrap().close().unwrap();
    });
    let mut run = Run::open(&memory.home().practice("trial"), &ada()).unwrap().unwrap();
    assert_eq!(
        notices(&mut run),
        "Some things in this run are no longer in the game, and have gone."
    );
    assert!(!run.log().to_string().contains("rules have changed"));
}

#[test]
fn discarding_deletes_even_an_unreadable_practice_run_but_no_open_or_real_one() {
    let memory = Memory::default();
    let practice = memory.home().practice("trial");
    start(&memory).close().unwrap();
    let run = Run::start(&practice, ada(), knight()).unwrap();
    assert!(matches!(Run::discard(&practice, &ada()), Err(Error::OpenElsewhere(_))));
    run.close().unwrap();
    files(&memory, "trial/runs", "").into_iter().for_each(|path| memory.put(path, "{"));
    assert!(Run::open(&practice, &ada()).is_err());

    memory.fail_writes(true);
    assert!(matches!(Run::discard(&practice, &ada()), Err(Error::Write(..))));
    memory.fail_writes(false);
    Run::discard(&practice, &ada()).unwrap();
    assert!(files(&memory, "trial/runs", "").is_empty() && runs(&memory.home())[0].is_ok());
    Run::discard(&practice, &ada()).expect("a run that is not there needs no discarding");
}

#[test]
fn a_finished_practice_run_leaves_only_its_lock() {
    let memory = Memory::default();
    let mut run = Run::start(&memory.home().practice("trial"), ada(), knight()).unwrap();
    run.step(Command::Resign).unwrap();
    run.finish("A story.");
    assert!(run.finished().is_some());
    assert_eq!(memory.paths(), files(&memory, "trial/locks", ""));
}
