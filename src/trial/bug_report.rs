//! A few lines on a trial, to paste into a bug report.

use super::{Outcome, Trial};
use crate::base::words::counted;

impl Trial<'_> {
    /// The user's home folder is left out, as its name may be theirs.
    pub(crate) fn bug_report(&self, outcome: &Outcome) -> String {
        let (reply, command) = (self.reply, self.command());
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let (map, recipe) = (&reply.document.map, reply.document.recipe());
        let mut lines = vec![
            format!("semirandom {version} on {system}"),
            format!(
                "map: {}, {}",
                counted(map.provinces.len(), "province"),
                counted(map.planes.len(), "plane")
            ),
            format!(
                "made with: {}",
                recipe.map_or("another tool".into(), |it| it.to_string())
            ),
            format!("command: {}", command.usual()),
            format!(
                "result: {}",
                outcome.cause.as_ref().map_or("loaded", |it| it.code.0)
            ),
        ];
        lines.extend(outcome.exit_code.map(|it| format!("exit code: {it}")));
        lines.extend(outcome.output.iter().map(|it| format!("> {it}")));
        let home = dirs::home_dir().filter(|it| it.parent().is_some());
        let text = lines.join("\n") + "\n";
        home.map_or(text.clone(), |it| {
            text.replace(&it.display().to_string(), "~")
        })
    }
}
