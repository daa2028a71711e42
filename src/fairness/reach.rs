//! One walk outwards from many starts at once.

use crate::base::graph::{FAR, Graph};

/// A bit for each start.
pub(crate) type StartSet = u64;
pub(super) const WIDTH: usize = StartSet::BITS as usize;
/// A value for each bit of a [`StartSet`].
pub(crate) type StartValues<T> = [T; WIDTH];

#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    /// The steps from each province to the nearest origin.
    pub steps: Vec<u16>,
    /// A bit for each origin that is that near.
    pub nearest: Vec<StartSet>,
    /// The provinces reached, nearest first.
    pub order: Vec<usize>,
}

impl Reach {
    pub(crate) fn from(graph: &impl Graph, origins: &[usize]) -> Self {
        let mut reach = Self::default();
        reach.walk(graph, origins);
        reach
    }

    /// The steps hold for any number of origins, but the bits only for as many as a [`StartSet`] has.
    pub(crate) fn walk(&mut self, graph: &impl Graph, origins: &[usize]) {
        self.walk_round(graph, origins, &[]);
    }

    /// Walks without entering the `walls`, which are left at 0 steps from nobody.
    pub(crate) fn walk_round(&mut self, graph: &impl Graph, origins: &[usize], walls: &[usize]) {
        self.steps.clear();
        self.steps.resize(graph.len(), FAR);
        self.nearest.clear();
        self.nearest.resize(graph.len(), 0);
        self.order.clear();
        self.order.resize(graph.len() + 1, 0);
        let steps = &mut self.steps[..];
        let nearest = &mut self.nearest[..];
        let order = &mut self.order[..];
        walls.iter().for_each(|&wall| steps[wall] = 0);
        for (index, &origin) in origins.iter().enumerate() {
            steps[origin] = 0;
            nearest[origin] = 1 << (index % WIDTH);
            order[index] = origin;
        }
        let (mut done, mut found) = (0, origins.len());
        while done < found {
            let here = order[done];
            let (next, bits) = (steps[here] + 1, nearest[here]);
            // This loop has no branches, as no processor could predict them.
            for there in graph.neighbours(here) {
                let known = steps[there];
                order[found] = there;
                found += usize::from(known == FAR);
                steps[there] = known.min(next);
                nearest[there] |= bits * StartSet::from(known >= next);
            }
            done += 1;
        }
        self.order.truncate(found);
    }

    /// The origins nearest to a province, each with its part of it.
    pub(crate) fn owners(&self, province: usize) -> impl Iterator<Item = (usize, f32)> + use<> {
        let bits = self.nearest[province];
        let part = if bits.is_power_of_two() {
            1.0
        } else {
            1.0 / bits.count_ones() as f32
        };
        each_bit(bits).map(move |origin| (origin, part))
    }

    /// How many provinces are nearest to each origin, with ties split.
    pub(crate) fn shares(&self) -> StartValues<f32> {
        let mut shares = [0.0; WIDTH];
        for &province in &self.order {
            for (origin, part) in self.owners(province) {
                shares[origin] += part;
            }
        }
        shares
    }
}

pub(crate) fn each_bit(mut bits: StartSet) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
