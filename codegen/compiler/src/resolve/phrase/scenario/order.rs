//! The commands of a scenario.

use super::super::mark::{Subject, marks};
use super::*;
use crate::schema::Words;

const WANTED: &str = "a command, such as `wait 5`, `hit g` or `cast blink`";
const MOST_TIMES: i32 = 10_000;
const VERBS: [&str; 21] = [
    "wait", "move", "hit", "shoot", "reload", "cast", "use", "equip", "unequip", "drop", "take",
    "buy", "sell", "go", "close", "train", "resign", "throw", "learn", "sneak", "choose",
];

pub(super) fn read(actor: Letter, node: &Node, reader: &mut Reader) -> Option<ScenarioAction> {
    phrase(node, reader, WANTED, |phrase| {
        let order = phrase.order(node.text()?)?;
        Some(ScenarioAction::Order(actor, order, phrase.times()?))
    })
}

impl Phrase<'_, '_> {
    fn order(&mut self, line: &str) -> Option<Order> {
        Some(match self.expect(&VERBS)? {
            "wait" => Order::Wait,
            "move" if self.eat("to") => Order::MoveTo(self.name()?),
            "move" => Order::Move(self.one()?),
            "hit" => Order::Hit(self.unless_done(Self::name)?),
            "shoot" => Order::Shoot(self.unless_done(Self::name)?),
            "reload" => Order::Reload,
            "use" if !self.names_only_an_ability() => Order::Use(self.item()?, self.pointing()?),
            "cast" | "use" => Order::Invoke(self.reference()?, self.pointing()?),
            "equip" => Order::Equip(self.item()?),
            "unequip" => Order::Unequip(self.item()?),
            "drop" => Order::Drop(self.item()?),
            "throw" => Order::Throw(self.item()?, self.expect(&["at"]).and_then(|_| self.name())?),
            "take" => Order::Take(self.unless_done(Self::item)?.unwrap_or_default()),
            "buy" => Order::Buy(self.item()?),
            "sell" => Order::Sell(self.item()?),
            "go" => Order::Go(self.one()?),
            "close" => Order::Close(self.name()?),
            "train" => Order::Train(self.reference()?),
            "learn" => Order::Learn(self.reference()?),
            "sneak" => Order::Sneak,
            "choose" => {
                let pointing =
                    if self.eat("with") { Pointing::On(self.item()?) } else { Pointing::Nothing };
                Order::Choose(
                    if self.peek().text.is_empty() { String::new() } else { self.quotation(line)? },
                    pointing,
                )
            }
            _ => Order::Resign,
        })
    }

    fn one<W: Words>(&mut self) -> Option<W> {
        let word = self.word(&W::TYPE.noun())?;
        self.reader.word_at(word.text, word.span)
    }

    /// A part of a command that can be left out.
    fn unless_done<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        let done = self.peek().text.is_empty() || self.peek().is_digits();
        if done { Some(None) } else { read(self).map(Some) }
    }

    fn names_only_an_ability(&self) -> bool {
        let is = |kind| self.reader.ids().find(kind, self.peek().text).is_some();
        is(Ability::KIND) && !is(Item::KIND)
    }

    pub(super) fn item(&mut self) -> Option<Vec<Mark>> {
        let word = self.word("an item")?;
        marks(word.text, word.span, &[Subject::Item], self.reader)
    }

    fn pointing(&mut self) -> Option<Pointing> {
        Some(if self.eat("at") {
            Pointing::At(self.name()?)
        } else if self.eat("on") {
            Pointing::On(self.item()?)
        } else {
            Pointing::Nothing
        })
    }

    fn times(&mut self) -> Option<i32> {
        let number = self.peek();
        if !number.is_digits() {
            return Some(1);
        }
        let times = self.integer()?;
        self.eat("times");
        if !(1..=MOST_TIMES).contains(&times) {
            let message = format!("a command cannot be given {times} times");
            let help = format!("write a number from 1 to {MOST_TIMES}");
            return self.reader.fail(Code::OutOfRange, number.span, message, help);
        }
        Some(times)
    }
}
