//! `@THRONE` must name a throne of the game, and its province is never marked.

use super::Lint;
use crate::base::codes::{BAD_DIRECTIVE, NO_EFFECT, UNKNOWN_THRONE};
use crate::base::diagnostic::{Diagnostic, suggestion};
use crate::base::message::text;
use crate::base::source::Span;
use crate::game::Site;
use crate::gan::{Node, Resources};

pub(super) fn check(lint: &mut Lint, resources: Option<&Resources>) {
    let (script, tables) = (lint.script, lint.tables);
    let Some(throne) = &script.header.throne else {
        return;
    };
    if let Some(span) = landmark_in(&script.body, resources) {
        let cause = "a throne's province gets no landmark, which would tell of the throne";
        let fault = Diagnostic::warning(NO_EFFECT, &script.source, cause).at(span);
        (lint.findings).push(fault.help("take the `@LANDMARK` out"));
    }
    let error =
        |code, cause: String| Diagnostic::error(code, &script.source, cause).at(throne.span);
    if script.is_god() {
        let cause = "a throne in a capital stops the game";
        (lint.findings).push(error(BAD_DIRECTIVE, cause.into()).help("delete the line"));
    } else if script.games().next().is_none() {
        let cause = "Dominions 3 has no thrones";
        let remedy = "give `@GAMES` a later game";
        (lint.findings).push(error(BAD_DIRECTIVE, cause.into()).help(remedy));
    } else if !tables.site_named(&throne.name).is_some_and(Site::is_throne) {
        let thrones = tables.sites().iter().filter(|it| it.is_throne());
        let remedy = match tables.site_in_other_game(&throne.name)
            && tables.site_named(&throne.name).is_none()
        {
            true => "add `@GAMES` with the games that have it".into(),
            false => suggestion(
                &throne.name,
                thrones.map(|it| it.name.as_str()),
                text!(
                    "{command:library} finds the thrones' names; a mod's throne needs {option:mod}"
                ),
            ),
        };
        let cause = format!("there is no throne called \"{}\"", throne.name);
        lint.findings
            .push(error(UNKNOWN_THRONE, cause).help(remedy));
    }
}

/// The first `@LANDMARK` for the script's own province, or the `@INCLUDE` that brings it.
fn landmark_in(nodes: &[Node], resources: Option<&Resources>) -> Option<Span> {
    nodes.iter().find_map(|node| match node {
        Node::Landmark { span, .. } => Some(*span),
        Node::Fork(fork) => fork
            .branches
            .iter()
            .find_map(|it| landmark_in(&it.body, resources)),
        Node::Include(name) => {
            landmark_in(&resources?.fragment(&name.name)?.body, resources).map(|_| name.span)
        }
        _ => None,
    })
}
