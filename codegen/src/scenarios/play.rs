//! Takes a scenario's steps.

use std::collections::{BTreeMap, HashSet};

use eldritch_engine::content::*;
use eldritch_engine::game::stage::*;
use eldritch_engine::game::{Log, Refusal};

use super::{Case, Outcome, Report, report, scene};
use eldritch_loader::scenario::{Letter, *};

/// A line of YAML that did not go as written, and what was found instead.
pub struct Failure {
    pub citation: Citation,
    pub found: String,
}

/// What the letters of a scenario stand for. Each holds on one floor.
#[derive(Default)]
pub struct Names(BTreeMap<char, Named>);

struct Named {
    depth: i32,
    drawn_at: Pos,
    target: Target,
}

impl Names {
    pub fn draw(&mut self, sign: char, depth: i32, pos: Pos, monster: Option<ActorId>) {
        let target = monster.map_or(Target::Tile(pos), Target::Actor);
        self.0.insert(sign, Named { depth, drawn_at: pos, target });
    }

    fn named(&self, world: &World, sign: char) -> Result<&Named, String> {
        let here = self.0.get(&sign).filter(|named| named.depth == world.floor.info.depth);
        here.ok_or_else(|| format!("`{sign}` is not on this floor"))
    }

    pub fn target(&self, world: &World, sign: char) -> Result<Target, String> {
        match if sign == '@' { Target::Actor(HERO) } else { self.named(world, sign)?.target } {
            Target::Actor(id) if world.floor.actors.get(id).is_none() => {
                Err(format!("`{sign}` is dead"))
            }
            Target::Object(id) if world.floor.objects.get(id).is_none() => {
                Err(format!("`{sign}` is gone"))
            }
            target => Ok(target),
        }
    }

    /// The creature of that name, dead or alive.
    pub fn creature(&self, world: &World, sign: char) -> Result<ActorId, String> {
        let named = if sign == '@' { Some(HERO) } else { self.named(world, sign)?.target.actor() };
        named.ok_or_else(|| format!("`{sign}` is no creature"))
    }

    pub fn drawn_at(&self, world: &World, sign: char) -> Result<Pos, String> {
        Ok(self.named(world, sign)?.drawn_at)
    }

    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied().filter(char::is_ascii_alphabetic)
    }
}

pub struct Play {
    pub stage: Stage,
    pub names: Names,
    pub log: Log,
    pub since: Since,
    /// The size of the change that the last `rose` or `fell` found.
    pub last: i32,
    /// Why the command just given was refused.
    pub refusal: Option<Refusal>,
    /// Whether a claim has said that the run is over.
    pub end_expected: bool,
    fired: HashSet<u64>,
}

/// What has happened since the last `expect` or `set`.
#[derive(Default)]
pub struct Since {
    pub log: Log,
    pub trace: Vec<TraceEntry>,
    /// What the amounts of the next `expect` came to then, by the place of their claim.
    pub amounts: BTreeMap<String, i32>,
}

pub fn play(case: &Case) -> Outcome {
    let (stage, names) = scene::build(case);
    let (log, since, fired) = Default::default();
    let mut play =
        Play { stage, names, log, since, last: 0, refusal: None, end_expected: false, fired };
    match play.all(case) {
        Ok(()) => Ok(play.fired),
        Err(failures) => Err(Report {
            citation: failures[0].citation,
            text: report::report(case, &play, &failures),
        }),
    }
}

impl Play {
    pub fn world(&self) -> &World {
        self.stage.world()
    }

    fn all(&mut self, case: &Case) -> Result<(), Vec<Failure>> {
        let steps = case.scenario.steps;
        self.set(case.scenario.set)?;
        self.begin_counting(steps);
        self.resolve();
        // What happens as the scene opens counts only for an `expect` that comes first.
        if !matches!(steps[0].action, ScenarioAction::Expect(_)) {
            self.begin_counting(steps);
        }
        for (at, step) in steps.iter().enumerate() {
            let fail = |found: String| vec![Failure { citation: step.citation, found }];
            let later = &steps[at + 1..];
            match &step.action {
                ScenarioAction::Expect(expectations) => {
                    self.expect(expectations)?;
                    self.begin_counting(later);
                }
                ScenarioAction::Set(settings) => {
                    self.record();
                    self.set(settings)?;
                    self.begin_counting(later);
                    self.resolve();
                }
                action => self.act(action, later).map_err(fail)?,
            }
            if let Some(found) = self.mishap(later) {
                return Err(fail(found));
            }
        }
        Ok(())
    }

    /// What has gone wrong that the coming steps do not expect.
    fn mishap(&self, later: &[ScenarioStep]) -> Option<String> {
        let expects = |steps: &[ScenarioStep], wanted: fn(&Claim) -> bool| {
            expectations(steps).flatten().any(|expectation| wanted(&expectation.claim))
        };
        let refusal = self.refusal.filter(|_| {
            !expects(&later[..later.len().min(1)], |claim| matches!(claim, Claim::Refused(_)))
        });
        let ending = self.stage.game().view().outcome().filter(|_| !self.end_expected);
        if let Some(refusal) = refusal {
            Some(format!("it was refused: {refusal}"))
        } else if let Some(outcome) = ending.filter(|_| {
            !expects(later, |claim| {
                matches!(claim, Claim::Over | Claim::Won(_) | Claim::EndedIn(_))
            })
        }) {
            Some(format!("the run ended, and no step expects that: {}", outcome.summary()))
        } else {
            (self.stage.game().dropped_reactions() > 0)
                .then(|| "a cascade grew so large that a reaction was dropped".into())
        }
    }

