//! Who borders whom, over all planes. The surface's provinces come first.

use crate::base::graph::Graph;
use crate::world::mesh::{MOST_NEIGHBOURS, Mesh};

#[derive(Clone, Debug)]
pub(in crate::world) struct Links(Vec<Neighbours>);

/// A province's neighbours, held inline since the searches walk the whole graph many thousands of times.
#[derive(Clone, Copy, Debug, Default)]
struct Neighbours {
    len: u16,
    /// The array has room for a gate, for a link that is made before another is cut, and for an island's landfalls.
    to: [u16; MOST_NEIGHBOURS + 6],
}

impl Links {
    pub(in crate::world) fn new(provinces: usize) -> Self {
        Self(vec![Neighbours::default(); provinces])
    }

    pub(in crate::world) fn len(&self) -> usize {
        self.0.len()
    }

    pub(in crate::world) fn neighbours(
        &self,
        province: usize,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<'_> {
        let links = &self.0[province];
        links.to[..usize::from(links.len)]
            .iter()
            .map(|&other| usize::from(other))
    }

    /// The links of meshes whose vertices are numbered on from one to the next, where both ends are open.
    pub(in crate::world) fn of_meshes(meshes: &[Mesh], is_open: impl Fn(usize) -> bool) -> Self {
        let (mut links, mut first) = (Self::new(meshes.iter().map(Mesh::len).sum()), 0);
        for mesh in meshes {
            for (vertex, ring) in mesh.rings.iter().enumerate() {
                for link in ring.iter().map(|other| [first + vertex, first + other]) {
                    links.set(link, link.into_iter().all(&is_open));
                }
            }
            first += mesh.len();
        }
        links
    }

    /// Makes or cuts a link.
    pub(in crate::world) fn set(&mut self, [a, b]: [usize; 2], linked: bool) {
        for (from, to) in [(a, b), (b, a)] {
            let place = self.neighbours(from).position(|other| other == to);
            let links = &mut self.0[from];
            match place {
                None if linked => {
                    links.to[usize::from(links.len)] = to as u16;
                    links.len += 1;
                }
                Some(place) if !linked => {
                    links.len -= 1;
                    links.to[place] = links.to[usize::from(links.len)];
                }
                _ => {}
            }
        }
    }

    /// Lets a province lead to these and no others, though they do not lead back.
    pub(in crate::world) fn set_ways_out(&mut self, province: usize, ways: &[usize]) {
        let links = &mut self.0[province];
        links.len = ways.len().min(links.to.len()) as u16;
        let slots = links.to.iter_mut().zip(ways);
        slots.for_each(|(slot, &way)| *slot = way as u16);
    }

    /// Cuts all of a province's links.
    pub(in crate::world) fn isolate(&mut self, province: usize) {
        let Neighbours { len, to } = self.0[province];
        to[..len.into()]
            .iter()
            .for_each(|&other| self.set([province, other.into()], false));
    }

    /// Lists the provinces one or two steps from `origin`.
    pub(in crate::world) fn two_steps(&self, origin: usize, found: &mut Vec<usize>) {
        found.clear();
        found.extend(self.neighbours(origin));
        let beside = self.neighbours(origin);
        for second in beside.flat_map(|first| self.neighbours(first)) {
            if second != origin && !found.contains(&second) {
                found.push(second);
            }
        }
    }
}

impl Graph for Links {
    fn len(&self) -> usize {
        self.len()
    }

    fn neighbours(&self, province: usize) -> impl Iterator<Item = usize> {
        self.neighbours(province)
    }
}
