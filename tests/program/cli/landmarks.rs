//! Landmarks, from a script's line to the picture that the game gets, and the previews that may show them.

use image::RgbImage;
use serde_json::Value;

use crate::sandbox::Sandbox;

const WORLD: &str =
    "generate --players 2 --size 800x600 --seed 3 --name W --no-bundled --gan lib --no-preview";
const LIBRARY: &str = "--no-bundled --gan lib";

fn with_scripts() -> Sandbox {
    Sandbox::with(&[
        ("lib/Tomb_A_M_.gan", "@LANDMARK Pyramid\n#unrest 5\n"),
        (
            "lib/Either_A_M_.gan",
            "@WEIGHT 0\n@LANDMARK keep\n@2\n@LANDMARK ruined tower\n@LANDMARK windmill\n#unrest 5\n",
        ),
    ])
}

pub fn picture(sandbox: &Sandbox, name: &str) -> RgbImage {
    image::open(sandbox.path(name)).unwrap().into_rgb8()
}

/// The provinces of a map's saved world.
fn provinces(sandbox: &Sandbox, map: &str) -> Vec<Value> {
    let saved: Value = serde_json::from_str(&sandbox.text(&format!("{map}.world.json"))).unwrap();
    saved["world"]["planes"][0]["provinces"]
        .as_array()
        .unwrap()
        .clone()
}

/// The numbers of the provinces that have a landmark.
fn marked(sandbox: &Sandbox, map: &str) -> Vec<usize> {
    let all = provinces(sandbox, map).into_iter().zip(1..);
    all.filter(|(it, _)| it["landmark"].is_string())
        .map(|(_, number)| number)
        .collect()
}

/// Asserts that the pictures of two maps differ in one small patch, near a province's centre.
fn assert_differ_only_in(sandbox: &Sandbox, maps: [&str; 2], province: usize) {
    let centre = &provinces(sandbox, maps[0])[province - 1]["centre"];
    let [x, y] = ["x", "y"].map(|axis| centre[axis].as_u64().unwrap() as u32);
    for ending in [".tga", "_winter.tga"] {
        let [one, other] = maps.map(|map| picture(sandbox, &format!("{map}{ending}")));
        let apart = |a: u32, b: u32, length: u32| a.abs_diff(b).min(length - a.abs_diff(b));
        let changed = one
            .enumerate_pixels()
            .filter(|&(x, y, it)| it != other.get_pixel(x, y));
        let reaches = Vec::from_iter(
            changed.map(|(at_x, at_y, _)| apart(at_x, x, 800).max(apart(599 - at_y, y, 600))),
        );
        assert!(
            (300..6_000).contains(&reaches.len()),
            "{maps:?}: {}",
            reaches.len()
        );
        assert!(reaches.iter().all(|&it| it < 110), "{maps:?}");
    }
}

#[test]
fn the_picture_follows_each_edit_and_nothing_else_moves() {
    let sandbox = with_scripts();
    sandbox.ok(&format!("{WORLD} --image tga --percent 12"));
    let all = marked(&sandbox, "W/W");
    assert_eq!(
        all.len(),
        sandbox
            .text("W/W.map")
            .matches("--> landmark pyramid")
            .count()
    );
    let at = all[0];
    let edit = |from: &str, to: &str, change: &str| {
        sandbox.ok(&format!(
            "edit {from}/{from}.map {LIBRARY} --no-preview -o {to} --name {to} --force {change}"
        ));
    };
    edit("W", "Cleared", &format!("--clear {at}"));
    assert_eq!(marked(&sandbox, "Cleared/Cleared"), all[1..]);
    assert_differ_only_in(&sandbox, ["W/W", "Cleared/Cleared"], at);
    sandbox.warns(
        &format!("edit W/W.map --clear {at} --no-preview"),
        "painted anew",
    );
    edit("Cleared", "Back", &format!("--place {at}=Tomb"));
    assert!(sandbox.bytes("Back/Back.tga") == sandbox.bytes("W/W.tga"));
    edit("W", "Other", &format!("--place {at}=Either"));
    assert_differ_only_in(&sandbox, ["W/W", "Other/Other"], at);
    let kind = |map: &str| provinces(&sandbox, map)[at - 1]["landmark"].clone();
    // Each edit's seed follows from the map, so rolling more often gives another roll.
    let is_changed = (1..12).any(|times| {
        edit("Other", "Rolled", &format!("--reroll {at} ").repeat(times));
        kind("Rolled/Rolled") != kind("Other/Other")
    });
    assert!(is_changed);
    let mut kinds = ["Other/Other", "Rolled/Rolled"].map(|it| kind(it).to_string());
    kinds.sort();
    assert_eq!(kinds, ["\"ruined-tower\"", "\"windmill\""]);
    assert_differ_only_in(&sandbox, ["Other/Other", "Rolled/Rolled"], at);
}

