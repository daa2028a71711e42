//! What the hosting bot MrClockwork does with an uploaded zip.

use std::io::{Cursor, Read};
use std::path::Path;

use crate::sandbox::Sandbox;

const OF_MAPS: [&str; 5] = ["map", "d6m", "rgb", "tga", "png"];
const OF_MODS: [&str; 6] = ["dm", "rgb", "tga", "png", "sw", "wav"];

pub fn entries(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().into_owned(), bytes))
    };
    (0..).map_while(read).collect()
}

pub fn names(zip: &[u8]) -> Vec<String> {
    entries(zip).into_iter().map(|(name, _)| name).collect()
}

/// Gives the folder of the server that the files go to, or why the bot would refuse, rename or drop one.
fn destination(names: &[String], game: u32) -> Result<String, String> {
    let ending = |name: &str| {
        Path::new(name)
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let key = names
        .iter()
        .find(|it| ["map", "d6m", "dm"].contains(&&*ending(it)));
    let key = key.ok_or("no map or mod")?;
    let (top, allowed) = match &*ending(key) {
        "dm" => ("mods", &OF_MODS[..]),
        "map" if !key.contains("_plane") && *key == names[0] => ("maps", &OF_MAPS[..]),
        _ => return Err(format!("{key} comes before the main .map")),
    };
    let is_taken = |name: &str| {
        !name.contains(['/', '\\'])
            && !name.contains(char::is_whitespace)
            && !name.starts_with('_')
            && allowed.contains(&&*ending(name))
    };
    match names.iter().find(|it| !is_taken(it)) {
        Some(name) => Err(format!("{name} is not taken")),
        None if game == 6 => Ok(format!("{top}/{}/", key.rsplit_once('.').unwrap().0)),
        None => Ok(format!("{top}/")),
    }
}

/// Unpacks a zip of the sandbox into its folder `server`, and gives the path of the `.map` or `.dm` there.
#[track_caller]
pub fn upload(sandbox: &Sandbox, zip: &str, game: u32) -> String {
    let zip = sandbox.bytes(zip);
    let folder = format!("server/{}", destination(&names(&zip), game).unwrap());
    unpack(sandbox, &zip, &folder);
    folder + &names(&zip)[0]
}

/// The `folder` ends in `/`.
pub fn unpack(sandbox: &Sandbox, zip: &[u8], folder: &str) {
    for (name, bytes) in entries(zip) {
        sandbox.write(&format!("{folder}{name}"), bytes);
    }
}

#[test]
fn the_bot_refuses_what_the_real_one_does() {
    let verdict = |names: &str| destination(&Vec::from_iter(names.split(',').map(String::from)), 6);
    assert_eq!(verdict("A.map,A.d6m,A_plane2.map").unwrap(), "maps/A/");
    assert_eq!(verdict("A_stories.dm").unwrap(), "mods/A_stories/");
    for names in [
        "A/A.map,A/A.tga",
        "A b.map",
        "_A.map",
        "A.map,_A.tga",
        "A.map,A.TGA",
        "A_plane2.map,A.map",
        "A.d6m,A.map",
        "A.map,A_stories.dm",
        "A.map,A.world.json",
        "A.tga",
    ] {
        assert!(verdict(names).is_err(), "{names}");
    }
}
