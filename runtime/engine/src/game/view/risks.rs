//! What the hero knows that a step, a door, an item or an attack would cost.

use super::foresight::{PlannedAction, decide, rules_of};
use super::{Creature, Harm, Passage, Posture, TileDanger, View};
use crate::actions::Command;
use crate::content::{
    CoreMeter, Expr, Id, ItemId, Mark, MeterId, Role, Rule, State, StatusId, TerrainId, Test,
    Trigger,
};
use crate::query::{self, ActiveRuleSet, Origin, Scope};
use crate::world::{AppliedStatus, Hand, ItemView};

/// How many turns ahead the hero reckons with damage that comes each turn.
const TURNS_AHEAD: i32 = 20;

/// A known cost of a command, which an automatic action must ask about first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub action: RiskyAction,
    pub harm: Harm,
}

/// What a risky command does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RiskyAction {
    Cross(TerrainId),
    Open(TerrainId),
    Take(ItemView),
    Wield(ItemId),
    Kill(Creature),
    /// Steps onto a marked tile.
    Enter(TileDanger),
    /// Spends a turn on a marked tile.
    Stay(TileDanger),
}

impl View<'_> {
    /// The known cost of a step or of picking something up. Other commands have none here.
    pub fn risk_of(self, command: Command) -> Option<Risk> {
        if let Command::Move(dir) = command {
            let (map, to) = (self.map(), self.pos().step(dir));
            self.risk_of_entering(map.ground(to)?, map.cover_amounts(to))
        } else if let Command::PickUp(index) = command {
            let (_, item) = self.underfoot().nth(index.into())?;
            Some(Risk { action: RiskyAction::Take(item), harm: self.harm_of_taking(&item)? })
        } else {
            None
        }
    }

    /// The known cost of opening or stepping onto such terrain, with covers as `MapView::cover_amounts` gives
    /// them. A plain `hazard` is left to `passage`, and a mark to `dangers_at`.
    pub fn risk_of_entering(
        self,
        ground: TerrainId,
        covers: impl IntoIterator<Item = (TerrainId, u16)>,
    ) -> Option<Risk> {
        let planned = PlannedAction::step(ground, covers);
        if self.passage_over(ground, planned.layers().skip(1)) == Passage::Closed {
            let door = planned.layers().find(|terrain| terrain.opens.is_some())?;
            return Some(Risk {
                action: RiskyAction::Open(door),
                harm: self.harm_of_opening(door)?,
            });
        }
        let crossing = |terrain, harm| Risk { action: RiskyAction::Cross(terrain), harm };
        planned
            .amounts()
            .find_map(|layer| Some(crossing(layer.0, self.harm_of_terrain(planned, layer)?)))
            .or_else(|| {
                let harm = self.harm_of_stepping(planned)?;
                Some(crossing(planned.layers().last()?, harm))
            })
    }

    /// The terrain underfoot, if staying on it is known to do harm.
    pub fn unsafe_footing(self) -> Option<TerrainId> {
        let planned = self.here(Some(State::Waiting));
        let unsafe_layer =
            planned.amounts().find(|&layer| self.harm_of_staying(planned, layer).is_some());
        unsafe_layer.map(|(terrain, _)| terrain)
    }

    /// An unidentified item counts as anything that it could be, but its own rules are unknown.
    pub fn harm_of_taking(self, item: &ItemView) -> Option<Harm> {
        self.possible_kinds(item).find_map(|kind| {
            let planned = PlannedAction { item: Some((kind, *item)), ..self.here(None) };
            let takes_time = kind.currency.is_none();
            self.harm_of_item(planned, item)
                .or_else(|| self.harm_of_own_rules(planned, Trigger::Take, |_, _| true))
                .or_else(|| takes_time.then(|| self.harm_of_acting(planned))?)
        })
    }

    /// The known cost of an attack, beyond ordinary ammunition and what comes back by itself.
    pub fn risk_of_wielding(self, hand: Hand) -> Option<Risk> {
        let weapon = self.weapon(hand)?;
        let scope = query::attack_scope(self.world, self.me(), hand);
        let costs = weapon.kind.cost.iter();
        let costs = costs.map(|(meter, cost)| (*meter, scope.price(self.world, cost)));
        let item = Some((weapon.kind, weapon.item));
        let planned = PlannedAction { item, ..self.here(Some(State::Attacking)) };
        let backlash = || {
            let known = ActiveRuleSet::of_gear(self.world, scope.item?);
            let mut rules = known.filter(|active| self.knows_of(active)).flat_map(|active| {
                [Trigger::Hit, Trigger::Miss, Trigger::Harm, Trigger::Kill]
                    .into_iter()
                    .flat_map(move |trigger| rules_of(active, trigger))
            });
            rules.find_map(|rule| self.foreseen(planned, rule)?.personal_harm())
        };
        let thrown = weapon.kind.thrown.then_some(Harm::Spends(weapon.kind));
        let harm = thrown.or_else(|| dear_cost(costs)).or_else(backlash)?;
        Some(Risk { action: RiskyAction::Wield(weapon.kind), harm })
    }

    /// The anger that is known to follow from killing a creature which has not come for the hero.
    pub fn risk_of_killing(self, foe: &Creature) -> Option<Risk> {
        if !matches!(foe.posture, Posture::Asleep | Posture::Unaware) {
            return None;
        }
        let reaction = self.at_face_value(foe, |view| {
            view.kill_reactions(foe).find(|reaction| reaction.anger > 0)
        })?;
        Some(Risk { action: RiskyAction::Kill(*foe), harm: Harm::Angers(reaction.god) })
    }

    /// Whether damage that is known to be coming could kill the hero within a few turns. It gives the
    /// status that does the most of it, if a status does.
    pub fn mortal_danger(self) -> Option<Option<StatusId>> {
        let (mut total, mut worst) = (0_i32, (0, None));
        self.each_known_rule_set(|active| {
            let status =
                if let Origin::Status(status, _) = active.origin { Some(status) } else { None };
            let loss = self.loss_to_come(active, status);
            total = total.saturating_add(loss);
            if loss > worst.0 {
                worst = (loss, status);
            }
        });
        (total > 0 && total >= self.world.actor(self.me()).hp()).then_some(worst.1)
    }

    /// A rule that may not fire counts once in a status, and not at all in what lasts for good.
    fn loss_to_come(self, active: ActiveRuleSet, status: Option<StatusId>) -> i32 {
        let held = self.statuses_on(self.me()).find(|held| Some(held.status) == status);
        let left = held.and_then(|held| held.turns).filter(|&turns| turns <= TURNS_AHEAD);
        let planned = self.here(Some(State::Waiting));
        let ticks = rules_of(active, Trigger::Turn).filter_map(|rule| {
            let foreseen = self.foreseen(planned, rule)?;
            let firings = match foreseen.is_certain {
                true => (left.unwrap_or(TURNS_AHEAD) - 1) / foreseen.period() + 1,
                false => status.is_some().into(),
            };
            Some(foreseen.worst_loss().saturating_mul(firings))
        });
        let last = rules_of(active, Trigger::Expire)
            .filter(|_| left.is_some())
            .filter_map(|rule| Some(self.foreseen(planned, rule)?.worst_loss()));
        ticks.chain(last).fold(0, i32::saturating_add)
    }

    fn harm_of_opening(self, door: TerrainId) -> Option<Harm> {
        let planned =
            PlannedAction { underfoot: false, state: None, ..PlannedAction::step(door, None) };
        let usual = self.region().built_of.door.opens;
        let is_final = door.opens != usual && door.opens.is_some_and(|open| open.closes.is_none());
        (door.key.map(Harm::Spends))
            .or_else(|| self.harm_of_rules(planned, terrain_rules((door, 0)), Trigger::Touch))
            .or_else(|| self.harm_of_own_rules(planned, Trigger::Touch, |_, _| true))
            .or_else(|| self.harm_of_acting(planned))
            .or(is_final.then_some(Harm::Breaks))
    }

    fn harm_of_terrain(self, planned: PlannedAction, layer: (TerrainId, u16)) -> Option<Harm> {
        self.harm_of_rules(planned, terrain_rules(layer), Trigger::Step)
            .or_else(|| self.harm_of_staying(planned, layer))
    }

    fn harm_of_staying(self, planned: PlannedAction, layer: (TerrainId, u16)) -> Option<Harm> {
        // The end of a cover that warns is asked about as a mark.
        let ending = (!layer.0.warning).then_some(Trigger::Expire);
        let triggers = [Trigger::Turn].into_iter().chain(ending);
        triggers
            .flat_map(|trigger| rules_of(terrain_rules(layer), trigger))
            .find_map(|rule| self.foreseen(planned, rule)?.personal_harm())
            .or_else(|| self.turns_of_protection(layer.0).map(Harm::Exposes))
    }

    /// What every step costs by nature, such as food, is no reason to avoid one tile or to ask.
    fn harm_of_stepping(self, planned: PlannedAction) -> Option<Harm> {
        let health = query::core_meter(self.world, CoreMeter::Hp);
        self.harm_of_own_rules(planned, Trigger::Step, |rule, harm| {
            let is_upkeep = matches!(rule.0.origin, Origin::Nature)
                && !matches!(harm, Harm::Wounds | Harm::Afflicts(_))
                && !matches!(harm, Harm::Costs(meter, _) if meter == health);
            !(is_upkeep && self.foreseen(self.plain_step(), rule).is_some())
        })
    }

    /// The harm of the `act` rules that a plain step would not fire.
    fn harm_of_acting(self, planned: PlannedAction) -> Option<Harm> {
        self.harm_of_own_rules(planned, Trigger::Act, |rule, _| {
            self.foreseen(self.plain_step(), rule).is_none()
        })
    }

    fn plain_step(self) -> PlannedAction {
        PlannedAction::step(self.region().built_of.floor, None)
    }

    fn harm_of_item(self, planned: PlannedAction, item: &ItemView) -> Option<Harm> {
        let templates = item.templates.into_iter().flatten().map(|laid| &laid.get().rule_set);
        let works_from_pack = item.kind.is_some_and(|kind| kind.carried);
        item.kind.map(|kind| &kind.get().rule_set).into_iter().chain(templates).find_map(|own| {
            let active = ActiveRuleSet::new(own, Origin::Nature);
            let burdens = own.merit.wasting > 0 || own.merit.offense + own.merit.defense < 0;
            let from_pack = || {
                self.harm_of_rules(planned, active, Trigger::Start)
                    .or(burdens.then_some(Harm::Unforeseen))
            };
            self.harm_of_rules(planned, active, Trigger::Take)
                .or_else(|| works_from_pack.then(from_pack)?)
        })
    }

    fn harm_of_rules(
        self,
        planned: PlannedAction,
        active: ActiveRuleSet,
        trigger: Trigger,
    ) -> Option<Harm> {
        rules_of(active, trigger).find_map(|rule| self.foreseen(planned, rule)?.harm())
    }

    /// The first harm of the hero's own rules that `counts`.
    fn harm_of_own_rules(
        self,
        planned: PlannedAction,
        trigger: Trigger,
        counts: impl Fn((ActiveRuleSet, &'static Rule), Harm) -> bool,
    ) -> Option<Harm> {
        let mut first = None;
        if self.world.stat_cache(self.me()).triggers.contains(trigger.into()) {
            self.each_known_rule_set(|active| {
                first = first.or_else(|| {
                    rules_of(active, trigger).find_map(|rule| {
                        self.foreseen(planned, rule)?.harm().filter(|&harm| counts(rule, harm))
                    })
                });
            });
        }
        first
    }

    /// How long a hazard will go on sparing the hero, if that depends on a status which runs out.
    fn turns_of_protection(self, terrain: TerrainId) -> Option<i32> {
        let (spares, scope) = (terrain.spares.filter(|_| terrain.hazard)?, Scope::of(self.me()));
        let statuses = &self.world.actor(self.me()).statuses;
        let timed = || statuses.iter().filter(|held| held.turns.is_some() && !held.status.hidden);
        let holds_after = |turns| {
            decide(&spares.test, &|test| {
                let mut ended = timed().filter(|held| held.turns <= Some(turns));
                (!ended.any(|held| bears_on(held, test)))
                    .then(|| scope.holds(self.world.mean(), test))
            })
        };
        let ends = timed().filter_map(|held| held.turns);
        ends.filter(|&turns| holds_after(turns) != Some(true))
            .min()
            .filter(|_| scope.is_spared(self.world, terrain))
    }
}

/// The first cost that does not come back by itself, or that is taken from a meter which is dangerous
/// when low.
pub fn dear_cost(mut costs: impl Iterator<Item = (MeterId, i32)>) -> Option<Harm> {
    costs
        .find(|(meter, cost)| *cost > 0 && (meter.refill.is_none() || meter.low.is_some()))
        .map(|(meter, cost)| Harm::Costs(meter, cost))
}

/// The rules of ground or a cover. Those of a gas depend on how much of it there is.
fn terrain_rules((terrain, amount): (TerrainId, u16)) -> ActiveRuleSet {
    ActiveRuleSet::of_cover(terrain, amount)
}

/// Whether the end of a status could change the outcome of a single test about its holder.
fn bears_on(held: &AppliedStatus, test: &Test) -> bool {
    fn reads(expr: &Expr, slots: u64) -> bool {
        if let Expr::Stat(_, stat) = expr {
            slots >> stat.slot & 1 == 1 || reads(&stat.base.expr, slots)
        } else {
            matches!(expr, Expr::Binary(_, left, right) if reads(left, slots) || reads(right, slots))
        }
    }
    let rule_set = &held.status.rule_set;
    if let Test::Is(Role::Me, mark) = test {
        query::status_is(held.status, mark)
            || matches!(*mark, Mark::Flag(flag) if rule_set.flags.contains(flag.into()))
    } else if let Test::Compare(left, _, right) = test {
        reads(left, rule_set.stat_slots) || reads(right, rule_set.stat_slots)
    } else {
        false
    }
}
