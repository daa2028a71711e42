//! What a script for every start cannot give them all.

use super::Lint;
use super::resolved::ResolvedScript;
use crate::base::codes::ARTIFACT_FOR_EACH;

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    if !lint.script.header.each {
        return;
    }
    for command in &resolved.commands {
        if let Some(item) = command.item.filter(|it| it.artifact) {
            let cause = format!(
                "{} is an artifact, so only one copy of this `@EACH` script could have it",
                item.name
            );
            let fault = command.error(ARTIFACT_FOR_EACH, cause);
            lint.report(
                command,
                fault.help("choose another item, or delete `@EACH`"),
            );
        }
    }
}
