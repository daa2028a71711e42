//! A finished world, ready to be written and painted. Positions are in pixels.

use serde::{Deserialize, Serialize};

use crate::base::climate::{Biome, Zone};
use crate::base::geometry::{Frame, Pixel, Point};
use crate::base::rng::Seed;
use crate::fairness::Targets;
use crate::game::{Border, Game, Terrain};
use crate::map::Region;
use crate::mapfile::LocalNumber;
use crate::options::BorderStyle;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct World {
    pub game: Game,
    /// Decides all that the painting adds, from the wiggle of a border to each tree.
    pub scenery: Seed,
    #[serde(default)]
    pub shape: Option<String>,
    #[serde(default)]
    pub biome: Option<Biome>,
    #[serde(default)]
    pub borders: BorderStyle,
    /// What it was made to meet, and is held to after an edit.
    pub targets: Targets,
    /// The surface first.
    pub planes: Vec<Plane>,
    /// In the order of the constraints' starts.
    pub starts: Vec<Start>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Start {
    /// An index into [`World::planes`].
    pub plane: usize,
    pub province: ProvinceId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PlaneKind {
    Surface,
    Caves,
}

/// Provinces tile the frame exactly, and two of them are neighbours exactly when they share an edge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plane {
    pub kind: PlaneKind,
    pub frame: Frame,
    /// Sorted by centre, which is the order in which the game numbers them.
    pub provinces: Vec<Province>,
    pub corners: Vec<Corner>,
    pub edges: Vec<Edge>,
    /// Given with the names, once all else is settled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Region>,
}

/// An index into [`Plane::provinces`]: one less than the number in the map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ProvinceId(pub usize);

impl ProvinceId {
    pub(crate) fn of(local: LocalNumber) -> Self {
        Self(local.index())
    }

    pub(crate) fn local(self) -> LocalNumber {
        LocalNumber(self.0 as u32 + 1)
    }
}

/// An index into [`Plane::corners`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct CornerId(pub usize);

/// Provinces with the same gate are joined, across planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Gate(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Province {
    /// Well inside the outline, since the game draws armies there.
    pub centre: Pixel,
    /// Anticlockwise. Consecutive corners are joined by an [`Edge`], or run along a side of the frame that does not wrap.
    /// Each lies less than half the frame from the centre, so [`Frame::delta`] unwraps it.
    pub outline: Vec<CornerId>,
    pub terrain: Terrain,
    /// From -1, the deepest sea, through 0, the shore, to 1.
    pub elevation: f32,
    /// From -1, frozen, to 1, scorching. Beyond a third either way is the cold or the hot zone.
    pub temperature: f32,
    /// From 0, desert, to 1.
    pub moisture: f32,
    pub gate: Option<Gate>,
    /// In a mirrored world: what it becomes after a half turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<ProvinceId>,
    /// Its own, before any script renames it.
    pub name: Option<String>,
}

impl Province {
    pub(crate) fn zone(&self) -> Zone {
        match 3.0 * self.temperature {
            1.0.. => Zone::Hot,
            ..=-1.0 => Zone::Cold,
            _ => Zone::Temperate,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Corner {
    pub at: Point,
    /// As for a province. It falls along every river.
    pub elevation: f32,
}

/// The border between two provinces, before it is roughened.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Edge {
    pub sides: [ProvinceId; 2],
    pub ends: [CornerId; 2],
    /// Only what affects play in the chosen game, except `MOUNTAINS`, which marks a range in every game.
    /// A pass is `MOUNTAINS | PASS`, a ridge `MOUNTAINS | IMPASSABLE`.
    pub border: Border,
    /// A river to draw. Without `Border::RIVER` it is bridged or, in Dominions 3, only scenery.
    pub flow: Option<Flow>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Flow {
    /// One of the edge's ends.
    pub downstream: CornerId,
    /// How many edges drain through this one, itself included.
    pub volume: u32,
}
