//! Attacks, checks and stealth come out as often as their dice say.

use eldritch_engine::content::{CoreMeter, StatId};
use eldritch_engine::game::stage::{FixedDice, HERO, Stage};
use eldritch_engine::game::view::{Odds, Precision};
use eldritch_engine::game::{ActorView, Command, Event, Hand};

use crate::scene::{corridor, equip, id, invoke, meter, set_meter, set_stat, setup, summon, tile};

const TRIALS: u32 = 2000;

/// The damage of each hit since the last call, and whether it was critical. The hero's hits come
/// first, and then the monsters'.
fn take_hits(stage: &mut Stage) -> [Vec<(i32, bool)>; 2] {
    let mut hits = [Vec::new(), Vec::new()];
    for event in stage.take_events().0 {
        if let Event::Hit { attacker, damage, critical, .. } = event {
            hits[usize::from(attacker != ActorView::You)].push((damage, critical));
        }
    }
    hits
}

/// Allows three standard deviations, and half a percent for a chance that has been rounded.
#[track_caller]
fn assert_chance(percent: i32, successes: usize) {
    let (chance, trials) = (f64::from(percent) / 100.0, f64::from(TRIALS));
    let slack = 3.0 * (chance * (1.0 - chance) / trials).sqrt() + 0.005;
    let found = successes as f64 / trials;
    assert!((found - chance).abs() <= slack, "{found} is not {percent}%");
}

#[track_caller]
fn assert_matches(odds: Odds, hits: &[(i32, bool)], tells_every_critical: bool) {
    assert_chance(odds.hit, hits.len());
    let total: i32 = hits.iter().map(|&(damage, _)| damage).sum();
    let mean = f64::from(total) / hits.len() as f64;
    assert!((mean - f64::from(odds.mean)).abs() <= 1.0, "the mean was {mean}: {odds:?}");
    for &(damage, critical) in hits {
        let is_possible = if critical || !tells_every_critical {
            damage <= odds.worst
        } else {
            odds.damage.contains(damage)
        };
        assert!(is_possible, "a hit dealt {damage}: {odds:?}");
    }
}

#[test]
fn the_odds_that_are_shown_are_those_of_sampled_fights() {
    for (campaign, weapon, hand) in [
        ("plain", "axe", Hand::Melee),
        ("plain", "sling", Hand::Ranged),
        ("opposed", "sword", Hand::Melee),
    ] {
        let mut stage = corridor(setup(campaign, 1), "@.");
        equip(&mut stage, weapon);
        set_stat(&mut stage, HERO, "max_hp", 500);
        set_stat(&mut stage, HERO, "accuracy", 6);
        let ogre = summon(&mut stage, "ogre", tile(1), false);
        let view = stage.game().view();
        let creature = view.creature_at(tile(1)).unwrap();
        let ours = view.odds_against(&creature, hand, Precision::Exact).unwrap();
        let theirs = view.odds_from(&creature, Precision::Exact).unwrap();

        let attack = if hand == Hand::Melee { Command::Attack } else { Command::Shoot };
        let (mut dealt, mut taken) = (Vec::new(), Vec::new());
        for _ in 0..TRIALS {
            set_meter(&mut stage, HERO, "hp", 500);
            set_meter(&mut stage, ogre, "hp", 500);
            stage.order(HERO, attack(tile(1))).unwrap();
            stage.order(ogre, Command::Attack(tile(0))).unwrap();
            let [by_hero, by_ogre] = take_hits(&mut stage);
            dealt.extend(by_hero);
            taken.extend(by_ogre);
        }
        assert_matches(ours, &dealt, campaign == "plain");
        assert_matches(theirs, &taken, campaign == "plain");
    }
}

#[test]
fn the_odds_of_an_opposed_roll_are_exact() {
    let mut stage = corridor(setup("opposed", 1), "@.");
    equip(&mut stage, "sword");
    let dummy = summon(&mut stage, "dummy", tile(1), false);
    set_stat(&mut stage, HERO, "accuracy", 8);
    set_stat(&mut stage, dummy, "defense", 4);
    let view = stage.game().view();
    let creature = view.creature_at(tile(1)).unwrap();
    let odds = view.odds_against(&creature, Hand::Melee, Precision::Exact).unwrap();

    // Of the 400 rolls, 264 win by 1 or more and 190 by 5 or more. The best wins by 23, for 9d6.
    assert_eq!((odds.hit, odds.critical, odds.worst), (66, 48, 9 * 6));
    let margins = (1..=20).flat_map(|ours| (1..=20).map(move |theirs| ours + 8 - theirs - 4));
    let dice: i32 = margins.filter(|&margin| margin > 0).map(|margin| 1 + 2 * (margin / 5)).sum();
    assert!((odds.mean_per_attack - f64::from(dice) * 3.5 / 400.0).abs() < 1e-9, "{odds:?}");
}

#[test]
fn a_rigged_hit_gets_its_critical_dice_from_the_campaigns_formula() {
    let mut stage = corridor(setup("opposed", 1), "@.");
    equip(&mut stage, "sword");
    summon(&mut stage, "dummy", tile(1), false);
    stage.rigging().hits = Some(true);
    stage.rigging().dice = Some(FixedDice::High);
    // The formula gives dice two at a time, so the least critical hit of a 1d6 sword is 3d6. That is too
    // little for the log to call it one.
    for (roll, hit) in [(10, (6, false)), (20, (18, false))] {
        stage.rigging().hero_roll = Some(roll);
        stage.order(HERO, Command::Attack(tile(1))).unwrap();
        assert_eq!(take_hits(&mut stage)[0], [hit]);
    }
}

#[test]
fn a_check_passes_as_often_as_the_campaigns_formula_says() {
    // The check is 1d10 + might > 1d10 + 20.
    for (might, percent) in [(17, 21), (20, 45), (23, 72)] {
        let mut stage = corridor(setup("plain", 1), "@");
        set_stat(&mut stage, HERO, "might", might);
        (0..TRIALS).for_each(|_| invoke(&mut stage, "pray"));
        assert_chance(percent, meter(&stage, "output") as usize);
    }
}

#[test]
fn a_sleeper_stirs_less_often_when_the_hero_sneaks() {
    // It stirs when 1d10 + 1 beats 1d10 + stealth, which is 4, or 9 while sneaking.
    for (sneaks, percent) in [(false, 21), (true, 1)] {
        let stirs = |&seed: &u32| {
            let mut stage = corridor(setup("opposed", seed.into()), "@...");
            let sleeper = summon(&mut stage, "dummy", tile(3), true);
            if sneaks {
                stage.step(Command::Sneak).unwrap();
            }
            let before = stage.world().actor(sleeper).mind.wariness();
            stage.step(Command::Wait).unwrap();
            stage.world().actor(sleeper).mind.wariness() > before
        };
        assert_chance(percent, (0..TRIALS).filter(stirs).count());
    }
}

#[test]
fn experience_that_is_spent_still_counts_as_earned() {
    let mut stage = corridor(setup("opposed", 1), "@");
    stage.add_experience(250);
    stage.step(Command::Train(id::<StatId>(&stage, "fencing"))).unwrap();
    let view = stage.game().view();
    assert_eq!((view.core_meter(CoreMeter::Xp).value, view.experience()), (150, 250));
}
