//! Design errors, made by adding to a sound campaign.

use eldritch_compiler::compile;

use crate::folder::Folder;

fn shipped() -> std::path::PathBuf {
    crate::folder::shipped().join("eldritch")
}

/// The code and message of each diagnostic, with its notes.
fn with(yaml: &str) -> Vec<String> {
    diagnose(&Folder::empty().campaign("eldritch", &shipped()).file("eldritch/zz.yaml", yaml))
}

fn diagnose(folder: &Folder) -> Vec<String> {
    let sources = folder.sources();
    let found = compile(&sources).diagnostics;
    found
        .iter()
        .map(|it| format!("{} {}; {}", it.code.as_str(), it.message, it.notes.join("; ")))
        .collect()
}

#[track_caller]
fn assert_one(yaml: &str, words: &[&str]) {
    let found = with(yaml);
    assert!(found.len() == 1 && words.iter().all(|word| found[0].contains(word)), "{found:#?}");
}

const FANG: &str = "items: {fang: {name: Fang, flavor: Sharp., glyph: '*', frequency: 0}}\n";

#[test]
fn one_cause_gives_one_error_with_its_chain() {
    let yaml = format!(
        "{FANG}monsters: {{wyrm: {{extends: ogre, name: Wyrm, depth: 30, drops: [fang]}}}}"
    );
    assert_one(
        &yaml,
        &["E0401 `wyrm` never appears", "the last floor is 25", "only `wyrm` drops `fang`"],
    );
    let yaml = format!("{FANG}tables: {{hoard: {{items: [fang]}}}}");
    assert_one(
        &yaml,
        &[
            "E0401 `fang` can never be obtained",
            "only `hoard` lists `fang`",
            "nothing uses `hoard`",
        ],
    );
}

#[test]
fn what_only_brings_itself_is_out_of_reach() {
    let yaml =
        "items: {egg: {name: Egg, flavor: Warm., glyph: o, frequency: 0, use: {do: [spawn: hen]}}}
monsters: {hen: {extends: rat, name: Hen, frequency: 0, drops: [egg]}}";
    assert_one(yaml, &["E0401"]);
}

#[test]
fn a_spell_that_only_a_monster_has_cannot_be_learned() {
    let yaml = "spells: {hex: {name: Hex, flavor: Rude., aim: {range: 4}, do: [damage: 3 void]}}
monsters: {witch: {extends: goblin, name: Witch, grant: [hex]}}";
    assert_one(yaml, &["E0401 `hex` can never be learned"]);
}

#[test]
fn a_waiver_excuses_the_entry_and_what_it_brings_and_needs_a_reason() {
    let yaml = |reason| {
        format!(
            "{FANG}monsters: {{wyrm: {{extends: ogre, name: Wyrm, depth: 30, drops: [fang], waive: {{E0401: {reason}}}}}}}"
        )
    };
    assert_eq!(with(&yaml("for the sequel")), [""; 0]);
    assert_eq!(with(&yaml("''")).len(), 1);
}

#[test]
fn cycles_are_found_through_pools_abilities_and_spells() {
    assert_one(
        "monsters: {queen: {extends: ogre, name: Queen, rules: [{when: turn, limit: once per run, do: [spawn: native]}]}}",
        &["E0406", "`queen`"],
    );
    let yaml = "spells:
  ping: {extends: spell, name: Ping, flavor: A., do: [cast: pong]}
  pong: {extends: spell, name: Pong, flavor: B., do: [cast: ping]}";
    assert_one(yaml, &["E0406 this spell casts itself"]);
    assert_one(
        "tables: {a: {items: [b]}, b: {items: [a, dagger]}}",
        &["E0406 this table holds itself"],
    );
}

#[test]
fn formulas_are_proved_over_declared_ranges() {
    let weapon = |damage| {
        format!("weapons: {{odd: {{extends: spear, name: Odd, tier: 6, damage: '{damage}'}}}}")
    };
    assert!(with(&weapon("gold * gold"))[0].contains("this can overflow"));
    assert!(with(&weapon("20 / (depth - 3)"))[0].contains("divide by zero"));
    assert!(with(&weapon("(10 + depth)..18"))[0].contains("run backwards"));
    assert!(!with(&weapon("(30 + depth)..(32 + depth)")).concat().contains("E0407"));
}

#[test]
fn a_bonus_to_an_ability_that_the_monster_lacks_is_dead() {
    let yaml = "monsters: {adept: {extends: orc, name: Adept, mods: [{scale: {damage_dealt: 50%}, if: damage is fireball}]}}";
    assert_one(yaml, &["E0410", "`adept` does not have `fireball`"]);
}

