//! The types of the ways in which monsters fight, and of scenes.

use super::rule_sets::during;
use super::signatures::Occasion;
use super::typer::Place;
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::Code;
use crate::model::{Blow, Maneuver, Role, Scene, Shape, Tactic};

impl Typer<'_> {
    pub fn tactic(&mut self, tactic: &Tactic, holding: &Scope) -> Option<()> {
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
