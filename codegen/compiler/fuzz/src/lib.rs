//! What the fuzz targets share.

use std::path::Path;

use eldritch_compiler::diagnostic::Span;
use eldritch_compiler::syntax::{NamedText, Sources};

/// A sound campaign with a little of everything, and one more file.
pub fn campaign_with(file: &[u8]) -> Sources {
    let texts = [
        NamedText::new("fuzz/campaign.yaml", include_str!("../../../hunt/ground.yaml")),
        NamedText::new("fuzz/more.yaml", file),
    ];
    eldritch_compiler::sources(texts, Path::new("content"))
}

/// A span must cut its text between characters, or showing it would panic.
pub fn assert_within(span: Span, text: &str) {
    assert!(
        text.get(span.start as usize..span.end as usize).is_some(),
        "{span:?} is not in the text"
    );
}
