//! `eldritch arena`.

use super::play::{prepare, take_terminal};
use super::{Failure, ids};
use eldritch_engine::content::*;
use eldritch_engine::game::stage::{HERO, Plot, Pos, Side, Stage, draw_of};
use eldritch_engine::game::{Game, Setup};
use eldritch_store::{Name, Run, fresh_seed};
use eldritch_ui;

const WIDTH: i32 = 31;
const HEIGHT: i32 = 13;
/// The foes stand in ranks from this far east of the hero.
const GAP: i32 = 7;
const MOST: i32 = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  eldritch arena --depth 4 --level 5\n  eldritch arena --class CLASS --spell SPELL --gear WEAPON,ITEM:5 --foe MONSTER:3"
)]
pub struct Args {
    #[command(flatten)]
    hero: ids::Hero,
    /// The hero's level
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=1000))]
    level: i32,
    /// Weapons, armor and items, on top of the class's kit
    #[arg(long, value_name = "ID[:COUNT]", value_delimiter = ',')]
    gear: Vec<String>,
    /// Spells that the hero knows
    #[arg(long, value_name = "ID", value_delimiter = ',', alias = "spells")]
    spell: Vec<String>,
    /// Monsters to face in a lit hall; without any, the hero is put on a real floor
    #[arg(long, value_name = "ID[:COUNT]", value_delimiter = ',', alias = "foes")]
    foe: Vec<String>,
    /// The floor's number
    #[arg(long, value_name = "N", default_value_t = 1, alias = "floor")]
    depth: i32,
    /// The same seed gives the same dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Each id as often as its count says.
fn counted<I: Id>(campaign: CampaignId, kind: &str, texts: &[String]) -> Result<Vec<I>, Failure> {
    let mut all = Vec::new();
    for text in texts {
        let (id, count) = text.split_once(':').unwrap_or((text, "1"));
        let count = count.trim().parse().ok().filter(|count| (1..=MOST as usize).contains(count));
        let count = count.ok_or_else(|| {
            Failure::usage(format_args!("the count after `{id}:` must be from 1 to {MOST}"))
        })?;
        all.extend(std::iter::repeat_n(ids::find::<I>(campaign, kind, id.trim())?, count));
    }
    Ok(all)
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.stage()?;
        let (home, settings) = prepare()?;
        let name = Name::new("Challenger").map_err(Failure::Fault)?;
        eldritch_ui::play(&mut take_terminal(&home, settings)?, Run::unsaved(name, game));
        Ok(())
    }

    fn stage(&self) -> Result<Game, Failure> {
        let asked = self.hero.setup(self.seed.unwrap_or_else(fresh_seed))?;
        let (campaign, usual) = (asked.campaign, &asked.campaign.creation);
        let setup =
            Setup { race: asked.race.or(usual.race), class: asked.class.or(usual.class), ..asked };
        let depth = ids::depth(campaign, self.depth)?;
        let foes = counted::<MonsterId>(campaign, "monster", &self.foe)?;
        if foes.len() > MOST as usize {
            return Err(Failure::usage(format_args!("the arena holds at most {MOST} foes")));
        }
        let mut stage =
            if foes.is_empty() { Stage::on_floor(setup, depth) } else { hall(setup, depth) };
        stage.set_level(self.level);
        for item in counted(campaign, "item", &self.gear)? {
            stage.give(HERO, &draw_of(Family::Items, Source::Item(item)), true);
        }
        counted(campaign, "spell", &self.spell)?.into_iter().for_each(|spell| stage.teach(spell));
        let hero = stage.world().hero().pos;
        for (place, kind) in (0..).zip(foes) {
            let (rank, file) = (place / HEIGHT, place % HEIGHT);
            let pos =
                hero.offset(GAP + rank, if file % 2 == 0 { file / 2 } else { -(file + 1) / 2 });
            stage.summon(pos, &draw_of(Family::Monsters, Source::Monster(kind)), Side::Foe, false);
        }
        Ok(stage.into_game())
    }
}

fn hall(setup: Setup, depth: i32) -> Stage {
    let mut plot = Plot::new(setup.campaign, depth, WIDTH, HEIGHT);
    for pos in (1..=HEIGHT).flat_map(|y| (1..=WIDTH).map(move |x| Pos::new(x, y))) {
        plot.lay(pos, plot.built_of().floor);
        plot.mark(pos, true, true);
    }
    plot.hero = Pos::new(WIDTH / 3, (HEIGHT + 1) / 2);
    let mut stage = Stage::rolled(setup, plot);
    stage.issue_kit();
    stage
}
