//! Mountain ranges along the highest borders, with passes through them, and valleys that they shut in.

use super::country::Country;
use crate::base::rng::Stream;
use crate::game::{Border, Terrain};
use crate::options::MAX_PLAYERS;
use crate::world::choose::{lowest, sorted_by};
use crate::world::mirror::per_choice;

const RIDGE: Border = Border::MOUNTAINS.union(Border::IMPASSABLE);
const PASS: Border = Border::MOUNTAINS.union(Border::PASS);

/// In borders.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=7;
const PROVINCES_PER_DEAD_END: usize = 170;
/// Mountains double resources. Other terrain can make up for so many in a ring, and within two steps.
const MOST_MOUNTAINS: [usize; 2] = [2, 5];
/// With a larger part of the borders as ranges, every start has many within two steps.
const MOUNTAINOUS: f32 = 0.08;

/// The ranges that the shape draws, as far as they are fair, and no more than are asked for.
pub(super) fn wall(country: &mut Country, random: &mut Stream) {
    let is_walled = |&edge: &usize| {
        country.is_inland(edge)
            && country.lie.is_walled(
                country
                    .sides(edge)
                    .map(|side| country.plane.provinces[side].centre.middle()),
            )
    };
    let mut left = Vec::from_iter((0..country.plane.edges.len()).filter(is_walled));
    random.shuffle(&mut left);
    let (most, mut stretches) = (
        country.land_borders() as f32 * country.amounts.ranges.range[1],
        Vec::new(),
    );
    while let Some(first) = left.pop().filter(|_| (count(country) as f32) < most) {
        let mut stretch = vec![first];
        let meets = |stretch: &[usize], edge: usize| {
            stretch.iter().any(|&it| {
                country
                    .ends(it)
                    .iter()
                    .any(|end| country.ends(edge).contains(end))
            })
        };
        while let Some(next) = left
            .iter()
            .position(|&it| meets(&stretch, it))
            .filter(|_| stretch.len() < *LENGTHS.end())
        {
            stretch.push(left.swap_remove(next));
        }
        stretch.retain(|&edge| {
            country.plane.edges[edge].border.is_empty()
                && is_spread(country, &[edge])
                && country.try_borders(&[edge], PASS)
        });
        stretches.push(stretch);
    }
    stretches
        .into_iter()
        .for_each(|stretch| close_passes(country, stretch));
    // A few ranges give way to the rivers. Many could not.
    if is_mountainous(country) {
        add_crests(country, random);
    }
}

fn is_mountainous(country: &Country) -> bool {
    country.amounts.ranges.range[1] > MOUNTAINOUS
}

fn add_crests(country: &mut Country, random: &mut Stream) {
    let ([least, most], borders) = (country.amounts.ranges.range, country.land_borders() as f32);
    let aim = (borders * random.range(least, most)) as usize;
    let corners = &country.plane.corners;
    let peaks = sorted_by(0..corners.len(), |corner| {
        random.range(0.0, 0.15) - corners[corner].elevation
    });
    // Where many are wanted, later rounds let them stand closer.
    let high = peaks[..peaks.len() * 3 / 5]
        .iter()
        .map(|&it| (it, Gap::Province));
    let closer = [Gap::Border, Gap::None]
        .into_iter()
        .filter(|_| most > MOUNTAINOUS);
    let any = closer.flat_map(|gap| peaks.iter().map(move |&it| (it, gap)));
    for (peak, gap) in country.stop.interrupt(high.chain(any)) {
        let lacking =
            aim.saturating_sub(count(country)) / per_choice(country.constraints.options.mirror);
        if lacking == 0 {
            break;
        }
        let mut crest = crest(country, peak, gap, random);
        crest.truncate(lacking.max(*LENGTHS.start()));
        while crest.len() >= *LENGTHS.start()
            && !(is_spread(country, &crest) && country.try_borders(&crest, PASS))
        {
            crest.pop();
        }
        if crest.len() >= *LENGTHS.start() {
            close_passes(country, crest);
        }
    }
}

fn count(country: &Country) -> usize {
    country
        .plane
        .edges
        .iter()
        .filter(|it| it.border.contains(Border::MOUNTAINS))
        .count()
}

pub(super) fn raise(country: &mut Country, random: &mut Stream) {
    for _ in 0..country.len().div_ceil(PROVINCES_PER_DEAD_END) {
        if country
            .constraints
            .game
            .borders()
            .contains(Border::IMPASSABLE)
            && country.amounts.ranges.range[1] > 0.02
            && random.percent(50)
        {
            shut_in_valley(country, random);
        }
    }
    if !is_mountainous(country) {
        add_crests(country, random);
    }
    let borders = country.land_borders() as f32;
    let stated = if country.amounts.ranges.asked.is_none() {
        country.constraints.shape.least_ranges.0
    } else {
        0.0
    };
    country.faults += 0.05 * (borders * stated / 100.0 - count(country) as f32).max(0.0);
    for edge in 0..country.plane.edges.len() {
        if country.plane.edges[edge].border.contains(Border::MOUNTAINS) {
            for side in country.sides(edge) {
                country.plane.provinces[side].terrain |= Terrain::MOUNTAIN;
            }
        }
    }
}

