mod gods;
mod items;
mod might;
mod nations;

use proptest::prelude::*;

use crate::base::source::Source;
use crate::game::{
    Game, Habitat, Home, MagicPath, Misfit, NationId, Outfit, SiteId, Slot, Tables, Tier, Traits,
    UnitId,
};
use crate::tests::seeded;

fn with_mod(game: Game, text: &str) -> (Tables, Vec<String>) {
    let (tables, diagnostics) =
        Tables::built_in(game).with_mod(&Source::decode("eels.dm", text.as_bytes()));
    (
        tables,
        diagnostics.iter().map(ToString::to_string).collect(),
    )
}

fn sound(game: Game, text: &str) -> Tables {
    let (tables, warnings) = with_mod(game, text);
    assert_eq!(warnings, [""; 0]);
    tables
}

const EELS: &str = r#"#modname "Eels"
#newweapon 1500
#name "Eel Bite"
#end
#newmonster 7000
#name "Eel King" -- the "first" one
#descr "He is slippery.
#name is no command here, nor is
#end
in a description."
#hp 40
#prot 5
#aquatic
#snake
#magicskill 7 2
#okundeadleader
#end
#newmonster 7001
#copystats 7000
#name "Eel Queen"
#amphibian
#end
"#;

#[test]
fn a_mod_adds_units() {
    assert!(Tables::built_in(Game::Dom6).unit(UnitId(7000)).is_none());
    let tables = sound(Game::Dom6, EELS);
    let [king, queen] = [7000, 7001].map(|number| tables.unit(UnitId(number)).unwrap());
    assert_eq!(
        (king.name.as_str(), king.might(), king.habitat),
        ("Eel King", 38.0, Habitat::Aquatic)
    );
    assert_eq!(
        (queen.might(), queen.habitat, queen.leads_undead),
        (38.0, Habitat::Amphibious, true)
    );
    assert_eq!(tables.units_named("eel queen"), [queen]);
    assert!(tables.units_named("Eel Bite").is_empty());
    let sword = tables.item("Fire Sword").unwrap();
    assert_eq!(
        Outfit::new(Some(queen)).check(sword),
        Err(Misfit::NoSlot(Slot::OneHanded))
    );
}

#[test]
fn numbers_of_paths_and_slots_depend_on_the_game() {
    let king = |game, more| {
        let text = format!("{EELS}#selectmonster \"Eel King\"\n#itemslots {more}\n#end");
        sound(game, &text).unit(UnitId(7000)).cloned().unwrap()
    };
    let (old, new) = (king(Game::Dom5, 15494), king(Game::Dom6, 991_750));
    assert_eq!(
        (
            old.magic.level(MagicPath::Blood),
            new.magic.level(MagicPath::Glamour)
        ),
        (2, 2)
    );
    assert_eq!(new.slots, crate::game::Slots::humanoid());
    assert_eq!(
        old.slots,
        crate::game::Slots {
            bow: 0,
            ..new.slots
        }
    );
}

#[test]
fn a_copy_of_an_unknown_unit_is_allowed_everything() {
    let tables = sound(
        Game::Dom5,
        "#newmonster 5000\n#copystats 99999\n#name \"Stranger\"\n#end",
    );
    let stranger = tables.unit(UnitId(5000)).unwrap();
    assert!(
        stranger.traits.contains(Traits::UNCERTAIN)
            && stranger.habitat.allows(true)
            && stranger.leads_undead
    );
    assert_eq!(Outfit::new(Some(stranger)), Outfit::new(None));
}

#[test]
fn a_mod_adds_and_changes_items_sites_and_nations() {
    let tables = sound(
        Game::Dom6,
        "#newitem\n#name \"Eel Whip\"\n#type 2\n#constlevel 9\n#end\n\
         #selectitem \"Fire Sword\"\n#name \"Hot Sword\"\n#end\n\
         #newsite 2500 #name \"Eel Pit\" #rarity 11 #end\n\
         #selectnation 160\n#name \"Eeldom\"\n#era 1\n#uwnation\n#end\n\
         #newnation\n#name \"Elvers\"\n#era 3\n#end\n\
         #selectnation 60\n#era 0\n#end\n#selectpoptype 200\n#end",
    );
    let whip = tables.item("eel whip").unwrap();
    assert_eq!((whip.hands, whip.tier, whip.artifact), (2, Tier(5), true));
    assert!(tables.item("Fire Sword").is_none() && tables.item("Hot Sword").unwrap().hands == 1);
    assert!(tables.site(SiteId(2500)).unwrap().is_throne());
    assert_eq!(tables.find_nation("eeldom", None).unwrap().home, Home::Sea);
    assert_eq!(
        tables.find_nation("elvers", None).unwrap().id,
        NationId(150)
    );
    assert!(tables.nation(NationId(60)).is_none() && tables.has_poptype(200));
}

