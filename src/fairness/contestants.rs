//! The starts as a search sees them: a bit for each, by kind and by side.

use super::reach::WIDTH;
use super::{StartKind, StartSet, each_bit, ratio_miss};
use crate::game::Team;
use crate::map::Map;

/// The starts of each kind, which are compared with each other.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StartsByKind {
    pub land: StartSet,
    pub sea: StartSet,
    pub below: StartSet,
    pub island: StartSet,
}

impl StartsByKind {
    /// `kinds` holds each start's. Those beyond the bits of a [`StartSet`] are left out.
    pub(crate) fn of(kinds: impl Iterator<Item = StartKind>) -> Self {
        let mut all = Self::default();
        for (start, kind) in kinds.take(WIDTH).enumerate() {
            *match kind {
                StartKind::Land => &mut all.land,
                StartKind::Sea => &mut all.sea,
                StartKind::CavePlane => &mut all.below,
                StartKind::Island => &mut all.island,
            } |= 1 << start;
        }
        all
    }

    /// The kinds that have any start.
    pub(crate) fn each(self) -> impl Iterator<Item = StartSet> {
        let all = [self.land, self.sea, self.below, self.island];
        all.into_iter().filter(|&kind| kind != 0)
    }

    pub(crate) fn all(self) -> StartSet {
        self.ashore() | self.sea
    }

    pub(crate) fn ashore(self) -> StartSet {
        self.land | self.below | self.island
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Contestants {
    /// Each start's province, by its index.
    pub capitals: Vec<usize>,
    pub kinds: StartsByKind,
    /// Each start's side: its team, or itself alone.
    pub sides: Vec<StartSet>,
}

impl Contestants {
    pub(crate) fn new(capitals: Vec<usize>, kinds: StartsByKind, teams: &[Option<Team>]) -> Self {
        let bit = |start: usize| 1 << (start % WIDTH);
        let side = |start: usize| {
            let is_mate = |&other: &usize| teams[start].is_some() && teams[other] == teams[start];
            let mates = (0..teams.len()).filter(is_mate);
            mates.fold(bit(start), |side, mate| side | bit(mate))
        };
        Self {
            sides: (0..teams.len()).map(side).collect(),
            capitals,
            kinds,
        }
    }

    /// The starts of a map that can get anywhere.
    pub(crate) fn of(map: &Map) -> Self {
        let with_kind = |start| Some((start, StartKind::in_figures(map, start)?));
        let starts = map.starts.iter().map(|it| it.province);
        let starts = Vec::from_iter(starts.filter_map(with_kind));
        let teams = Vec::from_iter(starts.iter().map(|&(it, _)| map.start_at(it)?.team));
        Self::new(
            starts.iter().map(|(it, _)| it.index()).collect(),
            StartsByKind::of(starts.iter().map(|&(_, kind)| kind)),
            &teams,
        )
    }

    /// The one side that all these starts are on, if there are any and they are.
    pub(crate) fn only_side(&self, starts: StartSet) -> Option<StartSet> {
        let side = *self.sides.get(starts.trailing_zeros() as usize)?;
        (starts != 0 && starts & !side == 0).then_some(side)
    }
}

/// How far the `values` of the starts `among` are from keeping to `ratio`, and which of them are to blame.
pub(crate) fn uneven(values: &[f32], among: StartSet, ratio: f32) -> (f32, StartSet) {
    let (mut chosen, count) = ([0.0; WIDTH], among.count_ones() as usize);
    let slots = each_bit(among).zip(&mut chosen);
    slots.for_each(|(start, it)| *it = values[start]);
    let faults = ratio_miss(&chosen[..count], ratio);
    if faults == 0.0 {
        return (0.0, 0);
    }
    let mean = chosen[..count].iter().sum::<f32>() / count as f32;
    let leeway = mean * (ratio - 1.0) / (ratio + 1.0);
    let blamed = each_bit(among).filter(|&it| (values[it] - mean).abs() > leeway);
    (2.0 * faults, blamed.fold(0, |all, it| all | 1 << it))
}
