//! Checks the built-in tables in `data/` against the games' full tables and the bundled library.
//!
//! After using a new unit or site in a script, rewrite them:
//! `UPDATE_TABLES=1 cargo test --test program tables -- --ignored`

mod choices;
pub mod inputs;
mod pretenders;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use choices::{NEAREST_FORTS, PLAIN};
use inputs::{Row, cell, chassis_prices, full, has, inspected, read_rows, root, used};

/// Rows that say the same of several games become one.
#[derive(Default)]
struct Merged(BTreeMap<(u32, String), Vec<(u8, String)>>);

impl Merged {
    /// `number` is for things whose number differs by game.
    fn add(&mut self, order: u32, game: u8, number: &str, cells: &[&str]) {
        let row = cells.join("\t").trim_end().into();
        self.0
            .entry((order, row))
            .or_default()
            .push((game, number.into()));
    }

    fn text(self, header: &str) -> String {
        let rows = self.0.into_iter().map(|((_, row), mut games)| {
            games.sort();
            let digits: String = games.iter().map(|(game, _)| game.to_string()).collect();
            let numbers: Vec<_> = games.iter().map(|(_, number)| number.as_str()).collect();
            let cells = [digits.as_str(), numbers.join(" ").trim(), &row].map(String::from);
            cells
                .into_iter()
                .filter(|cell| !cell.is_empty())
                .collect::<Vec<_>>()
                .join("\t")
                + "\n"
        });
        std::iter::once(header.replace(' ', "\t") + "\n")
            .chain(rows)
            .collect()
    }
}

fn words(pairs: &[(bool, &str)]) -> String {
    pairs
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, word)| *word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// What only the mod inspector records of a unit. Dominions 3 has none, and takes the facts of Dominions 4.
fn nature(game: u8, row: &Row, inspected: &Row) -> String {
    let value = |column| Some(cell(inspected, column)).filter(|it| !["", "0"].contains(it));
    let mut facts = vec![words(&[
        (value("female").is_some(), "FEMALE"),
        (
            value("blind").is_some() || cell(inspected, "eyes") == "0",
            "EYELESS",
        ),
        (value("neednoteat").is_some(), "NEED_NOT_EAT"),
    ])];
    for (column, word) in [("appetite", "APPETITE"), ("supplybonus", "SUPPLY")] {
        facts.extend(value(column).map(|value| format!("{word}={value}")));
    }
    let letters = if game == 6 { "FAWESDNGBH" } else { "FAWESDNBH" };
    for number in 1..=6 {
        let [mask, chance] = ["mask", "rand"].map(|column| {
            cell(inspected, &format!("{column}{number}"))
                .parse::<u32>()
                .unwrap_or(0)
        });
        let paths = letters
            .chars()
            .zip(7..)
            .filter(|(_, bit)| mask >> bit & 1 == 1);
        let paths: String = paths.map(|(letter, _)| letter).collect();
        let is_sure = chance >= 100 && (game > 3 || row["random_paths"] != "0");
        if chance > 0 && !paths.is_empty() {
            facts.push(format!(
                "{}ONE_OF={paths}",
                if is_sure { "" } else { "MAYBE_" }
            ));
        }
    }
    facts.join(" ").trim().into()
}

/// The number of its weapons, and the words for what else adds to its might.
/// A unit of Dominions 3 has those of its namesake in Dominions 4, or else the few that its own table records.
fn prowess(row: &Row, inspected: &Row) -> (usize, String) {
    if row["name"] != inspected["name"] {
        let tags = [
            ("ethereal", "ETHEREAL"),
            ("trample", "TRAMPLE"),
            ("regen", "REGENERATION"),
        ];
        return (
            1,
            words(&tags.map(|(tag, word)| (has(row, "tags", tag), word))),
        );
    }
    let value = |column: &str| {
        cell(inspected, column)
            .parse::<u32>()
            .ok()
            .filter(|&it| it > 0)
    };
    let powers = [
        "ethereal",
        "trample",
        "awe",
        "fear",
        "regeneration",
        "petrify",
    ];
    let powers = powers
        .into_iter()
        .filter(|it| value(it).is_some())
        .map(str::to_uppercase);
    let amounts = [("invulnerable", "INVULNERABLE"), ("mountmnr", "MOUNT")].into_iter();
    let amounts = amounts.filter_map(|(column, word)| Some(format!("{word}={}", value(column)?)));
    (
        (1..=7).filter_map(|it| value(&format!("wpn{it}"))).count(),
        Vec::from_iter(powers.chain(amounts)).join(" "),
    )
}

