//! Files that were damaged or deleted while the game was not running.

use eldritch_store::{Error, Memory, Name, Run, runs};

use crate::support::*;

/// A run that was saved at turn 4 and killed at turn 10, with a delta of turn 7, and its state.
fn killed() -> (Memory, u64) {
    let memory = Memory::default();
    let mut run = start(&memory);
    wait(&mut run, 4);
    run.save();
    wait(&mut run, 3);
    idle(&mut run, &memory, 1000);
    let delta = text(&memory, "delta.json");
    wait(&mut run, 3);
    let left = memory.after_kill();
    left.put(run_file(&left, "delta.json"), delta);
    (left, state(&run))
}

#[test]
fn every_flipped_bit_of_a_journals_heading_is_damage_and_costs_no_move() {
    let (memory, state) = killed();
    let (path, journal) = (run_file(&memory, ".journal"), text(&memory, ".journal"));
    for bit in 0..8 * journal.find('\n').unwrap() {
        let mut bytes = journal.clone().into_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        memory.put(&path, bytes);
        let run = runs(&memory.home()).remove(0).unwrap_or_else(|run| panic!("bit {bit}: {run}"));
        assert!(run.state.0 == state && run.notices[0].contains("is damaged"), "bit {bit}");
    }
}

#[test]
fn a_journal_that_is_really_newer_is_refused_and_untouched() {
    let (memory, _) = killed();
    let heading = r#"{"format":"eldritch-journal","version":2}"#;
    let checksum = xxhash_rust::xxh3::xxh3_64(heading.as_bytes()) as u32;
    memory.put(run_file(&memory, ".journal"), format!("{checksum:08x} {heading}\n"));
    let before = contents(&memory);
    assert!(matches!(Run::open(&memory.home(), &ada()), Err(Error::Newer(_, 2))));
    assert!(contents(&memory) == before);
}

#[test]
fn a_missing_journal_is_noticed_once_and_the_delta_keeps_its_moves() {
    for endings in [&[".journal"][..], &[".journal", ".recorded"]] {
        let (memory, _) = killed();
        endings.iter().for_each(|ending| memory.remove(run_file(&memory, ending)));
        let mut run = open(&memory);
        let told = notices(&mut run);
        assert!(told.contains("is missing") && told.contains("turn 7"), "{told}");
        let mut again = open(&memory.after_kill());
        assert_eq!((turn(&again), notices(&mut again)), (7, String::new()));
    }
}

#[test]
fn a_damaged_or_missing_delta_costs_nothing_since_the_journal_has_its_moves() {
    let (memory, expected) = killed();
    let (path, delta) = (run_file(&memory, "delta.json"), text(&memory, "delta.json"));
    for remains in [None, Some(""), Some(&delta[..delta.len() / 2])] {
        let memory = memory.after_kill();
        memory.remove(&path);
        remains.into_iter().for_each(|remains| memory.put(&path, remains));
        let mut run = open(&memory);
        assert_eq!((state(&run), notices(&mut run)), (expected, String::new()));
    }
}

#[test]
fn a_damaged_save_is_rebuilt_and_kept_for_inspection() {
    let (memory, expected) = killed();
    memory.put(run_file(&memory, "save.json"), "{");
    let mut run = open(&memory);
    assert!(state(&run) == expected && notices(&mut run).contains("recovered whole"));
    assert_eq!(memory.file(&files(&memory, "damaged", "save.json")[0]).unwrap(), b"{");
    run.close().unwrap();
    assert_eq!(verified_recording(&memory).state.0, expected);
}

#[test]
fn one_unreadable_run_does_not_hide_the_others() {
    let (memory, _) = killed();
    files(&memory, "runs", "").into_iter().for_each(|path| memory.put(path, "not a save"));
    let bea = Name::new("Bea").unwrap();
    Run::start(&memory.home(), bea.clone(), knight()).unwrap().close().unwrap();
    let (sound, unreadable): (Vec<_>, Vec<_>) =
        runs(&memory.home()).into_iter().partition(Result::is_ok);
    assert_eq!(Vec::from_iter(sound.into_iter().flatten().map(|run| run.name)), [bea]);
    assert_eq!(unreadable.len(), 1);
}
