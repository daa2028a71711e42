//! `library find`, `library show` for the game's things, and the figures of `roll`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn with_eels() -> Sandbox {
    Sandbox::with(&[(
        "eels.dm",
        "#newmonster 9000\n#name \"Zeel King\"\n#hp 100\n#undead\n#magicskill 2 2\n#end\n\
         #newmonster 9001\n#name \"Zeel\"\n#end\n\
         #newsite 1900\n#name \"Zeel Pit\"\n#level 1\n#gems 2 2\n#gold 25\n#end\n\
         #newitem\n#name \"Zeel Ring\"\n#type 8\n#constlevel 5\n#end",
    )])
}

fn names(found: &Value) -> Vec<&str> {
    let things = found["things"].as_array().unwrap().iter();
    things.map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn find_picks_by_name_number_kind_and_trait() {
    let sandbox = with_eels();
    for (words, wanted) in [
        ("ZEEL", &["Zeel King", "Zeel", "Zeel Pit", "Zeel Ring"][..]),
        ("9001", &["Zeel"]),
        ("zeel pit", &["Zeel Pit"]),
        ("zeel --kind item", &["Zeel Ring"]),
        ("zeel --trait undead --trait Mage", &["Zeel King"]),
        ("zeel --trait undead --trait demon", &[]),
        ("71 --kind poptype", &["Trolls"]),
    ] {
        let found = sandbox.json(&format!("library find {words} --mod eels.dm"));
        assert_eq!(names(&found), wanted, "{words}");
    }
    sandbox.fails("library find --trait undaed", 2, "did you mean `undead`?");
}

#[test]
fn find_gives_figures_and_says_that_the_tables_are_partial() {
    let sandbox = with_eels();
    let found = sandbox.json("library find zeel --mod eels.dm");
    let things = &found["things"];
    assert_eq!(
        json!([
            found["complete"],
            things[0]["might"],
            things[0]["magic"],
            things[2]["worth"],
            things[3]["worth"]
        ]),
        json!([false, 54.0, "W2", 3.0, 0.3])
    );
    let run = sandbox.ok("library find zeel --kind site --mod eels.dm");
    assert_eq!(
        run.stdout,
        "Sites (1)\n  Number  Name      Worth  Gives            Traits\n    1900  Zeel Pit      3  2 gems, 25 gold  needs-search\n"
    );
    assert!(run.stderr.contains("are partial"), "{}", run.stderr);
}

#[test]
fn show_takes_a_whole_name_and_prefers_the_library() {
    let sandbox = with_eels();
    assert_eq!(
        names(&sandbox.json("library show zeel --mod eels.dm")),
        ["Zeel"]
    );
    sandbox.fails(
        "library show zeel-king --mod eels.dm",
        1,
        "did you mean `Zeel King`?",
    );
    sandbox.write("mine/Zeel.gan", "#lab");
    let run = sandbox.ok("library show zeel --mod eels.dm --gan mine");
    assert_eq!(run.stdout, "#lab\n");
}

#[test]
fn the_themes_in_use_are_listed_once_each() {
    let sandbox = Sandbox::with(&[
        ("mine/A.gan", "@THEME eels mud\n#lab"),
        ("mine/B.gan", "@THEME Eels\n#lab"),
    ]);
    assert_eq!(
        sandbox.json("library list themes --no-bundled --gan mine"),
        json!({"themes": [{"name": "eels", "scripts": 2}, {"name": "mud", "scripts": 1}], "warnings": []})
    );
}

#[test]
fn roll_weighs_each_roll() {
    let sandbox = with_eels();
    sandbox.write(
        "Den.gan",
        "#commander \"Zeel King\"\n#units 60 \"Zeel\"\n#feature \"Zeel Pit\"\n#lab",
    );
    let call = "roll Den.gan --mod eels.dm --seed 1 -n 2";
    let stake = json!({
        "threat": 822.0, "tier": 2, "reward": 2.3, "outposts": [], "total_threat": 822.0, "total_reward": 2.3
    });
    assert_eq!(sandbox.json(call)["stakes"], json!([stake, stake]));
    let notes = sandbox.ok(call).stderr;
    assert!(
        notes.contains("roll 2: threat 822, tier 2, reward 2.3\n"),
        "{notes}"
    );
    sandbox.write("Gift.gan", "#temple");
    assert!(
        sandbox
            .ok("roll Gift.gan")
            .stderr
            .contains("roll 1: unguarded, reward 0.5\n")
    );
}

#[test]
fn an_unknown_unit_counts_twenty_with_a_note() {
    let sandbox = Sandbox::with_map();
    sandbox.write("mine/Den.gan", "#commander 3999\n#units 4 3999");
    assert_eq!(
        sandbox.json("roll mine/Den.gan")["stakes"][0]["threat"],
        100.0
    );
    for call in [
        "roll mine/Den.gan",
        "apply Isle.map --gan mine --no-bundled --seed 1",
    ] {
        let notes = sandbox.ok(call).stderr;
        assert!(
            notes.contains("lack unit 3999, so such a unit counts as might 20"),
            "{notes}"
        );
    }
}
