//! The parts of an entry that the proofs look at, found by walking through all of its fields.

use std::any::Any;

use crate::diagnostic::Span;
use crate::model::{
    Action, Amount, AnyEntry, Condition, Deed, Draw, DrawSource, Effect, Index, Mark, Message, Mod,
    Rule, RuleSet, Selector, Step, Tag,
};
use crate::schema::{Link, Model, Next, Tabled, Walk};

pub struct EntryParts<'c> {
    pub link: Link,
    pub id: &'c str,
    /// Its own rule set, and those of its bands or thresholds.
    pub rule_sets: Vec<&'c RuleSet>,
    pub actions: Vec<&'c Action>,
    /// The steps of its rules and actions, nested ones included.
    pub steps: Vec<&'c Step>,
    pub phrases: Vec<Phrase<'c>>,
    /// Every reference in it.
    pub links: Vec<Link>,
    /// The tags that it gives to something. Those that it only asks for are left out.
    pub given_tags: Vec<Link>,
}

/// An amount, condition, selector, draw or message.
#[derive(Clone, Copy)]
pub struct Phrase<'c> {
    pub span: Span,
    pub value: &'c dyn Model,
    pub enclosing: Enclosing<'c>,
}

/// What a phrase is written in.
#[derive(Clone, Copy)]
pub enum Enclosing<'c> {
    Rule(&'c Rule),
    Modifier(&'c Mod),
    /// An action, or any other field of the entry.
    Other,
}

impl<'c> EntryParts<'c> {
    pub fn new(AnyEntry { link, id, value, .. }: AnyEntry<'c>) -> Self {
        let (rule_sets, actions, steps, phrases, links, given_tags) = Default::default();
        let mut parts = Self { link, id, rule_sets, actions, steps, phrases, links, given_tags };
        parts.collect_inside(value, Enclosing::Other);
        parts
    }

    pub fn is<T: Tabled>(&self) -> bool {
        self.link.kind == T::KIND
    }

    pub fn rules(&self) -> impl Iterator<Item = &'c Rule> {
        self.rule_sets.iter().flat_map(|rule_set| &rule_set.rules)
    }

    pub fn modifiers(&self) -> impl Iterator<Item = &'c Mod> {
        self.rule_sets.iter().flat_map(|rule_set| &rule_set.mods)
    }

    /// The stats that its modifiers and its `raise` steps change.
    pub fn changed_stats(&self) -> impl Iterator<Item = Link> {
        let raised = self.steps.iter().filter_map(|step| {
            if let Effect::Raise { stats } = &step.effect { Some(stats.iter()) } else { None }
        });
        self.modifiers().flat_map(Mod::changes).chain(raised.flatten()).map(|(stat, _)| stat.0)
    }

    fn collect_inside(&mut self, outer: &'c dyn Model, enclosing: Enclosing<'c>) {
        // The search starts with `outer` itself, which the caller has already dealt with.
        let mut is_outer = true;
        outer.search(&mut |value| match std::mem::take(&mut is_outer) {
            true => Next::Inside,
            false => self.collect(value, enclosing),
        });
    }

    /// Records one value, and says whether the search still has to look inside it.
    fn collect(&mut self, value: &'c dyn Any, enclosing: Enclosing<'c>) -> Next {
        if let Some(&link) = value.downcast_ref::<Link>() {
            self.add_link(link, false);
        } else if let Some(mark) = value.downcast_ref::<Mark>() {
            self.collect_links(mark);
        } else if let Some((span, value)) = as_phrase(value) {
            self.phrases.push(Phrase { span, value, enclosing });
            self.collect_links(value);
        } else if let Some(rule) = value.downcast_ref::<Rule>() {
            Step::for_each(&rule.steps, |step| self.steps.push(step));
            self.collect_inside(rule, Enclosing::Rule(rule));
        } else if let Some(action) = value.downcast_ref::<Action>() {
            Step::for_each(&action.steps, |step| self.steps.push(step));
            self.actions.push(action);
            return Next::Inside;
        } else if let Some(modifier) = value.downcast_ref::<Mod>() {
            self.collect_inside(modifier, Enclosing::Modifier(modifier));
        } else if value.is::<Deed>() || value.is::<Index>() {
            // A deed has already been copied into its god's rules, and the campaign's index lists
            // every entry, whether or not anything uses it.
        } else {
            self.rule_sets.extend(value.downcast_ref::<RuleSet>());
            return Next::Inside;
        }
        Next::Past
    }

    fn collect_links(&mut self, outer: &'c dyn Model) {
        // The walk visits a mark or a draw's source just before the link inside it.
        let mut next_is_asked_for = false;
        outer.walk(|value| {
            if let Some(&link) = value.downcast_ref::<Link>() {
                self.add_link(link, std::mem::take(&mut next_is_asked_for));
            } else if matches!(value.downcast_ref(), Some(Mark::Tag(_)))
                || matches!(value.downcast_ref(), Some(DrawSource::Tagged(_)))
            {
                next_is_asked_for = true;
            }
        });
    }

    fn add_link(&mut self, link: Link, is_asked_for: bool) {
        self.links.push(link);
        if !is_asked_for && link.kind == Tag::KIND {
            self.given_tags.push(link);
        }
    }
}

fn as_phrase(value: &dyn Any) -> Option<(Span, &dyn Model)> {
    macro_rules! first_of {
        ($($type:ty),*) => {
            $(if let Some(phrase) = value.downcast_ref::<$type>() {
                return Some((phrase.span, phrase));
            })*
        };
    }
    first_of!(Amount, Condition, Selector, Draw, Message);
    None
}
