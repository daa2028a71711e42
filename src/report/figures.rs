//! The fairness figures as text for the terminal.

use crate::base::words::counted;
use crate::fairness::{Figure, Figures, Miss, Targets};

/// With `before`, the old value stands beside each new one.
pub(super) fn figure_table(figures: &Figures, before: Option<&Figures>, misses: &[Miss]) -> String {
    if figures.starts < 2 {
        return String::new();
    }
    let mut text = match misses.len() {
        0 => "\nFigures: every target is met".to_owned(),
        count => format!("\nFigures: {} MISSED", counted(count, "target")),
    };
    text += if before.is_some() {
        " (before -> after)\n"
    } else {
        "\n"
    };
    let names = Figure::current().map(|it| it.name().len());
    let width = names.max().unwrap_or(0) + 1;
    for (figure, value) in figures.rows() {
        let name = figure.name();
        let old = before.map(|before| before.shown(figure).unwrap_or("-".into()));
        let old = old.map(|old| format!("{old:>5} -> ")).unwrap_or_default();
        let miss = misses
            .iter()
            .find(|miss| miss.figure == name)
            .map(|miss| format!("  <- target {}", miss.target));
        text += &format!(
            "  {name:<width$}{old}{value:>5}  {}{}\n",
            figure.meaning(),
            miss.unwrap_or_default()
        );
    }
    text
}

/// What replacing a map's own starts did.
pub(super) fn before_and_after(before: &Figures, after: &Figures, misses: &[Miss]) -> String {
    let line = |label: &str, figures: &Figures, misses: usize| {
        let territory = figures.shown(Figure::Territory);
        let territory = territory.map(|it| format!("; largest territory {it} times the smallest"));
        format!(
            "{label:<30}{} missed{}\n",
            counted(misses, "target"),
            territory.unwrap_or_default()
        )
    };
    let missed_before = Targets::ANY_MAP.misses(before).len();
    line("Before, the map's own starts:", before, missed_before)
        + &line("After, the new starts:", after, misses.len())
}
