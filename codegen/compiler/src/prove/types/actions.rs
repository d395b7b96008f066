//! The types of abilities and of items' uses, and the fields of theirs that nothing would read.

use super::phrases::crowd_type;
use super::signatures::effect_word;
use super::steps::Aimed;
use super::typer::Place;
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::Code;
use crate::model::{Ability, Action, Aim, Crowd, Effect, Item, Role, Shape, Step};
use crate::schema::Walk;
use crate::syntax::Node;

/// The field of view ends here, and a cone is cast like one.
const LONGEST_CONE: i32 = 31;
/// The engine gives a monster's action at least this time, so that its turn always ends.
const LEAST_MONSTER_TIME: i64 = 10;

fn is_chosen_only_by_monsters(scope: &Scope) -> bool {
    scope.has & Has::CHOSEN == Has::CHOSEN_BY_MONSTER
}

impl<'c> Typer<'c> {
    /// The scope of an ability that a rule set's holder can choose to use.
    pub fn chosen(&self, holding: &Scope) -> Scope {
        let kept = Has::POWER | Has::BOND | Has::ANY_GOD | Has::TAUGHT | Has::KNOWN;
        let heros = Has::CHOSEN_BY_HERO | Has::PICKS_ITEM | Has::UNDO;
        let has = holding.has & kept
            | Has::DICE
            | Has::HARM
            | Has::CULPRIT
            | Has::POINTED
            | heros.only_if(holding.me.contains(Kinds::HERO))
            | Has::CHOSEN_BY_MONSTER.only_if(holding.me.contains(Kinds::MONSTER));
        let (event, it, target) = (Kinds::ABILITY, Kinds::NONE, holding.me);
        Scope { event, it, target, has, hears: 0, ..*holding }
    }

    pub fn ability(&mut self, ability: &Ability, scope: &Scope) {
        let (node, has) = (self.node, |has| scope.has.intersects(has));
        let by_monster = "only a monster goes by it, and none has this ability";
        self.option(node, "chance", has(Has::CHOSEN_BY_MONSTER), by_monster);
        self.option(node, "badge", has(Has::CHOSEN_BY_HERO), "the hero never has this ability");
        self.option(
            node,
            "lock",
            has(Has::TAUGHT),
            "only `learn` asks it, and nothing teaches this",
        );
        self.option(
            node,
            "windup",
            has(Has::CHOSEN),
            "no creature has this as an ability of its own, and only such a one is wound up",
        );
        self.option(node, "warning", ability.windup.is_some(), "it is said as a `windup` begins");
        let is_drawn = ability.frequency == 0 || self.census.holding.contains(&self.entry);
        self.campaign_option(node, "frequency", is_drawn, "no item `holds` a tag of this ability");

        self.begin(ability.action.span, Place::Other("a monster's `chance`"));
        let user = self.scope_of(scope.me);
        self.amount(&ability.chance, &Scope { other: Kinds::SOMEONE, ..user });
        self.place = Place::Other("a `lock`");
        self.condition(ability.lock.as_ref().map(|lock| &lock.condition), &user.without(Has::DICE));
        for message in ability.announce.iter().chain(&ability.warning) {
            self.place = Place::Other("this ability's message");
            let has_other = ability.action.aim.is_some()
                || has(Has::CHOSEN_BY_MONSTER)
                || scope.it.contains(Kinds::APART);
            let other = Kinds::SOMEONE.only_if(has_other);
            self.message(message, &Scope { other, it: Kinds::NONE, ..*scope });
        }
        if self.can_be_used(ability, scope).is_some() {
            self.action(&ability.action, node, scope);
        }
    }

