//! Fetching the keys of a floor's vaults, and working the controls that open a way.

use eldritch_engine::base::Pos;
use eldritch_engine::game::view::Work;
use eldritch_engine::game::{Command, ItemView};

use crate::view::View;
use crate::{Bot, allowed};

impl Bot {
    /// Does the nearest such thing, or steps toward it.
    pub(crate) fn work_machines(&mut self, view: View) -> Option<Command> {
        let (map, here) = (view.map(), view.pos());
        let is_key = |item: &ItemView| {
            item.fits_on == Some(view.depth()) && !item.prize && view.has_room_for(item)
        };
        let keys = map.items().filter(|(_, item)| is_key(item)).map(|(pos, _)| (pos, Work::Take));
        let controls = map.controls().filter(|&control| map.opens_a_way(control));
        let mut jobs: Vec<_> = keys.chain(controls.map(|it| (it.pos, it.work))).collect();
        jobs.retain(|&(pos, work)| {
            !matches!(work, Work::Kill | Work::Free) && !self.floor.refused_controls.contains(&pos)
        });
        let is_in_reach = |&(pos, work): &(Pos, Work), from: Pos| {
            from.distance(pos) <= i32::from(matches!(work, Work::Use(_)))
        };
        if let Some(&(pos, work)) = jobs.iter().find(|job| is_in_reach(job, here)) {
            let command = match work {
                Work::Use(action) => Some(Command::Interact(pos, action)),
                Work::Step | Work::Take | Work::Kill | Work::Free => {
                    let mut wanted =
                        view.underfoot().filter(|(_, item)| item.prize || is_key(item));
                    wanted.next().map(|(index, _)| Command::PickUp(index))
                }
            };
            let command = command.and_then(|command| allowed(view, command));
            self.floor.refused_controls.extend(command.is_none().then_some(pos));
            return command;
        }
        jobs.first()?;
        let can_stand = |pos| map.is_crossable(pos) == Some(true);
        self.approach(view, |from| can_stand(from) && jobs.iter().any(|job| is_in_reach(job, from)))
    }
}
