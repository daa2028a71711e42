//! Blueprints in the game's own colours, and sketches that lose something.

use serde_json::Value;

use crate::sandbox::{Sandbox, arguments};

const CALL: &str = "generate --no-preview --name W --force --size 800x600";
const SEA: u64 = 4;
const HIGHLAND: u64 = 16;
const NO_START: u64 = 512;
const GAME_LAND: [u8; 3] = [5, 78, 32];

/// `colour` takes a place from 0 to 1, from the left and the top.
fn painted(colour: impl Fn(f64, f64) -> [u8; 3]) -> Sandbox {
    let sandbox = Sandbox::new();
    let pixel = |x, y| colour(f64::from(x) / 128.0, f64::from(y) / 96.0).into();
    let picture = image::RgbImage::from_fn(128, 96, pixel);
    picture.save(sandbox.path("Blueprint.png")).unwrap();
    sandbox
}

struct Province {
    /// The blueprint's, at its centre.
    colour: [u8; 3],
    terrain: u64,
    is_start: bool,
}

fn generate(sandbox: &Sandbox, flags: &str) -> (Value, Vec<Province>) {
    let summary = sandbox.json(&format!("{CALL} --blueprint Blueprint.png {flags}"));
    let picture = image::open(sandbox.path("Blueprint.png"))
        .unwrap()
        .into_rgb8();
    let saved: Value = serde_json::from_str(&sandbox.text("W/W.world.json")).unwrap();
    let (map, starts) = (
        sandbox.text("W/W.map"),
        summary["starts"].as_array().unwrap(),
    );
    let province = |(index, line): (usize, &str)| {
        let centre = &saved["world"]["planes"][0]["provinces"][index]["centre"];
        let [x, y] = ["x", "y"].map(|it| centre[it].as_f64().unwrap() + 0.5);
        let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
        let [x, y] = [x / 800.0 * width, (1.0 - y / 600.0) * height].map(|it| it as u32);
        Province {
            colour: picture.get_pixel(x, y).0,
            terrain: line.split(' ').nth(1).unwrap().parse().unwrap(),
            is_start: starts.iter().any(|it| it["province"] == index + 1),
        }
    };
    let count = saved["world"]["planes"][0]["provinces"]
        .as_array()
        .unwrap()
        .len();
    let lines = arguments(&map, "terrain").into_iter().take(count);
    let provinces = lines.enumerate().map(province).collect();
    (summary, provinces)
}

/// Of the provinces on this colour, in percent.
fn having(provinces: &[Province], colour: [u8; 3], bit: u64) -> usize {
    let on_it = provinces.iter().filter(|it| it.colour == colour);
    100 * on_it.clone().filter(|it| it.terrain & bit != 0).count() / on_it.count()
}

#[test]
fn the_games_own_colours_are_read_by_its_rule() {
    let sandbox = Sandbox::with_faults(&["Blueprint.png"]);
    let (summary, provinces) = generate(&sandbox, "--players 4 --seed 1 --percent 0");
    assert!(summary["likeness"].as_u64() >= Some(85), "{summary}");
    assert!(having(&provinces, [33, 5, 144], SEA) >= 75);
    assert!(having(&provinces, [40; 3], SEA) >= 90);
    assert!(having(&provinces, GAME_LAND, SEA) <= 20);
    assert!(having(&provinces, [67; 3], SEA) <= 25);
    assert_eq!(having(&provinces, [40; 3], NO_START), 100);
    assert!(
        provinces
            .iter()
            .all(|it| !it.is_start || it.colour == GAME_LAND)
    );
}

#[test]
fn nobody_starts_on_grey_in_a_world_without_sea() {
    let sandbox = painted(|x, _| if x < 0.3 { [67; 3] } else { GAME_LAND });
    for seed in 1..=3 {
        let (_, provinces) = generate(&sandbox, &format!("--players 3 --seed {seed}"));
        let starts = provinces.iter().filter(|it| it.is_start);
        assert_eq!(Vec::from_iter(starts.map(|it| it.colour)), [GAME_LAND; 3]);
    }
    let all_grey = painted(|x, _| if x < 0.5 { [67; 3] } else { [33, 5, 144] });
    all_grey.fails(
        "generate --blueprint Blueprint.png",
        2,
        "no land to start on",
    );
}

#[test]
fn grey_is_still_mountains_in_a_sketch_of_ours() {
    let sandbox = painted(|x, _| if x < 0.3 { [60; 3] } else { [34, 177, 76] });
    let (_, provinces) = generate(&sandbox, "--players 3 --seed 1");
    assert_eq!(having(&provinces, [60; 3], SEA), 0);
    assert!(having(&provinces, [60; 3], HIGHLAND) >= 40);
}

#[test]
fn a_picture_that_loses_its_sea_is_no_full_likeness() {
    for (width, sea, warning) in [
        (
            0.25,
            [20; 3],
            "25% of the sketch is in colours that mean nothing",
        ),
        (0.25, [163, 73, 164], "was taken for land"),
        (0.005, [0, 0, 255], "too small for a province"),
    ] {
        let sandbox = painted(|x, _| if x < width { sea } else { [0, 200, 0] });
        let call = format!("{CALL} --players 2 --seed 1 --blueprint Blueprint.png");
        let likeness = sandbox.warns(&call, warning)["likeness"].as_u64().unwrap();
        assert!(likeness < 100, "{sea:?}");
    }
}

#[test]
fn a_blueprint_that_is_too_large_names_the_limit() {
    let sandbox = Sandbox::with_faults(&["Blueprint.png"]);
    let mut png = sandbox.bytes("Blueprint.png");
    // The header's width and height, and then its checksum.
    png[16..24].copy_from_slice([20_000_u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    sandbox.write("Blueprint.png", png);
    let refusal = "Blueprint.png: the picture is 20000x20000, over the limit of 128 megapixels";
    sandbox.fails("generate --blueprint Blueprint.png", 2, refusal);
}
