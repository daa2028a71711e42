//! Packs of scripts as zip files.

#[path = "../../../src/tests/zipping.rs"]
mod zipping;

use semirandom::{ErrorKind, MapMaker, Options, UserFiles};

pub(crate) use self::zipping::zipped;
use crate::sandbox::Sandbox;

const FILES: [(&str, &str); 2] = [
    (
        "my/Mill_A_M_.gan",
        "#landname \"Old Mill\"\r\n@INCLUDE wheel\r\n",
    ),
    ("my/parts/wheel.inc", "#lab\r\n"),
];
const BROKEN: [(&str, &str); 1] = [("my\\Bad_R.gan", "#lab\n@RANDOM landname NOWHERE\n")];

#[test]
fn a_pack_gives_the_same_map_as_its_folder() {
    let sandbox = Sandbox::with_map();
    FILES
        .iter()
        .for_each(|(name, text)| sandbox.write(name, text));
    sandbox.write("Pack.ZIP", zipped(FILES));
    let call = "apply Isle.map --seed 1 --name A --no-bundled --replace-names";
    sandbox.ok(&format!("{call} --gan my -o loose"));
    for flag in ["gan", "lists", "gods"] {
        sandbox.ok(&format!("{call} --{flag} Pack.ZIP -o {flag}"));
        let map = sandbox.text(&format!("{flag}/A.map"));
        assert!(map.contains("Old Mill") && map == sandbox.text("loose/A.map"));
    }
    assert_eq!(sandbox.run("check Pack.ZIP").code, 0);
}

#[test]
fn check_names_the_line_in_the_pack_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("pack.zip", zipped(BROKEN));
    let run = sandbox.run("check pack.zip --fix");
    let said = run.stdout + &run.stderr;
    assert!(
        run.code == 1 && said.contains("pack.zip/my/Bad_R.gan:2"),
        "{said}"
    );
    assert!(said.contains("--fix cannot change a zip"), "{said}");
    assert_eq!(sandbox.files(), ["pack.zip"]);
    assert_eq!(sandbox.bytes("pack.zip"), zipped(BROKEN));
}

#[test]
fn a_damaged_pack_stops_the_run() {
    let sandbox = Sandbox::with_map();
    sandbox.write("pack.zip", &zipped(FILES)[..99]);
    sandbox.fails(
        "apply Isle.map --gan pack.zip",
        1,
        "pack.zip: the zip is damaged",
    );
    let report = sandbox.report("check pack.zip").to_string();
    assert!(report.contains("the zip is damaged"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_pack_is_never_written_over() {
    let sandbox = Sandbox::with_map();
    sandbox.write("pack.zip", zipped(FILES));
    std::os::unix::fs::symlink("pack.zip", sandbox.path("A.map")).unwrap();
    let call = "apply Isle.map --gan pack.zip --no-bundled --name A --force";
    sandbox.fails(call, 1, "part of the input");
}

#[test]
fn a_program_adds_a_pack_as_bytes() {
    let mut files = UserFiles::default();
    for zip in [b"PK".to_vec(), zipped([("readme.txt", "")])] {
        assert_eq!(
            files.add_pack("p.zip", &zip).unwrap_err().kind(),
            ErrorKind::Script
        );
    }
    files.add_pack("p.zip", &zipped(BROKEN)).unwrap();
    let mut options = Options::default();
    options.set("players", 2).unwrap();
    let refusal = MapMaker::generating(&options, &files).err().unwrap();
    assert!(
        refusal.to_string().contains("p.zip/my/Bad_R.gan:2"),
        "{refusal}"
    );
}

#[test]
fn a_script_under_a_name_that_makes_it_none_is_pointed_out() {
    let (camp, mill) = (
        "scripts/as_text/Camp_R_U_.gan",
        "scripts/as_text/Mill_R_U_.txt",
    );
    let sandbox = Sandbox::with_faults(&["Forced.map", camp, mill]);
    let readme = "Unzip this anywhere.\nEach script has lines like\n#commander 34\n";
    sandbox.write("scripts/as_text/notes.txt", readme);
    sandbox.write("scripts/as_text/old map.txt", sandbox.bytes("Forced.map"));
    let zip = zipped([camp, mill, "scripts/as_text/notes.txt"].map(|it| (it, sandbox.bytes(it))));
    sandbox.write("pack.zip", &zip);
    let warning = "Mill_R_U_.txt: this is a script, but it is skipped, \
                   as its name does not end in .gan; rename it to Mill_R_U_.gan";
    for path in ["scripts/as_text", "pack.zip"] {
        let call = format!("apply Forced.map --gan {path} --force");
        let said = sandbox.ok(&call).stderr;
        assert!(
            said.contains(warning) && said.matches("is skipped").count() == 1,
            "{said}"
        );
        sandbox.fails(&format!("{call} --strict"), 1, warning);
    }
    for path in ["scripts/as_text", "pack.zip", mill] {
        let report = sandbox.report(&["check", path]);
        assert_eq!(report["warnings"], 1, "{path}");
        assert_eq!(report["diagnostics"][0]["code"], "misnamed-file");
    }
    let alone = zipped([(mill, sandbox.bytes(mill))]);
    let error = UserFiles::default().add_pack("p.zip", &alone).unwrap_err();
    assert!(error.to_string().ends_with(warning), "{error}");
}

#[test]
fn so_are_gods_and_treasure_lists() {
    for (name, text, meant) in [
        ("Sage_ANY_A_", "#god 251\n#mag_astral 4", "Sage_ANY_A_.god"),
        (
            "loot.TXT",
            "# Ours\ntreasure ours\narch RING\nend",
            "loot.treasures",
        ),
        (
            "Den_R.gan.txt.txt",
            "@2 landname\n\"A\"\n\"B\"",
            "Den_R.gan",
        ),
    ] {
        let report = Sandbox::with(&[(name, text)]).report("check .");
        assert_eq!(
            report["diagnostics"][0]["help"],
            format!("rename it to {meant}")
        );
    }
}
