//! No automatic action spends, risks or breaks anything without asking, and each one ends with a reason.

use eldritch_engine::assist::{Assist, Stop, Task};
use eldritch_engine::base::{Dir, Pos};
use eldritch_engine::content::{DrawSource, Family, Id, TerrainId, Way};
use eldritch_engine::game::stage::{FloorBuilder, HERO, Stage, draw_of};
use eldritch_engine::game::{ActorView, Command, Event};

use crate::scene::{equip, id, invoke, meter, set_meter, setup, summon, tile};

const LEGEND: [(char, &str); 12] = [
    ('#', "wall"),
    ('>', "stairs_down"),
    ('+', "door"),
    ('K', "iron_door"),
    ('B', "barricade"),
    ('P', "paper_wall"),
    ('T', "trapped_door"),
    ('_', "doormat"),
    (',', "gravel"),
    ('~', "lake"),
    ('^', "flames"),
    ('"', "cracks"),
];

/// A lit floor whose first row is that of `tile`.
fn floor(rows: &[&str]) -> Stage {
    let setup = setup("perilous", 1);
    let mut builder = FloorBuilder::new(setup.campaign, 2, rows[0].len() as i32, rows.len() as i32);
    for (y, row) in (1..).zip(rows) {
        for (pos, sign) in (1..).map(|x| Pos::new(x, y)).zip(row.chars()) {
            builder.set_terrain(pos, builder.built_of().floor);
            if let Some((_, key)) = LEGEND.iter().find(|(drawn, _)| *drawn == sign) {
                builder.set_terrain(pos, TerrainId::find(setup.campaign, key).unwrap());
            }
            builder.set_lit_and_indoors(pos, true, true);
            if sign == '@' {
                builder.hero = pos;
            }
        }
    }
    let mut stage = Stage::typical(setup, builder);
    stage.rigging().idle_monsters = true;
    stage.resolve();
    stage
}

pub fn mapped(rows: &[&str]) -> Stage {
    let mut stage = floor(rows);
    stage.reveal_floor();
    stage
}

fn leave(stage: &mut Stage, column: i32, item: &str) {
    stage.place_items(tile(column), &draw_of(Family::Items, DrawSource::Item(id(stage, item))));
    stage.step(Command::Wait).unwrap();
}

/// Goes on with a task until it stops, and gives the reason.
pub fn carry_on(stage: &mut Stage, assist: &mut Assist) -> String {
    for _ in 0..300 {
        match assist.next(stage.game().view(), stage.game().events()) {
            Ok(command) => stage.step(command).unwrap(),
            Err(stop) => return stop.to_string(),
        }
    }
    panic!("the task does not end");
}

pub fn begin(stage: &mut Stage, assist: &mut Assist, task: Task) -> String {
    assist.start(task, stage.game().view());
    carry_on(stage, assist)
}

pub fn run(stage: &mut Stage, task: Task) -> String {
    begin(stage, &mut Assist::default(), task)
}

pub fn agree(stage: &mut Stage, assist: &mut Assist) -> String {
    assist.agree().unwrap();
    carry_on(stage, assist)
}

pub fn pos(stage: &Stage) -> Pos {
    stage.game().view().pos()
}

pub const DOWN: Task = Task::Stairs(Way::Down);
pub const ARRIVED: &str = "You arrive.";
const EXPLORED: &str = "You have explored all that you can reach.";

#[test]
fn every_walk_asks_before_a_key_a_noise_or_a_breakage_and_goes_on_after_a_yes() {
    let questions = [
        ("@K.>", "Opening the iron door would use up one Iron key. Go ahead?"),
        ("@B.>", "Opening the barricade would make noise. Go ahead?"),
        ("@P.>", "Opening the paper wall could break it. Go ahead?"),
        ("@,,>", "Crossing the gravel would make noise. Go ahead?"),
    ];
    for (row, question) in questions {
        let (mut stage, mut assist) = (mapped(&[row]), Assist::default());
        equip(&mut stage, "iron_key");
        for task in [Task::Run(Dir::East), Task::Travel { depth: 2, pos: tile(3) }, DOWN] {
            assert_eq!(begin(&mut stage, &mut assist, task), question);
            assert_eq!(stage.game().view().turn(), 0);
        }
        assert_eq!(agree(&mut stage, &mut assist), ARRIVED);
        assert_eq!(pos(&stage), tile(3));
    }
}

