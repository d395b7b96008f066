//! The hero's view, with the answers that one decision asks for many times kept until it is made.

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;

use eldritch_engine::game::view::{AbilityView, Creature, CreatureId, Odds, Precision};
use eldritch_engine::game::{self, Hand, ItemView};

type Attack = (CreatureId, Hand);

#[derive(Default)]
pub struct Answers {
    pack: OnceCell<Vec<ItemView>>,
    abilities: OnceCell<Vec<AbilityView>>,
    foes: OnceCell<Vec<Creature>>,
    odds: RefCell<Vec<(Attack, Option<Odds>)>>,
}

/// Every other question goes to the engine's view.
#[derive(Clone, Copy)]
pub struct View<'a> {
    view: game::View<'a>,
    answers: &'a Answers,
}

impl<'a> Deref for View<'a> {
    type Target = game::View<'a>;

    fn deref(&self) -> &Self::Target {
        &self.view
    }
}

impl<'a> View<'a> {
    /// `answers` must be new.
    pub fn new(view: game::View<'a>, answers: &'a Answers) -> Self {
        Self { view, answers }
    }

    pub fn pack(self) -> impl Iterator<Item = ItemView> + 'a {
        self.answers.pack.get_or_init(|| self.view.pack().collect()).iter().copied()
    }

    pub fn abilities(self) -> impl Iterator<Item = AbilityView> + 'a {
        self.answers.abilities.get_or_init(|| self.view.abilities().collect()).iter().copied()
    }

    pub fn foes(self) -> impl Iterator<Item = Creature> + 'a {
        self.answers.foes.get_or_init(|| self.view.foes().collect()).iter().copied()
    }

    /// The rough odds of the hero's attack on a foe.
    pub fn odds_against(self, foe: &Creature, hand: Hand) -> Option<Odds> {
        let mut known = self.answers.odds.borrow_mut();
        if let Some(&(_, odds)) = known.iter().find(|(attack, _)| *attack == (foe.id, hand)) {
            return odds;
        }
        let odds = self.view.odds_against(foe, hand, Precision::Rough);
        known.push(((foe.id, hand), odds));
        odds
    }
}
