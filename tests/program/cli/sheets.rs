//! Who paints a world, and the terrain sheets that go with our painting.

use super::landmarks::picture;
use crate::sandbox::Sandbox;

const WORLD: &str = "generate --players 2 --size 640x480 --seed 3 --name W --no-preview";

fn pictures(sandbox: &Sandbox, stem: &str) -> Vec<String> {
    let files = sandbox.files().into_iter();
    files
        .filter(|it| it.starts_with(stem) && it.ends_with(".tga"))
        .collect()
}

#[test]
fn every_sheet_has_its_planes_white_pixels_and_goes_with_the_map() {
    let sandbox = Sandbox::new();
    let summary = sandbox.json(&format!("{WORLD} --sheets --caves"));
    let all = pictures(&sandbox, "W/W");
    assert!(
        all.len() == 18 + 9 && all.contains(&"W/W_plane2_waste.tga".into()),
        "{all:?}"
    );
    let bytes: usize = all.iter().map(|it| sandbox.bytes(it).len()).sum();
    assert!(summary["sheets"]["pictures"] == 27 && summary["sheets"]["bytes"] == bytes);
    let white = |name: &str| {
        let picture = picture(&sandbox, name);
        let pixels = picture
            .enumerate_pixels()
            .filter(|(.., it)| it.0 == [255; 3]);
        Vec::from_iter(pixels.map(|(x, y, _)| (x, y)))
    };
    for name in &all {
        let main = if name.contains("plane2") {
            "W/W_plane2.tga"
        } else {
            "W/W.tga"
        };
        assert!(
            white(name) == white(main) && white(name).len() > 5,
            "{name}"
        );
    }
    assert!(
        sandbox
            .ok("check W/W.map")
            .stdout
            .contains("no errors or warnings")
    );
    let said = sandbox.ok("apply W/W.map --seed 4 --name Again");
    assert!(
        said.stdout.contains(" MB, which every player needs")
            && !said.stderr.contains("goes without")
    );
    assert_eq!(pictures(&sandbox, "W/Again").len(), 27);
    sandbox.ok(&format!("{WORLD} --image tga --force"));
    assert_eq!(pictures(&sandbox, "W/W"), ["W/W.tga", "W/W_winter.tga"]);
}

#[test]
fn sheets_need_our_painting_and_dominions_6() {
    let sandbox = Sandbox::new();
    sandbox.fails(
        &format!("{WORLD} --sheets --game 5"),
        2,
        "only Dominions 6 uses --sheets",
    );
    sandbox.fails(
        &format!("{WORLD} --sheets --image d6m"),
        2,
        "leave out --sheets or --image",
    );
}

#[test]
fn a_biome_gets_our_painting_and_the_host_is_told_when_the_game_paints() {
    for (flags, picture) in [
        ("", "d6m"),
        ("--biome ice", "tga"),
        ("--biome ice --image d6m", "d6m"),
    ] {
        let sandbox = Sandbox::new();
        let said = sandbox.ok(&format!("{WORLD} {flags}")).stdout;
        assert!(sandbox.path(format!("W/W.{picture}")).exists());
        assert_eq!(
            said.contains("generate it with --image tga"),
            picture == "d6m",
            "{said}"
        );
    }
}

#[test]
fn a_bridge_may_cross_a_seam_only_in_our_painting() {
    let (relief, painted) = (Sandbox::new(), Sandbox::new());
    relief.ok(&format!("{WORLD} --sea 0"));
    painted.ok(&format!("{WORLD} --sea 0 --image tga"));
    // Provinces are numbered from the south, so these neighbours lie at opposite edges.
    let text = relief.text("W/W.map");
    let north = text
        .lines()
        .filter_map(|it| it.strip_prefix("#neighbour 1 "))
        .next_back()
        .unwrap();
    let call = format!("edit W/W.map --border 1-{north}=bridge --no-preview");
    let run = relief.run(&call);
    assert!(
        run.code != 0 && run.stderr.contains("a bridge over the map's edge"),
        "{}",
        run.stderr
    );
    painted.ok(&call);
}

#[test]
fn a_waste_that_an_edit_makes_in_the_heat_is_a_desert() {
    const DESERT: u64 = 1 << 61;
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{WORLD} --sea 0 --hot 100 --cold 0 --percent 0"));
    let mask = |map: &str| {
        let text = sandbox.text(map);
        let mask = text
            .lines()
            .filter_map(|it| it.strip_prefix("#terrain 7 "))
            .next_back();
        mask.unwrap().parse::<u64>().unwrap()
    };
    sandbox.ok("edit W/W.map --terrain 7=waste --name Sand --no-preview");
    sandbox.ok("edit W/Sand.map --terrain 7=farm --name Green --no-preview");
    assert_eq!(
        [mask("W/Sand.map") & DESERT, mask("W/Green.map") & DESERT],
        [DESERT, 0]
    );
}

#[test]
fn evening_out_a_desert_leaves_sand_only_on_its_wastes() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 4 --seed 2 --biome desert --image d6m --name W --no-preview");
    sandbox.ok("edit W/W.map --move-start 1=12 --rebalance --no-preview");
    let wastes = |map: &str| {
        let text = sandbox.text(map);
        let masks = text.lines().filter_map(|it| {
            it.strip_prefix("#terrain ")?
                .split(' ')
                .nth(1)?
                .parse()
                .ok()
        });
        let masks: Vec<u64> = masks.take(64).collect();
        assert!(
            masks.iter().all(|it| it >> 61 == 0 || it & 64 != 0),
            "{masks:?}"
        );
        Vec::from_iter(masks.into_iter().map(|it| it & 64))
    };
    assert!(wastes("W/W.map") != wastes("W/W_SR.map"));
}

#[test]
fn a_thumbnail_has_the_caves_only_if_a_start_is_shown_there() {
    let height = |flags: &str| {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "generate --players 3 --size 800x600 --seeds 1..1 --name W {flags}"
        ));
        picture(&sandbox, "thumbnails/W_1.png").height()
    };
    assert_eq!(height("--caves"), 360);
    assert_eq!(height("--cave-starts 1 --hide-starts"), 360);
    assert_eq!(height("--cave-starts 1"), 576);
}
