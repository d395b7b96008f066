//! How a run can end, other than by death.

use super::{Ability, Condition, God, Item, Meter, Monster, Stat, Terrain, Waivers};
use crate::schema::{Link, Model, Ref};

/// An end to the run, reached by a `finish` effect.
#[derive(Model, Clone, Debug)]
pub struct Ending {
    /// The name that players see.
    pub name: String,
    /// What the end screen says.
    pub text: String,
    /// Other texts, of which the first that holds is used instead.
    pub variants: Vec<Variant>,
    /// Whether it counts as winning.
    pub wins: bool,
    /// Whether the scores call it a partial victory, which is worth half as many points again.
    pub partial: bool,
    /// Whether the run goes on. However it then ends, it has this ending.
    pub play_on: bool,
    /// What the hero must do to reach it, in order. The proofs check these, and the bot follows them.
    pub needs: Vec<Need>,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// Another text for an ending.
#[derive(Model, Clone, Debug)]
pub struct Variant {
    /// When it is used, with the roles of the rule that finished the run.
    #[model(key = "if")]
    pub condition: Condition,
    /// What the end screen says.
    pub text: String,
}

/// A step toward an ending: `reach` a terrain, `take` or `destroy` an item, `kill` or `wake` a
/// monster, `use` an ability, `please` a god fully, `drain` a meter and endure it, or
/// `train` a skill `to` so many points.
#[derive(Model, Clone, Debug)]
#[model(phrase)]
pub enum Need {
    Reach(Ref<Terrain>),
    Take(Ref<Item>),
    Destroy(Ref<Item>),
    Kill(Ref<Monster>),
    Wake(Ref<Monster>),
    Use(Ref<Ability>),
    /// One god, or with `please any`, whichever.
    Please(Option<Ref<God>>),
    Drain(Ref<Meter>),
    Train(Ref<Stat>, i32),
}

impl Need {
    /// The terrain, item, monster or ability that the hero must get to.
    pub fn thing(&self) -> Option<Link> {
        match self {
            Self::Reach(terrain) => Some(terrain.0),
            Self::Take(item) | Self::Destroy(item) => Some(item.0),
            Self::Kill(monster) | Self::Wake(monster) => Some(monster.0),
            Self::Use(ability) => Some(ability.0),
            Self::Please(_) | Self::Drain(_) | Self::Train(..) => None,
        }
    }
}

/// A feat that the end screen names.
#[derive(Model, Clone, Debug)]
pub struct Honor {
    /// The name that players see.
    pub name: String,
    /// What must hold of the hero, `self`, as the run ends.
    #[model(key = "if")]
    pub condition: Condition,
}
