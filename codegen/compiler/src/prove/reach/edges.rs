//! The edges of the graph: what each entry can bring into a run.
//!
//! Edges come from an entry's fields, such as `drops`, and from the steps of its rules and actions. On the
//! way down to a step, each condition passed is added to a [`Guard`], which the step's edges then carry.

use crate::diagnostic::Span;
use crate::model::{
    Casting, Class, Condition, ConditionalDraw, Crowd, Draw, DrawSource, Effect, Expr, Group,
    Maneuver, Mark, Monster, Operator, Region, Role, Row, RuleSet, Scene, State, Step, Table,
    Talent, Terrain, Test, Vault, Vendor, Who,
};
use crate::prove::analysis::{
    Analysis, EntryParts, Floors, Requirement, requirements, tested_mark,
};
use crate::schema::{Link, Ref, Walk};

/// How one entry brings another.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum EdgeKind {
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
    /// A rule set has the trait, or a monster the template.
    Trait,
    Grant,
    Teach,
    /// An item holds the spell.
    Hold,
    Cast,
    Finish,
    /// A rule or the campaign shows the scene.
    Show,
    /// A group has it as its leader or as a follower.
    Member,
}

impl EdgeKind {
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
            Self::Member => "includes",
            Self::Show => "shows",
            Self::Finish => "leads to",
        }
    }
}

/// What an edge brings.
#[derive(Clone, Copy)]
pub enum Destination<'c> {
    Entry(Link),
    Draw(&'c Draw),
}

pub struct Edge<'c> {
    pub kind: EdgeKind,
    pub destination: Destination<'c>,
    pub guard: Guard<'c>,
}

/// The circumstances in which an edge is followed.
#[derive(Clone)]
pub struct Guard<'c> {
    /// The floors on which all of the requirements can be met.
    pub floors: Floors,
    pub requirements: Vec<Requirement<'c>>,
    /// Whether the step acts on the holder of its rule or ability.
    pub on_self: bool,
    /// Whether the step may act on another monster of its holder's own side.
    pub on_kin: bool,
    /// Whether a monster has the item equipped.
    pub is_wielded: bool,
    /// Whether it belongs to the campaign's `every_monster`.
    pub of_monsters: bool,
    /// Whether it is a `spawn` with a `reward`, whose monsters do not count as summoned.
    pub rewards: bool,
    /// Whether it is a `spawn` whose monsters have less health than `self`, so that a line of them ends.
    pub dwindles: bool,
    /// Under `one_of`, the edge is followed once in this many times.
    pub one_in: u32,
}

impl<'c> Edge<'c> {
    pub fn span(&self) -> Span {
        match self.destination {
            Destination::Entry(link) => link.span,
            Destination::Draw(draw) => draw.span,
        }
    }

    pub fn draw(&self) -> Option<&'c Draw> {
        if let Destination::Draw(draw) = self.destination { Some(draw) } else { None }
    }

    /// The entry or table that it names, if it names one.
    pub fn target(&self) -> Option<Link> {
        match self.destination {
            Destination::Entry(link) => Some(link),
            Destination::Draw(draw) => named_entry(&draw.source),
        }
    }

    /// The entries that its conditions ask for, and that must therefore be in the run already.
    pub fn prerequisites(&self) -> impl Iterator<Item = Link> {
        let must_be_true = self.guard.requirements.iter().filter(|(_, wanted)| *wanted);
        must_be_true.filter_map(|(test, _)| match tested_mark(test)? {
            Mark::Monster(it) => Some(it.0),
            Mark::Status(it) => Some(it.0),
            Mark::Template(it) => Some(it.0),
            Mark::Item(it) => Some(it.0),
            Mark::Terrain(it) => Some(it.0),
            Mark::Ability(it) => Some(it.0),
            // These are either there from the start, or not brought by any edge.
            Mark::Race(_)
            | Mark::Class(_)
            | Mark::Talent(_)
            | Mark::DamageType(_)
            | Mark::Meter(_)
            | Mark::God(_)
            | Mark::Tag(_)
            | Mark::Flag(_)
            | Mark::State(_) => None,
        })
    }
}

