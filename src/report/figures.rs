//! The fairness figures as a table for the terminal.

use super::markup::meaning;
use crate::map::Figures;
use crate::pipeline::Miss;

/// With `before`, the old value stands beside each new one.
pub(crate) fn figure_table(figures: &Figures, before: Option<&Figures>, misses: &[Miss]) -> String {
    if figures.starts < 2 {
        return "\nFairness cannot be measured without two starts.\n".into();
    }
    let mut text = match misses.len() {
        0 => "\nFairness: every target is met".to_owned(),
        count => format!("\nFairness: {count} target(s) MISSED"),
    };
    text += if before.is_some() {
        " (before -> after)\n"
    } else {
        "\n"
    };
    let old_rows = before.map(Figures::rows);
    for (name, value) in figures.rows() {
        let old = old_rows.as_ref().map(|rows| {
            rows.iter()
                .find(|row| row.0 == name)
                .map_or("-", |row| &row.1)
        });
        let old = old.map(|old| format!("{old:>5} -> ")).unwrap_or_default();
        let miss = misses
            .iter()
            .find(|miss| miss.figure == name)
            .map(|miss| format!("  <- target {}", miss.target));
        text += &format!(
            "  {name:<14}{old}{value:>5}  {}{}\n",
            meaning(name),
            miss.unwrap_or_default()
        );
    }
    text
}
