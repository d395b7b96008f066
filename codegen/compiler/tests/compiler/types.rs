//! The types of the rule language, and the bounds on what it can ask of the engine. Each case adds one entry to a
//! sound campaign: with its first filling it has exactly one fault, and with its second it has none.

use crate::support::{Folder, TINY, check};

const WORLD: &str = "
stats: {max_mana: {name: Maximum mana, range: 0..99, base: 10, monsters: 0}}
meters:
  mana: {name: Mana, range: 0..99, max: max_mana, shown: bar}
  gold: {name: Gold, range: 0..999, shown: number}
damage_types: {fire: {name: fire}, cold: {name: cold}}
tags: {wet: wet, alarm: an alarm}
slots: {neck: Neck}
statuses:
  dazed: {name: Dazed, mods: [flag: helpless]}
  poisoned: {name: Poisoned, rules: [{when: turn, do: [damage: power]}]}
traits: {mending: {name: Mending, rules: [{when: turn, do: [adjust: {hp: power}]}]}}
templates: {cursed: {name: 'cursed {base}', mods: [flag: stuck]}}
terrain: {pond: {name: Pond, flavor: Still., glyph: '~', tags: [wet]}}
abilities: {bolt: {name: Bolt, aim: {range: 5}, do: [damage: 3]}}
";

/// Where `HERE` stands for a case's filling.
const MONSTER: &str = "monsters: {imp: {name: Imp, hp: 5, HERE}}";
const MONSTER_RULE: &str = "monsters: {imp: {name: Imp, hp: 5, rules: [{HERE}]}}";
const RACE: &str = "races: {elf: {name: Elf, flavor: Old., HERE}}";
const HERO_RULE: &str = "races: {elf: {name: Elf, flavor: Old., rules: [{HERE}]}}";
const ITEM: &str = "items: {charm: {name: Charm, flavor: Odd., glyph: o, HERE}}";
const TERRAIN: &str = "terrain: {altar: {name: Altar, flavor: Cold., glyph: _, HERE}}";
const SPELL: &str = "classes: {mage: {name: Mage, flavor: Wise., spells: [hex]}}
spells: {hex: {name: Hex, HERE}}";

/// The code, message and help of each diagnostic, but for the warnings of what `WORLD` leaves unused.
fn diagnose(yaml: &str) -> Vec<String> {
    let checked = check(&Folder::with(yaml).file("tiny/more.yaml", WORLD));
    let found = checked
        .diagnostics
        .iter()
        .map(|it| &it.diagnostic)
        .filter(|it| it.code.as_str() != "W0405");
    let lines = found.map(|it| {
        let help = it.help.as_deref().unwrap_or("NO HELP");
        format!("{} {}; {}; {help}", it.code.as_str(), it.message, it.notes.join("; "))
    });
    lines.collect()
}

