//! Makes each scenario of the content folder a test, so that `cargo test` runs them.

use std::process::ExitCode;

use eldritch_codegen::scenarios::Suite;
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let folder = eldritch_compiler::content_folder();
    let sources = eldritch_compiler::load(&folder, &folder);
    let compilation = eldritch_compiler::compile(&sources);
    let resolved = compilation.sound().expect("the build has just checked this content");
    let suite: &Suite = Box::leak(Box::new(Suite::install(resolved, &sources.map)));

    let verdict = |failure: Option<String>| failure.map_or(Ok(()), |text| Err(Failed::from(text)));
    let scenarios = suite.cases.iter().map(|case| {
        Trial::test(&case.path, move || verdict(case.failure().map(|report| report.text.clone())))
    });
    let coverage = suite.coverage.iter().map(|coverage| {
        Trial::test(coverage.path(), move || verdict(coverage.failure(&suite.cases)))
    });
    libtest_mimic::run(&Arguments::from_args(), scenarios.chain(coverage).collect()).exit_code()
}
