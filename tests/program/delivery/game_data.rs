//! The game's tables from the mod inspector's zip, and what a mod means for a script.

use std::fs;

use crate::cli::packs::zipped;
use crate::mapcheck::checker::shared;
use crate::sandbox::Sandbox;

/// Tables of Dominions 6, with `|` for the tabs.
const TABLES: [(&str, &str); 5] = [
    (
        "BaseU.csv",
        "id|name|hp|prot|str|att|size|hand|head|body|foot|misc|aquatic|undeadleader|magicleader|G\n4999|Eel Knight|20|4|12|13|3|2|1|1|0|2\n",
    ),
    (
        "protections_by_armor.csv",
        "zone_number|protection|armor_number\n2|20|8\n",
    ),
    (
        "BaseI.csv",
        "id|name|type|constlevel|mainpath|G\n1|Eel Whip|1-h wpn|5|W\n",
    ),
    ("MagicSites.csv", "id|name|rarity|loc\n1|Eel Pit|1|32\n"),
    ("nations.csv", "id|name|era\n60|Ulm|2\n"),
];

fn download() -> Vec<(String, String)> {
    let tables = TABLES.map(|(name, text)| {
        (
            format!("dom6inspector-main/gamedata/{name}"),
            text.replace('|', "\t"),
        )
    });
    let others = ["images/sprites/0001_1.png", "gamedata/old/BaseU.csv"];
    let others = others.map(|it| (format!("dom6inspector-main/{it}"), "other".into()));
    others.into_iter().chain(tables).collect()
}

/// With the zip as `inspector.zip`, and a script that needs it.
pub fn with_inspector() -> Sandbox {
    let sandbox = Sandbox::with(&[("Eels_R_U_.gan", "#commander 4999\n")]);
    sandbox.write("inspector.zip", zipped(download()));
    sandbox
}

fn unverified(sandbox: &Sandbox, flags: &str) -> u64 {
    sandbox.json(&format!("check Eels_R_U_.gan {flags}"))["unverified"]
        .as_u64()
        .unwrap()
}

#[test]
fn the_zip_and_any_folder_of_it_give_the_tables() {
    let sandbox = with_inspector();
    (download().iter()).for_each(|(name, text)| sandbox.write(&format!("unpacked/{name}"), text));
    assert_eq!(unverified(&sandbox, ""), 1);
    for path in [
        "inspector.zip",
        "unpacked",
        "unpacked/dom6inspector-main",
        "unpacked/dom6inspector-main/gamedata",
    ] {
        assert_eq!(
            unverified(&sandbox, &format!("--game-data {path}")),
            0,
            "{path}"
        );
    }
}

#[test]
fn one_command_keeps_the_tables_for_every_later_run() {
    let sandbox = with_inspector();
    assert_eq!(
        sandbox.json("library use-data inspector.zip")["kept"][0]["game"],
        6
    );
    fs::remove_file(sandbox.path("inspector.zip")).unwrap();
    assert_eq!(unverified(&sandbox, "--game 6"), 0);
    assert_eq!(
        sandbox.json("library show 4999")["things"][0]["name"],
        "Eel Knight"
    );
    assert_eq!(unverified(&sandbox, "--game 5"), 1);
    assert_eq!(unverified(&sandbox, "--game 6 --no-game-data"), 1);

    sandbox.write("home/semirandom/tables_dominions6.zip", "damaged");
    sandbox.refuses("roll Eels_R_U_.gan", "the tables that semirandom keeps");
    sandbox.warns(
        "library use-data --forget --game 5",
        "the tables that semirandom keeps",
    );
    sandbox.ok("library use-data --forget --game 6");
    assert_eq!(unverified(&sandbox, "--game 6"), 1);
}

#[test]
fn a_zip_that_cannot_serve_is_refused_and_the_kept_tables_stay() {
    let sandbox = with_inspector();
    sandbox.ok("library use-data inspector.zip");
    sandbox.write("cut.zip", &sandbox.bytes("inspector.zip")[..300]);
    sandbox.write("scripts.zip", zipped([("A_R_.gan", "#lab")]));
    sandbox.write("partial.zip", zipped(download().into_iter().take(4)));
    sandbox.write(
        "bomb.zip",
        zipped([("gamedata/BaseU.csv", " ".repeat((64 << 20) + 1))]),
    );
    let twice = ["five", "six"].map(|it| (format!("{it}/gamedata/BaseU.csv"), ""));
    twice
        .iter()
        .for_each(|(name, text)| sandbox.write(&format!("both/{name}"), text));
    sandbox.write("both.zip", zipped(twice));
    for (call, cause) in [
        ("both", "give the zip or folder of one game's inspector"),
        ("both.zip", "give the zip or folder of one game's inspector"),
        ("Eels_R_U_.gan", "or is not a zip"),
        ("cut.zip", "cut.zip: the zip is damaged or cut short"),
        ("scripts.zip", "scripts.zip: the game data has no BaseU.csv"),
        ("partial.zip", "partial.zip: the game data has no BaseI.csv"),
        ("bomb.zip", "its tables unpack to over the limit of 64 MiB"),
        ("none.zip", "there is no such file"),
        (
            "inspector.zip --game 5",
            "this is the data of Dominions 6, not Dominions 5",
        ),
    ] {
        sandbox.refuses(&format!("library use-data {call}"), cause);
    }
    fs::File::create(sandbox.path("huge.zip"))
        .unwrap()
        .set_len((1 << 30) + 1)
        .unwrap();
    sandbox.fails(
        "roll Eels_R_U_.gan --game-data huge.zip",
        1,
        "over the limit of 1024 MiB",
    );
}

