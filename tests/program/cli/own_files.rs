//! Every picture, plane, preview and saved world is named after its map, and belongs to it alone.

use std::process::Stdio;

use super::edit::small_world;
use crate::sandbox::{EXAMPLE, Sandbox, arguments};

const SMALL: &str = "--players 2 --size 640x512";

fn pictures(sandbox: &Sandbox, map: &str) -> String {
    let text = sandbox.text(map);
    let named = ["imagefile", "winterimagefile"].map(|it| arguments(&text, it));
    named.concat().join(" ")
}

#[test]
fn a_copy_keeps_its_picture_when_the_original_is_replaced() {
    let sandbox = small_world(6, "--players 2");
    let picture = sandbox.bytes("W/W.d6m");
    sandbox.ok("apply W/W.map");
    sandbox.ok(&format!("generate {SMALL} --seed 2 --name W --force"));
    assert_eq!(pictures(&sandbox, "W/W_SR.map"), "W_SR.d6m");
    assert!(sandbox.bytes("W/W_SR.d6m") == picture && sandbox.bytes("W/W.d6m") != picture);
}

#[test]
fn a_picture_that_an_older_copy_shares_is_neither_replaced_nor_deleted() {
    let sandbox = small_world(6, "--players 2");
    sandbox.write("W/W_SR.map", sandbox.bytes("W/W.map"));
    let again = format!("generate {SMALL} --name W --force --no-preview");
    sandbox.refuses(
        &format!("{again} --seed 2"),
        "W.d6m: the map W_SR.map shows this picture too",
    );
    sandbox.ok(&format!("{again} --seed 1 --percent 40"));
    let picture = sandbox.bytes("W/W.d6m");
    sandbox.ok(&format!("{again} --seed 2 --image tga"));
    assert!(sandbox.bytes("W/W.d6m") == picture);
}

#[test]
fn every_plane_season_and_sheet_of_a_copy_has_the_copys_name() {
    let sandbox = small_world(6, "--players 2 --caves --image tga");
    sandbox.write("W/W_forest.tga", "forest");
    sandbox.write("W/W_plane2_wastew.tga", "waste");
    let within = |folder: &str| {
        let files = sandbox.files().into_iter();
        Vec::from_iter(files.filter_map(|it| it.strip_prefix(folder).map(String::from))).join(" ")
    };
    sandbox.ok("apply W/W.map --name New -o filled");
    assert_eq!(
        within("filled/"),
        "New.map New.tga New.world.json New_forest.tga New_plane2.map New_plane2.tga New_plane2_wastew.tga New_winter.tga"
    );
    sandbox.warns(
        "edit W/W.map --terrain 3=swamp,small --name New -o edited --no-preview",
        "goes without the terrain pictures W_forest.tga",
    );
    assert_eq!(
        within("edited/"),
        within("filled/").replace(" New_forest.tga", "")
    );
    for folder in ["filled", "edited"] {
        let [main, caves] = ["New", "New_plane2"].map(|it| format!("{folder}/{it}.map"));
        assert_eq!(pictures(&sandbox, &main), "New.tga New_winter.tga");
        assert_eq!(pictures(&sandbox, &caves), "New_plane2.tga");
    }
    assert_eq!(sandbox.text("filled/New_plane2_wastew.tga"), "waste");
}

#[test]
fn each_map_of_a_batch_has_its_own_picture_and_its_scenery() {
    let sandbox = Sandbox::with_faults(&["Case.map", "Grid.tga"]);
    let text = sandbox
        .text("Case.map")
        .replace("GRID.TGA", "Grid.tga -- mine");
    sandbox.write("W.map", text + "#setland 1\n#skybox \"sky.tga\"\n");
    sandbox.write("sky.tga", "sky");
    sandbox.ok("apply W.map --seeds 1..2 -o out --no-preview");
    let out = sandbox
        .files()
        .into_iter()
        .filter(|it| it.starts_with("out/"));
    assert_eq!(
        Vec::from_iter(out).join(" ").replace("out/", ""),
        "W_SR_1.map W_SR_1.tga W_SR_2.map W_SR_2.tga index.html sky.tga"
    );
    let copy = sandbox.text("out/W_SR_2.map");
    assert!(copy.contains("#imagefile W_SR_2.tga -- mine"));
}

