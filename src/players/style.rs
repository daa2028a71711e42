//! How a list's other seats are written, which settles what one line leaves open.

use super::fields::Separator;
use super::markup::LineMark;

/// How one seat is written.
pub(super) struct SeatStyle {
    pub nation_position: Option<NationPosition>,
    /// What stands between its first two parts.
    pub separator: Option<Separator>,
    pub mark: LineMark,
    pub has_name: bool,
    /// The seat has a nation's whole name, and is not the computer's.
    pub is_surely_a_seat: bool,
    /// The seat has only a space between `@Anna` and the nation.
    pub is_run_on_mention: bool,
}

/// Where the nation stands among the parts of a seat that leaves no doubt.
#[derive(Clone, Copy)]
pub(super) struct NationPosition {
    pub position: usize,
    pub is_whole: bool,
}

/// Which part is the nation, and how many lines show it.
#[derive(Clone, Copy)]
pub(super) struct UsualPosition {
    pub position: usize,
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub(super) struct ListStyle {
    pub usual_position: Option<UsualPosition>,
    pub is_one_line: bool,
    /// Most seats have a player's name.
    pub has_names: bool,
    /// What most seats begin with.
    pub mark: Option<LineMark>,
    pub has_run_on_mentions: bool,
}

impl ListStyle {
    /// The style that bears on a seat with `separator` between its first two parts.
    pub(super) fn of(
        others: &[&SeatStyle],
        separator: Option<Separator>,
        is_one_line: bool,
    ) -> Self {
        let seats = Vec::from_iter(others.iter().filter(|it| it.is_surely_a_seat));
        let is_usual = |holds: &dyn Fn(&SeatStyle) -> bool| {
            seats.iter().filter(|it| holds(it)).count() * 2 > seats.len()
        };
        let marks = [LineMark::None, LineMark::Bullet, LineMark::Number];
        Self {
            usual_position: usual_position(others, separator),
            is_one_line,
            has_names: is_usual(&|it| it.has_name),
            mark: marks
                .into_iter()
                .find(|&mark| is_usual(&|it| it.mark == mark)),
            has_run_on_mentions: others.iter().any(|it| it.is_run_on_mention),
        }
    }
}

/// Whole names show more than shortened ones, and lines with the same gap more than others. The best must all agree.
fn usual_position(others: &[&SeatStyle], separator: Option<Separator>) -> Option<UsualPosition> {
    let positions_shown = others.iter().filter_map(|style| {
        let NationPosition { position, is_whole } = style.nation_position?;
        Some(((is_whole, style.separator == separator), position))
    });
    let best = positions_shown.clone().map(|(worth, _)| worth).max()?;
    let positions = positions_shown.filter(|&(worth, _)| worth == best);
    let positions = Vec::from_iter(positions.map(|(_, position)| position));
    let (position, lines) = (positions[0], positions.len());
    positions
        .iter()
        .all(|&it| it == position)
        .then_some(UsualPosition { position, lines })
}
