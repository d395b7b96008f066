//! The parts of an entry that proofs look at, gathered in one walk.

use std::any::{Any, TypeId};

use crate::diagnostic::Span;
use crate::model::*;
use crate::schema::{Link, Model, Ref, Tabled};

pub struct Outline<'c> {
    pub link: Link,
    pub id: &'c str,
    pub carriers: Vec<&'c Carrier>,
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
    pub in_step: bool,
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
        // A walk does not say when it leaves a value, so each enclosing one notes where it will end.
        let (mut visited, mut within_end, mut step_end, mut phrase_end, mut skip_end) =
            (0, 0, 0, 0, 0);
        let (mut within, mut asking) = (Within::Entry, false);
        value.walk(&mut |any| {
            visited += 1;
            if visited <= skip_end {
                return;
            }
            let end_of = |value: &dyn Model| {
                let mut end = visited - 1;
                value.walk(&mut |_| end += 1);
                end
            };
            if visited > within_end {
                within = Within::Entry;
            }
            let seen = Seen { any, id: any.type_id() };
            if let Some(&link) = seen.as_a::<Link>() {
                outline.links.push(link);
                if !std::mem::take(&mut asking) && link.kind == Tag::KIND {
                    outline.bears.push(link);
                }
            } else if let Some(mark) = seen.as_a::<Mark>() {
                asking = matches!(mark, Mark::Tag(_));
            } else if let Some(source) = seen.as_a::<Source>() {
                asking = matches!(source, Source::Tagged(_));
            } else if visited <= phrase_end {
            } else if let Some((span, value)) = seen.phrase() {
                phrase_end = end_of(value);
                outline.phrases.push(Phrase { span, value, within, in_step: visited <= step_end });
            } else if let Some(step) = seen.as_a::<Step>() {
                outline.steps.push((within, step));
                if visited > step_end {
                    step_end = end_of(step);
                }
            } else if let Some(rule) = seen.as_a::<Rule>() {
                (within, within_end) = (Within::Rule(rule), end_of(rule));
            } else if let Some(modifier) = seen.as_a::<Mod>() {
                (within, within_end) = (Within::Mod(modifier), end_of(modifier));
            } else if let Some(action) = seen.as_a::<Action>() {
                outline.actions.push(action);
                (within, within_end) = (Within::Action(action), end_of(action));
            } else if let Some(carrier) = seen.as_a::<Carrier>() {
                outline.carriers.push(carrier);
            } else if let Some(deed) = seen.as_a::<Deed>() {
                // It stands among its god's rules too.
                skip_end = end_of(deed);
            } else if let Some(index) = seen.as_a::<Index>() {
                skip_end = end_of(index);
            }
        });
        outline
    }

    pub fn is<T: Tabled>(&self) -> bool {
        self.link.kind == T::KIND
    }

    pub fn to<T: Tabled>(&self) -> Option<Ref<T>> {
        self.link.to()
    }

    pub fn rules(&self) -> impl Iterator<Item = &'c Rule> {
        self.carriers.iter().flat_map(|carrier| &carrier.rules)
    }

    pub fn mods(&self) -> impl Iterator<Item = &'c Mod> {
        self.carriers.iter().flat_map(|carrier| &carrier.mods)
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

/// Every `T` in a value, outer ones first.
pub fn find<T: Any>(value: &dyn Model) -> Vec<&T> {
    let mut found = Vec::new();
    value.walk(&mut |any| found.extend(any.downcast_ref::<T>()));
    found
}

/// The parts of a test that must each come out as they say for the whole to come out as wanted.
pub fn conjuncts<'c>(test: &'c Test, wanted: bool, parts: &mut Vec<(&'c Test, bool)>) {
    match (test, wanted) {
        (Test::All(tests), true) | (Test::Any(tests), false) => {
            tests.iter().for_each(|test| conjuncts(test, wanted, parts));
        }
        (Test::Not(test), _) => conjuncts(test, !wanted, parts),
        _ => parts.push((test, wanted)),
    }
}
