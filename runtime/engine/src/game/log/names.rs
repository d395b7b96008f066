//! What creatures, items, directions and deaths are called.

use crate::base::{Dir, Pos};
pub use crate::content::grammar::{capitalized, indefinite};
use crate::content::grammar::{definite, plural_of, split_after_noun, split_article};
use crate::content::{AbilityId, CampaignId, Id, ItemId, StatusId};
use crate::world::{ActorView, ItemView, Killer, Outcome, Templates};

/// "floor 3", or in a campaign that measures depth, "150 feet". An old score or recording may have no
/// campaign any more.
pub fn floor_name(campaign: impl Into<Option<CampaignId>>, depth: i32) -> String {
    match campaign.into().and_then(|campaign| campaign.get().depth_in.as_ref()) {
        Some(unit) => format!("{} {}", depth.saturating_mul(unit.per_floor), unit.name),
        None => format!("floor {depth}"),
    }
}

/// "on floor 3", or "at 150 feet".
pub fn on_floor(campaign: CampaignId, depth: i32) -> String {
    let preposition = if campaign.depth_in.is_some() { "at" } else { "on" };
    format!("{preposition} {}", floor_name(campaign, depth))
}

pub fn bearing(from: Pos, to: Pos) -> &'static str {
    match from.toward(to) {
        None => "here",
        Some(Dir::North) => "north",
        Some(Dir::East) => "east",
        Some(Dir::South) => "south",
        Some(Dir::West) => "west",
        Some(Dir::NorthEast) => "northeast",
        Some(Dir::SouthEast) => "southeast",
        Some(Dir::SouthWest) => "southwest",
        Some(Dir::NorthWest) => "northwest",
    }
}

/// "12 northeast" or "here".
pub fn distance_and_bearing(from: Pos, to: Pos) -> String {
    match from.distance(to) {
        0 => bearing(from, to).into(),
        steps => format!("{steps} {}", bearing(from, to)),
    }
}

/// A status's state as a cause: "being poisoned", but "boiling inside".
pub(super) fn being(state: &str) -> String {
    let is_gerund = state.split(' ').next().is_some_and(|word| word.ends_with("ing"));
    if is_gerund { state.into() } else { format!("being {state}") }
}

/// A status as the cause of something: "being poisoned", or else its name.
pub fn affliction(status: StatusId) -> String {
    status.state.map_or_else(|| status.name.to_lowercase(), being)
}

/// The names of one and of several, as templates are laid on them.
struct Names {
    one: String,
    several: String,
}

impl Names {
    fn new(name: &str, plural: Option<&str>) -> Self {
        Self { one: name.into(), several: plural.map_or_else(|| plural_of(name), Into::into) }
    }

    /// The plural goes on the main noun, which may be the template's: "Cursed Swords" and "Swords of
    /// Frost", but "Echoes of Orc" and "Ogre Liches".
    fn with_templates(self, templates: Templates, title: u8) -> Self {
        templates.into_iter().flatten().fold(self, |names, template| {
            let titles = template.titles;
            let title = titles.get(usize::from(title) % titles.len().max(1)).unwrap_or(&"");
            let fill = |pattern: &str, base| fill_base(&pattern.replace("{title}", title), base);
            let several = match template.plural {
                Some(pattern) => fill(pattern, &names.one),
                None if has_base_as_noun(template.name) => fill(template.name, &names.several),
                None => fill(&plural_of(template.name), &names.one),
            };
            Self { one: fill(template.name, &names.one), several }
        })
    }
}

fn has_base_as_noun(pattern: &str) -> bool {
    let last_word =
        split_after_noun(pattern).0.rsplit(' ').find(|word| word.contains(char::is_alphabetic));
    last_word.is_some_and(|word| word.contains("{base}"))
}

/// An article in the old name moves ahead of the new words: "the Cursed Black Arrow".
fn fill_base(pattern: &str, base: &str) -> String {
    let keeps_place = pattern.contains(" of {base}");
    let (article, base) = if keeps_place { ("", base) } else { split_article(base) };
    format!("{article}{}", pattern.replace("{base}", base))
}

impl ActorView {
    /// Without an article: "Goblin".
    pub fn name(self) -> String {
        match self {
            Self::You => "you".into(),
            Self::Unseen => "something".into(),
            Self::Monster { kind, templates, title } => {
                Names::new(kind.name, kind.plural).with_templates(templates, title).one
            }
        }
    }

