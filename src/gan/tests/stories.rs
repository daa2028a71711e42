//! `@SET`, `@IF`, `@AROUND` and `@EACH`.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{assert_odds, odds, odds_with, parse};
use crate::base::rng::Seed;
use crate::game::{Game, Tables, Terrain};
use crate::gan::{Expansion, Flag, Flags, Neighbour, RollContext, TakenUniques, Unique};
use crate::mapfile::LocalNumber;
use crate::options::Options;
use crate::tests::LIBRARY;

fn flags(codes: &str) -> Flags {
    codes.split_whitespace().map(Flag::of_code).collect()
}

fn neighbours(first: u32, each: &[&str]) -> Vec<Neighbour> {
    let neighbour = |(number, codes): (u32, &&str)| Neighbour {
        province: LocalNumber(number),
        flags: flags(codes),
        terrain: Terrain::FOREST,
        touches: true,
        steps: None,
    };
    (first..).zip(each).map(neighbour).collect()
}

/// A roll in province 1 with neighbours from 20, and its twin in 2 with neighbours from 40. `|` ends a line.
fn pair(name: &str, text: &str, around: &[&str], seed: u64) -> (Expansion, Option<Expansion>) {
    let (script, faults) = parse(name, &text.replace('|', "\n"));
    assert_eq!(faults, [""; 0]);
    let (tables, uniques) = (Tables::built_in(Game::Dom6), TakenUniques::default());
    let (here, there) = (neighbours(20, around), neighbours(40, around));
    let context = RollContext {
        flags: Some(flags("PLN TMP N")),
        around: Some(&here),
        ..RollContext::bare(&tables, &LIBRARY.resources, &uniques)
    };
    let mut rng = Seed(seed).stream();
    let first = script.expand(context, &mut rng);
    let across = RollContext {
        province: LocalNumber(2),
        around: Some(&there),
        ..context
    };
    let twin = script.twin_of(&first, across, Terrain::FOREST, &mut rng);
    (first, twin)
}

fn realm(name: &str, text: &str, around: &[&str]) -> String {
    pair(name, text, around, 1)
        .0
        .lines_with_outposts()
        .join("|")
}

#[test]
fn a_value_is_drawn_once_and_fills_names_and_the_description() {
    let text = "--Description: {Worm} sleeps.\n@2 SET worm\n\"Fafnir\"\n\"Orm\"\n#landname \"{worm}'s Bed\"\n#comname \"{worm} {x}\" -- {worm}";
    let told = |it| {
        format!(
            "-- Description: {it} sleeps.|#landname 12 \"{it}'s Bed\"|#comname \"{it} {{x}}\" -- {{worm}}"
        )
    };
    assert_odds(&odds(text), &[(&told("Fafnir"), 0.5), (&told("Orm"), 0.5)]);
}

#[test]
fn braces_and_a_bare_set_mean_what_they_did() {
    assert_odds(
        &odds("--Description: {a}\n@1 SET\n\"x\"\n#comname \"{a}\""),
        &[("-- Description: {a}|#comname \"{a}\"", 1.0)],
    );
}

#[test]
fn a_condition_needs_one_flag_of_each_group() {
    let text = "@IF MNT FST CLD\n#lab\n@ELSE\n#temple\n@END";
    for (holding, line) in [
        ("FST CLD", "#lab"),
        ("SEA FST CLD", "#lab"),
        ("FST HOT", "#temple"),
        ("PLN CLD", "#temple"),
    ] {
        let set = |it: &mut RollContext| it.flags = Some(flags(holding));
        assert_odds(
            &odds_with("a.gan", text, Game::Dom6, &Options::default(), set),
            &[(line, 1.0)],
        );
    }
}

#[test]
fn the_outpost_of_a_cave_is_shown_as_a_cave_and_as_land() {
    let text = "@AROUND 1\n@IF CAV\n#lab\n@ELSE\n#temple\n@END\n@END";
    let (script, faults) = parse("a_CAV.gan", text);
    assert_eq!(faults, [""; 0]);
    let (tables, uniques) = (Tables::built_in(Game::Dom6), TakenUniques::default());
    let context = RollContext::bare(&tables, &LIBRARY.resources, &uniques);
    let rolls = (0..20).map(|seed| script.expand(context, &mut Seed(seed).stream()));
    let lines = Vec::from_iter(rolls.flat_map(|it| it.lines_with_outposts()));
    assert!(lines.contains(&"#lab".into()) && lines.contains(&"#temple".into()));
}

