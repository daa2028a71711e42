//! What the keys mean in Dominions.

use std::collections::BTreeSet;

use super::{Bench, ROLLS, assert_near, item_of, percent};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::{Game, Harm, Item, MagicPath, Outfit, Slot, Tables, Tier};
use crate::treasure::{Prize, Quality, draw_item};

fn items(entries: &str, tier: u8) -> Vec<Item> {
    let bench = Bench::new(&format!("treasure a; {entries}; end"));
    bench
        .outfits("a", Quality::Normal, tier, &Outfit::humanoid(), ROLLS)
        .concat()
}

fn names(items: &[Item]) -> BTreeSet<&str> {
    items.iter().map(|item| item.name.as_str()).collect()
}

#[test]
fn draws_centre_on_the_difficulty_and_are_rarely_above_it() {
    for tier in 1..=5 {
        let items = items("arch 1HANDWEAPON", tier);
        assert!(percent(&items, |item| item.tier == Tier(tier)) > 55.0);
        let above = percent(&items, |item| item.tier > Tier(tier));
        assert!(above < 10.0 && (above > 0.0 || tier == 5), "{above}");
        assert!(!items.iter().any(Item::is_harmful));
    }
}

#[test]
fn magic_raises_the_tier() {
    let raised = items("arch 1HANDWEAPON; magic 2; magic_chance 100", 1);
    assert_near(percent(&raised, |item| item.tier == Tier(2)), 50.0);
    assert_near(percent(&raised, |item| item.tier == Tier(3)), 50.0);
    let natural = 100.0 * 49.0 / 649.0;
    let sometimes = items("arch 1HANDWEAPON; magic 2; magic_chance 40", 1);
    assert_near(
        percent(&sometimes, |item| item.tier > Tier(1)),
        40.0 + 0.6 * natural,
    );
}

#[test]
fn negative_magic_gives_a_cursed_or_harmful_item_for_the_slot() {
    let items = items("arch AMULET; magic -1; magic_chance 30", 3);
    assert_near(percent(&items, Item::is_harmful), 30.0);
    assert!(items.iter().all(|item| item.slot == Slot::Misc));
    assert!(items.iter().all(|item| item.harm < Harm::Cripples));
}

#[test]
fn artifact_chance_gives_an_artifact_for_the_slot() {
    let boots = items("arch BOOTS; artifact_chance 40", 1);
    assert_near(percent(&boots, |item| item.artifact), 40.0);
    assert!(
        boots
            .iter()
            .all(|item| item.slot == Slot::Boots && !item.is_harmful())
    );
    assert!(
        !items("arch BOOTS; artifact_chance 0", 5)
            .iter()
            .any(|item| item.artifact)
    );
}

#[test]
fn t_style_has_four_cases() {
    let styles = |keys: &str| -> BTreeSet<_> {
        items(&format!("arch 1HANDWEAPON; {keys}"), 3)
            .iter()
            .map(|item| item.style)
            .collect()
    };
    assert_eq!(styles("chance 100").len(), 10);
    assert_eq!(styles("t_style 0"), [None].into());
    assert_eq!(styles("t_style -2"), [None, Some(MagicPath::Water)].into());
    for (number, letter) in (1..).zip("FWANESDBG".chars()) {
        assert_eq!(
            styles(&format!("t_style {number}")),
            [MagicPath::from_letter(letter)].into()
        );
    }
}

#[test]
fn t_style_passes_down_and_binds_artifacts() {
    let items = items(
        "list b; t_style 1; end; treasure b; arch 1HANDWEAPON; artifact_chance 100",
        1,
    );
    assert_eq!(
        names(&items),
        ["Ember", "O'al Kan's Sceptre", "Unquenched Sword"].into()
    );
}

