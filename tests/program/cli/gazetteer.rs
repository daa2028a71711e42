//! `--gazetteer`: the places and their stories, and none of the map's secrets.

use crate::sandbox::{Sandbox, arguments};

const WORLD: &str = "generate --players 2 --size 600x450 --name W --seed 1 --no-preview";
const DEN: &str = "--Description: A <b>toll</b> is due.\n#landname \"<script>Den\"\n@CHANCE 100\n-- The bridge is new.\n\
    #commander 519\n#comname \"Grendel\"\n-- He hides a sword.\n#additem \"Fire Sword\"\n#units 9 518\n@END\n";

fn with_den() -> Sandbox {
    let sandbox = Sandbox::with_map();
    sandbox.write("my/Den_R_U_.gan", DEN);
    sandbox
}

#[test]
fn stories_are_told_as_text_and_no_flag_adds_a_secret() {
    let sandbox = with_den();
    let call = format!("{WORLD} --gan my --no-bundled --force");
    let summary = sandbox.json(&format!("{call} --spoilers --gazetteer g.html"));
    assert!(summary["files"].to_string().contains("g.html"));
    sandbox.ok(&format!("{call} --hide-starts --gazetteer h.html"));
    let page = sandbox.text("g.html");
    assert!(page.clone() + "\n<!-- semirandom --hide-starts -->\n" == sandbox.text("h.html"));
    for told in [
        "&#60;script&#62;Den",
        "toll&#60;/b&#62; is due.",
        "The bridge is new.",
        "A land of",
    ] {
        assert!(page.contains(told), "{told}");
    }
    let capitals = summary["starts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap());
    let secrets = ["<script>Den", "Troll", "Grendel", "a sword", "Fire Sword"];
    for secret in capitals.chain(secrets) {
        assert!(!page.contains(secret), "{secret}");
    }
}

#[test]
fn named_nations_leave_the_regions_out() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "{WORLD} --nations Ulm,Man --era ma --gazetteer g.html"
    ));
    let (page, map) = (sandbox.text("g.html"), sandbox.text("W/W.map"));
    assert_eq!(arguments(&map, "specstart").len(), 2);
    assert!(page.contains("Places of note") && page.contains("id=\"pin-1\""));
    assert!(!page.contains("A land of") && !page.contains("textLength"));
}

#[test]
fn a_batch_has_one_for_each_map_and_a_bad_name_is_refused() {
    let sandbox = with_den();
    let call = "apply Isle.map --gan my --no-bundled";
    sandbox.fails(&format!("{call} --gazetteer g.png"), 2, "must end in .html");
    sandbox.fails(
        &format!("{call} --gazetteer g.html --preview ./g.html"),
        1,
        "the same file",
    );
    // The second run finds its own files, and needs no --force.
    for _ in 0..2 {
        sandbox.ok(&format!("{call} --seeds 1..2 -o out --gazetteer g.html"));
    }
    for name in ["g_1.html", "g_2.html"] {
        assert!(sandbox.text(name).contains("The bridge is new."));
    }
}

#[test]
fn previews_are_headed_with_the_maps_title() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --name N --title Friday --preview a.html --gazetteer g.html");
    sandbox.ok("edit N.map --name M --title Sunday --preview b.html");
    assert!(sandbox.text("a.html").contains("<title>Friday</title>"));
    assert!(sandbox.text("g.html").contains("<h1>Friday</h1>"));
    assert!(sandbox.text("b.html").contains("<title>Sunday</title>"));
}