#[test]
fn a_kit_with_another_weapons_ammunition_is_one_error() {
    assert_one(
        "classes: {sniper: {name: Sniper, flavor: Far., kit: [musket, 12 arrow], mods: [add: {vitality: 30}]}}",
        &["E0408", "`musket`"],
    );
}

#[test]
fn each_fault_of_a_vault_is_named() {
    for (map, words) in [
        ("#####|+...#|####", "row 3 has 4 signs"),
        ("#####|+.?.#|#####", "`?` at row 2, column 3 is not in the legend"),
        ("#####|#...#|#####", "no door"),
        ("#####|+....|#####", "edge is open at row 2, column 5"),
        (&format!("{0}|+{1}#|{0}", "#".repeat(99), ".".repeat(97)), "99 by 3 does not fit"),
    ] {
        let yaml = format!(
            "vaults:\n  cell:\n    name: Cell\n    flavor: Bare.\n    depth: 1..25\n    tags: [landmark]\n    map: |\n      {}\n",
            map.replace('|', "\n      ")
        );
        assert_one(&yaml, &["E0413", words]);
    }
}

#[test]
fn a_mistyped_xp_is_noticed_and_an_heir_may_look_like_its_parent() {
    assert_one(
        "monsters: {elder: {extends: deep_one, name: Elder, xp: 3}}",
        &["W0404", "`xp` of `elder`"],
    );
    assert_eq!(with("monsters: {elder: {extends: deep_one, name: Elder, hp: 80}}"), [""; 0]);
}

#[test]
fn the_tutorial_compiles_at_every_step() {
    let tutorial = include_str!("../../../docs/tutorial.md").replace('\r', "");
    let snippets: Vec<_> =
        tutorial.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(snippets.len(), 5);
    let mut folder = Folder::empty().campaign("eldritch", &shipped());
    for (step, snippet) in snippets.into_iter().enumerate() {
        folder = folder.file(format!("eldritch/tutorial_{step}.yaml"), snippet);
        let sources = folder.sources();
        let found: Vec<_> =
            compile(&sources).diagnostics.iter().map(|it| it.human(&sources.map, false)).collect();
        assert!(found.is_empty(), "{}", found.join("\n"));
    }
}

/// The diagnostics of an addition to the campaign `tiny`, a line each.
fn in_tiny(yaml: &str) -> String {
    diagnose(&Folder::with(yaml)).join("\n")
}

#[track_caller]
fn assert_finds(yaml: &str, words: &str) {
    let found = in_tiny(yaml);
    assert!(found.lines().count() == 1 && found.contains(words), "{found}");
}

#[test]
fn not_being_summoned_ends_only_a_line_of_summons_without_reward() {
    let breeder = |reward| {
        format!(
            "monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: turn, if: self is not summoned, do: [{{spawn: imp, reward: {reward}}}]}}]}}}}"
        )
    };
    assert_eq!(in_tiny(&breeder(false)), "");
    assert_finds(&breeder(true), "does not count as `summoned`");
    let caster = |step| {
        format!(
            "abilities: {{call: {{name: Call, do: [{{cast: echo, if: self is not summoned}}]}}, echo: {{name: Echo, do: [{step}]}}}}
monsters: {{imp: {{name: Imp, hp: 5, grant: [call]}}}}"
        )
    };
    assert_eq!(in_tiny(&caster("spawn: imp")), "");
    assert_finds(&caster("cast: call"), "E0406 this spell casts itself");
}

#[test]
fn the_usual_hero_has_the_health_that_a_trait_gives() {
    let yaml = |power| {
        format!(
            "traits: {{tough: {{name: Tough, mods: [add: {{max_hp: power}}]}}}}
races: {{troll: {{name: Troll, flavor: Big., traits: [tough {power}]}}}}
monsters: {{giant: {{name: Giant, hp: 9, damage: 120}}}}"
        )
    };
    assert_eq!(in_tiny(&yaml(50)), "");
    assert_finds(&yaml(10), "with 110 health");
}

#[test]
fn stats_that_read_each_other_many_times_are_checked_at_once() {
    let sum = |stat: &str| [stat; 40].join(" + ");
    let stats = (1..9).map(|at| {
        format!("  s{at}: {{name: S, range: 0..9, base: {}}}\n", sum(&format!("s{}", at - 1)))
    });
    let yaml = format!(
        "races: {{elf: {{name: Elf, flavor: Old., mods: [add: {{max_hp: s8}}]}}}}
stats:\n  s0: {{name: S, range: 0..9}}\n{}",
        stats.collect::<String>()
    );
    assert_eq!(in_tiny(&yaml), "");
}