    fn act(
        &mut self,
        action: &'static ScenarioAction,
        later: &'static [ScenarioStep],
    ) -> Result<(), String> {
        match *action {
            ScenarioAction::Order(who, ref order, times) => return self.order(who, order, times),
            ScenarioAction::Give(draws) => {
                draws.iter().for_each(|draw| self.stage.give(HERO, draw, false))
            }
            ScenarioAction::Rig(ref rig) => scene::rig(&mut self.stage, rig),
            ScenarioAction::Name(names) => {
                for (sign, selector) in names {
                    let world = self.stage.world();
                    let target =
                        self.stage.find(selector).ok_or(format!("nothing fits `{sign}`"))?;
                    let named = Named {
                        depth: world.floor.info.depth,
                        drawn_at: target.pos(world),
                        target,
                    };
                    self.names.0.insert(*sign, named);
                }
                self.note_amounts(later);
            }
            ScenarioAction::Effect(by, target, destination, step) => {
                let me = by.map_or(Ok(HERO), |by| self.actor(by))?;
                let it = target.map(|name| self.target(name)).transpose()?;
                let tile = destination.or(target).map(|name| self.pos(name)).transpose()?;
                let other = it.and_then(Target::actor).or(by.map(|_| HERO));
                self.stage.apply(&Scope { it, other, tile, ..Scope::of(me) }, step);
            }
            ScenarioAction::Expect(_) | ScenarioAction::Set(_) => {}
        }
        self.resolve();
        Ok(())
    }

    fn set(&mut self, settings: &'static [(Settable, Measure)]) -> Result<(), Vec<Failure>> {
        settings.iter().try_for_each(|(settable, to)| {
            self.turn_dial(&settable.measure, to)
                .map_err(|found| vec![Failure { citation: settable.citation, found }])
        })
    }

    fn turn_dial(&mut self, settable: &Measure, to: &Measure) -> Result<(), String> {
        let wanted = self.value(&to.mentions, &to.expr)?;
        let who = settable.mentions.it.map_or(Ok(HERO), |name| self.actor(name))?;
        match (settable.expr, settable.mentions.god) {
            (Expr::Stat(_, stat), _) => self.stage.set_stat(who, stat, wanted),
            (Expr::Meter(_, meter), _) => self.stage.set_meter(who, meter, wanted),
            (Expr::Variable(Variable::Favor), Some(god)) => {
                self.stage.set_regard(god, Track::Favor, wanted)
            }
            (_, god) => {
                god.into_iter().for_each(|god| self.stage.set_regard(god, Track::Anger, wanted))
            }
        }
        let reached = self.value(&settable.mentions, &settable.expr)?;
        if reached == wanted {
            Ok(())
        } else {
            Err(format!("it cannot be set to {wanted}, but only to {reached}"))
        }
    }

    fn begin_counting(&mut self, later: &'static [ScenarioStep]) {
        self.since = Since::default();
        self.note_amounts(later);
    }

    /// Notes the amounts whose change the next `expect` asks about, unless they are noted already.
    fn note_amounts(&mut self, later: &'static [ScenarioStep]) {
        for Expectation { citation, mentions, claim, .. } in
            expectations(later).next().unwrap_or_default()
        {
            if let Claim::Rose(expr, _) | Claim::Fell(expr, _) | Claim::Unchanged(expr) = claim
                && let Ok(value) = self.value(mentions, expr)
            {
                self.since.amounts.entry(citation.to_string()).or_insert(value);
            }
        }
    }

    fn resolve(&mut self) {
        self.stage.resolve();
        self.record();
    }

    /// Takes in what the stage has to tell.
    pub fn record(&mut self) {
        let (events, trace) = self.stage.take_events();
        let turn = self.world().turn;
        self.log.record(turn, &events);
        self.since.log.record(turn, &events);
        for traced in trace {
            if let TraceEntry::Fired(key) = traced {
                self.fired.insert(key);
            }
            self.since.trace.push(traced);
        }
    }

    pub fn target(&self, name: Letter) -> Result<Target, String> {
        self.names.target(self.world(), name.sign)
    }

    pub fn actor(&self, name: Letter) -> Result<ActorId, String> {
        self.target(name)?.actor().ok_or_else(|| format!("`{}` is no creature", name.sign))
    }

    /// Where it is now, or for the dead, where it was drawn.
    pub fn pos(&self, name: Letter) -> Result<Pos, String> {
        let now = self.target(name).map(|target| target.pos(self.world()));
        now.or_else(|_| self.names.drawn_at(self.world(), name.sign))
    }

    pub fn scope(&self, mentions: &Mentions) -> Result<Scope<'static>, String> {
        Ok(Scope {
            it: mentions.it.map(|name| self.target(name)).transpose()?,
            other: mentions.other.map(|name| self.actor(name)).transpose()?,
            god: mentions.god,
            amount: self.last,
            ..Scope::of(HERO)
        })
    }

    pub fn value(&self, mentions: &Mentions, expr: &Expr) -> Result<i32, String> {
        Ok(self.scope(mentions)?.value(self.world().mean(), expr))
    }
}

fn expectations(steps: &[ScenarioStep]) -> impl Iterator<Item = &'static [Expectation]> {
    steps.iter().filter_map(|step| {
        if let ScenarioAction::Expect(all) = step.action { Some(all) } else { None }
    })
}