#[test]
fn a_mod_is_known_by_its_modname_or_else_its_file() {
    for (head, name) in [
        ("#modname \"Eels -- II\"", "Eels - II"),
        ("#MODNAME Big Eels", "Big Eels"),
        ("#modname \"Eels", "Eels"),
        ("#modname \"\"", "eels.dm"),
        ("", "eels.dm"),
    ] {
        let tables = sound(Game::Dom6, &format!("{head}\n#newmonster 7000\n#end"));
        assert_eq!(tables.mod_names(), [name]);
    }
}

#[test]
fn a_units_supply_use_follows_its_size_and_diet() {
    for (game, commands, halves) in [
        (Game::Dom6, "", 2),
        (Game::Dom6, "#size 1", 1),
        (Game::Dom6, "#size 9 #animal", 4),
        (Game::Dom6, "#size 4 #appetite -1", 2),
        (Game::Dom6, "#appetite 8 #neednoteat", 0),
        (Game::Dom5, "", 2),
        (Game::Dom5, "#size 3 #appetite 2", 2),
        (Game::Dom5, "#size 6 #supplybonus -10", 30),
        (Game::Dom5, "#supplybonus 50", 0),
    ] {
        let tables = sound(game, &format!("#newmonster 7000 {commands} #end"));
        let unit = tables.unit(UnitId(7000)).unwrap();
        assert_eq!(unit.half_supplies(game), halves, "{commands} in {game}");
    }
}

#[test]
fn a_mod_gives_random_paths_and_the_facts_of_sites() {
    let tables = sound(
        Game::Dom5,
        "#newmonster 7000 #custommagic 128 100 #clearmagic #custommagic 20480 100 #end\n\
         #selectnation 150 #era 1 #startsite \"Eel Hall\" #startsite \"Gold Deposit\" #end\n\
         #newsite 1500 #name \"Eel Hall\" #rarity 5 #loc 32 #disease 2 #end",
    );
    let paths = &tables.unit(UnitId(7000)).unwrap().random_paths;
    let paths = Vec::from_iter(paths.iter().map(|it| (it.among.as_slice(), it.always)));
    assert_eq!(paths, [(&[MagicPath::Death, MagicPath::Blood][..], true)]);
    let hall = tables.site_named("Eel Hall").unwrap();
    assert!(hall.capital && hall.diseases);
    assert!(!tables.site_named("Gold Deposit").unwrap().capital);
}

#[test]
fn a_faulty_mod_gives_warnings_and_what_can_be_read() {
    let (tables, warnings) = with_mod(
        Game::Dom6,
        "#newmonster 7000\n#selectitem\n#end\n#newspell\n#descr \"Never closed\n#end",
    );
    assert!(tables.unit(UnitId(7000)).is_some());
    assert_eq!(
        warnings,
        [
            "eels.dm:1: this #newmonster has no #end; add #end after its last command",
            "eels.dm:2: #selectitem selects nothing; give it a number or a name in quotes",
            "eels.dm:4: this #newspell has no #end; add #end after its last command",
            "eels.dm:5: this quote is never closed, so the rest of the mod is not read; end the text with \"",
        ]
    );
    assert_eq!(
        with_mod(Game::Dom6, "Dear diary").1,
        ["eels.dm: this mod has no units, items, sites or nations; give --mod the mod's .dm file"]
    );
}

#[test]
fn the_commands_after_a_text_of_several_lines_are_read() {
    for text in ["\"Wet\nand “cold”.\"", "“Wet\nand cold.”"] {
        for gap in [" ", "\n"] {
            let text = format!("#newmonster 7000\n#descr {text}{gap}#hp 40\n#name \"Eel\"\n#end");
            let eel = sound(Game::Dom6, &text).unit_named("Eel").cloned();
            assert_eq!(eel.map(|it| it.build.hit_points), Some(40), "{text}");
        }
    }
}

#[test]
fn an_argument_that_cannot_be_read_is_warned_of() {
    let text = "#version 1.02\n#newmonster 7000\n#name Eel King\n#hp 1,200\n#end\n\
                #selectnation 60\n#color 0.5 0.2 0.1\n#idealcold -1\n#end";
    assert_eq!(
        with_mod(Game::Dom6, text).1,
        [
            "eels.dm:3: this name has no quotes, so only `Eel` is read; put it in quotes",
            "eels.dm:4: #hp cannot be `1,200`; write a whole number, and `--` before any comment",
        ]
    );
}

const LINE: &str = "(#(new|select)(monster|item|site|nation)|#(end|name|copystats|copyitem|copysite|clear|hp|type|era|\
                    itemslots|magicskill|constlevel|mainpath|loc|modname|disableoldnations|clearallitems|startsite|cavenation|custommagic)|\\PC{0,4})( (-?[0-9]{1,20}|[0-9]|\"(É|é|İ|Ulm|Fire Sword)?\"?)){0,2}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mod_leaves_the_tables_in_order(lines in prop::collection::vec(LINE, 0..30)) {
        let (tables, _) = with_mod(Game::Dom5, &lines.join("\n"));
        prop_assert!(tables.nations().is_sorted_by_key(|nation| nation.id));
        prop_assert!(tables.item_names().all(|name| tables.item(name).is_some()));
    }
}
