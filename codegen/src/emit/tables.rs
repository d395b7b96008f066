//! The ids and the static arrays.

use foldhash::HashSet;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::model::{Campaign, Content, KINDS};
use crate::schema::{Kind, Names, Tabled};

/// Each table, then a module with a static for each of its entries. After an edit rustc checks one entry
/// again and compiles one module, where one long array or constants would cost it far more.
pub(super) fn items(content: &Content) -> Vec<TokenStream> {
    let names = Names(KINDS.iter().map(|kind| variants(content, kind)).collect());
    let mut items = Vec::new();
    for kind in KINDS {
        items.push(table(content, kind, &names));
        let (module, entry_type) =
            (format_ident!("{}", kind.table), format_ident!("{}", kind.entry.name));
        let entries = content.entries_of(kind).zip(&names.0[kind.index]).map(|(entry, name)| {
            let value = entry.value.emit(&names);
            quote!(pub static #name: #entry_type = #value;)
        });
        let entries: Vec<_> = entries.collect();
        items.extend(
            (!entries.is_empty()).then(|| quote!(mod #module { use super::*; #(#entries)* })),
        );
    }
    items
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

fn table(content: &Content, kind: &'static Kind, names: &Names) -> TokenStream {
    let name = |suffix: &str| format_ident!("{}{suffix}", kind.entry.name);
    let (entry, id, key) = (name(""), name("Id"), name("Key"));
    let (table, rows) = (
        format_ident!("{}", kind.table.to_uppercase()),
        format_ident!("{}_IDS", kind.table.to_uppercase()),
    );
    let module = format_ident!("{}", kind.table);
    let variants = &names.0[kind.index];
    let count = Literal::usize_unsuffixed(variants.len());
    // Without a variant the id could have no value, and code that handles one would be warned of as unreachable.
    let filler = variants.is_empty().then(|| quote!(_NONE));
    let ids = content.entries_of(kind).map(|entry| {
        let (id, campaign, text) =
            (names.id(kind, entry.link.index), names.id(Campaign::KIND, entry.campaign), entry.id);
        quote!((#id, #campaign, #text))
    });
    let former_table = format_ident!("FORMER_{table}");
    let former = content.former.iter().filter(|former| former.kind == kind).map(|former| {
        let (campaign, text) = (names.id(Campaign::KIND, former.campaign), &former.id);
        let successor = former.successor.map(|index| names.id(kind, index));
        let successor = successor.map_or(quote!(None), |id| quote!(Some(#id)));
        quote!((#successor, #campaign, #text))
    });
    quote! {
        #[derive(Clone, Copy)]
        #[repr(u16)]
        enum #key { #(#variants,)* #filler }

        id_type!(#id, #key, #entry, #table, #rows, #former_table, #count);

        static #rows: [(#id, CampaignId, &str); #count] = [#(#ids),*];
        static #former_table: &[(Option<#id>, CampaignId, &str)] = &[#(#former),*];
        static #table: [&#entry; #count] = [#(&#module::#variants),*];
    }
}
