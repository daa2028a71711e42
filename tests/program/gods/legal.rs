//! Holds the gods of Dominions 6 against the game's full tables, with arithmetic that shares nothing with the program's.

use std::collections::BTreeMap;
use std::fs;

use semirandom::{MapMaker, Options, Seed, UserFiles};

use crate::sandbox::arguments;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");

/// The word after `#mag_`, and the inspector's column.
const PATHS: [(&str, &str); 9] = [
    ("fire", "F"),
    ("air", "A"),
    ("water", "W"),
    ("earth", "E"),
    ("astral", "S"),
    ("death", "D"),
    ("nature", "N"),
    ("glamour", "G"),
    ("blood", "B"),
];
/// The map's command, and the columns for the nation's and the chassis's shift.
const SCALES: [(&str, &str, &str); 6] = [
    ("scale_chaos", "order", "moreorder"),
    ("scale_lazy", "productivity", "moreprod"),
    ("scale_cold", "heat", "moreheat"),
    ("scale_death", "growth", "moregrowth"),
    ("scale_unluck", "luck", "moreluck"),
    ("scale_unmagic", "magic", "moremagic"),
];

/// One god's lines, from the arguments of its `#god`.
struct God<'a>(&'a str);

impl God<'_> {
    fn nation_and_unit(&self) -> [&str; 2] {
        let mut words = self.0.split_whitespace();
        [words.next().unwrap(), words.next().unwrap()]
    }

    /// The command's last argument, or 0 without the command.
    fn number(&self, command: &str) -> i32 {
        let lines = arguments(self.0, command);
        let last = lines.last().and_then(|it| it.split(' ').next_back());
        last.map_or(0, |it| it.parse().unwrap())
    }
}

type Row = BTreeMap<String, String>;

/// The rows of a table by their cell in the column `key`.
fn rows_by(key: &str, path: &str) -> BTreeMap<String, Row> {
    let text = fs::read_to_string(format!("{DATA}/{path}")).expect(path);
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = Vec::from_iter(lines.next().unwrap());
    let rows = lines.map(|cells| Row::from_iter(header.iter().cloned().zip(cells)));
    rows.map(|row| (row[key].clone(), row)).collect()
}

/// Whether a cell that lists things with commas holds `word`.
fn has(row: &Row, column: &str, word: &str) -> bool {
    row[column].split(',').any(|each| each == word)
}

fn number(row: &Row, column: &str) -> i32 {
    match row.get(column).map_or("", String::as_str) {
        "" => 0,
        text => text
            .parse()
            .unwrap_or_else(|_| panic!("{column} of {row:?}")),
    }
}

struct Rules {
    prices: BTreeMap<String, Row>,
    limits: BTreeMap<String, Row>,
    units: BTreeMap<String, Row>,
    pretenders: BTreeMap<String, Row>,
}

impl Rules {
    fn read() -> Self {
        Self {
            prices: rows_by("id", "game/dom6/chassis_prices.tsv"),
            limits: rows_by("nation", "game/dom6/god_limits.tsv"),
            units: rows_by("id", "inspector/dom6/BaseU.csv"),
            pretenders: rows_by("id", "game/dom6/pretenders.tsv"),
        }
    }

    /// The god's nation, and the lower of its shapes.
    fn rows(&self, god: &God) -> [&Row; 2] {
        let [nation, unit] = god.nation_and_unit();
        let own = &self.units[unit];
        let other = self.units.get(&own["shapechange"]);
        let shapes = other
            .filter(|it| it["shapechange"] == unit)
            .into_iter()
            .chain([own]);
        let lower = shapes.min_by_key(|it| number(it, "id")).unwrap();
        [&self.limits[nation], lower]
    }

    /// For the chassis, the dominion, the paths and the scales.
    fn cost(&self, god: &God) -> [i32; 4] {
        let [nation, unit] = self.rows(god);
        let chassis = &self.prices[&unit["id"]];
        let discount = |column, points| {
            if has(nation, column, &unit["id"]) {
                points
            } else {
                0
            }
        };
        let candles = god.number("dominionstr") - number(chassis, "dominion");
        let mut paths = 0;
        for (word, column) in PATHS {
            let (own, level) = (number(unit, column), god.number(&format!("mag_{word}")));
            assert!(level >= own, "{}", god.0);
            for step in 1..=level - own {
                let opens = own == 0 && step == 1;
                paths += if opens {
                    number(chassis, "new_path")
                } else {
                    8 * step
                };
            }
        }
        let mut scales = 0;
        for (command, ..) in SCALES {
            let (set, cold) = (god.number(command), number(nation, "cold"));
            let bad_steps = match command {
                "scale_cold" if set * cold < 0 => cold.abs(),
                "scale_cold" => (set - cold).abs(),
                "scale_death" => set - number(nation, "death"),
                _ => set,
            };
            scales -= 40 * bad_steps.min(3);
        }
        [
            number(chassis, "price") - discount("cheap20", 20) - discount("cheap40", 40),
            (1..=candles).map(|step| 7 * step).sum(),
            paths,
            scales,
        ]
    }

