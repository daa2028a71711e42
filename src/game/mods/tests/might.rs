use super::sound;
use crate::base::source::Source;
use crate::game::{Game, Site, Tables, Unit, UnitId};

fn might(commands: &str) -> f64 {
    let text = format!("#newmonster 9000\n#hp 100\n{commands}\n#end");
    sound(Game::Dom6, &text).unit(UnitId(9000)).unwrap().might()
}

fn site(commands: &str) -> Site {
    let text = format!(
        "#newsite 1900\n#name \"Eel Pit\"\n{commands}\n#end\n\
         #newmonster 9000\n#magicskill 2 1\n#end\n#newmonster 9001\n#magicskill 9 3\n#end"
    );
    sound(Game::Dom6, &text)
        .site_named("Eel Pit")
        .cloned()
        .unwrap()
}

#[test]
fn a_monsters_commands_make_its_might() {
    for (commands, wanted) in [
        ("", 54.0),
        ("#def 20", 79.0),
        ("#weapon 1\n#weapon \"Bite\"", 68.0),
        ("#weapon 1\n#weapon 2\n#clearweapons", 54.0),
        ("#ethereal", 112.0),
        ("#trample", 112.0),
        ("#awe 1", 85.0),
        ("#fear 5", 85.0),
        ("#fear 5\n#fear 0", 54.0),
        ("#regeneration 10", 71.0),
        ("#petrify 1", 1160.0),
        ("#invulnerable 25", 150.0),
        ("#prot 90", 251.0),
        (
            "#invulnerable 25\n#trample\n#mountmnr 99999\n#clearspec",
            54.0,
        ),
        ("#hp 0", 1.0),
        ("#copystats 99999", Unit::UNKNOWN_MIGHT),
    ] {
        assert_eq!(might(commands), wanted, "{commands}");
    }
    assert!(might("#att 4000000000").is_finite());
}

#[test]
fn a_mount_adds_half_its_might_wherever_it_is_defined() {
    assert_eq!(
        might("#mountmnr 9001\n#end\n#newmonster 9001\n#hp 100"),
        81.0
    );
    assert_eq!(might("#mountmnr 99999"), 64.0);
    assert_eq!(might("#mountmnr 99999\n#mountmnr 0"), 54.0);
}

#[test]
fn a_sites_commands_make_its_worth() {
    for (commands, wanted) in [
        ("#gems 0 1\n#gems 1 2\n#gems 0 3", 5.0),
        ("#gold 50\n#res 25", 2.5),
        ("#gold -100", -4.0),
        ("#com 9000", 1.5),
        ("#com 9001\n#mon 9000", 1.0),
        ("#homecom 9000\n#homemon 9000", 0.0),
        ("#summon 9000", 1.0),
        ("#conjcost 20\n#bloodcost 10", 3.0),
        ("#gems 0 1\n#clear", 0.0),
    ] {
        assert_eq!(site(commands).worth(), wanted, "{commands}");
    }
}

#[test]
fn a_stand_in_is_worth_as_much_and_as_hard_to_find() {
    let unique = site("#loc 16385\n#path 0\n#level 1\n#gems 0 2");
    let stands_in = |commands| site(commands).can_stand_in_for(&unique);
    assert!(stands_in("#path 3\n#level 3\n#gold 50"));
    assert!(!stands_in("#level 0\n#gems 0 2"));
    assert!(!stands_in("#level 1\n#conjcost 20"));
    assert!(!stands_in("#level 1\n#gems 0 2\n#mon 9000"));
    assert!(!stands_in("#copysite 99999\n#level 1\n#gems 0 2"));
}

#[test]
fn armour_adds_to_a_monsters_own_protection() {
    let protection = |commands: &str| {
        let text = format!(
            "#newmonster 9000\n{commands}\n#end\n\
             #newarmor 400\n#name \"Eelskin\"\n#prot 20\n#type 5\n#end\n\
             #newarmor\n#name \"Eel Cap\"\n#type 6\n#prot 10\n#end\n\
             #newarmor 402\n#name \"Eel Shield\"\n#type 4\n#prot 30\n#end\n\
             #newarmor 403\n#copyarmor 400\n#name \"Old Eelskin\"\n#prot 5\n#end\n\
             #newarmor 404\n#name \"Barding\"\n#type 9\n#protparts 5 10\n#end"
        );
        sound(Game::Dom6, &text)
            .unit(UnitId(9000))
            .unwrap()
            .build
            .protection
    };
    for (commands, wanted) in [
        ("#armor 400", 16),
        ("#armor \"eelskin\"\n#armor \"Eel Cap\"\n#armor 402", 18),
        ("#armor 400\n#prot 10", 22),
        ("#armor 400\n#cleararmor", 0),
        ("#armor 403", 4),
        ("#armor 404", 9),
        ("#armor 99999\n#prot 3", 3),
        ("#armor \"Full Plate Mail\"\n#armor \"Full Helmet\"", 21),
    ] {
        assert_eq!(protection(commands), wanted, "{commands}");
    }
    // Unit 34 is a commander in chain mail.
    let own = Tables::built_in(Game::Dom6)
        .unit(UnitId(34))
        .unwrap()
        .build
        .protection;
    assert_eq!(protection("#copystats 34\n#prot 0"), own);
    assert_eq!(protection("#copystats 34\n#cleararmor"), 0);
}

#[test]
fn a_changed_armour_changes_all_who_wear_it() {
    let text = "#newarmor 400\n#type 5\n#prot 10\n#end\n#newmonster 9000\n#armor 400\n#end";
    let change = Source::decode("more.dm", b"#selectarmor 400\n#prot 20\n#end");
    let (tables, _) = sound(Game::Dom6, text).with_mod(&change);
    assert_eq!(tables.unit(UnitId(9000)).unwrap().build.protection, 16);
}

#[test]
fn a_shared_name_places_the_lowest_numbered_unit() {
    let eels = [7002, 7000, 7001].map(|it| format!("#newmonster {it}\n#name \"Eel\"\n#end\n"));
    let text = format!(
        "#newmonster\n#name \"Eel\"\n#end\n{}#newmonster 7003\n#name \"Archer\"\n#end",
        eels.concat()
    );
    let tables = sound(Game::Dom6, &text);
    assert_eq!(tables.unit_named("Eel").unwrap().id, UnitId(7000));
    assert_eq!(tables.units_meant("Eel").len(), 1);
    let is_placed = |id| {
        tables
            .why_unplaceable(tables.unit(UnitId(id)).unwrap())
            .is_none()
    };
    assert_eq!(
        [7000, 7001, 7002, 7003].map(is_placed),
        [true, false, false, false]
    );
}
