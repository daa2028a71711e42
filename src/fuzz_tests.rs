//! Sound files, mangled, go through each parser and on through all that uses its result. Nothing may panic.
//!
//! For a long run, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

use std::sync::{Arc, LazyLock};

use proptest::prelude::{Strategy, any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::{Grid, Pixel, Size};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::{Game, NationId, Outfit, Tables, Terrain, Tier};
use crate::gan::{Claims, RollContext, Script};
use crate::library::{Library, bundled_files};
use crate::lint;
use crate::map::{Fairness, Geography, Map, Stakes};
use crate::mapfile::picture::{self, Relief, ReliefCentre, WHITE};
use crate::mapfile::provenance::{Provenance, unstamped};
use crate::mapfile::{MapFile, detect_game};
use crate::report::diagnostics::render;
use crate::treasure::{Loot, Quality, Treasury};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[], false));

/// Parted by `|`.
const SPLINTERS: &str = "\n|\r|\r\n| |\"|“|--|—|#|@|..|-|0|-1|1|7|255|65536|4294967296|9223372036854775807|-9223372036854775808|\
    99999999999999999999|é|\u{FEFF}|\u{A0}|\0|\n@3\n|\n@PICK 2\n|\n@OR\n|\n@END\n|\n@CHANCE 0\n|\nend\n|\nmore\n|\nyes\n|\nno\n|\
    \n#end\n|\n#description \"|\n-- semirandom begin: Dominions 6\n|\n-- semirandom end\n|[semirandom seed 1]";

const MAP: &str = "#dom2title A\n#imagefile a.tga\n#mapsize 8 6\n#wraparound\n#description \"One\ntwo\"\n#terrain 1 4\n#terrain 2 33554432\n\
    #terrain 3 16777216\n#terrain 4 68719476736\n#landname 1 \"Sea\"\n#neighbour 1 2\n#neighbour 2 3\n#neighbour 3 4\n#neighbourspec 2 3 2\n\
    #gate 1 1\n#gate 3 1\n#pb 0 0 8 1\n#pb 0 1 4 2\n#pb 4 1 4 3\n#pb 0 5 8 4\n#specstart 5 1\n#teamstart 1 0\n#nostart 3\n#allowedplayer 5\n\
    #computerplayer 5 2\n#god 5 500\n#scale_cold 5 2\n#land 3\n#commander 519\n#units 9 518\n#mag_fire 2\n#additem \"Fire Sword\"\n#fort 3\n";

const MOD: &str = "#modname \"Eels\"\n#description \"Two\nlines\"\n#newweapon 900\n#name \"Bite\"\n#end\n#newmonster 9000\n#copystats 519\n\
    #name \"Eel\"\n#hp 30\n#prot 5\n#str 12\n#att 11\n#size 4\n#aquatic\n#itemslots 15494\n#magicskill 2 3\n#undead\n#end\n#selectmonster \"Eel\"\n\
    #clearmagic\n#end\n#selectitem 700\n#name \"Eel Spear\"\n#type 2\n#constlevel 4\n#end\n#newitem\n#copyitem \"Fire Sword\"\n#name \"B\"\n#end\n\
    #newsite 1900\n#name \"Eel Pool\"\n#loc 32\n#rarity 1\n#end\n#selectnation 150\n#name \"Eels\"\n#era 2\n#uwnation\n#end\n#newnation\n#end\n";

/// One of `samples` with up to eight things cut out, copied, overwritten or put in.
fn mangled(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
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
    let size = Size {
        width: 8,
        height: 6,
    };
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
        owners: Grid::filled(size, 1),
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

/// Whether every fault can be shown, and corrected where it has a correction.
fn can_be_shown(source: &Arc<Source>, bytes: &[u8], faults: &[Diagnostic]) -> bool {
    lint::fix::apply(source, bytes, faults);
    render(faults).all(|text| !text.is_empty())
        && faults.iter().all(|fault| !fault.to_string().is_empty())
}

#[test]
fn the_samples_are_sound() {
    assert!(
        pictures()
            .iter()
            .all(|bytes| picture::decode(bytes).is_ok())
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
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn maps(bytes in mangled(vec![MAP.into()]), game in game()) {
        let (files, tables) = ([MapFile::read("a.map", bytes.clone())], Tables::built_in(game));
        detect_game(&files);
        prop_assert!(can_be_shown(&files[0].source, &bytes, &lint::map::check(&files, &tables, |_| None)));
        if let Ok(map) = Map::read(&files, game) {
            Geography::of(&map);
            let fairness = Fairness::measure(&map, &Stakes::of_map(&files, &map, &tables));
            prop_assert!(fairness.figures.share.is_none_or(|share| share >= 1.0));
        }
        let [file] = files;
        if let Ok(plain) = unstamped(file) {
            let stamp = Provenance { game, seed: Seed(1), recipe: "", news: Some(&[]), block: "#land 1\n" };
            let stamped = MapFile::read("a.map", stamp.on(&plain));
            prop_assert!(stamped.source.text.ends_with("#land 1\n-- semirandom end\n"));
            prop_assert!(unstamped(stamped).is_ok());
        }
    }

    #[test]
    fn scripts(
        bytes in mangled([bundled(".gan"), bundled(".god")].concat()),
        name in prop::sample::select(vec!["A_R.gan", "A_SEA_M.gan", "A_ANY_A.god", "A_5_A_EA.god", "a.inc"]),
        game in game(),
    ) {
        let (source, tables, claims) = (Source::decode(name, &bytes), Tables::built_in(game), Claims::default());
        let (script, mut faults) = Script::parse(&source);
        faults.extend(LIBRARY.resources.check(&script));
        if !faults.iter().any(Diagnostic::is_error) {
            let context = RollContext { nation: Some(NationId(5)), ..RollContext::bare(&tables, &LIBRARY.resources, &claims) };
            for line in script.expand(context, &mut Seed(1).stream()).lines() {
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
        let loot = Loot { treasury: &treasury, tables: &tables, item_lists: &|name| LIBRARY.resources.entries(name) };
        for name in treasury.names() {
            loot.roll(name, Quality::Good, Tier(3), &mut Outfit::humanoid(), &|_| false, &mut Seed(1).stream());
            prop_assert!(loot.sample(name, 3, &mut Seed(1).stream()).is_some());
        }
    }

    #[test]
    fn mods(bytes in mangled(vec![MOD.into()]), game in game()) {
        let source = Source::decode("a.dm", &bytes);
        let (tables, faults) = Tables::built_in(game).with_mod(&source);
        prop_assert!(can_be_shown(&source, &bytes, &faults));
        prop_assert!(tables.units_named("Eel").iter().all(|unit| unit.strength.is_finite()));
    }

    #[test]
    fn pictures_of_every_format(bytes in mangled(pictures())) {
        match picture::decode(&bytes) {
            Ok(picture::Decoded::Picture(picture)) => prop_assert_eq!(picture.cells.len(), picture.size.area()),
            Ok(picture::Decoded::Relief(relief)) => prop_assert_eq!(relief.owners.cells.len(), relief.heights.size.area()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
        let map = [MapFile::read("a.map", MAP.into())];
        lint::map::check(&map, &Tables::built_in(Game::Dom6), |_| Some(bytes.clone()));
    }
}
