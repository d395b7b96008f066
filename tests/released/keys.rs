//! The enums that the game's crate exports, which have a variant for each released id.

use eldritch_dungeon::{CampaignKey, ItemKey, MonsterKey, TABLES};
use eldritch_engine::content::{self, CampaignId, Id, ItemId, MonsterId};

#[test]
fn a_key_converts_into_the_id_of_its_entry() {
    content::install(&TABLES);
    let (goblin, sword) =
        (MonsterId::from(MonsterKey::ELDRITCH_GOBLIN), ItemId::from(ItemKey::ROGUE8_SWORD));
    assert_eq!((goblin.key(), sword.key()), ("goblin", "sword"));
    assert_eq!(sword.campaign(), CampaignId::from(CampaignKey::ROGUE8));
}
