//! Rule text: what each carrier and action does, in English, worked out from the rules themselves.
//!
//! Every match on the model is exhaustive, so a new effect or trigger does not compile until it has words.

mod amounts;
mod conditions;
mod draws;
mod effects;
mod english;
pub mod hints;
mod mods;
mod rules;
mod selectors;
mod steps;
mod things;
mod voice;
mod wording;

use english::Noun;
use foldhash::HashSet;
use voice::{Glossary, Voice};
pub use wording::check_placeholders;

use crate::model::*;
use crate::schema::{Entry, Link, Model, Tabled, Walk};

/// Fills every `text` field.
pub fn fill(content: &mut Content) {
    let glossary = Glossary { content, stuff: stuff(content), monstrous: monstrous(content) };
    let mut texts = Texts::default();
    glossary.write(&mut texts);
    content.each_table(&mut texts);
}

/// The texts of each table's carriers and actions, in the order in which a walk meets them.
#[derive(Default)]
struct Texts {
    tables: Vec<TableTexts>,
}

struct TableTexts {
    kind: usize,
    carriers: Vec<Vec<String>>,
    actions: Vec<String>,
}

impl EachTable for Texts {
    fn table<T: Tabled + crate::schema::Read>(&mut self, entries: &mut Vec<Entry<T>>) {
        let Some(at) = self.tables.iter().position(|table| table.kind == T::KIND.index) else {
            return;
        };
        let TableTexts { carriers, actions, .. } = self.tables.swap_remove(at);
        let (mut carriers, mut actions) = (carriers.into_iter(), actions.into_iter());
        for entry in entries {
            entry.value.change_each(|rule_set: &mut RuleSet| {
                rule_set.text = carriers.next().unwrap_or_default()
            });
            entry.value.change_each(|action: &mut Action| {
                action.text = actions.next().unwrap_or_default()
            });
        }
    }
}

impl Glossary<'_> {
    fn write(&self, texts: &mut Texts) {
        let content = self.content;
        texts.tables = vec![
            self.table(&content.campaigns, |voice, campaign, texts| {
                texts.carriers.push(voice.lines(&campaign.hero));
                let it = Noun::one("it");
                texts.carriers.push(Voice { me: it.clone(), it, ..voice }.lines(&campaign.monster));
            }),
            self.table(&content.meters, every_carrier),
            self.table(&content.traits, every_carrier),
            self.table(&content.statuses, every_carrier),
            self.table(&content.templates, every_carrier),
            self.table(&content.races, every_carrier),
            self.table(&content.classes, every_carrier),
            self.table(&content.talents, |voice, talent, texts| {
                let mut lines = voice.lines(&talent.rule_set);
                lines.extend(talent.also.clone());
                texts.carriers.push(lines);
            }),
            self.table(&content.gods, every_carrier),
            self.table(&content.monsters, |voice, monster, texts| {
                texts
                    .carriers
                    .push(Voice { monster: Some(monster), ..voice }.lines(&monster.rule_set));
            }),
            self.table(&content.items, |voice, item, texts| {
                texts.carriers.push(voice.item(item));
                texts.actions.extend(item.action.iter().map(|action| voice.action(action)));
            }),
            self.table(&content.abilities, |voice, ability, texts| {
                texts.actions.push(voice.ability(ability))
            }),
            self.table(&content.terrain, |voice, terrain, texts| {
                texts.carriers.push(voice.ground(terrain))
            }),
        ];
    }

    fn table<'a, T: Tabled>(
        &'a self,
        entries: &'a [Entry<T>],
        write: impl Fn(Voice<'a>, &'a T, &mut TableTexts),
    ) -> TableTexts {
        let mut texts =
            TableTexts { kind: T::KIND.index, carriers: Vec::new(), actions: Vec::new() };
        for (index, entry) in entries.iter().enumerate() {
            let link = Link { kind: T::KIND, index, span: entry.span };
            let is_monstrous = T::KIND == Monster::KIND || self.monstrous.contains(&link);
            let me = if is_monstrous { Noun::one("it") } else { Noun::you() };
            write(Voice::new(self, entry.campaign, me), entry, &mut texts);
        }
        texts
    }
}

fn every_carrier<T: Model>(voice: Voice, entry: &T, texts: &mut TableTexts) {
    texts.carriers.extend(entry.find_all().into_iter().map(|rule_set| voice.lines(rule_set)));
}

fn stuff(content: &Content) -> HashSet<Link> {
    let mut stuff = HashSet::default();
    for region in &content.regions {
        stuff.extend([*region.built_of.wall, *region.built_of.floor]);
        stuff.extend(region.patches.iter().map(|patch| *patch.terrain));
    }
    let terrain = content.entries_of(Terrain::KIND).zip(&content.terrain);
    stuff.extend(
        terrain
            .filter(|(_, terrain)| terrain.liquid || terrain.lasts.is_some())
            .map(|(entry, _)| entry.link),
    );
    stuff
}

/// Traits and abilities that monsters have and heroes do not, templates that are laid on monsters, and statuses that
/// say how their holder treats the hero.
fn monstrous(content: &Content) -> HashSet<Link> {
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
