//! Puts right what rounding to pixels breaks: crumbs cut off a province, and borders too short to show.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::base::geometry::Frame;
use crate::base::runs::runs;
use crate::mapfile::picture::Owners;
use crate::paint::tools::maths::fold;
use crate::world::Plane;

/// One round nearly always does; more are needed only where provinces are a few pixels wide.
const ROUNDS: usize = 24;

/// Two owners, the lower first.
type OwnerPair = (u16, u16);

fn pair(a: u16, b: u16) -> OwnerPair {
    (a.min(b), a.max(b))
}

pub(super) fn mend(owners: &mut Owners, plane: &Plane) {
    let width = plane.frame.size.width as usize;
    let mut mender = Mender {
        frame: plane.frame,
        cells: &mut owners.cells,
        centres: (plane.provinces.iter())
            .map(|province| province.centre.y as usize * width + province.centre.x as usize)
            .collect(),
        links: (plane.edges.iter())
            .map(|edge| pair(edge.sides[0].0 as u16 + 1, edge.sides[1].0 as u16 + 1))
            .collect(),
    };
    for (owner, &centre) in (1..).zip(&mender.centres) {
        mender.cells[centre] = owner;
    }
    for round in 0..=ROUNDS {
        let mut faults = mender.faults();
        if !faults.cut_off.is_empty() {
            mender.absorb(faults.cut_off);
            faults = mender.faults();
        }
        let links = mender.links.iter().copied();
        let missing = Vec::from_iter(links.filter(|it| !faults.touching.contains(it)));
        if round == ROUNDS || missing.is_empty() && faults.wrong_contacts.is_empty() {
            return;
        }
        for link in missing {
            mender.join(link, round);
        }
        for cell in faults.wrong_contacts {
            mender.separate(cell);
        }
    }
}

struct Mender<'a> {
    frame: Frame,
    cells: &'a mut [u16],
    centres: Vec<usize>,
    links: BTreeSet<OwnerPair>,
}

#[derive(Default)]
struct PixelFaults {
    /// Pixels with no owner, or cut off from their owner's centre.
    cut_off: Vec<usize>,
    touching: FxHashSet<OwnerPair>,
    /// Pixels beside a province that theirs is not linked to.
    wrong_contacts: Vec<usize>,
}

