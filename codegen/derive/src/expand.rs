//! The implementations that the derive writes.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::Ident;

use crate::input::{Item, ParsedField, Variant};

pub fn model(item: &Item) -> TokenStream {
    let name = &item.name;
    let description = description(item);
    let reading = reading(item);
    let data =
        item.variants.iter().enumerate().map(|(index, variant)| data_arm(item, variant, index));
    let search = |method: TokenStream| {
        let arms = item.variants.iter().map(|variant| {
            let (pattern, values) = pattern(item, variant, |field| !field.is_span());
            quote!(#pattern => { #(Model::#method(#values, visit);)* })
        });
        quote!(if visit(self) == schema::Next::Inside { match self { #(#arms)* } })
    };
    let (search, search_mut) = (search(quote!(search)), search(quote!(search_mut)));
    quote! {
        const _: () = {
            use crate::schema::{self as schema, Model};

            static TYPE: schema::Type = #description;

            impl Model for #name {
                fn shape() -> schema::Shape {
                    schema::Shape::Named(&TYPE)
                }

                fn data(&self) -> schema::Data<'_> {
                    match self { #(#data)* }
                }

                fn search<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn std::any::Any) -> schema::Next) {
                    #search
                }

                fn search_mut(&mut self, visit: &mut dyn FnMut(&mut dyn std::any::Any) -> schema::Next) {
                    #search_mut
                }
            }

            #reading
        };
    }
}

fn is_words(item: &Item) -> bool {
    item.is_enum && item.variants.iter().all(|variant| variant.fields.is_empty())
}

fn optional(value: &Option<impl ToTokens>) -> TokenStream {
    value.as_ref().map_or(quote!(None), |value| quote!(Some(#value)))
}

fn description(item: &Item) -> TokenStream {
    let Item { doc, is_enum, options, .. } = item;
    let (name, short, flags) = (item.name.to_string(), optional(&options.short), options.flags);
    let named_by = optional(&options.named_by);
    let form = match () {
        () if options.phrase => quote!(Phrase),
        () if options.verbs => quote!(Verbs),
        () if is_words(item) => quote!(Words),
        () => quote!(Record),
    };
    let variants = item.variants.iter().map(|Variant { name, key, doc, fields }| {
        let (name, fields) = (
            name.to_string(),
            fields.iter().filter(|field| !field.is_span()).map(field_description),
        );
        quote!(schema::Variant { name: #name, key: #key, doc: #doc, fields: &[#(#fields),*] })
    });
    quote!(schema::Type {
        name: #name, doc: #doc, form: schema::Form::#form, short: #short, named_by: #named_by, flags: #flags, is_enum: #is_enum,
        variants: &[#(#variants),*],
    })
}

fn field_description(field: &ParsedField) -> TokenStream {
    let ParsedField { name, key, doc, ty, options, .. } = field;
    let (default, range) = (optional(&options.default), optional(&options.range));
    let (flatten, derived, emitted) =
        (options.flatten, options.derived || options.identity, field.is_emitted());
    let draws = optional(&options.draws);
    quote!(schema::Field {
        name: #name, key: #key, doc: #doc, shape: <#ty as Model>::shape, default: #default, range: #range,
        draws: #draws, flatten: #flatten, derived: #derived, emitted: #emitted,
    })
}

fn path(item: &Item, variant: &Variant) -> TokenStream {
    let name = &variant.name;
    if item.is_enum { quote!(Self::#name) } else { quote!(Self) }
}

/// A pattern that binds the chosen fields, and the names that it binds.
fn pattern(
    item: &Item,
    variant: &Variant,
    chosen: fn(&ParsedField) -> bool,
) -> (TokenStream, Vec<Ident>) {
    let members: Vec<_> =
        variant.fields.iter().filter(|field| chosen(field)).map(|field| &field.member).collect();
    let values: Vec<Ident> =
        members.iter().map(|member| format_ident!("value_{}", *member)).collect();
    let path = path(item, variant);
    (quote!(#path { #(#members: #values,)* .. }), values)
}

fn data_arm(item: &Item, variant: &Variant, index: usize) -> TokenStream {
    let (pattern, values) = pattern(item, variant, ParsedField::is_emitted);
    quote!(#pattern => schema::Data::Variant(&TYPE, #index, vec![#(Model::data(#values)),*]),)
}

/// `Read`, and the trait that it relies on. A phrase is read by hand.
fn reading(item: &Item) -> TokenStream {
    let name = &item.name;
    if item.options.phrase {
        return quote!();
    }
    let (read, helper) =
        if is_words(item) { (quote!(word), words(item)) } else { (quote!(record), record(item)) };
    quote! {
        impl schema::Read for #name {
            fn read(node: &crate::syntax::Node, reader: &mut schema::Reader) -> Option<Self> {
                reader.#read(node)
            }
        }

        #helper
    }
}

fn words(item: &Item) -> TokenStream {
    let (name, variants) = (&item.name, item.variants.iter().map(|variant| &variant.name));
    quote! {
        impl schema::Words for #name {
            const TYPE: &'static schema::Type = &TYPE;
            const ALL: &'static [Self] = &[#(Self::#variants),*];

            fn position(self) -> usize {
                self as usize
            }
        }
    }
}

fn record(item: &Item) -> TokenStream {
    let name = &item.name;
    let body = if item.is_enum {
        let arms = item.variants.iter().enumerate().map(|(index, variant)| {
            let read = read_variant(item, variant, index);
            quote!(#index => { #read })
        });
        quote!(match fields.verb(&TYPE, reader)? { #(#arms)* _ => None })
    } else {
        read_variant(item, &item.variants[0], 0)
    };
    quote! {
        impl schema::Record for #name {
            const TYPE: &'static schema::Type = &TYPE;

            fn read_fields(fields: &mut schema::Fields, reader: &mut schema::Reader) -> Option<Self> {
                #body
            }
        }
    }
}

/// Reads every field before giving up, so that each reports its own errors.
fn read_variant(item: &Item, variant: &Variant, index: usize) -> TokenStream {
    let mut described = 0_usize..;
    let (reads, inits): (Vec<_>, Vec<_>) = variant
        .fields
        .iter()
        .map(|field| {
            let (member, value) = (&field.member, format_ident!("value_{}", field.member));
            if field.is_span() {
                return (quote!(), quote!(#member: fields.span()));
            }
            let at = described.next();
            let description = quote!(&TYPE.variants[#index].fields[#at]);
            let read = match () {
                () if field.options.derived => {
                    return (quote!(), quote!(#member: Default::default()));
                }
                () if field.options.identity => {
                    return (quote!(), quote!(#member: reader.identity()));
                }
                () if field.options.flatten => quote!(schema::Record::read_fields(fields, reader)),

                () => quote!(fields.take(#description, reader)),
            };
            (quote!(let #value = #read;), quote!(#member: #value?))
        })
        .unzip();
    let path = path(item, variant);
    quote!(#(#reads)* Some(#path { #(#inits),* }))
}
