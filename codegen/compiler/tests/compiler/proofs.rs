//! Design errors, made by adding to a sound campaign.

use eldritch_compiler::prove::Encounters;

use crate::support::{Folder, Reported, TINY, check};

/// The code, message and notes of each diagnostic.
fn diagnose(folder: &Folder) -> Vec<String> {
    let line = |Reported { diagnostic: it, .. }: &Reported| {
        format!("{} {}; {}", it.code.as_str(), it.message, it.notes.join("; "))
    };
    check(folder).diagnostics.iter().map(line).collect()
}

#[track_caller]
fn assert_clean(yaml: &str) {
    assert_eq!(diagnose(&Folder::with(yaml)), [""; 0]);
}

/// Asserts that there is exactly one diagnostic, and that it has all of these words.
#[track_caller]
fn assert_one(yaml: &str, words: &[&str]) {
    let found = diagnose(&Folder::with(yaml));
    assert!(found.len() == 1 && words.iter().all(|word| found[0].contains(word)), "{found:#?}");
}

const FANG: &str = "items: {fang: {name: Fang, flavor: Sharp., glyph: '*', frequency: 0}}\n";

#[test]
fn one_cause_gives_one_error_with_its_chain() {
    let yaml =
        format!("{FANG}monsters: {{wyrm: {{extends: rat, name: Wyrm, depth: 30, drops: [fang]}}}}");
    assert_one(
        &yaml,
        &["E0401 `wyrm` never appears", "the last floor is 3", "only `wyrm` drops `fang`"],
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
    let yaml = "spells: {hex: {name: Hex, flavor: Rude., aim: {range: 4}, do: [damage: 3]}}
monsters: {witch: {extends: rat, name: Witch, grant: [hex]}}";
    assert_one(yaml, &["E0401 `hex` can never be learned"]);
}

#[test]
fn a_waiver_excuses_the_entry_and_what_it_brings_and_needs_a_reason() {
    let yaml = |reason| {
        format!(
            "{FANG}monsters: {{wyrm: {{extends: rat, name: Wyrm, depth: 30, drops: [fang], waive: {{E0401: {reason}}}}}}}"
        )
    };
    assert_clean(&yaml("for the sequel"));
    assert_one(&yaml("''"), &["E0302"]);
}

#[test]
fn cycles_are_found_through_pools_abilities_and_spells() {
    assert_one(
        "monsters: {queen: {extends: rat, name: Queen, rules: [{when: turn, limit: once per run, do: [spawn: native]}]}}",
        &["E0406", "`queen`"],
    );
    let yaml = "abilities:
  ping: {name: Ping, flavor: A., do: [cast: pong]}
  pong: {name: Pong, flavor: B., do: [cast: ping]}";
    assert_one(yaml, &["E0406 this spell casts itself"]);
    assert_one(
        "tables: {a: {items: [b]}, b: {items: [a, sword]}}",
        &["E0406 this table holds itself"],
    );
    assert_one("groups: {a: {depth: 1, leader: a}}", &["E0406 this group holds itself"]);
    assert_one(
        "groups: {a: {depth: 1, leader: rat, followers: [b]}, b: {depth: 1, leader: rat, followers: [a]}}",
        &["E0406 this group holds itself"],
    );
}

#[test]
fn scenes_can_be_left_and_give_nothing_for_going_round() {
    let scene = |options| {
        format!(
            "scenes: {{well: {{name: Well, text: Deep., options: [{options}]}}}}
items: {{bucket: {{name: Bucket, flavor: A., glyph: u, tier: 1, uses: 1, use: [scene: well]}}}}"
        )
    };
    assert_one(&scene("{name: Look, do: [scene: well]}"), &["E0406 the player can never leave"]);
    assert_one(
        &scene("{name: Drink, do: [adjust: {hp: 1}, scene: well]}, {name: Go, do: [noise: 1]}"),
        &["E0406 this can be chosen without end"],
    );
}

#[test]
fn formulas_are_proved_over_declared_ranges() {
    let weapon = |damage| {
        format!("weapons: {{odd: {{extends: sword, name: Odd, tier: 6, damage: '{damage}'}}}}")
    };
    assert_one(&weapon("30 + min(1, xp * xp)"), &["E0407", "this can overflow"]);
    assert_one(&weapon("20 / (depth - 3)"), &["E0407", "divide by zero"]);
    assert_one(&weapon("(16 + depth)..18"), &["E0407", "run backwards"]);
    assert_clean(&weapon("(30 + depth)..(31 + depth)"));
}

#[test]
fn a_bonus_to_an_ability_that_the_monster_lacks_is_dead() {
    let yaml = "monsters: {adept: {extends: rat, name: Adept, mods: [{scale: {damage_dealt: 50%}, if: damage is fireball}]}}
abilities: {fireball: {name: Fireball, aim: {range: 5}, do: [damage: 9]}}";
    assert_one(yaml, &["E0410", "`adept` does not have `fireball`"]);
}

#[test]
fn the_fight_key_must_be_able_to_use_what_a_class_fights_with() {
    let yaml = |fields| {
        format!(
            "classes: {{mage: {{name: Mage, flavor: Wise., spells: [zap], fights_with: [zap]}}}}
spells: {{zap: {{name: Zap, do: [damage: 2], {fields}}}}}"
        )
    };
    assert_clean(&yaml("aim: {range: 5}, limit: once per 3 turns"));
    for fields in
        ["time: 100", "aim: {range: 5}, limit: once per run", "aim: {range: 5}, cost: {hp: 1}"]
    {
        assert_one(&yaml(fields), &["E0410", "the fight key would never use `zap`"]);
    }
}

#[test]
fn a_kit_with_another_weapons_ammunition_is_one_error() {
    let yaml = |ammo| {
        format!(
            "classes: {{sniper: {{name: Sniper, flavor: Far., kit: [musket, 12 {ammo}]}}}}
items:
  arrow: {{name: Arrow, flavor: Long., glyph: /, stacks: true}}
  ball: {{extends: arrow, name: Ball}}
weapons:
  bow: {{extends: sword, name: Bow, range: 8, ammo: arrow}}
  musket: {{extends: bow, name: Musket, ammo: ball}}"
        )
    };
    assert_clean(&yaml("ball"));
    assert_one(&yaml("arrow"), &["E0408", "`musket`"]);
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
            "vaults:\n  cell:\n    name: Cell\n    flavor: Bare.\n    depth: 1..3\n    waive: {{E0401: Tiny draws no vaults.}}\n    map: |\n      {}\n",
            map.replace('|', "\n      ")
        );
        assert_one(&yaml, &["E0413", words]);
    }
}

