//! Follows every path through a script at once.
//!
//! A rule keeps only the little that it needs to know of a path, and paths that agree on that are merged,
//! so the work grows with the script's length and not with its number of paths.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use super::Lint;
use super::resolved::{ResolvedBlock, ResolvedCommand, ResolvedFork, ResolvedNode, ResolvedScript};
use crate::base::codes;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::game::Scope;
use crate::gan::{Flags, KnownFlags, Role};

/// Steps of one path that one rule may take. No real script comes within a hundredth of it.
const BUDGET: usize = 5_000_000;
/// Working out one outcome of an `@IF` takes about as long as this many steps.
const GUESS_COST: usize = 20;

pub(super) trait PathRule {
    type State: Clone + Ord;

    /// Changes `state` as writing `command` does.
    fn advance(&mut self, state: &mut Self::State, command: &ResolvedCommand);

    /// A second state to follow beside `state`, which has just been advanced by `command`.
    fn offshoot(&self, _state: &Self::State, _command: &ResolvedCommand) -> Option<Self::State> {
        None
    }

    /// A line that is left out for want of a commander, which `lost` took away or the script never had.
    fn leaderless(&mut self, _command: &ResolvedCommand, _lost: Option<Lost>) {}

    /// Whether every fault that `lesser` can lead to, `greater` leads to as well. They are neighbours in their order.
    fn covers(_greater: &Self::State, _lesser: &Self::State) -> bool {
        false
    }
}

/// A rule that only advances its state.
struct PlainRule<S, F>(F, PhantomData<S>);

impl<S: Clone + Ord, F: FnMut(&mut S, &ResolvedCommand)> PathRule for PlainRule<S, F> {
    type State = S;

    fn advance(&mut self, state: &mut S, command: &ResolvedCommand) {
        self.0(state, command);
    }
}

/// The choice that left a path without a commander.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lost {
    /// `@n`, where an option that is a comment is the usual way to say "nobody".
    ByOption,
    /// `@PICK`, `@CHANCE` or `@IF`, with its span if it is in the script itself.
    ByBlock(Option<Span>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CommanderState {
    Vacant(Option<Lost>),
    Active,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Path<S> {
    command: CommanderState,
    /// How many of the open choices, from the outermost, have made a commander on this path.
    made_in: usize,
    province: KnownFlags,
    state: S,
}

type Paths<S> = BTreeSet<Path<S>>;

/// The states in which the paths end; none if there were too many to follow, which is then reported.
pub(super) fn follow<R: PathRule>(
    lint: &mut Lint,
    resolved: &ResolvedScript,
    rule: &mut R,
    start: R::State,
) -> BTreeSet<R::State> {
    let command = match lint.script.role {
        Role::Fragment => CommanderState::Active,
        _ => CommanderState::Vacant(None),
    };
    let first = Path {
        command,
        made_in: 0,
        province: resolved.province,
        state: start,
    };
    let mut walk = PathWalk {
        resolved,
        rule,
        file: &lint.script.source.name,
        budget: BUDGET,
    };
    let ends = walk.block(&resolved.body, Paths::from([first]), 0);
    if ends.is_none() && lint.reported.insert((codes::TOO_LARGE, 0)) {
        let cause = "the script has too many combinations to check them all";
        let fault = Diagnostic::warning(codes::TOO_LARGE, &lint.script.source, cause);
        lint.findings.push(fault.help("split it into several"));
    }
    ends.into_iter().flatten().map(|path| path.state).collect()
}

/// Follows a rule that needs only [`PathRule::advance`].
pub(super) fn fold_paths<S: Clone + Ord>(
    lint: &mut Lint,
    resolved: &ResolvedScript,
    start: S,
    advance: impl FnMut(&mut S, &ResolvedCommand),
) -> BTreeSet<S> {
    follow(lint, resolved, &mut PlainRule(advance, PhantomData), start)
}

struct PathWalk<'w, R> {
    resolved: &'w ResolvedScript<'w>,
    rule: &'w mut R,
    file: &'w str,
    budget: usize,
}

impl<R: PathRule> PathWalk<'_, R> {
    fn block(
        &mut self,
        block: &ResolvedBlock,
        mut paths: Paths<R::State>,
        depth: usize,
    ) -> Option<Paths<R::State>> {
        self.budget = self.budget.checked_sub(paths.len())?;
        for node in &block.nodes {
            self.budget = self.budget.checked_sub(paths.len())?;
            paths = match node {
                ResolvedNode::Command(id) => {
                    self.command(&self.resolved.commands[*id], paths, depth)
                }
                ResolvedNode::Fork(choice) => self.choice(choice, paths, depth)?,
                ResolvedNode::Include(fragment) => self.block(fragment, paths, depth)?,
            };
        }
        Some(paths)
    }

    fn command(
        &mut self,
        command: &ResolvedCommand,
        paths: Paths<R::State>,
        depth: usize,
    ) -> Paths<R::State> {
        let mut after = Paths::new();
        for mut path in paths {
            if command.spec.makes_commander() {
                (path.command, path.made_in) = (CommanderState::Active, depth);
            }
            match path.command {
                CommanderState::Vacant(lost) if command.spec.scope == Scope::Commander => {
                    self.rule.leaderless(command, lost)
                }
                _ => {
                    self.rule.advance(&mut path.state, command);
                    let offshoot = self.rule.offshoot(&path.state, command);
                    after.extend(offshoot.map(|state| Path { state, ..path }));
                }
            }
            after.insert(path);
        }
        after
    }

    fn choice(
        &mut self,
        choice: &ResolvedFork,
        before: Paths<R::State>,
        depth: usize,
    ) -> Option<Paths<R::State>> {
        if choice.branches.is_empty() {
            return Some(before);
        }
        let mut after = Paths::new();
        for (index, branch) in choice.branches.iter().enumerate() {
            let entering = match choice.condition {
                Some(condition) => self.where_it_is(condition, index == 0, &before)?,
                None => before.clone(),
            };
            for mut path in self.block(branch, entering, depth + 1)? {
                if choice.makes_commander && path.made_in <= depth {
                    path.command = CommanderState::Vacant(Some(self.lost_by(choice)));
                }
                path.made_in = path.made_in.min(depth);
                after.insert(path);
            }
        }
        let mut kept = Vec::from_iter(after.into_iter().rev());
        kept.dedup_by(|lesser, greater| {
            (lesser.command, lesser.made_in, lesser.province)
                == (greater.command, greater.made_in, greater.province)
                && R::covers(&greater.state, &lesser.state)
        });
        Some(kept.into_iter().collect())
    }

    /// The paths on which `@IF condition` comes out as `wanted`.
    fn where_it_is(
        &mut self,
        condition: Flags,
        wanted: bool,
        paths: &Paths<R::State>,
    ) -> Option<Paths<R::State>> {
        let mut found = Paths::new();
        for path in paths {
            let outcomes = path.province.outcomes(condition);
            self.budget = self.budget.checked_sub(outcomes.len() * GUESS_COST)?;
            let agreeing = outcomes.into_iter().filter(|&(holds, _)| holds == wanted);
            found.extend(agreeing.map(|(_, province)| Path {
                province,
                ..path.clone()
            }));
        }
        Some(found)
    }

    fn lost_by(&self, choice: &ResolvedFork) -> Lost {
        if choice.is_counted() {
            Lost::ByOption
        } else {
            Lost::ByBlock((choice.source.name == self.file).then_some(choice.span))
        }
    }
}