/// The entry or table that a draw names, if it names one.
pub fn named_entry(source: &DrawSource) -> Option<Link> {
    match source {
        DrawSource::Monster(it) => Some(it.0),
        DrawSource::Item(it) => Some(it.0),
        DrawSource::Terrain(it) => Some(it.0),
        DrawSource::Vault(it) => Some(it.0),
        DrawSource::Group(it) => Some(it.0),
        DrawSource::Table(it) => Some(it.0),
        _ => None,
    }
}

/// All of a table's rows, in the order of its edges.
pub fn rows(table: &Table) -> impl Iterator<Item = &Row> {
    [&table.monsters, &table.items, &table.terrain, &table.vaults].into_iter().flatten()
}

pub fn edges_of<'c>(analysis: &Analysis<'c>, entry: &EntryParts<'c>) -> Vec<Edge<'c>> {
    let always = Guard {
        floors: analysis.floors,
        requirements: Vec::new(),
        on_self: true,
        on_kin: false,
        is_wielded: false,
        of_monsters: false,
        rewards: false,
        dwindles: false,
        one_in: 1,
    };
    let mut collector = EdgeCollector { analysis, edges: Vec::new() };
    collector.fields(entry.link, &always);
    for &rule_set in &entry.rule_sets {
        let of_monsters = std::ptr::eq(rule_set, &analysis.campaign.monster);
        collector.rule_set(rule_set, &Guard { of_monsters, ..always.clone() });
    }
    for &action in &entry.actions {
        let guard = Guard { on_self: action.aim.is_none(), ..always.clone() };
        let mut guard = collector.when(&guard, &action.condition);
        if let Some(aim) = &action.aim {
            guard = collector.when(&guard, &aim.at);
        }
        collector.steps(&action.steps, &guard);
    }
    collector.edges
}

struct EdgeCollector<'s, 'c> {
    analysis: &'s Analysis<'c>,
    edges: Vec<Edge<'c>>,
}

