use crate::base::geometry::Pixel;
use crate::game::{Game, RawTerrain, Terrain};
use crate::mapfile::MapFile;
use crate::mapfile::picture::{Decoded, Picture, decode, each_white_pixel};
use crate::tests::real_data;

/// The planes of a map such as `dom5/MyArena`.
pub(crate) fn real_map(name: &str) -> Vec<MapFile> {
    let paths = ["", "_plane2"].map(|plane| real_data(&format!("maps/{name}{plane}.map")));
    let files: Vec<_> = paths
        .iter()
        .map_while(|path| Some(MapFile::read(path, std::fs::read(path).ok()?)))
        .collect();
    assert!(!files.is_empty(), "{} is missing", paths[0]);
    files
}

pub(crate) fn real_picture(name: &str) -> Picture {
    match decode(&std::fs::read(real_data(&format!("maps/{name}"))).unwrap()).unwrap() {
        Decoded::Picture(picture) => picture,
        Decoded::Relief(_) => panic!("{name} is a relief"),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_white_pixel_of_a_tga_lies_in_its_own_area() {
    let picture = real_picture("dom5/ArenaMap-BORDERS.tga");
    let owners = real_map("dom5/MyArena")[0].areas(picture.size, 18).unwrap();
    let holders: Vec<_> = each_white_pixel(&picture)
        .map(|pixel| owners.at(pixel))
        .collect();
    assert_eq!(holders, (1..=18).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs ../shared"]
fn the_seas_of_an_sgi_picture_fall_on_blue() {
    let picture = real_picture("dom4/GiantFight.rgb");
    let is_blue = |mut pixel: Pixel| {
        pixel.x += 3;
        let [red, green, blue] = picture.at(pixel);
        blue > red.max(green)
    };
    let is_sea = |[_, mask]: [i64; 2]| {
        Game::Dom4
            .read_terrain(RawTerrain(mask as u64))
            .contains(Terrain::SEA)
    };
    let map = &real_map("dom4/GiantFight")[0];
    let seas: Vec<_> = map
        .named("terrain")
        .filter_map(|command| command.numbers())
        .map(is_sea)
        .collect();
    assert_eq!(
        each_white_pixel(&picture).map(is_blue).collect::<Vec<_>>(),
        seas
    );
}
