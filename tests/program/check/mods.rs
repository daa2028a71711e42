//! What a mod changes in checks, rolls and maps.

use super::report::{brief, diagnostics};
use crate::sandbox::{Sandbox, arguments};

const FRESH: &str = "#modname \"Fresh\"\n#disableoldnations\n\
                     #selectnation 150\n#name \"Freshfolk\"\n#era 2\n#end\n\
                     #selectnation 151\n#name \"Islefolk\"\n#era 2\n#islandnation\n#end\n";

#[test]
fn only_the_mods_nations_play() {
    let sandbox = Sandbox::with(&[("new.dm", FRESH)]);
    let call = "generate --game 5 --era ma --nations Freshfolk,Islefolk,Ulm";
    let refused = sandbox.run(&*format!("{call} --mod new.dm"));
    assert!(
        refused.code != 0
            && refused
                .stderr
                .contains("Ulm cannot be played, as the mod Fresh has #disableoldnations")
    );
    assert!(
        sandbox
            .run(call)
            .stderr
            .contains("name a mod's file with --mod")
    );
    assert_eq!(sandbox.files(), ["new.dm"]);
}

#[test]
fn a_new_monster_is_written_by_name_in_every_command() {
    let sandbox = Sandbox::with(&[
        (
            "a.dm",
            "#newmonster 7000 #name \"Eel King\" #startdom 2 #end\n#selectmonster 7001 #copystats 17 #name \"Eel\" #end\n\
                  #selectmonster 34 #name \"Captain\" #end",
        ),
        (
            "A_ANY_A_.god",
            "#god 7000\n#units 2 7001\n#bodyguards 1 7001\n@RANDOM commander EELS\n#commander 34",
        ),
        ("EELS_DATA1.txt", "7001"),
    ]);
    assert_eq!(
        sandbox.ok("roll A_ANY_A_.god --mod a.dm --strict").stdout,
        "#god 5 \"Eel King\"\n#units 2 \"Eel\"\n#bodyguards 1 \"Eel\"\n#commander \"Eel\"\n#commander 34\n\n"
    );
}

#[test]
fn a_new_monster_needs_a_name_that_no_lower_number_has() {
    let sandbox = Sandbox::with(&[
        (
            "a.dm",
            "#newmonster 7000 #name \"Eel\" #end\n#newmonster 7001 #name \"eel\" #end\n\
                  #newmonster 7002 #copystats 34 #end\n#newmonster 7003 #end\n#newmonster 7004 #name \"Eel’s Aunt\" #end",
        ),
        (
            "A.gan",
            "#commander 7001\n#units 1 \"Eel\"\n#units 1 7002\n#units 1 7003\n#units 1 7004\n#commander 34",
        ),
    ]);
    let report = sandbox.report(&["check", "A.gan", "--mod", "a.dm", "--game", "6"]);
    assert_eq!(
        brief(&report),
        [1, 3, 4, 5].map(|line| format!("A.gan:{line} error ambiguous-name"))
    );
    assert_eq!(
        diagnostics(&report)[0]["message"],
        "eel is a mod's new unit, which a map can place only by name, but a unit with a lower number has the same"
    );
}

#[test]
fn a_map_has_no_item_that_a_mod_cleared() {
    let sandbox = Sandbox::with(&[
        (
            "a.dm",
            "#clearallitems\n#newitem #name \"Eel Ring\" #constlevel 3 #end",
        ),
        (
            "my/A.gan",
            "#commander 34\n#additem \"Amulet of Clarity\"\n#additem \"Eel Ring\"",
        ),
    ]);
    let run = sandbox.ok("roll my/A.gan --mod a.dm");
    assert_eq!(run.stdout, "#commander 34\n#additem \"Eel Ring\"\n\n");
    assert!(
        run.stderr
            .contains("a mod takes \"Amulet of Clarity\" out of the game")
    );
    sandbox.ok("generate --players 4 --percent 80 --seed 1 --name M --mod a.dm");
    let map = sandbox.text("M/M.map");
    let mut items = arguments(&map, "additem");
    items.dedup();
    assert_eq!(items, ["\"Eel Ring\""]);
}

#[test]
fn a_bundled_script_that_a_mod_breaks_is_left_out() {
    let sandbox = Sandbox::with(&[("a.dm", "#selectmonster 519 #aquatic #end")]);
    let run = sandbox.ok("generate --players 2 --seed 1 --name M --mod a.dm --strict");
    assert!(
        run.stderr.contains("left out: ") && run.stderr.contains("Dovre_Court"),
        "{}",
        run.stderr
    );
}
