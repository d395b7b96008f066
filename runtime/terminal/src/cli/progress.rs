//! Shows on standard error how far a simulation has got.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::output::say;

/// The time before the first line of progress. The waits between lines then grow, up to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A bar on a terminal, and an occasional line anywhere else, such as the log of a CI job.
pub struct Progress {
    bar: ProgressBar,
    runs: u64,
    next_line: Mutex<Duration>,
}

impl Progress {
    pub fn new(runs: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} runs, {eta} left");
        let bar = ProgressBar::new(runs).with_style(style.expect("the template is valid"));
        bar.tick();
        Self { bar, runs, next_line: Mutex::new(FIRST_WAIT) }
    }

    /// Counts one finished run. Any thread may call it.
    pub fn count_run(&self) {
        self.bar.inc(1);
        if self.bar.is_hidden()
            && let Some(line) = self.line(self.bar.position(), self.bar.elapsed())
        {
            say(line);
        }
    }

    /// Takes the bar off the terminal while something else is written.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn finish(self) {
        self.bar.finish_and_clear();
    }

    /// The line to write, if one is due.
    fn line(&self, done: u64, elapsed: Duration) -> Option<String> {
        let mut next_line = self.next_line.lock().expect("nothing panics under this lock");
        if elapsed < *next_line || done == self.runs {
            return None;
        }
        *next_line = elapsed + elapsed.min(LONGEST_WAIT);
        let seconds_left = elapsed.as_secs_f64() * (self.runs - done) as f64 / done as f64;
        let left = HumanDuration(Duration::from_secs((seconds_left as u32).into()));
        Some(format!("Played {done} of {} runs; about {left} left.", self.runs))
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Progress};

    #[test]
    fn lines_come_seldom_and_never_for_a_short_run() {
        let progress = Progress::new(100);
        let line_at = |second| progress.line(second, Duration::from_secs(second));
        assert_eq!(line_at(1), None);
        assert_eq!(line_at(2).unwrap(), "Played 2 of 100 runs; about 2 minutes left.");
        let later: Vec<_> = (3..=100).filter(|&second| line_at(second).is_some()).collect();
        assert_eq!(later, [4, 8, 16, 32, 62, 92]);
    }
}
