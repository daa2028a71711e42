//! The flags of a script's file name, and the provinces that they hold for.

mod known;

use std::fmt;

use crate::base::climate::{Climate, Zone};
use crate::game::Terrain;
use crate::map::{Map, Pattern, Province};
pub(crate) use known::KnownFlags;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagGroup {
    Terrain,
    Size,
    Climate,
    Pattern,
    Feature,
    /// `SEA` and `DEP`, which are strict rather than alternatives.
    Water,
    /// `R`, `A`, `U` and `M`, which say how a script is used and not where.
    Usage,
}

/// What makes a flag hold for a province.
#[derive(Clone, Copy)]
enum Holds {
    Bit(Terrain),
    /// A terrain bit that counts for nothing in a cave.
    Surface(Terrain),
    Mountain,
    Plain,
    NormalSize,
    Zone(Zone),
    Pattern(Pattern),
    Never,
}

struct FlagDefinition {
    code: &'static str,
    meaning: &'static str,
    group: FlagGroup,
    test: Holds,
}

const fn define(
    code: &'static str,
    meaning: &'static str,
    group: FlagGroup,
    test: Holds,
) -> FlagDefinition {
    FlagDefinition {
        code,
        meaning,
        group,
        test,
    }
}

const fn surface(code: &'static str, meaning: &'static str, bit: Terrain) -> FlagDefinition {
    define(code, meaning, FlagGroup::Terrain, Holds::Surface(bit))
}

const fn feature(code: &'static str, meaning: &'static str, bit: Terrain) -> FlagDefinition {
    define(code, meaning, FlagGroup::Feature, Holds::Bit(bit))
}

const fn pattern(code: &'static str, meaning: &'static str, pattern: Pattern) -> FlagDefinition {
    define(code, meaning, FlagGroup::Pattern, Holds::Pattern(pattern))
}

const fn climate(code: &'static str, meaning: &'static str, zone: Zone) -> FlagDefinition {
    define(code, meaning, FlagGroup::Climate, Holds::Zone(zone))
}

const fn usage(code: &'static str, meaning: &'static str) -> FlagDefinition {
    define(code, meaning, FlagGroup::Usage, Holds::Never)
}

static DEFINITIONS: [FlagDefinition; 39] = [
    define("SEA", "sea", FlagGroup::Water, Holds::Bit(Terrain::SEA)),
    define(
        "DEP",
        "deep sea",
        FlagGroup::Water,
        Holds::Bit(Terrain::DEEP),
    ),
    define("PLN", "plain", FlagGroup::Terrain, Holds::Plain),
    define("MNT", "mountain", FlagGroup::Terrain, Holds::Mountain),
    surface("SWP", "swamp", Terrain::SWAMP),
    surface("WST", "waste", Terrain::WASTE),
    surface("FST", "forest", Terrain::FOREST),
    surface("FRM", "farmland", Terrain::FARM),
    define("CAV", "cave", FlagGroup::Terrain, Holds::Bit(Terrain::CAVE)),
    define("S", "small", FlagGroup::Size, Holds::Bit(Terrain::SMALL)),
    define("L", "large", FlagGroup::Size, Holds::Bit(Terrain::LARGE)),
    define("N", "normal size", FlagGroup::Size, Holds::NormalSize),
    climate("HOT", "hot", Zone::Hot),
    climate("TMP", "temperate", Zone::Temperate),
    climate("CLD", "cold", Zone::Cold),
    pattern("IS", "island", Pattern::Island),
    pattern("LK", "lake", Pattern::Lake),
    pattern("VC", "volcano", Pattern::Volcano),
    pattern("PN", "peninsula", Pattern::Peninsula),
    pattern("VL", "valley", Pattern::Valley),
    pattern("CO", "coast", Pattern::Coast),
    pattern("LO", "lost", Pattern::Lost),
    feature("WTR", "fresh water", Terrain::FRESH_WATER),
    feature("MST", "many sites", Terrain::MANY_SITES),
    feature("EMT", "border mountains", Terrain::MOUNTAIN),
    feature("FS", "fire sites", Terrain::FIRE_SITES),
    feature("AS", "air sites", Terrain::AIR_SITES),
    feature("WS", "water sites", Terrain::WATER_SITES),
    feature("ES", "earth sites", Terrain::EARTH_SITES),
    feature("SS", "astral sites", Terrain::ASTRAL_SITES),
    feature("DS", "death sites", Terrain::DEATH_SITES),
    feature("NS", "nature sites", Terrain::NATURE_SITES),
    feature("BS", "blood sites", Terrain::BLOOD_SITES),
    feature("PS", "holy sites", Terrain::HOLY_SITES),
    feature("GS", "glamour sites", Terrain::GLAMOUR_SITES),
    usage("R", "replaces the defenders"),
    usage("A", "adds to the defenders"),
    usage("U", "once a map"),
    usage("M", "any number of times"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flag(usize);

impl Flag {
    pub(crate) const SEA: Self = Self::of_code("SEA");
    pub(crate) const DEEP: Self = Self::of_code("DEP");
    pub(crate) const LAKE: Self = Self::of_code("LK");
    pub(crate) const CAVE: Self = Self::of_code("CAV");
    pub(crate) const GLAMOUR_SITES: Self = Self::of_code("GS");
    const PLAIN: Self = Self::of_code("PLN");
    pub(super) const LOST: Self = Self::of_code("LO");
    pub(crate) const ADD: Self = Self::of_code("A");
    pub(crate) const REPLACE: Self = Self::of_code("R");
    pub(crate) const MULTIPLE: Self = Self::of_code("M");

    /// The flag of a code, for constants: a wrong code fails the build.
    pub(crate) const fn of_code(code: &str) -> Self {
        let mut index = 0;
        while !DEFINITIONS[index].code.eq_ignore_ascii_case(code) {
            index += 1;
        }
        Self(index)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len()).map(Self)
    }

    /// The flag of a code in any letter case.
    pub(crate) fn named(code: &str) -> Option<Self> {
        Self::all().find(|flag| flag.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        DEFINITIONS[self.0].code
    }

    pub(crate) fn meaning(self) -> &'static str {
        DEFINITIONS[self.0].meaning
    }

    pub(crate) fn group(self) -> FlagGroup {
        DEFINITIONS[self.0].group
    }

    fn holds(self, map: &Map, province: &Province, zone: Zone) -> bool {
        let others =
            Terrain::SWAMP | Terrain::WASTE | Terrain::FOREST | Terrain::FARM | Terrain::CAVE;
        match DEFINITIONS[self.0].test {
            Holds::Bit(bit) => province.is(bit),
            Holds::Surface(bit) => province.is(bit) && !province.is(Terrain::CAVE),
            Holds::Mountain => map.is_mountain(province),
            Holds::Plain => !province.is(others) && !map.is_mountain(province),
            Holds::NormalSize => !province.is(Terrain::SIZES),
            Holds::Zone(wanted) => zone == wanted,
            Holds::Pattern(pattern) => map.has_pattern(province, pattern),
            Holds::Never => false,
        }
    }
}

/// The flags that a script asks for, or that hold for a province.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Flags(u64);

/// Why a script does not fit a province.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    NeedsSea,
    NeedsLand,
    NeedsDeepSea,
    NotForCaves,
    /// The script needs one of these flags, and none holds.
    Needs(Flags),
}

