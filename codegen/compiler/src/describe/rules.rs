//! Rule sets, rules and actions in words.

use super::Describer;
use super::conditions::{Conjuncts, marks_of};
use super::english::{Noun, Person, counted, joined, list, lowered, plural, sentence, times};
use super::selectors::member_of;
use crate::model::{
    Ability, Action, Aim, Effect, Expr, Limit, Mark, Period, Role, Rule, RuleSet, Shape, Shown,
    State, Step, Test, Trigger,
};

impl Describer<'_> {
    /// A sentence or more for each part of a rule set that a player could notice.
    pub fn lines(&self, rule_set: &RuleSet) -> Vec<String> {
        let mut lines = Vec::new();
        // A designer may give several parts the same `describe`, which is then shown once. Generated lines
        // are repeated, because their effects add up.
        let say_once = |lines: &mut Vec<String>, written: String| {
            if lines.last() != Some(&written) {
                lines.push(written);
            }
        };
        for tactic in &rule_set.tactics {
            match self.designers_text(&tactic.describe, tactic) {
                Some(written) => say_once(&mut lines, written),
                None => lines.extend(self.tactic(tactic)),
            }
        }
        lines.extend(rule_set.blows.iter().map(|blow| self.further_blow(blow)));
        for modifier in &rule_set.mods {
            match self.designers_text(&modifier.describe, modifier) {
                Some(written) => say_once(&mut lines, written),
                None => lines.push(self.modifier(modifier)),
            }
        }
        if !rule_set.immune.is_empty() {
            let marks: Vec<_> = rule_set.immune.iter().map(|&mark| self.immunity(mark)).collect();
            lines.push(format!("immune to {}", list(&marks, "and")));
        }
        for rule in &rule_set.rules {
            match self.designers_text(&rule.describe, rule) {
                Some(written) => say_once(&mut lines, written),
                None => lines.extend(self.rule(rule)),
            }
        }
        for &granted in &rule_set.grant {
            let ability = &self.content[granted];
            lines.push(match self.in_brackets {
                true => self.me.does(&format!("can use {}", ability.name)),
                false if self.me.person == Person::You => {
                    format!("Grants {}: {}", ability.name, lowered(&self.ability(ability)))
                }
                false => format!("{}: {}", ability.name, lowered(&self.ability(ability))),
            });
        }
        for used in rule_set.traits.iter().filter(|used| !self.content[used.id].hidden) {
            let bundle = &self.content[used.id];
            let inner = Self { power: Some(Expr::Number(used.power)), ..self.clone() }
                .lines(&bundle.rule_set);
            lines.push(match self.in_brackets {
                _ if inner.is_empty() => bundle.name.clone(),
                true => inner
                    .iter()
                    .map(|line| lowered(line.trim_end_matches('.')))
                    .collect::<Vec<_>>()
                    .join("; "),
                false => format!("{}: {}", bundle.name, lowered(&inner.join(" "))),
            });
        }
        lines.iter().filter(|line| !line.is_empty()).map(|line| sentence(line)).collect()
    }

    fn immunity(&self, mark: Mark) -> String {
        match mark {
            Mark::Status(_) => format!("being {}", self.mark(mark)),
            _ => self.mark(mark),
        }
    }

    fn rule(&self, rule: &Rule) -> Option<String> {
        let limits = joined(
            [
                rule.past.as_ref().map(|past| format!("beyond {}", limit(past))),
                rule.limit.as_ref().map(|most| self.limit(most)),
            ]
            .iter()
            .flatten()
            .map(String::as_str),
            ", ",
        );
        // A god's deed has a name, such as "wading in water", which stands for its trigger and condition.
        if let [
            Step {
                effect: Effect::Regard { deed, favor, anger, god: None }, condition: None, ..
            },
        ] = &rule.steps[..]
        {
            return Some(joined(
                [&*format!("{} for {deed}", self.regard(favor, anger)), &limits],
                ", ",
            ));
        }
        let (other, amount) = role_names(rule.when);
        let describer = Self { other, amount, ..self.clone() };
        let mut conjuncts = Conjuncts::in_condition(&rule.condition);
        if !describer.take_constants(&mut conjuncts) {
            return None;
        }
        let when = describer.trigger_clause(rule, &mut conjuncts);
        let (clause, condition_clause) =
            describer.with_condition(conjuncts, |describer| describer.all_of(&rule.steps))?;
        let text = if rule.when == Trigger::Turn && self.in_brackets && !clause.contains([',', '('])
        {
            joined([&*format!("{clause} {when}"), &condition_clause], ", ")
        } else if condition_clause.contains(" save ") {
            joined([&*when, &clause, &condition_clause], ", ")
        } else {
            joined([&*when, &condition_clause, &clause], ", ")
        };
        Some(if limits.is_empty() { text } else { format!("{text} ({limits})") })
    }

    /// When a rule fires, such as "on a hit". The parts of its condition that fit in that phrase are taken out.
    fn trigger_clause(&self, rule: &Rule, conjuncts: &mut Conjuncts) -> String {
        let when = |deed: &str| format!("when {}", self.me.does(deed));
        let named = |conjuncts: &mut Conjuncts, role, otherwise: &str| {
            let marks = conjuncts.take(|test| {
                marks_of(test, role).filter(|(affirms, marks)| {
                    *affirms
                        && !marks
                            .iter()
                            .any(|mark| matches!(mark, Mark::State(State::First | State::Deeper)))
                })
            });
            let words = |(_, marks): (bool, Vec<Mark>)| {
                let is_meant =
                    |&&mark: &&Mark| !marks.iter().any(|&meter| self.have_same_id(mark, meter));
                marks.iter().filter(is_meant).map(|&mark| self.mark(mark)).collect::<Vec<_>>()
            };
            marks.map_or(otherwise.into(), |marks| list(&words(marks), "or"))
        };
        let mut damage = || self.take_kinds(conjuncts, true, "damage");
        let with = |damage: Option<String>| {
            damage.map_or(String::new(), |damage| format!(" with {damage}"))
        };
        match rule.when {
            Trigger::Turn => match &rule.every {
                Some(turns) => format!("every {}", self.quantity(&turns.expr).counting("turn")),
                None => "each turn".into(),
            },
            Trigger::Start => "at once".into(),
            Trigger::Expire => "when it ends".into(),
            Trigger::Act => format!("after each of {}", self.me.owns("actions")),
            Trigger::Step => when(&format!("step on {}", named(conjuncts, Role::Tile, "a tile"))),
            Trigger::Hit => match damage() {
                Some(kind) if kind == "critical damage" => "on a critical hit".into(),
                kind => format!("on a hit{}", with(kind)),
            },
            Trigger::Miss => "on a miss".into(),
            Trigger::Struck => when(&format!("be hit{}", with(damage()))),
            Trigger::Harm => when(&format!("deal {}", damage().unwrap_or("damage".into()))),
            Trigger::Hurt => when(&format!("take {}", damage().unwrap_or("damage".into()))),
            Trigger::Kill => format!("on a kill{}", with(damage())),
            Trigger::Dying => when("be about to die"),
            Trigger::Die => when("die"),
            Trigger::Sight => {
                format!("on first seeing {}", named(conjuncts, Role::Other, "a creature"))
            }
            Trigger::Seen => when("be first seen"),
            Trigger::Approach => format!("when a foe steps next to {}", self.me.object()),
            Trigger::Take => match named(conjuncts, Role::Item, self.any_item).as_str() {
                "it" => when("pick it up"),
                item => when(&format!("pick up {item}")),
            },
            Trigger::Use => when(&format!("use {}", named(conjuncts, Role::Item, self.any_item))),
            Trigger::Cast => {
                when(&format!("use {}", named(conjuncts, Role::Event, "a spell or ability")))
            }
            Trigger::Destroy => {
                when(&format!("destroy {}", named(conjuncts, Role::Event, "something")))
            }
            Trigger::Drop => {
                when(&format!("drop or throw {}", named(conjuncts, Role::Item, self.any_item)))
            }
            Trigger::Level => when("gain a level"),
            Trigger::Discover => when("find a new room"),
            Trigger::Identify => when("identify an item"),
            Trigger::Arrive => {
                let mut asks = |state| {
                    conjuncts.take(|test| matches!(test, Test::Is(Role::Event, Mark::State(asked)) if *asked == state).then_some(()))
                };
                when(match (asks(State::First), asks(State::Deeper)) {
                    (None, None) => "reach a floor",
                    (Some(()), None) => "reach a new floor",
                    (None, Some(())) => "go down a floor",
                    (Some(()), Some(())) => "go down to a new floor",
                })
            }
            Trigger::Leave => when("leave a floor"),
            Trigger::Change => {
                format!("when {} changes", self.me.owns(&named(conjuncts, Role::Event, "state")))
            }
            Trigger::Signal => format!("on {}", named(conjuncts, Role::Event, "a signal")),
            Trigger::Touch => when("touch it"),
            Trigger::Dodge => {
                let attacks = self.take_kinds(conjuncts, true, "attacks");
                when(&format!(
                    "be missed{}",
                    attacks.map_or(String::new(), |it| format!(" by {it}"))
                ))
            }
            Trigger::Withdraw => format!("when a foe steps away from {}", self.me.object()),
        }
    }

    pub fn limit(&self, most: &Limit) -> String {
        match most.per {
            Period::Run if self.me.person != Person::You => format!("only {}", times(most.times)),
            _ => limit(most),
        }
    }

    pub fn ability(&self, ability: &Ability) -> String {
        let lock = ability.lock.as_ref().map(|lock| {
            sentence(&format!("can be learned only if {}", self.test(&lock.condition.test, true)))
        });
        let windup = ability.windup.map(|turns| {
            let follows = |aim: &Aim| matches!(aim.shape, Shape::Gaze | Shape::Chain);
            let can_be_silenced = ability.magic && self.has_silence;
            let unless = match (ability.action.aim.as_deref().is_some_and(follows), can_be_silenced)
            {
                (true, _) => ", unless its victim gets out of sight",
                (false, true) => ", unless silence breaks it",
                (false, false) => "",
            };
            sentence(&format!("lands after a wind-up of {}{unless}", counted(turns, "turn")))
        });
        joined(
            [
                &*self.action(&ability.action),
                &windup.unwrap_or_default(),
                &lock.unwrap_or_default(),
            ],
            " ",
        )
    }

    /// What an action does, then how it is aimed and what it takes.
    pub fn action(&self, action: &Action) -> String {
        let describer = action.aim.as_ref().map_or_else(|| self.clone(), |aim| self.aiming(aim));
        let written = describer.designers_text(&action.describe, action);
        // A designer who words an action words its condition too.
        let condition = action.condition.iter().filter(|_| written.is_none());
        let user = self.after_naming(&describer.it);
        let condition: Vec<_> =
            condition.map(|needed| format!("only if {}", user.test(&needed.test, true))).collect();
        let mut sentences =
            written.map_or_else(|| describer.clauses(&action.steps), |text| vec![text]);
        sentences.extend(action.aim.as_deref().and_then(range_and_radius));
        let costs =
            action.cost.iter().filter(|(meter, _)| self.content[*meter].shown != Shown::Hidden);
        let costs: Vec<_> =
            costs.map(|(meter, cost)| user.quantity(&cost.expr).of(&self.meter(*meter))).collect();
        sentences.extend((!costs.is_empty()).then(|| format!("costs {}", list(&costs, "and"))));
        // An empty span is that of a default, which goes without saying.
        if !matches!(self.fold(&action.time.expr), Expr::Number(100))
            && action.time.span.start != action.time.span.end
        {
            sentences.push(format!("takes {}", self.duration(&action.time.expr)));
        }
        sentences.extend(condition);
        sentences.extend(action.cooldown.iter().map(|turns| {
            format!("cannot be used again for {}", self.quantity(&turns.expr).counting("turn"))
        }));
        sentences.extend(action.limit.iter().map(|most| self.limit(most)));
        sentences.iter().map(|text| sentence(text)).collect::<Vec<_>>().join(" ")
    }

    fn aiming(&self, aim: &Aim) -> Self {
        let crowd = plural(member_of(aim.hits));
        let is_wide = aim.radius > 0 || aim.grows.is_some();
        let it = match aim.shape {
            Shape::Carried => Noun::one(format!("an item that {}", self.me.does("carry"))),
            Shape::Line => Noun::many(format!("all {crowd} in a line")),
            Shape::Cone => Noun::many(format!("all {crowd} in a cone")),
            Shape::Chain => Noun::many(format!(
                "the target and up to {} nearby",
                counted(aim.jumps, "more foe")
            )),
            _ if is_wide => Noun::many(format!("{crowd} in the area")),
            Shape::Bolt | Shape::Spot | Shape::Gaze | Shape::Anywhere => Noun::one("the target"),
        };
        let ground = Noun::one(if it.person == Person::Many { "the area" } else { "the spot" });
        let center = (aim.range > 0).then(|| Noun::one("the target"));
        Self { it, ground: Some(ground), center, other: Noun::one("the target"), ..self.clone() }
    }
}

