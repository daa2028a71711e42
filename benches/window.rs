//! Times what the window's page waits for, with 8 players: `cargo bench --bench window`.
//!
//! It asks a real server as the page does. The browser's own time to draw is not counted.

#[path = "../tests/program/gui/client.rs"]
mod client;

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use self::client::Server;

const RUNS: u64 = 10;

/// What is waited for, with its target in milliseconds.
#[derive(Clone, Copy, PartialEq)]
struct Wait(&'static str, Option<u32>);

const CANDIDATE: Wait = Wait("The first candidate", Some(1000));
const TOURNAMENT_BEGUN: Wait = Wait("A tournament batch, until it shows progress", Some(1000));
const TOURNAMENT: Wait = Wait("Its first candidate", None);
const OPENING: Wait = Wait("A chosen candidate's figures and picture", None);
const FIGURES: Wait = Wait("An edit's figures", Some(100));
const PICTURE: Wait = Wait("An edit's figures and repainted picture", Some(700));
const REBALANCE: Wait = Wait("The figures after evening out", None);

#[cfg(target_os = "linux")]
const STOP: Wait = Wait("Stop, in a tournament for 40 players", Some(1000));

/// Milliseconds.
#[derive(Default)]
struct Times(Vec<(Wait, f64)>);

impl Times {
    fn add(&mut self, wait: Wait, start: Instant) {
        self.0.push((wait, start.elapsed().as_secs_f64() * 1000.0));
    }

    fn print(&self, wait: Wait) {
        let mut times = Vec::from_iter(self.0.iter().filter(|it| it.0 == wait).map(|it| it.1));
        times.sort_by(f64::total_cmp);
        let (Wait(name, target), runs) = (wait, times.len());
        let target = target.map_or("-".into(), |it| format!("{it} ms"));
        println!(
            "| {name} | {runs} | {:.0} ms | {:.0} ms | {target} |",
            times[runs / 2],
            times[runs - 1]
        );
    }
}

struct Page {
    server: Server,
    origin: Value,
    edits: Vec<Value>,
}

impl Page {
    fn view(&self) -> Value {
        json!({"origin": self.origin, "edits": self.edits, "disclosure": "starts", "plane": 0})
    }

    /// The surface's picture and what is drawn over it, which the page asks for together.
    fn draw(&self) -> Result<()> {
        let picture = std::thread::scope(|scope| {
            scope.spawn(|| self.server.answer("overlay", &self.view()));
            self.server.post("picture", &self.view(), &[])
        });
        ensure!(picture.body.starts_with(b"\x89PNG"), "{}", picture.text());
        Ok(())
    }

    /// Whether the server takes it.
    fn edit(&mut self, flag: &str, value: &str) -> bool {
        self.edits.push(json!({"flag": flag, "value": value}));
        let is_taken = self.server.reply("figures", &self.view())["fault"].is_null();
        if !is_taken {
            self.edits.pop();
        }
        is_taken
    }

    /// Gives another terrain to the first province from `first` on that takes one. Answers with when that was asked.
    fn change_terrain(&mut self, first: u32) -> Option<Instant> {
        (first..first + 20).find_map(|province| {
            let mut question = self.view();
            question["province"] = province.into();
            let terrain = self.server.answer("province", &question)["terrain"].take();
            let allowed = terrain["allowed"].as_array()?;
            let other = allowed.iter().find(|&it| *it != terrain["present"])?;
            let start = Instant::now();
            self.edit("terrain", &format!("{province}={}", other.as_str()?))
                .then_some(start)
        })
    }
}

/// Gives the job. The page shows its progress as soon as it has that.
fn begin(server: &Server, settings: Value) -> Value {
    server.answer("begin", &json!({"settings": settings}))["batch"]["job"].take()
}

fn tournament(seed: u64, times: &mut Times) {
    let server = Server::start(Command::new(env!("CARGO_BIN_EXE_semirandom")).arg("gui"));
    let start = Instant::now();
    let job = begin(&server, json!({"players": 8, "preset": "tournament"}));
    times.add(TOURNAMENT_BEGUN, start);
    server.answer(
        "candidate",
        &json!({"job": job, "seed": seed, "disclosure": "starts"}),
    );
    times.add(TOURNAMENT, start);
}

/// Each run has another seed and a new server, which has nothing at hand.
fn run(seed: u64, times: &mut Times) -> Result<()> {
    let mut window = Command::new(env!("CARGO_BIN_EXE_semirandom"));
    let server = Server::start(window.arg("gui"));
    let start = Instant::now();
    let job = begin(&server, json!({"players": 8}));
    server.answer(
        "candidate",
        &json!({"job": job, "seed": seed, "disclosure": "starts"}),
    );
    times.add(CANDIDATE, start);
    let mut page = Page {
        server,
        origin: json!({"job": job, "seed": seed}),
        edits: Vec::new(),
    };

    let start = Instant::now();
    page.server.answer("figures", &page.view());
    page.draw()?;
    times.add(OPENING, start);

    for first in [10, 40, 70] {
        let start = page.change_terrain(first).context("no terrain changes")?;
        times.add(FIGURES, start);
        page.draw()?;
        times.add(PICTURE, start);
    }

    let start = Instant::now();
    ensure!(page.edit("rebalance", ""), "seed {seed} is not evened out");
    times.add(REBALANCE, start);
    Ok(())
}

/// Closes the connection in the middle of a long search, as the page does on Stop, and waits for the server to fall idle.
#[cfg(target_os = "linux")]
fn stop(after: u64, times: &mut Times) -> Result<()> {
    let server = Server::start(Command::new(env!("CARGO_BIN_EXE_semirandom")).arg("gui"));
    let job = json!({"map": null, "settings": {"players": 40, "shape": "archipelago", "preset": "tournament"}});
    let waiting = server.begin_post(
        "candidate",
        &json!({"job": job, "seed": 1, "disclosure": "starts"}),
        &[],
    );
    std::thread::sleep(std::time::Duration::from_millis(after));
    ensure!(!server.is_idle(), "the search has ended by itself");
    drop(waiting);
    let start = Instant::now();
    while !server.is_idle() {}
    times.add(STOP, start);
    Ok(())
}

fn main() -> Result<()> {
    let mut times = Times::default();
    for seed in 1..=RUNS {
        run(seed, &mut times)?;
        tournament(seed, &mut times);
    }
    println!("| Wait | Runs | Median | Worst | Target |\n|---|---|---|---|---|");
    for wait in [
        CANDIDATE,
        OPENING,
        FIGURES,
        PICTURE,
        REBALANCE,
        TOURNAMENT_BEGUN,
        TOURNAMENT,
    ] {
        times.print(wait);
    }
    #[cfg(target_os = "linux")]
    {
        (1..=RUNS).try_for_each(|run| stop(run * 300, &mut times))?;
        times.print(STOP);
    }
    Ok(())
}
