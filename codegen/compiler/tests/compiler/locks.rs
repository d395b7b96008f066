//! The proofs of locks, machines and floors, on a campaign that is won by taking a crown.

use crate::support::{Folder, check};

const CAMPAIGN: &str = "
campaign:
  extends: base
  name: Locks
  flavor: Three floors.
  opening: Go.
  floors: 3
  persistent: true
  attributes: [might]
  hud: [hp]
  creation: {steps: [name], names: [Ash]}
  combat: {attack_die: 20, unarmed: 1d3, damage_type: physical, check: 1d10 > difficulty}
defaults:
  terrain: {name: Terrain, flavor: There., glyph: _}
  items: {name: Item, flavor: There., glyph: '*', frequency: 0, waive: {E0401: Spare.}}
  vaults: {name: Vault, flavor: Square., depth: 1..3}
  regions:
    name: Cellars
    flavor: Damp.
    depth: 1..3
    width: 60
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
stats: {might: {name: Might, range: 0..9, shown: true}}
abilities: {pull: {name: Pull, do: [noise: 1]}}
terrain:
  locked: {extends: door, key: key}
  hatch: {extends: stairs_down, lock: {if: self has key, refusal: Locked.}}
  gate: {solid: true}
  lever: {solid: true, actions: [pull]}
  chasm: {falls: true}
  current: {flows: east}
items:
  key: {}
  crown: {rules: [{when: take, do: [finish: victory]}]}
endings: {victory: {name: Victory, text: Done., wins: true, needs: [take crown]}}
";
const LEGEND: &str =
    "L: locked, G: gate, ':': chasm, '~': current, c: {item: crown}, k: {item: key}";

