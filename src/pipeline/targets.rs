//! The line between a fair map and an unfair one.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::geometry::Wrap;
use crate::game::Home;
use crate::map::Figures;
use crate::world::WorldSettings;

/// Sums of thirds and tenths are not exact.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug)]
pub(crate) struct Targets {
    /// Unlike starts, or edges, leave less that can be evened out.
    relaxed: bool,
    ring: RangeInclusive<u32>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Miss {
    pub figure: &'static str,
    pub value: f64,
    pub target: f64,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.value < self.target {
            "at least"
        } else {
            "at most"
        };
        write!(
            f,
            "{} is {} (target: {side} {})",
            self.figure,
            (self.value * 1000.0).round() / 1000.0,
            self.target
        )
    }
}

impl Targets {
    pub(crate) fn for_world(settings: &WorldSettings) -> Self {
        let unlike = settings
            .starts
            .iter()
            .any(|start| matches!(start.home, Home::Sea | Home::Cave));
        Self {
            relaxed: unlike || settings.wrap == Wrap::None,
            ring: settings.ring..=settings.ring,
        }
    }

    /// For a map whose borders we cannot change.
    pub(crate) fn for_any_map() -> Self {
        Self {
            relaxed: true,
            ring: 4..=u32::MAX,
        }
    }

    pub(crate) fn misses(&self, figures: &Figures) -> Vec<Miss> {
        let limit = |strict: f64, relaxed: f64| if self.relaxed { relaxed } else { strict };
        let real = |count: Option<u32>| count.map(f64::from);
        let at_least = [
            ("rival_min", real(figures.rival_min), 4.0),
            (
                "ring_min",
                real(figures.ring_min),
                (*self.ring.start()).into(),
            ),
            ("throne_min", real(figures.throne_min), 2.0),
        ];
        let at_most = [
            ("rival_spread", real(figures.rival_spread), limit(0.0, 1.0)),
            (
                "ring_max",
                real(figures.ring_max),
                (*self.ring.end()).into(),
            ),
            ("two_step", figures.two_step, limit(1.1, 1.25)),
            ("wealth", figures.wealth, limit(1.1, 1.25)),
            ("share", figures.share, limit(1.1, 1.25)),
            ("dry_share", figures.dry_share, limit(1.25, 1.5)),
            (
                "throne_spread",
                real(figures.throne_spread),
                limit(0.0, 1.0),
            ),
            ("threat", figures.threat, limit(1.25, 1.35)),
            ("gift_spread", figures.gift_spread, 1.0),
        ];
        let miss = |(figure, value, target): (_, Option<f64>, _)| {
            Some(Miss {
                figure,
                value: value?,
                target,
            })
        };
        let low = at_least
            .into_iter()
            .filter_map(miss)
            .filter(|miss| miss.value < miss.target);
        low.chain(
            at_most
                .into_iter()
                .filter_map(miss)
                .filter(|miss| miss.value > miss.target + ROUNDING),
        )
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Figures, Targets, WorldSettings};
    use crate::game::Game;

    #[test]
    fn a_figure_on_its_target_is_met_and_one_past_it_is_named() {
        let figures = Figures {
            rival_min: Some(3),
            share: Some(1.1),
            wealth: Some(1.2),
            ..Figures::default()
        };
        let said = |targets: Targets| {
            targets
                .misses(&figures)
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            said(Targets::for_world(&WorldSettings::new(Game::Dom6, 8))),
            [
                "rival_min is 3 (target: at least 4)",
                "wealth is 1.2 (target: at most 1.1)"
            ]
        );
        assert_eq!(said(Targets::for_any_map()).len(), 1);
    }
}
