//! Runs that one release stored and the next one opens.

use eldritch_engine::content::{CoreMeter, Id};
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::HERO;
use eldritch_store::{Error, Memory, Run, runs};

use crate::support::*;

fn gold(run: &Run) -> Option<i32> {
    run.game().view().value(id("gold"))
}

#[test]
fn what_was_shown_for_a_second_survives_a_kill_and_new_rules_without_a_whole_save() {
    let memory = left_by(EARLIER, |memory| {
        let mut run = start(memory);
        let save = text(memory, "save.json");
        for burst in [1, 30, 2, 7] {
            wait(&mut run, burst);
            idle(&mut run, memory, 130);
        }
        idle(&mut run, memory, 870);
        assert_eq!(text(memory, "save.json"), save);
        assert!(text(memory, "delta.json").len() < save.len() / 4);
    });
    let mut run = open(&memory);
    assert_eq!((turn(&run), gold(&run), notices(&mut run)), (40, Some(40), String::new()));
    assert!(run.log().to_string().ends_with("rules have changed since this run was saved.\n"));

    // From here on the journal is of today's rules, and needs no delta.
    wait(&mut run, 3);
    let mut resumed = open(&memory.after_kill());
    assert_eq!((state(&resumed), gold(&resumed)), (state(&run), Some(46)));
    assert_eq!(notices(&mut resumed), "");
    assert_eq!(resumed.log().to_string().matches("rules have changed").count(), 1);
}

#[test]
fn a_journal_that_does_not_replay_changes_no_file_until_the_player_agrees() {
    let memory = left_by(EARLIER, |memory| {
        let mut run = start(memory);
        wait(&mut run, 5);
        run.save();
        wait(&mut run, 12);
    });
    // Version 0.1.0 wrote no delta.
    files(&memory, "runs", "delta.json").into_iter().for_each(|delta| memory.remove(delta));
    let (home, before) = (memory.home(), contents(&memory));
    let Err(Error::MovesAtStake(stake)) = Run::open(&home, &ada()) else { panic!("no question") };
    assert_eq!((stake.moves, stake.resumes_at, stake.played_to), (12, 5, 17));
    let question = stake.to_string();
    assert!(question.contains("last 12 moves") && question.contains("older release"));
    assert_eq!(runs(&home).remove(0).unwrap().notices, [question]);
    assert!(contents(&memory) == before);

    let mut run = Run::open_dropping_moves(&home, &ada()).unwrap().unwrap();
    assert!(turn(&run) == 5 && notices(&mut run).contains("resumes at turn 5"));
    let kept = files(&memory, "damaged", "").into_iter().map(|path| memory.file(path).unwrap());
    let found = before.into_iter().filter(|(path, _)| path.starts_with("runs"));
    assert!(kept.eq(found.map(|(_, bytes)| bytes)), "the older release can still use the copy");
    wait(&mut run, 2);
    assert_eq!(state(&open(&memory.after_kill())), state(&run));
}

#[test]
fn a_lowered_maximum_brings_its_meter_down() {
    let health = |run: &Run| {
        let meter = run.game().view().core_meter(CoreMeter::Hp);
        (meter.value, meter.max)
    };
    let memory = left_by(EARLIER, |memory| {
        let run = start(memory);
        assert!(health(&run).0 >= 64);
        run.close().unwrap();
    });
    assert_eq!(health(&open(&memory)), health(&start(&Memory::default())));
}

#[test]
fn retired_things_of_every_kind_go_and_the_rest_stays() {
    let memory = left_by(EARLIER_WITH_RETIRED, |memory| {
        let setup = Setup { race: Some(id("old_race")), class: Some(id("old_class")), ..knight() };
        let mut run = Run::start(&memory.home(), ada(), setup).unwrap();
        wait(&mut run, 3);
        stage(&mut run, |stage| {
            stage.add_talent(id("old_talent"));
            stage.set_stat(HERO, id("old_stat"), 5);
            summon(stage, "old_monster");
            let stall = stage.room_near_hero().unwrap();
            stage.open_stall(stall, id("old_vendor"));
        });
        run.close().unwrap();
    });
    let (_, retired) = TODAY[0].split_once("retired:").unwrap();
    let save = text(&memory, "save.json");
    for key in retired.split(['[', ']']).skip(1).step_by(2) {
        assert!(save.contains(&format!("\"cave/{key}\"")), "the save does not hold {key}");
    }

    let mut run = open(&memory);
    assert!(notices(&mut run).contains("no longer in the game"));
    let view = run.game().view();
    let pack = Vec::from_iter(view.pack().map(|item| item.kind.unwrap().key()));
    assert_eq!((view.turn(), pack, view.foes().count()), (3, vec!["sword", "club"], 0));
    assert_eq!((view.race(), view.class(), view.abilities().count()), (None, None, 1));
    wait(&mut run, 5);
    run.close().unwrap();
    assert!(!text(&memory, "save.json").contains("cave/old_"));
    assert_eq!(notices(&mut open(&memory)), "");
}

#[test]
fn an_unknown_id_gets_advice_and_its_run_can_be_set_aside_and_brought_back() {
    let memory = left_by(EARLIER, |memory| {
        let mut run = start(memory);
        stage(&mut run, |stage| summon(stage, "ghost"));
        run.close().unwrap();
    });
    let (home, before) = (memory.home(), contents(&memory));
    let refusal = Run::open(&home, &ada()).err().unwrap().to_string();
    for advice in ["`renamed: {monsters: {ghost: NEW_ID}}`", "`retired: {monsters: [ghost]}`"] {
        assert!(refusal.contains(advice), "{refusal}");
    }
    assert!(matches!(Run::start(&home, ada(), knight()), Err(Error::NameTaken(_))));
    assert!(contents(&memory) == before);

    let folder = run_file(&memory, "save.json").parent().unwrap().to_owned();
    let unreadable = runs(&home).remove(0).err().unwrap();
    assert_eq!(unreadable.label(), "Ada");
    let sentence = unreadable.set_aside(&home).unwrap().poll().unwrap().unwrap();
    assert!(sentence.ends_with(&format!("rename that folder to {}.", folder.display())));
    assert!(runs(&home).is_empty() && !Run::exists(&home, &ada()));
    for path in files(&memory, "set-aside", "") {
        memory.put(folder.join(path.file_name().unwrap()), memory.file(&path).unwrap());
        memory.remove(path);
    }
    assert!(contents(&memory) == before);
}
