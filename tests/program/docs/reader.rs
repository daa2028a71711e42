//! Someone who types the commands of a page, with the files that the pages take for granted.

use std::fs;

use regex::Regex;

use super::page::root;
use crate::delivery::game_data::with_inspector;
use crate::delivery::trial::Host;
use crate::gui::serve;
use crate::sandbox::{Run, Sandbox};

/// Each name in the manual, with the file that stands in for it. There are also `examples/` and the mod inspector's zip.
const OWNED: [(&str, &str); 3] = [
    ("Isle.map", "examples/Heron_Isle.map"),
    ("MyMod.dm", "tests/faults/gods.dm"),
    ("sketch.png", "tests/faults/Blueprint.png"),
];

pub struct Reader {
    pub sandbox: Sandbox,
}

impl Reader {
    pub fn new() -> Self {
        let sandbox = Sandbox::new();
        let copy = |name, source| sandbox.write(name, fs::read(root().join(source)).unwrap());
        OWNED.iter().for_each(|&(name, source)| copy(name, source));
        let examples = walkdir::WalkDir::new(root().join("examples")).into_iter();
        for path in examples.map(|it| it.unwrap().into_path()) {
            if path.is_file() {
                let name = path.strip_prefix(root()).unwrap().to_str().unwrap();
                sandbox.write(name, fs::read(&path).unwrap());
            }
        }
        let inspector = with_inspector().bytes("inspector.zip");
        sandbox.write("dom6inspector-main.zip", inspector);
        Self { sandbox }
    }

    pub fn types(&self, words: &[String], prints: Option<&str>) {
        let line = words.join(" ");
        let run = match words[0].as_str() {
            // It has started once it has given its address.
            "gui" => return drop(serve(&self.sandbox, &line)),
            "try" => {
                let host = Host::new("");
                let mut command = host.with_game("load", &line);
                Run::of(command.current_dir(self.sandbox.path("")))
            }
            _ => {
                let words = Vec::from_iter(words.iter().map(String::as_str));
                // Windows does not go by `HOME`, and `--install` must stay in the sandbox.
                let games = (3..=6).map(|it| {
                    let folder = self.sandbox.path(format!("dominions{it}"));
                    (format!("DOM{it}_CONF"), folder)
                });
                Run::of(self.sandbox.seeded_command(&words).envs(games))
            }
        };
        let printed = run.stdout.replace('\\', "/");
        let must_fail = prints.is_some_and(|it| it.contains("error["));
        assert!(
            run.code == i32::from(must_fail)
                && prints.is_none_or(|it| pattern(it).is_match(&printed)),
            "{line}\nexit {}\n{printed}{}",
            run.code,
            run.stderr
        );
    }
}

fn pattern(prints: &str) -> Regex {
    let lines = prints.lines().map(|line| match line {
        "..." => "(?:.*\n)*".into(),
        _ => regex::escape(line).replace(r"\.\.\.", ".*") + "\n",
    });
    Regex::new(&format!("^{}$", lines.collect::<String>())).unwrap()
}
