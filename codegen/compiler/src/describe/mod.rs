//! Rule text: what each rule set and action does, in English, worked out from the rules themselves.
//!
//! A [`Describer`] turns each part of the rule language into words, with one file for each part. It knows
//! what to call each role at that point of a sentence, and is copied with other names for the text of a
//! nested step. Every effect, trigger and condition is matched by name, so a new one does not compile
//! until it has words.
//!
//! [`hints`] derives numbers for the bot from the same rules.

mod amounts;
mod conditions;
mod describer;
mod draws;
pub mod drift;
mod effects;
mod english;
mod figures;
pub mod hints;
mod items_and_terrain;
mod modifiers;
mod placeholders;
mod rules;
mod selectors;
mod steps;
mod tactics;

use foldhash::HashSet;

use crate::model::{Figure, Maneuver};
use describer::{Describer, Vocabulary};
use english::Noun;

pub use placeholders::check_placeholders;

use crate::model::{
    Action, Content, Draw, EachTable, Family, Flag, Monster, RuleSet, Status, Template, Terrain,
    Trait,
};
use crate::schema::{Entry, Link, Model, Tabled, Walk};

/// Fills every `text` field.
pub fn fill(content: &mut Content) {
    let vocabulary = Vocabulary {
        content,
        mass_nouns: mass_nouns(content),
        held_by_monsters: held_by_monsters(content),
        with_silence: with_silence(content),
        figures: Default::default(),
    };
    let mut texts = Texts::default();
    vocabulary.write(&mut texts);
    content.each_table(&mut texts);
}

/// The texts of all rule sets and actions. Writing one reads the whole content, so they are collected
/// here first and stored in the content afterwards.
#[derive(Default)]
struct Texts {
    tables: Vec<TableTexts>,
}

/// The texts of one table, in the order in which a walk over its entries finds their owners.
struct TableTexts {
    kind: usize,
    rule_sets: Vec<(Vec<String>, Vec<Figure>)>,
    actions: Vec<(String, Vec<Figure>)>,
    /// Those of the text that has just been written.
    figures: figures::Figures,
}

impl TableTexts {
    fn add_rule_set(&mut self, lines: Vec<String>) {
        let figures = self.figures_in(&lines.join("\n"));
        self.rule_sets.push((lines, figures));
    }

    fn add_action(&mut self, text: String) {
        let figures = self.figures_in(&text);
        self.actions.push((text, figures));
    }

    /// The longest come first, since one may hold another.
    fn figures_in(&self, text: &str) -> Vec<Figure> {
        let mut figures = self.figures.take();
        figures.retain(|figure| text.contains(&figure.words));
        figures.sort_by_key(|figure| std::cmp::Reverse(figure.words.len()));
        figures
    }
}

impl EachTable for Texts {
    fn table<T: Tabled + crate::schema::Read>(&mut self, entries: &mut Vec<Entry<T>>) {
        let Some(at) = self.tables.iter().position(|table| table.kind == T::KIND.index) else {
            return;
        };
        let TableTexts { rule_sets, actions, .. } = self.tables.swap_remove(at);
        let (mut rule_sets, mut actions) = (rule_sets.into_iter(), actions.into_iter());
        for entry in entries {
            entry.value.change_each(|rule_set: &mut RuleSet| {
                (rule_set.text, rule_set.figures) = rule_sets.next().unwrap_or_default()
            });
            entry.value.change_each(|action: &mut Action| {
                (action.text, action.figures) = actions.next().unwrap_or_default()
            });
        }
    }
}

impl Vocabulary<'_> {
    fn write(&self, texts: &mut Texts) {
        let content = self.content;
        texts.tables = vec![
            self.table(&content.campaigns, |describer, campaign, texts| {
                texts.add_rule_set(describer.lines(&campaign.hero));
                let it = Noun::one("it");
                texts.add_rule_set(
                    Describer { me: it.clone(), it, ..describer }.lines(&campaign.monster),
                );
            }),
            self.table(&content.meters, every_rule_set),
            self.table(&content.traits, every_rule_set),
            self.table(&content.statuses, every_rule_set),
            self.table(&content.templates, every_rule_set),
            self.table(&content.races, every_rule_set),
            self.table(&content.classes, |describer, class, texts| {
                let mut lines = describer.lines(&class.rule_set);
                let attacks = class.fights_with.iter().map(|&attack| content[attack].name.clone());
                let attacks = english::list(&attacks.collect::<Vec<_>>(), "or");
                lines.extend(
                    (!attacks.is_empty()).then(|| format!("The fight key uses {attacks}.")),
                );
                texts.add_rule_set(lines);
            }),
            self.table(&content.talents, |describer, talent, texts| {
                let mut lines = describer.lines(&talent.rule_set);
                lines.extend(talent.also.clone());
                texts.add_rule_set(lines);
            }),
            self.table(&content.gods, every_rule_set),
            self.table(&content.monsters, |describer, monster, texts| {
                every_rule_set(Describer { monster: Some(monster), ..describer }, monster, texts);
            }),
            self.table(&content.items, |describer, item, texts| {
                texts.add_rule_set(describer.item_lines(item));
                item.action.iter().for_each(|action| texts.add_action(describer.action(action)));
            }),
            self.table(&content.abilities, |describer, ability, texts| {
                texts.add_action(describer.ability(ability))
            }),
            self.table(&content.scenes, |describer, scene, texts| {
                for choice in &scene.options {
                    texts.add_action(describer.action(&choice.action));
                }
            }),
            self.table(&content.terrain, |describer, terrain, texts| {
                texts.add_rule_set(describer.terrain_lines(terrain))
            }),
        ];
    }

    fn table<'a, T: Tabled>(
        &'a self,
        entries: &'a [Entry<T>],
        write: impl Fn(Describer<'a>, &'a T, &mut TableTexts),
    ) -> TableTexts {
        let mut texts = TableTexts {
            kind: T::KIND.index,
            rule_sets: Vec::new(),
            actions: Vec::new(),
            figures: self.figures.clone(),
        };
        for (index, entry) in entries.iter().enumerate() {
            let link = Link { kind: T::KIND, index, span: entry.span };
            let is_held_by_monster =
                T::KIND == Monster::KIND || self.held_by_monsters.contains(&link);
            let me = if is_held_by_monster { Noun::one("it") } else { Noun::you() };
            write(Describer::new(self, entry.campaign, me), entry, &mut texts);
        }
        texts
    }
}

