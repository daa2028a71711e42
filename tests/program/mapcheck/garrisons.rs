//! Even independents, as the checker measures them.

use super::checker::Verdict;
use crate::cli::edit::small_world;

#[test]
#[ignore = "needs ../shared"]
fn garrisons_even_out_the_rings_and_the_territories() {
    for (game, flags) in [
        (3, "--players 4 --era LA"),
        (4, "--players 4 --strength easy --era EA"),
        (5, "--players 2 --mirror"),
        (6, "--players 4 --strength brutal --populations"),
    ] {
        let sandbox = small_world(game, &format!("{flags} --independents even"));
        let verdict = Verdict::of(&sandbox.path("W/W.map"), game, &["--world", "--opening"]);
        let limits = [("ring_threat", 1.0, 1.04), ("threat", 1.0, 1.05)];
        assert_eq!(verdict.problems(&limits), [""; 0], "{flags}");
    }
}
