//! Mods and libraries.

use eldritch_compiler::model::{Content, Monster};
use eldritch_compiler::schema::Entry;

use crate::support::Folder;

/// `keep`, and the mod `more` with one file of entries.
fn modded(yaml: &str) -> Folder {
    Folder::new()
        .file("more/campaign.yaml", "campaign: {extends: keep}")
        .file("more/mod.yaml", yaml)
}

fn monster<'c>(content: &'c Content, campaign: &str, id: &str) -> Option<&'c Entry<Monster>> {
    let is_it = |it: &&Entry<Monster>| it.id == id && content.campaigns[it.campaign].id == campaign;
    content.monsters.iter().find(is_it)
}

/// A value of an entry of `more` as it is after inheritance, on one line.
fn value(folder: &Folder, id: &str, path: &[&str]) -> Option<String> {
    fn text(node: &eldritch_compiler::syntax::Node) -> String {
        let pairs =
            node.pairs().iter().map(|(key, value)| format!("{}: {}", key.text, text(value)));
        match node.text() {
            Some(text) => text.into(),
            None if node.is_map() => format!("{{{}}}", pairs.collect::<Vec<_>>().join(", ")),
            None => format!("[{}]", node.items().iter().map(text).collect::<Vec<_>>().join(", ")),
        }
    }
    let sources = folder.sources();
    let compilation = eldritch_compiler::compile(&sources);
    let resolved = compilation.sound().unwrap_or_else(|| panic!("{:#?}", folder.diagnostics()));
    let campaigns = &resolved.content.campaigns;
    let mut entries = resolved.content.entries();
    let entry = entries.find(|it| it.id == id && campaigns[it.campaign].id == "more")?;
    let node = &resolved.written(entry.link.kind, entry.link.index).node;
    path.iter().try_fold(node, |node, key| node.get(key)).map(text)
}

#[track_caller]
fn assert_value(yaml: &str, id: &str, field: &str, expected: &str) {
    assert_eq!(value(&modded(yaml), id, &[field]).as_deref(), Some(expected));
}

#[test]
fn a_mod_has_every_entry_and_none_of_the_scenarios() {
    let content = modded("").content();
    let ids = |campaign| {
        let entries = content.entries().filter(|it| it.campaign == campaign).skip(1);
        entries
            .map(|it| (it.link.kind.table, it.id))
            .filter(|(table, _)| *table != "scenarios")
            .collect::<Vec<_>>()
    };
    assert_eq!(ids(0), ids(1));
    assert_eq!(content.scenarios.len(), 1);
    modded("").assert_diagnostics(&[]);
}

#[test]
fn a_change_reaches_the_entry_and_its_heirs_but_not_the_other_campaign() {
    let yaml = "monsters: {rat: {hp: 9}, cat: {extends: rat, name: Cat, glyph: c}}";
    for id in ["rat", "big_rat", "cat"] {
        assert_value(yaml, id, "hp", "9");
    }
    assert_value(yaml, "rat", "name", "Rat");
    let (alone, content) = (Folder::new().content(), modded(yaml).content());
    let hp = |content| format!("{:?}", monster(content, "keep", "rat").unwrap().hp.expr);
    assert_eq!(hp(&content), hp(&alone));
    assert!(monster(&content, "keep", "cat").is_none());
}

#[test]
fn settings_defaults_and_the_engines_entries_can_be_changed() {
    let folder = modded("defaults: {monsters: {xp: 7}}\nstats: {max_hp: {range: 1..500}}")
        .file("more/campaign.yaml", "campaign: {extends: keep, creation: {names: [Yew]}}");
    let of = |id, path: &[&str]| value(&folder, id, path).unwrap();
    assert_eq!(of("more", &["creation", "names"]), "[Ash, Briar, Ash Tree, Yew]");
    assert_eq!([of("rat", &["xp"]), of("big_rat", &["xp"])], ["7", "9"]);
    assert_eq!([of("max_hp", &["base"]), of("max_hp", &["range"])], ["100", "1..500"]);
}

#[test]
fn lists_are_appended_replaced_or_cut() {
    let bat = |fields: &str| format!("monsters: {{bat: {{{fields}}}}}");
    assert_value(
        &bat("drops: [2 apple]"),
        "bat",
        "drops",
        "[apple, {draw: sword, if: chance 10%}, 2 apple]",
    );
    assert_value(&bat("replace: {drops: [2 apple]}"), "bat", "drops", "[2 apple]");
    assert_value(&bat("remove: {drops: sword}"), "bat", "drops", "[apple]");
    assert_value(&bat("remove: {tags: [Vermin]}"), "bat", "tags", "[winged]");
    let swapped = bat("remove: {rules: [{when: hit}]}, rules: [{when: hit, do: [noise: 9]}]");
    assert_value(
        &swapped,
        "bat",
        "rules",
        "[{when: die, do: [{noise: 5}]}, {when: hit, do: [{noise: 9}]}]",
    );
    assert_eq!(value(&modded(&bat("remove: [rules, drops]")), "bat", &["rules"]), None);
    assert_value("monsters: {big_rat: {remove: {traits: tough}}}", "big_rat", "traits", "[]");
}

