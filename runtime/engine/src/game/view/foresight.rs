//! What the hero can tell of a rule before it fires: whether there is one, and whether its `if` holds.
//!
//! A condition is true, false or unknown. It is unknown when it rolls dice, or asks about something
//! that the hero cannot work out. Hidden statuses and unidentified items count as absent, since that
//! is what the hero believes, and so a warning never gives one away.

use super::View;
use crate::content::{
    Expr, Id, ItemId, Mark, Role, Rule, Shown, State, TerrainId, Test, Trigger, Variable,
};
use crate::query::{self, ActiveRuleSet, Origin, Scope, Target};
use crate::world::{HERO, ItemView};

/// The covers of a tile, each with its turns left or its volume.
type Covers = [Option<(TerrainId, u16)>; 3];

/// Something that the hero is about to do.
#[derive(Clone, Copy)]
pub(super) struct PlannedAction {
    /// The ground and covers that `tile` stands for, if they are known.
    pub tile: Option<(TerrainId, Covers)>,
    /// Whether the hero will be standing on that tile.
    pub underfoot: bool,
    /// What `item` stands for, taken to be of this kind.
    pub item: Option<(ItemId, ItemView)>,
    /// The state that the action leaves the hero in: `moving`, `waiting`, `attacking` or none.
    pub state: Option<State>,
}

impl PlannedAction {
    pub fn step(ground: TerrainId, covers: impl IntoIterator<Item = (TerrainId, u16)>) -> Self {
        let mut covers = covers.into_iter().fuse();
        let tile = Some((ground, std::array::from_fn(|_| covers.next())));
        Self { tile, underfoot: true, item: None, state: Some(State::Moving) }
    }

    /// The ground, and then each cover with its amount.
    pub fn amounts(&self) -> impl Iterator<Item = (TerrainId, u16)> + use<> {
        self.tile.into_iter().flat_map(|(ground, covers)| {
            std::iter::once((ground, 0)).chain(covers.into_iter().flatten())
        })
    }

    pub fn layers(&self) -> impl Iterator<Item = TerrainId> + use<> {
        self.amounts().map(|(terrain, _)| terrain)
    }
}

/// Works out `and`, `or` and `not` over tests whose outcome may be unknown.
pub(super) fn decide(test: &Test, single: &impl Fn(&Test) -> Option<bool>) -> Option<bool> {
    let (tests, decisive) = if let Test::All(tests) = test {
        (tests, false)
    } else if let Test::Any(tests) = test {
        (tests, true)
    } else if let Test::Not(test) = test {
        return decide(test, single).map(|holds| !holds);
    } else {
        return single(test);
    };
    let mut outcome = Some(!decisive);
    for test in *tests {
        match decide(test, single) {
            Some(holds) if holds == decisive => return Some(decisive),
            Some(_) => {}
            None => outcome = None,
        }
    }
    outcome
}

/// The rules of a rule set and its traits that have a trigger, each with the part that holds it.
pub(super) fn rules_of(
    active: ActiveRuleSet,
    trigger: Trigger,
) -> impl Iterator<Item = (ActiveRuleSet, &'static Rule)> {
    let parts = active.parts().filter(move |part| part.rule_set.reacts_to(trigger));
    parts
        .flat_map(|part| part.rule_set.rules.iter().map(move |rule| (part, rule)))
        .filter(move |(_, rule)| rule.when == trigger)
}

