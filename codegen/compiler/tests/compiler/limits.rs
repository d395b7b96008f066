//! Content up to a limit is read, and content past it is refused.

use eldritch_compiler::syntax::limits;

use crate::support::{Folder, check, check_each};

#[test]
fn nesting() {
    for yaml in ["[".repeat(200_000), "- ".repeat(200_000), "{a: ".repeat(100) + &"}".repeat(100)] {
        Folder::with(yaml).assert_mistakes(&["E0004"]);
    }
    let by_aliases: String =
        (0..100).map(|level| format!("  a{}: &a{0} [*a{level}]\n", level + 1)).collect();
    Folder::with(format!("tags:\n  a0: &a0 x\n{by_aliases}")).assert_mistakes(&["E0004"]);
}

#[test]
fn the_deepest_content_is_emitted() {
    let (levels, terms) = (limits::NESTING - 7, limits::PHRASE_WORDS / 2 - 1);
    let steps = format!(
        "{}{{noise: turn{}}}{}",
        "{do: ".repeat(levels),
        " + turn".repeat(terms),
        "}".repeat(levels)
    );
    let rust = Folder::with(format!(
        "monsters:\n  orc: {{extends: rat, rules: {{when: die, do: {steps}}}}}\n"
    ))
    .rust();
    assert_eq!(rust.matches("Effect::Do {").count(), levels);
}

#[test]
fn aliases_that_multiply() {
    let levels: String = (0..12)
        .map(|level| format!("  a{}: &a{0} [{}]\n", level + 1, format!("*a{level}, ").repeat(10)))
        .collect();
    Folder::with(format!("tags:\n  a0: &a0 x\n{levels}")).assert_mistakes(&["E0004"]);
}

#[test]
fn inheritance_that_multiplies() {
    let heirs: String = (0..200).map(|heir| format!("  t{heir}: {{extends: base}}\n")).collect();
    let yaml =
        format!("tags:\n  base: {{abstract: true, name: a, {}: b}}\n{heirs}", "k".repeat(1000));
    let wide = yaml.replace("name: a", &format!("name: [{}]", "a".repeat(1 << 20)));
    assert!(Folder::with(wide).mistakes().iter().any(|mistake| mistake.starts_with("E0004")));
}

#[test]
fn file_size() {
    Folder::with(vec![b'#'; limits::FILE_BYTES as usize + 1]).assert_mistakes(&["E0004"]);
}

#[test]
fn entries_of_a_kind() {
    let tags: String = (0..=limits::ENTRIES).map(|tag| format!("  t{tag:05}: t\n")).collect();
    Folder::with(format!("tags:\n{tags}"))
        .assert_mistakes(&[&format!("E0004 {}:3", limits::ENTRIES + 2)]);
}

#[test]
fn entries_of_all_campaigns_count_together() {
    let half: String = (0..limits::ENTRIES / 2).map(|tag| format!("  t{tag:05}: t\n")).collect();
    let tags = format!("tags:\n{half}  last: t\n");
    let folder = Folder::with(&tags).copy_of_tiny("other").file("other/example.yaml", &tags);
    let checked = check(&folder);
    assert!(!checked.is_sound);
    assert!(checked.rendered().contains("counts all campaigns together"));
    assert_eq!(check_each(&folder), checked.rendered());
}

#[test]
fn a_long_line_of_heirs() {
    let heirs: String =
        (0..3000).map(|heir| format!("  t{heir}: {{extends: t{}}}\n", heir + 1)).collect();
    assert!(
        Folder::with(format!("tags:\n{heirs}  t3000: last\n"))
            .content()
            .tags
            .iter()
            .all(|tag| tag.name == "last")
    );
}

#[test]
fn phrases_and_capacities() {
    Folder::with(format!("monsters:\n  orc: {{name: O, hp: {}1}}\n", "(".repeat(100_000)))
        .assert_mistakes(&["E0004 2:22"]);
    let meters: String =
        (0..23).map(|meter| format!("  m{meter:02}: {{name: M, range: 0..1}}\n")).collect();
    Folder::with(format!("meters:\n{meters}")).assert_mistakes(&["E0004 24:3"]);
}
