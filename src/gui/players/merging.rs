//! Joins a pasted list with the table, so that nothing that was set by hand is lost.

use super::row::{Column, PlayerRow};
use crate::base::words::listed;

/// The old rows keep their order, and a new one goes below the line above it. Also gives what the host should be told.
pub(super) fn merged(
    old: &[PlayerRow],
    mut pasted: Vec<PlayerRow>,
) -> (Vec<PlayerRow>, Vec<String>) {
    let (mut rows, mut notes, mut gone) = (Vec::new(), Vec::new(), Vec::new());
    let order = Vec::from_iter(pasted.iter().map(|it| it.listed_as.clone()));
    // Each row has its own line before any takes a line that is only like it.
    let mut lines = Vec::from_iter(
        old.iter()
            .map(|row| take(&mut pasted, |it| row.listed_as == it.listed_as)),
    );
    for (row, line) in old
        .iter()
        .zip(&mut lines)
        .filter(|(_, line)| line.is_none())
    {
        *line = take(&mut pasted, |it| is_same_player(row, it));
    }
    for (row, line) in old.iter().zip(lines) {
        match line {
            Some(line) => {
                let kept = with_hand_settings(line.clone(), row);
                if !line.nation.is_empty() && !kept.nation.eq_ignore_ascii_case(&line.nation) {
                    notes.push(format!(
                        "The list has {} for {}, but what you chose stays",
                        line.nation,
                        kept.title()
                    ));
                }
                rows.push(kept);
            }
            None if row.listed_as.is_none() => rows.push(row.clone()),
            None => gone.push(row.title()),
        }
    }
    if !gone.is_empty() {
        notes.push(format!(
            "No longer on the list, and so taken out: {}",
            listed(gone)
        ));
    }
    for row in pasted {
        let above = order.iter().take_while(|&it| *it != row.listed_as);
        let above = above
            .last()
            .and_then(|line| rows.iter().position(|it| it.listed_as == *line));
        rows.insert(above.map_or(rows.len(), |it| it + 1), row);
    }
    (rows, notes)
}

fn take(rows: &mut Vec<PlayerRow>, is_wanted: impl Fn(&PlayerRow) -> bool) -> Option<PlayerRow> {
    Some(rows.remove(rows.iter().position(is_wanted)?))
}

fn is_same_player(one: &PlayerRow, other: &PlayerRow) -> bool {
    let alike =
        |a: &str, b: &str| !a.trim().is_empty() && a.trim().to_lowercase() == b.to_lowercase();
    let lacks_name = one.name.is_empty() || other.name.is_empty();
    alike(&one.name, &other.name) || lacks_name && alike(&one.nation, &other.nation)
}

fn with_hand_settings(mut row: PlayerRow, old: &PlayerRow) -> PlayerRow {
    for column in &old.by_hand {
        match column {
            Column::Name => row.name.clone_from(&old.name),
            Column::Nation => row.nation.clone_from(&old.nation),
            Column::Team => row.team.clone_from(&old.team),
            Column::Home => row.home = old.home,
            Column::Computer => (row.computer, row.level) = (old.computer, old.level),
        }
    }
    PlayerRow {
        by_hand: old.by_hand.clone(),
        ..row
    }
}
