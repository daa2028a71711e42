//! The language from text to text. The first tests are the examples of SemiRandom's own guide.

mod stories;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Claim, Claims, Resources, RollContext, Script};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::{Game, NationId, Tables};
use crate::mapfile::LocalNumber;
use crate::options::{Options, Strength};
use crate::tests::LIBRARY;

const ROLLS: u64 = 3000;

fn parse(name: &str, text: &str) -> (Script, Vec<String>) {
    let (script, faults) = Script::parse(&Source::decode(name, text.as_bytes()));
    let all = faults.into_iter().chain(LIBRARY.resources.check(&script));
    (
        script,
        all.map(|fault| format!("{:?} {} {fault}", fault.severity, fault.code.0))
            .collect(),
    )
}

/// Each result of many rolls in province 12, with its share of them.
fn odds_with(
    name: &str,
    text: &str,
    game: Game,
    options: &Options,
    adjust: impl Fn(&mut RollContext),
) -> BTreeMap<String, f64> {
    let (script, faults) = parse(name, text);
    assert!(
        faults.iter().all(|fault| fault.starts_with("Warning")),
        "{faults:?}"
    );
    let (tables, mut claims) = (Tables::built_in(game), Claims::default());
    claims.enter(Claim::name("Taken"));
    let mut context = RollContext {
        options,
        province: LocalNumber(12),
        ..RollContext::bare(&tables, &LIBRARY.resources, &claims)
    };

    adjust(&mut context);
    let mut odds = BTreeMap::new();
    for seed in 0..ROLLS {
        *odds
            .entry(
                script
                    .expand(context, &mut Seed(seed).stream())
                    .lines()
                    .join("|"),
            )
            .or_default() += 1.0 / ROLLS as f64;
    }
    odds
}

fn odds(text: &str) -> BTreeMap<String, f64> {
    odds_with("a.gan", text, Game::Dom3, &Options::default(), |_| ())
}

#[track_caller]
fn assert_odds(found: &BTreeMap<String, f64>, expected: &[(&str, f64)]) {
    assert_eq!(found.len(), expected.len(), "{found:?}");
    for (lines, share) in expected {
        assert!(
            found
                .get(*lines)
                .is_some_and(|found| (found - share).abs() < 0.03),
            "{lines}: {found:?}"
        );
    }
}

