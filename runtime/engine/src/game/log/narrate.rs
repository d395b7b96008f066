//! The sentence for each event.

use super::names::{being, capitalized, distance_and_bearing, indefinite};
use crate::content::Tone::{Bad, Danger, Eerie, Good, Plain};
use crate::content::{
    CoreMeter, Disguise, Id, Likeness, Message, MeterId, Part, Role, Shown, Tone,
};
use crate::world::{ActorView, Event, ItemView, MessageRoles, Track};

/// The sentences of one step. Creatures that come into view or wake together share one, and so do the gods.
pub fn step(events: &[Event]) -> Vec<(String, Tone)> {
    let events = super::editing::edited(events);
    let sighted = |event: &Event| match *event {
        Event::Spotted { who, first: true } => Some(who),
        _ => None,
    };
    let go_together = |one: &Event, other: &Event| match (*one, *other) {
        (Event::Woke(one), Event::Woke(other)) => one == other,
        _ => sighted(one).is_some() && sighted(other).is_some(),
    };
    let (mut sentences, mut dead) = (Vec::new(), Vec::new());
    let mut regard = super::regard::note(&events);
    for run in events.chunk_by(go_together) {
        match run[0] {
            Event::Spotted { first: true, .. } => {
                sentences.push(sighting(run.iter().filter_map(sighted)))
            }
            Event::Woke(who) => sentences.push(waking(who, run.len(), dead.contains(&who))),
            event => {
                // What the gods think comes before what they do about it.
                if matches!(
                    event,
                    Event::Threshold { .. } | Event::Died { victim: ActorView::You, .. }
                ) {
                    sentences.extend(regard.take());
                } else if let Event::Died { victim, .. } = event
                    && !dead.contains(&victim)
                {
                    dead.push(victim);
                }
                sentences.extend(sentence(&event));
            }
        }
    }
    sentences.into_iter().chain(regard).map(|(text, tone)| (capitalized(&text), tone)).collect()
}

/// `is_another` is whether one of the kind has just died, so that "the" would seem to mean that one.
fn waking(who: ActorView, count: usize, is_another: bool) -> (String, Tone) {
    let text = match count {
        1 if is_another => format!("another {} wakes up.", who.name()),
        1 => format!("{} up.", subject_and_verb(who, "wakes", "wake")),
        _ => format!("{} wake up.", who.counted(count)),
    };
    (text, Plain)
}

fn sighting(creatures: impl Iterator<Item = ActorView>) -> (String, Tone) {
    let mut counts: Vec<(ActorView, usize)> = Vec::new();
    for who in creatures {
        match counts.iter_mut().find(|(counted, _)| *counted == who) {
            Some((_, count)) => *count += 1,
            None => counts.push((who, 1)),
        }
    }
    let mut names: Vec<_> = counts.iter().map(|(who, count)| who.counted(*count)).collect();
    let last = names.pop().unwrap_or_default();
    let and = if names.is_empty() { "" } else { " and " };
    (format!("You see {}{and}{last}.", names.join(", ")), Plain)
}

/// The subject and the form of the verb that agrees with it.
fn subject_and_verb(who: ActorView, third: &str, second: &str) -> String {
    format!("{} {}", who.the(), if who == ActorView::You { second } else { third })
}

/// The tone for something that happens to a creature. Only what happens to the hero is coloured.
fn tone_for(who: ActorView, tone: Tone) -> Tone {
    if who == ActorView::You { tone } else { Plain }
}

