use eldritch_engine::base::Pos;
use eldritch_engine::base::fov::FieldOfView;

use super::*;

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
