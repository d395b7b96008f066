//! Marks: the one word that says what something is.

use crate::diagnostic::{Code, Span, quoted};
use crate::model::*;
use crate::schema::{Kind, Link, Read, Reader, Tabled, Words};
use crate::syntax::Node;

/// What a word is said of, which decides what it can mean.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Creature,
    Item,
    Tile,
    Event,
    God,
    /// What is cured, or does no harm.
    Affliction,
    /// What is let go of.
    Load,
    /// What a monster stays on or off: a tile, or the items on it.
    Ground,
}

impl Subject {
    pub(super) fn of(role: Role) -> &'static [Self] {
        match role {
            Role::Me | Role::Other | Role::Player | Role::Bond => &[Self::Creature],
            Role::Item => &[Self::Item],
            Role::Tile => &[Self::Tile],
            Role::Event => &[Self::Event],
            Role::God => &[Self::God],
            Role::It => &[Self::Creature, Self::Item, Self::Tile],
        }
    }

    fn kinds(self) -> &'static [&'static Kind] {
        match self {
            Self::Creature => &[
                Monster::KIND,
                Race::KIND,
                Class::KIND,
                Talent::KIND,
                Status::KIND,
                Template::KIND,
                Tag::KIND,
            ],
            Self::Item => &[Item::KIND, Template::KIND, Ability::KIND, Tag::KIND],
            Self::Tile => &[Terrain::KIND, Tag::KIND],
            Self::Event => &[
                DamageType::KIND,
                Meter::KIND,
                Ability::KIND,
                Item::KIND,
                Status::KIND,
                Terrain::KIND,
                Tag::KIND,
            ],
            Self::God => &[God::KIND, Tag::KIND],
            Self::Affliction => {
                &[Status::KIND, Template::KIND, Terrain::KIND, DamageType::KIND, Tag::KIND]
            }
            Self::Load => &[Item::KIND, Tag::KIND],
            Self::Ground => &[Terrain::KIND, Item::KIND, Tag::KIND],
        }
    }

    fn states(self) -> &'static [State] {
        use State::*;
        match self {
            Self::Creature => &[
                Hero, Alive, Foe, Ally, Asleep, Unaware, Unique, Summoned, Harmed, Moving, Waiting,
                Threatened, Loved, Hated, Visible, Known, Dark, Indoors, Attacking, Assailed, Kin,
                Ahead, Opposite, InLine, Winding, Disguised, Leaderless, Narrow, Marked,
            ],
            Self::Item | Self::Load => {
                &[Visible, Known, Dark, Indoors, Equipped, Weapon, Armor, Any, Narrow, Marked]
            }
            Self::Tile | Self::Ground => {
                &[Visible, Known, Dark, Open, Solid, Bare, Indoors, InLine, Narrow, Marked]
            }
            Self::Event => &[Weapon, Melee, Ranged, Spell, Critical, First, Deeper],
            Self::God => &[Patron, Rival],
            Self::Affliction => &[],
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Creature => "tag, status or creature",
            Self::Item | Self::Load => "item or tag",
            Self::Tile => "terrain or tag",
            Self::Ground => "terrain, item or tag",
            Self::Event => "damage type, tag or cause",
            Self::God => "god or tag",
            Self::Affliction => "status, damage type or tag",
        }
    }
}

fn mark(link: Link) -> Option<Mark> {
    macro_rules! first_of {
        ($($variant:ident)*) => { None$(.or_else(|| link.to().map(Mark::$variant)))* };
    }
    first_of!(Monster Race Class Talent Status Template Item Terrain Ability DamageType Meter God Tag)
}

/// Every meaning of a word that suits one of the subjects; at least one.
pub(super) fn marks(
    word: &str,
    span: Span,
    subjects: &[Subject],
    reader: &mut Reader,
) -> Option<Vec<Mark>> {
    let kinds = || subjects.iter().flat_map(|subject| subject.kinds()).copied();
    let states = || subjects.iter().flat_map(|subject| subject.states()).copied();
    let has_flags = subjects.contains(&Subject::Creature);
    let meanings = reader.ids().meanings(word);
    let links = kinds().filter_map(|kind| meanings.iter().find(|link| link.kind == kind));
    let flag = Flag::from_word(word).filter(|_| has_flags).map(Mark::Flag);
    let state = states().find(|state| state.word().eq_ignore_ascii_case(word)).map(Mark::State);
    let mut marks = Vec::new();
    for mark in links.filter_map(|&link| mark(Link { span, ..link })).chain(flag).chain(state) {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    if !marks.is_empty() {
        reader.check_case(word, &word.to_ascii_lowercase(), span);
        return Some(marks);
    }
    if let Some(state) =
        State::from_word(word).filter(|_| meanings.is_empty() && !reader.ids().may_be_unread(word))
    {
        let meaning = State::TYPE.variants[state.position()].doc;
        let message = format!("the state {} cannot be said of this", quoted(word));
        return reader.fail(
            Code::WrongKind,
            span,
            message,
            format!("it is said of {}", meaning.to_lowercase()),
        );
    }
    let words: Vec<&str> =
        states().map(State::word).chain(Flag::words().filter(|_| has_flags)).collect();
    let noun = if let [only] = subjects { only.noun() } else { "id, tag or state" };
    reader.unknown_id(word, span, noun, &kinds().collect::<Vec<_>>(), &words)
}

impl Read for Mark {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        marks(reader.scalar(node, "an id or a tag")?, node.span, &[Subject::Load], reader)?
            .first()
            .copied()
    }

    fn read_into(node: &Node, reader: &mut Reader, list: &mut Vec<Self>) -> Option<()> {
        list.extend(marks(
            reader.scalar(node, "an id or a tag")?,
            node.span,
            &[Subject::Affliction],
            reader,
        )?);
        Some(())
    }
}
