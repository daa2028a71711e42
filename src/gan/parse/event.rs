//! What may stand inside an `@ON` block, and what only there.

use super::ScriptParser;
use super::block::BlockKind;
use crate::base::codes::MISPLACED_IN_STORY;
use crate::base::source::Span;
use crate::gan::tree::{Node, Opening, WrittenAct};

impl ScriptParser<'_> {
    pub(super) fn open_event(&mut self, span: Span, opening: Opening) {
        match opening {
            Opening::On(_) => self.refuse_in_event(span),
            Opening::After(_) => self.refuse_outside_event(span),
        };
        self.open(span, BlockKind::Event(opening));
    }

    /// Gives the `node` back if it may stand here.
    pub(super) fn allowed(&mut self, node: Node, line: Span) -> Option<Node> {
        let is_refused = match &node {
            Node::Comment(_)
            | Node::Act {
                act: WrittenAct::Rumour(_),
                ..
            } => false,
            Node::Act { .. } => self.refuse_outside_event(line),
            _ => self.refuse_in_event(line),
        };
        (!is_refused).then_some(node)
    }

    pub(super) fn refuse_in_event(&mut self, line: Span) -> bool {
        let is_refused = self.is_in_event();
        if is_refused {
            let cause = "this line cannot stand inside an event";
            let remedy = "close the `@ON` block with `@END` before it; an event holds only `@TELL`, `@GOLD`, `@GEMS`, `@JOIN`, `@ATTACK`, `@MARK`, `@AFTER` and choices";
            self.fail(MISPLACED_IN_STORY, line, cause, remedy);
        }
        is_refused
    }

    fn refuse_outside_event(&mut self, line: Span) -> bool {
        let is_refused = !self.is_in_event();
        if is_refused {
            let cause = "this line is part of an event, but stands in none";
            let remedy = "put it between `@ON CONQUEST` and `@END`";
            self.fail(MISPLACED_IN_STORY, line, cause, remedy);
        }
        is_refused
    }

    fn is_in_event(&self) -> bool {
        (self.open.iter()).any(|block| matches!(block.kind, BlockKind::Event(_)))
    }
}
