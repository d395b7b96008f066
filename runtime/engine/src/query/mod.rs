//! Questions about the world. Nothing here changes it.

mod aim;
mod amount;
mod appearance;
mod attack;
mod condition;
mod damage;
mod dice;
mod draw;
mod light;
mod limits;
mod marks;
mod passage;
mod property;
mod rigging;
mod rule_sets;
mod scope;
mod select;
mod senses;
mod stats;
mod windups;

pub use aim::{Area, aim_at, clear_line, flight_path, landing_area, trace};
pub use appearance::{is_identified, item_view};
pub use attack::{Attack, AttackResult, attack_scope, further_blows, has_blow, weapon_aim};
pub use damage::Damage;
pub use dice::{Dice, Eval, FixedDice, Stream, Streams};
pub use draw::Drawn;
pub use light::{brightness, has_brightness, lamplight, lamps};
pub use limits::{cooldown_left, outlasts_floor, remaining};
pub use marks::{is_immune, status_is, template_is, terrain_is};
pub use passage::{
    Passage, beyond_wall, hole_for, is_free, is_free_ground, is_needed, key_for, lacks_key,
    passage, passage_at,
};
pub use property::{spares, uses_left};
pub use rigging::Rigging;
pub use rule_sets::{
    ActiveRuleSet, Origin, Tactics, body_rule_sets, each_ability, each_cached_rule_set,
    each_granted_ability, each_lasting_rule_set, each_own_rule_set, each_rule_set,
    each_terrain_rule_set, each_uncached_rule_set, each_uncached_rule_set_in_effect, tactics,
};
pub use scope::{EventContext, EventFlags, Scope, Target};
pub use select::Targets;
pub use senses::{
    MONSTER_SIGHT, actor_view, actor_view_as_if_seen, allied, apparent_occupant, can_point_at,
    hostile, in_view, is_own_summon, is_sensed, may_change_side, message_roles, sees, side,
};
pub use stats::{aptitude, cap, core_meter, core_stat, flag, natural, stat, worth};
pub use windups::marked_tiles;
