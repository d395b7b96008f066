//! Draws the README's pictures: `cargo run --example pictures`.
//!
//! The bot plays a few seeded games, and the game's own screens draw the liveliest fight that it had.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use eldritch_bot::Plan;
use eldritch_engine::content::{Policy, install, tables};
use eldritch_engine::game::{Command, Game, Setup, View};
use eldritch_store::{Colors, Name, Run, Settings};
use eldritch_ui::App;
use eldritch_ui::palette::Rgb;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pictures");
const SEEDS: RangeInclusive<u64> = 1..=6;

/// Each picture's name, the floors that it may show, and its screen.
const PICTURES: [(&str, RangeInclusive<i32>, Rect); 2] =
    [("wide", 6..=14, Rect::new(0, 0, 116, 32)), ("small", 1..=3, Rect::new(0, 0, 80, 25))];

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 18;
const INK: Rgb = Rgb([208, 208, 208]);
const PAPER: Rgb = Rgb([0, 0, 0]);

fn main() -> std::io::Result<()> {
    install(&eldritch_dungeon::TABLES);
    for (name, floors, area) in PICTURES {
        let moments = SEEDS.map(|seed| liveliest_moment(seed, &floors));
        let moment = moments.max_by_key(|moment| moment.liveliness).expect("there are seeds");
        let path = format!("{FOLDER}/{name}.svg");
        std::fs::write(&path, svg(&screen(&moment, area)))?;
        println!("{path}");
    }
    Ok(())
}

struct Moment {
    setup: Setup,
    /// What leads to it.
    commands: Vec<Command>,
    liveliness: usize,
}

fn liveliest_moment(seed: u64, floors: &RangeInclusive<i32>) -> Moment {
    let setup = Setup::seeded(tables().game.default, seed);
    let (mut commands, mut best) = (Vec::new(), (0, 0));
    let watch = |game: &Game, command| {
        if floors.contains(&game.view().depth()) {
            best = best.max((liveliness(game.view()), commands.len()));
        }
        commands.push(command);
    };
    Plan { setup, policy: Policy::Careful, goal: None }.play(watch).expect("the game is sound");
    commands.truncate(best.1);
    Moment { setup, commands, liveliness: best.0 }
}

/// A fight shows most when it has several kinds of foe, and one of them is winding up a blow.
fn liveliness(view: View) -> usize {
    let kinds: BTreeSet<char> = view.foes().map(|foe| foe.glyph).collect();
    let is_warned = view.foes().any(|foe| foe.windup.is_some());
    (kinds.len() * 3 + view.foes().count().min(6)) * if is_warned { 2 } else { 1 }
}

fn screen(moment: &Moment, area: Rect) -> Buffer {
    let mut run = Run::unsaved(Name::new("Ada").expect("it is a name"), Game::new(moment.setup));
    // A command that the game refused changed nothing, now as then.
    moment.commands.iter().for_each(|&command| _ = run.step(command));
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let settings = Settings { colors: Colors::Millions, hints: false, ..Settings::default() };
    let mut app = App::new(eldritch_terminal::disk::home_at(folder.path()), settings, area);
    app.with_context(|context| context.play(run));
    let mut buffer = Buffer::empty(area);
    app.draw(&mut buffer);
    buffer
}

/// Each letter is placed by itself, so that the picture is the same in any monospace font.
fn svg(screen: &Buffer) -> String {
    let columns = usize::from(screen.area.width);
    let (width, height) = (columns * CELL_WIDTH, usize::from(screen.area.height) * CELL_HEIGHT);
    let (mut grounds, mut letters) = (String::new(), String::new());
    for (row, cells) in screen.content.chunks(columns).enumerate() {
        let (mut left, top) = (0, row * CELL_HEIGHT);
        for run in cells.chunk_by(|one, other| look(one) == look(other)) {
            let (ink, paper, weight) = look(&run[0]);
            let run_width = run.len() * CELL_WIDTH;
            if paper != hex(PAPER) {
                _ = writeln!(
                    grounds,
                    r#"<rect x="{left}" y="{top}" width="{run_width}" height="{CELL_HEIGHT}" fill="{paper}"/>"#
                );
            }
            let inked = run.iter().enumerate().filter(|(_, cell)| cell.symbol() != " ");
            let (places, text): (Vec<String>, String) = inked
                .map(|(index, cell)| ((left + index * CELL_WIDTH).to_string(), cell.symbol()))
                .unzip();
            if !text.is_empty() {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                let (places, base) = (places.join(" "), top + CELL_HEIGHT - 4);
                _ = writeln!(
                    letters,
                    r#"<text x="{places}" y="{base}" fill="{ink}"{weight}>{text}</text>"#
                );
            }
            left += run_width;
        }
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}"/>
<g shape-rendering="crispEdges">
{grounds}</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16">
{letters}</g>
</svg>
"#
    )
}

/// A cell's ink, its paper, and the attribute for its weight.
fn look(cell: &Cell) -> (String, String, &'static str) {
    let (ink, paper) = (Rgb::of(cell.fg).unwrap_or(INK), Rgb::of(cell.bg).unwrap_or(PAPER));
    let (ink, paper) =
        if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) };
    let weight = if cell.modifier.contains(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
    (hex(ink), hex(paper), weight)
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
