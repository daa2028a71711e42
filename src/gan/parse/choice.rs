//! `@n` and the lines that it counts.

use super::ScriptParser;
use crate::base::codes;
use crate::base::source::{Line, Span};
use crate::base::tokens::{TokenKind, Tokens, is_quote, plain_text, starts_comment};
use crate::game::overlong_name;
use crate::gan::ValueName;
use crate::gan::directive::{CountedLines, Directive};
use crate::gan::tree::{Branch, Fork, Node, ValueSource};

/// The directives that can be an option of a bare `@n`.
const OPTIONS: [&str; 11] = [
    "RANDOM", "INCLUDE", "TREASURE", "TELL", "RUMOUR", "GOLD", "GEMS", "JOIN", "ATTACK", "MARK",
    "LANDMARK",
];

impl ScriptParser<'_> {
    pub(super) fn choice(&mut self, span: Span, count: usize, options: &CountedLines) {
        let (command, value) = match options {
            CountedLines::Lines => (None, None),
            CountedLines::Arguments(word) => (Some(self.reader.command_word(*word)), None),
            CountedLines::DrawnValues(name) => (None, Some(name)),
        };
        let are_arguments = !matches!(options, CountedLines::Lines);
        let (mut branches, mut has_blank) = (Vec::new(), false);
        while branches.len() < count {
            let Some(&line) = self
                .lines
                .first()
                .filter(|line| can_be_option(line, are_arguments))
            else {
                let of_commanders = command.flatten().is_some_and(|it| it.makes_commander());
                self.count_too_high(span, count, &branches, of_commanders);
                break;
            };
            self.next_line();
            if line.text.is_empty() && !std::mem::replace(&mut has_blank, true) {
                let cause = format!("`@{count}` counts an empty line as an option");
                let fault = self.reader.warning(codes::COUNT_TOO_HIGH, span, cause);
                let remedy = "delete the line, lower the count, or write `-- nothing` there if that is meant";
                self.reader
                    .faults
                    .push(fault.related(line.span, "this line").help(remedy));
            }
            let node = match command {
                _ if line.text.is_empty() || starts_comment(line.text) => self.plain_line(line),
                _ if value.is_some() => value.and_then(|name| self.value(name, line)),
                Some(command) => command
                    .and_then(|it| self.reader.arguments(it, line.span, line.span))
                    .map(Node::Statement),
                None if line.text.starts_with('@') => match self.reader.directive(line.span) {
                    Some(Directive::Node(node)) => Some(node),
                    _ => None,
                },
                None => self.plain_line(line),
            };
            let node = node.and_then(|it| self.allowed(it, line.span));
            branches.push(Branch {
                weight: 1,
                body: node.into_iter().collect(),
            });
        }
        if are_arguments && branches.len() == count {
            self.count_too_low(span, count);
        }
        self.body.push(Node::Fork(Fork {
            span,
            condition: None,
            branches,
        }));
    }

    /// An option of `@n SET`.
    fn value(&mut self, name: &ValueName, line: Line) -> Option<Node> {
        let (source, span) = (self.reader.source, line.span);
        let text = match Vec::from_iter(Tokens::new(line.text, span.start))[..] {
            [token] if token.kind == TokenKind::Quoted => plain_text(token.text),
            _ => String::new(),
        };
        if text.trim().is_empty() {
            let cause = "a value is one name in quotes";
            let remedy = "write it like \"Fafnir\"";
            self.fail(codes::WRONG_ARGUMENTS, span, cause, remedy);
            return None;
        }
        if let Some(fault) = overlong_name(&text, source, span) {
            return self.reader.reject(fault);
        }
        Some(Node::Set {
            name: name.clone(),
            from: ValueSource::Text { text, span },
        })
    }

    fn count_too_high(&mut self, span: Span, count: usize, found: &[Branch], of_commanders: bool) {
        let options = found
            .iter()
            .rposition(|branch| !branch.body.is_empty())
            .map_or(0, |last| last + 1);
        let mut remedy = match options {
            0 => format!("put its {count} options on the lines after it"),
            _ => format!("write `@{options}`, or add the missing options"),
        };
        if of_commanders && !self.lines.is_empty() {
            remedy += "; to give each commander its own items or troops, use `@PICK`";
        }
        let fault = match self.lines.first() {
            Some(spoiled) => {
                let number = self.line_count - self.lines.len() + 1;
                let cause =
                    format!("`@{count}` counts line {number} as an option, which it cannot be");
                self.reader
                    .error(codes::COUNT_TOO_HIGH, span, cause)
                    .related(spoiled.span, "this line would be swallowed")
            }
            None => {
                let cause = format!(
                    "`@{count}` needs {count} lines after it, but the file ends after {}",
                    found.len()
                );
                self.reader.error(codes::COUNT_TOO_HIGH, span, cause)
            }
        };
        self.reader.faults.push(fault.help(remedy));
    }

    /// Reports and skips the lines after a choice that look like more of its options.
    fn count_too_low(&mut self, span: Span, count: usize) {
        let is_option = |line: &&Line| {
            line.text
                .starts_with(|first: char| first.is_ascii_digit() || is_quote(first))
        };
        let directive = self.line_count - self.lines.len() - count;
        let (extra, rest) = self
            .lines
            .split_at(self.lines.iter().take_while(is_option).count());
        self.lines = rest;
        for line in extra {
            let cause = format!(
                "this option is never picked, as the `@{count}` on line {directive} counts only {count}"
            );
            let fault = self
                .reader
                .warning(codes::COUNT_TOO_LOW, line.span, cause)
                .related(span, "the count is here");
            self.reader.faults.push(fault.help(format!(
                "write `@{}`, or delete the line",
                count + extra.len()
            )));
        }
    }
}

fn can_be_option(line: &Line, after_command: bool) -> bool {
    match line.text.strip_prefix('@') {
        Some(directive) => {
            let word = Tokens::new(directive, 0)
                .next()
                .map_or("", |word| word.text);
            !after_command && OPTIONS.iter().any(|name| name.eq_ignore_ascii_case(word))
        }
        None => !(after_command && line.text.starts_with('#')),
    }
}
