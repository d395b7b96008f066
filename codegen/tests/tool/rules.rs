//! The rules of play at their edges, and the cookbook, each as a folder of scenarios.

use std::path::Path;

const EDGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules");
const COOKBOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/cookbook");

fn assert_passes(content: &Path) {
    let run = |arguments: &[&str]| {
        let mut tool = std::process::Command::new(env!("CARGO_BIN_EXE_eldritch-content"));
        let output = tool.arg("--content").arg(content).args(arguments).output().unwrap();
        let said = [output.stdout, output.stderr].concat();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
    };
    run(&["check", "--deny-warnings"]);
    run(&["test"]);
}

#[test]
fn the_rules_hold_at_their_edges() {
    assert_passes(Path::new(EDGES));
}

#[test]
fn every_recipe_of_the_cookbook_works() {
    assert_passes(Path::new(COOKBOOK));
}

#[test]
fn the_cookbook_page_leads_to_every_recipe() {
    let page = std::fs::read_to_string(format!("{COOKBOOK}.md")).unwrap();
    let files = std::fs::read_dir(Path::new(COOKBOOK).join("recipes")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let missing: Vec<_> =
        names.filter(|name| !page.contains(&format!("(cookbook/recipes/{name})"))).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn long_chains_of_statuses_and_tables_reach_their_ends() {
    let link = |number: usize| {
        let next = number + 1;
        let status =
            format!("s{number}: {{name: S, rules: [{{when: start, do: [apply: s{next}]}}]}}");
        (format!("  {status}\n"), format!("  t{number}: {{items: [t{next}]}}\n"))
    };
    let (statuses, tables): (String, String) = (0..40).map(link).unzip();
    let chains = format!(
        "statuses:\n{statuses}  s40: {{name: Last, rules: [{{when: start, do: [create: t0]}}]}}
tables:\n{tables}  t40: {{items: [pearl]}}
items:
  pearl: {{name: Pearl, flavor: Rare., glyph: '*', frequency: 0}}
  seed: {{name: Seed, flavor: Small., glyph: '*', uses: 1, use: [apply: s0]}}
scenarios:
  the last link holds:
    hero: {{has: seed}}
    steps: [use seed, expect: [self is s0, self is s40, count(items on floor where it is pearl) = 1]]
"
    );
    let content = tempfile::tempdir().unwrap();
    let campaign = content.path().join("edges");
    std::fs::create_dir(&campaign).unwrap();
    std::fs::copy(Path::new(EDGES).join("edges/campaign.yaml"), campaign.join("campaign.yaml"))
        .unwrap();
    std::fs::write(campaign.join("chains.yaml"), chains).unwrap();
    assert_passes(content.path());
}
