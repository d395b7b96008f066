//! Changes a world directly, for scenarios, the arena and a designer's commands. A real run never uses this.

mod floor_builder;

pub use floor_builder::FloorBuilder;

use super::{Command, Game, Refusal, Setup, creation, schedule};

pub use crate::base::{Dir, Pos};
use crate::content::{
    AbilityId, CoreMeter, CoreStat, Draw, DrawSource, Expr, Family, GodId, Id, MeterId, Selector,
    StatId, Step, TalentId, Trigger, VaultId, VendorId,
};
pub use crate::ops::TraceEntry;
use crate::ops::actors::NewMonster;
use crate::ops::{
    TriggerEvent, actors, gear, gods, identification, items, meters, movement, sight, stat_cache,
    terrain,
};
use crate::query::{self, Drawn, Origin, Stream, Targets};
pub use crate::query::{FixedDice, Rigging, Scope, Target};
use crate::world::{Actor, Alertness, Event};
pub use crate::world::{
    ActorFlags, ActorId, Floor, HERO, MAX_RESIDENTS, MAX_SUMMONS, Object, Place, Side, Track, World,
};
use crate::{actions, rules};

/// The most answers that skipping scenes gives. One page may lead to another, or round in a circle.
pub const MOST_PAGES: usize = 100;

/// How many corrections `set_stat` makes. One is not enough, because modifiers may scale what is
/// added.
const MOST_TRIES: usize = 200;

pub struct Stage(Game);

impl Stage {
    /// A hero with rolled attributes, and nothing else.
    pub fn rolled(setup: Setup, builder: FloorBuilder) -> Self {
        Self::new(setup, &setup.attributes(), builder)
    }

    /// A hero whose attributes are the mean of their dice. Each god hates the first monster of its pool.
    pub fn typical(setup: Setup, builder: FloorBuilder) -> Self {
        let campaign = setup.campaign.get();
        let mean =
            campaign.creation.roll.map(|roll| (roll.dice - roll.drop) * (roll.sides + 1) / 2);
        let scores = campaign.attributes.iter().filter_map(|&stat| Some((stat, mean?)));
        let scores = if mean.is_some() { scores.collect() } else { setup.attributes() };
        let mut stage = Self::new(setup, &scores, builder);
        for regard in &mut stage.0.sim.world.player.progress.gods {
            regard.hated = regard.god.hates.one_of.first().copied();
        }
        stage
    }

    /// A new run, past its prologue, on the floor that its seed makes at a depth.
    pub fn on_floor(setup: Setup, depth: i32) -> Self {
        let mut stage = Self(Game::new(setup));
        stage.answer_scenes();
        stage.go_to_floor(depth);
        stage
    }

    /// Takes the first answer of each scene that is waiting.
    pub fn answer_scenes(&mut self) {
        for _ in 0..MOST_PAGES {
            let Some(answer) = self.game().view().first_answer() else { break };
            _ = self.step(answer);
        }
    }

    fn new(setup: Setup, attributes: &[(StatId, i32)], builder: FloorBuilder) -> Self {
        let mut sim = creation::new_hero(setup, attributes);
        let hero = Actor { pos: builder.hero, ..sim.world.hero().clone() };
        sim.world.floor = builder.finish();
        sim.world.floor.actors.insert(hero);
        sim.world.floor.rebuild_cache();
        sim.world.player.progress.deepest = sim.world.floor.info.depth;
        Self(Game { sim })
    }

    pub fn world(&self) -> &World {
        &self.0.sim.world
    }

    pub fn game(&self) -> &Game {
        &self.0
    }

    /// The game, to be played from here.
    pub fn into_game(mut self) -> Game {
        self.resolve();
        self.0
    }

    pub fn rigging(&mut self) -> &mut Rigging {
        &mut self.0.sim.dice.rigging
    }

    /// Takes the events and the trace since the last call. Tracing starts with the first call.
    pub fn take_events(&mut self) -> (Vec<Event>, Vec<TraceEntry>) {
        let sim = &mut self.0.sim;
        let events = sim.events.to_vec();
        sim.events.clear();
        (events, sim.trace.replace(Vec::new()).unwrap_or_default())
    }

    /// Fires the rules that the changes so far have triggered, and updates what the hero perceives.
    pub fn resolve(&mut self) {
        self.drop_repeated_starts();
        schedule::finish_cascade(&mut self.0.sim);
    }

