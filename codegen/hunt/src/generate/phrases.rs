//! Random phrases. The schema does not describe their grammar, so each is spelt out here. The macros
//! make the code fail to compile when the model gains a variant or a field that it does not write.

use eldritch_compiler::model::{
    Ability, Casting, Class, Crowd, DamageType, Draw, DrawSource, Expr, Family, Flag, God, Group,
    Item, ItemKind, Likeness, Maneuver, Mark, Meter, Monster, Need, Operator, Part, Period, Pick,
    Property, Race, Reach, Role, Selector, Stat, State, Status, Table, Tag, Talent, Template,
    Terrain, Test, Trait, Variable, Vault, Who,
};
use eldritch_compiler::schema::{Tabled, Type, Words};

use super::Generator;
use super::values::{Place, SIGNS};

/// Below this depth a phrase holds no further phrases.
const DEEPEST: u32 = 2;

/// The text for one variant of an enum, each as likely as its weight. Every variant must be listed.
macro_rules! any_variant {
    ($generator:expr, $enum:ident { $($variant:ident: $weight:expr => $text:expr,)* }) => {{
        let _lists_every_variant = |value: &$enum| match value { $($enum::$variant { .. } => (),)* };
        let mut left = $generator.dice.between(1, 0 $(+ $weight)*);
        let mut is_chosen = |weight: i32| {
            left -= weight;
            left <= 0
        };
        $(if is_chosen($weight) { String::from($text) } else)* { unreachable!("the roll is within the weights") }
    }};
}

/// Names every field of a struct whose phrase is about to be written.
macro_rules! writes_fields {
    ($struct:ident { $($field:ident),* }) => {
        let _lists_every_field = |$struct { $($field: _),* }: &$struct| ();
    };
}

/// A weight that falls to nothing where a phrase must stop nesting.
fn nesting(depth: u32, weight: i32) -> i32 {
    if depth < DEEPEST { weight } else { 0 }
}

