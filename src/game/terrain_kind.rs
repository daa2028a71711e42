//! What a province's terrain is called, where its bits may say several things at once.

use super::{Game, Terrain};

/// The kinds of terrain, in the order of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TerrainKind {
    Plain,
    Farm,
    Forest,
    Highland,
    Mountains,
    Swamp,
    Waste,
    Cave,
    Sea,
    Kelp,
    DeepSea,
    Wall,
}

/// Each kind's bits and label. The first whose bits a province has is its kind.
const KINDS: [(TerrainKind, Terrain, &str); 12] = [
    (TerrainKind::Wall, Terrain::CAVE_WALL, "Cave wall"),
    (
        TerrainKind::DeepSea,
        Terrain::SEA.union(Terrain::DEEP),
        "Deep sea",
    ),
    (
        TerrainKind::Kelp,
        Terrain::SEA.union(Terrain::FOREST),
        "Kelp",
    ),
    (TerrainKind::Sea, Terrain::SEA, "Sea"),
    (TerrainKind::Cave, Terrain::CAVE, "Cave"),
    (TerrainKind::Waste, Terrain::WASTE, "Waste"),
    (TerrainKind::Swamp, Terrain::SWAMP, "Swamp"),
    (TerrainKind::Highland, Terrain::HIGHLAND, "Highland"),
    (TerrainKind::Forest, Terrain::FOREST, "Forest"),
    (TerrainKind::Farm, Terrain::FARM, "Farm"),
    (TerrainKind::Mountains, Terrain::MOUNTAIN, "Mountains"),
    (TerrainKind::Plain, Terrain::empty(), "Plain"),
];

impl TerrainKind {
    pub(crate) fn of(terrain: Terrain) -> Self {
        let row = KINDS.iter().find(|&&(_, bits, _)| terrain.contains(bits));
        row.map_or(Self::Plain, |&(kind, ..)| kind)
    }

    /// The kind of the ground itself: the bed under kelp, the plain under a range, what grows in a cave.
    pub(crate) fn underfoot(terrain: Terrain) -> Self {
        match Self::of(terrain - Terrain::MOUNTAIN - Terrain::CAVE) {
            Self::Kelp => Self::Sea,
            Self::Plain => Self::of(terrain & Terrain::CAVE),
            kind => kind,
        }
    }

    pub(crate) fn bits(self) -> Terrain {
        let (_, bits, _) = self.row();
        bits
    }

    pub(crate) fn label(self) -> &'static str {
        let (.., label) = self.row();
        label
    }

    pub(crate) fn is_sea(self) -> bool {
        matches!(self, Self::Sea | Self::Kelp | Self::DeepSea)
    }

    fn row(self) -> (Self, Terrain, &'static str) {
        let row = KINDS.into_iter().find(|&(kind, ..)| kind == self);
        row.expect("every kind has a row")
    }
}

impl Terrain {
    /// Every kind in the terrain, in words, such as "large forest".
    pub(crate) fn describe(self, game: Game) -> String {
        let high = if game.has_highlands() {
            "highland"
        } else {
            "mountain"
        };
        let sea = self.contains(Self::SEA);
        let kinds = [
            (Self::CAVE, "cave"),
            (Self::DEEP, "deep"),
            (Self::FOREST, if sea { "kelp" } else { "forest" }),
            (Self::SEA, "sea"),
            (Self::HIGHLAND, if sea { "gorge" } else { high }),
            (Self::SWAMP, "swamp"),
            (Self::WASTE, "waste"),
            (Self::FARM, "farmland"),
        ];
        let word = |(bit, word): (Self, &'static str)| self.contains(bit).then_some(word);
        let kind = match Vec::from_iter(kinds.into_iter().filter_map(word)) {
            _ if self.contains(Self::CAVE_WALL) => vec!["cave wall"],
            none if none.is_empty() => vec!["plain"],
            some => some,
        };
        let sizes = [(Self::SMALL, "small"), (Self::LARGE, "large")];
        Vec::from_iter(sizes.into_iter().filter_map(word).chain(kind)).join(" ")
    }
}
