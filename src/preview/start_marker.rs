//! The starts, as a preview names and colours them.

use std::collections::BTreeSet;

use super::Preview;
use super::marks::{Mark, player_colour};
use crate::fairness::StartRow;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::Rgb;

pub(super) struct StartMarker {
    pub row: StartRow,
    pub colour: Rgb,
}

impl StartMarker {
    /// The markers, or none if the starts are hidden. The teams take the first colours, and each other start one of its own.
    pub(super) fn all(preview: &Preview) -> Vec<Self> {
        let rows = preview.scorecard().rows;
        let teams = BTreeSet::from_iter(rows.iter().filter_map(|row| row.team));
        let mut spare = teams.len()..;
        let marker = |row: StartRow| {
            let of_team = teams.iter().position(|&team| Some(team) == row.team);
            let colour = player_colour(of_team.or_else(|| spare.next()).unwrap_or(0));
            Self { row, colour }
        };
        rows.into_iter().map(marker).collect()
    }

    pub(super) fn at(markers: &[Self], province: ProvinceNumber) -> Option<&Self> {
        markers.iter().find(|it| it.row.province == province)
    }

    /// The starts in whose territory a province lies: several on a tie.
    pub(super) fn holding<'a>(
        markers: &'a [Self],
        preview: &Preview,
        province: ProvinceNumber,
    ) -> Vec<&'a Self> {
        let on_foot = &preview.fairness.on_foot;
        let marker = |start: usize| Self::at(markers, on_foot.starts[start]);
        on_foot.nearest(province).filter_map(marker).collect()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark::Start {
            number: self.row.number,
            colour: self.colour,
        }
    }
}
