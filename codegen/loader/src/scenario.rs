//! Scenarios in the engine's own types, ready to be run.

// The types are generated, and each is made once.
#![allow(clippy::large_enum_variant)]

use std::fmt;

use eldritch_compiler::diagnostic::{SourceMap, Span};
use eldritch_compiler::model::scenario as model;
use eldritch_compiler::schema::{Data, Model, Walk};
use eldritch_engine::content::*;

use crate::load::{Load, mismatch, variant};

include!(concat!(env!("OUT_DIR"), "/scenario.rs"));

impl Scenario {
    /// Each step is given the file and line where it is written.
    pub fn new(scenario: &model::Scenario, map: &SourceMap) -> &'static Self {
        let mut scenario = scenario.clone();
        scenario
            .change_each(|citation: &mut model::Citation| *citation = locate(citation.span, map));
        Box::leak(Box::new(Self::load(&scenario.data())))
    }
}

impl Citation {
    pub fn new(span: Span, map: &SourceMap) -> Self {
        Self::load(&locate(span, map).data())
    }
}

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

fn locate(span: Span, map: &SourceMap) -> model::Citation {
    let place = map.place(span);
    let written = map.file(span.file).text.get(span.start as usize..span.end as usize);
    let text = written.and_then(|text| text.lines().next()).unwrap_or_default().trim().into();
    model::Citation { span, file: place.path.into(), line: place.line, column: place.column, text }
}
