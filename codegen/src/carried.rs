//! The files that `build.rs` packed into the tool, each as its path and what it holds.

/// The workspace without its content, tests and docs. Paths start from its top.
pub(crate) static ENGINE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/engine.rs"));

/// Paths start from the content folder.
static CAMPAIGNS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/campaigns.rs"));

pub(crate) fn campaign_ids() -> Vec<&'static str> {
    let mut ids: Vec<_> =
        CAMPAIGNS.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
    ids.dedup();
    ids
}

/// The files of a campaign. Paths start from its own folder.
pub(crate) fn campaign(id: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let in_folder = move |path: &'static str| path.strip_prefix(id)?.strip_prefix('/');
    CAMPAIGNS.iter().filter_map(move |&(path, text)| Some((in_folder(path)?, text)))
}