#[test]
fn filling_a_world_again_paints_the_new_landmarks_or_none() {
    let (sandbox, bare) = (with_scripts(), with_scripts());
    sandbox.ok(&format!("{WORLD} --game 5"));
    bare.ok(&format!("{WORLD} --game 5 --no-landmarks"));
    assert!(!bare.text("W/W.map").contains("--> landmark"));
    let said = sandbox
        .ok(&format!("apply W/W.map {LIBRARY} --seed 9 --percent 10"))
        .stderr;
    assert!(said.contains("painted anew"), "{said}");
    assert!(marked(&sandbox, "W/W_SR") != marked(&sandbox, "W/W"));
    assert!(sandbox.bytes("W/W_SR.tga") != sandbox.bytes("W/W.tga"));
    sandbox.ok(&format!(
        "apply W/W.map {LIBRARY} --no-landmarks --name Bare"
    ));
    assert!(sandbox.bytes("W/Bare.tga") == bare.bytes("W/W.tga"));
    // The map has recorded that it goes without.
    let said = bare.ok(&format!("apply W/W.map {LIBRARY} --seed 9")).stderr;
    assert!(!said.contains("painted anew") && bare.bytes("W/W_SR.tga") == bare.bytes("W/W.tga"));
}

#[test]
fn a_preview_shows_them_only_where_the_game_does_and_never_with_hidden_starts() {
    for (flags, are_shown) in [
        ("--image tga", true),
        ("--image tga --hide-starts", false),
        ("--image d6m", false),
    ] {
        let [one, other] = ["pyramid", "volcano"].map(|kind| {
            let sandbox = with_scripts();
            sandbox.write(
                "lib/Tomb_A_M_.gan",
                format!("@LANDMARK {kind}\n#unrest 5\n"),
            );
            sandbox.ok(&format!(
                "{WORLD} {flags} --preview own.png --gazetteer guide.html"
            ));
            let hiding = flags.split_once("tga").map_or("", |(_, rest)| rest);
            sandbox.ok(&format!("inspect W/W.map {hiding} --preview later.png"));
            sandbox
        });
        let is_unlike = |name: &str| one.bytes(name) != other.bytes(name);
        let unlike = ["own.png", "guide.html", "later.png"].map(is_unlike);
        assert_eq!(unlike, [are_shown; 3], "{flags}");
        assert!(flags.contains("d6m") || is_unlike("W/W.tga"));
    }
}

#[test]
fn a_picture_that_cannot_follow_its_scripts_is_warned_of() {
    let sandbox = with_scripts();
    sandbox.ok(&format!("{WORLD} --image tga"));
    let clear = format!(
        "edit W/W.map {LIBRARY} --clear {} --no-preview --force",
        marked(&sandbox, "W/W")[0]
    );
    let fill = format!("apply W/W.map {LIBRARY} --seed 9 --force");
    let assert_kept = |cause: &str| {
        for call in [&clear, &fill] {
            sandbox.warns(call, cause);
            assert!(sandbox.bytes("W/W_SR.tga") == sandbox.bytes("W/W.tga"));
        }
    };
    sandbox.write("W/W_farm.tga", "the host's own");
    assert_kept("painting it anew would lose W_farm.tga");
    assert_eq!(sandbox.text("W/W_SR_farm.tga"), "the host's own");
    std::fs::remove_file(sandbox.path("W/W.world.json")).unwrap();
    assert_kept("keeps the landmarks that it had, as the map has no saved world");
    sandbox.ok(&format!("{fill} --no-landmarks"));
    let said = sandbox
        .ok("inspect W/W_SR.map --preview p.png --hide-starts")
        .stderr;
    assert!(said.contains("drawn from the #pb areas"), "{said}");
}

#[test]
fn a_batch_that_is_run_again_to_hide_the_starts_draws_its_guides_without_landmarks() {
    let (again, fresh) = (with_scripts(), with_scripts());
    let batch = WORLD.replace("--seed 3", "--seeds 3..3") + " --image tga --gazetteer g.html";
    again.ok(&batch);
    let shown = again.bytes("g_3.html");
    for sandbox in [&again, &fresh] {
        sandbox.ok(&format!("{batch} --hide-starts"));
    }
    assert!(again.bytes("g_3.html") == fresh.bytes("g_3.html") && again.bytes("g_3.html") != shown);
}

