//! Ways of writing and saving content that are not mistakes, and that give the same tables.

use eldritch_compiler::schema::Walk;

use crate::support::{Folder, TINY};

const CLEAN: &str = "\
monsters:
  orc:
    name: Orc
    hp: 2d6
    drops: [sword]
    rules: [{when: hit, if: [other is rat], do: [noise: 3]}]
  imp:
    name: Imp
    hp: 2d6
    drops: [sword]
    rules: [{when: hit, if: [other is rat], do: [noise: 3]}]
weapons:
  axe: {extends: sword, crit: 19-20x3}
";

#[test]
fn the_same_content_gives_the_same_bytes() {
    let clean = Folder::with(CLEAN).rust();
    let (monsters, weapons) = CLEAN.split_at(CLEAN.find("weapons").unwrap());
    let imp = &monsters[monsters.find("  imp").unwrap()..];
    let merged = CLEAN.replace(imp, "  imp: {<<: *orc, name: Imp}\n").replace("orc:", "orc: &orc");
    let folders = [
        Folder::with(format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"))),
        Folder::with(format!("---\n# é\n{}\n...\n", CLEAN.replace('\n', "  # why\n\n"))),
        Folder::with(CLEAN.trim_end()),
        Folder::with(format!("{weapons}---\n{monsters}")),
        Folder::with(merged),
        Folder::with(CLEAN.replace("[sword]", "sword").replace("[noise: 3]", "{noise: 3}")),
        Folder::with(CLEAN.replace("2d6", "2D6").replace("x3", "×3")),
        Folder::with("").file("tiny/z/deep/a.YML", monsters).file("tiny/a.yml", weapons),
        [".a.yaml", "a.yaml~", "#a.yaml#", "a.yaml.swp", "a.yaml.bak", "notes.md", ".git/a.yaml"]
            .iter()
            .fold(Folder::with(CLEAN), |folder, name| {
                folder.file(format!("tiny/{name}"), "[broken")
            }),
    ];
    for (case, folder) in folders.iter().enumerate() {
        folder.assert_mistakes(&[]);
        assert!(folder.rust() == clean, "case {case}");
    }
}

#[test]
fn another_letter_case_means_the_same_with_a_warning() {
    let words =
        ["monsters", "orc", "hp", "sword", "hit", "other", " is ", "rat", "noise", "extends"];
    let shouted = words
        .iter()
        .fold(CLEAN.to_owned(), |text, word| text.replacen(word, &word.to_uppercase(), 1));
    let folder = Folder::with(shouted);
    folder.assert_mistakes(&["W0001"; 10]);
    assert!(folder.rust() == Folder::with(CLEAN).rust());
}

#[test]
fn text_stays_text() {
    for (written, name) in [
        ("No", "No"),
        ("1e3", "1e3"),
        ("015", "015"),
        ("Ктулху é", "Ктулху é"),
        (r#"'a "b" \n'"#, r#"a "b" \n"#),
    ] {
        let folder = Folder::with(format!("monsters:\n  orc: {{name: {written}, hp: 1}}\n"));
        assert_eq!(folder.content().monsters.iter().find(|it| it.id == "orc").unwrap().name, name);
        assert!(folder.rust().contains(&format!("name: {name:?},")));
    }
}

#[test]
fn any_ids_that_differ_can_coexist_and_be_drawn() {
    let ids =
        ["a_1", "a1", "a__1", "_", "self", "type", "null", "no", "007", "1e3", "2d6", "3rd_eye"];
    let entries: String = ids.iter().map(|id| format!("  {id}: {{extends: rat}}\n")).collect();
    let content = Folder::with(format!(
        "monsters:\n{entries}tables:\n  t: {{monsters: [{}, 2 2d6]}}\n",
        ids.join(", ")
    ))
    .content();
    let drawn = content.tables[0].monsters.iter().map(|row| match row.draw.source {
        eldritch_compiler::model::DrawSource::Monster(monster) => content[monster].id.as_str(),
        _ => "",
    });
    assert_eq!(drawn.collect::<Vec<_>>(), [&ids[..], &["2d6"]].concat());
}

#[test]
fn a_copied_folder_is_a_second_campaign() {
    let folder = Folder::tiny().copy_of_tiny("Tiny - Copy");
    let content = folder.content();
    assert_eq!(
        content.campaigns.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(),
        ["tiny", "tiny - copy"]
    );
    for entry in content.entries() {
        entry.value.walk(|value| {
            if let Some(link) = value.downcast_ref::<eldritch_compiler::schema::Link>() {
                assert_eq!(content.entry(link.kind, link.index).unwrap().campaign, entry.campaign);
            }
        });
    }
}

#[test]
fn the_order_of_files_changes_nothing() {
    let mut folder = Folder::default();
    for (place, (path, text)) in TINY.into_iter().enumerate() {
        let name = if path.ends_with("campaign.yaml") {
            "campaign.yaml".into()
        } else {
            format!("{}.yaml", 9 - place)
        };
        folder = folder.file(format!("tiny/{name}"), text);
    }
    assert!(folder.rust() == Folder::tiny().rust());
}
