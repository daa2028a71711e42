//! What a world is asked to be.

use super::Shape;
use crate::base::climate::Zone;
use crate::base::geometry::Wrap;
use crate::fairness::{
    Contestants, Limits, Lineup, StartKind, StartSet, StartsByKind, Strictness, Targets,
};
use crate::game::{Game, Home, Team, Terrain};
use crate::options::{Options, ThroneLayout};

/// In a larger team, some members must lie behind the others, away from every enemy.
pub(super) const SMALL_TEAM: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartRequest {
    pub home: Home,
    /// The terrain that the nation likes, if it minds.
    pub likes: Terrain,
    /// The climate that the nation likes, if it minds.
    pub climate: Option<Zone>,
    pub team: Option<Team>,
    /// How many tenths more income and resources its ring is to have.
    pub bonus: u32,
}

impl StartRequest {
    /// Whether the capital lies amid the sea.
    pub(super) fn is_afloat(&self) -> bool {
        matches!(self.home, Home::Sea | Home::Island)
    }
}

/// What every stage must keep to.
#[derive(Clone, Debug)]
pub(crate) struct Constraints {
    pub game: Game,
    /// Each player's request.
    pub starts: Vec<StartRequest>,
    pub options: Options,
    pub shape: Shape,
}

impl Constraints {
    /// Whether a start lies on the cave plane. Before Dominions 6, caves are on the surface.
    pub(super) fn is_underground(&self, start: &StartRequest) -> bool {
        start.home == Home::Cave && self.game.has_planes()
    }

    /// A bit for each start that passes the test.
    pub(super) fn starts_where(&self, test: impl Fn(&StartRequest) -> bool) -> StartSet {
        let passed = self
            .starts
            .iter()
            .enumerate()
            .filter(|(_, start)| test(start));
        passed.fold(0, |bits, (index, _)| bits | 1 << index)
    }

    pub(super) fn count_where(&self, test: impl Fn(&StartRequest) -> bool) -> usize {
        self.starts.iter().filter(|start| test(start)).count()
    }

    pub(super) fn kinds(&self) -> StartsByKind {
        StartsByKind::of(self.starts.iter().map(|start| match start.home {
            Home::Sea => StartKind::Sea,
            Home::Island => StartKind::Island,
            _ if self.is_underground(start) => StartKind::CavePlane,
            _ => StartKind::Land,
        }))
    }

    /// `capitals` holds each start's province.
    pub(super) fn contestants(&self, capitals: Vec<usize>) -> Contestants {
        let teams = Vec::from_iter(self.starts.iter().map(|it| it.team));
        Contestants::new(capitals, self.kinds(), &teams)
    }

    pub(super) fn has_teams(&self) -> bool {
        self.starts.iter().any(|start| start.team.is_some())
    }

    /// The terrain that a start must have round it. Caves on the surface are a terrain like any other.
    fn liked_by(&self, start: &StartRequest) -> Terrain {
        match start.home {
            Home::Island => Terrain::empty(),
            Home::Sea => start.likes & Terrain::DEEP,
            Home::Cave if !self.is_underground(start) && start.likes.is_empty() => Terrain::CAVE,
            Home::Cave if self.is_underground(start) => {
                start.likes & (Terrain::FOREST | Terrain::HIGHLAND | Terrain::SWAMP)
            }
            Home::Land | Home::Coast | Home::Cave => start.likes - Terrain::DEEP,
        }
    }

    /// The start's team, or its own index if it has none.
    pub(super) fn side_of(&self, start: usize) -> usize {
        self.starts[start].team.map_or(start, |team| team.0.into())
    }

    /// The start that a half turn takes this one to: the one of the same rank and home on the other side.
    pub(super) fn twin_of(&self, start: usize) -> Option<usize> {
        let like = |is_own: bool| {
            (0..self.starts.len()).filter(move |&it| {
                self.starts[it].home == self.starts[start].home
                    && (self.side_of(it) == self.side_of(start)) == is_own
            })
        };
        like(false)
            .nth(like(true).position(|it| it == start)?)
            .filter(|_| self.options.mirror)
    }

    /// All starts, with a mirror each followed by its twin.
    pub(super) fn in_pairs(&self) -> Vec<usize> {
        let first =
            (0..self.starts.len()).filter(|&it| self.twin_of(it).is_none_or(|twin| it < twin));
        first
            .flat_map(|it| [it].into_iter().chain(self.twin_of(it)))
            .collect()
    }

    /// What a start must have round it for itself, and for its twin.
    pub(super) fn liked_terrains(&self, start: usize) -> [Terrain; 2] {
        [Some(start), self.twin_of(start)]
            .map(|it| it.map_or(Terrain::empty(), |it| self.liked_by(&self.starts[it])))
    }

    /// The climate that a start's nation likes. A mirrored world ignores it.
    pub(super) fn climate_of(&self, start: usize) -> Option<Zone> {
        self.starts[start].climate.filter(|_| !self.options.mirror)
    }

    pub(super) fn wrap(&self) -> Wrap {
        self.options.wrap.unwrap_or(self.shape.wrap)
    }

    pub(crate) fn targets(&self) -> Targets {
        let is_apart = |it: &StartRequest| matches!(it.home, Home::Sea | Home::Cave | Home::Island);
        let column = match () {
            () if self.wrap() == Wrap::None || self.shape.sea_on_top => Strictness::Loose,
            () if self.starts.iter().any(is_apart) => Strictness::Mixed,
            () => Strictness::Strict,
        };
        let targets = Targets {
            column,
            ring: Some(self.options.ring),
            favours_computers: self.starts.iter().any(|it| it.bonus > 0),
            // Those who cannot walk to each other contest nothing.
            throne_layout: match self.options.no_land_bridges && self.shape.separates_lands() {
                true => ThroneLayout::Home,
                false => ThroneLayout::Between,
            },
            ..Targets::ANY_MAP
        };
        targets.as_asked(&self.options)
    }

    pub(super) fn limits(&self) -> Limits {
        let teams = self.starts.iter().map(|it| it.team);
        let lineup = Lineup::new(teams, self.throne_count());
        self.targets().limits(lineup)
    }

    pub(super) fn throne_count(&self) -> usize {
        match self.options.thrones {
            _ if !self.game.has_thrones() => 0,
            Some(thrones) => thrones.count(),
            None => self.starts.len(),
        }
    }
}