impl View<'_> {
    /// An action taken where the hero stands.
    pub(super) fn here(self, state: Option<State>) -> PlannedAction {
        let (map, pos) = (self.map(), self.pos());
        let tile = map
            .ground(pos)
            .and_then(|ground| PlannedAction::step(ground, map.cover_amounts(pos)).tile);
        PlannedAction { tile, underfoot: true, item: None, state }
    }

    /// The kind of a known item, or every kind that an unidentified one could be.
    pub fn possible_kinds(self, item: &ItemView) -> impl Iterator<Item = ItemId> + use<> {
        let (name, all) = (item.name, self.campaign().get().index.items);
        let alike =
            if item.kind.is_some() { &[] } else { all }.iter().copied().filter(move |kind| {
                kind.unknown == Some(name)
                    || kind.looks.is_some_and(|tag| tag.looks.contains(&name))
            });
        item.kind.into_iter().chain(alike)
    }

    /// Visits the hero's own rule sets, and those of gear and gods, that the player has been shown.
    pub(super) fn each_known_rule_set(self, mut visit: impl FnMut(ActiveRuleSet)) {
        query::each_cached_rule_set(self.world, self.me(), |active| {
            if self.knows_of(&active) {
                visit(active);
            }
        });
    }

    pub(super) fn knows_of(self, active: &ActiveRuleSet) -> bool {
        match active.origin {
            Origin::Status(status, _) => !status.hidden,
            Origin::Gear(id) => {
                let item = query::item_view(self.world, self.world.object(id));
                let templates = item.templates.into_iter().flatten();
                let known = templates.map(|template| &template.get().rule_set);
                known
                    .chain(item.kind.map(|kind| &kind.get().rule_set))
                    .any(|rule_set| std::ptr::eq(rule_set, active.rule_set))
            }
            Origin::Nature => !self.world.player.progress.bands.iter().any(|&(meter, band)| {
                meter.shown == Shown::Hidden
                    && std::ptr::eq(&meter.bands[usize::from(band)].rule_set, active.rule_set)
            }),
            Origin::God(_) | Origin::Terrain(_) => true,
        }
    }

    /// Whether a test will hold on a planned action, if the hero can tell.
    pub(super) fn foresee(
        self,
        scope: &Scope,
        planned: &PlannedAction,
        test: &Test,
    ) -> Option<bool> {
        decide(test, &|test| self.foresee_single(scope, planned, test))
    }

    fn foresee_single(self, scope: &Scope, planned: &PlannedAction, test: &Test) -> Option<bool> {
        let is_me = |role| role == Role::Me || role == Role::Player && self.me() == HERO;
        let carries = |mark, must_wear: bool| {
            let mut pack = self.pack().filter(|held| held.equipped || !must_wear);
            pack.any(|held| held.kind.is_some_and(|kind| item_is(kind, &held, mark) == Some(true)))
        };
        match test {
            Test::Is(Role::Tile, mark) => tile_is(planned, mark),
            Test::Is(Role::Event, Mark::State(State::First)) => {
                planned.item.map(|(_, item)| !item.taken)
            }
            Test::Is(Role::Item | Role::Event, mark) => {
                planned.item.and_then(|(kind, item)| item_is(kind, &item, mark))
            }
            Test::Is(role, mark) if is_me(*role) => self.hero_is(scope, planned, mark),
            Test::On(role, mark) if is_me(*role) && planned.underfoot => tile_is(planned, mark),
            Test::Has(role, mark) if is_me(*role) => Some(carries(mark, false)),
            Test::Wears(role, mark) if is_me(*role) => Some(carries(mark, true)),
            Test::Compare(left, _, right) if is_certain(left) && is_certain(right) => {
                Some(scope.holds(self.world.mean(), test))
            }
            Test::All(_)
            | Test::Any(_)
            | Test::Not(_)
            | Test::Is(..)
            | Test::On(..)
            | Test::Beside(..)
            | Test::Has(..)
            | Test::Wears(..)
            | Test::Compare(..)
            | Test::Chance(_)
            | Test::Passes(..) => None,
        }
    }

    fn hero_is(self, scope: &Scope, planned: &PlannedAction, mark: &Mark) -> Option<bool> {
        match *mark {
            Mark::Status(status) if status.hidden => Some(false),
            Mark::Tag(tag) => {
                let mut found = false;
                query::each_own_rule_set(self.world, self.me(), |active| {
                    found |= self.knows_of(&active) && active.rule_set.has_tag(tag);
                });
                Some(found)
            }
            Mark::State(state @ (State::Moving | State::Waiting | State::Attacking)) => {
                Some(planned.state == Some(state))
            }
            Mark::State(state) if !matches!(state, State::Hero | State::Alive) => None,
            _ => Some(scope.is(self.world, Target::Actor(self.me()), mark)),
        }
    }
}

fn tile_is(planned: &PlannedAction, mark: &Mark) -> Option<bool> {
    planned.tile.filter(|_| matches!(mark, Mark::Terrain(_) | Mark::Tag(_)))?;
    Some(planned.layers().any(|terrain| query::terrain_is(terrain, mark)))
}

fn item_is(kind: ItemId, item: &ItemView, mark: &Mark) -> Option<bool> {
    let mut templates = item.templates.into_iter().flatten();
    match *mark {
        Mark::Item(wanted) => Some(kind == wanted),
        Mark::Template(wanted) => Some(templates.any(|laid| laid == wanted)),
        Mark::Tag(tag) => {
            Some(kind.rule_set.has_tag(tag) || templates.any(|laid| laid.rule_set.has_tag(tag)))
        }
        Mark::State(State::Weapon) => Some(kind.damage.is_some()),
        Mark::State(State::Known) => Some(item.kind.is_some()),
        _ => None,
    }
}

/// Whether the hero knows beforehand exactly what an amount will come to.
fn is_certain(expr: &Expr) -> bool {
    let is_hero = |role| matches!(role, Role::Me | Role::Player);
    match *expr {
        Expr::Number(_) => true,
        Expr::Stat(role, _) | Expr::Natural(role, _) => is_hero(role),
        Expr::Meter(role, meter) => is_hero(role) && meter.shown != Shown::Hidden,
        Expr::Variable(variable) => {
            matches!(variable, Variable::Depth | Variable::Turn | Variable::Power)
        }
        Expr::Binary(_, left, right) => is_certain(left) && is_certain(right),
        Expr::Dice(..) | Expr::Between(..) | Expr::Property(..) | Expr::Count(_) => false,
    }
}
