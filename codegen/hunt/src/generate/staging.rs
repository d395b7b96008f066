//! Puts a case's entries in play: in the hero's hands, on the first floor, and in rules that bring them
//! again and again.
//!
//! This is done in content, and not by changing the game afterwards, so that the compiler sees who holds
//! what, and so that a saved case needs nothing else to go wrong again.

use eldritch_compiler::model::Effect;
use eldritch_compiler::schema::{Kind, Record, Shape};

use super::Generator;
use crate::tree::Tree;

/// The trait that holds the rules which only bring other entries into play.
pub const STAGING: &str = "staging";

impl Generator<'_> {
    pub(super) fn stage(&self, case: &mut Tree) {
        *case.at(&["traits", STAGING, "name"]) = Tree::text("Staging");
        case.at(&["regions"]);
        *case.at(&["campaign", "extends"]) = Tree::text(&self.base.id);
        case.at(&["campaign", "hero", "traits"]).push(Tree::text(STAGING));
        for (kind, id) in &self.own {
            for keys in self.lists_for(kind) {
                case.at(&keys).push(Tree::text(id));
            }
            for step in self.steps_for(kind, id) {
                let (when, every) = (Tree::text("turn"), Tree::text(self.dice.between(5, 40)));
                let rule = Tree::map([("when", when), ("every", every), ("do", step)]);
                case.at(&["traits", STAGING, "rules"]).push(rule);
            }
        }
    }

    /// The lists that an entry of a kind is added to.
    fn lists_for(&self, kind: &Kind) -> Vec<Vec<&str>> {
        let floor = |list| vec!["regions", &self.base.first_region, list];
        match kind.table {
            "items" => vec![vec!["campaign", "kit"], floor("items")],
            "abilities" => vec![vec!["campaign", "hero", "grant"]],
            "traits" => {
                vec![vec!["campaign", self.choose(&["hero", "hero", "every_monster"]), "traits"]]
            }
            "monsters" | "groups" => vec![floor("monsters")],
            "terrain" => vec![floor("features")],
            "vaults" => vec![floor("vaults")],
            _ => Vec::new(),
        }
    }

    /// Steps that bring an entry. Those that do not suit it are dropped with the other errors.
    fn steps_for(&self, kind: &Kind, id: &str) -> Vec<Tree> {
        let steps = match kind.table {
            "statuses" => vec![format!("{{apply: {id} for 12, power: 2, to: all within 4}}")],
            "monsters" => vec![format!(
                "{{spawn: {id}, side: {}, for: 40}}",
                self.choose(&["foe", "foe", "ally"])
            )],
            "terrain" => vec![format!("{{paint: {id}, to: 4 random tiles within 2}}")],
            "items" => vec![format!("{{create: {id}}}")],
            "templates" => vec![
                format!("{{spawn: native with {id}, side: foe, for: 40}}"),
                format!("{{imbue: {id}, to: 2 random items in pack}}"),
            ],
            "tables" => vec![format!("{{spawn: {id}, for: 40}}"), format!("{{create: {id}}}")],
            "meters" => vec![format!("{{adjust: {{{id}: 1d21 - 10}}}}")],
            // An ending would cut the run short.
            "endings" => Vec::new(),
            _ => verbs_for(kind).map(|verb| format!("{{{verb}: {id}}}")).collect(),
        };
        steps.iter().map(|step| Tree::parse(step)).collect()
    }
}

/// The effects that are written with just an id of this kind.
fn verbs_for(kind: &Kind) -> impl Iterator<Item = &'static str> {
    let takes_it = move |shape| matches!(shape, Shape::Ref(taken) if taken == kind);
    Effect::TYPE
        .variants
        .iter()
        .filter(move |verb| verb.fields.first().is_some_and(|field| takes_it((field.shape)())))
        .map(|verb| verb.key)
}
