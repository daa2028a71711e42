//! How a list's other seats are written, which settles what one line leaves open.

use super::fields::Gap;
use super::markup::Mark;

/// How one seat is written.
pub(super) struct Style {
    pub example: Option<Example>,
    /// What stands between its first two parts.
    pub gap: Option<Gap>,
    pub mark: Mark,
    pub has_name: bool,
    /// It has a nation's whole name, and is not the computer's.
    pub is_surely_a_seat: bool,
    /// It has only a space between `@Anna` and the nation.
    pub is_run_on_mention: bool,
}

/// Where the nation stands among the parts of a seat that leaves no doubt.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub place: usize,
    pub is_whole: bool,
}

/// Which part is the nation, and how many lines show it.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub place: usize,
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Habits {
    pub layout: Option<Layout>,
    pub is_one_line: bool,
    /// Most seats have a player's name.
    pub has_names: bool,
    /// What most seats begin with.
    pub mark: Option<Mark>,
    pub has_run_on_mentions: bool,
}

impl Habits {
    /// For a seat with `gap` between its first two parts.
    pub(super) fn of(others: &[&Style], gap: Option<Gap>, is_one_line: bool) -> Self {
        let seats = Vec::from_iter(others.iter().filter(|it| it.is_surely_a_seat));
        let is_usual = |holds: &dyn Fn(&Style) -> bool| {
            seats.iter().filter(|it| holds(it)).count() * 2 > seats.len()
        };
        let marks = [Mark::None, Mark::Bullet, Mark::Number];
        Self {
            layout: layout(others, gap),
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
fn layout(others: &[&Style], gap: Option<Gap>) -> Option<Layout> {
    let examples = others.iter().filter_map(|style| {
        let Example { place, is_whole } = style.example?;
        Some(((is_whole, style.gap == gap), place))
    });
    let best = examples.clone().map(|(worth, _)| worth).max()?;
    let places = examples.filter(|&(worth, _)| worth == best);
    let places = Vec::from_iter(places.map(|(_, place)| place));
    let (place, lines) = (places[0], places.len());
    places
        .iter()
        .all(|&it| it == place)
        .then_some(Layout { place, lines })
}
