//! How much there is to be of each terrain, of rivers and of ranges. A flag comes first, then the biome, then the shape.

use super::Constraints;
use super::shape::MOST_COVER;
use crate::base::climate::Biome;
use crate::base::message::message;
use crate::game::Terrain;
use crate::options::{OptionError, Options};

/// The choosiest first, each with its usual percentage of the land. What is left is plain.
pub(super) const COVERS: [(Terrain, [f32; 2]); 6] = [
    (Terrain::HIGHLAND, [10.0, 15.0]),
    (Terrain::SWAMP, [5.0, 8.0]),
    (Terrain::WASTE, [5.0, 8.0]),
    (Terrain::FOREST, [19.0, 26.0]),
    (Terrain::FARM, [11.0, 16.0]),
    (Terrain::CAVE, [0.5, 2.0]),
];
/// The usual percentages of the borders between two provinces of land that are rivers and ranges.
const RIVERS: [f32; 2] = [8.0, 10.5];
const RANGES: [f32; 2] = [4.0, 6.5];

/// What each point of `--hot` and of `--cold` beyond the usual adds to the covers, in points.
const BY_HEAT: [f32; 6] = [0.0, -0.02, 0.24, -0.1, -0.03, 0.0];
const BY_COLD: [f32; 6] = [0.03, 0.0, 0.08, 0.08, -0.12, 0.0];

/// The least and the most of something, as fractions of 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct AmountRange {
    pub range: [f32; 2],
    /// The host's own percentage.
    pub asked: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Amounts {
    /// The amount of each of the [`COVERS`].
    pub covers: [AmountRange; COVERS.len()],
    pub rivers: AmountRange,
    pub ranges: AmountRange,
}

/// The percentages of the covers, and then of rivers.
fn of_biome(biome: Biome) -> ([f32; 6], f32) {
    match biome {
        Biome::Ice => ([18.0, 2.0, 22.0, 22.0, 5.0, 2.0], 6.0),
        Biome::Desert => ([14.0, 1.0, 38.0, 4.0, 10.0, 2.0], 6.0),
        Biome::Jungle => ([9.0, 13.0, 1.0, 48.0, 7.0, 1.0], 12.0),
        Biome::Fen => ([4.0, 33.0, 1.0, 20.0, 9.0, 0.5], 15.0),
    }
}

fn asked_covers(options: &Options) -> [Option<u32>; 6] {
    [
        options.highland,
        options.swamp,
        options.waste,
        options.forest,
        options.farm,
        None,
    ]
}

impl Amounts {
    pub(super) fn check(options: &Options) -> Result<(), OptionError> {
        let sum: u32 = asked_covers(options).into_iter().flatten().sum();
        let refusal = || {
            OptionError(message!(
                "too-much-cover",
                "{option:forest}, {option:farm}, {option:highland}, {option:swamp} and {option:waste} come to {sum}, and may come to {MOST_COVER}, as capitals need plains; lower one",
                sum,
                MOST_COVER
            ))
        };
        (sum <= MOST_COVER).then_some(()).ok_or_else(refusal)
    }

    pub(super) fn of(constraints: &Constraints) -> Self {
        let Constraints { options, shape, .. } = constraints;
        let (biome, usual) = (options.biome.map(of_biome), Options::default());
        let about = |percent: f32| [0.9 * percent, 1.1 * percent];
        let amount = |asked: Option<u32>, otherwise: [f32; 2]| AmountRange {
            range: asked
                .map_or(otherwise, |it| [it as f32; 2])
                .map(|it| it / 100.0),
            asked,
        };
        let shaped = [
            shape.highland,
            shape.swamp,
            shape.waste,
            shape.forest,
            shape.farm,
            None,
        ];
        let [heat, cold] = [(options.hot, usual.hot), (options.cold, usual.cold)]
            .map(|(given, usual)| given as f32 - usual as f32);
        let mut covers: [AmountRange; 6] = std::array::from_fn(|at| {
            let by_climate = |percent: f32| {
                (percent + heat * BY_HEAT[at] + cold * BY_COLD[at]).max(percent / 4.0)
            };
            let (own, (kind, usual)) = (shaped[at].map(|it| it.0), COVERS[at]);
            // Mountains belong to the shape, whatever grows between them.
            let first = own
                .filter(|_| kind == Terrain::HIGHLAND)
                .or(biome.map(|(covers, _)| about(covers[at])));
            amount(
                asked_covers(options)[at],
                first.unwrap_or(own.unwrap_or(usual).map(by_climate)),
            )
        });
        let sum = |is_asked: bool| {
            covers
                .iter()
                .filter(|it| it.asked.is_some() == is_asked)
                .map(|it| it.range[1])
                .sum::<f32>()
        };
        let room = ((MOST_COVER as f32 / 100.0 - 0.05 - sum(true)) / sum(false)).clamp(0.0, 1.0);
        covers
            .iter_mut()
            .filter(|it| it.asked.is_none())
            .for_each(|it| it.range = it.range.map(|part| part * room));
        Self {
            covers,
            rivers: amount(
                options.rivers,
                biome
                    .map(|(_, rivers)| about(rivers))
                    .or(shape.rivers.map(|it| it.0))
                    .unwrap_or(RIVERS),
            ),
            ranges: amount(options.ranges, shape.ranges.map_or(RANGES, |it| it.0)),
        }
    }
}
