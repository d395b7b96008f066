//! Searching for secret doors and other disguised terrain, when there is nowhere left to go.
//!
//! The bot goes by what a player knows. Each tile that could be a disguise has a suspicion: a wall at a
//! dead end has much, and a wall with known rock behind it has none. Searching near a tile makes it less
//! likely that something there is still unfound. The bot goes to the spot that clears the most suspicion
//! for the turns that it costs, searches there, and chooses again. A round of searching ends when every
//! suspect tile has almost surely been cleared.

use std::collections::BTreeMap;

use eldritch_engine::base::{BitGrid, Dir, Pos, Rect};
use eldritch_engine::content::{
    Action, Amount, CoreStat, Draw, DrawSource, Effect, Id, Reach, Revelation, TerrainId,
};
use eldritch_engine::game::Command;

use crate::actions::{ActionSource, find_step, safe_actions};
use crate::quest::Quest;
use crate::reachable::Reachable;
use crate::view::View;

/// How far the `search` stat finds things.
const NOTICE_RADIUS: i32 = 2;
/// A tile is cleared once the chance that a secret there has been missed is under this.
const CLEARED: f64 = 0.02;
/// The chance that an ability is taken to find what is in its reach. It is under 1 because it may fail.
const ABILITY_CHANCE: f64 = 0.9;

/// A way to find what is hidden.
#[derive(Clone, Copy)]
pub struct Method {
    command: Command,
    radius: i32,
    /// The chance that one command finds a hidden tile in reach.
    chance: f64,
}

impl Method {
    /// An ability or item that reveals hidden tiles, or else waiting for the `search` stat.
    pub fn best(view: View) -> Option<Self> {
        let inspect =
            view.campaign().inspect.map(|power| (&power.get().action, ActionSource::Power(power)));
        let revealing =
            inspect.into_iter().chain(safe_actions(view)).find_map(|(action, source)| {
                let radius = reveal_radius(view, action)?;
                Some(Self { command: source.on_self(view)?, radius, chance: ABILITY_CHANCE })
            });
        revealing.or_else(|| Self::passive(view))
    }

    fn passive(view: View) -> Option<Self> {
        let chance = f64::from(view.core(CoreStat::Search).min(100)) / 100.0;
        (chance > 0.0).then_some(Self { command: Command::Wait, radius: NOTICE_RADIUS, chance })
    }

    /// The commands to spend on one spot, which find about two secrets in three.
    fn commands_per_spot(self) -> u32 {
        (1.0 / self.chance).round() as u32
    }

    fn tiles_in_reach(self, view: View, from: Pos) -> impl Iterator<Item = Pos> + use<> {
        let square = Rect::around(from, self.radius).clipped(view.map().size().interior());
        // The stat covers a square, and an ability a disc.
        square
            .tiles()
            .filter(move |&pos| self.command == Command::Wait || from.within(pos, self.radius))
    }
}

/// How far around its user an action reveals hidden tiles, if it does.
fn reveal_radius(view: View, action: &Action) -> Option<i32> {
    /// Stands for a whole room, view or floor. Only tiles in view are counted as searched.
    const FAR: i32 = 8;
    let reveals = |effect: &Effect| matches!(effect, Effect::Reveal { what: Revelation::Hidden });
    let radius = match find_step(action.steps, &reveals)?.to.map(|to| to.reach) {
        Some(Reach::Within(expr) | Reach::Near(expr)) => view.mean(&Amount { expr }),
        Some(Reach::Floor | Reach::View | Reach::Room) => FAR,
        Some(Reach::Area) | None => action.aim?.radius,
        Some(Reach::Pool | Reach::Behind | Reach::Pack) => 0,
    };
    (radius > 0).then_some(radius.min(FAR))
}

/// The search of one floor.
#[derive(Default)]
pub struct Search {
    /// For each tile searched in this round, the chance that a secret there has been missed.
    missed: BTreeMap<Pos, f64>,
    /// The spots used in this round. Their farther tiles may be out of sight, so they count no more.
    used_spots: BitGrid,
    /// The spot that the bot is walking to or searching from, and the commands left to spend there.
    spot: Option<(Pos, u32)>,
    /// Whether a round has been searched to its end.
    pub has_finished_round: bool,
}

impl Search {
    pub fn spot(&self) -> Option<Pos> {
        self.spot.map(|(pos, _)| pos)
    }

    pub fn is_under_way(&self) -> bool {
        self.spot.is_some() || !self.missed.is_empty()
    }

    pub fn leave_spot(&mut self) {
        self.spot = None;
    }

    /// Gives up a spot that the bot cannot walk to.
    pub fn skip_spot(&mut self) {
        if let Some((spot, _)) = self.spot.take() {
            self.used_spots.insert(spot);
            self.missed.extend(spot.neighbors().chain([spot]).map(|pos| (pos, 0.0)));
        }
    }

    /// The command that searches, if the hero is on the chosen spot and has more to do there.
    pub fn search_here(&mut self, view: View) -> Option<Command> {
        let (spot, commands_left) = self.spot?;
        if spot != view.pos() {
            // The stat works on the way too.
            self.note_searched(view, Method::passive(view)?);
            return None;
        }
        self.used_spots.insert(spot);
        self.spot = (commands_left > 1).then(|| (spot, commands_left - 1));
        let method = Method::best(view)?;
        self.note_searched(view, method);
        Some(method.command)
    }