#[test]
fn a_mistyped_xp_is_noticed_and_an_heir_may_look_like_its_parent() {
    let yaml = |xp| {
        format!(
            "monsters: {{a: {{extends: rat}}, b: {{extends: rat}}, elder: {{extends: rat, xp: {xp}}}}}"
        )
    };
    assert_one(&yaml(50), &["W0404", "`xp` of `elder`", "median among monsters of floor 1 is 5"]);
    assert_clean(&yaml(49));
}

#[test]
fn not_being_summoned_ends_only_a_line_of_summons_without_reward() {
    let breeder = |reward| {
        format!(
            "monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: turn, if: self is not summoned, do: [{{spawn: imp, reward: {reward}}}]}}]}}}}"
        )
    };
    assert_clean(&breeder(false));
    assert_one(&breeder(true), &["does not count as `summoned`"]);
    let caster = |step| {
        format!(
            "abilities: {{call: {{name: Call, do: [{{cast: echo, if: self is not summoned}}]}}, echo: {{name: Echo, do: [{step}]}}}}
monsters: {{imp: {{name: Imp, hp: 5, grant: [call]}}}}"
        )
    };
    assert_clean(&caster("spawn: imp"));
    assert_one(&caster("cast: call"), &["E0406 this spell casts itself"]);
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
    assert_clean(&yaml(50));
    assert_one(&yaml(10), &["with 110 health"]);
}

