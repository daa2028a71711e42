//! Lines that give less than they seem to: a known site without its lab or fort, and defence for independents.

use super::report::{brief, diagnostics};
use crate::sandbox::{EXAMPLE, Sandbox};

fn faults(script: &str) -> Vec<String> {
    let sandbox = Sandbox::with(&[
        ("Den_A.gan", &script.replace('|', "\n")),
        ("lab.inc", "#lab"),
    ]);
    brief(&sandbox.report("check Den_A.gan --game 6"))
}

#[test]
fn the_black_tower_has_its_lab() {
    let roll = Sandbox::new().ok("roll Deathless_Tsar").stdout;
    assert!(
        roll.contains("#knownfeature \"Black Tower\"\n#lab\n"),
        "{roll}"
    );
}

#[test]
fn a_known_site_needs_what_its_discovery_would_give() {
    for lacking in [
        "#knownfeature \"Black Tower\"",
        "#knownfeature 778|@CHANCE 50|#lab|@END",
        "#knownfeature \"Firbolg Fortress\"|#lab",
    ] {
        assert_eq!(faults(lacking), ["Den_A.gan:1 warning missing-building"]);
    }
    for sound in [
        "#feature \"Black Tower\"",
        "#lab|#knownfeature \"Black Tower\"",
        "#knownfeature \"Black Tower\"|@INCLUDE lab",
        "#knownfeature \"Black Tower\" -- No lab: it burnt down",
        "#knownfeature \"Firbolg Fortress\"|#fort \"Citadel\"",
    ] {
        assert_eq!(faults(sound), [""; 0], "{sound}");
    }
}

#[test]
fn so_does_a_mods() {
    let sandbox = Sandbox::with(&[
        ("m.dm", "#newsite 1900\n#name \"Owl School\"\n#lab\n#end"),
        ("Den_A.gan", "#knownfeature \"Owl School\""),
    ]);
    let report = sandbox.report("check Den_A.gan --game 6 --mod m.dm");
    assert_eq!(brief(&report), ["Den_A.gan:1 warning missing-building"]);
}

#[test]
fn a_treasure_lists_site_brings_its_buildings_along() {
    let sandbox = Sandbox::with(&[
        ("a.treasures", "treasure school\narch Azure Academy\nend"),
        ("Den_A.gan", "#commander 34\n@TREASURE school"),
    ]);
    assert_eq!(
        sandbox.ok("roll Den_A.gan").stdout,
        "#commander 34\n#knownfeature \"Azure Academy\"\n#lab\n#fort 3\n\n"
    );
}

#[test]
fn independents_have_no_province_defence() {
    let sandbox = Sandbox::with_faults(&["scripts/defence/Watch_R_U_.gan"]);
    let report = sandbox.report("check scripts/defence");
    assert_eq!(brief(&report), ["Watch_R_U_.gan:1 warning no-effect"]);
    assert_eq!(
        diagnostics(&report)[0]["message"],
        "`#defence` has no effect, as independents have no province defence"
    );
    assert_eq!(
        faults("#defence 9|#owner 0"),
        ["Den_A.gan:1 warning no-effect"]
    );
    assert_eq!(faults("#defence 9|#owner 61"), [""; 0]);
}

#[test]
fn a_map_is_held_to_the_same() {
    let found = |lines: &str| {
        let map = format!("{EXAMPLE}\n#setland 2\n{}\n", lines.replace('|', "\n"));
        let report = Sandbox::with(&[("A.map", &map)]).report("check A.map --game 6");
        let codes = diagnostics(&report)
            .iter()
            .map(|it| it["code"].as_str().unwrap());
        Vec::from_iter(
            codes
                .filter(|&it| it != "missing-picture")
                .map(String::from),
        )
    };
    let tower = "#knownfeature \"Black Tower\"";
    assert_eq!(
        found(&format!("{tower}|#defence 9")),
        ["missing-building", "no-effect"]
    );
    assert_eq!(
        found(&format!("{tower}|#defence 9|#owner 61|#lab")),
        [""; 0]
    );
}