    /// Opposite shifts may each widen their own end, or cancel, so the god must keep within both readings.
    fn keeps_limits(&self, god: &God) -> bool {
        let [nation, unit] = self.rows(god);
        SCALES.iter().all(|&(command, of_nation, of_unit)| {
            let (a, b) = (number(nation, of_nation), number(unit, of_unit));
            let steps = -god.number(command);
            if a * b < 0 {
                (a.min(b) - 2..=a.max(b) + 2).contains(&steps) && (steps - a - b).abs() <= 2
            } else {
                (steps - if a.abs() > b.abs() { a } else { b }).abs() <= 2
            }
        })
    }

    fn accepts_chassis(&self, god: &God) -> bool {
        let ([nation, unit], [limits, lower]) = (god.nation_and_unit(), self.rows(god));
        has(&self.pretenders[nation], "chassis", unit)
            && !has(limits, "refused", unit)
            && !has(limits, "refused", &lower["id"])
            && number(lower, "minprison") == 0
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_arithmetic_gives_the_games_own_sums() {
    let rules = Rules::read();
    let serpent = God(
        "61 3894\n#mag_fire 6\n#mag_air 6\n#dominionstr 61 6\n#scale_chaos 61 -2\n#scale_lazy 61 -1",
    );
    assert_eq!(rules.cost(&serpent), [170, 70, 240, 120]);
    let dagon = God(
        "43 109\n#mag_water 5\n#mag_earth 5\n#dominionstr 43 4\n#scale_lazy 43 -1\n#scale_unmagic 43 -2",
    );
    assert_eq!(rules.cost(&dagon), [300, 7, 128, 120]);
    assert!(rules.keeps_limits(&serpent) && rules.keeps_limits(&dagon));
    assert!(rules.accepts_chassis(&serpent) && rules.accepts_chassis(&dagon));
    assert!(!rules.keeps_limits(&God("54 2796\n#scale_unluck 54 -2")));
    assert!(!rules.accepts_chassis(&God("62 179")));
}

/// A row of provinces, with a start for each of `nations` on land or at sea, as it needs.
fn map_for(nations: &[&Row]) -> String {
    let mut map = String::from("#dom2title Row\n#imagefile Row.tga\n#domversion 600\n");
    for (nation, start) in nations.iter().zip((1..).step_by(2)) {
        let (terrain, next) = (if nation["start"] == "sea" { 4 } else { 0 }, start + 1);
        map += &format!("#terrain {start} {terrain}\n#terrain {next} {terrain}\n");
        map += &format!(
            "#neighbour {start} {next}\n#neighbour {next} {}\n",
            next + 1
        );
        map += &format!("#specstart {} {start}\n", nation["id"]);
    }
    map
}

fn assert_legal(files: &UserFiles, level: i32, seeds: u64) {
    let (rules, nations) = (Rules::read(), rows_by("id", "game/dom6/homelands.tsv"));
    let budget = 450 + 75 * (level - 2);
    let mut checked = 0;
    for era in ["1", "2", "3"] {
        let nations = Vec::from_iter(nations.values().filter(|it| it["era"] == era));
        let numbers = Vec::from_iter(nations.iter().map(|it| it["id"].as_str()));
        let mut options = Options::default();
        options.set("ai", numbers.join(",")).unwrap();
        options.set("ai-level", level).unwrap();
        options.set("percent", 0).unwrap();
        let maker = MapMaker::applying(&[map_for(&nations).as_bytes()], &options, files).unwrap();
        for seed in 1..=seeds {
            let mut files = maker.draft(Seed(seed)).unwrap().files("Row").unwrap();
            let map = String::from_utf8(files.pop().unwrap().bytes).unwrap();
            for god in map.split("\n#god ").skip(1).map(God) {
                let cost: i32 = rules.cost(&god).iter().sum();
                assert!((budget - 40..=budget).contains(&cost), "{cost}: {}", god.0);
                assert!(
                    rules.keeps_limits(&god),
                    "a scale is past its limit: {}",
                    god.0
                );
                assert!(
                    rules.accepts_chassis(&god),
                    "the chassis is refused: {}",
                    god.0
                );
                checked += 1;
            }
        }
    }
    assert_eq!(checked, rules.limits.len() as u64 * seeds);
}

#[test]
#[ignore = "needs ../shared"]
fn every_nations_god_is_one_that_the_game_allows() {
    assert_legal(&UserFiles::default(), 2, 5);
}

#[test]
#[ignore = "needs ../shared"]
fn gods_are_allowed_at_the_lowest_and_highest_levels() {
    for level in [1, 5] {
        assert_legal(&UserFiles::default(), level, 2);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn gods_are_allowed_with_the_full_game_data() {
    let mut files = UserFiles::default();
    for entry in fs::read_dir(format!("{DATA}/inspector/dom6")).unwrap() {
        let entry = entry.unwrap();
        let bytes = fs::read(entry.path()).unwrap();
        files.add_game_data(entry.file_name().to_str().unwrap(), &bytes);
    }
    assert_legal(&files, 2, 5);
}