/// Whether no start would have too many mountains near it, with these borders among the ranges.
fn is_spread(country: &Country, new: &[usize]) -> bool {
    let (edges, new) = (&country.plane.edges, country.with_twins(new));
    let is_range =
        |edge: &usize| new.contains(edge) || edges[*edge].border.contains(Border::MOUNTAINS);
    let mut counts = [[0; 2]; MAX_PLAYERS];
    for province in
        (0..country.len()).filter(|&it| country.edges_of_province[it].iter().any(is_range))
    {
        let steps = usize::from(country.reach.steps[province]).max(1);
        for (start, _) in country.reach.owners(province) {
            counts[start]
                .iter_mut()
                .skip(steps - 1)
                .for_each(|count| *count += 1);
        }
    }
    counts.iter().all(|it| {
        it[0] <= MOST_MOUNTAINS[0] && (it[1] <= MOST_MOUNTAINS[1] || is_mountainous(country))
    })
}

/// What lies between two ranges at least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Province,
    Border,
    None,
}

/// Whether a corner is off the shore and the rivers, and away from any range.
fn is_clear(country: &Country, corner: usize, gap: Gap) -> bool {
    let edges = &country.plane.edges;
    let around = country.provinces_at_corner[corner]
        .iter()
        .flat_map(|&province| &country.edges_of_province[province]);
    let mut around = around.filter(|&&edge| {
        gap == Gap::Province || gap == Gap::Border && country.ends(edge).contains(&corner)
    });
    country.plane.corners[corner].elevation > 0.0
        && country.edges_at_corner[corner]
            .iter()
            .all(|&edge| edges[edge].flow.is_none())
        && around.all(|&edge| !edges[edge].border.contains(Border::MOUNTAINS))
}

/// The borders that lead from a peak along high ground, keeping to one direction.
fn crest(country: &Country, peak: usize, gap: Gap, random: &mut Stream) -> Vec<usize> {
    let (corners, frame) = (&country.plane.corners, country.plane.frame);
    let length = LENGTHS.start() + 1 + random.below(LENGTHS.end() - LENGTHS.start());
    let (mut crest, mut visited) = (Vec::new(), vec![peak]);
    let mut tips = [peak; 2];
    while crest.len() < length && is_clear(country, peak, gap) {
        // Even numbers are ways on from the first tip, odd ones from the second.
        let ways = (0..2).flat_map(|tip| {
            country.edges_at_corner[tips[tip]]
                .iter()
                .map(move |edge| 2 * edge + tip)
        });
        let next = |way: usize| country.other_end(way / 2, tips[way % 2]);
        let open = ways.filter(|&way| {
            country.is_inland(way / 2)
                && country.plane.edges[way / 2].border.is_empty()
                && !visited.contains(&next(way))
                && is_clear(country, next(way), gap)
        });
        let Some(way) = lowest(open, |way| {
            let (tip, tail) = (corners[tips[way % 2]].at, corners[tips[1 - way % 2]].at);
            let (along, step) = (
                frame.delta(tail, tip),
                frame.delta(tip, corners[next(way)].at),
            );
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
fn close_passes(country: &mut Country, crest: Vec<usize>) {
    let open = crest.len().div_ceil(3);
    let height = |edge: usize| {
        country
            .ends(edge)
            .map(|end| country.plane.corners[end].elevation)
            .iter()
            .sum()
    };
    for edge in sorted_by(crest, height).into_iter().skip(open) {
        country.try_borders(&[edge], RIDGE);
    }
}

/// Rings a high province with ridges but for one border, which makes it a dead end.
fn shut_in_valley(country: &mut Country, random: &mut Stream) {
    let fits = |&province: &usize| {
        let outline = &country.plane.provinces[province].outline;
        country.reach.steps[province] >= 2
            && outline.len() <= 6
            && country.plane.provinces[province].gate.is_none()
            && outline
                .iter()
                .all(|corner| is_clear(country, corner.0, Gap::Province))
    };
    let valleys = sorted_by(country.lands().into_iter().filter(fits), |province| {
        0.2 * country.edges_of_province[province].len() as f32
            - country.plane.provinces[province].elevation
            + random.range(0.0, 0.2)
    });
    for valley in valleys.into_iter().take(12) {
        for way_in in 0..country.edges_of_province[valley].len() {
            let mut ridges = country.edges_of_province[valley].clone();
            ridges.remove(way_in);
            if is_spread(country, &ridges) && country.try_borders(&ridges, RIDGE) {
                return;
            }
        }
    }
}