#[test]
fn formulas_read_the_numbers_that_the_game_gives_them() {
    let ring =
        "items: {ring: {name: Ring, flavor: Gold., glyph: o, mods: [add: {defense: 10 / power}]}}";
    assert_finds(ring, "E0407 this can divide by zero");
    let imp = |amount| {
        format!(
            "monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: hit, do: [damage: {amount}]}}]}}}}"
        )
    };
    assert_finds(&imp("9 / (self.damage - self.damage + 1)"), "E0407 this can divide by zero");
    assert_eq!(in_tiny(&imp("flight * 3000 / 1000")), "");
}

#[test]
fn a_meter_can_be_drained_by_spending_it() {
    let yaml = |cost| {
        format!(
            "meters: {{luck: {{name: Luck, range: 0..9, start: 9, shown: number}}}}
items: {{die: {{name: Die, flavor: Bone., glyph: o, use: {{cost: {{{cost}: 1}}, do: [finish: ruin]}}}}}}
endings: {{ruin: {{name: Ruin, text: All is spent., needs: [drain luck]}}}}"
        )
    };
    assert_eq!(in_tiny(&yaml("luck")), "");
    assert_finds(&yaml("hp"), "nothing lowers `luck`");
}

#[test]
fn a_talent_or_race_out_of_reach_can_be_waived() {
    let yaml = |waive| {
        format!(
            "talents: {{knack: {{name: Knack, flavor: Odd., skill: might, level: 1, {waive}}}}}
races: {{elf: {{name: Elf, flavor: Old.}}, orc: {{name: Orc, flavor: Grim., {waive}}}}}
classes: {{bard: {{name: Bard, flavor: Loud., race: elf}}}}"
        )
    };
    assert_eq!(in_tiny(&yaml("")).matches("E0401 `").count(), 2);
    assert_eq!(in_tiny(&yaml("waive: {E0401: for the sequel}")), "");
}

#[test]
fn a_rule_is_told_why_it_cannot_work() {
    let imp =
        |rule| format!("monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: turn, {rule}}}]}}}}");
    assert_finds(&imp("do: [say: 'It took {amount}.']"), "E0411 there is no `amount`");
    assert_finds(&imp("if: not chance 100%, do: [noise: 1]"), "a chance of 100% to fail");
    let beside = imp("if: self is beside wet, do: [noise: 1]") + "\ntags: {wet: wet}";
    assert_finds(&beside, "nothing has the tag `wet`");
}

#[test]
fn a_stat_cannot_be_worked_out_from_itself() {
    let reader = "races: {seer: {extends: human, name: Seer, mods: [{add: {str: a + b}}]}}";
    let stats = |a: &str, b: &str| {
        format!(
            "{reader}\nstats: {{a: {{name: A, range: 0..9, {a}}}, b: {{name: B, range: 0..9, {b}}}}}"
        )
    };
    assert_one(&stats("base: a + 1", "base: a"), &["E0406 `a` is worked out from itself"]);
    assert_one(&stats("base: b", "base: natural a"), &["E0406 `a` is worked out from itself"]);
    assert_one(&stats("base: b", "monsters: a"), &["E0406 `b` is worked out from itself"]);
    assert_eq!(with(&stats("base: b, monsters: 1", "monsters: a")), [""; 0]);
}

#[test]
fn attributes_must_be_possible_to_roll() {
    let settings = std::fs::read_to_string(shipped().join("campaign.yaml")).unwrap();
    let (before, after) = settings.split_once("roll: {").unwrap();
    let after = after.split_once('}').unwrap().1;
    for (roll, words) in [
        ("drop: 3", "dropping 3 of 3 dice"),
        ("min_each: 19", "the most is 18"),
        ("min_total: 109", "the most is 108"),
    ] {
        let settings = format!("{before}roll: {{dice: 3, sides: 6, {roll}}}{after}");
        let folder = Folder::empty().campaign("eldritch", &shipped());
        let found = diagnose(&folder.file("eldritch/campaign.yaml", &settings));
        assert!(found.len() == 1 && found[0].contains(words), "{found:#?}");
    }
}

#[test]
fn an_ending_cannot_be_named_like_an_outcome() {
    let ending = "endings: {stalled: {extends: escape, waive: {E0401: A test.}}}";
    assert_one(ending, &["E0208", "`stalled`"]);
}
