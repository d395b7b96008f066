//! The [`Id`] trait, and the macro that defines an id type for each table.

use std::fmt;

use super::{CampaignId, MissingId};

/// The entries of one kind, over all campaigns.
pub struct Listing<I: Id> {
    pub entries: &'static [&'static I::Entry],
    /// Every id with its campaign and text, in the order of those.
    pub rows: &'static [(I, CampaignId, &'static str)],
    /// Every id that old saves may hold but the content no longer has, with its successor unless it is retired.
    pub former: &'static [(Option<I>, CampaignId, &'static str)],
}

/// An index into one table. It derefs to its entry, and is stored as the text `campaign/id`.
pub trait Id: Copy + Ord + std::hash::Hash + 'static {
    type Entry: 'static;

    fn table() -> &'static Listing<Self>;

    fn index(self) -> usize;

    #[inline]
    fn get(self) -> &'static Self::Entry {
        Self::table().entries[self.index()]
    }

    fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        Self::table().rows.iter().map(|&(id, ..)| id)
    }

    /// The id as content spells it, without its campaign.
    fn key(self) -> &'static str {
        Self::table().rows[self.index()].2
    }

    fn campaign(self) -> CampaignId {
        Self::table().rows[self.index()].1
    }

    /// The campaign's entry with this id, in any letter case.
    fn find(campaign: CampaignId, key: &str) -> Option<Self> {
        let wanted = key.bytes().map(|byte| byte.to_ascii_lowercase());
        let index = Self::table().rows.binary_search_by(|row| {
            row.1.cmp(&campaign).then_with(|| row.2.bytes().cmp(wanted.clone()))
        });
        index.ok().map(|index| Self::table().rows[index].0)
    }
}

impl CampaignId {
    /// The campaign with this folder name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all()
            .find(|campaign| campaign.key().chars().eq(name.chars().flat_map(char::to_lowercase)))
    }
}

fn is_campaign<I: Id>() -> bool {
    std::any::TypeId::of::<I>() == std::any::TypeId::of::<CampaignId>()
}

/// Writes `campaign/id`, or for a campaign just its name.
pub(super) fn write<I: Id>(id: I, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if is_campaign::<I>() {
        f.write_str(id.key())
    } else {
        write!(f, "{}/{}", id.campaign().key(), id.key())
    }
}

pub(super) fn deserialize<'de, I: Id, D: serde::Deserializer<'de>>(
    deserializer: D,
    table: &str,
) -> Result<I, D::Error> {
    let text: String = serde::Deserialize::deserialize(deserializer)?;
    let (campaign, key) =
        text.split_once('/').unwrap_or((&text, if is_campaign::<I>() { &text } else { "" }));
    let missing = |id: &str, retired| {
        serde::de::Error::custom(MissingId { table: table.into(), id: id.into(), retired })
    };
    let campaign = CampaignId::named(campaign).ok_or_else(|| missing(campaign, false))?;
    if let Some(id) = I::find(campaign, key) {
        return Ok(id);
    }
    let former = I::table().former.iter().find(|row| (row.1, row.2) == (campaign, key));
    former.and_then(|&(successor, ..)| successor).ok_or_else(|| missing(&text, former.is_some()))
}

/// Defines the id type of a table.
macro_rules! id_type {
    ($id:ident, $entry:ident, $table:ident) => {
        #[doc = concat!("Names one [`", stringify!($entry), "`].")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id(std::num::NonZeroU16);

        impl $id {
            /// The id at a place in its table, for generated code.
            pub const fn at(index: usize) -> Self {
                assert!(index < u16::MAX as usize);
                Self(std::num::NonZeroU16::MIN.saturating_add(index as u16))
            }
        }

        impl Id for $id {
            type Entry = $entry;

            #[inline]
            fn table() -> &'static Listing<Self> {
                &tables().$table
            }

            #[inline]
            fn index(self) -> usize {
                usize::from(self.0.get()) - 1
            }
        }

        impl std::ops::Deref for $id {
            type Target = $entry;

            #[inline]
            fn deref(&self) -> &$entry {
                self.get()
            }
        }

        // It hashes its text and not its index, so that a hash does not change when another entry
        // is added.
        impl std::hash::Hash for $id {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.key().hash(state);
            }
        }

        impl std::fmt::Debug for $id {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                id::write(*self, f)
            }
        }

        impl serde::Serialize for $id {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&format_args!("{self:?}"))
            }
        }

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                id::deserialize(deserializer, stringify!($table))
            }
        }
    };
}
pub(super) use id_type;
