//! A script as the rules see it in one game: includes found, lists opened, units and items looked up.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span};
use crate::base::tokens::plain_text;
use crate::game::{CommandSpec, Item, Param, Site, Tables, Traits, Unit};
use crate::gan::{
    Around, Flags, KnownFlags, Node, Reference, Resources, Script, Statement, WrittenValue,
};
use crate::lists::List;

/// Entries of lists that are followed one by one, in a whole script.
const MAX_OPENED_ENTRIES: usize = 100_000;

/// One command that a roll may write.
pub(super) struct ResolvedCommand<'a> {
    /// The command's index in [`ResolvedScript::commands`].
    pub id: usize,
    pub source: &'a Arc<Source>,
    /// The span of the last argument, or of the list that gives it.
    pub span: Span,
    pub spec: &'static CommandSpec,
    /// The last argument; `None` if there is none, or if only a roll can tell.
    pub value: Option<WrittenValue>,
    pub origin: CommandOrigin<'a>,
    /// Every unit that the value may mean.
    pub units: Vec<&'a Unit>,
    pub item: Option<&'a Item>,
    /// The value is an item that a mod has taken out of the game.
    pub is_lost_item: bool,
    pub site: Option<&'a Site>,
}

#[derive(Clone, Copy)]
pub(super) enum CommandOrigin<'a> {
    Line(&'a Statement),
    /// One entry of a list.
    Entry(&'a Reference),
    /// `@RANDOM` with a list that is not followed entry by entry.
    Draw(Option<&'a List>),
    Treasure,
    /// A fragment that is missing, and may have held anything; or the god of `@DESIGN`, who may be anyone.
    Unseen,
}

impl<'a> ResolvedCommand<'a> {
    pub(super) fn is(&self, command: &str) -> bool {
        self.spec.name == command
    }

    pub(super) fn is_troops(&self) -> bool {
        self.is("units") || self.is("bodyguards")
    }

    pub(super) fn is_site(&self) -> bool {
        self.spec.params.last() == Some(&Param::Site)
    }

    /// The command's own line, unless a directive gives it.
    pub(super) fn line(&self) -> Option<&'a Statement> {
        match self.origin {
            CommandOrigin::Line(line) => Some(line),
            _ => None,
        }
    }

    pub(super) fn comment(&self) -> Option<&'a str> {
        self.line()?.comment.as_deref()
    }

    /// The least and the most that its first argument can come to.
    pub(super) fn amount(&self) -> Option<(i64, i64)> {
        self.line()?.args.first()?.value.bounds()
    }

    /// The first unit that the value may mean, if `test` holds for all of them.
    pub(super) fn unit_if(&self, test: impl Fn(&Unit) -> bool) -> Option<&'a Unit> {
        let holds = |unit: &&Unit| !unit.traits.contains(Traits::UNCERTAIN) && test(unit);
        let first = self.units.first().copied();
        first.filter(|_| self.units.iter().all(holds))
    }

    /// Whether the full tables might hold another unit of this name.
    pub(super) fn may_have_namesakes(&self, tables: &Tables) -> bool {
        matches!(self.value, Some(WrittenValue::Name(_))) && !tables.is_complete()
    }

    pub(super) fn gives_one_of(&self, items: &[&str]) -> bool {
        let is_listed = |name: &str| items.iter().any(|it| it.eq_ignore_ascii_case(name));
        self.is("additem")
            && !self.is_lost_item
            && matches!(&self.value, Some(WrittenValue::Name(name)) if is_listed(name))
    }

    pub(super) fn error(&self, code: Code, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::error(code, self.source, cause).at(self.span)
    }

    pub(super) fn warning(&self, code: Code, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(code, self.source, cause).at(self.span)
    }

    /// Points `fault` at this line too, if it is in the same file.
    pub(super) fn relate(&self, fault: Diagnostic, label: &str) -> Diagnostic {
        if self.source.name == fault.source.name {
            fault.related(self.span, label)
        } else {
            fault
        }
    }
}

