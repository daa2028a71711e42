//! `pack` and `--zip`.

use std::fs;

use super::bot::{entries, names, unpack, upload};
use crate::sandbox::{Run, Sandbox};

pub const WORLD: &str = "generate --players 2 --size 600x450 --seed 1 --name W";
/// One plane and two, each kind of picture, sheets and stories.
pub const KINDS: [(u32, &str); 7] = [
    (6, ""),
    (6, "--caves --stories"),
    (6, "--caves --image tga"),
    (6, "--caves --sheets --stories"),
    (5, "--stories"),
    (4, "--stories"),
    (3, ""),
];

fn file<'a>(entries: &'a [(String, Vec<u8>)], name: &str) -> &'a [u8] {
    &entries.iter().find(|it| it.0 == name).expect(name).1
}

#[test]
fn the_bot_takes_every_zip_for_a_server_and_gets_the_games_files_and_no_other() {
    for (game, flags) in KINDS {
        let sandbox = Sandbox::new();
        let summary = sandbox.json(&format!("{WORLD} --game {game} {flags} --zip"));
        let packed = sandbox.json("pack W/W.map -o packed");
        assert_eq!(packed["warnings"].to_string(), "[]", "{flags}");
        let zips = ["W.zip", "W_stories.zip"];
        for zip in &zips[..1 + usize::from(flags.contains("stories"))] {
            upload(&sandbox, zip, game);
            assert!(
                sandbox.bytes(zip) == sandbox.bytes(&format!("packed/{zip}")),
                "{flags}"
            );
        }
        let mut served = sandbox.snapshot();
        served.retain(|path, _| path.starts_with("server/"));
        let outputs = summary["outputs"].as_array().unwrap().iter();
        let own = outputs.filter(|it| {
            ["map", "plane", "picture", "mod"].contains(&it["role"].as_str().unwrap())
        });
        assert_eq!(own.clone().count(), served.len(), "{flags}");
        for (path, bytes) in served {
            let name = path.rsplit('/').next().unwrap();
            assert!(bytes == sandbox.bytes(&format!("W/{name}")), "{path}");
        }
    }
}

#[test]
fn a_map_with_an_awkward_name_is_renamed_with_all_its_files() {
    for (own, sent) in [
        ("My world", "MyWorld"),
        ("__W", "W"),
        ("dark_forest", "DarkForest"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "{WORLD} --caves --stories --image tga --no-preview"
        ));
        for ending in [".map", "_plane2.map"] {
            fs::rename(
                sandbox.path(format!("W/W{ending}")),
                sandbox.path(format!("W/{own}{ending}")),
            )
            .unwrap();
        }
        let before = sandbox.snapshot();
        let run = sandbox.run(&["pack", &format!("W/{own}.map")]);
        assert!(
            run.code == 0 && run.stderr.contains(&format!("is called {sent}")),
            "{}",
            run.stderr
        );
        let map = upload(&sandbox, &format!("{sent}.zip"), 6);
        let stories = upload(&sandbox, &format!("{sent}_stories.zip"), 6);
        sandbox.ok(&format!("check {map} --strict"));
        assert!(sandbox.text(&stories).contains("#newevent"));
        assert!(
            before
                .iter()
                .all(|(path, bytes)| sandbox.bytes(path) == *bytes)
        );
    }
}

#[test]
fn changes_by_hand_are_packed_and_an_installed_mod_is_found() {
    let sandbox = Sandbox::new();
    let mut install = sandbox.command(&format!("{WORLD} --game 5 --stories --install"));
    assert!(
        install
            .env("DOM5_CONF", sandbox.path("game"))
            .output()
            .unwrap()
            .status
            .success()
    );
    for path in ["game/maps/W.map", "game/mods/W_stories.dm"] {
        sandbox.write(path, sandbox.text(path).replace("Tale of", "Song of"));
    }
    sandbox.ok("pack game/maps/W.map");
    for (zip, own) in [
        ("W.zip", "game/maps/W.map"),
        ("W_stories.zip", "game/mods/W_stories.dm"),
    ] {
        assert_eq!(sandbox.text(&upload(&sandbox, zip, 5)), sandbox.text(own));
    }
    sandbox.warns(
        "pack game/maps/W.map --name Other",
        "without any change of yours",
    );
    fs::remove_file(sandbox.path("game/mods/W_stories.dm")).unwrap();
    sandbox.warns("pack game/maps/W.map -o again.zip", "the mod is made anew");
    assert_eq!(names(&sandbox.bytes("again_stories.zip")), ["W_stories.dm"]);
}

