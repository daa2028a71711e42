//! Starts, thrones and observers on real maps.

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::checker::{Verdict, shared};
use super::real_maps::real_maps;
use crate::cli::new_starts::missed;
use crate::cli::rebalance::assert_keeps_its_targets;
use crate::sandbox::{Sandbox, arguments};

fn path(map: &str) -> String {
    shared(&format!("data/maps/{map}.map"))
        .display()
        .to_string()
}

fn assert_never_worse(map: &str, seeds: &str) {
    let sandbox = Sandbox::new();
    let made = |flags| sandbox.batch(&format!("apply {map} --seeds {seeds} {flags}"));
    for (own, anew) in made("-o own").iter().zip(&made("-o new --new-starts")) {
        let (own, new) = (missed(own), missed(anew));
        assert!(
            new.len() <= own.len(),
            "{map}, seed {}: {own:?} became {new:?}",
            anew["seed"]
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn new_starts_are_no_worse_than_a_generators_own() {
    assert_never_worse(&path("dom5/mapnuke_test5"), "1..2");
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_new_starts_are_never_worse_on_real_maps() {
    [
        "dom4/Urraparrand_Competitive",
        "dom5/mapnuke_test",
        "dom5/mapnuke_test5",
        "dom5/mapnuke_mountains",
        "dom6/MapNuke3v3v3/MapNuke3v3v3",
        "dom6/smackdown_2_finals2/smackdown_2_finals2",
    ]
    .into_par_iter()
    .for_each(|map| assert_never_worse(&path(map), "1..4"));
}

#[test]
#[ignore = "needs ../shared"]
fn a_sea_nation_on_a_map_of_ponds_is_named_or_gets_the_largest() {
    let flags = "--seed 2 --new-starts --era ma -o out --nations Ulm,Man,Marignon,Pangaea,Abysia,Caelum,Ctis,Agartha,Rlyeh";
    for (map, sea) in [("dom5/mapnuke_test5", 1.0), ("dom5/mapnuke_test", 2.0)] {
        let summary = Sandbox::new().json(&format!("apply {} {flags}", path(map)));
        let mut starts = summary["starts"].as_array().unwrap().iter();
        let rlyeh = starts.find(|it| it["nation_name"] == "MA R'lyeh").unwrap();
        assert_eq!(rlyeh["measures"]["territory"], sea);
        assert!(
            summary["verdict"].to_string().contains("MA R'lyeh"),
            "{}",
            summary["verdict"]
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_rebalance_keeps_what_a_real_map_had_met() {
    assert_keeps_its_targets(&Sandbox::new(), &path("dom5/mapnuke_test5"));
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_a_rebalance_keeps_what_every_real_map_had_met() {
    real_maps().into_par_iter().for_each(|(map, _)| {
        let (sandbox, map) = (Sandbox::new(), map.display());
        sandbox.ok(&format!("apply {map} --seed 1 -o . --name Filled"));
        assert_keeps_its_targets(&sandbox, "Filled.map");
    });
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_observer_outlasts_new_starts() {
    let (sandbox, map) = (
        Sandbox::new(),
        path("dom6/smackdown_2_finals2/smackdown_2_finals2"),
    );
    let summary = sandbox.json(&format!(
        "apply {map} --new-starts --seed 1 -o . --name New"
    ));
    assert!(summary["figures"]["starts"] == 11 && summary["figures"]["cut_off"] == 0);
    let result = sandbox.text("New.map");
    assert!(arguments(&result, "specstart").contains(&"499 230"));
    assert!(arguments(&result, "allowedplayer").contains(&"499"));
}

#[test]
#[ignore = "needs ../shared"]
fn thrones_that_are_sites_are_measured_as_the_checker_does() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    let ours = sandbox.json("inspect Forced.map");
    let theirs = Verdict::of(&sandbox.path("Forced.map"), 6, &["--play"]);
    for name in [
        "thrones",
        "throne_min",
        "throne_walk",
        "throne_share",
        "reward",
        "gift_spread",
    ] {
        let difference = ours["figures"][name].as_f64().unwrap() - theirs.figure(name);
        assert!(difference.abs() < 1e-9, "{name} differs by {difference}");
    }
}