fn every_rule_set<T: Model>(describer: Describer, entry: &T, texts: &mut TableTexts) {
    for rule_set in entry.find_all() {
        texts.add_rule_set(describer.lines(rule_set));
    }
}

/// The terrain that is spoken of like "water", without an article: walls, floors, patches, liquids and covers.
fn mass_nouns(content: &Content) -> HashSet<Link> {
    let mut mass_nouns = HashSet::default();
    for region in &content.regions {
        mass_nouns.extend([*region.built_of.wall, *region.built_of.floor]);
        mass_nouns.extend(region.rivers.iter().chain(&region.lakes).map(|it| *it.terrain));
        mass_nouns.extend(region.patches.iter().map(|patch| *patch.terrain));
    }
    let terrain = content.entries_of(Terrain::KIND).zip(&content.terrain);
    mass_nouns.extend(
        terrain
            .filter(|(_, terrain)| terrain.liquid || terrain.lasts.is_some())
            .map(|(entry, _)| entry.link),
    );
    mass_nouns
}

/// The campaigns in which a player may find a way to silence a foe.
fn with_silence(content: &Content) -> HashSet<usize> {
    let statuses = content.statuses.iter().map(|status| (status.campaign, &status.rule_set));
    let terrain = content.terrain.iter().map(|terrain| (terrain.campaign, &terrain.rule_set));
    let silencing = statuses.chain(terrain).filter(|(_, it)| it.flags.contains(Flag::Silenced));
    silencing.map(|(campaign, _)| campaign).collect()
}

/// The traits, abilities, templates and statuses that only monsters hold. A status counts if it has a flag
/// that says how its holder treats the hero.
fn held_by_monsters(content: &Content) -> HashSet<Link> {
    let (mut of_monsters, mut of_heroes) = (HashSet::default(), HashSet::default());
    for entry in content.entries() {
        let is_monster = [Monster::KIND, Template::KIND].contains(&entry.link.kind);
        let every_monster = &content.campaigns[entry.campaign].monster;
        entry.value.walk(|value| {
            if let Some(draw) =
                value.downcast_ref::<Draw>().filter(|draw| draw.family == Family::Monsters)
            {
                of_monsters.extend(draw.templates.iter().map(|template| **template));
            } else if let Some(rule_set) =
                value.downcast_ref::<RuleSet>().filter(|_| entry.link.kind != Trait::KIND)
            {
                let is_monster = is_monster || std::ptr::eq(rule_set, every_monster);
                let holders = if is_monster { &mut of_monsters } else { &mut of_heroes };
                let bundled =
                    rule_set.traits.iter().flat_map(|used| &content[used.id].rule_set.grant);
                let granted = rule_set
                    .grant
                    .iter()
                    .chain(bundled)
                    .filter(|granted| !content[**granted].is_spell);
                let used = rule_set.tactics.iter().filter_map(|tactic| {
                    if let Maneuver::Use(ability, _) = tactic.maneuver {
                        Some(*ability)
                    } else {
                        None
                    }
                });
                holders.extend(used.filter(|_| is_monster));
                holders.extend(
                    granted
                        .map(|granted| **granted)
                        .chain(rule_set.traits.iter().map(|used| *used.id)),
                );
            }
        });
    }
    of_monsters.extend(
        content.monsters.iter().flat_map(|monster| &monster.templates).map(|template| **template),
    );
    let toward_hero =
        [Flag::Charmed, Flag::Controlled, Flag::Lure, Flag::Hunting, Flag::Following, Flag::Shy];
    let statuses = content.entries_of(Status::KIND).zip(&content.statuses).filter(|(_, status)| {
        let mut flags = status.rule_set.mods.iter().flat_map(|modifier| modifier.flag.iter());
        flags.any(|flag| toward_hero.contains(&flag))
    });
    of_monsters.extend(statuses.map(|(entry, _)| entry.link));
    &of_monsters - &of_heroes
}
