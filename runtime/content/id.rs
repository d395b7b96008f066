//! What every id can do.

use std::fmt;

use super::CampaignId;

/// A place in one table. It derefs to its entry, and is stored as the text `campaign/id`.
pub trait Id: Copy + Ord + std::hash::Hash + 'static {
    type Entry: 'static;

    /// How many entries the table has, over all campaigns.
    const COUNT: usize;

    /// Every id with its campaign and text, in the order of those.
    fn rows() -> &'static [(Self, CampaignId, &'static str)];

    /// Every id that old saves may hold but the content no longer has, with its successor unless it is retired.
    fn former() -> &'static [(Option<Self>, CampaignId, &'static str)];

    fn get(self) -> &'static Self::Entry;

    fn index(self) -> usize;

    fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        Self::rows().iter().map(|&(id, ..)| id)
    }

    /// The id as content spells it, without its campaign.
    fn key(self) -> &'static str {
        Self::rows()[self.index()].2
    }

    fn campaign(self) -> CampaignId {
        Self::rows()[self.index()].1
    }

    /// The campaign's entry with this id, in any letter case.
    fn find(campaign: CampaignId, key: &str) -> Option<Self> {
        let wanted = key.bytes().map(|byte| byte.to_ascii_lowercase());
        let place = Self::rows().binary_search_by(|row| {
            row.1.cmp(&campaign).then_with(|| row.2.bytes().cmp(wanted.clone()))
        });
        place.ok().map(|place| Self::rows()[place].0)
    }
}

impl CampaignId {
    /// The campaign that is played unless another is asked for: the program's namesake, or else the first.
    pub fn preferred() -> Self {
        let namesake = env!("CARGO_PKG_NAME").split('-').next().and_then(Self::named);
        namesake.or(Self::all().next()).expect("the compiler refuses a folder with no campaign")
    }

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
    let id = CampaignId::named(campaign).and_then(|campaign| {
        I::find(campaign, key)
            .or_else(|| I::former().iter().find(|row| (row.1, row.2) == (campaign, key))?.0)
    });
    id.ok_or_else(|| {
        serde::de::Error::custom(format_args!("unknown {} id {text:?}", table.to_lowercase()))
    })
}

/// Wraps a table's generated enum in its public id type.
macro_rules! id_type {
    ($id:ident, $key:ident, $entry:ident, $table:ident, $rows:ident, $former:ident, $count:literal) => {
        #[doc = concat!("Names one [`", stringify!($entry), "`].")]
        #[derive(Clone, Copy)]
        pub struct $id($key);

        impl $id {
            /// The id at a place in its table, for generated code outside the game.
            pub const fn at(place: usize) -> Self {
                $rows[place].0
            }
        }

        impl Id for $id {
            type Entry = $entry;

            const COUNT: usize = $count;

            fn rows() -> &'static [(Self, CampaignId, &'static str)] {
                &$rows
            }

            fn former() -> &'static [(Option<Self>, CampaignId, &'static str)] {
                $former
            }

            #[inline]
            fn get(self) -> &'static $entry {
                $table[self.index()]
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::ops::Deref for $id {
            type Target = $entry;

            #[inline]
            fn deref(&self) -> &$entry {
                self.get()
            }
        }

        impl PartialEq for $id {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.index() == other.index()
            }
        }

        impl Eq for $id {}

        impl PartialOrd for $id {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $id {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.index().cmp(&other.index())
            }
        }

        // By its text, so that a hash does not change when another entry is added.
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
                id::deserialize(deserializer, stringify!($entry))
            }
        }
    };
}
pub(super) use id_type;
