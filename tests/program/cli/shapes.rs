//! Shapes, sketches and mirrors, as a host asks for them.

use std::collections::BTreeSet;

use crate::sandbox::Sandbox;

const QUICK: &str = "--players 2 --seed 1 --no-preview";

fn refusal(sandbox: &Sandbox, flags: &str) -> String {
    let outcome = sandbox.run(&format!("generate {flags} --no-preview"));
    assert_ne!(outcome.code, 0, "{flags}");
    outcome.stderr
}

#[test]
fn an_exported_shape_gives_the_world_of_the_bundled_one() {
    let sandbox = Sandbox::with(&[(
        "set/semirandom.toml",
        "shape = '../ours/shapes/pangaea.toml'",
    )]);
    sandbox.ok("library export ours");
    sandbox.ok(&format!("generate {QUICK} --shape Pangaea --name W -o a"));
    let summary = sandbox.json(&format!(
        "generate {QUICK} --config set/semirandom.toml --name W -o b"
    ));
    assert!(
        summary["shape"] == "pangaea" && sandbox.bytes("a/W/W.d6m") == sandbox.bytes("b/W/W.d6m")
    );
    let map = sandbox.text("b/W/W.map");
    assert!(map.contains(" --shape pangaea.toml ") && !map.contains("ours/"));
    assert_eq!(sandbox.json("apply b/W/W.map")["shape"], "pangaea");
}

#[test]
fn the_seed_chooses_among_the_shapes_and_flags_win_over_them() {
    let sandbox = Sandbox::new();
    let summaries = sandbox.batch(
        "generate --players 2 --shape any --seeds 1..8 --wrap y --sea 30 --no-preview -o out",
    );
    assert!(BTreeSet::from_iter(summaries.iter().map(|it| it["shape"].to_string())).len() >= 3);
    for summary in summaries {
        let map = sandbox.text(summary["map"].as_str().unwrap());
        assert!(map.contains("\n#vwraparound\n"));
    }
}

#[test]
fn a_broken_shape_is_refused_with_its_line_and_a_remedy() {
    let step = "[[step]]\ndo = 'raise'\nwhere = 'spots'\n";
    for (text, said) in [
        (
            format!("sea = 95\n{step}size = 9"),
            "s.toml:1: this must be a number from 0 to 60",
        ),
        (
            format!("sea = [30, 20]\n{step}size = 9"),
            "two in rising order",
        ),
        (
            format!("sea = 9\n{step}sise = 9"),
            "s.toml:5: unknown field `sise`",
        ),
        (
            format!("sea = 9\n{step}"),
            "s.toml:2: this step must say how wide it is",
        ),
        (
            format!("sea = 9\n{step}size = 9\nto-x = 4"),
            "`to-x` means nothing in this step",
        ),
        (
            format!("sea = 9\n{}size = 9", step.replace("spots", "borders")),
            "add `parts",
        ),
        (
            format!("sea = 9\nforest = 80\nfarm = 20\n{step}size = 9"),
            "s.toml:2: the kinds of terrain come to 100",
        ),
        (
            format!("sea = 9\nleast-sea = 60\n{step}size = 9"),
            "s.toml:2: `least-sea` is more than `sea` gives",
        ),
        ("sea = 9".into(), "this shape has no [[step]]"),
        ("sea = ".into(), "library export"),
    ] {
        let error = refusal(&Sandbox::with(&[("s.toml", &text)]), "--shape s.toml");
        assert!(error.contains(said), "{error}");
    }
    assert!(refusal(&Sandbox::new(), "--shape pangea").contains("pangaea"));
    assert!(refusal(&Sandbox::new(), "--shape lost.toml").contains("lost.toml"));
}

#[test]
fn a_sketch_gives_a_world_or_says_how_to_paint_it() {
    let sandbox = Sandbox::with(&[("text.png", "no picture")]);
    let paint = |name: &str, colour: fn(u32, u32) -> [u8; 3]| {
        image::RgbImage::from_fn(40, 20, |x, y| colour(x, y).into())
            .save(sandbox.path(name))
            .unwrap()
    };
    paint("sea.png", |_, _| [0, 0, 255]);
    paint("photo.png", |x, y| [220 + y as u8, 4 * x as u8, 90]);
    paint(
        "north.png",
        |_, y| if y < 13 { [0, 180, 0] } else { [0, 0, 255] },
    );
    for (file, said) in [
        ("sea", "is all sea"),
        ("photo", "colours that mean nothing"),
        ("text", "save it as PNG"),
    ] {
        let error = refusal(&sandbox, &format!("--blueprint {file}.png"));
        assert!(
            error.contains(&format!("{file}.png: ")) && error.contains(said),
            "{error}"
        );
    }
    let printed = sandbox
        .ok("generate --players 3 --seed 1 --blueprint north.png --name W --no-preview")
        .stdout;
    assert!(printed.contains("% of the provinces are land or sea as you sketched them"));
    assert!(
        refusal(&sandbox, "--blueprint north.png --players 2 --mirror").contains("upside down")
    );
    // Province 1 lies furthest south.
    let first: u64 = crate::sandbox::arguments(&sandbox.text("W/W.map"), "terrain")[0][2..]
        .parse()
        .unwrap();
    assert_eq!(first & 4, 4);
    assert!(
        refusal(
            &sandbox,
            "--blueprint north.png --preview north.png --force"
        )
        .contains("part of the input")
    );
}

#[test]
fn a_mirror_gives_both_sides_exactly_the_same_figures() {
    let sandbox = Sandbox::new();
    let duels = sandbox.batch("generate --mirror --players 2 --seeds 1..20 --no-preview -o duels");
    let teams = sandbox.batch(
        "generate --mirror --players 4 --teams 2 --shape any --seeds 1..4 --no-preview -o teams",
    );
    for summary in duels.iter().chain(&teams) {
        let side = |first: bool| {
            let starts = summary["starts"].as_array().unwrap().iter().enumerate();
            let own = starts
                .filter(|(at, it)| it["team"].as_u64().map_or(*at == 0, |team| team == 1) == first);
            let values = |start: &serde_json::Value| {
                let measures = start["measures"]
                    .as_object()
                    .unwrap()
                    .iter()
                    .filter(|it| it.0 != "province");
                String::from_iter(
                    measures.map(|(name, value)| format!("{name} {:.9?} ", value.as_f64())),
                )
            };
            BTreeSet::from_iter(own.map(|it| values(it.1)))
        };
        assert_eq!(side(true), side(false), "seed {}", summary["seed"]);
        assert_eq!(summary["fair"], true, "{}", summary["verdict"]);
    }
}

#[test]
fn sides_that_cannot_be_mirrored_are_refused() {
    for (flags, said) in [
        ("--players 3", "two sides"),
        ("--teams 3v2", "teams of one size"),
        ("--era ma --nations Ulm,Atlantis", "the same kinds of home"),
        ("--players 2 --thrones 3", "an even number of thrones"),
        ("--players 2 --climate north-south", "leave out --climate"),
    ] {
        let error = refusal(&Sandbox::new(), &format!("--mirror {flags}"));
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn islands_keep_their_land_and_straits_and_the_host_is_told() {
    let summary = Sandbox::new().warns(
        "generate --players 4 --shape archipelago --sea 10 --seed 1 --no-preview",
        "--sea 10 came out at",
    );
    let territories = summary["starts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["measures"]["territory"].as_f64().unwrap());
    assert!(territories.sum::<f64>() >= 4.0 * 14.0);
}