#[test]
fn a_map_that_lacks_a_picture_or_a_plane_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{WORLD} --caves --no-preview"));
    let lose = |name: &str| fs::remove_file(sandbox.path("W").join(name)).unwrap();
    lose("W.world.json");
    lose("W_plane2.map");
    sandbox.refuses(
        "pack W/W.map",
        "its plane W_plane2.map is missing, as W_plane2.d6m is there",
    );
    lose("W_plane2.d6m");
    sandbox.refuses("pack W/W.map --for players", "leads nowhere");
    sandbox.refuses(
        "edit W/W.map --rename 1=A --zip",
        "its plane W_plane2.map is missing",
    );
    sandbox.write("W/W.d6m", &sandbox.bytes("W/W.d6m")[..1000]);
    sandbox.refuses("pack W/W.map", "W.d6m: ");
    lose("W.d6m");
    sandbox.refuses("pack W/W.map", "its picture W.d6m is not beside it");
    sandbox.refuses("apply W/W.map --zip", "its picture W.d6m is not beside it");
}

#[test]
fn a_picture_that_no_server_takes_is_refused_and_one_that_is_absent_is_named() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{WORLD} --game 5 --no-preview"));
    sandbox.write(
        "W/W.map",
        sandbox.text("W/W.map") + "#setland 1\n#skybox \"red sky.tga\"\n",
    );
    sandbox.warns("pack W/W.map -o first", "red sky.tga is not beside the map");
    sandbox.write("W/red sky.tga", "a sky");
    sandbox.refuses(
        "pack W/W.map",
        "servers would not take the picture red sky.tga",
    );
    sandbox.ok("pack W/W.map --for players");
    assert!(names(&sandbox.bytes("W_players.zip")).contains(&"maps/red sky.tga".into()));
}

#[test]
fn the_players_learn_no_start_and_no_guardian_outside_the_games_files() {
    for flags in [
        "",
        "--image tga --stories --nations Ulm,Man --era ma --rename Man=Avalon --ai Man",
    ] {
        let sandbox = Sandbox::new();
        let summary = sandbox.json(&format!(
            "{WORLD} {flags} --spoilers --verbose --for players"
        ));
        sandbox.ok("pack W/W.map --for players -o packed");
        sandbox.ok(&format!(
            "{WORLD} {flags} --hide-starts -o hidden --gazetteer g.html"
        ));
        for zip in ["W_players.zip", "packed/W_players.zip"] {
            let mut extras = entries(&sandbox.bytes(zip));
            extras.retain(|(name, _)| {
                !name.starts_with("maps/W/") && !name.starts_with("mods/W_stories/")
            });
            assert_eq!(
                Vec::from_iter(extras.iter().map(|it| &it.0)),
                ["README.txt", "W_preview.png", "W_gazetteer.html"]
            );
            let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgb8();
            assert!(
                pixels(file(&extras, "W_preview.png"))
                    == pixels(&sandbox.bytes("hidden/W/W_preview.png")),
                "{zip} {flags}"
            );
            let [note, guide] = ["README.txt", "W_gazetteer.html"]
                .map(|it| String::from_utf8_lossy(file(&extras, it)));
            let without_pictures = |page: &str| {
                Vec::from_iter(page.split('"').filter(|it| !it.starts_with("data:"))).concat()
            };
            assert!(
                without_pictures(&sandbox.text("g.html")).starts_with(&without_pictures(&guide)),
                "{zip} {flags}"
            );
            let capitals = summary["starts"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| &it["name"]);
            let places = summary["spoilers"].as_array().unwrap().iter();
            let guardians = places.flat_map(|it| it["guardians"].as_array().unwrap());
            for secret in capitals
                .chain(guardians)
                .filter_map(|it| it.as_str())
                .chain(["Avalon", "seed"])
            {
                assert!(
                    !note.contains(secret)
                        && !without_pictures(&guide).contains(&format!(">{}<", secret.trim())),
                    "{secret}"
                );
            }
            assert!(note.contains("%APPDATA%\\dominions6") && note.contains("\r\n"));
            assert!(
                names(&sandbox.bytes(zip))
                    .iter()
                    .all(|it| !it.ends_with(".json"))
            );
        }
    }
}

