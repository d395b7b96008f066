//! The game's own copy of the schema's types, with everything `'static`.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::values::enclose;
use crate::model::{ENGINE_TYPES, KINDS};
use crate::schema::{Form, Shape, Type, Variant};

/// The code that the compiler and the engine share, as modules to put beside the types.
pub(super) fn shared_module() -> String {
    let (shared, grammar) =
        (include_str!("../model/shared.rs"), include_str!("../model/grammar.rs"));
    format!("\nmod shared {{\n{shared}}}\n\npub mod grammar {{\n{grammar}}}\n")
}

pub(super) fn items() -> Vec<TokenStream> {
    of_game().into_iter().map(definition).chain([tables()]).collect()
}

fn tables() -> TokenStream {
    let entries = KINDS.iter().map(|kind| format_ident!("{}", kind.entry.name));
    let ids: Vec<_> = KINDS.iter().map(|kind| format_ident!("{}Id", kind.entry.name)).collect();
    let tables: Vec<_> = KINDS.iter().map(|kind| format_ident!("{}", kind.table)).collect();
    quote! {
        #(id_type!(#ids, #entries, #tables);)*

        /// Everything that depends on the content folder.
        pub struct Tables {
            /// The release and a hash of its content. Equal texts mean that a game plays out the same.
            pub rules: &'static str,
            pub game: GameInfo,
            #(pub #tables: Listing<#ids>),* }
    }
}

/// The types that `root` needs and the game lacks.
pub(super) fn beyond_game(root: Shape) -> Vec<&'static Type> {
    let mut types = of_game();
    let known = types.len();
    gather(root, &mut types);
    types.split_off(known)
}

pub(super) fn of_game() -> Vec<&'static Type> {
    let mut types = Vec::new();
    let roots = KINDS
        .iter()
        .map(|kind| Shape::Named(kind.entry))
        .chain(ENGINE_TYPES.iter().map(|shape| shape()));
    roots.for_each(|root| gather(root, &mut types));
    types
}

fn gather(shape: Shape, types: &mut Vec<&'static Type>) {
    match shape {
        Shape::Option(inner) | Shape::Box(inner) | Shape::List(inner) => gather(inner(), types),
        Shape::Pairs(key, value) => [key, value].iter().for_each(|inner| gather(inner(), types)),
        Shape::Named(named) | Shape::Set(named)
            if !types.iter().any(|known| known.name == named.name) =>
        {
            types.push(named);
            named
                .variants
                .iter()
                .flat_map(Variant::emitted_fields)
                .for_each(|field| gather((field.shape)(), types));
        }
        _ => {}
    }
}

fn rust_type(shape: Shape) -> TokenStream {
    let named = |name: String| format_ident!("{name}");
    match shape {
        Shape::Bool => quote!(bool),
        Shape::Text => quote!(&'static str),
        Shape::Glyph => quote!(char),
        Shape::Interval => quote!(Interval),
        Shape::Integer(name) => quote::ToTokens::into_token_stream(named(name.into())),
        Shape::Ref(kind) => {
            quote::ToTokens::into_token_stream(named(format!("{}Id", kind.entry.name)))
        }
        Shape::Set(word) => quote::ToTokens::into_token_stream(named(format!("{}s", word.name))),
        Shape::Named(inner) => quote::ToTokens::into_token_stream(named(inner.name.into())),
        Shape::Option(inner) => {
            let inner = rust_type(inner());
            quote!(Option<#inner>)
        }
        Shape::Box(inner) => {
            let inner = rust_type(inner());
            quote!(&'static #inner)
        }
        Shape::List(item) => {
            let item = rust_type(item());
            quote!(&'static [#item])
        }
        Shape::Pairs(key, value) => {
            let (key, value) = (rust_type(key()), rust_type(value()));
            quote!(&'static [(#key, #value)])
        }
    }
}

fn doc(text: &str) -> Option<TokenStream> {
    let line = format!(" {text}");
    (!text.is_empty()).then(|| quote!(#[doc = #line]))
}

pub(super) fn definition(defined: &'static Type) -> TokenStream {
    let (name, docs) = (format_ident!("{}", defined.name), doc(defined.doc));
    if defined.form == Form::Words {
        let (words, set) = (words(defined), defined.flags.then(|| set(defined)));
        return quote!(#docs #words #set);
    }
    // An entry is known by its id, and never copied.
    let is_entry = KINDS.iter().any(|kind| kind.entry.name == defined.name);
    let derives = if is_entry { quote!(Debug) } else { quote!(Clone, Copy, PartialEq, Eq, Debug) };
    if defined.is_enum {
        let variants = defined.variants.iter().map(|variant| {
            let (name, docs) = (format_ident!("{}", variant.name), doc(variant.doc));
            let fields = enclose(
                variant,
                variant.emitted_fields().map(|field| rust_type((field.shape)())).collect(),
            );
            quote!(#docs #name #fields)
        });
        return quote!(#docs #[derive(#derives)] pub enum #name { #(#variants),* });
    }
    let fields = defined.variants[0].emitted_fields().map(|field| {
        let (name, docs, of) =
            (format_ident!("{}", field.name), doc(field.doc), rust_type((field.shape)()));
        quote!(#docs pub #name: #of)
    });
    quote!(#docs #[derive(#derives)] pub struct #name { #(#fields),* })
}

fn words(defined: &Type) -> TokenStream {
    let (name, count) =
        (format_ident!("{}", defined.name), Literal::usize_unsuffixed(defined.variants.len()));
    let variants: Vec<_> =
        defined.variants.iter().map(|variant| format_ident!("{}", variant.name)).collect();
    let keys: Vec<_> = defined.variants.iter().map(|variant| variant.key).collect();
    let docs = defined.variants.iter().map(|variant| doc(variant.doc));
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, serde::Serialize, serde::Deserialize)]
        pub enum #name {
            #(#docs #[serde(rename = #keys)] #variants),*
        }

        impl #name {
            pub const ALL: [Self; #count] = [#(Self::#variants),*];

            /// How content spells it.
            pub const fn word(self) -> &'static str {
                [#(#keys),*][self as usize]
            }
        }
    }
}

fn set(defined: &Type) -> TokenStream {
    let (word, set) = (format_ident!("{}", defined.name), format_ident!("{}s", defined.name));
    let bits = if defined.variants.len() <= 32 { quote!(u32) } else { quote!(u64) };
    let flags =
        defined.variants.iter().map(|variant| format_ident!("{}", variant.key.to_uppercase()));
    let places = (0..defined.variants.len()).map(Literal::usize_unsuffixed);
    quote! {
        bitflags::bitflags! {
            #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug, serde::Serialize, serde::Deserialize)]
            pub struct #set: #bits {
                #(const #flags = 1 << #places;)*
            }
        }

        impl From<#word> for #set {
            fn from(word: #word) -> Self {
                Self::from_bits_retain(1 << word as u32)
            }
        }
    }
}
