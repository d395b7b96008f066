//! Automatic actions mind marks, every cover of a tile, disguises and scenes.

use eldritch_engine::assist::{Assist, Task};
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::game::stage::{ActorId, HERO, Stage};
use eldritch_engine::game::view::Precision;
use eldritch_engine::game::{At, Command, Hand};

use crate::consent::{ARRIVED, DOWN, agree, begin, carry_on, mapped, pos, press, run};
use crate::scene::{equip, id, set_meter, summon, tile};

const STAY: &str = "The Giant's Boulder lands where you stand in 3 turns. Stay there anyway?";

fn use_on(stage: &mut Stage, item: &str, at: Pos) {
    equip(stage, item);
    let kind = Some(id(stage, item));
    let held = stage.game().view().pack().find(|held| held.kind == kind).unwrap();
    stage.step(Command::Use(held.letter.unwrap(), At::Tile(at))).unwrap();
}

fn hurl(stage: &mut Stage, giant: ActorId, at: Pos) {
    stage.order(giant, Command::Invoke(id(stage, "boulder"), At::Tile(at))).unwrap();
}

fn by_key(stage: &Stage, assist: &mut Assist, command: Command) -> Result<(), String> {
    assist.mind_marks(stage.game().view(), command).map_err(|stop| stop.to_string())
}

#[test]
fn every_walk_asks_before_a_mark_and_goes_on_after_one_yes() {
    let (mut stage, mut assist) = (mapped(&["@\"\">"]), Assist::default());
    for task in [Task::Run(Dir::East), Task::Travel { depth: 2, pos: tile(3) }, DOWN] {
        let question = begin(&mut stage, &mut assist, task);
        assert_eq!(question, "Beware the cracks there. Step there anyway?");
        assert_eq!(stage.game().view().turn(), 0);
    }
    assert_eq!(agree(&mut stage, &mut assist), ARRIVED);
    let back = Task::Travel { depth: 2, pos: tile(0) };
    stage.step(Command::Wait).unwrap();
    assert!(by_key(&stage, &mut assist, Command::Wait).is_ok());
    assert!(begin(&mut stage, &mut assist, back).contains("anyway?"));
}

#[test]
fn a_walk_goes_round_a_mark_and_a_run_stops_short_of_it() {
    let mut stage = mapped(&["@.>", ".#.", "..."]);
    use_on(&mut stage, "kindling", tile(1));
    assert_eq!(run(&mut stage, DOWN), ARRIVED);
    assert_eq!(stage.game().view().turn(), 1 + 4);

    let mut stage = mapped(&["@..\"."]);
    run(&mut stage, Task::Run(Dir::East));
    assert_eq!(pos(&stage), tile(2));
}

#[test]
fn a_yes_to_a_mark_is_no_yes_to_what_lies_under_it() {
    let (mut stage, mut assist) = (mapped(&["@,>"]), Assist::default());
    use_on(&mut stage, "kindling", tile(1));
    assert!(begin(&mut stage, &mut assist, DOWN).starts_with("Beware the sparks there"));
    assert_eq!(agree(&mut stage, &mut assist), "Crossing the gravel would make noise. Go ahead?");
    assert_eq!(agree(&mut stage, &mut assist), ARRIVED);
}

#[test]
fn resting_on_a_mark_asks() {
    let mut stage = mapped(&["@."]);
    use_on(&mut stage, "kindling", tile(0));
    set_meter(&mut stage, HERO, "hp", 30);
    assert!(run(&mut stage, Task::Rest).ends_with("Stay there anyway?"));
    assert_eq!(stage.game().view().turn(), 1);
}

#[test]
fn the_fight_key_asks_once_for_each_wind_up_and_a_plain_attack_only_at_the_last_moment() {
    let (mut stage, mut assist) = (mapped(&[".@."]), Assist::default());
    let giant = summon(&mut stage, "giant", tile(2), false);
    for _ in 0..2 {
        hurl(&mut stage, giant, tile(1));
        assert_eq!(by_key(&stage, &mut assist, Command::Move(Dir::West)), Ok(()));
        for command in [Command::Wait, Command::Move(Dir::East)] {
            assert_eq!(by_key(&stage, &mut assist, command), Ok(()));
        }
        assert_eq!(press(&stage, &mut assist), Err(STAY.into()));
        assist.agree();
        for turns in [3, 2, 1] {
            let blow = press(&stage, &mut assist).unwrap();
            assert_eq!(by_key(&stage, &mut Assist::default(), blow).is_err(), turns == 1);
            assert_eq!(by_key(&stage, &mut assist, blow), Ok(()));
            stage.step(blow).unwrap();
        }
        assert!(!stage.game().view().map().is_marked(tile(1)));
    }
}

