//! The operators and the walk over steps, which the engine compiles from the same source.

use eldritch_compiler::model::{Action, Comparison, Effect, Operator, Rule, Step, ValueRange};
use eldritch_compiler::schema::{Walk, Words};

use crate::support::{Folder, LANGUAGE};

#[test]
fn division_rounds_down_whatever_the_signs() {
    for left in -20..=20 {
        for right in (-20..=20).filter(|&right| right != 0) {
            let exact = f64::from(left) / f64::from(right);
            assert_eq!(
                Operator::Divide.apply(left, right),
                exact.floor() as i32,
                "{left} / {right}"
            );
        }
        assert_eq!(Operator::Divide.apply(left, 0), 0);
    }
}

#[test]
fn results_stop_at_the_limits() {
    assert_eq!(Operator::Add.apply(i32::MAX, 1), i32::MAX);
    assert_eq!(Operator::Subtract.apply(i32::MIN, 1), i32::MIN);
    assert_eq!(Operator::Multiply.apply(i32::MAX, -2), i32::MIN);
    assert_eq!(Operator::Divide.apply(i32::MIN, -1), i32::MAX);
    assert_eq!(Operator::Divide.apply(i32::MIN, -2), 1 << 30);
}

/// Every pair of ranges within -4 to 4, with every pair of values in them.
fn small_ranges() -> impl Iterator<Item = (ValueRange, ValueRange, Vec<(i32, i32)>)> {
    let ranges = || (-4..=4).flat_map(|min| (min..=4).map(move |max| min..=max));
    ranges().flat_map(move |left| {
        ranges().map(move |right| {
            let values = left.clone().flat_map(|a| right.clone().map(move |b| (a, b))).collect();
            let [left, right] =
                [&left, &right].map(|it| ValueRange::new((*it.start()).into(), (*it.end()).into()));
            (left, right, values)
        })
    })
}

#[test]
fn the_range_of_an_operation_is_exactly_that_of_its_results() {
    for (left, right, values) in small_ranges() {
        for &operator in Operator::ALL {
            let results = values.iter().map(|&(a, b)| ValueRange::only(operator.apply(a, b)));
            let expected = results.reduce(ValueRange::hull).unwrap();
            assert_eq!(left.apply(operator, right), expected, "{left} {operator:?} {right}");
        }
    }
}

#[test]
fn ranges_can_compare_exactly_as_their_values_do() {
    for (left, right, values) in small_ranges() {
        for &comparison in Comparison::ALL {
            for wanted in [true, false] {
                let expected = values.iter().any(|&(a, b)| comparison.holds(a, b) == wanted);
                assert_eq!(
                    left.can_compare(comparison, right, wanted),
                    expected,
                    "{left} {comparison:?} {right}"
                );
            }
        }
    }
}

/// The schema's own walk visits every field, so it finds any steps that `inner_steps` forgets.
#[test]
fn the_walk_over_steps_finds_those_inside_every_effect() {
    let content = Folder::with(LANGUAGE).content();
    let mut nested = 0;
    for entry in content.entries() {
        let of_rules = entry.value.find_all::<Rule>().into_iter().map(|rule| &rule.steps);
        let of_actions = entry.value.find_all::<Action>().into_iter().map(|action| &action.steps);
        for steps in of_rules.chain(of_actions) {
            let mut walked = Vec::new();
            Step::for_each(steps, |step| walked.push(step.span));
            let all: Vec<_> = steps.find_all::<Step>().iter().map(|step| step.span).collect();
            assert_eq!(walked, all, "{}", entry.id);
            nested += walked.len() - steps.len();
        }
    }
    assert!(nested > 0);
}

#[test]
fn the_walk_stops_at_the_first_step_that_is_wanted() {
    let yaml = "abilities: {a: {name: A, do: [{push: 1, blocked: [do: [slay: other]]}, noise: 1]}}";
    let content = Folder::with(yaml).content();
    let mut visited = 0;
    assert!(Step::any(&content.abilities[0].action.steps, |step| {
        visited += 1;
        matches!(step.effect, Effect::Slay)
    }));
    assert_eq!(visited, 3);
}
