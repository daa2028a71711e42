//! Reads as much of a Rust file as the rules need.

use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};

pub struct Source {
    /// The path within `src`, with `/` between folders.
    pub name: String,
    /// The text without tests, comments and literals.
    pub code: String,
    pub strings: Vec<String>,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).unwrap()
}

static TESTS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?ms)^#\[cfg\(test\)\]\n[^;{]*\{\n.*?^\}"));
static NO_CODE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r##"(?s)//[^\n]*|/\*.*?\*/|'(?:\\.|[^\\'])'|\br#"(.*?)"#|\br"([^"]*)"|"((?:\\.|[^\\"])*)""##,
    )
});
static TOKEN: LazyLock<Regex> = LazyLock::new(|| regex(r"\w+|::|\S"));

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let (text, mut strings) = (TESTS.replace_all(text, ""), Vec::new());
        let code = NO_CODE.replace_all(&text, |found: &Captures| {
            strings.extend(
                found
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|it| it.as_str().to_owned()),
            );
            " "
        });
        Self {
            name: name.into(),
            code: code.into(),
            strings,
        }
    }

    /// Gives every file of `src` but for the tests and the crate's roots.
    pub fn all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let source = |entry: Result<walkdir::DirEntry, _>| {
            let path = entry.unwrap().into_path();
            let name = path
                .strip_prefix(&root)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            let is_test = name.contains("tests/") || name.ends_with("/tests.rs");
            let is_root = ["lib.rs", "main.rs", "gui/launcher.rs"].contains(&name.as_str());
            (name.ends_with(".rs") && !is_test && !is_root)
                .then(|| Self::new(&name, &std::fs::read_to_string(path).unwrap()))
        };
        walkdir::WalkDir::new(&root)
            .into_iter()
            .filter_map(source)
            .collect()
    }

    /// Gives the file's module, from the top one down.
    pub fn module(&self) -> Vec<&str> {
        self.name
            .trim_end_matches(".rs")
            .trim_end_matches("/mod")
            .split('/')
            .collect()
    }

    /// Gives every path of two parts or more, with braces multiplied out and `super` made a path from `crate`.
    pub fn paths(&self) -> Vec<Vec<&str>> {
        let tokens = Vec::from_iter(TOKEN.find_iter(&self.code).map(|it| it.as_str()));
        let (mut rest, mut paths) = (&tokens[..], Vec::new());
        while !rest.is_empty() {
            rest = read_tree(rest, Vec::new(), &mut paths);
        }
        paths.retain(|path| path.len() > 1);
        for path in &mut paths {
            let up = path.iter().take_while(|&&part| part == "super").count();
            let module = self.module();
            if up > 0 {
                let above = &module[..module.len().saturating_sub(up)];
                *path = [&["crate"], above, &path[up..]].concat();
            }
        }
        paths
    }
}

/// Reads one path, or a tree of them, and gives the tokens after it.
fn read_tree<'t, 'a>(
    tokens: &'t [&'a str],
    mut path: Vec<&'a str>,
    all: &mut Vec<Vec<&'a str>>,
) -> &'t [&'a str] {
    match tokens {
        ["{", rest @ ..] if !path.is_empty() => {
            let mut rest = rest;
            loop {
                rest = match rest {
                    ["}", after @ ..] => return after,
                    [",", after @ ..] | ["as", _, after @ ..] => after,
                    _ => read_tree(rest, path.clone(), all),
                };
            }
        }
        [part, "::", rest @ ..] if part.starts_with(char::is_alphabetic) && *part != "use" => {
            path.push(part);
            read_tree(rest, path, all)
        }
        // A crate under another name could hide any path.
        [root @ ("crate" | "std"), "as", rest @ ..] => {
            all.push(vec![root, "*"]);
            rest
        }
        [part, rest @ ..] => {
            path.push(part);
            all.push(path);
            rest
        }
        [] => tokens,
    }
}
