//! What the bundled library uses of the games' units and sites.
//!
//! The files are read as plain text, since the real parser needs the tables that are being made.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

pub struct Library {
    /// The text of every script and list, in lower case.
    texts: Vec<String>,
    pub designs: Vec<Design>,
}

/// A chassis that a bundled `@DESIGN` names.
pub struct Design {
    pub unit: String,
    pub file_name: String,
}

impl Library {
    pub fn read(root: &Path) -> io::Result<Self> {
        let (mut texts, mut designs) = (Vec::new(), Vec::new());
        let mut paths = vec![root.join("gan"), root.join("list_crate")];
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                for entry in fs::read_dir(path)? {
                    paths.push(entry?.path());
                }
                continue;
            }
            let text = fs::read_to_string(&path)?;
            if let Ok(file_name) = path.strip_prefix(root.join("gan/gods")) {
                let lines = code_lines(&text).filter_map(|it| it.strip_prefix("@DESIGN"));
                let words = lines.flat_map(str::split_whitespace);
                let units = words.filter(|it| it.parse::<u32>().is_ok());
                designs.extend(units.map(|unit| Design {
                    unit: unit.into(),
                    file_name: file_name.display().to_string(),
                }));
            }
            texts.push(text.to_lowercase());
        }
        Ok(Self { texts, designs })
    }

    /// The last argument of each use of `commands`, in lower case, also among the options of `@n`.
    pub fn arguments_of(&self, commands: &[&str]) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for text in &self.texts {
            let mut options = 0;
            for line in code_lines(text) {
                let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
                let argument = if options > 0 {
                    options -= 1;
                    line
                } else if let Some(Ok(count)) = first.strip_prefix('@').map(str::parse::<usize>) {
                    if commands.contains(&format!("#{}", rest.trim()).as_str()) {
                        options = count;
                    }
                    continue;
                } else if commands.contains(&first) {
                    rest.trim()
                } else {
                    continue;
                };
                let quoted = argument.split('"').nth(1);
                let whole = (first == "arch").then_some(argument);
                let last = argument.split_whitespace().last();
                found.extend(quoted.or(whole).or(last).map(String::from));
            }
        }
        found
    }
}

/// The lines without their comments.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines();
    lines.map(|line| line.split("--").next().unwrap_or_default().trim())
}
