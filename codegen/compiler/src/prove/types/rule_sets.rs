//! The types of rule sets: who holds one, and which of its modifiers and rules can reach that holder.

use super::census::is_obscure;
use super::scope::{Triggers, triggers};
use super::signatures::Occasion;
use super::steps::Aimed;
use super::typer::{Cause, Place};
use super::{Has, Kinds, Scope, Typer};
use crate::diagnostic::{Code, Span, quoted};
use crate::model::{
    Amount, CoreStat, Ending, Flag, Item, Mod, Monster, Need, Rule, RuleSet, Stat, System, Terrain,
    Trigger,
};
use crate::schema::{Link, Ref, Tabled, Words};

impl Typer<'_> {
    pub fn hero_holding(&self) -> Scope {
        let scope = self.scope_of(Kinds::HERO).with(Has::WORN | Has::LASTING);
        Scope { hears: !triggers(&[Trigger::Expire]), ..scope }
    }

    /// The scope of the rule set of one kind of monster, or of any.
    pub fn monster_holding(&self, kind: Option<Link>) -> Scope {
        let Self { analysis, census, .. } = *self;
        let mut scope = self.scope_of(Kinds::MONSTER).with(Has::WORN | Has::LASTING);
        scope.hears = Triggers::MAX;
        if let Some(kind) = kind {
            scope.has.set(Has::BOND, census.summoned.has(kind));
            scope.hears &= !triggers(&[Trigger::Take, Trigger::Destroy, Trigger::Expire]);
            scope.hears |= census.deeds_of(analysis, kind);
            scope.hears |= if census.timed.has(kind) { triggers(&[Trigger::Expire]) } else { 0 };
        }
        scope
    }

    /// The scope of the rule set of one kind of item, or of any.
    pub fn item_holding(&self, kind: Option<Ref<Item>>) -> Scope {
        let is_monsters = kind.is_none_or(|kind| self.census.monster_gear.has(kind.0));
        let owner = self.scope_of(Kinds::HERO | Kinds::MONSTER.only_if(is_monsters));
        let hears = !triggers(&[Trigger::Expire]);
        let scope = Scope { item: Kinds::OWN_ITEM, hears, ..owner.with(Has::POWER) };
        let Some(item) = kind.map(|kind| &self.analysis.content[kind]) else {
            return scope.with(Has::WORN | Has::LASTING | Has::IN_EQUIPMENT);
        };
        let is_equipment = item.is_equipment();
        if item.grounded {
            let has = Has::WORN | Has::LASTING | Has::IN_EQUIPMENT.only_if(is_equipment);
            return Scope {
                me: scope.me | Kinds::MONSTER,
                item: Kinds::ITEM,
                ..scope.with(has | Has::BOND)
            };
        } else if is_equipment || item.carried {
            let is_lasting = item.damage.is_none() || item.carried;
            let has = Has::IN_EQUIPMENT.only_if(is_equipment) | Has::LASTING.only_if(is_lasting);
            return scope.with(Has::WORN | has);
        }
        // Any other item hears only of what is done to it, and a monster can seize or destroy it too.
        let mut needs = self.analysis.all::<Ending>().flat_map(|(_, ending)| &ending.needs);
        let done_to_it = [
            // That an ending needs a `fixed` item is reported by `endings`, and one error is enough.
            (
                Trigger::Take,
                !item.fixed || needs.any(|it| matches!(it, Need::Take(it) if Some(*it) == kind)),
            ),
            (Trigger::Use, item.action.is_some() || item.casts),
            (Trigger::Identify, is_obscure(item) || self.census.has_hidden_templates),
            (Trigger::Destroy, true),
            (Trigger::Drop, !item.fixed),
        ];
        let heard = done_to_it.into_iter().filter(|(_, happens)| *happens);
        let hears = heard.map(|(trigger, _)| triggers(&[trigger])).sum();
        Scope { hears, me: scope.me | Kinds::MONSTER, ..scope }
    }

    pub fn terrain_holding(&self, terrain: &Terrain) -> Scope {
        let content = self.analysis.content;
        let is_cover = terrain.lasts.is_some();
        let has_actions = |terrain: &Terrain| !terrain.actions.is_empty();
        let is_touched = !is_cover
            && (terrain.opens.is_some()
                || has_actions(terrain)
                || terrain.disguise.is_some_and(|looks| has_actions(&content[looks])));
        let own = triggers(&[Trigger::Start, Trigger::Expire]);
        let is_entered = self.can_be_entered(terrain);
        let mut hears = if is_entered { !(own | triggers(&[Trigger::Touch])) } else { 0 };
        hears |= if is_cover { own } else { 0 };
        hears |= if is_touched { triggers(&[Trigger::Touch]) } else { 0 };
        let scope = self.scope_of(Kinds::CREATURE).without(Has::CULPRIT);
        Scope {
            hears,
            ..scope.with(
                Has::IN_TERRAIN
                    | Has::POWER.only_if(terrain.gas.is_some())
                    | Has::WORN.only_if(is_entered),
            )
        }
    }

    pub fn can_be_entered(&self, terrain: &Terrain) -> bool {
        !terrain.solid && terrain.opens.is_none()
            || !terrain.fixed && self.census.set_flags.contains(Flag::Burrowing)
    }

    pub fn rule_set(&mut self, rule_set: &RuleSet, holding: &Scope) {
        for used in &rule_set.traits {
            self.begin(used.id.span, self.place);
            let example =
                format!("write one after it, as in `{} 2`", self.analysis.content[used.id].id);
            self.check_power(used.id.0, used.has_number.then_some(used.id.span), &example);
            self.put_to_use(used.id.0, holding.with(Has::POWER));
            self.found.is_alive = true;
        }
        rule_set.rules.iter().for_each(|rule| _ = self.rule(rule, holding));
        if holding.has.contains(Has::WORN) {
            rule_set.mods.iter().for_each(|modifier| self.modifier(modifier, holding));
            self.grants_and_immunities(rule_set, holding);
            self.tactics(&rule_set.tactics, holding);
            rule_set.blows.iter().for_each(|blow| self.blow(blow, holding));
            self.found.is_alive |= rule_set.light_color.is_some();
            return;
        }
        let immune = rule_set.immune.iter().filter(|_| !holding.has.contains(Has::IN_TERRAIN));
        let links = rule_set.grant.iter().map(|it| it.0).chain(immune.filter_map(|it| it.link()));
        let fights = rule_set
            .tactics
            .iter()
            .map(|it| it.span)
            .chain(rule_set.blows.iter().map(|it| it.span));
        let mut spans =
            rule_set.mods.iter().map(|it| it.span).chain(links.map(|link| link.span)).chain(fights);
        if let Some(span) = spans.next() {
            self.begin(span, self.place);
            let (why, help) = self.why_unworn(holding);
            self.fault(Code::Unread, span, "this never applies to anyone", help).note(why);
        }
    }

    fn why_unworn(&self, holding: &Scope) -> (&'static str, &'static str) {
        match holding.has.contains(Has::IN_TERRAIN) {
            true => (
                "terrain applies to whoever is on it, and nobody can be on this",
                "use `actions`, or a `touch` rule",
            ),
            false => (
                "the item cannot be equipped, and does not work from the pack",
                "give it a `slot`, `carried: true` or `grounded: true`",
            ),
        }
    }

    fn grants_and_immunities(&mut self, rule_set: &RuleSet, holding: &Scope) {
        for ability in &rule_set.grant {
            self.begin(ability.span, self.place);
            self.put_to_use(ability.0, self.chosen(holding));
        }
        let harms = Kinds::DAMAGE | Kinds::STATUS | Kinds::ABILITY | Kinds::USED_ITEM;
        let covers = Kinds::COVER.only_if(holding.has.contains(Has::IN_TERRAIN));
        // A tag also stops the damage that terrain deals, though the terrain's id does not.
        let is_terrains = |link: &Link| self.census.bearers(*link).contains(Kinds::TERRAIN);
        if let Some(link) =
            self.first_unfit(&rule_set.immune, harms | covers).filter(|it| !is_terrains(it))
        {
            self.begin(link.span, self.place);
            let message = format!("nothing can be immune to {} here", self.analysis.name(link));
            let help =
                "name a status, a damage type or a tag of one; for terrain, use its `spares`";
            self.fault(Code::NotOfThis, link.span, message, help);
        }
        self.found.is_alive |= !rule_set.grant.is_empty() || !rule_set.immune.is_empty();
    }

    fn rule(&mut self, rule: &Rule, holding: &Scope) -> Option<()> {
        self.begin(rule.span, Place::Rule(rule.when));
        let occasion = Occasion::of(rule.when);
        let mut scope = during(occasion, holding);
        scope.has.set(Has::HARM, rule.when != Trigger::Dying);
        // A creature can signal itself, and the hero is then `other` to the hero.
        scope.other |= Kinds::HERO.only_if(rule.when == Trigger::Signal);
        self.can_fire(rule, &scope)?;
        self.amounts(&rule.every, &scope);
        let scope = self.condition(rule.condition.as_deref(), &scope)?;
        self.steps(&rule.steps, &Scope { target: scope.me, ..scope }, Aimed::No);
        Some(())
    }

    fn can_fire(&mut self, rule: &Rule, scope: &Scope) -> Option<()> {
        let (bit, when) = (triggers(&[rule.when]), || quoted(rule.when.word()));
        let (why, help, cause) = if !scope.me.exists() || scope.hears & bit == 0 {
            let why = format!(
                "{} never happens to the holder of {}",
                when(),
                self.analysis.name(self.entry)
            );
            (why, self.how_to_hear(rule.when, scope), Cause::Itself)
        } else if self.census.silent & bit != 0 {
            (
                format!("nothing in this campaign causes {}", when()),
                "choose another trigger",
                Cause::Campaign,
            )
        } else if rule.every.is_some() && rule.when != Trigger::Turn {
            let why = format!("`every` counts turns, and this rule waits for {}", when());
            (why, "use `when: turn`, or a `limit`", Cause::Itself)
        } else if rule.past.is_some() && matches!(rule.when, Trigger::Die | Trigger::Seen) {
            let why =
                format!("{} happens to a creature only once, and `past` ignores that", when());
            (why, "take `past` out", Cause::Itself)
        } else {
            return Some(());
        };
        self.fault(Code::DeadRule, rule.span, "this rule can never fire", help)
            .note(why)
            .because(cause);
        None
    }

    fn how_to_hear(&self, when: Trigger, scope: &Scope) -> &'static str {
        let is_monster = self.entry.kind == Monster::KIND && scope.me.exists();
        let is_terrain = scope.has.contains(Has::IN_TERRAIN);
        if is_monster && when == Trigger::Expire {
            "only a monster that `spawn` brings `for` some turns expires; use `die`"
        } else if is_terrain && when == Trigger::Touch {
            "terrain is touched only if it `opens` or has `actions`; use `step`"
        } else if scope.me.exists() && !scope.has.contains(Has::WORN) {
            self.why_unworn(scope).1
        } else {
            "choose another trigger"
        }
    }

    fn modifier(&mut self, modifier: &Mod, holding: &Scope) {
        self.begin(modifier.span, Place::Other("a modifier of this kind"));
        let apply = |this: &mut Self, occasion, amount: Option<&Amount>| {
            let scope = during(occasion, holding).without(Has::DICE);
            if let Some(scope) = this.condition(modifier.condition.as_deref(), &scope) {
                this.amounts(amount, &scope);
                this.found.is_alive = true;
            }
        };
        // A modifier for some other holder is a precaution, so its flags and stats need not suit this one.
        let unguarded = modifier.condition.as_ref().map_or(Some(*holding), |condition| {
            self.narrowed(&condition.test, true, &Scope { me: holding.me, ..Scope::WIDEST })
        });
        let holder = Scope { me: unguarded.map_or(Kinds::CREATURE, |it| it.me), ..*holding };
        for flag in modifier.flag.iter() {
            if let Some(occasion) = self.flag_occasion(flag, &holder, modifier.span) {
                apply(self, occasion, None);
            }
        }
        if let Some(dice) = &modifier.protect {
            apply(self, Occasion::WOUNDING, None);
            self.amount(dice, &during(Occasion::WOUNDING, holding));
        }
        for (stat, amount) in modifier.changes() {
            self.place = Place::Modifier(*stat);
            if let Some(occasion) = self.changed_stat(*stat, holder.me) {
                apply(self, occasion, Some(amount));
            }
        }
    }

    fn flag_occasion(&mut self, flag: Flag, holding: &Scope, span: Span) -> Option<Occasion> {
        let ((occasion, needed), word) = (Occasion::of_flag(flag), || quoted(flag.word()));
        let is_asked_for = self.census.read_flags.contains(flag);
        if flag == Flag::Flying {
            let help = "give some terrain `spares: self is flying`";
            self.needs(
                is_asked_for,
                span,
                "no condition asks whether a creature is `flying`",
                help,
            )?;
        }
        let needs_cause = matches!(flag, Flag::Terrified | Flag::Enthralled);
        let (message, help) = if !holding.me.intersects(occasion.me & Kinds::CREATURE) {
            let help = format!("it works only on {}", occasion.me.noun());
            (format!("the flag {} does nothing to {}", word(), holding.me.noun()), help)
        } else if !holding.has.contains(needed) || needs_cause && !holding.other.exists() {
            let help = match needed {
                Has::BOND => "it works only on a monster that is summoned",
                Has::IN_STATUS => "it works only in a status that another creature applies",
                Has::IN_EQUIPMENT => "it works only on an item that can be equipped",
                _ => "it does not work from a weapon or from terrain; `apply` a status that has it",
            };
            (format!("the flag {} does nothing here", word()), help.into())
        } else {
            return Some(Occasion { me: Occasion::ANY.me, ..occasion });
        };
        self.fail(Code::Misfit, span, message, help)
    }

    /// When a stat is read, and of whom. `None` if it is one of the engine's that nothing reads.
    pub fn stat_occasion(&self, stat: Link, slot: usize) -> Option<Occasion> {
        let is_in_formula = self.census.read.contains(&stat);
        let Some(&core) = CoreStat::ALL.get(slot) else { return Some(Occasion::ANY) };
        let has_brightness = self.analysis.campaign.systems.contains(System::Brightness);
        match Occasion::of_stat(core).filter(|_| core != CoreStat::Radiance || has_brightness) {
            // A formula may read `speed` during a hit, but a modifier is meant to change how fast its holder is.
            Some(own) if is_in_formula && own.event.is_empty() && own.me == Occasion::ANY.me => {
                Some(own)
            }
            _ if is_in_formula => Some(Occasion::ANY),
            own => own,
        }
    }

    fn changed_stat(&mut self, stat: Ref<Stat>, holder: Kinds) -> Option<Occasion> {
        let name = || self.analysis.name(stat.0);
        let (message, help) = match self.stat_occasion(stat.0, self.analysis.content[stat].slot) {
            Some(occasion) if occasion.me.intersects(holder & Kinds::CREATURE) => {
                return Some(Occasion { me: Occasion::ANY.me, ..occasion });
            }
            Some(occasion) => (
                format!("{} means nothing for {}", name(), holder.noun()),
                format!("the game reads it only of {}", occasion.me.noun()),
            ),
            None => (
                format!("nothing in this campaign reads {}", name()),
                "read it in a formula, such as the `soak` under `combat`, or change another stat"
                    .into(),
            ),
        };
        self.fault(Code::Misfit, stat.span, message, help).because(Cause::Campaign);
        None
    }
}

/// The scope of a rule set's part when an event reaches it. Its status or item fills in the roles that are absent.
pub fn during(occasion: Occasion, holding: &Scope) -> Scope {
    let me = occasion.me & (holding.me | Kinds::LIVING);
    Scope {
        me,
        other: occasion.other & me.others() | holding.other,
        item: occasion.item | holding.item,
        it: Kinds::NONE,
        event: occasion.event,
        target: me,
        has: (holding.has | occasion.has) - Has::AREA - Has::UNDO,
        hears: holding.hears,
    }
}
