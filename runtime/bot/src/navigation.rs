//! Where to walk when there is nothing to fight.

use eldritch_engine::assist::Hazards;
use eldritch_engine::base::{BitGrid, Pos};
use eldritch_engine::content::{AbilityId, DrawSource, Effect, Flag, Id, Tone, Way};
use eldritch_engine::game::view::LandmarkKind;
use eldritch_engine::game::{Command, Event, Refusal};

use crate::quest::{Backtrack, Quest};
use crate::search::{Method, secrets_on};
use crate::view::View;
use crate::{Activity, Bot, FloorMemory, allowed};

/// After this many turns on a floor, the bot puts the stairs before exploring.
const MOST_TURNS_EXPLORING: u32 = 5000;
/// How often it tries to open one chest or the like.
const MOST_LOOT_ATTEMPTS: usize = 6;
/// How far it keeps from where it saw a foe that it avoids.
const SAFE_DISTANCE: i32 = 5;
/// With nowhere left to go, it roams for this many commands before it fetches keys and searches. What
/// shuts a hero in mostly passes, and the locks and secrets of vaults mostly guard only treasure.
const USUAL_PATIENCE: u32 = 500;
/// The same where secrets are to be expected, but a creature may be all that is in the way.
const PATIENCE_WITH_CREATURES: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// Where a foe went out of sight.
    LastFoe,
    /// The terrain that the ending needs next.
    QuestSite,
    /// An unknown tile or a point of interest.
    Unexplored,
    Stairs,
    /// Where to search for a secret door or the like.
    SearchSpot,
    /// Anywhere, when there is nothing better to do.
    Random,
}

impl Bot {
    pub(crate) fn navigate(&mut self, view: View) -> Option<Command> {
        self.scan_for_landmarks(view);
        if let Some(command) = self.act_here(view) {
            self.activity = Activity::Upkeep;
            return Some(command);
        }
        self.activity = Activity::Walking;
        if std::mem::take(&mut self.needs_review) {
            self.find_points_of_interest(view);
        }
        self.floor.last_foe = self.floor.last_foe.filter(|pos| pos.distance(view.pos()) > 1);
        self.floor
            .search
            .search_here(view)
            .or_else(|| self.continue_path(view))
            .or_else(|| self.work_machines(view))
            .or_else(|| self.start_best_path(view))
            .or_else(|| self.look_for_way_on(view))
    }

    /// Notices what may have opened a way that was shut.
    pub(crate) fn note_new_ways(&mut self, events: &[Event]) {
        for event in events {
            if matches!(event, Event::Took(_) | Event::Died { .. }) {
                self.floor.stairs_refused = false;
                self.floor.refused_controls.clear();
            } else if matches!(event, Event::Found(_)) {
                self.floor.search.leave_spot();
            }
        }
    }

    /// Does what there is to do on or beside the hero's tile.
    fn act_here(&mut self, view: View) -> Option<Command> {
        let here = view.pos();
        if self.floor.points_of_interest.contains(here) && !self.floor.visited.contains(here) {
            // The tile counts as visited only once nothing is left to pick up or buy.
            let upkeep =
                if self.is_careful() { self.careful_upkeep(view) } else { self.pick_up(view) };
            if upkeep.is_some() {
                return upkeep;
            }
            self.floor.visited.insert(here);
            self.floor.points_of_interest.remove(here);
        }
        self.loot(view).or_else(|| self.quest.act(view))
    }

    fn continue_path(&mut self, view: View) -> Option<Command> {
        self.route_around_foes(view, Hazards::Avoid);
        let (destination, goal) = self.floor.destination.zip(self.router.goal())?;
        self.floor.commands_roaming += u32::from(destination == Destination::Random);
        // An unknown tile comes into view well before it is reached, and the next one mostly lies the
        // same way. Planning is the bot's main cost, so it plans again only every third turn.
        let keeps_going = destination == Destination::Unexplored
            && !view.turn().is_multiple_of(3)
            && goal.distance(view.pos()) > 2;
        (keeps_going || self.is_goal(view, destination, goal)).then(|| self.next_step(view))?
    }

