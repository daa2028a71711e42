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

    /// The faults, and the figures that lie outside their limits. Only Dominions 3 may lack thrones; any map may lack gates.
    pub fn problems(&self, limits: &[Limit]) -> Vec<String> {
        let applies = |(name, ..): &&Limit| match *name {
            "gate_spread" => !self.figures[name].is_null(),
            _ => !name.starts_with("throne") || self.has_thrones,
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

fn targets(is_loose: bool) -> [Limit; 20] {
    let most = |name, strict, loose| (name, 0.0, 1e-9 + if is_loose { loose } else { strict });
    [
        ("rival_min", 4.0, 98.0),
        most("rival_spread", 0.0, 1.0),
        ("ring_min", 5.0, 5.0),
        ("ring_max", 5.0, 5.0),
        most("territory", 1.1, 1.25),
        most("dry_share", 1.25, 1.5),
        most("ring_income", 1.1, 1.15),
        most("ring_resources", 1.15, 1.25),
        most("income", 1.15, 1.25),
        most("resources", 1.2, 1.3),
        most("site_land", 1.3, 1.5),
        most("front_spread", 1.0, 2.0),
        ("throne_min", 2.0, 98.0),
        most("throne_walk", 0.0, 1.0),
        most("throne_share", 0.5, 1.0),
        most("gate_spread", 1.0, 2.0),
        most("homeland_misses", 0.0, 0.0),
        most("gift_spread", 1.0, 1.0),
        most("threat", 1.2, 1.3),
        most("reward", 1.2, 1.3),
    ]
}

pub fn strict() -> [Limit; 20] {
    targets(false)
}

pub fn relaxed() -> [Limit; 20] {
    targets(true)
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
                &["--play", "--world"]
            } else {
                &["--play"]
            },
        );
        let found = verdict
            .problems(limits)
            .into_iter()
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