#[test]
fn stats_that_read_each_other_many_times_are_refused_at_once() {
    let sum = |stat: &str| [stat; 40].join(" + ");
    let stats = (1..9).map(|at| {
        format!("  s{at}: {{name: S, range: 0..9, base: {}}}\n", sum(&format!("s{}", at - 1)))
    });
    let yaml = format!(
        "races: {{elf: {{name: Elf, flavor: Old., mods: [add: {{max_hp: s8}}]}}}}
stats:\n  s0: {{name: S, range: 0..9}}\n{}",
        stats.collect::<String>()
    );
    let found = diagnose(&Folder::with(yaml));
    assert!(!found.is_empty() && found.iter().all(|it| it.starts_with("E0422")), "{found:#?}");
}

#[test]
fn formulas_read_the_numbers_that_the_game_gives_them() {
    let ring = "items: {ring: {name: Ring, flavor: Gold., glyph: o, carried: true, mods: [add: {defense: 10 / power}]}}";
    assert_one(ring, &["E0407 this can divide by zero"]);
    let imp = |amount| {
        format!(
            "monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: hit, do: [damage: {amount}]}}]}}}}"
        )
    };
    assert_one(&imp("9 / (self.damage - self.damage + 1)"), &["E0407 this can divide by zero"]);
    assert_clean(&imp("flight * 3000 / 1000"));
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
    assert_clean(&yaml("luck"));
    assert_one(&yaml("hp"), &["nothing lowers `luck`"]);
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
    assert_eq!(diagnose(&Folder::with(yaml(""))).concat().matches("E0401 `").count(), 2);
    assert_clean(&yaml("waive: {E0401: for the sequel}"));
}

#[test]
fn a_rule_is_told_why_it_cannot_work() {
    let imp =
        |rule| format!("monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: turn, {rule}}}]}}}}");
    assert_one(&imp("do: [say: 'It took {amount}.']"), &["E0411 there is no `amount`"]);
    assert_one(&imp("if: not chance 100%, do: [noise: 1]"), &["a chance of 100% to fail"]);
    let beside = imp("if: self is beside wet, do: [noise: 1]") + "\ntags: {wet: wet}";
    assert_one(&beside, &["nothing has the tag `wet`"]);
}

#[test]
fn a_stat_cannot_be_worked_out_from_itself() {
    let reader = "races: {seer: {name: Seer, flavor: Odd., mods: [{add: {might: a + b}}]}}";
    let stats = |a: &str, b: &str| {
        format!(
            "{reader}\nstats: {{a: {{name: A, range: 0..9, {a}}}, b: {{name: B, range: 0..9, {b}}}}}"
        )
    };
    assert_one(&stats("base: a + 1", "base: a"), &["E0406 `a` is worked out from itself"]);
    assert_one(&stats("base: b", "base: natural a"), &["E0406 `a` is worked out from itself"]);
    assert_one(&stats("base: b", "monsters: a"), &["E0406 `b` is worked out from itself"]);
    assert_clean(&stats("base: b, monsters: 1", "monsters: a"));
}

#[test]
fn attributes_must_be_possible_to_roll() {
    for (roll, words) in [
        ("drop: 3", "dropping 3 of 3 dice"),
        ("min_each: 19", "the most is 18"),
        ("min_total: 19", "cannot roll 19: the most is 18"),
    ] {
        let creation = format!("creation: {{roll: {{dice: 3, sides: 6, {roll}}}, ");
        let settings = TINY[0].1.replace("creation: {", &creation);
        let found = diagnose(&Folder::tiny().file("tiny/campaign.yaml", settings));
        assert!(found.len() == 1 && found[0].contains(words), "{found:#?}");
    }
}