pub(super) enum ResolvedNode<'a> {
    /// An index into [`ResolvedScript::commands`].
    Command(usize),
    Fork(ResolvedFork<'a>),
    Include(Rc<ResolvedBlock<'a>>),
}

pub(super) struct ResolvedFork<'a> {
    /// The branches that can come up.
    pub branches: Vec<ResolvedBlock<'a>>,
    /// The flags of an `@IF`, whose first branch is for when they hold.
    pub condition: Option<Flags>,
    pub makes_commander: bool,
    pub source: &'a Arc<Source>,
    pub span: Span,
}

impl ResolvedFork<'_> {
    /// Whether the fork is `@n`, whose options are single lines.
    pub(super) fn is_counted(&self) -> bool {
        let directive = self.source.slice(self.span).trim_start_matches(['@', ' ']);
        directive.starts_with(|first: char| first.is_ascii_digit())
    }
}

#[derive(Default)]
pub(super) struct ResolvedBlock<'a> {
    pub nodes: Vec<ResolvedNode<'a>>,
    /// Whether any branch makes a commander.
    pub makes_commander: bool,
}

/// The lines of one province: the script's own, or those of an `@AROUND`.
pub(super) struct ResolvedScript<'a> {
    pub province: KnownFlags,
    pub outposts: Vec<&'a Around>,
    /// Each command once, however often its fragment is included.
    pub commands: Vec<ResolvedCommand<'a>>,
    pub body: ResolvedBlock<'a>,
}

impl<'a> ResolvedScript<'a> {
    /// `resources` must bound the script's includes. Without them, fragments and lists are not looked into.
    pub(super) fn new(
        source: &'a Arc<Source>,
        nodes: &'a [Node],
        province: KnownFlags,
        resources: Option<&'a Resources>,
        tables: &'a Tables,
    ) -> Self {
        let mut resolver = Resolver {
            resources,
            tables,
            commands: Vec::new(),
            fragments: BTreeMap::new(),
            opened_entries: 0,
            outposts: Vec::new(),
        };
        let body = resolver.block(source, nodes);
        Self {
            province,
            outposts: resolver.outposts,
            commands: resolver.commands,
            body,
        }
    }
}

struct Resolver<'a> {
    resources: Option<&'a Resources>,
    tables: &'a Tables,
    commands: Vec<ResolvedCommand<'a>>,
    fragments: BTreeMap<&'a str, Rc<ResolvedBlock<'a>>>,
    opened_entries: usize,
    outposts: Vec<&'a Around>,
}

