fn main() -> std::process::ExitCode {
    eldritch_terminal::main(&eldritch_dungeon::TABLES)
}
