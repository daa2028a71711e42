//! The verdict and the starts' rows, for the terminal.

use super::layout::{Align, TextColumn, paragraph, table};
use crate::fairness::{Fairness, Scorecard, StartFigures, StartRow};

/// How much of the measuring a summary shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    #[default]
    Plain,
    /// Every figure is shown.
    Verbose,
}

pub(super) fn scorecard_text(card: &Scorecard) -> String {
    let column = |heading, align, cell: &dyn Fn(&StartRow) -> String| TextColumn {
        heading,
        align,
        cells: card.rows.iter().map(cell).collect(),
    };
    let who = [
        column("Start", Align::Right, &|it| it.number.to_string()),
        column("Player", Align::Left, &|it| {
            it.player.clone().unwrap_or_default()
        }),
        column("Capital", Align::Left, &|it| it.capital.clone()),
    ];
    let values = card.columns.iter().enumerate().map(|(index, measure)| {
        column(measure.heading, Align::Right, &|it| it.cells[index].clone())
    });
    let parts = [
        paragraph(&card.verdict.with_flags()),
        table(who.into_iter().chain(values)),
        paragraph(&card.key),
    ];
    let parts = parts.iter().filter(|it| !it.is_empty());
    parts.map(|it| format!("\n{it}")).collect()
}

/// All that is measured of each start.
pub(super) fn measure_table(starts: &[&StartFigures]) -> String {
    let provinces = TextColumn {
        heading: "Province",
        align: Align::Right,
        cells: starts.iter().map(|it| it.province.to_string()).collect(),
    };
    let rows = Vec::from_iter(starts.iter().map(|it| Vec::from_iter(it.shown())));
    let measures = Fairness::measures().into_iter().enumerate();
    let values = measures.map(|(index, measure)| TextColumn {
        heading: measure.heading,
        align: Align::Right,
        cells: rows.iter().map(|it| it[index].clone()).collect(),
    });
    table([provinces].into_iter().chain(values))
}
