//! `check --watch`: doing something again whenever the content changes.

use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::{Failure, Outcome};
use eldritch_compiler::syntax::is_passed_over;

/// An editor saves in several steps, so a change is over once the folder has been quiet this long.
const QUIET: Duration = Duration::from_millis(20);
/// A folder that is never quiet is still checked this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Acts now and after each change, until `act` fails.
pub(super) fn watch(folder: &Path, mut act: impl FnMut() -> Outcome) -> Outcome {
    let cannot = |error: notify::Error| {
        Failure::Io(io::Error::other(format!(
            "cannot watch {}: {}",
            folder.display(),
            error.set_paths(Vec::new())
        )))
    };
    let (sender, changes) = mpsc::channel();
    let notice = move |event: notify::Result<Event>| {
        // An error, or an event without paths, means that changes may have been missed.
        let paths = event.map(|event| event.paths).unwrap_or_default();
        if paths.is_empty() || !paths.iter().all(|path| is_passed_over(path)) {
            let _ = sender.send(());
        }
    };
    // Reading the files must not count as a change.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(notice, config).map_err(cannot)?;
    watcher.watch(folder, RecursiveMode::Recursive).map_err(cannot)?;
    loop {
        act()?;
        changes.recv().map_err(io::Error::other)?;
        let began = Instant::now();
        while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < LONGEST_WAIT {}
        if !folder.is_dir() {
            return Err(io::Error::other(format!("{} is gone", folder.display())).into());
        }
    }
}
