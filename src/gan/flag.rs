//! The flags of a script's file name, and the provinces that they hold for.

use std::fmt;

use crate::atlas::{Atlas, Pattern, Province};
use crate::climate::{Climate, Zone};
use crate::game::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Terrain,
    Size,
    Climate,
    Pattern,
    Feature,
    /// `SEA` and `DEP`, which are strict rather than alternatives.
    Water,
    /// `R`, `A`, `U` and `M`, which say how a script is used and not where.
    Treatment,
}

#[derive(Clone, Copy)]
enum Test {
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

struct Definition {
    code: &'static str,
    meaning: &'static str,
    group: Group,
    test: Test,
}

const fn define(code: &'static str, meaning: &'static str, group: Group, test: Test) -> Definition {
    Definition {
        code,
        meaning,
        group,
        test,
    }
}

const fn feature(code: &'static str, meaning: &'static str, bit: Terrain) -> Definition {
    define(code, meaning, Group::Feature, Test::Bit(bit))
}

const fn pattern(code: &'static str, meaning: &'static str, pattern: Pattern) -> Definition {
    define(code, meaning, Group::Pattern, Test::Pattern(pattern))
}

static DEFINITIONS: [Definition; 39] = [
    define("SEA", "sea", Group::Water, Test::Bit(Terrain::SEA)),
    define("DEP", "deep sea", Group::Water, Test::Bit(Terrain::DEEP)),
    define("PLN", "plain", Group::Terrain, Test::Plain),
    define("MNT", "mountain", Group::Terrain, Test::Mountain),
    define(
        "SWP",
        "swamp",
        Group::Terrain,
        Test::Surface(Terrain::SWAMP),
    ),
    define(
        "WST",
        "waste",
        Group::Terrain,
        Test::Surface(Terrain::WASTE),
    ),
    define(
        "FST",
        "forest",
        Group::Terrain,
        Test::Surface(Terrain::FOREST),
    ),
    define(
        "FRM",
        "farmland",
        Group::Terrain,
        Test::Surface(Terrain::FARM),
    ),
    define("CAV", "cave", Group::Terrain, Test::Bit(Terrain::CAVE)),
    define("S", "small", Group::Size, Test::Bit(Terrain::SMALL)),
    define("L", "large", Group::Size, Test::Bit(Terrain::LARGE)),
    define("N", "normal size", Group::Size, Test::NormalSize),
    define("HOT", "hot", Group::Climate, Test::Zone(Zone::Hot)),
    define(
        "TMP",
        "temperate",
        Group::Climate,
        Test::Zone(Zone::Temperate),
    ),
    define("CLD", "cold", Group::Climate, Test::Zone(Zone::Cold)),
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
    define("R", "replaces the defenders", Group::Treatment, Test::Never),
    define("A", "adds to the defenders", Group::Treatment, Test::Never),
    define("U", "once a map", Group::Treatment, Test::Never),
    define("M", "any number of times", Group::Treatment, Test::Never),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flag(usize);

impl Flag {
    pub(crate) const SEA: Self = Self::spelt("SEA");
    pub(crate) const DEEP: Self = Self::spelt("DEP");
    pub(crate) const LAKE: Self = Self::spelt("LK");
    pub(crate) const CAVE: Self = Self::spelt("CAV");
    pub(crate) const GLAMOUR_SITES: Self = Self::spelt("GS");
    pub(crate) const REPLACE: Self = Self::spelt("R");
    pub(crate) const MULTIPLE: Self = Self::spelt("M");

    /// For constants: a wrong code fails the build.
    pub(crate) const fn spelt(code: &str) -> Self {
        let mut index = 0;
        while !DEFINITIONS[index].code.eq_ignore_ascii_case(code) {
            index += 1;
        }
        Self(index)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len()).map(Self)
    }

    /// In any letter case.
    pub(crate) fn named(code: &str) -> Option<Self> {
        Self::all().find(|flag| flag.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        DEFINITIONS[self.0].code
    }

    pub(crate) fn meaning(self) -> &'static str {
        DEFINITIONS[self.0].meaning
    }

    pub(crate) fn group(self) -> Group {
        DEFINITIONS[self.0].group
    }

    fn holds(self, atlas: &Atlas, province: &Province, zone: Zone) -> bool {
        let others =
            Terrain::SWAMP | Terrain::WASTE | Terrain::FOREST | Terrain::FARM | Terrain::CAVE;
        match DEFINITIONS[self.0].test {
            Test::Bit(bit) => province.is(bit),
            Test::Surface(bit) => province.is(bit) && !province.is(Terrain::CAVE),
            Test::Mountain => atlas.is_mountain(province),
            Test::Plain => !province.is(others) && !atlas.is_mountain(province),
            Test::NormalSize => !province.is(Terrain::SMALL | Terrain::LARGE),
            Test::Zone(wanted) => zone == wanted,
            Test::Pattern(pattern) => atlas.has_pattern(province, pattern),
            Test::Never => false,
        }
    }
}

/// The flags that a script asks for, or that hold for a province.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flags(u64);

/// Why a script does not fit a province.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    NeedsSea,
    NeedsLand,
    NeedsDeepSea,
    NotForCaves,
    /// None of these holds.
    Needs(Flags),
}

