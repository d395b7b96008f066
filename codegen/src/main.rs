//! `eldritch-content`, the designers' tool.

fn main() -> std::process::ExitCode {
    eldritch_codegen::main()
}
