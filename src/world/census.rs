//! How many provinces each plane gets, and in how large a frame.

use super::limits::SIDE;
use super::{StartRequest, WorldSettings};
use crate::base::climate::Zone;
use crate::base::geometry::{Frame, Size};
use crate::base::rng::Stream;
use crate::game::Home;

const PIXELS_PER_PROVINCE: f32 = 24_000.0;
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
    pub(super) fn of(settings: &WorldSettings) -> Self {
        let (players, each) = (
            settings.starts.len(),
            settings.provinces_per_player as usize,
        );
        let below = settings
            .starts
            .iter()
            .filter(|start| settings.is_underground(start))
            .count();
        let at_sea = settings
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
        let wild_caves = match (below, settings.caves) {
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
    pub(super) fn frames(self, settings: &WorldSettings, random: &mut Stream) -> [Frame; 2] {
        let aspect = random.range(4.0 / 3.0, 1.5);
        let sized = |pixels: f32| {
            let side = |length: f32| ((length / 16.0).round() as u32 * 16).max(*SIDE.start());
            let height = side((pixels / aspect).sqrt());
            let width =
                side(pixels / height as f32).clamp((height * 4).div_ceil(3), height * 3 / 2);
            Size { width, height }
        };
        let surface = settings
            .size
            .unwrap_or_else(|| sized(self.surface as f32 * PIXELS_PER_PROVINCE));
        let each = (surface.area() as f32 / self.surface as f32).min(2.0 * PIXELS_PER_PROVINCE);
        let wrap = settings.wrap;
        [surface, sized(each * self.underground as f32)].map(|size| Frame { size, wrap })
    }
}

impl WorldSettings {
    /// Whether a start lies on the cave plane. Before Dominions 6, caves are on the surface.
    pub(super) fn is_underground(&self, start: &StartRequest) -> bool {
        start.home == Home::Cave && self.game.has_planes()
    }

    /// A bit for each start that passes the test.
    pub(super) fn starts_where(&self, test: impl Fn(&StartRequest) -> bool) -> u32 {
        let passed = self
            .starts
            .iter()
            .enumerate()
            .filter(|(_, start)| test(start));
        passed.fold(0, |bits, (index, _)| bits | 1 << index)
    }

    pub(super) fn has_sea_or_cave_starts(&self) -> bool {
        self.starts_where(|start| matches!(start.home, Home::Sea | Home::Cave)) != 0
    }

    pub(super) fn throne_count(&self) -> usize {
        match self.thrones {
            _ if !self.game.has_thrones() => 0,
            Some(thrones) => thrones as usize,
            None => self.starts.len(),
        }
    }
}

impl Zone {
    pub(super) fn warmth(self) -> i8 {
        match self {
            Self::Cold => -1,
            Self::Temperate => 0,
            Self::Hot => 1,
        }
    }
}
