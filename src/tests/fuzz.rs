//! Sound files, mangled, go through each parser and on through all that uses its result. Nothing may panic.
//!
//! For a long run, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

use std::sync::Arc;

use proptest::prelude::{Strategy, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::Index;

use crate::base::codes::UNREADABLE_PICTURE;
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Grid, Pixel, Size};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::fairness::Homelands;
use crate::fairness::{Fairness, Targets};
use crate::game::{Game, NationId, Outfit, Tables, Terrain, Tier};
use crate::gan::{RollContext, Script, TakenUniques};
use crate::library::bundled_files;
use crate::lint;
use crate::map::{Geography, Guardians, Map};
use crate::mapfile::picture::{self, Relief, ReliefCentre, WHITE};
use crate::mapfile::provenance::{Provenance, recipe_of, unstamped};
use crate::mapfile::{MapFile, detect_game};
use crate::report::diagnostics::render;
use crate::tests::LIBRARY;
use crate::treasure::{Loot, Prize, Quality, Treasury};

/// Parted by `|`.
const SPLINTERS: &str = "\n|\r|\r\n| |\"|“|--|—|#|@|..|-|0|-1|1|7|255|65536|4294967296|9223372036854775807|-9223372036854775808|\
    99999999999999999999|é|\u{FEFF}|\u{A0}|\0|\n@3\n|\n@PICK 2\n|\n@OR\n|\n@END\n|\n@CHANCE 0\n|\n@IF HOT FST\n|\n@ELSE\n|\n@AROUND 1..3\n|\n@SET a FOREST\n|\n@1 SET a\n|\n@EACH\n|\n@ON CONQUEST\n|\n@ON MARK a\n|\n@AFTER 2\n|\n@MARK a\n|\n@AFAR 2..\n|\n@THRONE \"The Throne of War\"\n|{a}|{|}|\
    \nend\n|\nmore\n|\nyes\n|\nno\n|\
    \n#end\n|\n#description \"|\n-- semirandom begin: Dominions 6\n|\n-- semirandom end\n|[semirandom seed 1]";

const MAP: &str = "#dom2title A\n#imagefile a.tga\n#mapsize 8 6\n#wraparound\n#description \"One\ntwo\"\n#terrain 1 4\n#terrain 2 33554432\n\
    #terrain 3 16777216\n#terrain 4 68719476736\n#landname 1 \"Sea\"\n#neighbour 1 2\n#neighbour 2 3\n#neighbour 3 4\n#neighbourspec 2 3 2\n\
    #gate 1 1\n#gate 3 1\n#pb 0 0 8 1\n#pb 0 1 4 2\n#pb 4 1 4 3\n#pb 0 5 8 4\n#specstart 5 1\n#teamstart 1 0\n#nostart 3\n#allowedplayer 5\n\
    #computerplayer 5 2\n#god 5 500\n#scale_cold 5 2\n#land 3\n#commander 519\n#units 9 518\n#mag_fire 2\n#additem \"Fire Sword\"\n#fort 3\n";

const REALM: &str = "--Description: {a} rules.\n@SET a COMMANDER\n@2 SET b\n\"{a}'s\"\n\"Old\"\n#landname \"{b} Seat\"\n@IF CLD MNT\n#commander 519\n@ELSE\n\
    #commander 34\n@END\n#comname \"{a}\"\n@AROUND 1..3 FST A\n#landname \"{b} Wood\"\n#commander 34\n@TREASURE warrior\n@END\n\
    @RUMOUR \"{a} is in {region}.\"\n@ON CONQUEST\n@TELL \"{b} end.\"\n@MARK m\n@GOLD 9..90\n@AFTER 3\n@ATTACK 34 2..9 17\n@END\n@END\n\
    @AFAR 3..5\n@ON MARK m\n@GEMS 3 fire\n@JOIN \"Commander\"\n@END\n@END\n";

const MOD: &str = "#modname \"Eels\"\n#description \"Two\nlines\"\n#newweapon 900\n#name \"Bite\"\n#end\n#newmonster 9000\n#copystats 519\n\
    #name \"Eel\"\n#hp 30\n#prot 5\n#str 12\n#att 11\n#size 4\n#aquatic\n#itemslots 15494\n#magicskill 2 3\n#undead\n#end\n#selectmonster \"Eel\"\n\
    #clearmagic\n#end\n#selectitem 700\n#name \"Eel Spear\"\n#type 2\n#constlevel 4\n#end\n#newitem\n#copyitem \"Fire Sword\"\n#name \"B\"\n#end\n\
    #newsite 1900\n#name \"Eel Pool\"\n#loc 32\n#rarity 1\n#end\n#selectnation 150\n#name \"Eels\"\n#era 2\n#uwnation\n#end\n#newnation\n#end\n";

