//! What a set of thrones means to the starts, and how far that is from their targets.

use super::place::MeasuredPlace;
use crate::fairness::{Figure, Interval, Limits, StartSet, each_bit, range_miss};
use crate::options::ThroneLayout;
use crate::world::choose::when;

/// What a fault costs, beside the drawbacks of the places.
pub(super) const FAULT: f32 = 4.0;
/// The cost of a throne that could have been contested.
const UNCONTESTED: f32 = 1.0;

/// What the thrones must keep to.
#[derive(Clone, Copy)]
pub(super) struct ThroneRules {
    pub limits: Limits,
    pub layout: ThroneLayout,
    /// The starts that are not at sea.
    pub ashore: StartSet,
    pub wants_underground: bool,
    /// Whether some team has members far from every enemy. They need thrones too, so half cannot be contested.
    pub has_rear: bool,
    /// How many thrones should be contested if they can be. Some contested provinces are left for quests.
    pub contested: f32,
}

#[derive(Clone, Copy, Default)]
struct ThronesOfStart {
    in_range: f32,
    in_dry_range: f32,
    held: f32,
    own: f32,
    /// Each throne counts the more, the nearer it is.
    pull: f32,
}

pub(super) struct ThroneTotals<'a> {
    rules: &'a ThroneRules,
    /// The steps from each start to its nearest throne that are aimed at.
    nearest: u16,
    starts: Vec<ThronesOfStart>,
    too_near: f32,
    underground: f32,
    on_land: f32,
    contested: f32,
    hideaways: f32,
    drawbacks: f32,
}

impl<'a> ThroneTotals<'a> {
    pub(super) fn new(rules: &'a ThroneRules, starts: usize, nearest: u16) -> Self {
        Self {
            rules,
            nearest,
            starts: vec![ThronesOfStart::default(); starts],
            too_near: 0.0,
            underground: 0.0,
            on_land: 0.0,
            contested: 0.0,
            hideaways: 0.0,
            drawbacks: 0.0,
        }
    }

    fn steps(&self, figure: Figure) -> u16 {
        self.rules.limits.steps(figure)
    }

    /// Adds a throne, or with a `sign` of -1 takes it out. It borders so many `adjacent` others.
    pub(super) fn count(&mut self, throne: &MeasuredPlace, sign: f32, adjacent: usize) {
        let (nearest, when) = (self.nearest, |holds| when(holds, sign));
        let [walk, dry_walk] =
            [Figure::ThroneWalk, Figure::DryThroneWalk].map(|it| nearest + self.steps(it));
        for (own, place) in self.starts.iter_mut().zip(&throne.starts) {
            self.too_near += when(place.steps < nearest);
            own.in_range += when(place.steps <= walk);
            own.in_dry_range += when(place.dry_steps <= dry_walk);
            own.held += sign * place.part;
            own.own += sign * place.own;
            // A map's own throne may lie on a capital.
            let closeness = f32::from(nearest) / f32::from(place.steps.max(1));
            own.pull += sign * closeness * closeness * closeness;
        }
        let on_land = when(!throne.place.is_sea) * throne.place.provinces().count() as f32;
        self.on_land += on_land;
        self.contested += on_land * f32::from(throne.is_contested);
        self.underground += when(throne.place.is_underground);
        self.hideaways += when(throne.is_hideaway && self.rules.layout != ThroneLayout::Home);
        self.drawbacks += sign * (throne.place.drawback + 2.0 * adjacent as f32);
    }

    fn ashore(&self) -> impl Iterator<Item = &ThronesOfStart> + Clone {
        each_bit(self.rules.ashore).map(|it| &self.starts[it])
    }

