//! The fairness figures as text for the terminal.

use crate::base::words::counted;
use crate::fairness::{Figure, Figures, Miss, Targets};

/// With `before`, the old value stands beside each new one.
pub(super) fn figure_table(figures: &Figures, before: Option<&Figures>, misses: &[Miss]) -> String {
    if figures.starts < 2 {
        return String::new();
    }
    let verdict = match misses.len() {
        0 => "every target is met".to_owned(),
        count => format!("{} MISSED", counted(count, "target")),
    };
    let key = before.map_or("", |_| " (before -> after)");
    format!("\nFigures: {verdict}{key}\n") + &figure_rows(figures.rows(), before, misses)
}

/// The figures that an edit has moved.
pub(super) fn changed_figures(before: &Figures, after: &Figures, misses: &[Miss]) -> String {
    let changed = after
        .rows()
        .filter(|(figure, value)| before.shown(*figure).as_ref() != Some(value));
    match figure_rows(changed, Some(before), misses) {
        rows if rows.is_empty() => "No fairness figure has changed.\n".into(),
        rows => format!("Figures that changed (before -> after):\n{rows}"),
    }
}

fn figure_rows(
    rows: impl Iterator<Item = (Figure, String)>,
    before: Option<&Figures>,
    misses: &[Miss],
) -> String {
    let names = Figure::all().map(|it| it.name().len());
    let (width, mut text) = (names.max().unwrap_or(0) + 1, String::new());
    for (figure, value) in rows {
        let name = figure.name();
        let old = before.map(|before| before.shown(figure).unwrap_or("-".into()));
        let old = old.map(|old| format!("{old:>5} -> ")).unwrap_or_default();
        let miss = misses.iter().find(|miss| miss.figure == name).map(|miss| {
            match value.parse() == Ok(miss.target) {
                // Rounding would hide the miss.
                true => format!("  <- {:.3}, target {}", miss.value, miss.target),
                false => format!("  <- target {}", miss.target),
            }
        });
        let (meaning, miss) = (figure.meaning(), miss.unwrap_or_default());
        text += &format!("  {name:<width$}{old}{value:>5}  {meaning}{miss}\n");
    }
    text
}

/// What replacing a map's own starts did. The figures `before` know of no scripts, so those are counted apart.
pub(super) fn before_and_after(before: &Figures, after: &Figures, misses: &[Miss]) -> String {
    let line = |label: &str, figures: &Figures, misses: usize| {
        let territory = figures.shown(Figure::Territory);
        let territory = territory.map(|it| format!("; largest territory {it} times the smallest"));
        let (targets, territory) = (counted(misses, "target"), territory.unwrap_or_default());
        format!("{label:<30}{targets} missed{territory}")
    };
    let of_starts = |figures| Targets::ANY_MAP.missed_by_starts(figures);
    let of_scripts = match misses.len().saturating_sub(of_starts(after)) {
        0 => String::new(),
        count => format!("; the scripted places miss {count} more"),
    };
    format!(
        "{}\n{}{of_scripts}\n",
        line("Before, the map's own starts:", before, of_starts(before)),
        line("After, the new starts:", after, of_starts(after))
    )
}