fn sentence(event: &Event) -> Option<(String, Tone)> {
    let plain = |text: String| Some((text, Plain));
    match *event {
        Event::Hit { attacker, target, verb, ranged, critical, damage, harmless } => {
            let blow = match ranged {
                true => subject_and_verb(attacker, "shoots", "shoot"),
                false => subject_and_verb(attacker, verb.unwrap_or("hits"), "hit"),
            };
            let result = match (damage, critical) {
                _ if harmless => ".".into(),
                (..=0, _) => ", but to no effect.".into(),
                (_, true) => format!(" for {damage}, a critical hit!"),
                (_, false) => format!(" for {damage}."),
            };
            let tone = tone_for(target, if critical { Danger } else { Bad });
            Some((format!("{blow} {}{result}", target.the()), tone))
        }
        Event::Missed { attacker, target, ranged: false } => {
            plain(format!("{} {}.", subject_and_verb(attacker, "misses", "miss"), target.the()))
        }
        Event::Missed { attacker: ActorView::Unseen, target, ranged: true } => {
            plain(format!("A shot from out of sight misses {}.", target.the()))
        }
        Event::Missed { attacker, target, ranged: true } => {
            plain(format!("{} shot misses {}.", possessive(attacker), target.the()))
        }
        Event::HitNothing { attacker, ranged: true } => {
            plain(format!("{} shot hits nothing.", possessive(attacker)))
        }
        Event::HitNothing { attacker, ranged: false } => {
            plain(format!("{} at empty air.", subject_and_verb(attacker, "strikes", "strike")))
        }
        Event::Misfired(who) => {
            Some((format!("{} weapon misfires!", possessive(who)), tone_for(who, Bad)))
        }
        Event::Damaged { target, amount, kind, status, terrain } => {
            let loss = match kind.meter.slot == CoreMeter::Hp as usize {
                // The cause says what kind of damage it is.
                true if terrain.is_some()
                    || status.is_some_and(|status| status.state.is_some()) =>
                {
                    format!("{} {amount}", subject_and_verb(target, "takes", "take"))
                }
                true => format!(
                    "{} {amount} {} damage",
                    subject_and_verb(target, "takes", "take"),
                    kind.name
                ),
                false => format!(
                    "{} {amount} {}",
                    subject_and_verb(target, "loses", "lose"),
                    noun(kind.meter)
                ),
            };
            let cause = match (terrain, status.and_then(|status| status.state)) {
                (Some(terrain), _) => format!(" from the {}", terrain.name.to_lowercase()),
                (None, Some(state)) => format!(" from {}", being(state)),
                (None, None) => String::new(),
            };
            Some((format!("{loss}{cause}."), tone_for(target, Bad)))
        }
        Event::Healed(who) => {
            plain(format!("{} healthier.", subject_and_verb(who, "looks", "look")))
        }
        Event::Unaffected(who) => {
            plain(format!("{} unaffected.", subject_and_verb(who, "is", "are")))
        }
        Event::Died { victim: ActorView::You, .. } => Some(("You die.".into(), Danger)),
        Event::Died { victim, by_you: true } => Some((format!("You kill {}!", victim.the()), Good)),
        Event::Died { victim, by_you: false } => plain(format!("{} dies.", victim.the())),
        Event::Meter { meter, change } => meter_change(meter, change),
        Event::Band { meter, band } => {
            band.name.map(|name| (format!("{}: {name}.", meter.name), band.tone))
        }
        Event::StatusBegan(who, status) => status.state.map(|state| {
            (format!("{} {state}.", subject_and_verb(who, "is", "are")), tone_for(who, status.tone))
        }),
        Event::StatusEnded(who, status) => {
            plain(format!("{} no longer {}.", subject_and_verb(who, "is", "are"), status.state?))
        }
        Event::Said { message, tone, roles } => Some((format_message(message, &roles), tone)),
        Event::Invoked { ability, roles } => plain(match &ability.get().announce {
            Some(message) => format_message(message, &roles),
            None if ability.is_spell => {
                format!("{} {}.", subject_and_verb(roles.me, "casts", "cast"), ability.name)
            }
            None => format!("{} {}.", subject_and_verb(roles.me, "uses", "use"), ability.name),
        }),
        Event::Used(who, item) => {
            let name = if item.count > 1 { item.one().a() } else { item.the() };
            plain(format!("{} {name}.", subject_and_verb(who, "uses", item.verb.unwrap_or("use"))))
        }
        Event::Shot { .. }
        | Event::Blast { .. }
        | Event::Spotted { .. }
        | Event::Woke(_)
        | Event::Regard { .. }
        | Event::Report
        | Event::Rolled(_) => None,
        Event::Noticed(who) => plain(format!("{} notices you.", who.the())),
        Event::TalentLearned(talent) if talent.skill.is_none() => {
            plain(format!("You gain {}.", talent.name))
        }
        Event::TalentLearned(talent) => Some((format!("You learn {}!", talent.name), Good)),
        Event::ItemChanged(item) => plain(format!("You now have {}.", item.a())),
        Event::EndingReached(ending) => Some((
            format!(
                "{} Nothing can take this from you now: play on, or give up the run to end it.",
                ending.text
            ),
            Good,
        )),
        Event::Appeared(who) => plain(format!("{} appears.", who.a())),
        Event::Vanished(who) => plain(format!("{}.", subject_and_verb(who, "vanishes", "vanish"))),
        Event::RevertedToTerrain(who, terrain) => {
            let terrain = indefinite(&terrain.name.to_lowercase());
            plain(format!("{} back into {terrain}.", subject_and_verb(who, "turns", "turn")))
        }
        Event::Dispelled(who) => Some((format!("{} was never there.", who.the()), Eerie)),
        Event::MirageFaded(terrain) => {
            Some((format!("The {} was never there.", terrain.name.to_lowercase()), Eerie))
        }

        Event::Fled(who) => plain(format!("{} to flee.", subject_and_verb(who, "turns", "turn"))),
        Event::Teleported(who) => {
            plain(format!("{} suddenly elsewhere.", subject_and_verb(who, "is", "are")))
        }
        Event::Pushed { who, pulled } => {
            let how = if pulled { "dragged closer" } else { "thrown back" };
            Some((format!("{} {how}.", subject_and_verb(who, "is", "are")), tone_for(who, Bad)))
        }
        Event::Morphed { from, to } => {
            Some((format!("{} {}.", subject_and_verb(from, "becomes", "become"), to.a()), Eerie))
        }
        Event::Stumbled(who) => Some((
            format!("{} in confusion.", subject_and_verb(who, "reels", "reel")),
            tone_for(who, Bad),
        )),
        Event::Took(item) => plain(format!("You pick up {}{}.", item.a(), letter_suffix(&item))),
        Event::Dropped(who, item) => {
            plain(format!("{} {}.", subject_and_verb(who, "drops", "drop"), item.a()))
        }
        Event::Drained { target, amount } => {
            plain(format!("{} {amount} health.", subject_and_verb(target, "loses", "lose")))
        }
        Event::CurseLifted(item) => Some((format!("A shadow lifts from {}.", item.the()), Good)),
        Event::Threw(who, item) => {
            plain(format!("{} {}.", subject_and_verb(who, "throws", "throw"), item.a()))
        }
        Event::Stole { thief, victim, item } => {
            let theft = format!(
                "{} {} from {}!",
                subject_and_verb(thief, "steals", "steal"),
                item.a(),
                victim.the()
            );
            Some((theft, tone_for(victim, Bad)))
        }
        Event::Spent(item) => plain(format!("You use up {}.", item.a())),
        Event::Compelled { who, terrified: true } => Some((
            format!("{} only flee.", subject_and_verb(who, "can", "can")),
            tone_for(who, Bad),
        )),
        Event::Compelled { who, terrified: false } => Some((
            format!("{} another's will.", subject_and_verb(who, "obeys", "obey")),
            tone_for(who, Bad),
        )),
        Event::Equipped(item) => {
            let verb = if is_weapon(&item) { "ready" } else { "put on" };
            plain(format!("You {verb} {}.", item.the()))
        }
        Event::Unequipped(item) => {
            let verb = if is_weapon(&item) { "put away" } else { "take off" };
            plain(format!("You {verb} {}.", item.the()))
        }
        Event::Reloaded(item) => plain(format!("You reload {}.", item.the())),
        Event::Created(item) => {
            plain(format!("{} {}.", item.a(), agreeing(&item, "appears", "appear")))
        }
        Event::Destroyed(item) => {
            plain(format!("{} {} gone.", item.the(), agreeing(&item, "is", "are")))
        }
        Event::Identified(item) => plain(format!("It is {}.", item.one().a())),
        Event::Bought { item, price } => plain(format!("You buy {} for {price}.", item.a())),
        Event::Sold { item, price } => plain(format!("You sell {} for {price}.", item.a())),
        Event::Learned(spell) => Some((format!("You learn {}!", spell.name), Good)),
        Event::NotLearned { spell, known: true } => {
            plain(format!("You know {} already.", spell.name))
        }
        Event::NotLearned { spell, known: false } => {
            let why = spell.get().lock.map_or("", |lock| lock.refusal);
            plain(format!("You cannot learn {}. {why}", spell.name).trim_end().into())
        }
        Event::Found(terrain) => {
            plain(format!("You find {}.", super::indefinite(&terrain.name.to_lowercase())))
        }
        Event::MachineWorked(None) => plain("Something moves, out of sight.".into()),
        Event::MachineWorked(Some((from, to))) => plain(super::machines::change(from, to)),
        Event::Freed(who) => Some((format!("{} is free, and joins you.", who.the()), Good)),
        Event::Fell(who, hole) => Some((
            format!(
                "{} into the {}!",
                subject_and_verb(who, "falls", "fall"),
                hole.name.to_lowercase()
            ),
            tone_for(who, Danger),
        )),
        Event::ItemFell(item, hole) => {
            let falls = if item.count > 1 { "fall" } else { "falls" };
            plain(format!("{} {falls} into the {}.", item.the(), hole.name.to_lowercase()))
        }
        Event::CaughtEdge(who, hole) => plain(format!(
            "{} back from the edge of the {}.",
            subject_and_verb(who, "scrambles", "scramble"),
            hole.name.to_lowercase()
        )),
        Event::Swept(current) => {
            Some((format!("The {} carries you along.", current.name.to_lowercase()), Bad))
        }
        Event::GroundHeld => plain("The ground does not change.".into()),
        Event::CutShort => plain("So much happens at once that the rest is cut short.".into()),
        Event::WayFound => plain("You find a way through.".into()),
        Event::Entered(vault) => Some((vault.flavor.into(), Eerie)),
        Event::Arrived { campaign, depth, region: None } => {
            plain(format!("You reach {}.", super::floor_name(campaign, depth)))
        }
        Event::Arrived { campaign, depth, region: Some(region) } => Some((
            format!("{}: {}. {}", super::floor_name(campaign, depth), region.name, region.flavor),
            Eerie,
        )),

        Event::Threshold { god, track: Track::Favor, threshold } => {
            Some((format!("{} grants you {}!", god.name, threshold.name), Good))
        }
        Event::Threshold { god, track: Track::Anger, threshold } => {
            Some((format!("{} is angered, and sends {}!", god.name, threshold.name), Danger))
        }
        Event::Level(level) => Some((format!("You reach level {level}!"), Good)),
        Event::Raised { who, stat, amount } => {
            let (way, tone) = if amount < 0 { ("falls", Bad) } else { ("rises", Good) };
            let text =
                format!("{} {} {way} by {}.", possessive(who), stat.name, amount.unsigned_abs());
            Some((text, tone_for(who, tone)))
        }
        Event::BlockedInDark => Some(("Something in the dark is in the way.".into(), Plain)),
        Event::MapRevealed => Some(("The shape of this floor comes to you.".into(), Good)),
        Event::Sensed { who, hp, from, pos } => plain(format!(
            "You sense {} with {hp} health ({}).",
            who.a(),
            distance_and_bearing(from, pos)
        )),
        Event::SensedItem { item, from, pos } => {
            plain(format!("You sense {} ({}).", item.a(), distance_and_bearing(from, pos)))
        }
        Event::WindUpBegan { ability, roles } => {
            let text = match &ability.get().warning {
                Some(message) => format_message(message, &roles),
                None => {
                    format!("{} {}!", subject_and_verb(roles.me, "readies", "ready"), ability.name)
                }
            };
            Some((text, if roles.me == ActorView::You { Plain } else { Danger }))
        }
        Event::WindUpBroken(who, ability) => Some((
            format!("{} {} is broken off.", possessive(who), ability.name),
            if who == ActorView::You { Bad } else { Good },
        )),
        Event::Silenced(who) => {
            Some((format!("{} magic fails.", possessive(who)), tone_for(who, Bad)))
        }
        Event::Unmasked { disguise, roles } => Some((unmasking(disguise, &roles), Danger)),
        Event::Chose(_, option) => plain(format!("You choose: {}.", option.trim_end_matches('.'))),
        Event::ItemFull(item) => plain(format!("{} can hold no more.", item.one().the())),
        Event::Recharged(item) => plain(format!("{} is fully charged.", item.one().the())),
        Event::LevelLost(level) => Some((format!("You fall to level {level}!"), Danger)),
        Event::Rewound => Some(("Time folds back on itself.".into(), Eerie)),
    }
}

