//! Judges what a scenario expects.

use eldritch_engine::content::*;
use eldritch_engine::game::Outcome;
use eldritch_engine::game::stage::*;
use eldritch_loader::scenario::{Letter, *};

use super::play::{Failure, Play};
use super::report;

/// Whether a claim is true, and what was found, in words.
type Finding = (bool, String);

impl Play {
    pub fn expect(&mut self, expectations: &[Expectation]) -> Result<(), Vec<Failure>> {
        let mut failures = Vec::new();
        for expectation in expectations {
            match self.judge(expectation) {
                Ok((holds, _)) if holds != expectation.denied => {}
                Ok((_, found)) | Err(found) => {
                    failures.push(Failure { citation: expectation.citation, found })
                }
            }
        }
        self.refusal = None;
        if failures.is_empty() { Ok(()) } else { Err(failures) }
    }

    fn judge(&mut self, expectation: &Expectation) -> Result<Finding, String> {
        let Expectation { mentions, claim, denied, .. } = expectation;
        let subject = mentions.it.unwrap_or(Letter { sign: '@' });
        let (world, view) = (self.stage.world(), self.stage.game().view());
        let shown = |is: bool| (is, if is { "there is one" } else { "there is none" }.into());
        Ok(match *claim {
            Claim::Holds(ref test) => {
                let scope = self.scope(mentions)?;
                (scope.holds(world.mean(), test), self.explain(&scope, test))
            }
            Claim::Dead => match self.target(subject) {
                Ok(_) => (
                    world.actor(self.actor(subject)?).hp() <= 0,
                    report::describe(world, self.target(subject)?),
                ),
                Err(gone) => self.names.drawn_at(world, subject.sign).map(|_| (true, gone))?,
            },
            Claim::At(place) => {
                let (now, goal) =
                    (self.target(subject)?.pos(world), self.names.drawn_at(world, place.sign)?);
                (now == goal, format!("it is {} tiles from there", now.distance(goal)))
            }
            Claim::Rose(ref expr, ref bounds) => self.changed(expectation, expr, 1, bounds)?,
            Claim::Fell(ref expr, ref bounds) => self.changed(expectation, expr, -1, bounds)?,
            Claim::Unchanged(ref expr) => {
                let (change, words) = self.change(expectation, expr)?;
                (change == 0, words)
            }
            Claim::Took(ref bounds, kind) => self.took(subject, mentions, bounds, kind)?,
            Claim::Used(ability) => {
                let key = ability.action.key;
                let used = self
                    .since
                    .trace
                    .iter()
                    .any(|traced| matches!(*traced, TraceEntry::Fired(fired) if fired == key));
                (used, if used { "it was" } else { "it was not" }.into())
            }
            Claim::Log(words) => {
                (says(&self.since.log.to_string(), words), "the log below does not agree".into())
            }
            Claim::SceneSays(words) => match view.scene() {
                Some(shown) => {
                    let answers: Vec<_> =
                        view.choices().map(|choice| choice.answer.label()).collect();
                    let page =
                        format!("{}: {} [{}]", shown.scene.name, shown.text(), answers.join(" | "));
                    (says(&page, words), format!("the scene is: {page}"))
                }
                None => (false, "no scene is shown".into()),
            },
            Claim::Refused(words) => match self.refusal.map(|refusal| refusal.to_string()) {
                Some(refusal) => (says(&refusal, words), format!("it was refused: {refusal}")),
                None => (false, "it was carried out".into()),
            },
            Claim::ViewShows(marks) => shown(self.view_shows(marks)),
            Claim::MinimapShows(marks) => {
                let (map, built_of) = (view.map(), view.region().built_of);
                let cells = map.minimap().into_iter().flatten();
                let stairs = cells.flat_map(|cell| {
                    [
                        cell.stairs_up.then_some(built_of.up),
                        cell.stairs_down.then_some(built_of.down),
                    ]
                });
                let mut stairs = stairs.flatten();
                shown(stairs.any(|terrain| is_terrain(terrain, marks)))
            }
            Claim::Stock(marks) => shown(world.floor.objects.iter().any(|(id, object)| {
                matches!(object.place, Place::Stock(_)) && self.is_any(Target::Object(id), marks)
            })),
            Claim::Count(ref bounds, marks) => {
                let count = self.items(subject, marks)?.iter().map(|object| object.count).sum();
                let (within, wanted) = self.within(&self.scope(mentions)?, count, bounds);
                (within, format!("it has {count}{wanted}"))
            }
            Claim::Rounds(ref bounds, marks) => {
                let weapons = self.items(subject, marks)?;
                let weapon = weapons.iter().max_by_key(|weapon| weapon.is_equipped());
                let weapon = weapon.ok_or("it has no such item")?;
                weapon.kind.magazine.ok_or(format!("`{}` has no magazine", weapon.kind.key()))?;
                let (within, wanted) = self.within(&self.scope(mentions)?, weapon.loaded, bounds);
                (within, format!("the magazine holds {}{wanted}", weapon.loaded))
            }
            Claim::Over | Claim::Won(_) | Claim::EndedIn(_) | Claim::EndingSays(_) => {
                self.end_expected |= !denied;
                view.outcome()
                    .map_or((false, "the run goes on".into()), |outcome| ended(outcome, claim))
            }
        })
    }

