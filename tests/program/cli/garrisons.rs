//! `--independents even`, from a new world to its edits.

use std::collections::{BTreeMap, BTreeSet};

use super::edit::small_world;
use crate::sandbox::{Sandbox, arguments};

const EVEN: &str = "--players 4 --independents even --populations";
const MINE: &str = "@GARRISON\n@WEIGHT 1000\n#poptype 25\n#commander 141\n#units 30 139\n";

/// The lines of each section under `mark`, from its label on and without those that name its province.
fn sections(map: &str, mark: &str) -> BTreeMap<u32, String> {
    let section = |text: &str| {
        let text = text.split("\n\n").next().unwrap();
        let is_own = |it: &&str| {
            ["#terrain", "#nostart", "#land ", "-- semi"]
                .iter()
                .all(|word| !it.starts_with(word))
        };
        let province = arguments(text, "nostart")[0].parse().unwrap();
        (
            province,
            Vec::from_iter(text.lines().filter(is_own)).join("\n"),
        )
    };
    map.split(mark).skip(1).map(section).collect()
}

fn garrisons(map: &str) -> BTreeMap<u32, String> {
    sections(map, "\n-- garrison: ")
}

fn places(map: &str) -> BTreeMap<u32, String> {
    sections(map, "\n-- script: ")
}

fn starts(map: &str) -> Vec<u32> {
    let all = arguments(map, "start").into_iter();
    all.map(|it| it.parse().unwrap()).collect()
}

fn ring(map: &str, province: u32) -> BTreeSet<u32> {
    let other = |link: &str| {
        let (one, other) = link.split_once(' ').unwrap();
        let ends = [one, other].map(|it| it.parse::<u32>().unwrap());
        ends.contains(&province)
            .then(|| ends[0] + ends[1] - province)
    };
    arguments(map, "neighbour")
        .into_iter()
        .filter_map(other)
        .collect()
}

fn edited(sandbox: &Sandbox, from: &str, flags: &str) -> String {
    sandbox.ok(&format!(
        "edit {from} {flags} --name E -o out --force --no-preview"
    ));
    sandbox.text("out/E.map")
}

/// A garrisoned province where a place may lie.
fn outer_garrison(map: &str) -> u32 {
    let rings = BTreeSet::from_iter(starts(map).into_iter().flat_map(|it| ring(map, it)));
    let is_on_land = |army: &str| army.contains("Commander") && !army.contains("Triton");
    let mut all = garrisons(map).into_iter();
    all.find(|(at, army)| !rings.contains(at) && is_on_land(army))
        .unwrap()
        .0
}

#[test]
fn garrisons_are_no_places_and_change_none() {
    let sandbox = Sandbox::new();
    let [(even, with), (random, without)] = ["even", "random"].map(|kind| {
        let summary = sandbox.json(&format!(
            "generate --game 5 --players 4 --seed 1 --size 640x512 --populations --only FST|MNT|PLN --spoilers --gazetteer {kind}-guide.html --preview {kind}-view.html --independents {kind} --name {kind}"
        ));
        (summary, sandbox.text(&format!("{kind}/{kind}.map")))
    });
    assert!(garrisons(&without).is_empty());
    let held = garrisons(&with);
    for start in starts(&with) {
        assert!(ring(&with, start).iter().all(|it| held.contains_key(it)));
    }
    assert_eq!(places(&with), places(&without));
    assert_eq!(
        arguments(&with, "population"),
        arguments(&without, "population")
    );
    for key in ["scripted", "spoilers"] {
        assert_eq!(even[key], random[key], "{key}");
    }
    assert_eq!(even["figures"]["reward"], random["figures"]["reward"]);
    assert!(even["figures"]["threat"].as_f64().unwrap() <= 1.04);
    for page in ["view", "guide"] {
        let [even, random] =
            ["even", "random"].map(|it| sandbox.text(&format!("{it}-{page}.html")));
        for word in ["Garrison", "Scripted", "Militia"] {
            let counts = [&even, &random].map(|it| it.matches(word).count());
            assert_eq!(counts[0], counts[1], "{word} in the {page}");
        }
    }
}

#[test]
fn twins_have_the_same_garrison_all_over_a_mirror() {
    let sandbox = small_world(5, "--players 2 --mirror --independents even");
    let assert_mirrored = |map: &str| {
        let twins = map
            .split_once("provinces, twins: ")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        let twins = Vec::from_iter(twins.split(' ').map(|it| it.parse::<u32>().unwrap()));
        let held = garrisons(map);
        for (province, army) in &held {
            assert_eq!(held.get(&twins[*province as usize - 1]), Some(army));
        }
        // Two starts, and at most four thrones.
        assert!(held.len() + places(map).len() + 6 >= twins.len());
    };
    let map = sandbox.text("W/W.map");
    assert_mirrored(&map);
    let beside = ring(&map, starts(&map)[0]).pop_first().unwrap();
    let rerolled = edited(&sandbox, "W/W.map", &format!("--reroll {beside}"));
    assert_ne!(garrisons(&rerolled)[&beside], garrisons(&map)[&beside]);
    assert_mirrored(&rerolled);
}

