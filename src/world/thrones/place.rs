//! A province that may get a throne, and what it is to each start.

use crate::base::graph::{FAR, Graph};
use crate::fairness::{Contestants, Reach, StartSet, each_bit};
use crate::world::choose::{sorted_by, when};

/// The part of all places that counts as the centre, and how much worse its outermost is than its innermost.
const CENTRE: f32 = 0.3;
const OFF_CENTRE: f32 = 3.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct ThronePlace {
    pub province: usize,
    /// How badly the province suits a throne.
    pub drawback: f32,
    /// One throne should lie below ground, if a fair place does.
    pub is_underground: bool,
    pub is_sea: bool,
    /// Whether it borders both land and sea, or is one and borders the other.
    pub is_by_shore: bool,
    /// The twin that gets a throne too. Either every place has one, or none.
    pub twin: Option<usize>,
}

impl ThronePlace {
    /// `ways` are its neighbours with rivers, passes and coasts closed.
    pub(crate) fn new(province: usize, ways: usize, has_gate: bool) -> Self {
        Self {
            province,
            // Islands, lakes, peninsulas and dead ends are kept for scripts, and a throne on a gate would block it.
            drawback: when(ways <= 1, 2.0) + when(has_gate, 2.0),
            ..Self::default()
        }
    }

    pub(super) fn provinces(self) -> impl Iterator<Item = usize> {
        [self.province].into_iter().chain(self.twin)
    }
}

/// Keeps the places with the least `remoteness`, enough to choose `count` from, and prefers the innermost.
pub(crate) fn keep_central(
    places: &mut Vec<ThronePlace>,
    count: usize,
    remoteness: impl Fn(usize) -> f32,
) {
    let kept = ((CENTRE * places.len() as f32) as usize).max(3 * count);
    let order = sorted_by(0..places.len(), |it| remoteness(places[it].province));
    let ranked = order.into_iter().take(kept).enumerate();
    *places = Vec::from_iter(ranked.map(|(rank, it)| ThronePlace {
        drawback: places[it].drawback + OFF_CENTRE * rank as f32 / kept as f32,
        ..places[it]
    }));
}

/// A place, as each start sees it. On a mirrored map it stands for its twin too.
pub(super) struct MeasuredPlace {
    pub place: ThronePlace,
    pub starts: Vec<PlaceToStart>,
    pub is_contested: bool,
    /// Whether it would be a gift to a start that has its sea or its caves to itself.
    pub is_hideaway: bool,
    pub beside: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct PlaceToStart {
    pub steps: u16,
    /// The steps with rivers and passes closed; [`FAR`] to a throne at sea.
    pub dry_steps: u16,
    /// The start's part of the place.
    pub part: f32,
    /// How many of its provinces on land only the start's side is nearest to.
    pub own: f32,
}

pub(super) fn measure(
    places: impl Iterator<Item = ThronePlace>,
    on_foot: &impl Graph,
    dry: &impl Graph,
    contestants: &Contestants,
) -> Vec<MeasuredPlace> {
    let (capitals, kinds) = (&contestants.capitals, contestants.kinds);
    let reach = Reach::from(on_foot, capitals);
    let from = |&it: &usize| {
        [
            Reach::from(on_foot, &[it]).steps,
            Reach::from(dry, &[it]).steps,
        ]
    };
    let steps = Vec::from_iter(capitals.iter().map(from));
    let measured = |place: ThronePlace| {
        let to_place = |steps: &Vec<u16>| place.provinces().map(|it| steps[it]).fold(FAR, u16::min);
        let mut starts = Vec::from_iter(steps.iter().map(|[on_foot, dry]| PlaceToStart {
            steps: to_place(on_foot),
            dry_steps: if place.is_sea { FAR } else { to_place(dry) },
            part: 0.0,
            own: 0.0,
        }));
        for province in place.provinces() {
            reach
                .owners(province)
                .for_each(|(start, part)| starts[start].part += part);
            let side = contestants
                .only_side(reach.nearest[province])
                .filter(|_| !place.is_sea);
            each_bit(side.unwrap_or(0)).for_each(|start| starts[start].own += 1.0);
        }
        let owners = reach.nearest[place.province];
        let is_owned = contestants.only_side(owners).is_some();
        let only = |kind: StartSet| is_owned && owners & !kind == 0;
        let beside = Vec::from_iter(place.provinces().flat_map(|it| on_foot.neighbours(it)));
        let drawback =
            place.drawback + when(owners == 0, 16.0) + when(beside.contains(&place.province), 2.0);
        MeasuredPlace {
            starts,
            is_contested: owners != 0 && !is_owned,
            is_hideaway: only(kinds.below) || only(kinds.sea) && !place.is_by_shore,
            place: ThronePlace { drawback, ..place },
            beside,
        }
    };
    places.map(measured).collect()
}
