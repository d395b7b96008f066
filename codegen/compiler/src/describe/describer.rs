//! The state that is passed around while a text is written, and the names of things.

use foldhash::HashSet;

use super::english::{Noun, Person, indefinite, lowered, third_person};
use crate::model::grammar::{definite, plural_of};
use crate::model::{
    Campaign, Content, CoreStat, Expr, Item, Meter, Monster, Role, Stat, Template, Terrain,
};
use crate::schema::{Link, Ref, Words};

/// How the content's entries are spoken of, in any text.
pub struct Vocabulary<'a> {
    pub content: &'a Content,
    /// Terrain whose name takes no article.
    pub mass_nouns: HashSet<Link>,
    /// The entries whose text calls their holder "it", and not "you".
    pub held_by_monsters: HashSet<Link>,
    /// The campaigns in which a status or a terrain silences.
    pub with_silence: HashSet<usize>,
    pub figures: super::figures::Figures,
}

/// Writes rule text. Its fields say what each role of a rule is called at this point in the text.
#[derive(Clone)]
pub struct Describer<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub content: &'a Content,
    pub campaign: &'a Campaign,
    /// The holder of the rule.
    pub me: Noun,
    pub other: Noun,
    /// Whom a step acts on.
    pub it: Noun,
    /// Where a step acts, if that is not on `it`.
    pub ground: Option<Noun>,
    /// What selectors are centred on, if not `me`.
    pub center: Option<Noun>,
    /// What the event's number is called.
    pub amount: &'static str,
    /// What the item that is picked up, used or dropped is called, unless the rule names one.
    pub any_item: &'static str,
    /// What `power` stands for, if that is known.
    pub power: Option<Expr>,
    /// The monster that `me` is, whose numbers are then known.
    pub monster: Option<&'a Monster>,
    /// Whether verbs follow "to".
    pub infinitive: bool,
    /// Whether this text explains something in brackets inside another text. Such a text is kept short, and
    /// has no explanations of its own.
    pub in_brackets: bool,
    /// Whether the text has named one target besides `me`, so that "its" could mean either.
    pub has_target: bool,
    /// Whether a status or a terrain of the campaign silences.
    pub has_silence: bool,
}

impl<'a> Describer<'a> {
    pub fn new(vocabulary: &'a Vocabulary<'a>, campaign: usize, me: Noun) -> Self {
        Self {
            vocabulary,
            content: vocabulary.content,
            campaign: &vocabulary.content.campaigns[campaign],
            it: me.clone(),
            me,
            other: Noun::one("the foe"),
            ground: None,
            center: None,
            amount: "the damage",
            any_item: "an item",
            power: None,
            monster: None,
            infinitive: false,
            in_brackets: false,
            has_target: false,
            has_silence: vocabulary.with_silence.contains(&campaign),
        }
    }

    /// The describer for an explanation in brackets of something that `me` holds.
    pub fn bracketed_for(&self, me: Noun) -> Self {
        Self {
            it: me.clone(),
            me,
            ground: None,
            center: None,
            any_item: "an item",
            power: None,
            monster: None,
            infinitive: false,
            in_brackets: true,
            has_target: false,
            ..self.clone()
        }
    }

    pub fn verb(&self, verb: &str) -> String {
        if self.infinitive { verb.into() } else { third_person(verb) }
    }

    pub fn role(&self, role: Role) -> Noun {
        match role {
            Role::Me => self.me.clone(),
            Role::Other => self.other.clone(),
            Role::It => self.it.clone(),
            Role::Player => Noun::you(),
            Role::Item => Noun::one("the item"),
            Role::Tile => Noun::one("the spot"),
            Role::Event => Noun::one("it"),
            Role::Bond => Noun::one(self.me.owns("master")),
            Role::God => Noun::one("the god"),
        }
    }

    /// "its HP", or "the user's HP" where that of `me` could be taken for the target's.
    pub fn owned(&self, owner: &Noun, thing: &str) -> String {
        match self.has_target && *owner == self.me && owner.words == "it" {
            true => format!("the user's {thing}"),
            false => owner.owns(thing),
        }
    }

    /// The describer for the words that follow the naming of a target.
    pub fn after_naming(&self, target: &Noun) -> Self {
        let is_another = target.person == Person::One && *target != self.me;
        Self { has_target: self.has_target || is_another, ..self.clone() }
    }

    /// A stat's name in mid-sentence, where only attributes and skills keep their capitals.
    pub fn stat(&self, stat: Ref<Stat>) -> String {
        let name = &self.content[stat].name;
        let is_skill =
            self.campaign.skills.as_ref().is_some_and(|skills| skills.stats.contains(&stat));
        if is_skill || self.campaign.attributes.contains(&stat) {
            name.clone()
        } else {
            lowered(name)
        }
    }

    pub fn core(&self, stat: Ref<Stat>) -> Option<CoreStat> {
        CoreStat::from_word(&self.content[stat].id)
    }

    pub fn meter(&self, meter: Ref<Meter>) -> String {
        lowered(&self.content[meter].name)
    }

    pub fn terrain(&self, terrain: Ref<Terrain>) -> String {
        let name = &self.content[terrain].name;
        let is_mass_noun = self.vocabulary.mass_nouns.contains(&terrain) || name.ends_with('s');
        if is_mass_noun { name.clone() } else { indefinite(name) }
    }

    pub fn monsters(&self, monster: Ref<Monster>, several: bool) -> String {
        let Monster { name, plural, proper, unique, .. } = &*self.content[monster];
        if several { plural_name(name, plural) } else { one(name, *proper, *unique) }
    }

    pub fn items(&self, item: Ref<Item>, several: bool) -> String {
        let Item { name, plural, proper, unique, article, .. } = &*self.content[item];
        let name = without_placeholders(name);
        match article {
            _ if several => without_placeholders(&plural_name(&name, plural)),
            Some(article) => format!("{article} {name}"),
            None => one(&name, *proper, *unique),
        }
    }

    /// A template as an adjective, if its name has the form "Cursed {base}".
    pub fn template(&self, template: Ref<Template>) -> Option<String> {
        let adjective = self.content[template].name.strip_suffix(" {base}")?;
        (!adjective.contains('{')).then(|| lowered(adjective))
    }
}

fn plural_name(name: &str, stated: &Option<String>) -> String {
    stated.clone().unwrap_or_else(|| plural_of(name))
}

fn one(name: &str, proper: bool, unique: bool) -> String {
    match (proper, unique) {
        (true, _) => name.into(),
        (false, true) => definite(name),
        (false, false) => indefinite(name),
    }
}

/// An item's or template's name without the parts that are filled in during play.
pub fn without_placeholders(name: &str) -> String {
    let placeholders =
        [" of {spell}", " ({spell})", "{spell}", "{monster}", "{title},", "{title}", "{base}"];
    placeholders
        .iter()
        .fold(name.to_owned(), |name, placeholder| name.replace(placeholder, ""))
        .trim()
        .into()
}
