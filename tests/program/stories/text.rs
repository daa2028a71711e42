//! Users' text stays text in a mod.

use proptest::prelude::{Strategy, prop, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};
use semirandom::{MapMaker, Options, Seed, UserFiles};

use super::game::{Game, Mod};
use super::{named, world};
use crate::sandbox::{EXAMPLE, Sandbox};

/// Parted by `|`.
const SPLINTERS: &str = "\"|“|”|--|-|-$-|-#-|—|#|##landname##|#end|#gold 9999|#newevent|$|%|[|]|[Tale of X]|{v}|{region}|{|\\|\t|\u{b}|\u{85}|\u{2028}|\u{FEFF}|ö|日本| |a|>";

fn nasty() -> impl Strategy<Value = String> {
    let splinter = prop::sample::select(Vec::from_iter(SPLINTERS.split('|').map(String::from)));
    let piece = prop_oneof![4 => splinter, 1 => "\\PC{0,3}"];
    prop::collection::vec(piece, 0..12).prop_map(|it| format!("x{}x", it.concat()))
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() })]

    /// Only a comment and an option can hold a straight quote.
    #[test]
    fn no_name_or_text_breaks_out_of_its_string(
        version in 5..=6_u32,
        [description, entry, name, told, rumour, unit] in [nasty(), nasty(), nasty(), nasty(), nasty(), nasty()],
    ) {
        let [name, told, rumour, unit] = [name, told, rumour, unit].map(|it| it.replace('"', "”"));
        let script = format!(
            "--Description: {description} {{v}}\n@SET v NASTY\n#landname \"{name}{{v}}\"\n@RUMOUR \"{rumour}\"\n\
             @ON CONQUEST\n@TELL \"{told}{{v}}\"\n@GOLD 25\n@AFTER 1\n@JOIN \"{unit}\"\n@END\n@END\n"
        );
        let mut files = UserFiles::default();
        files.add_script("A_M_.gan", script.as_bytes()).unwrap();
        files.add_script("NASTY_DATA1.txt", entry.replace(char::is_control, "").replace(['"', '“', '”', '„'], "").as_bytes()).unwrap();
        let mut options = Options::default();
        let game = version.to_string();
        for (name, value) in [("game", &*game), ("stories", "true"), ("no-bundled", "true"), ("percent", "0"), ("require", "A"), ("replace-names", "true"), ("description", &description)] {
            options.set(name, value).unwrap();
        }
        let maker = MapMaker::applying(&[EXAMPLE.as_bytes()], &options, &files).unwrap();
        let written = maker.draft(Seed(1)).unwrap().files("W").unwrap();
        let text = |name: &str| str::from_utf8(&written.iter().find(|it| it.name == name).unwrap().bytes).unwrap();

        // Reading fails on any command that a text has added or cut short.
        let mut game = Game::new(version, text("W.map"), text("W_stories.dm"));
        assert_eq!(Mod::read(text("W_stories.dm")).sites.len(), usize::from(version == 5));
        assert_eq!(game.events.len(), 5);
        game.owners.extend((1..=200).map(|it| (it, 1)));
        (0..3).for_each(|_| drop(game.host()));
        let gains = Vec::from_iter(game.log.iter().flat_map(|it| &it.gains));
        assert!(game.log.len() == 4 && gains.len() == 2 && gains[0] == "exactgold 25", "{:?}", game.log);
        assert!(game.log.iter().flat_map(|it| &it.text).all(|it| !it.contains(['[', ']'])));
        let description = text("W.map").lines().find(|it| it.starts_with("#description")).unwrap();
        assert!(description.matches('"').count() <= 2 && !description.contains("--"), "{description}");
    }
}

#[test]
fn an_old_scripts_description_is_told_whole_however_it_is_written() {
    let long = "Many words are here. ".repeat(150);
    let sandbox = Sandbox::with(&[
        (
            "my/Long_R_U_.gan",
            &format!("-- description: {long}\n#landname \"Long\""),
        ),
        (
            "my/Below_R_U_.gan",
            "--Description:\r\n--It stands on the next line.\r\n#landname \"Below\"",
        ),
        (
            "my/Mute_R_U_.gan",
            "--> conquest gold 900\n#landname \"Mute\"",
        ),
    ]);
    sandbox.ok("check my --strict");
    for version in [4, 6] {
        let (summary, mut game) = world(
            &sandbox,
            version,
            "--players 2 --percent 0 --require Long,Below,Mute",
        );
        let named = named(&summary);
        game.owners.extend(named.values().map(|&it| (it, 1)));
        let fired = game.host();
        let told = |name: &str| {
            let own = fired.iter().filter(|it| it.province == named[name]);
            Vec::from_iter(own.map(|it| it.text.as_ref().unwrap().rsplit("\n\n").next().unwrap()))
                .join(" ")
        };
        assert_eq!(
            ["Long", "Below", "Mute"].map(told),
            [long.trim(), "It stands on the next line.", ""]
        );
    }
}

#[test]
fn the_lessons_keep_their_teaching_out_of_maps() {
    let sandbox = Sandbox::new();
    let listed = sandbox.ok("library list scripts").stdout;
    let lessons = Vec::from_iter(
        listed
            .split_whitespace()
            .filter(|it| it.starts_with("Lesson")),
    );
    assert_eq!(lessons.len(), 6);
    for lesson in lessons {
        let rolls = sandbox.ok(&format!("roll {lesson} -n 20")).stdout;
        let is_teaching = |it: &&str| {
            it.starts_with("--")
                && (it.contains(['@', '#']) || it.to_lowercase().contains("lesson"))
        };
        assert_eq!(rolls.lines().find(is_teaching), None);
    }
}
