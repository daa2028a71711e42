//! A `{name}` that no `@SET` has given a value by then.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::Lint;
use crate::base::codes::UNSET_VALUE;
use crate::base::diagnostic::{Diagnostic, suggestion};
use crate::base::source::{Source, Span};
use crate::base::tokens::plain_text;
use crate::game::Param;
use crate::gan::story::REGION;
use crate::gan::{
    Node, Resources, ValueName, ValueSource, WrittenAct, WrittenValue, description_in,
};

struct ValueWalk<'a> {
    resources: &'a Resources,
    /// The names that are set on every path to here.
    certain: BTreeSet<&'a ValueName>,
    /// The names that are set anywhere.
    known: BTreeSet<&'a ValueName>,
    /// A fragment's line is reported once, however often it is included.
    seen: BTreeSet<(&'a str, Option<Span>, ValueName)>,
    unset: Vec<(&'a Arc<Source>, Option<Span>, ValueName)>,
    /// Whether the script has a `@TELL` or a `@RUMOUR`.
    tells: bool,
}

impl<'a> ValueWalk<'a> {
    /// The names that `nodes` add to the certain ones.
    fn nodes(&mut self, source: &'a Arc<Source>, nodes: &'a [Node]) -> Vec<&'a ValueName> {
        let mut added = Vec::new();
        for node in nodes {
            let set = self.node(source, node);
            added.extend(set.into_iter().filter(|it| self.certain.insert(it)));
        }
        added
    }

    /// The names that `nodes` set, which do not stay certain.
    fn aside(&mut self, source: &'a Arc<Source>, nodes: &'a [Node]) -> BTreeSet<&'a ValueName> {
        let added = self.nodes(source, nodes);
        added
            .into_iter()
            .filter(|it| self.certain.remove(it))
            .collect()
    }

    fn node(&mut self, source: &'a Arc<Source>, node: &'a Node) -> BTreeSet<&'a ValueName> {
        match node {
            Node::Set { name, from } => {
                if let ValueSource::Text { text, span } = from {
                    self.text(source, Some(*span), text);
                }
                self.known.insert(name);
                return BTreeSet::from([name]);
            }
            Node::Statement(line) => {
                for arg in &line.args {
                    if let (Param::Name, WrittenValue::Name(text)) = (arg.param, &arg.value) {
                        self.text(source, Some(arg.span), text);
                    }
                }
            }
            Node::Fork(fork) => {
                let possible = fork.branches.iter().filter(|it| it.weight > 0);
                let each = possible.map(|it| self.aside(source, &it.body));
                return each.reduce(|all, next| &all & &next).unwrap_or_default();
            }
            Node::Include(name) => {
                if let Some(fragment) = self.resources.fragment(&name.name) {
                    return self.aside(&fragment.source, &fragment.body);
                }
            }
            Node::Around(around) => {
                let added = self.nodes(source, &around.body);
                self.description(
                    source,
                    description_in(around.body.iter().filter_map(Node::comment)),
                );
                added.iter().for_each(|it| _ = self.certain.remove(it));
            }
            Node::Event(event) => drop(self.aside(source, &event.body)),
            Node::Act {
                act: WrittenAct::Tell(text) | WrittenAct::Rumour(text),
                span,
            } => {
                self.tells = true;
                let without_region = |(_, name): &(_, ValueName)| name.as_str() != REGION;
                self.names(
                    source,
                    Some(*span),
                    ValueName::all_in(text).filter(without_region),
                );
            }
            Node::Comment(_)
            | Node::Act { .. }
            | Node::Design { .. }
            | Node::Landmark { .. }
            | Node::Random { .. }
            | Node::Treasure { .. } => {}
        }
        BTreeSet::new()
    }

    fn text(&mut self, source: &'a Arc<Source>, span: Option<Span>, text: &str) {
        self.names(source, span, ValueName::all_in(text));
    }

    /// A description takes the values as they are at the end of its province's lines.
    fn description(&mut self, source: &'a Arc<Source>, description: Option<&str>) {
        if let Some(description) = description {
            let mut lines = source.lines();
            let line = lines.find(|it| plain_text(it.text).ends_with(description));
            self.text(source, line.map(|it| it.span), description);
        }
    }

    fn names(
        &mut self,
        source: &'a Arc<Source>,
        span: Option<Span>,
        used: impl Iterator<Item = (Range<usize>, ValueName)>,
    ) {
        for (_, name) in used {
            if !self.certain.contains(&name) && self.seen.insert((&source.name, span, name.clone()))
            {
                self.unset.push((source, span, name));
            }
        }
    }
}

pub(super) fn check(lint: &mut Lint, resources: &Resources) {
    let script = lint.script;
    let mut walk = ValueWalk {
        resources,
        certain: BTreeSet::new(),
        known: BTreeSet::new(),
        seen: BTreeSet::new(),
        unset: Vec::new(),
        tells: false,
    };
    walk.nodes(&script.source, &script.body);
    walk.description(&script.source, script.header.description.as_deref());
    // Without any `@SET` or message, braces are only text. In a broken script, the `@SET` may be the faulty line.
    if walk.known.is_empty() && !walk.tells || script.broken {
        return;
    }
    for (source, span, name) in &walk.unset {
        let word = name.as_str();
        let remedy = if walk.known.contains(name) {
            "put its `@SET` before this line, outside any block, and give it a value on every branch".into()
        } else {
            let names = walk.known.iter().map(|it| it.as_str());
            let names = names.chain(walk.tells.then_some(REGION).filter(|&it| it != word));
            suggestion(
                word,
                names,
                format!("draw it first, with `@SET {word} LIST`"),
            )
        };
        let cause =
            format!("`{{{word}}}` can have no value here, and is then written as it stands");
        let fault = Diagnostic::warning(UNSET_VALUE, source, cause).help(remedy);
        lint.findings.push(fault.at(*span));
    }
}
