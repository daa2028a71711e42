//! Times whole commands, each in a process of its own: `cargo bench --bench commands [-- MAP [PROGRAM]]`.
//!
//! MAP is the map for `apply`; without it, a generated one of 144 provinces serves.
//! PROGRAM is another build, such as an earlier release. The two then take turns at a few commands.
//! With `largest` in place of both, it times the largest worlds of every shape.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const OWN: &str = env!("CARGO_BIN_EXE_semirandom");
/// Watching a process slows it, so memory is measured in runs of its own.
const MEMORY_RUNS: usize = 5;

struct Bench<'a> {
    folder: &'a Path,
}

#[derive(Default)]
struct Runs {
    milliseconds: Vec<f64>,
    /// In MiB, where the system tells it.
    peak: Option<f64>,
    most_bytes: u64,
}

impl Runs {
    fn median(&self) -> f64 {
        self.milliseconds[self.milliseconds.len() / 2]
    }

    fn memory(&self) -> String {
        self.peak.map_or("-".into(), |it| format!("{it:.0} MiB"))
    }
}

impl Bench<'_> {
    /// In an empty folder `out`.
    fn command(&self, program: &Path, call: &str) -> Result<Command> {
        let out = self.folder.join("out");
        if out.exists() {
            std::fs::remove_dir_all(&out)?;
        }
        std::fs::create_dir(out)?;
        let mut command = Command::new(program);
        command
            .args(call.split(' '))
            .current_dir(self.folder)
            .stdout(Stdio::null());
        Ok(command)
    }

    fn milliseconds(&self, program: &Path, call: &str) -> Result<f64> {
        let mut command = self.command(program, call)?;
        let start = Instant::now();
        let output = command.output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{call}: {said}");
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    fn run(&self, call: &str) -> Result<()> {
        self.milliseconds(OWN.as_ref(), call).map(drop)
    }

    fn peak(&self, program: &Path, call: &str) -> Result<Option<f64>> {
        let mut child = self.command(program, call)?.stderr(Stdio::null()).spawn()?;
        let (path, mut kilobytes) = (format!("/proc/{}/status", child.id()), None);
        while child.try_wait()?.is_none() {
            let status = std::fs::read_to_string(&path).unwrap_or_default();
            let line = status.lines().find_map(|it| it.strip_prefix("VmHWM:"));
            let now = line.and_then(|it| it.split_whitespace().next()?.parse::<f64>().ok());
            kilobytes = now.or(kilobytes);
            std::thread::sleep(Duration::from_micros(500));
        }
        Ok(kilobytes.map(|it| it / 1024.0))
    }

    /// The programs take turns, with another seed each round.
    fn measure<const N: usize>(
        &self,
        programs: [&Path; N],
        call: &str,
        rounds: usize,
    ) -> Result<[Runs; N]> {
        let mut all = programs.map(|_| Runs::default());
        for seed in 1..=rounds {
            let output = if call.starts_with("roll") {
                ""
            } else {
                " -o out"
            };
            let call = format!("{call} --seed {seed}{output}");
            for (program, runs) in programs.iter().zip(&mut all) {
                runs.milliseconds.push(self.milliseconds(program, &call)?);
                let entries = walkdir::WalkDir::new(self.folder.join("out")).into_iter();
                let files = entries.flatten().filter_map(|it| it.metadata().ok());
                let bytes = files.filter(|it| it.is_file()).map(|it| it.len()).sum();
                runs.most_bytes = runs.most_bytes.max(bytes);
                if seed <= MEMORY_RUNS {
                    let peaks = self.peak(program, &call)?.into_iter().chain(runs.peak);
                    runs.peak = peaks.reduce(f64::max);
                }
            }
        }
        all.iter_mut()
            .for_each(|it| it.milliseconds.sort_by(f64::total_cmp));
        Ok(all)
    }

    fn time(&self, call: &str, rounds: usize) -> Result<()> {
        let [runs] = self.measure([OWN.as_ref()], call, rounds)?;
        let (median, worst, memory) = (runs.median(), runs.milliseconds[rounds - 1], runs.memory());
        let written = runs.most_bytes as f64 / 1e6;
        println!(
            "| `{call}` | {rounds} | {median:.0} ms | {worst:.0} ms | {memory} | {written:.1} MB |"
        );
        Ok(())
    }

    /// Presses Ctrl+C at ten moments, `step` milliseconds apart, and times how long the program then takes to end.
    #[cfg(unix)]
    fn interrupt(&self, call: &str, step: u64) -> Result<()> {
        let mut worst = Duration::ZERO;
        for moment in 1..=10 {
            let mut command = self.command(OWN.as_ref(), &format!("{call} -o out"))?;
            let mut child = command.stderr(Stdio::null()).spawn()?;
            std::thread::sleep(Duration::from_millis(moment * step));
            let (signal, start) = (format!("kill -INT {}", child.id()), Instant::now());
            Command::new("sh").args(["-c", &signal]).status()?;
            ensure!(child.wait()?.code().is_none(), "{call} was not interrupted");
            worst = worst.max(start.elapsed());
            let mut left = walkdir::WalkDir::new(self.folder.join("out"))
                .into_iter()
                .flatten();
            ensure!(
                left.all(|it| !it.file_name().to_string_lossy().starts_with('.')),
                "{call} has left a partial file"
            );
        }
        println!("| `{call}` | {} ms |", worst.as_millis());
        Ok(())
    }

    fn compare(&self, other: &Path) -> Result<()> {
        println!("| Command | Runs | This | The other | Times as fast |\n|---|---|---|---|---|");
        for (call, rounds) in [
            ("generate", 31),
            ("generate --caves", 31),
            ("generate --no-preview", 21),
            ("generate --players 32 --no-preview", 11),
            ("apply given.map", 31),
            ("apply given.map --count 500", 3),
        ] {
            let both = self.measure([OWN.as_ref(), other], call, rounds)?;
            let factor = both[1].median() / both[0].median();
            let [own, other] = both.map(|it| format!("{:.0} ms, {}", it.median(), it.memory()));
            println!("| `{call}` | {rounds} | {own} | {other} | {factor:.2} |");
        }
        Ok(())
    }

    /// Compares the largest worlds of every shape with `lakes` for as many players and the same seed.
    fn largest_worlds(&self) -> Result<()> {
        const SHAPES: [&str; 6] = [
            "lakes",
            "pangaea",
            "inland-sea",
            "continents",
            "archipelago",
            "highlands",
        ];
        const FLAGS: [&str; 4] = ["", " --teams 4", " --wrap y", " --teams 4 --wrap y"];
        println!(
            "| Players | Shape | Alone | `--teams 4` | `--wrap y` | Both |\n|---|---|---|---|---|---|"
        );
        for players in [32, 40] {
            let times = |shape: &str, flags: &str| -> Result<Vec<f64>> {
                let call = |seed| {
                    format!(
                        "generate --players {players} --shape {shape}{flags} --seed {seed} -o out"
                    )
                };
                (1..=5)
                    .map(|seed| self.milliseconds(OWN.as_ref(), &call(seed)))
                    .collect()
            };
            let usual = times(SHAPES[0], "")?;
            for shape in SHAPES {
                let mut row = format!("| {players} | `{shape}` |");
                for flags in FLAGS {
                    let own = if (shape, flags) == (SHAPES[0], "") {
                        usual.clone()
                    } else {
                        times(shape, flags)?
                    };
                    let ratios = own.iter().zip(&usual).map(|(own, usual)| own / usual);
                    let longest = own.iter().copied().fold(0.0, f64::max) / 1000.0;
                    write!(row, " {:.1}, {longest:.1} s |", ratios.fold(0.0, f64::max))?;
                }
                println!("{row}");
            }
        }
        Ok(())
    }

    /// Each seed is made with and without the `flag`, in turns.
    fn cost_of(&self, flag: &str) -> Result<()> {
        const ROUNDS: usize = 41;
        println!(
            "\n| Command | Runs | Without | With `{flag}` | Times as long |\n|---|---|---|---|---|"
        );
        for call in [
            "generate",
            "generate --game 5",
            "generate --no-preview",
            "generate --percent 50",
        ] {
            let mut both = [(); 2].map(|()| Runs::default());
            for seed in 1..=ROUNDS {
                for (runs, flag) in both.iter_mut().zip(["", flag]) {
                    let call = format!("{call} --seed {seed} -o out {flag}");
                    runs.milliseconds
                        .push(self.milliseconds(OWN.as_ref(), call.trim_end())?);
                }
            }
            let [without, with] = both.map(|mut it| {
                it.milliseconds.sort_by(f64::total_cmp);
                it.median()
            });
            println!(
                "| `{call}` | {ROUNDS} | {without:.0} ms | {with:.0} ms | {:.2} |",
                with / without
            );
        }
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

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let bench = Bench {
        folder: folder.path(),
    };
    if std::env::args().any(|it| it == "largest") {
        return bench.largest_worlds();
    }
    bench.run("generate --game 5 --players 9 --seed 1 --percent 0 --name given --no-preview")?;
    let mut given = std::env::args_os()
        .skip(1)
        .filter(|it| it != "--bench")
        .map(PathBuf::from);
    std::fs::copy(
        given
            .next()
            .unwrap_or(folder.path().join("given/given.map")),
        folder.path().join("given.map"),
    )?;
    if let Some(other) = given.next() {
        return bench.compare(&std::path::absolute(other)?);
    }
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
        ("generate --preset tournament", 20),
        ("generate --shape pangaea", 10),
        ("generate --shape inland-sea", 10),
        ("generate --shape continents", 10),
        ("generate --shape archipelago", 10),
        ("generate --shape highlands", 10),
        ("generate --game 5", 10),
        ("generate --sheets", 5),
        ("generate --sheets --caves", 5),
        ("generate --players 32 --no-preview", 10),
        ("generate --players 32", 5),
        ("generate --players 32 --provinces-per-player 40", 5),
        ("generate --count 20 --best 3", 3),
        ("generate --count 200 --best 3", 1),
        ("apply given.map", 20),
        ("apply given.map --count 500", 3),
        ("apply given.map --count 5000", 1),
        ("apply grid144.map", 10),
        ("apply grid144.map --stories", 10),
        ("apply grid2000.map", 10),
        ("apply grid2000.map --stories", 10),
        ("apply grid20000.map", 5),
        ("apply grid144.map --no-bundled --gan library1", 10),
        ("apply grid144.map --no-bundled --gan library10", 10),
        ("roll lost.treasures --treasure list0", 10),
    ] {
        bench.time(call, runs)?;
    }
    bench.cost_of("--stories")?;
    #[cfg(unix)]
    {
        println!("\n| Interrupted | Longest wait |\n|---|---|");
        bench.interrupt(
            "generate --players 40 --shape archipelago --preset tournament --seed 1",
            300,
        )?;
        bench.interrupt("generate --players 32 --image tga --seeds 1..100", 500)?;
        bench.interrupt(
            "apply given.map --new-starts --thrones 9 --seeds 1..5000",
            100,
        )?;
    }
    Ok(())
}
