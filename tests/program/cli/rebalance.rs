//! `edit --rebalance` never gives up a target that was met.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::edit::small_world;
use super::new_starts::missed;
use crate::sandbox::{Sandbox, arguments};

pub fn assert_keeps_its_targets(sandbox: &Sandbox, map: &str) {
    let edit = |flags| sandbox.json(&format!("edit {map} {flags} -o out --force --no-preview"));
    let (before, after) = (edit("--title Same"), edit("--rebalance"));
    let (before, after) = (missed(&before), missed(&after));
    assert!(
        after.iter().all(|it| before.contains(it)),
        "{map}: {before:?} became {after:?}"
    );
}

#[test]
fn a_met_target_stays_met_on_a_map_without_its_world() {
    let sandbox = Sandbox::with_map();
    for seed in 1..=6 {
        sandbox.ok(&format!(
            "apply Isle.map --players 3 --thrones 3 --seed {seed} --name S{seed}"
        ));
        assert_keeps_its_targets(&sandbox, &format!("S{seed}.map"));
    }
}

#[test]
fn terrain_that_cannot_be_painted_again_only_changes_its_size() {
    const SIZES: u64 = 3;
    const COVERS: u64 = 0x19f4;
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --players 3 --seed 1 --percent 0 --name Before");
    sandbox.ok("edit Before.map --rebalance --name After --no-preview");
    let bits = |map: &str, mask: u64| {
        let text = sandbox.text(map);
        BTreeMap::from_iter(arguments(&text, "terrain").into_iter().map(|line| {
            let (province, bits) = line.split_once(' ').unwrap();
            (province.to_owned(), bits.parse::<u64>().unwrap() & mask)
        }))
    };
    assert_ne!(bits("Before.map", SIZES), bits("After.map", SIZES));
    assert_eq!(bits("Before.map", COVERS), bits("After.map", COVERS));
}

#[test]
fn a_met_target_stays_met_when_land_and_scripts_change_together() {
    let sandbox = small_world(6, "--players 4 --percent 40");
    let moved = (1..=64).filter(|to| {
        let call = format!("edit W/W.map --move-start 1={to} --name M{to} --no-preview");
        sandbox.run(&call).code == 0
    });
    for to in moved.take(3) {
        assert_keeps_its_targets(&sandbox, &format!("W/M{to}.map"));
    }
}

#[test]
fn few_thrones_move_to_make_up_for_a_moved_start() {
    const THRONE: u64 = 1 << 24;
    let sandbox = small_world(5, "--players 4 --percent 0");
    let thrones = |map: &str| {
        let text = sandbox.text(map);
        let terrain = BTreeMap::from_iter(arguments(&text, "terrain").into_iter().map(|line| {
            let (province, bits) = line.split_once(' ').unwrap();
            (province.to_owned(), bits.parse::<u64>().unwrap())
        }));
        let marked = terrain.into_iter().filter(|(_, bits)| bits & THRONE != 0);
        BTreeSet::from_iter(marked.map(|(province, _)| province))
    };
    let has_unfair_thrones = |flags: &str| {
        let run = sandbox.run(&format!("edit {flags} --force --no-preview --json"));
        let summary: Value = serde_json::from_str(&run.stdout).unwrap_or_default();
        (run.code == 0).then(|| summary["missed"].to_string().contains("throne"))
    };
    let is_unfair = |to: &u32| {
        has_unfair_thrones(&format!("W/W.map --move-start 1={to} --name M")) == Some(true)
    };
    let mut mended = 0;
    for to in (1..=64).filter(is_unfair).take(3) {
        assert_eq!(
            has_unfair_thrones("W/M.map --rebalance --name R"),
            Some(false),
            "{to}"
        );
        let (before, after) = (thrones("W/M.map"), thrones("W/R.map"));
        assert_eq!(after.len(), before.len());
        assert!(
            (1..=2).contains(&after.difference(&before).count()),
            "{before:?} {after:?}"
        );
        mended += 1;
    }
    assert_eq!(mended, 3);
}
