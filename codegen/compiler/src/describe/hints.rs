//! Derives [`Hints`] for each action and a [`Merit`] for each rule set, by which the bot and the monsters
//! choose what to use.
//!
//! They are rough estimates. Dice count at their mean, a number that only play can tell counts as a small
//! constant, and a condition counts as a fixed chance. No effect's outcome depends on them.

mod outcomes;

use crate::model::{
    Ability, Action, Allegiance, Amount, Casting, Condition, Content, CoreStat, Crowd, Effect,
    Expr, Flag, Hints, Mark, Merit, Mod, Reach, Role, Rule, RuleSet, Shape, Stat, State, Step,
    Test, TimedStatus, Trigger, Variable, Who,
};
use crate::schema::{Ref, Walk, Words};

/// Stands for a stat, a distance or any other number that only play can tell.
const TYPICAL: i32 = 4;
/// Stands for the turns of a status that lasts until it is cured.
const LONG: i32 = 20;
/// How far "in view" and "on floor" are taken to reach.
const FAR: i32 = 30;
/// How many `cast` steps and covers are followed for one action.
const MOST_CASTS: u32 = 8;
/// The percent of offense that a further blow is worth. It is often weaker than the first.
const PERCENT_PER_BLOW: i32 = 60;
/// The least that a talent without a drawback is worth, since its rules may do what no hint can tell.
const LEAST_TALENT: i32 = 5;

pub fn fill(content: &mut Content) {
    let merits: Vec<Merit> = all(content).map(|rule_set| merit(content, rule_set, 0)).collect();
    let mut merits = merits.into_iter();
    content
        .change_each(|rule_set: &mut RuleSet| rule_set.merit = merits.next().unwrap_or_default());

    for talent in content.talents.iter_mut().map(|entry| &mut entry.value) {
        let merit = &mut talent.rule_set.merit;
        if let Some(worth) = &talent.worth {
            merit.offense += worth.offense;
            merit.defense += worth.defense;
            merit.overall += worth.offense + worth.defense;
        }
        if merit.overall >= 0 {
            merit.overall = merit.overall.max(LEAST_TALENT);
        }
    }
    let hints: Vec<Hints> =
        all(content).map(|action| HintCollector::new(content).of_use(action)).collect();
    let mut hints = hints.into_iter();
    content.change_each(|action: &mut Action| action.hints = hints.next().unwrap_or_default());
    fill_by_holder(content);
}

/// Adds what depends on the entry that an action or a rule set belongs to.
fn fill_by_holder(content: &mut Content) {
    for ability in content.abilities.iter_mut().map(|entry| &mut entry.value) {
        ability.action.hints.windup += ability.windup.unwrap_or(0);
    }
    for index in 0..content.items.len() {
        let item = &content.items[index].value;
        let with_plus = merit(content, &item.rule_set, TYPICAL).overall;
        let is_aimed = |action: &Action| action.aim.as_ref().is_some_and(|aim| aim.range > 0);
        let splash = item.action.as_deref().filter(|action| item.shatters && !is_aimed(action));
        let thrown = splash.map(|action| Box::new(HintCollector::new(content).of_throw(action)));
        let item = &mut content.items[index].value;
        item.rule_set.merit.per_plus = (with_plus - item.rule_set.merit.overall) / TYPICAL;
        if let Some(action) = &mut item.action {
            action.hints.thrown = thrown;
        }
    }
    for index in 0..content.terrain.len() {
        let noxious = outcomes::is_noxious(content, &content.terrain[index].value);
        content.terrain[index].value.rule_set.merit.noxious = noxious;
    }
    for index in 0..content.scenes.len() {
        for option in 0..content.scenes[index].value.options.len() {
            let collector = HintCollector { by_hero: true, ..HintCollector::new(content) };
            let hints = collector.of_use(&content.scenes[index].value.options[option].action);
            content.scenes[index].value.options[option].action.hints = hints;
        }
    }
}

/// Every `T`, in the order of `Content::change_each`.
fn all<T: std::any::Any>(content: &Content) -> impl Iterator<Item = &T> {
    let mut found = Vec::new();
    for entry in content.entries() {
        entry.value.each(|value| found.push(value));
    }
    found.into_iter()
}