#[test]
fn a_filled_copy_can_be_painted_again() {
    let sandbox = small_world(6, "--players 2");
    sandbox.ok("apply W/W.map --name X");
    assert!(sandbox.bytes("W/X.d6m") == sandbox.bytes("W/W.d6m"));
    sandbox.ok("edit W/X.map --terrain 3=swamp,small --no-preview");
    assert!(sandbox.bytes("W/X_SR.d6m") != sandbox.bytes("W/X.d6m"));

    sandbox.write("W/W.world.json", "{");
    let said = sandbox.ok("apply W/W.map --name Z").stderr;
    assert!(
        said.contains("W.world.json: this is not a saved world"),
        "{said}"
    );
    assert!(!sandbox.path("W/Z.world.json").exists());
}

#[test]
fn nothing_of_a_replaced_map_stays() {
    let sandbox = Sandbox::with_map();
    sandbox.ok(&format!(
        "generate {SMALL} --seed 1 --caves --image tga --name W"
    ));
    sandbox.write("W/W_swamp.tga", "a sheet");
    sandbox.ok("apply Isle.map --name W -o W --force");
    assert_eq!(sandbox.files(), ["Isle.map", "W/W.map"]);
    sandbox.ok("edit W/W.map --rename 1=Wood");
}

#[test]
fn what_would_be_taken_for_the_new_maps_own_is_not_left_beside_it() {
    let sandbox = Sandbox::with(&[("Isle.map", EXAMPLE), ("X.world.json", "{}")]);
    sandbox.refuses(
        "apply Isle.map --name X",
        "X.world.json: the file already exists",
    );
    sandbox.write("T/T_farm.tga", "mine");
    sandbox.refuses(
        &format!("generate {SMALL} --image tga --name T --force --no-preview"),
        "T_farm.tga: the game would take this for a picture of the new map",
    );
}

#[test]
fn of_two_runs_with_one_name_one_wins_whole() {
    let calls = [
        "--seed 1 --caves --no-preview",
        "--seed 1 --percent 40",
        "--seed 2 --image tga --no-preview",
    ]
    .map(|flags| format!("generate {SMALL} --name W {flags}"));
    let alone = calls.each_ref().map(|call| {
        let sandbox = Sandbox::new();
        sandbox.ok(call);
        sandbox.snapshot()
    });
    for force in ["", "--force"] {
        let sandbox = Sandbox::new();
        let runs = calls.each_ref().map(|call| {
            let mut command = sandbox.command(&format!("{call} {force}"));
            let quiet = command.stdout(Stdio::null()).stderr(Stdio::null());
            quiet.spawn().unwrap()
        });
        let won = runs.map(|mut run| run.wait().unwrap().success());
        let left = sandbox.snapshot();
        let winner = alone.iter().position(|it| *it == left);
        let winner = winner.unwrap_or_else(|| panic!("{force}: {:?}", left.keys()));
        assert_eq!(won, [0, 1, 2].map(|it| it == winner || !force.is_empty()));
    }
}

#[test]
fn an_edited_copy_of_anyones_map_is_replaced_whole() {
    let sandbox = Sandbox::with_faults(&["Cellar.map", "Cellar_plane2.map", "Grid.tga"]);
    sandbox.ok("edit Cellar.map --title T --name Y -o Y");
    sandbox.ok(&format!("generate {SMALL} --name Y --force --no-preview"));
    let files = sandbox
        .files()
        .into_iter()
        .filter(|it| it.starts_with("Y/"));
    assert_eq!(
        Vec::from_iter(files),
        ["Y/Y.d6m", "Y/Y.map", "Y/Y.world.json"]
    );
}

#[test]
fn a_preview_that_the_user_drew_is_not_in_the_way() {
    let sandbox = Sandbox::with(&[("Isle.map", EXAMPLE), ("Isle_SR_preview.png", "mine")]);
    sandbox.ok("apply Isle.map");
    assert_eq!(sandbox.text("Isle_SR_preview.png"), "mine");
}

#[test]
fn a_copy_has_its_picture_under_the_very_name_that_it_gives() {
    let sandbox = Sandbox::with(&[("Isle.map", EXAMPLE), ("Heron_Isle.tga", "a picture")]);
    sandbox.ok("apply Isle.map --name heron_isle");
    assert_eq!(
        sandbox.text(&pictures(&sandbox, "heron_isle.map")),
        "a picture"
    );
}
