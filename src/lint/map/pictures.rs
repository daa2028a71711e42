//! Whether the pictures are there, can be read, and show this map's provinces.

use std::sync::Arc;

use super::{FaultLog, PlaneFile};
use crate::base::codes::{
    MAP_HEADER, MAP_NAME, MISSING_PICTURE, PICTURE_FORMAT, PICTURE_SIZE, UNREADABLE_PICTURE,
    WHITE_PIXELS, WRONG_PICTURE,
};
use crate::base::diagnostic::Diagnostic;
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::base::geometry::{Pixel, Size};
use crate::base::message::text;
use crate::game::{Game, SHORTEST_SIDE};
use crate::mapfile::picture::{
    Decoded, Format, Owners, PICTURE_COMMANDS, decode, each_white_pixel, unloadable_png,
};
use crate::mapfile::{Command, MapFile};

/// No map has this many provinces.
const MOST_KEPT: usize = 1 << 16;
const OTHER_PLACES: &str = "its white pixels lie elsewhere than those of the main picture";

/// The provinces as a picture has them.
pub(super) struct Centres {
    pub count: usize,
    /// The first [`MOST_KEPT`] centres.
    pub pixels: Vec<Pixel>,
    pub size: Size,
    /// The areas, which only a `.d6m` has.
    pub owners: Option<Arc<Owners>>,
    format: Format,
}

/// Checks each picture by itself, and gives the centres of the main one.
pub(super) fn check(
    file: &MapFile,
    game: Game,
    read: &mut impl FnMut(&str) -> Option<Vec<u8>>,
    log: &mut FaultLog,
) -> Option<Centres> {
    let mut load = |name: &str| {
        let command = file.first(name)?;
        load(file, command, game, read)
            .map_err(|fault| log.add(*fault))
            .ok()
    };
    let summer = load("imagefile");
    let winter = game.has_areas().then(|| load("winterimagefile")).flatten();
    let summer = summer?;

    let size = summer.size;
    if let Some(stated) = file.size().filter(|&stated| stated != size) {
        let cause = format!("the picture is {size}, not {stated}");
        let fault = file.fault(Error, PICTURE_SIZE, file.first("mapsize"), cause);
        log.add(fault.help(format!(
            "write `#mapsize {} {}`, or restore the picture's size",
            size.width, size.height
        )));
    }
    if size.width.min(size.height) < SHORTEST_SIDE {
        let cause = format!("the picture is only {size}");
        let fault = file.fault(Warning, PICTURE_SIZE, file.first("imagefile"), cause);
        log.add(fault.help(format!(
            "the game wants at least {SHORTEST_SIDE} pixels each way"
        )));
    }
    let named_winter = file.picture_name("winterimagefile");
    if let Some((winter, name)) = winter.zip(named_winter) {
        let command = file.first("winterimagefile");
        if winter.size != size {
            let cause = format!(
                "the winter picture is {}, but the summer one {}",
                winter.size, size
            );
            let fault = file.fault(Error, PICTURE_SIZE, command, cause);
            log.add(fault.help("make them the same size"));
        } else if winter.are_other_than(&summer) {
            log.add(of_another_map(file, command, name, OTHER_PLACES));
        }
    }
    if game.paints_maps() && summer.format != Format::D6m {
        let mut names = file.variant_names();
        names.retain(|name| named_winter.is_none_or(|it| !it.eq_ignore_ascii_case(name)));
        let faults = names.iter().filter_map(|name| {
            let command = file.first("imagefile")?;
            match centres_in(file, command, name, &read(name)?, game) {
                Err(fault) => Some(*fault),
                Ok(variant) if variant.size != size => {
                    let cause = format!("{name} is {}, but the main picture {size}", variant.size);
                    let fault = file.fault(Error, PICTURE_SIZE, command, cause);
                    Some(fault.help("make them the same size"))
                }
                Ok(variant) => (variant.are_other_than(&summer))
                    .then(|| of_another_map(file, Some(command), name, OTHER_PLACES)),
            }
        });
        faults.for_each(|fault| log.add(fault));
    }
    Some(summer)
}

impl Centres {
    /// Whether these centres mark another map's provinces. A variant may have no white pixels, or white snow, and then tells nothing.
    fn are_other_than(&self, main: &Self) -> bool {
        let is_shared = |it: &&Pixel| self.pixels.binary_search(it).is_ok();
        let are_centres = (main.count.div_ceil(2)..=2 * main.count).contains(&self.count);
        are_centres && 2 * main.pixels.iter().filter(is_shared).count() < main.pixels.len()
    }
}

/// `sign` gives the evidence.
pub(super) fn of_another_map(
    file: &MapFile,
    command: Option<Command>,
    name: &str,
    sign: &str,
) -> Diagnostic {
    let cause = format!("{name} shows the provinces of another map: {sign}");
    file.fault(Error, WRONG_PICTURE, command, cause)
        .help("put back the picture that was made with this map, or make both again")
}

