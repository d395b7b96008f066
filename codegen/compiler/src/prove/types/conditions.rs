//! The types of conditions: whether each word can be true of what it is asked about.

use super::signatures::state_type;
use super::typer::{Cause, Place};
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{Condition, Mark, Role, State, Test};
use crate::prove::analysis::{requirements, tested_mark};
use crate::schema::Words;

impl Typer<'_> {
    /// The scope in which a condition holds, unless its types show that it never does.
    pub fn condition(&mut self, condition: Option<&Condition>, scope: &Scope) -> Option<Scope> {
        condition.map_or(Some(*scope), |it| self.test(&it.test, scope, it.span))
    }

    pub fn test(&mut self, test: &Test, scope: &Scope, span: Span) -> Option<Scope> {
        self.can_be(test, true, scope, span).then(|| self.narrowed(test, true, scope))?
    }

    /// The scope in which a test has had the wanted outcome.
    pub fn narrowed(&self, test: &Test, wanted: bool, scope: &Scope) -> Option<Scope> {
        let mut scope = *scope;
        for (test, wanted) in requirements(test, wanted) {
            let is_possible = match (meanings(test), wanted) {
                (all @ [Test::Is(role, _), ..], true) => scope.narrow(*role, self.true_of(all)),
                ([Test::Is(role, Mark::State(State::Hero))], false) => {
                    scope.narrow(*role, Kinds::THING - Kinds::HERO)
                }
                _ => true,
            };
            is_possible.then_some(())?;
        }
        Some(scope)
    }

    /// Checks every part of a test, and returns whether it can have the wanted outcome.
    fn can_be(&mut self, test: &Test, wanted: bool, scope: &Scope, span: Span) -> bool {
        match test {
            Test::Is(..) | Test::On(..) | Test::Beside(..) | Test::Has(..) | Test::Wears(..) => {
                self.word(meanings(test), wanted, scope, span).is_some() || !wanted
            }
            Test::Any(_) if meanings(test).len() > 1 => {
                self.word(meanings(test), wanted, scope, span).is_some() || !wanted
            }
            Test::All(tests) | Test::Any(tests) => {
                let possible =
                    tests.iter().filter(|it| self.can_be(it, wanted, scope, span)).count();
                let needs_all = matches!(test, Test::All(_)) == wanted;
                possible >= if needs_all { tests.len() } else { 1 }
            }
            Test::Not(test) => self.can_be(test, !wanted, scope, span),
            Test::Compare(left, _, right, _) => {
                self.expr(left, scope, span).and_then(|()| self.expr(right, scope, span));
                true
            }
            Test::Chance(percent) => {
                self.rolls(scope, span).and_then(|()| self.expr(percent, scope, span));
                true
            }
            Test::Passes(role, stat, difficulty) => {
                let stat = &self.analysis.content[*stat].id;
                self.rolls(scope, span).and_then(|()| self.expr(difficulty, scope, span));
                self.role_with(*role, Kinds::CREATURE, stat, scope, span).is_some() || !wanted
            }
        }
    }

    /// Checks the tests that one word stands for, such as both the status and the tag `poisoned`.
    fn word(&mut self, tests: &[Test], wanted: bool, scope: &Scope, span: Span) -> Option<()> {
        let (role, subject) = match tests[0] {
            Test::Is(role, _) => (role, self.role(role, scope, span)?),
            Test::On(role, _) | Test::Beside(role, _) => {
                self.role_with(role, Kinds::THING, "place", scope, span)?;
                (Role::Tile, Kinds::TILE)
            }
            Test::Has(role, _) | Test::Wears(role, _) => {
                self.role_with(role, Kinds::CREATURE, "pack", scope, span)?;
                (Role::Item, Kinds::ITEM)
            }
            Test::All(_)
            | Test::Any(_)
            | Test::Not(_)
            | Test::Compare(..)
            | Test::Chance(_)
            | Test::Passes(..) => return Some(()),
        };
        let (mark, true_of) = (tested_mark(&tests[0])?, self.true_of(tests));
        let is_tag = matches!(mark, Mark::Tag(_) | Mark::Template(_));
        let is_apt = subject.roughly().intersects(true_of);
        // To rule out what cannot happen is harmless, and a tag may yet be given to something of this kind.
        if !wanted && (is_apt || is_tag) {
            return Some(());
        }
        if subject.intersects(true_of) {
            return match (tests, mark) {
                ([_], Mark::State(state)) => self.state(state, subject, scope, span),
                _ => Some(()),
            };
        }
        let word = self.mark_name(mark);
        let message = match (role, self.place) {
            (Role::Event, Place::Rule(when)) => {
                format!("the event of `when: {}` is never {word}", when.word())
            }
            (Role::Event, _) => format!("the event is never {word} here"),
            _ => format!("this asks whether {} is {word}, which it never is", subject.noun()),
        };
        let fault = self.fault(Code::NotOfThis, span, message, advice(subject, true_of));
        fault.note = true_of.intersects(Kinds::THING | Kinds::GOD).then(|| {
            format!("only {} can be {word}", (true_of & (Kinds::THING | Kinds::GOD)).noun())
        });
        fault.because(match (is_apt, is_tag) {
            (true, _) => Cause::Guard,
            (_, true) => Cause::Campaign,
            _ => Cause::Itself,
        });
        None
    }

    /// Checks what a state needs besides a subject of the right kind.
    fn state(&mut self, state: State, subject: Kinds, scope: &Scope, span: Span) -> Option<()> {
        let (word, needed) = (quoted(state.word()), state_type(state).1);
        if matches!(state, State::Foe | State::Ally) && !subject.contains(Kinds::APART) {
            let help =
                "it is said of others, as `self` sees them; ask `self is charmed` or the like";
            return self.fail(
                Code::NotOfThis,
                span,
                format!("`self` is never its own {word}"),
                help,
            );
        }
        if state == State::Opposite {
            self.role(Role::Other, scope, span)?;
        }
        if needed.intersects(Has::ANY_GOD) && !scope.has.contains(needed) {
            self.role(Role::God, scope, span)?;
            let message = format!("nothing is {word} for the god here");
            let help = "fill in the god's `loves`, `hates` or `rival`, or ask something else";
            self.fault(Code::EmptyDraw, span, message, help).because(Cause::Campaign);
            return None;
        }
        Some(())
    }

    fn true_of(&self, tests: &[Test]) -> Kinds {
        tests.iter().filter_map(tested_mark).map(|mark| self.mark_type(mark)).collect()
    }

    /// What a mark can be true of. A tag that nothing has is reported by `rules`, so here it suits anything.
    pub fn mark_type(&self, mark: Mark) -> Kinds {
        let borne = |link| Some(self.census.bearers(link)).filter(|kinds| !kinds.is_empty());
        match mark {
            // An item can be a monster's corpse, or hold a spell.
            Mark::Monster(_) => Kinds::MONSTER | Kinds::ITEM,
            Mark::Ability(_) => Kinds::ABILITY | Kinds::ITEM,
            Mark::Race(_) | Mark::Class(_) | Mark::Talent(_) => Kinds::HERO,
            Mark::Status(_) => Kinds::CREATURE | Kinds::STATUS,
            Mark::Template(it) => {
                borne(it.0).unwrap_or(Kinds::MONSTER | Kinds::ITEM) | Kinds::TEMPLATE
            }
            Mark::Item(_) => Kinds::ITEM | Kinds::USED_ITEM,
            Mark::Terrain(it) => {
                let is_cover = self.analysis.content[it].lasts.is_some();
                Kinds::TILE | Kinds::TERRAIN | Kinds::COVER.only_if(is_cover)
            }
            Mark::DamageType(_) => Kinds::DAMAGE,
            Mark::Meter(_) => Kinds::METER,
            Mark::God(_) => Kinds::GOD,
            Mark::Tag(it) => borne(it.0).unwrap_or(Kinds::all() - Kinds::ELSEWHERE),
            Mark::Flag(_) => Kinds::CREATURE,
            Mark::State(state) => state_type(state).0,
        }
    }

    pub fn mark_name(&self, mark: Mark) -> String {
        match (mark, mark.link()) {
            (Mark::Flag(flag), _) => quoted(flag.word()),
            (Mark::State(state), _) => quoted(state.word()),
            (_, link) => link.map(|link| self.analysis.name(link)).unwrap_or_default(),
        }
    }
}

