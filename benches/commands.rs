//! Times whole commands, each in a process of its own: `cargo bench --bench commands [-- MAP]`.
//!
//! MAP is the map for `apply`; without it, a generated one of 144 provinces serves.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

/// Set for a child, which runs the command line and then leaves its peak memory in this file.
const REPORT: &str = "SEMIRANDOM_BENCH_REPORT";

struct Bench<'a> {
    folder: &'a Path,
}

impl Bench<'_> {
    /// Seconds, and peak MiB where the system tells it.
    fn run(&self, call: &str) -> Result<(f64, Option<f64>)> {
        let report = self.folder.join("status");
        let mut child = Command::new(std::env::current_exe()?);
        child
            .args(call.split(' '))
            .current_dir(self.folder)
            .env(REPORT, &report)
            .stdout(Stdio::null());
        let start = Instant::now();
        let output = child.output()?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(
            output.status.success(),
            "{call}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let status = std::fs::read_to_string(report).unwrap_or_default();
        let peak = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        });
        Ok((seconds, peak.map(|kilobytes| kilobytes / 1024.0)))
    }

    /// Each run has another seed and an empty folder.
    fn time(&self, call: &str, runs: usize) -> Result<()> {
        let (mut times, mut peak, mut largest) = (Vec::new(), None::<f64>, 0);
        for seed in 1..=runs {
            let out = self.folder.join("out");
            let output = if call.starts_with("roll") {
                ""
            } else {
                " -o out"
            };
            std::fs::create_dir(&out)?;
            let (seconds, memory) = self.run(&format!("{call} --seed {seed}{output}"))?;
            times.push(seconds * 1000.0);
            peak = memory.map(|memory| memory.max(peak.unwrap_or(0.0)));
            let files = walkdir::WalkDir::new(&out)
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.metadata().ok());
            largest = files
                .filter(|file| file.is_file())
                .map(|file| file.len())
                .sum::<u64>()
                .max(largest);
            std::fs::remove_dir_all(out)?;
        }
        times.sort_by(f64::total_cmp);
        let peak = peak.map_or("-".into(), |peak| format!("{peak:.0} MiB"));
        println!(
            "| `{call}` | {runs} | {:.0} ms | {:.0} ms | {peak} | {:.1} MB |",
            times[runs / 2],
            times[runs - 1],
            largest as f64 / 1e6
        );
        Ok(())
    }

    /// A honeycomb of mixed terrain, with a start in every block of 4 by 4.
    fn write_grid(&self, name: &str, width: usize, height: usize) -> Result<()> {
        let mut text = String::from("#dom2title Grid\n#domversion 450\n");
        let number = |x: usize, y: usize| y % height * width + x % width + 1;
        for (x, y) in (0..width * height).map(|cell| (cell % width, cell / width)) {
            let is_start = x % 4 == 0 && y % 4 == 0;
            let terrain = if is_start {
                1 << 25
            } else {
                [0, 128, 16, 256, 0, 32, 64, 128, 4][(x * x + 3 * y) % 9]
            };
            writeln!(text, "#terrain {} {terrain}", number(x, y))?;
            for other in [number(x + 1, y), number(x, y + 1), number(x + 1, y + 1)] {
                writeln!(text, "#neighbour {} {other}", number(x, y))?;
            }
        }
        Ok(std::fs::write(self.folder.join(name), text)?)
    }

    /// Lists that call each other, of items that the game lacks.
    fn write_treasures(&self, name: &str, lists: usize) -> Result<()> {
        let mut text = String::new();
        for list in 0..lists {
            writeln!(text, "treasure list{list}")?;
            for item in 0..5 {
                writeln!(text, "  arch lost_{list}_{item}\n  more")?;
            }
            writeln!(text, "  list list{}\nend", lists + list % 3)?;
        }
        for list in lists..lists + 3 {
            writeln!(text, "treasure list{list}\n  arch 1HANDWEAPON\nend")?;
        }
        Ok(std::fs::write(self.folder.join(name), text)?)
    }

    /// The bundled scripts, `copies` times over under other names.
    fn write_library(&self, name: &str, copies: usize) -> Result<()> {
        self.run("library export exported")?;
        std::fs::create_dir(self.folder.join(name))?;
        let files = walkdir::WalkDir::new(self.folder.join("exported"))
            .into_iter()
            .flatten();
        for file in files.filter(|file| file.path().extension().is_some_and(|it| it == "gan")) {
            for copy in 0..copies {
                std::fs::copy(
                    file.path(),
                    self.folder
                        .join(name)
                        .join(format!("C{copy}{}", file.file_name().display())),
                )?;
            }
        }
        Ok(())
    }
}

fn main() -> Result<ExitCode> {
    if let Some(report) = std::env::var_os(REPORT) {
        let code = semirandom::run(std::env::args_os());
        std::fs::write(
            report,
            std::fs::read("/proc/self/status").unwrap_or_default(),
        )?;
        return Ok(code);
    }
    let folder = tempfile::tempdir()?;
    let bench = Bench {
        folder: folder.path(),
    };
    bench.run("generate --game 5 --players 9 --seed 1 --percent 0 --name given --no-preview")?;
    let given = std::env::args_os().skip(1).find(|arg| arg != "--bench");
    std::fs::copy(
        given.map_or(folder.path().join("given/given.map"), Into::into),
        folder.path().join("given.map"),
    )?;
    bench.write_grid("grid144.map", 12, 12)?;
    bench.write_grid("grid2000.map", 50, 40)?;
    bench.write_grid("grid20000.map", 200, 100)?;
    bench.write_treasures("lost.treasures", 370)?;
    bench.write_library("library1", 1)?;
    bench.write_library("library10", 10)?;

    println!(
        "| Command | Runs | Median | Worst | Peak memory | Written |\n|---|---|---|---|---|---|"
    );
    for (call, runs) in [
        ("generate", 20),
        ("generate --no-preview", 20),
        ("generate --shape pangaea", 10),
        ("generate --shape inland-sea", 10),
        ("generate --shape continents", 10),
        ("generate --shape archipelago", 10),
        ("generate --shape highlands", 10),
        ("generate --game 5", 10),
        ("generate --players 32 --no-preview", 10),
        ("generate --players 32", 5),
        ("generate --count 200 --best 3", 1),
        ("apply given.map", 20),
        ("apply given.map --count 500", 3),
        ("apply given.map --count 3000", 1),
        ("apply grid144.map", 10),
        ("apply grid2000.map", 10),
        ("apply grid20000.map", 5),
        ("apply grid144.map --no-bundled --gan library1", 10),
        ("apply grid144.map --no-bundled --gan library10", 10),
        ("roll lost.treasures --treasure list0", 10),
    ] {
        bench.time(call, runs)?;
    }
    Ok(ExitCode::SUCCESS)
}