    /// Tries the destinations in order of importance, first by safe paths and then across hazards.
    fn start_best_path(&mut self, view: View) -> Option<Command> {
        self.floor.search.leave_spot();
        self.floor.step_refused = false;
        let way = self.quest.heading(view);
        self.floor.stairs_refused |=
            matches!(view.check(Command::Stairs(way)), Err(Refusal::Custom(_)));
        let in_a_hurry = !self.is_careful()
            || way == Way::Up
            || self.floor.hunted
            || self.floor.too_dangerous
            || matches!(crate::hunger::pressure(view), Some(Tone::Bad | Tone::Danger))
            || view.turn() > self.floor.arrival_turn + MOST_TURNS_EXPLORING;
        let last_two = if in_a_hurry {
            [Destination::Stairs, Destination::Unexplored]
        } else {
            [Destination::Unexplored, Destination::Stairs]
        };
        for hazards in [Hazards::Avoid, Hazards::Cross] {
            self.route_around_foes(view, hazards);
            for destination in
                [Destination::LastFoe, Destination::QuestSite].into_iter().chain(last_two)
            {
                if destination == Destination::Stairs
                    && !self.searches_before_stairs()
                    && let Some(stairs) = allowed(view, Command::Stairs(way))
                {
                    return Some(stairs);
                }
                if let Some(step) = self.start_path(view, destination, hazards) {
                    return Some(step);
                }
            }
            // A hazard is worth crossing for the stairs sooner than for more exploring.
            if let Some(step) = self.start_path(view, Destination::Stairs, Hazards::Cross) {
                return Some(step);
            }
        }
        None
    }

    /// Whether the stairs must wait until a round of searching is over.
    fn searches_before_stairs(&self) -> bool {
        let search = &self.floor.search;
        self.floor.stairs_refused && search.is_under_way()
            || self.quest.backtrack == Backtrack::UnderWay && !search.has_finished_round
    }

    /// With nowhere left to go, the bot gives the foes that it passed over another chance. Then it
    /// fetches keys, searches, and roams between one round of searching and the next.
    fn look_for_way_on(&mut self, view: View) -> Option<Command> {
        let floor = &mut self.floor;
        let creatures_matter = floor.step_refused
            || !floor.ignored.is_empty()
            || !floor.danger_spots.is_empty()
            || floor.last_quest_foe.is_some();
        floor.ignored.clear();
        floor.danger_spots.clear();
        if view.has(Flag::Rooted) {
            // No path can be started, so nothing is known to be shut.
            return self.roam(view);
        }
        let built_of = &view.region().get().built_of;
        let expects_secrets = self.quest.backtrack == Backtrack::UnderWay
            || [built_of.door, built_of.up, built_of.down].iter().any(|way| way.disguise.is_some());
        let patience = match (expects_secrets, creatures_matter) {
            (true, false) => 0,
            (true, true) => PATIENCE_WITH_CREATURES,
            (false, _) => USUAL_PATIENCE,
        };
        if floor.commands_roaming < patience {
            floor.commands_roaming += 1;
            return self.roam(view);
        }
        self.fetch_keys(view).or_else(|| self.search(view)).or_else(|| self.roam(view))
    }

    fn fetch_keys(&mut self, view: View) -> Option<Command> {
        if self.floor.search.is_under_way() || !self.keys.add_for_floor(view) {
            return None;
        }
        for (pos, _) in view.map().items().filter(|(_, item)| self.keys.includes(item)) {
            self.floor.visited.remove(pos);
        }
        self.find_points_of_interest(view);
        self.pick_up(view).or_else(|| self.start_best_path(view))
    }

    fn search(&mut self, view: View) -> Option<Command> {
        let secrets = secrets_on(view, view.depth(), &self.quest);
        while let Some(spot) = self.floor.search.choose_spot(view, &secrets) {
            let command = if spot == view.pos() {
                self.floor.search.search_here(view)
            } else {
                self.start_path(view, Destination::SearchSpot, Hazards::Avoid)
                    .or_else(|| self.start_path(view, Destination::SearchSpot, Hazards::Cross))
            };
            if command.is_some() {
                return command;
            }
            self.floor.search.skip_spot();
        }
        self.update_backtrack(view);
        None
    }

    /// When the last floor has been searched in vain, what the ending needs may be hidden on another.
    fn update_backtrack(&mut self, view: View) {
        let quest = &mut self.quest;
        if quest.backtrack == Backtrack::UnderWay && view.depth() == 1 {
            quest.backtrack = Backtrack::Failed;
        } else if quest.backtrack == Backtrack::NotTried
            && view.depth() == view.campaign().floors
            && self.floor.last_quest_foe.is_none()
            && quest.may_have_missed_need()
            && Method::best(view).is_some()
            && (1..view.depth()).any(|depth| !secrets_on(view, depth, quest).is_empty())
        {
            quest.backtrack = Backtrack::UnderWay;
        }
    }

    fn roam(&mut self, view: View) -> Option<Command> {
        self.start_path(view, Destination::Random, Hazards::Avoid)
            .or_else(|| self.start_path(view, Destination::Random, Hazards::Cross))
    }

