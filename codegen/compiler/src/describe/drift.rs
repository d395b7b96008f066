//! Compares the numbers and damage types that a `describe` spells out with those of its rule.
//!
//! The words around a number say what it counts: `5 turns`, `30% chance`, `heals 8`. A number is right if the rule
//! has it, and is then better written as a placeholder. It is wrong if it stands where one of the rule's numbers
//! belongs, and the text gives that number nowhere else. Any other number may be about something else, and is let be.

use std::ops::Range;

use foldhash::HashSet;

use super::placeholders::{NamedNumbers, constants, numbers, pieces, position, spelling};
use crate::diagnostic::{Span, quoted};
use crate::model::{Content, DamageType, Effect, Expr, Meter, Operator, Stat, Wording};
use crate::schema::{Link, Model, Ref, Walk};

pub struct Drift {
    pub span: Span,
    /// Whether the text contradicts the rule. Otherwise it only might come to.
    pub is_wrong: bool,
    pub message: String,
    pub help: String,
}

/// Words that can stand between a number and what it counts.
const FILLERS: &str = "more less extra further additional fewer point points of to your its their the a max maximum per";
/// Words that show that a number has no noun after it.
const FUNCTION_WORDS: &str = "and or but if when for at on in from with each every by while unless";
/// The words that say which placeholders a number is, when they follow it and when they come before it.
const CUES: [(&str, &str, &str); 9] = [
    ("for every per cooldown windup", "turn turns round rounds", "every lasts"),
    (
        "within range radius push noise",
        "tile tiles square squares paces steps",
        "within range radius",
    ),
    ("damage hp power", "damage", "deals deal dealing inflicts"),
    ("hp damage max_hp", "health hp life hit", "heals heal restores"),
    ("chance", "chance", "chance"),
    ("limit past", "times", ""),
    ("travel", "floor floors level levels", ""),
    ("vs", "", "against beats difficulty"),
    ("cost", "", "costs"),
];
/// The numbers that a rule has whether or not they matter to a player, so a text need not give them.
const MINOR: &str = "if count range radius within time limit noise jumps cost cooldown";
/// The numbers that equal one in the text only by chance, unless its words say that it is one of them.
const INCIDENTAL: &str = "range radius within time noise cost";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| !known.is_empty() && known.eq_ignore_ascii_case(word))
}

/// A number of the rule, or a constant inside one of its formulas.
struct Known<'c> {
    name: &'c str,
    placeholder: String,
    value: Figure,
    /// The position of the number that it is, or is inside.
    number: usize,
    form: Form,
}

/// How a constant bears on the number that it is in.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Whole,
    /// The 20 of `20% of max_hp`.
    Percent,
    /// The 5 of `5 + level`.
    Term,
    /// Any other, from which a text may rightly derive another number: `max_hp / 5` is 20%.
    Factor,
}

impl Form {
    fn of(whole: &Expr) -> Self {
        match whole {
            Expr::Binary(Operator::Divide, _, by) if matches!(**by, Expr::Number(100)) => {
                Self::Percent
            }
            Expr::Binary(Operator::Add, left, right)
                if Figure::of(left).or(Figure::of(right)).is_some() =>
            {
                Self::Term
            }
            _ if Figure::of(whole).is_some() => Self::Whole,
            _ => Self::Factor,
        }
    }
}

/// Signs are left to the words around a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Figure {
    Number(u32),
    Dice(u32, u32),
    Between(u32, u32),
}

