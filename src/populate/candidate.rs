//! Whether a province may be scripted, and whether a script may lie there.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::climate::Climate;
use crate::fairness::StartDistances;
use crate::game::{Era, Game, Terrain};
use crate::gan::{Flags, Mismatch, Neighbour, Script};
use crate::lists::Culture;
use crate::map::{Map, Pattern, Province};
use crate::mapfile::ProvinceNumber;

/// Why a province gets no script at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exclusion {
    CaveWall,
    Start,
    Observer,
    BesideStart,
    Throne,
    OtherEra,
    FilledBefore,
    Edited,
    Authored,
}

impl Exclusion {
    pub(crate) fn of(map: &Map, province: &Province) -> Option<Self> {
        Self::all(map, province).next()
    }

    /// Whether a script with `@THRONE` may lie there. A throne has no twin, so a mirrored map has no such place.
    pub(crate) fn spares_throne_scripts(map: &Map, province: &Province) -> bool {
        !province.has_throne_site
            && province.twin.is_none()
            && Self::all(map, province).eq([Self::Throne])
    }

    fn all(map: &Map, province: &Province) -> impl Iterator<Item = Self> + use<> {
        [
            (province.is(Terrain::CAVE_WALL), Self::CaveWall),
            (map.is_start(province.number), Self::Start),
            (map.is_observers_start(province.number), Self::Observer),
            (
                province.neighbours().any(|other| map.is_start(other))
                    || is_landfall(map, province),
                Self::BesideStart,
            ),
            (province.is_throne(), Self::Throne),
            (
                map.players
                    .placed
                    .iter()
                    .any(|&(_, at)| at == province.number),
                Self::OtherEra,
            ),
            (province.filled_before, Self::FilledBefore),
            (province.is_edited, Self::Edited),
            (province.authored, Self::Authored),
        ]
        .into_iter()
        .filter_map(|(holds, exclusion)| holds.then_some(exclusion))
    }
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CaveWall => "a cave wall",
            Self::Start => "a start",
            Self::Observer => "an observer's start",
            Self::BesideStart => "next to a start",
            Self::Throne => "a throne's place",
            Self::OtherEra => "a start in another era",
            Self::FilledBefore => "scripted by an earlier run",
            Self::Edited => "as you have edited it",
            Self::Authored => "scripted by the map's author",
        })
    }
}

/// Why one script may not lie in one province.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    OtherGame,
    OtherEra,
    SwitchedOff,
    Flags(Mismatch),
    TooNear,
    TooFar,
    NeedsThrone,
    HoldsNoThrone,
    OffCentre,
}

impl Refusal {
    /// The later that a test comes in matching, the more it tells an author.
    pub(crate) fn nearness(self) -> u8 {
        match self {
            Self::TooNear | Self::TooFar | Self::OffCentre => 6,
            Self::Flags(Mismatch::Needs(flags)) => {
                1 + flags.iter().next().map_or(0, |flag| flag.group() as u8)
            }
            Self::Flags(Mismatch::NeedsDeepSea) => 1,
            _ => 0,
        }
    }

    /// Why a script that fits none of `candidates` came nearest to fitting. `None` if it fits one, or there are none.
    pub(crate) fn of_all(candidates: &[Candidate], script: &Script, game: Game) -> Option<Self> {
        let all: Option<Vec<_>> = candidates
            .iter()
            .map(|it| it.suits(script, game).err())
            .collect();
        all?.into_iter().max_by_key(|it| it.nearness())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherGame => f.write_str("is for another game (@GAMES)"),
            Self::OtherEra => f.write_str("is for another era (@GARRISON)"),
            Self::SwitchedOff => f.write_str("has @WEIGHT 0"),
            Self::Flags(mismatch) => mismatch.fmt(f),
            Self::TooNear => f.write_str("must lie further from the starts (@DEPTH)"),
            Self::NeedsThrone => f.write_str("needs a place that is marked for a throne (@THRONE)"),
            Self::HoldsNoThrone => f.write_str("has no @THRONE, which a throne's place needs"),
            Self::OffCentre => f.write_str("must lie more equally far from all starts (@CENTRE)"),
            Self::TooFar => f.write_str("must lie nearer to a start (@DEPTH)"),
        }
    }
}

