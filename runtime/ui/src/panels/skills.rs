//! Skills and their talents, bought with experience.

use eldritch_engine::content::{CoreMeter, Id, StatId, TalentId, Tone};
use eldritch_engine::game::{Command, View};

use super::{Opened, non_empty};
use crate::cards;
use crate::intent::Intent;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, Menu, MenuRow, Span, blank, heading, labelled, line, plain, raw, span};

pub fn skills(view: View) -> Opened {
    let talents = view.campaign().get().index.talents;
    let rows = view.skills().iter().flat_map(|&skill| {
        let mut own: Vec<_> =
            talents.iter().copied().filter(|talent| talent.skill == Some(skill)).collect();
        own.sort_by_key(|talent| talent.level);
        [skill_row(view, skill)]
            .into_iter()
            .chain(own.into_iter().map(move |talent| talent_row(view, skill, talent)))
    });
    let rows = non_empty(rows, "There are no skills to buy here.")?;
    let purse = format!("Experience to spend: {}", view.core_meter(CoreMeter::Xp).value);
    Ok(Menu::new("Skills and talents", "buy", rows)
        .intro(vec![line(purse, palette::tone(Tone::Good)), blank()]))
}

fn skill_row(view: View, skill: StatId) -> MenuRow<Intent> {
    let (total, bought) = (view.stat(skill), view.natural(skill));
    let mut detail = vec![heading(skill.get().name)];
    detail.extend(skill.flavor.map(plain));
    detail.extend([
        blank(),
        labelled("Bought:", bought.to_string()),
        labelled("From all else:", format!("{:+}", total - bought)),
    ]);
    let label = span(format!("{:20}{total:>4}", skill.name), palette::HEADING);
    let row = offered(view, label, view.point_price(skill), Command::Train(skill), detail);
    // Only skills have keys, so that a mistyped key cannot buy a talent.
    let place = view.skills().iter().position(|&listed| listed == skill).unwrap_or(0);
    eldritch_engine::game::LETTERS
        .chars()
        .filter(|key| !"jk".contains(*key))
        .nth(place)
        .into_iter()
        .fold(row, MenuRow::key)
}

fn talent_row(view: View, skill: StatId, talent: TalentId) -> MenuRow<Intent> {
    let (name, mut detail) = (format!("    {:22}", talent.name), cards::talent(view, talent));
    if view.talents().contains(&talent) {
        return MenuRow::note(line(format!("{name} known"), palette::tone(Tone::Good)))
            .detail(detail);
    }
    detail.extend([blank(), labelled("Needs:", format!("{} {} bought", skill.name, talent.level))]);
    let ready = view.natural(skill) >= talent.level;
    let label = if ready { raw(name) } else { span(name, QUIET) };
    offered(view, label, view.talent_price(skill), Command::Learn(talent), detail)
}

fn offered(
    view: View,
    label: Span,
    price: i32,
    command: Command,
    mut detail: Vec<Line>,
) -> MenuRow<Intent> {
    let refusal = view.check(command).err();
    detail.push(labelled("Costs:", format!("{price} experience")));
    detail.extend(refusal.map(|why| line(why.to_string(), palette::tone(Tone::Bad))));
    let price = if refusal.is_some() {
        span(format!("({price:>4})"), QUIET)
    } else {
        raw(format!(" {price:>4} "))
    };
    MenuRow::new(vec![label, price], Intent::Do(command)).detail(detail)
}