/// The groups in which one flag that holds is enough.
static ALTERNATIVES: std::sync::LazyLock<[Flags; 5]> = std::sync::LazyLock::new(|| {
    [
        FlagGroup::Terrain,
        FlagGroup::Size,
        FlagGroup::Climate,
        FlagGroup::Pattern,
        FlagGroup::Feature,
    ]
    .map(|group| Flags(!0).of(group))
});

impl Flags {
    pub(crate) fn holding(map: &Map, province: &Province, climate: Climate) -> Self {
        let zone = map.zone(province, climate);
        Flag::all()
            .filter(|flag| flag.holds(map, province, zone))
            .collect()
    }

    pub(crate) fn has(self, flag: Flag) -> bool {
        self.0 >> flag.0 & 1 == 1
    }

    pub(super) fn with(self, flag: Flag) -> Self {
        Self(self.0 | 1 << flag.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Flag> {
        Flag::all().filter(move |&flag| self.has(flag))
    }

    pub(crate) fn of(self, group: FlagGroup) -> Self {
        self.iter().filter(|flag| flag.group() == group).collect()
    }

    pub(crate) fn is_for_sea(self) -> bool {
        self.has(Flag::SEA) || self.has(Flag::DEEP) || self.has(Flag::LAKE)
    }

    /// Whether a script with these flags fits a province for which `holding` hold.
    #[inline]
    pub(crate) fn fit(self, holding: Self) -> Result<(), Mismatch> {
        match (self.is_for_sea(), holding.has(Flag::SEA)) {
            (true, false) => return Err(Mismatch::NeedsSea),
            (false, true) => return Err(Mismatch::NeedsLand),
            _ if self.has(Flag::DEEP) && !holding.has(Flag::DEEP) => {
                return Err(Mismatch::NeedsDeepSea);
            }
            _ if holding.has(Flag::CAVE) && !self.has(Flag::CAVE) => {
                return Err(Mismatch::NotForCaves);
            }
            _ => {}
        }
        let mut asked = ALTERNATIVES.iter().map(|group| group.0 & self.0);
        asked
            .find(|&asked| asked != 0 && asked & holding.0 == 0)
            .map_or(Ok(()), |asked| Err(Mismatch::Needs(Self(asked))))
    }
}

impl FromIterator<Flag> for Flags {
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Self {
        Self(flags.into_iter().fold(0, |bits, flag| bits | 1 << flag.0))
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Flag::code).collect::<Vec<_>>().join(" "))
    }
}

impl serde::Serialize for Flags {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Flag::code))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeedsSea => f.write_str("needs sea"),
            Self::NeedsLand => f.write_str("needs land"),
            Self::NeedsDeepSea => f.write_str("needs deep sea (DEP)"),
            Self::NotForCaves => f.write_str("has no CAV, and only such scripts go in caves"),
            Self::Needs(flags) => {
                let each: Vec<_> = flags
                    .iter()
                    .map(|flag| format!("{} ({})", flag.meaning(), flag.code()))
                    .collect();
                write!(f, "needs {}", each.join(" or "))
            }
        }
    }
}

#[cfg(test)]
mod tests;
