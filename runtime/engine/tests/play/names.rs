//! Plurals and articles.

use eldritch_engine::content::grammar::plural_of;
use eldritch_engine::content::{Draw, DrawSource, Family, Id};
use eldritch_engine::game::stage::{HERO, Stage, draw_of};
use eldritch_engine::game::{ActorView, ItemView, Templates};

use crate::scene::{corridor, id, setup};

fn stage() -> Stage {
    corridor(setup("perilous", 1), "@")
}

fn monster(key: &str, laid: &[&str]) -> ActorView {
    let stage = stage();
    let templates: Templates = std::array::from_fn(|at| laid.get(at).map(|key| id(&stage, key)));
    ActorView::Monster { kind: id(&stage, key), templates, title: 0 }
}

fn item(key: &str, laid: &[&str]) -> ItemView {
    let mut stage = stage();
    let templates = Vec::from_iter(laid.iter().map(|key| id(&stage, key))).leak();
    let draw = Draw { templates, ..draw_of(Family::Items, DrawSource::Item(id(&stage, key))) };
    stage.give(HERO, &draw, false);
    stage.game().view().pack().find(|held| held.kind.is_some_and(|kind| kind.key() == key)).unwrap()
}

#[test]
fn the_plural_goes_on_the_main_noun() {
    let plurals = [
        (&[][..], "2 Wolves"),
        (&["echo"], "2 Echoes of Wolf"),
        (&["lich"], "2 Wolf Liches"),
        (&["frost"], "2 Wolves of Frost"),
        (&["larva"], "2 Wolf Larvae"),
        (&["echo", "cursed"], "2 Cursed Echoes of Wolf"),
        (&["cursed", "echo"], "2 Echoes of Cursed Wolf"),
    ];
    for (templates, plural) in plurals {
        assert_eq!(monster("wolf", templates).counted(2), plural);
    }
    assert_eq!(ItemView { count: 3, ..item("sword", &["echo"]) }.a(), "3 Echoes of Sword");
    let names =
        ["Torch", "Harpy", "Human", "Watchman", "Staff of Fog", "Worm (Elder)", "Key to Erebor"];
    let plurals = [
        "Torches",
        "Harpies",
        "Humans",
        "Watchmen",
        "Staves of Fog",
        "Worms (Elder)",
        "Keys to Erebor",
    ];
    assert_eq!(names.map(plural_of), plurals);
}

#[test]
fn each_name_takes_its_own_article() {
    assert_eq!(monster("ogre", &[]).a(), "an Ogre");
    assert_eq!(monster("boss", &[]).a(), "the Boss");
    assert_eq!(item("crown", &[]).a(), "the Iron Crown");
    assert_eq!(item("salt", &["cursed"]).a(), "a pinch of Cursed Salt");
    assert_eq!(item("salt", &[]).the(), "the Salt");
    assert_eq!(item("black_arrow", &["cursed"]).a(), "the Cursed Black Arrow");
}
