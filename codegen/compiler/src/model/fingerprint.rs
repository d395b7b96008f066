//! A hash of everything that the engine gets.

use xxhash_rust::xxh3::Xxh3;

use super::Content;
use crate::schema::Data;

impl Content {
    /// The release and a hash of the content. Files, lines, comments and the order of files do not count.
    pub fn rules(&self) -> String {
        let mut hasher = Xxh3::new();
        for entry in self.entries() {
            feed(&mut hasher, &Data::Ref(entry.link.kind, entry.campaign));
            feed(&mut hasher, &Data::Text(entry.id));
            feed(&mut hasher, &entry.value.data());
        }
        format!("{}+{:016x}", env!("CARGO_PKG_VERSION"), hasher.digest())
    }
}

/// The schema fixes the type of each value, so only lengths and variants are needed to tell values apart.
fn feed(hasher: &mut Xxh3, data: &Data) {
    let (numbers, inner): ([u64; 2], &[Data]) = match data {
        Data::Bool(truth) => ([(*truth).into(), 0], &[]),
        Data::Integer(number) => ([*number as u64, 0], &[]),
        Data::Text(text) => ([xxhash_rust::xxh3::xxh3_64(text.as_bytes()), 0], &[]),
        Data::Glyph(glyph) => ([(*glyph).into(), 0], &[]),
        Data::Interval { min, max } => ([*min as u64, *max as u64], &[]),
        Data::Ref(kind, index) => ([kind.index as u64, *index as u64], &[]),
        Data::Set(_, bits) => ([*bits, 0], &[]),
        Data::Option(None) => ([0, 0], &[]),
        Data::Option(Some(inner)) | Data::Box(inner) => ([1, 0], std::slice::from_ref(inner)),
        Data::List(items) => ([items.len() as u64, 0], items),
        Data::Pair(pair) => ([0, 0], &pair[..]),
        Data::Variant(_, variant, fields) => ([*variant as u64, 0], fields),
    };
    hasher.update(numbers.map(u64::to_le_bytes).as_flattened());
    inner.iter().for_each(|item| feed(hasher, item));
}
