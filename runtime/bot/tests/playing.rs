//! The bot plays small campaigns, most of them broken on purpose.

use std::fs;
use std::path::Path;
use std::sync::Once;

use eldritch_bot::{Plan, RunResult};
use eldritch_engine::assist::Assist;
use eldritch_engine::content::{CampaignId, EndingId, Id, Policy};
use eldritch_engine::game::{Command, Game, Setup};

/// Far lower than a real run's, to keep the tests quick. The fixtures' floors are small.
const STALL_LIMIT: u32 = 1200;

/// Makes a campaign of each file in `fixtures/campaigns` together with `fixtures/common`, and one of
/// each file in `fixtures/mods`.
fn install() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let content = tempfile::tempdir().unwrap();
        for file in fs::read_dir(fixtures.join("campaigns")).unwrap() {
            let file = file.unwrap().path();
            let folder = content.path().join(file.file_stem().unwrap());
            fs::create_dir(&folder).unwrap();
            fs::copy(fixtures.join("common/campaign.yaml"), folder.join("campaign.yaml")).unwrap();
            fs::copy(&file, folder.join("own.yaml")).unwrap();
        }
        for file in fs::read_dir(fixtures.join("mods")).unwrap() {
            let file = file.unwrap().path();
            let folder = content.path().join(file.file_stem().unwrap());
            fs::create_dir(&folder).unwrap();
            fs::copy(&file, folder.join("campaign.yaml")).unwrap();
        }
        eldritch_loader::install_fixture(content.path());
    });
}

fn plan(campaign: &str, seed: u64) -> Plan {
    install();
    let setup = Setup::seeded(CampaignId::named(campaign).unwrap(), seed);
    Plan { setup, policy: Policy::Careful, goal: None }
}

fn plan_for(campaign: &str, goal: &str, seed: u64) -> Plan {
    let plan = plan(campaign, seed);
    Plan { goal: Some(EndingId::find(plan.setup.campaign, goal).unwrap()), ..plan }
}

fn play(plan: Plan) -> RunResult {
    plan.play_with_limit(STALL_LIMIT, |_, _| {}).unwrap()
}

#[track_caller]
fn check_ending(plan: Plan, ending: &str) {
    let run = plan.play(|_, _| {}).unwrap();
    assert_eq!((run.ending.as_str(), run.stall), (ending, None), "seed {}", run.seed);
}

/// Checks that the careful bot wins on several seeds, each time within some turns.
#[track_caller]
fn check_wins(campaign: &str, most_turns: u32) {
    for seed in 1..=6 {
        let run = plan(campaign, seed).play_with_limit(most_turns, |_, _| {}).unwrap();
        assert!(
            run.won && run.turns <= most_turns,
            "{campaign}, seed {seed}: {} after {} turns. {:?}",
            run.ending,
            run.turns,
            run.stall
        );
    }
}

#[track_caller]
fn check_stall(campaign: &str, reason: &str) {
    let run = play(plan(campaign, 1));
    assert_eq!((run.ending.as_str(), run.stall.as_deref()), ("stalled", Some(reason)));
}

#[test]
fn every_policy_with_a_goal_wins_a_sound_campaign() {
    for seed in 1..=5 {
        for policy in [Policy::Careful, Policy::Habit, Policy::Careless] {
            let run = play(Plan { policy, ..plan("sound", seed) });
            assert_eq!((run.won, run.ending.as_str(), run.stall), (true, "victory", None));
        }
    }
}

#[test]
fn habit_fights_by_the_fight_key_and_its_best_spell_and_heals_when_the_key_refuses() {
    let (mut casts, mut heals) = (0, 0);
    for seed in 1..=4 {
        let plan = Plan { policy: Policy::Habit, ..plan("brawl", seed) };
        let watch = |game: &Game, command| {
            let view = game.view();
            if !view.foes().any(|foe| view.pos().distance(foe.pos) == 1 && foe.health < 100) {
                return;
            }
            let pressed = Assist::default().fight(view);
            match command {
                Command::Invoke(spell, _) => {
                    assert_eq!(spell.key(), "blast");
                    casts += 1;
                }
                Command::Use(letter, _) => {
                    assert_eq!(view.carried(letter).unwrap().name, "Salve");
                    assert!(pressed.is_err(), "it healed though the key would fight");
                    heals += 1;
                }
                _ => assert_eq!(command, pressed.unwrap_or(command)),
            }
        };
        assert!(!plan.play_with_limit(STALL_LIMIT, watch).unwrap().stalled());
    }
    assert!(casts > 0 && heals > 0, "{casts} casts, {heals} heals");
}

#[test]
fn it_plays_for_the_goal_that_it_is_given() {
    check_ending(plan_for("sound", "iconoclast", 1), "iconoclast");
}

#[test]
fn a_run_depends_only_on_its_plan() {
    for policy in Policy::ALL {
        let state = |seed| play(Plan { policy, ..plan("sound", seed) }).state;
        assert_eq!(state(7), state(7));
        assert_ne!(state(7), state(8));
    }
}

#[test]
fn a_stall_names_a_locked_door_and_its_key() {
    check_stall(
        "locked_door",
        "On floor 2 the bot wanted to kill `boss`, but it never saw one. Part of this floor was closed \
         to it: `iron_door` needs the key `iron_key`, and it never saw one.",
    );
}

