//! A parsed script. The expander walks it, and the linter resolves it for one game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::design::DesignRequest;
use super::story::{Band, Intent, Trigger};
use super::{ArgValue, Flag, Flags, GodName, KnownFlags, ProvinceName, ValueName};
use crate::base::landmark::Landmark;
use crate::base::source::{Source, Span};
use crate::game::{CommandSpec, Era, Game, MagicPath, Param, Tables, ThroneLevel};
use crate::lists::Culture;
use crate::options::Options;
use crate::treasure::Quality;

#[derive(Debug)]
pub(crate) struct Script {
    pub source: Arc<Source>,
    /// The file's name without its extension.
    pub stem: String,
    /// A number for the stem, the same however its letters and last `_` are written.
    pub stem_hash: u64,
    pub role: Role,
    pub header: Header,
    /// The sound lines. Of the faulty ones only commanders are here, without their arguments.
    pub body: Vec<Node>,
    /// Whether the parser found an error.
    pub broken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A `.gan` file.
    Province(ProvinceName),
    /// A `.god` file.
    God(GodName),
    /// A `.inc` file.
    Fragment,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub description: Option<String>,
    pub weight: Option<u32>,
    pub max: Option<u32>,
    /// The steps from the nearest start at which the script may lie.
    pub depth: Option<RangeInclusive<u32>>,
    pub games: Option<Vec<Game>>,
    pub themes: Vec<String>,
    /// The peoples among the script's themes.
    pub cultures: Vec<Culture>,
    pub quest: bool,
    /// Whether every start gets a copy.
    pub each: bool,
    /// Whether the script has an `@AROUND` or `@AFAR`.
    pub realm: bool,
    /// The steps from its seat between which all of its `@AFAR` parts lie.
    pub afar: Option<RangeInclusive<u32>>,
    /// Whether it lies as equally far from all starts as it can.
    pub centre: bool,
    pub throne: Option<Reference>,
    /// The mods that must all be given.
    pub mods: Vec<Reference>,
    /// The eras of an ordinary garrison; `None` for any other script.
    pub garrison: Option<Vec<Era>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node {
    Comment(String),
    Statement(Statement),
    /// `@n`, `@PICK`, `@CHANCE` or `@IF`.
    Fork(Fork),
    /// `@RANDOM command LIST`.
    Random {
        command: &'static CommandSpec,
        list: Reference,
    },
    Include(Reference),
    Treasure {
        list: Reference,
        quality: Quality,
    },
    Set {
        name: ValueName,
        from: ValueSource,
    },
    Around(Arc<Around>),
    /// `@DESIGN`, which stands for a `#god` with its magic, dominion and scales.
    Design {
        request: DesignRequest,
        span: Span,
    },
    Landmark {
        kind: Landmark,
        span: Span,
    },
    Event(Event),
    Act {
        act: WrittenAct,
        span: Span,
    },
}

/// `@ON` or `@AFTER`, and its lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Event {
    pub opening: Opening,
    pub span: Span,
    pub body: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    On(Trigger),
    /// So many turns after the event that it stands in.
    After(RangeInclusive<u32>),
}

/// A line of a story.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WrittenAct {
    Tell(String),
    Rumour(String),
    Gold(RangeInclusive<u32>),
    Gems(RangeInclusive<u32>, MagicPath),
    /// `@JOIN` or `@ATTACK`, as a `#commander` and perhaps its `#units`.
    Band {
        intent: Intent,
        lines: Vec<Node>,
    },
    Mark(ValueName),
}

/// `@AROUND` or `@AFAR`, and its lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Around {
    pub count: RangeInclusive<u32>,
    /// The steps from the seat, for `@AFAR`.
    pub steps: Option<RangeInclusive<u32>>,
    /// The block's flags, with the seat's `SEA` and `R` where it leaves those open.
    pub flags: Flags,
    /// Whether the block names no terrain, and its seat may lie in a cave.
    pub takes_caves: bool,
    pub body: Vec<Node>,
}

/// Where `@SET` gets its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ValueSource {
    List(Reference),
    /// An option of `@n SET`, already made safe to write.
    Text {
        text: String,
        span: Span,
    },
}

/// The name of a list, fragment, throne or mod, where a script uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    pub name: String,
    pub span: Span,
}

/// A choice of one branch. If any branch makes a commander and the one taken does not, none is active afterwards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fork {
    /// The directive's line.
    pub span: Span,
    /// The flags of an `@IF`, which takes the first of two branches if they hold. Without them the weights decide.
    pub condition: Option<Flags>,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub weight: u32,
    pub body: Vec<Node>,
}

/// A command whose arguments are of the right number and kind, and within the widest range of any game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statement {
    pub command: &'static CommandSpec,
    /// The arguments, without the province of `#landname` and the nation of a god's command.
    pub args: Vec<Arg>,
    pub comment: Option<String>,
    /// The line, which for an option of `@n command` holds only the arguments.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arg {
    pub param: Param,
    pub value: WrittenValue,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WrittenValue {
    Number(i64),
    /// A range with both ends included.
    Range(i64, i64),
    /// A name that is already safe to write.
    Name(String),
}

