//! Collects diagnostics, and keeps one slip that is repeated a thousand times from burying the rest.

use std::collections::BTreeMap;

use crate::base::codes::Code;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::mapfile::{Command, MapFile};

const MOST_OF_A_KIND: usize = 12;

#[derive(Default)]
pub(super) struct FaultLog {
    kinds: BTreeMap<(String, Code, Severity), Alike>,
}

#[derive(Default)]
struct Alike {
    shown: Vec<Diagnostic>,
    left_out: usize,
}

impl FaultLog {
    pub(super) fn add(&mut self, diagnostic: Diagnostic) {
        let kind = self
            .kinds
            .entry((
                diagnostic.source.name.clone(),
                diagnostic.code,
                diagnostic.severity,
            ))
            .or_default();
        if kind.shown.len() < MOST_OF_A_KIND {
            kind.shown.push(diagnostic);
        } else {
            kind.left_out += 1;
        }
    }

    pub(super) fn sorted(self, files: &[MapFile]) -> Vec<Diagnostic> {
        let mut all = Vec::new();
        for Alike {
            mut shown,
            left_out,
        } in self.kinds.into_values()
        {
            if let Some(last) = shown.last_mut().filter(|_| left_out > 0) {
                last.message += &format!(" (and {left_out} more of this kind)");
            }
            all.extend(shown);
        }
        all.sort_by_key(|it| {
            (
                files
                    .iter()
                    .position(|file| file.source.name == it.source.name),
                it.span,
            )
        });
        all
    }
}

impl MapFile {
    /// A diagnostic on the first line of a command, or on the whole file.
    pub(super) fn fault<'a>(
        &self,
        severity: Severity,
        code: Code,
        command: impl Into<Option<Command<'a>>>,
        message: impl Into<String>,
    ) -> Diagnostic {
        let span = command.into().map(|command| {
            let mut span = command.span;
            span.end -= command
                .rest
                .find('\n')
                .map_or(0, |at| command.rest.len() - at);
            span
        });
        Diagnostic {
            severity,
            span,
            ..self.error(code, message)
        }
    }
}
