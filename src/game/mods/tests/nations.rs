use super::sound;
use crate::base::message::Message;
use crate::game::{Era, Game, Home, NationId, Terrain};

#[test]
fn the_facts_of_a_home_count_in_any_order() {
    for (commands, home) in [
        ("#islandnation", Home::Island),
        ("#islandnation #coastnation", Home::Island),
        ("#uwnation #coastnation", Home::Sea),
        ("#uwnation #cavenation 2", Home::Sea),
        ("#cavenation 1", Home::Land),
        ("#cavenation 1 #coastnation", Home::Coast),
        ("#cavenation 2 #coastnation", Home::Cave),
        ("#cavenation 3", Home::Cave),
    ] {
        let backwards = Vec::from_iter(
            commands
                .rsplit('#')
                .filter(|it| !it.is_empty())
                .map(|it| format!("#{it} ")),
        );
        for commands in [commands.into(), backwards.concat()] {
            let tables = sound(
                Game::Dom6,
                &format!("#selectnation 150 #era 2 {commands} #end"),
            );
            assert_eq!(
                tables.nation(NationId(150)).unwrap().home,
                home,
                "{commands}"
            );
        }
    }
}

#[test]
fn a_mod_changes_one_fact_of_an_old_nations_home() {
    // 15 is Agartha, in caves, and 43 is Atlantis, at sea.
    for (id, commands, home) in [
        (15, "#cavenation 0", Home::Land),
        (15, "#coastnation", Home::Cave),
        (
            15,
            "#coastnation #end #selectnation 15 #cavenation 1",
            Home::Coast,
        ),
        (43, "#coastnation", Home::Sea),
        (43, "#clearnation", Home::Land),
    ] {
        let tables = sound(Game::Dom6, &format!("#selectnation {id} {commands} #end"));
        assert_eq!(
            tables.nation(NationId(id)).unwrap().home,
            home,
            "{commands}"
        );
    }
}

#[test]
fn a_nation_likes_the_terrain_that_it_is_said_to_or_else_recruits_in() {
    use Terrain as T;
    for (game, commands, likes) in [
        (Game::Dom6, "#likesterr 160", T::FOREST | T::SWAMP),
        (Game::Dom6, "#likesterr 8388608", T::HIGHLAND),
        (Game::Dom5, "#likesterr 4194304", T::HIGHLAND),
        (Game::Dom6, "#likesterr 4098", T::empty()),
        (Game::Dom6, "#wasterec 7 #likesterr 32", T::SWAMP),
        (Game::Dom6, "#wasterec 7 #likesterr 2", T::WASTE),
        (Game::Dom6, "#mountaincom \"Seer\"", T::HIGHLAND),
        (
            Game::Dom6,
            "#forestfortrec 7 #farmfortcom 8",
            T::FOREST | T::FARM,
        ),
        (
            Game::Dom6,
            "#addreccom 7 #plainrec 7 #deeprec 7",
            T::empty(),
        ),
        (Game::Dom6, "#swamprec 7 #clearrec #wasterec 7", T::WASTE),
        (Game::Dom6, "#forestrec 7 #deeprec 7 #uwnation", T::DEEP),
    ] {
        let tables = sound(game, &format!("#selectnation 150 #era 2 {commands} #end"));
        assert_eq!(
            tables.nation(NationId(150)).unwrap().likes,
            likes,
            "{commands}"
        );
    }
    // 7 is Pangaea, in the forest.
    let of_pangaea = |commands| {
        let tables = sound(Game::Dom6, &format!("#selectnation 7 {commands} #end"));
        tables.nation(NationId(7)).unwrap().likes
    };
    assert_eq!(
        ["#swamprec 7", "#likesterr 32", "#clearnation"].map(of_pangaea),
        [T::FOREST, T::SWAMP, T::empty()]
    );
}

#[test]
fn old_nations_are_barred_but_keep_their_names() {
    let tables = sound(
        Game::Dom6,
        "#modname \"Fresh\"\n#newnation #name \"Early\" #era 2 #end\n#disableoldnations\n\
         #selectnation 15 #era 1 #end\n#selectnation 60 #name \"Ulm\" #end",
    );
    let playable = Vec::from_iter(tables.nations().iter().map(ToString::to_string));
    assert_eq!(playable, ["EA Agartha", "MA Early"]);
    assert_eq!(tables.nation_name(NationId(60)), "MA Ulm");
    let refusal =
        |text, era| Message::from(tables.find_nation(text, era).unwrap_err()).with_flags();
    for (text, era) in [
        ("Ulm", None),
        ("ulm", Some(Era::Middle)),
        ("MA Ulm", None),
        ("60", None),
    ] {
        assert_eq!(
            refusal(text, era),
            "Ulm cannot be played, as the mod Fresh has #disableoldnations; choose another nation, or leave out that --mod"
        );
    }
    assert!(refusal("MA Agartha", None).starts_with("Agartha cannot be played"));
}

#[test]
fn a_nation_without_an_era_keeps_its_number_and_its_facts() {
    let text =
        "#newnation #name \"Eels\" #uwnation #end\n#newnation #name \"Elvers\" #era 1 #end\n";
    let tables = sound(Game::Dom6, text);
    assert_eq!(
        tables.find_nation("Elvers", None).unwrap().id,
        NationId(151)
    );
    let refusal = Message::from(tables.find_nation("Eels", None).unwrap_err()).with_flags();
    assert!(refusal.starts_with("Eels cannot be played, as the mod eels.dm gives it no #era;"));
    let tables = sound(Game::Dom6, &format!("{text}#selectnation 150 #era 3 #end"));
    assert_eq!(tables.find_nation("LA Eels", None).unwrap().home, Home::Sea);
}
