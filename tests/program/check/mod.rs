//! `check` and `new`, as a user runs them.

mod buildings;
mod mods;
mod names;
mod new;
mod pictures;
mod real_data;
pub mod report;
mod slips;

use self::report::brief;
use crate::sandbox::Sandbox;

#[test]
fn the_bundled_library_passes_strictly_in_each_game() {
    for game in ["3", "4", "5", "6"] {
        let report = Sandbox::new().report(&["check", "--strict", "--game", game]);
        assert_eq!(brief(&report), [""; 0], "Dominions {game}");
        assert_eq!(report["unverified"], 0);
        assert!(report["files"].as_u64() > Some(300));
    }
}

#[test]
fn every_fault_of_every_file_comes_in_one_run() {
    let sandbox = Sandbox::with(&[
        (
            "my/Den_MNT_FTS.gan",
            "#land 3\n#units 5 17\n@RANDOM landname FORREST",
        ),
        ("my/gods/Ulf_0_A_EA_.god", "#god 1 34"),
        ("my/HATS_DATA1.txt", "Dragon Helmet\nHorned Helmit"),
        ("my/loot.treasures", "treasure mine\nlist nowhere\nend"),
        ("my/empty.map", "#dom2title Empty"),
        ("my/._Den.gan", "\0"),
        ("my/notes.txt", "anything"),
    ]);
    assert_eq!(
        brief(&sandbox.report(&["check", "my", "lost.gan", "my/HATS_DATA1.txt"])),
        [
            "Den_MNT_FTS.gan:0 error bad-flag",
            "Den_MNT_FTS.gan:1 error land-in-body",
            "Den_MNT_FTS.gan:2 error no-commander",
            "Den_MNT_FTS.gan:3 error unknown-list",
            "HATS_DATA1.txt:2 warning unknown-item",
            "Ulf_0_A_EA_.god:1 error wrong-nation",
            "loot.treasures:2 error treasure-unknown-list",
            "empty.map:0 error no-provinces",
            "lost.gan:0 error file-problem",
        ]
    );
}

#[test]
fn the_exit_code_follows_the_gravest_fault() {
    let sandbox = Sandbox::with(&[
        ("Ok.gan", "#lab"),
        ("Odd.gan", "#labb"),
        ("Bad.gan", "#xp 5"),
        ("none/a.txt", ""),
    ]);
    for (args, code) in [
        (&["check", "Ok.gan", "--strict"][..], 0),
        (&["check", "Odd.gan"], 0),
        (&["check", "Odd.gan", "--strict"], 1),
        (&["check", "Bad.gan"], 1),
        (&["check", ".", "--skip", "bad"], 0),
        (&["check", "none"], 1),
        (&["check", "--game", "7"], 2),
    ] {
        assert_eq!(sandbox.run(&args.to_vec()).code, code, "{args:?}");
    }
}

#[test]
fn lists_and_fragments_are_found_in_the_folder_or_beside_the_file() {
    let sandbox = Sandbox::with(&[
        ("my/Den.gan", "@RANDOM landname MOOR\n@INCLUDE lair"),
        ("my/MOOR_DATA1.txt", "Black Moor"),
        ("my/lair.inc", "#lab"),
        ("other/Den.gan", "@RANDOM landname MOOR"),
    ]);
    assert_eq!(sandbox.run(&["check", "my", "--strict"]).code, 0);
    assert_eq!(sandbox.run(&["check", "my/Den.gan", "--strict"]).code, 0);
    assert_eq!(sandbox.run(&["check", "other"]).code, 1);
    assert_eq!(sandbox.run(&["check", "other", "--lists", "my"]).code, 0);
}

#[test]
fn two_files_of_one_name_are_both_checked() {
    let sandbox = Sandbox::with(&[("a/Den.gan", "#xp 1"), ("b/Den.gan", "\n#xp 1")]);
    assert_eq!(
        brief(&sandbox.report(&["check", "."])),
        [
            "Den.gan:0 warning duplicate-script",
            "Den.gan:1 error no-commander",
            "Den.gan:2 error no-commander"
        ]
    );
}

#[test]
fn what_cannot_be_verified_is_counted_in_one_note() {
    let sandbox = Sandbox::with(&[(
        "Den.gan",
        "#commander 9001\n#units 5 9001\n#feature \"Far Place\"",
    )]);
    let run = sandbox.run(&["check", "Den.gan", "--strict"]);
    assert_eq!(
        (run.code, run.stdout.matches("--game-data").count()),
        (0, 1)
    );
    assert!(run.stdout.contains("cannot verify 2 "), "{}", run.stdout);
}

