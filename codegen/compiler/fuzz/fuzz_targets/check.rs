//! The whole compiler, on one file of a sound campaign: reading, repairing indentation, the proofs, rule
//! text, and showing each diagnostic.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let sources = eldritch_fuzz::campaign_with(file);
    let compilation = eldritch_compiler::compile(&sources);
    assert!(compilation.resolved.is_some() || compilation.diagnostics.has_errors());
    for found in compilation.diagnostics.iter() {
        assert!(!found.human(&sources.map, false).contains('\x1b'));
    }
});
