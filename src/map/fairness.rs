//! How fair a map is. `docs/worlds.md` defines each figure.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{FAR, Map, Route, StartDistances};
use crate::game::Terrain;
use crate::mapfile::ProvinceNumber;

/// What scripts have put on a map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stakes {
    /// The strength of each guarded province.
    pub threats: BTreeMap<ProvinceNumber, f64>,
    /// Provinces emptied, or given a site or building, with no guardians.
    pub gifts: BTreeSet<ProvinceNumber>,
}

/// A map's fairness figures. A ratio is the best start's value over the worst's; a figure that does not apply is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Provinces that can be played, over all planes.
    pub provinces: usize,
    /// Starts that lead anywhere.
    pub starts: usize,
    /// Places marked for a throne.
    pub thrones: usize,
    /// Provinces with scripted guardians.
    pub guarded: usize,
    /// Steps between the closest two starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival_min: Option<u32>,
    /// Range of each start's steps to its nearest rival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival_spread: Option<u32>,
    /// Fewest neighbours of a capital.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ring_min: Option<u32>,
    /// Most neighbours of a capital.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ring_max: Option<u32>,
    /// Ratio of provinces within two steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub two_step: Option<f64>,
    /// The same, weighted by terrain and size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wealth: Option<f64>,
    /// Ratio of the provinces nearest to each start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
    /// The same with rivers, passes and coasts closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dry_share: Option<f64>,
    /// Fewest steps from a start to a throne.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throne_min: Option<u32>,
    /// Range of steps to the nearest throne.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throne_spread: Option<u32>,
    /// Ratio of guardians' strength per province of share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threat: Option<f64>,
    /// Range, over the shares, of unguarded rewards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gift_spread: Option<f64>,
}

