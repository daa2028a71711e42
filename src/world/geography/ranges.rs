//! Mountain ranges along the highest borders, with passes through them, and valleys that they shut in.

use super::builder::WorldBuilder;
use crate::base::rng::Stream;
use crate::game::{Border, Terrain};
use crate::options::MAX_PLAYERS;
use crate::world::choose::{lowest, sorted_by};
use crate::world::mirror::per_choice;

const RIDGE: Border = Border::MOUNTAINS.union(Border::IMPASSABLE);
const PASS: Border = Border::MOUNTAINS.union(Border::PASS);

/// The length of a range, in borders.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=7;
const PROVINCES_PER_DEAD_END: usize = 170;
/// Mountains double resources. Other terrain can make up for so many in a ring, and within two steps.
const MOST_MOUNTAINS: [usize; 2] = [2, 5];
/// The fraction of borders as ranges above which every start has many within two steps.
const MOUNTAINOUS: f32 = 0.08;

/// The ranges that the shape draws, as far as they are fair, and no more than are asked for.
pub(super) fn raise_from_shape(builder: &mut WorldBuilder, random: &mut Stream) {
    let is_walled = |&edge: &usize| {
        let centres = builder.sides(edge).map(|side| builder.centre(side));
        builder.is_inland(edge) && builder.height_field.is_walled(centres)
    };
    let mut left = Vec::from_iter((0..builder.plane.edges.len()).filter(is_walled));
    random.shuffle(&mut left);
    let most = builder.land_borders() as f32 * builder.amounts.ranges.range[1];
    let mut stretches = Vec::new();
    while let Some(first) = left.pop().filter(|_| (count(builder) as f32) < most)
        && !builder.stop.is_requested()
    {
        let mut stretch = vec![first];
        let edges = &builder.plane.edges;
        let meets = |stretch: &[usize], edge: usize| {
            stretch.iter().any(|&it| edges[it].meets(&edges[edge]))
        };
        while stretch.len() < *LENGTHS.end()
            && let Some(next) = left.iter().position(|&it| meets(&stretch, it))
        {
            stretch.push(left.swap_remove(next));
        }
        stretch.retain(|&edge| {
            builder.plane.edges[edge].border.is_empty()
                && is_spread(builder, &[edge])
                && builder.try_borders(&[edge], PASS)
        });
        stretches.push(stretch);
    }
    for stretch in builder.stop.interrupt(stretches) {
        close_passes(builder, stretch);
    }
    // A few ranges give way to the rivers. Many could not.
    if is_mountainous(builder) {
        add_crests(builder, random);
    }
}

fn is_mountainous(builder: &WorldBuilder) -> bool {
    builder.amounts.ranges.range[1] > MOUNTAINOUS
}

fn add_crests(builder: &mut WorldBuilder, random: &mut Stream) {
    let ([least, most], borders) = (builder.amounts.ranges.range, builder.land_borders() as f32);
    let aim = (borders * random.range(least, most)) as usize;
    let corners = &builder.plane.corners;
    let peaks = sorted_by(0..corners.len(), |corner| {
        random.range(0.0, 0.15) - corners[corner].elevation
    });
    // Later rounds let ranges stand closer, if many are wanted.
    let high = peaks[..peaks.len() * 3 / 5]
        .iter()
        .map(|&it| (it, RangeGap::Province));
    let closer = [RangeGap::Border, RangeGap::None]
        .into_iter()
        .filter(|_| most > MOUNTAINOUS);
    let any = closer.flat_map(|gap| peaks.iter().map(move |&it| (it, gap)));
    for (peak, gap) in builder.stop.interrupt(high.chain(any)) {
        let lacking =
            aim.saturating_sub(count(builder)) / per_choice(builder.constraints.options.mirror);
        if lacking == 0 {
            break;
        }
        let mut crest = crest(builder, peak, gap, random);
        crest.truncate(lacking.max(*LENGTHS.start()));
        while crest.len() >= *LENGTHS.start()
            && !(is_spread(builder, &crest) && builder.try_borders(&crest, PASS))
        {
            crest.pop();
        }
        if crest.len() >= *LENGTHS.start() {
            close_passes(builder, crest);
        }
    }
}

fn count(builder: &WorldBuilder) -> usize {
    let edges = &builder.plane.edges;
    edges.iter().filter(|it| it.is_range()).count()
}

pub(super) fn raise(builder: &mut WorldBuilder, random: &mut Stream) {
    let has_ridges = builder
        .constraints
        .game
        .borders()
        .contains(Border::IMPASSABLE);
    for _ in 0..builder.len().div_ceil(PROVINCES_PER_DEAD_END) {
        if has_ridges && builder.amounts.ranges.range[1] > 0.02 && random.percent(50) {
            shut_in_valley(builder, random);
        }
    }
    if !is_mountainous(builder) {
        add_crests(builder, random);
    }
    if builder.amounts.ranges.asked.is_none() {
        let least =
            builder.land_borders() as f32 * builder.constraints.shape.least_ranges.0 / 100.0;
        builder.faults += 0.05 * (least - count(builder) as f32).max(0.0);
    }
    for edge in builder.plane.edges.iter().filter(|it| it.is_range()) {
        for side in edge.sides {
            builder.plane.provinces[side.0].terrain |= Terrain::MOUNTAIN;
        }
    }
}

