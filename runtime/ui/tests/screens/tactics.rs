//! Marks, wind-ups, gas, light, and what the cards say of tactics, disguises and the state of items.

use eldritch_engine::content::{DrawSource, Family};
use eldritch_engine::game::stage::{Side, Stage, draw_of};
use eldritch_store::{Colors, Memory, Run, Settings};
use eldritch_ui::input::Button;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use crate::player::{ESC, Player, ada};
use crate::staging::{START, east, facing, give, hero_in, id, leave, room};

const ALL_COLORS: [Colors; 3] = [Colors::Full, Colors::Basic, Colors::None];

fn playing_in(colors: Colors, stage: Stage) -> Player {
    let settings = Settings { colors, hints: false, ..Settings::default() };
    let run = Run::unsaved(ada(), stage.into_game());
    Player::with(Memory::default(), settings, |context| context.play(run))
}

/// The cell at an offset from the hero.
fn cell(player: &Player, dx: i16, dy: i16) -> &Cell {
    let (x, y) = player.find("@").unwrap();
    &player.screen[(x.saturating_add_signed(dx), y.saturating_add_signed(dy))]
}

fn look_east(player: &mut Player, tiles: u16) -> &mut Player {
    let (x, y) = player.find("@").unwrap();
    player.click(Button::Right, (x + tiles, y));
    player
}

fn is_reversed(cell: &Cell) -> bool {
    cell.modifier.contains(Modifier::REVERSED)
}

#[test]
fn marks_and_a_wind_up_show_without_colour_and_hide_nothing() {
    for colors in ALL_COLORS {
        let mut stage = facing("knight", &[(1, "dummy"), (6, "giant")]);
        leave(&mut stage, -1, "sword");
        let mut player = playing_in(colors, stage);
        player.press(".").sees("G Giant 100% Boulder in 2!");
        player.sees("The Giant's Boulder lands here in 2 turns. Step off the mark!");
        for (dx, dy, glyph) in [(0, 0, "@"), (1, 0, "d"), (-1, 0, ")"), (0, 1, "2")] {
            assert_eq!(
                (cell(&player, dx, dy).symbol(), is_reversed(cell(&player, dx, dy))),
                (glyph, true)
            );
        }
        assert_eq!(
            player.screen.content[..80 * 18].iter().filter(|cell| is_reversed(cell)).count(),
            9
        );
        assert!(cell(&player, 6, 0).modifier.contains(Modifier::ITALIC));
    }
}

#[test]
fn looking_tells_what_lands_and_the_cursor_shows_on_a_mark() {
    let mut player = Player::on(facing("knight", &[(6, "giant")]));
    let hero = player.find("@").unwrap();
    player.press(".x").sees("It is winding up Boulder, which").press("\tj\r");
    player.sees("The Giant's Boulder lands here in 2 turns.").press(ESC).press("k");
    assert!(player.screen[hero].modifier.contains(Modifier::UNDERLINED));
}

#[test]
fn a_key_asks_before_it_stays_on_a_mark_or_steps_onto_one() {
    let mut player = Player::on(facing("knight", &[(1, "dummy"), (6, "giant")]));
    for key in [".", "l", "\t"] {
        player.press(if key == "." { "." } else { "n" }).press(key).sees("in 2 turns. Stay there");
        assert_eq!(player.view().turn(), 1);
    }
    assert_eq!(player.press("Y\t").view().turn(), 3);

    let mut player = Player::on(facing("knight", &[(6, "giant")]));
    player.press(".j").press("l").sees("lands there next turn. Step there");
    assert_eq!(player.press("nj").does_not_see("Step off").view().pos(), START.offset(0, 2));
}

#[test]
fn gas_thins_by_glyph_hides_nothing_and_is_listed_with_the_other_covers() {
    let mut stage = hero_in("knight", room(&[(7, "stairs_down")]));
    give(&mut stage, "censer", false);
    leave(&mut stage, 9, "sword");
    let mut player = playing_in(Colors::None, stage);
    player.press("qdL\r");
    assert_eq!([7, 8, 9].map(|dx| cell(&player, dx, 0).symbol()), [">", "%", ")"]);
    look_east(&mut player, 8).sees("Fumes It is thick here").sees("Hush It ends in").press(ESC);
    let mut glyphs = Vec::new();
    for _ in 0..25 {
        let glyph = cell(&player, 8, 1).symbol().to_owned();
        // Gas flows back and forth, so a tile may thicken again for a turn.
        if !glyphs.contains(&glyph) {
            glyphs.push(glyph);
        }
        player.press(".");
    }
    assert_eq!(glyphs, ["%", ":", "`", "."]);
}

