//! When each field of an entry is read. One that is written where nothing reads it is an error.

use super::typer::Cause;
use super::{Kinds, Typer};
use crate::diagnostic::Code;
use crate::model::{
    Campaign, Casting, CoreStat, CreationStep, DrawSource, Expr, God, Item, ItemKind, Meter,
    Monster, Property, Stacking, Stat, Status, Tag, Talent, Template, Terrain, Vault,
};
use crate::schema::Tabled;
use crate::syntax::Node;

impl Typer<'_> {
    /// Reports a field that is written though nothing reads it. `why` says what it would take.
    pub fn option(&mut self, node: &Node, key: &str, is_read: bool, why: &str) {
        self.written(node, key, is_read, why, Cause::Itself);
    }

    /// The same, where the reason lies elsewhere in the campaign.
    pub fn campaign_option(&mut self, node: &Node, key: &str, is_read: bool, why: &str) {
        self.written(node, key, is_read, why, Cause::Campaign);
    }

    fn written(&mut self, node: &Node, key: &str, is_read: bool, why: &str, cause: Cause) {
        let Some((written, value)) = node.pairs().iter().find(|(it, _)| it.is(key)) else { return };
        self.begin(written.span, self.place);
        // An heir may switch off what it inherits.
        let is_off = value.text().is_some_and(|text| text.eq_ignore_ascii_case("false"));
        if !is_read && !is_off {
            let (message, help) =
                (format!("nothing reads this `{key}`"), format!("{why}; fix that, or take it out"));
            self.fault(Code::Unread, written.span, message, help).because(cause);
        }
    }

    pub fn options(&mut self) {
        let (analysis, link, node) = (self.analysis, self.entry, self.node);
        if link == analysis.root {
            self.campaign_options(analysis.campaign);
        } else if let Some(item) = analysis.get::<Item>(link) {
            self.weapon_options(item);
            self.use_options(item);
            self.item_options(item);
        } else if let Some(monster) = analysis.get::<Monster>(link) {
            self.monster_options(monster);
        } else if let Some(terrain) = analysis.get::<Terrain>(link) {
            self.terrain_options(terrain);
        } else if let Some(god) = analysis.get::<God>(link) {
            self.god_options(god);
        } else if let Some(template) = analysis.get::<Template>(link) {
            self.template_options(template);
        } else if let Some(meter) = analysis.get::<Meter>(link) {
            self.meter_options(meter);
        } else if let Some(status) = analysis.get::<Status>(link) {
            let is_read = status.stacks != Stacking::Sum || self.census.powered.contains(&link);
            let why = "`sum` adds up a `power` that the status never reads, while `each` would count every dose";
            self.option(node, "stacks", is_read, why);
        } else if let Some(stat) = analysis.get::<Stat>(link) {
            let mut bases = stat.monsters.iter().chain([&stat.base]);
            let has_base = bases.any(|base| !matches!(base.expr, Expr::Number(0)));
            self.option(node, "compound", has_base, "it multiplies the `base`, which is 0");
        } else if let Some(talent) = analysis.get::<Talent>(link) {
            self.option(
                node,
                "level",
                talent.skill.is_some() || talent.level == 0,
                "it counts points of the talent's `skill`",
            );
        } else if link.kind == Tag::KIND {
            let why = "no item has this tag as its `looks`";
            for key in ["looks", "invented"] {
                self.campaign_option(node, key, self.census.looks.contains(&link), why);
            }
        } else if link.kind == Vault::KIND {
            let has_gods = !analysis.campaign.index.gods.is_empty();
            self.campaign_option(node, "temple", has_gods, "the campaign has no gods");
        }
    }

    fn campaign_options(&mut self, campaign: &Campaign) {
        let node = self.node;
        if let Some((levels, node)) = campaign.levels.as_ref().zip(node.get("levels")) {
            let why = "the campaign has no `attributes` to train";
            self.option(node, "train_every", !campaign.attributes.is_empty(), why);
            self.option(
                node,
                "train_offset",
                levels.train_every.is_some(),
                "it moves `train_every`",
            );
        }
        let Some(node) = node.get("creation") else { return };
        let creation = &campaign.creation;
        for key in ["roll", "buy"] {
            self.option(
                node,
                key,
                !campaign.attributes.is_empty(),
                "the campaign has no `attributes`",
            );
        }
        if creation.roll.is_none() && creation.steps.contains(&CreationStep::Roll) {
            let span = node.get("steps").map_or(node.span, |steps| steps.span);
            self.begin(span, self.place);
            let help = "add `roll: {dice: 3, sides: 6}`, or take the step out";
            self.fault(Code::Gap, span, "the step `roll` has no dice to roll", help);
        }
    }

    fn weapon_options(&mut self, item: &Item) {
        let (node, is_weapon) = (self.node, item.damage.is_some());
        if item.kind == ItemKind::Weapons && !is_weapon {
            self.begin(self.entry.span, self.place);
            let help = "give it `damage`, or write it under `items`";
            self.fault(Code::MissingField, self.entry.span, "this weapon has no `damage`", help);
            return;
        }
        let no_weapon = "only a weapon has it, and this item has no `damage`";
        for key in ["range", "ammo", "magazine", "thrown"] {
            self.option(node, key, is_weapon, no_weapon);
        }
        self.option(
            node,
            "cost",
            is_weapon,
            "it is paid for each attack, and a use has its `cost` under `use`",
        );
        let is_melee = is_weapon && item.range.is_none();
        self.option(node, "reach", is_melee || item.reach == 1, "only a melee weapon has it");
        let is_ranged = is_weapon && item.range.is_some();
        self.option(node, "self_damage", is_ranged, "only a weapon with a `range` has it");
        // Anything that is thrown deals its own type of damage.
        let can_hit = is_weapon
            || self.analysis.campaign.throw_range.is_some()
                && !item.damage_type.is_empty()
                && !item.shatters;
        self.campaign_option(node, "damage_type", can_hit, no_weapon);
        self.option(node, "crit", can_hit, no_weapon);
        let die = self.analysis.campaign.combat.attack_die;
        let is_widened = self.analysis.is_changed(self.analysis.core_stat(CoreStat::CritRange));
        if can_hit && !is_widened && item.crit.as_ref().is_some_and(|crit| crit.from > die) {
            self.campaign_option(
                node,
                "crit",
                false,
                "the campaign's `attack_die` never rolls so high",
            );
        }
    }

    fn use_options(&mut self, item: &Item) {
        let Self { analysis, census, node, entry, .. } = *self;
        let (has_use, can_hold) = (item.action.is_some(), census.can_hold(analysis, entry));
        for key in ["verb", "uses"] {
            self.option(node, key, has_use || item.casts, "the item has no `use`");
        }
        self.option(node, "shatters", has_use, "the item has no `use` to act on what it hits");
        self.option(node, "casts", can_hold, "the item `holds` no spell");
        self.option(node, "recharges", item.uses.is_some(), "the item has no `uses` to regain");
        let is_plus_read = census.read_properties.contains(&Property::Plus)
            || census.powered.contains(&entry)
            || census.has_powered_templates;
        self.campaign_option(
            node,
            "plus",
            is_plus_read,
            "no modifier of the item reads it as `power`",
        );
        let is_replaced = item.casts && item.holds.is_some() && !item.shatters;
        let (is_used, why) = match item.currency {
            Some(_) => (false, "a `currency` never enters the pack"),
            None => (!is_replaced, "`casts` makes it cast its spell instead"),
        };
        self.option(node, "use", is_used, why);
        if item.holds.is_some() {
            let parts = analysis.entry(entry).links.iter().chain([&entry]);
            let mut effects = parts.flat_map(|&part| analysis.effects_of(analysis.entry(part)));
            let is_read = item.casts || effects.any(|it| matches!(it.spell, Some(Casting::Held)));
            let why = "nothing casts or teaches the spell, as `casts: true` or `learn: held` would";
            self.option(node, "holds", is_read || census.reads_others_spells, why);
        }
    }

    fn item_options(&mut self, item: &Item) {
        let Self { analysis, census, node, entry, .. } = *self;
        let has_look = item.looks.is_some() || item.looks_like.is_some();
        self.option(node, "unknown", !has_look, "`looks` or `looks_like` takes its place");
        self.option(node, "looks", item.looks_like.is_none(), "`looks_like` takes its place");
        for key in ["slot", "carried"] {
            self.option(node, key, item.currency.is_none(), "a `currency` never enters the pack");
        }
        let is_equipment = item.is_equipment();
        self.option(node, "blocks", is_equipment, "the item cannot be equipped");
        let burns = item.slot.is_some() && item.damage.is_none();
        self.option(node, "fuel", burns, "only what is worn in a `slot` burns it, and no weapon");
        let is_shot = item.survives == 0 || census.ammunition.contains(&entry);
        self.campaign_option(node, "survives", is_shot, "no weapon has this as its `ammo`");
        let is_corpse = analysis.campaign.corpse.is_some_and(|corpse| corpse.0 == entry);
        self.campaign_option(
            node,
            "container",
            is_corpse,
            "the item is not the campaign's `corpse`",
        );
        self.name_part(
            "{spell}",
            &item.name,
            census.can_hold(analysis, entry),
            "the item `holds` no spell",
        );
        self.name_part(
            "{monster}",
            &item.name,
            is_corpse,
            "the item is not the campaign's `corpse`",
        );
    }

    fn name_part(&mut self, part: &str, name: &str, is_known: bool, why: &str) {
        if let Some(node) = self.node.get("name").filter(|_| name.contains(part)) {
            self.begin(node.span, self.place);
            if !is_known {
                let (message, help) = (
                    format!("`{part}` stands for nothing here"),
                    format!("{why}; fix that, or take it out"),
                );
                self.fault(Code::Unread, node.span, message, help).because(Cause::Campaign);
            }
        }
    }

    fn monster_options(&mut self, monster: &Monster) {
        let Self { analysis, census, node, .. } = *self;
        self.option(node, "lair", monster.unique, "only a `unique` monster has a lair");
        let is_one = "a `unique` monster is placed once, and never drawn";
        self.option(node, "group", !monster.unique || monster.group.max == 1, is_one);
        self.option(node, "frequency", !monster.unique || monster.frequency == 0, is_one);
        let is_felt = monster.horror == 0 || census.read_properties.contains(&Property::Horror);
        self.campaign_option(node, "sanity", is_felt, "no rule reads `horror`");
        if let Some(tag) = monster.habitat {
            let is_found = census.bearers(tag.0).contains(Kinds::TILE);
            self.campaign_option(node, "habitat", is_found, "no terrain has that tag");
        }
        for draw in &monster.wields {
            let DrawSource::Item(kind) = draw.source else { continue };
            let item = &analysis.content[kind];
            let works = item.is_equipment() || item.carried;
            self.begin(draw.span, self.place);
            if !works && !census.ammunition.contains(&kind.0) && !census.read.contains(&kind.0) {
                let message = format!("a monster can do nothing with {}", analysis.name(kind.0));
                let help = "monsters use no items; move it to `drops`, or `grant` an ability";
                self.fault(Code::Misfit, draw.span, message, help);
            }
        }
    }

    fn terrain_options(&mut self, terrain: &Terrain) {
        let Self { analysis, census, node, entry, .. } = *self;
        let is_cover = terrain.lasts.is_some();
        for key in ["opens", "closes", "stairs", "disguise"] {
            self.option(
                node,
                key,
                !is_cover,
                "a cover lies on the ground, and only the ground has it",
            );
        }
        for key in ["layer", "becomes"] {
            self.option(
                node,
                key,
                is_cover,
                "only a cover has it, and this has no `lasts` or `gas`",
            );
        }
        self.option(node, "lasts", terrain.gas.is_none(), "a `gas` lasts until its volume is gone");
        self.option(node, "key", terrain.opens.is_some(), "only terrain that `opens` takes a key");
        self.option(
            node,
            "lock",
            terrain.stairs.is_some(),
            "only `stairs` have a lock, and a door has a `key`",
        );
        self.option(node, "spreads", is_cover, "only a cover spreads, and this has no `lasts`");
        if let Some((spreads, node)) = terrain.spreads.as_ref().zip(node.get("spreads")) {
            self.option(node, "leaves", spreads.fuel.is_some(), "it is what the `fuel` becomes");
            let is_found =
                spreads.fuel.is_some_and(|tag| census.bearers(tag.0).contains(Kinds::TILE));
            self.campaign_option(node, "fuel", is_found, "no terrain has that tag");
        }
        let is_entered = self.can_be_entered(terrain);
        self.option(
            node,
            "cost",
            is_entered || terrain.cost == 100,
            "nobody can enter this terrain",
        );
        let rule_set = &terrain.rule_set;
        let acts = terrain.hazard
            || terrain.cost != 100
            || !(rule_set.mods.is_empty()
                && rule_set.rules.is_empty()
                && rule_set.traits.is_empty())
            || !(rule_set.grant.is_empty() && rule_set.immune.is_empty());
        let why = "it lets a creature ignore a cost, hazard, modifiers and rules, but not `solid`";
        self.option(node, "spares", acts && is_entered, why);
        let has_temples = !census.patron.is_empty();
        self.campaign_option(node, "dedicated", has_temples, "no vault is a `temple`");
        let is_feature = census.features.has(entry);
        self.campaign_option(
            node,
            "partner",
            is_feature,
            "no region has this among its `features`",
        );
        let differs = terrain.disguise.is_none_or(|looks| looks.0 != entry);
        if !differs || terrain.opens.is_some_and(|open| open.0 == entry) {
            let key = if differs { "opens" } else { "disguise" };
            let message = format!("the `{key}` of {} is itself", analysis.name(entry));
            let span = node.get(key).map_or(entry.span, |it| it.span);
            self.begin(entry.span, self.place);
            self.fault(Code::Endless, span, message, "name another terrain");
        }
    }

    fn god_options(&mut self, god: &God) {
        let (node, has_pantheon) = (self.node, self.analysis.campaign.pantheon.is_some());
        if let Some(key) =
            ["deeds", "favor", "anger"].into_iter().find(|key| node.get(key).is_some())
        {
            let why = "favor and anger are counted only in a campaign that has a `pantheon`";
            self.campaign_option(node, key, has_pantheon, why);
        }
        let is_other = god.rival.is_none_or(|rival| rival.0 != self.entry);
        self.option(node, "rival", is_other, "a god cannot be its own rival");
        if let Some(pool) = node.get("hates").and_then(|hates| hates.get("one_of")) {
            self.begin(pool.span, self.place);
            if god.hates.one_of.is_empty() {
                let help = "list the monsters that it may hate, or take `one_of` out";
                self.fault(Code::EmptyDraw, pool.span, "this pool has nothing to draw", help);
            }
        }
    }

    fn template_options(&mut self, template: &Template) {
        let (node, bearers) = (self.node, self.census.bearers(self.entry));
        let is_on = |kinds| bearers.is_empty() || bearers.intersects(kinds);
        for key in ["hidden", "plus"] {
            self.campaign_option(node, key, is_on(Kinds::ITEM), "no item has this template");
        }
        if let Some(plus) = template.plus.as_ref().filter(|_| is_on(Kinds::ITEM)) {
            self.warn_if_plus_is_unread(plus.span);
        }
        self.campaign_option(node, "group", is_on(Kinds::MONSTER), "no monster has this template");
        let is_shown = is_on(Kinds::MONSTER) && template.name.contains("{title}");
        self.option(
            node,
            "titles",
            is_shown,
            "they are shown only for `{title}` in a monster's name",
        );
        self.name_part(
            "{title}",
            &template.name,
            !template.titles.is_empty(),
            "it has no `titles`",
        );
    }

    fn meter_options(&mut self, meter: &Meter) {
        let node = self.node;
        self.option(node, "start", meter.max.is_none(), "a meter with a `max` starts full");
        if let Some(start) = node.get("start").filter(|_| !meter.range.contains(meter.start)) {
            let help = "start it within its `range`";
            self.fault(Code::OutOfRange, start.span, "the meter cannot hold this", help);
        }
    }
}
