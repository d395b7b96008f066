//! Notes the words that stand for a formula of the hero's, so that the game can put the number in their place.

use std::cell::RefCell;
use std::rc::Rc;

use super::Describer;
use super::english::Person;
use crate::model::{Expr, Figure, Role, Shown, Stat, Variable};
use crate::schema::Ref;

/// The figures of the text that is being written.
pub type Figures = Rc<RefCell<Vec<Figure>>>;

/// A formula that the game can work out, and where to note the words that are chosen for it.
pub struct Formula {
    value: Expr,
    figures: Figures,
}

impl Formula {
    pub fn note(&self, words: &str, pattern: String, check: Option<Ref<Stat>>) {
        let mut figures = self.figures.borrow_mut();
        if figures.iter().all(|noted| noted.words != words) {
            figures.push(Figure { words: words.into(), pattern, value: self.value.clone(), check });
        }
    }

    /// Whether it is one stat or meter, whose name may stand in the text for other reasons too.
    pub fn is_a_name(&self) -> bool {
        matches!(self.value, Expr::Stat(..) | Expr::Natural(..) | Expr::Meter(..))
    }
}

impl Describer<'_> {
    /// A folded amount, if it reads only what the hero knows of itself and the floor.
    pub fn formula(&self, value: &Expr) -> Option<Formula> {
        let figures = Rc::clone(&self.vocabulary.figures);
        self.is_known_in_play(value).then(|| Formula { value: value.clone(), figures })
    }

    fn is_known_in_play(&self, expr: &Expr) -> bool {
        let is_hero = |role: &Role| {
            *role == Role::Player || *role == Role::Me && self.me.person == Person::You
        };
        match expr {
            Expr::Number(_) | Expr::Dice(..) | Expr::Variable(Variable::Depth) => true,
            // In brackets, `power` is that of something other than the entry that is being described.
            Expr::Variable(Variable::Power) => !self.in_brackets,
            Expr::Between(left, right) | Expr::Binary(_, left, right) => {
                self.is_known_in_play(left) && self.is_known_in_play(right)
            }
            Expr::Stat(role, _) | Expr::Natural(role, _) => is_hero(role),
            Expr::Meter(role, meter) => {
                is_hero(role) && self.content[*meter].shown != Shown::Hidden
            }
            Expr::Variable(_) | Expr::Property(..) | Expr::Count(_) => false,
        }
    }

    /// Whether a role is the hero, or is whoever a monster turns on, which is mostly the hero.
    pub fn stands_for_hero(&self, role: Role) -> bool {
        self.role(role).person == Person::You
            || self.monster.is_some() && matches!(role, Role::It | Role::Other)
    }
}
