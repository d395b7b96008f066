//! The rules of play, on the small campaigns in `tests/content`.

mod assist;
mod combat;
mod extremes;
mod floors;
mod rules;
mod saving;
mod scene;
mod sight;
mod view;
