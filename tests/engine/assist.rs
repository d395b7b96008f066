use eldritch_engine::assist::{Assist, Stop, Task, is_threat};
use eldritch_engine::game::view::Passage;
use eldritch_engine::game::view::Posture;
use eldritch_engine::game::{ActorView, Event};

use super::*;

#[test]
fn exploring_ends_keeps_out_of_hazards_and_stops_for_foes_and_harm() {
    crate::install();
    let mut finished = 0;
    for campaign in CampaignId::all() {
        for seed in 0..cases(3, 200) {
            let mut stage = veteran(campaign, seed);
            stage.set_level(30);
            let (mut game, mut assist) = (stage.into_game(), Assist::default());
            let (mut bot, depth) = (
                Bot::new(Setup::seeded(game.view().campaign(), 0), Policy::Careful, None),
                game.view().depth(),
            );
            let mut steps = 0;
            while game.view().outcome().is_none() && game.view().depth() == depth {
                assist.start(Task::Explore, game.view());
                let stop = loop {
                    steps += 1;
                    assert!(steps < 30_000, "seed {seed}: exploring does not end");
                    let command = match assist.next(game.view(), game.events()) {
                        Ok(command) => command,
                        Err(stop) => break stop,
                    };
                    let view = game.view();
                    let is_passed = |posture| {
                        posture == Posture::Asleep
                            || posture == Posture::Unaware && view.campaign().stealth.is_some()
                    };
                    assert!(
                        view.foes().all(|foe| !is_threat(&foe) || is_passed(foe.posture)),
                        "seed {seed}: it went on with a waking foe in view"
                    );
                    if let Command::Move(dir) = command {
                        assert!(!matches!(
                            view.passage(view.pos().step(dir)),
                            Some(Passage::Open { hazard: Some(_), .. })
                        ));
                    }
                    let health = view.core_meter(CoreMeter::Hp).value;
                    game.step(command).expect("travel and movement share one rule of passage");
                    let from_statuses: i32 = game
                        .events()
                        .iter()
                        .map(|event| match *event {
                            Event::Damaged {
                                target: ActorView::You,
                                status: Some(status),
                                amount,
                                ..
                            } if !status.hidden => amount,
                            _ => 0,
                        })
                        .sum();
                    if game.view().core_meter(CoreMeter::Hp).value < health - from_statuses {
                        break assist.next(game.view(), game.events()).expect_err("harm stops it");
                    }
                };
                match stop {
                    Stop::Explored | Stop::Hazard(_) | Stop::Asks(..) | Stop::WearingOff(_) => {
                        finished += 1;
                        break;
                    }
                    Stop::FoundItem(_) | Stop::FoundPlace(_) => {}
                    // The bot's share grows, or it could step away from a foe that cannot die, and exploring step back, for ever.
                    _ => {
                        for _ in 0..1 + steps / 1000 {
                            let Some(command) = next(&game, &mut bot) else { break };
                            _ = game.step(command);
                        }
                    }
                }
            }
        }
    }
    assert!(finished > 0, "no floor was explored to its end");
}
