//! Choosing what a draw yields.

use arrayvec::ArrayVec;

use super::{Eval, Scope, Target};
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
    /// The dice must be really rolled, or nothing is chosen.
    pub fn draw(&self, eval: Eval, draw: &Draw) -> Haul {
        let mut haul = Haul::new();
        self.draw_into(eval, draw, Terms::default(), &mut haul);
        haul
    }

    pub fn draw_lot(&self, eval: Eval, lot: &Lot) -> Haul {
        if self.allows(eval, lot.condition) { self.draw(eval, &lot.draw) } else { Haul::new() }
    }

    fn draw_into(&self, eval: Eval, draw: &Draw, outer: Terms, haul: &mut Haul) {
        let mut terms =
            Terms { spell: draw.spell.or(outer.spell), depth: outer.depth + 1, ..outer };
        if let Some(tiers) = draw.tiers {
            terms.tiers = Some((self.value(eval, &tiers.min), self.value(eval, &tiers.max)));
        }
        for (free, &template) in
            terms.templates.iter_mut().filter(|held| held.is_none()).zip(draw.templates)
        {
            *free = Some(template);
        }
        let count = self.value(eval, &draw.count);
        if let Source::Item(kind) = draw.source
            && (kind.stacks || kind.currency.is_some())
            && !kind.unique
            && (kind.holds.is_none() || terms.spell.is_some())
        {
            let count = if matches!(draw.count, Expr::Number(1)) { kind.bundle } else { count };
            if count > 0 {
                _ = haul.try_push(self.make_item(eval, kind, count, terms));
            }
            return;
        }
        for _ in 0..count.min(MAX_DRAWN as i32) {
            match draw.source {
                Source::Table(table) if terms.depth < MAX_TABLE_DEPTH => {
                    if let Some(row) = self.row(eval, table.get(), draw.family) {
                        self.draw_into(eval, &row.draw, terms, haul);
                    }
                }
                _ => self.one(eval, draw, terms).into_iter().for_each(|drawn| add(haul, drawn)),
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

    fn one(&self, eval: Eval, draw: &Draw, terms: Terms) -> Option<Drawn> {
        let world = eval.world;
        let (random, index) = (eval.random()?, &world.campaign.get().index);
        let depth = world.floor.info.depth;
        Some(match (draw.family, draw.source) {
            (Family::Monsters, source) => {
                Drawn::Monster(self.monster(eval, source, terms)?, terms.templates)
            }
            (Family::Items, source) => {
                let kind = self.item(eval, source, terms)?;
                self.make_item(eval, kind, kind.bundle, terms)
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

    fn monster(&self, eval: Eval, source: Source, terms: Terms) -> Option<MonsterId> {
        let world = eval.world;
        let (random, depth) = (eval.random()?, world.floor.info.depth);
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

    fn item(&self, eval: Eval, source: Source, terms: Terms) -> Option<ItemId> {
        let world = eval.world;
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
                eval.random()?.weighted(fitting.map(|&item| (item, item.frequency)))
            }
        }
    }

    fn make_item(&self, eval: Eval, kind: ItemId, count: i32, terms: Terms) -> Drawn {
        let spell = terms.spell.or_else(|| {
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