#[test]
fn a_script_by_itself_shows_each_branch_that_one_province_can_have() {
    let text = "@IF HOT\n#lab\n@END\n@IF CLD\n#temple\n@END\n@IF PLN\n#unrest 1\n@END";
    let found = odds_with(
        "a_HOT_CLD_MNT.gan",
        text,
        Game::Dom6,
        &Options::default(),
        |_| (),
    );
    assert_odds(&found, &[("#lab", 0.5), ("#temple", 0.5)]);
}

#[test]
fn an_outpost_has_its_own_province_flags_and_commanders() {
    let text = "@1 SET a|\"Orm\"|#commander 34|@AROUND 2 FST A|#xp 1|@IF CLD|#landname \"{a} Wood\"|@END|@END|#xp 2";
    assert_eq!(
        realm("a_R.gan", text, &["PLN", "FST HOT", "FST CLD", "FST"]),
        "#commander 34|#xp 2|#setland 21 -- an outpost|#setland 22 -- an outpost|#landname 22 \"Orm Wood\""
    );
}

#[test]
fn an_outpost_keeps_to_the_element_of_its_seat_unless_it_names_ground() {
    for (name, asked, found) in [
        ("a_R.gan", "", "#land 22"),
        ("a_SEA.gan", "", "#setland 21"),
        ("a_CAV.gan", "", "#setland 20"),
        ("a_SEA.gan", "CO R", "#land 22"),
        ("a.gan", "SEA", "#setland 21"),
    ] {
        let lines = realm(
            name,
            &format!("@AROUND 1 {asked}|@END"),
            &["CAV", "SEA", "PLN CO"],
        );
        assert_eq!(lines, format!("{found} -- an outpost"), "{name} {asked}");
    }
}

#[test]
fn one_block_leaves_another_the_province_that_it_needs() {
    assert_eq!(
        realm(
            "a.gan",
            "@AROUND 1..8|#lab|@END|@AROUND 1 FST|#temple|@END",
            &["FST", "PLN"]
        ),
        "#setland 21 -- an outpost|#lab|#setland 20 -- an outpost|#temple"
    );
}

#[test]
fn a_twin_realm_tells_the_same_story_with_other_values() {
    let text = "--Description: {a} sleeps.|@SET a COMMANDER_TROLL|@2 commander|34|519|#comname \"{a}\"|\
        @AROUND 2|@RANDOM landname FOREST|#commander 34|#comname \"Thrall of {a}\"|#units 1..99 17|@END";
    for seed in 0..20 {
        let (first, twin) = pair("a.gan", text, &["SEA", "PLN", "FST"], seed);
        let twin = twin.unwrap();
        assert_ne!(first.description, twin.description);
        let name = twin
            .description
            .as_ref()
            .unwrap()
            .strip_suffix(" sleeps.")
            .unwrap();
        assert_eq!(
            twin.printed_lines()[0],
            format!("-- Description: {name} sleeps.")
        );
        assert_eq!(twin.printed_lines()[2], format!("#comname \"{name}\""));
        assert_eq!(twin.outposts.len(), 2);
        for ((one, other), number) in first.outposts.iter().zip(&twin.outposts).zip(41..) {
            let lines = other.roll.printed_lines();
            assert!(lines[0].starts_with(&format!("#landname {number} ")));
            assert_eq!(lines[2], format!("#comname \"Thrall of {name}\""));
            assert_eq!(lines[3], one.roll.printed_lines()[3]);
        }
        let uniques: BTreeSet<&Unique> = first.uniques.iter().chain(&twin.uniques).collect();
        assert_eq!(uniques.len(), 4);
    }
}

#[test]
fn a_script_for_each_start_draws_no_artifact() {
    let tables = Tables::built_in(Game::Dom6);
    let artifact = tables
        .item_names()
        .find(|it| tables.item(it).is_some_and(|it| it.artifact && !it.cursed));
    let mut resources = crate::gan::Resources::default();
    let list = crate::base::source::Source::decode("RELIC_DATA1.txt", artifact.unwrap().as_bytes());
    resources.lists.add_file(&list);
    let uniques = TakenUniques::default();
    let items = |header: &str| {
        let script = parse("a.gan", &format!("{header}\n@RANDOM additem RELIC")).0;
        script
            .expand(
                RollContext::bare(&tables, &resources, &uniques),
                &mut Seed(1).stream(),
            )
            .uniques
            .len()
    };
    assert_eq!((items(""), items("@EACH")), (1, 0));
}

