//! Turns a script's lines into a tree. The parser always returns one, with every fault beside it.

mod block;
mod choice;
mod event;

use std::sync::Arc;

use super::directive::{Directive, HeaderField};
use super::statement::LineReader;
use super::tree::{Header, Node, Role, Script};
use super::{GodName, ProvinceName, description_in, leftovers};
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::text;
use crate::base::rng::hash;
use crate::base::source::{Line, Source, Span, stem_before};
use crate::base::tokens::{plain_text, starts_comment};
use crate::game::CommandSpec;
use block::{BlockKind, OpenBlock};

pub(super) const MAX_NESTING: usize = 32;
/// The opening of a comment that is for the script's readers, and stays out of maps.
const AUTHORS_NOTE: &str = "--!";

impl Script {
    /// Whether a file of this name is a script, god or fragment. Notepad may have added `.txt`.
    pub(crate) fn is_script_file(file_name: &str) -> bool {
        split_extension(file_name).is_some()
    }

    /// Whether a file of this name is a script or god, and so no fragment.
    pub(crate) fn is_whole_script_file(file_name: &str) -> bool {
        split_extension(file_name).is_some_and(|(_, extension)| extension != ".inc")
    }

    /// A file with any other extension is read as a province script.
    pub(crate) fn parse(source: &Arc<Source>) -> (Self, Vec<Diagnostic>) {
        let file_name = source.file_name();
        let any_stem = file_name.rsplit_once('.').map_or(file_name, |(it, _)| it);
        let (stem, extension) = split_extension(file_name).unwrap_or((any_stem, ".gan"));
        let mut faults = Vec::new();
        let role = match extension {
            ".god" => Role::God(GodName::parse(stem, source, &mut faults)),
            ".inc" => Role::Fragment,
            _ => Role::Province(ProvinceName::parse(stem, source, &mut faults)),
        };
        let mut lines: Vec<Line> = source.lines().collect();
        while lines.pop_if(|line| line.text.is_empty()).is_some() {}
        let mut parser = ScriptParser {
            reader: LineReader {
                source,
                role: &role,
                faults,
            },
            header: Header {
                description: description(&lines),
                ..Header::default()
            },
            lines: &lines,
            line_count: lines.len(),
            body: Vec::new(),
            open: Vec::new(),
            arounds: Vec::new(),
        };
        parser.run();
        let ScriptParser {
            reader: LineReader { mut faults, .. },
            header,
            body,
            ..
        } = parser;
        doubt_nation_fixes(&mut faults);
        leftovers::offer_fixes(&lines, &mut faults);
        let broken = faults.iter().any(Diagnostic::is_error);
        (
            Self {
                source: Arc::clone(source),
                stem: stem.to_owned(),
                stem_hash: hash(stem.trim_end_matches('_').to_ascii_lowercase().as_bytes()),
                role,
                header,
                body,
                broken,
            },
            faults,
        )
    }
}

/// Once the `#god` itself is for another nation, it may be the file's name that is wrong.
fn doubt_nation_fixes(faults: &mut [Diagnostic]) {
    let wrong: Vec<_> = faults
        .iter_mut()
        .filter(|it| it.code == codes::WRONG_NATION)
        .collect();
    if wrong.iter().any(|it| it.is_error()) {
        wrong.into_iter().for_each(|it| it.fix = None);
    }
}

/// Why two directives of a header cannot both hold.
fn clash(header: &Header) -> Option<&'static str> {
    match (header.quest, header.each, header.garrison.is_some()) {
        (true, true, _) => Some("a quest is placed only once, so it cannot have `@EACH`"),
        (true, _, true) => Some("a garrison has no prize, so it cannot have `@QUEST`"),
        (_, true, true) => {
            Some("garrisons stand round every start already, so one cannot have `@EACH`")
        }
        (false, true, _) | (false, _, true) if header.centre => {
            Some("a script that lies round every start cannot have `@CENTRE`")
        }
        (true, ..) | (_, true, _) | (.., true) if header.throne.is_some() => {
            Some("a throne's place cannot have `@QUEST`, `@EACH` or `@GARRISON`")
        }
        _ => None,
    }
}

fn split_extension(file_name: &str) -> Option<(&str, &'static str)> {
    [".gan", ".god", ".inc"]
        .into_iter()
        .find_map(|end| Some((stem_before(file_name, end)?, end)))
}

fn comment_text(line: &Line<'_>) -> Option<String> {
    let is_written = starts_comment(line.text) && !line.text.starts_with(AUTHORS_NOTE);
    is_written.then(|| plain_text(line.text.trim_start_matches(['-', '–', '—'])))
}

/// The description among the opening comments. An outpost's own does not count.
fn description(lines: &[Line]) -> Option<String> {
    let opens_outpost = |line: &Line| {
        let word = line.text.split_whitespace().next().unwrap_or_default();
        ["@AROUND", "@AFAR"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(word))
    };
    let top = (lines.iter()).take_while(|line| !line.text.starts_with('#') && !opens_outpost(line));
    let comments = Vec::from_iter(top.filter_map(comment_text));
    description_in(comments.iter().map(String::as_str)).map(String::from)
}

struct ScriptParser<'a> {
    reader: LineReader<'a>,
    /// The lines not yet read.
    lines: &'a [Line<'a>],
    line_count: usize,
    header: Header,
    body: Vec<Node>,
    open: Vec<OpenBlock>,
    /// The line of each `@AROUND` and `@AFAR`.
    arounds: Vec<Span>,
}

