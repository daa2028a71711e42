//! The starts, as a preview names and colours them.

use super::marks::{Mark, player_colour};
use crate::game::{Tables, Team};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::Rgb;

pub(super) struct StartMarker {
    /// From 1, in province order.
    pub number: usize,
    pub province: ProvinceNumber,
    pub colour: Rgb,
    /// The nation and the team, as far as the map says.
    pub title: Option<String>,
}

impl StartMarker {
    pub(super) fn all(map: &Map, tables: &Tables) -> Vec<Self> {
        let markers = map.starts.iter().enumerate().map(|(index, start)| Self {
            number: index + 1,
            province: start.province,
            colour: player_colour(index),
            title: match (
                start.nation.map(|id| tables.nation_name(id)),
                start.team.map(Team::shown),
            ) {
                (Some(nation), Some(team)) => Some(format!("{nation}, Team\u{A0}{team}")),
                (None, Some(team)) => Some(format!("Team {team}")),
                (nation, None) => nation,
            },
        });
        markers.collect()
    }

    pub(super) fn at(markers: &[Self], province: ProvinceNumber) -> Option<&Self> {
        let index = markers
            .binary_search_by_key(&province, |marker| marker.province)
            .ok()?;
        Some(&markers[index])
    }

    pub(super) fn mark(&self) -> Mark {
        Mark::Start {
            number: self.number,
            colour: self.colour,
        }
    }
}
