//! The `floor` command: prints generated floors whole, as text or JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::output::json_line;
use super::{Failure, ids};
use eldritch_engine::base::Pos;
use eldritch_engine::content::Id;
use eldritch_engine::game::Setup;
use eldritch_engine::game::stage::{HERO, Place, Stage, World};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eldritch floor --seed 7 --depth 3 --count 10 --json")]
pub struct Args {
    /// The campaign whose floors these are
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
    /// The first seed
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Which floor, from 1
    #[arg(long, value_name = "N")]
    depth: i32,
    /// How many seeds
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// One JSON object a line, whose rows hold terrain alone
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct FloorDump {
    campaign: &'static str,
    seed: u64,
    depth: i32,
    width: i32,
    height: i32,
    start: Pos,
    stairs: Vec<Pos>,
    rows: Vec<String>,
    monsters: Vec<Placed>,
    items: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    id: &'static str,
    at: Pos,
    #[serde(skip)]
    glyph: char,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let campaign = ids::campaign(self.campaign.as_deref())?;
        let depth = ids::depth(campaign, self.depth)?;
        let out = &mut io::stdout().lock();
        for seed in (0..self.count).map(|offset| self.seed.wrapping_add(offset)) {
            let dump = FloorDump::of(Stage::on_floor(Setup::seeded(campaign, seed), depth).world());
            if self.json { json_line(out, &dump)? } else { dump.draw(out)? }
        }
        Ok(())
    }
}

impl FloorDump {
    fn of(world: &World) -> Self {
        let (floor, size) = (&world.floor, world.floor.size());
        // In `rows`, `#` means only what cannot be crossed or opened, so a door or gate that is drawn as `#` becomes `+`.
        let glyph = |pos| match floor.tiles[pos].ground {
            ground if !ground.is_crossable() && floor.openers(pos).next().is_none() => '#',
            ground if ground.glyph == '#' => '+',
            ground => ground.glyph,
        };
        let monsters =
            floor.actors.iter().filter(|&(id, _)| id != HERO).filter_map(|(_, actor)| {
                actor.monster().map(|kind| Placed {
                    id: kind.key(),
                    at: actor.pos,
                    glyph: kind.glyph,
                })
            });
        let items = floor.objects.iter().filter_map(|(_, object)| match object.place {
            Place::Ground(at) => {
                Some(Placed { id: object.kind.key(), at, glyph: object.kind.glyph })
            }
            _ => None,
        });
        Self {
            campaign: world.campaign.key(),
            seed: world.seed,
            depth: floor.info.depth,
            width: size.width,
            height: size.height,
            start: floor.info.start,
            stairs: size
                .bounds()
                .tiles()
                .filter(|&pos| floor.tiles[pos].ground.stairs.is_some())
                .collect(),
            rows: (0..size.height)
                .map(|y| (0..size.width).map(|x| glyph(Pos::new(x, y))).collect())
                .collect(),
            monsters: monsters.collect(),
            items: items.collect(),
        }
    }

    fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let mut rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        let things = self.items.iter().chain(&self.monsters).map(|thing| (thing.at, thing.glyph));
        for (pos, glyph) in things.chain([(self.start, '@')]) {
            rows[pos.y as usize][pos.x as usize] = glyph;
        }
        writeln!(out, "Seed {}, floor {}, {}x{}", self.seed, self.depth, self.width, self.height)?;
        rows.into_iter().try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
    }
}
