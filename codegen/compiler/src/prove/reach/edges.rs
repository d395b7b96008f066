//! What each entry can bring into a run.

use crate::diagnostic::Span;
use crate::model::*;
use crate::prove::study::{Floors, Outline, Study, conjuncts};
use crate::schema::{Link, Ref, Walk};

/// How one entry brings another.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum How {
    /// The campaign has it from the start: a race, class, god, meter or region.
    Given,
    /// A region or a vault puts it on a floor, or the campaign does: a unique monster or a vendor.
    Placed,
    Kit,
    Drop,
    Stock,
    /// A row of a table.
    Listed,
    Spawn,
    Illusion,
    Create,
    Morph,
    Paint,
    /// Terrain opens, closes or burns to it.
    Becomes,
    Apply,
    /// A carrier has the trait, or a monster the template.
    Trait,
    Grant,
    Teach,
    /// An item holds the spell.
    Hold,
    Cast,
    Finish,
}

impl How {
    /// The words between the entry that brings and the entry brought.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Given | Self::Trait => "has",
            Self::Placed => "places",
            Self::Kit => "starts with",
            Self::Drop => "drops",
            Self::Stock => "sells",
            Self::Listed => "lists",
            Self::Spawn => "summons",
            Self::Illusion => "shows an illusion of",
            Self::Create => "creates",
            Self::Morph => "turns a creature into",
            Self::Paint => "makes",
            Self::Becomes => "becomes",
            Self::Apply => "applies",
            Self::Grant => "grants",
            Self::Teach => "teaches",
            Self::Hold => "holds",
            Self::Cast => "casts",
            Self::Finish => "leads to",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Lead<'c> {
    Entry(Link),
    Draw(&'c Draw),
}

pub struct Edge<'c> {
    pub how: How,
    pub lead: Lead<'c>,
    pub guard: Guard<'c>,
}

/// What stands between an entry and one of its edges.
#[derive(Clone)]
pub struct Guard<'c> {
    /// The floors on which every test can come out as it must.
    pub open: Floors,
    pub tests: Vec<(&'c Test, bool)>,
    /// Whether the step acts on the holder of its rule or ability.
    pub on_self: bool,
    /// Whether it belongs to the campaign's `every_monster`.
    pub of_monsters: bool,
    /// Whether it is a `spawn` with a `reward`, whose monsters do not count as summoned.
    pub rewards: bool,
    /// One in how many choices of `one_of` leads here.
    pub one_in: u32,
}

impl<'c> Edge<'c> {
    pub fn span(&self) -> Span {
        match self.lead {
            Lead::Entry(link) => link.span,
            Lead::Draw(draw) => draw.span,
        }
    }

    pub fn draw(&self) -> Option<&'c Draw> {
        if let Lead::Draw(draw) = self.lead { Some(draw) } else { None }
    }

    /// The entry or table that it names, if it names one.
    pub fn target(&self) -> Option<Link> {
        match self.lead {
            Lead::Entry(link) => Some(link),
            Lead::Draw(draw) => named(&draw.source),
        }
    }

    /// The entries that must be in the run for its tests to pass.
    pub fn gates(&self) -> impl Iterator<Item = Link> {
        self.guard.tests.iter().filter_map(|(test, wanted)| match test {
            Test::Is(_, mark)
            | Test::On(_, mark)
            | Test::Beside(_, mark)
            | Test::Has(_, mark)
            | Test::Wears(_, mark)
                if *wanted =>
            {
                match mark {
                    Mark::Monster(it) => Some(it.0),
                    Mark::Status(it) => Some(it.0),
                    Mark::Template(it) => Some(it.0),
                    Mark::Item(it) => Some(it.0),
                    Mark::Terrain(it) => Some(it.0),
                    Mark::Ability(it) => Some(it.0),
                    _ => None,
                }
            }
            _ => None,
        })
    }
}

pub fn named(source: &Source) -> Option<Link> {
    match source {
        Source::Monster(it) => Some(it.0),
        Source::Item(it) => Some(it.0),
        Source::Terrain(it) => Some(it.0),
        Source::Vault(it) => Some(it.0),
        Source::Table(it) => Some(it.0),
        _ => None,
    }
}

pub fn rows(table: &Table) -> impl Iterator<Item = &Row> {
    [&table.monsters, &table.items, &table.terrain, &table.vaults].into_iter().flatten()
}

