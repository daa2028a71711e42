//! Splits a mod into its blocks of commands.

use std::sync::Arc;

use crate::base::codes::MOD_SYNTAX;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span};
use crate::base::tokens::{Token, TokenKind, Tokens};

/// What `#new` and `#select` can be followed by. Those after the first five matter only as having a `#name` too.
const KINDS: [&str; 13] = [
    "monster", "item", "site", "nation", "poptype", "weapon", "armor", "spell", "event", "merc",
    "nametype", "bless", "template",
];

pub(super) struct Command<'a> {
    /// In lower case, without the `#`.
    pub name: String,
    pub arguments: Vec<Token<'a>>,
    pub span: Span,
}

impl<'a> Command<'a> {
    pub(super) fn number<T: TryFrom<i64>>(&self, place: usize) -> Option<T> {
        self.arguments.get(place)?.number()?.try_into().ok()
    }

    pub(super) fn text(&self) -> Option<&'a str> {
        let first = self
            .arguments
            .first()
            .filter(|token| token.number().is_none());
        first
            .map(|token| token.text.trim())
            .filter(|text| !text.is_empty())
    }
}

pub(super) struct Block<'a> {
    pub kind: &'static str,
    /// `#new`, not `#select`.
    pub is_new: bool,
    pub head: Command<'a>,
    pub body: Vec<Command<'a>>,
}

pub(super) fn read<'a>(
    source: &'a Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut open = false;
    let commands = commands(source, diagnostics);
    let mut unclosed = |block: &Block| {
        let cause = format!("this #{} has no #end", block.head.name);
        let warning = Diagnostic::warning(MOD_SYNTAX, source, cause);
        diagnostics.push(
            warning
                .at(block.head.span)
                .help("add #end after its last command"),
        );
    };
    for command in commands {
        let rest = command
            .name
            .strip_prefix("new")
            .or_else(|| command.name.strip_prefix("select"));
        if let Some(kind) = KINDS.into_iter().find(|&kind| Some(kind) == rest) {
            blocks
                .last()
                .filter(|_| open)
                .into_iter()
                .for_each(&mut unclosed);
            blocks.push(Block {
                kind,
                is_new: command.name.starts_with("new"),
                head: command,
                body: Vec::new(),
            });
            open = true;
        } else if command.name == "end" {
            open = false;
        } else if let Some(block) = blocks.last_mut().filter(|_| open) {
            block.body.push(command);
        }
    }
    blocks
        .last()
        .filter(|_| open)
        .into_iter()
        .for_each(unclosed);
    blocks
}

fn commands<'a>(source: &'a Arc<Source>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Command<'a>> {
    let mut commands: Vec<Command> = Vec::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if !line.text.starts_with('#') {
            continue;
        }
        for token in Tokens::new(line.text, line.span.start) {
            if let Some(name) = token
                .text
                .strip_prefix('#')
                .filter(|_| token.kind == TokenKind::Word)
            {
                commands.push(Command {
                    name: name.to_lowercase(),
                    arguments: Vec::new(),
                    span: token.span,
                });
            } else if let Some(command) = commands.last_mut() {
                // Only a command's first argument is text, and a name never spans lines.
                let spans_lines = token.kind == TokenKind::Unclosed
                    && command.arguments.is_empty()
                    && command.name != "name";
                if spans_lines && !lines.any(|line| line.text.contains('"')) {
                    let cause = "this quote is never closed, so the rest of the mod is not read";
                    let warning = Diagnostic::warning(MOD_SYNTAX, source, cause);
                    diagnostics.push(warning.at(token.span).help("end the text with \""));
                }
                command.span = command.span.to(token.span);
                command.arguments.push(token);
            }
        }
    }
    commands
}
