//! Sets the stage that a scenario describes.

use eldritch_engine::content::*;
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::*;

use super::Case;
use super::play::Names;
use eldritch_loader::scenario::*;

const AMPLE_HEALTH: i32 = 1000;

#[rustfmt::skip]
const EMPTY_ROOM: &[&str] = &[
    ".........", ".........", ".........", ".........",
    "....@....",
    ".........", ".........", ".........", ".........",
];

const USUAL_RIG: Rig = Rig {
    attacks: Some(AttackLuck::Hit),
    chance: Some(ChanceLuck { least: Some(100) }),
    checks: Some(CheckLuck::Fail),
    dice: Some(DiceLuck::Mean),
    choice: Some(ChoiceLuck { place: Some(0) }),
    monsters: Some(Initiative::Idle),
    refill: Some(false),
    scenes: Some(true),
};

/// The floor, the hero and the monsters, before anyone has looked around.
pub fn build(&Case { campaign, scenario, .. }: &Case) -> (Stage, Names) {
    let bare: &[&str] = if scenario.vault.is_some() { &["@"] } else { EMPTY_ROOM };
    let rows = scenario.map.map_or(bare, |map| map.rows);
    let signs = || {
        let row = |(y, row): (i32, &&'static str)| {
            (1..).zip(row.chars()).map(move |(x, sign)| (Pos::new(x, y), sign))
        };
        (1..).zip(rows).flat_map(row)
    };
    let legend =
        |sign| scenario.legend.iter().find(|(known, _)| *known == sign).map(|(_, placing)| placing);
    let ScenarioHero { race, class, .. } = scenario.hero;
    let creation = &campaign.get().creation;
    let seeded = Setup::seeded(campaign, scenario.seed.unsigned_abs().into());
    let race = class.and_then(|class| class.race).or(race).or(creation.race).or(campaign
        .index
        .races
        .first()
        .copied());
    let open = Setup { race, ..seeded }.classes();
    let class =
        class.or(creation.class.filter(|usual| open.contains(usual))).or(open.first().copied());
    let setup = Setup { race, class, ..seeded };
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(1) as i32;
    let mut builder = FloorBuilder::new(campaign, scenario.depth, width, rows.len() as i32);
    builder.patron = scenario.temple;
    for (pos, sign) in signs() {
        draw(&mut builder, pos, sign, legend(sign), scenario.dark);
    }
    let mut stage = Stage::typical(setup, builder);
    rig(&mut stage, &USUAL_RIG);
    rig(&mut stage, &scenario.rig);
    stage.take_events();
    dress(&mut stage, &scenario.hero);

    let mut names = Names::default();
    for (pos, sign) in signs() {
        let monster = legend(sign).and_then(|placing| furnish(&mut stage, pos, placing));
        names.draw(sign, scenario.depth, pos, monster);
    }
    let in_vault = scenario.vault.map(|vault| stage.build_vault(vault)).unwrap_or_default();
    // A letter names the first of its tiles, so that one is drawn last.
    for (pos, sign) in in_vault.into_iter().rev() {
        let monster = stage.world().floor.actor_at(pos).filter(|&id| id != HERO);
        names.draw(sign, scenario.depth, pos, monster);
    }
    for (sign, placing) in scenario.legend {
        let actor = |sign| names.target(stage.world(), sign).ok()?.actor();
        if let Some((bound, to)) = actor(*sign).zip(placing.bond.and_then(|to| actor(to.sign))) {
            stage.bind(bound, to);
        }
    }
    (stage, names)
}

