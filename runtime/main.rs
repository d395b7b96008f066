/// Two libraries would each bring in the system's maths library for this one function, which play never calls.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

fn main() -> std::process::ExitCode {
    eldritch_dungeon::cli::main()
}