    /// The faults in who holds the thrones, and in where they lie.
    fn faults_of_shares(&self) -> f32 {
        let limits = &self.rules.limits;
        let held = Interval::spanning(self.starts.iter().map(|it| it.held));
        let share = Interval::new(0.0, limits.of(Figure::ThroneShare) as f32);
        let own = self.ashore().map(|it| it.own as u16);
        let uneven_own = match self.rules.layout {
            ThroneLayout::Home => own.map(|it| it.abs_diff(1)).sum(),
            _ => range_miss(own, self.steps(Figure::OwnThrones), u16::MAX).0,
        };
        let contested = (limits.of(Figure::ContestedThrones) as f32 * self.on_land - 1e-3).ceil();
        let uneven_share = share.miss_of_sum(held.map_or(0.0, Interval::width));
        // Even a sixth of a throne too many is a whole target missed.
        when(uneven_share > 0.0, 0.5 + uneven_share)
            + 0.5 * f32::from(uneven_own)
            + when(!self.rules.has_rear, 0.5) * (contested - self.contested).max(0.0)
            + 0.5 * self.hideaways
            + when(self.rules.wants_underground && self.underground == 0.0, 0.5)
    }

    /// The faults by the figures themselves, for which the nearest `thrones` may be at any distance.
    pub(super) fn exact_faults<'b>(
        &self,
        thrones: impl Iterator<Item = &'b MeasuredPlace> + Clone,
    ) -> f32 {
        let miss = |among: StartSet, figure, steps: fn(&MeasuredPlace, usize) -> u16| {
            let nearest = |start| thrones.clone().map(|it| steps(it, start)).min();
            let spread =
                Interval::spanning(each_bit(among).filter_map(nearest)).map_or(0, Interval::width);
            f32::from(spread.saturating_sub(self.steps(figure)).min(9))
        };
        let all = StartSet::MAX >> (StartSet::BITS as usize).saturating_sub(self.starts.len());
        miss(all, Figure::ThroneWalk, |it, start| it.starts[start].steps)
            + miss(self.rules.ashore, Figure::DryThroneWalk, |it, start| {
                it.starts[start].dry_steps
            })
            + self.faults_of_shares()
    }

    /// The faults, which unlike the exact ones fall with every start that is served.
    pub(super) fn faults(&self) -> f32 {
        let unserved = self.starts.iter().filter(|it| it.in_range == 0.0).count();
        let cut_off = self.ashore().filter(|it| it.in_dry_range == 0.0).count();
        self.too_near + unserved as f32 + 0.5 * cut_off as f32 + self.faults_of_shares()
    }

    pub(super) fn cost(&self) -> f32 {
        let scatter = |value: fn(&ThronesOfStart) -> f32| {
            let values = self.starts.iter().map(value);
            let mean = values.clone().sum::<f32>() / self.starts.len() as f32;
            values.map(|it| (it - mean) * (it - mean)).sum::<f32>()
        };
        let is_between = self.rules.layout == ThroneLayout::Between;
        FAULT * self.faults()
            + 4.0 * scatter(|it| it.held)
            + 1.5 * scatter(|it| it.pull)
            + when(
                is_between,
                UNCONTESTED * (self.rules.contested - self.contested).abs(),
            )
            + self.drawbacks
    }
}

#[cfg(test)]
mod tests {
    use super::super::place::{MeasuredPlace, PlaceToStart, ThronePlace};
    use super::{ThroneRules, ThroneTotals};
    use crate::fairness::{Lineup, Targets};
    use crate::options::ThroneLayout;

    #[test]
    fn a_throne_on_a_capital_leaves_a_cost_that_can_be_compared() {
        let rules = ThroneRules {
            limits: Targets::ANY_MAP.limits(Lineup::default()),
            layout: ThroneLayout::Between,
            ashore: 0b11,
            wants_underground: false,
            has_rear: false,
            contested: 1.0,
        };
        let starts = [(0, 1.0), (6, 0.0)].map(|(steps, part)| PlaceToStart {
            steps,
            dry_steps: steps,
            part,
            own: part,
        });
        let throne = MeasuredPlace {
            place: ThronePlace::default(),
            starts: starts.into(),
            is_contested: false,
            is_hideaway: false,
            beside: Vec::new(),
        };
        let mut totals = ThroneTotals::new(&rules, 2, 3);
        totals.count(&throne, 1.0, 0);
        assert!(totals.cost().is_finite());
    }
}
