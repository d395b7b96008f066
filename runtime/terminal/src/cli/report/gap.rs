//! How much attention is worth: the careful bot beside the one that fights by habit.

use std::cmp::Reverse;

use super::Groups;
use super::totals::Totals;
use eldritch_bot::balance::percent;
use eldritch_engine::content::Policy;

const KILLERS: usize = 5;

pub struct Gap {
    pub campaign: String,
    /// The points by which the careful bot's share of wins is the greater.
    pub points: String,
    /// The policy, its share of wins, its mean floor and its commonest killers.
    pub rows: [(&'static str, String, String, String); 2],
}

/// One for each campaign that both policies have played for the usual ending.
pub fn gaps(groups: &Groups) -> Vec<Gap> {
    let gap =
        |((campaign, policy, goal), careful): (&(String, String, Option<String>), &Totals)| {
            let habit = groups.get(&(campaign.clone(), Policy::Habit.word().into(), None))?;
            (policy == Policy::Careful.word() && goal.is_none()).then(|| Gap {
                campaign: campaign.clone(),
                points: format!("{:.1}", 100.0 * (careful.wins.rate() - habit.wins.rate())),
                rows: [row(Policy::Careful, careful), row(Policy::Habit, habit)],
            })
        };
    groups.iter().filter_map(gap).collect()
}

fn row(policy: Policy, totals: &Totals) -> (&'static str, String, String, String) {
    let runs = totals.wins.runs as f64;
    let floors: u64 = totals.floors.iter().map(|&(reached, _)| reached).sum();
    let mut killers = Vec::from_iter(&totals.killers);
    killers.sort_by_key(|&(_, deaths)| Reverse(deaths));
    let killers = killers.iter().take(KILLERS);
    let killers =
        killers.map(|&(name, &deaths)| format!("{name} {}", percent(deaths as f64 / runs)));
    let mean_floor = format!("{:.1}", floors as f64 / runs);
    (policy.word(), percent(totals.wins.rate()), mean_floor, Vec::from_iter(killers).join(", "))
}
