//! Ways over the tiles that the hero knows, by the game's own rule of passage.

use crate::base::{BitGrid, Dir, Pathfinder, Pos};
use crate::content::*;
use crate::game::view::{Passage, View};

/// Whether a way may cross what is known to harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hazards {
    #[default]
    Avoid,
    Cross,
}

impl Hazards {
    pub fn allows(self, passage: Passage) -> bool {
        match passage {
            Passage::Blocked(_) => false,
            Passage::Closed => true,
            Passage::Open { hazard, .. } => hazard.is_none() || self == Self::Cross,
        }
    }
}

/// Plans a way, and follows it for as long as it holds.
pub struct Router {
    paths: Pathfinder,
    /// The steps left, last first, from `at`.
    steps: Vec<Dir>,
    at: Pos,
    goal: Option<Pos>,
    hazards: Hazards,
    /// For each terrain, whether this search has found that it can be walked on.
    verdicts: Vec<Option<bool>>,
    /// Tiles that no way goes through, though one may end there.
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
            verdicts: vec![None; TerrainId::all().len()],
            avoided: BitGrid::default(),
        }
    }
}

impl Router {
    /// Plans the shortest way to a tile that is a `goal`. That tile alone may be unknown or impassable.
    pub fn plan(
        &mut self,
        view: View,
        hazards: Hazards,
        goal: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let Self { paths, verdicts, avoided, .. } = self;
        let map = view.map();
        let interior = map.size().interior();
        verdicts.fill(None);
        let mut walkable = |pos| {
            let Some(ground) = map.ground(pos) else { return false };
            let admitted = match map.cover(pos) {
                None => *verdicts[ground.index()]
                    .get_or_insert_with(|| hazards.allows(view.passage_over(ground, None))),
                cover => hazards.allows(view.passage_over(ground, cover)),
            };
            admitted && interior.contains(pos) && !avoided.contains(pos)
        };
        let judge = |pos| if goal(pos) { Some(true) } else { walkable(pos).then_some(false) };
        self.steps.clear();
        self.goal = Some(view.pos()).filter(|&here| goal(here)).or_else(|| {
            paths
                .flood_with(view.pos(), judge)
                .inspect(|&goal| self.steps.extend(paths.steps_back(goal)))
        });
        (self.at, self.hazards) = (view.pos(), hazards);
        self.goal
    }

    /// Plans a way to a creature in view. One that is lit may stand beyond darkness, which is then the way.
    pub fn plan_toward(&mut self, view: View, target: Pos) -> Option<Pos> {
        self.plan(view, Hazards::Avoid, |pos| pos == target).or_else(|| {
            let mut between = view.pos().ray(target).take(view.pos().distance(target) as usize);
            let dark = between.find(|&pos| view.map().ground(pos).is_none())?;
            self.plan(view, Hazards::Avoid, |pos| pos == dark)
        })
    }

    /// Where the present way leads.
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
        (self.hazards.allows(view.passage(next)?) && !self.avoided.contains(next)).then_some(dir)
    }
}
