//! The mod beside its map: how it is asked for, kept, installed and replaced.

use serde_json::Value;

use super::game::{Mod, worth};
use super::{game_of, province, spoilers, world};
use crate::sandbox::{Sandbox, arguments};

/// All that a summary says of the places and their fairness.
fn places(summary: &Value) -> (Vec<Value>, &Value) {
    let mut places = spoilers(summary).to_vec();
    places.iter_mut().for_each(|it| it["story"] = Value::Null);
    (places, &summary["figures"])
}

/// The sites and events, which do not depend on the map's name.
fn blocks(text: &str) -> &str {
    text.split_once("#version").unwrap().1
}

#[test]
fn the_flag_changes_no_place_and_can_be_added_later_or_taken_away() {
    for game in 4..=6 {
        let sandbox = Sandbox::new();
        let call = format!(
            "generate --game {game} --players 3 --percent 35 --seed 5 --no-preview --spoilers"
        );
        let plain = sandbox.json(&format!("{call} --name P"));
        let told = sandbox.json(&format!("{call} --name T --stories"));
        assert_eq!(places(&plain), places(&told));
        assert_eq!(
            (&told["stories"]["told"], &plain["stories"]),
            (&told["scripted"], &Value::Null)
        );
        assert!(
            told["game_settings"][0]
                .as_str()
                .unwrap()
                .contains("T_stories.dm")
        );
        assert_eq!(
            sandbox.json("inspect T/T.map")["figures"],
            sandbox.json("inspect P/P.map")["figures"]
        );
        assert_eq!(sandbox.json("inspect T/T.map")["unweighed"], 0);
        sandbox.ok("check T/T.map --strict");
        let description = arguments(&sandbox.text("T/T.map"), "description").concat();
        assert_eq!(
            description.starts_with("\"[This map needs the mod T_stories.dm.] A world"),
            game < 6
        );

        sandbox.ok("edit P/P.map --stories --name E --no-preview");
        assert_eq!(
            blocks(&sandbox.text("P/E_stories.dm")),
            blocks(&sandbox.text("T/T_stories.dm"))
        );
        let names =
            ["P/E", "T/T"].map(|it| Mod::read(&sandbox.text(&format!("{it}_stories.dm"))).header);
        assert_ne!(names[0].get("modname"), names[1].get("modname"));

        sandbox.ok("edit P/E.map --no-stories --name N --no-preview");
        sandbox.ok("edit P/P.map --title N --name N -o plain --no-preview");
        assert_eq!(sandbox.text("P/N.map"), sandbox.text("plain/N.map"));
        assert!(!sandbox.path("P/N_stories.dm").exists());
    }
}

#[test]
fn the_mod_follows_every_edit_and_fill() {
    let sandbox = Sandbox::new();
    let first =
        sandbox.json("generate --game 5 --players 3 --name W --no-preview --stories --spoilers");
    let [gone, renamed] = [0, spoilers(&first).len() - 1].map(|it| province(&spoilers(&first)[it]));
    let edited = sandbox.json(&format!(
        "edit W/W.map --clear {gone} --rename {renamed}=Ölberg --name E --no-preview --spoilers"
    ));
    let filled = sandbox.json("apply W/E.map --name F --spoilers");
    for (summary, stem) in [(&edited, "W/E"), (&filled, "W/F")] {
        let mut game = game_of(&sandbox, 5, stem);
        game.owners.extend((1..=99).map(|it| (it, 1)));
        let mut told = Vec::from_iter(game.host().iter().map(|it| it.province));
        told.dedup();
        let mut scripted = Vec::from_iter(spoilers(summary).iter().map(province));
        scripted.sort_unstable();
        assert!(told == scripted && !told.contains(&gone), "{told:?}");
        assert_eq!(
            sandbox
                .text(&format!("{stem}.map"))
                .matches("needs the mod")
                .count(),
            1
        );
    }
    assert!(
        sandbox
            .text("W/E_stories.dm")
            .contains("#name \"Tale of Ölberg\"")
    );
    assert_eq!(
        sandbox.json("apply W/F.map --name G --stories=false")["stories"],
        Value::Null
    );
    assert!(!sandbox.text("W/G.map").contains("Tale of"));
}

#[test]
fn a_damaged_line_is_named_and_the_rest_is_told() {
    let sandbox = Sandbox::with(&[(
        "my/A.gan",
        "#lab\n@ON CONQUEST\n@TELL \"Hello.\"\n@GOLD 25\n@END",
    )]);
    world(&sandbox, 6, "--players 2 --percent 0 --require A");
    let text = sandbox
        .text("W/W.map")
        .replace("conquest gold 25", "conquest gold lots");
    let line = 1 + text.lines().position(|it| it.ends_with("lots")).unwrap();
    sandbox.write("W/W.map", text);
    let warning = format!("W.map:{line}: this line of a story or landmark cannot be read");
    let said = sandbox
        .ok("edit W/W.map --stories --no-preview")
        .stderr
        .replace('\\', "/");
    assert!(said.contains(&warning), "{said}");
    assert!(sandbox.text("W/W_SR_stories.dm").contains("Hello."));
}