/// Whether no start would have too many mountains near it, with these borders among the ranges.
fn is_spread(builder: &WorldBuilder, new: &[usize]) -> bool {
    let (edges, new) = (&builder.plane.edges, builder.with_twins(new));
    let is_range = |edge: &usize| new.contains(edge) || edges[*edge].is_range();
    let mut counts = [[0; 2]; MAX_PLAYERS];
    for province in
        (0..builder.len()).filter(|&it| builder.edges_of_province[it].iter().any(is_range))
    {
        let steps = usize::from(builder.reach.steps[province]).max(1);
        for (start, _) in builder.reach.owners(province) {
            counts[start]
                .iter_mut()
                .skip(steps - 1)
                .for_each(|count| *count += 1);
        }
    }
    counts.iter().all(|it| {
        it[0] <= MOST_MOUNTAINS[0] && (it[1] <= MOST_MOUNTAINS[1] || is_mountainous(builder))
    })
}

/// What lies between two ranges at least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RangeGap {
    Province,
    Border,
    None,
}

/// Whether a corner is off the shore and the rivers, and away from any range.
fn is_clear(builder: &WorldBuilder, corner: usize, gap: RangeGap) -> bool {
    let edges = &builder.plane.edges;
    let around = builder.provinces_at_corner[corner]
        .iter()
        .flat_map(|&province| &builder.edges_of_province[province]);
    let mut around = around.filter(|&&edge| {
        gap == RangeGap::Province || gap == RangeGap::Border && builder.ends(edge).contains(&corner)
    });
    builder.plane.corners[corner].elevation > 0.0
        && builder.edges_at_corner[corner]
            .iter()
            .all(|&edge| edges[edge].flow.is_none())
        && around.all(|&edge| !edges[edge].is_range())
}

/// The borders that lead from a peak along high ground, keeping to one direction.
fn crest(builder: &WorldBuilder, peak: usize, gap: RangeGap, random: &mut Stream) -> Vec<usize> {
    let (corners, frame) = (&builder.plane.corners, builder.plane.frame);
    let length = LENGTHS.start() + 1 + random.below(LENGTHS.end() - LENGTHS.start());
    let (mut crest, mut visited) = (Vec::new(), vec![peak]);
    let mut tips = [peak; 2];
    while crest.len() < length && is_clear(builder, peak, gap) {
        // Even numbers are ways on from the first tip, odd ones from the second.
        let ways = (0..2).flat_map(|tip| {
            builder.edges_at_corner[tips[tip]]
                .iter()
                .map(move |edge| 2 * edge + tip)
        });
        let next = |way: usize| builder.other_end(way / 2, tips[way % 2]);
        let open = ways.filter(|&way| {
            builder.is_bare(way / 2)
                && !visited.contains(&next(way))
                && is_clear(builder, next(way), gap)
        });
        let Some(way) = lowest(open, |way| {
            let (tip, tail) = (corners[tips[way % 2]].at, corners[tips[1 - way % 2]].at);
            let along = frame.delta(tail, tip);
            let step = frame.delta(tip, corners[next(way)].at);
            -corners[next(way)].elevation
                - 0.3 * along.dot(step) / (along.length() * step.length()).max(1.0)
        }) else {
            break;
        };
        let corner = next(way);
        tips[way % 2] = corner;
        visited.push(corner);
        crest.push(way / 2);
    }
    crest
}

/// Turns the higher passes of a range into ridges, where that is fair. The lowest third stay open.
fn close_passes(builder: &mut WorldBuilder, crest: Vec<usize>) {
    let open = crest.len().div_ceil(3);
    let elevation = |corner: usize| builder.plane.corners[corner].elevation;
    let height = |edge: usize| builder.ends(edge).map(elevation).iter().sum();
    for edge in sorted_by(crest, height).into_iter().skip(open) {
        builder.try_borders(&[edge], RIDGE);
    }
}

/// Rings a high province with ridges but for one border, which makes it a dead end.
fn shut_in_valley(builder: &mut WorldBuilder, random: &mut Stream) {
    let fits = |&province: &usize| {
        let outline = &builder.plane.provinces[province].outline;
        builder.reach.steps[province] >= 2
            && outline.len() <= 6
            && builder.plane.provinces[province].gate.is_none()
            && outline
                .iter()
                .all(|corner| is_clear(builder, corner.0, RangeGap::Province))
    };
    let valleys = sorted_by(builder.lands().into_iter().filter(fits), |province| {
        0.2 * builder.edges_of_province[province].len() as f32
            - builder.plane.provinces[province].elevation
            + random.range(0.0, 0.2)
    });
    for valley in valleys.into_iter().take(12) {
        for way_in in 0..builder.edges_of_province[valley].len() {
            let mut ridges = builder.edges_of_province[valley].clone();
            ridges.remove(way_in);
            if is_spread(builder, &ridges) && builder.try_borders(&ridges, RIDGE) {
                return;
            }
        }
    }
}
