//! The Rust that the scenario tests include, and the game does not.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::values::Names;
use super::{types, with_deep_stack};
use crate::diagnostic::{SourceMap, Span};
use crate::model::scenario::{Cite, Scenario};
use crate::model::{Action, Campaign, Content, Rule};
use crate::schema::{Model, Tabled, Walk};

/// Ids by their place, as the game's own names for them are private.
const NAMES: Names = Names(Vec::new());

/// The scenario types, and for each campaign a module with a test for each scenario and one for coverage.
/// It is not laid out for reading, which would slow every build of the game.
pub fn scenarios(content: &Content, map: &SourceMap) -> String {
    with_deep_stack(|| {
        let mut source = String::from("// Generated from the scenarios of the content folder.\n");
        let mut write = |item: TokenStream| source += &format!("{item}\n");
        types::beyond_game(Scenario::shape()).into_iter().for_each(&mut write);
        let mut modules = HashSet::default();
        for (place, campaign) in content.campaigns.iter().enumerate() {
            let name = identifier(&campaign.id, &mut modules);
            let items = campaign_items(content, place, map);
            write(quote!(mod #name { use super::*; #items }));
        }
        source
    })
}

fn campaign_items(content: &Content, campaign: usize, map: &SourceMap) -> TokenStream {
    let id = NAMES.id(Campaign::KIND, campaign);
    let mut trials = Vec::new();
    let mut files: BTreeMap<String, (HashSet<String>, Vec<TokenStream>)> = BTreeMap::new();
    for entry in content.scenarios.iter().filter(|entry| entry.campaign == campaign) {
        let mut scenario = entry.value.clone();
        scenario.change_each(|found: &mut Cite| *found = cite(found.span, map));
        let (scenario, title) =
            (NAMES.expression(&scenario.data()), NAMES.expression(&cite(entry.span, map).data()));
        let trial = format_ident!("TRIAL_{}", trials.len());
        let stem = Path::new(&map.file(entry.span.file).path).file_stem().unwrap_or_default();
        let (taken, tests) = files.entry(stem.to_string_lossy().into()).or_default();
        let name = identifier(&entry.id, taken);
        tests.push(quote!(#[test] fn #name() { super::#trial.assert(); }));
        let item = quote!(static #trial: crate::Trial = crate::Trial::new(#id, #title, #scenario););
        trials.push((trial, item));
    }
    let mut taken = HashSet::default();
    let files = files.into_iter().map(|(stem, (_, tests))| {
        let name = identifier(&stem, &mut taken);
        quote!(mod #name { #(#tests)* })
    });
    let (trials, items): (Vec<_>, Vec<_>) = trials.into_iter().unzip();
    let rules = rules(content, campaign, map);
    quote! {
        #(#items)*
        #(#files)*

        #[test]
        fn coverage() {
            static RULES: &[(u64, &str, Cite)] = &[#(#rules),*];
            crate::coverage::assert(RULES, &[#(&#trials),*]);
        }
    }
}

/// Each rule and action as it is written: its key, the first entry that has it, and its place.
fn rules(content: &Content, campaign: usize, map: &SourceMap) -> Vec<TokenStream> {
    let (mut seen, mut rules) = (HashSet::default(), Vec::new());
    for entry in content.entries().filter(|entry| entry.campaign == campaign) {
        entry.value.walk(|value| {
            let rule = value.downcast_ref::<Rule>().map(|rule| (rule.span, rule.key));
            let action = || value.downcast_ref::<Action>().map(|action| (action.span, action.key));
            if let Some((span, key)) = rule.or_else(action).filter(|&(_, key)| seen.insert(key)) {
                rules.push((span, key, format!("{} {}", entry.link.kind.noun, entry.id)));
            }
        });
    }
    rules.sort();
    let row = |(span, key, owner): (Span, u64, String)| {
        let cite = NAMES.expression(&cite(span, map).data());
        quote!((#key, #owner, #cite))
    };
    rules.into_iter().map(row).collect()
}

fn cite(span: Span, map: &SourceMap) -> Cite {
    let written = map.file(span.file).text.get(span.start as usize..span.end as usize);
    let text = written.and_then(|text| text.lines().next()).unwrap_or_default();
    Cite { span, place: map.place(span).to_string(), text: text.trim().into() }
}

/// The ASCII words of some text in snake case, made unlike any keyword or name that is taken.
fn identifier(text: &str, taken: &mut HashSet<String>) -> Ident {
    let text = text.replace('\'', "").to_ascii_lowercase();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("_");
    if stem == "gen" || syn::parse_str::<Ident>(&stem).is_err() {
        stem.insert_str(0, if stem.is_empty() { "unnamed" } else { "the_" });
    }
    let numbered = (2..).map(|number| format!("{stem}_{number}"));
    let mut names = std::iter::once(stem.clone()).chain(numbered);
    let name = names.find(|name| taken.insert(name.clone())).expect("numbers do not run out");
    format_ident!("{name}")
}
