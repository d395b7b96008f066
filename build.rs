//! Compiles the content folder to Rust, or fails the build with the designer's errors.

fn main() -> std::io::Result<std::process::ExitCode> {
    eldritch_compiler::build()
}