impl Figure {
    fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Number(number) => Some(Self::Number(number.unsigned_abs())),
            Expr::Dice(count, sides) => {
                Some(Self::Dice(count.unsigned_abs(), sides.unsigned_abs()))
            }
            Expr::Between(low, high) => match (Self::of(low)?, Self::of(high)?) {
                (Self::Number(low), Self::Number(high)) => {
                    Some(Self::Between(low.min(high), low.max(high)))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn read(word: &str) -> Option<Self> {
        let pair = |sign| {
            word.split_once(sign)
                .and_then(|(a, b): (&str, &str)| a.parse().ok().zip(b.parse().ok()))
        };
        let range =
            || ["..", "-", " to "].into_iter().find_map(pair).map(|(a, b)| Self::Between(a, b));
        let number = word.replace(',', "").parse().ok().map(Self::Number);
        number.or_else(|| pair("d").map(|(count, sides)| Self::Dice(count, sides))).or_else(range)
    }

    fn agrees(self, with: Self) -> bool {
        self == with
            || matches!(with, Self::Dice(count, sides) if self == Self::Between(count, count.saturating_mul(sides)))
    }
}

impl std::fmt::Display for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(count, sides) => write!(f, "{count}d{sides}"),
            Self::Between(low, high) => write!(f, "{low}..{high}"),
        }
    }
}

/// The text as words, numbers, whole placeholders and single signs.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let joins = |at: usize| {
            let after = rest[at..].trim_start_matches(['.', ',', '-']);
            first.is_ascii_digit() && after.starts_with(|c: char| c.is_ascii_digit())
        };
        let is_end = |&(at, c): &(usize, char)| !(c.is_alphanumeric() || c == '_' || joins(at));
        let length = match first {
            '{' => rest.find('}').map_or(1, |end| end + 1),
            _ => rest
                .char_indices()
                .find(is_end)
                .map_or(rest.len(), |(at, _)| at)
                .max(first.len_utf8()),
        };
        tokens.extend((!first.is_whitespace()).then_some(start..start + length));
        start += length;
    }
    tokens
}

/// A number in the text.
struct Literal<'t> {
    bytes: Range<usize>,
    value: Figure,
    is_percent: bool,
    before: &'t str,
    /// The next word that is no filler.
    noun: &'t str,
}

fn literals<'t>(text: &'t str, known: &[Known]) -> Vec<Literal<'t>> {
    let (tokens, mut found) = (tokens(text), Vec::<Literal>::new());
    let word = |at: usize| tokens.get(at).map_or("", |bytes| &text[bytes.clone()]);
    for (at, bytes) in tokens.iter().enumerate() {
        // "2 to 5" is one range only if the rule has a range or dice for it to be.
        let range = tokens.get(at + 2).map(|last| (2, bytes.start..last.end)).filter(|_| {
            word(at + 1) == "to" && known.iter().any(|it| !matches!(it.value, Figure::Number(_)))
        });
        let mut forms = range.into_iter().chain([(0, bytes.clone())]);
        let read = forms
            .find_map(|(more, bytes)| Some((more, Figure::read(&text[bytes.clone()])?, bytes)));
        let is_new = found.last().is_none_or(|last| last.bytes.end <= bytes.start);
        let Some((more, value, bytes)) = read.filter(|_| is_new) else { continue };
        let mut next =
            (at + more + 1..).map(word).filter(|it| *it != "%" && !is_among(it, FILLERS));
        let before =
            (0..at).rev().map(word).find(|it| !is_among(it, "+ - of by you for a")).unwrap_or("");
        let noun = next.next().unwrap_or("");
        found.push(Literal { bytes, value, is_percent: word(at + more + 1) == "%", before, noun });
    }
    found
}

struct Comparison<'c> {
    content: &'c Content,
    /// The `describe` as it is written in its file.
    source: &'c str,
    known: Vec<Known<'c>>,
    /// Every entry that the rule names.
    links: Vec<Link>,
    /// Every constant of the rule, with a placeholder or without.
    constants: Vec<Figure>,
    has_formulas: bool,
    damage_types: Vec<(Link, &'c str, &'c str)>,
}