    /// A step toward the nearest `goal`, over hazards only if there is no other way.
    pub(crate) fn approach(&mut self, view: View, goal: impl Fn(Pos) -> bool) -> Option<Command> {
        self.floor.destination = None;
        self.router
            .plan(*view, Hazards::Avoid, &goal)
            .or_else(|| self.router.plan(*view, Hazards::Cross, &goal))?;
        self.router.step(*view).map(Command::Move)
    }

    /// Keeps paths off nothing but dangers. A path may still end in one, where the bot then waits.
    pub(crate) fn route_around_dangers(&mut self, view: View) {
        self.router.avoided.clear();
        for pos in self.floor.caution.tiles(view) {
            if !self.floor.points_of_interest.contains(pos) && !self.floor.landmarks.contains(pos) {
                self.router.avoided.insert(pos);
            }
        }
    }

    /// Keeps paths off the foes that are left alone. Safe paths also keep out of their reach.
    fn route_around_foes(&mut self, view: View, hazards: Hazards) {
        match hazards {
            Hazards::Cross => self.router.avoided.clear(),
            Hazards::Avoid | Hazards::Wary => self.route_around_dangers(view),
        }
        for foe in view.foes() {
            if self.leaves_alone(&foe) {
                self.router.avoided.insert(foe.pos);
            }
            if hazards == Hazards::Avoid && self.avoids(&foe) {
                for pos in foe.pos.neighbors() {
                    self.router.avoided.insert(pos);
                }
            }
        }
    }

    /// Plans a path to the nearest tile of a kind of destination, and returns its first step.
    fn start_path(
        &mut self,
        view: View,
        destination: Destination,
        hazards: Hazards,
    ) -> Option<Command> {
        // A search that finds nothing covers the whole floor, so it is skipped where that is certain.
        let may_exist = match destination {
            Destination::LastFoe => self.floor.last_foe.is_some() && hazards == Hazards::Avoid,
            Destination::Stairs if self.searches_before_stairs() => false,
            Destination::QuestSite | Destination::Stairs => {
                self.floor.landmarks.iter().any(|pos| self.is_goal(view, destination, pos))
            }
            Destination::Unexplored | Destination::SearchSpot | Destination::Random => true,
        };
        if !may_exist {
            return None;
        }
        let found = self.plan_path(view, destination, hazards).or_else(|| {
            // A danger mostly passes, so where there is no way round, the bot goes up to it and waits.
            self.floor.caution.tiles(view).next()?;
            let avoided = self.router.avoided.clone();
            self.floor.caution.tiles(view).for_each(|pos| self.router.avoided.remove(pos));
            let found = self.plan_path(view, destination, hazards);
            if found.is_none() {
                self.router.avoided = avoided;
            }
            found
        });
        if let Some(step) = found.and_then(|_| self.next_step(view)) {
            self.floor.destination = Some(destination);
            return Some(step);
        }
        self.floor.destination = None;
        if destination == Destination::LastFoe {
            self.floor.last_foe = None;
        }
        // A point of interest that cannot be stood on has now been seen from as near as is possible.
        let goal = found.filter(|&goal| {
            destination == Destination::Unexplored
                && hazards == Hazards::Avoid
                && self.floor.points_of_interest.contains(goal)
        })?;
        self.floor.points_of_interest.remove(goal);
        self.floor.visited.insert(goal);
        self.start_path(view, destination, hazards)
    }

    fn plan_path(&mut self, view: View, destination: Destination, hazards: Hazards) -> Option<Pos> {
        let Self { router, floor, quest, dice, .. } = self;
        let size = view.map().size();
        let anywhere = Pos::new(dice.between(0, size.width), dice.between(0, size.height));
        match destination {
            Destination::Random => {
                let quest_foe = floor.last_quest_foe.filter(|pos| pos.distance(view.pos()) > 3);
                let center = quest_foe.unwrap_or(anywhere);
                router.plan(*view, hazards, |pos| {
                    pos.distance(center) <= 3 && view.map().is_crossable(pos) == Some(true)
                })
            }
            Destination::LastFoe
            | Destination::QuestSite
            | Destination::Unexplored
            | Destination::SearchSpot
            | Destination::Stairs => {
                router.plan(*view, hazards, |pos| is_goal(floor, quest, view, destination, pos))
            }
        }
    }

    fn next_step(&mut self, view: View) -> Option<Command> {
        let dir = self.router.step(*view)?;
        let step = allowed(view, Command::Move(dir));
        self.floor.step_refused |= step.is_none();
        step
    }

    /// Even a careless hero gathers loot where it may be needed: on the last floor, and among locks.
    fn gathers_loot(&self, view: View) -> bool {
        (self.is_careful() || view.depth() == view.campaign().floors || !self.keys.is_empty())
            && !self.quest.is_fleeing()
    }

    fn is_goal(&self, view: View, destination: Destination, pos: Pos) -> bool {
        is_goal(&self.floor, &self.quest, view, destination, pos)
    }

