use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use serde_json::Value;

use crate::sandbox::Sandbox;

pub fn shared(path: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// It stays running, as starting it takes longer than most checks.
struct Checker(Child);

impl Checker {
    fn start() -> Self {
        let mut command = Command::new("python3");
        command
            .args(["-X", "utf8", "-c", include_str!("again.py")])
            .arg(shared("tools/mapcheck"));
        Self(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    fn run(&mut self, words: &[&str]) -> Value {
        writeln!(self.0.stdin.as_mut().unwrap(), "{}", Value::from(words)).unwrap();
        let mut answer = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap())
            .read_line(&mut answer)
            .unwrap();
        serde_json::from_str(&answer).unwrap_or_else(|_| panic!("{words:?} gave `{answer}`"))
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        let _ = self.0.wait();
    }
}

pub struct Verdict {
    pub faults: Vec<String>,
    pub figures: Value,
    has_thrones: bool,
}

impl Verdict {
    pub fn of(map: &Path, game: u32, flags: &[&str]) -> Self {
        thread_local!(static CHECKER: RefCell<Checker> = RefCell::new(Checker::start()));
        let has_thrones = game > 3;
        let (map, game) = (map.to_str().unwrap(), game.to_string());
        let words = [&[map, "--json", "--game", &game], flags].concat();
        let json = CHECKER.with_borrow_mut(|it| it.run(&words));
        Self {
            faults: serde_json::from_value(json["faults"].clone()).unwrap(),
            figures: json["figures"].clone(),
            has_thrones,
        }
    }

    pub fn figure(&self, name: &str) -> f64 {
        self.figures[name]
            .as_f64()
            .unwrap_or_else(|| panic!("no {name} in {}", self.figures))
    }

    /// The faults, and the figures that lie outside their limits. Only Dominions 3 may lack thrones; any map may lack gates and islands.
    pub fn problems(&self, limits: &[Limit]) -> Vec<String> {
        let applies = |(name, ..): &&Limit| match *name {
            "gate_spread" | "sail_min" => !self.figures[name].is_null(),
            _ => !name.contains("throne") || self.has_thrones,
        };
        let outside = limits
            .iter()
            .filter(applies)
            .filter(|(name, low, high)| !(*low..=*high).contains(&self.figure(name)));
        self.faults
            .iter()
            .cloned()
            .chain(outside.map(|(name, ..)| format!("{name} is {}", self.figure(name))))
            .collect()
    }
}

/// A figure's name, and its least and greatest value.
pub type Limit = (&'static str, f64, f64);

/// Each figure's greatest value: strict, with several kinds of start, looser, and in a tournament.
const MOST: [(&str, [f64; 4]); 26] = [
    ("rival_spread", [0.0, 1.0, 1.0, 0.0]),
    ("territory", [1.1, 1.25, 1.25, 1.05]),
    ("dry_share", [1.25, 1.5, 1.5, 1.25]),
    ("ring_income", [1.1, 1.1, 1.15, 1.05]),
    ("ring_resources", [1.15, 1.15, 1.25, 1.1]),
    ("income", [1.15, 1.15, 1.25, 1.1]),
    ("resources", [1.2, 1.2, 1.3, 1.1]),
    ("site_land", [1.3, 1.3, 1.5, 1.3]),
    ("front_spread", [1.0, 1.0, 2.0, 1.0]),
    ("throne_walk", [0.0, 1.0, 1.0, 0.0]),
    ("throne_share", [0.5, 1.0, 1.0, 0.5]),
    ("gate_spread", [1.0, 2.0, 2.0, 1.0]),
    ("homeland_misses", [0.0; 4]),
    ("gift_spread", [1.0; 4]),
    ("threat", [1.2, 1.2, 1.3, 1.05]),
    ("reward", [1.2, 1.2, 1.3, 1.1]),
    ("land_territory", [1.1, 1.1, 1.15, 1.05]),
    ("territory_income", [1.12, 1.12, 1.18, 1.05]),
    ("open_ring", [1.0, 1.0, 2.0, 1.0]),
    ("open_territory", [1.2, 1.2, 1.3, 1.1]),
    ("early_reward", [2.0, 2.0, 3.0, 1.0]),
    ("rush_spread", [1.0, 1.0, 2.0, 0.0]),
    ("own_thrones", [0.0, 1.0, 1.0, 0.0]),
    ("dry_throne_walk", [1.0, 1.0, 1.0, 0.0]),
    ("great_prizes", [0.0; 4]),
    ("hard_gates", [0.0; 4]),
];

fn targets(column: usize) -> Vec<Limit> {
    let in_every_column = [
        ("rival_min", 4.0, 98.0),
        ("ring_min", 5.0, 5.0),
        ("ring_max", 5.0, 5.0),
        ("throne_min", 2.0, 98.0),
        ("contested_thrones", 0.5, 1.0),
        ("sail_min", 4.0, 99.0),
        ("ring_threat", 1.0, 1.1),
    ];
    let own = MOST.map(|(name, most)| (name, 0.0, most[column] + 1e-9));
    [&in_every_column[..], &own].concat()
}

pub fn strict() -> Vec<Limit> {
    targets(0)
}

pub fn mixed() -> Vec<Limit> {
    targets(1)
}

pub fn relaxed() -> Vec<Limit> {
    targets(2)
}

pub fn tournament() -> Vec<Limit> {
    targets(3)
}

/// Teams have no target for `rush_spread`, and many players have a looser one.
fn for_game(limits: &[Limit], summary: &Value) -> Vec<Limit> {
    let figures = &summary["figures"];
    let adjusted = |&(name, low, high): &Limit| match name {
        "rush_spread" if !figures["team_share"].is_null() => (name, low, f64::MAX),
        "rush_spread" if figures["starts"].as_u64() > Some(12) => (name, low, 2.0),
        _ => (name, low, high),
    };
    limits.iter().map(adjusted).collect()
}

/// The figures that the checker and the summary give different values for.
fn disagreements(verdict: &Verdict, summary: &Value) -> Vec<String> {
    let differs = |&(name, ..): &Limit| {
        let [ours, theirs] = [&summary["figures"], &verdict.figures].map(|it| it[name].as_f64());
        // Where no start is on land there is nothing to compare: we leave the figure out, and the checker gives 1.
        let ours = ours.or(theirs.filter(|&it| name == "site_land" && it == 1.0));
        let is_same = ours
            .zip(theirs)
            .map_or(theirs.is_none(), |(a, b)| (a - b).abs() < 1e-9);
        (!is_same).then(|| format!("{name} is {ours:?}, but {theirs:?} by the checker"))
    };
    strict().iter().filter_map(differs).collect()
}

/// One world to generate and judge.
pub struct Case {
    pub game: u32,
    pub flags: String,
    pub seed: u64,
    /// Whether the pictures and the geography are checked too, which is slow.
    pub whole: bool,
}

pub fn cases(game: u32, flags: &str, seeds: u64, whole: u64) -> Vec<Case> {
    (1..=seeds)
        .map(|seed| Case {
            game,
            flags: flags.to_owned(),
            seed,
            whole: seed <= whole,
        })
        .collect()
}

/// Fails with every problem of every case. `more` gets the summary and the map's text, and gives further problems.
pub fn judge(
    cases: Vec<Case>,
    limits: &[Limit],
    more: impl Fn(&Value, &str) -> Vec<String> + Sync,
) {
    let problems = |Case {
                        game,
                        flags,
                        seed,
                        whole,
                    }| {
        let (sandbox, call) = (
            Sandbox::new(),
            format!("generate --game {game} --seed {seed} {flags}"),
        );
        let summary = sandbox.json(&format!("{call} --name W --no-preview"));
        let verdict = Verdict::of(
            &sandbox.path("W/W.map"),
            game,
            if whole {
                &["--opening", "--world"]
            } else {
                &["--opening"]
            },
        );
        let found = verdict
            .problems(&for_game(limits, &summary))
            .into_iter()
            .chain(disagreements(&verdict, &summary))
            .chain(
                summary["missed"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter(|_| !limits.is_empty())
                    .map(Value::to_string),
            )
            .chain(more(&summary, &sandbox.text("W/W.map")));
        found
            .map(|problem| format!("{call}: {problem}"))
            .collect::<Vec<_>>()
    };
    let all: Vec<String> = cases.into_par_iter().flat_map(problems).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

pub fn nothing_more(_: &Value, _: &str) -> Vec<String> {
    Vec::new()
}