pub fn find(
    content: &Content,
    damage_types: &[Link],
    wording: &Wording,
    source: &str,
    part: &dyn Model,
) -> Vec<Drift> {
    let text = &wording.text;
    let type_names =
        damage_types.iter().filter_map(|&link| Some((link, &content[link.to::<DamageType>()?])));
    let damage_types: Vec<_> =
        type_names.map(|(link, it)| (link, it.id.as_str(), it.name.as_str())).collect();
    let has_digits = pieces(wording).any(|(words, _)| words.contains(|c: char| c.is_ascii_digit()));
    if !has_digits && !damage_types.iter().any(|(_, _, name)| text.contains(name)) {
        return Vec::new();
    }
    let numbers = numbers(content, part);
    let links = part.find_all::<Link>().into_iter().copied().collect();
    let constants = part.find_all::<Expr>().into_iter().filter_map(Figure::of).collect();
    let has_formulas = numbers.iter().any(|(_, number)| Figure::of(number).is_none());
    let comparison = Comparison {
        content,
        source,
        constants,
        has_formulas,
        known: known_numbers(&numbers),
        links,
        damage_types,
    };
    let mut drifts = comparison.numbers(wording, &numbers);
    drifts.extend(comparison.damage_type(wording, part));
    drifts
}

fn known_numbers<'c>(numbers: &NamedNumbers<'c>) -> Vec<Known<'c>> {
    let mut known = Vec::new();
    for (number, (name, expr)) in numbers.iter().enumerate() {
        let (whole, form) = (spelling(numbers, number), Form::of(expr));
        for (constant, place) in constants(expr).into_iter().zip(1..) {
            let placeholder =
                if form == Form::Whole { whole.clone() } else { format!("{whole}.{place}") };
            known.extend(Figure::of(constant).map(|value| Known {
                name,
                placeholder,
                value,
                number,
                form,
            }));
        }
    }
    known
}

/// Where some bytes of the text stand in the file. `source` is the whole value as it is written there.
fn span_of(wording: &Wording, source: &str, bytes: &Range<usize>) -> Span {
    // Quotes, indentation and folding add to a text, but keep its words and their order. They are counted from the
    // end, since the first line of a block may have digits of its own.
    let find = |words: &str| {
        let later = wording.text[bytes.start + words.len()..].matches(words).count();
        let is_whole = source.matches(words).count() >= wording.text.matches(words).count();
        let (at, _) = source.rmatch_indices(words).nth(later).filter(|_| is_whole)?;
        let start = wording.span.start as usize + at;
        Some(Span::new(wording.span.file, start, start + words.len()))
    };
    let words = &wording.text[bytes.clone()];
    find(words).or_else(|| find(words.split(' ').next()?)).unwrap_or(wording.span)
}