/// Those that the library uses, and their mounts.
fn units() -> String {
    let inspected = inspected("BaseU");
    let mut used = used(&["#commander", "#units", "#bodyguards", "#god"]);
    used.extend(pretenders::designed_units());
    let (units, prices) = (full("units"), chassis_prices());
    let riders = units.iter().filter(|(_, row)| used.contains(&row["id"]));
    let mounts = BTreeSet::from_iter(riders.map(|(game, row)| (*game, &row["mount"])));
    let mut table = Merged::default();
    for &(game, ref row) in &units {
        if !used.contains(&row["id"]) && !mounts.contains(&(game, &row["id"])) {
            continue;
        }
        let tag = |word| has(row, "tags", word);
        let inspected = &inspected[&(game.max(4), row["id"].clone())];
        let nature = nature(game, row, inspected);
        let (weapons, powers) = prowess(row, inspected);
        let weapons = weapons.to_string();
        let chassis = pretenders::chassis_facts(game, row, inspected, &prices);
        let traits = words(&[
            (row["habitat"] == "amphibious", "AMPHIBIOUS"),
            (row["habitat"] == "aquatic", "AQUATIC"),
            (row["undead_leader"] != "0", "LEADS_UNDEAD"),
            (row["magic_leader"] != "0", "LEADS_MAGIC"),
            (tag("undead"), "UNDEAD"),
            (tag("demon"), "DEMON"),
            (tag("magic"), "MAGIC_BEING"),
            (tag("mounted"), "MOUNTED"),
            (tag("crownonly"), "CROWN_ONLY"),
            (tag("coldblood"), "COLD_BLOODED"),
            (tag("inanimate"), "INANIMATE"),
            (tag("mindless"), "MINDLESS"),
            (tag("immobile"), "IMMOBILE"),
            (tag("unique"), "UNIQUE"),
            (tag("animal"), "ANIMAL"),
            (!nature.is_empty(), &nature),
            (!powers.is_empty(), &powers),
            (!chassis.is_empty(), &chassis),
        ]);
        let slots = ["hands", "bow", "head", "body", "feet", "misc"]
            .map(|slot| row[slot].as_str())
            .concat();
        let mut cells = ["id", "name", "hp", "prot", "str", "att", "def"]
            .map(|column| row[column].as_str())
            .to_vec();
        cells.extend([&weapons, &row["size"], &slots, &row["paths"], &traits].map(String::as_str));
        table.add(row["id"].parse().unwrap(), game, "", &cells);
    }
    table.text("games number name hp protection strength attack defence weapons size hands,bow,head,body,feet,misc magic traits")
}

/// What items ask of a bearer that only the mod inspector records.
fn statures() -> BTreeMap<(u8, String), String> {
    let columns = [
        ("minsizetoequip", "MIN_SIZE"),
        ("maxsizetoequip", "MAX_SIZE"),
        ("minstrtoequip", "MIN_STRENGTH"),
        ("strrequired", "MIN_STRENGTH"),
        ("nomount", "NOT_MOUNTED"),
    ];
    let rows = [5, 6].into_iter().flat_map(|game| {
        read_rows(&format!("inspector/dom{game}/BaseI.csv"))
            .into_iter()
            .map(move |row| (game, row))
    });
    rows.map(|(game, row)| {
        let given = columns.iter().filter_map(|(column, word)| {
            row.get(*column)
                .filter(|value| !value.is_empty())
                .map(|value| {
                    if word.starts_with("NOT") {
                        word.to_string()
                    } else {
                        format!("{word}={value}")
                    }
                })
        });
        let text = given
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
            .join(" ");
        ((game, row["name"].clone()), text)
    })
    .collect()
}

