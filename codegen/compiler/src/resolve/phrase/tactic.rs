//! Maneuvers and disguises.

use super::mark::{Subject, marks};
use super::{Phrase, phrase};
use crate::diagnostic::Code;
use crate::model::{Item, Likeness, Maneuver, Mark, Monster, Terrain};
use crate::schema::{Read, Reader, Tabled};
use crate::syntax::Node;

/// The greatest distance that a maneuver can name, which is as far as any creature sees.
const FARTHEST: i32 = 30;

const VERBS: &[&str] = &[
    "keep", "flee", "surround", "shun", "guard", "patrol", "lurk", "follow", "go", "seek", "use",
    "wander", "wait", "attack",
];

impl Read for Maneuver {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let wanted = "a maneuver, such as `keep range 4`, `shun narrow` or `guard within 5`";
        phrase(node, reader, wanted, |phrase| phrase.maneuver())
    }
}

impl Phrase<'_, '_> {
    fn maneuver(&mut self) -> Option<Maneuver> {
        Some(match self.expect(VERBS)? {
            "keep" => match self.expect(&["range", "to"])? {
                "range" => Maneuver::KeepRange(self.tiles(2)?),
                _ => Maneuver::KeepTo(self.ground()?),
            },
            "flee" => Maneuver::Flee,
            "surround" => Maneuver::Surround,
            "shun" => Maneuver::Shun(self.ground()?),
            "guard" => Maneuver::Guard(self.within(0)?),
            "patrol" => Maneuver::Patrol,
            "lurk" => Maneuver::Lurk(self.within(1)?),
            "follow" => self.expect(&["leader"]).map(|_| Maneuver::FollowLeader)?,
            "go" => self.expect(&["home"]).map(|_| Maneuver::GoHome)?,
            "seek" => Maneuver::Seek(Box::new(self.selector()?)),
            "use" => {
                let ability = self.reference()?;
                let on = if self.eat("on") { Some(Box::new(self.selector()?)) } else { None };
                Maneuver::Use(ability, on)
            }
            "wander" => Maneuver::Wander,
            "wait" => Maneuver::Wait,
            _ => Maneuver::Attack,
        })
    }

    fn within(&mut self, least: i32) -> Option<i32> {
        self.expect(&["within"])?;
        self.tiles(least)
    }

    fn tiles(&mut self, least: i32) -> Option<i32> {
        let (span, tiles) = (self.peek().span, self.integer()?);
        if (least..=FARTHEST).contains(&tiles) {
            return Some(tiles);
        }
        let help = format!("write a number of tiles from {least} to {FARTHEST}");
        self.reader.fail(Code::OutOfRange, span, format!("{tiles} is out of range here"), help)
    }

    /// A word that is said of a tile, or that names the items which may lie on one.
    fn ground(&mut self) -> Option<Vec<Mark>> {
        let word = self.word("a terrain, an item, a tag or a state such as `narrow`")?;
        marks(word.text, word.span, &[Subject::Ground], self.reader)
    }
}

impl Read for Likeness {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        phrase(node, reader, "the id of an item, a terrain or a monster", |phrase| {
            let (word, reader) = (phrase.word("an id")?, &mut *phrase.reader);
            let (text, span) = (word.text, word.span);
            let found = (reader.try_reference(text, span).map(Self::Item))
                .or_else(|| reader.try_reference(text, span).map(Self::Terrain))
                .or_else(|| reader.try_reference(text, span).map(Self::Monster));
            let kinds = [Item::KIND, Terrain::KIND, Monster::KIND];
            found.or_else(|| reader.unknown_id(text, span, "item, terrain or monster", &kinds, &[]))
        })
    }
}