impl Comparison<'_> {
    fn is_damage_type(&self, word: &str) -> Option<Link> {
        let mut types = self.damage_types.iter();
        Some(
            types
                .find(|(_, id, name)| {
                    word.eq_ignore_ascii_case(id) || word.eq_ignore_ascii_case(name)
                })?
                .0,
        )
    }

    /// Whether the words around a number say that it is one with this placeholder's name.
    fn is_cued(&self, literal: &Literal, name: &str) -> bool {
        let noun = literal.noun;
        let by_noun = CUES.iter().find(|(_, after, _)| is_among(noun, after));
        let by_verb = || CUES.iter().find(|(_, _, before)| is_among(literal.before, before));
        let names_it = self.links.iter().any(|link| {
            let stat = link.to::<Stat>().map(|it| (&self.content[it].id, &self.content[it].name));
            let meter =
                || link.to::<Meter>().map(|it| (&self.content[it].id, &self.content[it].name));
            stat.or_else(meter).is_some_and(|(id, shown)| {
                (id == name || name == "cost" && !literal.is_percent)
                    && (is_among(noun, shown) || is_among(noun, &id.replace('_', " ")))
            })
        });
        let is_summoned = name == "count"
            && self.links.iter().any(|link| {
                let id = self.content.entry(link.kind, link.index).map_or("", |entry| entry.id);
                is_among(noun.trim_end_matches('s'), &id.replace('_', " "))
            });
        names_it
            || is_summoned
            || noun.eq_ignore_ascii_case(name) && !is_among(noun, FUNCTION_WORDS)
            || name == "damage" && self.is_damage_type(noun).is_some()
            || name == "chance" && literal.is_percent && is_among(noun, "time hits blows attacks")
            || by_noun.or_else(by_verb).is_some_and(|(names, ..)| is_among(name, names))
    }

    fn numbers(&self, wording: &Wording, numbers: &NamedNumbers) -> Vec<Drift> {
        let placeholders = pieces(wording).filter_map(|(_, it)| position(it?, numbers));
        let placeholders: Vec<_> = placeholders.collect();
        let is_given = |known: &&Known| {
            let inner =
                known.placeholder.rsplit_once('.').and_then(|(_, inner)| inner.parse().ok());
            [None, inner].iter().any(|&inner| placeholders.contains(&(known.number, inner)))
        };
        let mut given: HashSet<&str> =
            self.known.iter().filter(is_given).map(|it| &*it.placeholder).collect();
        let literals = literals(&wording.text, &self.known);
        let matches: Vec<_> =
            literals.iter().map(|literal| self.matching(literal, &mut given)).collect();
        // In "Lore plus 5 against 7" the text moves a part of the difficulty to the other side.
        let is_shifted = |literal: &Literal, known: &Known| {
            let mut bonuses = literals.iter().filter(|other| other.before == "plus");
            bonuses.any(|bonus| match (literal.value, bonus.value, known.value) {
                (Figure::Number(total), Figure::Number(bonus), Figure::Number(rest)) => {
                    total.abs_diff(bonus) == rest
                }
                _ => false,
            })
        };
        let judge = |(literal, found): (&Literal, Option<&Known>)| {
            let (span, written) = (
                span_of(wording, self.source, &literal.bytes),
                &wording.text[literal.bytes.clone()],
            );
            let (known, is_wrong) = match self.displaced(literal, found.is_some(), &given) {
                Some(known) if is_shifted(literal, known) => return None,
                Some(known) => (known, true),
                None => (found?, false),
            };
            if !is_wrong && !self.is_surely(literal, known) {
                let message = format!("this {written} may repeat a number of the rule");
                let help = "if it does, write that number's placeholder, which the reference lists under Wording";
                return Some(Drift { span, is_wrong, message, help: help.into() });
            }
            let message = match is_wrong {
                true => format!("the text says {written}, and the rule says {}", known.value),
                false => format!("this {written} repeats a number of the rule"),
            };
            let help = format!(
                "write `{{{}}}`, which follows the rule when it changes",
                known.placeholder
            );
            Some(Drift { span, is_wrong, message, help })
        };
        literals.iter().zip(matches).filter_map(judge).collect()
    }

    /// Whether a literal can be nothing but this number of the rule, which it equals.
    fn is_surely(&self, literal: &Literal, known: &Known) -> bool {
        // Dice and ranges are not equal by chance, so they need no words to say what they count.
        let is_meant = |known: &Known| {
            literal.value.agrees(known.value)
                && (!matches!(known.value, Figure::Number(_)) || self.is_cued(literal, known.name))
        };
        let has_its_form = match known.form {
            Form::Whole | Form::Term => true,
            Form::Percent => literal.is_percent,
            Form::Factor => false,
        };
        has_its_form
            && is_meant(known)
            && self.known.iter().filter(|it| is_meant(it)).count() == 1
            && !self.is_in_named_entry(literal.value)
    }

    /// The rule's number that a literal repeats. It counts as given unless the words around say otherwise.
    fn matching<'k>(
        &'k self,
        literal: &Literal,
        given: &mut HashSet<&'k str>,
    ) -> Option<&'k Known<'k>> {
        let is_by_chance = |known: &Known| {
            let is_usual = is_among(known.name, "count limit") && known.value == Figure::Number(1);
            (is_usual || is_among(known.name, INCIDENTAL)) && !self.is_cued(literal, known.name)
        };
        let equal =
            self.known.iter().filter(|it| literal.value.agrees(it.value) && !is_by_chance(it));
        let known = equal
            .min_by_key(|it| (!self.is_cued(literal, it.name), given.contains(&*it.placeholder)))?;
        if self.is_cued(literal, known.name)
            || !self.known.iter().any(|it| self.is_cued(literal, it.name))
        {
            given.insert(&known.placeholder);
        }
        Some(known)
    }

    /// The rule's number that a literal stands in the place of, though it differs.
    fn displaced(
        &self,
        literal: &Literal,
        is_in_rule: bool,
        given: &HashSet<&str>,
    ) -> Option<&Known<'_>> {
        let cued = || self.known.iter().filter(|known| self.is_cued(literal, known.name));
        // A threshold or a difficulty can be a number of anything, and 50% more is 150%.
        let explains = |known: &Known| match (literal.value, known.value) {
            (one, other) if one.agrees(other) => {
                is_among(known.name, "if vs") || self.is_cued(literal, known.name)
            }
            (Figure::Number(one), Figure::Number(other)) => {
                literal.is_percent && known.name != "chance" && one.abs_diff(100) == other
            }
            _ => false,
        };
        let is_elsewhere =
            || self.constants.contains(&literal.value) || self.is_in_named_entry(literal.value);
        if self.known.iter().any(explains) || !is_in_rule && is_elsewhere() {
            return None;
        }
        let is_left_out = |known: &&Known| {
            let is_comparable = match known.form {
                Form::Whole => true,
                Form::Percent => literal.is_percent,
                Form::Term => !literal.is_percent,
                Form::Factor => false,
            };
            is_comparable && !given.contains(&*known.placeholder)
        };
        let noun = literal.noun;
        let is_bare = !noun.starts_with(char::is_alphabetic)
            || is_among(noun, FUNCTION_WORDS)
            || literal.is_percent;
        let major = self
            .known
            .iter()
            .filter(|it| is_bare && !is_in_rule && !self.has_formulas && !is_among(it.name, MINOR));
        match cued().next() {
            Some(_) => cued()
                .filter(is_left_out)
                .min_by_key(|it| literal.is_percent && it.form != Form::Percent),
            None => major
                .filter(is_left_out)
                .min_by_key(|it| (it.name == "chance") != literal.is_percent),
        }
    }

    /// The statuses, abilities, terrain and the like that the rule names, whose effects the text may tell too.
    fn named_entries(&self) -> impl Iterator<Item = &dyn Model> {
        let acts = |link: &&Link| link.to::<Stat>().is_none() && link.to::<Meter>().is_none();
        self.links
            .iter()
            .filter(acts)
            .filter_map(|it| Some(self.content.entry(it.kind, it.index)?.value))
    }

    fn is_in_named_entry(&self, value: Figure) -> bool {
        let exprs = self.named_entries().flat_map(|entry| entry.find_all::<Expr>());
        exprs.filter_map(Figure::of).any(|known| value.agrees(known))
    }

    fn damage_type(&self, wording: &Wording, part: &dyn Model) -> Option<Drift> {
        let dealt = part.find_all::<Effect>().into_iter().find_map(|effect| {
            if let Effect::Damage { blow, .. } = effect { Some(blow.kind) } else { None }
        })?;
        let (text, tokens) = (&wording.text, tokens(&wording.text));
        let word = |at: usize| tokens.get(at).map_or("", |bytes| &text[bytes.clone()]);
        let wrong = (0..tokens.len()).find(|&at| {
            let before = word(at.wrapping_sub(1));
            let is_dealt = word(at + 1) == "damage"
                || before.starts_with("{damage")
                || Figure::read(before).is_some();
            let is_named = |kind: Link| {
                let named =
                    self.named_entries().flat_map(|entry| entry.find_all::<Ref<DamageType>>());
                self.links.contains(&kind) || named.into_iter().any(|it| it.0 == kind)
            };
            is_dealt && self.is_damage_type(word(at)).is_some_and(|kind| !is_named(kind))
        })?;
        let name = &self.content[dealt].name;
        Some(Drift {
            span: span_of(wording, self.source, &tokens[wrong]),
            is_wrong: true,
            message: format!(
                "the text says {}, and the rule deals {}",
                quoted(word(wrong)),
                quoted(name)
            ),
            help: "change the one that is wrong".into(),
        })
    }
}
