//! A stored run late in the game: its memory, and the time to resume it.

use eldritch_bot::Plan;
use eldritch_engine::content::*;
use eldritch_engine::game::{Command, Game, Setup};
use eldritch_store::{Name, Run};
use eldritch_ui::picture::picture;

use crate::timed;

/// One short of the commands that bring a snapshot, and so the most that a kill leaves to replay.
const LONGEST_JOURNAL: usize = 999;
const MOST_SEEDS: u64 = 200;
const REPEATS: usize = 5;

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let (home, name) =
        (eldritch_terminal::disk::home_at(folder.path()), Name::new("Bench").unwrap());
    let (setup, commands) = deep_run();
    let (before, last) = commands.split_at(commands.len() - LONGEST_JOURNAL);
    let resume = || timed(|| Run::open(&home, &name).unwrap().unwrap());
    let play = |run: &mut Run, commands: &[Command]| {
        for &command in commands {
            run.step(command).unwrap();
            run.record(&picture(run.game().view(), run.log(), 0));
        }
    };

    let mut run = Run::start(&home, name.clone(), setup).unwrap();
    play(&mut run, before);
    let (floors, turn) = (run.game().view().floors().count(), run.game().view().turn());
    run.close().unwrap();
    if let Some(peak) = peak_memory() {
        println!("{floors} floors, played, drawn and saved: {:.1} MiB at most", peak / 1024.0);
    }

    let saved = (0..REPEATS).map(|_| resume().1).min().unwrap();
    println!("resuming at turn {turn}: {saved:.1?}");
    // Dropping a run leaves its files as a kill does.
    play(&mut resume().0, last);
    println!(
        "resuming after a kill, with {LONGEST_JOURNAL} commands to replay: {:.1?}",
        resume().1
    );
}

/// The first game in which the bot plays a whole journal on one floor of the last fifth, up to that point.
fn deep_run() -> (Setup, Vec<Command>) {
    let campaign = tables().game.default;
    let deep = (1..=MOST_SEEDS).map(|seed| Setup::seeded(campaign, seed)).find_map(|setup| {
        let (mut commands, mut depths) = (Vec::new(), Vec::new());
        let plan = Plan { setup, policy: Policy::Careful, goal: None };
        let note = |game: &Game, command| {
            commands.push(command);
            depths.push(game.view().depth());
        };
        plan.play(note).unwrap();
        let is_late_stay = |stay: &[i32]| {
            stay[0] * 5 > campaign.floors * 4 && stay.iter().all(|&depth| depth == stay[0])
        };
        let arrival = depths.windows(LONGEST_JOURNAL + 1).position(is_late_stay)?;
        Some((setup, commands[..arrival + LONGEST_JOURNAL].to_vec()))
    });
    deep.expect("the bot lingers on a late floor in some game")
}

/// In KiB, where the system tells it.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
