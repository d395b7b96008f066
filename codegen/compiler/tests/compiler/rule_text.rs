//! The text that is generated from rules.

use std::collections::HashSet;
use std::fmt::Write;

use eldritch_compiler::model::{
    Action, AnyEntry, Casting, Comparison, Crowd, Effect, Expr, Mark, Operator, Period, Pick,
    Reach, Revelation, Role, RuleSet, Shape, Test, Trigger, Who,
};
use eldritch_compiler::schema::{self, Data, Model, Walk};

use crate::support::{Folder, LANGUAGE, Reported, TINY, check};

fn lines_of<'c>(entry: &AnyEntry<'c>) -> Vec<&'c str> {
    let of_rule_sets = entry.value.find_all::<RuleSet>().into_iter().flat_map(|it| &it.text);
    let of_actions = entry.value.find_all::<Action>().into_iter().map(|action| &action.text);
    of_rule_sets.chain(of_actions).map(String::as_str).collect()
}

/// The text of the entry `example`, or the mistakes in it.
fn example(yaml: &str) -> String {
    let checked = check(&Folder::with(yaml));
    let complaint = |Reported { diagnostic, .. }: &Reported| {
        format!("{}: {}", diagnostic.message, diagnostic.help.as_deref().unwrap_or_default())
    };
    let complaints: Vec<_> = checked.mistakes().map(complaint).collect();
    match checked.content.filter(|_| complaints.is_empty()) {
        Some(content) => {
            lines_of(&content.entries().find(|it| it.id == "example").unwrap()).join("\n")
        }
        None => complaints.join("\n"),
    }
}

