//! Stored files that were edited and then given matching checksums, so that the edit reaches the readers.

use std::fs;
use std::path::{Path, PathBuf};

use eldritch_engine::base::Random;
use eldritch_engine::game::Command;
use eldritch_store::{Name, Profile, Run};
use eldritch_ui::picture::picture;
use xxhash_rust::xxh3::xxh3_64;

use super::*;

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "255",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "null",
];
const TEXTS: &[&str] = &["", "..", "../x", "\\u001b[2J", "日本", "wait", "eldritch/goblin"];

/// Replaces one number or string, most often near an end, where a save's small fields are.
fn spoil_json(json: &str, dice: &Random) -> String {
    let near = dice.below(json.len().min(600));
    let from = json.floor_char_boundary(match dice.below(3) {
        0 => near,
        1 => json.len() - 1 - near,
        _ => dice.below(json.len()),
    });
    let value = json[from..].match_indices([':', ',', '[']).find_map(|(at, _)| {
        let start = from + at + 1;
        match json[start..].chars().next()? {
            '0'..='9' => {
                let length = json[start..].find(|c: char| !c.is_ascii_digit())?;
                Some((start..start + length, NUMBERS))
            }
            '"' if json[..start].ends_with([':', '[']) => {
                Some((start + 1..start + 1 + json[start + 1..].find('"')?, TEXTS))
            }
            _ => None,
        }
    });
    let mut json = json.to_owned();
    if let Some((range, values)) = value {
        json.replace_range(range, dice.pick(values).unwrap());
    }
    json
}

/// A save, a score, a journal or the profile with one value changed.
fn spoil_file(text: &str, dice: &Random) -> String {
    if let Some((label, body)) = text.split_once(r#"","body":"#) {
        let body = spoil_json(body.trim_end().strip_suffix('}').unwrap(), dice);
        let (label, sum) = (&label[..label.len() - 16], xxh3_64(body.as_bytes()));
        return format!(r#"{label}{sum:016x}","body":{body}}}"#);
    }
    if text.starts_with('{') {
        return spoil_json(text, dice);
    }
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    let place = if dice.percent(30) { 0 } else { dice.below(lines.len()) };
    let json = spoil_json(&lines[place][9..], dice);
    lines[place] = format!("{:08x} {json}", xxh3_64(json.as_bytes()) as u32);
    lines.join("\n") + "\n"
}

/// The text files under a folder, by their paths within it.
fn texts(folder: &Path, within: &Path) -> Vec<(PathBuf, String)> {
    let entries = folder.join(within).read_dir().unwrap().map(Result::unwrap);
    let mut texts: Vec<_> = entries
        .flat_map(|entry| {
            let path = within.join(entry.file_name());
            match fs::read_to_string(entry.path()) {
                _ if entry.path().is_dir() => texts(folder, &path),
                Ok(text) if !text.is_empty() => vec![(path, text)],
                _ => Vec::new(),
            }
        })
        .collect();
    texts.sort();
    texts
}

#[test]
fn a_home_with_any_value_changed_is_refused_or_played_without_a_panic() {
    crate::install();
    let (model, name) = (Sandbox::default(), Name::new("Ada").unwrap());
    let mut resigning = model.play("Bea", 2);
    resigning.send("QY\r\r");
    assert_eq!(resigning.exit_status(), 0);
    model.sit("Ada", quiet_seed("lh......"), "lh..");
    let mut killed = model.play("Ada", 1);
    let turn = killed.turn().unwrap();
    killed.send("....");
    killed.wait_until("four more turns", |session| session.turn() == Some(turn + 4));
    killed.kill();
    let mut files = texts(model.path(), Path::new(""));
    files.retain(|(path, _)| !path.starts_with("morgue") && !path.starts_with("locks"));

    let (mut refused, mut played) = (0, 0);
    for seed in 0..cases(60, 20_000) {
        println!("seed {seed}");
        let (sandbox, dice) = (Sandbox::default(), Random::new(seed, 0));
        let chosen = dice.below(files.len());
        for (place, (path, text)) in files.iter().enumerate() {
            let (path, spoilt) = (sandbox.path().join(path), place == chosen || dice.percent(30));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, if spoilt { spoil_file(text, &dice) } else { text.clone() }).unwrap();
        }
        let home = eldritch_terminal::disk::home_at(sandbox.path());
        Profile::load(&home);
        assert_eq!(
            (eldritch_store::scores(&home).len(), eldritch_store::runs(&home).len()),
            (1, 1)
        );
        let Ok(run) = Run::open(&home, &name) else {
            refused += 1;
            continue;
        };
        let mut run = run.expect("a run that cannot be read is never taken for none");
        (0..3).for_each(|_| _ = run.step(Command::Wait));
        run.record(&picture(run.game().view(), run.log(), 0));
        match dice.percent(50) {
            true => _ = run.close(),
            false => _ = run.step(Command::Resign).map(|()| run.finish("")),
        }
        played += 1;
    }
    assert!(refused > 0 && played > 20, "{refused} were refused, and {played} played");
}
