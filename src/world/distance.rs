//! How far apart the starts of a world are, and how much land that takes.

use std::f32::consts::PI;

use super::Constraints;
use crate::base::rng::Stream;
use crate::options::ThroneLayout;

const USUAL_PROVINCES: u32 = 16;
const USUAL_STEPS: u16 = 4;
/// The provinces for each player that put rivals one, two and three steps further apart than usual.
const ROOMIER: [u32; 3] = [25, 37, 52];
/// The same for two players, who have only each other to keep away from.
const ROOMIER_IN_A_DUEL: [u32; 3] = [22, 30, 42];
/// How many provinces wide a step is, as the crow flies.
const STEP: f32 = 1.05;

impl Constraints {
    /// The provinces for each player: as asked, or more where the distance or the circle of starts needs it.
    pub(super) fn provinces_each(&self) -> u32 {
        let roomier = match self.starts.len() {
            2 => ROOMIER_IN_A_DUEL,
            _ => ROOMIER,
        };
        // Enemy teams are a step further apart than teammates anyway.
        let usual = u32::from(USUAL_STEPS) + u32::from(self.has_teams());
        let further = self
            .options
            .distance
            .and_then(|it| it.checked_sub(usual + 1));
        let for_distance = further.map_or(0, |it| roomier[it as usize]);
        let for_circle = self.circle_radius().map_or(0, |radius| {
            let side = 2.0 * radius + STEP * f32::from(self.rival_steps() + 1);
            (side * side) as u32 / self.starts.len() as u32
        });
        self.provinces_asked().max(for_distance).max(for_circle)
    }

    fn provinces_asked(&self) -> u32 {
        self.options.provinces_per_player.unwrap_or(USUAL_PROVINCES)
    }

    /// The steps from each start to the nearest other, be that a teammate.
    pub(super) fn rival_steps(&self) -> u16 {
        let roomy = ROOMIER.iter().filter(|&&it| self.provinces_asked() >= it);
        let by_land = USUAL_STEPS + roomy.count() as u16;
        match self.options.distance {
            Some(steps) => USUAL_STEPS.max(steps as u16 - u16::from(self.has_teams())),
            None => by_land,
        }
    }

    /// The radius, in provinces, of the circle of starts round thrones in the centre. An ocean's shape places the starts itself.
    pub(super) fn circle_radius(&self) -> Option<f32> {
        let is_circle = self.options.throne_layout == Some(ThroneLayout::Centre)
            && self.throne_count() > 0
            && !self.shape.sea_on_top
            && !self.shape.bars_starts();
        let on_surface = self.count_where(|it| !self.is_underground(it)).max(2);
        let chord = STEP * f32::from(self.rival_steps());
        is_circle.then(|| chord / 2.0 / libm::sinf(PI / on_surface as f32))
    }

    /// Duels would all be alike, so where the host leaves it open the seed sets the two capitals nearer or further apart.
    pub(crate) fn vary_duel(&mut self, random: &mut Stream) {
        let options = &self.options;
        let is_open = options.distance.is_none() && options.provinces_per_player.is_none();
        if self.starts.len() == 2 && is_open && !self.shape.sea_on_top && options.size.is_none() {
            self.options.distance = Some(u32::from(USUAL_STEPS) + random.below(3) as u32);
        }
    }
}