#[test]
fn without_its_world_a_picture_with_landmarks_stays_out_of_a_preview_that_hides_the_starts() {
    let sandbox = with_scripts();
    sandbox.ok(&format!("{WORLD} --image tga"));
    std::fs::remove_file(sandbox.path("W/W.world.json")).unwrap();
    let said = |flag| {
        sandbox
            .ok(&format!("inspect W/W.map --preview p.png --force {flag}"))
            .stderr
    };
    assert!(said("--hide-starts").contains("drawn from the #pb areas"));
    assert!(!said("").contains("drawn from the #pb areas"));
}

#[test]
fn a_throne_is_never_marked_but_its_outposts_may_be() {
    let sandbox = with_scripts();
    let script = "@THRONE \"The Throne of Bones\"\n@LANDMARK keep\n#unrest 5\n@AROUND 1\n@LANDMARK camp\n#unrest 5\n@END\n";
    sandbox.write("lib/Seat_R_U_.gan", script);
    sandbox.write("more/sign.inc", "@LANDMARK keep\n");
    sandbox.write(
        "more/Lent_R_U_.gan",
        script.replacen("LANDMARK keep", "INCLUDE sign", 1),
    );
    assert!(
        sandbox
            .run("check more")
            .stdout
            .contains("gets no landmark")
    );
    let said = sandbox.run("check lib/Seat_R_U_.gan").stdout;
    assert!(
        said.contains("a throne's province gets no landmark") && said.contains("Seat_R_U_.gan:2"),
        "{said}"
    );
    sandbox.ok(
        &format!("{WORLD} --players 3 --image tga --guarded-thrones 1 --only Seat")
            .replace("--players 2", ""),
    );
    assert!(sandbox.text("W/W.map").contains("The Throne of Bones"));
    let kinds = provinces(&sandbox, "W/W")
        .into_iter()
        .map(|it| it["landmark"].clone());
    assert_eq!(Vec::from_iter(kinds.filter(Value::is_string)), ["camp"]);
}

#[test]
fn a_wrong_landmark_is_named_with_its_line_and_a_remedy() {
    for (name, script, fault) in [
        (
            "A_A_U_.gan",
            "#unrest 1\n@LANDMARK piramid\n",
            "did you mean `pyramid`?",
        ),
        (
            "B_A_U_.gan",
            "#unrest 1\n@LANDMARK xyzzy\n",
            "use one of barrow, battlefield",
        ),
        (
            "C_A_U_.gan",
            "#unrest 1\n@LANDMARK\n",
            "write `@LANDMARK ruined-tower`",
        ),
        (
            "D_A_U_.gan",
            "@ON CONQUEST\n@LANDMARK keep\n@GOLD 5\n@END\n",
            "cannot stand inside an event",
        ),
        (
            "E_R_M_.gan",
            "@GARRISON\n@LANDMARK keep\n",
            "a garrison has no landmark",
        ),
        (
            "Sage.god",
            "#god 251\n@LANDMARK keep\n",
            "a god script has no landmark",
        ),
    ] {
        let run = Sandbox::with(&[(name, script)]).run(&format!("check {name}"));
        assert!(
            run.code == 1 && run.stdout.contains(fault),
            "{}",
            run.stdout
        );
        assert!(run.stdout.contains(&format!("{name}:2")), "{}", run.stdout);
    }
}

#[test]
fn the_manual_lists_every_kind_and_most_of_our_places_have_one() {
    let run = Sandbox::with(&[("A_A_U_.gan", "@LANDMARK xyzzy\n")]).run("check A_A_U_.gan");
    let (_, listed) = run.stdout.split_once("use one of ").unwrap();
    let kinds = Vec::from_iter(listed.lines().next().unwrap().split(", "));
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/gan"))
        .into_iter()
        .flatten();
    let scripts = files.filter(|it| it.path().extension().is_some_and(|it| it == "gan"));
    let mut places = Vec::from_iter(scripts.map(|it| std::fs::read_to_string(it.path()).unwrap()));
    places.retain(|it| !it.contains("@GARRISON"));
    assert!(kinds.len() >= 24);
    for kind in kinds {
        assert!(
            include_str!("../../../docs/pictures.md").contains(&format!("`{kind}`")),
            "{kind}"
        );
        assert!(
            places
                .iter()
                .any(|it| it.contains(&format!("@LANDMARK {kind}"))),
            "{kind}"
        );
    }
    assert!(3 * places.iter().filter(|it| it.contains("@LANDMARK")).count() > 2 * places.len());
}
