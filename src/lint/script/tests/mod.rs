//! Each input beside the faults that it has.

mod garrisons;
mod guardians;
mod properties;
mod stories;

use std::sync::Arc;

use super::check;
use crate::base::source::Source;
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::Library;
use crate::lint::{Findings, files};
use crate::tests::LIBRARY;

fn source(name: &str, text: &str) -> Arc<Source> {
    Source::decode(name, text.replace('|', "\n").as_bytes())
}

fn brief(findings: &Findings) -> Vec<String> {
    let diagnostics = findings.diagnostics.iter();
    diagnostics
        .map(|it| format!("{} {:?} {}", it.line().unwrap_or(0), it.severity, it.code.0))
        .collect()
}

fn findings(name: &str, text: &str, game: Game) -> Findings {
    let (script, _) = Script::parse(&source(name, text));
    check(&script, &LIBRARY.resources, &Tables::built_in(game))
}

fn together(sources: &[(&str, &str)], games: &[Game]) -> Findings {
    let sources: Vec<_> = sources
        .iter()
        .map(|(name, text)| source(name, text))
        .collect();
    let library = Library::load(std::slice::from_ref(&sources), false);
    let games: Vec<_> = games.iter().copied().map(Tables::built_in).collect();
    files::check(&sources, &library, &games)
}

/// `|` ends a line.
#[track_caller]
fn assert_in(game: Game, name: &str, text: &str, expected: &[&str]) {
    assert_eq!(brief(&findings(name, text, game)), expected, "{text}");
}

#[track_caller]
fn assert_faults(text: &str, expected: &[&str]) {
    assert_in(Game::Dom6, "a.gan", text, expected);
}

// Units: 34 Commander, 17 Archer, 194 Longdead, 565 Sea Serpent, 816 Shark.
const COMMANDER: &str = "#commander 34";

#[test]
fn a_line_needs_a_commander_on_every_path() {
    assert_faults(
        "#units 5 17|@TREASURE bandit",
        &["1 Error no-commander", "2 Error no-commander"],
    );
    assert_faults(
        "@CHANCE 50|#commander 34|@END|#xp 5",
        &["4 Warning no-commander"],
    );
    assert_faults("@CHANCE 100|#commander 34|@END|#xp 5", &[]);
    assert_faults(
        "@PICK|#commander 34|@OR|#xp 5|@END",
        &["4 Error no-commander"],
    );
    // The gear must not fall to the first commander, so it is left out.
    assert_faults(
        "#commander 34|@PICK|#commander 34|@OR|#lab|@END|#xp 5",
        &["7 Warning no-commander"],
    );
    assert_faults(
        "@PICK|@PICK|#commander 34|@OR|#commander 34|@END|@OR|#commander 34|@END|#xp 5",
        &[],
    );
    assert_faults("@2 commander|34|-- no commander|#xp 5", &[]);
}

#[test]
fn a_faulty_commander_causes_no_further_faults() {
    let helmet = "#additem \"Dragon Helmet\"";
    assert_faults(
        &format!("{COMMANDER}|{helmet}|#commander 10 34|{helmet}"),
        &[],
    );
    assert_faults("@INCLUDE lost|#units 5 194", &[]);
}

#[test]
fn units_must_suit_the_province() {
    assert_faults(
        "#commander 34|@2 units|5 17|5 816",
        &["4 Error wrong-habitat"],
    );
    let at_sea = |text, expected| assert_in(Game::Dom6, "a_SEA.gan", text, expected);
    at_sea(
        "#commander 34|#units 5 816|#units 5 17",
        &["1 Error wrong-habitat", "3 Error wrong-habitat"],
    );
    at_sea(
        "#commander 34|#units 5 17|#additem \"Ring of Water Breathing\"",
        &["2 Error wrong-habitat"],
    );
    at_sea("#commander 34|#units 5 17|#additem \"Barrel of Air\"", &[]);
    at_sea(
        "#commander 34|#commander 34|#additem \"Barrel of Air\"",
        &["1 Error wrong-habitat"],
    );
}

#[test]
fn items_need_a_slot_on_every_path() {
    let (sword, shield) = ("#additem \"Fire Sword\"", "#additem \"Lucky Coin\"");
    assert_faults(&format!("{COMMANDER}|{sword}|{shield}"), &[]);
    assert_faults(
        &format!("{COMMANDER}|@2|{sword}|{sword}|{shield}|{COMMANDER}|{sword}"),
        &[],
    );
    assert_faults(
        &format!("{COMMANDER}|@CHANCE 1|{sword}|@END|{sword}|{shield}"),
        &["6 Warning no-slot"],
    );
    let found = findings("a_SEA.gan", &format!("#commander 565|{sword}"), Game::Dom6);
    assert_eq!(
        found.diagnostics[0].message,
        "\"Fire Sword\" is left out, as Sea Serpent has no slot for a one-handed weapon"
    );
}