fn items() -> String {
    let (rows, statures) = (full("items"), statures());
    // An item keeps the path of the newest game, so that a style means the same in all four.
    let forgeable = rows.iter().filter(|(_, row)| row["tier"] != "0");
    let styles: BTreeMap<_, _> = forgeable
        .rev()
        .fold(BTreeMap::new(), |mut styles, (_, row)| {
            let plain = PLAIN.iter().any(|word| row["name"].contains(word));
            styles
                .entry(&row["name"])
                .or_insert(if plain { "-" } else { &row["paths"][..1] });
            styles
        });
    let mut table = Merged::default();
    for (game, row) in &rows {
        let mut namesakes = rows
            .iter()
            .filter(|(each, other)| each == game && other["name"] == row["name"]);
        let Some(style) = styles
            .get(&row["name"])
            .filter(|_| namesakes.next().unwrap().1 == *row)
        else {
            continue;
        };
        let limit = |word| has(row, "limits", word);
        let stature = statures
            .get(&(*game, row["name"].clone()))
            .map_or("", String::as_str);
        let only_marks = row["harm"]
            .split(',')
            .all(|harm| ["curse", "horrormark"].contains(&harm));
        let unmeasured = stature.is_empty() && (limit("size") || limit("strength"));
        let facts = words(&[
            (row["unique"] == "1", "ARTIFACT"),
            (row["cursed"] == "1", "CURSED"),
            (
                row["harm"] != "-",
                if only_marks { "MARKS" } else { "CRIPPLES" },
            ),
            (namesakes.next().is_some(), "NAMESAKE"),
            (limit("notmounted"), "NOT_MOUNTED"),
            (limit("coldblood"), "COLD_BLOODED"),
            (limit("notinanimate"), "NOT_INANIMATE"),
            (limit("notmindless"), "NOT_MINDLESS"),
            (limit("nation"), "NATIONAL"),
            (
                unmeasured
                    || ["hands", "needsunit", "sleeper", "mage", "arena"]
                        .into_iter()
                        .any(limit),
                "SPECIAL",
            ),
            (!stature.is_empty(), stature),
        ]);
        table.add(
            0,
            *game,
            "",
            &[&row["name"], &row["slot"], &row["tier"], style, &facts],
        );
    }
    table.text("games name slot tier style facts")
}

/// The names of the sites that a nation starts with, or that give a home's recruits, in any game.
fn home_sites() -> BTreeSet<String> {
    const STARTS_WITH: [&str; 4] = ["25", "52", "100", "631"];
    let mut numbers = BTreeSet::new();
    for game in [5, 6] {
        let rows = read_rows(&format!("inspector/dom{game}/attributes_by_nation.csv"));
        let starts = rows
            .iter()
            .filter(|row| STARTS_WITH.contains(&cell(row, "attribute")));
        numbers.extend(starts.map(|row| (game, row["raw_value"].clone())));
    }
    let recruits = |row: &Row| {
        ["hmon1", "hcom1"]
            .iter()
            .any(|it| !cell(row, it).is_empty())
    };
    let sites = inspected("MagicSites").into_iter();
    let homes = sites.filter(|(number, row)| numbers.contains(number) || recruits(row));
    homes.map(|(_, row)| row["name"].clone()).collect()
}

