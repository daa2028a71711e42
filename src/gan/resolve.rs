//! The lists, treasure lists and fragments that scripts call on, and the check that a script finds them all.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::parse::MAX_NESTING;
use super::tree::{Fork, Node, Reference, Script, Statement, ValueSource, WrittenAct};
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::{Diagnostic, abridge_borrowed, suggestion};
use crate::base::message::{Text, text};
use crate::base::source::Span;
use crate::game::{Item, Param, Tables};
use crate::lists::{List, Lists};
use crate::treasure::Treasury;

const MAX_LINES: u64 = 10_000;
/// One long comment, included often, would otherwise fill the memory.
const MAX_BYTES: u64 = 512 << 10;
/// The most nodes over all branches, which bounds the work of anything that walks a whole script.
const MAX_NODES: u64 = 1_000_000;

#[derive(Default)]
pub(crate) struct Resources {
    pub lists: Lists,
    pub treasury: Treasury,
    /// The fragments by name in lower case.
    fragments: BTreeMap<String, Arc<Script>>,
}

impl Resources {
    pub(crate) fn add_fragment(&mut self, fragment: Arc<Script>) {
        self.fragments
            .insert(fragment.stem.to_lowercase(), fragment);
    }

    /// The fragment of a name in any case, with or without `.inc`.
    pub(crate) fn fragment(&self, name: &str) -> Option<&Arc<Script>> {
        let name = name.to_lowercase();
        self.fragments
            .get(name.strip_suffix(".inc").unwrap_or(&name))
    }

    pub(crate) fn fragments(&self) -> impl Iterator<Item = &Arc<Script>> {
        self.fragments.values()
    }

    pub(crate) fn entries(&self, list: &str) -> Option<&[String]> {
        self.lists.get(list).map(List::entries)
    }

    pub(crate) fn items<'a>(&self, list: &str, tables: &'a Tables) -> Option<Vec<&'a Item>> {
        Some(self.lists.get(list)?.items(tables))
    }

    pub(crate) fn can_make_commander(&self, fork: &Fork) -> bool {
        fork.branches
            .iter()
            .any(|branch| self.makes_commander(&branch.body))
    }

    fn makes_commander(&self, nodes: &[Node]) -> bool {
        nodes.iter().any(|node| match node {
            Node::Statement(statement) => statement.command.makes_commander(),
            Node::Random { command, .. } => command.makes_commander(),
            Node::Fork(fork) => self.can_make_commander(fork),
            Node::Include(name) => self
                .fragment(&name.name)
                .is_some_and(|it| self.makes_commander(&it.body)),
            // An outpost's commanders are in another province.
            Node::Comment(_) | Node::Treasure { .. } | Node::Set { .. } | Node::Around(_) => false,
            Node::Event(_) | Node::Act { .. } | Node::Landmark { .. } => false,
            Node::Design { .. } => true,
        })
    }

    /// Errors for whatever `script` uses and cannot have, and for limits that it could pass. Nothing is rolled.
    pub(crate) fn check(&self, script: &Script) -> Vec<Diagnostic> {
        let mut check = ReferenceCheck {
            resources: self,
            faults: Vec::new(),
            including: Vec::new(),
            measured: BTreeMap::new(),
        };
        let extent = check.script(script, 0);
        let excess = if extent.depth > MAX_NESTING {
            Some(format!(
                "blocks and includes nest deeper than the limit of {MAX_NESTING}"
            ))
        } else if extent.lines > MAX_LINES {
            Some("a roll could pass the limit of 10,000 lines".into())
        } else if extent.bytes > MAX_BYTES {
            Some(format!(
                "a roll could pass the limit of {} KiB of comments",
                MAX_BYTES >> 10
            ))
        } else {
            (extent.nodes > MAX_NODES)
                .then(|| "with its includes, the script passes the limit of 1,000,000 lines".into())
        };
        let too_large = |cause| {
            Diagnostic::error(codes::TOO_LARGE, &script.source, cause)
                .help("make the script simpler")
        };
        abridge_borrowed(&mut check.faults, &script.source);
        check.faults.extend(excess.map(too_large));
        check.faults
    }
}

