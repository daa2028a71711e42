use super::checker::{cases, judge, nothing_more, relaxed, strict};
use crate::sandbox::Sandbox;

const PLAYERS: [u32; 11] = [2, 3, 4, 6, 7, 8, 11, 13, 16, 23, 32];

fn every_size(flags: &str, seeds: u64) -> Vec<super::checker::Case> {
    PLAYERS
        .iter()
        .flat_map(|players| cases(6, &format!("--players {players} {flags}"), seeds, 0))
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn forty_default_worlds_meet_every_target() {
    judge(cases(6, "", 40, 0), &strict(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_every_seed_meets_every_target() {
    judge(every_size("", 20), &strict(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_larger_worlds_and_other_wraps_meet_theirs() {
    for flags in ["--caves", "--provinces-per-player 25"] {
        judge(every_size(flags, 5), &strict(), nothing_more);
    }
    for flags in ["--provinces-per-player 40", "--wrap x", "--wrap y"] {
        judge(every_size(flags, 2), &strict(), nothing_more);
    }
    judge(every_size("--wrap none", 4), &relaxed(), nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn pictures_agree_with_the_map_in_every_game() {
    let kinds = [
        (3, ""),
        (4, "--wrap x"),
        (5, ""),
        (5, "--wrap none"),
        (6, "--wrap y"),
        (6, "--image tga"),
        (6, "--image tga --caves"),
        (6, "--sheets --caves --wrap x"),
        (6, "--biome ice --image d6m --caves"),
    ];
    judge(
        kinds
            .iter()
            .flat_map(|(game, flags)| cases(*game, flags, 2, 2))
            .collect(),
        &[],
        nothing_more,
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_winter_picture_has_the_same_white_pixels() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --game 5 --seed 1 --name W --no-preview");
    sandbox.write(
        "W/W.map",
        sandbox
            .text("W/W.map")
            .replace("#imagefile W.tga", "#imagefile W_winter.tga"),
    );
    assert_eq!(
        super::checker::Verdict::of(&sandbox.path("W/W.map"), 5, &["--world"]).faults,
        [""; 0]
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_geography_is_that_of_a_world() {
    let limits = [
        ("sea", 0.08, 0.18),
        ("largest_sea", 5.0, 99.0),
        ("forest", 0.15, 0.3),
        ("farm", 0.08, 0.2),
        ("highland", 0.06, 0.18),
        ("swamp", 0.03, 0.1),
        ("waste", 0.03, 0.1),
        ("rivers", 0.04, 0.12),
        ("rivers_draining", 0.9, 1.0),
    ];
    judge(cases(6, "", 20, 20), &limits, nothing_more);
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_the_library_is_sound_in_every_game() {
    judge(
        (3..=6)
            .flat_map(|game| cases(game, "--percent 50", 50, 0))
            .collect(),
        &[],
        nothing_more,
    );
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_every_script_finds_a_home_and_maps_differ() {
    let sandbox = Sandbox::new();
    let worlds = sandbox.json("stats --count 200");
    let never = |stats: &serde_json::Value| {
        Vec::from_iter(
            stats["never"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row["script"].to_string()),
        )
    };
    let mut homeless = never(&worlds);
    for flags in [
        "--sea-starts 4 --cave-starts 2 --quests 6",
        "--shape pangaea --biome desert --quests 6",
        "--shape highlands --biome ice --quests 6",
        "--shape continents --biome jungle --quests 6",
        "--shape archipelago --quests 6",
        "--provinces-per-player 30 --quests 6",
        "--sea-starts 3 --cave-starts 2 --guarded-thrones 8",
    ] {
        let there = never(&sandbox.json(&format!("stats --count 40 --percent 35 {flags}")));
        homeless.retain(|script| there.contains(script));
    }
    // Few provinces have both the terrain and the leaning to sites that some scripts ask for.
    for flags in ["--percent 35 --players 20", "--percent 100 --players 12"] {
        let there = never(&sandbox.json(&format!("stats --count 40 {flags}")));
        homeless.retain(|script| there.contains(script));
    }
    assert_eq!(homeless, [""; 0]);
    assert!(
        worlds["terrain"]
            .as_array()
            .unwrap()
            .iter()
            .all(|row| row["short"] == false),
        "{}",
        worlds["terrain"]
    );
    assert!(worlds["shared_scripts"].as_f64().unwrap() < 1.0 / 3.0);
}

/// The checker is too slow for this many large worlds, so our own figures stand in; other tests show that they are its figures.
#[test]
#[ignore = "takes minutes"]
fn sweep_twenty_seeds_of_every_larger_or_unwrapped_world_are_fair() {
    for flags in [
        "--provinces-per-player 25",
        "--provinces-per-player 40",
        "--wrap none",
    ] {
        for players in PLAYERS {
            let stats =
                Sandbox::new().json(&format!("stats --seeds 1..20 --players {players} {flags}"));
            assert_eq!(
                stats["fair"], 20,
                "{players} players, {flags}: {}",
                stats["unfair"]
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn no_cavern_is_open_as_a_start() {
    for flags in ["--caves", "--cave-starts 1", "--caves --image tga"] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "generate --players 4 --seed 1 --percent 0 --quests 0 --name W --no-preview {flags}"
        ));
        let verdict =
            super::checker::Verdict::of(&sandbox.path("W/W.map"), 6, &["--world", "--play"]);
        assert_eq!(verdict.faults, [""; 0], "{flags}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_every_shape_meets_the_looser_targets() {
    let shapes = [
        "lakes",
        "pangaea",
        "inland-sea",
        "continents",
        "archipelago",
        "highlands",
    ];
    let sized = |shape| {
        [2, 4, 6, 9, 14]
            .map(|players| cases(6, &format!("--shape {shape} --players {players}"), 10, 0))
    };
    judge(
        shapes.into_iter().flat_map(sized).flatten().collect(),
        &relaxed(),
        nothing_more,
    );
    let in_each_game = |shape| {
        (3..=6).flat_map(move |game| cases(game, &format!("--shape {shape} --players 4"), 1, 1))
    };
    judge(
        shapes.into_iter().flat_map(in_each_game).collect(),
        &[],
        nothing_more,
    );
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_the_earlier_games_and_mirrors_are_as_even() {
    judge(
        (3..=5).flat_map(|game| cases(game, "", 10, 0)).collect(),
        &strict(),
        nothing_more,
    );
    let [duels, teams] = ["--players 2", "--players 4 --teams 2"]
        .map(|flags| cases(6, &format!("--mirror {flags}"), 10, 0));
    judge(
        duels,
        &[
            ("threat", 1.0, 1.05),
            ("reward", 1.0, 1.05),
            ("territory", 1.0, 1.0 + 1e-9),
        ],
        nothing_more,
    );
    judge(teams, &strict(), nothing_more);
}
