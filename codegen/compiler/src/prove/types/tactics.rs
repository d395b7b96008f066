//! The types of the ways in which monsters fight, and of scenes.

use super::rule_sets::during;
use super::signatures::Occasion;
use super::typer::Place;
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Ability, Blow, Crowd, Effect, Maneuver, Role, Scene, Selector, Shape, Step, Tactic, Who,
};
use crate::schema::Ref;
use crate::syntax::{Node, Value};

/// The word for a maneuver that restricts every step of a monster, wherever it stands in the list.
fn restriction(maneuver: &Maneuver) -> Option<&'static str> {
    match maneuver {
        Maneuver::Shun(_) => Some("shun"),
        Maneuver::KeepTo(_) => Some("keep to"),
        Maneuver::Guard(_) => Some("guard"),
        _ => None,
    }
}

/// Whether one entry wrote both of these items of a list. An heir's come before those that it inherits.
fn have_same_author(node: &Node, first: Span, second: Span) -> bool {
    let Value::List(items) = &node.value else {
        return node.pairs().iter().any(|(_, inner)| have_same_author(inner, first, second));
    };
    let author = |span| items.iter().find(|item| item.span == span).map(|item| item.author);
    match author(first) {
        None => items.iter().any(|item| have_same_author(item, first, second)),
        found => found == author(second),
    }
}

impl Typer<'_> {
    pub fn tactics(&mut self, tactics: &[Tactic], holding: &Scope) {
        tactics.iter().for_each(|tactic| _ = self.tactic(tactic, holding));
        let mut rest = tactics.iter();
        let Some(wait) = rest.find(|it| it.always_waits()) else { return };
        // A monster in disguise passes over every tactic but `lurk`, and so over the `wait` too.
        let next = rest.find(|it| {
            restriction(&it.maneuver).is_none() && !matches!(it.maneuver, Maneuver::Lurk(_))
        });
        // An heir may well put a `wait` before the tactics that it inherits, in order to switch them off.
        if let Some(next) = next.filter(|it| have_same_author(self.node, wait.span, it.span)) {
            self.begin(next.span, self.place);
            let help = "move the `wait` to the end of the list, or give it an `if` or a `limit`";
            let fault = self.fault(Code::DeadRule, next.span, "this tactic is never reached", help);
            fault.related = Some((wait.span, "this `wait` is always chosen first".into()));
        }
    }

    fn tactic(&mut self, tactic: &Tactic, holding: &Scope) -> Option<()> {
        self.begin(tactic.span, Place::Other("a tactic"));
        if !holding.me.contains(Kinds::MONSTER) {
            let help = "only monsters follow tactics; give it to one";
            return self.fail(Code::Misfit, tactic.span, "the hero follows no tactic", help);
        }
        let holding = Scope { me: holding.me - Kinds::HERO, ..*holding };
        let scope =
            during(Occasion { other: Kinds::SOMEONE, ..Occasion::OUTSIDE_EVENTS }, &holding);
        let scope = self.condition(tactic.condition.as_deref(), &scope)?;
        self.amounts(&tactic.turns, &scope);
        let count = tactic.turns.as_ref().map(|turns| ("for", turns.span));
        let count = count.or(tactic.limit.as_ref().map(|_| ("limit", tactic.span)));
        if let Some((word, (key, span))) = restriction(&tactic.maneuver).zip(count) {
            let help = format!(
                "take `{key}` out, or move the tactic to a status that a rule applies for some turns"
            );
            self.fault(Code::Unread, span, format!("`{key}` has no effect here"), help)
                .note(format!("`{word}` applies to every step, for as long as its `if` holds"));
        }
        match &tactic.maneuver {
            Maneuver::Shun(marks) | Maneuver::KeepTo(marks) => {
                if let Some(link) = self.first_unfit(marks, Kinds::TILE | Kinds::ITEM) {
                    let message = format!("no tile or item is {}", self.analysis.name(link));
                    return self.fail(
                        Code::NotOfThis,
                        link.span,
                        message,
                        "name terrain, an item or a tag of one",
                    );
                }
            }
            Maneuver::FollowLeader => _ = self.role(Role::Bond, &scope, tactic.span)?,
            Maneuver::Seek(selector) => _ = self.selector(selector, &scope)?,
            Maneuver::Use(ability, on) => {
                on.iter().try_for_each(|on| self.selector(on, &scope).map(drop))?;
                self.put_to_use(ability.0, self.chosen(&holding).with(Has::IN_TACTIC));
                on.iter().for_each(|on| self.require_aim(*ability, on, tactic.span));
            }
            Maneuver::KeepRange(_)
            | Maneuver::Flee
            | Maneuver::Surround
            | Maneuver::Guard(_)
            | Maneuver::Patrol
            | Maneuver::Lurk(_)
            | Maneuver::GoHome
            | Maneuver::Wander
            | Maneuver::Wait
            | Maneuver::Attack => {}
        }
        self.found.is_alive = true;
        Some(())
    }

    /// An ability with no aim acts on its user, so it would help the user in place of the ally that was selected.
    fn require_aim(&mut self, ability: Ref<Ability>, on: &Selector, span: Span) {
        let action = &self.analysis.content[ability].action;
        let helps_user = |step: &Step| {
            step.to.is_none()
                && matches!(
                    step.effect,
                    Effect::Adjust { .. } | Effect::Apply { .. } | Effect::Cure { .. }
                )
        };
        let is_for_allies = matches!(on.who, Who::Creatures(Crowd::Allies));
        if is_for_allies && action.aim.is_none() && action.steps.iter().all(helps_user) {
            let message =
                format!("{} cannot be aimed at what this selects", self.analysis.name(ability.0));
            let help = "give it an aim with a range, such as `aim: {range: 5}`, \
                or use it `on self` and give the tactic an `if`";
            self.fault(Code::WrongTarget, span, message, help);
        }
    }

    pub fn blow(&mut self, blow: &Blow, holding: &Scope) {
        self.begin(blow.span, Place::Other("a blow"));
        self.amounts(
            &blow.damage,
            &during(Occasion { event: Kinds::BLOW, ..Occasion::ATTACKING }, holding),
        );
        self.found.is_alive = true;
    }

    /// The scope of a scene that is shown from this one.
    pub fn shown(&self, scope: &Scope) -> Scope {
        let other = scope.other | Kinds::SOMEONE.only_if(scope.me.contains(Kinds::MONSTER));
        let hero = self.scope_of(Kinds::HERO).with(scope.has & (Has::ANY_GOD | Has::TILE));
        Scope { other, item: scope.item, ..self.chosen(&hero).with(Has::TILE).without(Has::UNDO) }
    }

    pub fn scene(&mut self, scene: &Scene, scope: &Scope) {
        self.begin(scene.text.span, Place::Other("this scene"));
        self.message(&scene.text, scope);
        let nodes = self.node.get("options").map_or(&[][..], |options| options.items());
        for (choice, node) in scene.options.iter().zip(nodes) {
            let is_carried =
                choice.action.aim.as_ref().is_some_and(|aim| aim.shape == Shape::Carried);
            self.option(node, "aim", is_carried, "an option can be aimed only at a carried item");
            self.action(&choice.action, node, scope);
        }
        // Its text is shown, whatever its options do.
        self.found.is_alive = true;
    }
}
