//! Reading `game.yaml`.

use crate::diagnostic::{Code, Diagnostics, Span, did_you_mean, instead_of, printable, quoted};
use crate::model::{Campaign, GameFile, GameInfo};
use crate::schema::{Ids, Read, Reader, Ref};
use crate::syntax::{GAME_FILE, Node, Sources, Value, drop_repeats, parse};

const LONGEST_NAME: usize = 64;
/// Cargo refuses these as the names of programs, because it has folders of the same names.
const CARGO_FOLDERS: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// Says why a word cannot be a game's id, which becomes the name of a Cargo package and of a program.
pub fn check_id(id: &str) -> Result<(), String> {
    check_file_name(id)?;
    if !id.starts_with(|c: char| c.is_ascii_alphabetic()) {
        Err("it must start with a letter".into())
    } else if id.contains(|c: char| c.is_ascii_uppercase()) {
        Err("it must be in lower case".into())
    } else if CARGO_FOLDERS.contains(&id) {
        Err("Cargo keeps that name for a folder of its own".into())
    } else {
        Ok(())
    }
}

/// Says why a word is not a safe name for a file or folder on every system.
fn check_file_name(name: &str) -> Result<(), String> {
    let is_device = match name.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [port @ .., digit] => matches!(port, b"com" | b"lpt") && digit.is_ascii_digit(),
        _ => false,
    };
    if !name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')) {
        Err("it can hold only ASCII letters, digits, `-` and `_`".into())
    } else if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        Err("it must start with a letter or a digit".into())
    } else if name.len() > LONGEST_NAME {
        Err(format!("it is longer than {LONGEST_NAME} characters"))
    } else if is_device {
        Err("Windows keeps that name for a device".into())
    } else {
        Ok(())
    }
}

/// The game's names. `campaigns` holds the ids of the campaigns that can be played, in order.
pub(super) fn read(
    sources: &Sources,
    campaigns: &[&str],
    diagnostics: &mut Diagnostics,
) -> GameInfo {
    let node = fields(sources, diagnostics);
    let file = sound_fields(&node, diagnostics);
    let span = |key| node.get(key).map_or(node.span, |value| value.span);
    for key in ["title", "tagline", "banner"] {
        node.get(key).into_iter().for_each(|text| check_text(key, text, diagnostics));
    }

    let mut game = GameInfo::default();
    if let Some(written) = &file.id {
        let id = written.to_ascii_lowercase();
        match check_id(&id) {
            Ok(()) => diagnostics.check_case(written, &id, span("id")),
            Err(why) => report_name(written, "id", &why, span("id"), diagnostics),
        }
        (game.folder, game.title, game.tagline) = (id.clone(), id.clone(), String::new());
        game.id = id;
    } else if node.get("id").is_none() && file.title.as_ref().is_some_and(|it| *it != game.title) {
        game.tagline.clear();
        diagnostics
            .report(Code::UnnamedGame, span("title"), "this game has a `title`, but no `id`")
            .note(format!(
                "so its program is called `{}`, and its saves go in `{}`",
                game.id,
                file.folder.as_ref().unwrap_or(&game.folder)
            ))
            .help("add a line such as `id: my-game`");
    }
    if let Some(folder) = file.folder {
        if let Err(why) = check_file_name(&folder) {
            report_name(&folder, "folder", &why, span("folder"), diagnostics);
        }
        game.folder = folder;
    }
    game.title = file.title.unwrap_or(game.title);
    game.tagline = file.tagline.unwrap_or(game.tagline);
    // Reading text trims it, but the spaces before a banner's first line are part of the picture.
    let banner = node.get("banner").and_then(Node::text).unwrap_or_default();
    game.banner = banner.trim_end().trim_start_matches('\n').into();
    match file.default {
        Some(id) => game.default = default_campaign(&id, span("default"), campaigns, diagnostics),
        None if node.get("id").or(node.get("default")).is_none() => {
            require_default(sources, &game, campaigns, diagnostics)
        }
        None => {}
    }
    game
}

/// Reports unknown and malformed fields, and gives the others, so that they are still checked.
fn sound_fields(node: &Node, diagnostics: &mut Diagnostics) -> GameFile {
    let no_ids = Ids::default();
    let reader = &mut Reader::new(diagnostics, &no_ids);
    GameFile::read(node, reader).unwrap_or_else(|| {
        let mut text = |key| String::read(node.get(key)?, reader);
        let [id, folder, title, tagline, banner, default] =
            ["id", "folder", "title", "tagline", "banner", "default"].map(&mut text);
        GameFile { id, folder, title, tagline, banner, default }
    })
}