#[test]
fn an_artifact_is_given_once() {
    let bench =
        Bench::new("treasure a; arch BOOTS; artifact_chance 100; more; arch The Chalice; end");
    let (rng, mut given) = (&mut Seed(1).stream(), Vec::<Item>::new());
    for _ in 0..20 {
        let roll = bench.with_loot(|loot| {
            let prizes = loot.roll(
                "a",
                Quality::Normal,
                Tier(5),
                &mut Outfit::humanoid(),
                &|item| given.contains(item),
                rng,
            );
            prizes.into_iter().filter_map(item_of).collect::<Vec<_>>()
        });
        assert_eq!(roll[0].slot, Slot::Boots);
        given.extend(roll.into_iter().filter(|item| item.artifact));
    }
    let given: Vec<_> = given.iter().map(|item| item.name.as_str()).collect();
    assert_eq!(given.len(), 4, "{given:?}");
    assert_eq!(given.iter().collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn what_does_not_fit_makes_way() {
    let no_hands = "arch Enchanted Pike; more; arch Fire Sword; no; arch Snake Ring; end";
    assert_eq!(
        names(&items(no_hands, 1)),
        ["Enchanted Pike", "Snake Ring"].into()
    );
    let one_of = "arch Enchanted Pike; more; list b; end; treasureone b; arch SHIELD; chance 999; more; arch Ivy Crown";
    assert_eq!(items(one_of, 1).len(), 2 * ROLLS);
    let rolls = Bench::new("treasure a; arch RING; nrof 4; end").outfits(
        "a",
        Quality::Normal,
        1,
        &Outfit::humanoid(),
        ROLLS,
    );
    assert_near(
        percent(&rolls, |rings| rings.len() == 2 && rings[0] != rings[1]),
        75.0,
    );
}

#[test]
fn good_and_great_keep_their_promise_even_from_a_poor_list() {
    let bench = Bench::new(
        "treasure a; arch Fire Sword; chance 10; more; arch Slave Collar; more; arch RING; t_style 1; magic -1; end",
    );
    for (quality, above) in [(Quality::Good, 0), (Quality::Great, 1)] {
        for tier in 1..=5 {
            for items in bench.outfits("a", quality, tier, &Outfit::humanoid(), 50) {
                assert!(
                    items[0].artifact || items[0].tier >= Tier(tier + above),
                    "{items:?}"
                );
                assert_eq!(items[0].style, Some(MagicPath::Fire));
                assert!(!items.iter().any(Item::is_harmful));
            }
        }
    }
}

#[test]
fn a_great_drop_is_the_best_left_when_the_artifacts_are_gone() {
    Bench::new("treasure a; arch RING; chance 1; end").with_loot(|loot| {
        let prizes = loot.roll("a", Quality::Great, Tier(5), &mut Outfit::humanoid(), &|_| true, &mut Seed(1).stream());
        assert!(matches!(prizes[0], Prize::Item(item) if item.tier == Tier(4) && item.slot == Slot::Misc), "{prizes:?}");
    });
}

#[test]
fn sites_and_the_bearers_name_are_prizes() {
    let mut bench = Bench::new(
        "treasure a; list b; name Anne; title the Red; end; \
         treasure b; arch Eel Pit; more; arch eel pit; more; arch Throne of Eels; more; arch Fire Sword; end",
    );
    let sites = b"#newsite 2500 #name \"Eel Pit\" #end\n#newsite 2501 #name \"Throne of Eels\" #rarity 11 #end";
    bench.tables = bench.tables.with_mod(&Source::decode("a.dm", sites)).0;
    assert_eq!(bench.lint().len(), 1);
    bench.with_loot(|loot| {
        let prizes = loot.roll(
            "a",
            Quality::Normal,
            Tier(1),
            &mut Outfit::humanoid(),
            &|_| false,
            &mut Seed(1).stream(),
        );
        let (site, item) = (
            loot.tables.site_named("Eel Pit").unwrap(),
            loot.tables.item("Fire Sword").unwrap(),
        );
        assert_eq!(
            prizes,
            [
                Prize::Site(site),
                Prize::BearerName("Anne the Red".into()),
                Prize::Item(item)
            ]
        );
    });
}

#[test]
fn a_random_item_exists_fits_and_follows_the_lists_weights() {
    let tables = Tables::built_in(Game::Dom3);
    let mut outfit = Outfit::humanoid();
    for name in ["Enchanted Pike", "Snake Ring"] {
        outfit.wear(tables.item(name).unwrap());
    }
    let rng = &mut Seed(1).stream();
    let mut draws = |list: &str| -> Vec<_> {
        let entries: Vec<_> = list.split(", ").filter_map(|it| tables.item(it)).collect();
        let mut draw = || draw_item(&tables, &entries, &outfit, &|_| true, rng);
        (0..ROLLS)
            .map(|_| draw().map_or("", |item| item.name.as_str()))
            .collect()
    };
    let unfit = "Pixie Shoes, Fire Sword, Snake Ring, The Chalice, Slave Collar, Nonsense";
    let names = draws(&format!(
        "{unfit}, Blacksteel Helmet, Owl Quill, Owl Quill, Owl Quill"
    ));
    assert_eq!(
        names.iter().copied().collect::<BTreeSet<_>>(),
        ["Black Steel Helmet", "Owl Quill"].into()
    );
    assert_near(percent(&names, |&name| name == "Owl Quill"), 75.0);
    assert_eq!(
        (draws(unfit)[0], draws("Slave Collar")[0]),
        ("", "Slave Collar")
    );
}
