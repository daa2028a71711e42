//! Mods, sagas and guarded thrones, by the checker.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use serde_json::Value;

use super::checker::{Verdict, cases, judge, nothing_more, shared, strict};
use super::real_maps::real_maps;
use crate::sandbox::Sandbox;
use crate::stories::game::{Game, worth};

const OTHER_MOD: &str = "#modname \"Other\"\n#newsite\n#name \"Eel Pool\"\n#path 2\n#level 1\n#rarity 1\n#gems 2 1\n#end\n\
    #newevent\n#rarity 1\n#code -3500\n#incvar 7499\n#end\n#newevent\n#rarity 1\n#req_anycode -3499\n#req_varpos 7500\n#end\n";

/// The checker must find no fault, and a story in every scripted province.
fn verdict(sandbox: &Sandbox, summary: &Value, game: u32, flags: &[&str]) -> Verdict {
    let map = sandbox.path(summary["map"].as_str().unwrap());
    let stories = map.with_file_name(summary["stories"]["mod_file"].as_str().unwrap());
    let verdict = Verdict::of(
        &map,
        game,
        &[flags, &["--stories", stories.to_str().unwrap()]].concat(),
    );
    assert_eq!(verdict.faults, [""; 0], "{summary}");
    assert_eq!(
        verdict.figures["stories_told"], summary["scripted"],
        "{summary}"
    );
    verdict
}

/// What each province gives and what its attacks cost, in gems, by the checker's table of might.
fn gifts(sandbox: &Sandbox, game: u32) -> BTreeMap<u32, [f64; 2]> {
    let table = std::fs::read_to_string(shared(&format!("data/game/dom{game}/might.tsv"))).unwrap();
    let rows = table
        .lines()
        .skip(1)
        .map(|it| Vec::from_iter(it.split('\t')));
    let column = table
        .lines()
        .next()
        .unwrap()
        .split('\t')
        .position(|it| it == "might")
        .unwrap();
    let might = BTreeMap::from_iter(rows.map(|it| (it[0], it[column].parse::<f64>().unwrap())));
    let mut game = Game::new(
        game,
        &sandbox.text("W/W.map"),
        &sandbox.text("W/W_stories.dm"),
    );
    game.owners.extend((1..=600).map(|it| (it, 1)));
    (0..40).for_each(|_| drop(game.host()));
    let mut gifts = BTreeMap::<_, [f64; 2]>::new();
    for fired in &game.log {
        let sum = |commands: &[String]| {
            commands
                .iter()
                .map(|it| worth(it, |unit| might[unit]))
                .sum::<f64>()
        };
        let [gain, loss] = gifts.entry(fired.province).or_default();
        (*gain, *loss) = (*gain + sum(&fired.gains), *loss + sum(&fired.attackers));
    }
    gifts
}

