//! A readable record of a few seeds, so that no change to the output goes unnoticed.
//!
//! After a change that is meant, rewrite it with `UPDATE_CATALOGUE=1 cargo test --test program catalogue` and read the diff.

use std::fmt::Write;

use crate::sandbox::Sandbox;

/// FNV-1a.
fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

/// A PNG's pixels, as its compression may change with the library that writes it.
fn contents(name: &str, bytes: Vec<u8>) -> Vec<u8> {
    if !name.ends_with(".png") {
        return bytes;
    }
    image::load_from_memory(&bytes).unwrap().into_bytes()
}

fn entry(sandbox: &Sandbox, call: &str) -> String {
    let summary = sandbox
        .ok(&format!("{call} --spoilers"))
        .stdout
        .replace('\\', "/");
    let mut entry = format!("$ semirandom {call}\n\n{summary}\n");
    for file in sandbox
        .files()
        .into_iter()
        .filter(|file| file != "Isle.map")
    {
        writeln!(
            entry,
            "{:016x}  {file}",
            fingerprint(&contents(&file, sandbox.bytes(&file)))
        )
        .unwrap();
    }
    entry
}

#[test]
fn the_catalogue_of_seeds_is_unchanged() {
    for game in 3..=6 {
        let calls = [
            "generate --players 2 --seed 1",
            "generate --era ea --nations Ulm,Atlantis,Agartha --ai Ulm --seed 2 --no-preview",
            "apply Isle.map --seed 3",
        ];
        let sandboxes = calls.map(|_| Sandbox::with_map());
        let entries = sandboxes
            .iter()
            .zip(calls)
            .map(|(sandbox, call)| entry(sandbox, &format!("{call} --game {game}")));
        let now = Vec::from_iter(entries).join("\n\n");
        let path = format!(
            "{}/tests/catalogue/dominions{game}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        if std::env::var_os("UPDATE_CATALOGUE").is_some() {
            std::fs::write(&path, &now).unwrap();
        }
        let recorded = std::fs::read_to_string(&path).unwrap();
        let change = recorded
            .lines()
            .zip(now.lines())
            .find(|(old, new)| old != new);
        assert!(
            recorded == now,
            "{path} differs, first at {change:?}; if that is meant, run with UPDATE_CATALOGUE=1"
        );
    }
}