#[test]
fn coloured_light_fades_with_distance_stops_at_walls_and_needs_many_colours() {
    let inks = |colors, terrain: &[(i32, &str)]| {
        let player = playing_in(colors, hero_in("knight", room(terrain)));
        [7, 4, 2].map(|dx| (cell(&player, dx, 0).fg, cell(&player, dx, 0).bg))
    };
    let lamp = [(8, "brazier")];
    let [near, far, beyond] = inks(Colors::Millions, &lamp);
    assert!(near != far && far != beyond && near != beyond);
    assert_ne!(inks(Colors::Millions, &[])[0], near);
    assert_ne!(inks(Colors::Full, &[]), inks(Colors::Full, &lamp));
    assert_eq!(inks(Colors::Basic, &lamp), inks(Colors::Basic, &[]));

    let [lit, unlit] = [&lamp[..], &[]].map(|terrain| {
        let mut builder = room(terrain);
        builder.set_terrain(east(8).offset(0, -1), id("wall"));
        let player = playing_in(Colors::Millions, hero_in("knight", builder));
        [2, -2].map(|dy| cell(&player, 8, dy).bg)
    });
    assert_ne!(lit[0], unlit[0]);
    assert_eq!(lit[1], unlit[1]);
}

#[test]
fn a_card_tells_how_a_monster_fights() {
    let mut stage = facing("knight", &[]);
    let [warlord, squire] = [(5, "warlord"), (8, "squire")].map(|(tiles, key)| {
        let draw = draw_of(Family::Monsters, DrawSource::Monster(id(key)));
        stage.summon(east(tiles), &draw, Side::Foe, false).unwrap()
    });
    stage.bind(squire, warlord);
    let mut player = Player::on(stage);
    player.press("x\r").sees("Phase 1 of 2: Wary * Keeps 3 tiles away").does_not_see("runs away");
    player.sees("2 blows an attack").sees("It leads 1");
    player.press(ESC).press("\t\r").sees("It is led by the Warlord.");
    player.sees("to hit, for no damage").sees("Restless: Patrols");
}

#[test]
fn only_its_flavor_gives_a_disguise_away() {
    let card = |stage| look_east(&mut Player::on(stage), 5).text();
    let mut tonic = facing("knight", &[]);
    leave(&mut tonic, 5, "tonic");
    let pairs = [
        (tonic, "It does two things.", "mimic", "It is breathing."),
        (
            hero_in("knight", room(&[(5, "statue")])),
            "It has no face.",
            "gargoyle",
            "It has a face.",
        ),
        (facing("knight", &[(5, "rat")]), "Well fed.", "wererat", "It wears a ring."),
    ];
    for (real, flavor, poser, odd) in pairs {
        let real = card(real);
        assert!(real.contains(flavor), "{real}");
        assert_eq!(card(facing("knight", &[(5, poser)])), real.replace(flavor, odd));
    }
}

#[test]
fn an_item_tells_what_it_waits_for() {
    let mut stage = facing("knight", &[]);
    give(&mut stage, "staff", false);
    give(&mut stage, "censer", false);
    let mut player = Player::on(stage);
    player.press("qdqeL\ri").sees("Staff (ready in 18)").sees("Censer (ready in 30)");
    player.press("d").sees("Uses left: 0, and one more in 18 turns");
    player.press(ESC).press("e").sees("It can be used again in 30 turns.");
}

#[test]
fn a_slot_holds_two_items_and_each_keeps_its_own_tally() {
    let mut stage = facing("knight", &[]);
    (0..3).for_each(|_| give(&mut stage, "ring", false));
    let mut player = Player::on(stage);
    player.press("edC").sees("Finger: Ring, room for 1 more").press(ESC);
    player
        .press("ie")
        .sees("It would replace nothing.")
        .press("eC")
        .sees("Finger: Ring, Ring")
        .press(ESC);
    assert_eq!(player.press("i").text().matches("Ring (equipped)").count(), 2);
    player.press("d").sees("Tally: 2").press(ESC).press("e").sees("Tally: 1");
    player.press(ESC).press("f").sees("Tally: 0").sees("Against your Ring");
}
