//! The examples of SemiRandom's own guide.

use std::collections::BTreeSet;

use super::{assert_odds, odds};
use crate::game::{Game, Tables};
use crate::tests::LIBRARY;

#[test]
fn a_choice_of_commanders() {
    let third = 1.0 / 3.0;
    assert_odds(
        &odds("@3 commander\n\"Minotaur Lord\"\n240 -- Priest\n-- no commander"),
        &[
            ("#commander \"Minotaur Lord\"", third),
            ("#commander 240 -- Priest", third),
            ("-- no commander", third),
        ],
    );
}

#[test]
fn a_name_gets_the_province_number() {
    assert_odds(
        &odds("@1 landname\n\"Icky Swamp\""),
        &[("#landname 12 \"Icky Swamp\"", 1.0)],
    );
    assert_odds(
        &odds("#landname \"Icky Swamp\""),
        &[("#landname 12 \"Icky Swamp\"", 1.0)],
    );
}

#[test]
fn a_bare_count_picks_whole_lines() {
    for count in ["@2 ", "@2"] {
        let found = odds(&format!("{count}\n#mag_astral 1\n#mag_fire 1"));
        assert_odds(&found, &[("#mag_astral 1", 0.5), ("#mag_fire 1", 0.5)]);
    }
}

#[test]
fn a_picked_comment_is_written_without_the_command() {
    let found = odds("@2 units\n10 17 -- Archer\n-- no Archer");
    assert_odds(
        &found,
        &[("#units 10 17 -- Archer", 0.5), ("-- no Archer", 0.5)],
    );
}

#[test]
fn a_random_place_is_two_entries_or_a_generated_word_and_one() {
    let firsts = LIBRARY.resources.entries("FOREST").unwrap();
    let seconds = &LIBRARY
        .resources
        .lists
        .get("FOREST")
        .unwrap()
        .sources()
        .nth(1)
        .unwrap()
        .text;
    let mut generated = 0.0;
    for (line, share) in odds("@RANDOM landname FOREST") {
        let name = line
            .strip_prefix("#landname 12 \"")
            .unwrap()
            .strip_suffix('"')
            .unwrap();
        assert!(
            seconds
                .lines()
                .filter_map(|line| line.rsplit(": ").next())
                .any(|second| name.ends_with(&format!(" {second}"))),
            "{name}"
        );
        generated += if firsts
            .iter()
            .any(|first| name.starts_with(&format!("{first} ")))
        {
            0.0
        } else {
            share
        };
    }
    assert!((0.1..0.3).contains(&generated), "{generated}");
}

#[test]
fn a_commander_gets_a_generated_name_and_an_item_from_each_list() {
    let lists = [
        "HELMET",
        "1HANDWEAPON",
        "SHIELD",
        "ARMORHVY",
        "BOOTS",
        "MISCITEM",
    ];
    let text = lists
        .iter()
        .fold("@RANDOM comname COMMANDER".to_owned(), |text, list| {
            text + "\n@RANDOM additem " + list
        });
    let (tables, mut names) = (Tables::built_in(Game::Dom3), BTreeSet::new());
    for roll in odds(&text).keys() {
        let lines: Vec<_> = roll.split('|').collect();
        assert_eq!(lines.len(), 7, "{roll}");
        names.insert(lines[0].strip_prefix("#comname \"").unwrap().to_owned());
        for (line, list) in lines[1..].iter().zip(lists) {
            let mut items = LIBRARY
                .resources
                .entries(list)
                .unwrap()
                .iter()
                .filter_map(|entry| tables.item(entry));
            assert!(
                items.any(|item| *line == format!("#additem \"{}\"", item.name)),
                "{line} is not of {list}"
            );
        }
    }
    assert!(names.len() > 1000, "{}", names.len());
}
