//! The fairness figures as a table for the terminal.

use crate::base::words::counted;
use crate::fairness::{Figures, Miss};

/// With `before`, the old value stands beside each new one.
pub(crate) fn figure_table(figures: &Figures, before: Option<&Figures>, misses: &[Miss]) -> String {
    if figures.starts < 2 {
        return "\nFairness cannot be measured without two starts.\n".into();
    }
    let mut text = match misses.len() {
        0 => "\nFairness: every target is met".to_owned(),
        count => format!("\nFairness: {} MISSED", counted(count, "target")),
    };
    text += if before.is_some() {
        " (before -> after)\n"
    } else {
        "\n"
    };
    for (figure, value) in figures.rows() {
        let name = figure.name();
        let old = before.map(|before| before.shown(figure).unwrap_or("-".into()));
        let old = old.map(|old| format!("{old:>5} -> ")).unwrap_or_default();
        let miss = misses
            .iter()
            .find(|miss| miss.figure == name)
            .map(|miss| format!("  <- target {}", miss.target));
        text += &format!(
            "  {name:<14}{old}{value:>5}  {}{}\n",
            figure.meaning(),
            miss.unwrap_or_default()
        );
    }
    text
}