/// The groups in which one flag that holds is enough.
static ALTERNATIVES: std::sync::LazyLock<[Flags; 5]> = std::sync::LazyLock::new(|| {
    [
        Group::Terrain,
        Group::Size,
        Group::Climate,
        Group::Pattern,
        Group::Feature,
    ]
    .map(|group| Flags(!0).of(group))
});

impl Flags {
    pub(crate) fn holding(atlas: &Atlas, province: &Province, climate: Climate) -> Self {
        let zone = atlas.zone(province, climate);
        Flag::all()
            .filter(|flag| flag.holds(atlas, province, zone))
            .collect()
    }

    pub(crate) fn has(self, flag: Flag) -> bool {
        self.0 >> flag.0 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Flag> {
        Flag::all().filter(move |&flag| self.has(flag))
    }

    pub(crate) fn of(self, group: Group) -> Self {
        self.iter().filter(|flag| flag.group() == group).collect()
    }

    pub(crate) fn is_for_sea(self) -> bool {
        self.has(Flag::SEA) || self.has(Flag::DEEP) || self.has(Flag::LAKE)
    }

    /// Whether a script with these flags fits a province for which `holding` hold.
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
mod tests {
    use super::{Atlas, Climate, Flag, Flags, Group};
    use crate::game::Game;

    /// The provinces of `map` that a script with `codes` fits.
    fn fitting(codes: &str, map: &str, game: Game) -> Vec<u32> {
        let atlas = Atlas::from_text(map, game);
        let flags: Flags = codes
            .split(' ')
            .map(|code| Flag::named(code).unwrap())
            .collect();
        let fits = |province| {
            flags
                .fit(Flags::holding(&atlas, province, Climate::default()))
                .is_ok()
        };
        atlas
            .playable()
            .filter(|province| fits(province))
            .map(|province| province.number.0)
            .collect()
    }

    fn terrains(masks: &[u64]) -> String {
        masks
            .iter()
            .zip(1..)
            .map(|(mask, number)| format!("#terrain {number} {mask}\n"))
            .collect()
    }

    fn linked(masks: &[u64], links: &[(u32, u32)]) -> String {
        links.iter().fold(terrains(masks), |text, (a, b)| {
            text + &format!("#neighbour {a} {b}\n")
        })
    }

    #[test]
    fn each_flag_of_a_bit_holds_for_that_bit_alone_in_each_game() {
        // Province n has bit n - 1. The columns are Dominions 3, 4, 5 and 6.
        let map = terrains(&(0..24).map(|bit| 1 << bit).collect::<Vec<_>>());
        let same = |bit: u32| [(); 4].map(|()| vec![bit]);
        let expected = [
            ("S", same(0)),
            ("L", same(1)),
            ("SEA", same(2)),
            ("WTR", same(3)),
            ("SWP", same(5)),
            ("WST", same(6)),
            ("FST", same(7)),
            ("FRM", same(8)),
            ("MST", same(10)),
            ("CAV", same(12)),
            ("FS", same(13)),
            ("AS", same(14)),
            ("WS", same(15)),
            ("ES", same(16)),
            ("SS", same(17)),
            ("DS", same(18)),
            ("NS", same(19)),
            ("MNT", [vec![4], vec![4], vec![4, 22], vec![4, 23]]),
            ("GS", [vec![], vec![], vec![], vec![20]]),
            ("BS", [vec![20], vec![20], vec![20], vec![21]]),
            ("PS", [vec![21], vec![21], vec![21], vec![22]]),
            ("EMT", [vec![22], vec![22], vec![22], vec![23]]),
        ];
        for (code, by_game) in &expected {
            for (game, bits) in Game::ALL.into_iter().zip(by_game) {
                let provinces: Vec<_> = bits.iter().map(|bit| bit + 1).collect();
                assert_eq!(fitting(code, &map, game), provinces, "{code} in {game}");
            }
        }
        assert_eq!(
            Flag::all()
                .filter(|flag| flag.group() == Group::Feature)
                .count(),
            13
        );
    }

    #[test]
    fn plain_and_normal_are_the_absence_of_the_others() {
        let map = terrains(&[0, 128, 1, 2, 1 << 22, 4096, 4]);
        assert_eq!(fitting("PLN", &map, Game::Dom4), [1, 3, 4, 5]);
        assert_eq!(fitting("PLN", &map, Game::Dom5), [1, 3, 4]);
        assert_eq!(fitting("N", &map, Game::Dom5), [1, 2, 5]);
    }

    #[test]
    fn sea_and_caves_are_strict() {
        let map = terrains(&[
            128,
            4 + 128,
            4 + 2048,
            4096 + 128,
            4096 + (1 << 36),
            4096 + 4,
        ]);
        for (codes, provinces) in [
            ("R", vec![1]),
            ("FST", vec![1]),
            ("SEA", vec![2, 3]),
            ("SEA FST", vec![2]),
            ("DEP", vec![3]),
            ("CAV", vec![4]),
            ("CAV FST", vec![1, 4]),
            ("SEA CAV", vec![6]),
        ] {
            assert_eq!(fitting(codes, &map, Game::Dom6), provinces, "{codes}");
        }
    }

    #[test]
    fn flags_of_one_group_are_alternatives_and_all_groups_must_hold() {
        let map = terrains(&[16 + 1, 128 + 1, 128, 32 + 1]);
        assert_eq!(fitting("MNT FST S", &map, Game::Dom3), [1, 2]);
    }

    #[test]
    fn climate_follows_latitude_unless_a_bit_says_otherwise() {
        let zones = |map: &str, game| ["HOT", "TMP", "CLD"].map(|code| fitting(code, map, game));
        assert_eq!(
            zones(&terrains(&[0; 4]), Game::Dom3),
            [vec![1], vec![2, 3], vec![4]]
        );
        let map = terrains(&[0, 1 << 30, 0, 0]);
        assert_eq!(zones(&map, Game::Dom5), [vec![1], vec![3], vec![2, 4]]);
        assert_eq!(zones(&map, Game::Dom6), [vec![1, 2], vec![3], vec![4]]);
    }

    #[test]
    fn patterns_of_land_and_sea() {
        // An island, two seas, a peninsula, a coast, a lake and an inland province.
        let links = [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (5, 7)];
        let map = linked(&[0, 4, 4, 0, 0, 4, 0], &links);
        for (code, provinces) in [
            ("IS", vec![1]),
            ("PN", vec![4]),
            ("CO", vec![1, 4, 5]),
            ("LK", vec![6]),
            ("LO", vec![1, 7]),
        ] {
            assert_eq!(fitting(code, &map, Game::Dom3), provinces, "{code}");
        }
    }

    #[test]
    fn patterns_of_mountains() {
        let map = linked(
            &[16, 0, 0, 0, 1 << 22, 16],
            &[(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)],
        );
        assert_eq!(
            (
                fitting("VC", &map, Game::Dom4),
                fitting("VL", &map, Game::Dom4)
            ),
            (vec![1, 6], vec![2, 5])
        );
        assert_eq!(
            (
                fitting("VC", &map, Game::Dom5),
                fitting("VL", &map, Game::Dom5)
            ),
            (vec![1], vec![2, 4])
        );
    }

    #[test]
    fn lost_counts_gates_but_not_closed_borders() {
        let map = linked(&[0; 4], &[(1, 2), (2, 3), (3, 4)])
            + "#neighbourspec 2 3 4\n#gate 1 7\n#gate 4 7";
        assert_eq!(fitting("LO", &map, Game::Dom6), [2, 3]);
    }
}
