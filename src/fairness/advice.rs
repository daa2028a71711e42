//! What goes with a verdict: how fair a fair map is, and what would help one that is not.

use super::{Fairness, Figure};
use crate::base::message::{Text, text};
use crate::map::Map;

/// The figures that a start misses for want of room.
const OF_ROOM: [Figure; 5] = [
    Figure::RivalMin,
    Figure::RingMin,
    Figure::CutOff,
    Figure::Stranded,
    Figure::SailMin,
];

impl Fairness {
    /// Says how narrowly the starts of a fair map differ, which tells it from other fair ones.
    pub(crate) fn margins(&self) -> Option<Text> {
        let percent = |figure| Some(format!("{:.0}%", 100.0 * (self.figures.get(figure)? - 1.0)));
        let (land, income) = (percent(Figure::Territory)?, percent(Figure::Income)?);
        let margins = text!(
            "every target is met: starts differ by at most {land} in land, and {income} in income nearby.",
            land,
            income
        );
        self.is_fair().then_some(margins)
    }

    /// `keeps_own_starts` says that the starts are those that the map came with.
    pub(crate) fn remedy(&self, map: &Map, keeps_own_starts: bool) -> Option<Text> {
        let missed = Vec::from_iter(Figure::all().filter(|&it| self.misses(it)));
        let evened = [
            &Figure::OF_LAND[..],
            &Figure::OF_THRONES,
            &Figure::OF_SCRIPTS,
        ]
        .concat();
        let lacks_room = missed.iter().any(|it| OF_ROOM.contains(it));
        Some(match () {
            () if missed.is_empty() => return None,
            () if missed.iter().all(|it| evened.contains(it)) => {
                text!("{change:rebalance} may mend it, once the map is open")
            }
            () if keeps_own_starts => {
                text!(
                    "the map's own starts are the cause; {option:new-starts} looks for fairer ones"
                )
            }
            () if lacks_room && map.generated => {
                text!(
                    "more room would help; raise {option:provinces-per-player}, or choose another shape"
                )
            }
            () if lacks_room => text!("more room would help; lower {option:players}"),
            () => text!("where the starts lie is the cause; move one, or take another map"),
        })
    }
}
