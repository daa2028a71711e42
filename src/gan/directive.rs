//! Reads one line that begins with `@`.

use std::ops::RangeInclusive;

use super::around::MAX_OUTPOSTS;
use super::design::DesignRequest;
use super::province_name::misspelt_flag;
use super::statement::{LineReader, range, written_params};
use super::story::Trigger;
use super::story_directive::{Reading, STORY_USAGES};
use super::tree::{Header, Node, Opening, Reference, Role, ValueSource};
use super::{Flag, FlagGroup, Flags, ValueName};
use crate::base::codes;
use crate::base::diagnostic::nearest;
use crate::base::landmark::Landmark;
use crate::base::source::{Span, stem_before};
use crate::base::tokens::{Token, TokenKind, Tokens};
use crate::base::words::joined;
use crate::game::{CommandSpec, Era, Game};
use crate::lists::Culture;
use crate::treasure::Quality;

pub(super) enum Directive {
    /// `@n`.
    Count {
        lines: usize,
        options: CountedLines,
    },
    Pick {
        weight: u32,
    },
    Or {
        weight: u32,
    },
    Chance {
        percent: u32,
    },
    /// `@IF`, without flags if they could not be read.
    If(Option<Flags>),
    Else,
    Around {
        count: RangeInclusive<u32>,
        /// The steps of `@AFAR`.
        steps: Option<RangeInclusive<u32>>,
        flags: Flags,
    },
    Event(Opening),
    End,
    /// A directive that is complete in one line.
    Node(Node),
    Header(HeaderField),
}

/// What the lines after `@n` are.
pub(super) enum CountedLines {
    Lines,
    /// The arguments of the command that is named at this span.
    Arguments(Span),
    DrawnValues(ValueName),
}

/// A directive about the script as a whole.
pub(super) enum HeaderField {
    Weight(u32),
    Max(u32),
    Depth(RangeInclusive<u32>),
    Games(Vec<Game>),
    Themes(Vec<String>),
    Quest,
    Each,
    Garrison(Vec<Era>),
    Centre,
    Throne(Reference),
    Mod(Reference),
}

impl HeaderField {
    /// Whether it takes the place of what an earlier line has said.
    pub(super) fn overrules(&self, header: &Header) -> bool {
        match self {
            Self::Weight(_) => header.weight.is_some(),
            Self::Max(_) => header.max.is_some(),
            Self::Depth(_) => header.depth.is_some(),
            _ => false,
        }
    }

    pub(super) fn apply(self, header: &mut Header) {
        match self {
            Self::Weight(weight) => header.weight = Some(weight),
            Self::Max(max) => header.max = Some(max),
            Self::Depth(depth) => header.depth = Some(depth),
            Self::Games(games) => header.games.get_or_insert_default().extend(games),
            Self::Themes(themes) => {
                header
                    .cultures
                    .extend(themes.iter().filter_map(|it| Culture::of_theme(it)));
                header.themes.extend(themes);
            }
            Self::Quest => header.quest = true,
            Self::Each => header.each = true,
            Self::Centre => header.centre = true,
            Self::Throne(throne) => header.throne = Some(throne),
            Self::Mod(name) => header.mods.push(name),
            Self::Garrison(eras) => header.garrison.get_or_insert_default().extend(eras),
        }
    }
}

const MAX_WEIGHT: i64 = 1_000_000;

