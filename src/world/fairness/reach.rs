//! One walk outwards from up to 32 origins at once.

use super::Graph;

/// The steps to a province that cannot be reached.
pub(in crate::world) const FAR: u16 = 9999;

#[derive(Clone, Debug, Default)]
pub(in crate::world) struct Reach {
    /// From each province to the nearest origin.
    pub steps: Vec<u16>,
    /// A bit for each origin that is that near.
    pub nearest: Vec<u32>,
    /// The provinces reached, nearest first.
    pub order: Vec<usize>,
}

impl Reach {
    pub(in crate::world) fn from(graph: &Graph, origins: &[usize]) -> Self {
        let mut reach = Self::default();
        reach.walk(graph, origins);
        reach
    }

    /// With more than 32 origins the steps still hold, but not the bits.
    pub(in crate::world) fn walk(&mut self, graph: &Graph, origins: &[usize]) {
        self.steps.clear();
        self.steps.resize(graph.len(), FAR);
        self.nearest.clear();
        self.nearest.resize(graph.len(), 0);
        self.order.clear();
        self.order.resize(graph.len() + 1, 0);
        let (steps, nearest, order) = (
            &mut self.steps[..],
            &mut self.nearest[..],
            &mut self.order[..],
        );
        for (index, &origin) in origins.iter().enumerate() {
            steps[origin] = 0;
            nearest[origin] = 1 << (index % 32);
            order[index] = origin;
        }
        let (mut done, mut found) = (0, origins.len());
        while done < found {
            let here = order[done];
            let (next, bits) = (steps[here] + 1, nearest[here]);
            // Free of branches, which no processor could predict here.
            for there in graph.neighbours(here) {
                let known = steps[there];
                order[found] = there;
                found += usize::from(known == FAR);
                steps[there] = known.min(next);
                nearest[there] |= bits * u32::from(known >= next);
            }
            done += 1;
        }
        self.order.truncate(found);
    }

    /// The origins nearest to a province, each with its part of it.
    pub(in crate::world) fn owners(
        &self,
        province: usize,
    ) -> impl Iterator<Item = (usize, f32)> + use<> {
        let bits = self.nearest[province];
        let part = if bits.is_power_of_two() {
            1.0
        } else {
            1.0 / bits.count_ones() as f32
        };
        each_bit(bits).map(move |origin| (origin, part))
    }

    /// How many provinces are nearest to each origin, with ties split.
    pub(in crate::world) fn shares(&self) -> [f32; 32] {
        let mut shares = [0.0; 32];
        for &province in &self.order {
            for (origin, part) in self.owners(province) {
                shares[origin] += part;
            }
        }
        shares
    }
}

pub(super) fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
