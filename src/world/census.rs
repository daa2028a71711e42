//! How many provinces each plane gets, and in how large a frame.

use super::Constraints;
use crate::base::geometry::{Frame, Size};
use crate::base::rng::Stream;
use crate::game::Home;

/// A `.d6m` holds positions in 16 bits.
pub(super) const SIDE: std::ops::RangeInclusive<u32> = crate::game::SHORTEST_SIDE..=32767;
pub(crate) const PIXELS_PER_PROVINCE: f32 = 24_000.0;
/// The fewest provinces that tile a frame which wraps.
const SMALLEST_SURFACE: usize = 20;
const SMALLEST_UNDERGROUND: usize = 36;

#[derive(Clone, Copy, Debug)]
pub(super) struct Census {
    pub surface: usize,
    /// Cave walls included; 0 without a cave plane.
    pub underground: usize,
    /// The provinces of a cave nation's own cavern.
    pub cave_homeland: usize,
    /// Caves where nobody starts.
    pub wild_caves: usize,
}

impl Census {
    pub(super) fn of(constraints: &Constraints) -> Self {
        let (players, each) = (
            constraints.starts.len(),
            constraints.options.provinces_per_player as usize,
        );
        let below = constraints
            .starts
            .iter()
            .filter(|start| constraints.is_underground(start))
            .count();
        let at_sea = constraints
            .starts_where(|start| start.home == Home::Sea)
            .count_ones() as usize;
        // With only sea above them, cave nations come up on islands, which must not be cut from the sea nations' share.
        let islands = if at_sea > 0 && at_sea + below == players {
            4 * below
        } else {
            0
        };
        let surface = ((players - below) * each + islands).max(SMALLEST_SURFACE);
        let cave_homeland = if players - below == 1 {
            each.max(SMALLEST_SURFACE - islands.min(SMALLEST_SURFACE))
        } else {
            each
        };
        let wild_caves = match (below, constraints.options.caves) {
            (0, false) => 0,
            (0, true) => (players * 3).max(10),
            _ if islands > 0 => 0,
            _ => players * 3 / 2,
        };
        let underground = match below * cave_homeland * 7 / 4 + wild_caves * 5 / 2 {
            0 => 0,
            provinces => provinces.max(SMALLEST_UNDERGROUND),
        };
        Self {
            surface,
            underground,
            cave_homeland,
            wild_caves,
        }
    }

    /// The frames of the surface and of the cave plane, whose provinces are equally large.
    pub(super) fn frames(self, constraints: &Constraints, random: &mut Stream) -> [Frame; 2] {
        let aspect = random.range(4.0 / 3.0, 1.5);
        let sized = |pixels: f32| {
            let side = |length: f32| ((length / 16.0).round() as u32 * 16).max(*SIDE.start());
            let height = side((pixels / aspect).sqrt());
            let width =
                side(pixels / height as f32).clamp((height * 4).div_ceil(3), height * 3 / 2);
            Size { width, height }
        };
        let surface = constraints
            .options
            .size
            .unwrap_or_else(|| sized(self.surface as f32 * PIXELS_PER_PROVINCE));
        let each = (surface.area() as f32 / self.surface as f32).min(2.0 * PIXELS_PER_PROVINCE);
        let wrap = constraints.options.wrap;
        [surface, sized(each * self.underground as f32)].map(|size| Frame { size, wrap })
    }
}