#[test]
fn undead_need_a_leader_somewhere_in_the_province() {
    let dead = "#commander 34|#units 5 194";
    assert_faults(dead, &["2 Error no-leader"]);
    assert_faults(&format!("{dead}|#mag_death 1"), &[]);
    assert_faults(&format!("{dead}|{COMMANDER}|#mag_blood 1|{COMMANDER}"), &[]);
    assert_faults(&format!("{dead}|#additem \"Rod of the Leper King\""), &[]);
    for spoiled in [
        "#mag_death 0..2",
        "#mag_death 1|#clearmagic",
        "@2|#mag_death 1|#mag_fire 1",
    ] {
        assert_faults(&format!("{dead}|{spoiled}"), &["2 Error no-leader"]);
    }
    assert_faults(
        "@PICK|#commander 34|#mag_death 1|#units 5 194|@OR|#commander 34|@END",
        &[],
    );
}

#[test]
fn a_command_that_the_game_lacks_gives_no_leadership() {
    let tables = Tables::built_in(Game::Dom5);
    let mut units = (1..2000).filter_map(|id| tables.unit(crate::game::UnitId(id)));
    let being = units.find(|it| {
        it.needs_magic_leader() && !it.needs_undead_leader() && it.habitat.allows(false)
    });
    let text = format!(
        "{COMMANDER}|#mag_glamour 1|#units 5 {}",
        being.unwrap().id.0
    );
    assert_in(Game::Dom5, "a.gan", &text, &["3 Error no-leader"]);
    assert_in(Game::Dom6, "a.gan", &text, &[]);
}

#[test]
fn values_are_looked_up() {
    assert_faults(
        "#fort \"Castel\"|#fort 999",
        &["1 Warning unknown-fort", "2 Error unknown-fort"],
    );
    assert_faults(
        "#poptype \"Trols\"|#poptype 352|#poptype 352 -- No recruits",
        &["1 Warning unknown-poptype", "2 Warning unknown-poptype"],
    );
    assert_faults("#owner 0|#owner 5|#owner 499", &["3 Error unknown-nation"]);
    assert_faults(
        &format!("#landname \"{}\"", "å".repeat(18)),
        &["1 Warning name-too-long"],
    );
    assert_faults(
        "#commander 34|@RANDOM additem FOREST",
        &["2 Warning not-an-item-list"],
    );
    assert_faults(
        &["#feature \"Gold Mine\""; 10].join("|"),
        &["9 Warning too-many-sites"],
    );
    assert_faults(
        &format!("@9|{}", ["#feature \"Gold Mine\""; 9].join("|")),
        &[],
    );
}

#[test]
fn an_item_with_a_namesake_is_noted() {
    assert_faults(
        "#commander 34|#additem \"Bane Blade\"",
        &["2 Note ambiguous-name"],
    );
}

#[test]
fn the_opposite_of_a_scale_is_not_taken_for_a_slip() {
    for scale in ["heat", "luck", "magic"] {
        let (script, faults) =
            Script::parse(&source("a_ANY.god", &format!("#god 251|#scale_{scale} 2")));
        assert_eq!(
            (script.body.len(), faults.len(), &faults[0].fix),
            (1, 1, &None)
        );
        assert!(faults[0].to_string().contains("the opposite sign"));
    }
}

#[test]
fn a_comment_is_doubted_where_it_names_another_unit() {
    for wrong in [
        "18 -- Archer",
        "518 -- Troll King",
        "519 -- troll",
        "34 -- Troll King",
    ] {
        assert_faults(&format!("#commander {wrong}"), &["1 Warning wrong-comment"]);
    }
    for right in [
        "17 -- bowmen",
        "518 -- Troll",
        "519 -- Troll King of old",
        "13 -- Commander",
    ] {
        assert_faults(&format!("#commander {right}"), &[]);
    }
    let found = findings("a.gan", "#commander 518 -- Troll King", Game::Dom6);
    assert_eq!(
        found.diagnostics[0].to_string(),
        "a.gan:1: unit 518 is Troll, but the comment says Troll King; write 519 for Troll King, or correct the comment"
    );
}

#[test]
fn without_the_full_tables_only_a_misspelling_is_reported() {
    let text =
        "#commander 9999|#additem \"Ring of Wizardy\"|#units 5 \"Moon Calf\"|#feature \"Nowhere\"";
    let found = findings("a.gan", text, Game::Dom6);
    assert_eq!(brief(&found), ["2 Warning unknown-item"]);
    assert_eq!(
        found.diagnostics[0].fix.as_ref().unwrap().text,
        "Ring of Wizardry"
    );
    assert_eq!(found.unverified.len(), 3);
}

#[test]
fn an_item_may_be_misremembered() {
    for (written, meant) in [
        ("Stone Boots", "Boots of Stone"),
        ("Dragon Helm", "Dragon Helmet"),
    ] {
        let found = findings(
            "a.gan",
            &format!("{COMMANDER}|#additem \"{written}\""),
            Game::Dom3,
        );
        assert_eq!(
            found.diagnostics[0].help.as_ref().map(|it| it.with_flags()),
            Some(format!("did you mean \"{meant}\"?"))
        );
        assert_eq!(found.diagnostics[0].fix, None);
    }
}

