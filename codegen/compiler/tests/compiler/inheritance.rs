//! `extends`, `defaults`, and the fields that the compiler derives.

use eldritch_compiler::model::{Content, CoreStat, Effect, Expr, Monster, Trigger};
use eldritch_compiler::schema::Words;

use crate::support::Folder;

const FAMILY: &str = "\
tags: {big: big, old: old}
traits:
  loud: {name: Loud, rules: {when: hurt, do: {noise: power}}}
monsters:
  beast: {abstract: true, hp: 9, tags: big, traits: loud 3, rules: {when: die, do: {noise: 1}}}
  bear: {extends: beast, name: Bear}
  old_bear: {extends: bear, hp: 20, tags: [old], traits: loud 8, rules: {when: kill, do: {noise: 2}}}
spells:
  spark: {name: Spark, aim: {range: 5, radius: 1}, cost: {hp: 1}, do: {damage: 3}}
  blaze: {extends: spark, aim: {radius: 3}, cost: {xp: 2}}
";

fn monster<'c>(content: &'c Content, id: &str) -> &'c Monster {
    content.monsters.iter().find(|entry| entry.id == id).unwrap()
}

#[test]
fn scalars_replace_lists_append_and_maps_merge() {
    let content = Folder::with(FAMILY).content();
    let bear = monster(&content, "old_bear");
    assert_eq!((&*bear.name, bear.xp), ("Bear", 5));
    assert!(matches!(bear.hp.expr, Expr::Number(20)));
    let tags: Vec<_> = bear.rule_set.tags.iter().map(|&tag| &content[tag].id).collect();
    assert_eq!(tags, ["big", "old"]);
    assert_eq!(bear.rule_set.traits.iter().map(|used| used.power).collect::<Vec<_>>(), [8]);
    let triggers: Vec<_> = bear.rule_set.rules.iter().map(|rule| rule.when).collect();
    assert_eq!(triggers, [Trigger::Die, Trigger::Kill]);

    let blaze = &content.abilities.iter().find(|it| it.id == "blaze").unwrap().action;
    assert_eq!(blaze.aim.as_ref().map(|aim| (aim.range, aim.radius)), Some((5, 3)));
    let costs: Vec<_> = blaze.cost.iter().map(|&(meter, _)| &content[meter].id).collect();
    assert_eq!(costs, ["hp", "xp"]);
    assert!(content.monsters.iter().all(|it| it.id != "beast"));
}

#[test]
fn an_abstract_entry_cannot_be_referred_to() {
    Folder::with(format!("{FAMILY}tables:\n  t: {{monsters: beast}}\n"))
        .assert_mistakes(&["E0205 12:17"]);
}

#[test]
fn a_rule_is_known_by_where_it_was_written() {
    let keys = |yaml: &str, id| {
        monster(&Folder::with(yaml).content(), id)
            .rule_set
            .rules
            .iter()
            .map(|rule| rule.key)
            .collect::<Vec<_>>()
    };
    let heir = keys(FAMILY, "old_bear");
    assert_eq!(keys(FAMILY, "bear"), heir[..1]);
    assert_ne!(heir[0], heir[1]);
    assert_eq!(
        keys(
            &format!(
                "\n\n{}",
                FAMILY.replace("monsters:\n", "monsters:\n  ape: {extends: dragon}\n")
            ),
            "old_bear"
        ),
        heir
    );
    // Saves hold these.
    assert_eq!(heir, [8181638912225976413, 13888808797905295983]);
}

#[test]
fn triggers_include_those_of_traits() {
    let content = Folder::with(FAMILY).content();
    assert_eq!(
        monster(&content, "bear").rule_set.triggers.iter().collect::<Vec<_>>(),
        [Trigger::Hurt, Trigger::Die]
    );
}

#[test]
fn core_stats_come_first_and_take_single_fields() {
    let content = Folder::tiny().content();
    let stats = &content.campaigns[0].index.stats;
    let ids: Vec<_> = stats.iter().map(|&stat| content[stat].id.as_str()).collect();
    assert_eq!(ids, CoreStat::words().chain(["might"]).collect::<Vec<_>>());
    assert!(stats.iter().enumerate().all(|(slot, &stat)| content[stat].slot == slot));
    let max_hp = &content[stats[CoreStat::MaxHp as usize]];
    assert_eq!(max_hp.name, "Maximum health");
    assert!(matches!(max_hp.base.expr, Expr::Number(100)));
}

#[test]
fn shorthand_is_expanded() {
    let god = |deeds: &str| {
        let yaml = format!(
            "gods:\n  g: {{name: G, domain: D, flavor: F, hates: rat, deeds: [{deeds}], mods: {{add: {{all_attributes: 2}}}}, favor: {{50: {{name: B}}, 5: {{name: A}}}}}}\n"
        );
        Folder::with(yaml).content()
    };
    let (wading, killing) =
        ("{name: wading, when: step, favor: 1}", "{name: killing, when: kill, anger: 2}");
    let (content, reordered) =
        (god(&format!("{wading}, {killing}")), god(&format!("{killing}, {wading}")));
    let (rules, favor) = (&content.gods[0].rule_set.rules, &content.gods[0].favor);
    assert!(
        matches!(&rules[0].steps[0].effect, Effect::Regard { deed, favor: Some(_), anger: None, god: None } if deed == "wading")
    );
    assert_eq!(rules[0].key, reordered.gods[0].rule_set.rules[1].key);
    assert_eq!((favor[0].0, favor[1].0), (5, 50));
    assert_eq!(content[content.gods[0].rule_set.mods[0].add[0].0].id, "might");
}
