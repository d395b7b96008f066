//! Two young runs, from builds before 0.1.0 that wrote the same formats.

use eldritch_engine::content::{CoreMeter, Id};
use eldritch_store::KeyAction;

use crate::home::ReleasedHome;

#[test]
fn a_sneaking_hero_keeps_skills_talents_and_unspent_experience() {
    let released = ReleasedHome::unpack("early-necromancer");
    let (run, lost) = released.open("Sly");
    let view = run.game().view();
    assert_eq!((view.turn(), lost, view.is_sneaking()), (625, None, true));
    assert_eq!(view.core_meter(CoreMeter::Xp).value, 1555);
    assert!(view.skills().iter().any(|&skill| view.natural(skill) >= 4));
    assert!(view.talents().iter().any(|talent| talent.key() == "assassination"));
}

#[test]
fn a_killed_run_opens_beside_its_score_recordings_and_settings() {
    let released = ReleasedHome::unpack("early-eldritch");
    let listed = released.json(&["runs", "--json"]).remove(0);
    let score = released.json(&["scores", "--json"]).remove(0);
    assert_eq!([&score["name"], &score["race"], &score["ending"]], ["Bea", "dwarf", "resigned"]);
    assert!(released.can_watch(""));
    let settings = eldritch_terminal::disk::settings(&released.home).unwrap();
    assert_eq!(settings.keys.action("f5"), Some(KeyAction::Wait));

    let (run, _) = released.open("Ada");
    assert!(run.game().view().depth() == 2 && listed["turn"] == run.game().view().turn());
}