fn draw(
    builder: &mut FloorBuilder,
    pos: Pos,
    sign: char,
    placing: Option<&LegendEntry>,
    dark: bool,
) {
    let built_of = builder.built_of();
    let ground = match sign {
        '#' | ' ' => built_of.wall,
        '+' => built_of.door,
        '<' => built_of.up,
        '>' => built_of.down,
        _ => built_of.floor,
    };
    let has = |field: fn(&LegendEntry) -> bool| placing.is_some_and(field);
    builder.set_terrain(pos, ground);
    builder.set_lit_and_indoors(
        pos,
        !dark && !has(|placing| placing.dark),
        !has(|placing| placing.corridor),
    );
    if sign == '@' {
        builder.hero = pos;
    }
    let Some(placing) = placing else { return };
    let short = if let Some(Thing::Terrain(terrain)) = placing.is { Some(terrain) } else { None };
    short.into_iter().chain(placing.terrain).for_each(|terrain| builder.set_terrain(pos, terrain));
}

fn dress(stage: &mut Stage, hero: &'static ScenarioHero) {
    stage.set_level(hero.level);
    hero.talents.iter().for_each(|&talent| stage.add_talent(talent));
    if hero.fresh {
        stage.issue_kit();
    } else {
        stage.set_stat(
            HERO,
            stage.world().campaign.index.stats[CoreStat::MaxHp as usize],
            AMPLE_HEALTH,
        );
    }
    hero.wears.iter().for_each(|draw| stage.give(HERO, draw, true));
    hero.has.iter().for_each(|draw| stage.give(HERO, draw, false));
    hero.knows.iter().for_each(|&spell| stage.teach(spell));
}

/// Puts on a tile all but its terrain. Returns the monster, if there is one.
fn furnish(stage: &mut Stage, pos: Pos, placing: &'static LegendEntry) -> Option<ActorId> {
    let (monster, item) = match placing.is {
        Some(Thing::Monster(draw)) => (Some(draw), None),
        Some(Thing::Item(draw)) => (None, Some(draw)),
        _ => (None, None),
    };
    if let Some(vendor) = placing.vendor {
        stage.open_stall(pos, vendor);
    }
    item.into_iter().chain(placing.items).for_each(|draw| stage.place_items(pos, draw));
    let side = match placing.side {
        Allegiance::Own | Allegiance::Ally => Side::Hero,
        Allegiance::Foe => Side::Foe,
        Allegiance::Wild => Side::Wild,
        Allegiance::Neutral => Side::Neutral,
    };
    let id = stage.summon(pos, placing.monster.or(monster)?, side, placing.asleep)?;
    placing.has.iter().for_each(|draw| stage.give(id, draw, false));
    Some(id)
}

pub fn rig(stage: &mut Stage, rig: &Rig) {
    let die = stage.world().campaign.combat.attack_die;
    let rigging = stage.rigging();
    if let Some(attacks) = rig.attacks {
        let (hits, roll) = match attacks {
            AttackLuck::Hit => (Some(true), Some((die + 1) / 2)),
            AttackLuck::Miss => (Some(false), Some((die + 1) / 2)),
            AttackLuck::Crit => (Some(true), Some(die)),
            AttackLuck::Shows(roll) => (None, Some(roll)),
            AttackLuck::Fair => (None, None),
        };
        (rigging.hits, rigging.hero_roll, rigging.monster_roll) = (hits, roll, roll);
    }
    rigging.least_chance = rig.chance.map_or(rigging.least_chance, |chance| chance.least);
    rigging.checks = rig.checks.map_or(rigging.checks, |checks| match checks {
        CheckLuck::Fail => Some(false),
        CheckLuck::Pass => Some(true),
        CheckLuck::Fair => None,
    });
    rigging.dice = rig.dice.map_or(rigging.dice, |dice| match dice {
        DiceLuck::Mean => Some(FixedDice::Mean),
        DiceLuck::Low => Some(FixedDice::Low),
        DiceLuck::High => Some(FixedDice::High),
        DiceLuck::Fair => None,
    });
    rigging.choice = rig.choice.map_or(rigging.choice, |choice| choice.place);
    rigging.idle_monsters =
        rig.monsters.map_or(rigging.idle_monsters, |monsters| monsters == Initiative::Idle);
    rigging.no_refill = rig.refill.map_or(rigging.no_refill, |refill| !refill);
    rigging.no_scenes = rig.scenes.map_or(rigging.no_scenes, |scenes| !scenes);
}
