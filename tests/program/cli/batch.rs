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
    assert_eq!(singles.len(), 5);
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
    sandbox.fails(&format!("{call} --percent 30"), 1, "add --force");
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
        sandbox.ok(call);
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
    sandbox.fails("apply Isle.map --seeds 1..2", 1, "add --force");
}
