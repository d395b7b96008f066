//! Selectors: whom or what an effect reaches.

use super::{Phrase, is_role, phrase};
use crate::model::{Crowd, Expr, Pick, Reach, Role, Selector, Who};
use crate::schema::{Read, Reader, Words};
use crate::syntax::Node;

const PICKS: [&str; 2] = ["random", "nearest"];
/// Each group, and the word for one of it.
const GROUPS: [(&str, &str, Who); 7] = [
    ("foes", "foe", Who::Creatures(Crowd::Foes)),
    ("allies", "ally", Who::Creatures(Crowd::Allies)),
    ("others", "other", Who::Creatures(Crowd::Others)),
    ("monsters", "monster", Who::Creatures(Crowd::Monsters)),
    ("all", "all", Who::Creatures(Crowd::All)),
    ("tiles", "tile", Who::Tiles),
    ("items", "item", Who::Items),
];

impl Read for Selector {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let wanted = "targets, such as `other`, `foes within 3` or `1 random tile on floor`";
        phrase(node, reader, wanted, |phrase| phrase.selector())
    }
}

impl Phrase<'_, '_> {
    pub(super) fn selector(&mut self) -> Option<Selector> {
        let first = self.peek();
        if is_role(first) && self.ahead(1).is_any(&["", ")"]) {
            let who = Who::One(self.role()?);
            return Some(Selector {
                span: first.span,
                who,
                reach: Reach::Area,
                around: None,
                filter: None,
                pick: None,
            });
        }
        let pick = self.pick()?;
        let who = self.group(pick.is_some())?;
        let reach = self.reach()?;
        let around = if self.eat("around") { Some(self.role()?) } else { None };
        let filter = if self.eat("where") { Some(self.test()?) } else { None };
        Some(Selector { span: self.since(first), who, reach, around, filter, pick })
    }

    fn pick(&mut self) -> Option<Option<Pick>> {
        let (first, second) = (self.peek(), self.ahead(1));
        let counted = !first.is_word()
            || first.starts_with_digit()
            || second.is_any(&PICKS)
            || second.is_any(&[".", "(", "+", "-", "*", "/", ".."]);
        let count = match first.is_any(&PICKS) {
            true => Expr::Number(1),
            false if counted => self.expr()?,
            false => return Some(None),
        };
        Some(Some(if self.expect(&PICKS)? == "random" {
            Pick::Random(count)
        } else {
            Pick::Nearest(count)
        }))
    }

    fn group(&mut self, picked: bool) -> Option<Who> {
        if let Some((.., who)) =
            GROUPS.into_iter().find(|(many, one, _)| self.eat(many) || picked && self.eat(one))
        {
            return Some(who);
        }
        let word = self.word("a group such as `foes`")?;
        let roles = Role::words().filter(|role| !picked && !word.is(role));
        self.reader.unknown_word(
            word.text,
            word.span,
            "target",
            GROUPS.iter().map(|(many, ..)| *many).chain(roles),
        )
    }

    fn reach(&mut self) -> Option<Reach> {
        Some(if self.eat("within") {
            Reach::Within(self.expr()?)
        } else if self.eat("near") {
            Reach::Near(self.expr()?)
        } else if self.eat("behind") {
            Reach::Behind
        } else if self.eat("on") {
            self.expect(&["floor"]).map(|_| Reach::Floor)?
        } else if self.eat("in") {
            match self.expect(&["area", "view", "room", "pool", "pack"])? {
                "view" => Reach::View,
                "room" => Reach::Room,
                "pool" => Reach::Pool,
                "pack" => Reach::Pack,
                _ => Reach::Area,
            }
        } else {
            Reach::Area
        })
    }
}
