//! The library, as a hosting bot would use it.

use semirandom::{
    Audience, ErrorKind, Game, MapDraft, MapMaker, Options, Seed, Stop, UserFiles, World,
};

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
            (&saved.replacen(":2,", ":3,", 1), "newer"),
        ] {
            let error = World::load(text.as_bytes()).unwrap_err();
            assert!(
                error.kind() == ErrorKind::SavedWorld && error.to_string().contains(words),
                "{error}"
            );
        }
    }
}

/// The folder of a world that the command line has written.
fn map_files(sandbox: &Sandbox, folder: &str) -> UserFiles {
    let mut files = UserFiles::default();
    for (path, bytes) in sandbox.snapshot() {
        if let Some(name) = path.strip_prefix(folder) {
            files.add_map_file(&format!("any/{name}"), &bytes);
        }
    }
    files
}

#[track_caller]
fn assert_written(map: &MapDraft, sandbox: &Sandbox, folder: &str, name: &str) {
    let files = map.files(name).unwrap();
    let mut written = sandbox.snapshot();
    written.retain(|path, _| path.starts_with(folder) && !path.ends_with(".world.json"));
    assert_eq!(files.len(), written.len(), "{:?}", written.keys());
    for file in files {
        assert!(
            file.bytes == written[&format!("{folder}{}", file.name)],
            "{}",
            file.name
        );
    }
}

#[test]
fn a_map_is_opened_judged_edited_and_filled_as_on_the_command_line() {
    for settings in ["--game 5", "--caves"] {
        let sandbox = Sandbox::new();
        let made = sandbox.json(&format!(
            "generate --players 2 --seed 4 --name W --no-preview --spoilers {settings}"
        ));
        let place = made["spoilers"][0]["province"].to_string();
        let (files, none) = (map_files(&sandbox, "W/"), Options::default());

        let mut map = MapDraft::open("W.map", &none, &files).unwrap();
        let inspected = sandbox.json("inspect W/W.map");
        assert_eq!(inspected["verdict"], map.verdict());
        let territory = inspected["figures"]["territory"].as_f64().unwrap();
        assert!((territory - map.figures().territory.unwrap()).abs() < 1e-12);
        assert_written(&map, &sandbox, "W/", "W");

        let edited = sandbox.json(
            &format!("edit W/W.map --terrain 3=swamp --reroll {place} --title War --name E -o edited --no-preview"),
        );
        assert_eq!(
            map.edit("terrain", "3=swamp").unwrap()[0],
            edited["changes"][0]["what"]
        );
        let refusal = map.edit("clear", "999").unwrap_err();
        assert_eq!(
            (refusal.kind(), refusal.code()),
            (ErrorKind::Edit, "no-such-province")
        );
        map.edit("reroll", &place).unwrap();
        map.edit("title", "War").unwrap();
        assert_written(&map, &sandbox, "edited/", "E");
        assert!(map.world().unwrap().save() == sandbox.bytes("edited/E.world.json"));

        sandbox.ok("apply W/W.map --seed 2 --title War --name F -o filled");
        let maker = MapMaker::applying_to("W.map", &options("title = 'War'"), &files).unwrap();
        let filled = maker.draft(Seed(2)).unwrap();
        assert_written(&filled, &sandbox, "filled/", "F");
        sandbox.ok("pack filled/F.map");
        let zip = &filled.zips("F", Audience::Server).unwrap()[0];
        assert!(zip.bytes == sandbox.bytes(&zip.name), "{}", zip.name);
    }
}

#[test]
fn a_new_world_is_edited_as_its_files_would_be() {
    let sandbox = Sandbox::new();
    let made = sandbox.json("generate --players 2 --game 5 --seed 4 --no-preview --spoilers");
    let place = made["spoilers"][0]["province"].to_string();
    sandbox.ok(&format!("edit world_4/world_4.map --rename 1=Wood --reroll {place} --title War --name E -o edited --no-preview"));
    let maker =
        MapMaker::generating(&options("players = 2\ngame = 5"), &UserFiles::default()).unwrap();
    let mut map = maker.draft(Seed(4)).unwrap();
    for (change, value) in [("rename", "1=Wood"), ("reroll", &place), ("title", "War")] {
        map.edit(change, value).unwrap();
    }
    assert_written(&map, &sandbox, "edited/", "E");
}

#[test]
fn an_error_gives_its_code_its_place_and_the_options_that_would_help() {
    let mut files = UserFiles::default();
    files.add_map_file("Isle.map", format!("{EXAMPLE}#start 1\n").as_bytes());
    let error = MapMaker::applying_to("Isle.map", &options("players = 30"), &files)
        .err()
        .unwrap();
    assert_eq!(
        (error.code(), error.file()),
        ("start-count-differs", Some("Isle.map"))
    );
    assert_eq!(error.options(), ["new-starts"]);
    let error = MapDraft::open("Other.map", &Options::default(), &files)
        .err()
        .unwrap();
    assert_eq!(
        (error.kind(), error.code()),
        (ErrorKind::File, "no-such-file")
    );
    files.add_script("Bad_R.gan", b"#lab\n@5 xp").unwrap();
    let error = MapMaker::generating(&Options::default(), &files)
        .err()
        .unwrap();
    assert_eq!((error.file(), error.line()), (Some("Bad_R.gan"), Some(2)));
}

#[test]
fn a_stop_ends_a_draft_and_leaves_the_maker_usable() {
    let (maker, stop) = (MapMaker::worlds(Game::Dom6, 2).unwrap(), Stop::default());
    stop.request();
    let error = maker.draft_until(Seed(1), &stop).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Stopped);
    assert_eq!(maker.draft(Seed(1)).unwrap().figures().starts, 2);
}

#[test]
fn drafts_are_edited_side_by_side_and_keep_their_warnings() {
    use rayon::prelude::*;

    let maker =
        MapMaker::generating(&options("players = 2\nquests = 90"), &UserFiles::default()).unwrap();
    (1..=6).into_par_iter().for_each(|seed| {
        let mut map = maker.draft(Seed(seed)).unwrap();
        map.edit("title", "War").unwrap();
        map.edit("rename", "1=Wood").unwrap();
        let warnings = map.warnings();
        assert_eq!(
            warnings
                .iter()
                .filter(|it| it.contains("of 90 quests"))
                .count(),
            1,
            "{warnings:?}"
        );
    });
}

#[test]
fn a_program_gets_every_fault_of_its_scripts_and_a_person_the_first_few() {
    let (text, mut files) = ("@5 xp\n", UserFiles::default());
    let sandbox = Sandbox::new();
    for number in 0..15 {
        let name = format!("Bad{number}_R.gan");
        files.add_script(&name, text.as_bytes()).unwrap();
        sandbox.write(&name, text);
    }
    let error = MapMaker::generating(&Options::default(), &files)
        .err()
        .unwrap();
    assert!((0..15).all(|it| error.to_string().contains(&format!("Bad{it}_R.gan"))));
    let said = sandbox.run("generate --gan . --strict").stderr;
    assert_eq!(said.matches("error: ").count(), 13, "{said}");
    assert!(
        said.contains(" more; `semirandom check` lists them all"),
        "{said}"
    );
}
