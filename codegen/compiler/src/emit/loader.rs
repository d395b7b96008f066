//! The generated half of the loader: how each of the engine's types is made from [`Data`].
//!
//! [`Data`]: crate::schema::Data

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::types;
use super::values::construct;
use crate::model::KINDS;
use crate::model::scenario::Scenario;
use crate::schema::{Model, Type};

pub(super) fn items() -> Vec<TokenStream> {
    types::of_game().into_iter().map(implementation).chain([tables()]).collect()
}

/// The types of a scenario, which the engine lacks, and how each is loaded.
pub(super) fn scenario_items() -> Vec<TokenStream> {
    let types = types::beyond_game(Scenario::shape());
    types.into_iter().flat_map(|of| [types::definition(of), implementation(of)]).collect()
}

fn implementation(of: &'static Type) -> TokenStream {
    let name = format_ident!("{}", of.name);
    let arms = of.variants.iter().enumerate().map(|(index, variant)| {
        let fields: Vec<_> =
            (0..variant.emitted_fields().count()).map(|at| format_ident!("field_{at}")).collect();
        let values = fields.iter().map(|field| quote!(Load::load(#field))).collect();
        let value = construct(of, index, values);
        quote!((#index, [#(#fields),*]) => #value)
    });
    let set = of.flags.then(|| {
        let set = format_ident!("{}s", of.name);
        quote!(load_set!(#set);)
    });
    quote! {
        impl Load for #name {
            fn load(data: &Data) -> Self {
                match variant::<Self>(data) { #(#arms,)* _ => mismatch::<Self>() }
            }
        }

        #set
    }
}

fn tables() -> TokenStream {
    let ids = KINDS.iter().map(|kind| format_ident!("{}Id", kind.entry.name));
    let tables = KINDS.iter().map(|kind| format_ident!("{}", kind.table));
    let places = KINDS.iter().map(|kind| kind.index);
    quote! {
        #(load_id!(#ids);)*

        pub(crate) fn all_tables(content: &Content) -> Tables {
            Tables {
                rules: content.rules().leak(),
                game: Load::load(&content.game.data()),
                #(#tables: listing(content, KINDS[#places])),*
            }
        }
    }
}
