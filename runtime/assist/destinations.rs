//! The places that travel can be asked for by name.

use crate::base::Pos;
use crate::game::view::{Landmark, Site};
use crate::game::{Goods, View};

#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub depth: i32,
    pub pos: Pos,
    pub what: Attraction,
}

#[derive(Clone, Copy, Debug)]
pub enum Attraction {
    Place(Landmark),
    Item(Goods),
}

/// Every known landmark and loose item: this floor's first and nearest first, then those of nearer
/// floors. Of each kind of feature, a floor lists one.
pub fn destinations(view: View) -> Vec<Destination> {
    let mut all = Vec::new();
    for chart in view.charts() {
        let (depth, here) = (chart.depth(), chart.depth() == view.depth());
        let mut landmarks: Vec<_> = chart.landmarks().collect();
        landmarks.sort_by_key(|mark| (mark.terrain, view.pos().distance(mark.pos)));
        landmarks.dedup_by(|one, other| one.site == Site::Feature && one.terrain == other.terrain);
        let places = landmarks.into_iter().map(|mark| (mark.pos, Attraction::Place(mark)));
        let items = chart.items().filter(|(_, goods)| !goods.fixed);
        let items = items.map(|(pos, goods)| (pos, Attraction::Item(goods)));
        let elsewhere = places.chain(items).filter(|&(pos, _)| !here || pos != view.pos());
        all.extend(elsewhere.map(|(pos, what)| Destination { depth, pos, what }));
    }
    all.sort_by_key(|to| {
        let is_item = matches!(to.what, Attraction::Item(_));
        ((to.depth - view.depth()).abs(), to.depth, is_item, view.pos().distance(to.pos))
    });
    all
}
