//! An empty folder to run the program in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::Value;

pub const EXAMPLE: &str = include_str!("../../examples/Heron_Isle.map");

pub struct Sandbox {
    folder: tempfile::TempDir,
    next_seed: AtomicU32,
}

impl Sandbox {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            next_seed: AtomicU32::new(100_000),
        }
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        files
            .iter()
            .for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    /// With the example map as `Isle.map`.
    pub fn with_map() -> Self {
        let sandbox = Self::new();
        sandbox.write("Isle.map", EXAMPLE);
        sandbox
    }

    /// With these files of `tests/faults`.
    pub fn with_faults(names: &[&str]) -> Self {
        let (sandbox, root) = (Self::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
        for name in names {
            sandbox.write(
                name,
                fs::read(root.join("tests/faults").join(name)).unwrap(),
            );
        }
        sandbox
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name))
            .unwrap_or_else(|error| panic!("{name}: {error}; there are {:?}", self.files()))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Every file, hidden ones too, with `/` between folders.
    pub fn files(&self) -> Vec<String> {
        let entries = walkdir::WalkDir::new(self.folder.path())
            .into_iter()
            .map(Result::unwrap);
        let name = |path: &Path| {
            path.strip_prefix(self.folder.path())
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/")
        };
        let mut files: Vec<_> = entries
            .filter(|entry| entry.file_type().is_file())
            .map(|entry| name(entry.path()))
            .collect();
        files.sort();
        files
    }

    /// Every file with its bytes.
    pub fn snapshot(&self) -> BTreeMap<String, Vec<u8>> {
        let files = self.files().into_iter();
        files.map(|it| (it.clone(), self.bytes(&it))).collect()
    }

    /// The call must be refused with `message`, and leave every byte of every file.
    #[track_caller]
    pub fn refuses(&self, line: &str, message: &str) {
        let before = self.snapshot();
        self.fails(line, 1, message);
        assert!(self.snapshot() == before, "{line}");
    }

    pub fn command(&self, call: impl Call) -> Command {
        // Under Wine the path lacks its drive, which the commands that the program shows would need.
        let program = std::path::absolute(env!("CARGO_BIN_EXE_semirandom")).unwrap();
        self.command_for(program.to_str().unwrap(), call)
    }

    pub fn command_for(&self, program: &str, call: impl Call) -> Command {
        let mut command = Command::new(program);
        command
            .args(call.words())
            .current_dir(self.folder.path())
            .env("HOME", self.path("home"))
            .env("SEMIRANDOM_HOME", self.path("home/semirandom"));
        for game in 3..=6 {
            // Or --install would write into a real game's folder.
            command.envs(["CONF", "LOCALMAPS", "MODS"].map(|it| (format!("DOM{game}_{it}"), "")));
        }
        command
    }

    pub fn run(&self, call: impl Call) -> Run {
        Run::of(&mut self.seeded_command(call))
    }

    /// A call that would draw its own seed is given the next of ours, so that a test ends alike every time.
    pub fn seeded_command(&self, call: impl Call) -> Command {
        let mut words = call.words();
        let draws = matches!(words[..], ["generate" | "apply" | "roll", ..]);
        let gives_seed = |word: &&str| word.starts_with("--seed") || word.starts_with("--config");
        let seed;
        if draws && !words.iter().any(gives_seed) {
            seed = self.next_seed.fetch_add(1, Ordering::Relaxed).to_string();
            words.splice(1..1, ["--seed", &seed]);
        }
        self.command(&words)
    }

    pub fn run_as_typed(&self, call: impl Call) -> Run {
        Run::of(&mut self.command(call))
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.code, 0, "{line}\n{}", run.stderr);
        run
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json")).stdout).unwrap()
    }

    /// The call must succeed, and warn with `message`.
    #[track_caller]
    pub fn warns(&self, line: &str, message: &str) -> Value {
        let summary = self.json(line);
        assert!(
            summary["warnings"].to_string().contains(message),
            "{line}\n{}",
            summary["warnings"]
        );
        summary
    }

    /// What the call prints with `--json`, whether or not it finds fault.
    #[track_caller]
    pub fn report(&self, call: impl Call) -> Value {
        let run = self.run(&[call.words(), vec!["--json"]].concat());
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr))
    }

    /// One document for each map.
    #[track_caller]
    pub fn batch(&self, line: &str) -> Vec<Value> {
        self.ok(&format!("{line} --json"))
            .stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The call must fail with `code`, say `message`, and leave no file behind.
    #[track_caller]
    pub fn fails(&self, line: &str, code: i32, message: &str) {
        let before = self.files();
        let run = self.run(line);
        assert!(
            run.code == code && run.stderr.contains(message),
            "{line}\nexit {:?}\n{}",
            run.code,
            run.stderr
        );
        assert_eq!((run.stdout.as_str(), self.files()), ("", before), "{line}");
    }
}

/// What a failed test made, its pictures among it, stays to be looked at.
impl Drop for Sandbox {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.folder.disable_cleanup(true);
            eprintln!("the files are kept in {}", self.folder.path().display());
        }
    }
}

/// The program's arguments: a line to split at spaces, or each by itself.
pub trait Call {
    fn words(&self) -> Vec<&str>;
}

impl Call for &str {
    fn words(&self) -> Vec<&str> {
        self.split_whitespace().collect()
    }
}

impl Call for &String {
    fn words(&self) -> Vec<&str> {
        self.split_whitespace().collect()
    }
}

impl Call for &Vec<&str> {
    fn words(&self) -> Vec<&str> {
        self.to_vec()
    }
}

impl<const N: usize> Call for &[&str; N] {
    fn words(&self) -> Vec<&str> {
        self.to_vec()
    }
}

pub struct Run {
    /// -1 if it was killed.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let Output {
            status,
            stdout,
            stderr,
        } = command.output().unwrap();
        Self {
            code: status.code().unwrap_or(-1),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }
}

/// The arguments of each `#command` line, without any comment.
pub fn arguments<'a>(map: &'a str, command: &str) -> Vec<&'a str> {
    let rest = |line: &'a str| {
        line.strip_prefix('#')?
            .strip_prefix(command)?
            .strip_prefix(' ')?
            .split(" --")
            .next()
    };
    map.lines().filter_map(rest).collect()
}

/// What semirandom added to a map.
pub fn block(map: &str) -> &str {
    map.split_once("-- semirandom begin:")
        .unwrap()
        .1
        .split_once('\n')
        .unwrap()
        .1
}
