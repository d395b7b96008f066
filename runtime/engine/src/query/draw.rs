//! Choosing what a draw yields.

use smallvec::SmallVec;

use super::{Eval, Scope, Target};
use crate::content::{
    AbilityId, Amount, ConditionalDraw, Draw, DrawSource, Expr, Family, GroupId, Id, ItemId,
    MonsterId, Row, Table, TagId, TerrainId, VaultId,
};
use crate::world::{Object, Templates, World};

/// The most times that one draw is made. The compiler proves that no count is greater.
const MAX_DRAWN: usize = 128;

#[derive(Clone, Copy)]
pub enum Drawn {
    Monster(MonsterId, Templates),
    /// One of a group. Its leader comes first, and its followers straight after.
    Member {
        kind: MonsterId,
        templates: Templates,
        leads: bool,
    },
    /// An item that has not been put anywhere yet.
    Item(Object),
    Terrain(TerrainId),
    Vault(VaultId),
}

impl Drawn {
    /// The monster, whether or not it is one of a group.
    pub fn monster(self) -> Option<(MonsterId, Templates)> {
        match self {
            Self::Monster(kind, templates) | Self::Member { kind, templates, .. } => {
                Some((kind, templates))
            }
            Self::Item(_) | Self::Terrain(_) | Self::Vault(_) => None,
        }
    }

    pub fn is_follower(self) -> bool {
        matches!(self, Self::Member { leads: false, .. })
    }
}

pub type DrawResults = SmallVec<[Drawn; MAX_DRAWN]>;

/// The tiers, spell and templates that a draw passes down to the tables inside it.
#[derive(Clone, Copy, Default)]
struct Constraints {
    tiers: Option<(i32, i32)>,
    spell: Option<AbilityId>,
    templates: Templates,
    plus: Option<&'static Expr>,
    /// Whether the members of a group are being drawn, so that no other group is drawn at random.
    in_group: bool,
}

impl Constraints {
    fn suits(&self, low: i32, high: i32) -> bool {
        self.tiers.is_none_or(|(min, max)| low <= max && high >= min)
    }
}