/// For each unique site that the library uses, the common ones that a mirrored map may put across from it:
/// on each kind of ground, one that is worth as much and as hard to find, if possible of the same path.
fn stand_ins(
    used: &BTreeSet<String>,
    worth: &BTreeMap<(u8, String), Row>,
) -> BTreeSet<(u8, String)> {
    const GROUNDS: u32 = 10;
    let sites = full("sites");
    // A map names a site, and gets the first of that name.
    let mut seen = BTreeSet::new();
    let firsts = sites
        .iter()
        .filter(|(game, it)| seen.insert((*game, it["name"].to_lowercase())));
    let common = Vec::from_iter(
        firsts.filter(|(_, it)| it["unique"] == "0" && it["throne"] == "0" && it["rarity"] != "5"),
    );
    let mut found = BTreeSet::new();
    for (game, site) in &sites {
        if site["unique"] == "0" || !used.contains(&site["name"].to_lowercase()) {
            continue;
        }
        let of = |row: &Row| &worth[&(*game, row["id"].clone())];
        let kind = |row: &Row| {
            (
                row["level"] == "0",
                &of(row)["worth"],
                has(of(row), "harms", "disease"),
            )
        };
        let unlikeness = |row: &Row| {
            (
                of(row)["harms"] != of(site)["harms"],
                row["path"] != site["path"],
            )
        };
        let lies_on =
            |row: &Row, ground: u32| row["loc"].parse::<u32>().unwrap() >> ground & 1 == 1;
        let equals = Vec::from_iter(
            common
                .iter()
                .filter(|(its_game, it)| its_game == game && kind(it) == kind(site)),
        );
        for ground in (0..GROUNDS).filter(|&ground| lies_on(site, ground)) {
            let there = equals.iter().filter(|it| lies_on(&it.1, ground));
            let nearest = there.min_by_key(|it| unlikeness(&it.1));
            found.extend(nearest.map(|it| (*game, it.1["id"].clone())));
        }
    }
    found
}

/// As in `F2S1`. Of Dominions 3 only the sum is known, which stands under the site's own path.
fn gems(row: &Row, worth: &Row, inspected: Option<&Row>) -> String {
    let of_path = |letter: char| {
        let count = match inspected {
            Some(inspected) => cell(inspected, &letter.to_string()),
            None if row["path"]
                .replace("astral", "s")
                .starts_with(letter.to_ascii_lowercase()) =>
            {
                &worth["gems"]
            }
            None => "",
        };
        (!["", "0"].contains(&count)).then(|| format!("{letter}{count}"))
    };
    let gems: String = "FAWESDNGBH".chars().filter_map(of_path).collect();
    if gems.is_empty() { "-".into() } else { gems }
}

/// The words for what a site gives besides gems.
fn bounty(worth: &Row) -> String {
    let columns = [
        ("gold", "GOLD"),
        ("resources", "RESOURCES"),
        ("mages", "MAGES"),
        ("troops", "RECRUITS"),
        ("summons", "SUMMONS"),
        ("discount", "DISCOUNT"),
    ];
    let given = columns.into_iter().filter(|it| worth[it.0] != "0");
    Vec::from_iter(given.map(|(column, word)| format!("{word}={}", worth[column]))).join(" ")
}

