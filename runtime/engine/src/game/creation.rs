//! Character creation: the player's choices, the attribute rolls, and the world of a new run.

use serde::{Deserialize, Serialize};

use crate::actions::TURN;
use crate::base::{Pos, Random};
use crate::content::{CampaignId, ClassId, Id, RaceId, StatId, Trigger};
use crate::ops::{Sim, TriggerEvent, gear, identification, items, meters, stat_cache};
use crate::query::{Dice, Drawn, Rigging, Scope, Streams};
use crate::systems::{rewind, travel};
use crate::world::{Actor, Body, HERO, Object, Place, Player, Regard, Side, UndoSlot, World};

/// How many sets of attributes are rolled in search of one that meets the campaign's minimums.
const MAX_TRIES: usize = 100_000;

/// Each use of the seed has its own stream, so that no choice disturbs another's rolls.
enum SeedUse {
    Play,
    Illusions,
    Map,
    Race,
    Class,
    Gods,
    /// Each reroll uses the next stream after this one, so it must stay last.
    Attributes,
}

/// All that decides how a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub campaign: CampaignId,
    pub seed: u64,
    /// Drawn from the seed if missing, as is the class.
    pub race: Option<RaceId>,
    pub class: Option<ClassId>,
    /// How many sets of attributes the player has turned down.
    pub rerolls: u32,
    /// What the player has bought of each attribute, in place of the class's own choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bought: Option<[u8; 8]>,
}

impl Setup {
    /// Leaves every choice to the seed.
    pub fn seeded(campaign: CampaignId, seed: u64) -> Self {
        Self { campaign, seed, race: None, class: None, rerolls: 0, bought: None }
    }

    fn stream(self, stream: SeedUse) -> Random {
        Random::new(self.seed, stream as u64)
    }

    /// The same, with the race and class that the seed draws filled in.
    pub fn completed(self) -> Self {
        let index = &self.campaign.get().index;
        let race = self
            .class
            .and_then(|class| class.race)
            .or(self.race)
            .or(self.stream(SeedUse::Race).pick(index.races).copied());
        let class = self
            .class
            .or(self.stream(SeedUse::Class).pick(&Self { race, ..self }.classes()).copied());
        Self { race, class, ..self }
    }

    /// The classes that are open to the race.
    pub fn classes(self) -> Vec<ClassId> {
        let open =
            |class: &ClassId| class.race.zip(self.race).is_none_or(|(only, race)| only == race);
        self.campaign.index.classes.iter().copied().filter(open).collect()
    }

    /// The points left after buying these attributes, or `None` if they cost too much.
    pub fn points_left(self, bought: [u8; 8]) -> Option<i32> {
        let buy = self.campaign.creation.buy?;
        let costs =
            bought.into_iter().filter(|&by| by > 0).map(|by| buy.costs.get(usize::from(by) - 1));
        Some(buy.points - costs.sum::<Option<i32>>()?).filter(|&left| left >= 0)
    }

    /// What is bought of each attribute: the player's choice, if the points pay for it, or else the class's.
    pub fn purchases(self) -> [u8; 8] {
        let usual = self.completed().class.map_or(&[][..], |class| class.get().buys);
        let of = |index| {
            usual
                .iter()
                .find(|(stat, _)| self.campaign.attributes.get(index) == Some(stat))
                .map_or(0, |&(_, by)| by as u8)
        };
        self.bought
            .filter(|&bought| self.points_left(bought).is_some())
            .unwrap_or(std::array::from_fn(of))
    }

    /// What is rolled and bought of the attributes, before race and class add to them.
    pub fn attributes(self) -> Vec<(StatId, i32)> {
        let bought =
            self.campaign.attributes.iter().zip(self.purchases()).filter(|&(_, by)| by > 0);
        self.rolled().into_iter().chain(bought.map(|(&stat, by)| (stat, by.into()))).collect()
    }

    /// Rolls the attributes, and swaps the best rolls into those that the class `favors`.
    fn rolled(self) -> Vec<(StatId, i32)> {
        let campaign = self.campaign.get();
        let Some(roll) = &campaign.creation.roll else { return Vec::new() };
        let random = Random::new(self.seed, SeedUse::Attributes as u64 + u64::from(self.rerolls));
        let score = || {
            let mut dice: Vec<i32> =
                (0..roll.dice).map(|_| random.between(1, roll.sides)).collect();
            dice.sort_unstable();
            dice.iter().skip(roll.drop as usize).sum::<i32>()
        };
        let set = || campaign.attributes.iter().map(|&stat| (stat, score())).collect::<Vec<_>>();
        let good_enough = |set: &Vec<(StatId, i32)>| {
            let scores = set.iter().map(|&(_, score)| score);
            scores.clone().sum::<i32>() >= roll.min_total
                && scores.clone().all(|score| score >= roll.min_each)
        };
        let mut scores =
            std::iter::repeat_with(set).take(MAX_TRIES).find(good_enough).unwrap_or_else(set);
        let favors = self.completed().class.map_or(&[][..], |class| class.get().favors);
        for (rank, favored) in favors.iter().enumerate() {
            let unclaimed =
                (0..scores.len()).filter(|&index| !favors[..rank].contains(&scores[index].0));
            let best = unclaimed.max_by_key(|&index| scores[index].1);
            if let Some((best, own)) = best.zip(scores.iter().position(|(stat, _)| stat == favored))
            {
                (scores[best].1, scores[own].1) = (scores[own].1, scores[best].1);
            }
        }
        scores
    }
}