pub fn edges_of<'c>(study: &Study<'c>, outline: &Outline<'c>) -> Vec<Edge<'c>> {
    let always = Guard {
        open: study.floors,
        tests: Vec::new(),
        on_self: true,
        of_monsters: false,
        rewards: false,
        one_in: 1,
    };
    let mut tracer = Tracer { study, edges: Vec::new() };
    tracer.fields(outline.link, &always);
    for &rule_set in &outline.carriers {
        let of_monsters = std::ptr::eq(rule_set, &study.campaign.monster);
        tracer.rule_set(rule_set, &Guard { of_monsters, ..always.clone() });
    }
    for &action in &outline.actions {
        let guard = Guard { on_self: action.aim.is_none(), ..always.clone() };
        let mut guard = tracer.when(&guard, &action.condition);
        if let Some(aim) = &action.aim {
            guard = tracer.when(&guard, &aim.at);
        }
        tracer.steps(&action.steps, &guard);
    }
    tracer.edges
}

struct Tracer<'s, 'c> {
    study: &'s Study<'c>,
    edges: Vec<Edge<'c>>,
}

impl<'c> Tracer<'_, 'c> {
    fn narrow(&self, guard: &Guard<'c>, test: &'c Test, wanted: bool) -> Guard<'c> {
        let mut guard = guard.within(self.study.floors_where(test, wanted));
        guard.tests.extend(conjuncts(test, wanted));
        guard
    }

    fn when(&self, guard: &Guard<'c>, condition: &'c Option<Box<Condition>>) -> Guard<'c> {
        condition.as_ref().map_or_else(|| guard.clone(), |it| self.narrow(guard, &it.test, true))
    }

    fn entries<T>(&mut self, how: How, to: impl IntoIterator<Item = Ref<T>>, guard: &Guard<'c>) {
        let edge = |to: Ref<T>| Edge { how, lead: Lead::Entry(to.0), guard: guard.clone() };
        self.edges.extend(to.into_iter().map(edge));
    }

    fn draw(&mut self, how: How, draw: &'c Draw, guard: &Guard<'c>) {
        let guard = guard.within(self.study.floors_with(&draw.count));
        self.edges.push(Edge { how, lead: Lead::Draw(draw), guard });
    }

    fn lots(&mut self, how: How, lots: impl IntoIterator<Item = &'c Lot>, guard: &Guard<'c>) {
        for lot in lots {
            self.draw(how, &lot.draw, &self.when(guard, &lot.condition));
        }
    }

    fn kit(&mut self, kit: &'c [Draw], always: &Guard<'c>) {
        kit.iter().for_each(|draw| self.draw(How::Kit, draw, &always.within(Floors::only(1))));
    }

    fn campaign(&mut self, always: &Guard<'c>) {
        let Study { campaign, content, .. } = self.study;
        let (index, first) = (&campaign.index, always.within(Floors::only(1)));
        self.entries(How::Given, index.races.iter().copied(), always);
        self.entries(How::Given, index.classes.iter().copied(), always);
        self.entries(How::Given, index.talents.iter().copied(), always);
        self.entries(
            How::Apply,
            campaign.stealth.as_ref().and_then(|stealth| stealth.mode),
            always,
        );
        self.entries(How::Given, index.gods.iter().copied(), always);
        self.entries(How::Given, index.meters.iter().copied(), always);
        self.entries(How::Placed, campaign.exit, &first);
        self.entries(How::Create, campaign.corpse, always);
        self.entries(How::Grant, campaign.inspect, always);
        self.kit(&campaign.kit, always);
        for &region in &index.regions {
            self.entries(How::Given, [region], &always.within(content[region].depth.into()));
        }
        for &vendor in &index.vendors {
            let guard = self.narrow(always, &content[vendor].condition.test, true);
            self.entries(How::Placed, [vendor], &guard);
        }
        for &monster in index.monsters.iter().filter(|&&monster| content[monster].unique) {
            let home = Floors::only(content[monster].depth.min);
            self.entries(How::Placed, [monster], &always.within(home));
        }
    }

    fn fields(&mut self, link: Link, always: &Guard<'c>) {
        let study = self.study;
        if link == study.root {
            self.campaign(always);
        } else if let Some(class) = study.get::<Class>(link) {
            self.kit(&class.kit, always);
            self.entries(How::Teach, class.spells.iter().copied(), always);
        } else if let Some(monster) = study.get::<Monster>(link) {
            self.entries(How::Trait, monster.templates.iter().copied(), always);
            self.lots(How::Drop, &monster.drops, always);
            monster.wields.iter().for_each(|draw| self.draw(How::Drop, draw, always));
            let home = always.within(Floors::only(monster.depth.min));
            self.entries(How::Placed, monster.lair.filter(|_| monster.unique), &home);
        } else if let Some(terrain) = study.get::<Terrain>(link) {
            let ashes = terrain.spreads.as_ref().and_then(|spreads| spreads.leaves);
            self.entries(
                How::Becomes,
                [terrain.opens, terrain.closes, ashes].into_iter().flatten(),
                always,
            );
            self.entries(How::Placed, terrain.partner, always);
            self.entries(How::Grant, terrain.actions.iter().copied(), always);
        } else if let Some(region) = study.get::<Region>(link) {
            self.entries(
                How::Placed,
                region.built_of.find_all::<Ref<Terrain>>().into_iter().copied(),
                always,
            );
            for patch in &region.patches {
                let guard = always.within(study.floors_with(&patch.count.expr));
                self.entries(How::Placed, [patch.terrain].into_iter().chain(patch.core), &guard);
            }
            self.lots(How::Placed, region.value.find_all::<Lot>(), always);
        } else if let Some(vault) = study.get::<Vault>(link) {
            let is_drawn = |sign: char| vault.map.rows.iter().any(|row| row.contains(sign));
            for (_, sign) in vault.legend.iter().filter(|(sign, _)| is_drawn(*sign)) {
                sign.terrain.iter().for_each(|draw| self.draw(How::Placed, draw, always));
                self.lots(How::Placed, sign.monster.iter().chain(&sign.item), always);
            }
        } else if let Some(vendor) = study.get::<Vendor>(link) {
            self.entries(How::Placed, [vendor.terrain], always);
            self.lots(How::Stock, &vendor.stock, always);
        } else if let Some(table) = study.get::<Table>(link) {
            for row in rows(table) {
                let guard = always.within(study.floors_with(&row.weight.expr));
                self.draw(How::Listed, &row.draw, &self.when(&guard, &row.condition));
            }
        }
    }

    fn rule_set(&mut self, rule_set: &'c RuleSet, guard: &Guard<'c>) {
        self.entries(How::Trait, rule_set.traits.iter().map(|used| used.id), guard);
        self.entries(How::Grant, rule_set.grant.iter().copied(), guard);
        for rule in &rule_set.rules {
            self.steps(&rule.steps, &self.when(guard, &rule.condition));
        }
    }

    fn steps(&mut self, steps: &'c [Step], outer: &Guard<'c>) {
        for step in steps {
            let on_self =
                step.to.as_ref().map_or(outer.on_self, |to| matches!(to.who, Who::One(Role::Me)));
            let aimed = Guard { on_self, ..outer.clone() };
            self.effect(&step.effect, &self.when(&aimed, &step.condition));
            if let Some(condition) = step.condition.as_ref().filter(|_| !step.otherwise.is_empty())
            {
                self.steps(&step.otherwise, &self.narrow(&aimed, &condition.test, false));
            }
        }
    }

    fn effect(&mut self, effect: &'c Effect, guard: &Guard<'c>) {
        match effect {
            Effect::Apply { lasting, .. } => self.entries(How::Apply, [lasting.status], guard),
            Effect::Paint { terrain, .. } | Effect::Tunnel { terrain } => {
                self.entries(How::Paint, [*terrain], guard);
            }
            Effect::Imbue { template } => self.entries(How::Apply, [*template], guard),
            Effect::Mirage { terrain } => self.entries(How::Illusion, [*terrain], guard),
            Effect::Spawn { draw, reward, .. } => {
                self.draw(How::Spawn, draw, &Guard { rewards: *reward, ..guard.clone() })
            }
            Effect::Illusion { draw, .. } => self.draw(How::Illusion, draw, guard),
            Effect::Create { draw, .. } => self.draw(How::Create, draw, guard),
            Effect::Cast { spell: Casting::Spell(spell) } => {
                self.entries(How::Cast, [*spell], guard)
            }
            Effect::Learn { spell: Casting::Spell(spell) } => {
                self.entries(How::Teach, [*spell], guard)
            }
            Effect::Morph { monster, .. } | Effect::Animate { monster, .. } => {
                self.entries(How::Morph, [*monster], guard)
            }
            Effect::Finish { ending } => self.entries(How::Finish, [*ending], guard),
            Effect::Do { steps } | Effect::Push { blocked: steps, .. } => self.steps(steps, guard),
            Effect::Launch { steps, .. } => {
                self.steps(steps, &Guard { on_self: false, ..guard.clone() })
            }
            Effect::OneOf { steps } => {
                let one_in = guard.one_in.saturating_mul(steps.len() as u32);
                self.steps(steps, &Guard { one_in, ..guard.clone() });
            }
            _ => {}
        }
    }
}

impl Guard<'_> {
    fn within(&self, floors: Floors) -> Self {
        Self { open: self.open & floors, ..self.clone() }
    }
}
