//! What a map's text says, read without the program, so that two maps can be compared.

use std::collections::{BTreeMap, BTreeSet};

use crate::sandbox::Sandbox;

/// Provinces are numbered over all planes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// Terrain and size, without the marks below.
    Ground(u64),
    /// Mountains and fresh water.
    Beside(u64),
    Throne(u64),
    Border(u64, u64),
    Name(u64),
    Start(u64),
    Script(u64),
    Title,
}

pub struct Facts {
    all: BTreeMap<Fact, String>,
    pub provinces: u64,
    /// Of the first plane's provinces, if the map is mirrored.
    twins: Vec<u64>,
}

impl Facts {
    /// `map` is without its ending.
    pub fn of(sandbox: &Sandbox, map: &str, game: u32) -> Self {
        let (mut all, mut offset) = (BTreeMap::new(), 0);
        let mut twins = Vec::new();
        let moved = u32::from(game == 6);
        let files = [format!("{map}.map"), format!("{map}_plane2.map")];
        for file in files.iter().filter(|it| sandbox.path(it).exists()) {
            let text = String::from_utf8_lossy(&sandbox.bytes(file)).replace('\r', "");
            let mut count = 0;
            for line in text.lines().filter(|it| !it.starts_with("#pb")) {
                let words = Vec::from_iter(line.split_whitespace());
                let number = |at: usize| {
                    words
                        .get(at)
                        .and_then(|it| it.parse().ok())
                        .unwrap_or(0_u64)
                };
                let (first, second) = (offset + number(1), offset + number(2));
                let ends = Fact::Border(first.min(second), first.max(second));
                match words.first().copied().unwrap_or_default() {
                    "#terrain" => {
                        count = count.max(number(1));
                        let bits = |mask: u64| (number(2) & mask).to_string();
                        all.insert(Fact::Ground(first), bits(0x19f7 | 1 << 36));
                        all.insert(Fact::Beside(first), bits(8 | 1 << (22 + moved)));
                        all.insert(Fact::Throne(first), bits(1 << (24 + moved)));
                    }
                    "#neighbour" => {
                        count = count.max(number(1)).max(number(2));
                        all.entry(ends).or_insert("0".into());
                    }
                    "#neighbourspec" => _ = all.insert(ends, number(3).to_string()),
                    "#landname" => _ = all.insert(Fact::Name(first), words[2..].join(" ")),
                    "--" if offset == 0 && words.get(3) == Some(&"twins:") => {
                        twins.extend((4..words.len()).map(number))
                    }
                    "#start" => _ = all.insert(Fact::Start(first), "open".into()),
                    "#specstart" => _ = all.insert(Fact::Start(second), words[1].into()),
                    "#dom2title" if offset == 0 => {
                        _ = all.insert(Fact::Title, words[1..].join(" "))
                    }
                    _ => {}
                }
            }
            for section in text.split("\n-- script: ").skip(1) {
                let lines = section
                    .lines()
                    .take_while(|it| !it.is_empty() && *it != "-- semirandom end");
                let lines = Vec::from_iter(
                    lines.filter(|it| !it.starts_with("#terrain") && !it.starts_with("#landname")),
                );
                let selected = lines
                    .iter()
                    .find_map(|it| it.strip_prefix("#land ").or(it.strip_prefix("#setland ")));
                all.extend(selected.map(|it| {
                    (
                        Fact::Script(offset + it.parse::<u64>().unwrap()),
                        lines.join("\n"),
                    )
                }));
            }
            offset += count;
        }
        all.retain(|fact, value| matches!(fact, Fact::Border(..)) || value != "0");
        Self {
            all,
            provinces: offset,
            twins,
        }
    }

    pub fn twin(&self, province: u64) -> Option<u64> {
        self.twins.get(province as usize - 1).copied()
    }

    pub fn get(&self, fact: Fact) -> &str {
        self.all.get(&fact).map_or("", String::as_str)
    }

    /// The provinces that have this kind of fact.
    pub fn with(&self, kind: fn(u64) -> Fact) -> Vec<u64> {
        (1..=self.provinces)
            .filter(|&it| self.all.contains_key(&kind(it)))
            .collect()
    }

    pub fn neighbours(&self, province: u64) -> Vec<u64> {
        let borders = |&it: &u64| {
            self.all
                .contains_key(&Fact::Border(it.min(province), it.max(province)))
        };
        (1..=self.provinces).filter(borders).collect()
    }

    pub fn differences(&self, other: &Self) -> Vec<Fact> {
        let facts = BTreeSet::from_iter(self.all.keys().chain(other.all.keys()).copied());
        facts
            .into_iter()
            .filter(|&it| self.get(it) != other.get(it))
            .collect()
    }
}
