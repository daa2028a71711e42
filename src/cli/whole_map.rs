//! A loaded map as the commands need it: with its climate, and in the era that is meant.

use super::args::Common;
use super::{console, read};
use crate::base::geometry::Pixel;
use crate::game::{Game, Tables};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::mapfile::picture::{self, Decoded};
use crate::pipeline::{BaseMap, Error, chosen_era};
use crate::populate::Wishes;

/// The map to be filled, with the places of its provinces where only a `.d6m` tells them.
pub(super) fn base(planes: Vec<MapFile>, game: Game) -> anyhow::Result<BaseMap> {
    let centres = centres(&planes);
    Ok(BaseMap::read(planes, game, &centres)?)
}

/// Of each plane that has a `.d6m` beside it. One that cannot be read is for `check` to report.
pub(super) fn centres(planes: &[MapFile]) -> Vec<Option<Vec<Pixel>>> {
    let of_plane = |plane: &MapFile| {
        let name = plane
            .picture_name("imagefile")
            .filter(|_| plane.is_relief() == Some(true))?;
        match picture::decode(&read::picture_bytes(&read::picture_path(plane, name)?).ok()?).ok()? {
            Decoded::Relief(relief) => Some(relief.centres.iter().map(|it| it.at).collect()),
            Decoded::Picture(_) => None,
        }
    };
    planes.iter().map(of_plane).collect()
}

/// In the era that is given; a map with starts for several needs one.
pub(super) fn in_chosen_era(map: &Map, common: &Common, tables: &Tables) -> anyhow::Result<Map> {
    let wishes = Wishes::new(common.options(), tables).map_err(Error::of_roster)?;
    let (era, doubt) = chosen_era(map, &wishes, tables)?;
    doubt.iter().for_each(console::warn);
    Ok(map.in_era(era, tables))
}
