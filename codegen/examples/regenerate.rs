//! `cargo regenerate`: writes the files of the checkout that are made from the model.

use std::path::Path;

fn main() -> std::io::Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for (path, text) in eldritch_codegen::generated_files() {
        std::fs::write(checkout.join(path), text)?;
        eprintln!("wrote {path}");
    }
    Ok(())
}