impl Generator<'_> {
    /// `None` for a type of phrase that is unknown here, which a test reports.
    pub(super) fn phrase(&self, phrase: &Type, place: Place) -> Option<String> {
        Some(match phrase.name {
            "Amount" => self.amount(place),
            "Condition" => self.test(0),
            "Selector" => self.selector(0),
            "Draw" => self.draw(place.draws.and_then(Family::from_word).unwrap_or(Family::Items)),
            "Mark" => self.mark(),
            "TypedDamage" => format!("{} {}", self.amount(place), self.of::<DamageType>()),
            "TimedStatus" => {
                self.of::<Status>() + &self.maybe(80, || format!(" for {}", self.expr(1)))
            }
            "TraitUse" => {
                self.of::<Trait>() + &self.maybe(50, || format!(" {}", self.number(None)))
            }
            "Casting" => self.casting(),
            "Limit" => format!("{} per {}", self.number(Some((1, 1000))), self.period()),
            "Maneuver" => self.maneuver(),
            "Likeness" => self.likeness(),
            "Need" => self.need(),
            "Crit" => self.choose(&["20x2", "19-20x3", "1-20x100"]).into(),
            "Message" => format!("It {} {}.", self.message_part(), self.message_part()),
            "Wording" => "It does something.".into(),
            "Drawing" => self.drawing(),
            _ => return None,
        })
    }

    fn of<T: Tabled>(&self) -> String {
        self.id(T::KIND)
    }

    fn any<W: Words>(&self) -> &'static str {
        W::ALL[self.dice.below(W::ALL.len())].word()
    }

    fn maybe(&self, chance: i32, text: impl FnOnce() -> String) -> String {
        if self.dice.percent(chance) { text() } else { String::new() }
    }

    pub(super) fn role(&self) -> &'static str {
        match self.dice.percent(60) {
            true => self.choose(&["self", "self", "other", "player", "it"]),
            false => self.any::<Role>(),
        }
    }

    fn amount(&self, place: Place) -> String {
        if self.dice.percent(55) { self.number(place.range()).to_string() } else { self.expr(0) }
    }

    pub(super) fn expr(&self, depth: u32) -> String {
        let inner = || self.expr(depth + 1);
        let owner = || self.maybe(50, || format!("{}.", self.role()));
        any_variant!(self, Expr {
            Number: 12 => self.number(None).to_string(),
            Dice: 4 => format!("{}d{}", self.number(Some((1, 1000))), self.number(Some((1, 1_000_000)))),
            Between: nesting(depth, 2) => format!("({}..{})", self.dice.between(-1, 2), inner()),
            Stat: 3 => owner() + &self.of::<Stat>(),
            Natural: 1 => format!("natural {}{}", owner(), self.of::<Stat>()),
            Meter: 3 => owner() + &self.of::<Meter>(),
            Property: 3 => format!("{}.{}", self.role(), self.any::<Property>()),
            Variable: 4 => self.any::<Variable>(),
            Count: nesting(depth, 2) => format!("count({})", self.selector(depth + 1)),
            Binary: nesting(depth, 6) => self.operation(&inner(), &inner()),
        })
    }

    fn operation(&self, left: &str, right: &str) -> String {
        any_variant!(self, Operator {
            Add: 3 => format!("({left} + {right})"),
            Subtract: 3 => format!("({left} - {right})"),
            Multiply: 2 => format!("{left} * {right}"),
            Divide: 2 => format!("{left} / {right}"),
            Min: 1 => format!("min({left}, {right})"),
            Max: 1 => format!("max({left}, {right})"),
        })
    }

    fn test(&self, depth: u32) -> String {
        let (inner, amount) = (|| self.test(depth + 1), || self.expr(depth + 1));
        let ground = || if self.dice.percent(70) { self.of::<Terrain>() } else { self.mark() };
        let item = || if self.dice.percent(70) { self.of::<Item>() } else { self.mark() };
        let signs = ["<", "<=", "=", "!=", ">=", ">"];
        any_variant!(self, Test {
            All: nesting(depth, 2) => format!("({} and {})", inner(), inner()),
            Any: nesting(depth, 3) => format!("({} or {})", inner(), inner()),
            Not: nesting(depth, 5) => format!("not {}", inner()),
            Is: 10 => format!("{} is {}", self.role(), self.mark()),
            On: 1 => format!("{} is on {}", self.role(), ground()),
            Beside: 1 => format!("{} is beside {}", self.role(), ground()),
            Has: 1 => format!("{} has {}", self.role(), item()),
            Wears: 1 => format!("{} wears {}", self.role(), item()),
            Compare: 5 => format!("{} {} {}", amount(), self.choose(&signs), amount()),
            Chance: 4 => format!("chance {}", self.choose(&["50", "90", &amount()])),
            Passes: 2 => format!("{} passes {} vs {}", self.role(), self.of::<Stat>(), amount()),
        })
    }

    fn mark(&self) -> String {
        any_variant!(self, Mark {
            Monster: 1 => self.of::<Monster>(),
            Race: 1 => self.of::<Race>(),
            Class: 1 => self.of::<Class>(),
            Talent: 1 => self.of::<Talent>(),
            Status: 4 => self.of::<Status>(),
            Template: 1 => self.of::<Template>(),
            Item: 3 => self.of::<Item>(),
            Terrain: 2 => self.of::<Terrain>(),
            Ability: 1 => self.of::<Ability>(),
            DamageType: 1 => self.of::<DamageType>(),
            Meter: 1 => self.of::<Meter>(),
            God: 1 => self.of::<God>(),
            Tag: 3 => self.of::<Tag>(),
            Flag: 2 => self.any::<Flag>(),
            State: 10 => self.any::<State>(),
        })
    }

    pub(super) fn selector(&self, depth: u32) -> String {
        writes_fields!(Selector { span, who, reach, around, filter, pick });
        let group = |who: &str| {
            let pick = self.maybe(35, || self.pick(depth));
            let around = self.maybe(15, || format!(" around {}", self.role()));
            let filter =
                self.maybe(nesting(depth, 25), || format!(" where {}", self.test(depth + 1)));
            format!("{pick}{who} {}{around}{filter}", self.reach(depth))
        };
        any_variant!(self, Who {
            One: 8 => self.role(),
            Creatures: 6 => group(self.any::<Crowd>()),
            Tiles: 3 => group("tiles"),
            Items: 3 => group("items"),
        })
    }

    /// A radius or a count, which is mostly plain.
    fn size(&self, depth: u32) -> String {
        match self.dice.percent(80) {
            true => self.number(Some((0, 200))).to_string(),
            false => format!("({})", self.expr(depth + 1)),
        }
    }

    fn pick(&self, depth: u32) -> String {
        any_variant!(self, Pick {
            Random: 1 => format!("{} random ", self.size(depth)),
            Nearest: 1 => format!("{} nearest ", self.size(depth)),
        })
    }

    fn reach(&self, depth: u32) -> String {
        any_variant!(self, Reach {
            Area: 2 => "in area",
            Within: 5 => format!("within {}", self.size(depth)),
            Near: 2 => format!("near {}", self.size(depth)),
            Floor: 2 => "on floor",
            View: 3 => "in view",
            Room: 2 => "in room",
            Pool: 1 => "in pool",
            Behind: 1 => "behind",
            Pack: 3 => "in pack",
        })
    }

    fn draw(&self, family: Family) -> String {
        writes_fields!(Draw {
            span,
            family,
            count,
            counted,
            percent,
            source,
            plus,
            tiers,
            spell,
            templates
        });
        [
            self.maybe(35, || format!("{} ", self.size(0))),
            self.source(family),
            self.maybe(if family == Family::Items { 10 } else { 0 }, || {
                format!(" {:+}", self.number(Some((-1000, 1000))))
            }),
            self.maybe(8, || format!(" tier {}..{}", self.dice.between(0, 1), self.size(0))),
            self.maybe(4, || format!(" of {}", self.of::<Ability>())),
            self.maybe(20, || format!(" with {}", self.of::<Template>())),
        ]
        .concat()
    }

    fn source(&self, family: Family) -> String {
        let only = |wanted: Family, weight: i32| if family == wanted { weight } else { 0 };
        any_variant!(self, DrawSource {
            Monster: only(Family::Monsters, 16) => self.of::<Monster>(),
            Item: only(Family::Items, 16) => self.of::<Item>(),
            Terrain: only(Family::Terrain, 16) => self.of::<Terrain>(),
            Vault: only(Family::Vaults, 16) => self.of::<Vault>(),
            Group: only(Family::Monsters, 3) => self.of::<Group>(),
            Table: 2 => self.of::<Table>(),
            Tagged: 2 => self.of::<Tag>(),
            Kind: only(Family::Items, 2) => self.any::<ItemKind>(),
            Any: 2 => "any",
            Native: only(Family::Monsters, 2) + only(Family::Vaults, 2) => "native",
            Loved: only(Family::Monsters, 1) => "loved",
            Champion: only(Family::Monsters, 1) => "champion",
            Relic: only(Family::Items, 1) => "relic",
            LastKill: only(Family::Monsters, 1) => "last_kill",
            It: 1 => "it",
        })
    }

    fn casting(&self) -> String {
        any_variant!(self, Casting {
            Spell: 4 => self.of::<Ability>(),
            Held: 1 => "held",
            Known: 1 => "known",
        })
    }

    fn period(&self) -> String {
        any_variant!(self, Period {
            Floor: 1 => "floor",
            Run: 1 => "run",
            Turns: 2 => format!("{} turns", self.number(Some((1, i32::MAX)))),
        })
    }

    fn need(&self) -> String {
        any_variant!(self, Need {
            Reach: 1 => format!("reach {}", self.of::<Terrain>()),
            Take: 1 => format!("take {}", self.of::<Item>()),
            Destroy: 1 => format!("destroy {}", self.of::<Item>()),
            Kill: 1 => format!("kill {}", self.of::<Monster>()),
            Wake: 1 => format!("wake {}", self.of::<Monster>()),
            Use: 1 => format!("use {}", self.of::<Ability>()),
            Please: 1 => format!("please {}", self.choose(&["any", &self.of::<God>()])),
            Drain: 1 => format!("drain {}", self.of::<Meter>()),
            Train: 1 => format!("train {} to {}", self.of::<Stat>(), self.dice.between(1, 5)),
        })
    }

    fn maneuver(&self) -> String {
        let tiles = |least| self.number(Some((least, 30)));
        let ground = || if self.dice.percent(60) { self.of::<Terrain>() } else { self.mark() };
        let on = || self.maybe(50, || format!(" on {}", self.selector(0)));
        any_variant!(self, Maneuver {
            KeepRange: 1 => format!("keep range {}", tiles(2)),
            Flee: 1 => "flee",
            Surround: 1 => "surround",
            Shun: 1 => format!("shun {}", ground()),
            KeepTo: 1 => format!("keep to {}", ground()),
            Guard: 1 => format!("guard within {}", tiles(0)),
            Patrol: 1 => "patrol",
            Lurk: 1 => format!("lurk within {}", tiles(1)),
            FollowLeader: 1 => "follow leader",
            GoHome: 1 => "go home",
            Seek: 1 => format!("seek {}", self.selector(0)),
            Use: 2 => format!("use {}{}", self.of::<Ability>(), on()),
            Wander: 1 => "wander",
            Wait: 1 => "wait",
            Attack: 1 => "attack",
        })
    }

    fn likeness(&self) -> String {
        any_variant!(self, Likeness {
            Item: 1 => self.of::<Item>(),
            Terrain: 1 => self.of::<Terrain>(),
            Monster: 1 => self.of::<Monster>(),
        })
    }

    fn message_part(&self) -> String {
        any_variant!(self, Part {
            Text: 3 => "is so",
            Name: 3 => format!("{{{}}}", self.role()),
            Amount: 1 => "{amount}",
            Agree: 1 => "{hums|hum}",
        })
    }

    /// A walled room with a door, and with each sign of the legend in it.
    fn drawing(&self) -> String {
        let width = self.dice.between(2, 5) as usize;
        let tile = |_| self.choose(&[".", ".", ".", ".", "#", SIGNS[0], SIGNS[1]]);
        let rows = (0..self.dice.below(3))
            .map(|_| format!("#{}#\n", String::from_iter((0..width).map(tile))));
        let (wall, signs) = ("#".repeat(width + 2), SIGNS.concat());
        format!(
            "{wall}\n+{}#\n#{signs:.<width$}#\n{}{wall}\n",
            ".".repeat(width),
            String::from_iter(rows)
        )
    }
}
