use std::path::PathBuf;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::checker::{Verdict, shared};
use crate::cli::any_players::try_at_random;
use crate::sandbox::{Sandbox, arguments};

/// Each with its game, which is the digit in its folder's name.
pub fn real_maps() -> Vec<(PathBuf, u32)> {
    let in_game = |game| {
        let paths = walkdir::WalkDir::new(shared(&format!("data/maps/dom{game}")))
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        paths
            .filter(|path| {
                path.extension().is_some_and(|it| it == "map")
                    && !path.to_string_lossy().contains("_plane")
            })
            .map(move |path| (path, game))
    };
    let maps: Vec<_> = (4..=6).flat_map(in_game).collect();
    assert_eq!(maps.len(), 11);
    maps
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_map_is_filled_without_a_fault() {
    fill_every_real_map(2);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_every_real_map_is_filled_without_a_fault() {
    fill_every_real_map(20);
}

fn fill_every_real_map(seeds: usize) {
    real_maps().into_par_iter().for_each(|(map, game)| {
        let sandbox = Sandbox::new();
        let summaries = sandbox.batch(&format!(
            "apply {} --seeds 1..{seeds} -o out",
            map.display()
        ));
        assert_eq!(summaries.len(), seeds);
        for summary in summaries {
            let (copy, name) = (summary["map"].as_str().unwrap(), &summary["name"]);
            // The checker takes a renamed picture for a lost line, so the copy's own gets its first name back.
            let own_picture = format!("#imagefile {}.rgb", name.as_str().unwrap());
            let is_giant_fight = map.ends_with("GiantFight.map");
            if is_giant_fight {
                let text = sandbox.text(copy);
                assert!(text.contains(&own_picture), "{copy}");
                sandbox.write(
                    copy,
                    text.replace(&own_picture, "#imagefile GiantFight.rgb"),
                );
            }
            let base = ["--base", map.to_str().unwrap()];
            let verdict = Verdict::of(&sandbox.path(copy), game, &base);
            assert_eq!(
                (verdict.faults, &summary["game"]),
                (vec![], &game.into()),
                "{}",
                summary["map"]
            );
            assert!(
                summary["scripted"] != 0
                    || summary["warnings"]
                        .to_string()
                        .contains("no province is eligible"),
                "{summary}"
            );
            assert!(
                summary["scripted"] == 36 || !map.to_string_lossy().contains("Urraparrand"),
                "{summary}"
            );
        }
    });
}

#[test]
#[ignore = "needs ../shared"]
fn inspect_agrees_with_the_checker() {
    const ONLY_THEIRS: [&str; 5] = [
        "foreign_gods",
        "two_step",
        "wealth",
        "share",
        "throne_spread",
    ];
    const OF_GUARDIANS: [&str; 8] = [
        "threat",
        "reward",
        "open_ring",
        "open_territory",
        "early_reward",
        "great_prizes",
        "hard_gates",
        "ring_threat",
    ];
    real_maps().into_par_iter().for_each(|(map, game)| {
        let tables = shared(&format!("data/inspector/dom{game}"));
        for flags in [String::new(), format!("--game-data {}", tables.display())] {
            let ours = Sandbox::new().json(&format!("inspect {} {flags}", map.display()));
            let mut theirs = Verdict::of(&map, game, &["--world", "--opening"]);
            // The built-in tables know only the units and sites that the library uses.
            let is_ours = |name: &str| {
                !ONLY_THEIRS.contains(&name) && (!flags.is_empty() || !OF_GUARDIANS.contains(&name))
            };
            theirs
                .figures
                .as_object_mut()
                .unwrap()
                .retain(|name, _| is_ours(name));
            for name in theirs.figures.as_object().unwrap().keys() {
                let difference =
                    ours["figures"][name].as_f64().unwrap_or(f64::MAX) - theirs.figure(name);
                assert!(
                    difference.abs() < 1e-9,
                    "{} {flags}: {name} differs by {difference}",
                    map.display()
                );
            }
            let only_ours = ours["figures"]
                .as_object()
                .unwrap()
                .keys()
                .filter(|it| is_ours(it) && theirs.figures.get(it).is_none());
            assert_eq!(Vec::from_iter(only_ours), ["cut_off"]);
        }
    });
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_new_starts_make_an_old_map_fair() {
    let (sandbox, map) = (
        Sandbox::new(),
        shared("data/maps/dom4/Urraparrand_Competitive.map"),
    );
    for summary in sandbox.batch(&format!(
        "apply {} --new-starts --players 10 --thrones 10 --seeds 1..20 -o out",
        map.display()
    )) {
        let path = summary["map"].as_str().unwrap();
        let limits = [
            ("starts", 10.0, 10.0),
            ("territory", 1.0, 1.25),
            ("thrones", 10.0, 10.0),
            ("throne_share", 0.0, 1.0 + 1e-9),
            ("rival_min", 4.0, 98.0),
            ("ring_min", 4.0, 20.0),
            ("throne_min", 2.0, 98.0),
        ];
        assert_eq!(
            Verdict::of(&sandbox.path(path), 4, &["--play"]).problems(&limits),
            [""; 0],
            "{path}"
        );
        assert!((summary["figures_before"]["territory"].as_f64().unwrap() - 2.60).abs() < 0.01);
        assert!(
            !summary["starts"].to_string().contains("sea")
                && arguments(&sandbox.text(path), "start").len() == 10
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_legacy_gods_roll_or_are_refused_with_file_and_line() {
    let (sandbox, legacy) = (Sandbox::new(), shared("data/legacy"));
    let (located, mut rolled) = (regex::Regex::new(r"error: .*\.god:\d+: ").unwrap(), 0);
    for file in std::fs::read_dir(legacy.join("gods"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let run = sandbox.run(&format!(
            "roll {} --lists {} -n 5",
            file.display(),
            legacy.join("lists").display()
        ));
        if run.code == 0 {
            assert!(
                arguments(&run.stdout, "god").len() >= 5,
                "{}",
                file.display()
            );
            rolled += 1;
        } else {
            assert!(
                run.code == 1 && located.is_match(&run.stderr),
                "{}",
                run.stderr
            );
        }
    }
    assert!(rolled >= 145, "{rolled}");
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_any_players_on_real_maps() {
    let maps = Vec::from_iter(real_maps().iter().map(|it| it.0.display().to_string()));
    let made = try_at_random(&Sandbox::new(), &maps, 30);
    assert!(made > 0.3, "only {made} of the runs made a map");
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_maps_players_are_changed_as_a_whole() {
    let sandbox = Sandbox::new();
    let call = |map: &str, flags: &str| {
        format!(
            "apply {} {flags} --seed 1 -o out",
            shared(&format!("data/maps/{map}.map")).display()
        )
    };
    sandbox.fails(
        &call("dom5/mapnuke_mountains", "--game 6"),
        1,
        "it names nations",
    );
    let wider = sandbox.json(&call("dom5/mapnuke_test", "--new-starts --players 12"));
    assert!(
        wider["figures"]["starts"] == 12
            && !sandbox
                .text("out/mapnuke_test_SR.map")
                .contains("#allowedplayer")
    );
    let teams = sandbox.json(&call(
        "dom6/MapNuke3v3v3/MapNuke3v3v3",
        "--new-starts --teams 3",
    ));
    for (nation, home) in [("R'lyeh", "sea"), ("Xibalba", "cave")] {
        let start = teams["starts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["nation_name"].to_string().contains(nation))
            .unwrap();
        assert!(
            start["terrain"].to_string().contains(home) && start["team"].is_number(),
            "{start}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_guardians_and_rewards_are_evened_out_on_a_real_map() {
    let (sandbox, map) = (Sandbox::new(), shared("data/maps/dom5/mapnuke_test5.map"));
    for summary in sandbox.batch(&format!("apply {} --seeds 1..20 -o out", map.display())) {
        let verdict = Verdict::of(
            &sandbox.path(summary["map"].as_str().unwrap()),
            5,
            &["--play"],
        );
        assert_eq!(
            verdict.problems(&[("threat", 1.0, 1.3), ("reward", 1.0, 1.3)]),
            [""; 0],
            "{}",
            summary["seed"]
        );
    }
}
