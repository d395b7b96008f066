//! The types of steps: whether each effect can act on its targets, and has what it needs.

use super::scope::Triggers;
use super::signatures::{acts_on, acts_on_in_words, effect_word, variant_name};
use super::typer::Cause;
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::{Code, Span};
use crate::model::{
    Amount, Casting, Effect, Item, Mark, Meter, Property, Revelation, Role, Selector, Step,
    Terrain, TimedStatus,
};
use crate::schema::{Link, Pairs, Ref};

/// What a step without `to` gets.
#[derive(Clone, Copy, PartialEq)]
pub enum Aimed {
    /// The target of the scope.
    No,
    /// The same, but `paint` gets the tiles of an aim.
    Yes,
}

impl Typer<'_> {
    pub fn steps(&mut self, steps: &[Step], scope: &Scope, aimed: Aimed) {
        steps.iter().for_each(|step| _ = self.step(step, scope, aimed));
    }

    fn step(&mut self, step: &Step, outer: &Scope, aimed: Aimed) -> Option<()> {
        let scope = outer.on(self.targets(step, outer, aimed)?);
        match (&step.condition, step.otherwise.first()) {
            (None, Some(first)) => {
                let help = "add an `if` to the step, or take its `else` out";
                self.fault(Code::Unread, first.span, "this `else` has no `if`", help);
            }
            (Some(condition), Some(_)) => {
                if let Some(scope) = self.narrowed(&condition.test, false, &scope) {
                    self.steps(&step.otherwise, &scope.on(scope.it), Aimed::No);
                }
            }
            (_, None) => {}
        }
        let scope = self.condition(step.condition.as_deref(), &scope)?;
        let scope = scope.on(scope.it);
        self.check_target(step, &scope)?;
        self.effect(step, &scope)?;
        self.found.is_alive |= !matches!(step.effect, Effect::Do { .. } | Effect::OneOf { .. });
        Some(())
    }

    fn targets(&mut self, step: &Step, scope: &Scope, aimed: Aimed) -> Option<Kinds> {
        match &step.to {
            Some(selector) => self.selector(selector, scope),
            None if aimed == Aimed::Yes && matches!(step.effect, Effect::Paint { .. }) => {
                Some(scope.role(Role::Tile))
            }
            None if scope.target.exists() => Some(scope.target),
            None => {
                let help = "add `to: tile`, or give the aim a `range` or a `radius`";
                self.fault(Code::WrongTarget, step.span, "this step has nobody to act on", help)
                    .note(
                        "without `to` it acts on the creatures that the aim hits, and it hits none",
                    );
                None
            }
        }
    }

    fn check_target(&mut self, step: &Step, scope: &Scope) -> Option<()> {
        let (effect, it) = (&step.effect, scope.it);
        let wanted = acts_on(effect);
        let needs_another =
            matches!(effect, Effect::Transfer { .. } | Effect::Push { .. } | Effect::Swap);
        let is_dead = !it.intersects(Kinds::LIVING | Kinds::ITEM)
            && (wanted != Kinds::THING || matches!(effect, Effect::Cure { .. }))
            && !self.outlasts_hero(effect, it);
        let (found, help) = if !it.intersects(wanted) {
            let help = match wanted.intersects(Kinds::CREATURE) {
                true => {
                    "choose its targets with `to`, as in `to: other` or `to: monsters within 2`"
                }
                false => {
                    "choose items with `to`, as in `to: items in pack`, or use `aim: {shape: carried}`"
                }
            };
            (it.noun(), help)
        } else if needs_another && !it.contains(Kinds::APART) {
            ("`self`".into(), "choose its targets with `to`, as in `to: other`")
        } else if is_dead {
            ("dead by now".into(), "act on it in a `dying` or `hit` rule, or choose another target")
        } else {
            return Some(());
        };
        let (word, wanted) = (effect_word(effect), acts_on_in_words(variant_name(effect)));
        let message = format!("`{word}` acts on {wanted}, and its target here is {found}");
        self.fail(Code::WrongTarget, step.span, message, help)
    }

    /// Whether an effect still counts on a hero who has died, by changing what the last screen shows.
    fn outlasts_hero(&self, effect: &Effect, it: Kinds) -> bool {
        let is_tally =
            |(meter, _): &(Ref<Meter>, Amount)| !self.analysis.content[*meter].is_health();
        it.contains(Kinds::HERO)
            && !it.contains(Kinds::APART)
            && matches!(effect, Effect::Adjust { meters } if meters.iter().all(is_tally))
    }

    /// Checks an effect's own fields. The target is known to suit it.
    fn effect(&mut self, step: &Step, scope: &Scope) -> Option<()> {
        let (span, census, campaign) = (step.span, self.census, self.analysis.campaign);
        match &step.effect {
            Effect::Damage { blow, .. } => {
                self.harms(scope, span)?;
                self.amount(&blow.amount, scope);
            }
            Effect::Slay | Effect::Strike => self.harms(scope, span)?,
            Effect::Adjust { meters } => self.fill(meters, scope.it, scope),
            Effect::Transfer { meters } => self.fill(meters, scope.me, scope),
            Effect::Raise { stats } => self.amounts(stats.iter().map(|(_, by)| by), scope),
            Effect::Regard { favor, anger, god, .. } => {
                if god.is_none() {
                    self.role(Role::God, scope, span)?;
                }
                self.amounts(favor.iter().chain(anger), scope);
            }
            Effect::Apply { lasting, power } => self.apply(lasting, power.as_ref(), scope),
            Effect::Cure { marks } => self.cure(marks, scope.it)?,
            Effect::Paint { terrain, turns, volume } => {
                self.paint(*terrain, turns.as_ref(), volume.as_ref(), scope)?
            }
            Effect::Tunnel { terrain } => self.tunnel(*terrain)?,
            Effect::Spawn { draw, turns, health, .. } => {
                self.draw(draw, scope)?;
                self.amounts(turns.iter().chain(health), scope);
            }
            Effect::Create { draw } => self.draw(draw, scope)?,
            Effect::Illusion { draw, turns } => {
                // An illusion only looks like what is drawn, so its templates are put to no use.
                let uses = self.found.uses.len();
                self.draw(draw, scope)?;
                self.found.uses.truncate(uses);
                self.amount(turns, scope);
            }
            Effect::Drop { mark, count } => {
                self.drop(*mark, span)?;
                self.amounts(count, scope);
            }
            Effect::Tally { amount } => {
                let is_read = census.read_properties.contains(&Property::Tally);
                self.needs(
                    is_read,
                    span,
                    "nothing reads `item.tally`",
                    "read it in a rule or a modifier",
                )?;
                self.amount(amount, scope);
            }
            Effect::Scene { scene } => self.put_to_use(scene.0, self.shown(scope)),
            Effect::Imbue { template } => self.put_to_use(template.0, self.item_holding(None)),
            Effect::Improve { plus } => {
                self.warn_if_plus_is_unread(span);
                self.amount(plus, scope);
            }
            Effect::Temper { sides } => {
                let lack = "no item's `damage` or `protect` is plain dice";
                self.needs(census.has_dice, span, lack, "use `improve`")?;
                self.amount(sides, scope);
            }
            Effect::Recharge { percent } => self.recharge(percent, scope, span)?,
            Effect::Advance { destination } | Effect::Teleport { destination } => {
                self.destination(destination, scope)?
            }
            Effect::Rouse { wariness: amount }
            | Effect::Noise { radius: amount }
            | Effect::Animate { turns: amount, .. } => self.amount(amount, scope),
            Effect::Morph { draw, turns, .. } => {
                self.draw(draw, scope)?;
                self.amounts(turns, scope);
                let is_undone = turns.is_none() || draw.templates.is_empty();
                let why = "a template would stay on when the creature turns back";
                self.needs(
                    is_undone,
                    draw.span,
                    why,
                    "remove `for`, or declare a monster that has the template",
                )?;
            }
            Effect::Launch { steps, origin, .. } => {
                self.selector(origin, scope)?;
                self.steps(steps, &scope.on(Kinds::SOMEONE), Aimed::No);
            }
            Effect::Cast { spell } => self.cast(spell, scope, span)?,
            Effect::Learn { spell } => self.learn(spell, scope, span)?,
            Effect::Reveal { what } => self.reveal(*what, scope.it, span)?,
            Effect::Push { tiles, blocked } => {
                self.amount(tiles, scope);
                self.steps(blocked, scope, Aimed::No);
            }
            Effect::Say { message, .. } => _ = self.message(message, scope),
            Effect::Signal { tag } => {
                let is_heard = [None, Some(tag.0)].iter().any(|it| census.awaited.contains(it));
                let help = "add a rule with `when: signal` that asks for it";
                self.needs(is_heard, tag.span, "no rule waits for this signal", help)?;
            }
            Effect::Travel { floors } => {
                self.needs(campaign.floors > 1, span, "it has only one floor", "use `teleport`")?;
                self.amount(floors, scope);
            }
            Effect::Restock => {
                let lack = "its floors are made afresh on every visit";
                self.needs(
                    campaign.persistent,
                    span,
                    lack,
                    "set `persistent`, or take the step out",
                )?;
            }
            Effect::Rewind if !scope.has.contains(Has::UNDO) => {
                let help = "move it into a spell or an ability that the hero uses, not by `cast`";
                self.fail(Code::DeadRule, span, "there is no turn to undo here", help)?
            }
            Effect::OneOf { steps } | Effect::Do { steps } => self.steps(steps, scope, Aimed::No),
            Effect::Spend { .. }
            | Effect::Gain { .. }
            | Effect::Seize
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Swap
            | Effect::Remove
            | Effect::Mirage { .. }
            | Effect::Rewind
            | Effect::Finish { .. } => {}
        }
        Some(())
    }

    fn harms(&mut self, scope: &Scope, span: Span) -> Option<()> {
        if scope.has.contains(Has::HARM) {
            return Some(());
        }
        let help = "move the step into a `die` rule";
        self.fail(Code::DeadRule, span, "a `dying` rule can do no harm", help)
    }

    fn fill(&mut self, meters: &Pairs<Ref<Meter>, Amount>, whose: Kinds, scope: &Scope) {
        for (meter, by) in meters.iter() {
            self.amount(by, scope);
            if self.analysis.bounds(&by.expr).max > 0 {
                self.found.gains.push((meter.0, creatures(whose)));
            }
        }
    }

    fn apply(&mut self, lasting: &TimedStatus, power: Option<&Amount>, scope: &Scope) {
        self.amounts(lasting.turns.iter().chain(power), scope);
        self.check_power(
            lasting.status.0,
            power.map(|power| power.span),
            "add `power: 2` to the step",
        );
        // A status passes on its own cause, and a neutral summon blames its summoner.
        let is_caused = scope.has.contains(Has::CULPRIT)
            && (scope.it.contains(Kinds::APART)
                || scope.has.intersects(Has::IN_STATUS | Has::BOND));
        let holding = Scope {
            other: Kinds::SOMEONE.only_if(is_caused),
            hears: Triggers::MAX,
            ..self.scope_of(creatures(scope.it))
        };
        let has = Has::POWER | Has::WORN | Has::LASTING | Has::IN_STATUS;
        self.put_to_use(lasting.status.0, holding.with(has));
    }

    /// Checks that a trait or a status is given a number just if it reads one.
    pub fn check_power(&mut self, entry: Link, given: Option<Span>, help: &str) {
        match (self.census.powered.contains(&entry), given) {
            (true, None) => {
                let message = format!(
                    "{} needs a number, which it reads as `power`",
                    self.analysis.name(entry)
                );
                self.fault(Code::NoPower, entry.span, message, help);
            }
            (false, Some(span)) => {
                let message = format!("{} does not read this number", self.analysis.name(entry));
                let help = "take the number out, or write `power` where it should count";
                self.fault(Code::NoPower, span, message, help).because(Cause::Campaign);
            }
            _ => {}
        }
    }

    fn cure(&mut self, marks: &[Mark], it: Kinds) -> Option<()> {
        let curable = Kinds::STATUS.only_if(it.intersects(Kinds::CREATURE))
            | Kinds::TEMPLATE.only_if(it.intersects(Kinds::ITEM))
            | Kinds::COVER.only_if(it.contains(Kinds::TILE));
        let Some(link) = self.first_unfit(marks, curable) else { return Some(()) };
        let message = format!("`cure` cannot take {} from {}", self.analysis.name(link), it.noun());
        let help = "it ends a creature's statuses, an item's templates or a tile's cover; choose with `to`";
        self.fail(Code::WrongTarget, link.span, message, help)
    }

    /// The first word of a list that names nothing of these kinds. One word may stand for several marks.
    pub fn first_unfit(&self, marks: &[Mark], kinds: Kinds) -> Option<Link> {
        let span = |mark: &Mark| mark.link().map(|link| link.span);
        let mut words = marks.chunk_by(|one, next| span(one) == span(next));
        words.find(|word| !word.iter().any(|&it| self.mark_type(it).intersects(kinds)))?[0].link()
    }

    fn drop(&mut self, mark: Mark, span: Span) -> Option<()> {
        if self.mark_type(mark).intersects(Kinds::ITEM) {
            return Some(());
        }
        let message = format!("no item is {}", self.mark_name(mark));
        self.fail(Code::NotOfThis, span, message, "name an item, or a tag that items have")
    }

    fn paint(
        &mut self,
        terrain: Ref<Terrain>,
        turns: Option<&Amount>,
        volume: Option<&Amount>,
        scope: &Scope,
    ) -> Option<()> {
        self.amounts(turns.into_iter().chain(volume), scope);
        let is_gas = self.analysis.content[terrain].gas.is_some();
        if let Some(amount) = if is_gas { turns } else { volume } {
            let message = "a gas has a `volume`, and any other cover lasts `for` some turns";
            return self.fail(
                Code::Unread,
                amount.span,
                message,
                "write the one that suits this terrain",
            );
        }
        if let Some(turns) = turns.filter(|_| self.analysis.content[terrain].lasts.is_none()) {
            let message =
                format!("{} is no cover, so it stays for good", self.analysis.name(terrain.0));
            let help = "take `for` out, or give the terrain `lasts`";
            return self.fail(Code::Unread, turns.span, message, help);
        }
        Some(())
    }

    fn tunnel(&mut self, terrain: Ref<Terrain>) -> Option<()> {
        let ground = &self.analysis.content[terrain];
        if ground.lasts.is_none() && (!ground.solid || ground.opens.is_some()) {
            return Some(());
        }
        let help = "name ground that can be walked on";
        self.fail(Code::WrongTarget, terrain.span, "a passage cannot be made of this", help)
    }

    fn recharge(&mut self, percent: &Amount, scope: &Scope, span: Span) -> Option<()> {
        self.needs(self.census.has_uses, span, "no item has `uses`", "give one `uses`")?;
        if !scope.it.contains(Kinds::APART) {
            let help = "to regain uses with time, give the item `recharges: 10`";
            self.fault(Code::WrongTarget, span, "an item cannot `recharge` itself", help).note(
                "`recharge` uses up a second item of the same kind, and does nothing without one",
            );
            return None;
        }
        self.amount(percent, scope);
        Some(())
    }

    fn destination(&mut self, selector: &Selector, scope: &Scope) -> Option<()> {
        let goal = self.selector(selector, scope)?;
        if (goal | scope.it).intersects(Kinds::APART | Kinds::ITEM) {
            return Some(());
        }
        let help = "name where it goes here, and who goes under `to`";
        self.fail(Code::WrongTarget, selector.span, "this moves `self` to where it is", help)
    }

    fn cast(&mut self, spell: &Casting, scope: &Scope, span: Span) -> Option<()> {
        let Casting::Spell(spell) = spell else { return self.unnamed_spell(spell, scope, span) };
        // The spell starts afresh: of the rule's roles it keeps only its target, unless that is a tile.
        let it = scope.it - Kinds::TILE;
        let mut inner = Scope { me: scope.me, event: Kinds::ABILITY, ..self.scope_of(scope.me) };
        inner.it = it.only_if(it.exists());
        inner.target = inner.it | scope.me.only_if(scope.it.contains(Kinds::TILE));
        inner.has &= scope.has | !(Has::HARM | Has::BOND);
        let is_pointed = scope.it.intersects(Kinds::APART | Kinds::ITEM);
        self.put_to_use(spell.0, inner.with(Has::POINTED.only_if(is_pointed)));
        Some(())
    }

    fn learn(&mut self, spell: &Casting, scope: &Scope, span: Span) -> Option<()> {
        match spell {
            Casting::Spell(spell) => {
                let pupil = self.scope_of(creatures(scope.it)).with(Has::TAUGHT | Has::KNOWN);
                self.put_to_use(spell.0, self.chosen(&pupil));
                Some(())
            }
            Casting::Known if !scope.it.contains(Kinds::APART) => {
                let message = "this teaches `self` a spell that it knows";
                self.fail(Code::WrongTarget, span, message, "name a spell, or `held`")
            }
            Casting::Known | Casting::Held => self.unnamed_spell(spell, scope, span),
        }
    }

    fn unnamed_spell(&mut self, spell: &Casting, scope: &Scope, span: Span) -> Option<()> {
        let Self { analysis, census, .. } = *self;
        if matches!(spell, Casting::Known) {
            let message = "a monster knows no spells, only the abilities that it is granted";
            let can_know = scope.me.contains(Kinds::HERO) || census.teaches_others;
            return if can_know {
                Some(())
            } else {
                self.fail(Code::DeadRule, span, message, "name the spell")
            };
        }
        let is_own = !self.role(Role::Item, scope, span)?.contains(Kinds::APART)
            && analysis.get::<Item>(self.entry).is_some();
        let (is_held, lack) = match is_own {
            true => (census.can_hold(analysis, self.entry), "this item holds no spell"),
            false => (!census.holding.is_empty(), "no item holds a spell"),
        };
        self.needs(is_held, span, lack, "give the item `holds`, with a tag that spells have")
    }

    fn reveal(&mut self, what: Revelation, it: Kinds, span: Span) -> Option<()> {
        match what {
            Revelation::Identity if !it.intersects(Kinds::ITEM) => {
                let message = format!(
                    "`reveal: identity` acts on an item, and its target here is {}",
                    it.noun()
                );
                let help = "choose items with `to`, as in `to: items in pack`, or use `aim: {shape: carried}`";
                self.fail(Code::WrongTarget, span, message, help)
            }
            Revelation::Identity => {
                let (lack, help) =
                    ("every item is known on sight", "give some items `unknown` or `looks`");
                self.needs(self.census.has_secret_items, span, lack, help)
            }
            Revelation::Hidden => {
                let (lack, help) = ("nothing is hidden", "give some terrain a `disguise`");
                self.needs(self.census.has_hiding_places, span, lack, help)
            }
            Revelation::Map | Revelation::Layout | Revelation::Report => Some(()),
        }
    }
}

/// The creatures that a target is, or that may stand on it.
fn creatures(target: Kinds) -> Kinds {
    (target | Kinds::CREATURE.only_if(target.contains(Kinds::TILE))) & Kinds::CREATURE
}
