//! What helps to choose among maps: why one is or is not fair, and what would help it.

use super::measures::TERRITORY;
use super::verdict::VerdictWriter;
use super::{Fairness, Figure, StartFigures, StartView};
use crate::base::message::{Text, text};
use crate::game::{Tables, Terrain};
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
    /// Says in one short sentence why the map is or is not fair.
    pub(crate) fn reason(&self, map: &Map, tables: &Tables, view: StartView) -> Text {
        VerdictWriter {
            map,
            fairness: self,
            tables,
            view,
        }
        .reason()
    }

    fn sea_has_most_land(&self, map: &Map) -> bool {
        let territory = |it: &&StartFigures| it.value(&TERRITORY).unwrap_or(0.0);
        let largest = self
            .starts
            .iter()
            .max_by(|a, b| territory(a).total_cmp(&territory(b)));
        self.misses(Figure::Territory)
            && largest.is_some_and(|it| map[it.province].is(Terrain::SEA))
    }

    /// `keeps_own_starts` says that the map has kept any starts that it came with.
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
                text!("{change:rebalance} may mend it")
            }
            () if keeps_own_starts => {
                text!(
                    "the starts are the cause; if they are the map's own, {option:new-starts} looks for fairer ones"
                )
            }
            () if map.generated && self.sea_has_most_land(map) => {
                text!("less sea would help, or one more player in it")
            }
            () if lacks_room && map.generated => {
                text!(
                    "more room would help; raise {option:provinces-per-player}, or choose another shape"
                )
            }
            () if lacks_room => text!("more room would help; lower {option:players}"),
            () => text!("moving a start may help; or take another map"),
        })
    }
}