/// The errors of a campaign whose region has these fields, and whose vault `v` has these rows inside its walls.
fn errors(region: &str, rows: &str, legend: &str, vault: &str) -> String {
    let wall = "#".repeat(rows.find('|').unwrap_or(rows.len()));
    let map = format!("{wall}|{rows}|{wall}").replace('|', "\\n");
    let yaml = format!(
        "{CAMPAIGN}regions: {{cellars: {{{region}}}}}
vaults: {{v: {{map: \"{map}\", legend: {{{LEGEND}, {legend}}}, {vault}}}}}"
    );
    let checked = check(&Folder::default().file("locks/campaign.yaml", yaml));
    let errors = checked.diagnostics.iter().map(|it| &it.diagnostic);
    let errors = errors.filter(|it| it.code.as_str().starts_with('E'));
    errors.map(|it| format!("{} {}\n", it.code.as_str(), it.message)).collect()
}

/// Each case is a region, rows, a legend, more fields of the vault, and the start of its one error.
#[track_caller]
fn assert_cases(cases: &[[&str; 5]]) {
    let wrong = cases.iter().filter_map(|case @ &[region, rows, legend, vault, expected]| {
        let found = errors(region, rows, legend, vault);
        let is_right =
            found.starts_with(expected) && found.lines().count() == expected.len().min(1);
        (!is_right).then(|| format!("{case:?} gave {found}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

const V: &str = "vaults: [v]";

#[test]
fn a_key_must_come_before_its_lock() {
    let hatch = "built_of: {down: hatch}, vaults: [v]";
    let chute = "built_of: {up: floor}, vaults: [{draw: v, if: depth = 1}]";
    assert_cases(&[
        [V, "+.k.L.c#", "", "", ""],
        [V, "+...Lkc#", "", "", "E0440 `crown` is behind a lock"],
        [V, "+..L..c#", "e: {item: key, elsewhere: true}", "", ""],
        [V, "+.kLLkc#", "", "", "E0440 in `v`, the hero cannot walk to `crown`"],
        [V, "+..:.c#", "", "", "E0440 in `v`, the hero cannot walk to `crown`"],
        [
            V,
            "+.k.L.c#",
            "",
            "shuffle: [kc]",
            "E0440 in `v`, `L` can never be worked or opened when",
        ],
        [&format!("{hatch}, items: [key]"), "+..c#", "", "", ""],
        [&format!("{hatch}, items: [{{draw: key, if: depth = 3}}]"), "+..c#", "", "", "E0440"],
        [&format!("{chute}, items: [{{draw: key, if: depth = 1}}]"), "+.L.c#", "", "", ""],
        [&format!("{chute}, items: [{{draw: key, if: depth = 2}}]"), "+.L.c#", "", "", "E0440"],
    ]);
}

#[test]
fn a_key_cannot_be_wasted_or_left_to_chance() {
    assert_cases(&[
        [
            V,
            "#.#c#|#L#L#|+k..#",
            "",
            "",
            "E0441 in `v`, `crown` is out of reach for good once the door",
        ],
        [V, "#.#c#|#L#L#|+kk.#", "", "", ""],
        [
            "vaults: [v], items: [key], features: [2 locked]",
            "+.L.c#",
            "",
            "",
            "E0442 `key` can be spent",
        ],
        ["vaults: [v], features: [2 locked]", "+kL.c#", "", "", ""],
        [
            "vaults: [v], items: [{draw: key, if: chance 90%}]",
            "+.L.c#",
            "",
            "",
            "E0442 some runs have no",
        ],
        ["vaults: [v], items: [key], built_of: {door: locked}", "+..c#", "", "", "E0442 any door"],
        ["vaults: [{draw: v, if: chance 90%}]", "+..c#", "", "", "E0443 some runs have no `crown`"],
        [V, "+..?#", "", "vary: {'?': c.}", "E0443"],
    ]);
}

#[test]
fn no_order_of_working_a_machine_is_a_dead_end() {
    let lever = "l: {terrain: lever, when: use, changes: {G: floor}}";
    let trap = "p: {when: step, changes: {'+': gate}}";
    let release = "l: {terrain: lever, when: use, changes: {'+': door}}";
    let prizes = "a: {item: key, when: take, changes: {c: gate}}";
    assert_cases(&[
        [V, "#l..#.#|+...Gc#", lever, "", ""],
        [V, "#...#.l#|+...G.c#", lever, "", "E0440 in `v`, the hero cannot walk"],
        [V, "#...#.l#|+.c.G..#", lever, "", "E0440 in `v`, `l` can never be worked"],
        [V, "+.p.c#", trap, "", "E0441 in `v`, the hero has no way on once `p` is worked"],
        [V, "+.p.cl#", &format!("{trap}, {release}"), "", ""],
        [V, "+.p.cl#", &format!("{release}, {trap}"), "", "E0441"],
        [V, "#.a.c#|+....#", prizes, "", "E0441 in `v`, `crown` is out of reach for good once `a`"],
        [V, "+.~~.c#", "", "", "E0441 in `v`, the hero has no way on"],
        [V, "+.~~.c+", "", "", ""],
        [V, "#<.lG>c#|#...#..#", lever, "whole_floor: true", ""],
        [
            V,
            "#<.cG>l#",
            lever,
            "whole_floor: true",
            "E0440 in `v`, the hero cannot walk to the stairs",
        ],
    ]);
}

#[test]
fn every_word_of_a_vault_or_region_must_do_something() {
    assert_cases(&[
        [V, "+.pc#", "p: {changes: {c: floor}}", "", "E0413 in `v`, `p` has `changes`"],
        [
            V,
            "+.pc#",
            "p: {when: use, changes: {c: floor}}",
            "",
            "E0413 in `v`, `p` has nothing to use",
        ],
        [V, "+.pc#", "p: {when: step, changes: {G: floor}}", "", "E0413 in `v`, `p` changes `G`"],
        [V, "+.pc#", "p: {captive: true}", "", "E0413 in `v`, `p` is a `captive`"],
        [V, "+.?c#", "", "vary: {'?': '.#'}", "E0413 in the map of `v`, row 2, column 4 cannot"],
        [V, "+.?c#", "", "scatter: {'?': '.#'}", "E0440"],
        [
            "vaults: [v], patches: [{terrain: floor, count: 2000, size: 3}]",
            "+.c#",
            "",
            "",
            "E0305 `count` can come to 2000",
        ],
        [
            "vaults: [v], dark: 40 * depth",
            "+.c#",
            "",
            "",
            "E0305 `dark` can come to 120 on floor 3",
        ],
        [
            "vaults: [v], layout: caves, doors: 10",
            "+.c#",
            "",
            "",
            "E0410 caves have no use for `doors`",
        ],
        ["vaults: [v], rivers: [{terrain: chasm, bridge: gate}]", "+.c#", "", "", "E0441"],
    ]);
}
