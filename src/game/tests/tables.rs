use crate::base::source::Source;
use crate::game::{ByName, Game, Misfit, Outfit, Slot, Tables, UnitId};

#[test]
fn a_renamed_item_is_found_under_either_name() {
    for name in ["black steel helmet", "Blacksteel Helmet"] {
        let names = Game::ALL.map(|game| Tables::built_in(game).item(name).unwrap().name.clone());
        assert_eq!(
            names,
            [
                "Black Steel Helmet",
                "Black Steel Helmet",
                "Blacksteel Helmet",
                "Blacksteel Helmet"
            ]
        );
    }
    let old = Tables::built_in(Game::Dom3);
    assert!(old.item("IGOR KÖNHELM'S TOME").is_some());
    assert!(old.item("Pixie Spear").is_none() && old.item_in_other_game("Pixie Spear"));
    assert!(!old.item_in_other_game("Pixie Spoon"));
}

#[test]
fn forts_and_poptypes_follow_the_game() {
    use ByName::{NotInThisGame, Number, Unknown};
    let fort = |name| Game::ALL.map(|game| Tables::built_in(game).fort(name));
    assert_eq!(
        fort("castle"),
        [Number(41), NotInThisGame, Number(3), Number(3)]
    );
    assert_eq!(
        fort("Kelp Fort"),
        [Number(12), NotInThisGame, Number(9), Number(9)]
    );
    assert_eq!(
        fort("Tel City"),
        [Number(4), NotInThisGame, NotInThisGame, NotInThisGame]
    );
    assert_eq!(fort("Sandcastle"), [Unknown; 4]);
    assert_eq!(
        Game::ALL.map(|game| Tables::built_in(game).has_fort(26)),
        [Some(true), None, Some(false), Some(true)]
    );
    let (old, new) = (Tables::built_in(Game::Dom3), Tables::built_in(Game::Dom6));
    assert!(
        new.fort_names()
            .all(|name| matches!(old.fort(name), Number(_)))
    );
    assert_eq!(
        [
            old.poptype("trolls"),
            old.poptype("Zotz"),
            new.poptype("Zotz")
        ],
        [Number(71), NotInThisGame, Number(93)]
    );
    assert!(new.has_poptype(106) && !old.has_poptype(106) && !new.has_poptype(24));
}

/// What is said of the last item, once the others are worn by a unit with these mod commands.
fn last_of(game: Game, commands: &str, items: &[&str]) -> Result<(), Misfit> {
    let text = format!("#newmonster 9000\n{commands}\n#end");
    let (tables, _) = Tables::built_in(game).with_mod(&Source::decode("a.dm", text.as_bytes()));
    let mut outfit = Outfit::new(tables.unit(UnitId(9000)));
    let (last, worn) = items.split_last().unwrap();
    worn.iter()
        .for_each(|name| outfit.wear(tables.item(name).unwrap()));
    outfit.check(tables.item(last).unwrap())
}

#[test]
fn an_outfit_counts_slots_and_hands() {
    let (old, new) = (Game::Dom5, Game::Dom6);
    assert_eq!(last_of(new, "", &["Fire Sword", "Raw Hide Shield"]), Ok(()));
    assert_eq!(
        last_of(new, "", &["Fire Sword", "Enchanted Pike"]),
        Err(Misfit::SlotsFull(Slot::TwoHanded))
    );
    assert_eq!(last_of(new, "", &["Enchanted Pike", "Piercer"]), Ok(()));
    assert_eq!(
        last_of(old, "", &["Fire Sword", "Piercer"]),
        Err(Misfit::SlotsFull(Slot::Bow))
    );
    assert_eq!(
        last_of(new, "", &["Ivy Crown", "Horned Helmet"]),
        Err(Misfit::SlotsFull(Slot::Helmet))
    );
    assert_eq!(
        last_of(new, "", &["Snake Ring", "Ring of Fire", "Owl Quill"]),
        Err(Misfit::SlotsFull(Slot::Misc))
    );
    assert_eq!(
        last_of(new, "", &["Snake Ring", "Snake Ring"]),
        Err(Misfit::Duplicate)
    );
    assert_eq!(
        last_of(new, "#naga", &["Birch Boots"]),
        Err(Misfit::NoSlot(Slot::Boots))
    );
    assert_eq!(
        last_of(new, "", &["Golden Barding"]),
        Err(Misfit::NoSlot(Slot::Barding))
    );
    assert_eq!(last_of(new, "#mountmnr 1", &["Golden Barding"]), Ok(()));
}

#[test]
fn an_outfit_keeps_an_items_limits() {
    let (old, new) = (Game::Dom5, Game::Dom6);
    assert_eq!(
        last_of(old, "#mounted", &["Weightless Tower Shield"]),
        Err(Misfit::Nature("is mounted, and a rider cannot use it"))
    );
    assert_eq!(
        last_of(old, "#itemslots 262272", &["Horned Helmet"]),
        Err(Misfit::CrownOnly)
    );
    assert_eq!(last_of(old, "#itemslots 262272", &["Ivy Crown"]), Ok(()));
    assert_eq!(
        last_of(old, "", &["The Jade Mask"]),
        Err(Misfit::Nature("is not cold-blooded"))
    );
    assert_eq!(
        last_of(new, "#inanimate", &["Crystal Heart"]),
        Err(Misfit::Nature("is not alive"))
    );
    assert_eq!(
        last_of(new, "#mor 50", &["Soul Contract"]),
        Err(Misfit::Nature("is mindless"))
    );
    assert_eq!(
        last_of(new, "#str 20", &["The Pebble Pouch"]),
        Err(Misfit::Size)
    );
    assert_eq!(
        last_of(new, "#size 6", &["The Pebble Pouch"]),
        Err(Misfit::Weak)
    );
    assert_eq!(
        last_of(new, "#size 6\n#str 20", &["The Pebble Pouch"]),
        Ok(())
    );
}

#[test]
fn an_unknown_bearer_refuses_only_duplicates() {
    let (game, unknown) = (Game::Dom6, "#copystats 99999");
    assert_eq!(
        last_of(
            game,
            unknown,
            &["Enchanted Pike", "Thorn Staff", "Fire Sword"]
        ),
        Ok(())
    );
    assert_eq!(
        last_of(game, unknown, &["Fire Sword", "Fire Sword"]),
        Err(Misfit::Duplicate)
    );
}
