//! Moving a run from one copy of the game to another.

use std::path::Path;

use eldritch_store::{Memory, Run, RunFile};

use crate::support::*;

fn exported(memory: &Memory) -> Vec<u8> {
    RunFile::export(&memory.home(), &ada()).unwrap().expect("the run is there").bytes
}

fn import(memory: &Memory, bytes: &[u8]) -> Result<String, String> {
    RunFile::import(&memory.home(), Path::new("ada.json"), bytes.into())
        .map_err(|it| it.to_string())
}

/// Plays on, and returns the state that the run is saved in.
fn play_on(memory: &Memory, turns: u32) -> u64 {
    let mut run = open(memory);
    assert_eq!(notices(&mut run), "");
    wait(&mut run, turns);
    let reached = state(&run);
    run.close().unwrap();
    reached
}

#[test]
fn an_open_run_is_exported_as_of_its_last_move() {
    let (here, there) = (Memory::default(), Memory::default());
    assert!(RunFile::export(&here.home(), &ada()).unwrap().is_none());
    let mut run = start(&here);
    wait(&mut run, 3);
    let told = import(&there, &exported(&here)).unwrap();
    assert_eq!(told, "The run of Ada is ready to continue from turn 3.");
    assert_eq!(play_on(&there, 0), state(&run));
}

#[test]
fn a_recording_that_moves_with_its_run_goes_on_unbroken() {
    let (here, there) = (Memory::default(), Memory::default());
    start(&here).close().unwrap();
    play_on(&here, 3);
    import(&there, &exported(&here)).unwrap();
    for path in files(&here, "recordings", "") {
        there.put(&path, here.file(&path).unwrap());
    }
    let reached = play_on(&there, 2);
    assert_eq!(verified_recording(&there).state.0, reached);
}

#[test]
fn a_recording_that_begins_after_an_import_is_not_called_damaged() {
    let (here, there) = (Memory::default(), Memory::default());
    start(&here).close().unwrap();
    play_on(&here, 3);
    import(&there, &exported(&here)).unwrap();
    play_on(&there, 2);
    let path = &files(&there, "recordings", "")[0];
    let recording = eldritch_store::Recording::from_bytes(path, there.file(path).unwrap()).unwrap();
    assert!(recording.verify().err().unwrap().to_string().contains("lacks the start of its run"));
}

#[test]
fn only_a_later_state_of_the_same_run_takes_the_place_of_one_that_is_here() {
    let (here, there) = (Memory::default(), Memory::default());
    start(&here).close().unwrap();
    let early = exported(&here);
    import(&there, &early).unwrap();
    let reached = play_on(&there, 4);

    let open_run = open(&here);
    assert!(import(&here, &exported(&there)).unwrap_err().contains("save and leave it first"));
    open_run.close().unwrap();
    assert!(import(&here, &exported(&there)).unwrap().contains("set-aside"));
    assert_eq!((play_on(&here, 0), files(&here, "set-aside", "save.json").len()), (reached, 1));

    let stranger = Memory::default();
    stranger.advance(std::time::Duration::from_secs(1));
    start(&stranger).close().unwrap();
    let before = contents(&here);
    assert!(import(&here, &early).unwrap_err().contains("further on here, at turn 4"));
    assert!(import(&here, &exported(&stranger)).unwrap_err().contains("another run in progress"));
    assert!(import(&here, &early[..200]).unwrap_err().contains("ada.json: it is damaged"));
    assert_eq!(contents(&here), before);
}

#[test]
fn a_write_that_fails_while_the_new_files_are_gathered_leaves_the_old_run() {
    let (here, there) = (Memory::default(), Memory::default());
    start(&here).close().unwrap();
    import(&there, &exported(&here)).unwrap();
    play_on(&there, 4);
    for changes in 0..4 {
        let here = here.after_kill();
        here.fail_writes_after(changes);
        assert!(import(&here, &exported(&there)).unwrap_err().contains("No space left"));
        here.fail_writes(false);
        assert_eq!(turn(&Run::open(&here.home(), &ada()).unwrap().unwrap()), 0);
        assert_eq!(eldritch_store::runs(&here.home()).len(), 1);
    }
}