#[derive(Clone, Copy, Default)]
struct ScriptSize {
    /// The most lines that one roll can write.
    lines: u64,
    /// The most bytes of comments and messages, which are the only text without a limit of its own.
    bytes: u64,
    nodes: u64,
    depth: usize,
}

struct ReferenceCheck<'a> {
    resources: &'a Resources,
    faults: Vec<Diagnostic>,
    /// The chain of files that led here.
    including: Vec<&'a Script>,
    /// Each fragment is walked once, however often it is included.
    measured: BTreeMap<&'a str, ScriptSize>,
}

impl<'a> ReferenceCheck<'a> {
    /// An error in the file that is being walked.
    fn report(
        &mut self,
        code: Code,
        span: Span,
        cause: impl Into<String>,
        remedy: impl Into<Text>,
    ) {
        let source = &self.including[self.including.len() - 1].source;
        let fault = Diagnostic::error(code, source, cause);
        self.faults.push(fault.at(span).help(remedy));
    }

    fn landmark(&mut self, span: Span) {
        let cause = match self.including[0] {
            script if script.is_god() => {
                "a god script has no landmark, as it would show where the capital is"
            }
            script if script.is_garrison() => {
                "a garrison has no landmark, as it would show where a capital is"
            }
            _ => return,
        };
        self.report(codes::BAD_DIRECTIVE, span, cause, "delete the line");
    }

    fn script(&mut self, script: &'a Script, level: usize) -> ScriptSize {
        self.including.push(script);
        let extent = self.nodes(&script.body, level);
        self.including.pop();
        extent
    }

    fn nodes(&mut self, nodes: &'a [Node], level: usize) -> ScriptSize {
        let mut total = ScriptSize::default();
        if level > MAX_NESTING + 1 {
            return total;
        }
        for node in nodes {
            let inner = self.node(node, level);
            total.lines = total.lines.saturating_add(inner.lines.max(1));
            total.bytes = total.bytes.saturating_add(inner.bytes);
            total.nodes = total.nodes.saturating_add(inner.nodes).saturating_add(1);
            total.depth = total.depth.max(inner.depth);
        }
        total
    }

