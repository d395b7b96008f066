//! Spending a new hero's points on attributes.

use crate::input::KeyCode;

use super::console::{Console, Leave, Screen};
use super::palette::{self, QUIET};
use super::widgets::*;
use crate::input::Input;
use eldritch_engine::content::*;
use eldritch_engine::game::{Game, Setup};

/// What is bought of each attribute, or `None` if the player backs out.
pub fn ask(console: &mut Console, setup: Setup) -> Result<Option<[u8; 8]>, Leave> {
    let (mut bought, mut earlier) = (setup.purchases(), None);
    loop {
        let fresh = menu(Setup { bought: Some(bought), ..setup });
        let mut menu = match &earlier {
            Some(earlier) => fresh.continuing(earlier),
            None => fresh,
        };
        let input = console.offer(&mut menu)?;
        let by = match input {
            Input::Key(key)
                if matches!(key.code, KeyCode::Right | KeyCode::Char('l' | '6' | '+' | '=')) =>
            {
                1
            }
            Input::Key(key)
                if matches!(key.code, KeyCode::Left | KeyCode::Char('h' | '4' | '-')) =>
            {
                -1
            }
            _ => match menu.handle(&input) {
                Reply::Closed => return Ok(None),
                Reply::Chosen(_) if matches!(input, Input::Key(_)) => return Ok(Some(bought)),
                _ => 0,
            },
        };
        if let Reply::Chosen(place) = menu.choice() {
            let mut wanted = bought;
            wanted[place] = wanted[place].saturating_add_signed(by);
            bought = setup.change_from(wanted).map_or(bought, |_| wanted);
        }
        earlier = Some(menu);
    }
}

fn menu(setup: Setup) -> Menu<usize> {
    let (game, campaign, bought) = (Game::new(setup), setup.campaign.get(), setup.purchases());
    let view = game.view();
    let rows = campaign.attributes.iter().zip(bought).enumerate().map(|(place, (&stat, by))| {
        let label = vec![
            raw(format!("{:14}{:>3}", stat.name, view.stat(stat))),
            span(format!("  ({by:+})  {}", stat.flavor.unwrap_or_default()), QUIET),
        ];
        MenuRow::new(label, place)
    });
    let pools = view.meters().filter(|reading| reading.meter.max.is_some() && reading.max > 0);
    let pools = joined(pools.map(|pool| fact(pool.meter.name, pool.max.to_string()).spans), ", ");
    let costs = campaign.creation.buy.iter().flat_map(|buy| (1..).zip(buy.costs));
    let costs: Vec<_> = costs.map(|(by, cost)| format!("+{by} costs {cost}")).collect();
    let left = setup.change_from(bought).unwrap_or(0);
    let intro = vec![
        line(format!("{}.", costs.join(", ")), QUIET),
        line(
            format!("Points left: {left}"),
            palette::tone(if left > 0 { Tone::Good } else { Tone::Plain }),
        ),
        blank(),
    ];
    let rows = rows.chain([MenuRow::note(blank()), MenuRow::note(pools)]);
    Menu::new("Spend your points", "keep these", rows.collect())
        .intro(intro)
        .also("Left/Right", "less, more")
        .also("Up/Down", "move")
}