fn mean(expr: &Expr, power: i32) -> i32 {
    let mean = |expr| mean(expr, power);
    let value = match expr {
        Expr::Number(number) => *number,
        Expr::Dice(count, sides) => count.saturating_mul(sides.saturating_add(1)) / 2,
        Expr::Between(low, high) => mean(low).midpoint(mean(high)),
        Expr::Variable(Variable::Power) => power,
        Expr::Binary(operator, left, right) => operator.apply(mean(left), mean(right)),
        _ => TYPICAL,
    };
    // The callers add and multiply these, and must not overflow.
    value.clamp(-10_000, 10_000)
}

/// The percent of occasions on which a condition is taken to hold.
fn likelihood(condition: &Option<Box<Condition>>, power: i32) -> i32 {
    fn of(test: &Test, power: i32) -> i32 {
        match test {
            Test::All(tests) => tests.iter().fold(100, |all, test| all * of(test, power) / 100),
            Test::Any(tests) => tests.iter().map(|test| of(test, power)).sum::<i32>().min(100),
            Test::Not(test) => 100 - of(test, power),
            Test::Chance(percent) => mean(percent, power).clamp(0, 100),
            Test::Passes(..) => 50,
            Test::Is(Role::Event, Mark::State(State::Weapon | State::Melee)) => 80,
            Test::Is(..)
            | Test::On(..)
            | Test::Beside(..)
            | Test::Has(..)
            | Test::Wears(..)
            | Test::Compare(..) => 20,
        }
    }
    condition.as_ref().map_or(100, |condition| of(&condition.test, power))
}

/// The percent of offense and of defense that ten points of a stat are worth.
fn weights(content: &Content, stat: Ref<Stat>) -> (i32, i32) {
    let campaign = &content.campaigns[content[stat].campaign];
    if let Some(worth) = &content[stat].worth {
        return (10 * worth.offense, 10 * worth.defense);
    }
    let per_point_of_die = 1300 / campaign.combat.attack_die;
    match CoreStat::ALL.get(content[stat].slot) {
        Some(CoreStat::Accuracy) => (per_point_of_die, 0),
        Some(CoreStat::Defense) => (0, per_point_of_die),
        Some(CoreStat::Armor) => (0, 30),
        Some(CoreStat::MaxHp) => (0, 10),
        Some(CoreStat::Speed) => (10, 5),
        Some(CoreStat::AttackTime) => (-12, 0),
        Some(CoreStat::Misfire | CoreStat::Confusion) => (-10, 0),
        Some(CoreStat::CritRange | CoreStat::Pierce) => (10, 0),
        Some(CoreStat::DamageDice) => (400, 0),
        Some(CoreStat::DamageDealt | CoreStat::DamageSides) => (100, 0),
        Some(CoreStat::DamageTaken) => (0, -100),
        Some(CoreStat::Light | CoreStat::Sight) => (10, 10),
        None if campaign.attributes.iter().any(|one| one.index == stat.index) => (8, 5),
        _ => (0, 0),
    }
}

/// The same for ten percent more of a stat.
fn scale_weights(content: &Content, stat: Ref<Stat>) -> (i32, i32) {
    match CoreStat::ALL.get(content[stat].slot) {
        Some(CoreStat::DamageDealt | CoreStat::Speed) => (10, 0),
        Some(CoreStat::AttackTime) => (-10, 0),
        Some(CoreStat::SpellCost) => (-1, 0),
        Some(CoreStat::DamageTaken) => (0, -10),
        Some(CoreStat::MaxHp) => (0, 10),
        _ => (0, 0),
    }
}

/// What a rule set and its traits are worth to their holder.
pub fn merit(content: &Content, rule_set: &RuleSet, power: i32) -> Merit {
    let traits = rule_set.traits.iter().map(|used| (&content[used.id].rule_set, used.power));
    let (mut merit, mut granted) = (Merit::default(), 0);
    for (part, power) in std::iter::once((rule_set, power)).chain(traits) {
        part.mods.iter().for_each(|modifier| add_modifier(content, modifier, power, &mut merit));
        part.rules.iter().for_each(|rule| add_rule(content, rule, power, &mut merit));
        merit.offense += PERCENT_PER_BLOW * part.blows.len() as i32;
        granted += part.grant.iter().map(|&ability| readiness(&content[ability])).sum::<i32>();
    }
    let each_turn = merit.rider.min(10_000) - 2 * merit.wasting.min(10_000);
    merit.overall = merit.offense + merit.defense + granted + 5 * each_turn;
    merit
}

