//! The commands and flags that the pages name, held against those of `--help`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use super::page::{Example, all_pages, examples, is_flag, read};
use crate::sandbox::Sandbox;

pub static HELP: LazyLock<Help> = LazyLock::new(Help::ask);

/// The flags of each command, such as `library find`. The empty one stands for any command.
pub struct Help(BTreeMap<String, BTreeSet<String>>);

impl Help {
    fn ask() -> Self {
        let subcommand = Regex::new(r"(?m)^  ([a-z][a-z-]+)  ").unwrap();
        let flag = Regex::new(r"(?m)^ {2,6}(?:(-\w), )?(--[a-z-]+)").unwrap();
        let (sandbox, mut commands) = (Sandbox::new(), BTreeMap::<_, BTreeSet<_>>::new());
        let mut waiting = vec![String::new()];
        while let Some(command) = waiting.pop() {
            let help = sandbox.run_as_typed(&format!("{command} --help")).stdout;
            let below = subcommand.captures_iter(&help);
            let below = below.filter(|it| &it[1] != "help");
            waiting.extend(below.map(|it| format!("{command} {}", &it[1]).trim().into()));
            for found in flag.captures_iter(&help) {
                for owner in [command.clone(), String::new()] {
                    let names = found.iter().skip(1).flatten().map(|it| it.as_str().into());
                    commands.entry(owner).or_default().extend(names);
                }
            }
        }
        Self(commands)
    }

    /// The longest command that `words` begin with, and the rest.
    pub fn command_of<'a>(&self, words: &'a [String]) -> (String, &'a [String]) {
        let splits = (0..=words.len()).rev();
        let mut splits = splits.map(|at| (words[..at].join(" "), &words[at..]));
        splits.find(|it| self.0.contains_key(&it.0)).unwrap()
    }

    fn knows(&self, words: &[String]) -> bool {
        let (command, rest) = self.command_of(words);
        let mut flags = rest.iter().filter(|it| is_flag(it));
        flags.all(|it| self.0[&command].contains(it.split('=').next().unwrap()))
    }
}

#[test]
fn every_flag_that_is_named_belongs_to_its_command() {
    let mut unknown = Vec::new();
    for page in all_pages() {
        for example in examples(&read(&page)) {
            if let Example::Mention(words) | Example::Command { words, .. } = example
                && !HELP.knows(&words)
            {
                unknown.push(format!("{page}: {}", words.join(" ")));
            }
        }
    }
    assert!(unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn a_misspelt_flag_or_another_commands_is_not_known() {
    let knows = |line: &str| HELP.knows(&Vec::from_iter(line.split(' ').map(String::from)));
    assert!(knows("library use-data --forget") && knows("--stories=false -o DIR"));
    assert!(!knows("--plyers 4") && !knows("inspect --fix") && !knows("library --forget"));
}
