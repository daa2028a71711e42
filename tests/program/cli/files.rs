//! The user's files: which belong to a map, and that none is ever lost.

use crate::sandbox::{EXAMPLE, Sandbox};

#[test]
fn a_further_plane_is_not_taken_for_a_map() {
    let sandbox = Sandbox::with_faults(&["Cellar.map", "Cellar_plane2.map", "Grid.tga"]);
    for command in ["apply", "inspect", "stats", "explain --province 1"] {
        let call = format!("{command} Cellar_plane2.map");
        sandbox.refuses(&call, "this is a plane of Cellar.map; give that file");
    }
    assert_eq!(
        sandbox.report("check Cellar_plane2.map"),
        sandbox.report("check ./Cellar.map")
    );
    std::fs::rename(
        sandbox.path("Cellar_plane2.map"),
        sandbox.path("Lost_PLANE3.MAP"),
    )
    .unwrap();
    sandbox.refuses(
        "apply Lost_PLANE3.MAP",
        "a plane of Lost.map; put that file beside it",
    );
}

#[test]
fn clearing_away_an_old_plane_spares_the_input() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --caves --seed 3 --name C --no-preview");
    sandbox.refuses("apply C/C_plane2.map --name C --force", "a plane of C.map");
    sandbox.write("C/Cave.map", sandbox.bytes("C/C_plane2.map"));
    let picture = sandbox.bytes("C/C_plane2.d6m");
    sandbox.ok("apply C/Cave.map --no-starts --name C --force");
    assert!(sandbox.bytes("C/C_plane2.d6m") == picture);
}

#[test]
fn an_old_plane_takes_along_only_its_own_picture_and_not_a_new_copy() {
    let sandbox = Sandbox::new();
    let caves = "generate --players 2 --caves --seed 3 --name C --no-preview --force";
    sandbox.ok(caves);
    sandbox.write("C/C_plane2.tga", "my own painting");
    sandbox.ok(&caves.replace("--caves", ""));
    assert_eq!(
        sandbox.files(),
        ["C/C.d6m", "C/C.map", "C/C.world.json", "C/C_plane2.tga"]
    );
    sandbox.ok(caves);
    sandbox.write("Cave.map", sandbox.bytes("C/C_plane2.map"));
    sandbox.write("C_plane2.d6m", "a picture");
    sandbox.ok("apply Cave.map --no-starts --name C -o C --force");
    assert_eq!(sandbox.text("C/C.d6m"), "a picture");
    assert!(!sandbox.path("C/C_plane2.map").exists());
}

#[test]
fn no_preview_takes_the_place_of_a_picture_that_the_map_names() {
    for (line, preview, is_there) in [
        ("#winterimagefile W_winter.png", "W_winter.png", true),
        ("#winterimagefile W_winter.png", "W_winter.png", false),
        ("#winterimagefile w_WINTER.png", "W_winter.png", true),
        ("#winterimagefile art\\w.png", "art/W.png", true),
        ("#winterimagefile ./W.png", "new/../W.png", false),
        ("#imagefile second.png", "second.png", true),
        ("#setland 1\n#skybox \"sky.png\"", "sky.png", true),
    ] {
        let sandbox = Sandbox::with(&[("W.map", &format!("{EXAMPLE}{line}\n"))]);
        if is_there {
            sandbox.write(preview, "mine");
        }
        for command in ["inspect", "apply"] {
            let call = format!("{command} W.map --preview {preview} --force");
            sandbox.refuses(&call, "part of the input");
        }
    }
}

#[test]
fn the_map_is_known_by_any_way_to_it() {
    let sandbox = Sandbox::with_map();
    sandbox.refuses(
        "apply Isle.map -o new/.. --name Isle --force",
        "part of the input",
    );
    assert!(!sandbox.path("new").exists());
}

#[test]
fn settings_mods_and_scripts_are_inputs_too() {
    let sandbox = Sandbox::with_map();
    sandbox.write("page.html", "-- A mod, or settings, may have any name.\n");
    sandbox.write("s.html", "seed = 1\n");
    sandbox.ok("library export mine");
    let script = sandbox.files().into_iter().find(|it| it.ends_with(".gan"));
    sandbox.write(&script.unwrap(), "#lab\n");
    let starter = sandbox.json("new Den")["file"].as_str().unwrap().to_owned();
    for call in [
        "generate --players 2 --no-preview --mod page.html --preview page.html",
        "inspect Isle.map --mod page.html --preview page.html",
        "apply Isle.map --config s.html --preview s.html",
        "library export mine --gan mine",
        &format!("new Den --mod {starter}"),
    ] {
        sandbox.refuses(&format!("{call} --force"), "part of the input");
    }
}

#[test]
fn a_preview_does_not_replace_the_copy_of_a_picture() {
    let sandbox = Sandbox::with_faults(&["Indexed.map", "Indexed.png"]);
    sandbox.refuses(
        "apply Indexed.map -o out --preview out/Indexed_SR.png --force",
        "two of the files to be written have this name",
    );
}