    /// Checks each tile once, when it first comes into view, and all of them when a map is revealed.
    fn scan_for_landmarks(&mut self, view: View) {
        let (floor, map) = (&mut self.floor, view.map());
        let map_changed = self.quest.take_map_changed();
        let is_landmark = |pos| {
            map.landmark(pos).is_some()
                || map.ground(pos).is_some_and(|ground| self.quest.is_site(ground))
        };
        let is_new = |pos| view.in_view().contains(pos) && !floor.scanned.contains(pos);
        self.needs_review = self.needs_review || view.map().items_where(is_new).next().is_some();
        floor.scanned.union_with(view.in_view(), |pos| {
            if is_landmark(pos) {
                floor.landmarks.insert(pos);
                self.needs_review = true;
            }
        });
        if map_changed {
            for pos in map.size().bounds().tiles().filter(|&pos| is_landmark(pos)) {
                floor.landmarks.insert(pos);
            }
        }
    }

    pub(crate) fn find_points_of_interest(&mut self, view: View) {
        if !self.gathers_loot(view) {
            return;
        }
        let escaping = view.campaign().bot_avoids_fights() && self.quest.heading(view) == Way::Up;
        let map = view.map();
        let mut points = BitGrid::default();
        for (pos, item) in map.items_where(|pos| !self.floor.visited.contains(pos)) {
            if self.wants(view, &item) && (!escaping || self.quest.needs_item(&item)) {
                points.insert(pos);
            }
        }
        for landmark in self.floor.landmarks.iter().filter_map(|pos| map.landmark(pos)) {
            let has_loot = landmark.terrain.get().actions.iter().any(|&action| yields_loot(action));
            if (landmark.kind == LandmarkKind::Shop || has_loot && !escaping)
                && !self.floor.visited.contains(landmark.pos)
            {
                points.insert(landmark.pos);
            }
        }
        if points.iter().any(|pos| !self.floor.points_of_interest.contains(pos)) {
            // A new point may be nearer than the one that the path leads to.
            self.floor.destination = None;
        }
        self.floor.points_of_interest = points;
    }

    /// Opens a chest or the like within reach.
    fn loot(&mut self, view: View) -> Option<Command> {
        let mut within_reach = view.pos().neighbors().chain([view.pos()]);
        if !within_reach.any(|pos| self.floor.landmarks.contains(pos)) || !self.gathers_loot(view) {
            return None;
        }
        let attempts = |pos| self.floor.loot_attempts.iter().filter(|&&tried| tried == pos).count();
        let mut candidates = view.interactions().filter(|&(pos, action)| {
            yields_loot(action)
                && !makes_second(view, action)
                && attempts(pos) < MOST_LOOT_ATTEMPTS
                && !self.quest.serves_other_ending(action)
        });
        let (pos, command) = candidates.find_map(|(pos, action)| {
            Some((pos, allowed(view, Command::Interact(pos, action))?))
        })?;
        self.floor.loot_attempts.push(pos);
        self.floor.visited.remove(pos);
        self.needs_review = true;
        Some(command)
    }
}

fn is_goal(
    floor: &FloorMemory,
    quest: &Quest,
    view: View,
    destination: Destination,
    pos: Pos,
) -> bool {
    let landmark = || floor.landmarks.contains(pos).then(|| view.map().ground(pos))?;
    match destination {
        Destination::LastFoe => floor.last_foe == Some(pos),
        Destination::QuestSite => landmark().is_some_and(|ground| quest.is_next_site(view, ground)),
        Destination::Unexplored => {
            (view.map().is_unexplored(pos) || floor.points_of_interest.contains(pos))
                && floor.danger_spots.iter().all(|spot| spot.distance(pos) > SAFE_DISTANCE)
        }
        Destination::Stairs => {
            landmark().is_some_and(|ground| ground.stairs == Some(quest.heading(view)))
        }
        Destination::SearchSpot => floor.search.spot() == Some(pos),
        Destination::Random => true,
    }
}

fn yields_loot(ability: AbilityId) -> bool {
    let action = &ability.action;
    (action.hints.loot || action.hints.scene.is_some())
        && !action.hints.perilous
        && action.confirm.is_none()
}

/// Whether an action makes a piece of equipment that the hero has already, as a forge might.
fn makes_second(view: View, ability: AbilityId) -> bool {
    let is_held = |kind| view.pack().any(|held| held.equipment && held.kind == Some(kind));
    let repeats = |effect: &Effect| matches!(effect, Effect::Create { draw } if matches!(draw.source, DrawSource::Item(kind) if is_held(kind)));
    crate::actions::find_step(ability.get().action.steps, &repeats).is_some()
}