impl Mender<'_> {
    /// A pixel is its own neighbour at a side that does not wrap.
    fn beside(&self, cell: usize) -> [usize; 4] {
        let Frame { size, wrap } = self.frame;
        let (width, height) = (size.width as usize, size.height as usize);
        let (x, y) = ((cell % width) as i32, (cell / width) as i32);
        [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .map(|(dx, dy)| fold(y + dy, height, wrap.y()) * width + fold(x + dx, width, wrap.x()))
    }

    /// Works on runs of one owner, of which there are a hundred times fewer than pixels.
    fn faults(&self) -> PixelFaults {
        let width = self.frame.size.width as usize;
        let rows = (0..).step_by(width).zip(self.cells.chunks(width));
        let runs: Vec<Range<usize>> = rows
            .flat_map(|(first, row)| {
                runs(row).map(move |(_, run)| first + run.start..first + run.end)
            })
            .collect();
        let run_at = |cell: usize| runs.partition_point(|run| run.end <= cell);
        let mut pieces = Pieces((0..runs.len()).collect());
        let mut faults = PixelFaults::default();
        let mut first_above = 0;
        for (index, run) in runs.iter().enumerate() {
            let mut meet = |cell: usize, other: usize, other_run: usize| {
                let sides = pair(self.cells[cell], self.cells[other]);
                if self.cells[cell] == self.cells[other] {
                    pieces.join(index, other_run);
                } else if !faults.touching.contains(&sides) {
                    if self.links.contains(&sides) {
                        faults.touching.insert(sides);
                    } else {
                        faults.wrong_contacts.extend([cell, other]);
                    }
                }
            };
            let east = self.beside(run.end - 1)[0];
            let east_run = if east == run.end {
                index + 1
            } else {
                run_at(east)
            };
            meet(run.end - 1, east, east_run);
            let north = self.beside(run.start)[1];
            if !runs[first_above].contains(&north) {
                first_above = run_at(north);
            }
            let above = runs.iter().enumerate().skip(first_above);
            for (other_run, other) in above.take_while(|(_, other)| other.start < north + run.len())
            {
                first_above = other_run;
                let offset = other.start.saturating_sub(north);
                meet(run.start + offset, north + offset, other_run);
            }
        }
        let mut has_centre = vec![false; runs.len()];
        for &centre in &self.centres {
            has_centre[pieces.root(run_at(centre))] = true;
        }
        for (index, run) in runs.iter().enumerate() {
            if !has_centre[pieces.root(index)] {
                faults.cut_off.extend(run.clone());
            }
        }
        faults
    }

    /// How many of a pixel's neighbours `owner` may not touch.
    fn clashes(&self, cell: usize, owner: u16) -> usize {
        let others = self.beside(cell).into_iter().filter(|&other| other != cell);
        others
            .map(|other| self.cells[other])
            .filter(|&other| {
                other != 0 && other != owner && !self.links.contains(&pair(owner, other))
            })
            .count()
    }

    fn best_neighbour(&self, cell: usize) -> Option<u16> {
        let owners = self.beside(cell).map(|other| self.cells[other]).into_iter();
        owners
            .filter(|&owner| owner != 0 && owner != self.cells[cell])
            .min_by_key(|&owner| self.clashes(cell, owner))
    }

    /// Grows the surrounding provinces over the crumbs.
    fn absorb(&mut self, mut cut_off: Vec<usize>) {
        for &cell in &cut_off {
            self.cells[cell] = 0;
        }
        let mut left = usize::MAX;
        while cut_off.len() < left {
            left = cut_off.len();
            cut_off.retain(|&cell| {
                self.cells[cell] = self.best_neighbour(cell).unwrap_or(0);
                self.cells[cell] == 0
            });
            cut_off.reverse();
        }
    }

    /// Hands a trespassing pixel to a neighbour that may touch all those round it.
    fn separate(&mut self, cell: usize) {
        let clashes = self.clashes(cell, self.cells[cell]);
        if let Some(owner) = self.best_neighbour(cell)
            && clashes > 0
            && self.clashes(cell, owner) <= clashes
            && !self.centres.contains(&cell)
        {
            self.cells[cell] = owner;
        }
    }

    /// Stretches one province by the shortest way to the other. The two take turns, in case one way does harm.
    fn join(&mut self, (low, high): OwnerPair, round: usize) {
        let (from, to) = if round.is_multiple_of(2) {
            (low, high)
        } else {
            (high, low)
        };
        let own = (0..self.cells.len()).filter(|&cell| self.cells[cell] == from);
        let mut trail: Vec<(usize, Option<usize>)> = own.map(|cell| (cell, None)).collect();
        let mut seen: BTreeSet<usize> = trail.iter().map(|&(cell, _)| cell).collect();
        seen.extend(&self.centres);
        let mut next = 0;
        while let Some(&(cell, _)) = trail.get(next) {
            let beside = self.beside(cell);
            if beside.iter().any(|&other| self.cells[other] == to) {
                let way_back =
                    std::iter::successors(Some(trail[next]), |&(_, before)| Some(trail[before?]));
                return way_back.for_each(|(cell, _)| self.cells[cell] = from);
            }
            let fresh = beside.into_iter().filter(|&other| seen.insert(other));
            trail.extend(fresh.map(|other| (other, Some(next))));
            next += 1;
        }
    }
}

/// Disjoint sets of runs.
struct Pieces(Vec<usize>);

impl Pieces {
    fn root(&mut self, mut run: usize) -> usize {
        while self.0[run] != run {
            self.0[run] = self.0[self.0[run]];
            run = self.0[run];
        }
        run
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
    }
}