impl Scope<'_> {
    /// Makes a draw. It yields nothing that needs a random choice unless `eval` really rolls.
    pub fn draw(&self, eval: Eval, draw: &Draw) -> DrawResults {
        let mut results = DrawResults::new();
        self.draw_into(eval, draw, Constraints::default(), &mut results);
        results
    }

    pub fn draw_lot(&self, eval: Eval, lot: &ConditionalDraw) -> DrawResults {
        if self.allows(eval, lot.condition) {
            self.draw(eval, &lot.draw)
        } else {
            DrawResults::new()
        }
    }

    fn draw_into(&self, eval: Eval, draw: &Draw, outer: Constraints, results: &mut DrawResults) {
        let mut constraints = Constraints {
            spell: draw.spell.or(outer.spell),
            plus: draw.plus.or(outer.plus),
            ..outer
        };
        if let Some(tiers) = draw.tiers {
            constraints.tiers = Some((self.value(eval, &tiers.min), self.value(eval, &tiers.max)));
        }
        for (free, &template) in
            constraints.templates.iter_mut().filter(|held| held.is_none()).zip(draw.templates)
        {
            *free = Some(template);
        }
        let count = self.value(eval, &draw.count);
        if let DrawSource::Item(kind) = draw.source
            && (kind.stacks || kind.currency.is_some())
            && !kind.unique
            && (kind.holds.is_none() || constraints.spell.is_some())
        {
            let count = if draw.counted { count } else { kind.bundle };
            if count > 0 {
                results.push(self.make_item(eval, kind, count, constraints));
            }
            return;
        }
        for _ in 0..count.min(MAX_DRAWN as i32) {
            match draw.source {
                DrawSource::Table(table) => {
                    if let Some(row) = self.row(eval, table.get(), draw.family) {
                        self.draw_into(eval, &row.draw, constraints, results);
                    }
                }
                _ => match self.group(eval, draw, constraints) {
                    Some(group) => self.draw_members(eval, group, constraints, results),
                    None => self
                        .one(eval, draw, constraints)
                        .into_iter()
                        .for_each(|drawn| add(results, drawn)),
                },
            }
        }
    }

    /// The group that a draw yields this time, if it yields one in place of a single monster.
    fn group(&self, eval: Eval, draw: &Draw, constraints: Constraints) -> Option<GroupId> {
        let (world, source) = (eval.world, draw.source);
        if let DrawSource::Group(group) = source {
            return Some(group);
        }
        let groups = world.campaign.get().index.groups;
        let by_chance = matches!(source, DrawSource::Native | DrawSource::Tagged(_));
        if groups.is_empty()
            || draw.family != Family::Monsters
            || !by_chance
            || constraints.in_group
        {
            return None;
        }
        let fitting = groups.iter().filter(|group| {
            (!matches!(source, DrawSource::Native) || group.depth.contains(world.floor.info.depth))
                && constraints.suits(group.tier, group.tier)
                && matches_tag(source, |tag| group.tags.contains(&tag))
        });
        let singles = fitting_monsters(world, source, constraints).map(|kind| kind.frequency).sum();
        let options = fitting.map(|&group| (Some(group), group.frequency));
        eval.random()?.weighted(options.chain([(None, singles)]))?
    }

    /// The templates of the draw go to the leader alone.
    fn draw_members(
        &self,
        eval: Eval,
        group: GroupId,
        outer: Constraints,
        results: &mut DrawResults,
    ) {
        let (first, group) = (results.len(), group.get());
        let inner = Constraints { in_group: true, ..Constraints::default() };
        self.draw_into(
            eval,
            &group.leader,
            Constraints { templates: outer.templates, ..inner },
            results,
        );
        for lot in group.followers.iter().filter(|lot| self.allows(eval, lot.condition)) {
            self.draw_into(eval, &lot.draw, inner, results);
        }
        for (index, drawn) in results[first..].iter_mut().enumerate() {
            if let Some((kind, templates)) = drawn.monster() {
                *drawn = Drawn::Member { kind, templates, leads: index == 0 };
            }
        }
    }

    fn row(&self, eval: Eval, table: &'static Table, family: Family) -> Option<&'static Row> {
        let rows = match family {
            Family::Monsters => table.monsters,
            Family::Items => table.items,
            Family::Terrain => table.terrain,
            Family::Vaults => table.vaults,
        };
        let open = rows.iter().filter(|row| self.allows(eval, row.condition));
        eval.random()?.weighted(open.map(|row| (row, self.amount(eval, &row.weight))))
    }

    fn one(&self, eval: Eval, draw: &Draw, constraints: Constraints) -> Option<Drawn> {
        let world = eval.world;
        let (random, index) = (eval.random()?, &world.campaign.get().index);
        let depth = world.floor.info.depth;
        Some(match (draw.family, draw.source) {
            (Family::Monsters, source) => {
                Drawn::Monster(self.monster(eval, source, constraints)?, constraints.templates)
            }
            (Family::Items, source) => {
                let kind = self.item(eval, source, constraints)?;
                self.make_item(eval, kind, kind.bundle, constraints)
            }
            (_, DrawSource::Terrain(terrain)) => Drawn::Terrain(terrain),
            (_, DrawSource::Vault(vault)) => Drawn::Vault(vault),
            (Family::Terrain, source) => {
                let fitting = index
                    .terrain
                    .iter()
                    .filter(|terrain| matches_tag(source, |tag| terrain.rule_set.has_tag(tag)));
                Drawn::Terrain(
                    random.weighted(fitting.map(|&terrain| (terrain, terrain.frequency)))?,
                )
            }
            (Family::Vaults, source) => {
                let fitting = index.vaults.iter().filter(|vault| {
                    (vault.depth.min..=vault.depth.max).contains(&depth)
                        && matches_tag(source, |tag| vault.tags.contains(&tag))
                });
                Drawn::Vault(random.weighted(fitting.map(|&vault| (vault, vault.frequency)))?)
            }
        })
    }

    fn monster(
        &self,
        eval: Eval,
        source: DrawSource,
        constraints: Constraints,
    ) -> Option<MonsterId> {
        let world = eval.world;
        let (random, depth) = (eval.random()?, world.floor.info.depth);
        let loved =
            || self.regard(world).map_or(&[][..], |regard| regard.god.get().loves).iter().copied();
        match source {
            DrawSource::Monster(kind) => Some(kind),
            DrawSource::Loved => random.weighted(
                loved()
                    .filter(|kind| constraints.suits(kind.tier, kind.tier))
                    .map(|kind| (kind, 1)),
            ),
            DrawSource::Champion => {
                let native =
                    loved().filter(|kind| kind.depth.min <= depth).max_by_key(|kind| kind.xp);
                native.or_else(|| loved().min_by_key(|kind| kind.xp))
            }
            DrawSource::LastKill => world.player.progress.last_kill,
            DrawSource::It => match self.it? {
                Target::Actor(id) => world.actor(id).monster(),
                Target::Object(id) => world.object(id).monster,
                Target::Tile(_) => None,
            },
            _ => random.weighted(
                fitting_monsters(world, source, constraints).map(|kind| (kind, kind.frequency)),
            ),
        }
    }

    fn item(&self, eval: Eval, source: DrawSource, constraints: Constraints) -> Option<ItemId> {
        let world = eval.world;
        match (source, self.it) {
            (DrawSource::Item(kind), _) => Some(kind).filter(|&kind| is_available(world, kind)),
            (DrawSource::Relic, _) => self.regard(world)?.god.relic,
            (DrawSource::It, Some(Target::Object(id))) => Some(world.object(id).kind),
            (DrawSource::It, _) => None,
            _ => {
                let fitting = world.campaign.get().index.items.iter().filter(|item| {
                    let of_kind = !matches!(source, DrawSource::Kind(kind) if kind != item.kind);
                    of_kind
                        && constraints.suits(item.tier.min, item.tier.max)
                        && matches_tag(source, |tag| item.rule_set.has_tag(tag))
                        && is_available(world, **item)
                });
                eval.random()?.weighted(fitting.map(|&item| (item, item.frequency)))
            }
        }
    }

    fn make_item(&self, eval: Eval, kind: ItemId, count: i32, constraints: Constraints) -> Drawn {
        let spell = constraints.spell.or_else(|| {
            let tag = kind.holds?;
            let spells = eval
                .world
                .campaign
                .get()
                .index
                .abilities
                .iter()
                .filter(|spell| spell.tags.contains(&tag));
            eval.random()?.weighted(spells.map(|&spell| (spell, spell.frequency)))
        });
        let roll =
            |amount: &Option<Amount>| amount.as_ref().map_or(0, |amount| self.amount(eval, amount));
        let templates = || constraints.templates.into_iter().flatten();
        let rolled = || {
            templates()
                .map(|template| roll(&template.plus))
                .fold(roll(&kind.plus), i32::saturating_add)
        };
        let plus = Object::bounded_plus(
            constraints.plus.map_or_else(rolled, |stated| self.value(eval, stated)),
        );
        let is_secret =
            kind.plus.is_some() || kind.is_obscure() || templates().any(|template| template.hidden);
        let spread = kind.uses.map_or(0, |uses| uses.max - uses.min);
        Drawn::Item(Object {
            spell,
            plus,
            hidden_plus: if is_secret { plus } else { 0 },
            extra_uses: if spread > 0 { eval.sum(1, 0, spread) as i16 } else { 0 },
            templates: constraints.templates,
            loaded: kind.magazine.unwrap_or(0),
            ..Object::new(kind, count)
        })
    }
}

