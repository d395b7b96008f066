//! One press of the fight key.

use super::{Assist, Hazards, Stop};
use crate::content::{
    Action, Aim, Crowd, Effect, Expr, Flag, Id, Maneuver, Period, Rule, RuleSet, Step, Trigger,
};
use crate::game::view::{Creature, Posture, Precision, Risk, Stance, View, dear_cost};
use crate::game::{ActorView, At, Command, Hand, Refusal};

/// Whether a foe could do anything to a hero who leaves it alone. One that does no damage may still steal, cast or
/// call for help.
pub fn is_threat(foe: &Creature) -> bool {
    let ActorView::Monster { kind, templates, .. } = foe.who else { return true };
    let kind = kind.get();
    let mut own =
        templates.iter().flatten().map(|laid| &laid.get().rule_set).chain([&kind.rule_set]);
    if foe.posture == Posture::Asleep && own.any(|it| it.flags.contains(Flag::Dormant.into())) {
        return false;
    }
    if !matches!(kind.damage.expr, Expr::Number(0))
        || !kind.wields.is_empty()
        || foe.windup.is_some()
    {
        return true;
    }
    let phases = kind.phases.iter().map(|phase| &phase.rule_set);
    let templates = templates.into_iter().flatten().map(|template| &template.get().rule_set);
    phases.chain(templates).chain([&kind.rule_set]).any(is_offensive)
}

fn is_offensive(rule_set: &RuleSet) -> bool {
    !rule_set.grant.is_empty()
        || !rule_set.blows.is_empty()
        || rule_set.reacts_to(Trigger::Hit)
        || rule_set.rules.iter().any(acts_unprovoked)
        || rule_set.tactics.iter().any(|tactic| matches!(tactic.maneuver, Maneuver::Use(..)))
        || rule_set.traits.iter().any(|used| is_offensive(&used.id.rule_set))
}

fn acts_unprovoked(rule: &Rule) -> bool {
    let is_hostile = |step: &Step| {
        matches!(step.effect, Effect::Spawn { .. })
            || matches!(step.effect, Effect::Damage { .. }) && step.to.is_some()
    };
    matches!(rule.when, Trigger::Turn | Trigger::Approach) && Step::any(rule.steps, is_hostile)
}

/// The foe that an attack goes to by default: the nearest, waking before sleeping, then the weakest. One that
/// no weapon of the hero's can hurt, or that lies helpless and cannot die, comes after all the others.
pub fn nearest_foe(view: View) -> Option<Creature> {
    let can_be_hurt = |foe: &Creature| {
        let is_down_for_now = foe.posture == Posture::Helpless
            && view.statuses_of(foe).any(|status| status.rule_set.merit.deathless);
        let hurts = |hand| {
            view.odds_against(foe, hand, Precision::Rough).is_some_and(|odds| odds.worst > 0)
        };
        !is_down_for_now && (hurts(Hand::Melee) || hurts(Hand::Ranged))
    };
    let others = view.foes().filter(|foe| is_threat(foe) && can_be_hurt(foe));
    pick_foe(view, view.foes()).map(|foe| match can_be_hurt(&foe) {
        true => foe,
        false => pick_foe(view, others).unwrap_or(foe),
    })
}

/// As `nearest_foe`, among some of the foes.
pub fn pick_foe(view: View, foes: impl Iterator<Item = Creature>) -> Option<Creature> {
    foes.min_by_key(|foe| {
        (!is_threat(foe), view.pos().distance(foe.pos), foe.posture == Posture::Asleep, foe.health)
    })
}

/// Whether a shot now would give an adjacent foe a free attack.
pub fn is_shot_risky(view: View) -> bool {
    view.campaign().combat.risky_shots && view.foes().any(|foe| view.pos().distance(foe.pos) == 1)
}

/// An action's aim, for judging whom it endangers. One that leaves a hazard behind counts as
/// hitting everyone in its area.
pub fn effective_aim(action: &Action) -> Option<Aim> {
    let lays_hazard =
        |step: &Step| matches!(step.effect, Effect::Paint { terrain, .. } if terrain.hazard);
    let aim = action.aim?;
    Some(Aim {
        hits: if Step::any(action.steps, lays_hazard) { Crowd::All } else { aim.hits },
        at: None,
        ..*aim
    })
}

