//! Scripts that the host insists on, realms, and copies for every start.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::{Sandbox, arguments, block};

const WORLD: &str = "generate --players 4 --gan mine --no-preview --spoilers --force --name W";
const REALM: &str = "-- Description: {lord} rules here.\n@3 SET lord\n\"Aslak\"\n\"Bodvar\"\n\"Cnut\"\n#landname \"Hall of {lord}\"\n#commander 34\n#units 30 18\n\
    @AROUND 2 R\n#commander 34\n#comname \"Thane of {lord}\"\n#units 9 18\n@END\n";

fn provinces(summary: &Value, label: &str) -> Vec<u64> {
    let all = summary["spoilers"].as_array().unwrap().iter();
    all.filter(|it| it["script"] == label)
        .map(|it| it["province"].as_u64().unwrap())
        .collect()
}

fn refusal(sandbox: &Sandbox, call: &str) -> String {
    let outcome = sandbox.run(call);
    assert_ne!(outcome.code, 0, "{call}");
    outcome.stderr
}

#[test]
fn a_placed_script_lies_where_it_is_put_and_the_rest_is_evened_out() {
    let sandbox = Sandbox::with(&[
        (
            "mine/Den_R_U_.gan",
            "@WEIGHT 0\n#commander 34\n#units 60 18\n#lab",
        ),
        ("mine/Reef_SEA_R_U_.gan", "#lab"),
    ]);
    let plain = sandbox.json(&format!("{WORLD} --seed 1"));
    assert_eq!(
        plain["unplaced"][0],
        serde_json::json!({"script": "Den", "reason": "has @WEIGHT 0"})
    );
    let map = sandbox.text("W/W.map");
    let is_land = |it: &&str| {
        arguments(&map, "terrain").iter().any(|line| {
            line.strip_prefix(&format!("{it} "))
                .is_some_and(|mask| mask.parse::<u64>().unwrap() & 4100 == 0)
        })
    };
    let free = arguments(block(&map), "nostart")
        .into_iter()
        .find(is_land)
        .unwrap();
    let summary = sandbox.json(&format!("{WORLD} --seed 1 --place {free}=den"));
    assert_eq!(
        (provinces(&summary, "Den"), &summary["fair"]),
        (vec![free.parse().unwrap()], &true.into())
    );
    assert_eq!(summary["scripted"], plain["scripted"]);

    let capital = &plain["starts"][0]["province"];
    for (flags, said) in [
        (
            format!("--place {capital}=Den"),
            "this province is a start; choose another",
        ),
        (format!("--place {free}=Reef"), "the script needs sea"),
        (
            format!("--place {free}=Den,{free}=Den"),
            "may not lie on a map so often",
        ),
        ("--place 999=Den".into(), "the map has only 64 provinces"),
        ("--place Den".into(), "as in 17=Troll_Den"),
        ("--require Denn".into(), "Den"),
        (
            "--require Reef --sea 0".into(),
            "no province fits, as the script needs sea",
        ),
    ] {
        let error = refusal(&sandbox, &format!("{WORLD} --seed 1 {flags}"));
        assert!(error.contains(said), "{flags}: {error}");
    }
    assert!(
        sandbox
            .ok(&format!("{WORLD} --seed 1 --sea 0"))
            .stdout
            .contains("Reef: fits no province, as it needs sea")
    );
}

#[test]
fn a_realm_is_whole_or_absent_and_shares_its_name() {
    let sandbox = Sandbox::with(&[
        ("mine/Hall_R_U_.gan", REALM),
        (
            "mine/Vast_R_U_.gan",
            "@WEIGHT 1000\n#lab\n@AROUND 6 SWP\n#lab\n@END",
        ),
    ]);
    for seed in 1..=4 {
        let summary = sandbox.json(&format!("{WORLD} --seed {seed} --require Hall"));
        let (map, parts) = (sandbox.text("W/W.map"), provinces(&summary, "Hall"));
        assert_eq!(
            (
                parts.len(),
                provinces(&summary, "Vast").len(),
                &summary["scripted"]
            ),
            (3, 0, &13.into())
        );
        let touches = |a: u64, b: u64| {
            arguments(&map, "neighbour").contains(&&*format!("{} {}", a.min(b), a.max(b)))
        };
        assert!(
            parts
                .iter()
                .any(|&seat| parts.iter().all(|&it| it == seat || touches(seat, it)))
        );
        let lords = BTreeSet::from_iter(
            ["Aslak", "Bodvar", "Cnut"]
                .into_iter()
                .filter(|it| block(&map).contains(&format!(" of {it}\""))),
        );
        assert!(
            lords.len() == 1 && !map.contains("{lord}") && summary["fair"] == true,
            "{lords:?} {}",
            summary["verdict"]
        );
        assert_eq!(sandbox.run("check W/W.map").code, 0);
    }
    assert!(
        refusal(&sandbox, &format!("{WORLD} --seed 1 --require Vast"))
            .contains("too few free neighbours")
    );
    let mirrored = sandbox.json(&format!(
        "{WORLD} --seed 1 --teams 2 --mirror --require Hall"
    ));
    assert_eq!(provinces(&mirrored, "Hall").len(), 6);
}

#[test]
fn every_start_gets_its_copy_or_the_host_is_told() {
    let sandbox = Sandbox::with(&[
        (
            "mine/Well_R_U_.gan",
            "@EACH\n#landname \"The Well\"\n#commander 34\n#units 10..40 18\n#lab",
        ),
        ("mine/Bog_SWP_R_U_.gan", "@EACH\n@WEIGHT 0\n#commander 34"),
    ]);
    let summary = sandbox.json(&format!("{WORLD} --seed 2 --require Well"));
    let (map, wells) = (sandbox.text("W/W.map"), provinces(&summary, "Well"));
    let beside = |it: u64| {
        let links = arguments(&map, "neighbour")
            .into_iter()
            .map(|link| Vec::from_iter(link.split(' ').map(|it| it.parse::<u64>().unwrap())));
        BTreeSet::from_iter(links.filter(|link| link.contains(&it)).flatten())
    };
    for start in summary["starts"].as_array().unwrap() {
        let ring = beside(start["province"].as_u64().unwrap());
        assert_eq!(
            wells
                .iter()
                .filter(|&&it| !beside(it).is_disjoint(&ring))
                .count(),
            1
        );
    }
    assert_eq!(
        (wells.len(), block(&map).matches("\"The Well\"").count()),
        (4, 1)
    );
    let said = (1..=4).map(|seed| {
        sandbox
            .run(&format!("{WORLD} --seed {seed} --require Bog"))
            .stderr
    });
    assert!(String::from_iter(said).contains("Bog found no place for "));
}
