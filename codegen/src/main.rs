//! `eldritch-content`, the designers' tool.

// A check makes millions of small values, and with the system's allocator they take a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    eldritch_codegen::tool::main()
}