#[test]
fn the_whole_language() {
    let more = "  levels: {xp: 10 * amount}\n  pantheon: {favor_per_floor: 9, fade: 9, rearm: 9}\n  combat:";
    let settings = TINY[0].1.replace("  combat:", more);
    let checked = check(&Folder::with(LANGUAGE).file("tiny/campaign.yaml", settings));
    assert!(checked.is_sound, "{}", checked.rendered());
    let mut text = String::new();
    for entry in checked.content.unwrap().entries() {
        for line in lines_of(&entry) {
            writeln!(text, "{}: {line}", entry.id).unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

/// So a new word of the rule language needs a line in `language.yaml`, and its text gets read.
#[test]
fn the_snapshot_has_every_effect_trigger_condition_and_selector() {
    fn collect(data: &Data, used: &mut HashSet<(&str, usize)>) {
        match data {
            Data::Variant(of, variant, fields) => {
                used.insert((of.name, *variant));
                fields.iter().for_each(|field| collect(field, used));
            }
            Data::List(items) => items.iter().for_each(|item| collect(item, used)),
            Data::Pair(pair) => pair.iter().for_each(|item| collect(item, used)),
            Data::Option(Some(inner)) | Data::Box(inner) => collect(inner, used),
            _ => {}
        }
    }
    let (content, mut used) = (Folder::with(LANGUAGE).content(), HashSet::new());
    for entry in content.entries().filter(|entry| !lines_of(entry).is_empty()) {
        collect(&entry.value.data(), &mut used);
    }
    let effects = [Effect::shape(), Casting::shape(), Revelation::shape(), Shape::shape()];
    let triggers = [Trigger::shape(), Period::shape()];
    let conditions =
        [Test::shape(), Mark::shape(), Comparison::shape(), Expr::shape(), Operator::shape()];
    let selectors = [Who::shape(), Role::shape(), Crowd::shape(), Reach::shape(), Pick::shape()];
    let mut unused = Vec::new();
    for shape in [&effects[..], &triggers, &conditions, &selectors].concat() {
        let schema::Shape::Named(of) = shape else { panic!("these are all enums") };
        let variants =
            of.variants.iter().enumerate().filter(|(at, _)| !used.contains(&(of.name, *at)));
        unused.extend(variants.map(|(_, variant)| format!("{}::{}", of.name, variant.name)));
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_spell_states_its_effects_then_its_aim_and_price() {
    let spell = "
statuses: {stiff: {name: Stiff, state: stiff as a board, mods: [flag: rooted]}}
spells:
  example:
    name: Example
    aim: {range: 7, radius: 2, hits: foes}
    cost: {hp: 3}
    time: 200
    limit: twice per floor
    do: [adjust: {hp: -2d4}, apply: stiff for 3]";
    assert_eq!(
        example(spell),
        "Takes 2d4 HP from foes in the area. Leaves them stiff as a board for 3 turns (they cannot \
         move). Range 7, radius 2. Costs 3 HP. Takes 2 turns. Twice per floor."
    );
}

#[test]
fn a_trait_is_spelt_out_with_its_number() {
    let yaml = "
traits: {mending: {name: Mending, rules: [{when: turn, every: 4, if: hp * 2 < max_hp, do: [adjust: {hp: power * 2}]}]}}
statuses: {example: {name: Example, traits: [mending 3]}}";
    assert_eq!(example(yaml), "Mending: every 4 turns, if your HP is below 50%, restores 6 HP.");
}

fn described(wording: &str) -> String {
    example(&format!(
        "statuses:
  example:
    name: Example
    rules:
      - when: turn
        every: 7
        if: chance 15%
        describe: \"{wording}\"
        do: [adjust: {{hp: -2}}, adjust: {{hp: 1..3}}]"
    ))
}

#[test]
fn a_designers_wording_takes_its_numbers_from_the_rule() {
    assert_eq!(
        described("{chance}% of the time, every {every} turns, trades {hp} HP for {hp 2}."),
        "15% of the time, every 7 turns, trades 2 HP for 1 to 3."
    );
}

#[test]
fn a_placeholder_that_names_no_number_is_an_error() {
    assert_eq!(
        described("Every {evry} turns."),
        "`evry` names none of the numbers written here: did you mean `every`?"
    );
    assert_eq!(
        described("Deals {damage}."),
        "`damage` names none of the numbers written here: write `every`, `chance`, `hp` or `hp 2`"
    );
}

/// The text of an ability with these fields, among some things for it to name.
fn ability(fields: &str) -> String {
    example(&format!(
        "abilities: {{example: {{name: Example, {fields}}}}}
tags: {{kept: not for sale}}
templates: {{risen: {{name: 'Risen {{base}}'}}}}
monsters: {{wolf: {{name: Wolf, plural: Wolves, hp: 5}}, decoy: {{name: Decoy, hp: 1, mods: [flag: lure]}}}}
endings: {{fame: {{name: Fame, text: All sing., play_on: true}}}}
statuses:
  sore: {{name: Sore, mods: [add: {{defense: 0 - power}}]}}
  lit: {{name: Lit, mods: [{{add: {{sight: 1}}, if: power >= 1}}, {{add: {{sight: 1}}, if: power >= 2}}, {{add: {{sight: 1}}, if: power >= 3}}]}}
  weak: {{name: Weak, mods: [sap: {{defense: 2 + might}}]}}"
    ))
}

#[test]
fn the_text_says_what_the_game_does() {
    let cases = [
        ("adjust: {hp: -1 - depth}", "Costs 2 to 4 HP (by depth)."),
        ("adjust: {xp: depth + might}", "Adds XP equal to the depth plus your Might."),
        (
            "{adjust: {hp: max_hp}, to: allies in view}",
            "Restores HP equal to your maximum health to allies in view.",
        ),
        ("{paint: wall, for: 5}", "Turns the ground into Wall."),
        ("spawn: 2 wolf with risen", "Summons 2 risen Wolves to fight for you."),
        ("spawn: decoy", "Summons a Decoy."),
        (
            "{damage: 2, to: all within 1}",
            "Deals 2 physical damage to creatures next to you (including you).",
        ),
        ("finish: fame", "Earns an ending (Fame), though the run goes on."),
        ("{apply: lit, power: 2}", "Inflicts Lit on you (+1 sight; +1 sight)."),
        ("apply: weak", "Inflicts Weak on you (lowers defense by 2, plus your Might)."),
        (
            "{apply: sore, power: might, to: foes in view}",
            "Inflicts Sore on foes in view (lowers defense by your Might).",
        ),
        ("slay: foes in view where it.hp < 5", "Kills foes in view whose HP is below 5 outright."),
        (
            "remove: items within 0 where it is not kept",
            "Destroys items on the same tile that are for sale.",
        ),
        (
            "{noise: 1, if: self is not unique and self is asleep}",
            "Wakes monsters within 1 tile, if you are not unique and are asleep.",
        ),
        (
            "one_of: [illuminate: tile, one_of: [darken: tile, restock: player]]",
            "Lights the spot, or darkens the spot or fills every floor with monsters again, at random.",
        ),
        (
            "{launch: [slay: foes within 1], from: tile}",
            "Launches a missile that kills foes next to the first creature in its way outright.",
        ),
    ];
    let texts = cases.map(|(step, _)| ability(&format!("do: [{step}]")));
    assert_eq!(texts, cases.map(|(_, text)| text));
}

#[test]
fn a_traits_number_is_divided_as_in_the_game() {
    let yaml = "
traits: {odd: {name: Odd, mods: [add: {defense: power / -2}]}}
statuses: {example: {name: Example, traits: [odd 7]}}";
    assert_eq!(example(yaml), "Odd: -4 defense.");
}

#[test]
fn a_word_for_both_a_meter_and_a_damage_type_is_said_once() {
    let yaml = "
meters: {wits: {name: Wits, range: 0..9, shown: number}}
damage_types: {wits: {name: wits, meter: wits}}
statuses:
  example:
    name: Example
    mods: [{scale: {damage_taken: 50%}, if: damage is wits}]
    rules:
      - {when: change, if: event is wits, do: [noise: 1]}
      - {when: hurt, do: [{noise: 1, if: damage is wits}]}";
    assert_eq!(
        example(yaml),
        "You take 50% more wits damage.
When your wits changes, wakes monsters within 1 tile.
When you take damage, wakes monsters within 1 tile, if it is wits damage."
    );
}

#[test]
fn an_amount_that_counts_within_itself_has_a_text() {
    let yaml = "monsters: {example: {name: Example, hp: 5, damage: count(foes within self.damage), rules: [{when: hit, do: [adjust: {xp: self.damage}]}]}}";
    assert_eq!(example(yaml), "On a hit, adds XP equal to its blow.");
    let text = ability("do: [{apply: sore, power: count(foes within power)}]");
    assert_eq!(text, "Inflicts Sore on you (lowers defense by its power).");
}

#[test]
fn an_heir_that_changes_an_action_does_not_inherit_its_wording() {
    let heir = |fields: &str| {
        example(&format!(
            "items:
  salve: {{name: Salve, flavor: Oily., glyph: o, use: {{do: [adjust: {{hp: 5}}, noise: 1], describe: Heals.}}}}
  example: {{extends: salve, {fields}}}"
        ))
    };
    let cases = [
        ("use: {time: 200}", "Heals. Takes 2 turns."),
        ("replace: {use: [damage: 5]}", "Deals 5 physical damage to you."),
        ("use: [darken: tile]", "Restores 5 HP. Wakes monsters within 1 tile. Darkens the spot."),
        ("remove: {use: {do: [{noise: 1}]}}", "Restores 5 HP."),
        (
            "use: {if: hp < 9}",
            "Restores 5 HP. Wakes monsters within 1 tile. Only if your HP is below 9.",
        ),
        ("replace: {use: {describe: Hurts.}}, use: [damage: 9]", "Hurts."),
    ];
    assert_eq!(cases.map(|(fields, _)| heir(fields)), cases.map(|(_, text)| text));
    let spells = "spells:
  charm: {abstract: true, describe: 'Heals {hp}.'}
  mend: {extends: charm, name: Mend, do: [adjust: {hp: 5}]}\n";
    assert_eq!(example(&format!("{spells}  example: {{extends: mend}}")), "Heals 5.");
    let replaced = format!("{spells}  example: {{extends: mend, replace: {{do: [noise: 1]}}}}");
    assert_eq!(example(&replaced), "Wakes monsters within 1 tile.");
}

#[test]
fn a_monsters_numbers_are_told_from_its_targets() {
    let text = |fields: &str| {
        example(&format!(
            "monsters: {{imp: {{name: Imp, hp: 5, grant: example}}}}
statuses: {{sore: {{name: Sore, mods: [sap: {{defense: power}}]}}}}
abilities: {{example: {{name: Example, {fields}}}}}"
        ))
    };
    let cases = [
        (
            "aim: {range: 3}, do: [damage: hp]",
            "Deals physical damage equal to the user's HP to the target. Range 3.",
        ),
        (
            "aim: {range: 3}, do: [damage: it.hp]",
            "Deals physical damage equal to the target's HP to the target. Range 3.",
        ),
        (
            "aim: {range: 3}, if: hp < 3, do: [slay: it]",
            "Kills the target outright. Range 3. Only if the user's HP is below 3.",
        ),
        (
            "aim: {range: 3}, do: [{apply: sore, power: hp}]",
            "Inflicts Sore on the target (lowers defense by the user's HP). Range 3.",
        ),
        ("if: hp < 3, do: [spawn: rat]", "Summons a Rat. Only if its HP is below 3."),
    ];
    assert_eq!(cases.map(|(fields, _)| text(fields)), cases.map(|(_, text)| text));
}

#[test]
fn a_wind_up_mentions_silence_only_in_a_campaign_that_has_it() {
    let spell = "spells: {example: {name: Example, magic: true, windup: 2, do: [adjust: {hp: 1}]}}";
    assert_eq!(example(spell), "Restores 1 HP. Lands after a wind-up of 2 turns.");
    let hush = "statuses: {hushed: {name: Hushed, mods: [flag: silenced]}}";
    assert!(example(&format!("{spell}\n{hush}")).ends_with("unless silence breaks it."));
}

#[test]
fn an_item_that_hears_only_of_itself_is_called_it() {
    let text = |fields| {
        example(&format!(
            "items: {{example: {{name: Urn, flavor: Old., glyph: u, {fields} rules: [{{when: take, do: [noise: 1]}}]}}}}"
        ))
    };
    assert!(text("").contains("When you pick it up"), "{}", text(""));
    assert!(text("carried: true,").contains("When you pick up an item"));
}
