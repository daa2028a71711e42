//! How many provinces each plane gets, and in how large a frame.

use std::ops::RangeInclusive;

use super::Constraints;
use super::mirror::per_choice;
use crate::base::geometry::{Frame, Size};
use crate::base::rng::Stream;
use crate::game::{Home, SHORTEST_SIDE};

/// A `.d6m` holds positions in 16 bits.
pub(super) const SIDE: RangeInclusive<u32> = SHORTEST_SIDE..=32767;
pub(crate) const PIXELS_PER_PROVINCE: f32 = 25_000.0;
/// The fewest provinces that tile a frame which wraps.
const SMALLEST_SURFACE: usize = 20;
const SMALLEST_UNDERGROUND: usize = 36;

#[derive(Clone, Copy, Debug)]
pub(super) struct ProvinceCounts {
    pub surface: usize,
    /// How many of the surface's provinces are sea that comes on top of the land.
    pub sea: usize,
    /// How many provinces of land would fill the surface.
    land_equivalent: f32,
    /// The percentage of sea that the seed chose.
    pub sea_percent: f32,
    /// The provinces of the cave plane, walls included; 0 without one.
    pub underground: usize,
    /// The provinces of a cave nation's own cavern.
    pub cave_homeland: usize,
    /// Caves where nobody starts.
    pub wild_caves: usize,
}

impl ProvinceCounts {
    /// The counts with as much sea as any seed may give.
    pub(super) fn largest(constraints: &Constraints) -> Self {
        Self::of(constraints, constraints.shape.sea.0[1])
    }

    pub(super) fn draw(constraints: &Constraints, random: &mut Stream) -> Self {
        Self::of(constraints, constraints.shape.sea.draw(random))
    }

    fn of(constraints: &Constraints, sea_percent: f32) -> Self {
        let players = constraints.starts.len();
        let each = constraints.provinces_each() as usize;
        let below = constraints.count_where(|start| constraints.is_underground(start));
        let at_sea = constraints.count_where(|start| start.home == Home::Sea);
        // Cave nations under nothing but sea come up on islands, which must not be cut from the sea nations' share.
        let islands = if at_sea > 0 && at_sea + below == players {
            4 * below
        } else {
            0
        };
        let even = |count: usize| count.next_multiple_of(per_choice(constraints.options.mirror));
        let settled = even(((players - below) * each + islands).max(SMALLEST_SURFACE));
        let (surface, sea) = if constraints.shape.sea_on_top && constraints.kinds().land != 0 {
            let land = even((settled - at_sea * each).max(each));
            let (percent, more) = constraints
                .options
                .sea
                .map_or((sea_percent, constraints.shape.more_sea.0), |it| {
                    (it as f32, 0.0)
                });
            // The straits between lands are needed whatever was asked.
            let percent = if constraints.shape.separates_lands() && percent > 0.0 {
                percent.max(constraints.shape.least_sea.0)
            } else {
                percent
            };
            let sea = even(
                ((land as f32 * percent / (100.0 - percent) + more).round() as usize)
                    .max(at_sea * (each + 2) + island_waters(constraints)),
            );
            (land + sea, sea)
        } else {
            (settled, 0)
        };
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
            provinces => even(provinces.max(SMALLEST_UNDERGROUND)),
        };
        Self {
            surface,
            sea,
            sea_percent,
            land_equivalent: surface as f32 + sea as f32 * (constraints.shape.sea_size.0 - 1.0),
            underground,
            cave_homeland,
            wild_caves,
        }
    }

    /// Whether the nations of the sea have more to swim in than they can be evened out with.
    pub(super) fn has_ocean_to_spare(self, constraints: &Constraints) -> bool {
        let share = constraints.kinds().sea.count_ones() * constraints.provinces_each();
        self.sea.saturating_sub(island_waters(constraints)) as f32 > 1.2 * share as f32
    }

    /// The width of a province of land.
    pub(super) fn spacing(self, frame: Frame) -> f32 {
        (frame.size.area() as f32 / self.land_equivalent).sqrt()
    }

    /// The frames of the surface and of the cave plane, whose provinces are equally large.
    pub(super) fn frames(self, constraints: &Constraints, random: &mut Stream) -> [Frame; 2] {
        let of_circle = constraints.circle_radius().map(|_| 1.0);
        let fixed = constraints.shape.aspect().or(of_circle);
        let aspect = fixed.unwrap_or(random.range(4.0 / 3.0, 1.5));
        let sized = |pixels: f32| {
            let side = |length: f32| ((length / 16.0).round() as u32 * 16).max(*SIDE.start());
            let height = side((pixels / aspect).sqrt());
            let width = side(pixels / height as f32);
            let width = if fixed.is_some() {
                width
            } else {
                width.clamp((height * 4).div_ceil(3), height * 3 / 2)
            };
            Size { width, height }
        };
        let surface = constraints
            .options
            .size
            .unwrap_or_else(|| sized(self.land_equivalent * PIXELS_PER_PROVINCE));
        let each = (surface.area() as f32 / self.land_equivalent).min(2.0 * PIXELS_PER_PROVINCE);
        let wrap = constraints.wrap();
        [surface, sized(each * self.underground as f32)].map(|size| Frame { size, wrap })
    }
}

impl Constraints {
    /// Whether the shape may give the nations of the sea more than their share.
    pub(crate) fn has_spare_ocean(&self) -> bool {
        self.kinds().sea != 0 && ProvinceCounts::largest(self).has_ocean_to_spare(self)
    }
}

/// The rings of the nations that start on an island.
fn island_waters(constraints: &Constraints) -> usize {
    constraints.count_where(|it| it.home == Home::Island) * constraints.options.ring as usize
}
