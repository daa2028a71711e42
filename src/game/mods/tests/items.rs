use super::sound;
use crate::game::{Game, Harm, Misfit, Outfit, Slot, Tier, UnitId};

/// Whether a unit with the commands `unit` may carry an item with the commands `item`.
fn fit(item: &str, unit: &str) -> Result<(), Misfit> {
    let text = format!("#newitem #name \"Eel Ring\" {item} #end\n#newmonster 7000 {unit} #end");
    let tables = sound(Game::Dom6, &text);
    Outfit::new(tables.unit(UnitId(7000))).check(tables.item("Eel Ring").unwrap())
}

#[test]
fn an_item_bars_the_bearers_that_its_mod_names() {
    for (item, unit, failure) in [
        ("#noundead", "#undead", "is undead"),
        ("#nodemon", "#demon", "is a demon"),
        ("#nocoldblood", "#coldblood", "is cold-blooded"),
        ("#noimmobile", "#immobile", "is immobile"),
        ("#nofemale", "#female", "is female"),
        ("#reqeyes", "#blind", "has no eyes"),
        ("#reqeyes", "#eyes 0", "has no eyes"),
        // The Witch is one of the game's own units.
        ("#nofemale", "#copystats 154", "is female"),
    ] {
        assert_eq!(
            [fit(item, unit), fit(item, "")],
            [Err(Misfit::Nature(failure)), Ok(())],
            "{item}"
        );
    }
}

#[test]
fn an_item_may_be_for_some_bearers_only() {
    for (item, unit, misfit) in [
        ("#onlyundead", "#undead", Misfit::Nature("is not undead")),
        ("#onlydemon", "#demon", Misfit::Nature("is not a demon")),
        ("#onlyfemale", "#female", Misfit::Nature("is not female")),
        ("#onlymounted", "#mounted", Misfit::Nature("is not mounted")),
        (
            "#onlyimmobile",
            "#immobile",
            Misfit::Nature("is not immobile"),
        ),
        ("#onlyinanim", "#inanimate", Misfit::Nature("is alive")),
        (
            "#restricteditem 9",
            "#userestricteditem 9",
            Misfit::Restricted,
        ),
    ] {
        assert_eq!(
            [fit(item, unit), fit(item, "")],
            [Ok(()), Err(misfit)],
            "{item}"
        );
    }
    assert_eq!(
        fit("#restricteditem 9", "#userestricteditem 8"),
        Err(Misfit::Restricted)
    );
}

#[test]
fn the_worst_harm_counts() {
    for (commands, harm) in [
        ("#cursed #tainted 0", Harm::None),
        ("#tainted 5", Harm::Marks),
        ("#loseeye #curse", Harm::Cripples),
    ] {
        let tables = sound(
            Game::Dom6,
            &format!("#newitem #name \"Eel\" {commands} #end"),
        );
        assert_eq!(tables.item("Eel").unwrap().harm, harm, "{commands}");
    }
}

#[test]
fn clearing_leaves_only_later_items_and_those_that_nobody_forges() {
    let tables = sound(
        Game::Dom6,
        "#selectitem 900 #name \"Early\" #constlevel 1 #end\n#selectitem 901 #name \"Relic\" #constlevel 11 #end\n\
         #clearallitems\n\
         #selectitem 902 #copyitem \"Fire Sword\" #name \"Late\" #end\n#selectitem 901 #type 7 #end",
    );
    let forgeable = tables
        .items()
        .iter()
        .filter(|it| it.tier != Tier::UNFORGEABLE);
    assert_eq!(
        Vec::from_iter(forgeable.map(|it| (it.name.as_str(), it.slot))),
        [("Late", Slot::OneHanded)]
    );
    assert_eq!(tables.item("Relic").unwrap().slot, Slot::Boots);
    assert!(tables.has_lost_item("Fire Sword") && tables.has_lost_item("Early"));
}