#[test]
fn a_stall_says_how_to_make_the_bot_fetch_a_key_and_the_advice_works() {
    check_stall(
        "key_left_behind",
        "On floor 2 the bot wanted to kill `boss`, but it never saw one. Part of this floor was closed \
         to it: `iron_door` needs the key `iron_key`, and it left one lying on floor 1. Put \
         `take iron_key` in the ending's `needs`, and it will fetch one.",
    );
    check_ending(plan("key_needed", 1), "victory");
}

#[test]
fn a_stall_quotes_the_lock_of_the_stairs() {
    check_stall(
        "locked_stairs",
        "On floor 1 the bot wanted the stairs down, but the `lock` of `trapdoor` refused it: \
         \"It is too heavy.\"",
    );
}

#[test]
fn a_stall_tells_of_a_boss_that_cannot_be_killed() {
    check_stall(
        "healing_boss",
        "On floor 2 the bot wanted to kill `boss`, but its attacks never left a wound on `boss`: look \
         at its defense, armor, immunities and healing.",
    );
    check_stall(
        "undying_boss",
        "On floor 2 the bot wanted to kill `boss`, but `boss` recovered each time that it was badly hurt.",
    );
}

#[test]
fn a_stall_names_terrain_that_bars_the_way() {
    check_stall(
        "sealed_boss",
        "On floor 2 the bot wanted to kill `boss`, but it never saw one. Part of this floor was closed \
         to it: `gate` bars the hero.",
    );
}

#[test]
fn a_stall_names_an_item_that_never_appears() {
    check_stall(
        "missing_item",
        "On floor 2 the bot wanted to take `amulet`, but it never saw one.",
    );
}

#[test]
fn a_stall_tells_of_needs_that_were_met_in_vain() {
    check_stall(
        "unfinished",
        "On floor 2 the bot wanted the ending `victory`, but no rule finished the run after it had met \
         the needs: kill `boss`.",
    );
}

#[test]
fn a_stall_quotes_the_refusal_of_an_ability() {
    check_stall(
        "refused_rite",
        "On floor 1 the bot wanted to reach `altar`, but there `pray` was refused: \"You are unworthy.\"",
    );
}

#[test]
fn a_stall_names_the_status_that_holds_the_hero() {
    check_stall(
        "endless_web",
        "On floor 1 the bot wanted to kill `boss`, but the hero could not move because of `webbed`.",
    );
}

#[test]
fn a_stall_tells_of_secret_doors_that_cannot_be_found() {
    check_stall(
        "unfindable_doors",
        "On floor 1 the bot wanted the stairs down, but it never found them. The hero cannot find a \
         hidden `secret_door`: `search` is 0, and nothing that the bot could use has `reveal: hidden`.",
    );
}

#[test]
fn it_finds_secret_doors_by_the_search_stat_or_by_an_ability() {
    check_wins("secret_doors", 400);
    check_wins("inspected_doors", 400);
}

#[test]
fn it_finds_stairs_that_look_like_the_floor() {
    check_wins("hidden_stairs", 600);
}

#[test]
fn it_goes_back_to_search_for_what_the_ending_needs() {
    check_wins("hidden_amulet", 3000);
}

#[test]
fn it_fetches_keys_that_the_ending_does_not_name() {
    for campaign in ["stairs_key", "key_at_hand"] {
        check_wins(campaign, 1100);
        check_ending(Plan { policy: Policy::Careless, ..plan(campaign, 1) }, "victory");
    }
}

#[test]
fn a_stall_names_the_key_of_the_stairs() {
    check_stall(
        "stairs_key_missing",
        "On floor 1 the bot wanted the stairs down, but `trapdoor` needs the key `brass_key`, and it \
         never saw one.",
    );
}

#[test]
fn it_walks_straight_back_to_an_exit_that_has_no_action() {
    check_wins("way_out", 300);
}

#[test]
fn it_goes_on_from_every_kind_of_need() {
    check_wins("errands", 500);
    let mut prayers = 0;
    let count_prayers =
        |_: &Game, command| prayers += u32::from(matches!(command, Command::Interact(..)));
    plan("errands", 1).play(count_prayers).unwrap();
    assert_eq!(prayers, 1);
}

#[test]
fn it_takes_a_last_step_that_the_needs_leave_out() {
    check_wins("unlisted_last_step", 300);
}

#[test]
fn it_eats_whether_food_falls_or_hunger_rises() {
    check_wins("food_falls", 500);
    check_wins("hunger_rises", 500);
}

#[test]
fn it_leaves_at_once_when_it_has_woken_a_monster_for_an_ending() {
    (1..=4).for_each(|seed| check_ending(plan_for("sleeper", "doom", seed), "doom"));
}

#[test]
fn it_calls_no_allies_against_a_monster_that_is_only_to_be_woken() {
    let no_whistle = |_: &Game, command| assert!(!matches!(command, Command::Invoke(..)));
    assert_eq!(plan_for("summoner", "doom", 1).play(no_whistle).unwrap().ending, "doom");
}

#[test]
fn it_plays_to_win_when_waking_a_monster_can_no_longer_bring_its_goal() {
    check_ending(plan_for("frail_sleeper", "doom", 1), "victory");
    check_ending(plan_for("idle_sleeper", "doom", 1), "victory");
}