const USAGES: [(&str, &str); 25] = [
    (
        "DESIGN",
        "`@DESIGN fighter 216 titan`: fighter, bless, rainbow or scales, then unit numbers or monster, titan, mage or idol",
    ),
    (
        "RANDOM",
        "`@RANDOM command LIST`, such as `@RANDOM additem HELMET`",
    ),
    ("PICK", "`@PICK`, or `@PICK 3` with a weight from 1 up"),
    ("OR", "`@OR`, or `@OR 3` with a weight from 1 up"),
    ("CHANCE", "`@CHANCE 30`, with a percentage from 0 to 100"),
    ("END", "`@END` alone"),
    ("INCLUDE", "`@INCLUDE name`, for the file name.inc"),
    (
        "TREASURE",
        "`@TREASURE list`, then `normal`, `good` or `great` if you like",
    ),
    ("WEIGHT", "`@WEIGHT 20`; the default is 10, and 0 is never"),
    ("MAX", "`@MAX 3`, with a number from 1 up"),
    (
        "DEPTH",
        "`@DEPTH 3`, `@DEPTH 3..`, `@DEPTH ..3` or `@DEPTH 2..3`",
    ),
    ("GAMES", "`@GAMES 5 6`, with numbers from 3 to 6"),
    ("THEME", "`@THEME undead`, with one word or more"),
    ("QUEST", "`@QUEST` alone"),
    ("EACH", "`@EACH` alone"),
    (
        "GARRISON",
        "`@GARRISON` alone, or with some of the eras EA, MA and LA",
    ),
    (
        "SET",
        "`@SET name LIST`, or `@3 SET name` and three lines; the name is one word",
    ),
    ("IF", "`@IF HOT`, with one flag or more"),
    ("ELSE", "`@ELSE` alone; another `@IF` goes on the next line"),
    (
        "AROUND",
        "`@AROUND 2` or `@AROUND 1..3`, up to 8, and then flags if you like",
    ),
    (
        "AFAR",
        "`@AFAR 4..7`, with the steps from 1 up, and then flags if you like",
    ),
    (
        "LANDMARK",
        "`@LANDMARK ruined-tower`, with the kind that is to be painted",
    ),
    ("CENTRE", "`@CENTRE` alone"),
    ("MOD", "`@MOD \"Elves\"`, with the mod's name or its file's"),
    ("THRONE", "`@THRONE \"The Throne of Bones\"`"),
];

