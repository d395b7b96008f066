//! For each campaign, a home in which the bot of 0.1.0 played through that release's store.
//!
//! Ada saved and left late in the game, and Kit was killed there with moves in the journal. Cy's
//! young run ended in a panic. Bea played to the end, and Dee resigned. The `.jsonl` file beside
//! each home has what that release saw of each run in progress as it stopped.

use eldritch_bot::Bot;
use eldritch_engine::assist::Pickup;
use eldritch_engine::content::{ClassId, ItemId, Policy, RaceId};
use eldritch_engine::game::View;
use eldritch_store::{KeyAction, Palette, Profile, Recording, Run, StateHash};
use eldritch_terminal::disk;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::home::{HOMES, ReleasedHome};

const COMMANDS_PLAYED_ON: usize = 300;

#[derive(Deserialize)]
struct Seen {
    name: String,
    turn: u32,
    depth: i32,
    race: Value,
    class: Value,
    experience: i32,
    kills: u32,
    state: StateHash,
    /// The kind of each stack, if it was identified, and its count.
    pack: Vec<(Value, i32)>,
}

/// What a stored id means today. It follows a rename, and gives `None` for a retired one.
fn today<I: DeserializeOwned>(id: &Value) -> Option<I> {
    I::deserialize(id).ok()
}

fn assert_whole(view: View, seen: &Seen) {
    assert_eq!((view.turn(), view.depth(), view.kills()), (seen.turn, seen.depth, seen.kills));
    assert_eq!(view.experience(), seen.experience);
    assert_eq!(view.race(), today::<RaceId>(&seen.race));
    assert_eq!(view.class(), today::<ClassId>(&seen.class));
    let mut kept = seen.pack.clone();
    kept.retain(|(kind, _)| kind.is_null() || today::<ItemId>(kind).is_some());
    assert_eq!(view.pack().count(), kept.len());
    for (item, (kind, count)) in view.pack().zip(kept) {
        // Later content may hide or show what kind an item is.
        let kinds = item.kind.zip(today::<ItemId>(&kind));
        assert!(item.count == count && kinds.is_none_or(|(now, then)| now == then), "{kind}");
    }
}

/// The hash covers the whole world, so it can be expected only of content that plays as it did.
/// The run's own recording shows whether it does, if the run is old enough to have one.
fn plays_as_recorded(home: &str, hero: &str) -> bool {
    let recordings = ReleasedHome::unpack(home).recordings(&hero.to_lowercase());
    recordings
        .into_iter()
        .any(|(path, bytes)| Recording::from_bytes(&path, bytes).unwrap().verify().is_ok())
}

fn play_on(run: &mut Run) {
    let mut bot = Bot::new(run.setup().unwrap(), Policy::Careful, None);
    for _ in 0..COMMANDS_PLAYED_ON {
        if run.game().view().outcome().is_none() {
            run.step(bot.decide(run.game().view(), run.game().events())).unwrap();
        }
    }
}

fn check_run(campaign: &str, hero: &str) {
    let home = format!("0.1.0-{campaign}");
    let released = ReleasedHome::unpack(&home);
    let lines = std::fs::read_to_string(format!("{HOMES}/{home}.jsonl")).unwrap();
    let mut runs = lines.lines().map(|line| serde_json::from_str::<Seen>(line).unwrap());
    let seen = runs.find(|seen| seen.name == hero).unwrap();

    let (mut run, lost) = released.open(hero);
    if let Some(played_to) = lost {
        assert_ne!(hero, "Ada", "a run that was saved has no moves at stake");
        assert_eq!(played_to, seen.turn);
    } else {
        assert_whole(run.game().view(), &seen);
        let is_same = run.game().state_hash() == seen.state.0;
        assert!(is_same || !plays_as_recorded(&home, hero));
        while let Some(notice) = run.take_notice() {
            assert!(notice.contains("no longer in the game"), "{notice}");
        }
    }

    let turn = run.game().view().turn();
    play_on(&mut run);
    assert!(run.game().view().turn() > turn || run.game().view().outcome().is_some());
    let state = run.game().state_hash();
    run.close().unwrap();
    let (mut run, lost) = released.open(hero);
    assert_eq!((run.game().state_hash(), lost, run.take_notice()), (state, None, None));
}

fn check_the_rest(campaign: &str, ending: &str) {
    let released = ReleasedHome::unpack(&format!("0.1.0-{campaign}"));
    let before = released.files("");
    let runs = released.json(&["runs", "--json"]);
    assert!(runs.len() == 3 && runs.iter().all(|run| run["campaign"] == campaign));
    let scores = released.json(&["scores", "--json"]);
    let fates = Vec::from_iter(scores.iter().map(|score| [&score["name"], &score["ending"]]));
    assert_eq!(fates, [["Bea", ending], ["Dee", "resigned"]]);
    assert!(released.can_watch("bea") && released.can_watch("dee"));

    let settings = disk::settings(&released.home).unwrap();
    assert_eq!((settings.palette, settings.pickup), (Palette::Colorblind, Pickup::Money));
    assert_eq!(settings.keys.action("f5"), Some(KeyAction::Wait));
    let hero = Profile::load(&released.home).last_hero.unwrap();
    assert_eq!((hero.name.as_str(), hero.campaign.as_str()), ("Dee", campaign));
    assert!(released.files("") == before, "reading changes nothing");
}

macro_rules! campaign_tests {
    ($campaign:ident, $ending:literal) => {
        mod $campaign {
            #[test]
            fn a_saved_run_opens_whole_and_plays_on() {
                super::check_run(stringify!($campaign), "Ada");
            }

            #[test]
            fn a_killed_run_opens_whole_or_asks_and_plays_on() {
                super::check_run(stringify!($campaign), "Kit");
            }

            #[test]
            fn a_crashed_run_opens_whole_or_asks_and_plays_on() {
                super::check_run(stringify!($campaign), "Cy");
            }

            #[test]
            fn scores_recordings_settings_and_the_profile_are_read() {
                super::check_the_rest(stringify!($campaign), $ending);
            }
        }
    };
}

campaign_tests!(eldritch, "death");
campaign_tests!(necromancer, "death");
campaign_tests!(rogue8, "victory");
