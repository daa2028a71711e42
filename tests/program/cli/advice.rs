//! What the map and the summary tell the game and the host.

use crate::sandbox::{EXAMPLE, Sandbox, arguments, block};

#[test]
fn the_summary_ends_with_what_to_set_in_the_game() {
    let sandbox = Sandbox::with(&[(
        "folk.dm",
        "#modname \"Folk\"\n#selectnation 150\n#name \"Freshfolk\"\n#era 2\n#end\n",
    )]);
    let call = "generate --game 5 --mod folk.dm --era ma --nations Freshfolk,Ulm,Man,Abysia --ai Man,Abysia --teams 2 --thrones 5 --seed 1 --name W --preview W.html";
    let printed = sandbox.ok(call).stdout;
    let list = Vec::from_iter(
        printed
            .split_once("When you create the game:\n")
            .unwrap()
            .1
            .lines(),
    );
    let starts = [
        "enable Folk",
        "choose the era MA",
        "make it a disciple (team) game, with 2 teams",
        "let MA Man lead team 2",
        "include MA Man: ",
        "turn special starting locations on",
        "set 5 thrones",
    ];
    assert!(
        list.len() == starts.len()
            && list
                .iter()
                .zip(starts)
                .all(|(line, start)| line[4..].starts_with(start)),
        "{list:#?}"
    );
    let (map, page) = (sandbox.text("W/W.map"), sandbox.text("W.html"));
    let description = arguments(&map, "description")[0];
    assert!(
        description.contains("set 5 thrones")
            && description.contains("enable Folk")
            && map.contains(", mods Folk")
    );
    assert!(page.contains("Freshfolk") && !page.contains("Nation 150"));
    let without = sandbox.run("apply W/W.map").stderr;
    assert!(without.contains("--mod"), "{without}");
}

#[test]
fn cheat_detection_is_only_for_a_humans_god() {
    let own = "#specstart 5 13\n#specstart 7 30\n#god 7 500\n";
    let sandbox = Sandbox::with(&[
        ("Human.map", &format!("{EXAMPLE}{own}")),
        (
            "Computer.map",
            &format!("{EXAMPLE}{own}#computerplayer 7 2\n"),
        ),
    ]);
    for (map, is_advised) in [("Human.map", true), ("Computer.map", false)] {
        let settings = sandbox.json(&format!("apply {map}"))["game_settings"].to_string();
        assert!(settings.contains("include EA Ulm: "), "{settings}");
        assert_eq!(settings.contains("cheat detection off"), is_advised);
    }
}

#[test]
fn a_guarded_province_gets_no_throne_where_the_game_can_bar_it() {
    for (game, bit) in [(4, 0), (5, 1_u64 << 26), (6, 1 << 27)] {
        let sandbox = Sandbox::with(&[("mine/Den_R_M_.gan", "#commander 519")]);
        sandbox.ok(&format!("generate --game {game} --players 2 --no-bundled --gan mine --seed 1 --name W --no-preview"));
        let map = sandbox.text("W/W.map");
        let (guarded, barred) = (
            arguments(block(&map), "land"),
            arguments(block(&map), "terrain"),
        );
        assert!(!guarded.is_empty());
        let with_bit = |province: &&str| {
            let mask = arguments(&map, "terrain")
                .iter()
                .find_map(|it| {
                    it.strip_prefix(&format!("{province} "))?
                        .parse::<u64>()
                        .ok()
                })
                .unwrap();
            format!("{province} {}", mask | bit)
        };
        assert_eq!(
            barred,
            Vec::from_iter(guarded.iter().filter(|_| bit > 0).map(with_bit)),
            "{game}"
        );
    }
}

#[test]
fn a_cave_gods_troops_never_land_in_another_province() {
    let god = "#god 251\n#dominionstr 5\n#units 9 20\n#commander 34\n#units 7 18\n";
    let sandbox = Sandbox::with(&[("mine/Sage_ANY_A_.god", god)]);
    sandbox.warns(
"generate --era ea --nations Agartha,Ulm --ai Agartha --no-bundled --gods mine --percent 0 --seed 1 --name W --no-preview",
"the god of EA Agartha starts without its own troops");
    let (main, below) = (sandbox.text("W/W.map"), sandbox.text("W/W_plane2.map"));
    assert_eq!(
        [arguments(&main, "god"), arguments(&main, "dominionstr")],
        [["15 251"], ["15 5"]]
    );
    assert_eq!(
        [arguments(&main, "units"), arguments(&below, "god")],
        [[""; 0]; 2]
    );
    assert_eq!(arguments(&below, "units"), ["7 18"]);
}

#[test]
fn caverns_are_barred_wherever_we_place_the_starts() {
    let sandbox = Sandbox::with_faults(&["Cellar.map", "Cellar_plane2.map"]);
    sandbox.write(
        "Cellar.map",
        sandbox.text("Cellar.map").replace("#start", "-- start"),
    );
    sandbox.ok("apply Cellar.map --percent 0 --seed 1");
    assert_eq!(
        arguments(block(&sandbox.text("Cellar_SR_plane2.map")), "nostart").len(),
        36
    );
}