/// Whether an aim at a foe would reach it, and spare the hero and all who are not foes.
pub fn is_clean_shot(view: View, aim: &Aim, foe: &Creature) -> bool {
    if view.pos().distance(foe.pos) > aim.range {
        return false;
    }
    let area = view.preview(aim, foe.pos);
    let mut friends = view.creatures().filter(|other| other.stance != Stance::Foe);
    area.tiles.contains(foe.pos)
        && (aim.hits != Crowd::All || !area.tiles.contains(view.pos()))
        && (aim.hits == Crowd::Foes || !friends.any(|other| area.tiles.contains(other.pos)))
}

impl Assist {
    /// Casts, strikes, shoots, reloads or takes one step toward the nearest foe.
    pub fn fight(&mut self, view: View) -> Result<Command, Stop> {
        self.cancel();
        self.fight_foe(view, &nearest_foe(view).ok_or(Stop::NoFoe)?)
    }

    /// As `fight`, against a given foe.
    pub fn fight_foe(&mut self, view: View, foe: &Creature) -> Result<Command, Stop> {
        if let Some(low) = view.meters().find(|reading| reading.is_low()) {
            return Err(Stop::Low(low.meter));
        }
        if let Some(status) = view.mortal_danger() {
            return Err(Stop::Dying(status));
        }
        let blow = Command::Attack(foe.pos);
        let distance = view.pos().distance(foe.pos);
        let in_reach = distance <= view.weapon_aim(Hand::Melee).range && view.check(blow).is_ok();
        let (shot, shot_risk) = (shot(view, foe, in_reach), self.weapon_risk(view, Hand::Ranged));
        if let Some(attack) = class_attack(view, foe).or(shot.filter(|_| shot_risk.is_none())) {
            let risk = view.risk_of_killing(foe).filter(|_| attack != Command::Reload);
            return self.approve(view, attack, risk);
        }
        if in_reach || distance == 1 {
            let risk = self.weapon_risk(view, Hand::Melee).or_else(|| view.risk_of_killing(foe));
            return self.approve(view, blow, risk);
        }
        // A costly shot is offered only when there is no way to close in.
        match (self.step_toward(view, foe), shot) {
            (Some(step), _) => self.approve(view, step, view.risk_of(step)),
            (None, Some(shot)) => self.approve(view, shot, shot_risk),
            (None, None) => Err(Stop::Unreachable(foe.who)),
        }
    }

    fn weapon_risk(&self, view: View, hand: Hand) -> Option<Risk> {
        view.risk_of_wielding(hand).filter(|risk| !self.consent.covers(risk))
    }

    fn step_toward(&mut self, view: View, foe: &Creature) -> Option<Command> {
        // Each press stands alone, so nothing that an earlier walk saw or agreed to still holds.
        self.obstacles.clear();
        self.consent.start_task();
        self.avoid_obstacles(view);
        [Hazards::Wary, Hazards::Avoid].into_iter().find_map(|hazards| {
            self.router.plan_toward(view, hazards, foe.pos)?;
            self.router.step(view).map(Command::Move)
        })
    }
}

/// The first of the class's `fights_with` that would hurt the foe and nobody else, and that costs
/// nothing dear.
fn class_attack(view: View, foe: &Creature) -> Option<Command> {
    view.class()?.get().fights_with.iter().find_map(|&ability| {
        let (action, cast) = (&ability.get().action, Command::Invoke(ability, At::Tile(foe.pos)));
        let runs_out = action.limit.is_some_and(|limit| !matches!(limit.per, Period::Turns(_)));
        let is_fit = view.check(cast).is_ok()
            && !view.is_sneaking()
            && !runs_out
            && dear_cost(view.costs(ability)).is_none()
            && is_clean_shot(view, &effective_aim(action)?, foe)
            && (action.hints.harm == 0 || view.estimate_damage(ability, foe) > 0);
        is_fit.then_some(cast)
    })
}

/// The command to shoot or reload, if that serves better than a blow.
fn shot(view: View, foe: &Creature, in_reach: bool) -> Option<Command> {
    let worth = |hand| {
        view.odds_against(foe, hand, Precision::Rough)
            .map_or(0, |odds| odds.hit.saturating_mul(odds.mean))
    };
    let in_line = view.weapon(Hand::Ranged).is_some()
        && is_clean_shot(view, &view.weapon_aim(Hand::Ranged), foe);
    let unwise = is_shot_risky(view) || view.is_sneaking();
    if !in_line || unwise || in_reach && worth(Hand::Ranged) <= worth(Hand::Melee) {
        return None;
    }
    match view.check(Command::Shoot(foe.pos)) {
        Ok(()) => Some(Command::Shoot(foe.pos)),
        Err(Refusal::Unloaded) if !in_reach && view.check(Command::Reload).is_ok() => {
            Some(Command::Reload)
        }
        Err(_) => None,
    }
}
