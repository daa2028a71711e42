//! A loaded map as the commands need it: with its saved world and its climate, and in the era that is meant.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::args::Common;
use super::{console, read};
use crate::base::geometry::Pixel;
use crate::document::Document;
use crate::game::Tables;
use crate::make::{BaseMap, chosen_era};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::mapfile::picture::{self, Decoded};
use crate::options::Options;
use crate::players::RequestedPlayers;
use crate::world::World;

const MAX_WORLD_BYTES: u64 = 64 << 20;

/// The one that lies beside a map's main file.
pub(super) fn saved_world(map: &Path) -> Option<PathBuf> {
    read::find(read::folder_of(map), &read::map_name(map).world_file())
}

/// Gives a map the saved world that lies beside it, and tells where that is. The error names the file.
pub(super) fn add_world(document: &mut Document) -> anyhow::Result<Option<PathBuf>> {
    let Some(path) = saved_world(Path::new(&document.planes[0].source.name)) else {
        return Ok(None);
    };
    let (map, shown) = (document.map()?, || path.display().to_string());
    let source = read::source_within(&path, "a saved world", MAX_WORLD_BYTES)?;
    let world = World::load(&source.text)
        .map_err(anyhow::Error::from)
        .with_context(shown)?;
    document.adopt(world, &map).with_context(shown)?;
    Ok(Some(path))
}

/// For a command that only judges a map, and needs its saved world for nothing but the targets.
pub(super) fn judged(path: &Path, common: &Common) -> anyhow::Result<Document> {
    let (planes, game) = read::map(path, common.options().game)?;
    let mut document = Document::new(planes, game);
    if !document.states_targets()
        && let Err(cause) = add_world(&mut document)
    {
        console::warn(format_args!("{cause:#}; the map is judged without it"));
    }
    Ok(document)
}

/// The map to be filled, with the places of its provinces where only a `.d6m` tells them.
pub(super) fn base(document: Document, options: &Options) -> anyhow::Result<BaseMap> {
    let centres = centres(&document.planes);
    Ok(BaseMap::read(document, &centres, options)?)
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
    let requested = RequestedPlayers::new(common.options(), tables).map_err(|it| it.0)?;
    let (era, doubt) = chosen_era(map, &requested, tables)?;
    doubt.iter().for_each(console::warn_of);
    Ok(map.in_era(era, tables))
}