#[test]
fn sweeping_up_after_a_killed_run_spares_the_input() {
    let sandbox = Sandbox::with(&[
        ("W/.semirandom-partial-a", "seed = 1"),
        ("W/.semirandom-partial-b", ""),
    ]);
    sandbox.ok("generate --players 2 --name W --no-preview --config W/.semirandom-partial-a");
    assert_eq!(
        sandbox.files(),
        [
            "W/.semirandom-partial-a",
            "W/W.d6m",
            "W/W.map",
            "W/W.world.json"
        ]
    );
}

/// On Windows the home folder is found by a system call, which a test cannot point elsewhere.
#[cfg(not(windows))]
#[test]
fn a_tilde_is_the_home_folder_in_settings_and_flags() {
    let sandbox = Sandbox::with_faults(&["tilde.toml"]);
    sandbox.write("home/Isle.map", EXAMPLE);
    sandbox.write("home/mine/Den_M.gan", "#lab");
    sandbox.write(
        "conf/s.toml",
        "gan = ['~\\mine']\npreview = '~/p.html'\noutput = '~'",
    );
    sandbox.write("conf/old.cfg", "~/mine\n");
    sandbox.ok("apply ~/Isle.map --config tilde.toml");
    sandbox.ok("apply ~/Isle.map --config conf/s.toml --name A");
    let old =
        sandbox.ok("apply ~/Isle.map --config conf/old.cfg --output=~/b --preview=~/b/p.html");
    assert!(!old.stderr.contains("no folder"), "{}", old.stderr);
    sandbox.ok("new Den --flags R -o ~/c");
    assert_eq!(
        sandbox.files().join(" ").replace("home/", "~/"),
        "conf/old.cfg conf/s.toml ~/A.map ~/Isle.map ~/b/Isle_SR.map ~/b/p.html ~/c/Den_R_U_.gan \
         ~/maps/Isle_SR.map ~/mine/Den_M.gan ~/p.html tilde.toml"
    );
    assert!(!sandbox.path("~").exists());
}

/// The code and message of each finding.
fn findings(sandbox: &Sandbox, map: &str) -> Vec<String> {
    let report = sandbox.report(&["check", map]);
    let all = report["diagnostics"].as_array().unwrap().iter();
    all.map(|it| format!("{} {} {}", it["severity"], it["code"], it["message"]).replace('"', ""))
        .collect()
}

#[test]
fn dominions_5_loads_no_indexed_png() {
    let sandbox = Sandbox::with_faults(&["Indexed.map", "Indexed.png"]);
    assert_eq!(
        findings(&sandbox, "Indexed.map"),
        ["error picture-format Indexed.png is an indexed PNG, which Dominions 5 cannot load"]
    );
}

#[test]
fn a_picture_named_in_another_case_is_a_warning_and_is_copied() {
    let sandbox = Sandbox::with_faults(&["Case.map", "Grid.tga"]);
    assert_eq!(
        findings(&sandbox, "Case.map"),
        [
            "warning map-name the picture is called Grid.tga, not GRID.TGA, so the game may not find it on Linux"
        ]
    );
    sandbox.write("grid_Forest.tga", "a sheet");
    sandbox.ok("apply Case.map");
    sandbox.ok("apply Case.map -o out");
    assert_eq!(
        sandbox.files().join(" "),
        "Case.map Case_SR.map Case_SR.tga Case_SR_forest.tga Grid.tga grid_Forest.tga \
         out/Case_SR.map out/Case_SR.tga out/Case_SR_forest.tga"
    );
}

#[test]
fn a_picture_in_the_folder_called_dot_is_beside_the_map() {
    for name in ["./Grid.tga", ".\\Grid.tga"] {
        let sandbox = Sandbox::with_faults(&["Case.map", "Grid.tga"]);
        sandbox.write("W.map", sandbox.text("Case.map").replace("GRID.TGA", name));
        assert_eq!(findings(&sandbox, "W.map"), [""; 0]);
        assert_eq!(
            sandbox.ok("inspect W.map --preview p.png").stderr,
            "note: wrote p.png\n"
        );
        sandbox.ok("apply W.map -o out");
        assert!(sandbox.bytes("out/W_SR.tga") == sandbox.bytes("Grid.tga"));
    }
}

#[test]
fn an_old_planes_picture_stays_while_another_map_needs_it() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("generate --players 2 --caves --seed 3 --name C --no-preview");
    sandbox.write("C/Z_plane2.map", sandbox.bytes("C/C_plane2.map"));
    sandbox.warns(
        "apply Isle.map --name C -o C --force",
        "C_plane2.map is deleted",
    );
    assert!(sandbox.path("C/C_plane2.d6m").exists());
}