fn unmasking(disguise: &Disguise, roles: &MessageRoles) -> String {
    let seemed = match disguise.likeness {
        // An unidentified item's true name would give away what its look stands for.
        Likeness::Item(kind) if kind.is_obscure() => "that".into(),
        Likeness::Item(kind) => format!("the {}", ItemView::name_of(kind, None)),
        Likeness::Terrain(terrain) => format!("the {}", terrain.name.to_lowercase()),
        Likeness::Monster(kind) => {
            ActorView::Monster { kind, templates: [None; 3], title: 0 }.the()
        }
    };
    let own = disguise.revealed.as_ref().map(|message| format_message(message, roles));
    own.unwrap_or_else(|| format!("{seemed} is {}!", roles.me.a()))
}

fn possessive(who: ActorView) -> String {
    if who == ActorView::You { "your".into() } else { format!("{}'s", who.the()) }
}

/// A meter's name within a sentence. Abbreviations keep their capitals.
fn noun(meter: MeterId) -> String {
    match meter.name.chars().any(char::is_lowercase) {
        true => meter.name.to_lowercase(),
        false => meter.name.into(),
    }
}

fn meter_change(meter: MeterId, change: i32) -> Option<(String, Tone)> {
    let (name, size) = (noun(meter), change.unsigned_abs());
    match (meter.shown, change.signum()) {
        (Shown::Hidden, _) | (_, 0) => None,
        _ if meter.slot == CoreMeter::Xp as usize && change > 0 => None,
        (Shown::Bar, 1) => Some((format!("You regain {size} {name}."), Good)),
        (Shown::Bar, _) => Some((format!("You lose {size} {name}."), Bad)),
        (_, 1) => Some((format!("{} +{size}.", meter.name), Plain)),
        _ => Some((format!("{} -{size}.", meter.name), Plain)),
    }
}

