use crate::sandbox::Sandbox;

#[test]
fn a_map_from_a_batch_is_the_map_from_a_single_run_with_any_jobs() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("generate --players 2 --game 5 --seed 2 --name W_2 -o single --jobs 1");
    sandbox.ok("generate --players 2 --game 5 --seeds 1..2 --name W -o batch --jobs 3");
    sandbox.ok("apply Isle.map --seed 2 --name Isle_SR_2 --title Isle -o single");
    sandbox.ok("apply Isle.map --seed 1 --count 3 --title Isle -o batch --jobs 2");
    let singles: Vec<_> = sandbox
        .files()
        .into_iter()
        .filter(|file| file.starts_with("single/"))
        .collect();
    assert_eq!(singles.len(), 6);
    for file in singles {
        assert!(
            sandbox.bytes(&file) == sandbox.bytes(&file.replace("single/", "batch/")),
            "{file}"
        );
    }
}

#[test]
fn best_writes_only_the_fairest() {
    let sandbox = Sandbox::with_map();
    let all = sandbox.batch("apply Isle.map --players 4 --seeds 1..8 -o all");
    let best = sandbox.batch("apply Isle.map --players 4 --seeds 1..8 -o best --best 2");
    assert_eq!(
        all.iter()
            .map(|map| map["seed"].as_u64().unwrap())
            .collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
    let misses = |maps: &[serde_json::Value]| {
        maps.iter()
            .map(|map| map["missed"].as_array().unwrap().len())
            .collect::<Vec<_>>()
    };
    let mut fewest = misses(&all);
    fewest.sort_unstable();
    assert_eq!(misses(&best), fewest[..2]);
    assert_eq!(
        sandbox
            .files()
            .iter()
            .filter(|file| file.starts_with("best/") && file.ends_with(".map"))
            .count(),
        2
    );
    let thumbnail = format!("thumbnails/{}.png", best[0]["name"].as_str().unwrap());
    assert!(
        sandbox.text("best/index.html").contains(&thumbnail)
            && sandbox.path("best").join(thumbnail).exists()
    );
}

#[test]
fn a_batch_that_was_cut_short_is_finished_without_force() {
    let sandbox = Sandbox::new();
    let call = "generate --players 2 --seeds 1..2 --no-preview";
    sandbox.ok(call);
    let (files, map) = (sandbox.files(), sandbox.bytes("world_2/world_2.map"));
    std::fs::rename(
        sandbox.path("world_2/world_2.map"),
        sandbox.path("world_2/.semirandom-partial-x"),
    )
    .unwrap();
    let again = sandbox.batch(call);
    assert!(again[0]["kept"] == true && again[1]["kept"].is_null());
    assert!(sandbox.files() == files && sandbox.bytes("world_2/world_2.map") == map);
    for (flags, difference) in [
        ("--percent 30", "with --percent 20 (now 30)"),
        ("--no-xp", "without --no-xp"),
    ] {
        let message = format!("was made {difference}; add --force");
        sandbox.fails(&format!("{call} {flags}"), 1, &message);
    }
}

#[test]
fn a_killed_batch_with_fresh_seeds_takes_up_the_same_ones() {
    let sandbox = Sandbox::with_map();
    let call = "apply Isle.map --no-starts --count 300 --jobs 1";
    let mut child = sandbox
        .command(call)
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    child.kill().unwrap();
    let finished = child.wait().unwrap().success();
    let maps = || {
        sandbox
            .files()
            .into_iter()
            .filter(|file| file.starts_with("Isle_SR_"))
            .collect::<Vec<_>>()
    };
    assert!(
        maps()
            .iter()
            .all(|map| sandbox.text(map).ends_with("-- semirandom end\n"))
    );
    if !finished {
        let again = sandbox.run_as_typed(call);
        assert_eq!(again.code, 0, "{}", again.stderr);
    }
    assert_eq!(maps().len(), 300);
}

#[test]
fn a_page_of_the_users_is_not_taken_for_the_index() {
    let sandbox = Sandbox::with_map();
    sandbox.write("index.html", "my homepage");
    assert!(
        sandbox
            .ok("apply Isle.map --seeds 1..1 --force")
            .stdout
            .contains("index_2.html")
    );
    assert_eq!(sandbox.text("index.html"), "my homepage");
}

#[test]
fn results_from_a_map_that_has_changed_since_are_not_kept() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --seeds 1..2");
    sandbox.write("Isle.map", sandbox.text("Isle.map") + "#features 60\n");
    sandbox.fails(
        "apply Isle.map --seeds 1..2",
        1,
        "made with other contents of the map; add --force",
    );
}

fn contents(sandbox: &Sandbox) -> Vec<(Vec<u8>, String)> {
    let files = sandbox.files().into_iter();
    files.map(|file| (sandbox.bytes(&file), file)).collect()
}

