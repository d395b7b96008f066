//! What the types need to know of a campaign as a whole: who has each tag, what is read, and what is summoned.

use foldhash::{HashMap, HashSet};

use super::scope::{Triggers, triggers};
use super::{Has, Kinds};
use crate::model::{
    Ability, Casting, ConditionalDraw, CoreStat, DamageType, Draw, DrawSource, Effect, Expr,
    Family, Flag, God, Group, Item, Mark, Meter, Monster, Property, Region, Role, RuleSet, Status,
    Tag, Template, Terrain, Test, Trait, Trigger, Variable, Vault,
};
use crate::prove::analysis::{Analysis, EntryParts, tested_mark};
use crate::prove::reach::{Graph, Yield};
use crate::schema::{Link, Set, Tabled, Walk};

#[derive(Default)]
pub struct Census {
    /// What can have each tag or template.
    bearers: HashMap<Link, Kinds>,
    /// The stats and meters that a formula reads, and the entries that a condition asks for.
    pub read: HashSet<Link>,
    pub read_flags: Set<Flag>,
    pub read_properties: Vec<Property>,
    pub set_flags: Set<Flag>,
    /// The entries that read `power`, themselves or in an ability that they grant.
    pub powered: HashSet<Link>,
    /// The signals that a rule waits for. `None` stands for any.
    pub awaited: HashSet<Option<Link>>,
    /// The spells that an item can hold, and the items that can hold one.
    pub holding: HashSet<Link>,
    /// The monsters that can have a `bond`.
    pub summoned: Yield,
    /// The monsters that can be given a time to stay.
    pub timed: Yield,
    /// The items that a monster can come with.
    pub monster_gear: Yield,
    pub features: Yield,
    pub ammunition: HashSet<Link>,
    pub looks: HashSet<Link>,
    /// What `god` may be outside a god's own rules.
    pub patron: Has,
    /// The triggers that never happen in this campaign.
    pub silent: Triggers,
    /// By node, the triggers that a monster gets only through what this entry does.
    deeds: Vec<Triggers>,
    /// Whether a `learn` can reach anyone but the user of an item.
    pub teaches_others: bool,
    /// Whether anything but an item casts or teaches the spell that an item holds.
    pub reads_others_spells: bool,
    pub has_secret_items: bool,
    pub has_hidden_templates: bool,
    pub has_plus: bool,
    pub has_powered_templates: bool,
    pub has_dice: bool,
    pub has_uses: bool,
    pub has_liquid: bool,
    pub has_hiding_places: bool,
}

impl Census {
    pub fn new(graph: &Graph) -> Self {
        let (analysis, mut census) = (graph.analysis, Self::default());
        analysis.entries.iter().for_each(|entry| census.note_phrases(analysis, entry));
        analysis.entries.iter().for_each(|entry| census.note_rules(analysis, entry));
        census.note_draws(graph);
        census.note_deeds(analysis);
        census.note_things(analysis);
        census
    }

    /// What can have a tag or a template. It is empty if nothing does.
    pub fn bearers(&self, link: Link) -> Kinds {
        self.bearers.get(&link).copied().unwrap_or_default()
    }

    /// Which of `take` and `destroy` a monster can cause by what it has.
    pub fn deeds_of(&self, analysis: &Analysis, monster: Link) -> Triggers {
        self.deeds[analysis.node(monster)] | self.deeds[analysis.node(analysis.root)]
    }

    pub fn can_hold(&self, analysis: &Analysis, item: Link) -> bool {
        self.holding.contains(&item) || self.holding.contains(&analysis.root)
    }

    /// Whether a stat is one of the campaign's attributes or skills, which the player sees.
    pub fn is_listed_stat(&self, analysis: &Analysis, stat: Link) -> bool {
        let skills = analysis.campaign.skills.iter().flat_map(|skills| &skills.stats);
        analysis.campaign.attributes.iter().chain(skills).any(|listed| listed.0 == stat)
    }

    fn give(&mut self, link: Link, kinds: Kinds) {
        *self.bearers.entry(link).or_default() |= kinds;
    }