#[test]
fn directives_must_be_able_to_act() {
    assert_faults("#lab|@MAX 2", &["2 Warning no-effect"]);
    assert_in(Game::Dom6, "a_M.gan", "#lab|@MAX 2", &[]);
    assert_in(Game::Dom5, "a_GS.gan", "#lab", &["0 Warning never-fits"]);
    assert_in(Game::Dom5, "a_GS_FS.gan", "#lab", &[]);
    assert_in(Game::Dom5, "a_GS.gan", "@GAMES 6|#lab", &[]);
}

#[test]
fn a_quest_needs_a_name_and_an_artifact() {
    let (name, artifact) = ("#comname \"Ulf\"", "#additem \"The Sharpest Tooth\"");
    assert_faults(&format!("@QUEST|{COMMANDER}|{name}|{artifact}"), &[]);
    assert_faults(
        &format!("@QUEST|{COMMANDER}|{artifact}"),
        &["1 Error incomplete-quest"],
    );
    assert_faults(
        &format!("@QUEST|{COMMANDER}|{name}|@2|{artifact}|--"),
        &["1 Error incomplete-quest"],
    );
}

#[test]
fn a_god_must_agree_with_its_nation() {
    let god = |name, text, expected| assert_in(Game::Dom5, name, text, expected);
    god("a_0_A_EA.god", "#god 0 34", &[]);
    god("a_0_A_EA.god", "#commander 34", &["0 Error no-god"]);
    god(
        "a_0_A_LA_SEA.god",
        "#god 0 34",
        &["0 Warning god-mismatch"; 2],
    );
    god("a_21_A_EA.god", "#god 21 565", &["0 Warning god-mismatch"]);
    god("a_400_A.god", "#god 400 34", &["0 Error unknown-nation"]);
    god(
        "a_ANY.god",
        "#god 251|#scale_cold -4..0",
        &["2 Warning out-of-range"],
    );
}

#[test]
fn a_god_is_one_that_a_player_could_have_made() {
    let god = |text, expected| assert_in(Game::Dom6, "a_ANY.god", text, expected);
    god("#god 34", &["1 Warning no-pretender"]);
    god("#god 251|#mag_astral 9|#dominionstr 7", &[]);
    god(
        "#god 251|#mag_astral 9|#mag_fire 9",
        &["1 Warning costly-god"],
    );
    god("#god 251|#mag_astral 9|#commander 34|#mag_fire 9", &[]);
    god("@DESIGN bless idol 251|#comname \"Ur\"", &[]);
}

#[test]
fn fragments_and_lists_are_followed() {
    let found = together(
        &[
            (
                "Deep_SEA.gan",
                "#commander 565|@INCLUDE guard|@RANDOM commander CHIEFS",
            ),
            ("Dry.gan", "#commander 34|@INCLUDE guard"),
            ("guard.inc", "#units 5 17"),
            ("CHIEFS_DATA1.txt", "565|34"),
            ("HATS_DATA1.txt", "Dragon Helmet|Dragon Helmit"),
        ],
        &Game::ALL,
    );
    let shown: Vec<_> = found.diagnostics.iter().map(ToString::to_string).collect();
    assert_eq!(
        shown,
        [
            "Deep_SEA.gan:3: Commander cannot live at sea; choose a unit that can",
            "HATS_DATA1.txt:2: the item \"Dragon Helmit\" looks misspelt; did you mean \"Dragon Helmet\"?",
            "guard.inc:1: Archer cannot live at sea, where Deep_SEA.gan includes it; choose a unit that can",
        ]
    );
}

#[test]
fn a_fault_of_some_games_is_given_once_and_names_them() {
    let found = together(&[("a_ANY.god", "#god 251|#scale_cold 4")], &Game::ALL);
    assert_eq!(brief(&found), ["2 Warning out-of-range"]);
    assert!(
        found.diagnostics[0]
            .message
            .ends_with("(in Dominions 3, 4 and 5)")
    );
}

#[test]
fn one_bad_path_among_2_to_the_1000_is_found() {
    let rings = "@2 additem|\"Ring of Fire\"|\"Ring of Frost\"|";
    let choices = format!("{COMMANDER}|{rings}{rings}").repeat(500);
    let text = format!("{choices}@CHANCE 1|#units 1 816|@END");
    assert_faults(&text, &["3502 Error wrong-habitat"]);
}

#[test]
fn includes_that_multiply_or_circle_are_refused_without_being_followed() {
    let doubling: Vec<_> = (0..30)
        .map(|n| {
            (
                format!("f{n}.inc"),
                format!("@INCLUDE f{0}|@INCLUDE f{0}", n + 1),
            )
        })
        .collect();
    let mut sources: Vec<_> = doubling
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    sources.extend([("f30.inc", "#lab"), ("A.gan", "@INCLUDE f0")]);
    assert_eq!(
        brief(&together(&sources, &Game::ALL))[0],
        "0 Error too-large"
    );
    let circle = [("A.gan", "@INCLUDE b"), ("b.inc", "@INCLUDE b")];
    assert_eq!(
        brief(&together(&circle, &Game::ALL)),
        ["1 Error include-cycle"]
    );
}
