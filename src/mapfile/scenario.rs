//! The lines of a map that a scenario's author sets: how it is won, and whether capitals keep their names.

use super::MapFile;
use super::provenance::before_block;
use crate::base::edit::Edit;

/// The kind of `#victorycondition` that counts the points of thrones.
const BY_THRONES: u32 = 6;

/// Without this line the game names each capital after its nation.
pub(crate) const KEEP_CAPITALS_NAMES: &str = "nohomelandnames";

/// Any other condition of the map goes.
pub(crate) fn won_by_thrones(main: &MapFile, points: u32) -> Vec<Edit> {
    let old = main.named("victorycondition").map(|it| main.without(&it));
    let line = format!("#victorycondition {BY_THRONES} {points}\n");
    old.chain([before_block(main, line)]).collect()
}

/// The points of thrones that win the game, if the map sets them.
pub(crate) fn points_to_win(main: &MapFile) -> Option<i64> {
    let (_, [kind, points]) = main.numbered("victorycondition").last()?;
    (kind == i64::from(BY_THRONES)).then_some(points)
}
