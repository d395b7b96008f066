//! Groups of creatures, tiles and items in words.

use super::Describer;
use super::conditions::{Conjuncts, marks_of};
use super::english::{Noun, Person, indefinite, joined, plural};
use crate::model::{Crowd, Expr, Mark, Pick, Reach, Role, Selector, State, Test, Who};

/// How many of a group are meant.
enum Extent {
    All,
    /// "a foe", "a random foe" or "the nearest foe"
    One(&'static str),
    Several(String),
}

impl Describer<'_> {
    pub fn selected(&self, selector: &Selector) -> Noun {
        let several =
            |count, how| Extent::Several(format!("{} {how}", self.quantity(count).bare()));
        let extent = match &selector.pick {
            None => Extent::All,
            Some(Pick::Random(Expr::Number(1))) => Extent::One("a random"),
            Some(Pick::Nearest(Expr::Number(1))) => Extent::One("the nearest"),
            Some(Pick::Random(count)) => several(count, "random"),
            Some(Pick::Nearest(count)) => several(count, "nearest"),
        };
        self.group(selector, extent)
    }

    pub fn any_one(&self, selector: &Selector) -> String {
        self.group(selector, Extent::One("")).words
    }

    fn group(&self, selector: &Selector, extent: Extent) -> Noun {
        let is_one = matches!(extent, Extent::One(_));
        let mut conjuncts = Conjuncts::of(selector.filter.as_ref());
        let noun = match selector.who {
            Who::One(role) => return self.role(role),
            Who::Creatures(crowd) => member_of(crowd),
            Who::Tiles => "tile",
            Who::Items => "item",
        };
        let noun = self.specific_noun(noun, &mut conjuncts, is_one);
        let noun = match extent {
            Extent::All => noun,
            Extent::One("") => indefinite(&noun),
            Extent::One(which) => format!("{which} {noun}"),
            Extent::Several(which) => format!("{which} {noun}"),
        };
        let that = if is_one { Noun::one("that") } else { Noun::many("that") };
        let filter = Self { it: that, ..self.clone() }.tests(&conjuncts.0, true, "and");
        let link =
            if filter.is_empty() || ["that", "whose"].iter().any(|word| filter.starts_with(word)) {
                ""
            } else {
                "where"
            };
        let words =
            joined([&noun, &self.reach(selector), link, &filter, self.with_user(selector)], " ");
        if is_one { Noun::one(words) } else { Noun::many(words) }
    }

    /// "Creatures next to you" would hide that `all` takes in the one at the centre.
    fn with_user(&self, selector: &Selector) -> &'static str {
        let is_centered = selector.around.map_or(self.center.is_none(), |role| role == Role::Me);
        let takes_in_user = is_centered
            && matches!(selector.who, Who::Creatures(Crowd::All))
            && matches!(selector.reach, Reach::Within(_) | Reach::Near(_))
            && selector.pick.is_none()
            && selector.filter.is_none();
        match self.me.person {
            _ if !takes_in_user => "",
            Person::You => "(including you)",
            _ => "(including itself)",
        }
    }

    /// Takes out a part of the filter that an adjective or a better noun can say: "undead foes".
    fn specific_noun(&self, noun: &str, conjuncts: &mut Conjuncts, is_one: bool) -> String {
        let said_of_it = |test: &Test| match marks_of(test, Role::It)? {
            (affirms, marks) if marks.len() == 1 => Some((affirms, marks[0])),
            _ => None,
        };
        // These filters only keep an effect from being wasted, so the text leaves them out.
        let is_bookkeeping = |test: &&Test| match said_of_it(test) {
            Some((true, Mark::State(State::Open | State::Bare | State::Alive))) => true,
            Some((false, Mark::State(State::Solid))) => true,
            Some((_, Mark::Status(status))) => self.content[status].hidden,
            _ => false,
        };
        let was_open = noun == "tile" && conjuncts.0.iter().any(is_bookkeeping);
        conjuncts.0.retain(|test| !is_bookkeeping(test));
        let noun = if is_one { noun.into() } else { plural(noun) };
        let better = conjuncts.take(|test| match said_of_it(test)? {
            (true, Mark::Terrain(terrain)) => {
                Some(format!("{noun} of {}", self.content[terrain].name))
            }
            (true, Mark::Item(item)) if !is_one => Some(self.items(item, true)),
            (true, Mark::Item(item)) => {
                Some(super::describer::without_placeholders(&self.content[item].name))
            }
            (true, Mark::Tag(tag)) if !self.content[tag].name.contains(' ') => {
                Some(format!("{} {noun}", self.content[tag].name))
            }
            _ => None,
        });
        better.unwrap_or(if was_open { format!("open {noun}") } else { noun })
    }

    fn reach(&self, selector: &Selector) -> String {
        let center = selector.around.map(|role| self.role(role)).or_else(|| self.center.clone());
        let of_center = center.as_ref().map_or(String::new(), |at| format!(" of {}", at.object()));
        let at = center.as_ref().unwrap_or(&self.me);
        match &selector.reach {
            Reach::Area if self.ground.is_some() && selector.around.is_none() => {
                "in the area".into()
            }
            Reach::Area => "there".into(),
            Reach::Within(Expr::Number(0)) => match &center {
                Some(at) => format!("at {}", at.object()),
                None => "on the same tile".into(),
            },
            Reach::Within(Expr::Number(1)) => format!("next to {}", at.object()),
            Reach::Within(radius) | Reach::Near(radius) => {
                format!("within {}{of_center}", self.quantity(radius).counting("tile"))
            }
            Reach::Floor => "on this floor".into(),
            Reach::View => "in view".into(),
            Reach::Room => "in the room".into(),
            Reach::Pool => "in the same pool".into(),
            Reach::Behind => format!("behind {}", at.object()),
            Reach::Pack => format!("in {}", at.owns("pack")),
        }
    }
}

pub fn member_of(crowd: Crowd) -> &'static str {
    match crowd {
        Crowd::Foes => "foe",
        Crowd::Allies => "ally",
        Crowd::Others => "other creature",
        Crowd::Monsters => "monster",
        Crowd::All => "creature",
    }
}