/// The monsters that `any`, `native` or a tag can yield.
fn fitting_monsters(
    world: &World,
    source: DrawSource,
    constraints: Constraints,
) -> impl Iterator<Item = MonsterId> {
    world.campaign.get().index.monsters.iter().copied().filter(move |kind| {
        let at_home = match source {
            DrawSource::Native => kind.depth.contains(world.floor.info.depth),
            _ => kind.depth.min <= world.campaign.floors,
        };
        at_home
            && !kind.unique
            && constraints.suits(kind.tier, kind.tier)
            && matches_tag(source, |tag| kind.rule_set.has_tag(tag))
    })
}

fn is_available(world: &World, kind: ItemId) -> bool {
    let exists = || world.floor.objects.iter().any(|(_, object)| object.kind == kind);
    !kind.unique || !world.player.claimed.contains(&kind) && !exists()
}

/// Adds a result, unless it is a unique item that this draw has yielded already.
fn add(results: &mut DrawResults, drawn: Drawn) {
    let unique = |drawn: &Drawn| {
        if let Drawn::Item(object) = drawn {
            Some(object.kind).filter(|kind| kind.unique)
        } else {
            None
        }
    };
    if unique(&drawn).is_none_or(|kind| results.iter().all(|other| unique(other) != Some(kind))) {
        results.push(drawn);
    }
}

fn matches_tag(source: DrawSource, has_tag: impl Fn(TagId) -> bool) -> bool {
    !matches!(source, DrawSource::Tagged(tag) if !has_tag(tag))
}