    fn node(&mut self, node: &'a Node, level: usize) -> ScriptSize {
        let (lists, treasury) = (&self.resources.lists, &self.resources.treasury);
        match node {
            Node::Random { list, .. }
            | Node::Set {
                from: ValueSource::List(list),
                ..
            } if lists.get(&list.name).is_none() => {
                let remedy = text!(
                    "put {list}_DATA1.txt in a folder given with {option:lists}",
                    list = list.name.to_uppercase()
                );
                self.unknown(codes::UNKNOWN_LIST, "list", list, lists.names(), remedy);
            }
            Node::Random { command, list }
                if command.params.last() != Some(&Param::Name)
                    && !lists.get(&list.name).is_some_and(List::is_plain) =>
            {
                let cause = format!(
                    "`{}` makes up names, which `#{}` cannot take",
                    list.name, command.name
                );
                let remedy = "use a list of real ones, with no DATA2 file and no @NAME";
                self.report(codes::BAD_DIRECTIVE, list.span, cause, remedy);
            }
            Node::Treasure { list, .. } if !treasury.contains(&list.name) => {
                let remedy =
                    text!("define it in a .treasures file, in a folder given with {option:lists}");
                let names = treasury.names();
                self.unknown(codes::UNKNOWN_LIST, "treasure list", list, names, remedy);
            }
            Node::Comment(text)
            | Node::Act {
                act: WrittenAct::Tell(text) | WrittenAct::Rumour(text),
                ..
            }
            | Node::Statement(Statement {
                comment: Some(text),
                ..
            }) => {
                return ScriptSize {
                    bytes: text.len() as u64,
                    ..ScriptSize::default()
                };
            }
            Node::Landmark { span, .. } => self.landmark(*span),
            Node::Include(name) => return self.include(name, level),
            Node::Event(event) => {
                let inner = self.nodes(&event.body, level + 1);
                return ScriptSize {
                    depth: inner.depth + 1,
                    ..inner
                };
            }
            Node::Around(around) => {
                let inner = self.nodes(&around.body, level + 1);
                return ScriptSize {
                    lines: inner.lines.saturating_mul((*around.count.end()).into()),
                    bytes: inner.bytes.saturating_mul((*around.count.end()).into()),
                    depth: inner.depth + 1,
                    ..inner
                };
            }
            Node::Fork(fork) => {
                if fork.condition.is_some() && self.including[0].is_god() {
                    let cause =
                        "`@IF` goes by a province's flags, which a god script does not have";
                    let remedy = "write a god script for each case, and put `SEA`, `HOT` or `CLD` in its name";
                    self.report(codes::BAD_DIRECTIVE, fork.span, cause, remedy);
                }
                let mut widest = ScriptSize::default();
                for branch in &fork.branches {
                    let inner = self.nodes(&branch.body, level + 1);
                    // A choice between single lines is no nesting.
                    let is_block = !matches!(
                        branch.body[..],
                        [] | [Node::Statement(_)
                            | Node::Comment(_)
                            | Node::Set { .. }
                            | Node::Landmark { .. }
                            | Node::Act { .. }]
                    );
                    widest.lines = widest.lines.max(inner.lines);
                    widest.bytes = widest.bytes.max(inner.bytes);
                    widest.nodes = widest.nodes.saturating_add(inner.nodes);
                    widest.depth = widest.depth.max(inner.depth + usize::from(is_block));
                }
                return widest;
            }
            _ => {}
        }
        ScriptSize::default()
    }

    fn include(&mut self, name: &Reference, level: usize) -> ScriptSize {
        let Some(fragment) = self.resources.fragment(&name.name) else {
            let names = self
                .resources
                .fragments()
                .map(|fragment| fragment.stem.as_str());
            let remedy = text!(
                "put {fragment}.inc in a folder given with {option:gan}",
                fragment = name.name
            );
            self.unknown(codes::UNKNOWN_FRAGMENT, "fragment", name, names, remedy);
            return ScriptSize::default();
        };
        if let Some(first) = self
            .including
            .iter()
            .position(|outer| outer.source.name == fragment.source.name)
        {
            let chain: Vec<_> = self.including[first..]
                .iter()
                .map(|outer| outer.stem.as_str())
                .collect();
            let cause = format!(
                "the includes go round in a circle: {} -> {}",
                chain.join(" -> "),
                fragment.stem
            );
            self.report(codes::INCLUDE_CYCLE, name.span, cause, "remove one of them");
            return ScriptSize::default();
        }
        if let Some(&known) = self.measured.get(fragment.stem.as_str()) {
            return known;
        }
        if fragment.broken {
            let cause = format!("{} has errors", fragment.source.name);
            let remedy = text!("run {command:check} on that file to see them");
            self.report(codes::BROKEN_FRAGMENT, name.span, cause, remedy);
        }
        let inner = self.script(fragment, level + 1);
        let extent = ScriptSize {
            depth: inner.depth + 1,
            ..inner
        };
        self.measured.insert(&fragment.stem, extent);
        extent
    }

    fn unknown<'n>(
        &mut self,
        code: Code,
        kind: &str,
        name: &Reference,
        known: impl Iterator<Item = &'n str>,
        remedy: Text,
    ) {
        let remedy = suggestion(&name.name, known, remedy);
        let cause = format!("there is no {kind} `{}`", name.name);
        self.report(code, name.span, cause, remedy);
    }
}
