//! The text of the files that `new` writes.

use eldritch_compiler::syntax::CAMPAIGN_FILE;

use crate::manual::json_schema;

/// A path and its text.
pub(super) type File = (&'static str, String);

macro_rules! starter {
    ($name:literal) => {
        include_str!(concat!("../../starter/", $name))
    };
}

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name))
    };
}

/// The starter is a working campaign as it stands, so only its name is replaced.
pub(super) fn starter(id: &str) -> [File; 7] {
    let name = format!("  name: {}", scalar(&title(id)));
    [
        (CAMPAIGN_FILE, starter!("campaign.yaml").replacen("  name: Starter", &name, 1)),
        ("heroes.yaml", starter!("heroes.yaml").into()),
        ("monsters.yaml", starter!("monsters.yaml").into()),
        ("items.yaml", starter!("items.yaml").into()),
        ("dungeon.yaml", starter!("dungeon.yaml").into()),
        ("endings.yaml", starter!("endings.yaml").into()),
        ("scenarios.yaml", starter!("scenarios.yaml").into()),
    ]
}

pub(super) fn campaign_mod(id: &str, parent: &str) -> [File; 1] {
    let values = [("$NAME", &*title(id)), ("$PARENT", parent)];
    [(CAMPAIGN_FILE, fill(template!("mod.yaml"), &values))]
}

pub(super) fn game(id: &str, campaign: &str) -> String {
    fill(
        template!("game.yaml"),
        &[("$ID", id), ("$TITLE", &title(campaign)), ("$DEFAULT", campaign)],
    )
}

/// The files beside the content folder.
pub(super) fn project() -> [File; 7] {
    let workflow =
        template!("workflow.yml").replace("$RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    [
        ("content.schema.json", json_schema()),
        (".vscode/settings.json", template!("vscode-settings.json").into()),
        (".vscode/extensions.json", template!("vscode-extensions.json").into()),
        (".zed/settings.json", template!("zed-settings.json").into()),
        (".helix/languages.toml", template!("helix-languages.toml").into()),
        (".github/workflows/content.yml", workflow),
        (".gitignore", "/dist\n".into()),
    ]
}

fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(template.into(), |text, (name, value)| text.replace(name, &scalar(value)))
}

/// Text as a YAML value, in quotes if it would otherwise mean something else.
fn scalar(text: &str) -> String {
    serde_yaml::to_string(text).expect("text is YAML").trim_end().into()
}

/// "Sunken Keep", for `sunken_keep`.
fn title(id: &str) -> String {
    let words = id.split(['_', '-']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
}
