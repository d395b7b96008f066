//! The field of view, on random walls.

use eldritch_engine::base::fov::{FieldOfView, REACH};
use eldritch_engine::base::{BitGrid, Pos, Random, Rect};

use crate::scene::cases;

#[test]
fn of_two_open_tiles_each_sees_the_other_or_neither_does() {
    let eye = Pos::new(80, 40);
    for seed in 0..cases(12, 300) {
        let (dice, mut walls) = (Random::new(seed, 0), BitGrid::default());
        let radius = dice.between(1, REACH);
        for pos in Rect::around(eye, REACH)
            .tiles()
            .filter(|&pos| pos != eye && dice.percent(seed as i32 % 12))
        {
            walls.insert(pos);
        }
        let from = |origin| {
            FieldOfView::cast_by_tile(origin, radius, |pos| {
                origin.distance(pos) > radius || walls.contains(pos)
            })
        };
        let seen: Vec<Pos> = from(eye).tiles().collect();
        for pos in
            Rect::around(eye, REACH).tiles().filter(|&pos| !walls.contains(pos) && dice.percent(5))
        {
            assert_eq!(
                seen.contains(&pos),
                from(pos).tiles().any(|back| back == eye),
                "{seed}: {pos:?}"
            );
            if seed % 12 == 0 {
                assert_eq!(seen.contains(&pos), eye.within(pos, radius), "{seed}: {pos:?}");
            }
        }
    }
}