/// What having an ability is worth: up to 10 percent, and less the longer it takes to land or to come back.
fn readiness(ability: &Ability) -> i32 {
    let cooldown = ability.action.cooldown.as_ref().map_or(0, |turns| mean(&turns.expr, 0).max(0));
    200 / (20 + cooldown + 5 * ability.windup.unwrap_or(0))
}

fn add_modifier(content: &Content, modifier: &Mod, power: i32, merit: &mut Merit) {
    let share = likelihood(&modifier.condition, power);
    let mut count = |(offense, defense): (i32, i32), amount: i32| {
        // No single change counts for more than doubling or halving.
        let worth = |weight: i32| (weight * amount / 10).clamp(-50, 100) * share / 100;
        merit.offense += worth(offense);
        merit.defense += worth(defense);
    };
    let value = |amount: &Amount| mean(&amount.expr, power);
    for (stat, amount) in modifier.add.iter() {
        let is_pierce = content[*stat].slot == CoreStat::Pierce.position();
        count(weights(content, *stat), value(amount).min(if is_pierce { 12 } else { 999 }));
    }
    modifier.sap.iter().for_each(|(stat, by)| count(weights(content, *stat), -value(by)));
    for (stat, amount) in modifier.scale.iter() {
        count(scale_weights(content, *stat), value(amount));
    }
    modifier.protect.iter().for_each(|dice| count((0, 60), 2 * value(dice)));
    let has = |flags: &[Flag]| flags.iter().any(|&flag| modifier.flag.contains(flag));
    if has(&[Flag::Stuck]) {
        count((-10, -10), 20);
    }
    if has(&[Flag::Invisible, Flag::Flying]) {
        count((0, 10), 30);
    }
    if has(&[Flag::Helpless, Flag::Disarmed, Flag::Fleeing, Flag::Charmed]) {
        count((-10, 0), 100);
        merit.disables |= modifier.condition.is_none();
    }
}

fn add_rule(content: &Content, rule: &Rule, power: i32, merit: &mut Merit) {
    // A step with a `to` is taken to hit others, and one without to hit the holder.
    let harm = |to_others: bool| {
        let steps = rule.steps.iter().filter(|step| step.to.is_some() == to_others);
        let sum: i32 = steps.map(|step| harm_to_health(content, step, power)).sum();
        sum.min(10_000) * likelihood(&rule.condition, power) / 100
    };
    match rule.when {
        Trigger::Dying => {
            let heals = |step: &Step| {
                step.condition.is_none() && matches!(step.effect, Effect::Adjust { .. })
            };
            merit.deathless |=
                rule.condition.is_none() && rule.limit.is_none() && rule.steps.iter().any(heals);
        }
        Trigger::Hit => {
            merit.rider += harm(true);
            if Step::any(&rule.steps, |step| outcomes::is_lasting_harm(&step.effect)) {
                merit.lasting_harm = merit.lasting_harm.max(likelihood(&rule.condition, power));
            }
        }
        Trigger::Turn if rule.every.is_none() => {
            merit.wasting += harm(false);
            merit.offense += 2 * harm(true);
        }
        // How often these fire cannot be told from the rule, so they count for nothing.
        Trigger::Turn
        | Trigger::Drop
        | Trigger::Level
        | Trigger::Start
        | Trigger::Expire
        | Trigger::Act
        | Trigger::Step
        | Trigger::Miss
        | Trigger::Struck
        | Trigger::Harm
        | Trigger::Hurt
        | Trigger::Kill
        | Trigger::Die
        | Trigger::Sight
        | Trigger::Seen
        | Trigger::Approach
        | Trigger::Take
        | Trigger::Use
        | Trigger::Cast
        | Trigger::Destroy
        | Trigger::Discover
        | Trigger::Identify
        | Trigger::Arrive
        | Trigger::Leave
        | Trigger::Change
        | Trigger::Signal
        | Trigger::Touch
        | Trigger::Dodge
        | Trigger::Withdraw => {}
    }
}

