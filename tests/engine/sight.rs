use eldritch_engine::base::fov::{FieldOfView, REACH};
use eldritch_engine::base::{BitGrid, Pos, Random, Rect};

use super::*;

#[test]
fn of_two_open_tiles_each_sees_the_other_or_neither_does() {
    crate::install();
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

#[test]
fn what_is_in_view_follows_from_the_tiles_as_they_are_now() {
    crate::install();
    for (game, mut bot) in games(6, 200) {
        let mut stage = Stage::from(game);
        for step in 0..400 {
            let Some(command) = next(stage.game(), &mut bot) else { break };
            _ = stage.step(command);
            let floor = &stage.world().floor;
            let Some((eye, sight, light)) = floor.cache.viewpoint else { continue };
            let field = FieldOfView::cast_by_tile(eye, sight, |pos| floor.is_opaque(pos));
            let in_line = || field.tiles().filter(|&pos| floor.size().contains(pos));
            assert!(in_line().eq(floor.cache.in_line.iter()), "at step {step}");
            let shines = |pos: Pos| floor.tiles[pos].is_lit() && !floor.is_opaque(pos);
            let is_lit = |&pos: &Pos| {
                let nearer = pos.offset((eye.x - pos.x).signum(), (eye.y - pos.y).signum());
                eye.within(pos, light) || shines(if floor.is_opaque(pos) { nearer } else { pos })
            };
            if !stage.world().campaign.systems.contains(Systems::BRIGHTNESS) {
                assert!(in_line().filter(is_lit).eq(floor.cache.visible.iter()), "at step {step}");
            }
            assert!(floor.cache.visible.iter().all(|pos| floor.tiles[pos].remembered.is_some()));
        }
    }
}
