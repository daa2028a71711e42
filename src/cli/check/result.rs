//! Prints what a check came to.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::base::diagnostic::Severity;
use crate::base::message::Text;
use crate::base::words::counted;
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::game::{Game, Tables};
use crate::library::bundled_path;
use crate::lint::Findings;
use crate::lint::fix::FixedLine;
use crate::report::diagnostics::{self, Record, printable};

/// Only a file that is no script at all has more, and `--json` still gives every one.
const MAX_SHOWN_OF_A_FILE: usize = 500;

#[derive(Default)]
pub(super) struct CheckResult {
    files: usize,
    strict: bool,
    pub findings: Findings,
    pub changes: Vec<FixedLine>,
    /// The tables that the files were checked against.
    pub tables: Vec<Tables>,
}

#[derive(Serialize)]
struct CheckRecord<'a> {
    passed: bool,
    files: usize,
    games: &'a BTreeSet<Game>,
    errors: usize,
    warnings: usize,
    unverified: usize,
    diagnostics: Vec<Record>,
    fixed: &'a [FixedLine],
    /// Those that are no finding in a file.
    other_warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Failure>,
}

impl CheckResult {
    pub(super) fn new(files: usize, strict: bool) -> Self {
        Self {
            files,
            strict,
            ..Self::default()
        }
    }

    fn count(&self, severity: Severity) -> usize {
        let diagnostics = self.findings.diagnostics.iter();
        diagnostics.filter(|it| it.severity == severity).count()
    }

    pub(super) fn passed(&self) -> bool {
        !self.findings.has_errors() && (!self.strict || self.count(Severity::Warning) == 0)
    }

    pub(super) fn print(&self) -> anyhow::Result<()> {
        let all = &self.findings.diagnostics;
        if console::is_json() {
            let gravest = all.iter().min_by_key(|it| Reverse(it.severity));
            let cause = gravest.filter(|_| !self.passed());
            return console::print_bare_json(&CheckRecord {
                other_warnings: console::warnings(),
                error: cause.map(|it| Failure::of(&it.into())),
                passed: self.passed(),
                files: self.files,
                games: &self.findings.games,
                errors: self.count(Severity::Error),
                warnings: self.count(Severity::Warning),
                unverified: self.findings.unverified.len(),
                diagnostics: diagnostics::records(all, &Text::with_flags),
                fixed: &self.changes,
            });
        }
        self.changes
            .iter()
            .try_for_each(|it| console::print(&shown(it)))?;
        let files = all.chunk_by(|one, other| one.source.name == other.source.name);
        for file in files.take_while(|_| !console::is_closed()) {
            for text in diagnostics::render(file).take(MAX_SHOWN_OF_A_FILE) {
                console::print(&(text + "\n\n"))?;
            }
            if let Some(more @ 1..) = file.len().checked_sub(MAX_SHOWN_OF_A_FILE) {
                let name = printable(&file[0].source.name);
                console::print(&format!(
                    "{name} has {more} more; --json lists them all.\n\n"
                ))?;
            }
        }
        console::print(&self.summary())
    }

    fn summary(&self) -> String {
        let (errors, warnings) = (self.count(Severity::Error), self.count(Severity::Warning));
        let mut text = format!("Checked {}", counted(self.files, "file"));
        if !self.findings.games.is_empty() {
            text += &format!(" for {}", Game::listed(self.findings.games.iter().copied()));
        }
        text += &match errors + warnings {
            0 => ": no errors or warnings.\n".into(),
            _ => format!(
                ": {} and {}.\n",
                counted(errors, "error"),
                counted(warnings, "warning")
            ),
        };
        if self.strict && warnings > 0 {
            text += "With --strict, warnings count as errors.\n";
        }
        if !self.changes.is_empty() {
            text += &format!("Made {}.\n", counted(self.changes.len(), "correction"));
        }
        let own = self
            .findings
            .diagnostics
            .iter()
            .filter(|it| bundled_path(&it.source).is_none());
        if let fixable @ 1.. = own.filter(|it| it.fix.is_some()).count() {
            text += &format!("--fix can correct {fixable} of them.\n");
        }
        if let unverified @ 1.. = self.findings.unverified.len() {
            text += &format!(
                "note: the built-in tables cannot verify {unverified} of the units, items and sites; \
                 --game-data can, in Dominions 4 to 6, and `semirandom library use-data` keeps it.\n"
            );
        }
        text
    }
}

fn shown(change: &FixedLine) -> String {
    let colour = |colour: AnsiColor| Style::new().fg_color(Some(colour.into()));
    let (bold, red, green) = (
        Style::new().bold(),
        colour(AnsiColor::Red),
        colour(AnsiColor::Green),
    );
    let (code, file, line) = (change.code.0, printable(&change.file), change.line);
    let mut text = format!("{bold}fixed[{code}]{bold:#}: {file}:{line}\n");
    for (sign, style, lines) in [('-', red, &change.before), ('+', green, &change.after)] {
        for line in lines.lines() {
            text += &format!(
                "{style}  {sign} {}{style:#}\n",
                printable(&line.replace('\t', " "))
            );
        }
    }
    text + "\n"
}