impl Figures {
    /// The figures that apply, by name and written for people, without the four counts.
    pub(crate) fn rows(&self) -> Vec<(&'static str, String)> {
        let count = |value: Option<u32>| value.map(|value| value.to_string());
        let real = |value: Option<f64>| value.map(|value| format!("{value:.2}"));
        [
            ("rival_min", count(self.rival_min)),
            ("rival_spread", count(self.rival_spread)),
            ("ring_min", count(self.ring_min)),
            ("ring_max", count(self.ring_max)),
            ("two_step", real(self.two_step)),
            ("wealth", real(self.wealth)),
            ("share", real(self.share)),
            ("dry_share", real(self.dry_share)),
            ("throne_min", count(self.throne_min)),
            ("throne_spread", count(self.throne_spread)),
            ("threat", real(self.threat)),
            ("gift_spread", real(self.gift_spread)),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
        .collect()
    }
}

/// One start's own values, from which the figures are made.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct StartFigures {
    pub province: ProvinceNumber,
    pub nearest_rival: u32,
    pub ring: u32,
    pub two_step: u32,
    pub wealth: f64,
    pub share: f64,
    pub dry_share: f64,
    pub nearest_throne: Option<u32>,
    /// Per province of share.
    pub threat: f64,
    pub gifts: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Fairness {
    pub figures: Figures,
    /// In the order of the survey's starts.
    pub starts: Vec<StartFigures>,
    pub distances: StartDistances,
}

impl Fairness {
    pub(crate) fn measure(map: &Map, stakes: &Stakes) -> Self {
        let distances = StartDistances::new(map, Route::Any);
        let shares = distances.totals(map, |_| 1.0);
        let dry_shares = StartDistances::new(map, Route::Dry).totals(map, |_| 1.0);
        let threats = distances.totals(map, |it| {
            stakes.threats.get(&it.number).copied().unwrap_or(0.0)
        });
        let gifts = distances.totals(map, |it| stakes.gifts.contains(&it.number).into());
        let starts: Vec<_> = (distances.starts.iter().enumerate())
            .map(|(index, &province)| {
                let steps = |to| distances.steps(index, to);
                let near = || {
                    map.playable()
                        .filter(|other| (1..=2).contains(&steps(other.number)))
                };
                let rivals = distances.starts.iter().filter(|&&other| other != province);
                StartFigures {
                    province,
                    nearest_rival: rivals.map(|&other| steps(other)).min().unwrap_or(FAR),
                    ring: map[province].walkable.len() as u32,
                    two_step: near().count() as u32,
                    wealth: near().map(|other| worth(other.terrain)).sum(),
                    share: shares[index],
                    dry_share: dry_shares[index],
                    nearest_throne: map.thrones().map(|throne| steps(throne.number)).min(),
                    threat: threats[index] / shares[index],
                    gifts: gifts[index],
                }
            })
            .collect();
        Self {
            figures: summarise(map, stakes, &starts),
            starts,
            distances,
        }
    }
}

fn summarise(map: &Map, stakes: &Stakes, starts: &[StartFigures]) -> Figures {
    let counts = Figures {
        provinces: map.playable().count(),
        starts: starts.len(),
        thrones: map.thrones().count(),
        guarded: stakes.threats.len(),
        ..Figures::default()
    };
    if starts.len() < 2 {
        return counts;
    }
    let least = |value: fn(&StartFigures) -> Option<u32>| starts.iter().filter_map(value).min();
    let most = |value: fn(&StartFigures) -> Option<u32>| starts.iter().filter_map(value).max();
    let spread = |value| Some(most(value)? - least(value)?);
    let ratio_of = |value: fn(&StartFigures) -> f64| Some(ratio(starts.iter().map(value)));
    let gifts = || starts.iter().map(|start| start.gifts);
    Figures {
        rival_min: least(|start| Some(start.nearest_rival)),
        rival_spread: spread(|start| Some(start.nearest_rival)),
        ring_min: least(|start| Some(start.ring)),
        ring_max: most(|start| Some(start.ring)),
        two_step: ratio_of(|start| start.two_step.into()),
        wealth: ratio_of(|start| start.wealth),
        share: ratio_of(|start| start.share),
        dry_share: ratio_of(|start| start.dry_share),
        throne_min: least(|start| start.nearest_throne),
        throne_spread: spread(|start| start.nearest_throne),
        threat: ratio_of(|start| start.threat).filter(|_| !stakes.threats.is_empty()),
        gift_spread: Some(gifts().fold(0.0, f64::max) - gifts().fold(f64::MAX, f64::min)),
        ..counts
    }
}

/// The greatest value over the least.
pub(crate) fn ratio(values: impl Iterator<Item = f64>) -> f64 {
    let (least, most) = values.fold((f64::MAX, 0.0), |(least, most): (f64, f64), it| {
        (least.min(it), most.max(it))
    });
    if least > 0.0 {
        most / least
    } else {
        FAR.into()
    }
}

/// Our estimate of a province's income, a plain being 1.
pub(crate) fn worth(terrain: Terrain) -> f64 {
    const KINDS: [(Terrain, f64); 8] = [
        (Terrain::DEEP, 0.5),
        (Terrain::SEA, 0.7),
        (Terrain::CAVE, 0.7),
        (Terrain::WASTE, 0.3),
        (Terrain::SWAMP, 0.5),
        (Terrain::HIGHLAND, 0.6),
        (Terrain::FOREST, 0.7),
        (Terrain::FARM, 1.6),
    ];
    let first = |table: &[(Terrain, f64)]| {
        table
            .iter()
            .find(|(bit, _)| terrain.contains(*bit))
            .map_or(1.0, |it| it.1)
    };
    first(&[(Terrain::LARGE, 1.5), (Terrain::SMALL, 0.5)]) * first(&KINDS)
}

#[cfg(test)]
mod tests {
    use super::{Fairness, Map, ProvinceNumber, Stakes};
    use crate::game::Game;

    #[test]
    fn a_line_of_six_provinces_measures_as_counted_by_eye() {
        let links: String = (1..6)
            .map(|low| format!("#neighbour {low} {}\n", low + 1))
            .collect();
        let text =
            links + "#start 1\n#start 5\n#terrain 2 256\n#terrain 6 16777216\n#neighbourspec 2 3 2";
        let threats = [(ProvinceNumber(3), 700.0)].into();
        let stakes = Stakes {
            threats,
            gifts: [ProvinceNumber(6)].into(),
        };
        let rows = Fairness::measure(&Map::from_text(&text, Game::Dom5), &stakes)
            .figures
            .rows();
        let shown: Vec<_> = rows
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        assert_eq!(
            shown.join(" "),
            "rival_min=4 rival_spread=0 ring_min=1 ring_max=2 two_step=1.50 wealth=1.15 share=1.40 dry_share=2.00 \
             throne_min=1 throne_spread=4 threat=1.40 gift_spread=1.00"
        );
    }
}