#[test]
fn an_item_that_is_written_in_full_is_removed_alone() {
    let names = |removal: &str| {
        let settings =
            format!("campaign: {{extends: keep, remove: {{creation: {{names: {removal}}}}}}}");
        value(&modded("").file("more/campaign.yaml", &settings), "more", &["creation", "names"])
    };
    assert_eq!(names("Ash").unwrap(), "[Briar, Ash Tree]");
    assert_eq!(names("Tree").unwrap(), "[Ash, Briar]");
}

#[test]
fn an_heir_in_one_campaign_can_replace_and_remove_too() {
    let owl = "monsters: {owl: {extends: bat, name: Owl, glyph: o, remove: rules, replace: {tags: winged}}}";
    let content = Folder::new().file("keep/owl.yaml", owl).content();
    let rules = &monster(&content, "keep", "owl").unwrap().rule_set;
    assert_eq!((rules.rules.len(), rules.tags.len()), (0, 1));
}

#[test]
fn a_removed_entry_is_gone_and_its_heirs_stay_whole() {
    let yaml = "remove: {monsters: [rat]}";
    assert_eq!(value(&modded(yaml), "rat", &[]), None);
    assert_value(yaml, "big_rat", "hp", "5");
    let afresh = format!("{yaml}\nmonsters: {{rat: {{name: Rat, glyph: r, hp: 2}}}}");
    assert_eq!(value(&modded(&afresh), "rat", &["tags"]), None);
}

#[test]
fn a_mod_of_a_mod_sees_both() {
    let folder = modded("monsters: {rat: {xp: 1}}\nremove: {monsters: bat}")
        .file("more/campaign.yaml", "campaign: {extends: between}")
        .file(
            "between/campaign.yaml",
            "campaign: {extends: keep}\nmonsters: {rat: {hp: 8, xp: 2}}",
        );
    let of = |field| value(&folder, "rat", &[field]).unwrap();
    assert_eq!([of("name"), of("hp"), of("xp")], ["Rat", "8", "1"]);
}

#[test]
fn a_slip_is_reported_once_in_the_campaign_that_made_it() {
    modded("monsters: {bat: {drops: [aple]}}").assert_diagnostics(&[
        "E0204 more/mod.yaml:1:26 unknown item `aple`; did you mean `apple`?",
    ]);
    let folder = modded("").file("keep/cat.yaml", "monsters: {cat: {extends: rat, hp: many}}");
    folder.assert_diagnostics(&["E... keep/cat.yaml:1:36"]);
    let sources = folder.sources();
    let compilation = eldritch_compiler::compile(&sources);
    assert!(compilation.diagnostics.iter().all(|it| it.related.is_empty()));
}

#[test]
fn each_misuse_is_one_error_in_the_mod() {
    for (yaml, error) in [
        ("monsters: {rta: {hp: 9}}", "E0204 ... no monster `rta` to change; did you mean `rat`?"),
        ("remove: {monsters: [rta]}", "E0211 ...; did you mean `rat`?"),
        ("remove: {stats: [armor]}", "E0211 ... is the engine's"),
        ("remove: {items: [apple]}", "E0212 more/mod.yaml:1:18 the item `apple` is removed"),
        ("remove: {monsters: {rat: [tags]}}", "E0303 more/mod.yaml"),
        ("monsters: {rat: {remove: [rulez]}}", "E0211 more/mod.yaml:1:27"),
        ("monsters: {rat: {remove: {tags: [winged]}}}", "E0211 more/mod.yaml:1:34"),
        ("monsters: {rat: {remove: {hp: 5}}}", "E0211 ... `hp` is one value"),
        (
            "monsters: {rat: {remove: [name]}}",
            "E0301 more/mod.yaml:1:12 this monster has no `name`",
        ),
        ("monsters: {rat: {remove: }}", "E0302 more/mod.yaml"),
        ("monsters: {rat: {replace: [tags]}}", "E0303 more/mod.yaml"),
        (
            "monsters: {rat: {replace: {tagz: []}}}",
            "E0202 more/mod.yaml:1:28 ...; did you mean `tags`?",
        ),
        ("monsters: {rat: {extends: big_rat}}", "E0209"),
        (
            "items: {sword: {damage: 3}}",
            "E0205 more/mod.yaml:1:9 `sword` is declared under `weapons`",
        ),
        ("tags: {new: {name: new, remove: [looks]}}", "E0211 ... inherits nothing"),
    ] {
        modded(yaml).assert_diagnostics(&[error]);
    }
}

