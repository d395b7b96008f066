//! The game's content, compiled: [`TABLES`], and for each table an enum such as [`MonsterKey`].

include!(concat!(env!("OUT_DIR"), "/content.rs"));
