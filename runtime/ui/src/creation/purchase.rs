//! Spending a new hero's points on attributes.

use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::{Game, Setup};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::Draft;
use crate::input::{Input, KeyCode};
use crate::palette::{self, QUIET};
use crate::widgets::{Menu, MenuRow, Reply, blank, joined, labelled, line, raw, span};
use crate::{Context, Controls, Flow, Screen};

pub(super) struct PurchaseScreen {
    draft: Draft,
    /// Each row's value is its attribute's place in the campaign's list.
    menu: Menu<usize>,
}

impl PurchaseScreen {
    pub fn new(mut draft: Draft) -> Self {
        draft.setup.bought = Some(draft.setup.purchases());
        Self { menu: menu(draft.setup), draft }
    }

    /// Buys or returns a point of the attribute under the cursor, if the hero can afford that.
    fn adjust(&mut self, by: i8) -> Flow {
        let setup = &mut self.draft.setup;
        let mut wanted = setup.purchases();
        if let Reply::Chosen(place) = self.menu.choice() {
            wanted[place] = wanted[place].saturating_add_signed(by);
        }
        if setup.points_left(wanted).is_some() {
            setup.bought = Some(wanted);
            self.menu = menu(*setup).continuing(&self.menu);
        }
        Flow::Stay
    }
}

impl Screen for PurchaseScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let key = if let Input::Key(key) = input { Some(key.code) } else { None };
        match key {
            Some(KeyCode::Right | KeyCode::Char('l' | '6' | '+' | '=')) => self.adjust(1),
            Some(KeyCode::Left | KeyCode::Char('h' | '4' | '-')) => self.adjust(-1),
            _ => match self.menu.respond(input) {
                Reply::Closed => Flow::Close,
                // A click only moves the cursor.
                Reply::Chosen(_) if key.is_some() => self.draft.go_on(self.draft.setup, context),
                Reply::Chosen(_) | Reply::Stay => Flow::Stay,
            },
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        self.menu.render(buffer.area, buffer);
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(self.menu.controls())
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
    let pools =
        joined(pools.map(|pool| labelled(pool.meter.name, pool.max.to_string()).spans), ", ");
    let costs = campaign.creation.buy.iter().flat_map(|buy| (1..).zip(buy.costs));
    let costs: Vec<_> = costs.map(|(by, cost)| format!("+{by} costs {cost}")).collect();
    let left = setup.points_left(bought).unwrap_or(0);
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
