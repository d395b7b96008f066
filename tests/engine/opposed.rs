//! The chances of The Necromancer's opposed rolls. A scenario rigs its dice, and so cannot show these.

use eldritch_engine::base::Dir;
use eldritch_engine::game::stage::{ActorId, FloorBuilder, Pos, Side, draw_of};
use eldritch_engine::game::view::{Odds, Precision};
use eldritch_engine::game::{At, Hand};

use super::*;

const TRIALS: u64 = 2000;

/// A hero and one idle foe in an open, lit room.
struct Duel {
    stage: Stage,
    campaign: CampaignId,
    foe: ActorId,
    at: Pos,
}

impl Duel {
    fn new(campaign: CampaignId, seed: u64, foe: &Draw, distance: i32) -> Self {
        let mut builder = FloorBuilder::new(campaign, 1, 8, 5);
        for pos in (1..=8).flat_map(|x| (1..=5).map(move |y| Pos::new(x, y))) {
            builder.set_terrain(pos, builder.built_of().floor);
            builder.set_lit_and_indoors(pos, true, true);
        }
        builder.hero = Pos::new(2, 3);
        // Dwarves are proficient with neither sword nor bow.
        let class = ClassId::find(campaign, "erebor");
        let mut stage = Stage::typical(Setup { class, ..Setup::seeded(campaign, seed) }, builder);
        stage.rigging().idle_monsters = true;
        let at = Pos::new(2 + distance, 3);
        let foe = stage.summon(at, foe, Side::Foe, false).unwrap();
        stage.resolve();
        Self { stage, campaign, foe, at }
    }

    fn set(&mut self, id: ActorId, stat: &str, value: i32) {
        self.stage.set_stat(id, StatId::find(self.campaign, stat).unwrap(), value);
    }

    fn give(&mut self, item: &str, wear: bool) {
        let item = Source::Item(ItemId::find(self.campaign, item).unwrap());
        self.stage.give(HERO, &draw_of(Family::Items, item), wear);
    }

    fn odds(&mut self, hand: Hand) -> Odds {
        self.stage.resolve();
        let view = self.stage.game().view();
        view.odds_against(&view.creature_at(self.at).unwrap(), hand, Precision::Exact).unwrap()
    }
}

fn monster(campaign: CampaignId, id: &str) -> Draw {
    draw_of(Family::Monsters, Source::Monster(MonsterId::find(campaign, id).unwrap()))
}

/// Allows three standard deviations.
#[track_caller]
fn assert_chance(percent: f64, happens: impl Fn(u64) -> bool) {
    let (chance, trials) = (percent / 100.0, TRIALS as f64);
    let found = (0..TRIALS).filter(|&seed| happens(seed)).count() as f64 / trials;
    let slack = 3.0 * (chance * (1.0 - chance) / trials).sqrt();
    assert!((found - chance).abs() <= slack, "{found} is not {percent}%");
}

#[test]
fn a_longsword_at_8_against_3_hits_70_percent_and_is_critical_30() {
    crate::install();
    let Some(campaign) = CampaignId::named("necromancer") else { return };
    let mut duel = Duel::new(campaign, 1, &monster(campaign, "orc_warrior"), 1);
    duel.give("longsword", true);
    duel.set(HERO, "str", 2);
    duel.set(HERO, "accuracy", 8);
    duel.set(duel.foe, "evasion", 3);
    let odds = duel.odds(Hand::Melee);
    assert_eq!((odds.hit, odds.critical, odds.worst), (70, 30, 4 * 7 - 1));
    assert!((odds.mean_per_attack - 81699.0 / 15680.0).abs() < 1e-9, "{odds:?}");
}

#[test]
fn experience_that_is_spent_still_counts_as_earned() {
    crate::install();
    let Some(campaign) = CampaignId::named("necromancer") else { return };
    let mut game = Game::new(Setup::seeded(campaign, 1));
    let earned = game.view().experience();
    game.step(Command::Train(StatId::find(campaign, "melee").unwrap())).unwrap();
    assert_eq!(game.view().core_meter(CoreMeter::Xp).value, earned - 100);
    assert_eq!(game.view().experience(), earned);
}

#[test]
fn archery_8_at_five_tiles_hits_evasion_5_70_percent() {
    crate::install();
    let Some(campaign) = CampaignId::named("necromancer") else { return };
    let mut duel = Duel::new(campaign, 1, &monster(campaign, "orc_warrior"), 5);
    duel.give("shortbow", true);
    duel.set(HERO, "archery", 8);
    duel.set(duel.foe, "evasion", 5);
    assert_eq!(duel.odds(Hand::Ranged).hit, 70);
}

#[test]
fn banishment_is_a_check_of_will_against_20() {
    crate::install();
    let Some(campaign) = CampaignId::named("necromancer") else { return };
    let banish = Command::Invoke(AbilityId::find(campaign, "banish").unwrap(), At::Nothing);
    for (will, percent) in [(17, 21.0), (20, 45.0), (23, 72.0), (24, 79.0)] {
        assert_chance(percent, |seed| {
            let mut duel = Duel::new(campaign, seed, &monster(campaign, "sauron"), 3);
            duel.give("rod_of_the_istari", true);
            duel.set(HERO, "lore", 30);
            duel.set(HERO, "will", will);
            duel.stage.order(HERO, banish).unwrap();
            duel.stage.game().view().triumph().is_some()
        });
    }
}

#[test]
fn an_unwary_foe_stirs_on_21_percent_of_steps_and_1_percent_of_sneaking_ones() {
    crate::install();
    let Some(campaign) = CampaignId::named("necromancer") else { return };
    let templates = vec![TemplateId::find(campaign, "wandering").unwrap()].leak();
    let unwary = Draw { templates, ..monster(campaign, "orc_warrior") };
    for (sneaks, percent) in [(false, 21.0), (true, 1.0)] {
        assert_chance(percent, |seed| {
            let mut duel = Duel::new(campaign, seed, &unwary, 6);
            duel.set(HERO, "stealth", 8);
            duel.set(duel.foe, "perception", 2);
            if sneaks {
                duel.stage.step(Command::Sneak).unwrap();
            }
            let before = duel.stage.world().actor(duel.foe).mind.wariness();
            duel.stage.step(Command::Move(Dir::East)).unwrap();
            duel.stage.world().actor(duel.foe).mind.wariness() > before
        });
    }
}
