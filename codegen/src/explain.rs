//! `explain`: what a code means.

use std::io::Write;

use super::{Outcome, choose};
use eldritch_compiler::diagnostic::Code;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo content explain E0204\n  cargo content explain")]
pub struct Options {
    /// The code, such as E0204. Without one, every code is listed
    code: Option<String>,
}

pub(super) fn run(options: &Options) -> Outcome {
    let mut out = std::io::stdout().lock();
    let Some(given) = &options.code else {
        for code in Code::ALL {
            writeln!(
                out,
                "{}  {}",
                code.as_str(),
                code.explanation().about.lines().next().unwrap_or_default()
            )?;
        }
        return Ok(());
    };
    let code = Code::ALL[choose("code", given, Code::ALL.iter().map(|code| code.as_str()))?];
    let explanation = code.explanation();
    write!(out, "{}: {}", code.as_str(), explanation.about)?;
    for (title, example) in [("Wrong", explanation.wrong), ("Right", explanation.right)] {
        writeln!(out, "\n{title}:\n")?;
        example
            .lines()
            .try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))?;
    }
    Ok(())
}