    /// A new creature's `start` event triggers every rule set that it has by then, apart from
    /// statuses, terrain and the weapon that is not in hand. Gear or a band that the stage has given it since has also queued a
    /// `start` of its own, which would make those rules fire twice.
    fn drop_repeated_starts(&mut self) {
        let (queue, world) = (&mut self.0.sim.queued, &self.0.sim.world);
        let is_start = |event: &TriggerEvent| event.trigger == Trigger::Start;
        let starts = queue.iter().filter(|event| is_start(event) && event.only.is_none());
        let newcomers: Vec<ActorId> = starts.map(|event| event.me).collect();
        queue.retain(|event| {
            let is_reached = event.only.is_some_and(|rules| match rules.origin {
                Origin::Status(..) | Origin::Terrain(_) => false,
                Origin::Gear(id) => world
                    .floor
                    .objects
                    .get(id)
                    .and_then(|gear| gear.kind.hand())
                    .is_none_or(|hand| hand == world.actor(event.me).hand),
                Origin::Nature | Origin::God(_) => true,
            });
            !(is_start(event) && is_reached && newcomers.contains(&event.me))
        });
    }

    /// Replaces the floor with a vault as it is drawn, with its monsters awake. Returns each tile's sign.
    pub fn build_vault(&mut self, vault: VaultId) -> Vec<(Pos, char)> {
        crate::mapgen::showcase(&mut self.0.sim, vault)
    }

    /// Takes the hero to a floor, as if by the stairs.
    pub fn go_to_floor(&mut self, depth: i32) {
        if depth != self.world().floor.info.depth {
            crate::systems::travel::go(&mut self.0.sim, depth, true);
        }
    }

    /// Shows the hero the whole floor, with its secrets and what lies on it.
    pub fn reveal_floor(&mut self) {
        let sim = &mut self.0.sim;
        for pos in sim.world.floor.size().interior().tiles() {
            sight::uncover(sim, pos);
        }
        sight::remember_items(&mut sim.world.floor, |_, _| true);
        sim.events.clear();
        sight::reveal_map(sim);
    }

    /// The nearest open tile that is not next to the hero, or one that is if there is no other.
    pub fn room_near_hero(&mut self) -> Option<Pos> {
        let hero = self.world().hero().pos;
        let sim = &mut self.0.sim;
        movement::nearest(sim, hero, |world, pos| {
            world.floor.is_open(pos) && pos.distance(hero) > 1
        })
        .or_else(|| movement::nearest_safe(sim, hero))
    }

    /// Adds to the hero's experience, which brings levels or can be spent on skills.
    pub fn add_experience(&mut self, amount: i32) {
        let sim = &mut self.0.sim;
        meters::add_silently(sim, HERO, query::core_meter(&sim.world, CoreMeter::Xp), amount);
        sim.events.clear();
    }

    pub fn step(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.step(command)
    }

    /// Makes a monster act, with no time passing.
    pub fn order(&mut self, id: ActorId, command: Command) -> Result<(), Refusal> {
        actions::validate(self.world(), id, command)?;
        actions::perform(&mut self.0.sim, id, command);
        self.resolve();
        Ok(())
    }

    pub fn apply(&mut self, scope: &Scope<'static>, step: &'static Step) {
        rules::run(&mut self.0.sim, scope, std::slice::from_ref(step));
    }

    /// The first thing that the hero's selector finds.
    pub fn find(&self, selector: &Selector) -> Option<Target> {
        let mut found = Targets::default();
        Scope::of(HERO).select(self.0.sim.rolling(), selector, &mut found);
        found.first().copied()
    }

    /// Gives the hero just the experience for a level, or for the highest that there is.
    pub fn set_level(&mut self, level: i32) {
        let sim = &mut self.0.sim;
        let xp = query::core_meter(&sim.world, CoreMeter::Xp);
        while query::stat(&sim.world, HERO, CoreStat::Level) < level
            && let Some(needed) = crate::ops::levels::next_level_at(&sim.world)
            && meters::add_silently(sim, HERO, xp, needed - sim.world.hero().meters.get(xp)) > 0
        {
        }
        sim.events.clear();
    }

    /// Gives the hero the kit and spells of a new run.
    pub fn issue_kit(&mut self) {
        creation::issue_kit(&mut self.0.sim);
    }

    pub fn teach(&mut self, spell: AbilityId) {
        let spells = &mut self.0.sim.world.actor_mut(HERO).spells;
        if !spells.contains(&spell) {
            spells.push(spell);
        }
        stat_cache::refresh(&mut self.0.sim, HERO);
    }

    pub fn add_talent(&mut self, talent: TalentId) {
        stat_cache::add_talent(&mut self.0.sim, talent);
    }

