//! A creature's meters.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::{CampaignId, CoreMeter, MeterId};

const MAX_METERS: usize = 24;

/// The meters are in the order of their slots, except between loading and `fit_to_campaign`.
#[derive(Clone)]
pub struct Meters(ArrayVec<(MeterId, i32), MAX_METERS>);

impl Meters {
    pub fn zeroed(campaign: CampaignId) -> Self {
        Self(campaign.index.meters.iter().map(|&meter| (meter, 0)).collect())
    }

    pub fn get(&self, meter: MeterId) -> i32 {
        self.0[meter.slot].1
    }

    pub fn core(&self, meter: CoreMeter) -> i32 {
        self.0[meter as usize].1
    }

    pub fn set(&mut self, meter: MeterId, value: i32) {
        self.0[meter.slot].1 = value;
    }

    /// Fits loaded meters to today's content. A capped meter that the save lacks starts full.
    pub fn fit_to_campaign(&mut self, campaign: CampaignId) {
        let loaded = std::mem::replace(self, Self::zeroed(campaign));
        for (meter, value) in &mut self.0 {
            let saved = loaded.0.iter().find(|(other, _)| other == meter).map(|&(_, value)| value);
            let start = if meter.max.is_some() { meter.range.max } else { 0 };
            *value = saved.unwrap_or(start).clamp(meter.range.min, meter.range.max);
        }
    }
}

impl Serialize for Meters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.iter().copied().filter(|(meter, value)| *value != 0 || meter.max.is_some()),
        )
    }
}

impl<'de> Deserialize<'de> for Meters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(BTreeMap::deserialize(deserializer)?.into_iter().take(MAX_METERS).collect()))
    }
}