/// Each start's part of the `gifts`, by the checker's territories.
fn of_starts(map: &Path, game: u32, gifts: &BTreeMap<u32, [f64; 2]>) -> Vec<f64> {
    let net = BTreeMap::from_iter(
        gifts
            .iter()
            .map(|(province, [gain, loss])| (province, gain - loss)),
    );
    let mut python = std::process::Command::new("python3");
    python.args(["-B", "-X", "utf8", "-c", include_str!("territories.py")]);
    python
        .arg(shared("tools/mapcheck"))
        .arg(map)
        .arg(game.to_string());
    let output = python
        .arg(serde_json::to_string(&net).unwrap())
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn worlds_tell_their_stories(seeds: usize) {
    let cases = Vec::from_iter((4..=6).flat_map(|game| (1..=seeds).map(move |seed| (game, seed))));
    cases.into_par_iter().for_each(|(game, seed)| {
        let flags = [
            "--preset adventure --stories=false --players 4 --guarded-thrones 2",
            "--percent 50 --mod other.dm",
            "--era ma --nations Ulm,Man,Agartha,Atlantis,Marignon --ai Man",
            if game == 6 {
                "--caves --percent 35"
            } else {
                "--shape continents"
            },
            "--players 4 --teams 2 --mirror --independents even",
            "",
        ][seed % 6];
        let sandbox = Sandbox::with(&[("other.dm", OTHER_MOD)]);
        let call = format!("generate --game {game} --seed {seed} --no-preview {flags}");
        sandbox.ok(&format!("{call} --name P"));
        let summary = sandbox.json(&format!(
            "{} --name W --stories",
            call.replace("--stories=false", "")
        ));
        let mut told = verdict(&sandbox, &summary, game, &["--opening"]).figures;
        told.as_object_mut()
            .unwrap()
            .retain(|name, _| !["events", "stories_told"].contains(&name.as_str()));
        assert_eq!(
            told,
            Verdict::of(&sandbox.path("P/P.map"), game, &["--opening"]).figures,
            "{call}"
        );

        let gifts = gifts(&sandbox, game);
        assert!(
            gifts.values().all(|[gain, _]| *gain <= 15.01),
            "{call}: {gifts:?}"
        );
        let totals = of_starts(&sandbox.path("W/W.map"), game, &gifts).into_iter();
        let range = [
            totals.clone().fold(f64::MAX, f64::min),
            totals.fold(f64::MIN, f64::max),
        ];
        assert!(range[1] - range[0] <= 10.0 + 1e-9, "{call}: {range:?}");
        let is_told = |end: usize| {
            (summary["stories"]["gifts"][end].as_f64().unwrap() - range[end]).abs() < 0.06
        };
        assert!(is_told(0) && is_told(1), "{call}: {range:?}");
    });
}

#[test]
#[ignore = "needs ../shared"]
fn worlds_tell_their_stories_without_a_fault_and_with_even_gifts() {
    worlds_tell_their_stories(3);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_worlds_tell_their_stories_without_a_fault_and_with_even_gifts() {
    worlds_tell_their_stories(30);
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_map_tells_its_stories_without_a_fault() {
    real_maps().into_par_iter().for_each(|(map, game)| {
        // Without its picture beside it, a copy keeps the line that names it.
        let (sandbox, name) = (
            Sandbox::with(&[("other.dm", OTHER_MOD)]),
            map.file_stem().unwrap().to_str().unwrap(),
        );
        for file in std::fs::read_dir(map.parent().unwrap())
            .unwrap()
            .map(|it| it.unwrap().path())
        {
            if file.extension().is_some_and(|it| it == "map") {
                sandbox.write(
                    file.file_name().unwrap().to_str().unwrap(),
                    std::fs::read(&file).unwrap(),
                );
            }
        }
        for summary in sandbox.batch(&format!(
            "apply {name}.map --seeds 1..2 -o out --stories --guarded-thrones 1 --mod other.dm"
        )) {
            verdict(&sandbox, &summary, game, &["--base", map.to_str().unwrap()]);
        }
    });
}

fn guarded_thrones_and_sagas_are_fair(seeds: u64) {
    let holds_thrones = |summary: &Value, _: &str| {
        let is_short = summary["warnings"].to_string().contains("guarded throne");
        Vec::from_iter(is_short.then(|| summary["warnings"].to_string()))
    };
    for (game, flags) in [
        (6, "--guarded-thrones 3"),
        (5, "--players 4 --guarded-thrones 2"),
        (4, "--players 6 --guarded-thrones 6"),
    ] {
        judge(cases(game, flags, seeds, 1), &strict(), holds_thrones);
    }
    let sagas = "--require Held_Door,Round_Tribute,Thrown_Loaf --guarded-thrones 2";
    judge(cases(6, sagas, seeds, 0), &strict(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn worlds_with_guarded_thrones_and_sagas_meet_their_targets() {
    guarded_thrones_and_sagas_are_fair(1);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_worlds_with_guarded_thrones_and_sagas_meet_their_targets() {
    guarded_thrones_and_sagas_are_fair(20);
}
