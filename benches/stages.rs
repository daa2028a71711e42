//! Times each stage in one process: `cargo bench --bench stages`.

use std::fmt::Write;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Context;
use semirandom::{Error, Game, MapMaker, Options, Seed, UserFiles};

/// Prints the median and the worst of `work` over the seeds from 1 to `seeds`.
fn time<T>(
    stage: &str,
    seeds: u64,
    mut work: impl FnMut(Seed) -> Result<T, Error>,
) -> Result<(), Error> {
    let mut times = Vec::new();
    for seed in 1..=seeds {
        let start = Instant::now();
        black_box(work(Seed(seed))?);
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "| {stage} | {:.1} ms | {:.1} ms |",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}

/// Another game's file: 373 lists of 12 entries, whose names Dominions lacks. Each roll is a process of its own.
fn foreign_treasures() -> anyhow::Result<()> {
    let mut text = String::new();
    for list in 0..373 {
        let entries = (0..12).map(|entry| format!("arch relic_{list}_of_{entry}\nchance 30\n"));
        writeln!(
            text,
            "treasure hoard_{list}\n{}end",
            Vec::from_iter(entries).join("more\n")
        )?;
    }
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("other.treasures");
    std::fs::write(&file, text)?;
    let mut roll = Command::new(env!("CARGO_BIN_EXE_semirandom"));
    roll.args(["roll", "--treasure", "hoard_200", "--seed", "1"])
        .arg(file)
        .stdout(Stdio::null());
    anyhow::ensure!(roll.status()?.success(), "the roll failed");
    Ok(time(
        "`roll --treasure` among 373 foreign lists",
        20,
        |_| Ok(roll.status()),
    )?)
}

/// Paints the same worlds in turns: without their landmarks, with them, and with the terrain sheets too.
fn pictures() -> anyhow::Result<()> {
    let mut makers = Vec::new();
    for option in ["no-landmarks", "", "sheets"] {
        let mut options = Options::default();
        options.set("image", "tga")?;
        if !option.is_empty() {
            options.set(option, "true")?;
        }
        makers.push(MapMaker::generating(&options, &UserFiles::default())?);
    }
    let mut totals = [0.0; 3];
    for seed in (1..=10).cycle().take(40) {
        for (maker, total) in makers.iter().zip(&mut totals) {
            let world = maker
                .draft(Seed(seed))?
                .world()
                .context("it has no world")?;
            let start = Instant::now();
            black_box(world.paintings("bench")?);
            *total += start.elapsed().as_secs_f64() * 1000.0 / 40.0;
        }
    }
    let [bare, pair, sheets] = totals;
    println!("| Summer and winter without landmarks (mean) | {bare:.1} ms | |");
    println!(
        "| With landmarks | {pair:.1} ms, {:.3} times | |",
        pair / bare
    );
    println!(
        "| With the 16 sheets too | {sheets:.1} ms, {:.2} times the pair | |",
        sheets / pair
    );
    Ok(())
}

fn main() -> anyhow::Result<()> {
    println!("| Stage | Median | Worst |\n|---|---|---|");
    time("Load the library", 20, |_| MapMaker::worlds(Game::Dom6, 8))?;
    let large = MapMaker::worlds(Game::Dom6, 32)?;
    let [summer, both, relief] =
        [Game::Dom4, Game::Dom5, Game::Dom6].map(|game| MapMaker::worlds(game, 8));
    let (summer, both, relief) = (summer?, both?, relief?);
    time("World, names and scripts, 8 players", 50, |seed| {
        relief.draft(seed)
    })?;
    time("World, names and scripts, 32 players", 10, |seed| {
        large.draft(seed)
    })?;
    let (summer, both, relief) = (
        summer.draft(Seed(1))?,
        both.draft(Seed(1))?,
        relief.draft(Seed(1))?,
    );
    time("Areas, heights and .d6m", 10, |_| relief.files("bench"))?;
    time("Areas, painting and .tga", 10, |_| summer.files("bench"))?;
    time("The same with winter and #pb", 10, |_| both.files("bench"))?;
    pictures()?;
    time("Areas, heights, painting and preview", 10, |_| {
        Ok(relief.preview("bench"))
    })?;

    let map = both
        .files("bench")?
        .pop()
        .map(|file| file.bytes)
        .unwrap_or_default();
    time("Load the library and read a map", 20, |_| {
        MapMaker::filling(Game::Dom5, &[&map])
    })?;
    let filler = MapMaker::filling(Game::Dom5, &[&map])?;
    time("Choose, roll and even out scripts", 200, |seed| {
        filler.draft(seed)
    })?;
    let filled = filler.draft(Seed(1))?;
    time("Write the filled map's text", 200, |_| {
        filled.files("bench")
    })?;
    foreign_treasures()
}
