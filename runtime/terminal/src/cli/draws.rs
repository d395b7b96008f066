//! Items and monsters as a designer types them: `goblin:3`, `longsword with cursed`, `scroll of blink:2`.

use eldritch_engine::content::{AbilityId, CampaignId, Draw, DrawSource, Expr, Family, TemplateId};
use eldritch_engine::game::stage::draw_of;

use super::{Failure, ids};

pub const MOST_COPIES: usize = 100;
/// As many as the engine can lay on one thing.
const MOST_TEMPLATES: usize = 3;

/// A draw of one item for each copy that the text asks for.
pub fn items(campaign: CampaignId, text: &str) -> Result<Vec<Draw>, Failure> {
    parse(campaign, text, |id| {
        Ok(draw_of(Family::Items, DrawSource::Item(ids::find(campaign, "item", id)?)))
    })
}

/// A draw of one monster for each copy that the text asks for.
pub fn monsters(campaign: CampaignId, text: &str) -> Result<Vec<Draw>, Failure> {
    parse(campaign, text, |id| {
        Ok(draw_of(Family::Monsters, DrawSource::Monster(ids::find(campaign, "monster", id)?)))
    })
}

fn parse(
    campaign: CampaignId,
    text: &str,
    find: impl FnOnce(&str) -> Result<Draw, Failure>,
) -> Result<Vec<Draw>, Failure> {
    let (thing, count) = text.split_once(':').unwrap_or((text, "1"));
    let count = count.trim().parse().ok().filter(|count| (1..=MOST_COPIES).contains(count));
    let count = count.ok_or_else(|| {
        Failure::usage(format_args!("the count after `{thing}:` must be from 1 to {MOST_COPIES}"))
    })?;
    // `+` needs no quotes in a shell.
    let thing = thing.replace('+', " with ").to_lowercase();
    let mut words = thing.split_whitespace();
    let mut draw = find(words.next().unwrap_or_default())?;
    let mut templates: Vec<TemplateId> = Vec::new();
    while let Some(word) = words.next() {
        match (word, words.next()) {
            ("with", Some(number))
                if draw.family == Family::Items
                    && let Ok(plus) = number.parse::<u8>() =>
            {
                if matches!(draw.source, DrawSource::Item(kind) if kind.stacks && !kind.is_equipment())
                {
                    return Err(Failure::usage(format_args!(
                        "`{text}` is not a thing that has a plus"
                    )));
                }
                draw.plus = Some(Box::leak(Box::new(Expr::Number(plus.into()))));
            }
            ("with", Some(id)) => templates.push(ids::find(campaign, "template", id)?),
            ("of", Some(id)) if draw.family == Family::Items => {
                draw.spell = Some(ids::find::<AbilityId>(campaign, "spell", id)?);
            }
            _ => {
                return Err(Failure::usage(format_args!(
                    "cannot read `{text}`; write an id, then `+TEMPLATE` for each template, then `:COUNT`"
                )));
            }
        }
    }
    if templates.len() > MOST_TEMPLATES {
        return Err(Failure::usage(format_args!(
            "`{text}` has more than {MOST_TEMPLATES} templates"
        )));
    }
    // A draw is content, so its parts must live as long as the tables do.
    draw.templates = templates.leak();
    Ok(vec![draw; count])
}