#[test]
fn the_proofs_run_on_the_result_and_name_the_mod() {
    let folder = modded("").file("more/campaign.yaml", "campaign: {extends: keep, floors: 2}");
    let sources = folder.sources();
    let compilation = eldritch_compiler::compile(&sources);
    assert!(compilation.sound().is_none());
    for found in compilation.diagnostics.iter() {
        let text = found.human(&sources.map, false);
        assert!(text.contains("content/keep/") && text.contains("this is so in `more`"), "{text}");
    }
}

#[test]
fn a_campaign_that_is_gone_or_in_a_circle_is_one_error() {
    let extending =
        |id| modded("monsters: {rat: {hp: 9, remove: [tags]}}").file("more/campaign.yaml", id);
    extending("campaign: {extends: kep}").assert_diagnostics(&[
        "E0204 more/campaign.yaml:1:21 unknown campaign `kep`; did you mean `keep`?",
    ]);
    extending("campaign: {extends: [keep, base]}").assert_diagnostics(&["E0303"]);
    extending("campaign: {extends: more}").assert_diagnostics(&["E0209"]);
    extending("campaign: {extends: other}")
        .file("other/campaign.yaml", "campaign: {extends: more}")
        .assert_diagnostics(&["E0209"]);
}

#[test]
fn a_long_chain_of_mods_is_refused() {
    let chain = (1..=17).fold(Folder::default().copy_of_keep("m0"), |folder, at| {
        folder.file(&format!("m{at}/campaign.yaml"), &format!("campaign: {{extends: m{}}}", at - 1))
    });
    chain.assert_diagnostics(&["E0004 ... more than 16 deep"]);
}

#[test]
fn a_mod_keeps_the_renames_that_still_hold_in_it() {
    let former = "renamed: {monsters: {mouse: rat, owl: bat}}";
    let folder = modded("remove: {monsters: bat}")
        .file("keep/former.yaml", former)
        .file("more/ids.lock", "monsters: [mouse]");
    let content = folder.content();
    let in_mod = content.former.iter().filter(|it| it.campaign == 1);
    assert_eq!(in_mod.map(|it| it.id.as_str()).collect::<Vec<_>>(), ["mouse"]);
}

const LIBRARY: &str = "
campaign: {library: true}
statuses: {dizzy: {name: Dizzy, mods: [add: {confusion: 20}]}}
items: {orb: {name: Orb, flavor: Round., glyph: '*', frequency: 0}}
";

#[test]
fn a_library_needs_no_ending_is_not_played_and_need_not_be_used() {
    let settings = include_str!("keep/campaign.yaml")
        .replace("  name: The Keep", "  extends: shelf\n  name: K");
    let folder =
        Folder::new().file("shelf/campaign.yaml", LIBRARY).file("keep/campaign.yaml", &settings);
    folder.assert_diagnostics(&[]);
    let content = folder.content();
    assert_eq!((content.campaigns.len(), content.statuses.len()), (1, 1));
}

#[test]
fn a_library_is_checked_though_nothing_extends_it() {
    let shelf =
        Folder::new().file("shelf/campaign.yaml", &LIBRARY.replace("confusion", "confuson"));
    shelf.assert_diagnostics(&["E0204 shelf/campaign.yaml"]);
    let alone = Folder::default().file("shelf/campaign.yaml", LIBRARY);
    alone.assert_diagnostics(&["E0005 ... holds only libraries"]);
    let scenario = "scenarios: {it is: {steps: [expect: hp > 0]}}";
    let tested =
        Folder::new().file("shelf/campaign.yaml", LIBRARY).file("shelf/test.yaml", scenario);
    tested.assert_diagnostics(&["E0350 shelf/test.yaml"]);
}

#[test]
fn the_base_library_is_there_unless_a_folder_takes_its_name() {
    let settings = include_str!("keep/campaign.yaml")
        .replace("  name: The Keep", "  extends: base\n  name: K");
    let folder = Folder::new().file("keep/campaign.yaml", &settings);
    folder.assert_diagnostics(&[]);
    assert!(folder.content().statuses.iter().any(|it| it.id == "poisoned"));
    assert_eq!(folder.file("base/campaign.yaml", LIBRARY).content().statuses.len(), 1);
}
