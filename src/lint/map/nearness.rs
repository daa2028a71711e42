//! Whether linked provinces lie near each other, in a picture that shows nothing but their centres.

use super::PlaneFile;
use super::pictures::Centres;
use crate::base::geometry::Frame;

/// Fewer provinces are all near each other.
const LEAST_PROVINCES: usize = 12;
/// Each sampled province costs a pass over all the centres.
const MOST_SAMPLED: usize = 400;
/// This many of a province's nearest provinces are nearly always its neighbours, on any map.
const NEAREST: usize = 3;
/// Limits in percent. An author may close many borders, or add many long links, but not both.
const MOST_UNLINKED: usize = 30;
const MOST_FAR: usize = 20;

/// The evidence that the picture is another map's, if it is. `centres` has one for each province.
pub(super) fn sign_against_links(plane: &PlaneFile, centres: &Centres) -> Option<String> {
    let count = centres.pixels.len();
    if count < LEAST_PROVINCES {
        return None;
    }
    let mut neighbours = vec![Vec::new(); count];
    for ends in plane.links().into_keys() {
        let [a, b] = ends.map(|end| usize::from(end) - 1);
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let frame = Frame {
        size: centres.size,
        wrap: plane.facts().wrap,
    };
    let by_distance = |from: usize| {
        let at = |it: usize| centres.pixels[it].middle();
        let mut others = Vec::from_iter((0..count).filter(|&it| it != from));
        others.sort_by_cached_key(|&it| frame.distance(at(from), at(it)).to_bits());
        others
    };
    let (mut nearest, mut unlinked, mut links, mut far) = (0, 0, 0, 0);
    let sampled = neighbours.iter().enumerate();
    for (province, own) in sampled.step_by(count.div_ceil(MOST_SAMPLED)) {
        let others = by_distance(province);
        let closest = &others[..own.len().min(NEAREST)];
        nearest += closest.len();
        unlinked += closest.iter().filter(|it| !own.contains(it)).count();
        let beyond = others.iter().skip(own.len() + NEAREST);
        links += own.len();
        far += beyond.filter(|it| own.contains(it)).count();
    }
    (100 * unlinked > MOST_UNLINKED * nearest && 100 * far > MOST_FAR * links).then(|| {
        format!(
            "{}% of the links join provinces whose white pixels lie far apart",
            100 * far / links
        )
    })
}
