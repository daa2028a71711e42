//! How even the starts must be.

use crate::game::Terrain;
use crate::geometry::Wrap;
use crate::world::{Ground, WorldSettings};

/// Keeps a ratio clear of its target, however it is rounded.
const MARGIN: f32 = 0.002;

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Targets {
    /// From each start to the nearest other.
    pub rival_steps: u16,
    /// How much further the nearest rival, or the nearest throne, may be for some than for others.
    pub slack: u16,
    pub ring: usize,
    /// For `two_step`, `wealth` and `share`.
    pub ratio: f32,
    pub dry_ratio: f32,
    pub team_ratio: f32,
}

impl Targets {
    /// The targets, and then where there may be too little room for them, the same with rivals a step nearer.
    pub(in crate::world) fn ladder(settings: &WorldSettings) -> impl Iterator<Item = Self> + use<> {
        let first = Self::of(settings);
        let crowded = settings.provinces_per_player < 15
            || settings.starts.iter().any(|start| start.team.is_some());
        let nearer = Self {
            rival_steps: first.rival_steps - 1,
            ..first
        };
        std::iter::once(first).chain((crowded || first.rival_steps > 4).then_some(nearer))
    }

    fn of(settings: &WorldSettings) -> Self {
        let apart = |ground| matches!(ground, Ground::Sea | Ground::Cave);
        let loose =
            settings.wrap == Wrap::None || settings.starts.iter().any(|start| apart(start.ground));
        let (slack, ratio, dry_ratio) = if loose {
            (1, 1.25, 1.5)
        } else {
            (0, 1.1, 1.25)
        };
        Self {
            rival_steps: match settings.provinces_per_player {
                ..=24 => 4,
                25..=36 => 5,
                _ => 6,
            },
            slack,
            ring: settings.ring as usize,
            ratio: ratio - MARGIN,
            dry_ratio: dry_ratio - MARGIN,
            team_ratio: 1.1 - MARGIN,
        }
    }
}

/// 0 when the best value is within `ratio` of the worst. Unlike the ratio itself, it falls with every step towards that.
pub(in crate::world) fn excess(values: &[f32], ratio: f32) -> f32 {
    let limit = ratio * values.iter().copied().fold(f32::MAX, f32::min);
    let over = |&high: &f32| {
        values
            .iter()
            .map(|low| (high - ratio * low).max(0.0))
            .sum::<f32>()
    };
    values
        .iter()
        .filter(|&&high| high > limit)
        .map(over)
        .sum::<f32>()
        / values.len() as f32
}

/// What a province adds to `wealth`.
pub(in crate::world) fn worth(terrain: Terrain) -> f32 {
    const KINDS: [(Terrain, f32); 8] = [
        (Terrain::DEEP, 0.5),
        (Terrain::SEA, 0.7),
        (Terrain::CAVE, 0.7),
        (Terrain::WASTE, 0.3),
        (Terrain::SWAMP, 0.5),
        (Terrain::HIGHLAND, 0.6),
        (Terrain::FOREST, 0.7),
        (Terrain::FARM, 1.6),
    ];
    const SIZES: [(Terrain, f32); 2] = [(Terrain::LARGE, 1.5), (Terrain::SMALL, 0.5)];
    let factor = |table: &[(Terrain, f32)]| {
        table
            .iter()
            .find(|(bit, _)| terrain.contains(*bit))
            .map_or(1.0, |row| row.1)
    };
    factor(&KINDS) * factor(&SIZES)
}