    /// Brings a stat as near to a value as it can come. A meter that it caps is filled.
    pub fn set_stat(&mut self, id: ActorId, stat: StatId, wanted: i32) {
        let sim = &mut self.0.sim;
        let lacking = |world: &World| wanted.saturating_sub(Scope::of(id).stat(world, stat.get()));
        for _ in 0..MOST_TRIES {
            match lacking(&sim.world) {
                0 => break,
                lacking => sim.world.actor_mut(id).gain(stat, lacking / 2 + lacking % 2),
            }
            stat_cache::rebuild(&mut sim.world, id);
        }
        for &meter in
            sim.world.campaign.get().index.meters.iter().filter(|meter| meter.max == Some(stat))
        {
            let cap = query::cap(&sim.world, id, meter);
            sim.world.actor_mut(id).meters.set(meter, cap);
        }
        stat_cache::refresh(sim, id);
    }

    /// Sets a meter. The hero enters the band for the new value, but `change` rules do not fire.
    pub fn set_meter(&mut self, id: ActorId, meter: MeterId, wanted: i32) {
        let change = wanted.saturating_sub(self.world().actor(id).meters.get(meter));
        meters::add_silently(&mut self.0.sim, id, meter, change);
    }

    pub fn set_regard(&mut self, god: GodId, track: Track, wanted: i32) {
        let Some(regard) = self.world().player.regard(god) else { return };
        let now = if track == Track::Favor { regard.favor } else { regard.anger }.value;
        gods::adjust_track(&mut self.0.sim, god, track, wanted.saturating_sub(now));
    }

    fn draw_items(&self, draw: &Draw) -> Vec<Object> {
        let haul = Scope::of(HERO).draw(self.0.sim.rolling(), draw);
        haul.into_iter()
            .filter_map(|drawn| if let Drawn::Item(object) = drawn { Some(object) } else { None })
            .collect()
    }

    /// Puts items in a pack, known if it is the hero's. With `wear`, each takes the place of what was worn.
    /// A unique item is first taken from wherever else it is on the floor.
    pub fn give(&mut self, owner: ActorId, draw: &Draw, wear: bool) {
        if let DrawSource::Item(kind) = draw.source
            && kind.unique
        {
            let world = &mut self.0.sim.world;
            world
                .floor
                .objects
                .retain(|object| object.kind != kind || object.owner() == Some(owner));
            let is_held = world.floor.pack(owner).any(|(_, held)| held.kind == kind);
            world.player.claimed.retain(|&claimed| claimed != kind || is_held);
            crate::ops::stat_cache::rebuild_floor(world);
        }
        for object in self.draw_items(draw) {
            let sim = &mut self.0.sim;
            let Some(id) = items::give(sim, owner, Object { taken: owner == HERO, ..object })
            else {
                continue;
            };
            if owner == HERO {
                identification::identify_silently(&mut sim.world, id);
            }
            if wear && object.kind.is_equipment() {
                while let Some(worn) = gear::displaced(&sim.world, owner, object.kind) {
                    gear::set_equipped(sim, worn, false);
                }
                gear::set_equipped(sim, id, true);
            }
        }
    }

    /// Leaves items on the ground, or for sale if there is a stall.
    pub fn place_items(&mut self, pos: Pos, draw: &Draw) {
        let place =
            self.world().floor.stall_at(pos).map_or(Place::Ground(pos), |_| Place::Stock(pos));
        for object in self.draw_items(draw) {
            items::insert(&mut self.0.sim.world.floor, Object { place, ..object });
        }
    }

    pub fn open_stall(&mut self, pos: Pos, vendor: VendorId) {
        let floor = &mut self.0.sim.world.floor;
        terrain::set_ground(floor, pos, vendor.terrain);
        _ = floor.info.stalls.try_push((pos, vendor));
        for lot in vendor.get().stock {
            if Scope::of(HERO).allows(self.0.sim.rolling(), lot.condition) {
                self.place_items(pos, &lot.draw);
            }
        }
    }

    /// Puts the first monster of a draw on a tile that nobody stands on.
    pub fn summon(&mut self, pos: Pos, draw: &Draw, side: Side, asleep: bool) -> Option<ActorId> {
        let (kind, templates) =
            Scope::of(HERO).draw(self.0.sim.rolling(), draw).first()?.monster()?;
        let alertness = if asleep { Alertness::Asleep } else { Alertness::Alert };
        actors::spawn(
            &mut self.0.sim,
            NewMonster { side, alertness, ..NewMonster::new(kind, templates, Stream::Play) },
            pos,
        )
    }

    pub fn bind(&mut self, id: ActorId, to: ActorId) {
        self.0.sim.world.actor_mut(id).bond = Some(to);
    }
}

impl From<Game> for Stage {
    fn from(mut game: Game) -> Self {
        // The player has been told of these already.
        game.sim.events.clear();
        Self(game)
    }
}

/// A draw of one monster, item, terrain or vault.
pub fn draw_of(family: Family, source: DrawSource) -> Draw {
    Draw {
        family,
        count: Expr::Number(1),
        counted: false,
        source,
        plus: None,
        tiers: None,
        spell: None,
        templates: &[],
    }
}