#[test]
fn the_fight_key_closes_in_round_a_mark_or_asks() {
    let question = "The Giant's Boulder lands there in 3 turns. Step there anyway?";
    let round = Ok(Command::Move(Dir::SouthEast));
    for (rows, outcome) in [(&["@...", "...."][..], round), (&["@..."], Err(question.into()))] {
        let mut stage = mapped(rows);
        let giant = summon(&mut stage, "giant", tile(3), false);
        hurl(&mut stage, giant, tile(1));
        assert_eq!(press(&stage, &mut Assist::default()), outcome);
    }
}

#[test]
fn a_walk_stops_for_a_wind_up_a_dropped_disguise_and_a_scene() {
    let (mut stage, mut assist) = (mapped(&["@....>", "......"]), Assist::default());
    let giant = summon(&mut stage, "giant", Pos::new(6, 2), true);
    assist.start(DOWN, stage.game().view());
    stage.step(assist.next(stage.game().view(), &[]).unwrap()).unwrap();
    hurl(&mut stage, giant, Pos::new(1, 2));
    assert_eq!((carry_on(&mut stage, &mut assist).as_str(), pos(&stage).x), ("You stop.", 2));

    let mut stage = mapped(&["@......>"]);
    summon(&mut stage, "lurker", tile(5), false);
    stage.rigging().idle_monsters = false;
    assert_eq!(run(&mut stage, DOWN), "You stop at the sight of a Lurker.");

    let mut stage = mapped(&["@.>", "..."]);
    summon(&mut stage, "hermit", Pos::new(1, 2), true);
    assert_eq!((run(&mut stage, DOWN).as_str(), pos(&stage)), ("You stop.", tile(0)));
}

#[test]
fn the_first_answer_passes_over_refusals_and_finds_an_item() {
    for (salted, answer) in
        [(false, Command::Choose(2, At::Nothing)), (true, Command::Choose(1, At::Item('b')))]
    {
        let mut stage = mapped(&["@."]);
        equip(&mut stage, "pebble");
        salted.then(|| equip(&mut stage, "salt"));
        summon(&mut stage, "hermit", tile(1), true);
        assert_eq!(stage.game().view().first_answer(), Some(answer));
    }
}

#[test]
fn a_walk_minds_a_cover_under_another_and_a_gas_by_its_volume() {
    let mut stage = mapped(&["@.>"]);
    use_on(&mut stage, "dust", tile(1));
    assert_eq!(run(&mut stage, DOWN), "The only way on is through the Blight.");

    let mut stage = mapped(&["@.....>"]);
    use_on(&mut stage, "censer", tile(5));
    assert_eq!(run(&mut stage, DOWN), "Crossing the fumes could hurt you. Go ahead?");
}

#[test]
fn a_foe_whose_blow_does_no_damage_is_still_a_threat() {
    let mut stage = mapped(&["@..."]);
    summon(&mut stage, "thief", tile(3), false);
    assert_eq!(run(&mut stage, Task::Explore), "Not with a Thief in view.");
    let view = stage.game().view();
    let odds = view.odds_from(&view.foes().next().unwrap(), Precision::Exact).unwrap();
    assert_eq!((odds.harmless, odds.worst, odds.hits_to_kill), (true, 0, None));
}

#[test]
fn at_face_value_a_disguised_monster_has_the_odds_of_what_it_passes_for() {
    let [true_wolf, false_wolf] = ["wolf", "changeling"].map(|kind| {
        let mut stage = mapped(&["@..."]);
        summon(&mut stage, kind, tile(3), false);
        let foe = stage.game().view().foes().next().unwrap();
        stage.game().view().at_face_value(&foe, |view| {
            (
                view.odds_from(&foe, Precision::Exact),
                view.odds_against(&foe, Hand::Melee, Precision::Exact),
            )
        })
    });
    assert_eq!(true_wolf, false_wolf);
}

#[test]
fn exploring_goes_on_past_a_foe_that_was_seen_asleep() {
    let mut stage = mapped(&["@...", "...."]);
    summon(&mut stage, "thief", tile(3), true);
    assert!(!run(&mut stage, Task::Explore).contains("Thief"));
}
