//! Conditions in words.

use super::Describer;
use super::amounts::ratio;
use super::describer::without_placeholders;
use super::english::counted;
use super::english::{indefinite, list, lowered};
use crate::model::{Comparison, Condition, Expr, Mark, Role, State, Test, Variable};

/// The parts of a condition that must all hold, and that have not been put into words yet.
///
/// A sentence first takes out the parts that it can say more naturally, as in "on a hit with fire damage"
/// or "has a 25% chance to". Whatever is left becomes an "if" clause.
pub struct Conjuncts<'t>(pub Vec<&'t Test>);

impl<'t> Conjuncts<'t> {
    pub fn of(test: Option<&'t Test>) -> Self {
        let Some(Test::All(parts)) = test else { return Self(test.into_iter().collect()) };
        Self(parts.iter().flat_map(|part| Self::of(Some(part)).0).collect())
    }

    pub fn in_condition(condition: &'t Option<Box<Condition>>) -> Self {
        Self::of(condition.as_ref().map(|condition| &condition.test))
    }

    /// Takes out the first part for which `wording` gives something, and returns that.
    pub fn take<T>(&mut self, wording: impl Fn(&'t Test) -> Option<T>) -> Option<T> {
        let (at, worded) =
            self.0.iter().enumerate().find_map(|(at, test)| Some((at, wording(test)?)))?;
        self.0.remove(at);
        Some(worded)
    }

    pub fn take_chance(&mut self) -> Option<&'t Expr> {
        self.take(|test| if let Test::Chance(percent) = test { Some(percent) } else { None })
    }
}

/// Whether a difficulty comes from the stat of whoever is acted on.
fn is_opposed(difficulty: &Expr) -> bool {
    match difficulty {
        Expr::Stat(role, _) => matches!(role, Role::It | Role::Other),
        Expr::Binary(_, left, right) => is_opposed(left) || is_opposed(right),
        _ => false,
    }
}

/// If a test only says what one role is or is not, whether it says "is", and the marks of which it asks for one.
pub fn marks_of(test: &Test, role: Role) -> Option<(bool, Vec<Mark>)> {
    match test {
        Test::Is(subject, mark) if *subject == role => Some((true, vec![*mark])),
        Test::Not(inner) => marks_of(inner, role).map(|(affirms, marks)| (!affirms, marks)),
        Test::Any(parts) => {
            let affirmed = |part| marks_of(part, role).filter(|(affirms, _)| *affirms);
            let parts: Option<Vec<_>> = parts.iter().map(affirmed).collect();
            Some((true, parts?.into_iter().flat_map(|(_, marks)| marks).collect()))
        }
        Test::All(_)
        | Test::Is(..)
        | Test::On(..)
        | Test::Beside(..)
        | Test::Has(..)
        | Test::Wears(..)
        | Test::Compare(..)
        | Test::Chance(_)
        | Test::Passes(..) => None,
    }
}