#[test]
fn each_fault_is_named_once() {
    let many = format!("@AROUND 8|{}@END", "#lab|".repeat(1251));
    for (name, text, fault) in [
        (
            "a.inc",
            "@AROUND 1|#lab|@END",
            "Error bad-directive a.inc:1",
        ),
        (
            "a_ANY.god",
            "@AROUND 1|#lab|@END",
            "Error bad-directive a_ANY.god:1",
        ),
        (
            "a_ANY.god",
            "@IF HOT|#lab|@END",
            "Error bad-directive a_ANY.god:1",
        ),
        (
            "a.gan",
            "@AROUND 1|@AROUND 1|@END|@END",
            "Error bad-directive a.gan:2",
        ),
        (
            "a.gan",
            "@AROUND 1|@END|@QUEST",
            "Error bad-directive a.gan:1",
        ),
        (
            "a.gan",
            "@EACH|@AROUND 1|@END",
            "Error bad-directive a.gan:2",
        ),
        ("a.gan", "@EACH|@QUEST|#lab", "Error bad-directive a.gan:2"),
        ("a.gan", "@AROUND 9|@END", "Error bad-directive a.gan:1"),
        (
            "a.gan",
            "@AROUND 1 R A|@END",
            "Error conflicting-flags a.gan:1",
        ),
        ("a.gan", "@AROUND 1 M|@END", "Error bad-flag a.gan:1"),
        (
            "a.gan",
            "@IF FTS|@ELSE|@END",
            "Error bad-flag a.gan:1: `FTS` is not a flag; did you mean `FST`",
        ),
        (
            "a_HOT.gan",
            "@IF CLD|@END",
            "Warning never-fits a_HOT.gan:1",
        ),
        (
            "a.gan",
            "@IF HOT|@ELSE|@ELSE|@END",
            "Error unbalanced-block a.gan:3",
        ),
        (
            "a.gan",
            "@IF HOT|@OR|@END",
            "Error unbalanced-block a.gan:2",
        ),
        ("a.gan", "@SET a FORREST", "Error unknown-list a.gan:1"),
        ("a.gan", "@1 SET a|Orm", "Error wrong-arguments a.gan:2"),
        ("a.gan", &many, "Error too-large a.gan: a roll"),
        (
            "a.gan",
            &"@AROUND 1|@END|".repeat(33),
            "Error too-large a.gan:65",
        ),
    ] {
        let faults = parse(name, &text.replace('|', "\n")).1;
        assert!(
            faults.len() == 1 && faults[0].starts_with(fault),
            "{fault}\n{faults:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn a_realm_is_whole_or_absent(
        around in prop::collection::vec(prop::sample::select(vec!["FST", "PLN", "SEA"]), 0..7),
        (any_land, woods, spare) in (1..3usize, 0..3usize, 1..3usize),
        seed in any::<u64>(),
    ) {
        let text = format!("@AROUND {any_land}..{}|#lab|@END|@AROUND {woods}..{} FST|#temple|@END", any_land + spare, woods + spare);
        let (roll, _) = pair("a.gan", &text, &around, seed);
        let count = |code| around.iter().filter(|&&it| it == code).count();
        prop_assert_eq!(roll.lacks_room, count("FST") < woods || count("FST") + count("PLN") < woods + any_land);
        let with = |line: &str| Vec::from_iter(roll.outposts.iter().filter(|it| it.roll.printed_lines() == [line]).map(|it| it.neighbour));
        let (labs, temples) = (with("#lab"), with("#temple"));
        if roll.lacks_room {
            prop_assert!(roll.outposts.is_empty());
        } else {
            prop_assert!((any_land..=any_land + spare).contains(&labs.len()) && (woods..=woods + spare).contains(&temples.len()));
            prop_assert!(temples.iter().all(|&it| around[it] == "FST" && !labs.contains(&it)));
            prop_assert!(labs.iter().all(|&it| around[it] != "SEA"));
        }
    }

    #[test]
    fn a_value_cannot_close_a_quote(value in "x(“|”|„|'|-|\\{a\\}|\\{|\u{2028}|\t|#land |å){0,30}") {
        let text = format!("@1 SET a|\"{value}\"|@1 SET a|\"{}\"|#comname \"-{{a}}-{{a}}\"", "{a}".repeat(9));
        let lines = pair("a.gan", &text, &[], 1).0.printed_lines();
        let name = lines[0].strip_prefix("#comname \"-x").and_then(|it| it.strip_suffix('"')).unwrap();
        prop_assert!(!name.contains(|it: char| crate::base::tokens::is_quote(it) || it.is_control()) && !name.contains("--"));
        prop_assert_eq!(parse("a.gan", &lines[0]).1, [""; 0]);
    }
}