#[test]
fn a_roll_must_be_likely_enough_to_come_up() {
    let diagnose = |roll: &str| {
        let creation = format!("creation: {{roll: {{sides: 6, {roll}}}, ");
        diagnose(
            &Folder::tiny().file("tiny/campaign.yaml", TINY[0].1.replace("creation: {", &creation)),
        )
    };
    // Five sixes are 1 in 7,776 from five dice, and 1 in 1,505 from six.
    assert!(diagnose("dice: 5, min_each: 30").concat().contains("fewer than 1 roll in 5000"));
    assert_eq!(diagnose("dice: 6, drop: 1, min_total: 30"), [""; 0]);
}

#[test]
fn an_ending_cannot_be_named_like_an_outcome() {
    let ending = "endings: {stalled: {extends: victory, waive: {E0401: A test.}}}";
    assert_one(ending, &["E0208", "`stalled`"]);
}

#[test]
fn an_item_can_be_destroyed_by_tempering_its_dice_away() {
    let yaml = |sides| {
        format!(
            "items: {{file: {{name: File, flavor: Rough., glyph: o, use: {{aim: {{shape: carried}}, do: [temper: {sides}, finish: peace]}}}}}}
endings: {{peace: {{name: Peace, text: No more swords., needs: [destroy sword]}}}}"
        )
    };
    assert_clean(&yaml(-1));
    assert_one(&yaml(1), &["E0405", "nothing destroys `sword`"]);
}

#[test]
fn the_proofs_see_a_step_however_it_is_nested() {
    for (before, after) in [
        ("do: [", "]"),
        ("one_of: [", "]"),
        ("{from: tile, launch: [", "]}"),
        ("{push: 1, to: other, blocked: [", "]}"),
        ("{noise: 1, if: chance 50%, else: [", "]}"),
    ] {
        let imp = |step| {
            format!(
                "monsters: {{imp: {{name: Imp, hp: 5, rules: [{{when: hurt, do: [{before}{step}{after}]}}]}}}}\n"
            )
        };
        assert_clean(&(imp("create: fang") + FANG));
        assert_one(&imp("damage: 0"), &["E0410 this step does nothing"]);
        assert_one(&imp("spawn: imp"), &["E0406"]);
    }
}

#[test]
fn a_trigger_must_be_one_that_happens_to_the_rules_holder() {
    let rule = |when| format!("rules: [{{when: {when}, do: [noise: 1]}}]");
    let monster = |when| format!("monsters: {{imp: {{name: Imp, hp: 5, {}}}}}", rule(when));
    let race = |when| format!("races: {{elf: {{name: Elf, flavor: Old., {}}}}}", rule(when));
    for when in ["sight", "discover", "arrive", "leave"] {
        assert_clean(&race(when));
        assert_one(&monster(when), &["E0410", "never happens to the holder of `imp`"]);
    }
    assert_clean(&monster("seen"));
    for when in ["seen", "expire"] {
        assert_one(&race(when), &["E0410", "never happens to the holder of `elf`"]);
    }
}

/// There are 10^12 ways through these tables, so they must not be taken one by one.
#[test]
fn the_chance_of_a_drop_is_followed_through_nested_tables() {
    let tables: String = (0..12)
        .map(|at| format!("  t{at}: {{items: [{}]}}\n", format!("t{}, ", at + 1).repeat(10)))
        .collect();
    let yaml = format!(
        "{FANG}monsters: {{imp: {{name: Imp, hp: 5, depth: 2, drops: [{{draw: t0, if: chance 50%}}]}}}}
tables:\n{tables}  t12: {{items: [fang, {{draw: sword, weight: 30}}]}}"
    );
    let content = Folder::with(yaml).content();
    let fang = content.entries().find(|entry| entry.id == "fang").unwrap().link;
    let encounters = Encounters::new(&content, 0);
    let [encounter] = encounters.of(fang) else { panic!("{:?}", encounters.of(fang)) };
    assert_eq!(encounter.kind.verb(), "drops");
    assert!(
        matches!(encounter.chances[..], [(2, chance)] if (chance - 0.125).abs() < 1e-9),
        "{encounter:?}"
    );
}
