//! The ids and the static arrays.

use foldhash::HashSet;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::values::Names;
use crate::model::{Campaign, Content, KINDS};
use crate::schema::{Kind, Model, Tabled};

/// The keys, the tables, then a module for each campaign with a static for each of its entries. After an edit rustc checks
/// one entry again and compiles one module, where one long array or constants would cost it far more.
pub(super) fn items(content: &Content) -> Vec<TokenStream> {
    let names = Names(KINDS.iter().map(|kind| variants(content, kind)).collect());
    let mut items = vec![quote!(
        use eldritch_engine::content::*;
    )];
    items.extend(KINDS.iter().map(|kind| keys(kind, &names)));
    let tables = KINDS.iter().map(|kind| table(content, kind, &names));
    let directory = directory(content, &names);
    items.push(quote!(pub use tables::TABLES; mod tables { use super::*; #(#tables)* #directory }));
    let mut campaigns = vec![Vec::new(); content.campaigns.len()];
    for kind in KINDS {
        let (module, entry_type) =
            (format_ident!("{}", kind.table), format_ident!("{}", kind.entry.name));
        let entries: Vec<_> = content.entries_of(kind).zip(&names.0[kind.index]).collect();
        for group in entries.chunk_by(|(one, _), (other, _)| one.campaign == other.campaign) {
            let statics = group.iter().map(|(entry, name)| {
                let value = names.expression(&entry.value.data());
                quote!(pub static #name: #entry_type = #value;)
            });
            campaigns[group[0].0.campaign]
                .push(quote!(pub mod #module { use super::super::*; #(#statics)* }));
        }
    }
    for (campaign, modules) in campaigns.into_iter().enumerate() {
        let name = campaign_module(&names, campaign);
        items.push(quote!(mod #name { #(#modules)* }));
    }
    items
}

fn campaign_module(names: &Names, campaign: usize) -> Ident {
    format_ident!("of_{}", names.0[Campaign::KIND.index][campaign].to_string().to_lowercase())
}

fn directory(content: &Content, names: &Names) -> TokenStream {
    let tables = KINDS.iter().map(|kind| {
        let (field, [entries, rows, former]) = (format_ident!("{}", kind.table), statics(kind));
        quote!(#field: Listing { entries: &#entries, rows: &#rows, former: #former })
    });
    let (rules, game) = (content.rules(), names.expression(&content.game.data()));
    quote! {
        /// All the content, for `eldritch_engine::content::install`.
        pub static TABLES: Tables = Tables { rules: #rules, game: #game, #(#tables),* };
    }
}

/// The names of a table's entries, its ids and its former ids.
fn statics(kind: &Kind) -> [Ident; 3] {
    let table = kind.table.to_uppercase();
    [format_ident!("ALL_{table}"), format_ident!("{table}_IDS"), format_ident!("FORMER_{table}")]
}

/// `ELDRITCH_DEEP_ONE`. No such name is a keyword, and one that is taken gets a number.
fn variants(content: &Content, kind: &'static Kind) -> Vec<Ident> {
    let mut taken = HashSet::default();
    let names = content.entries_of(kind).map(|entry| {
        let campaign = &content.campaigns[entry.campaign].id;
        let words = if kind == Campaign::KIND {
            campaign.clone()
        } else {
            format!("{campaign}_{}", entry.id)
        };
        let mut name =
            words.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_ascii_uppercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name.insert_str(0, "ID_");
        }
        while !taken.insert(name.clone()) {
            name = format!("{name}_{}", entry.link.index);
        }
        format_ident!("{name}")
    });
    names.collect()
}

/// An enum with a variant for each entry of a table, which converts into the engine's id.
fn keys(kind: &Kind, names: &Names) -> TokenStream {
    let (key, variants) = (format_ident!("{}Key", kind.entry.name), &names.0[kind.index]);
    if variants.is_empty() {
        return quote!();
    }
    let id = format_ident!("{}Id", kind.entry.name);
    let doc = format!(" Every {} of every campaign.", kind.noun);
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, clippy::enum_variant_names)]
        pub enum #key { #(#variants),* }

        impl From<#key> for #id {
            fn from(key: #key) -> Self {
                Self::at(key as usize)
            }
        }
    }
}

fn table(content: &Content, kind: &'static Kind, names: &Names) -> TokenStream {
    let name = |suffix: &str| format_ident!("{}{suffix}", kind.entry.name);
    let (entry, id) = (name(""), name("Id"));
    let [table, rows, former_table] = statics(kind);
    let module = format_ident!("{}", kind.table);
    let variants = &names.0[kind.index];
    let count = Literal::usize_unsuffixed(variants.len());
    let ids = content.entries_of(kind).map(|entry| {
        let (id, campaign, text) =
            (names.id(kind, entry.link.index), names.id(Campaign::KIND, entry.campaign), entry.id);
        quote!((#id, #campaign, #text))
    });
    let modules = content.entries_of(kind).map(|entry| campaign_module(names, entry.campaign));
    let former = content.former.iter().filter(|former| former.kind == kind).map(|former| {
        let (campaign, text) = (names.id(Campaign::KIND, former.campaign), &former.id);
        let successor = former.successor.map(|index| names.id(kind, index));
        let successor = successor.map_or(quote!(None), |id| quote!(Some(#id)));
        quote!((#successor, #campaign, #text))
    });
    quote! {
        static #rows: [(#id, CampaignId, &str); #count] = [#(#ids),*];
        static #former_table: &[(Option<#id>, CampaignId, &str)] = &[#(#former),*];
        static #table: [&#entry; #count] = [#(&#modules::#module::#variants),*];
    }
}
