//! Choosing what a draw yields.

use arrayvec::ArrayVec;

use super::{Scope, Target};
use crate::content::*;
use crate::world::*;

/// The most things that one draw yields.
const MAX_DRAWN: usize = 128;
/// The compiler refuses tables that contain themselves, and this is the fuse.
const MAX_TABLE_DEPTH: u8 = 16;

#[derive(Clone, Copy)]
pub enum Drawn {
    Monster(MonsterId, Templates),
    /// Not yet in any place.
    Item(Object),
    Terrain(TerrainId),
    Vault(VaultId),
}

pub type Haul = ArrayVec<Drawn, MAX_DRAWN>;

/// What an outer draw asks of everything that its tables yield.
#[derive(Clone, Copy, Default)]
struct Terms {
    tiers: Option<(i32, i32)>,
    spell: Option<AbilityId>,
    templates: Templates,
    depth: u8,
}

impl Terms {
    fn suits(&self, low: i32, high: i32) -> bool {
        self.tiers.is_none_or(|(min, max)| low <= max && high >= min)
    }
}

impl Scope<'_> {
    /// The scope's dice must be really rolled, or nothing is chosen.
    pub fn draw(&self, world: &World, draw: &Draw) -> Haul {
        let mut haul = Haul::new();
        self.draw_into(world, draw, Terms::default(), &mut haul);
        haul
    }

    pub fn draw_lot(&self, world: &World, lot: &Lot) -> Haul {
        if self.allows(world, lot.condition) { self.draw(world, &lot.draw) } else { Haul::new() }
    }

    fn draw_into(&self, world: &World, draw: &Draw, outer: Terms, haul: &mut Haul) {
        let mut terms =
            Terms { spell: draw.spell.or(outer.spell), depth: outer.depth + 1, ..outer };
        if let Some(tiers) = draw.tiers {
            terms.tiers = Some((self.value(world, &tiers.min), self.value(world, &tiers.max)));
        }
        for (free, &template) in
            terms.templates.iter_mut().filter(|held| held.is_none()).zip(draw.templates)
        {
            *free = Some(template);
        }
        let count = self.value(world, &draw.count);
        if let Source::Item(kind) = draw.source
            && (kind.stacks || kind.currency.is_some())
            && !kind.unique
            && (kind.holds.is_none() || terms.spell.is_some())
        {
            let count = if matches!(draw.count, Expr::Number(1)) { kind.bundle } else { count };
            if count > 0 {
                _ = haul.try_push(self.make_item(world, kind, count, terms));
            }
            return;
        }
        for _ in 0..count.min(MAX_DRAWN as i32) {
            match draw.source {
                Source::Table(table) if terms.depth < MAX_TABLE_DEPTH => {
                    if let Some(row) = self.row(world, table.get(), draw.family) {
                        self.draw_into(world, &row.draw, terms, haul);
                    }
                }
                _ => self.one(world, draw, terms).into_iter().for_each(|drawn| add(haul, drawn)),
            }
        }
    }

    fn row(&self, world: &World, table: &'static Table, family: Family) -> Option<&'static Row> {
        let rows = match family {
            Family::Monsters => table.monsters,
            Family::Items => table.items,
            Family::Terrain => table.terrain,
            Family::Vaults => table.vaults,
        };
        let open = rows.iter().filter(|row| self.allows(world, row.condition));
        world.stream(self.dice)?.weighted(open.map(|row| (row, self.amount(world, &row.weight))))
    }

    fn one(&self, world: &World, draw: &Draw, terms: Terms) -> Option<Drawn> {
        let (random, index) = (world.stream(self.dice)?, &world.campaign.get().index);
        let depth = world.floor.plan.depth;
        Some(match (draw.family, draw.source) {
            (Family::Monsters, source) => {
                Drawn::Monster(self.monster(world, source, terms)?, terms.templates)
            }
            (Family::Items, source) => {
                let kind = self.item(world, source, terms)?;
                self.make_item(world, kind, kind.bundle, terms)
            }
            (_, Source::Terrain(terrain)) => Drawn::Terrain(terrain),
            (_, Source::Vault(vault)) => Drawn::Vault(vault),
            (Family::Terrain, source) => {
                let fitting = index
                    .terrain
                    .iter()
                    .filter(|terrain| admits(source, |tag| terrain.rule_set.has_tag(tag)));
                Drawn::Terrain(
                    random.weighted(fitting.map(|&terrain| (terrain, terrain.frequency)))?,
                )
            }
            (Family::Vaults, source) => {
                let fitting = index.vaults.iter().filter(|vault| {
                    (vault.depth.min..=vault.depth.max).contains(&depth)
                        && admits(source, |tag| vault.tags.contains(&tag))
                });
                Drawn::Vault(random.weighted(fitting.map(|&vault| (vault, vault.frequency)))?)
            }
        })
    }

    fn monster(&self, world: &World, source: Source, terms: Terms) -> Option<MonsterId> {
        let (random, depth) = (world.stream(self.dice)?, world.floor.plan.depth);
        let loved =
            || self.regard(world).map_or(&[][..], |regard| regard.god.get().loves).iter().copied();
        match source {
            Source::Monster(kind) => Some(kind),
            Source::Loved => random.weighted(
                loved().filter(|kind| terms.suits(kind.tier, kind.tier)).map(|kind| (kind, 1)),
            ),
            Source::Champion => {
                let native =
                    loved().filter(|kind| kind.depth.min <= depth).max_by_key(|kind| kind.xp);
                native.or_else(|| loved().min_by_key(|kind| kind.xp))
            }
            Source::LastKill => world.player.progress.last_kill,
            Source::It => match self.it? {
                Target::Actor(id) => world.actor(id).monster(),
                Target::Object(id) => world.object(id).monster,
                Target::Tile(_) => None,
            },
            _ => {
                let fitting = world.campaign.get().index.monsters.iter().filter(|kind| {
                    let at_home = match source {
                        Source::Native => kind.depth.contains(depth),
                        _ => kind.depth.min <= world.campaign.floors,
                    };
                    at_home
                        && !kind.unique
                        && terms.suits(kind.tier, kind.tier)
                        && admits(source, |tag| kind.rule_set.has_tag(tag))
                });
                random.weighted(fitting.map(|&kind| (kind, kind.frequency)))
            }
        }
    }

    fn item(&self, world: &World, source: Source, terms: Terms) -> Option<ItemId> {
        match (source, self.it) {
            (Source::Item(kind), _) => Some(kind).filter(|&kind| is_to_be_had(world, kind)),
            (Source::Relic, _) => self.regard(world)?.god.relic,
            (Source::It, Some(Target::Object(id))) => Some(world.object(id).kind),
            (Source::It, _) => None,
            _ => {
                let fitting = world.campaign.get().index.items.iter().filter(|item| {
                    let of_kind = !matches!(source, Source::Kind(kind) if kind != item.kind);
                    of_kind
                        && terms.suits(item.tier.min, item.tier.max)
                        && admits(source, |tag| item.rule_set.has_tag(tag))
                        && is_to_be_had(world, **item)
                });
                world.stream(self.dice)?.weighted(fitting.map(|&item| (item, item.frequency)))
            }
        }
    }

    fn make_item(&self, world: &World, kind: ItemId, count: i32, terms: Terms) -> Drawn {
        let spell = terms.spell.or_else(|| {
            let tag = kind.holds?;
            let spells = world
                .campaign
                .get()
                .index
                .abilities
                .iter()
                .filter(|spell| spell.tags.contains(&tag));
            world.stream(self.dice)?.weighted(spells.map(|&spell| (spell, spell.frequency)))
        });
        Drawn::Item(Object {
            spell,
            templates: terms.templates,
            loaded: kind.magazine.unwrap_or(0),
            ..Object::new(kind, count)
        })
    }
}

fn is_to_be_had(world: &World, kind: ItemId) -> bool {
    let exists = || world.floor.objects.iter().any(|(_, object)| object.kind == kind);
    !kind.unique || !world.player.claimed.contains(&kind) && !exists()
}

/// One haul holds a unique item only once.
fn add(haul: &mut Haul, drawn: Drawn) {
    let unique = |drawn: &Drawn| {
        if let Drawn::Item(object) = drawn {
            Some(object.kind).filter(|kind| kind.unique)
        } else {
            None
        }
    };
    if unique(&drawn).is_none_or(|kind| haul.iter().all(|other| unique(other) != Some(kind))) {
        _ = haul.try_push(drawn);
    }
}

fn admits(source: Source, has_tag: impl Fn(TagId) -> bool) -> bool {
    !matches!(source, Source::Tagged(tag) if !has_tag(tag))
}