fn range_and_radius(aim: &Aim) -> Option<String> {
    let radius = match aim.shape {
        _ if aim.radius == 0 => String::new(),
        Shape::Chain => format!("jumps of up to {}", counted(aim.radius, "tile")),
        _ => format!("radius {}", aim.radius),
    };
    let range = match aim.shape {
        Shape::Anywhere => "any range".into(),
        _ if aim.range == 0 => String::new(),
        _ => format!("range {}", aim.range),
    };
    let grows =
        aim.grows.map(|tiles| format!("wider by 1 for each {} flown", counted(tiles, "tile")));
    Some(joined([&*range, &radius, &grows.unwrap_or_default()], ", "))
        .filter(|text| !text.is_empty())
}

fn limit(limit: &Limit) -> String {
    let period = match limit.per {
        Period::Floor => "per floor".into(),
        Period::Run => "per run".into(),
        Period::Turns(1) => "a turn".into(),
        Period::Turns(turns) => format!("in {turns} turns"),
    };
    format!("{} {period}", times(limit.times))
}

/// What an event's other creature and its number are called.
fn role_names(trigger: Trigger) -> (Noun, &'static str) {
    let other = match trigger {
        Trigger::Hit | Trigger::Miss | Trigger::Harm => Noun::one("the target"),
        Trigger::Dodge | Trigger::Struck | Trigger::Hurt | Trigger::Dying | Trigger::Die => {
            Noun::one("the attacker")
        }
        Trigger::Kill => Noun::one("the victim"),
        Trigger::Seen => Noun::you(),
        Trigger::Withdraw | Trigger::Approach => Noun::one("that foe"),
        Trigger::Turn | Trigger::Start | Trigger::Expire => Noun::one("whoever caused it"),
        Trigger::Act
        | Trigger::Step
        | Trigger::Sight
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
        | Trigger::Drop
        | Trigger::Level
        | Trigger::Touch => Noun::one("that creature"),
    };
    let amount = match trigger {
        Trigger::Take => "the number taken",
        Trigger::Drop => "the number dropped",
        Trigger::Level => "the new level",
        Trigger::Change => "the change",
        Trigger::Dodge => "the margin",
        Trigger::Sight => "the number of its kind seen",
        Trigger::Hit | Trigger::Struck | Trigger::Harm | Trigger::Hurt | Trigger::Kill => {
            "the damage"
        }
        // These have no number, and the proofs refuse a rule that reads one.
        Trigger::Turn
        | Trigger::Start
        | Trigger::Expire
        | Trigger::Act
        | Trigger::Step
        | Trigger::Miss
        | Trigger::Dying
        | Trigger::Die
        | Trigger::Seen
        | Trigger::Approach
        | Trigger::Use
        | Trigger::Cast
        | Trigger::Destroy
        | Trigger::Discover
        | Trigger::Identify
        | Trigger::Arrive
        | Trigger::Leave
        | Trigger::Signal
        | Trigger::Touch
        | Trigger::Withdraw => "the amount",
    };
    (other, amount)
}
