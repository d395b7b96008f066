//! What creatures, items, directions and deaths are called.

use crate::base::{Dir, Pos};
use crate::content::{AbilityId, Id, ItemId};
use crate::world::{ActorView, ItemView, Killer, Outcome, Templates};

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The name after "a" or "an", by how it begins.
pub fn indefinite(name: &str) -> String {
    const VOWELS_SAID_AS_CONSONANTS: [&str; 6] = ["uni", "use", "usu", "eu", "ewe", "one-"];
    const SILENT_CONSONANTS: [&str; 4] = ["hour", "honor", "honest", "heir"];
    let lower = name.to_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let vowel = lower.starts_with(['a', 'e', 'i', 'o', 'u', 'é'])
        && (!begins(&VOWELS_SAID_AS_CONSONANTS) || lower.starts_with("unid"));
    format!("{} {name}", if vowel || begins(&SILENT_CONSONANTS) { "an" } else { "a" })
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

/// The plural of a name that states none: "Scrolls of Fog", "Torches".
fn plural(name: &str) -> String {
    let (head, rest) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| head.ends_with(end));
    match head.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies{rest}"),
        None => format!("{head}{}{rest}", if hisses { "es" } else { "s" }),
    }
}

fn with_templates(base: &str, templates: Templates, title: u8) -> String {
    templates.into_iter().flatten().fold(base.to_owned(), |name, template| {
        let titles = template.titles;
        let title = titles.get(usize::from(title) % titles.len().max(1)).unwrap_or(&"");
        template.name.replace("{title}", title).replace("{base}", &name)
    })
}

impl ActorView {
    /// Without an article: "Goblin".
    pub fn name(self) -> String {
        match self {
            Self::You => "you".into(),
            Self::Unseen => "something".into(),
            Self::Monster { kind, templates, title } => with_templates(kind.name, templates, title),
        }
    }

    /// "the Goblin", "Cthulhu" or "you".
    pub fn the(self) -> String {
        if self.takes_article() { format!("the {}", self.name()) } else { self.name() }
    }

    /// "a Goblin", "Cthulhu" or "you".
    pub fn a(self) -> String {
        if self.takes_article() { indefinite(&self.name()) } else { self.name() }
    }

    /// "a Goblin" or "3 Goblins".
    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Monster { kind, templates, title } if count != 1 => {
                let several = kind.plural.map_or_else(|| plural(kind.name), str::to_owned);
                format!("{count} {}", with_templates(&several, templates, title))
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
        self.filled(self.name)
    }

    /// As in a list: "Longsword" or "3 Healing Potions".
    pub fn label(&self) -> String {
        if self.count == 1 {
            return self.singular();
        }
        let stated = self.kind.and_then(|kind| kind.get().plural);
        let several = stated.map_or_else(|| plural(self.name), str::to_owned);
        format!("{} {}", self.count, self.filled(&several))
    }

    /// "a Longsword" or "3 Healing Potions".
    pub fn a(&self) -> String {
        if self.count != 1 || self.is_proper() { self.label() } else { indefinite(&self.label()) }
    }

    /// "the Longsword" or "the 3 Healing Potions".
    pub fn the(&self) -> String {
        if self.is_proper() { self.label() } else { format!("the {}", self.label()) }
    }

    /// One out of the stack.
    pub fn one(self) -> Self {
        Self { count: 1, ..self }
    }

    fn is_proper(&self) -> bool {
        self.kind.is_some_and(|kind| kind.proper)
    }

    fn filled(&self, name: &str) -> String {
        let name = name
            .replace("{spell}", self.spell.map_or("a spell", |spell| spell.get().name))
            .replace("{monster}", self.monster.map_or("nameless", |monster| monster.get().name));
        let mut name = with_templates(&name, self.templates, 0);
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
            (_, _, _, Some(status)) => match status.state {
                Some(state) => being(state),
                None => status.name.to_lowercase(),
            },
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
