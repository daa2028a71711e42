//! Mods played through conquests, changes of owner and turns.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};

use super::game::{Fired, Game};
use super::{game_of, named, province, spoilers, world};
use crate::sandbox::Sandbox;

const BELL: &str = r#"--Description: A bell hangs over {who}.
@1 SET who
"Hesk"
#landname "Bell"
#commander 34
@RUMOUR "It is heard in {region}."
@ON CONQUEST
  @TELL "{who} rings it."
  @GOLD 50
  @GEMS 3 blood
  @JOIN 34 2 17
  @AFTER 2
    @TELL "It echoes."
    @MARK rung
    @AFTER 3
      @ATTACK 34 1 18
    @END
  @END
@END
@AFAR 3..5
  --Description: A door is shut.
  #landname "Door"
  @ON MARK rung
    @TELL "The door of {who} opens."
    @AFTER 1
      @GOLD 25
    @END
  @END
@END"#;

/// The game, and the provinces of the bell and the door.
fn bell(version: u32) -> (Game, u32, u32) {
    let sandbox = Sandbox::with(&[("my/Bell_R_U_.gan", BELL)]);
    let (summary, game) = world(&sandbox, version, "--players 2 --percent 0 --require Bell");
    let named = named(&summary);
    (game, named["Bell"], named["Door"])
}

/// What each nation reads, without any heading.
fn read(fired: &[Fired]) -> Vec<(u32, &str)> {
    let texts = fired
        .iter()
        .filter_map(|it| Some((it.nation, it.text.as_deref()?)));
    let bare = |text| {
        ["Bell\n\n", "Door\n\n"]
            .iter()
            .fold(text, |text: &str, it| text.trim_start_matches(it))
    };
    texts.map(|(nation, text)| (nation, bare(text))).collect()
}

fn gains(fired: &[Fired]) -> Vec<&str> {
    fired
        .iter()
        .flat_map(|it| &it.gains)
        .map(String::as_str)
        .collect()
}

#[test]
fn each_part_of_a_saga_comes_at_its_time_to_whoever_owns_it() {
    for (version, gold, blood) in [(4, "gold", 7), (5, "exactgold", 7), (6, "exactgold", 8)] {
        let (mut game, bell, door) = bell(version);
        assert!((0..15).all(|_| game.host().is_empty()));
        game.owners.insert(door, 2);
        assert_eq!(read(&game.host()), [(2, "A door is shut.")]);

        game.owners.insert(bell, 1);
        let conquest = game.host();
        assert_eq!(
            read(&conquest)[0],
            (1, "A bell hangs over Hesk.\n\nHesk rings it.")
        );
        let expected = [
            &format!("{gold} 50"),
            &format!("1d6vis {blood}"),
            "com 34",
            "1d3units 17",
        ];
        assert_eq!(gains(&conquest), expected);
        assert!(
            conquest
                .iter()
                .all(|it| (it.nation, it.province) == (1, bell) && it.attackers.is_empty())
        );

        game.owners.insert(bell, 3);
        assert_eq!(game.host(), []);
        let mut echo = game.host();
        echo.extend(game.host());
        echo.extend(game.host());
        assert_eq!(
            read(&echo)[..2],
            [(3, "It echoes."), (2, "The door of Hesk opens.")]
        );
        assert_eq!(gains(&echo), [format!("{gold} 25")]);

        let attack = game.host();
        assert_eq!(
            read(&attack),
            [(3, "Bell is attacked by a Commander with followers.")]
        );
        assert_eq!(
            (
                attack[0].attackers.join(", "),
                attack[0].turn - conquest[0].turn
            ),
            ("com 34, 1unit 18".into(), 5)
        );
        game.owners.extend([(bell, 2), (door, 1)]);
        assert!((0..30).all(|_| game.host().is_empty()));
    }
}

#[test]
fn a_mark_waits_for_its_province_to_be_taken_and_outlasts_conquest() {
    for version in 4..=6 {
        let (mut game, bell, door) = bell(version);
        game.owners.insert(bell, 1);
        (0..10).for_each(|_| drop(game.host()));
        assert!(game.log.iter().all(|it| it.province == bell));
        game.owners.remove(&bell);
        game.owners.insert(door, 2);
        assert_eq!(
            read(&game.host()),
            [(2, "A door is shut."), (2, "The door of Hesk opens.")]
        );
    }
}

#[test]
fn a_story_does_not_wait_with_its_gift() {
    for version in 4..=6 {
        let (mut game, bell, _) = bell(version);
        game.owners.insert(bell, 1);
        game.cut_off.insert(bell);
        let first = game.host();
        assert!(read(&first)[0].1.ends_with("Hesk rings it.") && gains(&first).contains(&"com 34"));
        game.cut_off.clear();
        let later = gains(&game.host()).len();
        assert_eq!(
            (gains(&first).len(), later),
            if version == 6 { (4, 0) } else { (2, 2) }
        );
    }
}

