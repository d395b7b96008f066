//! One press of the fight key.

use super::{Assist, Stop};
use crate::content::{Action, Aim, Crowd, Effect, Expr, Step};
use crate::game::view::{Creature, Posture, Precision, Stance, View};
use crate::game::{Command, Hand, Refusal};

/// Whether a foe could ever do anything to the hero.
pub fn is_threat(foe: &Creature) -> bool {
    foe.kind().is_none_or(|kind| {
        !matches!(kind.damage.expr, Expr::Number(0)) || !kind.rule_set.grant.is_empty()
    })
}

/// The foe that an attack goes to by default: the nearest, waking before sleeping, then the weakest.
pub fn nearest_foe(view: View) -> Option<Creature> {
    view.foes().min_by_key(|foe| {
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
    /// Strikes, shoots, reloads or takes one step toward the nearest foe.
    pub fn fight(&mut self, view: View) -> Result<Command, Stop> {
        self.cancel();
        let foe = nearest_foe(view).ok_or(Stop::NoFoe)?;
        if let Some(low) = view.meters().find(|reading| reading.is_low()) {
            return Err(Stop::Low(low.meter));
        }
        let worth = |hand| {
            view.odds_against(&foe, hand, Precision::Rough)
                .map_or(0, |odds| odds.hit.saturating_mul(odds.mean))
        };
        let blow = Command::Attack(foe.pos);
        let in_reach = view.pos().distance(foe.pos) <= view.weapon_aim(Hand::Melee).range
            && view.check(blow).is_ok();
        let in_line = view.weapon(Hand::Ranged).is_some()
            && is_clean_shot(view, &view.weapon_aim(Hand::Ranged), &foe);
        let unwise = is_shot_risky(view) || view.is_sneaking();
        if in_line && !unwise && (!in_reach || worth(Hand::Ranged) > worth(Hand::Melee)) {
            match view.check(Command::Shoot(foe.pos)) {
                Ok(()) => return Ok(Command::Shoot(foe.pos)),
                Err(Refusal::Unloaded) if !in_reach && view.check(Command::Reload).is_ok() => {
                    return Ok(Command::Reload);
                }
                Err(_) => {}
            }
        }
        if in_reach || view.pos().distance(foe.pos) == 1 {
            return view.check(blow).map(|()| blow).map_err(Stop::Refused);
        }
        self.avoid_creatures(view);
        self.router.plan_toward(view, foe.pos);
        let step = Command::Move(self.router.step(view).ok_or(Stop::Unreachable(foe.who))?);
        view.check(step).map(|()| step).map_err(Stop::Refused)
    }
}
