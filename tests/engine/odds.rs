use eldritch_engine::game::stage::{FloorBuilder, Pos, Side, draw_of};
use eldritch_engine::game::view::{Odds, Precision};
use eldritch_engine::game::{ActorView, Event, Hand};

use super::*;

const FIGHTS: i32 = 1500;

#[test]
fn the_odds_that_are_shown_are_those_of_sampled_fights() {
    crate::install();
    let campaign = tables().game.default;
    for (class, monster, hand) in [
        ("warrior", "ogre", Hand::Melee),
        ("rogue", "zombie", Hand::Ranged),
        ("mage", "orc", Hand::Melee),
    ] {
        let mut builder = FloorBuilder::new(campaign, 1, 2, 1);
        for pos in [Pos::new(1, 1), Pos::new(2, 1)] {
            builder.set_terrain(pos, builder.built_of().floor);
            builder.set_lit_and_indoors(pos, true, true);
        }
        let setup = Setup { class: ClassId::find(campaign, class), ..Setup::seeded(campaign, 1) };
        let mut stage = Stage::typical(setup, builder);
        stage.issue_kit();
        stage.rigging().idle_monsters = true;
        let at = Pos::new(2, 1);
        let draw =
            draw_of(Family::Monsters, Source::Monster(MonsterId::find(campaign, monster).unwrap()));
        let foe = stage.summon(at, &draw, Side::Foe, false).unwrap();
        let (hp, arrows) = (
            campaign.hud[0],
            draw_of(Family::Items, Source::Item(ItemId::find(campaign, "arrow").unwrap())),
        );
        [HERO, foe].into_iter().for_each(|id| stage.set_stat(id, hp.max.unwrap(), 1000));
        stage.step(Command::Wait).unwrap();
        let view = stage.game().view();
        let seen = view.creature_at(at).unwrap();
        let (mine, its) = (
            view.odds_against(&seen, hand, Precision::Exact).unwrap(),
            view.odds_from(&seen, Precision::Exact).unwrap(),
        );

        let (mut dealt, mut taken) = (Vec::new(), Vec::new());
        for _ in 0..FIGHTS {
            [HERO, foe].into_iter().for_each(|id| stage.set_meter(id, hp, 1000));
            stage.give(HERO, &arrows, false);
            stage.take_events();
            stage
                .order(
                    HERO,
                    if hand == Hand::Melee { Command::Attack(at) } else { Command::Shoot(at) },
                )
                .unwrap();
            stage.order(foe, Command::Attack(Pos::new(1, 1))).unwrap();
            for event in stage.take_events().0 {
                if let Event::Hit { attacker, damage, critical, .. } = event {
                    if attacker == ActorView::You { &mut dealt } else { &mut taken }
                        .push((damage, critical));
                }
            }
        }
        assert_matches(mine, &dealt, class);
        assert_matches(its, &taken, monster);
    }
}

fn assert_matches(odds: Odds, hits: &[(i32, bool)], who: &str) {
    let count = hits.len() as i32;
    assert!((count * 100 / FIGHTS - odds.hit).abs() <= 4, "{who} hit {count} times: {odds:?}");
    let mean = f64::from(hits.iter().map(|&(damage, _)| damage).sum::<i32>()) / f64::from(count);
    assert!((mean - f64::from(odds.mean)).abs() <= 1.0, "{who} dealt {mean}: {odds:?}");
    for &(damage, critical) in hits {
        assert!(
            if critical { damage <= odds.worst } else { odds.damage.contains(damage) },
            "{who} dealt {damage}: {odds:?}"
        );
    }
}
