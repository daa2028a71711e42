//! A preset is a settings file that is built in.

use semirandom::{MapMaker, Options, Seed, UserFiles};

use crate::sandbox::Sandbox;

const DUEL: &str = "generate --players 2 --seed 1 --size 400x400 --name W --no-preview";

/// The recipe in the map that `call` makes.
fn recipe(sandbox: &Sandbox, call: &str) -> String {
    let summary = sandbox.json(&format!("{call} --force"));
    let text = sandbox.text(summary["map"].as_str().unwrap());
    let line = text.lines().find(|it| it.contains("semirandom begin"));
    line.unwrap().into()
}

#[test]
fn the_exported_file_and_the_api_make_the_presets_map() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("library export ours");
    for preset in ["tournament", "adventure"] {
        let file = format!("ours/presets/{preset}.toml");
        let shown = sandbox.ok(&format!("library show {preset}")).stdout;
        assert_eq!(shown, sandbox.text(&file));
        for (call, map) in [
            ("apply Isle.map --seed 1", "Isle_SR.map"),
            (DUEL, "W/W.map"),
        ] {
            sandbox.ok(&format!("{call} --force --preset {preset} -o a"));
            sandbox.ok(&format!("{call} --force --config {file} -o b"));
            let [one, other] = ["a", "b"].map(|it| sandbox.text(&format!("{it}/{map}")));
            assert_eq!(one, other, "{preset}");
        }
        let settings = format!("preset = '{preset}'\nplayers = 2\nsize = '400x400'");
        let options: Options = toml::from_str(&settings).unwrap();
        let maker = MapMaker::generating(&options, &UserFiles::default()).unwrap();
        for file in maker.draft(Seed(1)).unwrap().files("W").unwrap() {
            assert!(
                file.bytes == sandbox.bytes(&format!("a/W/{}", file.name)),
                "{}",
                file.name
            );
        }
    }
}

#[test]
fn flags_win_over_a_file_and_both_over_a_preset() {
    let file = "preset = 'tournament'\npopulations = false\nindependents = 'random'";
    let sandbox = Sandbox::with(&[("s.toml", file)]);
    for (flags, wanted) in [
        (
            "--preset tournament",
            "--populations --independents even --targets tournament",
        ),
        (
            "--populations=false --preset tournament",
            "400x400 --independents even",
        ),
        (
            "--config s.toml",
            "400x400 --independents random --targets tournament",
        ),
        (
            "--config s.toml --populations --targets usual",
            "--populations --independents random --targets usual",
        ),
        (
            "--config s.toml --preset adventure",
            "--independents random --percent 40",
        ),
    ] {
        let recipe = recipe(&sandbox, &format!("{DUEL} {flags}"));
        assert!(
            recipe.contains(wanted) && !recipe.contains("--preset"),
            "{flags}: {recipe}"
        );
    }
}

#[test]
fn a_later_fill_keeps_a_presets_settings_and_a_preset_changes_recorded_ones() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --seed 1 --percent 10 --quests 0 --name A");
    let second = recipe(&sandbox, "apply A.map --seed 2 --preset adventure --name B");
    let third = recipe(&sandbox, "apply B.map --seed 3 --name C");
    for recipe in [second, third] {
        let has = |flag| recipe.contains(flag);
        assert!(
            has("--percent 40") && has("--players-per-quest 1") && !has("--quests"),
            "{recipe}"
        );
    }
}

#[test]
fn an_adventure_has_a_quest_for_each_player_in_every_game() {
    let sandbox = Sandbox::new();
    for (game, players, places) in [(3, 2, 13), (4, 3, 19), (5, 2, 13), (6, 4, 26)] {
        let summary = sandbox.json(&format!(
            "generate --preset adventure --game {game} --players {players} --seed {game} --size 600x500 --no-preview"
        ));
        assert_eq!(
            [&summary["quests"], &summary["scripted"]],
            [players, places]
        );
        assert_eq!(summary["warnings"], serde_json::json!([]));
        assert!(summary["files"].to_string().contains(".tga"));
    }
}

#[test]
fn a_mistyped_preset_is_refused_with_the_right_names() {
    let sandbox = Sandbox::with(&[("s.toml", "preset = 'advenchure'")]);
    sandbox.fails("generate --preset turnament", 2, "tournament, adventure");
    let told = "`preset` cannot be `advenchure`: use one of tournament, adventure";
    sandbox.fails("generate --config s.toml", 1, told);
    let mut options = Options::default();
    assert_eq!(
        options.set("preset", "advenchure").unwrap_err().to_string(),
        told
    );
}