impl<'a> Resolver<'a> {
    fn block(&mut self, source: &'a Arc<Source>, nodes: &'a [Node]) -> ResolvedBlock<'a> {
        let resolved = nodes.iter().filter_map(|node| self.node(source, node));
        let resolved = resolved.collect();
        self.block_of(resolved)
    }

    fn block_of(&self, nodes: Vec<ResolvedNode<'a>>) -> ResolvedBlock<'a> {
        let makes_commander = nodes.iter().any(|node| match node {
            ResolvedNode::Command(id) => self.commands[*id].spec.makes_commander(),
            ResolvedNode::Fork(choice) => choice.makes_commander,
            ResolvedNode::Include(block) => block.makes_commander,
        });
        ResolvedBlock {
            nodes,
            makes_commander,
        }
    }

    fn node(&mut self, source: &'a Arc<Source>, node: &'a Node) -> Option<ResolvedNode<'a>> {
        Some(match node {
            Node::Comment(_)
            | Node::Set { .. }
            | Node::Landmark { .. }
            | Node::Event(_)
            | Node::Act { .. } => return None,
            Node::Design { span, .. } => self.command(
                source,
                *span,
                CommandSpec::find("god")?,
                None,
                CommandOrigin::Unseen,
            ),
            Node::Around(around) => {
                self.outposts.push(around);
                return None;
            }
            Node::Statement(line) if !line.command.exists_in(self.tables.game()) => return None,
            Node::Statement(line) => {
                let last = line.args.last();
                let span = last.map_or(line.span, |arg| arg.span);
                let value = last.map(|arg| arg.value.clone());
                self.command(source, span, line.command, value, CommandOrigin::Line(line))
            }
            Node::Fork(fork) => {
                let (mut branches, mut makes_commander) = (Vec::new(), false);
                for branch in &fork.branches {
                    let block = self.block(source, &branch.body);
                    makes_commander |= block.makes_commander;
                    branches.extend((branch.weight > 0).then_some(block));
                }
                ResolvedNode::Fork(ResolvedFork {
                    branches,
                    condition: fork.condition,
                    makes_commander,
                    source,
                    span: fork.span,
                })
            }
            Node::Random { command, list } => self.random(source, command, list),
            Node::Treasure { list, .. } => {
                let additem = CommandSpec::find("additem")?;
                self.command(source, list.span, additem, None, CommandOrigin::Treasure)
            }
            Node::Include(name) => match self.resources.and_then(|it| it.fragment(&name.name)) {
                Some(fragment) => ResolvedNode::Include(self.fragment(fragment)),
                None => {
                    let commander = CommandSpec::find("commander")?;
                    self.command(source, name.span, commander, None, CommandOrigin::Unseen)
                }
            },
        })
    }

    fn fragment(&mut self, fragment: &'a Script) -> Rc<ResolvedBlock<'a>> {
        if let Some(block) = self.fragments.get(fragment.stem.as_str()) {
            return Rc::clone(block);
        }
        let block = Rc::new(self.block(&fragment.source, &fragment.body));
        self.fragments.insert(&fragment.stem, Rc::clone(&block));
        block
    }

    /// A list of units or sites is a choice between its entries. Names and items are fitted as they are drawn.
    fn random(
        &mut self,
        source: &'a Arc<Source>,
        command: &'static CommandSpec,
        name: &'a Reference,
    ) -> ResolvedNode<'a> {
        let list = self.resources.and_then(|it| it.lists.get(&name.name));
        let is_fitted = matches!(command.params.last(), Some(Param::Name | Param::Item));
        let room = MAX_OPENED_ENTRIES - self.opened_entries;
        let Some(list) =
            list.filter(|it| !is_fitted && it.is_plain() && it.entries().len() <= room)
        else {
            return self.command(source, name.span, command, None, CommandOrigin::Draw(list));
        };
        self.opened_entries += list.entries().len();
        let mut entries: Vec<_> = list.entries().iter().map(|it| plain_text(it)).collect();
        entries.sort();
        entries.dedup();
        let branches = entries.into_iter().map(|entry| {
            let value = entry
                .parse()
                .map_or(WrittenValue::Name(entry), WrittenValue::Number);
            let resolved = self.command(
                source,
                name.span,
                command,
                Some(value),
                CommandOrigin::Entry(name),
            );
            self.block_of(vec![resolved])
        });
        ResolvedNode::Fork(ResolvedFork {
            branches: branches.collect(),
            condition: None,
            makes_commander: command.makes_commander(),
            source,
            span: name.span,
        })
    }

    fn command(
        &mut self,
        source: &'a Arc<Source>,
        span: Span,
        command: &'static CommandSpec,
        value: Option<WrittenValue>,
        origin: CommandOrigin<'a>,
    ) -> ResolvedNode<'a> {
        let (tables, id) = (self.tables, self.commands.len());
        let (mut units, mut item, mut is_lost_item, mut site) = (Vec::new(), None, false, None);
        match (command.params.last(), &value) {
            (Some(Param::Unit), Some(WrittenValue::Name(name))) => units = tables.units_meant(name),
            (Some(Param::Unit), Some(WrittenValue::Number(number))) => {
                units.extend(tables.unit_numbered(*number));
            }
            (Some(Param::Item), Some(WrittenValue::Name(name))) => {
                (item, is_lost_item) = (tables.item(name), tables.has_lost_item(name))
            }
            (Some(Param::Site), Some(WrittenValue::Name(name))) => site = tables.site_named(name),
            (Some(Param::Site), Some(WrittenValue::Number(number))) => {
                site = tables.site_given(Some(*number), None);
            }
            _ => {}
        }
        self.commands.push(ResolvedCommand {
            id,
            source,
            span,
            spec: command,
            value,
            origin,
            units,
            item,
            is_lost_item,
            site,
        });
        ResolvedNode::Command(id)
    }
}
