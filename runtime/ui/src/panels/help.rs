//! Help: the keys as they are bound, and then a legend.

use eldritch_engine::base::Dir::{
    self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use eldritch_engine::content::{CampaignId, Id};
use eldritch_store::{KeyAction, Keymap};

use crate::keys::label;
use crate::palette::{KEY, QUIET};
use crate::widgets::{Line, Page, Span, blank, bullet, heading, plain, raw, span};

const COLUMN: usize = 26;

pub fn help(campaign: CampaignId, keymap: &Keymap) -> Page {
    let key = |action| label(keymap, action);
    let entry =
        |keys: String, what: &'static str| vec![span(format!("{keys:>5} "), KEY), raw(what)];
    let listed = |actions: &[(KeyAction, &'static str, bool)]| -> Vec<Vec<Span>> {
        actions
            .iter()
            .filter(|(.., had)| *had)
            .map(|&(action, what, _)| entry(key(action), what))
            .collect()
    };
    let title = |text| heading(text).spans;
    let compass = |[left, middle, right]: [Option<Dir>; 3], numbers: &'static str| {
        let [left, middle, right] =
            [left, middle, right].map(|dir| key(dir.map_or(KeyAction::Wait, KeyAction::Move)));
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
        entry([West, South, North, East].map(|dir| key(KeyAction::Run(dir))).concat(), "run"),
    ];
    going.extend(listed(&[
        (KeyAction::Wait, "wait a turn", true),
        (KeyAction::Rest, "rest until healed", true),
        (KeyAction::Explore, "explore", true),
        (KeyAction::Travel, "travel to a place", true),
        (KeyAction::Descend, "go to stairs, down", true),
        (KeyAction::Ascend, "go to stairs, up", true),
        (KeyAction::Interact, "use what is here", true),
        (KeyAction::Close, "close a door", true),
        (
            KeyAction::Sneak,
            "sneak, or stop",
            campaign.stealth.is_some_and(|stealth| stealth.mode.is_some()),
        ),
    ]));
    let mut acting = vec![title("Act")];
    acting.extend(listed(&[
        (KeyAction::Fight, "fight nearest foe", true),
        (KeyAction::Fire, "aim and fire", shoots),
        (KeyAction::Reload, "reload", loads),
        (KeyAction::Reach, "strike with reach", items().any(|item| item.reach > 1)),
        (KeyAction::Cast, "spells, abilities", true),
        (KeyAction::Repeat, "fire or cast again", true),
        (KeyAction::PickUp, "pick up", true),
        (KeyAction::Use, "drink, read or use", true),
        (KeyAction::Equip, "equip or remove", true),
        (KeyAction::Drop, "drop", true),
        (KeyAction::Throw, "throw", campaign.throw_range.is_some()),
        (KeyAction::Inspect, "inspect for traps", campaign.inspect.is_some()),
    ]));
    let mut knowing = vec![title("Find out")];
    knowing.extend(listed(&[
        (KeyAction::Look, "look: odds, rules", true),
        (KeyAction::Pack, "pack", true),
        (KeyAction::Character, "character", true),
        (KeyAction::Skills, "buy skills, talents", campaign.skills.is_some()),
        (KeyAction::Rolls, "last rolls", campaign.combat.defense_die.is_some()),
        (KeyAction::Gods, "gods", !campaign.index.gods.is_empty()),
        (KeyAction::Map, "full map", true),
        (KeyAction::Messages, "messages", true),
        (KeyAction::Codex, "codex", true),
        (KeyAction::Settings, "settings", true),
        (KeyAction::Help, "help", true),
    ]));
    knowing.extend([title("Leave"), entry("Esc".into(), "cancel")]);
    knowing.extend(listed(&[
        (KeyAction::Save, "save and exit", true),
        (KeyAction::Resign, "give up this run", true),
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
        bullet("Keep off a tile in reverse video: its number is the turns until it is struck."),
        bullet("Any key stops exploring, travel and rest. A refusal costs no turn."),
        bullet("Every turn is saved, and death is final."),
    ]);
    lines.extend(super::legend::legend(campaign));
    Page::new("Help, with a legend below", lines)
}
