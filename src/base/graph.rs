//! Walks over a graph whose vertices are numbered from 0.

/// The steps to a vertex that cannot be reached. No map has this many provinces.
pub(crate) const FAR: u16 = 30_000;

pub(crate) trait Graph {
    fn len(&self) -> usize;

    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize>;
}

/// A graph given as a number of vertices and a function that lists the neighbours of each.
pub(crate) struct Linked<F>(pub usize, pub F);

impl<F: Fn(usize) -> I, I: Iterator<Item = usize>> Graph for Linked<F> {
    fn len(&self) -> usize {
        self.0
    }

    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.1(vertex)
    }
}

/// A graph, and for each vertex whether it is a wall, which cannot be entered.
pub(crate) struct Walled<G>(pub G, pub Vec<bool>);

impl<G: Graph> Graph for Walled<G> {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.0.neighbours(vertex).filter(|&it| !self.1[it])
    }
}

/// Gives each vertex that can be reached once, with its steps from the nearest origin, nearest first.
pub(crate) struct Flood<'a, G> {
    graph: &'a G,
    seen: Vec<bool>,
    queue: std::collections::VecDeque<(usize, u16)>,
}

impl<'a, G: Graph> Flood<'a, G> {
    pub(crate) fn from(graph: &'a G, origins: impl IntoIterator<Item = usize>) -> Self {
        let mut flood = Self {
            graph,
            seen: vec![false; graph.len()],
            queue: Default::default(),
        };
        for origin in origins {
            flood.enter(origin, 0);
        }
        flood
    }

    /// The steps to every vertex.
    pub(crate) fn steps(self) -> Vec<u16> {
        let mut all = vec![FAR; self.graph.len()];
        self.for_each(|(vertex, steps)| all[vertex] = steps);
        all
    }

    /// Gives the nearest vertices. The flood looks no further once it has found `enough`, so the last look may add a few more.
    pub(crate) fn until_found(mut self, enough: usize) -> Vec<(usize, u16)> {
        let mut found = Vec::new();
        while found.len() + self.queue.len() < enough
            && let Some(next) = self.next()
        {
            found.push(next);
        }
        found.extend(self.queue);
        found
    }

    fn enter(&mut self, vertex: usize, steps: u16) {
        if !std::mem::replace(&mut self.seen[vertex], true) {
            self.queue.push_back((vertex, steps));
        }
    }
}

impl<G: Graph> Iterator for Flood<'_, G> {
    type Item = (usize, u16);

    fn next(&mut self) -> Option<(usize, u16)> {
        let (here, steps) = self.queue.pop_front()?;
        for there in self.graph.neighbours(here) {
            self.enter(there, steps.saturating_add(1));
        }
        Some((here, steps))
    }
}

/// The connected pieces that hold any of `origins`, each beginning with the first of those.
pub(crate) fn pieces(
    graph: &impl Graph,
    origins: impl IntoIterator<Item = usize>,
) -> impl Iterator<Item = Vec<usize>> {
    let mut flood = Flood::from(graph, []);
    origins.into_iter().filter_map(move |origin| {
        flood.enter(origin, 0);
        let piece: Vec<_> = flood.by_ref().map(|(vertex, _)| vertex).collect();
        (!piece.is_empty()).then_some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::{Flood, Linked};

    #[test]
    fn a_flood_stops_after_the_look_that_finds_enough() {
        let links: [&[usize]; 6] = [&[1, 2], &[0, 3, 4], &[0, 5], &[1], &[1], &[2]];
        let graph = Linked(links.len(), |it: usize| links[it].iter().copied());
        let found = |enough| Flood::from(&graph, [0]).until_found(enough);
        assert_eq!(found(3), [(0, 0), (1, 1), (2, 1)]);
        assert_eq!(found(4), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)]);
        assert_eq!(found(usize::MAX).len(), 6);
    }
}
