//! Choosing what a draw yields.

use arrayvec::ArrayVec;

use super::{Eval, Scope, Target};
use crate::content::{
    AbilityId, ConditionalDraw, Draw, DrawSource, Expr, Family, Id, ItemId, MonsterId, Row, Table,
    TagId, TerrainId, VaultId,
};
use crate::world::{Object, Templates, World};

/// The most things that one draw yields.
const MAX_DRAWN: usize = 128;
/// How deep tables may nest. The compiler refuses tables that contain themselves, so this is only a
/// safeguard.
const MAX_TABLE_DEPTH: u8 = 16;

#[derive(Clone, Copy)]
pub enum Drawn {
    Monster(MonsterId, Templates),
    /// An item that has not been put anywhere yet.
    Item(Object),
    Terrain(TerrainId),
    Vault(VaultId),
}

pub type DrawResults = ArrayVec<Drawn, MAX_DRAWN>;

/// The tiers, spell and templates that a draw passes down to the tables inside it.
#[derive(Clone, Copy, Default)]
struct Constraints {
    tiers: Option<(i32, i32)>,
    spell: Option<AbilityId>,
    templates: Templates,
    depth: u8,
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
        let mut constraints =
            Constraints { spell: draw.spell.or(outer.spell), depth: outer.depth + 1, ..outer };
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
            let count = if matches!(draw.count, Expr::Number(1)) { kind.bundle } else { count };
            if count > 0 {
                _ = results.try_push(self.make_item(eval, kind, count, constraints));
            }
            return;
        }
        for _ in 0..count.min(MAX_DRAWN as i32) {
            match draw.source {
                DrawSource::Table(table) if constraints.depth < MAX_TABLE_DEPTH => {
                    if let Some(row) = self.row(eval, table.get(), draw.family) {
                        self.draw_into(eval, &row.draw, constraints, results);
                    }
                }
                _ => self
                    .one(eval, draw, constraints)
                    .into_iter()
                    .for_each(|drawn| add(results, drawn)),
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
            _ => {
                let fitting = world.campaign.get().index.monsters.iter().filter(|kind| {
                    let at_home = match source {
                        DrawSource::Native => kind.depth.contains(depth),
                        _ => kind.depth.min <= world.campaign.floors,
                    };
                    at_home
                        && !kind.unique
                        && constraints.suits(kind.tier, kind.tier)
                        && matches_tag(source, |tag| kind.rule_set.has_tag(tag))
                });
                random.weighted(fitting.map(|&kind| (kind, kind.frequency)))
            }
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
        Drawn::Item(Object {
            spell,
            templates: constraints.templates,
            loaded: kind.magazine.unwrap_or(0),
            ..Object::new(kind, count)
        })
    }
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
        _ = results.try_push(drawn);
    }
}

fn matches_tag(source: DrawSource, has_tag: impl Fn(TagId) -> bool) -> bool {
    !matches!(source, DrawSource::Tagged(tag) if !has_tag(tag))
}