    fn note_phrases(&mut self, analysis: &Analysis, entry: &EntryParts) {
        for phrase in &entry.phrases {
            phrase.value.walk(|value| {
                if let Some(expr) = value.downcast_ref() {
                    self.note_expr(entry.link, expr);
                } else if let Some(test) = value.downcast_ref() {
                    self.note_test(test);
                } else if let Some(draw) = value.downcast_ref() {
                    self.note_draw(analysis, draw);
                }
            });
        }
        for step in &entry.steps {
            if let Effect::Imbue { template } = step.effect {
                self.give(template.0, Kinds::ITEM);
            } else if let Effect::Signal { tag } = step.effect {
                self.give(tag.0, Kinds::SIGNAL);
            } else if let Effect::Learn { .. } = step.effect {
                self.teaches_others |= !entry.is::<Item>() || step.to.is_some();
            } else if let Effect::Damage { tags, .. } = &step.effect {
                tags.iter().for_each(|tag| self.give(tag.0, Kinds::DAMAGE));
            }
        }
        let costs = entry
            .actions
            .iter()
            .map(|action| &action.cost)
            .chain(analysis.get::<Item>(entry.link).map(|it| &it.cost));
        self.read.extend(costs.flat_map(|cost| cost.iter()).map(|(meter, _)| meter.0));
        let uses_held =
            || analysis.effects_of(entry).any(|it| matches!(it.spell, Some(Casting::Held)));
        self.reads_others_spells |= !entry.is::<Item>() && uses_held();
        let own = analysis.get::<Monster>(entry.link).into_iter().flat_map(|it| &it.templates);
        own.for_each(|template| self.give(template.0, Kinds::MONSTER));
    }

    fn note_expr(&mut self, entry: Link, expr: &Expr) {
        match *expr {
            Expr::Stat(_, stat) | Expr::Natural(_, stat) => _ = self.read.insert(stat.0),
            Expr::Meter(_, meter) => _ = self.read.insert(meter.0),
            Expr::Property(_, property) if !self.read_properties.contains(&property) => {
                self.read_properties.push(property);
            }
            Expr::Variable(Variable::Power) => _ = self.powered.insert(entry),
            // The walk visits the parts of those that have any.
            Expr::Number(_)
            | Expr::Dice(..)
            | Expr::Between(..)
            | Expr::Property(..)
            | Expr::Variable(_)
            | Expr::Count(_)
            | Expr::Binary(..) => {}
        }
    }

    fn note_test(&mut self, test: &Test) {
        if let Test::Passes(_, stat, _) = test {
            self.read.insert(stat.0);
        } else if let Some(Mark::Flag(flag)) = tested_mark(test) {
            self.read_flags |= Set::from_iter([flag]);
        } else {
            self.read.extend(tested_mark(test).and_then(Mark::link));
        }
    }

    fn note_draw(&mut self, analysis: &Analysis, draw: &Draw) {
        let kinds = if draw.family == Family::Monsters { Kinds::MONSTER } else { Kinds::ITEM };
        draw.templates.iter().for_each(|template| self.give(template.0, kinds));
        if let Some(spell) = draw.spell {
            self.holding.insert(spell.0);
            match draw.source {
                DrawSource::Item(item) => _ = self.holding.insert(item.0),
                // The campaign stands for any item, since a random one may get the spell.
                _ => _ = self.holding.insert(analysis.root),
            }
        }
    }