    fn can_be_used(
        &mut self,
        Ability { action, chance, .. }: &Ability,
        scope: &Scope,
    ) -> Option<()> {
        let is_monsters = is_chosen_only_by_monsters(scope);
        if is_monsters
            && !scope.has.contains(Has::IN_TACTIC)
            && self.analysis.bounds(&chance.expr).max <= 0
        {
            let message = "no monster ever chooses this ability";
            return self.fail(Code::DeadRule, chance.span, message, "give it a `chance` above 0");
        }
        if is_monsters && self.analysis.bounds(&action.time.expr).max < LEAST_MONSTER_TIME {
            let message =
                format!("a monster's action takes a `time` of at least {LEAST_MONSTER_TIME}");
            let help = "for something that takes no time, `cast` it from a rule";
            self.fault(Code::OutOfRange, action.time.span, message, help);
        }
        let Some(aim) = &action.aim else { return Some(()) };
        let span = self.node.get("aim").map_or(action.span, |node| node.span);
        let has_item = scope.has.contains(Has::PICKS_ITEM) || scope.it.intersects(Kinds::ITEM);
        if aim.shape == Shape::Carried && !has_item {
            let help =
                "only the hero picks an item, and only for an ability that is known or granted";
            return self.fail(
                Code::WrongTarget,
                span,
                "nothing points this at a carried item",
                help,
            );
        }
        let flies = matches!(aim.shape, Shape::Bolt | Shape::Line | Shape::Cone) && aim.radius == 0
            || aim.shape == Shape::Chain;
        if flies && aim.range > 0 && !scope.has.contains(Has::POINTED) {
            let help = "give the `cast` a target, as in `to: other`";
            return self.fail(
                Code::WrongTarget,
                span,
                "this is aimed at its own user, and hits nobody",
                help,
            );
        }
        Some(())
    }

    pub fn item_use(&mut self, item: &Item) {
        let (Some(action), Some(node)) = (&item.action, self.node.get("use")) else { return };
        let user = Scope { item: Kinds::OWN_ITEM, ..self.scope_of(Kinds::HERO) };
        let mut scope = Scope { event: Kinds::USED_ITEM, ..self.chosen(&user) }.without(Has::UNDO);
        if item.shatters {
            scope = scope.on(Kinds::SOMEONE | Kinds::TILE).with(Has::TILE);
        }
        self.action(action, node, &scope);
    }

    pub fn action(&mut self, action: &Action, node: &Node, scope: &Scope) {
        self.action_options(action, node, scope.has);
        self.begin(action.span, Place::Other("what an action asks and costs, before it is aimed"));
        let before = Scope { it: Kinds::NONE, ..*scope };
        self.amounts(action.cooldown.iter().chain([&action.time]), &before);
        let unrolled = before.without(Has::DICE);
        self.amounts(action.cost.iter().map(|(_, cost)| cost), &unrolled);
        if self.condition(action.condition.as_deref(), &unrolled).is_none() {
            return;
        }
        match &action.aim {
            None => {
                self.place = Place::Other("an action without an `aim`");
                self.steps(
                    &action.steps,
                    &Scope { it: scope.it, ..scope.on(scope.target) },
                    Aimed::No,
                );
            }
            Some(aim) => _ = self.aimed(aim, &action.steps, scope),
        }
    }

    fn aimed(&mut self, aim: &Aim, steps: &[Step], scope: &Scope) -> Option<()> {
        let pointed_at = match aim.shape {
            Shape::Carried => Kinds::OWN_ITEM | Kinds::APART | scope.it & Kinds::ITEM,
            Shape::Gaze => Kinds::SOMEONE,
            _ => Kinds::SOMEONE | Kinds::TILE,
        };
        self.place = Place::Other("an aim's `at`, where the target is `it`");
        let asking = Scope { it: pointed_at, ..scope.without(Has::DICE) };
        let it = self.condition(aim.at.as_deref(), &asking)?.it;
        if aim.shape == Shape::Carried {
            self.place = Place::Other("an action on a carried item, which is `it`");
            self.steps(steps, &Scope { it, target: it, ..*scope }, Aimed::No);
            return Some(());
        }
        let lands_where_aimed = matches!(aim.shape, Shape::Spot | Shape::Anywhere);
        let is_on_ground = lands_where_aimed && !it.intersects(Kinds::CREATURE);
        let is_one_tile = aim.radius == 0 && aim.grows.is_none();
        // What shatters is thrown, whatever the range of its aim.
        let is_far =
            aim.range > 0 || self.analysis.get::<Item>(self.entry).is_some_and(|it| it.shatters);
        let target = match aim.hits {
            _ if is_one_tile && is_on_ground && aim.range > 0 => Kinds::NONE,
            Crowd::All | Crowd::Monsters if is_one_tile && !is_far => scope.me,
            _ if is_one_tile && !is_far => Kinds::NONE,
            crowd => crowd_type(crowd, scope.me),
        };
        let other = scope.me.others().only_if(is_far && !is_on_ground);
        let has = Has::TILE | Has::AREA.only_if(is_far || !is_one_tile);
        self.place = Place::Other("an action with this `aim`");
        self.steps(steps, &Scope { other, it: Kinds::NONE, target, ..scope.with(has) }, Aimed::Yes);
        // A monster aims at its foe.
        let can_be_ground = it.intersects(Kinds::TILE) && !is_chosen_only_by_monsters(scope);
        if lands_where_aimed && aim.range > 0 && target.exists() && can_be_ground {
            steps.iter().for_each(|step| self.warn_if_meant_for_ground(step));
        }
        Some(())
    }

