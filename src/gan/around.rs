//! `@AROUND` and `@AFAR`: which provinces a block asks for, and which it gets.

use std::ops::RangeInclusive;

use super::tree::{Around, Node, Script};
use super::{Flag, FlagGroup, Flags, KnownFlags, Neighbour};

/// The most provinces that one block may ask for.
pub(super) const MAX_OUTPOSTS: u32 = 8;

impl Around {
    pub(super) fn new(count: RangeInclusive<u32>, written: Flags, seat: Flags) -> Self {
        let names_ground = written.iter().any(|flag| match flag.group() {
            FlagGroup::Terrain | FlagGroup::Water => true,
            FlagGroup::Pattern => flag != Flag::LOST,
            _ => false,
        });
        let mut flags = written;
        if !names_ground && seat.is_for_sea() {
            flags = flags.with(Flag::SEA);
        }
        if !written.has(Flag::ADD) && seat.has(Flag::REPLACE) {
            flags = flags.with(Flag::REPLACE);
        }
        Self {
            count,
            steps: None,
            flags,
            takes_caves: !names_ground && seat.has(Flag::CAVE),
            body: Vec::new(),
        }
    }

    /// What is known of any province that can be one of the block's outposts.
    pub(crate) fn known_flags(&self) -> KnownFlags {
        let known_flags = KnownFlags::fitting(self.flags);
        if self.takes_caves {
            known_flags.or_cave()
        } else {
            known_flags
        }
    }

    fn fits(&self, province: &Neighbour) -> bool {
        let holding = province.flags;
        let is_in_reach = match &self.steps {
            Some(wanted) => province.steps.is_some_and(|it| wanted.contains(&it)),
            None => province.touches,
        };
        let fits_as_cave = self.takes_caves && self.flags.with(Flag::CAVE).fit(holding).is_ok();
        is_in_reach && (fits_as_cave || self.flags.fit(holding).is_ok())
    }
}

/// Gives each block, beside the number that it rolled, its indices into `neighbours`. `None` if one cannot have its least.
pub(super) fn assign_neighbours(
    blocks: &[(&Around, u32)],
    neighbours: &[Neighbour],
) -> Option<Vec<Vec<usize>>> {
    let mut assignment = NeighbourAssignment {
        blocks,
        neighbours,
        owners: vec![None; neighbours.len()],
    };
    for (block, (around, _)) in blocks.iter().enumerate() {
        for _ in 0..*around.count.start() {
            assignment
                .add_one(block, &mut vec![false; neighbours.len()])
                .then_some(())?;
        }
    }
    for (block, (around, rolled)) in blocks.iter().enumerate() {
        for _ in *around.count.start()..*rolled {
            assignment.add_one(block, &mut vec![false; neighbours.len()]);
        }
    }
    let owned = |block| {
        (0..neighbours.len())
            .filter(|&it| assignment.owners[it] == Some(block))
            .collect()
    };
    Some((0..blocks.len()).map(owned).collect())
}

struct NeighbourAssignment<'a> {
    blocks: &'a [(&'a Around, u32)],
    neighbours: &'a [Neighbour],
    owners: Vec<Option<usize>>,
}

impl NeighbourAssignment<'_> {
    /// If no province is free, a block takes another's, provided that one can make do with a third.
    fn add_one(&mut self, block: usize, asked: &mut [bool]) -> bool {
        let fitting = (0..self.neighbours.len())
            .filter(|&it| self.blocks[block].0.fits(&self.neighbours[it]));
        let mut fitting = Vec::from_iter(fitting);
        fitting.sort_by_key(|&it| self.owners[it].is_some());
        for at in fitting {
            if !std::mem::replace(&mut asked[at], true)
                && self.owners[at].is_none_or(|owner| self.add_one(owner, asked))
            {
                self.owners[at] = Some(block);
                return true;
            }
        }
        false
    }
}

impl Script {
    /// Whether these provinces are enough for the `@AROUND` and `@AFAR` blocks that every roll has.
    pub(crate) fn has_room_among(&self, neighbours: &[Neighbour]) -> bool {
        let certain = self.body.iter().filter_map(|node| match node {
            Node::Around(around) => Some((&**around, 0)),
            _ => None,
        });
        assign_neighbours(&Vec::from_iter(certain), neighbours).is_some()
    }
}