impl Describer<'_> {
    /// A clause that starts with "if" or another conjunction, and says all of the parts that are left.
    pub fn condition_clause(&self, conjunction: &str, conjuncts: &Conjuncts) -> String {
        match conjuncts.0[..] {
            [] => String::new(),
            [Test::Not(inner)] => format!("unless {}", self.test(inner, true)),
            _ => format!("{conjunction} {}", self.tests(&conjuncts.0, true, "and")),
        }
    }

    /// Takes out the comparisons between known numbers, and returns whether they all hold.
    pub fn take_constants(&self, conjuncts: &mut Conjuncts) -> bool {
        let outcome = |test: &Test| {
            let Test::Compare(left, comparison, right, _) = test else { return None };
            let (Expr::Number(left), Expr::Number(right)) = (self.fold(left), self.fold(right))
            else {
                return None;
            };
            Some(comparison.holds(left, right))
        };
        std::iter::from_fn(|| conjuncts.take(outcome)).all(|holds| holds)
    }

    /// Whether these are a damage type and a meter with one id, so that one word means both.
    pub fn have_same_id(&self, kind: Mark, meter: Mark) -> bool {
        matches!((kind, meter), (Mark::DamageType(kind), Mark::Meter(meter)) if self.content[kind].id == self.content[meter].id)
    }

    /// Takes out the kinds of damage that are asked for, or ruled out: "void or sanity damage".
    pub fn take_kinds(
        &self,
        conjuncts: &mut Conjuncts,
        affirmed: bool,
        noun: &str,
    ) -> Option<String> {
        conjuncts.take(|test| {
            let (_, marks) =
                marks_of(test, Role::Event).filter(|(affirms, _)| *affirms == affirmed)?;
            let words: Option<Vec<_>> = marks
                .iter()
                .filter(|&&mark| !marks.iter().any(|&kind| self.have_same_id(kind, mark)))
                .map(|&mark| self.kind_of_damage(mark))
                .collect();
            let (mut phrases, adjectives): (Vec<_>, Vec<_>) =
                words?.into_iter().partition(|word| word.contains(' '));
            if !adjectives.is_empty() {
                phrases.insert(0, format!("{} {noun}", list(&adjectives, "or")));
            }
            Some(list(&phrases, "or"))
        })
    }

    fn kind_of_damage(&self, mark: Mark) -> Option<String> {
        Some(match mark {
            Mark::DamageType(kind) => self.content[kind].name.clone(),
            Mark::Tag(tag) => self.content[tag].name.clone(),
            Mark::State(State::Melee) => "melee".into(),
            Mark::State(State::Ranged) => "ranged".into(),
            Mark::State(State::Weapon) => "weapon".into(),
            Mark::State(State::Spell) => "spell".into(),
            Mark::State(State::Critical) => "critical".into(),
            _ => return None,
        })
    }

    /// Several tests as a list. Neighbours with the same subject share it: "it is asleep and undead".
    pub fn tests(&self, tests: &[&Test], affirmed: bool, conjunction: &str) -> String {
        let mut parts: Vec<String> = Vec::new();
        let (mut subject, mut was_denied) = (None, false);
        for test in tests {
            let part = self.test(test, affirmed);
            let verb = [" is ", " are "].iter().find_map(|be| Some((part.find(be)?, be.len())));
            let (start, end) = verb.map_or((0, 0), |(at, length)| (at + 1, at + length));
            let (opening, is_denied) =
                (Some(part[..end].to_owned()), part[end..].starts_with("not "));
            let shared = match opening == subject {
                // After "is not", the verb is repeated, or the "not" would seem to cover this part too.
                true if was_denied && !is_denied => start,
                true => end,
                false => 0,
            };
            parts.push(part[shared..].into());
            (subject, was_denied) = (opening, is_denied);
        }
        list(&parts, conjunction)
    }

    /// A test in words or, if `affirmed` is false, its opposite.
    pub fn test(&self, test: &Test, affirmed: bool) -> String {
        let says = |role: &Role, yes: &str, no: &str, what: String| {
            self.role(*role).does(&format!("{} {what}", if affirmed { yes } else { no }))
        };
        match test {
            Test::Any(parts) if matches!(parts[..], [Test::Is(_, kind), Test::Is(_, meter)] if self.have_same_id(kind, meter)) => {
                self.test(&parts[0], affirmed)
            }
            Test::All(parts) | Test::Any(parts) => {
                let conjunction =
                    if matches!(test, Test::All(_)) == affirmed { "and" } else { "or" };
                self.tests(&parts.iter().collect::<Vec<_>>(), affirmed, conjunction)
            }
            Test::Not(inner) => self.test(inner, !affirmed),
            Test::Is(Role::Me, Mark::State(State::Threatened)) => {
                format!("{} foe is in view", if affirmed { "a" } else { "no" })
            }
            Test::Is(role, mark) => match self.mark(*mark).strip_prefix("not ") {
                Some(denied) => says(role, "be not", "be", denied.into()),
                None => says(role, "be", "be not", self.mark(*mark)),
            },
            Test::On(role, mark) => says(role, "be on", "be not on", self.mark(*mark)),
            Test::Beside(role, mark) => says(role, "be beside", "be not beside", self.mark(*mark)),
            Test::Has(role, mark) => says(role, "carry", "do not carry", self.mark(*mark)),
            Test::Wears(role, mark) => {
                says(role, "have", "do not have", format!("{} equipped", self.mark(*mark)))
            }
            Test::Compare(left, comparison, right, _) => {
                let comparison = if affirmed { *comparison } else { opposite(*comparison) };
                self.comparison(&self.fold(left), comparison, &self.fold(right))
            }
            Test::Chance(percent) => {
                let outcome = if affirmed { "comes up" } else { "fails" };
                format!("a chance of {} {outcome}", self.quantity(percent).percent())
            }
            Test::Passes(Role::Me, stat, difficulty) if is_opposed(difficulty) => {
                let (check, against) =
                    (indefinite(&self.stat(*stat)), self.quantity(difficulty).bare());
                says(&Role::Me, "win", "lose", format!("{check} check against {against}"))
            }
            Test::Passes(role, stat, difficulty) => {
                let save = indefinite(&self.stat(*stat));
                let words = format!("{save} save against {}", self.quantity(difficulty).bare());
                let formula = self.formula(&self.fold(difficulty));
                if let Some(formula) = formula.filter(|_| self.stands_for_hero(*role)) {
                    formula.note(&words, format!("{save} save (you pass {{}}%)"), Some(*stat));
                }
                says(role, "pass", "fail", words)
            }
        }
    }

    fn comparison(&self, left: &Expr, comparison: Comparison, right: &Expr) -> String {
        let is = match comparison {
            Comparison::Less => "is below",
            Comparison::AtMost => "is at most",
            Comparison::Equal => "is",
            Comparison::Unequal => "is not",
            Comparison::AtLeast => "is at least",
            Comparison::More => "is above",
        };
        if let (Expr::Variable(Variable::Distance), &Expr::Number(tiles)) = (left, right) {
            let whom = if self.it == self.me { &self.other } else { &self.it };
            let away = |tiles| format!("be at least {} away", counted(tiles, "tile"));
            let place = match (comparison, tiles) {
                (Comparison::AtMost, 1) => Some("be adjacent".into()),
                (Comparison::AtMost, _) => Some(format!("be within {}", counted(tiles, "tile"))),
                (Comparison::AtLeast, _) => Some(away(tiles)),
                (Comparison::More, _) => Some(away(tiles.saturating_add(1))),
                (Comparison::Less | Comparison::Equal | Comparison::Unequal, _) => None,
            };
            if let Some(place) = place {
                return whom.does(&place);
            }
        }
        match (ratio(left), comparison, ratio(right)) {
            ((1, 1, Expr::Count(group)), Comparison::More, (1, 1, Expr::Number(0))) => {
                format!("there is {}", self.any_one(group))
            }
            (
                (1, 1, Expr::Count(group)),
                Comparison::Equal | Comparison::AtMost,
                (1, 1, Expr::Number(0)),
            ) => {
                format!("there are no {}", self.selected(group).words)
            }
            (
                (a @ 1.., b, current @ Expr::Meter(role, meter)),
                _,
                (c, d, Expr::Stat(owner, cap)),
            ) if role == owner && self.content[*meter].max == Some(*cap) => {
                let share = match i128::from(100 * c) * i128::from(b) / i128::from(a * d) {
                    100 => "full".into(),
                    percent => format!("{percent}%"),
                };
                format!("{} {is} {share}", self.words(current))
            }
            _ => format!("{} {is} {}", self.words(left), self.words(right)),
        }
    }

    /// A mark as it follows "is".
    pub fn mark(&self, mark: Mark) -> String {
        let content = self.content;
        match mark {
            Mark::Monster(monster) => self.monsters(monster, false),
            Mark::Race(race) => indefinite(&content[race].name),
            Mark::Class(class) => indefinite(&content[class].name),
            Mark::Talent(talent) => format!("trained in {}", content[talent].name),
            Mark::Status(status) => lowered(&content[status].name),
            Mark::Template(template) => self
                .template(template)
                .unwrap_or_else(|| without_placeholders(&content[template].name)),
            Mark::Item(item) => self.items(item, false),
            Mark::Terrain(terrain) => self.terrain(terrain),
            Mark::Ability(ability) => content[ability].name.clone(),
            Mark::DamageType(kind) => format!("{} damage", content[kind].name),
            Mark::Meter(meter) => self.meter(meter),
            Mark::God(god) => content[god].name.clone(),
            Mark::Tag(tag) => content[tag].name.clone(),
            Mark::Flag(flag) => super::modifiers::flag(flag).0.into(),
            Mark::State(state) => state_words(state).into(),
        }
    }
}

