//! The rules of play, on the small campaigns in `tests/content`.

mod assist;
mod combat;
mod consent;
mod extremes;
mod floors;
mod layouts;
mod marks;
mod names;
mod rules;
mod saving;
mod scene;
mod sight;
mod view;