/// One of `samples` with up to eight things cut out, copied, overwritten or put in.
pub(super) fn mangled(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let splinters: Vec<&str> = SPLINTERS.split('|').collect();
    let changes =
        prop::collection::vec((0..7u8, any::<Index>(), any::<Index>(), any::<u8>()), 0..8);
    (prop::sample::select(samples), changes).prop_map(move |(mut bytes, changes)| {
        for (kind, place, other, byte) in changes {
            let (at, from) = (place.index(bytes.len() + 1), other.index(bytes.len() + 1));
            let word_end = bytes[at..]
                .iter()
                .position(u8::is_ascii_whitespace)
                .map_or(bytes.len(), |length| at + length);
            let up_to =
                |start: usize, length: u8| start..bytes.len().min(start + usize::from(length));
            let (gone, new) = match kind {
                0 => (up_to(at, byte / 4), Vec::new()),
                1 => (at..at, bytes[up_to(from, byte)].to_vec()),
                2 => (up_to(at, 1), vec![byte]),
                // Headers are short, and decide the most.
                3 => (up_to(at % 48, 1), vec![byte]),
                4 => (at..at, other.get(&splinters).as_bytes().to_vec()),
                _ => (at..word_end, other.get(&splinters).as_bytes().to_vec()),
            };
            bytes.splice(gone, new);
        }
        bytes
    })
}

fn bundled(ending: &str) -> Vec<Vec<u8>> {
    let files = bundled_files()
        .into_iter()
        .filter(|file| file.name.ends_with(ending));
    files.map(|file| file.text.clone().into_bytes()).collect()
}

fn pictures() -> Vec<Vec<u8>> {
    let size = Size::new(8, 6);
    let mut plain = Grid {
        size,
        cells: (0..48).map(|cell| [cell / 5, 9, 200]).collect(),
    };
    plain.set(Pixel { x: 1, y: 1 }, WHITE);
    let centres = vec![
        ReliefCentre {
            at: Pixel { x: 1, y: 1 },
            terrain: Terrain::SEA
        };
        4
    ];
    let relief = Relief {
        spacing: 3.5,
        centres,
        heights: Grid::filled(size, -9),
        owners: Grid::filled(size, 1).into(),
    };
    let sgi = |packed: u8, body: &[u8]| {
        [
            &[1, 0xDA, packed, 1, 0, 3, 0, 2, 0, 1, 0, 3][..],
            &[0; 500],
            body,
        ]
        .concat()
    };
    let tables = [536u32, 536, 536, 3, 3, 3].map(u32::to_be_bytes).concat();
    let packed = sgi(1, &[&tables[..], &[2, 77, 0]].concat());
    vec![
        picture::encode_tga(&plain),
        picture::encode_png(&plain),
        picture::encode_d6m(&relief),
        sgi(0, &[7; 6]),
        packed,
    ]
}

fn game() -> impl Strategy<Value = Game> {
    prop::sample::select(Game::ALL.to_vec())
}

/// Whether every fault is shown with its code and its file, and a correction changes the file.
fn can_be_shown(source: &Arc<Source>, bytes: &[u8], faults: &[Diagnostic]) -> bool {
    let corrected = lint::fix::apply(source, bytes, faults);
    let is_named = |(text, fault): (String, &Diagnostic)| {
        text.contains(fault.code.0) && text.contains(&fault.source.name)
    };
    corrected.is_none_or(|(after, changes)| {
        after != bytes && changes.iter().all(|it| it.before != it.after)
    }) && render(faults).count() == faults.len()
        && render(faults).zip(faults).all(is_named)
}