#[test]
#[ignore = "needs ../shared"]
fn after_one_command_a_script_may_use_any_of_the_games_units() {
    for game in 4..=6 {
        let sandbox = Sandbox::new();
        let tables = fs::read_dir(shared(&format!("data/inspector/dom{game}"))).unwrap();
        let entry = |it: fs::DirEntry| {
            (
                format!("inspector-main/gamedata/{}", it.file_name().display()),
                fs::read(it.path()).unwrap(),
            )
        };
        sandbox.write("inspector.zip", zipped(tables.flatten().map(entry)));
        sandbox.ok("library use-data inspector.zip");
        let units = fs::read_to_string(shared(&format!("data/game/dom{game}/units.tsv"))).unwrap();
        let numbers = Vec::from_iter(units.lines().skip(1).filter_map(|it| it.split('\t').next()));
        sandbox.write(
            "All.inc",
            format!("@{} commander\n{}\n", numbers.len(), numbers.join("\n")),
        );
        let report = sandbox.json(&format!("check All.inc --game {game}"));
        assert_eq!([&report["unverified"], &report["errors"]], [0, 0]);
        let call = format!("generate --game {game} --players 2 --seed 1 --name W --no-preview");
        assert_eq!(sandbox.json(&format!("{call} -o kept"))["game_data"], true);
        sandbox.ok(&format!(
            "{call} -o given --game-data {}",
            shared(&format!("data/inspector/dom{game}")).display()
        ));
        assert_eq!(sandbox.text("kept/W/W.map"), sandbox.text("given/W/W.map"));
    }
}

#[test]
fn a_script_for_a_mod_is_placed_only_with_it_and_the_summary_says_why_not() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "my/Eels_R_U_.gan",
        "@MOD \"Deep Eels\"\n#commander \"Eel King\"\n",
    );
    let eel = "#newmonster 7000\n#name \"Eel King\"\n#end\n";
    sandbox.write("a.dm", format!("#modname \"deep eels v2.1\"\n{eel}"));
    sandbox.write("DeepEels_3.dm", format!("#modname \"Fish\"\n{eel}"));
    sandbox.write("other.dm", format!("#modname \"Deep Eelskins\"\n{eel}"));
    let (call, why) = (
        "Isle.map --gan my --no-bundled",
        "needs the mod \"Deep Eels\"; give it with --mod",
    );
    for (flags, is_placed) in [
        ("", false),
        ("--mod other.dm", false),
        ("--mod a.dm", true),
        ("--mod DeepEels_3.dm", true),
    ] {
        let said = sandbox.ok(&format!("apply {call} --force {flags}")).stdout;
        assert_eq!(
            sandbox
                .text("Isle_SR.map")
                .contains("#commander \"Eel King\""),
            is_placed,
            "{flags}"
        );
        assert_eq!(said.contains(why), !is_placed, "{said}");
    }
    for command in ["stats --count 1", "explain --province 7"] {
        assert!(
            sandbox
                .ok(&format!("{command} {call}"))
                .stdout
                .contains(why),
            "{command}"
        );
    }
    sandbox.fails(&format!("apply {call} --force --require Eels"), 2, why);
    assert!(sandbox.ok("roll my/Eels_R_U_.gan").stderr.contains(why));
    let listed = sandbox.json("library list scripts --gan my --no-bundled");
    assert_eq!(listed["scripts"][0]["name"], "Eels");
    sandbox.write("inspector.zip", zipped(download()));
    let report = sandbox.json("check my --game-data inspector.zip --strict");
    assert_eq!(report["diagnostics"][0]["code"], "mod-not-given");
}

#[test]
fn stats_and_roll_give_the_least_mean_and_greatest() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "my/Camp_R_U_.gan",
        "#commander 34\n#units 10..30 17\n@CHANCE 50\n#lab\n@END\n",
    );
    let rolled = sandbox.json("roll my/Camp_R_U_.gan -n 40");
    let threats = Vec::from_iter(
        rolled["stakes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["threat"].as_f64().unwrap()),
    );
    assert_eq!(
        rolled["threat"]["least"],
        threats.iter().copied().fold(f64::MAX, f64::min)
    );
    assert_eq!(
        rolled["threat"]["greatest"],
        threats.iter().copied().fold(0.0, f64::max)
    );
    assert_eq!(rolled["threat"]["mean"], threats.iter().sum::<f64>() / 40.0);
    assert_eq!(
        [&rolled["reward"]["least"], &rolled["reward"]["greatest"]],
        [0.0, 0.5]
    );
    assert!(
        sandbox
            .ok("roll my/Camp_R_U_.gan -n 40")
            .stderr
            .contains("least / mean / greatest: threat")
    );

    let counted = sandbox.json("stats Isle.map --gan my --only ^Camp_ --count 30");
    assert_eq!(counted["never"].to_string(), "[]");
    let [camp] = &counted["scripts"].as_array().unwrap()[..] else {
        panic!("{counted}")
    };
    let [least, mean, greatest] =
        ["least", "mean", "greatest"].map(|it| camp["threat"][it].as_f64());
    assert!(
        least < mean && mean < greatest && camp["reward"]["greatest"] == 0.5,
        "{camp}"
    );
}