/// The tests of one word. The parser joins a word's several meanings with `or`, and gives them one span.
fn meanings(test: &Test) -> &[Test] {
    if let Test::Any(tests) = test {
        let span = |test| Some(tested_mark(test)?.link().map(|link| link.span));
        let first = span(&tests[0]).flatten();
        let is_alike = |test| {
            std::mem::discriminant(test) == std::mem::discriminant(&tests[0])
                && span(test).is_some_and(|span| span.is_none() || span == first)
        };
        let roles = tests
            .iter()
            .filter_map(|it| if let Test::Is(role, _) = it { Some(role) } else { None });
        let has_one_role = roles.clone().zip(roles.skip(1)).all(|(one, next)| one == next);
        if first.is_some() && has_one_role && tests.iter().all(is_alike) {
            return tests;
        }
    }
    std::slice::from_ref(test)
}

fn advice(subject: Kinds, true_of: Kinds) -> &'static str {
    let of_creature = subject.intersects(Kinds::CREATURE);
    if subject.intersects(Kinds::EVENT) {
        "choose a trigger whose event tells this, or ask it of `other`, `item` or `tile`"
    } else if true_of.contains(Kinds::TILE) && subject.intersects(Kinds::THING) {
        "to ask about the tile underneath, write `is on`"
    } else if of_creature && !true_of.intersects(Kinds::CREATURE) && true_of.intersects(Kinds::ITEM)
    {
        "to ask about what a creature carries, write `has` or `wears`"
    } else {
        "ask it of something that can be so"
    }
}
