//! The module's side of the page, driven natively by a stand-in for the page. The tests that need a real
//! browser are in `tests/browser` at the top of the checkout.

use std::collections::BTreeMap;

use eldritch_web::FrontEnd;
use serde_json::{Value, json};

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
struct Page {
    game: FrontEnd,
    /// What the browser has stored, recordings apart.
    files: Files,
    rows: BTreeMap<u64, String>,
    hero: Value,
    progress: Value,
    clock: u64,
    failure: Option<&'static str>,
}

impl Page {
    fn visit(files: Files, query: &[(&str, &str)]) -> Self {
        eldritch_loader::install_fixture(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../ui/tests/content"
        ));
        let mut page = Self { files: files.clone(), ..Self::default() };
        for (path, bytes) in files {
            page.send(json!({"kind": "restore", "path": path}), bytes);
        }
        page.send(json!({"kind": "open", "query": query, "today": "2025-01-31"}), Vec::new());
        page
    }

    fn as_ada(files: Files) -> Self {
        Self::visit(files, &[("name", "Ada"), ("seed", "1"), ("quick", ""), ("utm_source", "x")])
    }

    fn send(&mut self, action: Value, attached: Vec<u8>) -> Value {
        let request = json!({"time": self.clock, "clock": self.clock, "columns": 80, "rows": 25, "action": action});
        let (reply, attached) = self.game.respond(request.to_string().as_bytes(), attached);
        let reply: Value = serde_json::from_slice(&reply).unwrap();
        reply["writes"].as_array().unwrap().iter().for_each(|write| self.store(write, &attached));
        if let Some(rows) = reply["frame"]["rows"].as_array() {
            let line =
                |row: &Value| (row["y"].as_u64().unwrap(), row["text"].as_str().unwrap().into());
            self.rows.extend(rows.iter().map(line));
            self.hero = reply["frame"]["hero"].clone();
        }
        self.progress = reply["progress"].clone();
        if !reply["batch"].is_null() {
            self.send(
                json!({"kind": "stored", "batch": reply["batch"], "failure": self.failure}),
                Vec::new(),
            );
        }
        reply
    }

    fn store(&mut self, write: &Value, attached: &[u8]) {
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let Some(path) = write["path"].as_str() else { return };
        let mut file = self.files.remove(path).unwrap_or_default();
        if write["kind"] == "put" {
            let offset = number(&write["offset"]);
            assert!(offset == 0 || offset == file.len(), "{write}");
            file.truncate(offset);
            file.extend(&attached[number(&write["bytes"][0])..number(&write["bytes"][1])]);
            self.files.insert(path.into(), file);
        }
    }

    /// Presses keys, and lets no time pass.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let input = json!({"Key": {"code": {"Char": key}, "ctrl": false, "shift": false}});
            self.send(json!({"kind": "input", "input": input}), Vec::new());
        }
        self
    }

    /// Lets two seconds pass.
    fn idle(&mut self) -> &mut Self {
        for _ in 0..20 {
            self.send(json!({"kind": "shown"}), Vec::new());
            self.clock += 100;
            self.send(json!({"kind": "tick"}), Vec::new());
        }
        self
    }

    fn text(&self) -> String {
        Vec::from_iter(self.rows.values().flat_map(|row| row.split_whitespace())).join(" ")
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "{words:?} is not in {}", self.text());
        self
    }
}

#[test]
fn each_move_is_handed_over_with_the_frame_that_shows_it() {
    let mut page = Page::as_ada(Files::new());
    for turn in 1..=3 {
        page.press(".");
        assert_eq!(page.progress["turn"], turn);
        assert_eq!(Page::as_ada(page.files.clone()).progress, page.progress);
    }
}

#[test]
fn leaving_waits_for_the_browser_and_leads_to_the_title() {
    let mut page = Page::as_ada(Files::new());
    page.idle().failure = Some("it is full");
    page.press(".").idle().sees("NOT SAVED").press("S").idle().sees("save.json: it is full");
    page.failure = None;
    page.idle().sees("The run of Ada is saved.").sees("Continue Ada");
    page.press("q").sees("close this tab");
}

#[test]
fn a_run_that_ends_leaves_a_morgue_file_that_can_be_deleted_and_a_score_that_cannot() {
    let mut page = Page::as_ada(Files::new());
    page.press("QY").idle();
    assert_eq!(page.hero["ended"], true);
    let folders = |page: &Page| {
        Vec::from_iter(
            page.files.keys().filter_map(|path| Some(path.split_once('/')?.0.to_owned())),
        )
    };
    assert_eq!(folders(&page), ["morgue", "scores"]);
    for path in page.files.clone().into_keys() {
        let reply = page.send(json!({"kind": "delete", "path": path}), Vec::new());
        assert_eq!(reply["problem"].is_null(), path.starts_with("morgue/"));
    }
    assert_eq!(folders(&page), ["scores"]);
}

#[test]
fn every_file_can_be_sent_again() {
    let mut page = Page::as_ada(Files::new());
    let stored = std::mem::take(&mut page.press("..").idle().files);
    page.send(json!({"kind": "resend"}), Vec::new());
    assert_eq!(page.files, stored);
}

#[test]
fn a_bad_address_is_explained_on_the_title_screen() {
    let long = "x".repeat(100_000);
    let cases: [(&[(&str, &str)], &str); 7] = [
        (&[("campaign", "cript")], "unknown campaign `cript`; did you mean `crypt`?"),
        (&[("campaign", "trial"), ("class", "witch")], "did you mean to add `campaign=crypt`?"),
        (&[("seed", "-1\x1b")], "`-1?` is no seed"),
        (&[("name", " ")], "a name cannot be empty"),
        (&[("quick", "maybe")], "`quick` cannot be `maybe`"),
        (&[("daily", ""), ("seed", "1")], "leave `seed` out"),
        (&[("race", &long)], "unknown race"),
    ];
    for (query, message) in cases {
        let mut page = Page::visit(Files::new(), query);
        assert!(page.sees(message).sees("New game").files.is_empty());
    }
}

#[test]
fn the_run_of_the_day_has_the_date_for_its_seed_and_is_resumed() {
    let mut page = Page::visit(Files::new(), &[("daily", "")]);
    page.press(".");
    assert_eq!([&page.hero["name"], &page.hero["seed"]], ["Daily 2025-01-31", "20250131"]);
    assert_eq!(Page::visit(page.files.clone(), &[("daily", "1")]).progress, page.progress);
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let mut page = Page::as_ada(Files::new());
    let reply = page.send(json!({"kind": "dance"}), Vec::new());
    assert!(reply["problem"].as_str().unwrap().contains("unknown variant `dance`"));
    assert_eq!(page.press(".").progress["turn"], 1);
}
