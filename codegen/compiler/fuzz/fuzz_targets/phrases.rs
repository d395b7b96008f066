//! Every parser of a one-line phrase, on the same text. Each either reads it or says why not.

#![no_main]

use std::sync::LazyLock;

use eldritch_compiler::diagnostic::{Diagnostics, FileId, Span};
use eldritch_compiler::model::scenario::{Expectation, Measure, ScenarioStep, Settable, Thing};
use eldritch_compiler::model::{
    Amount, Casting, Condition, Crit, Draw, Likeness, Limit, Maneuver, Mark, Message, Need,
    Selector, TimedStatus, TraitUse, TypedDamage,
};
use eldritch_compiler::schema::{CampaignIds, Ids, Interval, Read, Reader};
use eldritch_compiler::syntax::{self, Node};
use eldritch_fuzz::{assert_within, campaign_with};

static IDS: LazyLock<Ids> = LazyLock::new(|| {
    let sources = campaign_with(b"");
    let compilation = eldritch_compiler::compile(&sources);
    let mut ids = CampaignIds::default();
    for entry in compilation.sound().expect("the campaign is sound").content.entries() {
        ids.meanings.entry(entry.id.into()).or_default().push(entry.link);
        ids.by_kind.entry(entry.link.kind.index).or_default().push(entry.id.into());
    }
    Ids { campaigns: vec![ids], ..Ids::default() }
});

thread_local! {
    static SETTINGS: Node<'static> = {
        let text = "combat: {damage_type: physical}";
        syntax::parse(text, FileId::default(), |_, _| false, &mut Diagnostics::default()).documents.remove(0)
    };
}

fn read<T: Read>(text: &str) {
    let mut diagnostics = Diagnostics::default();
    let mut reader = Reader::new(&mut diagnostics, &IDS);
    reader.enter_campaign(0, SETTINGS.with(Node::clone));
    let node = Node::scalar(text, Span::new(FileId::default(), 0, text.len()));
    let is_read = T::read(&node, &mut reader).is_some();
    assert!(is_read || diagnostics.has_errors(), "{} fails in silence", std::any::type_name::<T>());
    diagnostics.iter().for_each(|found| assert_within(found.span, text));
}

const PARSERS: &[fn(&str)] = &[
    read::<Amount>,
    read::<Condition>,
    read::<Selector>,
    read::<Draw>,
    read::<Mark>,
    read::<TypedDamage>,
    read::<TimedStatus>,
    read::<TraitUse>,
    read::<Casting>,
    read::<Limit>,
    read::<Need>,
    read::<Maneuver>,
    read::<Likeness>,
    read::<Crit>,
    read::<Message>,
    read::<Interval>,
    read::<Expectation>,
    read::<ScenarioStep>,
    read::<Measure>,
    read::<Settable>,
    read::<Thing>,
];

libfuzzer_sys::fuzz_target!(|text: &str| PARSERS.iter().for_each(|parser| parser(text)));
