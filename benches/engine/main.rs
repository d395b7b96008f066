//! What the engine costs, in CPU time. `cargo bench -- NAME` runs one part.

mod floors;
mod late_run;
mod turn_rate;
mod worst_turn;

use std::time::Duration;

use cpu_time::ProcessTime;

/// The late run comes first, because it reports the peak memory of the process.
const PARTS: [(&str, fn()); 4] = [
    ("late_run", late_run::measure),
    ("floors", floors::measure),
    ("worst_turn", worst_turn::measure),
    ("turn_rate", turn_rate::measure),
];

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    if wanted == "layouts" {
        eldritch_loader::install_fixture(floors::LAYOUTS);
        return floors::measure_layouts();
    }
    eldritch_engine::content::install(&eldritch_dungeon::TABLES);
    PARTS.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, measure)| measure());
    if wanted.is_empty() {
        // A process holds one set of tables, so the layouts are measured in another.
        let this = std::env::current_exe().expect("the benchmark knows its own path");
        std::process::Command::new(this).arg("layouts").status().expect("it can be run again");
    }
}

/// The result, and the CPU time that all threads spent on it.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = ProcessTime::now();
    (std::hint::black_box(work()), began.elapsed())
}
