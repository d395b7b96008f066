//! What the log leaves out of a step, and the order in which it tells the rest.

use crate::content::{CoreMeter, Effect, RuleSet, Step, Trigger};
use crate::world::{ActorView, Event, Track};

/// The events that are worth a sentence, with each cause before its effect.
pub fn edited(events: &[Event]) -> Vec<Event> {
    let death =
        events.iter().position(|it| matches!(it, Event::Died { victim: ActorView::You, .. }));
    let events = &events[..death.map_or(events.len(), |at| at + 1)];
    let mut kept: Vec<Event> = Vec::new();
    for (at, event) in events.iter().enumerate() {
        if is_needless(event, &events[..at], &events[at + 1..]) {
            continue;
        }
        if let Some(both) = kept.last().and_then(|last| summed(last, event)) {
            kept.pop();
            kept.push(both);
            continue;
        }
        // The engine moves a meter into its new band before it reports the change.
        let is_cause = matches!((kept.last(), event), (Some(Event::Band { meter, .. }), Event::Meter { meter: changed, .. }) if meter == changed);
        kept.insert(kept.len() - usize::from(is_cause), *event);
    }
    kept
}

/// Two losses in a row from one meter other than health, as at the sight of a crowd, are told as one.
fn summed(last: &Event, next: &Event) -> Option<Event> {
    let Event::Damaged { target, amount, kind, status: None, terrain: None } = *last else {
        return None;
    };
    let Event::Damaged { target: again, amount: more, kind: same, status: None, terrain: None } =
        *next
    else {
        return None;
    };
    let is_alike = (target, kind) == (again, same) && kind.meter.slot != CoreMeter::Hp as usize;
    let amount = amount.saturating_add(more);
    (is_alike && target == ActorView::You).then_some(Event::Damaged {
        target,
        amount,
        kind,
        status: None,
        terrain: None,
    })
}

/// How far on an event is looked for that makes another needless. It keeps the work on a huge step linear.
const NEARBY: usize = 64;

fn is_needless(event: &Event, before: &[Event], after: &[Event]) -> bool {
    let mut before = before.iter().rev().take(NEARBY);
    let mut after = after.iter().take(NEARBY);
    match *event {
        // Two monsters of one kind look alike here, so only the hero's are matched.
        Event::StatusEnded(who @ ActorView::You, status) => after.any(
            |it| matches!(*it, Event::StatusBegan(again, same) if (again, same) == (who, status)),
        ),
        Event::StatusBegan(who @ ActorView::You, status) => before.any(
            |it| matches!(*it, Event::StatusEnded(again, same) if (again, same) == (who, status)),
        ),
        Event::Woke(who) | Event::Noticed(who) => {
            after.any(|it| matches!(*it, Event::Died { victim, .. } if victim == who))
        }
        Event::Created(item) => {
            after.any(|it| matches!(it, Event::Took(taken) if taken.name == item.name))
        }
        Event::Invoked { ability, roles } => {
            // The page of a scene says what the hero is doing.
            ability.announce.is_none() && (roles.me == ActorView::Unseen || ability.action.hints.scene.is_some())
        }
        Event::ItemChanged(item) => after.any(|it| {
            matches!(it, Event::ItemChanged(again) if item.letter.is_some() && again.letter == item.letter)
        }),
        Event::Appeared(who) => {
            after.any(|it| matches!(*it, Event::Spotted { who: seen, first: true } if seen == who))
        }
        // A leap or a charge has told of the move already.
        Event::Teleported(who) => before.any(|it| {
            matches!(*it, Event::Invoked { ability, roles } if roles.me == who && ability.announce.is_some())
        }),
        Event::Band { band, .. } => announces_itself(&band.rule_set),
        Event::Threshold { track: Track::Anger, threshold, .. } => {
            announces_itself(&threshold.rule_set)
        }
        _ => false,
    }
}

/// Whether the designer has written what is said as a rule set begins to apply.
fn announces_itself(rule_set: &RuleSet) -> bool {
    let says = |step: &Step| matches!(step.effect, Effect::Say { .. }) && step.condition.is_none();
    rule_set.rules.iter().any(|rule| {
        rule.when == Trigger::Start && rule.condition.is_none() && rule.steps.iter().any(says)
    })
}