impl LineReader<'_> {
    pub(super) fn directive(&mut self, line: Span) -> Option<Directive> {
        let source = self.source;
        let tokens: Vec<Token> = Tokens::new(&source.slice(line)[1..], line.start + 1).collect();
        let (word, args) = tokens
            .split_first()
            .map_or(("", &[][..]), |(word, args)| (word.text, args));
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            let options = match args {
                [] => Some(CountedLines::Lines),
                [command] => Some(CountedLines::Arguments(command.span)),
                [set, name] if set.text.eq_ignore_ascii_case("SET") => {
                    ValueName::new(name.text).map(CountedLines::DrawnValues)
                }
                _ => None,
            };
            return match (word.parse(), options) {
                (Ok(lines @ 1..), Some(options)) => Some(Directive::Count { lines, options }),
                _ => {
                    let cause = "this is not a choice that can be read";
                    let remedy = "write `@3`, `@3 command` or `@3 SET name`, and the three options on the next lines";
                    self.refuse(codes::BAD_DIRECTIVE, line, cause, remedy)
                }
            };
        }
        let usages = || USAGES.into_iter().chain(STORY_USAGES);
        let Some((name, usage)) = usages().find(|(name, _)| name.eq_ignore_ascii_case(word)) else {
            let cause = format!("there is no directive `@{word}`");
            let fault = self.error(codes::UNKNOWN_DIRECTIVE, line, cause);
            return self.reject(match nearest(word, usages().map(|(name, _)| name)) {
                Some(name) => fault
                    .help(format!("did you mean `@{name}`?"))
                    .fix(tokens[0].span, name),
                None => fault.help("begin the line with `--` if it is a comment"),
            });
        };
        if let ("RANDOM", [command, list]) = (name, args) {
            let command = self.random_command(command)?;
            return Some(Directive::Node(Node::Random {
                command,
                list: named(list),
            }));
        }
        if name == "DESIGN" && !matches!(self.role, Role::God(_)) {
            let cause = "only a god script can have `@DESIGN`";
            return self.refuse(codes::BAD_DIRECTIVE, line, cause, "move it to a .god file");
        }
        if let ("LANDMARK", [first, .., last] | [first @ last]) = (name, args) {
            let kind = self.landmark(args, Span::new(first.span.start, last.span.end))?;
            return Some(Directive::Node(Node::Landmark { kind, span: line }));
        }
        if let ("IF", [_, ..]) = (name, args) {
            return Some(Directive::If(self.flags(args, &[])));
        }
        if let [number, flags @ ..] = args
            && let Some((count, steps)) = outposts(name, number.text)
        {
            let flags = self
                .flags(flags, &[Flag::REPLACE, Flag::ADD])
                .unwrap_or_default();
            return Some(Directive::Around {
                count,
                steps,
                flags,
            });
        }
        if STORY_USAGES.iter().any(|&(it, _)| it == name) {
            match self.story_directive(name, args, line) {
                Reading::Event(opening) => return Some(Directive::Event(opening)),
                Reading::Act(act) => return Some(Directive::Node(Node::Act { act, span: line })),
                Reading::Refused => return None,
                Reading::Misshapen => {}
            }
        }
        read(name, args, line).or_else(|| {
            let cause = format!("the arguments of `@{name}` are wrong");
            self.faults.push(
                self.error(codes::BAD_DIRECTIVE, line, cause)
                    .help(format!("write {usage}")),
            );
            // A block must still open or close, or every later `@END` would be reported too.
            match name {
                "PICK" | "CHANCE" => Some(Directive::Pick { weight: 1 }),
                "OR" => Some(Directive::Or { weight: 1 }),
                "IF" => Some(Directive::If(None)),
                "ELSE" => Some(Directive::Else),
                "ON" => Some(Directive::Event(Opening::On(Trigger::Conquest))),
                "AFTER" => Some(Directive::Event(Opening::After(1..=1))),
                "AROUND" | "AFAR" => Some(Directive::Around {
                    count: 1..=1,
                    steps: None,
                    flags: Flags::default(),
                }),
                "END" => Some(Directive::End),
                _ => None,
            }
        })
    }

    fn landmark(&mut self, words: &[Token], span: Span) -> Option<Landmark> {
        let written = joined(words.iter().map(|it| it.text), " ");
        Landmark::named(&written).or_else(|| {
            let kinds = || Landmark::ALL.iter().map(|it| it.word());
            let cause = format!("there is no landmark `{written}`");
            let fault = self.error(codes::BAD_DIRECTIVE, span, cause);
            self.reject(match nearest(&written, kinds()) {
                Some(kind) => fault
                    .help(format!("did you mean `{kind}`?"))
                    .fix(span, kind),
                None => fault.help(format!("use one of {}", joined(kinds(), ", "))),
            })
        })
    }

    /// Reads flags. Of those that say nothing about a province, only `usages` are allowed.
    fn flags(&mut self, words: &[Token], usages: &[Flag]) -> Option<Flags> {
        let flag = |word: &Token| {
            let text = word.text.trim_end_matches(',');
            let (cause, remedy) = match Flag::named(text) {
                Some(flag) if flag.group() != FlagGroup::Usage || usages.contains(&flag) => return Some(flag),
                Some(_) => (format!("`{text}` says nothing about a province"), "delete it".into()),
                None => (
                    format!("`{text}` is not a flag"),
                    misspelt_flag(&text.to_uppercase()).map_or_else(
                        || "write flags as in a file name, with spaces between, such as `MNT FST CLD`".into(),
                        |it| format!("did you mean `{}` ({})?", it.code(), it.meaning()),
                    ),
                ),
            };
            self.reject(self.error(codes::BAD_FLAG, word.span, cause).help(remedy))
        };
        words.iter().map(flag).collect()
    }

    /// The command after `@n` or `@RANDOM`, with or without its `#`.
    pub(super) fn command_word(&mut self, word: Span) -> Option<&'static CommandSpec> {
        let source = self.source;
        let name = source.slice(word).trim_start_matches('#');
        self.command(name, Span::new(word.end - name.len(), word.end))
    }

    fn random_command(&mut self, word: &Token) -> Option<&'static CommandSpec> {
        let command = self.command_word(word.span)?;
        if matches!(written_params(command), [param] if param.takes_name()) {
            return Some(command);
        }
        self.reject(
            self.error(codes::BAD_DIRECTIVE, word.span, format!("`#{}` cannot take its argument from a list", command.name))
                .help("use a command that takes one name, such as `landname`, `comname` or `additem`, or use `@n`"),
        )
    }
}