#[test]
fn the_gazetteer_tells_no_note_of_the_hosts_and_has_no_pins_whose_gaps_are_the_starts() {
    let sandbox = Sandbox::new();
    let guide = |flags: &str| {
        sandbox.ok(&format!("{WORLD} --players 4 --force {flags}"));
        let noted = "\n-- Ulm starts to the east of it.\n#commander";
        sandbox.write(
            "W/W.map",
            sandbox.text("W/W.map").replace("\n#commander", noted),
        );
        sandbox.ok("pack W/W.map --for players --force");
        let zip = entries(&sandbox.bytes("W_players.zip"));
        String::from_utf8(file(&zip, "W_gazetteer.html").into()).unwrap()
    };
    let (usual, crowded) = (guide(""), guide("--percent 60"));
    assert!(!usual.contains("to the east of it") && usual.contains("class=\"tale\""));
    for sign in ["id=\"pin-1\"", "· province ", "A land of"] {
        assert!(usual.contains(sign) && !crowded.contains(sign), "{sign}");
    }
    assert!(crowded.matches("<article").count() > usual.matches("<article").count());
}

#[test]
fn the_workshop_gets_its_folder_and_an_item_keeps_what_is_its_own() {
    for (game, side) in [(5, 128), (6, 256)] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("{WORLD} --game {game} --stories --for workshop"));
        let [visibility, id] = ["ws.txt", "ws_pfid"].map(|it| format!("dom{game}{it}"));
        for stem in ["W", "W_stories"] {
            let item = entries(&sandbox.bytes(&format!("{stem}_workshop.zip")));
            let banner =
                image::load_from_memory(file(&item, &format!("{stem}/banner.png"))).unwrap();
            assert_eq!((banner.width(), banner.height()), (side, side));
            assert_eq!(
                file(&item, &format!("{stem}/{visibility}")),
                b"Visibility = \"Private\"\n"
            );
            assert!(
                item.iter()
                    .all(|(name, _)| name.starts_with(&format!("{stem}/"))
                        && !name.contains("preview")
                        && !name.contains("json"))
            );
        }

        unpack(&sandbox, &sandbox.bytes("W_workshop.zip"), "maps/");
        let own = [
            (id.as_str(), "12345"),
            (&visibility, "Visibility = \"Public\""),
            ("banner.png", "mine"),
        ];
        own.iter()
            .for_each(|(name, text)| sandbox.write(&format!("maps/W/{name}"), text));
        sandbox.ok("pack maps/W/W.map --for workshop -o update");
        let update = entries(&sandbox.bytes("update/W_workshop.zip"));
        own.iter().for_each(|(name, text)| {
            assert_eq!(file(&update, &format!("W/{name}")), text.as_bytes())
        });
        let mut from_elsewhere = sandbox.command("pack W/W.map --for workshop -o again");
        Run::of(from_elsewhere.env(format!("DOM{game}_LOCALMAPS"), sandbox.path("maps")));
        assert!(sandbox.bytes("again/W_workshop.zip") == sandbox.bytes("update/W_workshop.zip"));
        sandbox.ok("pack maps/W/W.map --for workshop --name Other");
        assert!(
            names(&sandbox.bytes("Other_workshop.zip"))
                .iter()
                .all(|it| !it.ends_with(&id))
        );
    }
    Sandbox::new().fails(
        &format!("{WORLD} --game 4 --for workshop"),
        2,
        "Dominions 4 has no Workshop",
    );
}

#[test]
fn no_zip_is_replaced_unasked_or_outdated_in_silence() {
    let sandbox = Sandbox::with(&[("W.zip", "mine")]);
    sandbox.refuses(&format!("{WORLD} --zip"), "W.zip: the file already exists");
    sandbox.ok(&format!("{WORLD} --zip --force"));
    sandbox.ok("pack W/W.map");
    sandbox.warns(
        &format!("{WORLD} --force --percent 30"),
        "W.zip: this may hold the map that was replaced",
    );
    sandbox.refuses("pack W/W.map", "W.zip: the file already exists");
    sandbox.fails(
        "pack W/W.map --for server,players -o both.zip",
        2,
        "give -o a folder",
    );
}

#[test]
fn a_batch_zips_each_map_and_makes_a_lost_zip_again() {
    let sandbox = Sandbox::new();
    let call = "generate --players 2 --size 600x450 --seeds 1..2 --no-preview --zip -o out";
    sandbox.ok(call);
    let before = sandbox.snapshot();
    fs::remove_file(sandbox.path("out/world_2.zip")).unwrap();
    let again = sandbox.batch(call);
    assert_eq!(again[1]["outputs"][1]["role"], "map-zip");
    assert!(sandbox.snapshot() == before);
    sandbox.write("out/world_2.zip", sandbox.bytes("out/world_1.zip"));
    assert!(
        sandbox
            .run(call)
            .stderr
            .contains("world_2.zip: the file already exists")
    );
    assert_eq!(
        upload(&sandbox, "out/world_1.zip", 6),
        "server/maps/world_1/world_1.map"
    );
}
