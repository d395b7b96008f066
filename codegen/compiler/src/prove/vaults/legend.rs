//! Checks that the words of a vault's machine and variations can all do something.

use super::{VaultFault, variations};
use crate::model::{Cue, Expr, Vault, VaultSign};
use crate::prove::analysis::Analysis;

/// The proofs try every variation, so their number is limited.
const MOST_VARIATIONS: usize = 1024;

/// The first fault, with the path of keys to where it is written.
pub fn fault(analysis: &Analysis, vault: &Vault) -> Option<(Vec<String>, VaultFault)> {
    let in_legend = || {
        let placed = vault.placed_signs();
        vault.placed().find_map(|(sign, meaning)| {
            let fault = placing_fault(vault, sign, meaning)
                .or_else(|| cue_fault(analysis, sign, meaning))
                .or_else(|| change_fault(vault, &placed, sign, meaning))?;
            Some((vec!["legend".into(), sign.into()], fault))
        })
    };
    variation_fault(vault).map(|(field, fault)| (vec![field.into()], fault)).or_else(in_legend)
}

pub fn is_known(vault: &Vault, sign: char) -> bool {
    "#.+@".contains(sign) || is_stairs(vault, sign) || vault.meaning(sign).is_some()
}

fn is_stairs(vault: &Vault, sign: char) -> bool {
    vault.whole_floor && "<>".contains(sign)
}

fn variation_fault(vault: &Vault) -> Option<(&'static str, VaultFault)> {
    let shuffled = vault.shuffle.concat();
    let is_drawn = |sign: char| vault.map.rows.iter().any(|row| row.contains(sign));
    let is_repeated = |sign: char| shuffled.matches(sign).count() > 1;
    if let Some(sign) = shuffled.chars().find(|&sign| !sign.is_ascii() || is_repeated(sign)) {
        let why = format!("`{sign}` cannot be shuffled like this");
        return Some(("shuffle", (why, "list each sign of the map in at most one group, once")));
    }
    if let Some(group) = vault.shuffle.iter().find(|it| it.len() < 2 || !it.chars().any(is_drawn)) {
        let why = format!("shuffling `{group}` changes nothing");
        return Some(("shuffle", (why, "list two or more signs, such as `[ab]`, and draw them")));
    }
    for (field, replacements) in [("vary", &vault.vary), ("scatter", &vault.scatter)] {
        for (sign, options) in replacements.iter() {
            let is_scattered = |option| vault.scatter.iter().any(|(it, _)| *it == option);
            let is_usable = |option: char| {
                option.is_ascii()
                    && (is_known(vault, option) || field == "vary" && is_scattered(option))
            };
            if options.is_empty() || !options.chars().all(is_usable) {
                let why = format!("`{sign}` can become a sign that is not in the legend");
                return Some((field, (why, "list signs of the legend, or `#`, `.` and `+`")));
            }
        }
    }
    let is_single = |sign: char| sign == '@' || is_stairs(vault, sign);
    let mut scattered = vault.scatter.iter().flat_map(|(sign, to)| to.chars().chain([*sign]));
    if let Some(sign) = scattered.find(|&sign| {
        is_single(sign) || vault.meaning(sign).is_some_and(|meaning| meaning.when.is_some())
    }) {
        let why = format!("`{sign}` is scattered, so it could be anywhere or nowhere");
        return Some(("scatter", (why, "move it with `shuffle` or `vary` instead")));
    }
    if let Some((sign, _)) = vault.scatter.iter().find(|(sign, _)| "#+".contains(*sign)) {
        let why = format!("scattering `{sign}` would break up the edge");
        return Some(("scatter", (why, "draw a sign of its own for the tiles that differ")));
    }
    (variations::count(vault) > MOST_VARIATIONS).then(|| {
        let why = format!("`shuffle` and `vary` make more than {MOST_VARIATIONS} maps");
        let field = if vault.vary.is_empty() { "shuffle" } else { "vary" };
        (field, (why, "use `scatter` for what is only decoration"))
    })
}

fn placing_fault(vault: &Vault, sign: char, meaning: &VaultSign) -> Option<VaultFault> {
    let is_drawn = || {
        let mut drawn = vault.map.rows.iter().flat_map(|row| row.chars());
        drawn.any(|drawn| vault.outcomes(drawn).contains(&sign))
    };
    let (why, help) = if !sign.is_ascii() {
        ("is no ASCII character", "choose another sign")
    } else if meaning.elsewhere && vault.whole_floor {
        ("lies `elsewhere`, and a whole floor has no other rooms", "draw it in the map instead")
    } else if meaning.elsewhere && is_drawn() {
        ("lies `elsewhere`, and is in the map too", "take it out of the map")
    } else if meaning.captive && meaning.monster.is_none() {
        ("is a `captive` with no monster", "give it a `monster`")
    } else if meaning.captive && meaning.when.is_some() {
        ("is a `captive`, and cannot be worked too", "give `when` and `changes` to another sign")
    } else if is_stairs(vault, sign) {
        ("stands for the stairs of a whole floor", "choose another sign")
    } else {
        return None;
    };
    Some((format!("`{sign}` {why}"), help))
}

fn cue_fault(analysis: &Analysis, sign: char, meaning: &VaultSign) -> Option<VaultFault> {
    let terrain = meaning.named_terrain().map(|terrain| &analysis.content[terrain]);
    let is_sure = |lot: &Option<crate::model::ConditionalDraw>| {
        lot.as_ref().is_some_and(|lot| {
            lot.condition.is_none()
                && (matches!(lot.draw.count, Expr::Number(1))
                    || analysis.bounds(&lot.draw.count).min > 0)
        })
    };
    let (why, help) = match meaning.when {
        None if meaning.changes.is_empty() => return None,
        None => ("has `changes`, and nothing works it", "add `when: step`, `use`, `take` or `die`"),
        Some(_) if meaning.changes.is_empty() => {
            ("changes nothing when it is worked", "add `changes`, such as `{G: floor}`")
        }
        Some(Cue::Step) if sign == '#' || terrain.is_some_and(|it| !it.is_firm()) => {
            ("cannot be stood on", "give it terrain that is not `solid`, a hole or a current")
        }
        Some(Cue::Use) if terrain.is_none_or(|it| it.actions.is_empty()) => {
            ("has nothing to use", "name a `terrain` that has `actions`")
        }
        Some(Cue::Take) if !is_sure(&meaning.item) => {
            ("may have nothing to take", "give it an `item` with no `if`")
        }
        Some(Cue::Die) if sign != '@' && !is_sure(&meaning.monster) => {
            ("may have nobody to die", "give it a `monster` with no `if`")
        }
        Some(_) => return None,
    };
    Some((format!("`{sign}` {why}"), help))
}

fn change_fault(
    vault: &Vault,
    placed: &[char],
    sign: char,
    meaning: &VaultSign,
) -> Option<VaultFault> {
    meaning.changes.iter().find_map(|&(changed, _)| {
        let is_adrift = |it: &VaultSign| it.elsewhere && it.when.is_none();
        let (why, help) = if !placed.contains(&changed) {
            ("which is not in the map", "name a sign that is drawn")
        } else if changed == '#' {
            ("which is the vault's own wall", "draw a sign of its own for the wall that moves")
        } else if is_stairs(vault, changed) {
            ("which is the stairs", "put a gate in front of them instead")
        } else if vault.meaning(changed).is_some_and(is_adrift) {
            ("which lies elsewhere and is not worked", "name a sign that is drawn")
        } else {
            return None;
        };
        Some((format!("`{sign}` changes `{changed}`, {why}"), help))
    })
}