/// The keys of all the file's documents, as one map. It is empty if there is no file.
fn fields<'s>(sources: &'s Sources, diagnostics: &mut Diagnostics) -> Node<'s> {
    let Some(file) = sources.game else { return Node::map(Vec::new(), Span::default()) };
    let mut pairs = Vec::new();
    for document in parse(&sources.map.file(file).text, file, |_, _| false, diagnostics).documents {
        if matches!(document.value, Value::Scalar(_) | Value::List(_)) {
            diagnostics
                .report(Code::WrongShape, document.span, "expected the fields of the game")
                .help("write each on a line of its own, with no `-`, as in `title: My Game`");
        }
        pairs.extend_from_slice(document.pairs());
    }
    drop_repeats(&mut pairs, diagnostics);
    // Designers are likely to write a heading here, as they do in `campaign.yaml`.
    if let Some(at) = pairs.iter().position(|(key, value)| key.is("game") && value.is_map()) {
        let (heading, inner) = pairs.remove(at);
        diagnostics
            .report(Code::UnknownField, heading.span, format!("`{GAME_FILE}` takes no heading"))
            .help("delete this line, and move the fields under it to the margin");
        pairs.extend_from_slice(inner.pairs());
    }
    Node::map(pairs, Span::new(file, 0, 0))
}

/// Control characters are refused in all text. These texts also go into window titles and `--help`,
/// so they may not reorder a line either, and only the banner may have several lines.
fn check_text(key: &str, node: &Node, diagnostics: &mut Diagnostics) {
    let text = node.text().unwrap_or_default();
    let is_unsafe = |c: char| c != '\n' && printable(c.into()) != c.to_string();
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| is_unsafe(c)) {
        let message = format!("this text holds the control character `{c}`");
        diagnostics
            .report(Code::BadCharacter, node.span_of(at..at + c.len_utf8()), message)
            .help("remove it");
    } else if key != "banner" && text.trim().contains('\n') {
        diagnostics
            .report(Code::BadCharacter, node.span, format!("the `{key}` has more than one line"))
            .help("write it on one line; a picture of several lines goes under `banner`");
    }
}

fn report_name(name: &str, key: &str, why: &str, span: Span, diagnostics: &mut Diagnostics) {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let help = match name.is_ascii() && check_id(&plain).is_ok() {
        true => did_you_mean(&plain),
        false => "write a name such as `my-game`".into(),
    };
    let message = format!("{} cannot be the game's `{key}`: {why}", quoted(name));
    diagnostics.report(Code::BadGameName, span, message).help(help);
}

/// An unknown id is only a warning, because deleting a campaign must leave the rest building.
fn default_campaign(
    written: &str,
    span: Span,
    campaigns: &[&str],
    diagnostics: &mut Diagnostics,
) -> Ref<Campaign> {
    let id = written.to_lowercase();
    let place = campaigns.iter().position(|&campaign| campaign == id);
    if place.is_some() {
        diagnostics.check_case(written, &id, span);
    } else if let Some(first) = campaigns.first() {
        let ids = campaigns.iter().copied();
        let help = instead_of(&id, ids);
        let message = format!(
            "there is no campaign {} to play, so the default is {}",
            quoted(written),
            quoted(first)
        );
        diagnostics.report(Code::UnknownDefault, span, message).help(help);
    }
    Ref::new(place.unwrap_or(0), span)
}

/// Before there was a `game.yaml`, the campaign named like the program was the default. A folder that
/// relied on that must now say so, or it would start another campaign without a word.
fn require_default(
    sources: &Sources,
    game: &GameInfo,
    campaigns: &[&str],
    diagnostics: &mut Diagnostics,
) {
    let Some((first, others)) = campaigns.split_first() else { return };
    if others.contains(&game.id.as_str()) {
        let folder = &sources.map.file(Span::default().file).path;
        let span = sources.game.map_or(Span::default(), |file| Span::new(file, 0, 0));
        diagnostics
            .report(Code::MissingField, span, "nothing says which campaign is the default")
            .note(format!("it used to be `{}`, and would now be {}", game.id, quoted(first)))
            .help(format!("add the line `default: {}` to `{folder}/{GAME_FILE}`", game.id));
    }
}
