//! The scope in which the engine reads each field of each kind of entry.

use super::census::god_has;
use super::rule_sets::during;
use super::signatures::Occasion;
use super::typer::Place;
use super::{Has, Kinds, Scope, Typer};
use crate::model::{
    Ability, Amount, Campaign, Class, Condition, ConditionalDraw, Draw, Ending, God, Group, Item,
    Meter, Monster, Region, Scene, Stat, Status, Table, Talent, Template, Terrain, Trait, Vault,
    Vendor,
};
use crate::prove::reach::rows;
use crate::schema::{Link, Ref, Tabled, Walk};

/// Whether an entry's scope depends on what uses it.
pub fn is_shared(link: Link) -> bool {
    [Trait::KIND, Status::KIND, Template::KIND, Ability::KIND, Scene::KIND].contains(&link.kind)
}

impl Typer<'_> {
    /// Types an entry that others use, in the scope that they give it.
    pub fn shared_entry(&mut self, scope: &Scope) {
        let (analysis, link) = (self.analysis, self.entry);
        if let Some(ability) = analysis.get::<Ability>(link) {
            return self.ability(ability, scope);
        } else if let Some(scene) = analysis.get::<Scene>(link) {
            return self.scene(scene, scope);
        } else if let Some(template) = analysis.get::<Template>(link) {
            self.formulas(&template.plus, "a `plus`", &self.scope_of(Kinds::CREATURE));
        }
        for &rule_set in &analysis.entry(link).rule_sets {
            self.rule_set(rule_set, scope);
            // A status has tags for `cure` and `immune` to name it by, which is no reason to apply it.
            self.found.is_alive |= match link.kind == Status::KIND {
                true => self.census.read.contains(&link),
                false => !rule_set.tags.is_empty(),
            };
        }
    }

    /// Types an entry whose scope is its own. Returns who can hold its rule set.
    pub fn own_entry(&mut self) -> Kinds {
        let (analysis, link) = (self.analysis, self.entry);
        self.options();
        if link == analysis.root {
            self.campaign(analysis.campaign);
            return Kinds::CREATURE;
        }
        let holding = if let Some(monster) = analysis.get::<Monster>(link) {
            self.monster(monster)
        } else if let Some(item) = link.to::<Item>() {
            self.item(item)
        } else if let Some(terrain) = analysis.get::<Terrain>(link) {
            self.terrain(terrain)
        } else if let Some(god) = analysis.get::<God>(link) {
            self.hero_holding().without(Has::ANY_GOD).with(god_has(god))
        } else {
            self.other_fields();
            self.hero_holding()
        };
        analysis
            .entry(link)
            .rule_sets
            .iter()
            .for_each(|rule_set| self.rule_set(rule_set, &holding));
        holding.me
    }

    fn formulas<'a>(
        &mut self,
        amounts: impl IntoIterator<Item = &'a Amount>,
        place: &'static str,
        scope: &Scope,
    ) {
        for amount in amounts {
            self.begin(amount.span, Place::Other(place));
            self.amount(amount, scope);
        }
    }

    fn conditions<'a>(
        &mut self,
        conditions: impl IntoIterator<Item = &'a Condition>,
        place: &'static str,
        scope: &Scope,
    ) {
        for condition in conditions {
            self.begin(condition.span, Place::Other(place));
            self.condition(Some(condition), scope);
        }
    }

    fn draws<'a>(&mut self, draws: impl IntoIterator<Item = &'a Draw>, scope: &Scope) {
        for draw in draws {
            self.begin(draw.span, Place::Other("a draw that no rule makes"));
            self.draw(draw, scope);
        }
    }

    fn placed<'a>(&mut self, lots: impl IntoIterator<Item = &'a ConditionalDraw>, scope: &Scope) {
        self.place = Place::Other("a draw that no rule makes");
        self.lots(lots, scope);
    }

    fn campaign(&mut self, campaign: &Campaign) {
        let (hero, anyone) = (self.scope_of(Kinds::HERO), self.scope_of(Kinds::CREATURE));
        self.rule_set(&campaign.hero, &self.hero_holding());
        self.rule_set(&campaign.monster, &self.monster_holding(None));
        self.draws(&campaign.kit, &hero);
        campaign.prologue.iter().for_each(|scene| self.put_to_use(scene.0, self.shown(&hero)));
        self.conditions(
            campaign.honors.iter().map(|it| &it.condition),
            "an honor",
            &hero.without(Has::DICE),
        );

        let pricing = hero.with(Has::AMOUNT).without(Has::DICE);
        self.formulas(
            campaign.levels.iter().flat_map(|levels| &levels.xp),
            "the cost of a level",
            &pricing,
        );
        let skills = campaign.skills.iter().flat_map(|skills| [&skills.point, &skills.talent]);
        self.formulas(skills, "the cost of a skill", &pricing);

        let (combat, place) = (&campaign.combat, "this formula of `combat`");
        let margin = during(Occasion::ATTACKING, &anyone).with(Has::AMOUNT).without(Has::DICE);
        self.formulas(&combat.critical_dice, place, &margin);
        self.formulas(
            [&combat.unarmed],
            place,
            &during(Occasion::ANY, &hero).without(Has::DIFFICULTY),
        );
        self.formulas([&combat.damage, &combat.soak], place, &during(Occasion::WOUNDING, &anyone));
        self.conditions([&combat.check], place, &during(Occasion::ANY, &anyone));

        if let Some(stealth) = &campaign.stealth {
            let listener =
                Scope { other: Kinds::HERO | Kinds::ELSEWHERE, ..self.scope_of(Kinds::MONSTER) };
            self.formulas([&stealth.starts], "a monster's first wariness", &listener);
            self.formulas(
                [&stealth.hearing, &stealth.tracking],
                "`stealth`",
                &listener.with(Has::AMOUNT),
            );
            let sneaking = self.hero_holding().with(Has::POWER | Has::IN_STATUS);
            stealth.mode.iter().for_each(|mode| self.put_to_use(mode.0, sneaking));
        }
    }

    fn monster(&mut self, monster: &Monster) -> Scope {
        let holding = self.monster_holding(Some(self.entry));
        self.formulas([&monster.hp], "a monster's `hp`", &holding);
        let blow = during(Occasion { event: Kinds::BLOW, ..Occasion::ATTACKING }, &holding);
        self.formulas([&monster.damage], "a monster's `damage`", &blow);
        self.placed(&monster.drops, &self.scope_of(Kinds::CREATURE));
        self.draws(&monster.wields, &holding);
        let phases = monster.phases.iter().filter_map(|phase| phase.condition.as_deref());
        self.conditions(phases, "a phase's `if`", &holding.without(Has::DICE));
        for template in &monster.templates {
            self.begin(template.span, self.place);
            self.put_to_use(template.0, self.monster_holding(None));
        }
        holding
    }

    fn item(&mut self, kind: Ref<Item>) -> Scope {
        let (item, holding) = (&self.analysis.content[kind], self.item_holding(Some(kind)));
        // Only an item's rule set reads its plus as `power`.
        let owner = holding.without(Has::POWER);
        self.formulas([&item.price], "a `price`", &owner.without(Has::DICE));
        let blow = during(Occasion { event: Kinds::BLOW, ..Occasion::ATTACKING }, &owner);
        self.formulas(&item.damage, "a weapon's `damage`, where its plus is `item.plus`", &blow);
        let wielding = during(Occasion::WIELDING, &owner).without(Has::DICE);
        self.formulas(item.cost.iter().map(|(_, cost)| cost), "a weapon's `cost`", &wielding);
        self.formulas(&item.plus, "a `plus`", &self.scope_of(Kinds::CREATURE));
        self.formulas(&item.recharges, "`recharges`", &holding);
        self.item_use(item);
        holding
    }

    fn terrain(&mut self, terrain: &Terrain) -> Scope {
        let anyone = self.scope_of(Kinds::CREATURE);
        let passage = terrain.spares.as_deref().into_iter().chain(terrain.bars.as_deref());
        self.conditions(passage, "`spares` or `bars`", &anyone.without(Has::DICE));
        let hero = self.scope_of(Kinds::HERO);
        self.conditions(
            terrain.lock.iter().map(|lock| &lock.condition),
            "a `lock`",
            &hero.without(Has::DICE),
        );
        self.formulas(
            terrain.gas.iter().map(|gas| &gas.volume).chain(&terrain.lasts),
            "a cover's `lasts`",
            &anyone,
        );
        for action in &terrain.actions {
            self.begin(action.span, self.place);
            let scope = self.chosen(&hero).with(Has::TILE).without(Has::PICKS_ITEM | Has::UNDO);
            self.put_to_use(action.0, scope);
        }
        self.terrain_holding(terrain)
    }

    /// The fields of the kinds whose rule sets, if they have any, are the hero's.
    fn other_fields(&mut self) {
        let (analysis, link, hero) = (self.analysis, self.entry, self.scope_of(Kinds::HERO));
        if let Some(class) = analysis.get::<Class>(link) {
            self.draws(&class.kit, &hero);
            for spell in &class.spells {
                self.begin(spell.span, self.place);
                self.put_to_use(spell.0, self.chosen(&hero.with(Has::KNOWN)));
            }
        } else if let Some(talent) = analysis.get::<Talent>(link) {
            self.conditions(
                talent.condition.as_deref(),
                "a talent's `if`",
                &hero.without(Has::DICE),
            );
        } else if let Some(group) = analysis.get::<Group>(link) {
            self.draws([&group.leader], &self.scope_of(Kinds::CREATURE));
            self.placed(&group.followers, &self.scope_of(Kinds::CREATURE));
        } else if let Some(stat) = analysis.get::<Stat>(link) {
            let occasion = self.stat_occasion(link, stat.slot).unwrap_or(Occasion::ANY);
            let occasion = Occasion { me: Occasion::ANY.me, ..occasion };
            let scope = during(occasion, &self.scope_of(Kinds::CREATURE)).without(Has::DICE);
            let per = stat.compound.iter().map(|compound| &compound.per);
            self.formulas(
                per.chain(&stat.monsters).chain([&stat.base]),
                "this stat's base",
                &scope,
            );
        } else if let Some(meter) = analysis.get::<Meter>(link) {
            let condition = meter.refill.as_ref().and_then(|refill| refill.condition.as_deref());
            self.conditions(condition, "a meter's `refill`", &hero);
        } else if let Some(region) = analysis.get::<Region>(link) {
            self.placed(region.value.find_all::<ConditionalDraw>(), &hero);
            self.formulas(region.value.find_all::<Amount>(), "a region", &hero);
        } else if let Some(vault) = analysis.get::<Vault>(link) {
            self.placed(vault.value.find_all::<ConditionalDraw>(), &hero);
            self.draws(vault.legend.iter().filter_map(|(_, sign)| sign.terrain.as_ref()), &hero);
        } else if let Some(vendor) = analysis.get::<Vendor>(link) {
            self.conditions([&vendor.condition], "a vendor's `if`", &hero);
            self.placed(&vendor.stock, &hero);
            let trading = Scope { item: Kinds::ITEM, ..hero.with(Has::AMOUNT).without(Has::DICE) };
            self.formulas([&vendor.sells_at, &vendor.buys_at], "a vendor's prices", &trading);
        } else if let Some(ending) = analysis.get::<Ending>(link) {
            let variants = ending.variants.iter().map(|variant| &variant.condition);
            self.conditions(variants, "an ending", &Scope::WIDEST);
        } else if let Some(table) = analysis.get::<Table>(link) {
            // A row has the roles of whatever draws from its table.
            for row in rows(table) {
                self.formulas([&row.weight], "a table", &Scope::WIDEST);
                self.conditions(row.condition.as_deref(), "a table", &Scope::WIDEST);
                self.begin(row.span, self.place);
                self.draw_parts(&row.draw, &Scope::WIDEST);
            }
        }
    }
}
