//! What the player is shown of a hero before the run begins.

use eldritch_engine::content::{Id, RuleSet, StatId};
use eldritch_engine::game::log::capitalized;
use eldritch_engine::game::{Game, Setup};

use crate::palette::QUIET;
use crate::widgets::{Line, blank, heading, joined, labelled, plain, raw, span};
use crate::{cards, hero_description};

/// A race or a class.
pub fn described(
    name: &'static str,
    flavor: &'static str,
    rule_set: &'static RuleSet,
    aptitude: &[(StatId, i32)],
) -> Vec<Line> {
    [heading(name), cards::flavor(flavor), blank()]
        .into_iter()
        .chain(cards::rules(rule_set))
        .chain(cards::aptitudes(aptitude))
        .collect()
}

/// The hero as the run would begin.
pub fn preview(setup: Setup) -> Vec<Line> {
    let game = Game::new(setup);
    let view = game.view();
    let pairs = |pairs: Vec<(&'static str, i32)>| {
        joined(
            pairs
                .into_iter()
                .map(|(name, value)| vec![span(name, QUIET), raw(format!(" {value}"))]),
            ", ",
        )
    };
    let campaign = setup.campaign.get();
    let mut lines = vec![
        plain(capitalized(&hero_description(view))),
        blank(),
        pairs(campaign.attributes.iter().map(|&stat| (stat.get().name, view.stat(stat))).collect()),
        pairs(
            campaign
                .hud
                .iter()
                .filter_map(|&meter| Some((meter.get().name, view.value(meter)?)))
                .collect(),
        ),
        blank(),
    ];
    lines.extend(outfit(&game));
    lines
}

/// What the hero carries and knows.
pub fn outfit(game: &Game) -> Vec<Line> {
    let view = game.view();
    let is_money =
        |meter| view.campaign().index.items.iter().any(|item| item.currency == Some(meter));
    let purse = view.meters().filter(|held| held.value > 0 && is_money(held.meter));
    let purse = purse.map(|held| format!("{} {}", held.value, held.meter.name));
    let kit: Vec<_> = view.pack().map(|item| item.label()).chain(purse).collect();
    let powers: Vec<_> =
        view.abilities().map(|power| power.ability.get().name.to_owned()).collect();
    let lists =
        [("Carries:", kit), ("Knows:", powers)].into_iter().filter(|(_, list)| !list.is_empty());
    lists.map(|(label, list)| labelled(label, list.join(", "))).collect()
}
