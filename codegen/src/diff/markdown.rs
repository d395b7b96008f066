//! The differences as GitHub's Markdown. All of a designer's text stands in code spans, so it stays text.

use super::{Differences, Report};
use eldritch_compiler::diagnostic::printable;

pub(super) fn render(report: &Report) -> String {
    let count = |of: fn(&Differences) -> usize| {
        report.values().flat_map(|kinds| kinds.values()).map(of).sum::<usize>()
    };
    let counts = [
        (count(|kind| kind.changed.chunk_by(|a, b| a.0 == b.0).count()), "changed"),
        (count(|kind| kind.added.len()), "added"),
        (count(|kind| kind.renamed.len()), "renamed"),
        (count(|kind| kind.removed.len()), "removed"),
    ];
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, how)| format!("{count} {how}"))
        .collect();
    if counts.is_empty() {
        return "No changes in resolved values.\n".into();
    }
    let mut page = format!("# Content changes\n\nEntries: {}.\n", counts.join(", "));
    for (campaign, kinds) in report {
        page += &format!("\n## {}\n", code(campaign));
        for (section, differences) in kinds {
            page += &format!("\n### {section}\n{}{}", table(differences), list(differences));
        }
    }
    page
}

fn table(differences: &Differences) -> String {
    if differences.changed.is_empty() {
        return String::new();
    }
    let cell = |texts: &[String]| {
        let lines = texts.iter().flat_map(|text| text.lines());
        lines.map(|line| code(line).replace('|', "\\|")).collect::<Vec<_>>().join("<br>")
    };
    let rows = differences.changed.iter().map(|(id, change)| {
        let cells = [
            std::slice::from_ref(id),
            std::slice::from_ref(&change.field),
            &change.before,
            &change.after,
            change.source.as_slice(),
        ];
        format!("| {} |\n", cells.map(cell).join(" | "))
    });
    format!(
        "\n| Entry | Field | Before | After | Inherited from |\n|---|---|---|---|---|\n{}",
        rows.collect::<String>()
    )
}

fn list(differences: &Differences) -> String {
    let added = differences
        .added
        .iter()
        .map(|(id, fields)| format!("- Added {}: {}\n", code(id), code(fields)));
    let renamed = differences
        .renamed
        .iter()
        .map(|(old, new)| format!("- Renamed {} to {}\n", code(old), code(new)));
    let removed = differences.removed.iter().map(|id| format!("- Removed {}\n", code(id)));
    let lines: String = added.chain(renamed).chain(removed).collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

/// A code span whose fence is longer than any run of backticks inside it.
fn code(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) =
        ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{pad}{}{pad}{fence}", printable(text.into()))
}
