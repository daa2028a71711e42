use rayon::prelude::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::checker::Verdict;
use super::real_maps::real_maps;
use crate::cli::edit::random::edit_at_random;
use crate::cli::edit::small_world;
use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs ../shared"]
fn sweep_edited_worlds_are_sound_in_every_game() {
    [
        (3, "--players 3"),
        (4, "--era ma --nations Ulm,Man,Atlantis --ai Man --wrap x"),
        (5, "--players 4 --teams 2 --populations"),
        (6, "--era ma --nations Ulm,Man,Agartha --ai Agartha,Man"),
        (6, "--players 3 --image tga --wrap none"),
    ]
    .into_par_iter()
    .for_each(|(game, flags)| {
        let sandbox = small_world(game, flags);
        edit_at_random(&sandbox, "W/W", game, 22, |map| {
            let verdict = Verdict::of(&sandbox.path(map), game, &["--world", "--play"]);
            assert!(
                verdict.faults.is_empty(),
                "{flags}, {map}: {:?}",
                verdict.faults
            );
        });
    });
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_edits_add_no_fault_to_real_maps() {
    real_maps()
        .into_par_iter()
        .step_by(3)
        .for_each(|(map, game)| {
            let sandbox = Sandbox::new();
            sandbox.ok(&format!("apply {} --seed 1 --name M -o M", map.display()));
            let faults = |map: &str| Verdict::of(&sandbox.path(map), game, &[]).faults.len();
            let own = faults("M/M.map");
            edit_at_random(&sandbox, "M/M", game, 11, |map| {
                assert!(faults(map) <= own, "{map}")
            });
        });
}
