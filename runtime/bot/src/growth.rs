//! Spending attribute points and experience.

use super::*;
use eldritch_engine::game::Hand;

/// How many floors before the last the skills that an ending needs should be complete.
const MARGIN: i32 = 2;

impl Bot {
    pub(super) fn grow(&self, view: View) -> Option<Command> {
        let favored = view.class().map_or(&[][..], |class| class.get().favors);
        let attributes = view.campaign().get().attributes;
        let own = favored.iter().filter(|stat| attributes.contains(stat));
        let mut stats = own.chain(attributes).take_while(|_| view.points() > 0);
        stats
            .find_map(|&stat| allowed(view, Command::Train(stat)))
            .or_else(|| allowed(view, self.bargain(view, favored)?))
    }

    /// What gives most for its price. If that is too dear, the experience is saved for it.
    fn bargain(&self, view: View, favored: &[StatId]) -> Option<Command> {
        let pace = |points: i32| {
            points.min(points * view.deepest() / (view.campaign().floors - MARGIN).max(1))
        };
        if let Some((skill, _)) =
            self.quest.trainings().find(|&(skill, points)| view.natural(skill) < pace(points))
        {
            return Some(Command::Train(skill));
        }
        if let Some(talent) = release(view) {
            return Some(if view.natural(talent.skill) < talent.level {
                Command::Train(talent.skill)
            } else {
                Command::Learn(talent)
            });
        }
        let zeal = |skill| if favored.contains(&skill) { 3 } else { 2 };
        let points =
            view.skills().iter().filter(|&&skill| view.natural(skill) < skill.range.max).map(
                |&skill| {
                    let idle = view.weapon(Hand::Ranged).is_none() && only_aims_shots(view, skill);
                    (
                        if idle { 0 } else { skill.merit * zeal(skill) },
                        view.point_price(skill),
                        Command::Train(skill),
                    )
                },
            );
        let open = view.campaign().get().index.talents.iter().filter(|talent| {
            !view.talents().contains(talent) && view.natural(talent.skill) >= talent.level
        });
        let talents = open.map(|&talent| {
            let Merit { offense, defense, .. } = talent.rule_set.merit;
            (
                (offense + defense).max(1) * zeal(talent.skill),
                view.talent_price(talent.skill),
                Command::Learn(talent),
            )
        });
        let offers = points.chain(talents).filter(|&(worth, ..)| worth > 0);
        offers
            .max_by_key(|&(worth, price, _)| worth * 100_000 / price.max(1))
            .map(|(.., command)| command)
    }
}

/// A talent that the hero lacks, without which something equipped will not come off.
fn release(view: View) -> Option<TalentId> {
    let worn = view
        .pack()
        .filter(|goods| goods.equipped)
        .flat_map(|goods| super::appraisal::modifiers(&goods));
    worn.filter(|change| change.flag.contains(Flag::Stuck.into())).find_map(|change| {
        match change.condition?.test {
            Test::Not(&Test::Is(_, Mark::Talent(talent))) if !view.talents().contains(&talent) => {
                Some(talent)
            }
            _ => None,
        }
    })
}

/// Whether the hero's own modifiers read a skill only for shots.
fn only_aims_shots(view: View, skill: StatId) -> bool {
    fn reads(expr: &Expr, skill: StatId) -> bool {
        match *expr {
            Expr::Stat(_, stat) => stat == skill,
            Expr::Binary(Operator::Subtract, left, _) => reads(left, skill),
            Expr::Binary(_, left, right) => reads(left, skill) || reads(right, skill),
            _ => false,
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
        .any(|(_, amount)| reads(&amount.expr, skill))
}
