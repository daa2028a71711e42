use proptest::prelude::{prop, proptest};

use super::{ListEntry, NamedNation, RequestedPlayers, SignUps};
use crate::base::error::Error;
use crate::base::source::Source;
use crate::game::{Era, Game, Home, Tables, Terrain};
use crate::options::{Options, Teams};

fn found_in(tables: &Tables, nations: &str, ai: &str) -> Vec<String> {
    let mut options = Options::default();
    for (name, list) in [("nations", nations), ("ai", ai)] {
        if !list.is_empty() {
            options.set(name, list).unwrap();
        }
    }
    match RequestedPlayers::new(&options, tables).map(|it| it.in_numbers()) {
        Ok(options) => vec![options.nations.join(","), options.ai.join(",")],
        Err(error) => error.to_string().lines().map(Into::into).collect(),
    }
}

/// The two lists as a recipe has them, or the errors.
fn found(nations: &str, ai: &str) -> Vec<String> {
    found_in(&Tables::built_in(Game::Dom6), nations, ai)
}

#[test]
fn one_nations_era_stands_for_all() {
    assert_eq!(found("MA Ulm, Pan, TC", "Mar"), ["60,52,69", "61"]);
    assert_eq!(found("Ulm\r\nPan\n\nJotun", ""), ["60,52,80", ""]);
    assert_eq!(found("Ulm,Pan", "TNN"), ["13,7", "11"]);
    assert_eq!(found("MA Ulm,Lanka", ""), ["60,21", ""]);
    assert!(found("MA Ulm,Lanka,Pan", "")[0].starts_with("Pangaea plays in more than one era"));
}

#[test]
fn a_home_follows_a_colon() {
    assert_eq!(
        found("EA Xibalba:land, Aby: Cave", "Ulm:coast"),
        ["26:land,16:cave", "13:coast"]
    );
    assert_eq!(
        found("MA:Ulm,Man:MA,MA:Pan:island", ""),
        ["60,57,52:island", ""]
    );
    assert_eq!(found("16,13", "16:cave"), ["16:cave,13", "16"]);
}

#[test]
fn a_computers_level_follows_a_colon() {
    assert_eq!(
        found("", "MA:Ulm,Man:4,Aby:2:cave"),
        ["", "60,57:4,63:cave:2"]
    );
    assert_eq!(found("16,13", "16:cave:5"), ["16:cave,13", "16:5"]);
    assert!(found("", "MA Man:6")[0].ends_with("use 1 to 5"));
    assert!(found("MA Man:3", "")[0].ends_with("give it in --ai"));
}

#[test]
fn a_moved_nation_likes_only_what_its_new_home_can_have() {
    let homeland = |text, game| {
        let nation = NamedNation::find(text, None, &Tables::built_in(game))
            .unwrap()
            .nation;
        (nation.home, nation.likes)
    };
    assert_eq!(
        homeland("EA Xibalba:land", Game::Dom6),
        (Home::Land, Terrain::FOREST)
    );
    assert_eq!(
        homeland("EA Abysia:cave", Game::Dom5),
        (Home::Cave, Terrain::empty())
    );
}

