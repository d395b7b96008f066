//! `play --watch` and `arena --watch`.

use crate::folder::{Folder, stdout, tool};
use crate::terminal::Terminal;

const PLAY: &str = "play --watch --quick --seed 1";
const MENU: &str = "\x17";
/// The hero is alone, so nothing interrupts a test.
const QUIET: &str = "
monsters:
  imp: {extends: rat, name: Imp, glyph: i, frequency: 0, damage: 0, waive: {E0401: Only summoned.}}
items:
  pebble: {name: Pebble, flavor: Smooth., glyph: '*'}
";

fn content() -> Folder {
    let folder = Folder::with(QUIET);
    edit(
        &folder,
        "world.yaml",
        "monsters: [4 native]",
        "monsters: [{draw: 4 native, if: depth > 2}]",
    );
    folder
}

fn edit(folder: &Folder, file: &str, old: &str, new: &str) {
    let path = format!("tiny/{file}");
    let text = folder.read(&path);
    assert!(text.contains(old), "{old}");
    folder.write(path, text.replace(old, new));
}

fn listed(content: &Folder, home: &Folder) -> String {
    let mut runs = tool();
    runs.args(["runs", "--json", "--content"])
        .arg(content.path())
        .env("ELDRITCH_HOME", home.path());
    stdout(runs.output().unwrap())
}

#[test]
fn the_same_run_goes_on_under_each_saved_rule_and_past_an_error() {
    let (content, home) = (content(), Folder::empty());
    let mut game = Terminal::start(&content, &home, PLAY);
    game.sees("100/100").press("...").sees("Turn 3");
    edit(&content, "campaign.yaml", "base: 100", "base: 60");
    game.sees("60/60").sees("The new rules are in play.").sees("Turn 3");

    edit(&content, "campaign.yaml", "kit: [sword]", "kit: [swrod]");
    game.sees("kit: [swrod]")
        .sees("did you mean `sword`?")
        .sees("1 error: the last good rules stay");
    game.press("..").sees("Turn 5").sees("60/60");
    game.press(MENU).press("e").sees("Esc close").sees("error[E0204]");

    edit(&content, "campaign.yaml", "[swrod]\n", "[sword]\n  pack: 20\n");
    game.sees("Turn 5");
    assert!(!game.text().contains("error"), "{}", game.text());
    assert_eq!(game.press("S").exit_status(), 0);
    assert_eq!(listed(&content, &home), "");
    Terminal::start(&content, &home, PLAY).sees("Turn 5");
}

#[test]
fn a_designer_can_travel_summon_give_and_see_the_map() {
    let (content, home) = (content(), Folder::empty());
    let mut game = Terminal::start(&content, &home, PLAY);
    game.sees("Floor 1").press(MENU).press("f9\r").sees("no floor 9");
    game.press("\x7f2\r").sees("Floor 2");
    let known = |game: &Terminal| game.text().matches('#').count();
    let before = known(game.sees("S save"));
    game.press(MENU).press("m").sees("You know the whole floor.");
    assert!(known(&game) > before);
    game.press(MENU).press("gpeb\t\r").sees("Given: pebble.").press("i").sees("Pebble");
    game.press(MENU).press("simpp\r").sees("did you mean `imp`?");
    game.press("\x7f:2\r").sees("Summoned: imp:2.").sees("Imp");
}

#[test]
fn removing_what_is_in_play_offers_a_restart_and_putting_it_back_goes_on() {
    let (content, home) = (content(), Folder::empty());
    let mut game = Terminal::start(&content, &home, PLAY);
    game.sees("Turn 0").press("..").press(MENU).press("simp\r").sees("Summoned");
    edit(&content, "example.yaml", "  imp:", "  elf:");
    game.sees("`imp` has been removed from the monsters");
    edit(&content, "example.yaml", "  elf:", "  imp:");
    game.sees("Turn 2");
    edit(&content, "example.yaml", "  imp:", "  elf:");
    game.sees("Restart with a new run").press("r").sees("Turn 0");
}

#[test]
fn a_watched_run_leaves_no_score_and_no_last_hero() {
    let (content, home) = (content(), Folder::empty());
    let mut game = Terminal::start(&content, &home, PLAY);
    game.sees("Turn 0").press("QY").sees("Press Enter").press("\r\r");
    assert_eq!(game.exit_status(), 0);
    for left in ["scores", "morgue", "recordings", "runs"] {
        assert!(!home.path().join(left).exists(), "{left}");
    }
    let profile = std::fs::read_to_string(home.path().join("profile.json")).unwrap_or_default();
    assert!(!profile.contains("Designer"));
}

#[test]
fn the_arena_is_set_up_again_and_waits_for_a_foe_that_is_gone() {
    let (content, home) = (content(), Folder::empty());
    let mut game = Terminal::start(&content, &home, "arena --watch --foe imp");
    game.sees("Imp").press("..").sees("Turn 2");
    edit(&content, "example.yaml", "name: Imp", "name: Sprite");
    game.sees("Sprite").sees("Turn 0");
    edit(&content, "example.yaml", "  imp:", "  elf:");
    game.sees("unknown monster `imp`");
    edit(&content, "example.yaml", "  elf:", "  imp:");
    game.sees("Turn 0");
}

#[test]
fn content_that_is_broken_at_first_is_played_once_it_is_mended() {
    let (content, home) = (content().file("tiny/slip.yaml", "monstres: {}"), Folder::empty());
    let mut game = Terminal::start(&content, &home, PLAY);
    game.sees("the game starts when these are fixed");
    content.write("tiny/slip.yaml", "");
    game.sees("Turn 0");
}
