//! A finished world, ready to be written and painted. Positions are in pixels.

use serde::{Deserialize, Serialize};

use crate::base::climate::{Biome, Zone};
use crate::base::geometry::{Frame, Pixel, Point};
use crate::base::landmark::Landmark;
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
    /// Whether its painting comes with the terrain sheets of Dominions 6.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sheets: bool,
    /// The targets that the world was made to meet, and is held to after an edit.
    pub targets: Targets,
    /// The surface first.
    pub planes: Vec<Plane>,
    /// The starts, in the order of the constraints' requests.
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
    /// The provinces sorted by centre, which is the order in which the game numbers them.
    pub provinces: Vec<Province>,
    pub corners: Vec<Corner>,
    pub edges: Vec<Edge>,
    /// The named regions, which are added once all else is settled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Region>,
}

impl Plane {
    pub(crate) fn landmarks(&self) -> impl Iterator<Item = (ProvinceId, Landmark)> {
        let provinces = self.provinces.iter().enumerate();
        provinces.filter_map(|(index, it)| Some((ProvinceId(index), it.landmark?)))
    }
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Province {
    /// A point well inside the outline, since the game draws armies there.
    pub centre: Pixel,
    /// The corners, anticlockwise. Consecutive ones are joined by an [`Edge`], or run along a side of the frame that does not wrap.
    /// Each corner lies less than half the frame from the centre, so [`Frame::delta`] unwraps it.
    pub outline: Vec<CornerId>,
    pub terrain: Terrain,
    /// The height, from -1 (the deepest sea) through 0 (the shore) to 1.
    pub elevation: f32,
    /// The warmth, from -1 (frozen) to 1 (scorching). The cold and hot zones begin at a third either way.
    pub temperature: f32,
    /// The wetness, from 0 (desert) to 1.
    pub moisture: f32,
    pub gate: Option<Gate>,
    /// The province that a half turn of a mirrored world takes this one to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<ProvinceId>,
    /// The province's own name, before any script renames it.
    pub name: Option<String>,
    /// What its painting shows of a scripted place. It follows the map's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landmark: Option<Landmark>,
}

impl Province {
    pub(super) fn is(&self, terrain: Terrain) -> bool {
        self.terrain.intersects(terrain)
    }

    /// The bit that has Dominions 6 paint a hot waste as sand, if the province would be one with this `terrain`.
    pub(crate) fn desert_look(&self, terrain: Terrain) -> Terrain {
        let is_desert = terrain.contains(Terrain::WASTE)
            && !terrain.contains(Terrain::CAVE)
            && self.zone() == Zone::Hot;
        match is_desert {
            true => Terrain::DESERT_LOOK,
            false => Terrain::empty(),
        }
    }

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
    /// The height, on the provinces' scale. It falls along every river.
    pub elevation: f32,
}

/// The border between two provinces, before it is roughened.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Edge {
    pub sides: [ProvinceId; 2],
    pub ends: [CornerId; 2],
    /// The flags that affect play in the chosen game, and `MOUNTAINS`, which marks a range in every game.
    /// A pass is `MOUNTAINS | PASS`, a ridge `MOUNTAINS | IMPASSABLE`.
    pub border: Border,
    /// A river to draw. Without `Border::RIVER` it is bridged or, in Dominions 3, only scenery.
    pub flow: Option<Flow>,
}

impl Edge {
    pub(super) fn is_range(&self) -> bool {
        self.border.contains(Border::MOUNTAINS)
    }

    /// Whether two edges share a corner.
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.ends.iter().any(|end| other.ends.contains(end))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Flow {
    /// One of the edge's ends.
    pub downstream: CornerId,
    /// How many edges drain through this one, itself included.
    pub volume: u32,
}
