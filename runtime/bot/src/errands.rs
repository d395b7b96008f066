//! Where to walk when nothing presses.

use super::*;
use eldritch_engine::game::view::Site;

/// After this many turns on a floor, the bot stops exploring it.
const LONG_ENOUGH: u32 = 5000;
/// How often it tries a lock or the like.
const MOST_TRIES: usize = 6;

/// How far it keeps from the lair of a foe that it avoids.
const BERTH: i32 = 5;

/// In the order that they are taken up.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Trail,
    Quest,
    Explore,
    Stairs,
    Wander,
}

impl Bot {
    pub(super) fn run_errands(&mut self, view: View) -> Option<Command> {
        self.note_landmarks(view);
        let here = view.pos();
        if self.floor.lures.contains(here) && !self.floor.visited.contains(here) {
            // What is here is dealt with as a chore, before the tile is struck off.
            if let Some(chore) = self.is_careful().then(|| self.keep_house(view)).flatten() {
                return Some(chore);
            }
            self.floor.visited.insert(here);
            self.floor.lures.remove(here);
        }
        if let Some(command) = self.plunder(view).or_else(|| self.quest.act(view)) {
            return Some(command);
        }
        if std::mem::take(&mut self.unsettled) {
            self.note_lures(view);
        }
        self.floor.trail = self.floor.trail.filter(|&trail| trail.distance(here) > 1);

        self.shun(view, Hazards::Avoid);
        let ongoing = self.floor.errand.zip(self.router.goal());
        // What was unknown comes into view well before it is reached, and the way on mostly leads there still.
        let coasts = |errand, goal: Pos| {
            errand == Errand::Explore && !view.turn().is_multiple_of(3) && goal.distance(here) > 2
        };
        if ongoing
            .is_some_and(|(errand, goal)| coasts(errand, goal) || self.is_goal(view, errand, goal))
            && let Some(step) = self.step(view)
        {
            return Some(step);
        }
        let way = self.quest.heading(view);
        let dives = !self.is_careful()
            || way == Way::Up
            || self.floor.hunted
            || self.floor.outstayed
            || view.turn() > self.floor.arrived + LONG_ENOUGH;
        let later = if dives {
            [Errand::Stairs, Errand::Explore]
        } else {
            [Errand::Explore, Errand::Stairs]
        };
        for hazards in [Hazards::Avoid, Hazards::Brave] {
            self.shun(view, hazards);
            for errand in [Errand::Trail, Errand::Quest].into_iter().chain(later) {
                if errand == Errand::Stairs && allowed(view, Command::Stairs(way)).is_some() {
                    return Some(Command::Stairs(way));
                }
                if let Some(step) = self.set_out(view, errand, hazards) {
                    return Some(step);
                }
            }
            // With the stairs out of safe reach, they come before more exploring.
            if let Some(step) = self.set_out(view, Errand::Stairs, Hazards::Brave) {
                return Some(step);
            }
        }
        self.floor.ignored.clear();
        self.floor.dreaded.clear();
        self.set_out(view, Errand::Wander, Hazards::Avoid)
            .or_else(|| self.set_out(view, Errand::Wander, Hazards::Brave))
    }

    /// Keeps ways off the foes that are left alone and, where there is a choice, out of their reach.
    fn shun(&mut self, view: View, hazards: Hazards) {
        self.router.shunned.clear();
        for foe in view.foes() {
            let avoided = self.avoids(&foe);
            if avoided || self.quest.shuns(&foe) || self.quest.flees(&foe) {
                self.router.shunned.insert(foe.pos);
            }
            for pos in foe.pos.neighbors().filter(|_| avoided && hazards == Hazards::Avoid) {
                self.router.shunned.insert(pos);
            }
        }
    }

    fn set_out(&mut self, view: View, errand: Errand, hazards: Hazards) -> Option<Command> {
        let exists = match errand {
            Errand::Trail => self.floor.trail.is_some() && hazards == Hazards::Avoid,
            Errand::Quest | Errand::Stairs => {
                self.floor.landmarks.iter().any(|pos| self.is_goal(view, errand, pos))
            }
            Errand::Explore | Errand::Wander => true,
        };
        if !exists {
            return None;
        }
        let size = view.map().size();
        let afar = Pos::new(self.whims.between(0, size.width), self.whims.between(0, size.height));
        let afar = self.floor.lair.filter(|lair| lair.distance(view.pos()) > 3).unwrap_or(afar);
        let Self { router, floor, quest, .. } = self;
        let found = match errand {
            Errand::Wander => router.plan(view, hazards, |pos| {
                pos.distance(afar) <= 3 && view.map().outline(pos) == Some(true)
            }),
            // By far the commonest, so it is worth a search of its own.
            Errand::Explore => router.plan(view, hazards, |pos| is_unexplored(floor, view, pos)),
            _ => router.plan(view, hazards, |pos| is_goal(floor, quest, view, errand, pos)),
        };
        self.floor.errand = Some(errand);
        let step = found.and_then(|_| self.step(view));
        if step.is_none() {
            self.floor.errand = None;
            self.floor.trail = self.floor.trail.filter(|_| errand != Errand::Trail);
            // A lure that cannot be stood on has been seen from as near as can be.
            if let Some(goal) =
                found.filter(|_| errand == Errand::Explore && hazards == Hazards::Avoid)
                && self.floor.lures.contains(goal)
            {
                self.floor.lures.remove(goal);
                self.floor.visited.insert(goal);
                return self.set_out(view, errand, hazards);
            }
        }
        step
    }

