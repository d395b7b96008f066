//! The fields that the compiler works out, and the capacities of the engine that bound them.

use std::collections::BTreeSet;

use super::{Resolved, invention};
use crate::diagnostic::{Code, Diagnostics};
use crate::model::*;
use crate::schema::{Entry, Ref, Set, Tabled, Walk, Words};

const MOST_STATS: usize = 64;
const MOST_METERS: usize = 24;
const MOST_GODS: usize = 12;
const MOST_LOOKS: usize = invention::MOST_NAMES;
/// How far things are thrown in a campaign that has something to throw and gives no range.
const THROW_RANGE: i32 = 8;

pub(super) fn fill(resolved: &mut Resolved, diagnostics: &mut Diagnostics) {
    let Resolved { content, written, .. } = resolved;
    for (item, written) in content.items.iter_mut().zip(&written[Item::KIND.index]) {
        item.value.kind = ItemKind::from_word(written.section).unwrap_or_default();
    }
    for (ability, written) in content.abilities.iter_mut().zip(&written[Ability::KIND.index]) {
        ability.value.is_spell = written.section == "spells";
    }
    content.gods.iter_mut().for_each(|god| fill_god(&mut god.value));
    check_nested_traits(content, diagnostics);
    for campaign in 0..content.campaigns.len() {
        let index = index(content, campaign);
        index
            .stats
            .iter()
            .enumerate()
            .for_each(|(slot, stat)| content.stats[stat.index].value.slot = slot);
        index
            .meters
            .iter()
            .enumerate()
            .for_each(|(slot, meter)| content.meters[meter.index].value.slot = slot);
        check_capacity(&index.stats, MOST_STATS, diagnostics);
        check_capacity(&index.meters, MOST_METERS, diagnostics);
        check_capacity(&index.gods, MOST_GODS, diagnostics);
        content.campaigns[campaign].value.index = index;
    }
    fill_reach(content, diagnostics);
    fill_inputs(content);
    fill_underfoot(content);
    invent_names(content, diagnostics);
    fill_looks(content, diagnostics);
    fill_defaults(content);
    for stat in &mut content.stats {
        stat.value.merit = stat.worth.as_ref().map_or(0, |worth| worth.offense + worth.defense);
    }
}

fn invent_names(content: &mut Content, diagnostics: &mut Diagnostics) {
    let looks =
        content.tags.iter_mut().map(|Entry { value: tag, .. }| (&mut tag.looks, &tag.invented));
    let templates = content.templates.iter_mut();
    let titles =
        templates.map(|Entry { value: template, .. }| (&mut template.titles, &template.invented));
    for (names, invented) in looks.chain(titles) {
        invented.iter().for_each(|invented| invention::extend(names, invented, diagnostics));
    }
}

/// Fills in the fields whose default depends on another field.
fn fill_defaults(content: &mut Content) {
    for Entry { value: campaign, .. } in &mut content.campaigns {
        let inspect = campaign.inspect.filter(|it| !campaign.hero.grant.contains(it));
        campaign.hero.grant.extend(inspect);
    }
    for item in content.items.iter().filter(|item| item.shatters) {
        content.campaigns[item.campaign].value.throw_range.get_or_insert(THROW_RANGE);
    }
    for Entry { value: terrain, .. } in &mut content.terrain {
        // Having `lasts` is what makes terrain a cover, and a gas lasts as long as its volume does.
        if let Some(gas) = &terrain.gas {
            terrain.lasts.get_or_insert_with(|| gas.volume.clone());
            terrain.layer = Layer::Gas;
        }
    }
    for choice in content.scenes.iter_mut().flat_map(|scene| &mut scene.value.options) {
        let time = &mut choice.action.time;
        let is_written = time.span.start != time.span.end;
        if !is_written {
            time.expr = Expr::Number(0);
        }
    }
}