    fn note_rules<'c>(&mut self, analysis: &Analysis<'c>, entry: &EntryParts<'c>) {
        for (place, &rule_set) in entry.rule_sets.iter().enumerate() {
            let kinds = self.tag_bearers(analysis, entry, rule_set, place);
            let tags = analysis.with_traits(rule_set).flat_map(|(part, _)| &part.tags);
            tags.for_each(|tag| self.give(tag.0, kinds));
            self.set_flags |= rule_set.flags;
            rule_set
                .blows
                .iter()
                .flat_map(|blow| &blow.tags)
                .for_each(|tag| self.give(tag.0, Kinds::DAMAGE | Kinds::ATTACK));
            if rule_set.grant.iter().any(|ability| self.powered.contains(&ability.0)) {
                self.powered.insert(entry.link);
            }
        }
        for rule in entry.rules().filter(|rule| rule.when == Trigger::Signal) {
            let tests = rule.condition.find_all::<Test>().into_iter();
            let named: Vec<_> = tests.filter_map(awaited_signal).collect();
            let is_denied =
                |test: &&Test| matches!(test, Test::Not(it) if awaited_signal(it).is_some());
            if named.is_empty() || rule.condition.find_all::<Test>().iter().any(is_denied) {
                self.awaited.insert(None);
            }
            self.awaited.extend(named.into_iter().map(Some));
        }
    }

    /// What has the tags of one of an entry's rule sets.
    fn tag_bearers(
        &self,
        analysis: &Analysis,
        entry: &EntryParts,
        rule_set: &RuleSet,
        place: usize,
    ) -> Kinds {
        if entry.is::<Monster>() || std::ptr::eq(rule_set, &analysis.campaign.monster) {
            Kinds::MONSTER
        } else if entry.is::<Status>() {
            Kinds::CREATURE | Kinds::STATUS
        } else if entry.is::<Item>() {
            Kinds::ITEM | Kinds::USED_ITEM
        } else if entry.is::<Template>() {
            self.bearers(entry.link) | Kinds::TEMPLATE
        } else if let Some(terrain) = analysis.get::<Terrain>(entry.link) {
            Kinds::TILE | Kinds::TERRAIN | Kinds::COVER.only_if(terrain.lasts.is_some())
        } else if entry.is::<God>() {
            // A god's own rule set comes after those of its thresholds, whose tags nothing has.
            Kinds::GOD.only_if(place + 1 == entry.rule_sets.len())
        } else {
            Kinds::HERO.only_if(!entry.is::<Trait>())
        }
    }

    fn note_draws(&mut self, graph: &Graph) {
        let analysis = graph.analysis;
        for entry in &analysis.entries {
            for step in &entry.steps {
                if let Effect::Spawn { draw, turns, .. } = &step.effect {
                    self.summoned.add(graph, entry.link, draw);
                    turns.iter().for_each(|_| self.timed.add(graph, entry.link, draw));
                } else if let Effect::Animate { monster, .. } = step.effect {
                    self.timed.insert(monster.0);
                } else if let Effect::Morph { draw, .. } = &step.effect {
                    // A summon keeps its summoner and its time in any shape.
                    self.summoned.add(graph, entry.link, draw);
                    self.timed.add(graph, entry.link, draw);
                }
            }
        }
        for (link, monster) in analysis.all::<Monster>() {
            let drops = monster.drops.iter().map(|lot| &lot.draw);
            drops.chain(&monster.wields).for_each(|draw| self.monster_gear.add(graph, link, draw));
        }
        for (link, group) in analysis.all::<Group>() {
            group.followers.iter().for_each(|lot| self.summoned.add(graph, link, &lot.draw));
        }
        for (link, region) in analysis.all::<Region>() {
            for ConditionalDraw { draw, .. } in &region.features {
                self.features.add(graph, link, draw);
            }
        }
    }

    /// Each kind of entry takes on the deeds of those before it that it names, which needs no search.
    fn note_deeds(&mut self, analysis: &Analysis) {
        self.deeds = vec![0; analysis.entries.len()];
        let order = [Ability::KIND, Trait::KIND, Status::KIND, Template::KIND, Item::KIND];
        let order = order.into_iter().chain([Monster::KIND, analysis.root.kind]);
        for entry in order.flat_map(|kind| analysis.of_kind(kind)) {
            let own = analysis.effects_of(entry).map(|effect| {
                let casts = effect.spell.is_some();
                triggers(&[Trigger::Take][..usize::from(effect.takes_items || casts)])
                    | triggers(&[Trigger::Destroy][..usize::from(effect.destroys || casts)])
            });
            let parts = entry.links.iter().filter(|link| link.kind != Monster::KIND);
            let named = parts.map(|&link| self.deeds[analysis.node(link)]);
            self.deeds[analysis.node(entry.link)] = own.chain(named).fold(0, |all, it| all | it);
        }
    }

    fn note_things(&mut self, analysis: &Analysis) {
        let items = || analysis.all::<Item>().map(|(_, item)| item);
        let terrain = || analysis.all::<Terrain>().map(|(_, terrain)| terrain);
        let held_tags: HashSet<Link> = items().filter_map(|item| Some(item.holds?.0)).collect();
        for (link, ability) in analysis.all::<Ability>() {
            ability.tags.iter().for_each(|tag| self.give(tag.0, Kinds::ABILITY));
            self.holding
                .extend(ability.tags.iter().any(|tag| held_tags.contains(tag)).then_some(link));
        }
        for (_, kind) in analysis.all::<DamageType>() {
            kind.tags.iter().for_each(|tag| self.give(tag.0, Kinds::DAMAGE));
        }
        self.holding
            .extend(analysis.all::<Item>().filter_map(|(link, it)| it.holds.and(Some(link))));
        self.read.extend(analysis.all::<Meter>().filter_map(|(_, meter)| Some(meter.max?.0)));
        self.ammunition = items().filter_map(|item| Some(item.ammo?.0)).collect();
        self.looks = items().filter_map(|item| Some(item.looks?.0)).collect();
        if analysis.all::<Vault>().any(|(_, vault)| vault.temple) {
            self.patron = analysis.all::<God>().map(|(_, god)| god_has(god)).collect();
        }

        self.has_hidden_templates = analysis.all::<Template>().any(|(_, it)| it.hidden);
        self.has_secret_items = self.has_hidden_templates || items().any(|item| is_obscure(item));
        let is_powered =
            |kind| analysis.of_kind(kind).iter().any(|entry| self.powered.contains(&entry.link));
        let (of_items, of_templates) = (is_powered(Item::KIND), is_powered(Template::KIND));
        self.has_powered_templates = of_templates;
        self.has_plus = of_items || of_templates || self.read_properties.contains(&Property::Plus);
        self.has_dice = items().any(|item| {
            let protections = item.rule_set.mods.iter().filter_map(|it| it.protect.as_ref());
            item.damage.iter().chain(protections).any(|it| matches!(it.expr, Expr::Dice(..)))
        });
        self.has_uses = items().any(|item| item.uses.is_some());
        self.has_liquid = terrain().any(|terrain| terrain.liquid);
        self.has_hiding_places =
            terrain().any(|it| it.disguise.is_some()) || items().any(|it| it.container);

        let tags = analysis.all::<Tag>().map(|(tag, _)| self.bearers(tag));
        let is_signalled = tags.into_iter().any(|bearers| bearers.contains(Kinds::SIGNAL));
        for (trigger, happens) in [
            (Trigger::Signal, is_signalled),
            (Trigger::Identify, self.has_secret_items),
            (
                Trigger::Level,
                analysis.campaign.levels.is_some()
                    || analysis.is_changed(analysis.core_stat(CoreStat::Level)),
            ),
            (Trigger::Cast, !analysis.of_kind(Ability::KIND).is_empty()),
            (Trigger::Use, items().any(|item| item.action.is_some() || item.casts)),
        ] {
            self.silent |= if happens { 0 } else { triggers(&[trigger]) };
        }
    }
}

fn awaited_signal(test: &Test) -> Option<Link> {
    if let Test::Is(Role::Event, Mark::Tag(tag)) = test { Some(tag.0) } else { None }
}

pub fn is_obscure(item: &Item) -> bool {
    item.unknown.is_some() || item.looks.is_some() || item.looks_like.is_some()
}

/// The pools that a god has something in.
pub fn god_has(god: &God) -> Has {
    Has::GOD
        | Has::LOVED.only_if(!god.loves.is_empty())
        | Has::HATED.only_if(!god.hates.always.is_empty() || !god.hates.one_of.is_empty())
        | Has::RELIC.only_if(god.relic.is_some())
        | Has::RIVAL.only_if(god.rival.is_some())
}