impl<'a> ScriptParser<'a> {
    fn run(&mut self) {
        if self.reader.source.text.contains('\0') {
            let cause = "this is not a text file";
            let fault = Diagnostic::error(codes::STRAY_LINE, self.reader.source, cause);
            return self
                .reader
                .faults
                .push(fault.help("save the script as plain text"));
        }
        while let Some(line) = self.next_line() {
            if line.text.starts_with('@') {
                self.directive(line.span);
            } else {
                let node = self.plain_line(line);
                let node = node.and_then(|it| self.allowed(it, line.span));
                self.body.extend(node);
            }
        }
        while let Some(block) = self.open.last() {
            let cause = "this block is never closed";
            let remedy = "put `@END` after its last line";
            self.fail(codes::UNBALANCED_BLOCK, block.span, cause, remedy);
            self.close();
        }
        self.finish_realm();
        let says_nothing = self
            .body
            .iter()
            .all(|node| matches!(node, Node::Comment(_)))
            && self.header.throne.is_none();
        if says_nothing
            && *self.reader.role != Role::Fragment
            && !self.reader.faults.iter().any(Diagnostic::is_error)
        {
            let cause = "the script has no commands";
            let fault = Diagnostic::error(codes::EMPTY_SCRIPT, self.reader.source, cause);
            self.reader
                .faults
                .push(fault.help(text!("add some; {command:new} writes an example")));
        }
    }

    fn next_line(&mut self) -> Option<Line<'a>> {
        self.lines.split_off_first().copied()
    }

    fn plain_line(&mut self, line: Line) -> Option<Node> {
        if line.text.starts_with('#') {
            return self.reader.command_line(line.span).map(Node::Statement);
        }
        if line.text.is_empty() || starts_comment(line.text) {
            return comment_text(&line)
                .map(leftovers::escaped_comment)
                .map(Node::Comment);
        }
        let cause = "this line is not a command, and is left out";
        let fault = self.reader.warning(codes::STRAY_LINE, line.span, cause);
        let first = line.text.split_whitespace().next().unwrap_or("");
        self.reader.reject(match CommandSpec::find(first) {
            Some(command) => fault.help(format!(
                "write `#{}`, or begin the line with `--` to switch it off",
                command.name
            )),
            None => fault.help("begin it with `--` if it is a comment"),
        })
    }

    fn fail(&mut self, code: Code, span: Span, cause: &str, remedy: &str) {
        let fault = self.reader.error(code, span, cause);
        self.reader.faults.push(fault.help(remedy));
    }

    /// Runs after the last line, as only then is the whole header known.
    fn finish_realm(&mut self) {
        let Some(&span) = self.arounds.first() else {
            return;
        };
        self.header.realm = true;
        for (directive, is_used) in [
            ("QUEST", self.header.quest),
            ("EACH", self.header.each),
            ("GARRISON", self.header.garrison.is_some()),
        ] {
            if is_used {
                let cause = format!("a script with `@{directive}` cannot have outposts");
                let remedy = format!("delete this block or `@{directive}`");
                self.fail(codes::BAD_DIRECTIVE, span, &cause, &remedy);
            }
        }
    }

    fn directive(&mut self, line: Span) {
        match self.reader.directive(line) {
            None => {}
            Some(Directive::Count { lines, options }) => self.choice(line, lines, &options),
            Some(Directive::Node(node)) => {
                let node = self.allowed(node, line);
                self.body.extend(node);
            }
            Some(Directive::Event(opening)) => self.open_event(line, opening),
            Some(Directive::Pick { weight }) => self.open(line, BlockKind::Pick(weight)),
            Some(Directive::Chance { percent }) => self.open(line, BlockKind::Chance(percent)),
            Some(Directive::If(condition)) => self.open_if(line, condition),
            Some(Directive::Around {
                count,
                steps,
                flags,
            }) => self.open_realm(line, count, steps, flags),
            Some(Directive::Or { weight }) => self.or(line, weight),
            Some(Directive::Else) => self.otherwise(line),
            Some(Directive::End) if self.open.is_empty() => {
                let cause = "`@END` has no block to close";
                self.fail(codes::UNBALANCED_BLOCK, line, cause, "delete it");
            }
            Some(Directive::End) => self.close(),
            Some(Directive::Header(setting))
                if self.open.is_empty() && *self.reader.role != Role::Fragment =>
            {
                if matches!(setting, HeaderField::Throne(_)) && self.header.throne.is_some() {
                    let cause = "a province holds only one throne";
                    return self.fail(codes::BAD_DIRECTIVE, line, cause, "keep one `@THRONE`");
                }
                if setting.overrules(&self.header) {
                    let cause = "this directive is given twice, and only the last counts";
                    let fault = self.reader.warning(codes::NO_EFFECT, line, cause);
                    self.reader.faults.push(fault.help("keep one of the two"));
                }
                let clashed = clash(&self.header).is_some();
                setting.apply(&mut self.header);
                if let Some(cause) = clash(&self.header).filter(|_| !clashed) {
                    self.fail(codes::BAD_DIRECTIVE, line, cause, "keep one of the two");
                }
            }
            Some(Directive::Header(_)) => self.fail(
                codes::BAD_DIRECTIVE,
                line,
                "this directive is about a whole script, not a block or fragment",
                "move it to the top of the script",
            ),
        }
    }
}