/// Each line is `wrong | right | words`, where the words are in the one diagnostic of the wrong filling.
#[track_caller]
fn assert_cases(frame: &str, cases: &str) {
    let mut failures = Vec::new();
    for case in cases.trim().lines() {
        let [wrong, right, words] = case.trim().split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let found = diagnose(&frame.replace("HERE", wrong));
        if found.len() != 1 || !found[0].contains(words) || found[0].contains("NO HELP") {
            failures.push(format!("{wrong} gives {found:?}, not {words}"));
        }
        let found = diagnose(&frame.replace("HERE", right));
        failures.extend((!found.is_empty()).then(|| format!("{right} gives {found:?}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[track_caller]
fn assert_one(yaml: &str, words: &str) {
    let found = diagnose(yaml);
    assert!(found.len() == 1 && found[0].contains(words), "{found:#?}");
}

#[test]
fn an_effect_must_suit_its_target() {
    assert_cases(HERO_RULE, "
        when: hit, do: [{imbue: cursed, to: other}] | when: hit, do: [{imbue: cursed, to: item}] | E0416 `imbue` acts on an item
        when: hit, do: [{damage: 2, to: item}] | when: hit, do: [{damage: 2, to: tile}] | E0416 `damage` acts on a creature
        when: hit, do: [morph: rat] | when: hit, do: [{morph: rat, to: other}] | its target here is the hero
        when: hit, do: [remove: tiles within 1] | when: hit, do: [remove: items within 1] | E0416
        when: hit, do: [transfer: {hp: 1}] | when: hit, do: [{transfer: {hp: 1}, to: other}] | its target here is `self`
        when: hit, do: [seize: items in pack] | when: hit, do: [seize: items in pack around other] | E0416
        when: hit, do: [cure: cursed] | when: hit, do: [{cure: cursed, to: items in pack}] | E0416 `cure` cannot take
        when: hit, do: [{to: item, do: [slay: it]}] | when: hit, do: [{to: other, do: [slay: it]}] | E0416
        when: hit, do: [{rouse: 9, to: all within 2 where it is hero}] | when: hit, do: [{rouse: 9, to: all within 2}] | E0416
        when: kill, do: [{apply: dazed, to: other}] | when: kill, do: [{spawn: it, to: other}] | dead by now
        when: die, do: [adjust: {hp: 5}] | when: dying, limit: once per run, do: [adjust: {hp: 5}] | dead by now
        when: dying, do: [{damage: 5, to: other}] | when: die, do: [{damage: 5, to: other}] | a `dying` rule can do no harm
        when: hit, do: [teleport: self] | when: hit, do: [{teleport: self, to: other}] | moves `self` to where it is
        when: hit, do: [cast: bolt] | when: hit, do: [{cast: bolt, to: other}] | E0420 `bolt` does nothing here
        when: hit, do: [{damage: 2, to: foes}] | when: hit, do: [{damage: 2, to: foes within 1}] | this finds nobody
        when: hit, do: [rewind: player] | when: hit, do: [noise: 1] | no turn to undo
        when: hit, do: [signal: alarm] | when: hit, do: [noise: 1] | no rule waits for this signal
        when: hit, do: [{paint: pond, for: 3}] | when: hit, do: [paint: pond] | E0417
        when: hit, do: [{noise: 1, else: [noise: 2]}] | when: hit, do: [{noise: 1, if: chance 5%, else: [noise: 2]}] | E0417
        when: hit, do: [damage: -3] | when: hit, do: [adjust: {hp: -3}] | E0410
        when: hit, do: [{improve: 1, to: item}] | when: hit, if: item.plus < 3, do: [{improve: 1, to: item}] | W0407");
}

#[test]
fn a_role_must_be_there_and_have_what_is_asked_of_it() {
    assert_cases(HERO_RULE, "
        when: turn, do: [slay: it] | when: turn, do: [{to: foes within 1, do: [slay: it]}] | E0411 there is no `it`
        when: turn, do: [slay: bond] | when: cast, do: [slay: other] | no `bond`
        when: turn, do: [damage: power] | when: turn, do: [damage: level] | no `power`
        when: turn, do: [{regard: praying, favor: 1}] | when: turn, do: [noise: 1] | no `god`
        when: step, if: event is wet, do: [noise: 1] | when: step, if: tile is wet, do: [noise: 1] | no `event`
        when: miss, if: event is fire, do: [noise: 1] | when: hit, if: event is fire, do: [noise: 1] | E0421
        when: hit, if: other is wet, do: [noise: 1] | when: hit, if: other is on wet, do: [noise: 1] | write `is on`
        when: hit, if: self is asleep, do: [noise: 1] | when: hit, if: other is asleep, do: [noise: 1] | E0421
        when: hit, do: [noise: other.plus] | when: hit, do: [noise: item.plus] | E0421
        when: hit, do: [darken: tiles within 2 where it.hp > 0] | when: hit, do: [darken: all within 2 where it.hp > 0] | E0421
        when: hit, do: [say: '{tile} shakes.'] | when: hit, do: [say: '{other} shakes.'] | E0421
        when: hit, if: hp > 9 and hp < 5, do: [noise: 1] | when: hit, if: hp > 5 and hp < 9, do: [noise: 1] | E0410
        when: hit, if: other is dazed, do: [noise: 1] | when: hit, if: other is not dazed, do: [noise: 1] | nothing brings `dazed`");
}

#[test]
fn a_holder_must_get_its_triggers_flags_and_stats() {
    assert_cases(MONSTER_RULE, "
        when: use, do: [noise: 1] | when: touch, do: [noise: 1] | E0410
        when: take, do: [noise: 1] | when: take, do: [seize: items within 1] | E0410
        when: expire, do: [noise: 1] | when: die, do: [noise: 1] | E0410
        when: die, past: once per run, do: [noise: 1] | when: hurt, past: once per run, do: [noise: 1] | E0410");
    assert_cases(MONSTER, "
        mods: [flag: telepathic] | mods: [flag: hunting] | E0420
        mods: [flag: stuck] | mods: [flag: rooted] | E0420
        with: [cursed] | wields: [sword with cursed] | `cursed` does nothing here
        mods: [add: {search: 9}] | mods: [add: {courage: -9}] | E0420
        mods: [add: {pierce: 9}] | mods: [add: {accuracy: 9}] | nothing in this campaign reads `pierce`
        mods: [{add: {speed: 9}, if: other is hero}] | mods: [{add: {accuracy: 9}, if: other is hero}] | no `other` in a modifier of `speed`
        mods: [{add: {defense: 9}, if: damage is fire}] | mods: [{add: {damage_taken: 9}, if: damage is fire}] | E0421
        mods: [add: {accuracy: 1d4}] | mods: [protect: 1d4] | E0423
        mods: [sap: {accuracy: -2}] | mods: [sap: {accuracy: 2}] | E0410
        immune: [pond] | immune: [fire, dazed] | E0421");
    assert_cases(TERRAIN, "
        solid: true, rules: [{when: step, do: [noise: 1]}] | rules: [{when: step, do: [noise: 1]}] | E0410
        rules: [{when: touch, do: [noise: 1]}] | opens: floor, rules: [{when: touch, do: [noise: 1]}] | E0410
        rules: [{when: start, do: [noise: 1]}] | lasts: 3, rules: [{when: start, do: [noise: 1]}] | E0410
        key: sword | opens: floor, key: sword | E0417
        spreads: {chance: 5} | lasts: 3, spreads: {chance: 5} | E0417
        lasts: 70000 | lasts: 60000 | E0409");
}

#[test]
fn a_shared_entry_is_followed_to_its_holders() {
    let frame = "traits: {greeter: {name: Greeter, rules: [{when: HERE, do: [slay: other]}]}}
monsters: {imp: {name: Imp, hp: 5, traits: [greeter]}}";
    assert_cases(
        frame,
        "
        sight | seen | E0420 `greeter` does nothing here
        turn | hit | E0420 `greeter` does nothing here",
    );
    let frame =
        "statuses: {smitten: {name: Smitten, mods: [flag: charmed]}}\n".to_owned() + HERO_RULE;
    assert_cases(
        &frame,
        "when: hit, do: [apply: smitten] | when: hit, do: [{apply: smitten, to: other}] | E0420",
    );
    let frame = "abilities: {curse: {name: Curse, do: [imbue: cursed]}}\n".to_owned() + HERO_RULE;
    assert_cases(
        &frame,
        "when: hit, do: [{cast: curse, to: other}] | when: hit, do: [{cast: curse, to: item}] | E0420",
    );
}

#[test]
fn what_suits_one_heir_or_one_holder_is_no_fault_in_the_others() {
    let yaml = "defaults: {items: {flavor: Odd., glyph: o, verb: rub}}
items: {lamp: {name: Lamp, use: [noise: 1]}, pebble: {name: Pebble}}
statuses: {blind: {name: Blind, mods: [sap: {sight: 5}, {flag: shy, if: self is not hero}]}}
races: {elf: {name: Elf, flavor: Old., rules: [{when: hurt, do: [apply: blind for 2]}]}}";
    assert_eq!(diagnose(yaml), [""; 0]);
    assert_one(&yaml.replace(", use: [noise: 1]", ""), "E0417 nothing reads this `verb`");
}

#[test]
fn a_field_must_be_read() {
    assert_cases(ITEM, "
        mods: [add: {might: 2}] | slot: neck, mods: [add: {might: 2}] | E0417
        rules: [{when: turn, do: [noise: 1]}] | rules: [{when: take, do: [noise: 1]}] | E0410
        uses: 3 | uses: 3, use: [noise: 1] | E0417
        range: 4 | range: 4, damage: 1d9 | E0417
        fuel: 9 | fuel: 9, slot: neck | E0417
        use: [cast: held] | use: [{cast: bolt, to: foes within 3}] | this item holds no spell
        uses: 2, carried: true, use: [noise: 1], rules: [{when: turn, do: [{recharge: 50, to: item}]}] | uses: 2, use: {aim: {shape: carried}, do: [recharge: 50]} | cannot `recharge` itself");
    assert_cases(SPELL, "
        aim: {range: 5, shape: chain, jumps: 2}, do: [damage: 2] | aim: {range: 5, radius: 3, shape: chain, jumps: 2}, do: [damage: 2] | this chain never jumps
        aim: {range: 5, jumps: 2}, do: [damage: 2] | aim: {range: 5, radius: 2}, do: [damage: 2] | E0417
        aim: {hits: foes}, do: [damage: 2] | aim: {hits: foes, radius: 1}, do: [damage: 2] | nobody to act on
        aim: {range: 5, shape: spot, at: it is open}, do: [spawn: rat] | aim: {range: 5, shape: spot, at: it is open}, do: [{spawn: rat, to: tile}] | nobody to act on
        aim: {range: 5, shape: spot}, do: [spawn: rat] | aim: {range: 5, shape: spot}, do: [{spawn: rat, to: tile}] | W0409
        aim: {range: 5, radius: 2, shape: anywhere}, do: [spawn: rat] | aim: {range: 5, radius: 2, shape: anywhere}, do: [{spawn: rat, to: foes}] | W0409
        aim: {range: 5, shape: spot}, do: [{spawn: rat, if: hp > 1}] | aim: {range: 5, shape: spot}, do: [{spawn: rat, if: it is asleep}] | W0409
        aim: {range: 5, shape: spot}, do: [noise: 3] | aim: {range: 5, shape: spot, at: it is foe}, do: [noise: 3] | W0409
        aim: {range: 5}, do: [imbue: cursed] | aim: {shape: carried}, do: [imbue: cursed] | E0416
        chance: 50%, do: [noise: 1] | do: [{do: [rewind: player]}] | E0417
        refusal: No., do: [noise: 1] | refusal: No., if: hp > 3, do: [noise: 1] | E0417
        if: chance 50%, do: [noise: 1] | do: [{noise: 1, if: chance 50%}] | E0423");
    assert_cases(
        MONSTER,
        "
        unique: true, group: 2..3 | group: 2..3 | E0417
        habitat: alarm | habitat: wet | E0417
        sanity: 4 | sanity: 4, mods: [add: {accuracy: self.horror}] | E0417
        drops: [-5 sword] | drops: [2 sword] | E0402 this draws nothing
        drops: [sword tier 2] | drops: [weapons tier 1] | E0417
        traits: [mending] | traits: [mending 0] | E0418",
    );
    assert_cases(MONSTER_RULE, "
        when: hit, do: [apply: poisoned for 3] | when: hit, do: [{apply: poisoned for 3, power: 2}] | E0418
        when: hit, do: [{apply: dazed for 3, power: 2}] | when: hit, do: [apply: dazed for 3] | E0418");
    let frame = "spells: {hex: {name: Hex, lock: {if: HERE, refusal: Not yet.}, do: [noise: 1]}}
items: {book: {name: Book, flavor: Thick., glyph: b, use: [learn: hex]}}";
    assert_cases(frame, "level > 1 | might > 1 | E0410 this can never be learned");
}

#[test]
fn a_cost_must_be_within_its_payers_means() {
    assert_cases(SPELL, "
        cost: {mana: 11}, do: [noise: 1] | cost: {mana: 10}, do: [noise: 1] | E0419 no hero can ever pay
        cost: {gold: 1}, do: [noise: 1] | cost: {gold: 1}, do: [adjust: {gold: 1d2}] | E0419");
    let frame =
        "abilities: {hex: {name: Hex, cost: {mana: 4}, do: [noise: 1]}}\n".to_owned() + MONSTER;
    assert_cases(
        &frame,
        "grant: [hex] | grant: [hex], mods: [add: {max_mana: 4}] | E0419 `imp` can never pay",
    );
}

#[test]
fn nothing_goes_round_without_end() {
    assert_cases(MONSTER, "
        mods: [add: {defense: count(allies on floor where it.defense > 3)}] | mods: [add: {defense: count(allies on floor where it.accuracy > 3)}] | E0406 `defense` is worked out from itself
        mods: [add: {defense: other.defense}] | mods: [add: {defense: player.defense}] | E0406
        mods: [{flag: invisible, if: self is threatened}] | mods: [{flag: fleeing, if: self is threatened}] | E0406 the flag `invisible`
        mods: [{add: {max_hp: 5}, if: hp < max_hp}] | mods: [{add: {max_hp: 5}, if: hp < natural max_hp}] | E0406
        rules: [{when: die, do: [spawn: 2 last_kill]}] | rules: [{when: die, if: self is not summoned, do: [spawn: 2 last_kill]}] | E0406
        rules: [{when: hurt, do: [{spawn: it, to: allies within 2}]}] | rules: [{when: hurt, do: [{spawn: it, to: allies within 2 where it is not summoned}]}] | E0406");
    assert_cases(
        TERRAIN,
        "spares: self is rooted, mods: [flag: rooted] | spares: self is helpless, mods: [flag: rooted] | E0406",
    );
    let frame = "templates: {budding: {name: B, rules: [{when: die, do: [spawn: HERE]}]}}
monsters: {imp: {name: Imp, hp: 5, with: [budding]}}";
    assert_cases(frame, "2 rat with budding | 2 rat | E0406");
    assert_cases(SPELL, "
        aim: {range: 5}, do: [damage: 1, cast: known] | aim: {range: 5}, do: [damage: 1, cast: bolt] | E0406 this spell casts itself
        time: 0, do: [adjust: {hp: 1}] | time: 0, cost: {mana: 1}, do: [adjust: {hp: 1}] | without end in one turn");
    assert_cases(RACE, "
        rules: [{when: arrive, do: [{travel: 1, if: depth = 2, else: [travel: -1]}]}] | rules: [{when: arrive, if: depth = 2, do: [travel: 1]}] | from floor to floor without end
        rules: [{when: leave, do: [travel: 1]}] | rules: [{when: leave, limit: once per run, do: [travel: 1]}] | E0406");
    let apart = "monsters:
  imp: {name: Imp, hp: 5, mods: [add: {defense: accuracy}]}
  orc: {name: Orc, glyph: o, hp: 5, mods: [add: {accuracy: defense}]}";
    assert_eq!(diagnose(apart), [""; 0]);
}

#[test]
fn a_percentage_of_nothing_is_refused_where_points_are_counted() {
    assert_cases(HERO_RULE, "
        when: step, do: [damage: max_hp * 10%] | when: step, do: [damage: 10% of max_hp] | E0425
        when: step, do: [adjust: {mana: 25%}] | when: step, do: [adjust: {mana: 25% of max_mana}] | E0425
        when: step, do: [raise: {max_hp: 5%}] | when: step, do: [raise: {speed: 5%}] | E0425
        when: step, if: hp < 50%, do: [damage: 1] | when: step, if: hp < 50% of max_hp, do: [damage: 1] | E0425
        when: step, if: 50% > hp, do: [damage: 1] | when: step, if: 100 * hp / max_hp < 50%, do: [damage: 1] | E0425
        when: step, if: hp / max_hp < 50%, do: [damage: 1] | when: step, do: [damage: (10% + level)% of max_hp] | E0425
        when: step, do: [create: 25% sword] | when: step, do: [{create: sword, if: chance 25%}] | E0425
        when: step, do: [damage: 9%] | when: step, do: [damage: count(foes within 2 where chance 50%)] | E0425");
    assert_cases(HERO_RULE, "
        when: step, do: [damage: max_hp * 10% / 2] | when: step, do: [damage: max_hp * 10% / 100] | E0425
        when: step, do: [damage: max_hp / 10 * 25%] | when: step, do: [damage: max_hp / 100 * 25%] | E0425
        when: hurt, if: amount > 25%, do: [noise: 1] | when: hurt, if: amount > 25% of max_hp, do: [noise: 1] | E0425
        when: step, do: [slay: foes within 1 where it.hp < 9%] | when: step, if: explored > 50%, do: [noise: 1] | E0425
        when: step, do: [{spawn: rat, health: 50%}] | when: step, do: [{spawn: rat, health: 50% of max_hp}] | E0425
        when: step, do: [apply: dazed for 50%] | when: step, do: [apply: dazed for 5] | E0425 this counts turns
        when: step, do: [{apply: poisoned, power: 10%}] | when: step, do: [{apply: poisoned, power: 10% of max_hp}] | E0425");
    assert_cases(
        RACE,
        "
        mods: [add: {max_hp: 20%}] | mods: [scale: {max_hp: level * 2%}] | E0425
        mods: [add: {damage_dealt: 25%}] | mods: [scale: {damage_dealt: 25%}] | use `scale`
        mods: [sap: {damage_taken: 50%}] | mods: [add: {stealth: 10%, elusion: 5%}] | E0425
        mods: [protect: 25%] | mods: [protect: 1d4] | E0425
        traits: [mending 10%] | traits: [mending 10] | E0425 this is read as a plain `power`",
    );
    assert_cases(
        "monsters: {imp: {extends: rat, HERE}}",
        "
        hp: 150% | hp: 7 | write the number itself
        damage: 10% | damage: 2 | E0425
        xp: 150% | xp: 7 | E0425
        blows: [50%] | blows: [2] | E0425",
    );
    assert_cases("weapons: {axe: {extends: sword, tier: 2, damage: HERE}}", "5% | 1d8 | E0425");
    assert_cases(
        "meters: {hp: {refill: HERE}}",
        "
        2% | 50 | E0425 this counts turns
        {turns: 2%} | {turns: 50} | E0425",
    );
    let scenario = "scenarios: {s: {steps: [expect: hp > HERE]}}";
    assert_cases(scenario, "50% | 50% of max_hp | E0425");
}

#[test]
fn a_percentage_is_accepted_where_a_point_is_a_percent() {
    let frame = "meters: {fear: {name: Fear, range: 0..HERE, shown: bar}}
damage_types: {dread: {name: dread, meter: fear}}\n";
    for rule in [
        "when: step, if: fear > 50%, do: [noise: 1]",
        "when: step, do: [damage: 5% dread]",
        "when: step, do: [adjust: {fear: 5%}]",
        "when: hurt, if: damage is dread and amount > 5%, do: [noise: 1]",
    ] {
        let frame = frame.to_owned() + &HERO_RULE.replace("HERE", rule);
        assert_cases(&frame, "200 | 100 | E0425");
    }
    let frame = "traits: {knit: {name: Knit, rules: [{when: turn, do: [adjust: {hp: HERE}]}]}}
monsters: {imp: {name: Imp, hp: 5, traits: [knit 10%]}}";
    assert_cases(frame, "power + 1 | power% of max_hp | E0425");
}

#[test]
fn a_tactic_must_be_reached_and_use_what_it_is_given() {
    assert_cases(MONSTER, "
        tactics: [{do: guard within 1, for: 5}] | tactics: [{do: flee, for: 5}] | E0417 `for` has no effect here
        tactics: [{do: shun narrow, limit: once per run}] | tactics: [{do: shun narrow, if: hp < 3}] | E0417 `limit` has no effect here
        tactics: [{do: keep to narrow, for: 2, limit: once per run}] | tactics: [keep to narrow] | E0417
        tactics: [wait, use bolt] | tactics: [use bolt, wait] | E0410 this tactic is never reached
        tactics: [{do: wait, for: 3}, flee] | tactics: [{do: wait, for: 3, limit: once per run}, flee] | E0410
        tactics: [wait, shun narrow, flee] | tactics: [wait, shun narrow] | E0410
        phases: [{name: P, tactics: [wait, flee]}] | phases: [{name: P, tactics: [{do: wait, if: hp > 2}, flee]}] | E0410");
    let frame = "monsters:
  coward: {abstract: true, hp: 5, tactics: [flee]}
  imp: {extends: coward, name: Imp, tactics: HERE}";
    assert_cases(frame, "[wait, wander] | [wait] | E0410");
    let frame = "monsters: {imp: {name: Imp, hp: 5, tactics: [use mend on allies in view]}}
abilities: {mend: {name: Mend, HERE do: [adjust: {hp: 3}]}}";
    assert_cases(
        frame,
        "cooldown: 2, | aim: {range: 5, hits: allies}, | cannot be aimed at what this selects
        cooldown: 2, | aim: {radius: 3, hits: allies}, | E0416",
    );
}

#[test]
fn a_plus_that_nothing_reads_is_noticed() {
    assert_cases(MONSTER, "drops: [sword +3] | drops: [sword] | W0407 no item reads its plus");
    let frame = "monsters: {imp: {name: Imp, hp: 5, drops: [sword with fine]}}
templates: {fine: {name: 'fine {base}', plus: 1, mods: [add: {accuracy: HERE}]}}";
    assert_cases(frame, "1 | power | W0407 no item reads its plus");
}

#[test]
fn a_cost_below_zero_is_refused() {
    assert_cases(
        SPELL,
        "cost: {mana: -3}, do: [noise: 1] | cost: {mana: 3 - level}, do: [noise: 1] | E0410 a cost below 0",
    );
    assert_cases("weapons: {axe: {extends: sword, cost: {mana: HERE}}}", "-1 | 1 | E0410");
}

#[test]
fn doses_are_summed_only_if_their_power_is_read() {
    let frame =
        "statuses: {cut: {name: Cut, stacks: HERE, rules: [{when: turn, do: [damage: 1]}]}}\n";
    let frame = frame.to_owned() + &HERO_RULE.replace("HERE", "when: step, do: [apply: cut for 3]");
    assert_cases(&frame, "sum | each | E0417 nothing reads this `stacks`");
}

#[test]
fn a_draw_counts_only_the_groups_that_it_can_give() {
    let helps = |draws: &str, ant: &str| {
        let yaml = format!(
            "tags: {{small: small}}
monsters: {{ant: {{name: Ant, glyph: a, hp: 1, group: 30, {ant}}}, gnat: {{name: Gnat, hp: 1, tags: [small]}}}}
tables: {{any_floor: {{monsters: [native]}}}}
groups: {{nest: {{depth: 1..3, leader: ant, followers: [ant]}}}}"
        );
        let world = TINY[1].1.replace("[4 native]", draws);
        let found = check(&Folder::with(yaml).file("tiny/world.yaml", world)).diagnostics;
        let full = found.into_iter().filter(|it| it.diagnostic.code.as_str() == "E0409");
        full.filter_map(|it| it.diagnostic.help).collect::<Vec<_>>().join("\n")
    };
    let named =
        "draw fewer, or lower the `group` of `ant`, which comes up to 30 at a time on floor 3";
    assert_eq!(helps("[20 native]", "depth: 3"), named);
    assert_eq!(helps("[20 any_floor]", "depth: 3"), named);
    assert_eq!(helps("[20 native]", "frequency: 0"), "");
    assert_eq!(helps("[20 small]", "depth: 3"), "");
    assert_eq!(helps("[20 nest]", "depth: 3"), "");
    assert_eq!(helps("[{draw: 20 any_floor, if: depth < 3}]", "depth: 3"), "");
    assert_eq!(helps("[20 native tier 0..1]", "tier: 5"), "");
}

#[test]
fn work_depth_and_sizes_are_bounded() {
    assert_cases(HERO_RULE, "
        when: step, do: [{to: tiles on floor, do: [{to: tiles on floor, do: [darken: tiles on floor]}]}] | when: step, do: [{to: tiles on floor, do: [darken: tiles within 2]}] | E0422
        when: step, do: [spawn: 61 rat] | when: step, do: [spawn: 60 rat] | E0409
        when: step, do: [create: 129 sword] | when: step, do: [create: 128 sword] | E0409");
    let swarm = |group: &str| {
        let ant = format!("monsters: {{ant: {{name: Ant, hp: 1, group: {group}}}}}");
        let world = include_str!("../../../tests/content/tiny/world.yaml")
            .replace("[4 native]", "[100 ant, 4 native]");
        check(&Folder::with(ant).file("tiny/world.yaml", world))
    };
    assert!(
        swarm("9").diagnostics[0].diagnostic.message.contains("936 monsters with their groups")
    );
    assert!(swarm("2").diagnostics.is_empty());
    let beside_a_swarm = Folder::with(
        "monsters: {ant: {name: Ant, hp: 1, group: 30}}\ntables: {vermin: {monsters: [rat]}}",
    );
    let world = include_str!("../../../tests/content/tiny/world.yaml")
        .replace("[4 native]", "[20 vermin, ant, 4 native]");
    assert!(check(&beside_a_swarm.file("tiny/world.yaml", world)).diagnostics.is_empty());
    let casts = |length: usize, fan: usize| {
        let spell = |at| {
            format!("  s{at}: {{name: S, do: [{}]}}\n", format!("cast: s{}, ", at + 1).repeat(fan))
        };
        let rule = HERO_RULE.replace("HERE", "when: step, do: [cast: s0]");
        format!(
            "{rule}\nabilities:\n{}  s{length}: {{name: S, do: [noise: 1]}}",
            (0..length).map(spell).collect::<String>()
        )
    };
    assert_one(&casts(30, 4), "E0422 this can take so long");
    assert_one(&casts(500, 1), "E0422 these steps and casts nest too deep");
    assert_eq!(diagnose(&casts(40, 1)), [""; 0]);
    let tables = |length: usize, count: usize| {
        let table = |at| format!("  t{at}: {{items: [{count} t{}]}}\n", at + 1);
        let monster = MONSTER.replace("HERE", "drops: [t0]");
        format!(
            "{monster}\ntables:\n{}  t{length}: {{items: [sword]}}",
            (0..length).map(table).collect::<String>()
        )
    };
    assert_one(&tables(8, 2), "256 things in one draw");
    assert_one(&tables(70, 1), "tables inside one another");
    assert_eq!(diagnose(&tables(40, 1)), [""; 0]);
}

#[test]
fn text_cannot_drift_from_its_rule() {
    let frame = SPELL.replace("HERE", "aim: {range: 6}, describe: 'HERE', do: [damage: 9 cold, {apply: dazed for 4, if: chance 30%}, {adjust: {hp: 20% of max_hp}, to: self}]");
    assert_cases(
        &frame,
        "
        Deals 40 damage. | Deals {damage} damage. | E0424 the text says 40, and the rule says 9
        Deals {damage} fire damage. | Deals {damage} cold damage. | E0424 the text says `fire`
        Dazes for 9 turns. | Dazes for {for} turns, like the 7 sleepers. | the rule says 4
        Has a 50% chance to daze. | Has a {chance}% chance to daze. | the rule says 30
        Heals 25% of your health. | Heals {hp.1}% of your health. | the rule says 20
        Dazes for 4 turns. | Dazes. | W0408 this 4 repeats a number of the rule
        Reaches 6 tiles. | Reaches {range} tiles. | write `{range}`",
    );
    let frame = SPELL.replace("HERE", "describe: 'HERE', do: [damage: 2d6]");
    assert_cases(
        &frame,
        "
        Burns you for 3d6. | Burns you for {damage}. | the rule says 2d6
        Burns you for 2 to 12. | Burns you. | W0408",
    );
}

#[test]
fn a_placeholder_is_suggested_only_for_a_number_that_is_surely_its_own() {
    let frame = "statuses: {cut: {name: Cut, rules: [{when: turn, do: [damage: 2]}]}}\n".to_owned()
        + &SPELL.replace("HERE", "describe: 'HERE', do: [damage: 2, apply: cut for 5]");
    assert_cases(
        &frame,
        "
        The cut deals 2 damage a turn. | Cuts. | W0408 this 2 may repeat
        Adds your might plus 5. | Cuts. | if it does, write that number's placeholder
        Cuts for 5 turns. | Cuts for {for} turns. | write `{for}`",
    );
}

#[test]
fn a_number_in_a_block_of_text_is_pointed_at() {
    for start in [">-", "|2 # 9", ""] {
        let yaml = format!(
            "spells:\n  hex:\n    name: Hex\n    do: [damage: 9]\n    describe: {start}\n      Like the 99 winds,\n      it deals 9 damage.\n"
        );
        let found = check(&Folder::with(yaml)).diagnostics;
        let warning = found.iter().find(|it| it.diagnostic.code.as_str() == "W0408").unwrap();
        assert_eq!(warning.position, "7:16", "{start}");
    }
}

#[test]
fn a_difficulty_may_be_told_with_a_bonus_on_the_other_side() {
    let step = "{noise: 3, if: self fails might vs 2}";
    let frame = SPELL.replace("HERE", &format!("describe: 'HERE', do: [{step}]"));
    assert_cases(
        &frame,
        "Might plus 5 against 9. | Might plus 5 against 7. | E0424 the text says 9",
    );
}

#[test]
fn a_random_kit_gets_the_ammunition_that_it_needs() {
    let frame = "tags: {gun: gun}
items: {arrow: {name: Arrow, flavor: Long., glyph: /, stacks: true}, ball: {extends: arrow, name: Ball}}
weapons: {bow: {extends: sword, name: Bow, range: 8, ammo: arrow}, musket: {extends: bow, name: Musket, tags: [gun], ammo: ball}}
classes: {sniper: {name: Sniper, flavor: Far., kit: [gun, 9 HERE]}}";
    assert_cases(frame, "arrow | ball | E0408");
}

#[test]
fn armor_and_horror_far_off_their_peers_are_noticed() {
    let vests = [1, 2, 3].map(|at| format!("v{at}: {{name: V, flavor: Thin., glyph: v, slot: neck, mods: [add: {{defense: {at}}}]}}"));
    let frame = format!(
        "armor: {{{}, odd: {{extends: v1, replace: {{mods: [add: {{defense: HERE}}]}}}}}}",
        vests.join(", ")
    );
    assert_cases(&frame, "90 | 9 | W0404 the `defense` of `odd`");
    let frame = "monsters:
  a: {extends: rat, sanity: 2, mods: [add: {accuracy: self.horror}]}
  b: {extends: a}
  c: {extends: a, sanity: HERE}";
    assert_cases(frame, "90 | 9 | W0404 the `sanity` of `c`");
}