#[test]
fn filling_again_lays_them_again_or_takes_them_away() {
    let sandbox = Sandbox::with_map();
    let apply = |from: &str, flags: &str, to: &str| {
        let summary = sandbox.json(&format!(
            "apply {from}.map {flags} --seed 1 --name {to} --no-preview"
        ));
        (sandbox.text(&format!("{to}.map")), summary)
    };
    let (first, made) = apply("Isle", "--players 3 --thrones 3 --independents even", "A");
    assert!(garrisons(&first).len() > 10);
    assert_eq!(garrisons(&apply("A", "", "B").0), garrisons(&first));
    assert!(garrisons(&apply("A", "--independents random", "C").0).is_empty());

    // The game's editor drops comments.
    let bare = Vec::from_iter(first.lines().filter(|it| !it.starts_with("--")));
    sandbox.write("Bare.map", bare.join("\n"));
    let kept = format!("It keeps {} places", made["scripted"]);
    let line = format!(
        "apply Bare.map --game {} --name D --no-preview",
        made["game"]
    );
    sandbox.warns(&line, &kept);
    sandbox.warns(
        "apply Isle.map --no-starts --independents even --name F --no-preview",
        "no garrisons are placed",
    );
}

#[test]
fn the_users_garrisons_are_used_or_told_of() {
    let sandbox = Sandbox::with_map();
    sandbox.write("my/Mine_R_M_.gan", MINE);
    let apply = "apply Isle.map --players 3 --thrones 3 --seed 1 --gan my --no-preview";
    let told = sandbox.ok(&format!("{apply} --name A")).stdout;
    assert!(told.contains("Mine: is a garrison, which only --independents even places"));
    assert!(!sandbox.text("A.map").contains(": Mine\n"));
    let line = format!("{apply} --independents even --no-bundled --name B");
    sandbox.warns(&line, "no garrison fits");
    let held = garrisons(&sandbox.text("B.map"));
    assert!(!held.is_empty() && held.values().all(|it| it.starts_with("Mine\n")));

    let province = held.keys().next().unwrap();
    let explained = sandbox.json(&format!("explain B.map --province {province} --gan my"));
    assert!(explained["garrisons"].to_string().contains("Mine_R_M_"));
    assert!(!explained["fits"].to_string().contains("Mine_R_M_"));
    let listed = sandbox.ok("library list garrisons --gan my").stdout;
    assert!(listed.contains("EA MA LA Mine"));
    let run = sandbox.run(&format!("{apply} --require Mine --name C"));
    assert!(run.code != 0 && run.stderr.contains("an ordinary garrison, and no place"));
}

#[test]
fn an_edit_changes_only_the_garrisons_in_its_way() {
    let sandbox = small_world(5, EVEN);
    sandbox.write("my/Shrine_R_U_.gan", "#commander 34\n#temple\n");
    let map = sandbox.text("W/W.map");
    let (before, outer) = (garrisons(&map), outer_garrison(&map));
    let edit = |flags: &str| edited(&sandbox, "W/W.map", flags);
    let renamed = edit(&format!("--rename {outer}=Elsewhere"));
    let tail = |map: &str| map.split_once("-- garrison:").unwrap().1.to_owned();
    assert_eq!(tail(&renamed), tail(&map));

    let mut others = before.clone();
    others.remove(&outer);
    for flags in [
        format!("--gan my --place {outer}=Shrine"),
        format!("--reroll {outer}"),
        format!("--add-throne {outer}"),
    ] {
        assert_eq!(garrisons(&edit(&flags)), others, "{flags}");
    }
    for (flags, is_at_sea) in [
        (format!("--terrain {outer}=sea"), true),
        (format!("--reroll {outer} --clear {outer}"), false),
    ] {
        let mut after = garrisons(&edit(&flags));
        let army = after.remove(&outer).unwrap();
        let swims = ["Triton", "Ichtyid", "Merrow"]
            .iter()
            .any(|it| army.contains(it));
        assert_eq!((swims, &after), (is_at_sea, &others), "{flags}");
    }
    let run = sandbox.run(&format!("edit W/W.map --clear {outer} --name X"));
    assert!(run.code != 0 && run.stderr.contains("only an ordinary garrison"));
}

#[test]
fn a_moved_start_gets_a_ring_of_garrisons_which_rebalancing_evens_out() {
    let sandbox = small_world(5, EVEN);
    let map = sandbox.text("W/W.map");
    let from = *starts(&map).iter().min().unwrap();
    let moves = |to: &u32| {
        let line = format!("edit W/W.map --move-start 1={to} --name M --no-preview");
        sandbox.run(&line).code == 0
    };
    let to = ring(&map, from).into_iter().find(moves).unwrap();
    let moved = sandbox.text("W/M.map");
    let rebalanced = edited(&sandbox, "W/M.map", "--rebalance");
    for map in [&moved, &rebalanced] {
        let held = garrisons(map);
        assert!(!held.contains_key(&to) && held.contains_key(&from));
        assert!(places(map).keys().all(|it| !held.contains_key(it)));
        assert!(!arguments(map, "nostart").contains(&&*to.to_string()));
    }
    assert_ne!(garrisons(&moved), garrisons(&rebalanced));
    let figures = &sandbox.json("inspect out/E.map")["figures"];
    assert!(figures["threat"].as_f64().unwrap() <= 1.05, "{figures}");
}