#[test]
fn exploring_leaves_locked_doors_to_the_last_and_asks_at_each() {
    let (mut stage, mut assist) = (floor(&["...+..@K.K."]), Assist::default());
    equip(&mut stage, "iron_key");
    equip(&mut stage, "iron_key");
    assert!(begin(&mut stage, &mut assist, Task::Explore).contains("Iron key"));
    assert!(stage.game().view().map().ground(tile(0)).is_some());
    assert_eq!(stage.game().view().pack().count(), 2);
    assert!(agree(&mut stage, &mut assist).contains("Iron key"));
    assert_eq!(stage.game().view().pack().count(), 1);
}

#[test]
fn a_walk_goes_round_a_risk_if_it_can() {
    let mut stage = mapped(&["@,>", ".#.", "..."]);
    assert_eq!(run(&mut stage, DOWN), ARRIVED);
    assert_eq!(stage.game().view().turn(), 4);
}

#[test]
fn no_question_gives_away_a_disguise_or_a_hidden_status() {
    let mut stage = floor(&["@T"]);
    let mut assist = Assist::default();
    assist.start(Task::Run(Dir::East), stage.game().view());
    assert!(assist.next(stage.game().view(), &[]).is_ok());
    invoke(&mut stage, "hex");
    assert_eq!(run(&mut stage, Task::Rest), "You stop: something is harming you.");
}

#[test]
fn exploring_asks_once_about_a_costly_item_and_leaves_a_ruinous_one() {
    let question = "Taking the grave coin could cost you 4 Nerve. Go ahead?";
    let (mut stage, mut assist) = (floor(&["@...."]), Assist::default());
    leave(&mut stage, 2, "grave_coin");
    leave(&mut stage, 4, "grave_coin");
    assert_eq!(begin(&mut stage, &mut assist, Task::Explore), question);
    assert_eq!(assist.take(stage.game().view()), None);
    assert_eq!(begin(&mut stage, &mut assist, Task::Explore), question);
    assert_eq!((pos(&stage), meter(&stage, "nerve")), (tile(4), 50));
    agree(&mut stage, &mut assist);
    assert_eq!(meter(&stage, "purse"), 1);
    assert_eq!(begin(&mut stage, &mut assist, Task::Explore), EXPLORED);

    set_meter(&mut stage, HERO, "nerve", 13);
    assert_eq!(run(&mut stage, Task::Explore), EXPLORED);
    assert_eq!(meter(&stage, "purse"), 1);
}

#[test]
fn a_walk_asks_before_the_heros_own_status_hurts_or_ends() {
    let mut stage = mapped(&["@+>"]);
    invoke(&mut stage, "vanish");
    assert_eq!(run(&mut stage, DOWN), "Opening the door would end your Hiding. Go ahead?");
    let mut stage = mapped(&["@.>"]);
    invoke(&mut stage, "hobble");
    assert_eq!(run(&mut stage, DOWN), "Crossing the floor could hurt you. Go ahead?");
}

#[test]
fn protection_that_runs_out_is_not_relied_on() {
    let mut stage = mapped(&["@~~>"]);
    invoke(&mut stage, "brief_gills");
    assert_eq!(run(&mut stage, DOWN), "You will not be safe in the Lake much longer.");
    assert_eq!(pos(&stage), tile(0));

    let mut assist = Assist::default();
    invoke(&mut stage, "gills");
    let question = begin(&mut stage, &mut assist, DOWN);
    assert_eq!(question, "Crossing the lake is safe for only 89 more turns. Go ahead?");
    assert_eq!(agree(&mut stage, &mut assist), ARRIVED);

    stage.step(Command::Move(Dir::West)).unwrap();
    set_meter(&mut stage, HERO, "hp", 30);
    assert_eq!(run(&mut stage, Task::Rest), "Get out of the Lake first.");
}

#[test]
fn nothing_automatic_passes_a_turn_while_poison_could_kill() {
    let mut stage = mapped(&["@..>"]);
    set_meter(&mut stage, HERO, "hp", 30);
    invoke(&mut stage, "venom");
    for task in [Task::Rest, Task::Explore, DOWN, Task::Run(Dir::East)] {
        assert_eq!(run(&mut stage, task), "Not now: being envenomed could soon kill you.");
        assert_eq!(stage.game().view().turn(), 1);
    }
    let mut stage = mapped(&["@..>"]);
    invoke(&mut stage, "mild_venom");
    assert_eq!(run(&mut stage, DOWN), "You arrive.", "a poison that cannot kill stops no walk");
}