/// Those that the library uses, their stand-ins, the thrones, and those that `check` warns of.
fn sites() -> String {
    let (used, homes) = (used(&["#feature", "#knownfeature", "arch"]), home_sites());
    let by_number = |(game, row): (u8, Row)| ((game, row["id"].clone()), row);
    let worth = BTreeMap::from_iter(full("site_worth").into_iter().map(by_number));
    let (stand_ins, inspected) = (stand_ins(&used, &worth), inspected("MagicSites"));
    let mut seen = BTreeSet::new();
    let mut table = Merged::default();
    for (game, row) in full("sites") {
        let name = row["name"].to_lowercase();
        let capital = row["rarity"] == "5" && homes.contains(&row["name"]);
        let number = (game, row["id"].clone());
        let diseases = has(&worth[&number], "harms", "disease");
        let [lab, fort] =
            ["lab", "fort"].map(|column| inspected.get(&number).map_or("", |it| cell(it, column)));
        let throne = row["throne"] != "0";
        let is_notable = throne || capital || diseases || !lab.is_empty() || !fort.is_empty();
        let is_wanted = used.contains(&name) || stand_ins.contains(&number) || is_notable;
        if seen.insert((game, name)) && is_wanted {
            let bounty = bounty(&worth[&number]);
            let facts = words(&[
                (throne, "THRONE"),
                (capital, "CAPITAL"),
                (diseases, "DISEASES"),
                (!lab.is_empty(), "LAB"),
                (!fort.is_empty(), &format!("FORT={fort}")),
                (!bounty.is_empty(), &bounty),
            ]);
            table.add(
                0,
                game,
                &row["id"],
                &[
                    &row["name"],
                    &row["loc"],
                    &row["level"],
                    &gems(&row, &worth[&number], inspected.get(&number)),
                    &facts,
                ],
            );
        }
    }
    table.text("games numbers name ground level gems facts")
}

fn nations() -> String {
    let mut table = Merged::default();
    let epithet = |(game, row): (u8, Row)| ((game, row["id"].clone()), row["epithet"].clone());
    let epithets = BTreeMap::from_iter(full("nations").into_iter().map(epithet));
    for (game, row) in full("homelands") {
        let epithet = epithets[&(game, row["id"].clone())].trim_matches('"');
        let order = row["era"].parse().unwrap();
        let era = ["EA", "MA", "LA"][order as usize - 1];
        let likes = row["likes"]
            .replace('-', "")
            .replace(',', " ")
            .to_uppercase();
        table.add(
            order,
            game,
            &row["id"],
            &[
                era,
                &row["name"],
                epithet,
                &row["start"],
                &row["cold"],
                &likes,
            ],
        );
    }
    table.text("games numbers era name epithet home cold likes")
}

fn forts() -> String {
    let mut table = Merged::default();
    let mut seen: BTreeMap<_, u32> = BTreeMap::new();
    let own = full("forts")
        .into_iter()
        .map(|(game, row)| (game, row["id"].clone(), row["name"].clone()));
    let nearest = NEAREST_FORTS.map(|(name, number)| (3, number.to_string(), name.into()));
    for (game, number, name) in own.chain(nearest) {
        // The second fort of a name gets a row of its own, below the first.
        let repeats = seen.entry((game, name.clone())).or_default();
        table.add(*repeats, game, &number, &[&name]);
        *repeats += 1;
    }
    table.text("games numbers name")
}

fn poptypes() -> String {
    let mut table = Merged::default();
    for (game, row) in full("poptypes") {
        table.add(
            row["id"].parse().unwrap(),
            game,
            &row["id"],
            &[&row["label"]],
        );
    }
    table.text("games numbers name")
}

#[test]
#[ignore = "needs ../shared"]
fn the_built_in_tables_are_true_and_hold_what_the_library_uses() {
    let tables = [
        ("units", units()),
        ("items", items()),
        ("sites", sites()),
        ("nations", nations()),
        ("pretenders", pretenders::pretenders()),
        ("forts", forts()),
        ("poptypes", poptypes()),
    ];
    for (name, wanted) in tables {
        let path = root().join(format!("data/{name}.tsv"));
        let held = fs::read_to_string(&path).unwrap_or_default();
        if std::env::var_os("UPDATE_TABLES").is_none() {
            let (held_rows, wanted_rows): (BTreeSet<_>, BTreeSet<_>) =
                (held.lines().collect(), wanted.lines().collect());
            let differing: Vec<_> = held_rows
                .symmetric_difference(&wanted_rows)
                .take(5)
                .collect();
            assert!(
                held == wanted,
                "data/{name}.tsv is stale; rerun with UPDATE_TABLES=1. It differs in {differing:#?}"
            );
        } else if held != wanted {
            fs::write(path, wanted).unwrap();
        }
    }
}