impl Node {
    pub(crate) fn comment(&self) -> Option<&str> {
        match self {
            Self::Comment(text) => Some(text),
            _ => None,
        }
    }
}

impl Band {
    /// The band of the `lines` of a `@JOIN` or `@ATTACK`, with a `value` for each argument.
    pub(crate) fn of(
        intent: Intent,
        lines: &[Node],
        mut value: impl FnMut(&WrittenValue) -> ArgValue,
    ) -> Option<Self> {
        let statements = lines.iter().filter_map(|node| match node {
            Node::Statement(line) => Some(&line.args),
            _ => None,
        });
        let mut values = statements.flatten().map(|arg| value(&arg.value));
        let commander = values.next()?;
        let count = values.next().and_then(|it| it.number()?.try_into().ok());
        Some(Self {
            intent,
            commander,
            troops: count.filter(|&it| it > 0).zip(values.next()),
        })
    }
}

impl WrittenValue {
    /// The least and the most that a number or a range can come to.
    pub(crate) fn bounds(&self) -> Option<(i64, i64)> {
        match *self {
            Self::Number(number) => Some((number, number)),
            Self::Range(least, most) => Some((least, most)),
            Self::Name(_) => None,
        }
    }
}

impl Script {
    pub(crate) const DEFAULT_WEIGHT: u32 = 10;

    /// Every node, on any branch and in any outpost, in the order written. Includes are not opened.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = Vec::from_iter(self.body.iter().rev());
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            match node {
                Node::Fork(fork) => {
                    waiting.extend(fork.branches.iter().flat_map(|it| &it.body).rev())
                }
                Node::Around(around) => waiting.extend(around.body.iter().rev()),
                Node::Event(event) => waiting.extend(event.body.iter().rev()),
                _ => {}
            }
            Some(node)
        })
    }

    /// The description, unless it has values which only a roll can fill in.
    pub(crate) fn plain_description(&self) -> Option<&str> {
        let written = self.header.description.as_deref();
        written.filter(|it| ValueName::all_in(it).next().is_none())
    }

    pub(crate) fn is_god(&self) -> bool {
        matches!(self.role, Role::God(_))
    }

    pub(crate) fn is_garrison(&self) -> bool {
        self.header.garrison.is_some()
    }

    pub(crate) fn label(&self) -> &str {
        match &self.role {
            Role::Province(name) => &name.label,
            Role::God(name) => &name.label,
            Role::Fragment => &self.stem,
        }
    }

    /// The flags of the file's name. A god or a fragment has none.
    pub(crate) fn flags(&self) -> Flags {
        match &self.role {
            Role::Province(name) => name.flags,
            _ => Flags::default(),
        }
    }

    /// What is known of any province that the script's own lines can go to.
    pub(crate) fn known_flags(&self) -> KnownFlags {
        match &self.role {
            Role::Province(name) => KnownFlags::fitting(name.flags),
            _ => KnownFlags::default(),
        }
    }

    pub(crate) fn weight(&self) -> u32 {
        self.header.weight.unwrap_or(Self::DEFAULT_WEIGHT)
    }

    /// Whether the script takes one province, wherever that is.
    pub(crate) fn is_plain(&self) -> bool {
        !self.header.realm && !self.header.each
    }

    pub(crate) fn throne_level(&self, tables: &Tables) -> Option<ThroneLevel> {
        tables
            .site_named(&self.header.throne.as_ref()?.name)?
            .throne
    }

    /// How often the script may lie on one map.
    pub(crate) fn max_uses(&self) -> u32 {
        if self.flags().has(Flag::MULTIPLE) && !self.header.quest && self.header.throne.is_none() {
            self.header.max.unwrap_or(u32::MAX)
        } else {
            1
        }
    }

    /// Whether `--only` and `--skip` let the script be used.
    pub(crate) fn is_admitted(&self, options: &Options) -> bool {
        let finds = |pattern: &regex::Regex| {
            pattern.is_match(&self.stem) || self.header.themes.iter().any(|it| pattern.is_match(it))
        };
        options.only.as_ref().is_none_or(finds) && !options.skip.as_ref().is_some_and(finds)
    }

    /// The first of the script's mods that is not given.
    pub(crate) fn missing_mod(&self, tables: &Tables) -> Option<&Reference> {
        self.header.mods.iter().find(|it| !tables.has_mod(&it.name))
    }

    /// The games that the script is for, oldest first.
    pub(crate) fn games(&self) -> impl Iterator<Item = Game> {
        Game::ALL.into_iter().filter(|&game| self.is_for(game))
    }

    pub(crate) fn is_for(&self, game: Game) -> bool {
        match (&self.header.games, &self.role) {
            _ if self.header.throne.is_some() && !game.has_thrones() => false,
            (Some(games), _) => games.contains(&game),
            // Nation numbers differ in every game, and the original's are those of Dominions 3.
            (
                None,
                Role::God(GodName {
                    nation: Some(_), ..
                }),
            ) => game == Game::Dom3,
            (None, _) => true,
        }
    }
}
