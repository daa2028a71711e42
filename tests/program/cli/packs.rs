//! Packs of scripts as zip files.

#[path = "../../../src/tests/zipping.rs"]
mod zipping;

use semirandom::{ErrorKind, MapMaker, Options, UserFiles};

use self::zipping::zipped;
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
