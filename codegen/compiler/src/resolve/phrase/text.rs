//! Text with a structure: messages for the log, and drawings.

use crate::diagnostic::{Code, Span, quoted};
use crate::model::{Drawing, Message, Part, Role, Wording};
use crate::schema::{Read, Reader, Words};
use crate::syntax::Node;

impl Read for Message {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let whole = reader.text(node)?.trim_end();
        let (mut rest, mut parts) = (whole.trim_start(), Vec::new());
        while let Some((text, tail)) = rest.split_once('{') {
            let start = whole.len() - tail.len();
            let Some((inner, tail)) = tail.split_once('}') else {
                let help = "write a role in braces, as in `{self}`";
                return reader.fail(
                    Code::BadPhrase,
                    node.span_of(start - 1..start),
                    "this `{` is never closed",
                    help,
                );
            };
            parts.extend((!text.is_empty()).then(|| Part::Text(text.into())));
            parts.push(placeholder(inner, node.span_of(start..start + inner.len()), reader)?);
            rest = tail;
        }
        parts.extend((!rest.is_empty()).then(|| Part::Text(rest.into())));
        Some(Self { span: node.span, parts })
    }
}

fn placeholder(inner: &str, span: Span, reader: &mut Reader) -> Option<Part> {
    if let Some((third, second)) = inner.split_once('|') {
        return Some(Part::Agree(third.into(), second.into()));
    }
    let part = Role::from_word(inner)
        .map(Part::Name)
        .or(inner.eq_ignore_ascii_case("amount").then_some(Part::Amount));
    if part.is_some() {
        reader.check_case(inner, &inner.to_ascii_lowercase(), span);
    }
    part.or_else(|| {
        reader.unknown_word(inner, span, "placeholder", Role::words().chain(["amount"]))
    })
}

impl Read for Wording {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        Some(Self { span: node.span, text: String::read(node, reader)? })
    }
}

impl Read for Drawing {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let text = reader.text(node)?;
        if let Some(sign) = text.chars().find(|sign| !sign.is_ascii()) {
            let message = format!("{} cannot be a sign in a drawing", quoted(&sign.to_string()));
            return reader.fail(
                Code::BadCharacter,
                node.span,
                message,
                "a sign is one ASCII character",
            );
        }
        let rows = text.trim_end().lines().map(str::trim_end).skip_while(|row| row.is_empty());
        Some(Self { span: node.span, rows: rows.map(Into::into).collect() })
    }
}
