//! Finished runs. Each has a file of its own, so copies of the game never write the same one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::is_hidden;
use super::format::Format;
use super::{Error, Files, Home, Name, Origin, printable};
use eldritch_engine::content::{CoreStat, Id};
use eldritch_engine::game::{Game, Outcome};

const FORMAT: Format = Format { name: "eldritch-score", version: 1 };
const LIMIT: u64 = 64 << 10;

const POINTS_A_FLOOR: u64 = 100;

/// It holds ids and names as text, so that it can be read after that content is gone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Score {
    pub name: Name,
    /// This, `race` and `class` are ids.
    pub campaign: String,
    pub seed: u64,
    pub race: Option<String>,
    pub class: Option<String>,
    /// The names of the race and class.
    pub hero: String,
    pub won: bool,
    /// An ending's id, `death` or `resigned`.
    pub ending: String,
    pub fate: String,
    /// The floor on which it ended.
    pub depth: i32,
    pub deepest: i32,
    pub turns: u32,
    pub level: i32,
    pub kills: u32,
    /// Experience and floors, doubled by a win. A partial one adds half.
    pub points: u64,
    /// The day on which it ended, in UTC.
    pub date: String,
    /// The name of its morgue file and its recording, without their endings.
    pub stem: String,
}

impl Score {
    pub(super) fn of(origin: &Origin, game: &Game, now: u64) -> Self {
        let view = game.view();
        let outcome = view.outcome().unwrap_or(Outcome::Resigned);
        let (won, partial) = match outcome {
            Outcome::Finished { ending, .. } => (ending.wins, ending.partial),
            Outcome::Died(_) | Outcome::Resigned => (false, false),
        };
        let (halves, standing) = match (won, partial) {
            (true, _) => (4, Some("victory")),
            (false, true) => (3, Some("partial victory")),
            (false, false) => (2, None),
        };
        let fate = outcome.summary();
        let standing = standing.filter(|word| !fate.eq_ignore_ascii_case(word));
        let experience = view.experience().max(0) as u64;
        let points = experience + POINTS_A_FLOOR * u64::from(view.deepest().unsigned_abs());
        let names = [view.race().map(|race| race.name), view.class().map(|class| class.name)];
        Self {
            name: origin.name.clone(),
            campaign: view.campaign().key().into(),
            seed: game.seed(),
            race: view.race().map(|race| race.key().into()),
            class: view.class().map(|class| class.key().into()),
            hero: Vec::from_iter(names.into_iter().flatten()).join(" "),
            won,
            ending: outcome.key().into(),
            fate: standing.map_or(fate.clone(), |word| format!("{fate} ({word})")),
            depth: view.depth(),
            deepest: view.deepest(),
            turns: view.turn(),
            level: view.core(CoreStat::Level),
            kills: view.kills(),
            points: points * halves / 2,
            date: date(now),
            stem: origin.stem(),
        }
    }

    pub(super) fn path(&self, home: &Home) -> PathBuf {
        home.data().join("scores").join(format!("{}.json", self.stem))
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    fn read(files: &dyn Files, path: &Path) -> Result<Self, Error> {
        let body = FORMAT.read_body(files, path, LIMIT)?;
        let mut score: Self =
            serde_json::from_str(&body).map_err(|error| Error::damaged(path, error))?;
        let Self { campaign, hero, fate, date, stem, .. } = &mut score;
        for text in [campaign, hero, fate, date, stem] {
            *text = printable(text);
        }
        Ok(score)
    }
}

/// Wins first, then by points, then the files that cannot be read.
pub fn scores(home: &Home) -> Vec<Result<Score, Error>> {
    let mut files: Vec<_> = match home.storage().list(&home.data().join("scores")) {
        Ok(entries) => entries.into_iter().map(|entry| entry.path).collect(),
        Err(error) => return vec![Err(error)],
    };
    files.retain(|file| !is_hidden(file) && file.extension().is_some_and(|end| end == "json"));
    let mut scores: Vec<_> = files.iter().map(|file| Score::read(home.storage(), file)).collect();
    scores.sort_by_key(|score| {
        Reverse(score.as_ref().ok().map(|score| (score.won, score.points, Reverse(score.turns))))
    });
    scores
}

fn date(milliseconds: u64) -> String {
    let time = std::time::UNIX_EPOCH + std::time::Duration::from_millis(milliseconds);
    humantime::format_rfc3339_seconds(time).to_string().chars().take("2000-01-01".len()).collect()
}
