//! Spending attribute points and experience.

use eldritch_engine::content::{
    Expr, Flag, Id, Mark, Merit, Mod, Operator, Role, StatId, State, TalentId, Test,
};
use eldritch_engine::game::{Command, Hand, Refusal};

use crate::item_value::modifiers;
use crate::view::View;
use crate::{Bot, allowed};

/// How many floors before the last the skills that an ending needs should be complete.
const FLOORS_TO_SPARE: i32 = 2;

impl Bot {
    /// Spends an attribute point, on what the class favors if it can, or else buys a skill or talent.
    pub(crate) fn level_up(&self, view: View) -> Option<Command> {
        let favored = view.class().map_or(&[][..], |class| class.get().favors);
        let attributes = view.campaign().get().attributes;
        let own = favored.iter().filter(|stat| attributes.contains(stat));
        let mut stats = own.chain(attributes).take_while(|_| view.points() > 0);
        stats
            .find_map(|&stat| allowed(view, Command::Train(stat)))
            .or_else(|| allowed(view, self.best_purchase(view, favored)?))
    }

    /// What gives most for its price. If that is too expensive, the experience is saved for it.
    fn best_purchase(&self, view: View, favored: &[StatId]) -> Option<Command> {
        view.skills().first()?;
        // A skill that the ending needs is bought in step with the depth.
        let due_by_now = |points: i32| {
            points.min(points * view.deepest() / (view.campaign().floors - FLOORS_TO_SPARE).max(1))
        };
        if let Some((skill, _)) = self
            .quest
            .skills_to_train()
            .find(|&(skill, points)| view.natural(skill) < due_by_now(points))
        {
            return Some(Command::Train(skill));
        }
        if let Some(talent) = talent_to_unequip(view)
            && let Some(skill) = talent.skill
        {
            return Some(if view.natural(skill) < talent.level {
                Command::Train(skill)
            } else {
                Command::Learn(talent)
            });
        }
        let weight = |skill| if favored.contains(&skill) { 5 } else { 2 };
        let points_in: Vec<_> =
            view.skills().iter().map(|&skill| (skill, view.natural(skill))).collect();
        let points = points_in.iter().filter(|(skill, points)| *points < skill.range.max).map(
            |&(skill, _)| {
                let useless = view.weapon(Hand::Ranged).is_none() && improves_shots(view, skill);
                (
                    if useless { 0 } else { skill.merit * weight(skill) },
                    view.point_price(skill),
                    Command::Train(skill),
                )
            },
        );
        let learnable = view.campaign().get().index.talents.iter().filter_map(|&talent| {
            let &(skill, _) = points_in
                .iter()
                .find(|&&(skill, points)| talent.skill == Some(skill) && points >= talent.level)?;
            matches!(view.check(Command::Learn(talent)), Ok(()) | Err(Refusal::Lacks(_)))
                .then_some((talent, skill))
        });
        let talents = learnable.map(|(talent, skill)| {
            let Merit { offense, defense, .. } = talent.rule_set.merit;
            (
                (offense + defense).max(1) * weight(skill),
                view.talent_price(skill),
                Command::Learn(talent),
            )
        });
        let offers = points.chain(talents).filter(|&(value, ..)| value > 0);
        offers
            .max_by_key(|&(value, price, _)| i64::from(value) * 100_000 / i64::from(price.max(1)))
            .map(|(.., command)| command)
    }
}

/// A talent that the hero lacks, without which something equipped will not come off.
fn talent_to_unequip(view: View) -> Option<TalentId> {
    let worn = view.pack().filter(|item| item.equipped).flat_map(|item| modifiers(&item));
    worn.filter(|change| change.flag.contains(Flag::Stuck.into())).find_map(|change| {
        let Test::Not(&Test::Is(_, Mark::Talent(talent))) = change.condition?.test else {
            return None;
        };
        (!view.talents().contains(&talent)).then_some(talent)
    })
}

/// Whether a skill feeds one of the hero's own modifiers for shots, and so needs a ranged weapon to pay.
fn improves_shots(view: View, skill: StatId) -> bool {
    fn rises_with(expr: &Expr, skill: StatId) -> bool {
        match *expr {
            Expr::Stat(_, stat) => stat == skill,
            Expr::Binary(Operator::Subtract, left, _) => rises_with(left, skill),
            Expr::Binary(_, left, right) => rises_with(left, skill) || rises_with(right, skill),
            Expr::Number(_)
            | Expr::Dice(..)
            | Expr::Between(..)
            | Expr::Natural(..)
            | Expr::Meter(..)
            | Expr::Property(..)
            | Expr::Variable(_)
            | Expr::Count(_) => false,
        }
    }
    let parts = view.campaign().get().hero.traits.iter().map(|used| &used.id.get().rule_set);
    let for_shots = |change: &&Mod| {
        matches!(
            change.condition.map(|condition| condition.test),
            Some(Test::Is(Role::Event, Mark::State(State::Ranged)))
        )
    };
    parts
        .flat_map(|part| part.mods)
        .filter(for_shots)
        .flat_map(|change| change.add)
        .any(|(_, amount)| rises_with(&amount.expr, skill))
}
