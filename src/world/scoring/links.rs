//! Who borders whom, over all planes. The surface's provinces come first.

use crate::base::graph::Graph;
use crate::world::mesh::{MOST_NEIGHBOURS, Mesh};

#[derive(Clone, Debug)]
pub(in crate::world) struct Links {
    of: Vec<Neighbours>,
    /// Both ends of each link that has been made or cut, until a score takes them.
    pub(super) touched: Vec<usize>,
}

/// A province's neighbours, held inline since the searches look them up many millions of times.
#[derive(Clone, Copy, Debug, Default)]
struct Neighbours {
    len: u16,
    /// The array has room for a gate, for a link that is made before another is cut, and for an island's landfalls.
    to: [u16; MOST_NEIGHBOURS + 6],
}

impl Links {
    pub(in crate::world) fn new(provinces: usize) -> Self {
        Self {
            of: vec![Neighbours::default(); provinces],
            touched: Vec::new(),
        }
    }

    pub(in crate::world) fn len(&self) -> usize {
        self.of.len()
    }

    pub(in crate::world) fn neighbours(
        &self,
        province: usize,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<'_> {
        let links = &self.of[province];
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
        links.touched = Vec::new();
        links
    }

    /// Makes or cuts a link.
    pub(in crate::world) fn set(&mut self, [a, b]: [usize; 2], linked: bool) {
        for (from, to) in [(a, b), (b, a)] {
            let place = self.neighbours(from).position(|other| other == to);
            let links = &mut self.of[from];
            match place {
                None if linked => {
                    links.to[usize::from(links.len)] = to as u16;
                    links.len += 1;
                }
                Some(place) if !linked => {
                    links.len -= 1;
                    links.to[place] = links.to[usize::from(links.len)];
                }
                _ => continue,
            }
            self.touched.extend([a, b]);
        }
    }

    /// Lets a province lead to these and no others, though they do not lead back.
    pub(in crate::world) fn set_ways_out(&mut self, province: usize, ways: &[usize]) {
        if self.neighbours(province).eq(ways.iter().copied()) {
            return;
        }
        let links = &mut self.of[province];
        let old = links.to[..links.len.into()]
            .iter()
            .map(|&it| usize::from(it));
        self.touched
            .extend(old.chain([province]).chain(ways.iter().copied()));
        links.len = ways.len().min(links.to.len()) as u16;
        let slots = links.to.iter_mut().zip(ways);
        slots.for_each(|(slot, &way)| *slot = way as u16);
    }

    /// Cuts all of a province's links.
    pub(in crate::world) fn isolate(&mut self, province: usize) {
        self.link_only_to(province, std::iter::empty());
    }

    /// Links a province to these `others`, and cuts its links to the rest.
    pub(in crate::world) fn link_only_to(
        &mut self,
        province: usize,
        others: impl Iterator<Item = usize>,
    ) {
        let Neighbours { len, to } = self.of[province];
        let mut unwanted = to.map(Some);
        let unwanted = &mut unwanted[..len.into()];
        let mut new = Neighbours::default();
        for other in others.map(|it| it as u16) {
            match unwanted.iter_mut().find(|it| **it == Some(other)) {
                Some(kept) => *kept = None,
                None => {
                    new.to[usize::from(new.len)] = other;
                    new.len += 1;
                }
            }
        }
        for &old in unwanted.iter().flatten() {
            self.set([province, old.into()], false);
        }
        for &new in &new.to[..new.len.into()] {
            self.set([province, new.into()], true);
        }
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
