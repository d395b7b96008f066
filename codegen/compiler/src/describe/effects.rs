//! Effects in words. Each becomes a clause that starts with a verb, or nothing if it is only bookkeeping.

use super::Describer;
use super::english::{Noun, Person, joined, list, lowered};
use crate::model::{
    Allegiance, Amount, Casting, DrawSource, Effect, Expr, Flag, Mark, Meter, Monster, Revelation,
    Role, RuleSet, Shown, Stat, State, Tactic, Terrain, TimedStatus, Tone, Who,
};
use crate::schema::{Pairs, Ref, Walk};

impl Describer<'_> {
    /// `outer` is the describer from outside the step, since a destination is measured from the centre there.
    pub fn effect(&self, effect: &Effect, outer: &Self) -> Option<String> {
        let content = self.content;
        let is_me = self.it == self.me;
        let whom = if is_me && self.it.words == "it" { "itself" } else { self.it.object() };
        let place = if is_me { String::new() } else { format!(" at {whom}") };
        let (verb, rest) = match effect {
            Effect::Damage { blow, ignores_armor, .. } => {
                let kind = &content[blow.kind];
                let damage = self.quantity(&blow.amount.expr).of(&format!("{} damage", kind.name));
                let to =
                    if is_me && self.in_brackets { String::new() } else { format!(" to {whom}") };
                let armor = if *ignores_armor && !is_me { ", ignoring armor" } else { "" };
                ("deal", format!("{damage}{to}{armor}"))
            }
            Effect::Adjust { meters } => return self.adjustments(meters),
            Effect::Transfer { meters } => {
                let taken = meters
                    .iter()
                    .map(|(meter, amount)| self.quantity(&amount.expr).of(&self.meter(*meter)));
                let to = if self.me.person == Person::You { "you" } else { "itself" };
                (
                    "drain",
                    format!("{} from {whom} to {to}", list(&taken.collect::<Vec<_>>(), "and")),
                )
            }
            Effect::Raise { stats } => {
                let change = |(stat, amount): &(Ref<Stat>, Amount)| {
                    let (is_loss, size) = self.signed(&amount.expr);
                    let verb = self.verb(if is_loss { "lower" } else { "raise" });
                    format!("{verb} {} by {}", self.owned(&self.it, &self.stat(*stat)), size.bare())
                };
                return Some(
                    list(&stats.iter().map(change).collect::<Vec<_>>(), "and") + " for good",
                );
            }
            Effect::Regard { favor, anger, god: Some(god), .. } => {
                ("bring", format!("{} from {}", self.regard(favor, anger), content[*god].name))
            }
            Effect::Regard { deed, favor, anger, god: None } => {
                ("bring", format!("{} for {deed}", self.regard(favor, anger)))
            }
            Effect::Apply { lasting, power } => self.applying(lasting, power, whom)?,
            Effect::Cure { marks } => {
                let shown =
                    |mark: &&Mark| !matches!(mark, Mark::Status(status) if content[*status].hidden);
                let cured: Vec<_> =
                    marks.iter().filter(shown).map(|&mark| self.cured_thing(mark)).collect();
                let from = if is_me { String::new() } else { format!(" from {whom}") };
                (!cured.is_empty()).then(|| ("remove", format!("{}{from}", list(&cured, "and"))))?
            }
            Effect::Paint { terrain, .. } if self.is_leftover(*terrain) => return None,
            Effect::Paint { terrain, turns, .. } => self.painting(*terrain, turns),
            Effect::Tunnel { .. } => ("dig", format!("a passage from {whom} to another room")),
            Effect::Spawn { draw, side, turns, .. } => {
                // A decoy or a totem is on the hero's side too, but it is not there to fight.
                let is_peaceful = matches!(draw.source, DrawSource::Monster(monster)
                    if content[monster].rule_set.flags.contains(Flag::Lure)
                        || content[monster].rule_set.tactics.first().is_some_and(Tactic::always_waits));
                let side = match side {
                    Allegiance::Own if self.me.person == Person::You && !is_peaceful => {
                        " to fight for you"
                    }
                    Allegiance::Own | Allegiance::Neutral => "",
                    Allegiance::Ally => " to fight for you",
                    Allegiance::Foe => " against you",
                    Allegiance::Wild => ", hostile to everyone",
                };
                let monster_explanation = match draw.source {
                    DrawSource::Monster(monster) => {
                        self.monster_explanation(monster, !matches!(draw.count, Expr::Number(1)))
                    }
                    _ => String::new(),
                };
                let place = if matches!(draw.source, DrawSource::It) {
                    format!(" from {whom}")
                } else {
                    place
                };
                let turns = self.for_turns(turns.as_ref());
                ("summon", format!("{}{place}{turns}{side}{monster_explanation}", self.drawn(draw)))
            }
            Effect::Create { draw } => ("yield", self.drawn(draw)),
            Effect::Drop { mark, count } => {
                let kind = (*mark != Mark::State(State::Any))
                    .then(|| format!(" that is {}", self.mark(*mark)));
                let what = match count {
                    Some(count) => format!(
                        "{}{} at random",
                        self.quantity(&count.expr).counting("item"),
                        kind.unwrap_or_default()
                    ),
                    None => kind.map_or("everything".into(), |kind| format!("anything{kind}")),
                };
                ("make", format!("{whom} drop {what}"))
            }
            Effect::Tally { amount } => {
                let (is_loss, size) = self.signed(&amount.expr);
                (
                    if is_loss { "lower" } else { "raise" },
                    format!("the tally of {whom} by {}", size.bare()),
                )
            }
            Effect::Gain { talent } => ("give", format!("you {}", content[*talent].name)),
            Effect::Scene { scene } => match &content[*scene].offers {
                Some(offer) => ("make", format!("you choose {}", content[offer.talents].name)),
                None if content[*scene].options.is_empty() => return None,
                None => ("offer", "you a choice".into()),
            },
            Effect::Spend { item } => ("use", format!("up {}", self.items(*item, false))),
            Effect::Imbue { template } => {
                ("make", format!("{whom} {}", self.mark(Mark::Template(*template))))
            }
            Effect::Improve { plus } => {
                let (is_loss, size) = self.signed(&plus.expr);
                (
                    if is_loss { "lower" } else { "raise" },
                    format!("the plus of {whom} by {}", size.bare()),
                )
            }
            Effect::Temper { sides } => {
                let (is_loss, size) = self.signed(&sides.expr);
                let (verb, way) = if is_loss { ("take", "off") } else { ("add", "to") };
                (verb, format!("{} {way} the dice of {whom}", size.counting("side")))
            }
            Effect::Recharge { percent } => (
                "recharge",
                format!(
                    "{whom} with {} of the charges of another of its kind",
                    self.quantity(&percent.expr).percent()
                ),
            ),
            Effect::Illuminate => ("light", whom.into()),
            Effect::Darken => ("darken", whom.into()),
            Effect::Swap => ("change", format!("places with {whom}")),
            Effect::Advance { destination } => {
                ("draw", format!("{whom} a step toward {}", outer.selected(destination).object()))
            }
            Effect::Rouse { wariness } => match self.fold(&wariness.expr) {
                Expr::Number(..=-31) => ("put", format!("{whom} to sleep")),
                Expr::Number(20..) => ("alert", whom.into()),
                by => {
                    let (is_loss, size) = self.signed(&by);
                    (
                        if is_loss { "lower" } else { "raise" },
                        format!("{} by {}", self.it.owns("alertness"), size.bare()),
                    )
                }
            },
            Effect::Noise { radius } if self.campaign.stealth.is_some() => {
                ("make", format!("a noise of loudness {}", self.quantity(&radius.expr).bare()))
            }
            Effect::Seize => ("steal", whom.into()),
            Effect::Remove => ("destroy", whom.into()),
            Effect::Slay => ("kill", format!("{whom} outright")),
            Effect::Strike => ("make", format!("a free attack on {whom}")),
            Effect::Cast { spell } => {
                ("cast", format!("{}{place}, at no cost", self.casting(spell)))
            }
            Effect::Learn { spell } => ("teach", format!("{whom} {}", self.casting(spell))),
            Effect::Reveal { what } => match what {
                Revelation::Map => ("map", "the whole floor".into()),
                Revelation::Layout => ("map", whom.into()),
                Revelation::Hidden => ("reveal", format!("what is hidden{place}")),
                Revelation::Identity => ("identify", whom.into()),
                Revelation::Report => ("list", "every monster and item on this floor".into()),
            },
            Effect::Push { tiles, blocked } => {
                let (is_pull, tiles) = self.signed(&tiles.expr);
                let (verb, way) = if is_pull { ("pull", "closer") } else { ("push", "away") };
                let stopped =
                    Self { it: Noun::many("any that hit a wall"), ..self.clone() }.all_of(blocked);
                let stopped = stopped.map_or(String::new(), |clause| format!(", and {clause}"));
                (verb, format!("{whom} {} {way}{stopped}", tiles.counting("tile")))
            }
            Effect::Launch { steps, .. } => {
                let hit = Self {
                    it: Noun::one("the first creature in its way"),
                    infinitive: false,
                    ..self.clone()
                }
                .around_target();
                ("launch", format!("a missile{place} that {}", hit.all_of(steps)?))
            }
            Effect::Teleport { destination }
                if is_me && matches!(destination.who, Who::One(Role::Tile)) =>
            {
                match self.me.person {
                    Person::You => ("take", "you there".into()),
                    Person::One | Person::Many => ("end", "up there".into()),
                }
            }
            Effect::Teleport { destination } => {
                let center = if is_me { None } else { outer.center.clone() };
                let there = Self { center, ..outer.clone() }.selected(destination);
                ("teleport", format!("{whom} to {}", there.object()))
            }
            Effect::Morph { draw, turns, .. } => match draw.source {
                DrawSource::Monster(monster) => self.morphing(whom, monster, turns.as_ref()),
                _ => (
                    "turn",
                    format!("{whom} into {}{}", self.drawn(draw), self.for_turns(turns.as_ref())),
                ),
            },
            Effect::Animate { monster, turns } => self.morphing(whom, *monster, Some(turns)),
            Effect::Noise { radius } => (
                "wake",
                format!("monsters within {}", self.quantity(&radius.expr).counting("tile")),
            ),
            Effect::Illusion { draw, .. } => {
                ("show", format!("you an illusion of {}", self.drawn(draw)))
            }
            Effect::Mirage { terrain } => {
                ("show", format!("you a mirage of {}", self.terrain(*terrain)))
            }
            Effect::Say { .. } | Effect::Signal { .. } => return None,
            Effect::Travel { floors } => {
                let (is_up, floors) = self.signed(&floors.expr);
                (
                    "send",
                    format!(
                        "you {} {}",
                        floors.counting("floor"),
                        if is_up { "up" } else { "down" }
                    ),
                )
            }
            Effect::Restock => ("fill", "every floor with monsters again".into()),
            Effect::Rewind => ("undo", "your last turn".into()),
            Effect::Finish { ending } if content[*ending].play_on => {
                ("earn", format!("an ending ({}), though the run goes on", content[*ending].name))
            }
            Effect::Finish { ending } => ("end", format!("the run ({})", content[*ending].name)),
            Effect::OneOf { steps } => {
                let inner = self.around_target();
                let choice = |step| {
                    let clause = inner.all_of(std::slice::from_ref(step))?;
                    Some(clause.trim_end_matches(", at random").to_owned())
                };
                let mut choices: Vec<_> = steps.iter().filter_map(choice).collect();
                choices.dedup();
                return match &choices[..] {
                    [] => None,
                    _ => Some(format!("{}, at random", alternatives(&choices))),
                };
            }
            Effect::Do { steps } => return self.around_target().all_of(steps),
        };
        Some(format!("{} {rest}", self.verb(verb)))
    }

    fn around_target(&self) -> Self {
        Self { center: (self.it != self.me).then(|| self.it.clone()), ..self.clone() }
    }

    pub fn regard(&self, favor: &Option<Amount>, anger: &Option<Amount>) -> String {
        let change = |(amount, track): (&Option<Amount>, &str)| {
            let (is_loss, size) = self.signed(&amount.as_ref()?.expr);
            Some(format!("{}{}", if is_loss { "-" } else { "+" }, size.of(track)))
        };
        list(
            &[(favor, "favor"), (anger, "anger")]
                .into_iter()
                .filter_map(change)
                .collect::<Vec<_>>(),
            "and",
        )
    }

    fn adjustments(&self, meters: &Pairs<Ref<Meter>, Amount>) -> Option<String> {
        let shown = meters.iter().filter(|(meter, _)| self.content[*meter].shown != Shown::Hidden);
        let change = |(meter, amount): &(Ref<Meter>, Amount)| {
            let (cap, name) = (self.content[*meter].max, self.meter(*meter));
            let (is_loss, size) = self.signed(&amount.expr);
            let is_all = self.it == self.me
                && matches!(amount.expr, Expr::Stat(Role::Me, stat) if Some(stat) == cap);
            let size = if is_all {
                format!("all {}", self.owned(&self.it, &name))
            } else {
                size.of(&name)
            };
            let top = self.content[*meter].bands.iter().max_by_key(|band| band.range.max);
            let is_burden = top.is_some_and(|band| matches!(band.tone, Tone::Bad | Tone::Danger));
            let (verb, preposition) = match (is_loss, cap) {
                (true, _) if self.it == self.me && is_burden => ("remove", ""),
                (true, _) if self.it == self.me => ("cost", ""),
                (true, _) => ("take", "from"),
                (false, Some(_)) => ("restore", "to"),
                (false, None) => ("add", "to"),
            };
            let whom = if self.it == self.me {
                String::new()
            } else {
                format!(" {preposition} {}", self.it.object())
            };
            format!("{} {size}{whom}", self.verb(verb))
        };
        Some(list(&shown.map(change).collect::<Vec<_>>(), "and")).filter(|text| !text.is_empty())
    }

    fn applying(
        &self,
        lasting: &TimedStatus,
        power: &Option<Amount>,
        whom: &str,
    ) -> Option<(&'static str, String)> {
        let status = &self.content[lasting.status];
        if status.hidden {
            return None;
        }
        let mut power = power.as_ref().map(|power| self.fold(&power.expr));
        // `self` in the power means whoever gives the status, but in the explanation it would mean the holder.
        // No role names a monster that gives it, so `event`, which has no numbers of its own, is borrowed for that.
        if self.it != self.me {
            let giver = if self.me.person == Person::You { Role::Player } else { Role::Event };
            power.change_each(|role: &mut Role| {
                if *role == Role::Me {
                    *role = giver;
                }
            });
        }
        let holder = Self { power, ..self.bracketed_for(self.it.pronoun()) };
        let meaning = self.explanation(&holder, &status.rule_set);
        let turns = match &lasting.turns {
            None if status.floor_only => " while on this floor".into(),
            turns => self.for_turns(turns.as_ref()),
        };
        let name = &status.name;
        let (verb, what) = match (&status.state, status.tone) {
            (Some(state), _) => ("leave", format!("{whom} {state}")),
            (None, Tone::Good) => ("grant", format!("{whom} {name}")),
            (None, _) => ("inflict", format!("{name} on {whom}")),
        };
        Some((verb, format!("{what}{turns}{meaning}")))
    }

    fn cured_thing(&self, mark: Mark) -> String {
        match mark {
            Mark::Status(status) => self.content[status].name.clone(),
            Mark::Template(_) => format!("the {} quality", self.mark(mark)),
            _ => self.mark(mark),
        }
    }

    /// Whether painting this terrain only marks an unaimed action's tile as used up, as with an emptied chest.
    fn is_leftover(&self, terrain: Ref<Terrain>) -> bool {
        let terrain = &self.content[terrain];
        let does_nothing = terrain.lasts.is_none()
            && terrain.gas.is_none()
            && terrain.glow.is_none()
            && !(terrain.solid
                || terrain.opaque
                || terrain.hazard
                || terrain.liquid
                || terrain.falls)
            && terrain.cost == 100
            && terrain.stairs.is_none()
            && terrain.opens.is_none()
            && terrain.rule_set.traits.is_empty()
            && terrain.actions.is_empty()
            && terrain.rule_set.rules.is_empty()
            && terrain.rule_set.mods.is_empty();
        does_nothing && self.ground.is_none() && self.it == self.role(Role::Tile)
    }

    fn painting(&self, terrain: Ref<Terrain>, turns: &Option<Amount>) -> (&'static str, String) {
        let underfoot = if self.it == self.me { "the ground" } else { self.it.object() };
        let ground = self.ground.as_ref().map_or(underfoot, Noun::object);
        let (entry, name) = (&self.content[terrain], self.terrain(terrain));
        match &entry.lasts {
            None => ("turn", format!("{ground} into {name}")),
            Some(lasts) => {
                let turns = turns.as_ref().or(Some(lasts)).filter(|_| entry.gas.is_none());
                let meaning = self
                    .explanation(&self.bracketed_for(Noun::many("those in it")), &entry.rule_set);
                ("cover", format!("{ground} with {name}{}{meaning}", self.for_turns(turns)))
            }
        }
    }

    fn morphing(
        &self,
        whom: &str,
        into: Ref<Monster>,
        turns: Option<&Amount>,
    ) -> (&'static str, String) {
        let (name, turns) = (self.monsters(into, false), self.for_turns(turns));
        ("turn", format!("{whom} into {name}{turns}{}", self.monster_explanation(into, false)))
    }

    /// What a monster does, in brackets, if it appears only through rules and so is new to the player.
    fn monster_explanation(&self, monster: Ref<Monster>, several: bool) -> String {
        let monster = &*self.content[monster];
        let me = if several { Noun::many("they") } else { Noun::one("it") };
        match monster.frequency == 0 && !monster.unique {
            true => self.explanation(
                &Self { monster: Some(monster), ..self.bracketed_for(me) },
                &monster.rule_set,
            ),
            false => String::new(),
        }
    }

    /// What a rule set does to its holder, in brackets.
    fn explanation(&self, holder: &Self, rule_set: &RuleSet) -> String {
        let lines = if self.in_brackets { Vec::new() } else { holder.lines(rule_set) };
        let lines: Vec<_> = lines.iter().map(|line| lowered(line.trim_end_matches('.'))).collect();
        if lines.is_empty() { String::new() } else { format!(" ({})", lines.join("; ")) }
    }

    fn casting(&self, spell: &Casting) -> String {
        match spell {
            Casting::Spell(spell) => self.content[*spell].name.clone(),
            Casting::Held => "the spell that it holds".into(),
            Casting::Known => format!("a random spell that {}", self.me.does("know")),
        }
    }

    fn for_turns(&self, turns: Option<&Amount>) -> String {
        turns.map_or(String::new(), |turns| {
            format!(" for {}", self.quantity(&turns.expr).counting("turn"))
        })
    }
}

/// Joins choices with "or". If they differ in only one word, they share the rest: "deals 5 fire or cold damage".
fn alternatives(choices: &[String]) -> String {
    let words: Vec<Vec<&str>> = choices.iter().map(|choice| choice.split(' ').collect()).collect();
    let first = &words[0];
    let differs = |at: &usize| words.iter().any(|other| other.get(*at) != first.get(*at));
    let longest = words.iter().map(Vec::len).max().unwrap_or(0);
    match (0..longest).filter(differs).collect::<Vec<_>>()[..] {
        [at] if words.iter().all(|other| other.len() == longest) => {
            let options: Vec<_> = words.iter().map(|other| other[at].to_owned()).collect();
            joined(
                [&*first[..at].join(" "), &list(&options, "or"), &first[at + 1..].join(" ")],
                " ",
            )
        }
        _ => list(choices, "or"),
    }
}
