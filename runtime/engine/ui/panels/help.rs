//! One screen of help, with the keys as they are bound.

use super::*;
use crate::base::Dir::{self, *};
use crate::content::*;
use crate::store::{Deed, Keymap};
use crate::ui::keys::label;
use crate::ui::palette::{KEY, QUIET};

const COLUMN: usize = 26;

pub fn help(campaign: CampaignId, keymap: &Keymap) -> Page {
    let key = |deed| label(keymap, deed);
    let entry =
        |keys: String, what: &'static str| vec![span(format!("{keys:>5} "), KEY), raw(what)];
    let listed = |deeds: &[(Deed, &'static str, bool)]| -> Vec<Vec<Span>> {
        deeds
            .iter()
            .filter(|(.., had)| *had)
            .map(|&(deed, what, _)| entry(key(deed), what))
            .collect()
    };
    let title = |text| heading(text).spans;
    let compass = |[left, middle, right]: [Option<Dir>; 3], numbers: &'static str| {
        let [left, middle, right] =
            [left, middle, right].map(|dir| key(dir.map_or(Deed::Wait, Deed::Move)));
        vec![span(format!("    {left} {middle} {right}"), KEY), span(numbers, QUIET)]
    };
    let items = || campaign.get().index.items.iter();
    let (shoots, loads) =
        (items().any(|item| item.range.is_some()), items().any(|item| item.magazine.is_some()));

    let mut going = vec![
        title("Move, or attack"),
        compass([Some(NorthWest), Some(North), Some(NorthEast)], "   or arrows"),
        compass([Some(West), None, Some(East)], "   or numpad"),
        compass([Some(SouthWest), Some(South), Some(SouthEast)], "   or a click"),
        entry([West, South, North, East].map(|dir| key(Deed::Run(dir))).concat(), "run"),
    ];
    going.extend(listed(&[
        (Deed::Wait, "wait a turn", true),
        (Deed::Rest, "rest until healed", true),
        (Deed::Explore, "explore", true),
        (Deed::Travel, "travel to a place", true),
        (Deed::Descend, "go to stairs, down", true),
        (Deed::Ascend, "go to stairs, up", true),
        (Deed::Interact, "use what is here", true),
        (Deed::Close, "close a door", true),
        (
            Deed::Sneak,
            "sneak, or stop",
            campaign.stealth.is_some_and(|stealth| stealth.mode.is_some()),
        ),
    ]));
    let mut acting = vec![title("Act")];
    acting.extend(listed(&[
        (Deed::Fight, "fight nearest foe", true),
        (Deed::Fire, "aim and fire", shoots),
        (Deed::Reload, "reload", loads),
        (Deed::Reach, "strike with reach", items().any(|item| item.reach > 1)),
        (Deed::Cast, "spells, abilities", true),
        (Deed::Repeat, "fire or cast again", true),
        (Deed::PickUp, "pick up", true),
        (Deed::Use, "drink, read or use", true),
        (Deed::Equip, "equip or remove", true),
        (Deed::Drop, "drop", true),
        (Deed::Throw, "throw", campaign.throw_range.is_some()),
        (Deed::Inspect, "inspect for traps", campaign.inspect.is_some()),
    ]));
    let mut knowing = vec![title("Find out")];
    knowing.extend(listed(&[
        (Deed::Look, "look: odds, rules", true),
        (Deed::Pack, "pack", true),
        (Deed::Character, "character", true),
        (Deed::Skills, "buy skills, talents", campaign.skills.is_some()),
        (Deed::Rolls, "last rolls", campaign.combat.defense_die.is_some()),
        (Deed::Gods, "gods", !campaign.index.gods.is_empty()),
        (Deed::Map, "full map", true),
        (Deed::Messages, "messages", true),
        (Deed::Codex, "codex", true),
        (Deed::Help, "help", true),
    ]));
    knowing.extend([title("Leave"), entry("Esc".into(), "cancel")]);
    knowing.extend(listed(&[
        (Deed::Save, "save and exit", true),
        (Deed::Resign, "give up this run", true),
    ]));

    let columns = [going, acting, knowing];
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let cell = |column: &Vec<Vec<Span>>, y: usize| {
        let mut cell = Line::from(column.get(y).cloned().unwrap_or_default());
        cell.push_span(" ".repeat(COLUMN.saturating_sub(cell.width())));
        cell.spans
    };
    let mut lines: Vec<Line> =
        (0..height).map(|y| columns.iter().flat_map(|column| cell(column, y)).collect()).collect();
    lines.extend([blank(), plain(campaign.get().opening), blank()]);
    lines.extend([
        bullet("You are @. Letters are creatures. A right click looks at anything."),
        bullet("Any key stops exploring, travel and rest. A refusal costs no turn."),
        bullet("Every turn is saved, and death is final."),
    ]);
    Page::new("Help", lines)
}
