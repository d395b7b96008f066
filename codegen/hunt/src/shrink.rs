//! Cuts a case down to what it takes to go wrong.

use std::time::Instant;

use crate::tree::Tree;

/// Removes runs of values, from the outermost in and from long runs to single ones, for as long as
/// `still_fails` gives the case back. It may give it back smaller, with what no longer passes dropped.
pub fn shrink(
    mut case: Tree,
    deadline: Instant,
    still_fails: impl Fn(&Tree) -> Option<Tree>,
) -> Tree {
    for depth in 2.. {
        let mut run = case.paths(depth).len();
        if run == 0 {
            break;
        }
        while run > 0 {
            run = run.div_ceil(2);
            let mut start = 0;
            while let Some(paths) = case.paths(depth).get(start..).filter(|rest| !rest.is_empty()) {
                if Instant::now() >= deadline {
                    return case;
                }
                let mut smaller = case.clone();
                smaller.remove(&paths[..run.min(paths.len())]);
                match still_fails(&smaller) {
                    Some(smaller) => case = smaller,
                    None => start += run,
                }
            }
            if run == 1 {
                break;
            }
        }
    }
    case
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{Tree, shrink};

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let case =
            Tree::parse("a: {b: [1, 2, fuse, 3], c: 4}\nd: {e: 5, f: {g: [6, bomb]}}\nh: {i: 7}");
        let fails = |case: &Tree| {
            let text = case.write().text;
            (text.contains("fuse") && text.contains("bomb")).then(|| case.clone())
        };
        let least = shrink(case, Instant::now() + Duration::from_secs(3600), fails);
        assert_eq!(least, Tree::parse("a: {b: [fuse]}\nd: {f: {g: [bomb]}}"));
    }
}