#[test]
fn every_bad_name_is_reported_once() {
    let errors = found(
        "MA Ulm,Pangea,Van,Man:sea,Ys:land,Eriu:hill,60,Aby:cave",
        "Pangea,Aby:coast",
    );
    let wanted = [
        "did you mean Pangaea?",
        "could be Vanarus or Vanheim",
        "MA Man lives on land",
        "MA Ys lives at sea",
        "use one of land, coast, sea, cave, island",
        "MA Ulm is named twice",
        "MA Abysia has one home in --nations and another in --ai",
    ];
    assert_eq!(errors.len(), wanted.len(), "{errors:#?}");
    for (error, wanted) in errors.iter().zip(wanted) {
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn every_nation_is_read_by_its_name_its_number_and_beside_a_player() {
    for tables in Game::ALL.map(Tables::built_in) {
        for nation in tables.nations() {
            let number = nation.id.0.to_string();
            let in_a_list = format!("{}\n1. Anna - {}", nation.era, nation.name);
            for list in [&nation.to_string(), &number, &in_a_list] {
                assert_eq!(found_in(&tables, list, ""), [&number, ""], "{list}");
            }
        }
    }
}

#[test]
fn no_beginning_of_a_name_is_taken_for_one_of_a_lists_own_words() {
    let tables = Tables::built_in(Game::Dom6);
    for nation in tables.nations() {
        for (end, _) in nation.name.char_indices().skip(1).take(3) {
            let short = &nation.name[..end];
            if let Ok(meant) = tables.find_nation(short, Some(nation.era)) {
                let list = format!("{}, {short}", nation.era);
                assert_eq!(
                    found_in(&tables, &list, ""),
                    [&meant.id.0.to_string(), ""],
                    "{list}"
                );
            }
        }
    }
}

#[test]
fn a_mods_name_may_hold_signs_and_have_an_epithet() {
    let text = "#selectnation 150\n#name \"Eels: Reborn\"\n#epithet \"Mud, Slime and Teeth\"\n#era 2\n#end\n";
    let (tables, _) =
        Tables::load(Game::Dom6, None, &[Source::plain("a.dm", text.into())]).unwrap();
    for list in [
        "eels: reborn, Ulm",
        "Eels: Reborn, Mud, Slime and Teeth - Anna\nUlm - Bo",
    ] {
        assert_eq!(found_in(&tables, list, ""), ["150,60", ""], "{list}");
    }
}

#[test]
fn a_line_that_could_be_read_in_two_ways_is_refused() {
    for list in [
        "Ulm / Pan",
        "Ulm\tMan\tPan",
        "Ash - Ulm",
        "Ulm - Anna\nEriu - Ben\n@Iron Man",
        "Anna: Ulm\nBen: Eriu\nAsh",
        "Anna: Ulm\nBen: can I have pan?",
        "Ulm\nMan\n2 AI",
        "Ulm - Anna (sub)",
        "Ulm - open",
        "Ulm - bot",
        "1. Ulm    3. Eriu\n2. Man    4. Pan",
        "Banned:\nErmor\n\nUlm - Anna",
        "Team Rocket: Ulm\nAnna: Man",
        "Team 1: Ulm, AI\nTeam 2: Man, random",
    ] {
        let read = SignUps::pasted(list, Some(Era::Middle), &Tables::built_in(Game::Dom6));
        assert!(
            read.entries.iter().any(|it| it.problem().is_some()),
            "{list}"
        );
    }
}

/// Each seat of a late age list as "nation, player, team", or its problem.
fn seats_in(list: &str) -> Vec<String> {
    let read = SignUps::pasted(list, Some(Era::Late), &Tables::built_in(Game::Dom6));
    let in_words = |entry: &ListEntry| {
        let Some(seat) = entry.seat() else {
            return Some(Error::of_players(entry.problem()?.message()).to_string());
        };
        let parts = [
            seat.nation().map(|it| it.name.clone()),
            seat.player.clone(),
            seat.is_computer.then(|| "AI".into()),
            seat.team.clone(),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(", "))
    };
    read.entries.iter().filter_map(in_words).collect()
}

#[test]
fn a_column_of_players_is_never_read_as_nations() {
    const NO_COLUMN: &str = "is in a table with no column for the nations";
    for (list, refusal) in [
        ("Player,Team\nBo,North", NO_COLUMN),
        ("Player;Status\nBo;confirmed", NO_COLUMN),
        ("Discord name\tNotes\nBo\t", NO_COLUMN),
        ("| Name | Status |\n|--|--|\n| Man | ready |", NO_COLUMN),
        ("Name\nBo", NO_COLUMN),
        ("Player,Friend\nAnna,Bo", NO_COLUMN),
        ("Player,Nation\nBo", "\"Bo\" names no nation"),
        ("Player,Nation\nBo,,Jo", "\"Bo,,Jo\" names no nation"),
        (
            "Player,Nation\nBo,Pan,Jo",
            "could mean more than one nation",
        ),
        ("Player,Nation,Backup\nAnna,,Ulm", "names no nation"),
    ] {
        let read = seats_in(list);
        assert!(
            read.len() == 1 && read[0].contains(refusal),
            "{list}: {read:?}"
        );
    }
}

#[test]
fn a_table_without_a_column_for_nations_may_name_them_in_full() {
    let list = "Timestamp,Name,Which nation do you want?\n1/2/2025 10:11:12,Bo,Ulm\n1/2/2025 10:11:13,Man,random";
    assert_eq!(seats_in(list), ["Ulm, Bo", "Man"]);
    for list in ["Players\nBo\nUlm", "Players, LA\nBo\nUlm"] {
        assert_eq!(seats_in(list), ["Bogarus", "Ulm"], "{list}");
    }
}

#[test]
fn computers_may_follow_a_table() {
    for computers in ["AI: Pan, Man", "AI:\nPan\nMan"] {
        assert_eq!(
            seats_in(&format!("Player,Nation\nAnna,Ulm\nBen,Gath\n{computers}")),
            ["Ulm, Anna", "Gath, Ben", "Pangaea, AI", "Man, AI"]
        );
    }
}

#[test]
fn only_a_clear_answer_gives_a_seat_to_the_computer() {
    let seat = |cell| seats_in(&format!("Player;Nation;Is AI?\nBo;Ulm;{cell}")).concat();
    for cell in ["", "no", "FALSE", "n/a", "none", "—", "Human player"] {
        assert_eq!(seat(cell), "Ulm, Bo", "{cell}");
    }
    for cell in ["Yes", "TRUE", "✔", "AI", "3", "Mighty", "yes (level 3)"] {
        assert_eq!(seat(cell), "Ulm, Bo, AI", "{cell}");
    }
    for cell in ["FALSCH", "nie", "TBD", "❌"] {
        assert!(seat(cell).contains("in the computer's column"), "{cell}");
    }
}

#[test]
fn teams_are_read_however_they_are_written() {
    for list in [
        "Nation,Team name\nUlm,Team 1\nMan,2\nGath,team 1",
        "Nation,Team #\nUlm,1\nMan,2\nGath,1",
        "Nation,Teams\nUlm,🔴\nMan,🔵\nGath,🔴",
        "Nation,Team\nUlm,Röd\nMan,Rod\nGath,Ro\u{308}d",
        "Team 🔴:\nUlm\nGath\n🔵 Team: Man",
    ] {
        let read = SignUps::pasted(list, Some(Era::Late), &Tables::built_in(Game::Dom6));
        assert_eq!(read.teams(), Some(Teams::Sized(vec![2, 1])), "{list}");
    }
}

#[test]
fn a_list_that_is_far_too_long_is_refused_at_once() {
    for list in ["Ulm\n".repeat(100_000), "Ulm,Man,Ur\n".repeat(400)] {
        let errors = found(&list, "");
        assert!(
            errors.len() == 1 && errors[0].contains("too long"),
            "{errors:?}"
        );
    }
}

proptest! {
    #[test]
    fn no_mixture_of_words_and_signs_panics(
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('¦'))), 0..14),
    ) {
        let list = SignUps::pasted(&pieces.concat(), Some(Era::Middle), &Tables::built_in(Game::Dom6));
        list.teams();
    }
}

const PIECES: &str = "Ulm¦Pan¦Midgård¦İ¦, Forges of Ulm¦Middle Age¦MA¦AI¦random¦Team 1¦Nation¦Player¦@¦~~¦**¦[b]¦(¦)¦:¦,¦ - ¦ ¦\t¦|¦\n¦\n¦1.¦60¦\
    99999999999¦?¦\"¦é¦🔥¦1\u{FE0F}\u{20E3}¦ plays ¦ and ¦cave¦dropped";
