use super::sound;
use crate::base::source::Source;
use crate::game::{Game, NationId, Scale, Tables, Traits, UnitId};

const MAN: u32 = 57;
const ULM: u32 = 60;
const MONOLITH: u32 = 657;

fn gods_of(nation: u32, text: &str) -> Vec<u32> {
    let tables = sound(Game::Dom6, &format!("#selectnation {nation} #end\n{text}"));
    let gods = tables.pretenders(tables.nation(NationId(nation)).unwrap());
    gods.iter().map(|it| it.id.0).collect()
}

#[test]
fn clearnation_takes_every_god_and_cleargods_leaves_the_realms() {
    assert_eq!(
        gods_of(MAN, "#selectnation 57 #clearnation #addgod 485 #end"),
        [485]
    );
    // The Master Alchemist is on Ulm's own list, and the Monolith is of its realms.
    let (before, after) = (
        gods_of(ULM, ""),
        gods_of(ULM, "#selectnation 60 #cleargods #end"),
    );
    assert!(before.contains(&550) && !after.contains(&550), "{after:?}");
    assert!(after.contains(&MONOLITH), "{after:?}");
}

#[test]
fn a_monster_leaves_and_joins_realms() {
    let left = "#selectmonster 657 #homerealm 0 #end\n";
    assert!(gods_of(ULM, "").contains(&MONOLITH) && !gods_of(ULM, left).contains(&MONOLITH));
    let added = format!("{left}#selectnation 60 #addgod 657 #end");
    assert!(gods_of(ULM, &added).contains(&MONOLITH));
    // Man is of the Celtic realm, and Abysia is not.
    let joined = "#newmonster 7000 #name \"Eel King\" #startdom 2 #gcost 90 #homerealm 2 #end";
    assert!(gods_of(MAN, joined).contains(&7000) && !gods_of(63, joined).contains(&7000));
}

#[test]
fn noundeadgods_bars_the_lich() {
    let nation =
        |more| format!("#selectnation 170 #name \"Eels\" #era 2 #homerealm 10 {more} #end");
    assert!(gods_of(170, &nation("")).contains(&179));
    let living = gods_of(170, &nation("#noundeadgods"));
    assert!(living.contains(&251) && !living.contains(&179));
}

#[test]
fn marignon_has_no_undead_gods_even_if_a_mod_adds_one() {
    for game in Game::ALL {
        let all = Tables::built_in(game);
        for nation in all.nations().iter().filter(|it| it.name == "Marignon") {
            let text = format!("#selectnation {} #addgod 179 #end", nation.id.0);
            let tables = sound(game, &text);
            let gods = tables.pretenders(nation);
            let is_living = gods.iter().all(|it| !it.traits.contains(Traits::UNDEAD));
            assert!(is_living && gods.len() > 4, "{nation}, {game}");
        }
    }
}

#[test]
fn a_mod_sets_prices_discounts_and_limits() {
    let tables = sound(
        Game::Dom6,
        "#selectmonster 657 #gcost 150 #moreluck -1 #end\n\
         #selectnation 60 #cheapgod40 \"Monolith\" #moreorder 2 #end",
    );
    let monolith = tables.unit(UnitId(MONOLITH)).unwrap();
    let terms = tables.god_terms(monolith, tables.nation(NationId(ULM)));
    assert_eq!(terms.cost(&terms.bare()), 110);
    assert_eq!(
        [Scale::Order, Scale::Luck].map(|it| terms.limits(it)),
        [0..=4, -3..=1]
    );
}

#[test]
fn a_god_of_unknown_price_is_only_for_a_nation_without_another() {
    let unpriced = "#selectmonster 657 #gcost 10020 #end\n";
    assert!(!gods_of(ULM, unpriced).contains(&MONOLITH));
    let alone = format!("{unpriced}#selectnation 60 #clearnation #addgod 657 #end");
    assert_eq!(gods_of(ULM, &alone), [MONOLITH]);
    assert!(!gods_of(ULM, "#selectmonster 657 #gcost 600 #end").contains(&MONOLITH));
}

#[test]
fn a_god_of_two_shapes_goes_by_the_lower() {
    let shapes = "#newmonster 7000 #name \"Eel\" #startdom 2 #gcost 200 #moreprod -1 #shapechange 7001 #end\n\
                  #newmonster 7001 #name \"Eel Mage\" #startdom 2 #gcost 50 #shapechange 7000 #end\n\
                  #selectnation 57 #addgod 7001 #end\n\
                  #selectnation 60 #addgod 7001 #delgod 7000 #end";
    let tables = sound(Game::Dom6, shapes);
    let terms = tables.god_terms(tables.unit(UnitId(7001)).unwrap(), None);
    assert_eq!(
        (terms.cost(&terms.bare()), terms.limits(Scale::Production)),
        (200, -3..=1)
    );
    assert!(gods_of(MAN, shapes).contains(&7001) && !gods_of(ULM, shapes).contains(&7001));
}

#[test]
fn two_mods_that_define_one_nation_are_warned_of() {
    let warnings = |second: &str| {
        let first = "#modname \"Eels\"\n#selectnation 150 #name \"Eels\" #end\n\
                     #selectnation 150 #name \"Eeldom\" #era 2 #end";
        let mods = [("a.dm", first), ("b.dm", second)];
        let mods = mods.map(|(name, text)| Source::decode(name, text.as_bytes()));
        let (_, warnings) = Tables::load(Game::Dom6, None, &mods).unwrap();
        Vec::from_iter(warnings.iter().map(ToString::to_string))
    };
    assert_eq!(
        warnings("\n#selectnation 150 #name \"Owls\" #era 2 #end"),
        [
            "b.dm:2: the mod Eels defines nation 150 too, so the two become one nation; \
             use only one of the mods, or give one's nation another number"
        ]
    );
    assert_eq!(warnings("#selectnation 150 #addgod 251 #end"), [""; 0]);
    assert_eq!(warnings("#newnation #name \"Owls\" #era 2 #end"), [""; 0]);
}