#[test]
fn nobody_rests_beside_what_does_harm_without_a_blow() {
    for (monster, name) in [("hive", "a Hive"), ("smoulderer", "a Smoulderer")] {
        let mut stage = mapped(&["@......"]);
        set_meter(&mut stage, HERO, "hp", 10);
        summon(&mut stage, monster, tile(6), false);
        assert_eq!(run(&mut stage, Task::Rest), format!("Not with {name} in view."));
    }
}

#[test]
fn exploring_is_refused_under_attack_from_the_unseen() {
    let mut stage = mapped(&["@......"]);
    let (attacker, target) = (ActorView::Unseen, ActorView::You);
    let shot = [Event::Missed { attacker, target, ranged: true }];
    let mut assist = Assist::default();
    leave(&mut stage, 0, "salt");
    assist.start(Task::Explore, stage.game().view());
    let stop = assist.next(stage.game().view(), &shot).unwrap_err();
    assert_eq!(stop.to_string(), "Not with something upon you. Take each step yourself.");
}

#[test]
fn a_unique_item_that_lies_on_the_floor_can_be_given() {
    let mut stage = mapped(&["@..."]);
    leave(&mut stage, 3, "crown");
    equip(&mut stage, "crown");
    stage.step(Command::Wait).unwrap();
    let view = stage.game().view();
    assert_eq!((view.pack().count(), view.map().items().count()), (1, 0));
}

#[test]
fn travel_remembers_what_barred_each_way() {
    let ring = |north, south| {
        [north, ".########.", ".########.", "@########>", ".########.", ".########.", south]
    };
    let mut stage = mapped(&ring(".....^....", ".....^...."));
    assert_eq!(run(&mut stage, DOWN), "The only way on is through the Flames.");
    assert!(stage.game().view().turn() < 25);

    let mut stage = mapped(&ring("..........", ".........."));
    summon(&mut stage, "ogre", Pos::new(8, 1), true);
    summon(&mut stage, "ogre", Pos::new(8, 7), true);
    let mut assist = Assist::default();
    let stops = [(); 3].map(|()| begin(&mut stage, &mut assist, DOWN));
    let spotted = "You stop at the sight of an Ogre.";
    assert_eq!(stops, [spotted, spotted, "The Ogre blocks the way."]);
}

#[test]
fn travel_says_so_when_it_gets_nowhere() {
    assert_eq!(run(&mut mapped(&["@_+>"]), DOWN), "You stop: you are getting nowhere.");
}

pub fn press(stage: &Stage, assist: &mut Assist) -> Result<Command, String> {
    assist.fight(stage.game().view()).map_err(|stop: Stop| stop.to_string())
}

#[test]
fn the_fight_key_asks_once_about_a_costly_weapon() {
    let questions = [
        ("leech_blade", "Using your Leech Blade could cost you 1 Nerve. Go ahead?"),
        ("thorn_whip", "Using your Thorn Whip could hurt you. Go ahead?"),
    ];
    for (weapon, question) in questions {
        let (mut stage, mut assist) = (floor(&["@.."]), Assist::default());
        equip(&mut stage, weapon);
        summon(&mut stage, "dummy", tile(1), false);
        assert_eq!(press(&stage, &mut assist), Err(question.into()));
        assert_eq!(assist.agree(), None);
        assert_eq!(press(&stage, &mut assist), Ok(Command::Attack(tile(1))));
    }
}

#[test]
fn the_fight_key_throws_nothing_away_unless_it_cannot_close_in_and_then_asks() {
    let question = "Using your Bomb would use up one Bomb. Go ahead?";
    for (row, outcome) in [("@...", Ok(Command::Move(Dir::East))), ("@~..", Err(question.into()))] {
        let mut stage = floor(&[row]);
        equip(&mut stage, "bomb");
        summon(&mut stage, "dummy", tile(3), false);
        assert_eq!(press(&stage, &mut Assist::default()), outcome);
    }
}

#[test]
fn the_fight_key_casts_the_attack_of_the_class_while_it_can_be_paid_for() {
    let (mut stage, mut assist) = (floor(&["@..."]), Assist::default());
    stage.issue_kit();
    summon(&mut stage, "dummy", tile(3), false);
    for _ in 0..2 {
        let command = press(&stage, &mut assist).unwrap();
        assert!(matches!(command, Command::Invoke(spell, _) if spell.key() == "spark"));
        stage.step(command).unwrap();
    }
    assert_eq!(press(&stage, &mut assist), Ok(Command::Move(Dir::East)));
}
