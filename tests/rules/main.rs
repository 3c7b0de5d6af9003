//! The rules, the formats and the content, tested natively through the crate's own interface.

#![cfg(not(target_arch = "wasm32"))]

mod bistro;
mod bistro_host;
mod cards;
mod conductor;
mod conductor_property;
mod dating;
mod dating_occasions;
mod discussion;
mod drafts;
mod evening;
mod fatal_setup;
mod finale;
mod house_rules;
mod import;
mod links;
mod locales;
mod mangled;
mod mansion;
mod monkey;
mod narration;
mod occasions;
mod overlap;
mod packs;
mod paste;
mod play_outs;
mod record;
mod recordings;
mod referee;
mod roster;
mod rota;
mod saving;
mod scene;
mod secrecy;
mod soundtrack;
mod special_cards;
mod storage;
mod table;
mod tablet;
mod type_size;
mod votes;
mod waiting;
mod ways;
