//! The library, as a hosting bot would use it.

use semirandom::{ErrorKind, MapMaker, Options, Seed, UserFiles, World};

use crate::sandbox::{EXAMPLE, Sandbox};

const DEN: (&str, &str) = (
    "Den_R_M_.gan",
    "@WEIGHT 500\n#commander 519\n#units 5..20 518",
);

fn options(settings: &str) -> Options {
    toml::from_str(settings).unwrap()
}

#[test]
fn the_same_settings_and_scripts_give_the_command_lines_bytes() {
    let settings = "game = 5\nera = 'ma'\nnations = ['Ulm', 'Man']\nai = 'Man'\nstrength = 'hard'\ntitle = 'The War'";
    let sandbox = Sandbox::with(&[("s.toml", settings), ("Isle.map", EXAMPLE), DEN]);
    sandbox.ok("generate --config s.toml --gan . --seed 4 --name W");
    sandbox.ok("apply Isle.map --config s.toml --gan . --seed 4 --name W -o filled");
    let mut files = UserFiles::default();
    files.add_script(DEN.0, DEN.1.as_bytes()).unwrap();
    for (folder, maker) in [
        ("W", MapMaker::generating(&options(settings), &files)),
        (
            "filled",
            MapMaker::applying(&[EXAMPLE.as_bytes()], &options(settings), &files),
        ),
    ] {
        for file in maker.unwrap().draft(Seed(4)).unwrap().files("W").unwrap() {
            assert!(
                file.bytes == sandbox.bytes(&format!("{folder}/{}", file.name)),
                "{}",
                file.name
            );
        }
        assert!(
            sandbox
                .text(&format!("{folder}/W.map"))
                .contains("-- script: Den")
        );
    }
}

#[test]
fn missed_targets_are_named() {
    let map = b"#domversion 450\n#neighbour 1 2\n#neighbour 2 3\n#start 1\n#start 3";
    let maker = MapMaker::applying(&[map], &Options::default(), &UserFiles::default()).unwrap();
    let draft = maker.draft(Seed(1)).unwrap();
    let missed: Vec<_> = draft
        .missed()
        .iter()
        .map(|it| (it.figure, it.value, it.target))
        .collect();
    assert_eq!(missed, [("rival_min", 2.0, 4.0), ("ring_min", 1.0, 4.0)]);
    assert!(!draft.is_fair() && draft.unfairness() >= 2000.0);
}

#[test]
fn errors_can_be_told_apart() {
    let none = UserFiles::default();
    let generating =
        |settings, files: &UserFiles| MapMaker::generating(&options(settings), files).err();
    let applying = |map: &str, settings| {
        MapMaker::applying(&[map.as_bytes()], &options(settings), &none).err()
    };
    let duel = MapMaker::generating(&options("players = 2"), &none).unwrap();
    for (error, kind, words) in [
        (
            generating("hot = 60\ncold = 60", &none),
            ErrorKind::Options,
            "more than 100",
        ),
        (
            applying(EXAMPLE, "no-starts = true\nai-count = 2"),
            ErrorKind::Options,
            "--no-starts cannot go with --ai-count",
        ),
        (
            applying(EXAMPLE, "no-starts = true\nteams = 2"),
            ErrorKind::Options,
            "--no-starts cannot go with --teams",
        ),
        (
            generating("nations = 'Mordor'", &none),
            ErrorKind::Players,
            "Mordor",
        ),
        (
            applying("", ""),
            ErrorKind::Map,
            "Map.map: the file is empty",
        ),
        (
            applying(&format!("{EXAMPLE}#start 1\n"), "players = 30"),
            ErrorKind::NoRoom,
            "--new-starts",
        ),
        (
            generating("", none.clone().add_script("Bad_R.gan", b"@5 xp").unwrap()),
            ErrorKind::Script,
            "Bad_R.gan:1",
        ),
        (
            none.clone().add_script("notes.txt", b"").err(),
            ErrorKind::Script,
            "notes.txt",
        ),
        (
            generating("", none.clone().add_game_data("BaseI.csv", b"")),
            ErrorKind::GameData,
            "BaseU.csv",
        ),
        (
            duel.draft(Seed(1)).unwrap().files("my map").err(),
            ErrorKind::Name,
            "MyMap",
        ),
    ] {
        let error = error.expect(words);
        assert!(
            error.kind() == kind && error.to_string().contains(words),
            "{error:?}"
        );
    }
}

#[test]
fn a_saved_world_paints_the_same_pictures_and_a_damaged_one_is_refused() {
    for settings in [
        "players = 2\ncaves = true",
        "players = 3\ngame = 5\nwrap = 'none'",
    ] {
        let maker = MapMaker::generating(&options(settings), &UserFiles::default()).unwrap();
        let draft = maker.draft(Seed(9)).unwrap();
        let saved = String::from_utf8(draft.world().unwrap().save()).unwrap();
        let mut pictures = draft.files("W").unwrap();
        pictures.retain(|file| !file.name.ends_with(".map"));
        let loaded = World::load(saved.as_bytes()).unwrap();
        assert!(pictures.len() == 2 && loaded.pictures("W").unwrap() == pictures);
        assert_eq!(loaded.save(), saved.as_bytes());
        for (text, words) in [
            (&saved[..saved.len() / 2], "cut short"),
            (&saved.replacen("\"x\":", "\"x\":1", 1), "damaged"),
            (&saved.replacen(":1,", ":2,", 1), "newer"),
        ] {
            let error = World::load(text.as_bytes()).unwrap_err();
            assert!(
                error.kind() == ErrorKind::SavedWorld && error.to_string().contains(words),
                "{error}"
            );
        }
    }
}