    fn step(&mut self, view: View) -> Option<Command> {
        let dir = self.router.step(view)?;
        allowed(view, Command::Move(dir))
    }

    /// Even a careless player searches the last floor, for what the ending needs.
    fn pokes_about(&self, view: View) -> bool {
        self.is_careful() || view.depth() == view.campaign().floors
    }

    fn is_goal(&self, view: View, errand: Errand, pos: Pos) -> bool {
        is_goal(&self.floor, &self.quest, view, errand, pos)
    }

    /// Each tile is looked over once, when it first comes into view.
    fn note_landmarks(&mut self, view: View) {
        let floor = &mut self.floor;
        let is_fresh = |pos| view.in_view().contains(pos) && !floor.surveyed.contains(pos);
        self.unsettled = self.unsettled || view.map().items_where(is_fresh).next().is_some();
        floor.surveyed.absorb(view.in_view(), |pos| {
            if view.map().landmark(pos).is_some() {
                floor.landmarks.insert(pos);
                self.unsettled = true;
            }
        });
        if self.quest.has_map_changed() {
            view.map().landmarks().for_each(|landmark| _ = floor.landmarks.insert(landmark.pos));
        }
    }

    pub(super) fn note_lures(&mut self, view: View) {
        if !self.pokes_about(view) {
            return;
        }
        let hurried = view.campaign().stealth.is_some() && self.quest.heading(view) == Way::Up;
        let map = view.map();
        let mut lures = BitGrid::default();
        for (pos, goods) in map.items_where(|pos| !self.floor.visited.contains(pos)) {
            if self.wants(view, &goods) && (!hurried || self.quest.needs_item(&goods)) {
                lures.insert(pos);
            }
        }
        for landmark in self.floor.landmarks.iter().filter_map(|pos| map.landmark(pos)) {
            let loot = landmark.terrain.get().actions.iter().any(|&action| is_plunder(action));
            if (landmark.site == Site::Shop || loot && !hurried)
                && !self.floor.visited.contains(landmark.pos)
            {
                lures.insert(landmark.pos);
            }
        }
        if lures.iter().any(|pos| !self.floor.lures.contains(pos)) {
            self.floor.errand = None;
        }
        self.floor.lures = lures;
    }

    /// Opens a chest or the like within reach.
    fn plunder(&mut self, view: View) -> Option<Command> {
        if !view.pos().neighbors().chain([view.pos()]).any(|pos| self.floor.landmarks.contains(pos))
            || !self.pokes_about(view)
        {
            return None;
        }
        let tries = |pos| self.floor.tries.iter().filter(|&&tried| tried == pos).count();
        let mut open = view.interactions().filter(|&(pos, action)| {
            is_plunder(action) && tries(pos) < MOST_TRIES && !self.quest.is_foreign(action)
        });
        let (pos, command) = open.find_map(|(pos, action)| {
            Some((pos, allowed(view, Command::Interact(pos, action))?))
        })?;
        self.floor.tries.push(pos);
        self.floor.visited.remove(pos);
        self.unsettled = true;
        Some(command)
    }
}

fn is_goal(floor: &FloorNotes, quest: &Quest, view: View, errand: Errand, pos: Pos) -> bool {
    let ground = || view.map().ground(pos);
    match errand {
        Errand::Trail => floor.trail == Some(pos),
        Errand::Quest => {
            floor.landmarks.contains(pos)
                && ground().is_some_and(|ground| quest.leads_to(view, ground))
        }
        Errand::Explore => is_unexplored(floor, view, pos),
        Errand::Stairs => {
            floor.landmarks.contains(pos)
                && ground().is_some_and(|ground| ground.stairs == Some(quest.heading(view)))
        }
        Errand::Wander => true,
    }
}

#[inline]
fn is_unexplored(floor: &FloorNotes, view: View, pos: Pos) -> bool {
    (view.map().outline(pos).is_none() || floor.lures.contains(pos))
        && floor.dreaded.iter().all(|foe| foe.distance(pos) > BERTH)
}

fn is_plunder(ability: AbilityId) -> bool {
    let action = &ability.action;
    action.hints.loot && !action.hints.perilous && action.confirm.is_none()
}
