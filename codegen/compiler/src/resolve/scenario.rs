//! What only a whole scenario can show: that its map, legend and names agree, and that it tests something.

use super::Resolved;
use crate::diagnostic::{Code, Diagnostics, Span, one_of};
use crate::model::scenario::*;
use crate::model::{Campaign, Drawing, Vault};
use crate::schema::{Entry, Model, Tabled, Walk};

/// The largest floor, less the wall that is put around the map.
const MOST_COLUMNS: usize = 158;
const MOST_ROWS: usize = 78;
const BUILT_IN: &str = "@#.+<> ";

pub(super) fn check(resolved: &Resolved, diagnostics: &mut Diagnostics) {
    for (index, scenario) in resolved.content.scenarios.iter().enumerate() {
        let mut report = |span: Span, message: String, help: &str| {
            diagnostics.report(Code::BadScenario, span, message).help(help);
        };
        let mut counts = [0_usize; 128];
        let signs = scenario.map.iter().flat_map(|map| &map.rows).flat_map(|row| row.bytes());
        signs.for_each(|sign| counts[usize::from(sign)] += 1);
        if let Some(map) = &scenario.map {
            check_map(scenario, map, &counts, &mut report);
        }
        if let Some(vault) = scenario.vault {
            check_vault(scenario, &resolved.content[vault], vault.span, &mut report);
            let signs = resolved.content[vault].placed_signs().into_iter().filter(char::is_ascii);
            signs.for_each(|sign| counts[sign as usize] = 1);
        }
        check_names(scenario, &counts, &mut report);
        check_steps(scenario, &mut report);
        let campaign: &Campaign = &resolved.content.campaigns[scenario.campaign];
        if scenario.depth > campaign.floors {
            let depth = resolved.written(Scenario::KIND, index).node.get("depth");
            report(
                depth.map_or(scenario.span, |depth| depth.span),
                format!("there is no floor {}", scenario.depth),
                &format!("the campaign has {} floors", campaign.floors),
            );
        }
    }
}

type Report<'a> = dyn FnMut(Span, String, &str) + 'a;

fn check_map(scenario: &Scenario, map: &Drawing, counts: &[usize; 128], report: &mut Report) {
    if map.rows.len() > MOST_ROWS || map.rows.iter().any(|row| row.len() > MOST_COLUMNS) {
        let help = format!("a map has at most {MOST_COLUMNS} columns and {MOST_ROWS} rows");
        report(map.span, "this map is too large".into(), &help);
    }
    let heroes = counts[usize::from(b'@')];
    if heroes != 1 {
        report(map.span, format!("this map has {heroes} heroes"), "draw one `@`");
    }
    for sign in (0..128_u8).filter(|&sign| counts[usize::from(sign)] > 0).map(char::from) {
        if !BUILT_IN.contains(sign) && scenario.legend.iter().all(|(known, _)| *known != sign) {
            let help = format!("add `\"{sign}\":` under `legend`, with a monster, terrain or item");
            report(map.span, format!("the sign `{sign}` is not in the legend"), &help);
        }
    }
    for (sign, placing) in scenario.legend.iter().filter(|(sign, _)| "@#".contains(*sign)) {
        if placing.monster.is_some() || matches!(placing.is, Some(Thing::Monster(_))) {
            let message = format!("a monster cannot stand on `{sign}`");
            report(placing.span, message, "give it a letter of its own");
        }
    }
}

fn check_vault(scenario: &Scenario, vault: &Vault, span: Span, report: &mut Report) {
    if scenario.map.is_some() || !scenario.legend.is_empty() || scenario.dark {
        let help = "remove `map`, `legend` and `dark`, since the vault brings its own";
        report(span, "this scenario has both a vault and a floor of its own".into(), help);
    }
    // The passage around a vault takes two tiles on each side.
    let (width, height) = vault.size();
    if !vault.whole_floor && (width as usize + 4 > MOST_COLUMNS || height as usize + 4 > MOST_ROWS)
    {
        report(span, "this vault leaves no room for a passage around it".into(), "draw it smaller");
    }
}

fn check_names(scenario: &Scenario, counts: &[usize; 128], report: &mut Report) {
    let mut known: Vec<char> =
        ('A'..='Z').chain('a'..='z').filter(|&sign| counts[sign as usize] == 1).collect();
    let mut check = |value: &dyn Model, known: &[char]| {
        value.each(|Letter { span, sign }| {
            if *sign == '@' || known.contains(sign) {
                return;
            }
            let names: Vec<String> = known.iter().map(char::to_string).collect();
            let names = one_of(names.iter().map(String::as_str).chain(["self"]));
            let message = match counts[*sign as usize] {
                0 => format!("nothing is named `{sign}`"),
                times => format!("`{sign}` is no name, as it stands {times} times on the map"),
            };
            report(
                *span,
                message,
                &format!("a name is a letter that is drawn once: write {names}"),
            );
        });
    };
    let drawn = scenario.legend.iter().filter(|(sign, _)| counts[*sign as usize] > 0);
    drawn.for_each(|(_, placing)| check(&placing.bond, &known));
    check(&scenario.set, &known);
    for step in &scenario.steps {
        check(step, &known);
        if let ScenarioAction::Name(names) = &step.action {
            known.extend(names.iter().map(|(sign, _)| sign));
        }
    }
}

fn check_steps(scenario: &Entry<Scenario>, report: &mut Report) {
    if !scenario.steps.iter().any(|step| matches!(step.action, ScenarioAction::Expect(_))) {
        let help = "add a step such as `- expect: hp fell` under `steps`";
        report(scenario.span, "this scenario expects nothing".into(), help);
    }
    let mut after_command = false;
    for step in &scenario.steps {
        let expected = if let ScenarioAction::Expect(all) = &step.action { &all[..] } else { &[] };
        for Expectation { citation, claim, .. } in expected {
            if matches!(claim, Claim::Refused(_)) && !after_command {
                let help = "put this `expect` straight after the command";
                report(citation.span, "there is no command here to be refused".into(), help);
            }
        }
        after_command = matches!(step.action, ScenarioAction::Order(..));
    }
}