fn fill_looks(content: &mut Content, diagnostics: &mut Diagnostics) {
    let mut dealt = vec![0; content.tags.len()];
    for item in content.items.iter_mut().filter(|item| item.looks_like.is_none()) {
        let Some(tag) = item.looks else { continue };
        item.value.look = dealt[tag.index];
        dealt[tag.index] += 1;
    }
    let mut verbs = vec![BTreeSet::new(); content.tags.len()];
    for item in content.items.iter().filter(|item| item.action.is_some() || item.casts) {
        item.looks.iter().for_each(|tag| _ = verbs[tag.index].insert(item.verb.clone()));
    }
    for item in &mut content.items {
        item.value.hides_verb = item.looks.is_some_and(|tag| verbs[tag.index].len() > 1);
    }
    for (tag, dealt) in content.tags.iter().zip(dealt) {
        if dealt > tag.looks.len() || tag.looks.len() > MOST_LOOKS {
            let message = format!(
                "{dealt} items take their looks from this tag, and it has {}",
                tag.looks.len()
            );
            diagnostics
                .report(Code::OverLimit, tag.span, message)
                .help(format!("give it `looks` for them all, and at most {MOST_LOOKS}"));
        }
    }
    for twin in content.items.iter().filter_map(|item| item.looks_like) {
        if content[twin].looks.is_none() || content[twin].looks_like.is_some() {
            diagnostics
                .report(Code::WrongKind, twin.span, "this item has no look of its own to lend")
                .help("name one that has `looks`, and no `looks_like`");
        }
    }
}

fn fill_god(god: &mut God) {
    god.favor.0.sort_by_key(|(threshold, _)| *threshold);
    god.anger.0.sort_by_key(|(threshold, _)| *threshold);
    for Deed { span, name, when, every, condition, past, limit, favor, anger, key } in
        god.deeds.iter().cloned()
    {
        let effect = Effect::Regard { deed: name, favor, anger, god: None };
        let steps = vec![Step { span, effect, to: None, condition: None, otherwise: Vec::new() }];
        god.rule_set.rules.push(Rule {
            span,
            when,
            every,
            condition,
            past,
            limit,
            steps,
            describe: None,
            key,
        });
    }
}

/// Works out what the base of each stat depends on, so that the engine knows when it can keep the stat's value.
fn fill_inputs(content: &mut Content) {
    let mut reads = Vec::new();
    for (index, stat) in content.stats.iter_mut().map(|entry| &mut entry.value).enumerate() {
        let mut situational = false;
        for expr in stat.find_all::<Expr>() {
            match *expr {
                Expr::Stat(Role::Me, input) => reads.push((index, input.index)),
                Expr::Number(_)
                | Expr::Dice(..)
                | Expr::Between(..)
                | Expr::Binary(..)
                | Expr::Natural(Role::Me, _)
                | Expr::Property(Role::Me, Property::Tier) => {}
                Expr::Stat(..)
                | Expr::Natural(..)
                | Expr::Property(..)
                | Expr::Meter(..)
                | Expr::Variable(_)
                | Expr::Count(_) => situational = true,
            }
        }
        (stat.inputs, stat.situational) = (1 << (stat.slot % MOST_STATS), situational);
    }
    // Each pass follows a chain of stats one link further.
    for _ in 0..MOST_STATS {
        for &(reader, input) in &reads {
            let Stat { inputs, situational, .. } = content.stats[input].value;
            content.stats[reader].value.inputs |= inputs;
            content.stats[reader].value.situational |= situational;
        }
    }
}

/// Items that work from the ground are rare, so one is taken to change anything.
fn fill_underfoot(content: &mut Content) {
    for terrain in &content.terrain {
        let campaign = &mut content.campaigns[terrain.campaign].value;
        campaign.underfoot_stats |= terrain.rule_set.stat_slots;
        campaign.underfoot_flags |= terrain.rule_set.flags;
    }
    for item in content.items.iter().filter(|item| item.grounded) {
        let campaign = &mut content.campaigns[item.campaign].value;
        campaign.underfoot_stats = !0;
        campaign.underfoot_flags = Flag::ALL.iter().copied().collect();
    }
}