impl<'c> EdgeCollector<'_, 'c> {
    /// The guard, with a test that must also have the wanted outcome.
    fn requiring(&self, guard: &Guard<'c>, test: &'c Test, wanted: bool) -> Guard<'c> {
        let mut guard = guard.on_floors(self.analysis.floors_where(test, wanted));
        guard.requirements.extend(requirements(test, wanted));
        guard
    }

    fn when(&self, guard: &Guard<'c>, condition: &'c Option<Box<Condition>>) -> Guard<'c> {
        condition.as_ref().map_or_else(|| guard.clone(), |it| self.requiring(guard, &it.test, true))
    }

    fn entries<T>(
        &mut self,
        kind: EdgeKind,
        to: impl IntoIterator<Item = Ref<T>>,
        guard: &Guard<'c>,
    ) {
        let edge =
            |to: Ref<T>| Edge { kind, destination: Destination::Entry(to.0), guard: guard.clone() };
        self.edges.extend(to.into_iter().map(edge));
    }

    fn draw(&mut self, kind: EdgeKind, draw: &'c Draw, guard: &Guard<'c>) {
        let guard = guard.on_floors(self.analysis.floors_with(&draw.count));
        self.edges.push(Edge { kind, destination: Destination::Draw(draw), guard });
    }

    fn lots(
        &mut self,
        kind: EdgeKind,
        lots: impl IntoIterator<Item = &'c ConditionalDraw>,
        guard: &Guard<'c>,
    ) {
        for lot in lots {
            self.draw(kind, &lot.draw, &self.when(guard, &lot.condition));
        }
    }

    fn kit(&mut self, kit: &'c [Draw], always: &Guard<'c>) {
        kit.iter()
            .for_each(|draw| self.draw(EdgeKind::Kit, draw, &always.on_floors(Floors::only(1))));
    }

    fn campaign(&mut self, always: &Guard<'c>) {
        let Analysis { campaign, content, .. } = self.analysis;
        let (index, first) = (&campaign.index, always.on_floors(Floors::only(1)));
        self.entries(EdgeKind::Given, index.races.iter().copied(), always);
        self.entries(EdgeKind::Given, index.classes.iter().copied(), always);
        let for_sale =
            index.talents.iter().copied().filter(|&talent| content[talent].skill.is_some());
        self.entries(EdgeKind::Given, for_sale, always);
        self.entries(EdgeKind::Show, campaign.prologue, &first);
        self.entries(
            EdgeKind::Apply,
            campaign.stealth.as_ref().and_then(|stealth| stealth.mode),
            always,
        );
        self.entries(EdgeKind::Given, index.gods.iter().copied(), always);
        self.entries(EdgeKind::Given, index.meters.iter().copied(), always);
        self.entries(EdgeKind::Placed, campaign.exit, &first);
        self.entries(EdgeKind::Create, campaign.corpse, always);
        self.entries(EdgeKind::Grant, campaign.inspect, always);
        self.kit(&campaign.kit, always);
        for &region in &index.regions {
            self.entries(
                EdgeKind::Given,
                [region],
                &always.on_floors(content[region].depth.into()),
            );
        }
        for &vendor in &index.vendors {
            let guard = self.requiring(always, &content[vendor].condition.test, true);
            self.entries(EdgeKind::Placed, [vendor], &guard);
        }
        for &monster in index.monsters.iter().filter(|&&monster| content[monster].unique) {
            let home = Floors::only(content[monster].depth.min);
            self.entries(EdgeKind::Placed, [monster], &always.on_floors(home));
        }
    }

    /// Adds the edges that come from an entry's own fields, and not from its rules or actions.
    fn fields(&mut self, link: Link, always: &Guard<'c>) {
        let analysis = self.analysis;
        if link == analysis.root {
            self.campaign(always);
        } else if let Some(class) = analysis.get::<Class>(link) {
            self.kit(&class.kit, always);
            self.entries(EdgeKind::Teach, class.spells.iter().copied(), always);
        } else if let Some(monster) = analysis.get::<Monster>(link) {
            self.entries(EdgeKind::Trait, monster.templates.iter().copied(), always);
            self.lots(EdgeKind::Drop, &monster.drops, always);
            let wielded = Guard { is_wielded: true, ..always.clone() };
            monster.wields.iter().for_each(|draw| self.draw(EdgeKind::Drop, draw, &wielded));
            let home = always.on_floors(Floors::only(monster.depth.min));
            self.entries(EdgeKind::Placed, monster.lair.filter(|_| monster.unique), &home);
        } else if let Some(terrain) = analysis.get::<Terrain>(link) {
            let remains = terrain.spreads.as_ref().and_then(|spreads| spreads.leaves);
            self.entries(
                EdgeKind::Becomes,
                [terrain.opens, terrain.closes, terrain.becomes, remains].into_iter().flatten(),
                always,
            );
            self.entries(EdgeKind::Placed, terrain.partner, always);
            self.entries(EdgeKind::Grant, terrain.actions.iter().copied(), always);
        } else if let Some(region) = analysis.get::<Region>(link) {
            self.entries(
                EdgeKind::Placed,
                region.built_of.find_all::<Ref<Terrain>>().into_iter().copied(),
                always,
            );
            for patch in &region.patches {
                let guard = always.on_floors(analysis.floors_with(&patch.count.expr));
                self.entries(
                    EdgeKind::Placed,
                    [patch.terrain].into_iter().chain(patch.core),
                    &guard,
                );
            }
            for crossing in region.rivers.iter().chain(&region.lakes) {
                let guard = always.on_floors(analysis.floors_with(&crossing.count.expr));
                let terrain = [Some(crossing.terrain), crossing.core, crossing.bridge];
                self.entries(EdgeKind::Placed, terrain.into_iter().flatten(), &guard);
            }
            self.lots(EdgeKind::Placed, region.value.find_all::<ConditionalDraw>(), always);
        } else if let Some(vault) = analysis.get::<Vault>(link) {
            for (_, sign) in vault.placed() {
                self.entries(EdgeKind::Paint, sign.changes.iter().map(|(_, to)| *to), always);
                sign.terrain.iter().for_each(|draw| self.draw(EdgeKind::Placed, draw, always));
                self.lots(EdgeKind::Placed, sign.monster.iter().chain(&sign.item), always);
            }
        } else if let Some(group) = analysis.get::<Group>(link) {
            self.draw(EdgeKind::Member, &group.leader, always);
            self.lots(EdgeKind::Member, &group.followers, always);
        } else if let Some(offer) =
            analysis.get::<Scene>(link).and_then(|scene| scene.offers.as_ref())
        {
            let has_tag = |talent: &Ref<Talent>| {
                analysis
                    .with_traits(&analysis.content[*talent].rule_set)
                    .any(|(part, _)| part.tags.contains(&offer.talents))
            };
            self.entries(
                EdgeKind::Teach,
                analysis.campaign.index.talents.iter().copied().filter(has_tag),
                always,
            );
        } else if let Some(vendor) = analysis.get::<Vendor>(link) {
            self.entries(EdgeKind::Placed, [vendor.terrain], always);
            self.lots(EdgeKind::Stock, &vendor.stock, always);
        } else if let Some(table) = analysis.get::<Table>(link) {
            for row in rows(table) {
                let guard = always.on_floors(analysis.floors_with(&row.weight.expr));
                self.draw(EdgeKind::Listed, &row.draw, &self.when(&guard, &row.condition));
            }
        }
    }

    fn rule_set(&mut self, rule_set: &'c RuleSet, guard: &Guard<'c>) {
        self.entries(EdgeKind::Trait, rule_set.traits.iter().map(|used| used.id), guard);
        self.entries(EdgeKind::Grant, rule_set.grant.iter().copied(), guard);
        for tactic in &rule_set.tactics {
            if let Maneuver::Use(ability, _) = tactic.maneuver {
                self.entries(EdgeKind::Grant, [ability], &self.when(guard, &tactic.condition));
            }
        }
        for rule in &rule_set.rules {
            self.steps(&rule.steps, &self.when(guard, &rule.condition));
        }
    }

    fn steps(&mut self, steps: &'c [Step], outer: &Guard<'c>) {
        for step in steps {
            let on_self =
                step.to.as_ref().map_or(outer.on_self, |to| matches!(to.who, Who::One(Role::Me)));
            let on_kin = step.to.as_ref().map_or(outer.on_kin, |to| {
                let spares_summons =
                    |filter: &Test| requirements(filter, true).iter().any(is_not_summoned);
                matches!(to.who, Who::Creatures(crowd) if crowd != Crowd::Foes)
                    && !to.filter.as_ref().is_some_and(spares_summons)
            });
            let aimed = Guard { on_self, on_kin, ..outer.clone() };
            let guard = self.when(&aimed, &step.condition);
            let inner = self.effect(&step.effect, &guard);
            self.steps(step.effect.inner_steps(), &inner);
            if let Some(condition) = step.condition.as_ref().filter(|_| !step.otherwise.is_empty())
            {
                self.steps(&step.otherwise, &self.requiring(&aimed, &condition.test, false));
            }
        }
    }

    /// Adds an effect's own edges, and returns the guard for any steps inside it.
    fn effect(&mut self, effect: &'c Effect, guard: &Guard<'c>) -> Guard<'c> {
        let mut inner = guard.clone();
        match effect {
            Effect::Apply { lasting, .. } => self.entries(EdgeKind::Apply, [lasting.status], guard),
            Effect::Paint { terrain, .. } | Effect::Tunnel { terrain } => {
                self.entries(EdgeKind::Paint, [*terrain], guard);
            }
            Effect::Imbue { template } => self.entries(EdgeKind::Apply, [*template], guard),
            Effect::Mirage { terrain } => self.entries(EdgeKind::Illusion, [*terrain], guard),
            Effect::Spawn { draw, reward, health, .. } => {
                let dwindles = health
                    .as_ref()
                    .is_some_and(|health| is_less_than_own_health(self.analysis, &health.expr));
                self.draw(
                    EdgeKind::Spawn,
                    draw,
                    &Guard { rewards: *reward, dwindles, ..guard.clone() },
                )
            }
            Effect::Illusion { draw, .. } => self.draw(EdgeKind::Illusion, draw, guard),
            Effect::Create { draw, .. } => self.draw(EdgeKind::Create, draw, guard),
            Effect::Cast { spell: Casting::Spell(spell) } => {
                self.entries(EdgeKind::Cast, [*spell], guard)
            }
            Effect::Learn { spell: Casting::Spell(spell) } => {
                self.entries(EdgeKind::Teach, [*spell], guard)
            }
            Effect::Morph { draw, .. } => self.draw(EdgeKind::Morph, draw, guard),
            Effect::Gain { talent } => self.entries(EdgeKind::Teach, [*talent], guard),
            Effect::Scene { scene } => self.entries(EdgeKind::Show, [*scene], guard),
            Effect::Animate { monster, .. } => self.entries(EdgeKind::Morph, [*monster], guard),
            Effect::Finish { ending } => self.entries(EdgeKind::Finish, [*ending], guard),
            Effect::Launch { .. } => inner.on_self = false,
            Effect::OneOf { steps } => {
                inner.one_in = inner.one_in.saturating_mul(steps.len() as u32)
            }
            // A held spell is reached with its item, and a known one has been reached already.
            Effect::Cast { spell: Casting::Held | Casting::Known }
            | Effect::Learn { spell: Casting::Held | Casting::Known } => {}
            Effect::Damage { .. }
            | Effect::Adjust { .. }
            | Effect::Transfer { .. }
            | Effect::Raise { .. }
            | Effect::Regard { .. }
            | Effect::Cure { .. }
            | Effect::Tally { .. }
            | Effect::Drop { .. }
            | Effect::Spend { .. }
            | Effect::Seize
            | Effect::Improve { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. }
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Swap
            | Effect::Advance { .. }
            | Effect::Rouse { .. }
            | Effect::Remove
            | Effect::Slay
            | Effect::Strike
            | Effect::Reveal { .. }
            | Effect::Push { .. }
            | Effect::Teleport { .. }
            | Effect::Noise { .. }
            | Effect::Say { .. }
            | Effect::Signal { .. }
            | Effect::Travel { .. }
            | Effect::Restock
            | Effect::Rewind
            | Effect::Do { .. } => {}
        }
        inner
    }
}

/// Whether a requirement is `it is not summoned`.
pub fn is_not_summoned(requirement: &Requirement) -> bool {
    matches!(requirement, (Test::Is(Role::It, Mark::State(State::Summoned)), false))
}

impl Guard<'_> {
    fn on_floors(&self, floors: Floors) -> Self {
        Self { floors: self.floors & floors, ..self.clone() }
    }
}

/// Whether a formula is `self.hp` divided by more than 1, or less a positive number.
fn is_less_than_own_health(analysis: &Analysis, expr: &Expr) -> bool {
    let Expr::Binary(operator, left, right) = expr else { return false };
    let is_health =
        matches!(**left, Expr::Meter(Role::Me, meter) if analysis.content[meter].is_health());
    let least = analysis.bounds(right).min;
    is_health
        && (*operator == Operator::Divide && least > 1
            || *operator == Operator::Subtract && least > 0)
}
