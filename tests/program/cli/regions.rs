//! Regions in a map's text and in its previews.

use crate::sandbox::Sandbox;

const WORLD: &str = "generate --players 2 --size 600x450 --name W --seed 1";

/// The name of the map's first land.
fn land(map: &str) -> &str {
    let (_, note) = map.split_once("-- semirandom provinces, land ").unwrap();
    note.split([' ', ':']).nth(1).unwrap()
}

#[test]
fn a_world_keeps_its_regions_when_it_is_filled_again() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{WORLD} --preview g.html"));
    sandbox.ok("apply W/W.map -o out --seed 2 --preview a.html --hide-starts");
    let whereabouts = format!("in {} (", land(&sandbox.text("W/W.map")));
    for page in ["g.html", "a.html"].map(|it| sandbox.text(it)) {
        assert!(page.contains(&whereabouts) && page.contains("in its own way"));
    }
}

#[test]
fn with_hidden_starts_no_region_or_tongue_shows_a_nations_homeland() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "{WORLD} --nations Vanheim,Mictlan --era ma --hide-starts --preview g.html"
    ));
    sandbox.ok("inspect W/W.map --hide-starts --preview i.html");
    let map = sandbox.text("W/W.map");
    let names = map.lines().filter(|it| it.starts_with("#landname"));
    let names = names.filter_map(|it| it.split('"').nth(1));
    for page in ["g.html", "i.html"].map(|it| sandbox.text(it)) {
        let (_, data) = page.split_once("application/json").unwrap();
        for secret in names.clone().chain(["(norse)", "(meso)", "\u{202F}"]) {
            assert!(!data.contains(secret), "{secret}");
        }
    }
}
