//! What a map's pictures are called, and what the game makes of a name.

use crate::base::tokens::is_quote;
use crate::game::Terrain;
use crate::mapfile::MapFile;

/// The commands that name a plane's pictures.
pub(crate) const PICTURE_COMMANDS: [&str; 2] = ["imagefile", "winterimagefile"];

/// A picture from which Dominions 6 shows a province whose terrain has changed. The game finds it by name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    word: &'static str,
    /// What all land has become in it.
    pub cover: Terrain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Season {
    Summer,
    Winter,
}

/// One of the pictures of a plane. Without a sheet it shows each province's own terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub sheet: Option<Sheet>,
    pub season: Season,
}

impl Sheet {
    pub(crate) const ALL: [Self; 8] = [
        Self::new("forest", Terrain::FOREST),
        Self::new("waste", Terrain::WASTE),
        Self::new("farm", Terrain::FARM),
        Self::new("swamp", Terrain::SWAMP),
        Self::new("highland", Terrain::HIGHLAND),
        Self::new("plain", Terrain::empty()),
        Self::new("kelp", Terrain::SEA.union(Terrain::FOREST)),
        Self::new("water", Terrain::SEA),
    ];

    const fn new(word: &'static str, cover: Terrain) -> Self {
        Self { word, cover }
    }
}

impl Variant {
    pub(crate) const MAIN: Self = Self {
        sheet: None,
        season: Season::Summer,
    };

    /// The main picture comes first, and each winter follows its summer.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let sheets = std::iter::once(None).chain(Sheet::ALL.map(Some));
        sheets
            .flat_map(|sheet| [Season::Summer, Season::Winter].map(|season| Self { sheet, season }))
    }

    /// What follows the stem of the main picture's name, before the extension.
    pub(crate) fn suffix(self) -> String {
        match (self.sheet, self.season) {
            (None, Season::Summer) => String::new(),
            (None, Season::Winter) => "_winter".into(),
            (Some(sheet), Season::Summer) => format!("_{}", sheet.word),
            (Some(sheet), Season::Winter) => format!("_{}w", sheet.word),
        }
    }
}

/// What follows a picture's stem in the name of each of its other variants.
pub(crate) fn variant_endings() -> impl Iterator<Item = String> {
    Variant::all().skip(1).map(|it| it.suffix() + ".tga")
}

/// What in a picture's name the game takes for a variant or a plane, and cuts the name at.
pub(crate) fn reserved_suffix_in(name: &str) -> Option<String> {
    let suffixes = Variant::all().skip(1).map(Variant::suffix);
    (suffixes.chain(["_plane".into()])).find(|trap| name.contains(trap))
}

/// A picture's name without any `./` before it, which leads nowhere but beside the map.
fn beside(mut name: &str) -> &str {
    while let Some(rest) = name.strip_prefix("./").or(name.strip_prefix(".\\")) {
        name = rest;
    }
    name
}

impl MapFile {
    /// The file that `#imagefile` or `#winterimagefile` names. It may be anything, a path included.
    pub(crate) fn picture_name(&self, command: &str) -> Option<&str> {
        let written = self.first(command)?.text().trim_matches(is_quote);
        Some(beside(written)).filter(|name| !name.is_empty())
    }

    /// Every name under which Dominions 6 looks for a variant of its picture.
    pub(crate) fn variant_names(&self) -> Vec<String> {
        let name = self.picture_name("imagefile");
        let Some((stem, _)) = name.and_then(|it| it.rsplit_once('.')) else {
            return Vec::new();
        };
        variant_endings().map(|it| format!("{stem}{it}")).collect()
    }

    /// Whether the map's picture is a `.d6m`, by the name; `None` if it names no picture.
    pub(crate) fn is_relief(&self) -> Option<bool> {
        let name = self.picture_name("imagefile")?;
        Some(name.to_ascii_lowercase().ends_with(".d6m"))
    }
}
