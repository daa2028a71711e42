//! How even the starts must be.

use crate::base::geometry::Wrap;
use crate::game::Terrain;
use crate::world::WorldSettings;

/// Keeps a ratio clear of its target, however it is rounded.
const MARGIN: f32 = 0.002;

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Aims {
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

impl Aims {
    /// What every world must meet, if it has room.
    pub(in crate::world) fn of(settings: &WorldSettings) -> Self {
        let loose = settings.wrap == Wrap::None || settings.has_sea_or_cave_starts();
        let (slack, ratio, dry_ratio) = if loose {
            (1, 1.25, 1.5)
        } else {
            (0, 1.1, 1.25)
        };
        let usual_steps = match settings.provinces_per_player {
            ..=24 => 4,
            25..=36 => 5,
            _ => 6,
        };
        // On a long, thin map the starts stand in one line, and so further apart.
        let in_line = settings.size.map_or(0.0, |size| {
            let aspect = size.width.max(size.height) as f32 / size.width.min(size.height) as f32;
            (aspect * settings.provinces_per_player as f32 / settings.starts.len() as f32).sqrt()
        });
        Self {
            rival_steps: if settings.starts.len() > 2 {
                usual_steps.max((0.85 * in_line) as u16)
            } else {
                usual_steps
            },
            slack,
            ring: settings.ring as usize,
            ratio: ratio - MARGIN,
            dry_ratio: dry_ratio - MARGIN,
            team_ratio: 1.1 - MARGIN,
        }
    }

    /// Closer ratios, worth one try where the targets are the looser ones.
    pub(in crate::world) fn hoped_for(self) -> Option<Self> {
        (self.slack > 0).then_some(Self {
            ratio: 1.15 - MARGIN,
            dry_ratio: 1.35 - MARGIN,
            ..self
        })
    }

    /// Rivals a step nearer, where that misses no target, or where there may be too little room to meet them all.
    pub(in crate::world) fn last_resort(self, settings: &WorldSettings) -> Option<Self> {
        let in_teams = settings.starts.iter().any(|start| start.team.is_some());
        let crowded = in_teams || settings.provinces_per_player < 15;
        (crowded || self.rival_steps > 4).then_some(Self {
            rival_steps: self.rival_steps - 1,
            ..self
        })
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
    crate::map::worth(terrain) as f32
}