#[test]
fn a_batch_run_again_makes_whatever_is_missing() {
    let sandbox = Sandbox::new();
    let call = "generate --players 2 --seeds 1..1 --caves --image tga --size 600x450";
    sandbox.ok(call);
    let whole = contents(&sandbox);
    assert_eq!(whole.len(), 9);
    for (_, file) in &whole {
        std::fs::remove_file(sandbox.path(file)).unwrap();
        sandbox.ok(call);
        assert!(contents(&sandbox) == whole, "{file}");
    }
    sandbox.write("world_1/world_1.tga", "painted over");
    std::fs::remove_file(sandbox.path("world_1/world_1_winter.tga")).unwrap();
    assert!(
        sandbox
            .ok(call)
            .stderr
            .contains("world_1_winter.tga, as it was missing")
    );
    assert_eq!(sandbox.text("world_1/world_1.tga"), "painted over");
}

#[test]
fn a_batch_run_again_copies_a_picture_that_is_missing() {
    let sandbox = Sandbox::with_map();
    sandbox.write("Heron_Isle.tga", "a picture");
    let call = "apply Isle.map --seeds 1..2 -o out";
    sandbox.ok(call);
    std::fs::remove_file(sandbox.path("out/Isle_SR_2.tga")).unwrap();
    sandbox.ok(call);
    assert_eq!(sandbox.text("out/Isle_SR_2.tga"), "a picture");
}

#[test]
fn previews_follow_spoilers_unless_they_were_changed_by_hand() {
    let sandbox = Sandbox::new();
    let shut = "generate --players 2 --seeds 1..1 --size 600x450 --preview p.html";
    let open = &format!("{shut} --spoilers");
    let after = |call: &str| {
        sandbox.ok(call);
        contents(&sandbox)
    };
    let (secret, revealing) = (after(shut), after(open));
    let changed = secret
        .iter()
        .zip(&revealing)
        .filter(|(one, other)| one != other);
    assert_eq!(
        Vec::from_iter(changed.map(|(one, _)| &one.1)),
        ["p_1.html", "world_1/world_1_preview.png"]
    );
    assert!(after(shut) == secret);
    sandbox.write("p_1.html", "my notes");
    sandbox.fails(open, 1, "p_1.html: the file already exists");
    assert_eq!(sandbox.text("p_1.html"), "my notes");
}

#[test]
fn the_index_holds_the_maps_of_every_batch_that_are_still_there() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --seeds 1..3 -o out");
    std::fs::remove_file(sandbox.path("out/Isle_SR_1.map")).unwrap();
    sandbox.ok("apply Isle.map --seeds 3..4 -o out");
    sandbox.ok("apply Isle.map --seeds 4..4 -o out --name Other");
    let page = sandbox.text("out/index.html");
    let link = regex::Regex::new(r#"href="\./(\w+)\.map""#).unwrap();
    let mut maps = Vec::from_iter(link.captures_iter(&page).map(|it| it[1].to_owned()));
    maps.sort();
    assert_eq!(maps, ["Isle_SR_2", "Isle_SR_3", "Isle_SR_4", "Other_4"]);
}

/// A script that only some small worlds have a place for.
const RARE: (&str, &str) = ("mine/Rare_WST_CLD_R_U_.gan", "#lab\n");
const SMALL: &str = "--players 2 --size 512x512 --gan mine --require Rare";

#[test]
fn a_seed_that_does_not_suit_is_passed_over_and_counted() {
    let sandbox = Sandbox::with(&[RARE]);
    let suits = |seed: &u64| {
        sandbox
            .run(&format!("stats {SMALL} --seed {seed} --count 1"))
            .code
            == 0
    };
    let suited = Vec::from_iter((1..=8).filter(suits));
    assert!((2..8).contains(&suited.len()), "{suited:?}");
    let passed = format!("passed over {} of 8 seeds, such as seed ", 8 - suited.len());
    for (flags, count) in [("--best 2", 2), ("--index-only", suited.len())] {
        let call = format!("generate {SMALL} --seeds 1..8 --no-preview --json {flags}");
        let run = sandbox.ok(&call);
        assert!(run.stderr.contains(&passed), "{}", run.stderr);
        assert_eq!(run.stdout.lines().count(), count + 1);
        let last = run.stdout.lines().last().unwrap();
        assert!(
            last.starts_with(&format!("{{\"warnings\":[\"{passed}")),
            "{last}"
        );
    }
    let run = sandbox.ok(&format!("stats {SMALL} --seeds 1..8"));
    assert!(run.stderr.contains(&passed), "{}", run.stderr);
    sandbox.write(RARE.0, "@DEPTH 40..50\n#lab\n");
    sandbox.fails(
        &format!("generate {SMALL} --count 3 -o none"),
        1,
        "none of the 3 seeds suits",
    );
}