#[test]
fn a_line_that_is_cut_off_from_its_place_is_named() {
    let sandbox = Sandbox::with_map();
    sandbox.write("my/A.gan", "#lab\n@ON CONQUEST\n@GOLD 25\n@END");
    sandbox.ok("apply Isle.map --game 6 --gan my --no-bundled --percent 0 --require A --name F");
    let (whole, gold) = (sandbox.text("F.map"), "--> conquest gold 25");
    for (line, is_stray) in [
        ("\n--> conquest gold 25", true),
        ("  --> conquest gold 25", true),
        ("-->conquest gold 25", true),
        ("--> conquest gold 25\n\n--> a note of my own", false),
    ] {
        let text = whole.replace(gold, line);
        let number = 1 + text.lines().position(|it| it.ends_with("gold 25")).unwrap();
        sandbox.write("F.map", text);
        let said = sandbox.ok("edit F.map --stories --force").stderr;
        let warning =
            format!("F.map:{number}: this line of a story or landmark belongs to no place");
        assert_eq!(said.contains(&warning), is_stray, "{line}: {said}");
        assert_eq!(said.contains("no place,"), is_stray, "{line}: {said}");
    }
}

#[test]
fn a_map_of_an_earlier_release_tells_its_descriptions() {
    let sandbox = Sandbox::with(&[(
        "Old.map",
        include_str!("../../released/0.1.0/maps/Filled.map"),
    )]);
    let summary = sandbox.json("edit Old.map --stories --spoilers");
    assert!(spoilers(&summary).len() > 3);
    assert_eq!(summary["stories"]["told"], spoilers(&summary).len());
}

#[test]
fn dominions_3_is_refused_unless_a_preset_asks() {
    let sandbox = Sandbox::new();
    let call = "generate --game 3 --players 2 --no-preview --name W";
    sandbox.fails(&format!("{call} --stories"), 2, "Dominions 3 has no events");
    assert_eq!(
        sandbox.json(&format!("{call} --preset adventure"))["stories"],
        Value::Null
    );
    sandbox.refuses("edit W/W.map --stories", "Dominions 3 has no events");
    sandbox.fails("apply W/W.map --stories", 2, "Dominions 3 has no events");
    let adventure = sandbox.json("generate --game 5 --players 2 --no-preview --preset adventure");
    assert_eq!(adventure["stories"]["told"], adventure["scripted"]);
}

#[test]
fn the_mod_is_installed_among_the_mods_and_goes_with_its_map() {
    for (game, path) in [
        (5, "data/mods/W_stories.dm"),
        (6, "data/mods/W_stories/W_stories.dm"),
    ] {
        let sandbox = Sandbox::with(&[("data/key", "")]);
        let install = |flags: &str| {
            let call = format!(
                "generate --game {game} --players 2 --seed 1 --name W --no-preview --install {flags}"
            );
            let mut command = sandbox.command(&call);
            command.env(format!("DOM{game}_CONF"), sandbox.path("data"));
            command.output().unwrap().status.success()
        };
        let mods = || Vec::from_iter(sandbox.files().into_iter().filter(|it| it.ends_with(".dm")));
        assert!(install("--stories"));
        assert_eq!(mods(), [path]);
        assert!(install("--force") && mods().is_empty());

        sandbox.write(path, "#modname \"Mine\"\n");
        let before = sandbox.snapshot();
        assert!(install("--force") && sandbox.snapshot() == before);
    }
}

#[test]
fn marks_keep_out_of_the_numbers_of_other_mods_even_after_an_edit_without_them() {
    let script =
        "#landname \"Well\"\n@ON CONQUEST\n@MARK a\n@END\n@ON MARK a\n@TELL \"Now.\"\n@END";
    for (game, command, numbers) in [(5, "code", -4500..=-2001), (6, "incvar", 5000..=8000)] {
        let events = numbers
            .clone()
            .map(|it| format!("#newevent\n#{command} {it}\n#end\n"));
        let other = format!(
            "#newsite\n#name \"Tale of Well\"\n#end\n{}",
            String::from_iter(events)
        );
        let sandbox = Sandbox::with(&[("my/A.gan", script), ("other.dm", &other)]);
        world(
            &sandbox,
            game,
            "--players 2 --percent 0 --require A --mod other.dm",
        );
        assert!(!sandbox.text("W/W_stories.dm").contains("\"Tale of Well\""));
        sandbox.ok("edit W/W.map --title T --no-preview --gan my");
        for file in ["W/W_stories.dm", "W/W_SR_stories.dm"] {
            let own: i64 = arguments(&sandbox.text(file), command)
                .concat()
                .parse()
                .unwrap();
            assert!(
                !numbers.contains(&own) && (-5000..=9999).contains(&own),
                "{own}"
            );
        }
    }
}

