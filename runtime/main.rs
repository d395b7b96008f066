#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    eldritch_terminal::main(&eldritch_dungeon::TABLES)
}

#[cfg(target_family = "wasm")]
fn main() {
    eldritch_web::main(&eldritch_dungeon::TABLES);
}

#[cfg(target_family = "wasm")]
eldritch_web::export_functions!();