/// The health that one step takes, at once or through a status.
fn harm_to_health(content: &Content, step: &Step, power: i32) -> i32 {
    match &step.effect {
        Effect::Damage { blow, .. } if content[content[blow.kind].meter].is_health() => {
            mean(&blow.amount.expr, power)
        }
        Effect::Apply { lasting, power: strength } => {
            let strength = strength.as_ref().map_or(0, |amount| mean(&amount.expr, power));
            let rules = content[lasting.status].rule_set.rules.iter();
            let ticks = rules.filter(|rule| rule.when == Trigger::Turn && rule.every.is_none());
            let each: i32 = ticks
                .flat_map(|rule| &rule.steps)
                .filter(|step| step.to.is_none() && matches!(step.effect, Effect::Damage { .. }))
                .map(|step| harm_to_health(content, step, strength))
                .sum();
            // Fights are short, and a second dose adds nothing to the first.
            (each.min(10_000) * turns(lasting).min(LONG) / 2).min(10_000)
        }
        Effect::Damage { .. }
        | Effect::Adjust { .. }
        | Effect::Transfer { .. }
        | Effect::Raise { .. }
        | Effect::Regard { .. }
        | Effect::Cure { .. }
        | Effect::Paint { .. }
        | Effect::Tunnel { .. }
        | Effect::Spawn { .. }
        | Effect::Create { .. }
        | Effect::Tally { .. }
        | Effect::Gain { .. }
        | Effect::Scene { .. }
        | Effect::Drop { .. }
        | Effect::Spend { .. }
        | Effect::Seize
        | Effect::Imbue { .. }
        | Effect::Improve { .. }
        | Effect::Temper { .. }
        | Effect::Recharge { .. }
        | Effect::Illuminate
        | Effect::Darken
        | Effect::Swap
        | Effect::Advance { .. }
        | Effect::Rouse { .. }
        | Effect::Launch { .. }
        | Effect::Animate { .. }
        | Effect::Remove
        | Effect::Slay
        | Effect::Strike
        | Effect::Cast { .. }
        | Effect::Learn { .. }
        | Effect::Reveal { .. }
        | Effect::Push { .. }
        | Effect::Teleport { .. }
        | Effect::Morph { .. }
        | Effect::Noise { .. }
        | Effect::Illusion { .. }
        | Effect::Mirage { .. }
        | Effect::Say { .. }
        | Effect::Signal { .. }
        | Effect::Travel { .. }
        | Effect::Restock
        | Effect::Rewind
        | Effect::Finish { .. }
        | Effect::OneOf { .. }
        | Effect::Do { .. } => 0,
    }
}

fn turns(lasting: &TimedStatus) -> i32 {
    lasting.turns.as_ref().map_or(LONG, |turns| mean(&turns.expr, 0))
}

struct HintCollector<'a> {
    content: &'a Content,
    hints: Hints,
    casts: u32,
    /// Whether the user is known to be the hero, so that `player` is the user too.
    by_hero: bool,
}

impl<'a> HintCollector<'a> {
    fn new(content: &'a Content) -> Self {
        Self { content, hints: Hints::default(), casts: 0, by_hero: false }
    }

    fn of_use(mut self, action: &Action) -> Hints {
        self.action(action);
        self.hints
    }

    /// The steps of a shattered item act on whoever it hits.
    fn of_throw(mut self, action: &Action) -> Hints {
        action.steps.iter().for_each(|step| self.step(step, false));
        self.hints
    }

    fn action(&mut self, action: &Action) {
        let at_others = action.aim.as_ref().is_some_and(|aim| aim.shape != Shape::Carried);
        action.steps.iter().for_each(|step| self.step(step, !at_others));
    }

