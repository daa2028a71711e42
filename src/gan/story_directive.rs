//! Reads the directives of a story, from `@ON` to `@RUMOUR`.

use std::ops::RangeInclusive;

use super::ValueName;
use super::statement::{LineReader, range};
use super::story::{Intent, Trigger, gem_path};
use super::tree::{Node, Opening, WrittenAct};
use crate::base::codes;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::tokens::{Token, TokenKind, plain_text};
use crate::game::{CommandSpec, NOT_IN_MESSAGES};

/// The longest wait of one `@AFTER`. Few games last longer.
const MAX_DELAY: u32 = 100;
/// The most gold or gems that can be asked for. Far less is ever given.
const MAX_AMOUNT: u32 = 1_000_000;

pub(super) const STORY_USAGES: [(&str, &str); 9] = [
    (
        "ON",
        "`@ON CONQUEST`, or `@ON MARK name`; the name is one word",
    ),
    (
        "AFTER",
        "`@AFTER 4` or `@AFTER 3..5`, with turns from 1 to 100",
    ),
    ("MARK", "`@MARK name`; the name is one word"),
    (
        "TELL",
        "`@TELL \"The door stands open.\"`, on one line, with no other \" in it",
    ),
    (
        "RUMOUR",
        "`@RUMOUR \"Lights are seen in {region}.\"`, on one line, with no other \" in it",
    ),
    (
        "GOLD",
        "`@GOLD 100` or `@GOLD 50..100`, with numbers from 1 to a million",
    ),
    (
        "GEMS",
        "`@GEMS 3 water`: a number from 1 to a million, and fire, air, water, earth, astral, death, nature, glamour or blood",
    ),
    (
        "JOIN",
        "`@JOIN commander`, or `@JOIN commander count unit`, such as `@JOIN 34 7 17`",
    ),
    (
        "ATTACK",
        "`@ATTACK commander`, or `@ATTACK commander count unit`, such as `@ATTACK 1912 10 482`",
    ),
];

/// What the arguments of a directive come to.
pub(super) enum Reading {
    Event(Opening),
    Act(WrittenAct),
    /// They do not have the form of its usage.
    Misshapen,
    /// They have a fault that has been reported.
    Refused,
}

impl LineReader<'_> {
    pub(super) fn story_directive(&mut self, name: &str, args: &[Token], span: Span) -> Reading {
        if let Some(open) = args.iter().find(|it| it.kind == TokenKind::Unclosed) {
            self.faults.push(self.unclosed(open));
            return Reading::Refused;
        }
        let act = match (name, args) {
            ("ON" | "AFTER", _) => {
                return opening(name, args).map_or(Reading::Misshapen, Reading::Event);
            }
            ("JOIN" | "ATTACK", [commander, troops @ ..]) if matches!(troops.len(), 0 | 2) => {
                let intent = match name {
                    "JOIN" => Intent::Join,
                    _ => Intent::Attack,
                };
                let known = self.faults.len();
                let lines = self.band(commander, troops, span);
                for fault in &mut self.faults[known..] {
                    let own = format!("`@{name}`");
                    fault.message = fault
                        .message
                        .replace("`#commander`", &own)
                        .replace("`#units`", &own);
                    if fault.code == codes::WRONG_ARGUMENTS {
                        fault.help = Some(
                            format!("write `@{name} commander count unit`, with units by number")
                                .into(),
                        );
                    }
                }
                match lines {
                    Some(lines) => Some(WrittenAct::Band { intent, lines }),
                    None => return Reading::Refused,
                }
            }
            ("TELL", [text]) => self.story_text(text).map(WrittenAct::Tell),
            ("RUMOUR", [text]) => self.story_text(text).map(WrittenAct::Rumour),
            ("MARK", [mark]) => ValueName::new(mark.text).map(WrittenAct::Mark),
            ("GOLD", [gold]) => amount(gold, MAX_AMOUNT).map(WrittenAct::Gold),
            ("GEMS", [gems, path]) => (amount(gems, MAX_AMOUNT).zip(gem_path(path.text)))
                .map(|(gems, path)| WrittenAct::Gems(gems, path)),
            _ => None,
        };
        act.map_or(Reading::Misshapen, Reading::Act)
    }

    /// A band is read as the `#commander` and `#units` that it stands for, so that it is checked as they are.
    fn band(&mut self, commander: &Token, troops: &[Token], line: Span) -> Option<Vec<Node>> {
        let mut statement = |command, args| {
            let read = self.sound_arguments(CommandSpec::find(command)?, args, line);
            read.map(Node::Statement)
        };
        let mut lines = vec![statement("commander", commander.span)?];
        if let [count, unit] = troops {
            lines.push(statement("units", count.span.to(unit.span))?);
        }
        Some(lines)
    }

    fn story_text(&mut self, token: &Token) -> Option<String> {
        let text = plain_text(token.text);
        if let Some(odd) = text.chars().find(|it| NOT_IN_MESSAGES.contains(it)) {
            let fate = match odd {
                '[' | ']' => "it becomes a round bracket",
                _ => "it is left out",
            };
            let cause = format!("the game cannot show `{odd}` in a message, so {fate}");
            let fault = Diagnostic::warning(codes::UNSHOWN_TEXT, self.source, cause);
            (self.faults).push(fault.at(token.span).help("say it another way"));
        }
        (token.kind == TokenKind::Quoted && !text.is_empty()).then_some(text)
    }
}

fn opening(name: &str, args: &[Token]) -> Option<Opening> {
    let is = |token: &Token, word| token.text.eq_ignore_ascii_case(word);
    match (name, args) {
        ("AFTER", [turns]) => amount(turns, MAX_DELAY).map(Opening::After),
        ("ON", [word]) if is(word, "CONQUEST") => Some(Opening::On(Trigger::Conquest)),
        ("ON", [word, mark]) if is(word, "MARK") => {
            ValueName::new(mark.text).map(|it| Opening::On(Trigger::Mark(it)))
        }
        _ => None,
    }
}

fn amount(token: &Token, most: u32) -> Option<RangeInclusive<u32>> {
    range(token.text).filter(|it| *it.start() >= 1 && *it.end() <= most)
}