    fn note_searched(&mut self, view: View, method: Method) {
        for pos in method.tiles_in_reach(view, view.pos()) {
            if pos.distance(view.pos()) <= 1 || view.map().is_visible(pos) {
                *self.missed.entry(pos).or_insert(1.0) *= 1.0 - method.chance;
            }
        }
    }

    /// Chooses where to search next for `secrets`. If nowhere is worth it, the round is over.
    pub fn choose_spot(&mut self, view: View, secrets: &[TerrainId]) -> Option<Pos> {
        let method = Method::best(view).filter(|_| !secrets.is_empty());
        self.spot = method.and_then(|method| {
            Some((self.best_spot(view, secrets, method)?, method.commands_per_spot()))
        });
        if self.spot.is_none() {
            *self = Self { has_finished_round: true, ..Self::default() };
        }
        self.spot()
    }

    fn best_spot(&self, view: View, secrets: &[TerrainId], method: Method) -> Option<Pos> {
        let (map, reachable) = (view.map(), Reachable::from_hero(view));
        let mut suspicions = vec![0.0; map.size().area()];
        for pos in map.size().interior().tiles() {
            let Some(looks) = map.ground(pos) else { continue };
            let missed = self.missed.get(&pos).copied().unwrap_or(1.0);
            if missed >= CLEARED && secrets.iter().any(|secret| secret.disguise == Some(looks)) {
                suspicions[map.size().index(pos)] = missed * suspicion(view, &reachable, pos);
            }
        }
        let rates = reachable.with_distances().map(|(spot, distance)| {
            let counts = |pos: &Pos| pos.distance(spot) <= 1 || !self.used_spots.contains(spot);
            let in_reach = method.tiles_in_reach(view, spot).filter(counts);
            let cleared: f64 = in_reach.map(|pos| suspicions[map.size().index(pos)]).sum();
            (spot, cleared / f64::from(distance + method.commands_per_spot() + 1))
        });
        let is_safe = |pos| !reachable.is_hazard(pos);
        let worthwhile = rates.filter(|&(spot, rate)| rate > 0.0 && is_safe(spot));
        worthwhile.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(spot, _)| spot)
    }
}

/// How likely a tile is to be a disguise, against others that look the same.
fn suspicion(view: View, reachable: &Reachable, pos: Pos) -> f64 {
    let map = view.map();
    if map.is_crossable(pos) == Some(true) {
        return if reachable.touches(pos) { 10.0 } else { 0.0 };
    }
    let straight = || Dir::STRAIGHT.iter().map(|dir| dir.delta());
    let is_beyond = |pos| {
        map.size().interior().contains(pos)
            && map.is_crossable(pos) != Some(false)
            && !reachable.contains(pos)
    };
    let from_side = |(dx, dy): (i32, i32)| {
        let before = pos.offset(-dx, -dy);
        if !reachable.contains(before) || !is_beyond(pos.offset(dx, dy)) {
            return 0.0;
        }
        let space = Rect::around(pos.offset(4 * dx, 4 * dy), 3).tiles();
        let space = space.filter(|&behind| is_beyond(behind)).count() as f64;
        let exits = straight().filter(|&(x, y)| reachable.contains(before.offset(x, y))).count();
        let is_corridor = before.neighbors().filter(|&next| reachable.contains(next)).count() <= 3;
        let place = match exits {
            0 | 1 => 20.0,
            2 if is_corridor => 0.3,
            _ => 1.0,
        };
        place * (1.0 + space * space / 50.0)
    };
    straight().map(from_side).sum()
}

/// The disguised terrain that a floor may have, and that hides a way on or something that the quest needs.
pub fn secrets_on(view: View, depth: i32, quest: &Quest) -> Vec<TerrainId> {
    let matters = |terrain: &TerrainId| {
        terrain.disguise.is_some_and(|looks| {
            terrain.is_crossable() && !looks.is_crossable()
                || terrain.stairs == Some(quest.heading(view)) && looks.stairs != terrain.stairs
                || quest.is_next_site(view, *terrain)
        })
    };
    let terrain = view.campaign().index.terrain.iter().copied();
    terrain.filter(matters).filter(|&terrain| may_be_built(view, depth, terrain)).collect()
}

/// A campaign often has terrain that it never builds, such as the secret door of the base library.
fn may_be_built(view: View, depth: i32, terrain: TerrainId) -> bool {
    let index = &view.campaign().get().index;
    let may_yield = |draw: &Draw| {
        if let DrawSource::Terrain(drawn) = draw.source {
            return drawn == terrain;
        }
        !matches!(draw.source, DrawSource::Tagged(tag) if !terrain.rule_set.tags.contains(&tag))
    };
    let mut regions = index.regions.iter().filter(|region| region.depth.contains(depth));
    let vaults = index.vaults.iter().filter(|vault| vault.depth.contains(depth));
    let mut signs = vaults.flat_map(|vault| vault.get().legend);
    regions.any(|region| {
        let built_of = &region.built_of;
        // As a feature, a secret door is placed only where there is another way round.
        [built_of.door, built_of.up, built_of.down].contains(&terrain)
            || terrain.opens.is_none() && region.features.iter().any(|lot| may_yield(&lot.draw))
    }) || signs.any(|(_, sign)| sign.terrain.as_ref().is_some_and(may_yield))
}
