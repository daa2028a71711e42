//! Splits a mod into its blocks of commands.

use std::sync::Arc;

use crate::base::codes::MOD_SYNTAX;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Line, Source, Span};
use crate::base::tokens::{Token, TokenKind, Tokens, is_quote};

/// What `#new` and `#select` can be followed by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlockKind {
    Monster,
    Item,
    Site,
    Nation,
    Poptype,
    Event,
    Armour,
    /// Such a block is told apart only so that its `#name` is not taken for another's.
    Unread,
}

impl BlockKind {
    fn opened_by(command: &str) -> Option<Self> {
        let word = command
            .strip_prefix("new")
            .or(command.strip_prefix("select"));
        Some(match word? {
            "monster" => Self::Monster,
            "item" => Self::Item,
            "site" => Self::Site,
            "nation" => Self::Nation,
            "poptype" => Self::Poptype,
            "event" => Self::Event,
            "armor" => Self::Armour,
            "weapon" | "spell" | "merc" | "nametype" | "bless" | "template" => Self::Unread,
            _ => return None,
        })
    }
}

/// The commands that speak of the whole mod, wherever they stand.
const GENERAL: [&str; 3] = ["modname", "disableoldnations", "clearallitems"];

pub(super) struct ModCommand<'a> {
    /// The name in lower case, without the `#`.
    pub name: String,
    pub arguments: Vec<Token<'a>>,
    pub span: Span,
}

impl<'a> ModCommand<'a> {
    pub(super) fn number<T: TryFrom<i64>>(&self, index: usize) -> Option<T> {
        self.arguments.get(index)?.number()?.try_into().ok()
    }

    pub(super) fn text(&self) -> Option<&'a str> {
        let first = self.arguments.first().filter(|it| it.number().is_none())?;
        Some(first.text.trim()).filter(|text| !text.is_empty())
    }
}

pub(super) struct ModBlock<'a> {
    pub kind: BlockKind,
    /// `#new`, not `#select`.
    pub is_new: bool,
    pub head: ModCommand<'a>,
    pub body: Vec<ModCommand<'a>>,
}

pub(super) enum ModPart<'a> {
    General(ModCommand<'a>),
    Block(ModBlock<'a>),
}

/// The parts of a mod, in the order in which they take effect.
pub(super) fn read<'a>(
    source: &'a Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<ModPart<'a>> {
    let (mut parts, mut open) = (Vec::new(), None::<ModBlock>);
    let commands = commands(source, diagnostics);
    let mut unclosed = |block: ModBlock<'a>| {
        let cause = format!("this #{} has no #end", block.head.name);
        let warning = Diagnostic::warning(MOD_SYNTAX, source, cause).at(block.head.span);
        diagnostics.push(warning.help("add #end after its last command"));
        ModPart::Block(block)
    };
    for command in commands {
        if let Some(kind) = BlockKind::opened_by(&command.name) {
            let block = ModBlock {
                kind,
                is_new: command.name.starts_with("new"),
                head: command,
                body: Vec::new(),
            };
            parts.extend(open.replace(block).map(&mut unclosed));
        } else if GENERAL.contains(&command.name.as_str()) {
            parts.push(ModPart::General(command));
        } else if command.name == "end" {
            parts.extend(open.take().map(ModPart::Block));
        } else if let Some(block) = &mut open {
            block.body.push(command);
        }
    }
    parts.extend(open.map(unclosed));
    for part in &parts {
        if let ModPart::Block(block) = part
            && !matches!(block.kind, BlockKind::Event | BlockKind::Unread)
        {
            diagnostics.extend(
                block
                    .body
                    .iter()
                    .filter_map(|it| misread_argument(it, source)),
            );
        }
    }
    parts
}

fn commands<'a>(source: &'a Arc<Source>, diagnostics: &mut Vec<Diagnostic>) -> Vec<ModCommand<'a>> {
    let mut commands: Vec<ModCommand> = Vec::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if !line.text.starts_with('#') {
            continue;
        }
        let mut tokens = Tokens::new(line.text, line.span.start);
        while let Some(token) = tokens.next() {
            if let (TokenKind::Word, Some(name)) = (token.kind, token.text.strip_prefix('#')) {
                commands.push(ModCommand {
                    name: name.to_lowercase(),
                    arguments: Vec::new(),
                    span: token.span,
                });
            } else if let Some(command) = commands.last_mut() {
                // Only a command's first argument is text, and a name never spans lines.
                let spans_lines = token.kind == TokenKind::Unclosed
                    && command.arguments.is_empty()
                    && !["name", "modname"].contains(&command.name.as_str());
                if spans_lines {
                    let is_curled = !source.slice(token.span).starts_with('"');
                    if let Some(rest) = lines.find_map(|line| after_closing(line, is_curled)) {
                        tokens = rest;
                    } else {
                        let cause =
                            "this quote is never closed, so the rest of the mod is not read";
                        let warning = Diagnostic::warning(MOD_SYNTAX, source, cause);
                        diagnostics.push(warning.at(token.span).help("end the text with \""));
                    }
                }
                command.span = command.span.to(token.span);
                command.arguments.push(token);
            }
        }
    }
    commands
}

/// What follows the quote with which `line` closes an open text. Curly quotes are plain text after a straight one.
fn after_closing(line: Line<'_>, is_curled: bool) -> Option<Tokens<'_>> {
    let (_, rest) = (line.text).split_once(|it| it == '"' || is_curled && is_quote(it))?;
    Some(Tokens::new(rest, line.span.end - rest.len()))
}

/// Warns of a first argument that would be passed over, or read only in part.
fn misread_argument(command: &ModCommand, source: &Arc<Source>) -> Option<Diagnostic> {
    let (first, others) = command.arguments.split_first()?;
    let (name, word) = (command.name.as_str(), first.text);
    let is_figure = word
        .trim_start_matches('-')
        .starts_with(|it: char| it.is_ascii_digit());
    // A nation's colours are the only fractions.
    let (cause, remedy) = if first.kind != TokenKind::Word || name.ends_with("color") {
        return None;
    } else if name == "name" && !others.is_empty() {
        (
            format!("this name has no quotes, so only `{word}` is read"),
            "put it in quotes",
        )
    } else if is_figure && first.number().is_none() {
        (
            format!("#{name} cannot be `{word}`"),
            "write a whole number, and `--` before any comment",
        )
    } else {
        return None;
    };
    Some(
        Diagnostic::warning(MOD_SYNTAX, source, cause)
            .at(command.span)
            .help(remedy),
    )
}
