//! `eldritch arena`.

use eldritch_engine::content::{Draw, Id};
use eldritch_engine::game::stage::{FloorBuilder, HERO, Pos, Side, Stage};
use eldritch_engine::game::{Game, Setup};
use eldritch_store::{Name, Run};

use super::play::{prepare, show};
use super::{Failure, draws, ids};

const WIDTH: i32 = 31;
const HEIGHT: i32 = 13;
/// The foes stand in ranks from this far east of the hero.
const GAP: i32 = 7;
const MOST_FOES: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  eldritch arena --depth 4 --level 5\n  eldritch arena --class CLASS --spell SPELL --gear WEAPON,ITEM:5 --foe MONSTER:3\n  eldritch arena --xp 5000 --gear WEAPON+TEMPLATE --foe MONSTER+TEMPLATE"
)]
pub struct Args {
    #[command(flatten)]
    hero: ids::Hero,
    /// The hero's level, in a campaign that has levels
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=1000))]
    level: i32,
    /// Experience on top of that, which in a campaign of skills is there to spend
    #[arg(long, value_name = "N", default_value_t = 0, alias = "experience", value_parser = clap::value_parser!(i32).range(0..))]
    xp: i32,
    /// Weapons, armor and items, on top of the class's kit; also "ID+3" for a plus, "ID with TEMPLATE" and "ID of SPELL"
    #[arg(long, value_name = "ID[+TEMPLATE][:COUNT]", value_delimiter = ',')]
    gear: Vec<String>,
    /// Spells that the hero knows
    #[arg(long, value_name = "ID", value_delimiter = ',', alias = "spells")]
    spell: Vec<String>,
    /// Monsters to face in a lit hall; without any, the hero is put on a real floor
    #[arg(long, value_name = "ID[+TEMPLATE][:COUNT]", value_delimiter = ',', alias = "foes")]
    foe: Vec<String>,
    /// The floor's number
    #[arg(long, value_name = "N", default_value_t = 1, alias = "floor")]
    depth: i32,
    /// The same seed gives the same dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// All the draws that the values of one option ask for.
fn all(
    texts: &[String],
    parse: impl Fn(&str) -> Result<Vec<Draw>, Failure>,
) -> Result<Vec<Draw>, Failure> {
    Ok(texts.iter().map(|text| parse(text)).collect::<Result<Vec<_>, _>>()?.concat())
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let run = self.set_up(crate::disk::fresh_seed())?;
        let (home, settings) = prepare()?;
        show(home, settings, |context| context.play(run))
    }

    /// The fight that the options ask for. `any_seed` is used if they give none.
    pub fn set_up(&self, any_seed: u64) -> Result<Run, Failure> {
        let name = Name::new("Challenger").map_err(Failure::Fault)?;
        Ok(Run::unsaved(name, self.stage(self.seed.unwrap_or(any_seed))?))
    }

    fn stage(&self, seed: u64) -> Result<Game, Failure> {
        let asked = self.hero.setup(seed)?;
        let (campaign, usual) = (asked.campaign, &asked.campaign.creation);
        let setup =
            Setup { race: asked.race.or(usual.race), class: asked.class.or(usual.class), ..asked };
        let depth = ids::depth(campaign, self.depth)?;
        if self.level > 1 && campaign.levels.is_none() {
            return Err(Failure::usage(format_args!(
                "{} has no levels; give the hero experience to spend with `--xp N`",
                campaign.key()
            )));
        }
        let foes = all(&self.foe, |text| draws::monsters(campaign, text))?;
        if foes.len() > MOST_FOES {
            return Err(Failure::usage(format_args!("the arena holds at most {MOST_FOES} foes")));
        }
        let mut stage =
            if foes.is_empty() { Stage::on_floor(setup, depth) } else { hall(setup, depth) };
        stage.set_level(self.level);
        stage.add_experience(self.xp);
        for item in all(&self.gear, |text| draws::items(campaign, text))? {
            stage.give(HERO, &item, true);
        }
        for spell in &self.spell {
            stage.teach(ids::find(campaign, "spell", spell.trim())?);
        }
        let hero = stage.world().hero().pos;
        for (place, foe) in (0..).zip(foes) {
            let (rank, file) = (place / HEIGHT, place % HEIGHT);
            let pos =
                hero.offset(GAP + rank, if file % 2 == 0 { file / 2 } else { -(file + 1) / 2 });
            stage.summon(pos, &foe, Side::Foe, false);
        }
        Ok(stage.into_game())
    }
}

fn hall(setup: Setup, depth: i32) -> Stage {
    let mut builder = FloorBuilder::new(setup.campaign, depth, WIDTH, HEIGHT);
    for pos in (1..=HEIGHT).flat_map(|y| (1..=WIDTH).map(move |x| Pos::new(x, y))) {
        builder.set_terrain(pos, builder.built_of().floor);
        builder.set_lit_and_indoors(pos, true, true);
    }
    builder.hero = Pos::new(WIDTH / 3, (HEIGHT + 1) / 2);
    let mut stage = Stage::rolled(setup, builder);
    stage.issue_kit();
    stage
}
