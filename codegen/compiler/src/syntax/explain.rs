//! The YAML parser's complaints, in a designer's words.

const QUOTE_IT: &str = "if this is text, put all of it in quotes";

/// The place, message and help for a failure at byte `at`, in the entry that starts at byte `entry`.
pub(super) fn syntax_error(
    text: &str,
    entry: usize,
    at: usize,
    reason: &str,
) -> (usize, String, Option<&'static str>) {
    let says = |words: &str| reason.contains(words);
    let before = text.get(entry..at).unwrap_or_default();
    if says("flow")
        || says("node content")
        || says("illegal placement")
        || says("invalid indentation")
    {
        let on_an_earlier_line = |open: usize| {
            before[open..].contains('\n') || text[at..].starts_with('\n') || at == text.len()
        };
        match unclosed_bracket(before) {
            Some((open, '[')) if on_an_earlier_line(open) => {
                return (
                    entry + open,
                    "this `[` is never closed".into(),
                    Some("end the list with `]`"),
                );
            }
            Some((open, _)) if on_an_earlier_line(open) => {
                return (
                    entry + open,
                    "this `{` is never closed".into(),
                    Some("end the map with `}`"),
                );
            }
            _ => {}
        }
    }
    if says("mapping values are not allowed") || says("simple key") {
        // A line without its colon runs on into the next one, where the parser fails.
        let line_start = before.rfind('\n').unwrap_or(0);
        let previous = before[..line_start].rsplit('\n').next().unwrap_or_default().trim_start();
        if !previous.is_empty()
            && !previous.starts_with(['#', '-'])
            && !previous.contains(": ")
            && !previous.ends_with(':')
        {
            return (
                entry + line_start - previous.len(),
                "expected `key: value`".into(),
                Some(COLON_AND_SPACE),
            );
        }
    }
    if says("simple key") {
        let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let is_item = text[at - line.len()..].starts_with("- ");
        let help =
            if is_item { "take away the `-`: this is a map, not a list" } else { COLON_AND_SPACE };
        return (at - line.len(), "expected `key: value`".into(), Some(help));
    }
    let (message, help) = if says("mapping values are not allowed") {
        ("a second `:` on this line", QUOTE_IT)
    } else if says("unknown escape") || says("hexadecimal") {
        ("a backslash in double quotes starts an escape", "write `\\\\`, or use single quotes")
    } else if says("quoted scalar") && !says("trailing") {
        ("this quote is never closed", "end the text with the same quote that starts it")
    } else if says("trailing content") {
        ("text follows the closing quote", "put all of the text in the other kind of quotes")
    } else if says("unknown anchor") {
        (
            "this alias names no anchor",
            "write `&name` on a value above it; if this is text, put it in quotes",
        )
    } else if says("flow") {
        (
            "expected a comma or a closing bracket",
            "inside `[ ]` and `{ }`, text with `,`, `:` or brackets needs quotes",
        )
    } else if says("unexpected character")
        || says("anchor or alias")
        || says("block scalar")
        || says("not allowed")
        || says("node content")
    {
        ("a value cannot start with this character", QUOTE_IT)
    } else if says("did not find expected key") || says("document start") || says("'-' indicator") {
        (
            "expected the next `key: value`",
            "check the indentation; text that starts with a quote or a bracket needs quotes around it all",
        )
    } else {
        return (at, format!("this is not valid YAML: {reason}"), None);
    };
    (at, message.into(), Some(help))
}

/// What a merge or a web page left in a line: its place there, the message and help.
pub(super) fn leftover(line: &str) -> Option<(usize, &'static str, &'static str)> {
    let text = line.trim_start_matches(' ');
    let no_break = text.starts_with('\u{a0}').then_some(line.len() - text.len());
    if let Some(at) = no_break.or(line.find(":\u{a0}").map(|colon| colon + 1)) {
        Some((
            at,
            "a no-break space stands where a space should",
            "type an ordinary space in its place",
        ))
    } else if line.starts_with("<<<<<<<") {
        Some((
            0,
            "a merge conflict is not resolved",
            "keep one side, and delete the three marker lines",
        ))
    } else {
        line.starts_with("```").then_some((0, "this line is Markdown, not YAML", "delete it"))
    }
}

const COLON_AND_SPACE: &str = "write a colon and a space after the key";

fn unclosed_bracket(text: &str) -> Option<(usize, char)> {
    let mut open = Vec::new();
    for (at, c) in text.char_indices() {
        match c {
            '[' | '{' => open.push((at, c)),
            ']' | '}' => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}
