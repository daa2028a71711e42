//! Reads one command and its arguments.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::GodName;
use super::tree::{Arg, Role, Statement, WrittenValue};
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span};
use crate::base::tokens::{Token, TokenKind, Tokens, plain_text};
use crate::base::words::counted;
use crate::game::{CommandSpec, Game, NationId, Param, Scope, overlong_name};

/// One file being read, and the faults found so far.
pub(super) struct LineReader<'a> {
    pub source: &'a Arc<Source>,
    pub role: &'a Role,
    pub faults: Vec<Diagnostic>,
}

impl LineReader<'_> {
    pub(super) fn error(&self, code: Code, span: Span, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::error(code, self.source, cause).at(span)
    }

    pub(super) fn warning(&self, code: Code, span: Span, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(code, self.source, cause).at(span)
    }

    /// Records a fault, for a line that then yields nothing.
    pub(super) fn reject<T>(&mut self, fault: Diagnostic) -> Option<T> {
        self.faults.push(fault);
        None
    }

    /// Records an error, for a line that then yields nothing.
    pub(super) fn refuse<T>(
        &mut self,
        code: Code,
        span: Span,
        cause: impl Into<String>,
        remedy: &str,
    ) -> Option<T> {
        self.reject(self.error(code, span, cause).help(remedy))
    }

    /// Reads a line that begins with `#`.
    pub(super) fn command_line(&mut self, line: Span) -> Option<Statement> {
        let source = self.source;
        let mut tokens = Tokens::new(source.slice(line), line.start);
        let mut word = tokens.next()?.span;
        let mut name = source.slice(word)[1..].to_owned();
        // The manuals print `#scale chaos`, and people type `# units`.
        if name.is_empty() || name.eq_ignore_ascii_case("scale") {
            let second = tokens
                .next()
                .map_or(Span::new(word.end, word.end), |second| second.span);
            name = [name.as_str(), source.slice(second)]
                .join("_")
                .trim_start_matches('_')
                .to_owned();
            word = word.to(second);
        }
        let command = self.command(&name, Span::new(word.start + 1, word.end))?;
        self.arguments(command, Span::new(word.end, line.end), line)
    }

    /// The command that `name` is, or was plainly meant to be, if this file may use it.
    pub(super) fn command(&mut self, name: &str, span: Span) -> Option<&'static CommandSpec> {
        let command = CommandSpec::find(name).or_else(|| self.meant_command(name, span))?;
        match self.misplaced(command, span) {
            Some(fault) => self.reject(fault),
            None => Some(command),
        }
    }

    /// Reports an unknown command, and gives the one that it is read as, if any.
    fn meant_command(&mut self, name: &str, span: Span) -> Option<&'static CommandSpec> {
        let cause = format!("there is no command `#{name}`");
        let unknown = self.warning(codes::UNKNOWN_COMMAND, span, cause);
        if let Some(scale) = opposite_scale(name) {
            let remedy = format!("write `#scale_{scale}` with the opposite sign; it is left out");
            return self.reject(unknown.help(remedy));
        }
        let meant = CommandSpec::meant_by(name);
        let Some(meant) = meant.filter(|it| self.misplaced(it, span).is_none()) else {
            let remedy = "correct it, or begin the line with `--`; it is left out";
            return self.reject(unknown.help(remedy));
        };
        // Leaving out a misspelt `#commander` would hand its gear to the one before.
        if !meant.is_surely(name) && !meant.makes_commander() {
            let remedy = format!("did you mean `#{}`? It is left out", meant.name);
            return self.reject(unknown.help(remedy));
        }
        let remedy = format!("did you mean `#{}`? It is read as that", meant.name);
        self.faults.push(unknown.help(remedy).fix(span, meant.name));
        Some(meant)
    }

    fn misplaced(&self, command: &CommandSpec, span: Span) -> Option<Diagnostic> {
        let name = command.name;
        let in_province = matches!(self.role, Role::Province(_));
        Some(match (name, command.scope) {
            ("land" | "setland", _) => self
                .error(codes::LAND_IN_BODY, span, format!("`#{name}` would send the rest of the script to another province"))
                .help("delete the line: the province is chosen for you, by the file name's `R` or `A`"),
            ("nostart", _) => self
                .warning(codes::MISPLACED_COMMAND, span, "`#nostart` is written for you")
                .help("delete the line"),
            ("allies", _) | (_, Scope::God) if in_province => self
                .error(codes::MISPLACED_COMMAND, span, format!("`#{name}` does not belong in a province script"))
                .help("move it to a .god file"),
            ("computerplayer" | "specstart" | "allowedplayer", _) if !in_province => self
                .warning(codes::MISPLACED_COMMAND, span, format!("`#{name}` is written for you"))
                .help("delete the line"),
            ("landname" | "allies", _) => return None,
            (_, Scope::Map) => self
                .error(codes::MISPLACED_COMMAND, span, format!("`#{name}` acts on the whole map, which a script may not"))
                .help("move it to the .map file"),
            _ => return None,
        })
    }

    /// `args` is the part of `line` after the command's name.
    pub(super) fn arguments(
        &mut self,
        command: &'static CommandSpec,
        args: Span,
        line: Span,
    ) -> Option<Statement> {
        // A faulty commander keeps its place, or the linter would take its gear for that of the one before.
        let stand_in = command.makes_commander().then(|| Statement {
            command,
            args: Vec::new(),
            comment: None,
            span: line,
        });
        self.sound_arguments(command, args, line).or(stand_in)
    }

    pub(super) fn sound_arguments(
        &mut self,
        command: &'static CommandSpec,
        args: Span,
        line: Span,
    ) -> Option<Statement> {
        let source = self.source;
        let mut reader = Tokens::new(source.slice(args), args.start);
        let all: Vec<Token> = reader.by_ref().collect();
        if let Some(open) = all.iter().find(|token| token.kind == TokenKind::Unclosed) {
            return self.reject(self.unclosed(open));
        }
        let params = written_params(command);
        let mut tokens = self.without_nation(command, &all)?.to_vec();
        self.quote_bare_name(params, &mut tokens);
        if tokens.len() != params.len() {
            let span = tokens
                .first()
                .zip(tokens.last())
                .map_or(line, |(first, last)| first.span.to(last.span));
            let cause = format!(
                "`#{}` takes {}, but has {}",
                command.name,
                count(params.len()),
                tokens.len()
            );
            return self.refuse(codes::WRONG_ARGUMENTS, span, cause, &self.usage(command));
        }
        let values = params
            .iter()
            .zip(&tokens)
            .map(|(&param, token)| self.argument(command, param, token));
        let values = values.collect::<Option<_>>()?;
        let comment = reader.comment();
        // A dash from a word processor stands for `--`, but between two numbers it is meant as a range.
        if let Some(low) = tokens.last().and_then(Token::number)
            && let Some(high) = comment.and_then(|it| it.parse::<i64>().ok())
            && low < high
            && params.last().is_some_and(|it| it.takes_range())
            && !source.slice(args).contains("--")
        {
            let cause = format!("the dash begins a comment, so {high} is not read");
            let fault = self.warning(codes::WRONG_ARGUMENTS, args, cause);
            self.faults
                .push(fault.help(format!("for a range, write `{low}..{high}`")));
        }
        Some(Statement {
            command,
            args: values,
            comment: comment.map(plain_text),
            span: line,
        })
    }

    pub(super) fn unclosed(&self, open: &Token) -> Diagnostic {
        let name = open.text.split("--").next().unwrap_or("").trim_end();
        let end = open.span.end - open.text.len() + name.len();
        // An apostrophe at the end is the closing quote, typed without Shift.
        let name = name.strip_suffix('\'').unwrap_or(name);
        let closing = Span::new(open.span.end - open.text.len() + name.len(), end);
        let cause = "this quote is never closed";
        let fault = self.error(codes::UNCLOSED_QUOTE, open.span, cause);
        if name.is_empty() {
            return fault.help("put a quote at each end of the name");
        }
        fault.help(format!("write \"{name}\"")).fix(closing, "\"")
    }

    /// Checks and removes the nation that a god's command, or `#allies`, begins with.
    fn without_nation<'t, 'a>(
        &mut self,
        command: &CommandSpec,
        tokens: &'t [Token<'a>],
    ) -> Option<&'t [Token<'a>]> {
        let own = match self.role {
            Role::God(GodName { nation, .. }) => *nation,
            _ => None,
        };
        let names_nation = command.scope == Scope::God && tokens.len() >= command.params.len();
        let Some((first, given)) = tokens
            .first()
            .and_then(|first| Some((first, first.number()?)))
        else {
            return Some(tokens);
        };
        match own {
            Some(NationId(own)) if names_nation && given != i64::from(own) => {
                let cause = format!(
                    "`#{}` is for nation {given}, but the file name says {own}",
                    command.name
                );
                // Beside the right god, the line was copied from another script; a wrong god may mean a wrong file name.
                let fault = if command.makes_commander() {
                    self.error(codes::WRONG_NATION, first.span, cause)
                        .help(format!("write {own}, or rename the file"))
                } else {
                    self.warning(codes::WRONG_NATION, first.span, cause)
                        .help(format!("write {own}; it is read as that"))
                        .fix(first.span, own.to_string())
                };
                self.faults.push(fault);
            }
            None if names_nation => {
                let cause = format!(
                    "`#{}` names a nation, in a script that is for any",
                    command.name
                );
                return self.refuse(codes::WRONG_NATION, first.span, cause, &self.usage(command));
            }
            // A lone number that is the nation's own means that the value, not the nation, was left out.
            Some(NationId(own))
                if command.scope == Scope::God && tokens.len() == 1 && given == i64::from(own) =>
            {
                return Some(&[]);
            }
            _ => {}
        }
        Some(&tokens[names_nation.into()..])
    }

    /// Joins the words of a name that lacks its quotes into one token.
    fn quote_bare_name<'a>(&mut self, params: &[Param], tokens: &mut Vec<Token<'a>>)
    where
        Self: 'a,
    {
        if !params.last().is_some_and(|it| it.takes_name()) {
            return;
        }
        let start = params.len() - 1;
        let words = tokens.get(start..).unwrap_or(&[]);
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return;
        };
        if first.text.starts_with(char::is_alphabetic)
            && words.iter().all(|word| word.kind == TokenKind::Word)
        {
            let span = first.span.to(last.span);
            let source = self.source;
            let text = source.slice(span);
            let fault = self.warning(codes::MISSING_QUOTES, span, "a name needs quotes");
            self.faults.push(
                fault
                    .help(format!("write \"{text}\""))
                    .fix(span, format!("\"{text}\"")),
            );
            tokens.splice(
                start..,
                [Token {
                    kind: TokenKind::Quoted,
                    text,
                    span,
                }],
            );
        }
    }

    fn argument(&mut self, command: &CommandSpec, param: Param, token: &Token) -> Option<Arg> {
        let range = token
            .text
            .split_once("..")
            .and_then(|(low, high)| Some((low.parse().ok()?, high.parse().ok()?)));
        let name = plain_text(token.text);
        if let Some(fault) =
            overlong_name(&name, self.source, token.span).filter(|_| param.takes_name())
        {
            return self.reject(fault);
        }
        let value = match (token.kind, token.number(), range) {
            (TokenKind::Quoted, ..) if param.takes_name() && !name.trim().is_empty() => {
                WrittenValue::Name(name)
            }
            (_, Some(number), _) if param.takes_number() => WrittenValue::Number(number),
            (TokenKind::Word, _, Some((low, high))) if param.takes_range() => {
                WrittenValue::Range(low, high)
            }
            _ => {
                let written = self.source.slice(token.span);
                let cause = format!(
                    "`#{}` needs {} here, not `{written}`",
                    command.name,
                    param.placeholder()
                );
                let remedy = self.usage(command);
                return self.refuse(codes::WRONG_ARGUMENTS, token.span, cause, &remedy);
            }
        };
        let (least, most) = match param {
            Param::Amount(least, most) => (least, most),
            Param::Scale => (-Game::Dom6.max_scale(), Game::Dom6.max_scale()),
            _ => (0, u32::MAX.into()),
        };
        let (low, high) = value.bounds().unwrap_or((least, most));
        if low > high {
            let fault = self.error(codes::OUT_OF_RANGE, token.span, "this range runs backwards");
            return self.reject(
                fault
                    .help(format!("write `{high}..{low}`"))
                    .fix(token.span, format!("{high}..{low}")),
            );
        }
        if low < least || high > most {
            let cause = format!("{} is out of range for `#{}`", token.text, command.name);
            let remedy = format!("use {least} to {most}");
            return self.refuse(codes::OUT_OF_RANGE, token.span, cause, &remedy);
        }
        Some(Arg {
            param,
            value,
            span: token.span,
        })
    }

    fn usage(&self, command: &CommandSpec) -> String {
        let has_nation = matches!(self.role, Role::God(name) if name.nation.is_some());
        command.usage(match has_nation && command.scope == Scope::God {
            true => command.params,
            false => written_params(command),
        })
    }
}

/// The parameters that a script gives. The expander adds the province of `#landname` and the nation of a god.
pub(super) fn written_params(command: &CommandSpec) -> &'static [Param] {
    &command.params[usize::from(command.scope == Scope::God || command.name == "landname")..]
}

/// The game has a command for only one end of each scale, and `#scale_luck` is no slip for `#scale_unluck`.
fn opposite_scale(command: &str) -> Option<&'static str> {
    Some(match command.to_ascii_lowercase().strip_prefix("scale_")? {
        "order" => "chaos",
        "prod" | "production" | "productivity" => "lazy",
        "heat" | "hot" => "cold",
        "growth" => "death",
        "luck" => "unluck",
        "magic" => "unmagic",
        _ => return None,
    })
}

fn count(arguments: usize) -> String {
    match arguments {
        0 => "no arguments".into(),
        _ => counted(arguments, "argument"),
    }
}

/// Reads `3`, `2..3`, `3..` or `..3`.
pub(super) fn range(text: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| {
        if text.is_empty() {
            Some(open)
        } else {
            text.parse().ok()
        }
    };
    Some(end(low, 0)?..=end(high, u32::MAX)?).filter(|range| !range.is_empty())
}
