//! The state of typing one entry in one scope, and what comes of it.

use super::{Census, Has, Kinds, Scope};
use crate::diagnostic::{Code, Span};
use crate::model::{Stat, Trigger};
use crate::prove::analysis::Analysis;
use crate::schema::{Link, Ref};
use crate::syntax::Node;

pub struct Typer<'c> {
    pub analysis: &'c Analysis<'c>,
    pub census: &'c Census,
    pub entry: Link,
    /// The entry as it is written, which shows the fields that were left out.
    pub node: &'c Node<'c>,
    pub place: Place,
    pub found: Findings,
}

/// Where a phrase stands, for the message about a role that is missing there.
#[derive(Clone, Copy)]
pub enum Place {
    Rule(Trigger),
    Modifier(Ref<Stat>),
    /// The words after "in".
    Other(&'static str),
}

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub uses: Vec<Use>,
    /// Where each rule, modifier, action or field that was looked at is written.
    pub parts: Vec<Span>,
    /// The meters that its steps can fill, and whose.
    pub gains: Vec<(Link, Kinds)>,
    /// Whether any part of it does something.
    pub is_alive: bool,
}

pub struct Fault {
    pub code: Code,
    pub span: Span,
    pub part: Span,
    pub message: String,
    pub note: Option<String>,
    pub help: String,
    pub related: Option<(Span, String)>,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Itself,
    /// A condition asks for the hero where there are only monsters, or the other way round. In an entry that
    /// either could come to hold, that is a precaution and no mistake.
    Guard,
    /// The campaign lacks something. A library is not at fault for that, since another campaign may have it.
    Campaign,
}

/// A trait, status, template or ability that is put to use.
#[derive(Clone, Copy)]
pub struct Use {
    /// Its span is where the use is written.
    pub entry: Link,
    pub scope: Scope,
    pub part: Span,
}

impl Fault {
    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.note = Some(note.into());
        self
    }

    pub fn because(&mut self, cause: Cause) {
        self.cause = cause;
    }
}

impl Typer<'_> {
    /// Begins a rule, modifier, action or field. Heirs share their parent's parts.
    pub fn begin(&mut self, part: Span, place: Place) {
        if self.found.parts.last() != Some(&part) {
            self.found.parts.push(part);
        }
        self.place = place;
    }

    fn part(&self) -> Span {
        self.found.parts.last().copied().unwrap_or(self.entry.span)
    }

    /// Records a fault. A phrase keeps only its last, so it is reported once.
    pub fn fault(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Fault {
        let (part, message, help) = (self.part(), message.into(), help.into());
        self.found.faults.pop_if(|last| (last.part, last.span) == (part, span));
        let (note, related, cause) = (None, None, Cause::Itself);
        self.found.faults.push_mut(Fault { code, span, part, message, note, help, related, cause })
    }

    /// Records a fault, and gives up on what has it.
    pub fn fail<T>(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.fault(code, span, message, help);
        None
    }

    /// Gives up on a step or a phrase unless the campaign has what it needs.
    pub fn needs(&mut self, is_there: bool, span: Span, lack: &str, help: &str) -> Option<()> {
        if !is_there {
            let fault =
                self.fault(Code::DeadRule, span, "this does nothing in this campaign", help);
            fault.note(lack).because(Cause::Campaign);
        }
        is_there.then_some(())
    }

    pub fn put_to_use(&mut self, entry: Link, scope: Scope) {
        self.found.uses.push(Use { entry, scope, part: self.part() });
    }

    /// The scope of a creature outside any event.
    pub fn scope_of(&self, me: Kinds) -> Scope {
        let me = me & Kinds::CREATURE | Kinds::LIVING;
        let has = self.census.patron | Has::DICE | Has::HARM | Has::CULPRIT;
        let has = has | Has::BOND.only_if(me.contains(Kinds::MONSTER));
        Scope { me, target: me, has, ..Scope::default() }
    }
}
