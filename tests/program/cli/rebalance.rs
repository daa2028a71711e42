//! `edit --rebalance` never gives up a target that was met.

use super::edit::small_world;
use super::new_starts::missed;
use crate::sandbox::Sandbox;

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
