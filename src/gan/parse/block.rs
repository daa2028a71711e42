//! The directives that `@END` closes: `@PICK`, `@CHANCE`, `@IF`, `@AROUND`, `@AFAR` and events.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{MAX_NESTING, ScriptParser};
use crate::base::codes;
use crate::base::source::Span;
use crate::gan::province_name::conflicts;
use crate::gan::tree::{Branch, Event, Fork, Node, Opening, Role};
use crate::gan::{Around, Flags, KnownFlags};

/// The most `@AROUND` blocks in one script. `check` follows each as a script of its own.
const MAX_AROUNDS: usize = 32;

pub(super) enum BlockKind {
    /// `@PICK`, with the weight of the branch being read.
    Pick(u32),
    Chance(u32),
    /// `@IF`, without flags if they could not be read.
    If(Option<Flags>),
    Around(Around),
    Event(Opening),
}

/// A block that waits for its `@END`.
pub(super) struct OpenBlock {
    pub span: Span,
    pub kind: BlockKind,
    /// The branches before the one being read.
    branches: Vec<Branch>,
    /// The nodes that came before the block.
    outer: Vec<Node>,
}

impl ScriptParser<'_> {
    pub(super) fn open(&mut self, span: Span, kind: BlockKind) {
        if self.open.len() == MAX_NESTING {
            let cause = format!("blocks nest deeper than the limit of {MAX_NESTING}");
            return self.stop_parsing(span, cause, "flatten the script");
        }
        let outer = std::mem::take(&mut self.body);
        self.open.push(OpenBlock {
            span,
            kind,
            branches: Vec::new(),
            outer,
        });
    }

    fn stop_parsing(&mut self, span: Span, cause: String, remedy: &str) {
        self.fail(codes::TOO_LARGE, span, &cause, remedy);
        self.lines = &[];
        self.open.clear();
    }

    pub(super) fn open_if(&mut self, span: Span, condition: Option<Flags>) {
        let outpost = self.open_around().map(Around::known_flags);
        let province = outpost.or(self.seat().map(KnownFlags::fitting));
        if let (Some(condition), Some(province)) = (condition, province) {
            let outcomes = province.outcomes(condition);
            if !outcomes.iter().any(|&(holds, _)| holds) {
                let cause =
                    format!("`{condition}` holds in no province that these lines can go to");
                let fault = self.reader.warning(codes::NEVER_FITS, span, cause);
                let remedy = "change the flags here, or those that choose the province";
                self.reader.faults.push(fault.help(remedy));
            }
        }
        self.open(span, BlockKind::If(condition));
    }

    pub(super) fn open_realm(
        &mut self,
        span: Span,
        count: RangeInclusive<u32>,
        steps: Option<RangeInclusive<u32>>,
        flags: Flags,
    ) {
        let word = if steps.is_some() { "@AFAR" } else { "@AROUND" };
        self.refuse_in_event(span);
        if self.arounds.len() == MAX_AROUNDS {
            let cause = format!(
                "the script passes the limit of {MAX_AROUNDS} `@AROUND` and `@AFAR` blocks"
            );
            return self.stop_parsing(span, cause, "split it into several");
        }
        if self.seat().is_none() {
            let cause = &format!("`{word}` cannot stand in a god script or fragment");
            self.fail(
                codes::BAD_DIRECTIVE,
                span,
                cause,
                "move the block to a .gan file",
            );
        } else if self.open_around().is_some() {
            let cause = "an outpost cannot have outposts of its own";
            let remedy = "close the first block with `@END` before this line";
            self.fail(codes::BAD_DIRECTIVE, span, cause, remedy);
        }
        let clashes = conflicts(flags, self.reader.source, "the line");
        self.reader
            .faults
            .extend(clashes.into_iter().map(|it| it.at(span)));
        self.arounds.push(span);
        if let Some(steps) = &steps {
            let all = self.header.afar.get_or_insert(steps.clone());
            *all = *all.start().min(steps.start())..=*all.end().max(steps.end());
        }
        let around = Around {
            steps,
            ..Around::new(count, flags, self.seat().unwrap_or_default())
        };
        self.open(span, BlockKind::Around(around));
    }

    /// The flags of the file's name, in a province script.
    fn seat(&self) -> Option<Flags> {
        match self.reader.role {
            Role::Province(name) => Some(name.flags),
            _ => None,
        }
    }

    fn open_around(&self) -> Option<&Around> {
        self.open.iter().find_map(|block| match &block.kind {
            BlockKind::Around(around) => Some(around),
            _ => None,
        })
    }

    pub(super) fn or(&mut self, span: Span, next: u32) {
        match self.open.last_mut() {
            Some(OpenBlock {
                kind: BlockKind::Pick(weight),
                branches,
                ..
            }) => branches.push(Branch {
                weight: std::mem::replace(weight, next),
                body: std::mem::take(&mut self.body),
            }),
            _ => self.fail(
                codes::UNBALANCED_BLOCK,
                span,
                "`@OR` is not directly inside a `@PICK`",
                "open the first block with `@PICK`, and close any other block in it with `@END`",
            ),
        }
    }

    pub(super) fn otherwise(&mut self, span: Span) {
        match self.open.last_mut() {
            Some(OpenBlock {
                kind: BlockKind::If(_),
                branches,
                ..
            }) if branches.is_empty() => {
                branches.push(Branch {
                    weight: 1,
                    body: std::mem::take(&mut self.body),
                });
            }
            _ => self.fail(
                codes::UNBALANCED_BLOCK,
                span,
                "`@ELSE` has no `@IF` of its own",
                "give each `@IF` at most one, and close any block before it with `@END`",
            ),
        }
    }

    pub(super) fn close(&mut self) {
        let Some(OpenBlock {
            span,
            kind,
            mut branches,
            outer,
        }) = self.open.pop()
        else {
            return;
        };
        let body = std::mem::replace(&mut self.body, outer);
        let (weight, nothing, condition) = match kind {
            BlockKind::Pick(weight) => (weight, None, None),
            BlockKind::Chance(percent) => (percent, Some(100 - percent), None),
            BlockKind::If(condition) => (1, branches.is_empty().then_some(1), condition),
            BlockKind::Around(mut around) => {
                around.body = body;
                return self.body.push(Node::Around(Arc::new(around)));
            }
            BlockKind::Event(opening) => {
                return self.body.push(Node::Event(Event {
                    opening,
                    span,
                    body,
                }));
            }
        };
        branches.push(Branch { weight, body });
        branches.extend(nothing.map(|weight| Branch {
            weight,
            body: Vec::new(),
        }));
        self.body.push(Node::Fork(Fork {
            span,
            condition,
            branches,
        }));
    }
}
