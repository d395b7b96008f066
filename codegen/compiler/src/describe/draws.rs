//! What a draw yields, in words.

use super::Describer;
use super::english::{indefinite, joined, plural};
use crate::model::{Draw, DrawSource, Expr, Family, ItemKind, Tiers};

impl Describer<'_> {
    pub fn drawn(&self, draw: &Draw) -> String {
        let count = self.quantity(&draw.count);
        let several = count.bare() != "1";
        let adjectives: Vec<_> =
            draw.templates.iter().filter_map(|&laid| self.template(laid)).collect();
        let phrase = |adjective: &str, noun: &str, after: &str| {
            let words =
                joined(adjectives.iter().map(String::as_str).chain([adjective, noun, after]), " ");
            if several { words } else { indefinite(&words) }
        };
        let kind = |adjective: &str, noun: &str, after: &str| {
            phrase(adjective, &if several { plural(noun) } else { noun.into() }, after)
        };
        let noun = match draw.family {
            Family::Monsters => "monster",
            Family::Items => "item",
            Family::Terrain => "feature",
            Family::Vaults => "room",
        };
        let content = self.content;
        let what = match draw.source {
            DrawSource::Monster(monster) if adjectives.is_empty() => {
                self.monsters(monster, several)
            }
            DrawSource::Monster(monster) if several => {
                phrase("", &self.monsters(monster, true), "")
            }
            DrawSource::Monster(monster) => phrase("", &content[monster].name, ""),
            DrawSource::Item(item) if adjectives.is_empty() => self.items(item, several),
            DrawSource::Item(item) if several => phrase("", &self.items(item, true), ""),
            DrawSource::Item(item) => {
                phrase("", &super::describer::without_placeholders(&content[item].name), "")
            }
            DrawSource::Terrain(terrain) => self.terrain(terrain),
            DrawSource::Group(group) => {
                let leader = &content[group].leader;
                // Naming only a plain leader keeps this from going round a group that leads itself, which the proofs refuse.
                let led = matches!(leader.source, DrawSource::Monster(_))
                    .then(|| format!("led by {}", self.drawn(leader)));
                kind("", "band", &led.unwrap_or_default())
            }
            DrawSource::Vault(vault) => content[vault].name.clone(),
            DrawSource::Table(_) | DrawSource::Any | DrawSource::Kind(ItemKind::Items) => {
                kind("random", noun, "")
            }
            DrawSource::Kind(ItemKind::Weapons) => kind("random", "weapon", ""),
            DrawSource::Kind(ItemKind::Armor) => kind("random", "piece", "of armor"),
            DrawSource::Tagged(tag) => match content[tag].name.as_str() {
                word if !word.contains(' ') => kind(word, noun, ""),
                phrase if several => kind("", noun, &format!("(each {phrase})")),
                phrase => phrase.into(),
            },
            DrawSource::Native => kind("", noun, "of this depth"),
            DrawSource::Loved => kind("", "creature", "that the god loves"),
            DrawSource::Champion => "the god's champion".into(),
            DrawSource::Relic => "the god's relic".into(),
            DrawSource::LastKill => kind("", noun, "of the kind that you last killed"),
            DrawSource::It => kind("", noun, "of that kind"),
        };
        let tiers = draw.tiers.as_deref().map(|Tiers { min, max }| {
            match [min, max].map(|tier| self.quantity(tier).bare()) {
                [min, max] if min == max => format!(" of tier {min}"),
                [min, max] => format!(" of tier {min} to {max}"),
            }
        });
        let spell = draw.spell.map(|spell| format!(" of {}", content[spell].name));
        let plus = draw.plus.as_deref().map(|plus| match plus {
            Expr::Number(plus) => format!(" {plus:+}"),
            rolled => format!(" with a plus of {}", self.quantity(rolled).bare()),
        });
        let what = what
            + &plus.unwrap_or_default()
            + &spell.unwrap_or_default()
            + &tiers.unwrap_or_default();
        if several { count.of(&what) } else { what }
    }
}