#[test]
fn every_capital_hears_a_rumour_once_where_the_game_can_wait_for_a_turn() {
    for version in 4..=6 {
        let (mut game, bell, door) = bell(version);
        let others = (1..).filter(|it| ![bell, door].contains(it));
        game.owners.extend(others.zip([1, 2, 2]));
        game.capitals
            .extend(game.owners.clone().into_iter().take(2));
        (0..20).for_each(|_| drop(game.host()));
        let heard = Vec::from_iter(game.log.iter().map(|it| (it.turn, it.nation)));
        assert_eq!(
            heard,
            if version == 4 {
                &[][..]
            } else {
                &[(3, 1), (3, 2)]
            }
        );
        let names_region = |text: &str| {
            text.contains("It is heard in ")
                && !text.contains(['{', '}'])
                && !text.contains("far country")
        };
        assert!(
            game.log
                .iter()
                .all(|it| names_region(it.text.as_ref().unwrap()))
        );
    }
}

/// Provinces fall in a shuffled order, and then keep changing hands.
#[test]
fn on_a_full_world_each_event_fires_once_in_its_own_province() {
    let worlds = [
        (4, ""),
        (5, "--mirror --teams 2"),
        (6, "--caves --guarded-thrones 2"),
    ];
    worlds.into_par_iter().for_each(|(version, flags)| {
        let sandbox = Sandbox::new();
        let summary = sandbox.json(&format!(
            "generate --game {version} --players 4 --percent 50 --name W --no-preview --stories --spoilers {flags}"
        ));
        let mut game = game_of(&sandbox, version, "W/W");
        let places = BTreeMap::from_iter(spoilers(&summary).iter().map(|it| (province(it), it)));
        let all = Vec::from_iter(1..=300);
        let mut first_owners = BTreeMap::new();
        for turn in 0..60 {
            for &province in all.iter().filter(|&it| it * 7 % 23 <= turn) {
                let nation = (province + turn / 2) % 4;
                game.owners.insert(province, nation);
                first_owners.entry(province).or_insert((turn + 1, nation));
            }
            game.host();
        }
        let of_places = (0..game.events.len()).filter(|&it| game.events[it].get("req_owncapital").is_none());
        let mut fired = Vec::from_iter(game.log.iter().map(|it| it.event));
        fired.sort_unstable();
        assert_eq!(fired, Vec::from_iter(of_places));
        assert_eq!(
            BTreeSet::from_iter(game.log.iter().map(|it| it.province)),
            BTreeSet::from_iter(places.keys().copied())
        );
        for (province, place) in places {
            let own = Vec::from_iter(game.log.iter().filter(|it| it.province == province));
            let first = own.iter().find(|it| it.text.is_some()).unwrap();
            assert_eq!((first.turn, first.nation), first_owners[&province]);
            let description = place["description"].as_str().unwrap();
            assert!(first.text.as_ref().unwrap().contains(description), "{place}");
            // The spoilers say what the mod does, and nothing is left to fill in.
            let texts = String::from_iter(own.iter().filter_map(|it| it.text.as_deref()));
            assert!(!texts.contains('{'), "{texts}");
            let scenes = place["story"].as_array().unwrap().iter();
            for scene in scenes.filter(|it| !it["when"].as_str().unwrap().contains("rumour")) {
                let mut paragraphs = scene["paragraphs"].as_array().unwrap().iter();
                assert!(paragraphs.all(|it| texts.contains(it.as_str().unwrap())), "{scene}");
            }
        }
    });
}

#[test]
fn the_trial_puts_each_question_two_steps_from_a_capital() {
    for version in 4..=6 {
        let sandbox = Sandbox::new();
        let settings = format!(
            "{}/examples/trial/dominions{version}.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        let summary = sandbox.report(&[
            "generate",
            "--config",
            &settings,
            "--strict",
            "--spoilers",
            "--no-preview",
        ]);
        let mut names = vec![
            "1 Message",
            "2 Gifts",
            "3 Later",
            "4 Bell",
            "4 Door",
            "5 Fort",
            "6 Cut Off",
        ];
        names.extend((version == 6).then_some("8 Cave"));
        let named = named(&summary);
        assert_eq!(Vec::from_iter(named.keys().copied()), names);
        let mut game = game_of(&sandbox, version, "Trial/Trial");
        for (name, province) in named {
            let depth =
                &sandbox.json(&format!("explain Trial/Trial.map --province {province}"))["depth"];
            // The door only answers the bell, which is the question.
            assert!(
                depth == 2 || name == "4 Door" && depth == 3,
                "{name}: {depth}"
            );
            game.owners.insert(province, 1);
        }
        (0..4).for_each(|_| drop(game.host()));
        // None of the gifts or the attack may be trimmed away.
        assert_eq!(gains(&game.log).len(), 5);
        assert_eq!(game.log.iter().flat_map(|it| &it.attackers).count(), 2);
        assert!(sandbox.text("Trial/Trial.map").contains("#owner "));
    }
}
