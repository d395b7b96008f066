fn main() -> std::process::ExitCode {
    eldritch_dungeon::cli::main()
}
