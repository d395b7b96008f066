//! `#[derive(Model)]`: from one Rust type, how it is read from YAML, described, emitted and walked.
//!
//! The attributes are listed in the `schema` module of `eldritch-compiler`, which is the only user.

mod expand;
mod input;

#[proc_macro_derive(Model, attributes(model))]
pub fn derive_model(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let item = syn::parse(input).and_then(|input| input::Item::new(&input));
    item.map_or_else(syn::Error::into_compile_error, |item| expand::model(&item)).into()
}