#[test]
fn gifts_are_trimmed_and_the_places_stay() {
    let sandbox = Sandbox::with(&[
        (
            "my/Rich_R_U_.gan",
            "#lab\n@DEPTH 2\n@ON CONQUEST\n@TELL \"Rich.\"\n@GOLD 5000\n@GEMS 14 fire\n@END",
        ),
        (
            "my/Cursed_R_U_.gan",
            "#lab\n@ON CONQUEST\n@AFTER 1\n@TELL \"Doom.\"\n@ATTACK 34 56 17\n@END\n@END",
        ),
    ]);
    for (script, most) in [("Rich", 10.0), ("Cursed", 20.0)] {
        let (summary, mut game) = world(
            &sandbox,
            6,
            &format!("--players 4 --percent 0 --require {script}"),
        );
        let [least, greatest] = [0, 1].map(|it| summary["stories"]["gifts"][it].as_f64().unwrap());
        assert!(
            (5.0..=10.0).contains(&(greatest - least)),
            "{}",
            summary["stories"]
        );
        game.owners.insert(province(&spoilers(&summary)[0]), 1);
        (0..2).for_each(|_| drop(game.host()));
        let commands = game
            .log
            .iter()
            .flat_map(|it| it.gains.iter().chain(&it.attackers));
        let worths = Vec::from_iter(commands.map(|it| worth(it, |_| 10.0)));
        assert!(
            worths.len() == 2 && worths.iter().sum::<f64>() <= most + 5.0,
            "{:?}",
            game.log
        );
    }
}

#[test]
fn a_consequence_that_is_trimmed_away_takes_its_sequel_along() {
    let script = "#lab\n@DEPTH 2\n@ON CONQUEST\n@TELL \"Won.\"\n@AFTER 2\n@TELL \"A dragon.\"\n@ATTACK 216\n@ATTACK 216\n\
        @AFTER 2\n@TELL \"Peace.\"\n@END\n@END\n@END";
    let sandbox = Sandbox::with(&[("my/A.gan", script)]);
    world(&sandbox, 6, "--players 2 --percent 0 --require A");
    let text = sandbox.text("W/W_stories.dm");
    assert_eq!(
        ["Won.", "A dragon.", "Peace.", "#com "].map(|it| text.contains(it)),
        [true, false, false, false]
    );
}

#[test]
fn a_saga_speaks_of_its_parts_by_the_names_that_they_have_on_the_map() {
    let script = "--Description: A rope runs to {door}.\n@1 SET door\n\"The Door\"\n#landname \"Bell\"\n\
        @AFAR 2..4\n#landname \"{door}\"\n@ON CONQUEST\n@TELL \"Bellows at the Door say: go to Bell.\"\n@END\n@END";
    let sandbox = Sandbox::with(&[("my/A.gan", script)]);
    let (summary, _) = world(
        &sandbox,
        6,
        "--players 2 --percent 0 --require A --no-names",
    );
    let [bell, door] = [0, 1].map(|it| spoilers(&summary)[it]["name"].as_str().unwrap());
    let told = format!("A rope runs to {door}.\n\nBellows at {door} say: go to {bell}.");
    assert!(sandbox.text("W/W_stories.dm").contains(&told), "{told}");
    sandbox.ok(&format!(
        "edit W/W.map --rename {}=Bell --no-preview",
        province(&spoilers(&summary)[1])
    ));
    assert!(
        sandbox
            .text("W/W_SR_stories.dm")
            .contains(&format!("Bellows at Bell say: go to {bell}."))
    );
}

#[test]
fn the_users_lines_among_the_markers_stay_and_no_old_marker_does() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --game 5 --players 2 --name W --no-preview --stories");
    let text = sandbox
        .text("W/W.map")
        .replace("story sites\n", "story sites\n-- mine\n\n");
    sandbox.write("W/W.map", text + "#unrest 7\n");
    let summary = sandbox.json("apply W/W.map --name A");
    let map = sandbox.text("W/A.map");
    assert_eq!(
        summary["stories"]["told"],
        map.matches("\"Tale of ").count()
    );
    assert!(map.contains("-- mine\n") && map.contains("\n#unrest 7\n"));
    game_of(&sandbox, 5, "W/A");
}