fn fill_reach(content: &mut Content, diagnostics: &mut Diagnostics) {
    let chances: Vec<bool> =
        content.traits.iter().map(|entry| takes_chance(content, entry)).collect();
    let slots: Vec<_> = content.stats.iter().map(|stat| stat.slot).collect();
    let sum_up = |rule_set: &mut RuleSet| {
        for one in &mut rule_set.mods {
            // A campaign with more stats than bits is refused elsewhere.
            one.stat_slots =
                one.changes().fold(0, |bits, (stat, _)| bits | 1 << (slots[stat.index] % 64));
        }
        let RuleSet { mods, rules, .. } = &*rule_set;
        (
            mods.iter().fold(0, |bits, one| bits | one.stat_slots),
            mods.iter().any(|one| one.protect.is_some()),
            mods.iter().flat_map(|one| one.flag.iter()).collect::<Set<Flag>>(),
            rules.iter().map(|rule| rule.when).collect::<Set<Trigger>>(),
        )
    };
    let of_traits: Vec<_> =
        content.traits.iter_mut().map(|entry| sum_up(&mut entry.value.rule_set)).collect();
    content.change_each(|rule_set: &mut RuleSet| {
        (rule_set.stat_slots, rule_set.protects, rule_set.flags, rule_set.triggers) =
            sum_up(rule_set);
        for used in &rule_set.traits {
            let (stat_slots, protects, flags, triggers) = of_traits[used.id.index];
            rule_set.stat_slots |= stat_slots;
            rule_set.protects |= protects;
            rule_set.flags |= flags;
            rule_set.triggers |= triggers;
            if chances[used.id.index] && used.power > 100 {
                diagnostics
                    .report(
                        Code::BadChance,
                        used.id.span,
                        format!("a chance cannot be {}%", used.power),
                    )
                    .help("write a chance from 0% to 100%");
            }
        }
    });
}

fn check_nested_traits(content: &Content, diagnostics: &mut Diagnostics) {
    for inner in content.traits.iter().flat_map(|outer| &outer.rule_set.traits) {
        diagnostics
            .report(Code::WrongKind, inner.id.span, "a trait cannot hold another trait")
            .help("use `extends`, or list both traits wherever this one is used");
    }
}

/// A trait's number is a chance where the trait rolls against it, or adds it to a stat that is a percentage.
fn takes_chance(content: &Content, Trait { rule_set, .. }: &Trait) -> bool {
    let is_power = |expr: &Expr| matches!(expr, Expr::Variable(Variable::Power));
    let is_roll = |test: &Test| matches!(test, Test::Chance(percent) if is_power(percent));
    let mut added = rule_set.mods.iter().flat_map(|change| change.add.iter());
    rule_set.find_all().into_iter().any(is_roll)
        || added.any(|(stat, amount)| is_power(&amount.expr) && content[*stat].range.max == 100)
}

fn index(content: &Content, campaign: usize) -> Index {
    Index {
        stats: core_first::<_, CoreStat>(&content.stats, campaign),
        meters: core_first::<_, CoreMeter>(&content.meters, campaign),
        races: members(&content.races, campaign),
        classes: members(&content.classes, campaign),
        talents: members(&content.talents, campaign),
        monsters: members(&content.monsters, campaign),
        items: members(&content.items, campaign),
        abilities: members(&content.abilities, campaign),
        terrain: members(&content.terrain, campaign),
        vaults: members(&content.vaults, campaign),
        regions: members(&content.regions, campaign),
        gods: members(&content.gods, campaign),
        vendors: members(&content.vendors, campaign),
        endings: members(&content.endings, campaign),
        groups: members(&content.groups, campaign),
    }
}

fn members<T: Tabled>(table: &[Entry<T>], campaign: usize) -> Vec<Ref<T>> {
    let start = |campaign| table.partition_point(|entry| entry.campaign < campaign);
    (start(campaign)..start(campaign + 1)).map(|index| Ref::new(index, table[index].span)).collect()
}

fn core_first<T: Tabled, Core: Words>(table: &[Entry<T>], campaign: usize) -> Vec<Ref<T>> {
    let mut members = members(table, campaign);
    members.sort_by_cached_key(|member| {
        Core::from_word(&table[member.index].id).map_or(usize::MAX, Core::position)
    });
    members
}

fn check_capacity<T: Tabled>(members: &[Ref<T>], most: usize, diagnostics: &mut Diagnostics) {
    if let Some(span) = members.get(most).map(|extra| extra.span) {
        diagnostics
            .report(
                Code::OverLimit,
                span,
                format!("a campaign can have at most {most} {}", T::KIND.table),
            )
            .help(format!("this one has {}, the engine's own included", members.len()));
    }
}
