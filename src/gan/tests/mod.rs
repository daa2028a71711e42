//! The language from text to text.

mod faults;
mod guide;
mod stories;

use std::collections::{BTreeMap, BTreeSet};

use super::{RollContext, Script, TakenUniques, Unique};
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
    let (tables, mut uniques) = (Tables::built_in(game), TakenUniques::default());
    uniques.enter(Unique::name("Taken"));
    let mut context = RollContext {
        options,
        province: LocalNumber(12),
        ..RollContext::bare(&tables, &LIBRARY.resources, &uniques)
    };

    adjust(&mut context);
    let mut odds = BTreeMap::new();
    for seed in 0..ROLLS {
        *odds
            .entry(
                script
                    .expand(context, &mut Seed(seed).stream())
                    .printed_lines()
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

#[test]
fn a_comma_separates_themes_with_or_without_a_space() {
    let (script, _) = parse("a.gan", "@THEME Undead,norse, swamp , ruin\n#lab");
    assert_eq!(script.header.themes, ["undead", "norse", "swamp", "ruin"]);
}
