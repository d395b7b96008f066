//! What the roles of a rule are called at a point in a text.

use foldhash::HashSet;

use super::english::*;
use crate::model::*;
use crate::schema::{Link, Ref, Words};

/// What all texts share.
pub struct Glossary<'a> {
    pub content: &'a Content,
    /// Terrain that comes by the area, and so takes no article.
    pub stuff: HashSet<Link>,
    /// The entries whose text calls their holder "it", and not "you".
    pub monstrous: HashSet<Link>,
}

#[derive(Clone)]
pub struct Voice<'a> {
    pub glossary: &'a Glossary<'a>,
    pub content: &'a Content,
    pub campaign: &'a Campaign,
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
    pub power: Option<Expr>,
    /// The monster that `me` is, whose numbers are then known.
    pub monster: Option<&'a Monster>,
    /// Whether verbs follow "to".
    pub infinitive: bool,
    /// Whether this text explains something inside another, and so explains nothing further.
    pub aside: bool,
}

impl<'a> Voice<'a> {
    pub fn new(glossary: &'a Glossary<'a>, campaign: usize, me: Noun) -> Self {
        Self {
            glossary,
            content: glossary.content,
            campaign: &glossary.content.campaigns[campaign],
            it: me.clone(),
            me,
            other: Noun::one("the foe"),
            ground: None,
            center: None,
            amount: "the damage",
            power: None,
            monster: None,
            infinitive: false,
            aside: false,
        }
    }

    /// For explaining something that `me` then holds.
    pub fn aside_on(&self, me: Noun) -> Self {
        Self {
            it: me.clone(),
            me,
            ground: None,
            center: None,
            power: None,
            monster: None,
            infinitive: false,
            aside: true,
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

    /// Attributes keep their capitals.
    pub fn stat(&self, stat: Ref<Stat>) -> String {
        let name = &self.content[stat].name;
        if self.campaign.attributes.contains(&stat) { name.clone() } else { lowered(name) }
    }

    pub fn core(&self, stat: Ref<Stat>) -> Option<CoreStat> {
        CoreStat::from_word(&self.content[stat].id)
    }

    pub fn meter(&self, meter: Ref<Meter>) -> String {
        lowered(&self.content[meter].name)
    }

    pub fn terrain(&self, terrain: Ref<Terrain>) -> String {
        let name = &self.content[terrain].name;
        let is_stuff = self.glossary.stuff.contains(&terrain) || name.ends_with('s');
        if is_stuff { name.clone() } else { indefinite(name) }
    }

    pub fn monsters(&self, monster: Ref<Monster>, several: bool) -> String {
        let Monster { name, plural, proper, .. } = &*self.content[monster];
        named(name, plural.as_deref(), *proper, several)
    }

    pub fn items(&self, item: Ref<Item>, several: bool) -> String {
        let Item { name, plural, proper, .. } = &*self.content[item];
        named(&generic(name), plural.as_deref().map(generic).as_deref(), *proper, several)
    }

    /// A template as an adjective: what its name has besides the old one.
    pub fn template(&self, template: Ref<Template>) -> Option<String> {
        let adjective = self.content[template].name.strip_suffix(" {base}")?;
        (!adjective.contains('{')).then(|| lowered(adjective))
    }
}

fn named(name: &str, many: Option<&str>, proper: bool, several: bool) -> String {
    match (several, proper) {
        (true, _) => many.map_or_else(|| format!("{name}s"), Into::into),
        (false, true) => name.into(),
        (false, false) => indefinite(name),
    }
}

/// A name without the parts that each thing of its kind fills in.
pub fn generic(name: &str) -> String {
    let gaps =
        [" of {spell}", " ({spell})", "{spell}", "{monster}", "{title},", "{title}", "{base}"];
    gaps.iter().fold(name.to_owned(), |name, gap| name.replace(gap, "")).trim().into()
}
