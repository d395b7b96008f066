//! The parts of an entry that proofs look at, gathered in one walk.

use std::any::{Any, TypeId};

use crate::diagnostic::Span;
use crate::model::*;
use crate::schema::{Link, Model, Next, Tabled, Walk};

pub struct Outline<'c> {
    pub link: Link,
    pub id: &'c str,
    pub carriers: Vec<&'c RuleSet>,
    pub actions: Vec<&'c Action>,
    pub steps: Vec<(Within<'c>, &'c Step)>,
    pub phrases: Vec<Phrase<'c>>,
    /// Every reference in it.
    pub links: Vec<Link>,
    /// The tags that it puts on something, as against those that it asks for.
    pub bears: Vec<Link>,
}

/// An amount, condition, selector, draw or message.
#[derive(Clone, Copy)]
pub struct Phrase<'c> {
    pub span: Span,
    pub value: &'c dyn Model,
    pub within: Within<'c>,
}

#[derive(Clone, Copy)]
pub enum Within<'c> {
    Rule(&'c Rule),
    Action(&'c Action),
    Mod(&'c Mod),
    /// Any other field.
    Entry,
}

impl<'c> Outline<'c> {
    pub fn new(AnyEntry { link, id, value, .. }: AnyEntry<'c>) -> Self {
        let (carriers, actions, steps, phrases, links, bears) = Default::default();
        let mut outline = Self { link, id, carriers, actions, steps, phrases, links, bears };
        outline.gather(value, Within::Entry);
        outline
    }

    /// Notes what is inside a value.
    fn gather(&mut self, value: &'c dyn Model, within: Within<'c>) {
        let mut is_whole = true;
        value.search(&mut |any| {
            let seen = Seen { any, id: any.type_id() };
            if std::mem::take(&mut is_whole) {
                return Next::Inside;
            } else if let Some(&link) = seen.as_a::<Link>() {
                self.note(link, false);
            } else if let Some(mark) = seen.as_a::<Mark>() {
                self.gather_links(mark);
            } else if let Some(source) = seen.as_a::<Source>() {
                self.gather_links(source);
            } else if let Some((span, value)) = seen.phrase() {
                self.phrases.push(Phrase { span, value, within });
                self.gather_links(value);
            } else if let Some(step) = seen.as_a::<Step>() {
                self.steps.push((within, step));
                self.gather(step, within);
            } else if let Some(rule) = seen.as_a::<Rule>() {
                self.gather(rule, Within::Rule(rule));
            } else if let Some(modifier) = seen.as_a::<Mod>() {
                self.gather(modifier, Within::Mod(modifier));
            } else if let Some(action) = seen.as_a::<Action>() {
                self.actions.push(action);
                self.gather(action, Within::Action(action));
            } else if seen.as_a::<Deed>().is_some() || seen.as_a::<Index>().is_some() {
                // A deed stands among its god's rules too, and the index lists every entry.
            } else {
                self.carriers.extend(seen.as_a::<RuleSet>());
                return Next::Inside;
            }
            Next::Past
        });
    }

    fn gather_links(&mut self, value: &'c dyn Model) {
        let mut asking = false;
        value.walk(|any| {
            let seen = Seen { any, id: any.type_id() };
            if let Some(&link) = seen.as_a::<Link>() {
                self.note(link, std::mem::take(&mut asking));
            } else if let Some(mark) = seen.as_a::<Mark>() {
                asking = matches!(mark, Mark::Tag(_));
            } else if let Some(source) = seen.as_a::<Source>() {
                asking = matches!(source, Source::Tagged(_));
            }
        });
    }

    fn note(&mut self, link: Link, asked_for: bool) {
        self.links.push(link);
        if !asked_for && link.kind == Tag::KIND {
            self.bears.push(link);
        }
    }

    pub fn is<T: Tabled>(&self) -> bool {
        self.link.kind == T::KIND
    }

    pub fn rules(&self) -> impl Iterator<Item = &'c Rule> {
        self.carriers.iter().flat_map(|rule_set| &rule_set.rules)
    }

    pub fn mods(&self) -> impl Iterator<Item = &'c Mod> {
        self.carriers.iter().flat_map(|rule_set| &rule_set.mods)
    }

    pub fn effects(&self) -> impl Iterator<Item = &'c Effect> {
        self.steps.iter().map(|(_, step)| &step.effect)
    }
}

struct Seen<'c> {
    any: &'c dyn Any,
    id: TypeId,
}

impl<'c> Seen<'c> {
    fn as_a<T: Any>(&self) -> Option<&'c T> {
        if self.id == TypeId::of::<T>() { self.any.downcast_ref() } else { None }
    }

    fn phrase(&self) -> Option<(Span, &'c dyn Model)> {
        macro_rules! first_of {
            ($($type:ty),*) => {
                $(if let Some(phrase) = self.as_a::<$type>() {
                    return Some((phrase.span, phrase));
                })*
            };
        }
        first_of!(Amount, Condition, Selector, Draw, Message);
        None
    }
}

/// The parts of a test that must each come out as they say for the whole to come out as wanted.
pub fn conjuncts(test: &Test, wanted: bool) -> Vec<(&Test, bool)> {
    match (test, wanted) {
        (Test::All(tests), true) | (Test::Any(tests), false) => {
            tests.iter().flat_map(|test| conjuncts(test, wanted)).collect()
        }
        (Test::Not(test), _) => conjuncts(test, !wanted),
        _ => vec![(test, wanted)],
    }
}
