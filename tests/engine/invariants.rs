use std::collections::{BTreeMap, BTreeSet};

use eldritch_engine::game::stage::{ActorFlags, ActorId, MAX_SUMMONS, Place, Scope, Side, World};

use super::*;

fn stats(world: &World) -> Vec<i32> {
    let stats = world.campaign.get().index.stats;
    let of = |id| stats.iter().map(move |stat| Scope::of(id).stat(world, stat.get()));
    world.floor.present().flat_map(|(id, _)| of(id)).collect()
}

/// A monster that wanders in brings things of its own, so only the `residents`' packs count.
fn item_counts(world: &World, residents: &[ActorId]) -> BTreeMap<&'static str, i32> {
    let mut counts = BTreeMap::new();
    let objects = world.floor.objects.iter().map(|(_, object)| object);
    for object in objects.filter(|object| {
        object.kind.currency.is_none()
            && object.owner().is_none_or(|owner| residents.contains(&owner))
    }) {
        *counts.entry(object.kind.key()).or_default() += object.count;
    }
    counts
}

fn assert_sound(world: &World) {
    let (floor, mut taken) = (&world.floor, BTreeSet::new());
    let over = world.player.progress.outcome.is_some();
    for (id, actor) in floor.present() {
        assert!(taken.insert((actor.pos.x, actor.pos.y)), "two creatures share {:?}", actor.pos);
        assert!(
            floor.size().interior().contains(actor.pos) && floor.actor_at(actor.pos) == Some(id)
        );
        assert!(actor.hp() > 0 || over, "{:?} is dead and still there", actor.body);
        for &meter in world.campaign.get().index.meters {
            assert!(meter.range.contains(actor.meters.get(meter)), "{meter:?} is out of range");
        }
    }
    for side in [Side::Hero, Side::Foe, Side::Wild, Side::Neutral] {
        let summons = floor
            .present()
            .filter(|(_, actor)| actor.flags.contains(ActorFlags::SUMMONED) && actor.side == side);
        assert!(summons.count() <= MAX_SUMMONS);
    }
    for (_, object) in floor.objects.iter().filter(|_| !over) {
        assert!(object.count > 0 && object.place != Place::Gone);
        assert!(object.owner().is_none_or(|owner| floor.actors.get(owner).is_some()));
    }
    assert!(floor.pack(HERO).count() <= world.campaign.pack as usize);
}

#[test]
fn the_world_stays_sound() {
    crate::install();
    for (game, mut bot) in games(8, 400) {
        let mut stage = Stage::from(game);
        for step in 0..700 {
            let Some(command) = next(stage.game(), &mut bot) else { break };
            _ = stage.step(command);
            assert_sound(stage.world());
            assert_eq!(stage.game().dropped_reactions(), 0, "a cascade ran past its budget");
            if step % 50 == 0 {
                let floor = &stage.world().floor;
                let lost = floors::cut_off(floor, floor.info.start);
                assert!(
                    floor.info.down.is_none_or(|down| !lost.contains(&down)),
                    "the stairs are cut off"
                );
                let afresh = Stage::from(reloaded(stage.game()));
                assert_eq!(
                    stats(stage.world()),
                    stats(afresh.world()),
                    "a stat is not its base and its live modifiers"
                );
            }
        }
    }
}

#[test]
fn a_refused_command_changes_nothing_and_check_foretells_it() {
    crate::install();
    let mut refusals = 0;
    for (mut game, _) in games(2, 100) {
        let mut bot = Bot::new(Setup::seeded(game.view().campaign(), 0), Policy::Random, None);
        for _ in 0..150 {
            let Some(command) = next(&game, &mut bot) else { break };
            let before = game.view().check(command).is_err().then(|| game.state_hash());
            assert_eq!(game.step(command).is_err(), before.is_some());
            refusals += u32::from(before.is_some_and(|before| before == game.state_hash()));
            assert!(before.is_none_or(|before| before == game.state_hash()), "{command:?}");
        }
    }
    assert!(refusals > 17 * CampaignId::all().len() as u32);
}

#[test]
fn handling_items_neither_makes_nor_destroys_them() {
    crate::install();
    let mut handled = 0;
    for (game, _) in games(4, 200) {
        let mut bot = Bot::new(Setup::seeded(game.view().campaign(), 0), Policy::Random, None);
        let mut stage = Stage::from(game);
        stage.rigging().idle_monsters = true;
        for _ in 0..1500 {
            let Some(command) = next(stage.game(), &mut bot) else { break };
            if matches!(
                command,
                Command::Drop(_) | Command::PickUp(_) | Command::Equip(_) | Command::Unequip(_)
            ) {
                let residents: Vec<_> =
                    stage.world().floor.actors.iter().map(|(id, _)| id).collect();
                let before = item_counts(stage.world(), &residents);
                handled += u32::from(stage.step(command).is_ok());
                assert_eq!(item_counts(stage.world(), &residents), before, "{command:?}");
            }
        }
    }
    assert!(handled > 0);
}

#[test]
fn what_the_hero_cannot_perceive_changes_neither_the_screen_nor_a_refusal() {
    crate::install();
    use eldritch_engine::game::Log;
    use eldritch_ui::picture::picture;
    for (mut game, mut bot) in games(4, 100) {
        for _ in 0..4 {
            for _ in 0..80 {
                next(&game, &mut bot).into_iter().for_each(|command| _ = game.step(command));
            }
            // The twin has no monster and no loose item that is out of sight, but for those whose light or shadow shows.
            let lamps = Stage::from(game.clone()).world().floor.cache.lamps.clone();
            let (view, mut json) = (game.view(), serde_json::to_value(&game).unwrap());
            let at = |pos: &serde_json::Value| serde_json::from_value(pos.clone()).ok();
            for slot in json["floor"]["actors"].as_array_mut().unwrap().iter_mut().skip(1) {
                if at(&slot[1]["pos"])
                    .filter(|&pos| lamps.iter().all(|lamp| lamp.pos != pos))
                    .is_some_and(|pos| view.creature_at(pos).is_none() && pos != view.pos())
                {
                    slot[1].take();
                }
            }
            for slot in json["floor"]["objects"].as_array_mut().unwrap() {
                if at(&slot[1]["place"]["ground"]).is_some_and(|pos| !view.map().is_visible(pos)) {
                    slot[1].take();
                }
            }
            let twin: Game = serde_json::from_value(json).unwrap();
            assert!(picture(view, &Log::default(), 0) == picture(twin.view(), &Log::default(), 0));
            let mut random_bot = Bot::new(Setup::seeded(view.campaign(), 0), Policy::Random, None);
            for command in (0..200).map(|_| random_bot.decide(view, &[])) {
                assert_eq!(
                    format!("{:?}", view.check(command)),
                    format!("{:?}", twin.view().check(command)),
                    "{command:?}"
                );
            }
        }
    }
}
