use super::sound;
use crate::game::{Game, Site, Unit, UnitId};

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