/// A new hero with a kit, on a first floor that is still solid rock.
pub(super) fn new_hero_with_kit(setup: Setup) -> Box<Sim> {
    let mut sim = new_hero(setup, &setup.attributes());
    issue_kit(&mut sim);
    sim
}

/// A hero with these attributes, and no possessions or spells.
pub(super) fn new_hero(setup: Setup, attributes: &[(StatId, i32)]) -> Box<Sim> {
    let Setup { campaign, seed, race, class, .. } = setup.completed();
    let mut hero = Actor::new(campaign, Body::Hero { race, class }, Pos::new(1, 1), Side::Hero);
    hero.energy = TURN;
    attributes.iter().for_each(|&(stat, score)| hero.gain(stat, score));
    let mut floor = travel::solid_floor(campaign, 1);
    floor.actors.insert(hero);

    let (mut player, random) = (Player::default(), setup.stream(SeedUse::Gods));
    let regards = campaign
        .index
        .gods
        .iter()
        .map(|&god| Regard::new(god, random.pick(god.hates.one_of).copied()));
    player.progress.gods.extend(regards);

    let streams = Streams {
        play: setup.stream(SeedUse::Play),
        illusions: setup.stream(SeedUse::Illusions),
        map: setup.stream(SeedUse::Map),
    };
    let world = World {
        campaign,
        seed,
        turn: 0,
        player,
        floor,
        other_floors: Vec::new(),
        undo: UndoSlot::default(),
        opacity: Box::default(),
        stat_caches: Default::default(),
    };
    let mut sim = Sim::new(world, Dice { streams, rigging: Rigging::default() });
    rewind::reserve(&mut sim.world);
    sim.world.clear_stat_cache(HERO);
    stat_cache::rebuild(&mut sim.world, HERO);
    meters::fill(&mut sim.world, HERO);
    campaign.get().index.meters.iter().for_each(|&meter| meters::enter_band(&mut sim, meter));
    // The hero's `start` event reaches its bands too, so the events that they queued would fire
    // their rules twice.
    sim.queued.clear();
    // `queue` would leave it out if the hero has no `start` rule yet, though the kit may bring one.
    sim.queued.push_back(TriggerEvent::new(Trigger::Start, HERO));
    sim
}

/// Gives the hero the kits and spells of its class and campaign.
pub(super) fn issue_kit(sim: &mut Sim) {
    let Body::Hero { class, .. } = sim.world.hero().body else { return };
    let (kit, spells) =
        class.map_or((&[][..], &[][..]), |class| (class.get().kit, class.get().spells));
    sim.world.actor_mut(HERO).spells.extend(spells.iter().copied());
    for draw in kit.iter().chain(sim.world.campaign.get().kit) {
        for drawn in Scope::of(HERO).draw(sim.rolling(), draw) {
            let Drawn::Item(object) = drawn else { continue };
            let Some(id) = items::give(sim, HERO, Object { taken: true, ..object }) else {
                continue;
            };
            identification::identify_silently(&mut sim.world, id);
            if gear::displaced(&sim.world, HERO, object.kind).is_none()
                && let Place::Pack { equipped, .. } = &mut sim.world.object_mut(id).place
            {
                *equipped = object.kind.is_equipment();
            }
        }
    }
    stat_cache::rebuild(&mut sim.world, HERO);
    let first_weapon = sim.world.floor.pack(HERO).find_map(|(_, object)| object.kind.hand());
    let hand = first_weapon.unwrap_or_default();
    sim.world.actor_mut(HERO).hand = hand;
    meters::fill(&mut sim.world, HERO);
    // The hero's `start` event reaches all its gear but the weapon that is not in hand.
    let stat_cache = sim.world.stat_cache(HERO);
    if let Some(spare) = stat_cache
        .weapons
        .into_iter()
        .flatten()
        .find(|&weapon| Some(weapon) != stat_cache.weapon(hand))
    {
        stat_cache::start_gear(sim, HERO, spare);
    }
}