fn opposite(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtMost => Comparison::More,
        Comparison::Equal => Comparison::Unequal,
        Comparison::Unequal => Comparison::Equal,
        Comparison::AtLeast => Comparison::Less,
        Comparison::More => Comparison::AtMost,
    }
}

fn state_words(state: State) -> &'static str {
    match state {
        State::Hero => "the hero",
        State::Alive => "alive",
        State::Foe => "hostile",
        State::Ally => "friendly",
        State::Asleep => "asleep",
        State::Unaware => "unaware",
        State::Unique => "unique",
        State::Summoned => "summoned",
        State::Harmed => "wounded by you",
        State::Moving => "on the move",
        State::Waiting => "standing still",
        State::Threatened => "facing a foe",
        State::Attacking => "attacking",
        State::Assailed => "under attack",
        State::Kin => "of the same kin",
        State::Ahead => "straight ahead",
        State::Opposite => "on the far side",
        State::InLine => "in your line of sight",
        State::Winding => "winding up",
        State::Disguised => "in disguise",
        State::Leaderless => "without its leader",
        State::Narrow => "in a narrow place",
        State::Marked => "on marked ground",
        State::Armor => "armor",
        State::Any => "any item",
        State::Loved => "loved by the god",
        State::Hated => "hated by the god",
        State::Visible => "in view",
        State::Known => "known",
        State::Dark => "in the dark",
        State::Open => "free",
        State::Solid => "solid",
        State::Bare => "bare",
        State::Indoors => "in a room",
        State::Equipped => "equipped",
        State::Weapon => "a weapon",
        State::Melee => "a blow",
        State::Ranged => "a shot",
        State::Spell => "a spell",
        State::Critical => "a critical hit",
        State::First => "the first time",
        State::Deeper => "on the way down",
        State::Patron => "this floor's patron",
        State::Rival => "the rival of this floor's patron",
    }
}
