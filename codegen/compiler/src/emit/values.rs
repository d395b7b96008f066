//! Values as constant Rust expressions.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::schema::{Data, Kind, Type, Variant};

/// The enum variant that stands for each entry, by table and place.
pub(super) struct Names(pub Vec<Vec<Ident>>);

impl Names {
    /// The expression for an entry's id.
    pub fn id(&self, kind: &Kind, index: usize) -> TokenStream {
        let (id, keys) =
            (format_ident!("{}Id", kind.entry.name), format_ident!("{}Key", kind.entry.name));
        let variant = &self.0[kind.index][index];
        quote!(#id::at(#keys::#variant as usize))
    }

    pub fn expression(&self, data: &Data) -> TokenStream {
        let each =
            |items: &[Data]| items.iter().map(|item| self.expression(item)).collect::<Vec<_>>();
        match data {
            Data::Bool(truth) => quote!(#truth),
            Data::Integer(number) => integer(*number),
            Data::Text(text) => quote!(#text),
            Data::Glyph(glyph) => quote!(#glyph),
            Data::Interval { min, max } => {
                let (min, max) = (integer((*min).into()), integer((*max).into()));
                quote!(Interval { min: #min, max: #max })
            }
            Data::Ref(kind, index) => self.id(kind, *index),
            Data::Option(None) => quote!(None),
            Data::Option(Some(inner)) => {
                let inner = self.expression(inner);
                quote!(Some(#inner))
            }
            Data::Box(inner) => {
                let inner = self.expression(inner);
                quote!(&#inner)
            }
            Data::List(items) => {
                let items = each(items);
                quote!(&[#(#items),*])
            }
            Data::Pair(pair) => {
                let pair = each(&pair[..]);
                quote!((#(#pair),*))
            }
            Data::Set(words, bits) => set(words, *bits),
            Data::Variant(of, variant, fields) => construct(of, *variant, each(fields)),
        }
    }
}

fn integer(number: i128) -> TokenStream {
    Literal::i128_unsuffixed(number).into_token_stream()
}

/// `Flags::A.union(Flags::B)`, since `|` cannot be used in a constant.
fn set(words: &Type, bits: u64) -> TokenStream {
    let set = format_ident!("{}s", words.name);
    let held = words.variants.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
    let mut flags = held.map(|(_, word)| format_ident!("{}", word.key.to_uppercase()));
    match flags.next() {
        Some(first) => quote!(#set::#first #(.union(#set::#flags))*),
        None => quote!(#set::empty()),
    }
}

/// The expression that makes a variant from the values of its emitted fields.
pub(super) fn construct(of: &Type, variant: usize, values: Vec<TokenStream>) -> TokenStream {
    let variant = &of.variants[variant];
    let (name, variant_name) = (format_ident!("{}", of.name), format_ident!("{}", variant.name));
    let path = if of.is_enum { quote!(#name::#variant_name) } else { quote!(#name) };
    let body = enclose(variant, values);
    quote!(#path #body)
}

/// Brackets around one item for each emitted field, named if the fields are.
pub(super) fn enclose(variant: &Variant, items: Vec<TokenStream>) -> TokenStream {
    match variant.emitted_fields().next() {
        None => quote!(),
        Some(first) if first.name.is_empty() => quote!((#(#items),*)),
        Some(_) => {
            let names = variant.emitted_fields().map(|field| format_ident!("{}", field.name));
            quote!({ #(#names: #items),* })
        }
    }
}
