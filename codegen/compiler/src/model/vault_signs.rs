//! What a vault's signs can put on a floor, and what its locks ask for.

use super::{
    ConditionalDraw, Content, Cue, DrawSource, Expr, Item, Mark, Role, Terrain, Test, Vault,
    VaultSign,
};
use crate::schema::{Link, Pairs, Ref};

/// The signs that a sign can be replaced by, which is itself if it is not listed.
fn options(replacements: &Pairs<char, String>, sign: char) -> Vec<char> {
    let listed = replacements.iter().find(|(replaced, _)| *replaced == sign);
    listed.map_or(vec![sign], |(_, options)| options.chars().collect())
}

impl Vault {
    /// The signs that `vary` can make of one.
    pub fn varied(&self, sign: char) -> Vec<char> {
        options(&self.vary, sign)
    }

    /// The signs that `scatter` can make of one.
    pub fn scattered(&self, sign: char) -> Vec<char> {
        options(&self.scatter, sign)
    }

    /// The signs that one can end up as, once it is shuffled, varied and scattered.
    pub fn outcomes(&self, sign: char) -> Vec<char> {
        let group = self.shuffle.iter().find(|group| group.contains(sign));
        let shuffled = group.map_or(vec![sign], |group| group.chars().collect());
        let varied = shuffled.into_iter().flat_map(|sign| self.varied(sign));
        varied.flat_map(|sign| self.scattered(sign)).collect()
    }

    /// The signs that can end up on the floor, in order, those that lie elsewhere included.
    pub fn placed_signs(&self) -> Vec<char> {
        let distinct = |mut signs: Vec<char>| {
            signs.sort_unstable();
            signs.dedup();
            signs
        };
        let drawn = distinct(self.map.rows.iter().flat_map(|row| row.chars()).collect());
        let away = self.legend.iter().filter(|(_, meaning)| meaning.elsewhere);
        let outcomes = drawn.into_iter().flat_map(|sign| self.outcomes(sign));
        distinct(outcomes.chain(away.map(|(sign, _)| *sign)).collect())
    }

    /// The entries of the legend that can end up on the floor, in the legend's order.
    pub fn placed(&self) -> impl Iterator<Item = (char, &VaultSign)> {
        let placed = self.placed_signs();
        let legend = self.legend.iter().map(|(sign, meaning)| (*sign, meaning));
        legend.filter(move |(sign, _)| placed.contains(sign))
    }
}

impl VaultSign {
    /// Its terrain, if it names one.
    pub fn named_terrain(&self) -> Option<Ref<Terrain>> {
        let DrawSource::Terrain(terrain) = self.terrain.as_ref()?.source else { return None };
        Some(terrain)
    }

    /// The terrain, monster and item that it names.
    pub fn named(&self) -> impl Iterator<Item = Link> {
        let lots = self.monster.iter().chain(&self.item).filter_map(ConditionalDraw::named);
        self.named_terrain().map(|terrain| terrain.0).into_iter().chain(lots)
    }

    /// The items that it always brings, on its tile or on its monster, each with their number.
    pub fn sure_items(&self, content: &Content) -> Vec<(Ref<Item>, i32)> {
        let carrier = self.monster.iter().filter_map(|lot| lot.sure()?.0.to::<super::Monster>());
        let lots = self.item.iter().chain(carrier.flat_map(|monster| &content[monster].drops));
        lots.filter_map(|lot| lot.sure().and_then(|(link, count)| Some((link.to()?, count))))
            .collect()
    }

    /// The items that the hero must have to work it. Of several actions, the first counts.
    pub fn items_to_work(&self, content: &Content) -> Vec<Ref<Item>> {
        let terrain = self.named_terrain().filter(|_| self.when == Some(Cue::Use));
        let action = terrain.and_then(|terrain| content[terrain].actions.first());
        let condition = action.and_then(|&ability| content[ability].action.condition.as_ref());
        condition.map_or(Vec::new(), |condition| condition.test.items_needed(true))
    }
}

impl ConditionalDraw {
    /// The monster or item that it names.
    pub fn named(&self) -> Option<Link> {
        match self.draw.source {
            DrawSource::Monster(monster) => Some(monster.0),
            DrawSource::Item(item) => Some(item.0),
            _ => None,
        }
    }

    /// What it names and how many, if neither is left to chance.
    pub fn sure(&self) -> Option<(Link, i32)> {
        let Expr::Number(count @ 1..) = self.draw.count else { return None };
        self.named().filter(|_| self.condition.is_none()).map(|link| (link, count))
    }
}

impl Terrain {
    /// The items that the hero must have to pass it: its `key`, and those without which it `bars`.
    pub fn items_to_pass(&self) -> Vec<Ref<Item>> {
        let passes = self.bars.iter().flat_map(|bars| bars.test.items_needed(false));
        self.key.into_iter().chain(passes).collect()
    }

    /// The items that the hero must have to take it as stairs.
    pub fn items_to_climb(&self) -> Vec<Ref<Item>> {
        self.lock.iter().flat_map(|lock| lock.condition.test.items_needed(true)).collect()
    }
}

impl Test {
    /// The items that the hero must carry for it to have the wanted outcome.
    fn items_needed(&self, wanted: bool) -> Vec<Ref<Item>> {
        if let (Self::All(tests), true) | (Self::Any(tests), false) = (self, wanted) {
            tests.iter().flat_map(|test| test.items_needed(wanted)).collect()
        } else if let Self::Not(test) = self {
            test.items_needed(!wanted)
        } else if let Self::Has(Role::Me | Role::Player, Mark::Item(item))
        | Self::Wears(Role::Me | Role::Player, Mark::Item(item)) = self
        {
            Vec::from_iter(wanted.then_some(*item))
        } else {
            Vec::new()
        }
    }
}