/// Whether an island start sails there in one step.
fn is_landfall(map: &Map, province: &Province) -> bool {
    let seas = province
        .walkable
        .iter()
        .filter(|&&it| map[it].is(Terrain::SEA));
    let mut across = seas.flat_map(|&it| &map[it].walkable);
    !province.is(Terrain::SEA) && across.any(|&it| map.sails(&map[it]))
}

/// Islands and the surface's caves belong to no people, and are too rare to be kept for one.
fn is_apart(map: &Map, province: &Province) -> bool {
    map.has_pattern(province, Pattern::Island) || province.plane == 0 && province.is(Terrain::CAVE)
}

/// All that a script asks of its own province. Many scripts ask the same.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Needs {
    throne: bool,
    flags: Flags,
    depth: Option<RangeInclusive<u32>>,
}

impl Needs {
    pub(super) fn of(script: &Script) -> Self {
        Self {
            throne: script.header.throne.is_some(),
            flags: script.flags(),
            depth: script.header.depth.clone(),
        }
    }
}

/// A province, as scripts see it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub province: ProvinceNumber,
    pub flags: Flags,
    /// Steps from the nearest start; `None` where there is none to walk from.
    pub depth: Option<u32>,
    /// Whether it is marked for a throne, and so takes only a script that brings one.
    pub is_throne: bool,
    /// The cultures of its region and of its twin's. A place apart has none.
    cultures: [Option<Culture>; 2],
}

impl Candidate {
    pub(crate) fn new(
        map: &Map,
        distances: &StartDistances,
        province: &Province,
        climate: Climate,
    ) -> Self {
        let twin = province.twin.map_or(province, |it| &map[it]);
        let is_apart = is_apart(map, province);
        Self {
            cultures: [province, twin].map(|it| it.culture.filter(|_| !is_apart)),
            province: province.number,
            flags: Flags::holding(map, province, climate),
            depth: distances.depth(province.number),
            is_throne: province.is_throne(),
        }
    }

    pub(crate) fn as_neighbour(&self, map: &Map, touches: bool, steps: Option<u32>) -> Neighbour {
        let province = &map[self.province];
        Neighbour {
            province: province.local,
            flags: self.flags,
            terrain: province.terrain,
            touches,
            steps,
        }
    }

    /// Whether a script may lie here without being in the region of another culture.
    pub(super) fn suits_culture(&self, script: &Script) -> bool {
        let own = &script.header.cultures;
        own.is_empty() || self.cultures.iter().flatten().all(|it| own.contains(it))
    }

    /// Whether the script may be drawn for this province.
    pub(crate) fn admits(&self, script: &Script, game: Game) -> Result<(), Refusal> {
        if script.is_for(game) && script.weight() == 0 {
            return Err(Refusal::SwitchedOff);
        }
        self.suits(script, game)
    }

    /// Whether a garrison may be drawn for this province.
    pub(crate) fn admits_garrison(
        &self,
        script: &Script,
        game: Game,
        era: Era,
    ) -> Result<(), Refusal> {
        let mut eras = script.header.garrison.iter().flatten();
        self.admits(script, game)?;
        eras.any(|&it| it == era)
            .then_some(())
            .ok_or(Refusal::OtherEra)
    }

    /// Whether the host may put the script there.
    pub(super) fn suits(&self, script: &Script, game: Game) -> Result<(), Refusal> {
        if !script.is_for(game) {
            return Err(Refusal::OtherGame);
        }
        self.meets(&Needs::of(script))
    }

    #[inline]
    pub(super) fn meets(&self, needs: &Needs) -> Result<(), Refusal> {
        match (needs.throne, self.is_throne) {
            (true, false) => return Err(Refusal::NeedsThrone),
            (false, true) => return Err(Refusal::HoldsNoThrone),
            _ => {}
        }
        needs.flags.fit(self.flags).map_err(Refusal::Flags)?;
        match (&needs.depth, self.depth) {
            (Some(wanted), Some(depth)) if depth < *wanted.start() => Err(Refusal::TooNear),
            (Some(wanted), Some(depth)) if depth > *wanted.end() => Err(Refusal::TooFar),
            _ => Ok(()),
        }
    }
}