    /// The items with one of the marks that a creature carries, or that lie on a tile.
    fn items(&self, holder: Letter, marks: &[Mark]) -> Result<Vec<&Object>, String> {
        let floor = &self.world().floor;
        let all: Vec<_> = match self.target(holder)? {
            Target::Actor(id) => floor.pack(id).collect(),
            Target::Tile(pos) => floor.objects_in(Place::Ground(pos)).collect(),
            Target::Object(id) => vec![(id, self.world().object(id))],
        };
        let fitting = all.into_iter().filter(|&(id, _)| self.is_any(Target::Object(id), marks));
        Ok(fitting.map(|(_, object)| object).collect())
    }

    fn explain(&self, scope: &Scope, test: &Test) -> String {
        let world = self.world();
        match *test {
            Test::Compare(ref left, _, ref right) => {
                format!(
                    "the two sides come to {} and {}",
                    scope.value(world.mean(), left),
                    scope.value(world.mean(), right)
                )
            }
            Test::Not(inner) | Test::Any([inner, ..]) => self.explain(scope, inner),
            _ => report::describe(world, scope.it.unwrap_or(Target::Actor(HERO))),
        }
    }

    fn change(&self, expectation: &Expectation, expr: &Expr) -> Result<(i32, String), String> {
        let now = self.value(&expectation.mentions, expr)?;
        let before = self
            .since
            .amounts
            .get(&expectation.citation.to_string())
            .ok_or("it was not there before")?;
        Ok((now.saturating_sub(*before), format!("it went from {before} to {now}")))
    }

    fn changed(
        &mut self,
        expectation: &Expectation,
        expr: &Expr,
        sign: i32,
        bounds: &Bounds,
    ) -> Result<Finding, String> {
        let (change, words) = self.change(expectation, expr)?;
        let (within, wanted) =
            self.within(&self.scope(&expectation.mentions)?, change * sign, bounds);
        self.last = change * sign;
        Ok((within, words + &wanted))
    }

    /// Whether a number is within bounds, and words for those if they are not plain to read.
    fn within(&self, scope: &Scope, number: i32, bounds: &Bounds) -> Finding {
        let (low, high) = (
            scope.value(self.world().mean(), &bounds.low),
            scope.value(self.world().mean(), &bounds.high),
        );
        let words = match (bounds.low, bounds.high) {
            (Expr::Number(_), Expr::Number(_)) => String::new(),
            _ if high == i32::MAX => format!(", and the claim comes to {low} or more"),
            _ => format!(", and the claim comes to {low}..{high}"),
        };
        ((low..=high).contains(&number), words)
    }

    /// It may be said of the dead too.
    fn took(
        &self,
        subject: Letter,
        mentions: &Mentions,
        bounds: &Bounds,
        wanted: Option<DamageTypeId>,
    ) -> Result<Finding, String> {
        let victim = self.names.creature(self.world(), subject.sign)?;
        let (mut sum, mut blows) = (0, Vec::new());
        for traced in &self.since.trace {
            if let TraceEntry::Damage { target, kind, listed, dealt: 1.. } = *traced
                && target == victim
            {
                sum += if wanted.is_none_or(|wanted| wanted == kind) { listed } else { 0 };
                blows.push(format!("{listed} {}", kind.key()));
            }
        }
        let scope = self.scope(&Mentions {
            it: mentions.it.filter(|&it| self.target(it).is_ok()),
            ..*mentions
        })?;
        let (within, words) = self.within(&scope, sum, bounds);
        Ok((
            within,
            format!(
                "it took {}{words}",
                if blows.is_empty() { "nothing".into() } else { blows.join(", ") }
            ),
        ))
    }

    fn view_shows(&self, marks: &[Mark]) -> bool {
        let view = self.stage.game().view();
        let is_monster = |kind: MonsterId| {
            marks
                .iter()
                .any(|&mark| mark == Mark::Monster(kind) || has_tag(&kind.get().rule_set, mark))
        };
        let is_item = |kind: ItemId| {
            marks
                .iter()
                .any(|&mark| mark == Mark::Item(kind) || has_tag(&kind.get().rule_set, mark))
        };
        let map = view.map();
        let tiles = map.size().bounds().tiles().filter_map(|pos| map.tile(pos));
        view.creatures().filter_map(|creature| creature.kind()).any(is_monster)
            || map.items().filter_map(|(_, item)| item.kind).any(is_item)
            || tiles
                .flat_map(|sight| [Some(sight.ground), sight.cover])
                .flatten()
                .any(|terrain| is_terrain(terrain, marks))
    }
}

fn has_tag(rule_set: &RuleSet, mark: Mark) -> bool {
    matches!(mark, Mark::Tag(tag) if rule_set.has_tag(tag))
}

fn is_terrain(terrain: TerrainId, marks: &[Mark]) -> bool {
    marks
        .iter()
        .any(|&mark| mark == Mark::Terrain(terrain) || has_tag(&terrain.get().rule_set, mark))
}

fn says(text: &str, words: &str) -> bool {
    text.to_lowercase().replace('\n', " ").contains(&words.to_lowercase())
}

fn ended(outcome: Outcome, claim: &Claim) -> Finding {
    let (ending, text) = match outcome {
        Outcome::Finished { ending, variant } => {
            let variant = variant.and_then(|place| ending.get().variants.get(usize::from(place)));
            (Some(ending), variant.map_or(ending.get().text, |variant| variant.text))
        }
        _ => (None, ""),
    };
    let holds = match *claim {
        Claim::Won(won) => won == ending.is_some_and(|ending| ending.wins),
        Claim::EndedIn(None) => matches!(outcome, Outcome::Died(_)),
        Claim::EndedIn(wanted) => wanted == ending,
        Claim::EndingSays(words) => says(text, words),
        _ => true,
    };
    (holds, format!("the run ended: {} {text}", outcome.summary()))
}
