//! Text, glyphs and truth values.

use super::{Data, Model, Read, Reader, Shape, search_leaf};
use crate::diagnostic::{Code, did_you_mean, nearest, quoted};
use crate::syntax::{Node, Value};

macro_rules! literal_models {
    ($($type:ty => $shape:expr, |$value:ident| $data:expr;)*) => {$(
        impl Model for $type {
            fn shape() -> Shape {
                $shape
            }

            fn data(&self) -> Data<'_> {
                let $value = self;
$data
            }

            search_leaf!();
        }
    )*};
}

literal_models! {
    bool => Shape::Bool, |truth| Data::Bool(*truth);
    char => Shape::Glyph, |glyph| Data::Glyph(*glyph);
    String => Shape::Text, |text| Data::Text(text);
}

impl Read for bool {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let word = reader.scalar(node, "`true` or `false`")?;
        let meant = match word.to_ascii_lowercase().as_str() {
            "true" => return Some(true),
            "false" => return Some(false),
            "yes" | "on" | "y" | "1" => Some("true"),
            "no" | "off" | "n" | "0" => Some("false"),
            _ => nearest(word, ["true", "false"]),
        };
        let help = meant.map_or("write `true` or `false`".into(), did_you_mean);
        reader.fail(
            Code::UnknownWord,
            node.span,
            format!("expected `true` or `false`, found {}", quoted(word)),
            help,
        )
    }

    fn omitted() -> Option<Self> {
        Some(false)
    }
}

impl Read for char {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        let text = node
            .text()
            .filter(|text| text.len() == 1)
            .or_else(|| reader.scalar(node, "one character"))?;
        match text.as_bytes() {
            &[glyph @ b' '..=b'~'] => Some(glyph.into()),
            _ => {
                let help = "a glyph is one ASCII letter, digit or sign, so that every terminal can show it";
                reader.fail(
                    Code::BadCharacter,
                    node.span,
                    format!("{} cannot be a glyph", quoted(text)),
                    help,
                )
            }
        }
    }
}

impl Read for String {
    fn read(node: &Node, reader: &mut Reader) -> Option<Self> {
        reader.text(node).map(|text| text.trim().into())
    }
}

impl Reader<'_> {
    /// Text for players, as it is written. It holds nothing that would steer their terminal.
    pub fn text<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        let bare = self.scalar(node, "text")?;
        if bare == "null" && bare.len() == (node.span.end - node.span.start) as usize {
            return self.wrong_shape(&Node::new(Value::Empty, node.span), "text");
        }
        let text = node.text()?;
        let Some((at, control)) = text.char_indices().find(|&(_, c)| c.is_control() && c != '\n')
        else {
            return Some(text);
        };
        let span = node.span_of(at..at + control.len_utf8());
        let help = "remove it; in double quotes, write `\\\\` for a backslash";
        self.fail(
            Code::BadCharacter,
            span,
            format!("this text holds the control character `{control}`"),
            help,
        )
    }
}
