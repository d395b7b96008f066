//! Diagnostics as text.

use annotate_snippets::{AnnotationKind, Element, Group, Origin, Renderer, Snippet};

use super::{Diagnostic, Diagnostics, Level, SourceMap, Span, printable};

/// A longer line is not shown, only its place.
const LONGEST_SHOWN_LINE: usize = 2000;

impl Diagnostic {
    /// The look of rustc: the message, the source line with a caret, and help.
    pub fn human(&self, sources: &SourceMap, colour: bool) -> String {
        use annotate_snippets::Level as Look;
        let look = if self.code.level() == Level::Error { Look::ERROR } else { Look::WARNING };
        let related = self.related.iter().map(|(span, label)| snippet(sources, *span, Some(label)));
        let group = Group::with_title(look.primary_title(&self.message).id(self.code.as_str()))
            .element(snippet(sources, self.span, None))
            .elements(related)
            .elements(self.notes.iter().map(|note| Look::NOTE.message(note)))
            .elements(self.help.iter().map(|help| Look::HELP.message(help)));
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// The related places and the notes, each as a line of text.
    pub fn reasons(&self, sources: &SourceMap) -> impl Iterator<Item = String> {
        let related =
            self.related.iter().map(|(span, label)| format!("{}: {label}", sources.place(*span)));
        related.chain(self.notes.iter().cloned())
    }
}

impl Diagnostics {
    /// "2 errors, 1 warning".
    pub fn summary(&self) -> String {
        let counted = |level: Level| match self.count(level) {
            1 => format!("1 {}", level.as_str()),
            count => format!("{count} {}s", level.as_str()),
        };
        format!("{}, {}", counted(Level::Error), counted(Level::Warning))
    }
}

fn snippet<'a>(sources: &'a SourceMap, span: Span, label: Option<&'a str>) -> Element<'a> {
    let place = sources.place(span);
    let path = printable(place.path.to_owned());
    let line = place.line_text;
    if line.is_empty()
        || line.len() > LONGEST_SHOWN_LINE
        || line.contains(|c| ('\u{80}'..'\u{a0}').contains(&c))
    {
        return Origin::path(path).line(place.line).char_column(place.column).into();
    }
    let end =
        line.ceil_char_boundary(place.byte_in_line + span.end.saturating_sub(span.start) as usize);
    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    let caret = kind.span(place.byte_in_line..end).label(label);
    Snippet::source(line).line_start(place.line).path(path).annotation(caret).into()
}