    /// Whoever points at the ground expects a summons or a noise there, and not only where a creature stands.
    fn warn_if_meant_for_ground(&mut self, step: &Step) {
        let acts_on_place = matches!(
            step.effect,
            Effect::Spawn { .. }
                | Effect::Create { .. }
                | Effect::Noise { .. }
                | Effect::Mirage { .. }
                | Effect::Tunnel { .. }
                | Effect::Animate { .. }
        );
        let asks_of_target = step.condition.find_all::<Role>().contains(&&Role::It);
        if acts_on_place && step.to.is_none() && !asks_of_target {
            let word = effect_word(&step.effect);
            let message = format!("this `{word}` does nothing unless the aim hits a creature");
            let help = "add `to: tile` for where the aim lands, or `to: tiles` for all that it covers; \
                if you mean the creatures, say so, as in `to: foes`";
            self.fault(Code::NeedsCreature, step.span, message, help);
        }
    }

    fn action_options(&mut self, action: &Action, node: &Node, has: Has) {
        let is_chosen = has.intersects(Has::CHOSEN);
        let only_cast = "this is only ever used by `cast`, which skips it";
        for key in ["cost", "time", "limit", "cooldown", "if", "steady"] {
            self.option(node, key, is_chosen, only_cast);
        }
        let by_hero = has.contains(Has::CHOSEN_BY_HERO);
        self.option(node, "confirm", by_hero, "the hero never chooses this");
        let can_refuse =
            action.condition.is_some() || action.aim.as_ref().is_some_and(|it| it.at.is_some());
        let why = "the hero is told it only when the action's `if` or its aim's `at` fails";
        self.option(node, "refusal", by_hero && can_refuse, why);
        if let Some((aim, node)) = action.aim.as_deref().zip(node.get("aim")) {
            self.aim_options(aim, node, &action.steps);
            let is_asked = is_chosen && (aim.range > 0 || aim.shape == Shape::Carried);
            self.option(
                node,
                "at",
                is_asked,
                "it is asked only of a target that the user points at",
            );
        }
    }

    fn aim_options(&mut self, aim: &Aim, node: &Node, steps: &[Step]) {
        let (shape, is_far) = (aim.shape, aim.range > 0);
        if shape == Shape::Carried {
            for key in ["range", "radius", "grows", "jumps", "hits"] {
                self.option(node, key, false, "this aim picks an item from the pack");
            }
            return;
        }
        self.option(
            node,
            "shape",
            is_far || shape == Shape::Bolt,
            "the aim has no `range` to travel",
        );
        self.option(
            node,
            "radius",
            shape != Shape::Cone || aim.radius == 0,
            "a cone is as wide as it is long",
        );
        let can_grow = is_far && !matches!(shape, Shape::Cone | Shape::Chain);
        self.option(
            node,
            "grows",
            can_grow,
            "only a blast that has a `range` grows, and no cone or chain",
        );
        self.option(
            node,
            "jumps",
            shape == Shape::Chain || aim.jumps == 0,
            "only `shape: chain` jumps",
        );
        let uses_hits =
            |step: &Step| step.to.is_none() && !matches!(step.effect, Effect::Paint { .. });
        let is_read = aim.hits == Crowd::All || steps.iter().any(uses_hits);
        self.option(node, "hits", is_read, "every step here chooses its own targets");

        self.begin(node.span, self.place);
        if shape == Shape::Chain && is_far && (aim.radius == 0 || aim.jumps == 0) {
            let help = "give it both `jumps` and a `radius`, which is how far it can jump";
            self.fault(Code::Unread, node.span, "this chain never jumps", help);
        } else if shape == Shape::Cone && aim.range > LONGEST_CONE {
            let message = format!("a cone reaches at most {LONGEST_CONE} tiles");
            self.fault(Code::OutOfRange, node.span, message, "shorten its `range`");
        }
    }
}