fn letter_suffix(item: &ItemView) -> String {
    item.letter.map(|letter| format!(" ({letter})")).unwrap_or_default()
}

fn is_weapon(item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| kind.damage.is_some())
}

fn agreeing<'a>(item: &ItemView, one: &'a str, several: &'a str) -> &'a str {
    if item.count == 1 { one } else { several }
}

/// A designer's message with its roles filled in.
pub fn format_message(message: &Message, roles: &MessageRoles) -> String {
    let mut text = String::new();
    let mut last = roles.me;
    let mut just_named_you = false;
    for part in message.parts {
        let who = match part {
            Part::Name(Role::Me) => Some(roles.me),
            Part::Name(Role::Other) => Some(roles.other),
            Part::Name(Role::It) => Some(roles.it),
            Part::Name(Role::Player) => Some(ActorView::You),
            _ => None,
        };
        last = who.unwrap_or(last);
        let words = match part {
            Part::Text(words) => match words.strip_prefix("'s").filter(|_| just_named_you) {
                Some(rest) => format!("r{rest}"),
                None => (*words).into(),
            },
            Part::Amount => roles.amount.to_string(),
            Part::Agree(third, second) => {
                (*if last == ActorView::You { second } else { third }).into()
            }
            Part::Name(Role::Item) => {
                roles.item.map_or("something".into(), |item| item.one().the())
            }
            Part::Name(Role::God) => roles.god.map_or("something", |god| god.get().name).into(),
            Part::Name(_) => who.unwrap_or(ActorView::Unseen).the(),
        };
        let opens_sentence = [". ", "! ", "? "].iter().any(|stop| text.ends_with(stop));
        text += &if opens_sentence { capitalized(&words) } else { words };
        just_named_you = who == Some(ActorView::You);
    }
    text
}
