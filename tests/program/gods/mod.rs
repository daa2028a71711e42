//! The gods that computer players get.

mod legal;
mod teams;

use crate::sandbox::{Sandbox, arguments};

/// Four open starts, and no scripted places to slow the run.
const APPLY: &str = "apply Forced.map --era ma --percent 0";

/// The highest path of each roll that `roll` prints.
fn deepest_paths(rolls: &str) -> Vec<u8> {
    let deepest = |roll: &str| {
        let levels = roll.lines().filter(|it| it.starts_with("#mag_"));
        levels
            .filter_map(|it| it.split(' ').nth(1)?.parse::<u8>().ok())
            .max()
    };
    rolls.split("\n\n").filter_map(deepest).collect()
}

#[test]
fn a_bless_is_major_where_paths_give_one_and_is_not_bought_elsewhere() {
    let sandbox = Sandbox::with(&[("Holy_ANY_A_.god", "@DESIGN bless idol titan monster mage")]);
    for (game, wanted) in [(3, 9..=9), (4, 9..=9), (5, 4..=7), (6, 4..=7)] {
        let rolls = sandbox.ok(&format!(
            "roll Holy_ANY_A_.god --game {game} -n 20 --seed 1"
        ));
        let deepest = deepest_paths(&rolls.stdout);
        assert!(
            deepest.len() == 20 && deepest.iter().all(|it| wanted.contains(it)),
            "{game}: {deepest:?}"
        );
    }
}

#[test]
fn a_mod_takes_gods_away() {
    let sandbox = Sandbox::with_faults(&["Forced.map", "gods.dm"]);
    sandbox.write("mine/Stone_ANY_A_.god", "@WEIGHT 100\n@DESIGN scales 657");
    for seed in 4..=6 {
        sandbox.ok(&format!(
            "{APPLY} --nations Man,Ulm --ai Man,Ulm --mod gods.dm --gods mine --seed {seed} --force"
        ));
        let map = sandbox.text("Forced_SR.map");
        let gods = arguments(&map, "god");
        assert!(
            gods.len() == 2 && gods.contains(&"57 485") && !gods.contains(&"60 657"),
            "{gods:?}"
        );
    }
}

#[test]
fn every_nation_that_must_play_is_named() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    let nations = "Abysia,Caelum,Man,Marignon,Pangaea,Pythium,Ulm";
    let call = format!("{APPLY} --new-starts --players 7 --ai {nations} --seed 1 --force");
    let json = sandbox.json(&call)["game_settings"].to_string();
    for told in [json, sandbox.ok(&call).stdout] {
        let (_, list) = told.split_once("include ").unwrap();
        let (list, _) = list.split_once(':').unwrap();
        let mut named = Vec::from_iter(list.split(", ").map(|it| it.trim_start_matches("MA ")));
        named.sort_unstable();
        assert_eq!(named.join(","), nations);
    }
}

#[test]
fn check_finds_a_god_that_the_game_would_not_let_a_player_make() {
    let codes = |name: &str, text: &str, more: &str| {
        let sandbox = Sandbox::with(&[
            (name, &format!("@GAMES 6\n{text}")),
            ("a.dm", "#selectmonster 657 #gcost 10000 #end"),
        ]);
        let report = sandbox
            .report(&format!("check {name} --game 6 {more}"))
            .to_string();
        let all = ["no-pretender", "costly-god", "scale-limit", "unpriced-god"];
        Vec::from_iter(all.into_iter().filter(|it| report.contains(it)))
    };
    let ermor = |lines: &str| codes("A_54_A_MA_.god", &format!("#god 54 2796\n{lines}"), "");
    assert_eq!(ermor("#scale_unluck 54 -2"), ["scale-limit"]);
    assert_eq!(ermor("#scale_unluck 54 -1\n#scale_death 54 4"), [""; 0]);
    // The Hound costs 190 and these paths 456, which leaves no room for three steps up from Ermor's death.
    let magic = "#mag_death 9\n#mag_earth 7\n#scale_death 54";
    assert_eq!(ermor(&format!("{magic} 3")), [""; 0]);
    assert_eq!(ermor(&format!("{magic} 0")), ["costly-god"]);
    assert_eq!(codes("A_61_A_MA_.god", "#god 61 179", ""), ["no-pretender"]);
    // The Cyclops is a god only in the older games.
    assert_eq!(codes("A_ANY_A_.god", "@DESIGN fighter 156", ""), [""; 0]);
    let stone = |more| codes("A_ANY_A_.god", "@DESIGN scales 657", more);
    assert_eq!(
        (stone(""), stone("--mod a.dm")),
        (vec![], vec!["unpriced-god"])
    );
}

#[test]
fn a_new_god_script_keeps_the_limits_of_its_nation() {
    let sandbox = Sandbox::new();
    // They lean to turmoil and to death.
    for nation in [7, 54] {
        sandbox.ok(&format!(
            "new Smith --god --nation {nation} --game 6 -o mine"
        ));
    }
    sandbox.ok("check mine --game 6 --strict");
}