fn load(
    file: &MapFile,
    command: Command,
    game: Game,
    read: &mut impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Centres, Box<Diagnostic>> {
    let fail = |code, cause: String, remedy: &str| {
        Err(file.fault(Error, code, command, cause).help(remedy).into())
    };
    let Some(name) = file.picture_name(command.name) else {
        let cause = format!("#{} names no picture", command.name);
        return fail(MAP_HEADER, cause, "add the picture's file name");
    };
    if name.starts_with(['/', '\\'])
        || name.contains(':')
        || name.split(['/', '\\']).any(|part| part == "..")
    {
        let cause = format!("{name} lies outside the map's folder");
        let remedy = "put the picture beside the map, and give only its file name";
        return fail(MISSING_PICTURE, cause, remedy);
    }
    let Some(bytes) = read(name) else {
        let cause = format!("the picture {name} is missing");
        let remedy = "put it beside the map, with exactly this name";
        return fail(MISSING_PICTURE, cause, remedy);
    };
    centres_in(file, command, name, &bytes, game)
}

/// A fault is shown at `command`.
fn centres_in(
    file: &MapFile,
    command: Command,
    name: &str,
    bytes: &[u8],
    game: Game,
) -> Result<Centres, Box<Diagnostic>> {
    let error = |code, cause: String| file.fault(Error, code, command, cause);
    let decoded =
        decode(bytes).map_err(|fault| error(UNREADABLE_PICTURE, format!("{name}: {fault}")))?;
    let format = Format::of(bytes).unwrap_or(Format::Tga);
    if matches!(format, Format::Png if !game.reads_png())
        || matches!(format, Format::D6m if !game.paints_maps())
    {
        let cause = format!(
            "{name} is a {} file, which {game} does not read",
            format.name()
        );
        let fault = error(PICTURE_FORMAT, cause);
        return Err(fault
            .help(text!(
                "use a 24-bit TGA, or name the map's game with {option:game}"
            ))
            .into());
    }
    if let Some(kind) = unloadable_png(bytes) {
        let cause = format!("{name} is {kind} PNG, which {game} cannot load");
        return Err(error(PICTURE_FORMAT, cause)
            .help("save it in RGB colour without interlacing, or as a 24-bit TGA")
            .into());
    }
    let size = decoded.size();
    let (count, pixels, owners) = match decoded {
        Decoded::Picture(picture) => {
            let mut white = each_white_pixel(&picture);
            let pixels: Vec<_> = white.by_ref().take(MOST_KEPT).collect();
            (pixels.len() + white.count(), pixels, None)
        }
        Decoded::Relief(relief) => {
            let pixels = relief.centres.iter().map(|centre| centre.at).collect();
            (relief.centres.len(), pixels, Some(relief.owners))
        }
    };
    Ok(Centres {
        count,
        pixels,
        size,
        owners,
        format,
    })
}

/// Pictures that only a system blind to letter case would find. `on_disk` gives the name that a file really has.
pub(crate) fn check_letter_case(
    files: &[MapFile],
    on_disk: impl Fn(&str) -> Option<String>,
) -> Vec<Diagnostic> {
    let fault = |file: &MapFile, command: &str| {
        let name = file.picture_name(command)?;
        let real = on_disk(name).filter(|real| real != name && real.eq_ignore_ascii_case(name))?;
        let cause = format!(
            "the picture is called {real}, not {name}, so the game may not find it on Linux"
        );
        let fault = file.fault(Warning, MAP_NAME, file.first(command), cause);
        Some(fault.help(format!("write `#{command} {real}`")))
    };
    let faults = |file| PICTURE_COMMANDS.map(|command| fault(file, command));
    files.iter().flat_map(faults).flatten().collect()
}

pub(super) fn check_count(plane: &PlaneFile, centres: Option<&Centres>, log: &mut FaultLog) {
    let Some(centres) = centres.filter(|centres| centres.count as i64 != plane.count()) else {
        return;
    };
    let (what, remedy) = match centres.format {
        Format::D6m => ("centres", "make the .map and the .d6m again, together"),
        _ if centres.count as i64 > plane.count() => (
            "white pixels",
            "darken each stray one to 253, 253, 253: it renumbers every later province",
        ),
        _ => (
            "white pixels",
            "give each province one pixel of 255, 255, 255: a lost one renumbers every later province",
        ),
    };
    let cause = format!(
        "the picture has {} {what} for {} provinces",
        centres.count,
        plane.count()
    );
    let fault = plane
        .file
        .fault(Error, WHITE_PIXELS, plane.file.first("imagefile"), cause);
    log.add(fault.help(remedy));
}