    /// "the Goblin", "Cthulhu" or "you".
    pub fn the(self) -> String {
        if self.takes_article() { definite(&self.name()) } else { self.name() }
    }

    /// "a Goblin", "the Goblin King", "Cthulhu" or "you".
    pub fn a(self) -> String {
        let is_unique = matches!(self, Self::Monster { kind, .. } if kind.unique);
        if self.takes_article() && !is_unique { indefinite(&self.name()) } else { self.the() }
    }

    /// "a Goblin" or "3 Goblins".
    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Monster { kind, templates, title } if count != 1 => {
                let names = Names::new(kind.name, kind.plural).with_templates(templates, title);
                format!("{count} {}", names.several)
            }
            _ => self.a(),
        }
    }

    fn takes_article(self) -> bool {
        let Self::Monster { kind, templates, .. } = self else { return false };
        templates.into_iter().flatten().fold(!kind.proper, |common, template| {
            !template.name.starts_with("{title}")
                && (common || template.name.contains(" of {base}"))
        })
    }
}

impl ItemView {
    /// The name of a known kind of item, which may hold a spell.
    pub fn name_of(kind: ItemId, spell: Option<AbilityId>) -> String {
        kind.name.replace("{spell}", spell.map_or("a spell", |spell| spell.get().name))
    }

    /// One of them, without an article: "Healing Potion".
    pub fn singular(&self) -> String {
        self.filled(&self.names().one)
    }

    /// As in a list: "Longsword" or "3 Healing Potions".
    pub fn label(&self) -> String {
        if self.count == 1 {
            return self.singular();
        }
        format!("{} {}", self.count, self.filled(&self.names().several))
    }

    /// "a Longsword", "a pinch of Salt" or "3 Healing Potions".
    pub fn a(&self) -> String {
        match self.kind.and_then(|kind| kind.article) {
            _ if self.count != 1 => self.label(),
            Some(article) => format!("{article} {}", self.label()),
            None if self.is_proper() || self.kind.is_some_and(|kind| kind.unique) => self.the(),
            None => indefinite(&self.label()),
        }
    }

    /// "the Longsword" or "the 3 Healing Potions".
    pub fn the(&self) -> String {
        if self.is_proper() { self.label() } else { definite(&self.label()) }
    }

    /// One out of the stack.
    pub fn one(self) -> Self {
        Self { count: 1, ..self }
    }

    fn is_proper(&self) -> bool {
        self.kind.is_some_and(|kind| kind.proper)
    }

    fn names(&self) -> Names {
        Names::new(self.name, self.kind.and_then(|kind| kind.get().plural))
            .with_templates(self.templates, 0)
    }

    fn filled(&self, name: &str) -> String {
        let mut name = name
            .replace("{spell}", self.spell.map_or("a spell", |spell| spell.get().name))
            .replace("{monster}", self.monster.map_or("nameless", |monster| monster.get().name));
        if self.plus != 0 {
            name += &format!(" {:+}", self.plus);
        }
        if let Some((count, sides)) =
            self.kind.filter(|_| self.temper != 0).and_then(|kind| kind.dice())
        {
            name += &format!(" [{count}d{}]", sides + i32::from(self.temper));
        }
        name
    }
}

impl Killer {
    /// As it follows "killed by": "a Goblin", "a Dark Elf's Magic Missile", "poison".
    pub fn name(&self) -> String {
        let Self { templates, title, .. } = *self;
        let monster = self.monster.map(|kind| ActorView::Monster { kind, templates, title }.a());
        let harm = self.damage_type.map(|kind| kind.get().name);
        match (monster, self.ability, self.terrain, self.status) {
            (Some(monster), Some(ability), ..) => format!("{monster}'s {}", ability.name),
            (Some(monster), ..) => monster,
            (_, _, Some(terrain), _) => format!("the {}", terrain.name.to_lowercase()),
            (_, _, _, Some(status)) => affliction(status),
            (_, Some(ability), ..) => ability.name.into(),
            _ => harm.map_or("something unseen".into(), |harm| format!("{harm} damage")),
        }
    }
}

impl Outcome {
    /// The word that stands for it in JSON.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Died(_) => "death",
            Self::Finished { ending, .. } => ending.key(),
            Self::Resigned => "resigned",
        }
    }

    /// "killed by a Goblin", an ending's name, or "gave up".
    pub fn summary(&self) -> String {
        match self {
            Self::Died(killer) => format!("killed by {}", killer.name()),
            Self::Finished { ending, .. } => ending.name.into(),
            Self::Resigned => "gave up".into(),
        }
    }
}
