//! Paths over the tiles that the hero knows, using the same rule of passage as movement does.

use crate::base::{BitGrid, Dir, Pathfinder, Pos};
use crate::content::{Id, TerrainId};
use crate::game::Command;
use crate::game::view::{Passage, View};

/// Whether a path may cross terrain that is known to be harmful. None leads across a hole or a current.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hazards {
    /// Also keeps off whatever the player would have to be asked about, such as a locked door or a mark.
    Wary,
    #[default]
    Avoid,
    Cross,
}

impl Hazards {
    pub fn allows(self, passage: Passage) -> bool {
        match passage {
            Passage::Blocked(_) => false,
            Passage::Closed => true,
            Passage::Open { hazard, .. } => {
                hazard.is_none_or(|it| self == Self::Cross && it.is_firm())
            }
        }
    }

    /// Whether a path may cross a known tile.
    pub(super) fn permits(self, view: View, pos: Pos) -> bool {
        let map = view.map();
        map.ground(pos).is_some_and(|ground| {
            self.allows(view.passage_over(ground, map.covers(pos)))
                && (self != Self::Wary
                    || !map.is_marked(pos)
                        && view.risk_of_entering(ground, map.cover_amounts(pos)).is_none())
        })
    }
}

/// Plans a path, and gives its steps for as long as they stay safe.
pub struct Router {
    paths: Pathfinder,
    /// The steps left, last first, from `at`.
    steps: Vec<Dir>,
    at: Pos,
    goal: Option<Pos>,
    hazards: Hazards,
    /// For each terrain, whether this search has found that it can be walked on.
    is_walkable: Vec<Option<bool>>,
    /// Tiles that a path may end on but may not cross.
    pub avoided: BitGrid,
}

impl Default for Router {
    fn default() -> Self {
        Self {
            paths: Pathfinder::default(),
            steps: Vec::new(),
            at: Pos::default(),
            goal: None,
            hazards: Hazards::Avoid,
            is_walkable: vec![None; TerrainId::all().len()],
            avoided: BitGrid::default(),
        }
    }
}

impl Router {
    /// Plans the shortest path to any tile that is a `goal`. Only that last tile may be unknown or
    /// impassable.
    pub fn plan(
        &mut self,
        view: View,
        hazards: Hazards,
        goal: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let Self { paths, is_walkable, avoided, .. } = self;
        let map = view.map();
        let interior = map.size().interior();
        is_walkable.fill(None);
        let mut walkable = |pos| {
            let Some(ground) = map.ground(pos) else { return false };
            // Of two doors of one kind, the hero may have the key to only one.
            if ground.key.is_some() && matches!(view.passage(pos), Some(Passage::Blocked(_))) {
                return false;
            }
            let is_bare =
                map.cover(pos).is_none() && !(hazards == Hazards::Wary && map.is_marked(pos));
            let allowed = match is_bare {
                true => {
                    *is_walkable[ground.index()].get_or_insert_with(|| hazards.permits(view, pos))
                }
                false => hazards.permits(view, pos),
            };
            allowed && interior.contains(pos) && !avoided.contains(pos)
        };
        let classify = |pos| if goal(pos) { Some(true) } else { walkable(pos).then_some(false) };
        self.steps.clear();
        self.goal = Some(view.pos()).filter(|&here| goal(here)).or_else(|| {
            paths
                .flood_with(view.pos(), classify)
                .inspect(|&goal| self.steps.extend(paths.steps_back(goal)))
        });
        (self.at, self.hazards) = (view.pos(), hazards);
        self.goal
    }

    /// Plans a path to a visible creature. If unexplored darkness lies between, the path leads to
    /// its first tile instead.
    pub fn plan_toward(&mut self, view: View, hazards: Hazards, target: Pos) -> Option<Pos> {
        self.plan(view, hazards, |pos| pos == target).or_else(|| {
            let mut between = view.pos().ray(target).take(view.pos().distance(target) as usize);
            let dark = between.find(|&pos| view.map().ground(pos).is_none())?;
            self.plan(view, hazards, |pos| pos == dark)
        })
    }

    /// Where the current path ends.
    pub fn goal(&self) -> Option<Pos> {
        self.goal
    }

    /// The tiles still to be entered, in order.
    pub fn path(&self) -> impl Iterator<Item = Pos> + '_ {
        self.steps.iter().rev().scan(self.at, |pos, &dir| {
            *pos = pos.step(dir);
            Some(*pos)
        })
    }

    pub fn forget(&mut self) {
        self.steps.clear();
        self.goal = None;
    }

    /// The next step, unless the hero has arrived or strayed, or the step is no longer safe.
    pub fn step(&mut self, view: View) -> Option<Dir> {
        if self.at.step(*self.steps.last()?) == view.pos() {
            self.steps.pop();
            self.at = view.pos();
        }
        let dir = *self.steps.last().filter(|_| self.at == view.pos())?;
        let next = self.at.step(dir);
        // A wary path may end on a risk, which the player is then asked about.
        let is_new_risk = self.hazards == Hazards::Wary
            && self.goal != Some(next)
            && (view.map().is_marked(next) || view.risk_of(Command::Move(dir)).is_some());
        (self.hazards.allows(view.passage(next)?) && !is_new_risk && !self.avoided.contains(next))
            .then_some(dir)
    }
}