fn named(token: &Token) -> Reference {
    Reference {
        name: token.text.to_owned(),
        span: token.span,
    }
}

fn read(name: &str, args: &[Token], span: Span) -> Option<Directive> {
    let within = |token: &Token, low: i64, high: i64| {
        token
            .text
            .trim_end_matches('%')
            .parse()
            .ok()
            .filter(|number| (low..=high).contains(number))
            .map(|it: i64| it as u32)
    };
    let weight = || {
        args.first()
            .map_or(Some(1), |weight| within(weight, 1, MAX_WEIGHT))
    };
    Some(match (name, args) {
        ("PICK", [] | [_]) => Directive::Pick { weight: weight()? },
        ("OR", [] | [_]) => Directive::Or { weight: weight()? },
        ("CHANCE", [percent]) => Directive::Chance {
            percent: within(percent, 0, 100)?,
        },
        ("END", []) => Directive::End,
        ("DESIGN", _) => Directive::Node(Node::Design {
            request: DesignRequest::read(args.iter().map(|it| it.text))?,
            span,
        }),
        ("INCLUDE", [fragment]) => Directive::Node(Node::Include(named(fragment))),
        ("TREASURE", [list]) => Directive::Node(Node::Treasure {
            list: named(list),
            quality: Quality::Normal,
        }),
        ("TREASURE", [list, word]) => Directive::Node(Node::Treasure {
            list: named(list),
            quality: Quality::from_word(word.text)?,
        }),
        ("WEIGHT", [weight]) => {
            Directive::Header(HeaderField::Weight(within(weight, 0, MAX_WEIGHT)?))
        }
        ("MAX", [max]) => Directive::Header(HeaderField::Max(within(max, 1, MAX_WEIGHT)?)),
        ("DEPTH", [steps]) => Directive::Header(HeaderField::Depth(range(steps.text)?)),
        ("GAMES", [_, ..]) => {
            let game =
                |token: &Token| Game::from_number(token.text.trim_end_matches(',').parse().ok()?);
            Directive::Header(HeaderField::Games(
                args.iter().map(game).collect::<Option<_>>()?,
            ))
        }
        ("THEME", [_, ..]) => Directive::Header(HeaderField::Themes(
            args.iter()
                .flat_map(|it| it.text.split(','))
                .map(|it| it.trim().to_lowercase())
                .filter(|it| !it.is_empty())
                .collect(),
        )),
        ("EACH", []) => Directive::Header(HeaderField::Each),
        ("GARRISON", []) => Directive::Header(HeaderField::Garrison(Era::ALL.into())),
        ("GARRISON", _) => {
            let era = |token: &Token| Era::from_initials(token.text.trim_end_matches(','));
            let eras = args.iter().map(era).collect::<Option<_>>()?;
            Directive::Header(HeaderField::Garrison(eras))
        }
        ("ELSE", []) => Directive::Else,
        ("SET", [name, list]) if list.kind == TokenKind::Word => Directive::Node(Node::Set {
            name: ValueName::new(name.text)?,
            from: ValueSource::List(named(list)),
        }),
        ("QUEST", []) => Directive::Header(HeaderField::Quest),
        ("CENTRE", []) => Directive::Header(HeaderField::Centre),
        ("THRONE", [name]) if name.kind == TokenKind::Quoted => {
            Directive::Header(HeaderField::Throne(named(name)))
        }
        ("MOD", [name]) if name.text.contains(char::is_alphanumeric) => {
            let mut reference = named(name);
            reference.name = stem_before(name.text, ".dm").unwrap_or(name.text).into();
            Directive::Header(HeaderField::Mod(reference))
        }
        _ => return None,
    })
}

/// How many provinces an `@AROUND` or `@AFAR` asks for, and how many steps away the latter's is.
fn outposts(
    name: &str,
    number: &str,
) -> Option<(RangeInclusive<u32>, Option<RangeInclusive<u32>>)> {
    match (name, range(number)?) {
        ("AROUND", count) if (1..=MAX_OUTPOSTS).contains(count.end()) => Some((count, None)),
        ("AFAR", steps) if *steps.end() >= 1 => Some((1..=1, Some(steps))),
        _ => None,
    }
}
