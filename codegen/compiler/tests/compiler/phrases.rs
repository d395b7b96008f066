//! What amounts, conditions, selectors and draws compile to.

use crate::support::Folder;

/// Asserts that a rule with each phrase in place of `$` compiles to the expression, types' names left out.
fn check(rule: &str, cases: &[(&str, &str)]) {
    let rules: String = cases
        .iter()
        .map(|(phrase, _)| format!("      - {{when: hit, {}}}\n", rule.replace('$', phrase)))
        .collect();
    let rust = Folder::with(format!(
        "tags: {{rat: rat, big: big}}\nmonsters:\n  zzz:\n    extends: rat\n    rules:\n{rules}"
    ))
    .rust()
    .replace("::at(", "(")
    .replace(" as usize", "");
    let bare: String = rust[rust.find("static TINY_ZZZ").unwrap()..]
        .split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != ':')
        .map(|word| word.rsplit("::").next().unwrap().trim().replace("TINY_", ""))
        .collect();
    let bare = bare.replace(",)", ")").replace(",]", "]").replace(",}", "}").replace('&', "");
    for ((phrase, expected), rule) in cases.iter().zip(bare.split("Rule{").skip(1)) {
        assert!(rule.contains(&expected.replace(' ', "")), "{phrase} gave {rule:.600}");
    }
}

#[test]
fn amounts() {
    check(
        "every: '$'",
        &[
            ("2 + 3 * -4", "expr: Number(-10)"),
            ("-7 / 2", "expr: Number(-4)"),
            ("7 / -2", "expr: Number(-4)"),
            ("min(3,max(1,2))", "expr: Number(2)"),
            ("d6-1", "Binary(Subtract, Dice(1, 6), Number(1))"),
            ("1 + 1..depth", "Between(Number(2), Variable(Depth))"),
            (
                "40% of other.hp",
                "Binary(Divide, Binary(Multiply, Meter(Other, MeterId(HP)), Number(40)), Number(100))",
            ),
            (
                "natural might + item.tier",
                "Binary(Add, Natural(Me, StatId(MIGHT)), Property(Item, Tier))",
            ),
            (
                "count(foes within 1)",
                "Count(Selector {who: Creatures(Foes), reach: Within(Number(1))",
            ),
        ],
    );
}

#[test]
fn conditions() {
    check(
        "if: $",
        &[
            (
                "other is rat",
                "Any([Is(Other, Monster(MonsterId(RAT))), Is(Other, Tag(TagId(RAT)))])",
            ),
            ("self is not on floor", "Not(On(Me, Terrain(TerrainId(FLOOR))))"),
            ("self has no sword", "Not(Has(Me, Item(ItemId(SWORD))))"),
            ("damage is physical", "Is(Event, DamageType(DamageTypeId(PHYSICAL)))"),
            ("fails might vs 15", "Not(Passes(Me, StatId(MIGHT), Number(15)))"),
            (
                "chance 1% or chance 2% and not chance 3%",
                "Any([Chance(Number(1)), All([Chance(Number(2)), Not(Chance(Number(3)))])])",
            ),
            (
                "(chance 1% or it is flying) and (1 + 1) * 2 <= turn",
                "All([Any([Chance(Number(1)), Is(It, Flag(Flying))]), Compare(Number(4), AtMost, Variable(Turn))])",
            ),
            (
                "[tile is dark, {not: {any: [chance 1%, chance 2%]}}]",
                "All([Is(Tile, State(Dark)), Not(Any([Chance(Number(1)), Chance(Number(2))]))])",
            ),
        ],
    );
}

#[test]
fn steps() {
    check(
        "do: {$}",
        &[
            ("slay: other", "effect: Slay, to: Some(Selector {who: One(Other)"),
            (
                "remove: 2 nearest item in view around other where it is big",
                "who: Items, reach: View, around: Some(Other), filter: Some(Is(It, Tag(TagId(BIG)))), pick: Some(Nearest(Number(2)))",
            ),
            ("damage: 3", "amount: Amount {expr: Number(3)}, kind: DamageTypeId(PHYSICAL)"),
            (
                "spawn: 2d4 rat",
                "family: Monsters, count: Dice(2, 4), counted: true, source: Monster(MonsterId(RAT))",
            ),
            (
                "create: weapons tier 1..depth",
                "count: Number(1), counted: false, source: Kind(Weapons), plus: None, tiers: Some(Tiers {min: Number(1), max: Variable(Depth)})",
            ),
            (
                "say: '{self} {rises|rise}!'",
                r#"[Name(Me), Text(""), Agree("rises", "rise"), Text("!")]"#,
            ),
        ],
    );
}