#[test]
fn fix_makes_only_the_certain_corrections_and_keeps_the_rest_of_the_file() {
    let sandbox = Sandbox::new();
    let wrong =
        b"-- Utg\xE5rd\r\n#comander 34\r\n#additem \"Ring of Wizardy\r\n#additem \"Stone Boots\"";
    let right = b"-- Utg\xE5rd\r\n#commander 34\r\n#additem \"Ring of Wizardry\"\r\n#additem \"Stone Boots\"";
    sandbox.write("Den.gan", wrong);
    assert_eq!(sandbox.run(&["check", "Den.gan"]).code, 1);
    assert_eq!(sandbox.bytes("Den.gan"), wrong);
    let run = sandbox.run(&["check", "Den.gan", "--fix"]);
    assert_eq!((run.code, &sandbox.bytes("Den.gan")[..]), (0, &right[..]));
    assert!(
        run.stdout
            .contains("Den.gan:2\n  - #comander 34\n  + #commander 34\n"),
        "{}",
        run.stdout
    );
    let again = sandbox.report(&["check", "Den.gan", "--fix"]);
    assert_eq!(again["fixed"], serde_json::json!([]));
    assert_eq!(brief(&again), ["Den.gan:4 warning unknown-item"]);
    assert_eq!(sandbox.files(), ["Den.gan"]);
}

#[test]
fn fix_adds_a_line_with_the_files_own_ending() {
    let sandbox = Sandbox::with(&[(
        "a.treasures",
        "treasure a\r\narch HELMET\r\narch BOOTS\r\nend\r\n",
    )]);
    assert_eq!(sandbox.run(&["check", ".", "--fix", "--strict"]).code, 0);
    assert_eq!(
        sandbox.bytes("a.treasures"),
        b"treasure a\r\narch HELMET\r\nmore\r\narch BOOTS\r\nend\r\n"
    );
}

#[test]
fn fix_leaves_what_it_may_not_or_cannot_be_sure_to_change() {
    let god = "#god 1 34\n#dominionstr 1 5";
    let sandbox = Sandbox::with(&[("Ulf_0_A_EA_.god", god), ("Locked.gan", "#labb")]);
    let locked = sandbox.path("Locked.gan");
    let mut permissions = std::fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&locked, permissions).unwrap();
    let report = sandbox.report(&["check", ".", "--fix"]);
    assert!(brief(&report).contains(&"Locked.gan:0 error file-problem".into()));
    assert_eq!(sandbox.bytes("Ulf_0_A_EA_.god"), god.as_bytes());
    assert_eq!(sandbox.bytes("Locked.gan"), b"#labb");
}

#[test]
fn what_passes_a_limit_is_refused_by_name() {
    let sandbox = Sandbox::with(&[("wide/A.gan", "@INCLUDE f0"), ("deep/A.gan", "@INCLUDE f0")]);
    for level in 0..40 {
        let next = format!("@INCLUDE f{}\n", level + 1);
        let (wide, deep) = (format!("wide/f{level}.inc"), format!("deep/f{level}.inc"));
        sandbox.write(
            &wide,
            if level < 20 {
                next.repeat(9)
            } else {
                "#lab".into()
            },
        );
        sandbox.write(&deep, if level < 39 { &next } else { "#lab" });
    }
    sandbox.write("big/A.gan", "#lab\n".repeat(1 << 20));
    for (path, limit) in [
        ("wide", "10,000 lines"),
        ("deep", "limit of 32"),
        ("big", "4 MiB"),
    ] {
        let run = sandbox.run(&["check", path]);
        assert!(
            run.code == 1 && run.stdout.contains(limit),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn a_mods_unit_is_checked_like_any_other() {
    let sandbox = Sandbox::with(&[
        (
            "eel.dm",
            "#newmonster 7777\n#name \"Moon Eel\"\n#aquatic\n#end",
        ),
        ("Den.gan", "#commander 7777"),
    ]);
    assert_eq!(sandbox.report(&["check", "Den.gan"])["unverified"], 1);
    assert_eq!(
        brief(&sandbox.report(&["check", "Den.gan", "--mod", "eel.dm"])),
        ["Den.gan:1 error wrong-habitat"]
    );
}

#[test]
fn a_map_that_we_make_passes_with_its_planes_as_one_file() {
    let sandbox = Sandbox::new();
    let generate = [
        "generate",
        "--players",
        "2",
        "--caves",
        "--seed",
        "1",
        "--name",
        "Duel",
        "--no-preview",
    ];
    assert_eq!(sandbox.run(&generate).code, 0);
    for path in ["Duel", "Duel/Duel_plane2.map"] {
        let report = sandbox.report(&["check", path]);
        assert_eq!((brief(&report), &report["files"]), (vec![], &1.into()));
    }
    std::fs::remove_file(sandbox.path("Duel/Duel.d6m")).unwrap();
    assert!(brief(&sandbox.report(&["check", "Duel"]))[0].ends_with("error missing-picture"));
}
