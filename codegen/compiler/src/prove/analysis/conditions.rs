//! Taking conditions apart.

use crate::model::{Mark, Test};

/// A test, and the outcome that it must have.
pub type Requirement<'c> = (&'c Test, bool);

/// The parts of a test that must all have their outcome for the whole to have the wanted one.
///
/// For `a and not (b or c)` to be true, `a` must be true, and `b` and `c` must be false. A part that
/// leaves a choice, such as an `or` that must be true, stays whole.
pub fn requirements<'c>(test: &'c Test, wanted: bool) -> Vec<Requirement<'c>> {
    let of_each =
        |tests: &'c [Test]| tests.iter().flat_map(|test| requirements(test, wanted)).collect();
    match test {
        Test::All(tests) if wanted => of_each(tests),
        Test::Any(tests) if !wanted => of_each(tests),
        Test::Not(test) => requirements(test, !wanted),
        Test::All(_)
        | Test::Any(_)
        | Test::Is(..)
        | Test::On(..)
        | Test::Beside(..)
        | Test::Has(..)
        | Test::Wears(..)
        | Test::Compare(..)
        | Test::Chance(_)
        | Test::Passes(..) => vec![(test, wanted)],
    }
}

/// The mark that something must have for a simple test to be true.
pub fn tested_mark(test: &Test) -> Option<Mark> {
    match test {
        Test::Is(_, mark)
        | Test::On(_, mark)
        | Test::Beside(_, mark)
        | Test::Has(_, mark)
        | Test::Wears(_, mark) => Some(*mark),
        Test::All(_)
        | Test::Any(_)
        | Test::Not(_)
        | Test::Compare(..)
        | Test::Chance(_)
        | Test::Passes(..) => None,
    }
}