#[test]
fn guide_a_choice_of_commanders() {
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
fn guide_a_name_gets_the_province_number() {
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
fn guide_a_bare_count_picks_whole_lines() {
    for count in ["@2 ", "@2"] {
        let found = odds(&format!("{count}\n#mag_astral 1\n#mag_fire 1"));
        assert_odds(&found, &[("#mag_astral 1", 0.5), ("#mag_fire 1", 0.5)]);
    }
}

#[test]
fn guide_a_picked_comment_is_written_without_the_command() {
    let found = odds("@2 units\n10 17 -- Archer\n-- no Archer");
    assert_odds(
        &found,
        &[("#units 10 17 -- Archer", 0.5), ("-- no Archer", 0.5)],
    );
}

#[test]
fn guide_a_random_place_is_two_entries_or_a_generated_word_and_one() {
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
fn guide_a_commander_gets_a_generated_name_and_an_item_from_each_list() {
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

#[test]
fn no_commander_gets_a_random_item_twice() {
    for roll in odds(&"@RANDOM additem BOOTS\n".repeat(3)).keys() {
        assert_eq!(roll.split('|').collect::<BTreeSet<_>>().len(), 3, "{roll}");
    }
}

#[test]
fn gear_for_a_commander_who_was_not_picked_is_dropped() {
    for pick in [
        "@2 commander\n2\n-- none",
        "@CHANCE 50\n#commander 2\n@END",
        "@PICK\n#commander 2\n@OR\n-- none\n@END",
    ] {
        let text = format!("#commander 1\n{pick}\n#xp 5\n#lab");
        let found = odds(&text)
            .into_iter()
            .map(|(roll, share)| (roll.replace("|-- none", ""), share))
            .collect();
        assert_odds(
            &found,
            &[
                ("#commander 1|#commander 2|#xp 5|#lab", 0.5),
                ("#commander 1|#lab", 0.5),
            ],
        );
    }
    assert_odds(
        &odds_with(
            "a.gan",
            "#xp 5\n#lab",
            Game::Dom3,
            &Options::default(),
            |context| context.orphans = false,
        ),
        &[("#lab", 1.0)],
    );
}

#[test]
fn blocks_nest_and_follow_their_weights() {
    let found = odds("@pick 3\n  @chance 20\n    #lab\n  @end\n@or\n  #unrest 1..2\n@END");
    assert_odds(
        &found,
        &[
            ("#lab", 0.15),
            ("", 0.6),
            ("#unrest 1", 0.125),
            ("#unrest 2", 0.125),
        ],
    );
}

#[test]
fn each_game_gets_its_own_numbers_names_and_commands() {
    let text =
        "#fort \"Castle\"\n#poptype \"Trolls\"\n#mag_glamour 1\n#additem \"Black Steel Helmet\"";
    for (game, lines) in [
        (
            Game::Dom3,
            "#fort 41|#poptype 71|#additem \"Black Steel Helmet\"",
        ),
        (Game::Dom4, "#poptype 71|#additem \"Black Steel Helmet\""),
        (
            Game::Dom6,
            "#fort 3|#poptype 71|#mag_glamour 1|#additem \"Blacksteel Helmet\"",
        ),
    ] {
        assert_odds(
            &odds_with("a.gan", text, game, &Options::default(), |_| ()),
            &[(lines, 1.0)],
        );
    }
}

#[test]
fn settings_scale_troops_and_leave_out_names_and_experience() {
    let found = odds_with(
        "a.gan",
        "#landname \"A\"\n#xp 9\n#units 10 17",
        Game::Dom5,
        &Options {
            no_names: true,
            no_xp: true,
            strength: Strength::Hard,
            ..Options::default()
        },
        |_| (),
    );
    assert_odds(&found, &[("#units 15 17", 1.0)]);
}

#[test]
fn a_name_is_never_repeated_or_too_long() {
    assert_odds(
        &odds("@2 landname\n\"TAKEN\"\n\"Free\""),
        &[("#landname 12 \"Free\"", 1.0)],
    );
    let long = odds(&format!("#landname \"{}\"", "å".repeat(30)));
    assert_odds(
        &long,
        &[(&format!("#landname 12 \"{}\"", "å".repeat(17)), 1.0)],
    );
}

#[test]
fn a_god_for_any_nation_gets_its_number_and_allies_need_both_computers() {
    let text = "#god 500\n#scale_cold -5\n#allies 7 8\n#allies 7 9";
    let found = odds_with(
        "A_ANY_A.god",
        text,
        Game::Dom5,
        &Options::default(),
        |context| {
            context.nation = Some(NationId(7));
            context.computers = Some(&[NationId(7), NationId(9)]);
        },
    );
    assert_odds(&found, &[("#god 7 500|#scale_cold 7 -3|#allies 7 9", 1.0)]);
}

#[test]
fn slips_that_are_certain_are_read_as_meant() {
    let found = odds(
        "#COMANDER 1 — curled\n#comname “Bo”\n#knownsite Gold Mine\n#frobnicate\n#mag_fir 1\nstray",
    );
    assert_odds(
        &found,
        &[(
            "#commander 1 -- curled|#comname \"Bo\"|#knownfeature \"Gold Mine\"",
            1.0,
        )],
    );
}

#[test]
fn each_fault_is_named_once_with_its_line_and_remedy() {
    for (name, text, fault) in [
        (
            "a.gan",
            "@5 units\n1 1\n2 2\n\n\n",
            "Error count-too-high a.gan:1: `@5` needs 5 lines after it, but the file ends after 2; write `@2`",
        ),
        (
            "a.gan",
            "@2 units\n1 1\n#lab",
            "Error count-too-high a.gan:1: `@2` counts line 3 as an option",
        ),
        (
            "a.gan",
            "@1 units\n1 1\n2 2",
            "Warning count-too-low a.gan:3: this option is never picked",
        ),
        (
            "a.gan",
            "@RANDOM landname FORREST",
            "Error unknown-list a.gan:1: there is no list `FORREST`; did you mean `FOREST`?",
        ),
        (
            "a.gan",
            "@INCLUDE nothing",
            "Error unknown-fragment a.gan:1",
        ),
        (
            "a.gan",
            "@PIKC",
            "Error unknown-directive a.gan:1: there is no directive `@PIKC`; did you mean `@PICK`?",
        ),
        ("a.gan", "@PICK\n#lab", "Error unbalanced-block a.gan:1"),
        (
            "a.gan",
            "@CHANCE 101\n#lab\n@END",
            "Error bad-directive a.gan:1",
        ),
        (
            "a.gan",
            "#units 428",
            "Error wrong-arguments a.gan:1: `#units` takes 2 arguments, but has 1; write `#units NUMBER UNIT`",
        ),
        (
            "a.gan",
            "#xp 5..901",
            "Error out-of-range a.gan:1: 5..901 is out of range for `#xp`; use 0 to 900",
        ),
        (
            "a.gan",
            "#comname \"Bo -- x",
            "Error unclosed-quote a.gan:1: this quote is never closed; write \"Bo\"",
        ),
        (
            "a.gan",
            "@2 units\n\n1 1",
            "Warning count-too-high a.gan:1: `@2` counts an empty line",
        ),
        (
            "a.gan",
            "#lab\n#notemple",
            "Warning unknown-command a.gan:2: there is no command `#notemple`; did you mean `#temple`? It is left out",
        ),
        (
            "a.gan",
            "@RANDOM commander FOREST",
            "Error bad-directive a.gan:1: `FOREST` makes up names",
        ),
        ("a.gan", "#land 4", "Error land-in-body a.gan:1"),
        ("a.gan", "#terrain 4 0", "Error misplaced-command a.gan:1"),
        (
            "a.gan",
            "-- @5 is only text",
            "Error empty-script a.gan: the script has no commands",
        ),
        (
            "A_7_A_EA.god",
            "#god 8 500",
            "Error wrong-nation A_7_A_EA.god:1: `#god` is for nation 8, but the file name says 7",
        ),
        ("A.god", "#god 500", "Error bad-god-name A.god:"),
        (
            "a.gan",
            &"@PICK\n".repeat(33),
            "Error too-large a.gan:33: blocks nest deeper than the limit of 32",
        ),
        (
            "a.gan",
            &"#lab\n".repeat(10_001),
            "Error too-large a.gan: a roll could pass the limit of 10,000 lines",
        ),
    ] {
        let faults = parse(name, text).1;
        assert!(
            faults.len() == 1 && faults[0].starts_with(fault),
            "{fault}\n{faults:?}"
        );
    }
}

#[test]
fn includes_that_circle_multiply_or_nest_too_far_are_refused_without_rolling() {
    let first_fault = |count: usize, body: &dyn Fn(usize) -> String| {
        let mut resources = Resources::default();
        for number in 0..=count {
            let text = if number == count {
                "#lab".into()
            } else {
                body(number + 1)
            };
            resources.add_fragment(Arc::new(parse(&format!("f{number}.inc"), &text).0));
        }
        resources
            .check(&parse("a.gan", "@INCLUDE F0").0)
            .first()
            .map(|fault| fault.message.clone())
    };
    assert_eq!(first_fault(31, &|next| format!("@INCLUDE f{next}")), None);
    assert!(
        first_fault(500, &|next| format!("@INCLUDE f{next}"))
            .unwrap()
            .contains("limit of 32")
    );
    assert!(
        first_fault(30, &|next| format!("@INCLUDE f{next}\n").repeat(9))
            .unwrap()
            .contains("limit of 10,000")
    );
    assert!(
        first_fault(2, &|next| format!("@INCLUDE f{}", next % 2))
            .unwrap()
            .ends_with("f0 -> f1 -> f0")
    );
}

#[test]
fn loot_gets_better_with_each_step_of_strength() {
    let tables = Tables::built_in(Game::Dom5);
    let mean_tier = |strength| {
        let odds = odds_with(
            "a.gan",
            "#commander 19000\n@TREASURE warrior good\n#units 20..150 19000",
            Game::Dom5,
            &Options {
                strength,
                ..Options::default()
            },
            |_| (),
        );
        let (mut tiers, mut items) = (0.0, 0.0);
        for (roll, share) in odds {
            for item in roll
                .split('|')
                .filter_map(|line| tables.item(line.strip_prefix("#additem ")?.trim_matches('"')))
            {
                tiers += share * f64::from(item.tier.0);
                items += share;
            }
        }
        tiers / items
    };
    let tiers = [
        Strength::Easy,
        Strength::Normal,
        Strength::Hard,
        Strength::Brutal,
    ]
    .map(mean_tier);
    assert!(
        tiers.windows(2).all(|pair| pair[1] > pair[0] + 0.1),
        "{tiers:?}"
    );
}
