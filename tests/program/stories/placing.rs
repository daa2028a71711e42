//! `@AFAR`, `@CENTRE` and `@THRONE`, which work without a mod too.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{named, province, spoilers};
use crate::sandbox::{Sandbox, arguments};

const OWN: &str = "--name W --no-preview --force --spoilers --no-bundled --gan my --percent 0";

/// The steps from a province on a map of one plane without sea.
fn steps_from(map: &str, origin: u32) -> BTreeMap<u32, u32> {
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|it| it.parse::<u32>().unwrap()));
    let walls = Vec::from_iter(
        arguments(map, "neighbourspec")
            .into_iter()
            .map(numbers)
            .filter(|it| it[2] & 4 != 0),
    );
    let mut links = Vec::from_iter(arguments(map, "neighbour").into_iter().map(numbers));
    links.retain(|link| walls.iter().all(|it| it[..2] != link[..]));
    let mut steps = BTreeMap::from([(origin, 0)]);
    for step in 0..30 {
        for (from, to) in links.iter().flat_map(|it| [(it[0], it[1]), (it[1], it[0])]) {
            if steps.get(&from) == Some(&step) {
                steps.entry(to).or_insert(step + 1);
            }
        }
    }
    steps
}

#[test]
fn a_far_part_lies_as_far_as_it_says_and_is_edited_with_its_seat() {
    let script = "#landname \"Seat\"\n@AFAR 4..5 FST\n#landname \"Far\"\n@END\n@AROUND 1\n#landname \"Near\"\n@END";
    let sandbox = Sandbox::with(&[("my/Saga_R_U_.gan", script)]);
    for game in [3, 6] {
        let summary = sandbox.json(&format!(
            "generate --game {game} --players 4 --sea 0 {OWN} --require Saga"
        ));
        let named = named(&summary);
        let steps = steps_from(&sandbox.text("W/W.map"), named["Seat"]);
        assert!(steps[&named["Near"]] <= 2 && (4..=5).contains(&steps[&named["Far"]]));
        let far = sandbox.json(&format!("explain W/W.map --province {}", named["Far"]));
        assert!(far["flags"].to_string().contains("FST"));

        let edit = |change: &str| {
            sandbox.json(&format!(
                "edit W/W.map {change} {} --gan my --force --spoilers --no-preview",
                named["Far"]
            ))
        };
        assert_eq!(spoilers(&edit("--clear")).len(), 0);
        assert_eq!(spoilers(&edit("--reroll")).len(), 3);
    }
    sandbox.write("my/Saga_R_U_.gan", "#lab\n@AFAR 40..\n#lab\n@END");
    sandbox.refuses(
        &format!("generate --players 2 {OWN} --require Saga"),
        "its @AFAR finds no free province",
    );
}

#[test]
fn a_central_place_is_as_equally_far_from_all_starts_as_any() {
    let sandbox = Sandbox::with(&[("my/Hub_R_U_.gan", "@CENTRE\n#landname \"Hub\"")]);
    for flags in [
        "--players 3 --require Hub",
        "--players 5 --wrap none --percent 10",
    ] {
        let call = format!(
            "generate --sea 0 --thrones 0 {} {flags}",
            OWN.replace("--percent 0", "")
        );
        let (summary, map) = (sandbox.json(&call), sandbox.text("W/W.map"));
        let starts = summary["starts"].as_array().unwrap().iter();
        let walks = Vec::from_iter(starts.map(|it| steps_from(&map, province(it))));
        let steps = |at: u32| walks.iter().map(move |it| it[&at]);
        let spread = |at: u32| steps(at).max().unwrap() - steps(at).min().unwrap();
        let open = walks[0]
            .keys()
            .copied()
            .filter(|&it| steps(it).min() > Some(1));
        assert_eq!(
            Some(spread(named(&summary)["Hub"])),
            open.clone().map(spread).min()
        );
        let rim = open.max_by_key(|&it| spread(it)).unwrap();
        let explained = sandbox.ok(&format!(
            "explain W/W.map --province {rim} --gan my --no-bundled"
        ));
        assert!(
            explained.stdout.contains("(@CENTRE)"),
            "{}",
            explained.stdout
        );
    }
}

fn settings(summary: &Value) -> String {
    summary["game_settings"].to_string()
}

#[test]
fn a_guarded_throne_takes_the_place_of_one_of_the_maps() {
    for game in 4..=6 {
        let sandbox = Sandbox::new();
        let call = format!(
            "generate --game {game} --players 4 --seed 2 --thrones 3,1 --no-preview --spoilers"
        );
        let plain = sandbox.json(&format!("{call} --name P"));
        let summary = sandbox.json(&format!("{call} --name W --guarded-thrones 2"));
        for figure in ["thrones", "throne_walk", "throne_share", "own_thrones"] {
            assert_eq!(summary["figures"][figure], plain["figures"][figure]);
        }
        let holds_throne = |it: &&Value| it["guardians"].to_string().contains(" Throne");
        let thrones = Vec::from_iter(spoilers(&summary).iter().filter(holds_throne).map(province));
        assert_eq!(
            (thrones.len(), spoilers(&summary).len()),
            (2, spoilers(&plain).len() + 2)
        );
        assert!(
            settings(&summary).contains("set 2 thrones (")
                && settings(&summary).contains("places 2 thrones itself")
        );
        assert!(sandbox.text("W/W.map").contains("Host: set 2 thrones ("));
        sandbox.ok("check W/W.map --strict");

        let after = |line: &str| {
            let summary = sandbox.json(&format!("{line} --name E --force --no-preview"));
            (
                summary["figures"]["thrones"].as_u64().unwrap(),
                sandbox.text("W/E.map").matches("#feature \"The ").count(),
            )
        };
        let (all, sites) = after("edit W/W.map --rebalance");
        assert_eq!(all, 4);
        for (change, expected) in [
            ("--reroll", (4, sites)),
            ("--clear", (4, sites - 1)),
            ("--remove-throne", (3, sites - 1)),
        ] {
            assert_eq!(
                after(&format!("edit W/W.map {change} {}", thrones[0])),
                expected,
                "{change}"
            );
        }
        assert!(settings(&sandbox.json("apply W/W.map")).contains("places 2 thrones itself"));
        assert!(
            settings(&sandbox.json("apply W/W.map --guarded-thrones 0 --force"))
                .contains("set 4 thrones (")
        );
    }
}

#[test]
fn a_throne_script_is_placed_only_when_asked_for_and_its_throne_only_once() {
    let script = "@THRONE \"the throne of war\"\n#killfeatures\n#commander 34";
    let sandbox = Sandbox::with(&[("my/A_R_M_.gan", script), ("my/B_R_M_.gan", script)]);
    let call = format!("generate --players 4 {OWN}");
    assert!(
        sandbox.json(&call)["unplaced"]
            .to_string()
            .contains("only --guarded-thrones or --require")
    );
    sandbox.warns(
        &format!("{call} --guarded-thrones 3"),
        "asks for 3, but the map has 1 guarded throne",
    );
    assert!(
        sandbox
            .text("W/W.map")
            .contains("#killfeatures\n#commander 34\n#feature \"The Throne of War\"\n")
    );
    sandbox.refuses(
        &format!("{call} --require A,B"),
        "its throne is on the map already",
    );
    sandbox.warns(
        &format!("{call} --mirror --teams 2 --guarded-thrones 1"),
        "no twin",
    );
    sandbox.fails(
        &format!("{call} --game 3 --guarded-thrones 1"),
        2,
        "Dominions 3 has no thrones",
    );
}
