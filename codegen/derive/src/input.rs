//! The annotated type, with its attributes read.

use syn::ext::IdentExt;
use syn::{
    Attribute, Data, DeriveInput, Expr, ExprLit, Fields, Ident, Lit, LitStr, Member, Meta, Result,
    Type,
};

pub struct Item {
    pub name: Ident,
    pub doc: String,
    pub options: Options,
    pub is_enum: bool,
    /// A struct is its own one variant.
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub name: Ident,
    pub key: String,
    pub doc: String,
    pub fields: Vec<ParsedField>,
}

pub struct ParsedField {
    pub member: Member,
    pub name: String,
    pub key: String,
    pub doc: String,
    pub ty: Type,
    pub options: Options,
}

#[derive(Default)]
pub struct Options {
    pub key: Option<String>,
    pub default: Option<String>,
    pub short: Option<String>,
    pub draws: Option<String>,
    pub named_by: Option<String>,
    pub range: Option<Expr>,
    pub flatten: bool,
    pub derived: bool,
    pub identity: bool,
    pub build_only: bool,
    pub phrase: bool,
    pub verbs: bool,
    pub flags: bool,
}

impl Item {
    pub fn new(input: &DeriveInput) -> Result<Self> {
        let variants = match &input.data {
            Data::Struct(data) => vec![Variant::new(&input.ident, &[], &data.fields)?],
            Data::Enum(data) => data
                .variants
                .iter()
                .map(|it| Variant::new(&it.ident, &it.attrs, &it.fields))
                .collect::<Result<_>>()?,
            Data::Union(_) => {
                return Err(syn::Error::new_spanned(input, "a model is a struct or an enum"));
            }
        };
        let is_enum = matches!(input.data, Data::Enum(_));
        Ok(Self {
            name: input.ident.clone(),
            doc: doc(&input.attrs),
            options: options(&input.attrs)?,
            is_enum,
            variants,
        })
    }
}

impl Variant {
    fn new(name: &Ident, attrs: &[Attribute], fields: &Fields) -> Result<Self> {
        let key = options(attrs)?.key.unwrap_or_else(|| snake_case(&name.to_string()));
        let fields = fields.iter().zip(fields.members()).map(|(field, member)| {
            let options = options(&field.attrs)?;
            let name =
                field.ident.as_ref().map(|name| name.unraw().to_string()).unwrap_or_default();
            let key = options.key.clone().unwrap_or_else(|| name.clone());
            Ok(ParsedField {
                member,
                name,
                key,
                doc: doc(&field.attrs),
                ty: field.ty.clone(),
                options,
            })
        });
        Ok(Self {
            name: name.clone(),
            key,
            doc: doc(attrs),
            fields: fields.collect::<Result<_>>()?,
        })
    }
}

impl ParsedField {
    pub fn is_span(&self) -> bool {
        matches!(&self.ty, Type::Path(ty) if ty.path.is_ident("Span"))
    }

    pub fn is_emitted(&self) -> bool {
        !self.is_span() && !self.options.build_only
    }
}

fn options(attrs: &[Attribute]) -> Result<Options> {
    let mut options = Options::default();
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("model")) {
        attr.parse_nested_meta(|meta| {
            let text = || Ok::<_, syn::Error>(Some(meta.value()?.parse::<LitStr>()?.value()));
            match meta.path.require_ident()?.to_string().as_str() {
                "key" => options.key = text()?,
                "default" => options.default = text()?,
                "short" => options.short = text()?,
                "draws" => options.draws = text()?,
                "named_by" => options.named_by = text()?,
                "identity" => options.identity = true,
                "range" => options.range = Some(meta.value()?.parse()?),
                "flatten" => options.flatten = true,
                "derived" => options.derived = true,
                "build_only" => options.build_only = true,
                "phrase" => options.phrase = true,
                "verbs" => options.verbs = true,
                "flags" => options.flags = true,
                _ => return Err(meta.error("unknown model attribute")),
            }
            Ok(())
        })?;
    }
    Ok(options)
}

fn doc(attrs: &[Attribute]) -> String {
    let lines = attrs.iter().filter_map(|attr| match &attr.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}

fn snake_case(name: &str) -> String {
    let words = name
        .chars()
        .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()));
    words.skip(1).collect()
}
