//! A scratch folder in which the program is run.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        files
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        entries
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_semirandom"));
        let output = command
            .args(args)
            .current_dir(self.0.path())
            .output()
            .unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self, args: &[&str]) -> Value {
        let run = self.run(&[args, &["--json"]].concat());
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{args:?}: {}", run.err))
    }
}

pub fn diagnostics(report: &Value) -> &[Value] {
    report["diagnostics"].as_array().unwrap()
}

/// `file:line severity code`, without the folders. A fault of the whole file is on line 0.
pub fn brief_one(fault: &Value) -> String {
    let text = |key: &str| fault[key].as_str().unwrap();
    let file = text("file").rsplit(['/', '\\']).next().unwrap();
    let line = fault["line"].as_u64().unwrap_or(0);
    format!("{file}:{line} {} {}", text("severity"), text("code"))
}

pub fn brief(report: &Value) -> Vec<String> {
    diagnostics(report).iter().map(brief_one).collect()
}