    /// `on_user` is whether a step without `to` acts on the user.
    fn step(&mut self, step: &Step, on_user: bool) {
        let content = self.content;
        let on_user = step.to.as_ref().map_or(on_user, |to| {
            matches!(to.who, Who::One(role) if role == Role::Me || role == Role::It && on_user || self.by_hero && role == Role::Player)
        });
        self.note_outcome(step, on_user);
        let reach = step.to.as_ref().map_or(0, |to| match &to.reach {
            Reach::Within(radius) | Reach::Near(radius) => mean(radius, 0),
            Reach::Floor | Reach::View => FAR,
            Reach::Room => TYPICAL,
            _ => 0,
        });
        let hints = &mut self.hints;
        let reaches_foes =
            |who: &Who| matches!(who, Who::Creatures(crowd) if *crowd != Crowd::Allies);
        if step.to.as_ref().is_some_and(|to| reaches_foes(&to.who)) {
            hints.sweep = hints.sweep.max(reach);
        }
        if !on_user {
            hints.harm = hints.harm.saturating_add(harm_to_health(content, step, 0));
        }
        match &step.effect {
            Effect::Damage { blow, exact, .. } if !on_user && hints.harm_type.is_none() => {
                (hints.harm_type, hints.exact) = (Some(blow.kind), *exact);
            }
            Effect::Adjust { meters } if on_user => hints.changes.0.extend(meters.iter().cloned()),
            Effect::Transfer { meters } => {
                for (_, amount) in meters.iter().filter(|(meter, _)| content[*meter].is_health()) {
                    hints.harm = hints.harm.saturating_add(mean(&amount.expr, 0));
                    hints.exact = true;
                }
                hints.changes.0.extend(meters.iter().cloned());
            }
            Effect::Apply { lasting, .. } => {
                let merit = content[lasting.status].rule_set.merit;
                hints.status = Some(lasting.status);
                if on_user {
                    hints.boon += merit.offense + merit.defense - 10 * merit.wasting;
                } else if merit.disables {
                    hints.hinders = hints.hinders.max(turns(lasting));
                }
            }
            Effect::Morph { turns, .. } if !on_user => {
                hints.hinders = turns.as_ref().map_or(LONG, |turns| mean(&turns.expr, 0));
            }
            Effect::Rouse { wariness } if !on_user && mean(&wariness.expr, 0) < 0 => {
                hints.hinders = TYPICAL
            }
            Effect::Cure { marks } => hints.cures.extend(marks),
            Effect::Spawn { draw, side: Allegiance::Own | Allegiance::Ally, .. } => {
                hints.allies += mean(&draw.count, 0);
            }
            Effect::Spawn { .. } | Effect::Finish { .. } | Effect::Restock => hints.perilous = true,
            Effect::Paint { terrain, .. } => {
                hints.perilous |= content[*terrain].hazard && reach == FAR;
            }
            Effect::Create { .. } => hints.loot = true,
            Effect::Learn { .. } => hints.teaches = true,
            Effect::Teleport { destination } if on_user => {
                hints.escapes |= matches!(destination.reach, Reach::Floor);
            }
            Effect::Cast { spell: Casting::Held } => hints.casts_held = true,
            // Hints are also derived for content whose proofs failed, where a spell may cast itself.
            Effect::Cast { spell: Casting::Spell(spell) } if self.casts < MOST_CASTS => {
                self.casts += 1;
                self.action(&content[*spell].action);
            }
            Effect::Do { steps } => steps.iter().for_each(|step| self.step(step, on_user)),
            // The first choice stands for all of them.
            Effect::OneOf { steps } => steps.iter().take(1).for_each(|one| self.step(one, on_user)),
            // These give no hint, or none in a case that is not matched above.
            Effect::Damage { .. }
            | Effect::Adjust { .. }
            | Effect::Raise { .. }
            | Effect::Regard { .. }
            | Effect::Tunnel { .. }
            | Effect::Tally { .. }
            | Effect::Gain { .. }
            | Effect::Scene { .. }
            | Effect::Drop { .. }
            | Effect::Spend { .. }
            | Effect::Seize
            | Effect::Imbue { .. }
            | Effect::Improve { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. }
            | Effect::Illuminate
            | Effect::Darken
            | Effect::Swap
            | Effect::Advance { .. }
            | Effect::Rouse { .. }
            | Effect::Launch { .. }
            | Effect::Animate { .. }
            | Effect::Remove
            | Effect::Slay
            | Effect::Strike
            | Effect::Cast { .. }
            | Effect::Reveal { .. }
            | Effect::Push { .. }
            | Effect::Teleport { .. }
            | Effect::Morph { .. }
            | Effect::Noise { .. }
            | Effect::Illusion { .. }
            | Effect::Mirage { .. }
            | Effect::Say { .. }
            | Effect::Signal { .. }
            | Effect::Travel { .. }
            | Effect::Rewind => {}
        }
    }
}
