//! The text that is generated from rules.

use std::fmt::Write;
use std::path::Path;

use eldritch_compiler::compile;
use eldritch_compiler::model::{Action, Content, RuleSet};
use eldritch_compiler::schema::Walk;

use crate::folder::{Folder, shipped};

/// Every text of a campaign under its entry, or of one entry.
fn texts(content: &Content, wanted: impl Fn(usize, &str) -> bool) -> String {
    let mut all = String::new();
    for entry in content.entries().filter(|entry| wanted(entry.campaign, entry.id)) {
        let mut lines = Vec::new();
        entry.value.walk(|value| {
            lines.extend(value.downcast_ref().into_iter().flat_map(|held: &RuleSet| &held.text));
            lines.extend(value.downcast_ref().map(|action: &Action| &action.text));
        });
        if !lines.is_empty() {
            writeln!(all, "{}.{}", entry.link.kind.table, entry.id).unwrap();
            lines.iter().for_each(|line| writeln!(all, "  {line}").unwrap());
        }
    }
    all
}

/// The text of the entry `example`, or the complaints about it.
fn example(yaml: &str) -> String {
    let sources = Folder::with(yaml).sources();
    let compiled = compile(&sources);
    let about_text = compiled.diagnostics.iter().filter(|found| found.code.as_str() < "E0400");
    let complaints: Vec<_> = about_text
        .map(|found| format!("{}: {}", found.message, found.help.as_deref().unwrap_or_default()))
        .collect();
    match compiled.resolved.filter(|_| complaints.is_empty()) {
        Some(resolved) => {
            let text = texts(&resolved.content, |_, id| id == "example");
            text.lines().skip(1).map(str::trim).collect::<Vec<_>>().join("\n")
        }
        None => complaints.join("\n"),
    }
}

/// Tuning a number changes this snapshot: accept it with `INSTA_UPDATE=always`, and read the diff.
#[test]
fn shipped_text() {
    let sources = eldritch_compiler::load(&shipped(), Path::new("content"));
    let content = compile(&sources).resolved.unwrap().content;
    for (index, campaign) in content.campaigns.iter().enumerate() {
        let text = texts(&content, |of, _| of == index);
        for slip in ["{", " .", " ,", "..", "()", "you is", "you has", " 1 turns", " 1 tiles"] {
            let line = text.lines().find(|line| line.contains(slip));
            assert_eq!(line, None, "{slip:?} reads badly");
        }
        // A campaign that `new` has just made has released nothing, and has no snapshot yet.
        if shipped().join(&*campaign.id).join("ids.lock").exists() {
            insta::assert_snapshot!(&*campaign.id, text);
        }
    }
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
monsters: {{wolf: {{name: Wolf, plural: Wolves, hp: 5}}}}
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
        ("spawn: 2 wolf with risen", "Summons 2 risen Wolves."),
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
