//! The text that is generated from rules.

use std::fmt::Write;
use std::path::Path;

use eldritch_codegen::compile;
use eldritch_codegen::model::{Action, Carrier, Content};
use eldritch_codegen::schema::Walk;

use crate::folder::{Folder, shipped};

/// Every text of a campaign under its entry, or of one entry.
fn texts(content: &Content, wanted: impl Fn(usize, &str) -> bool) -> String {
    let mut all = String::new();
    for entry in content.entries().filter(|entry| wanted(entry.campaign, entry.id)) {
        let mut lines = Vec::new();
        entry.value.walk(|value| {
            lines.extend(value.downcast_ref().into_iter().flat_map(|held: &Carrier| &held.text));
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
    let sources = eldritch_codegen::load(&shipped(), Path::new("content"));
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