#[test]
fn the_samples_are_sound() {
    assert!(
        pictures()
            .iter()
            .all(|bytes| picture::decode(bytes).is_ok())
    );
    assert_eq!(
        Script::parse(&Source::decode("A.gan", REALM.as_bytes())).1,
        []
    );
    assert_eq!(Map::from_text(MAP, Game::Dom6).provinces.len(), 4);
    assert_eq!(
        Tables::built_in(Game::Dom5)
            .with_mod(&Source::decode("a.dm", MOD.as_bytes()))
            .0
            .units_named("Eel")
            .len(),
        1
    );
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn maps(bytes in mangled(vec![MAP.into()]), game in game()) {
        let (files, tables) = ([MapFile::read("a.map", bytes.clone())], Tables::built_in(game));
        let is_sure = files[0].first("gate").is_some() && recipe_of(&files[0].source.text).is_none();
        prop_assert!(detect_game(&files) == Some(Game::Dom6) || !is_sure);
        prop_assert!(can_be_shown(&files[0].source, &bytes, &lint::map::check(&files, &tables, |_| None)));
        if let Ok(map) = Map::read(&files, game) {
            prop_assert!((0.0..=1.0).contains(&Geography::of(&map).rivers_draining));
            let fairness = Fairness::measure(&map, &Guardians::of_map(&files, &map, &tables), &Homelands::of(&map, &tables), Targets::ANY_MAP);
            // What any start can walk to is shared out, and no more.
            let shares: f64 = fairness.on_foot.totals(&map, |_| 1.0).iter().sum();
            let reached = map.playable().filter(|it| fairness.on_foot.depth(it.number).is_some());
            prop_assert!((shares - reached.count() as f64).abs() < 1e-6);
        }
        let [file] = files;
        if let Ok(plain) = unstamped(file) {
            let stamp = Provenance { seed: Seed(1), recipe: "", news: Some(&[]), title: None, block: "#land 1\n" };
            let stamped = MapFile::read("a.map", stamp.on(&plain));
            prop_assert!(stamped.source.text.ends_with("#land 1\n-- semirandom end\n"));
            prop_assert!(unstamped(stamped).is_ok());
        }
    }

    #[test]
    fn scripts(
        bytes in prop_oneof![mangled([bundled(".gan"), bundled(".god")].concat()), mangled(vec![REALM.into()])],
        name in prop::sample::select(vec!["A_R.gan", "A_SEA_M.gan", "A_ANY_A.god", "A_5_A_EA.god", "a.inc"]),
        game in game(),
    ) {
        let (source, tables, uniques) = (Source::decode(name, &bytes), Tables::built_in(game), TakenUniques::default());
        let (script, mut faults) = Script::parse(&source);
        faults.extend(LIBRARY.resources.check(&script));
        if !faults.iter().any(Diagnostic::is_error) {
            let context = RollContext { nation: Some(NationId(5)), ..RollContext::bare(&tables, &LIBRARY.resources, &uniques) };
            let roll = script.expand(context, &mut Seed(1).stream());
            let twin = script.twin_of(&roll, context, Terrain::FOREST, &mut Seed(2).stream());
            for line in twin.iter().chain([&roll]).flat_map(|it| it.lines_with_outposts()) {
                let is_whole = line.starts_with("--") || line.starts_with('#') && line.matches('"').count() % 2 == 0;
                prop_assert!(is_whole && !line.contains(char::is_control), "{line:?}");
            }
        }
        faults.extend(lint::script::check(&script, &LIBRARY.resources, &tables).diagnostics);
        prop_assert!(can_be_shown(&source, &bytes, &faults));
    }

    #[test]
    fn treasure_lists(bytes in mangled(bundled(".treasures")), game in game()) {
        let (source, tables, mut treasury) = (Source::decode("treasures", &bytes), Tables::built_in(game), Treasury::default());
        let mut faults = treasury.add_file(&source);
        faults.extend(treasury.lint(&tables, |name| LIBRARY.resources.entries(name).is_some()));
        prop_assert!(can_be_shown(&source, &bytes, &faults));
        let loot = Loot { treasury: &treasury, tables: &tables, item_lists: &|name| LIBRARY.resources.items(name, &tables) };
        for name in treasury.names() {
            let prizes = loot.roll(name, Quality::Good, Tier(3), &mut Outfit::humanoid(), &|_| false, &mut Seed(1).stream());
            prop_assert!(!prizes.iter().any(|prize| matches!(prize, Prize::Item(item) if item.cursed)));
            prop_assert!(loot.sample(name, 3, &mut Seed(1).stream()).is_some());
        }
    }

    #[test]
    fn mods(bytes in mangled(vec![MOD.into()]), game in game()) {
        let source = Source::decode("a.dm", &bytes);
        let (tables, faults) = Tables::built_in(game).with_mod(&source);
        prop_assert!(can_be_shown(&source, &bytes, &faults));
        let is_found = |name: &str| tables.unit_named(name).is_some_and(|unit| unit.name.to_lowercase() == name.to_lowercase());
        prop_assert!(tables.unit_names().all(is_found));
    }

    #[test]
    fn pictures_of_every_format(bytes in mangled(pictures())) {
        match picture::decode(&bytes) {
            Ok(picture::Decoded::Picture(picture)) => prop_assert_eq!(picture.cells.len(), picture.size.area()),
            Ok(picture::Decoded::Relief(relief)) => prop_assert_eq!(relief.owners.cells.len(), relief.heights.size.area()),
            Err(error) => prop_assert!(error.to_string().split_once("; ").is_some_and(|(cause, _)| cause.contains("picture"))),
        }
        let map = [MapFile::read("a.map", MAP.into())];
        let faults = lint::map::check(&map, &Tables::built_in(Game::Dom6), |_| Some(bytes.clone()));
        prop_assert_eq!(faults.iter().any(|it| it.code == UNREADABLE_PICTURE), picture::decode(&bytes).is_err());
    }
}
