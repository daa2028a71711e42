//! A script as the rules see it in one game: includes found, lists opened, units and items looked up.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic};
use crate::game::{CommandSpec, Item, Param, Scope, Tables, Traits, Unit, UnitId};
use crate::gan::{Named, Node, Resources, Script, Statement, Written};
use crate::lists::List;
use crate::source::{Source, Span};
use crate::tokens::plain_text;

/// Entries of lists that are followed one by one, in a whole script.
const MAX_OPENED_ENTRIES: usize = 100_000;

/// One command that a roll may write.
pub(super) struct Deed<'a> {
    /// Its place in [`Plan::deeds`].
    pub id: usize,
    pub source: &'a Arc<Source>,
    /// Of the last argument, or of the list that gives it.
    pub span: Span,
    pub command: &'static CommandSpec,
    /// The last argument; `None` if there is none, or if only a roll can tell.
    pub value: Option<Written>,
    pub origin: Origin<'a>,
    /// Every unit that the value may mean.
    pub units: Vec<&'a Unit>,
    pub item: Option<&'a Item>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Line(&'a Statement),
    /// One entry of a list.
    Entry(&'a Named),
    /// `@RANDOM` with a list that is not followed entry by entry.
    Draw(Option<&'a List>),
    Treasure,
    /// A fragment that is missing, and may have held anything.
    Unseen,
}

impl<'a> Deed<'a> {
    pub(super) fn is(&self, command: &str) -> bool {
        self.command.name == command
    }

    pub(super) fn is_troops(&self) -> bool {
        self.is("units") || self.is("bodyguards")
    }

    pub(super) fn needs_commander(&self) -> bool {
        self.command.scope == Scope::Commander
    }

    /// The first unit that the value may mean, if `test` holds for all of them.
    pub(super) fn unit_if(&self, test: impl Fn(&Unit) -> bool) -> Option<&'a Unit> {
        let holds = |unit: &&Unit| !unit.traits.contains(Traits::UNCERTAIN) && test(unit);
        let first = self.units.first().copied();
        first.filter(|_| self.units.iter().all(holds))
    }

    /// Whether the full tables might hold another unit of this name.
    pub(super) fn may_have_namesakes(&self, tables: &Tables) -> bool {
        matches!(self.value, Some(Written::Name(_))) && !tables.is_complete()
    }

    pub(super) fn gives_one_of(&self, items: &[&str]) -> bool {
        let is_listed = |name: &str| items.iter().any(|it| it.eq_ignore_ascii_case(name));
        self.is("additem") && matches!(&self.value, Some(Written::Name(name)) if is_listed(name))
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

pub(super) enum Step<'a> {
    /// An index into [`Plan::deeds`].
    Deed(usize),
    Fork(Choice<'a>),
    Include(Rc<Block<'a>>),
}

pub(super) struct Choice<'a> {
    /// Those that can come up.
    pub branches: Vec<Block<'a>>,
    pub makes_commander: bool,
    pub source: &'a Arc<Source>,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Block<'a> {
    pub steps: Vec<Step<'a>>,
    /// On any branch.
    pub makes_commander: bool,
}

pub(super) struct Plan<'a> {
    /// Each once, however often its fragment is included.
    pub deeds: Vec<Deed<'a>>,
    pub body: Block<'a>,
}

impl<'a> Plan<'a> {
    /// `resources` must bound the script's includes. Without them, fragments and lists are not looked into.
    pub(super) fn new(
        script: &'a Script,
        resources: Option<&'a Resources>,
        tables: &'a Tables,
    ) -> Self {
        let mut planner = Planner {
            resources,
            tables,
            deeds: Vec::new(),
            fragments: BTreeMap::new(),
            opened_entries: 0,
        };
        let body = planner.block(&script.source, &script.body);
        Self {
            deeds: planner.deeds,
            body,
        }
    }
}

struct Planner<'a> {
    resources: Option<&'a Resources>,
    tables: &'a Tables,
    deeds: Vec<Deed<'a>>,
    fragments: BTreeMap<&'a str, Rc<Block<'a>>>,
    opened_entries: usize,
}

impl<'a> Planner<'a> {
    fn block(&mut self, source: &'a Arc<Source>, nodes: &'a [Node]) -> Block<'a> {
        let steps = nodes.iter().filter_map(|node| self.step(source, node));
        let steps = steps.collect();
        self.block_of(steps)
    }

    fn block_of(&self, steps: Vec<Step<'a>>) -> Block<'a> {
        let makes_commander = steps.iter().any(|step| match step {
            Step::Deed(id) => self.deeds[*id].command.makes_commander(),
            Step::Fork(choice) => choice.makes_commander,
            Step::Include(block) => block.makes_commander,
        });
        Block {
            steps,
            makes_commander,
        }
    }

    fn step(&mut self, source: &'a Arc<Source>, node: &'a Node) -> Option<Step<'a>> {
        Some(match node {
            Node::Comment(_) => return None,
            Node::Statement(line) if !line.command.exists_in(self.tables.game()) => return None,
            Node::Statement(line) => {
                let last = line.args.last();
                let span = last.map_or(line.span, |arg| arg.span);
                let value = last.map(|arg| arg.value.clone());
                self.deed(source, span, line.command, value, Origin::Line(line))
            }
            Node::Fork(fork) => {
                let (mut branches, mut makes_commander) = (Vec::new(), false);
                for branch in &fork.branches {
                    let block = self.block(source, &branch.body);
                    makes_commander |= block.makes_commander;
                    branches.extend((branch.weight > 0).then_some(block));
                }
                Step::Fork(Choice {
                    branches,
                    makes_commander,
                    source,
                    span: fork.span,
                })
            }
            Node::Random { command, list } => self.random(source, command, list),
            Node::Treasure { list, .. } => {
                let additem = CommandSpec::find("additem")?;
                self.deed(source, list.span, additem, None, Origin::Treasure)
            }
            Node::Include(name) => match self.resources.and_then(|it| it.fragment(&name.name)) {
                Some(fragment) => Step::Include(self.fragment(fragment)),
                None => {
                    let commander = CommandSpec::find("commander")?;
                    self.deed(source, name.span, commander, None, Origin::Unseen)
                }
            },
        })
    }

    fn fragment(&mut self, fragment: &'a Script) -> Rc<Block<'a>> {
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
        name: &'a Named,
    ) -> Step<'a> {
        let list = self.resources.and_then(|it| it.lists.get(&name.name));
        let is_fitted = matches!(command.params.last(), Some(Param::Name | Param::Item));
        let room = MAX_OPENED_ENTRIES - self.opened_entries;
        let Some(list) =
            list.filter(|it| !is_fitted && it.is_plain() && it.entries().len() <= room)
        else {
            return self.deed(source, name.span, command, None, Origin::Draw(list));
        };
        self.opened_entries += list.entries().len();
        let mut entries: Vec<_> = list.entries().iter().map(|it| plain_text(it)).collect();
        entries.sort();
        entries.dedup();
        let branches = entries.into_iter().map(|entry| {
            let value = entry.parse().map_or(Written::Name(entry), Written::Number);
            let step = self.deed(source, name.span, command, Some(value), Origin::Entry(name));
            self.block_of(vec![step])
        });
        Step::Fork(Choice {
            branches: branches.collect(),
            makes_commander: command.makes_commander(),
            source,
            span: name.span,
        })
    }

    fn deed(
        &mut self,
        source: &'a Arc<Source>,
        span: Span,
        command: &'static CommandSpec,
        value: Option<Written>,
        origin: Origin<'a>,
    ) -> Step<'a> {
        let (tables, id) = (self.tables, self.deeds.len());
        let (mut units, mut item) = (Vec::new(), None);
        match (command.params.last(), &value) {
            (Some(Param::Unit), Some(Written::Name(name))) => units = tables.units_named(name),
            (Some(Param::Unit), Some(Written::Number(number))) => {
                let id = u32::try_from(*number).map(UnitId);
                units.extend(id.ok().and_then(|id| tables.unit(id)));
            }
            (Some(Param::Item), Some(Written::Name(name))) => item = tables.item(name),
            _ => {}
        }
        self.deeds.push(Deed {
            id,
            source,
            span,
            command,
            value,
            origin,
            units,
            item,
        });
        Step::Deed(id)
    }
}
