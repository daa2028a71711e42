//! The bundled item lists and treasure lists, in every game.

use include_dir::{Dir, include_dir};

use super::{Bench, percent};
use crate::base::source::Source;
use crate::game::{Game, Harm, Item, Outfit, Tier, UnitId};
use crate::treasure::Quality;

static TREASURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/list_crate/treasures");

const FOR_SCRIPTS: &str = "bandit warrior knight archer barbarian giant mage priest druid witch necromancer tomb demon \
                           fire frost storm earth venom star fae sea dragon beast merchant smith assassin royal cursed";

fn bundled(game: Game) -> Bench {
    let mut bench = Bench::empty(game);
    for file in TREASURES.files() {
        let source = Source::decode(file.path().to_str().unwrap(), file.contents());
        assert_eq!(bench.treasury.add_file(&source), []);
    }
    bench
}

/// An outfit with neither hands, head, body nor feet.
fn beast(bench: &Bench) -> Outfit {
    let (tables, _) = bench
        .tables
        .with_mod(&Source::decode("a.dm", b"#newmonster 9000 #miscshape #end"));
    Outfit::new(tables.unit(UnitId(9000)))
}

pub(super) fn assert_fit(items: &[Item], mut outfit: Outfit) {
    for item in items {
        assert_eq!(outfit.check(item), Ok(()), "{items:?}");
        outfit.wear(item);
    }
}

#[test]
fn every_name_exists_and_lint_is_silent() {
    for game in Game::ALL {
        let bench = bundled(game);
        assert_eq!(bench.lint(), [""; 0]);
        for (list, entries) in &bench.item_lists {
            let here: Vec<_> = entries
                .iter()
                .filter_map(|name| bench.tables.item(name))
                .collect();
            assert!(here.len() >= 4, "{list} has {} items in {game}", here.len());
            assert!(
                here.iter()
                    .all(|item| !item.has_namesake && item.tier != Tier::UNFORGEABLE),
                "{list}"
            );
            assert!(
                here.iter()
                    .all(|item| item.is_harmful() == (list == "BANEFUL")),
                "{list} in {game}"
            );
            for name in entries {
                assert!(bench.tables.is_item(name), "{name}");
            }
        }
    }
}

#[test]
fn every_list_gives_something_that_fits_and_more_for_more_risk() {
    for game in Game::ALL {
        let bench = bundled(game);
        for list in FOR_SCRIPTS.split(' ') {
            let mut worth = Vec::new();
            for tier in 1..=5 {
                let place = format!("{list} at {tier} in {game}");
                let rolls = bench.outfits(list, Quality::Normal, tier, &Outfit::humanoid(), 150);
                let trinkets = bench.outfits(list, Quality::Normal, tier, &beast(&bench), 30);
                assert!(
                    rolls.iter().chain(&trinkets).all(|items| !items.is_empty()),
                    "nothing from {place}"
                );
                rolls
                    .iter()
                    .for_each(|items| assert_fit(items, Outfit::humanoid()));
                trinkets
                    .iter()
                    .for_each(|items| assert_fit(items, beast(&bench)));
                let items = rolls.concat();
                let worst = if list == "cursed" {
                    Harm::Marks
                } else {
                    Harm::None
                };
                let mut all = items.iter().chain(trinkets.iter().flatten());
                assert_eq!(all.find(|item| item.harm > worst), None, "{place}");
                assert!(
                    percent(&items, |item| item.tier.0 > tier + 1) < 15.0,
                    "too much from {place}"
                );
                worth.push(items.iter().map(|item| u32::from(item.tier.0)).sum::<u32>());
            }
            assert!(worth.is_sorted(), "{list} in {game}: {worth:?}");
        }
    }
}

#[test]
fn every_list_keeps_the_promise_of_good_and_great() {
    for game in Game::ALL {
        let bench = bundled(game);
        for outfit in [Outfit::humanoid(), beast(&bench)] {
            for (list, tier) in FOR_SCRIPTS
                .split(' ')
                .flat_map(|list| (1..=5).map(move |tier| (list, tier)))
            {
                for (quality, above) in [(Quality::Good, 0), (Quality::Great, 1)] {
                    for items in bench.outfits(list, quality, tier, &outfit, 4) {
                        assert!(
                            items[0].artifact || items[0].tier.0 >= tier + above,
                            "{list} at {tier} in {game}"
                        );
                        assert!(!items.iter().any(Item::is_harmful));
                        assert_fit(&items, outfit.clone());
                    }
                }
            }
        }
    }
}

#[test]
fn the_manual_shows_a_sound_list_and_names_every_bundled_one() {
    let manual = include_str!("../../../docs/treasure.md");
    let example = manual
        .split("```")
        .find_map(|part| part.strip_prefix("treasures"))
        .unwrap();
    let bench = Bench::new(example);
    assert!(bench.lint().is_empty() && bench.treasury.contains("pirate"));
    for name in FOR_SCRIPTS
        .split(' ')
        .chain(bench.item_lists.keys().map(String::as_str))
    {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
