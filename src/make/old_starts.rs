//! Brings back the starts that `--new-starts` took off a map, if the new ones turn out worse.

use super::Draft;
use crate::base::error::Error;
use crate::base::message::{message, text};
use crate::fairness::Targets;

/// Chooses between a map with new starts and the same map with its old ones. The host asked for new ones, so they win a tie.
pub(super) fn fairer(new: Result<Draft, Error>, old: Result<Draft, Error>) -> Result<Draft, Error> {
    // Lucky scripts must not make up for worse starts.
    let misses = |draft: &Draft| {
        let fairness = &draft.fairness;
        let of_starts = Targets::ANY_MAP.missed_by_starts(&fairness.figures);
        [fairness.missed.len(), of_starts]
    };
    let Ok(mut old) = old else { return new };
    let is_no_worse = |new| std::iter::zip(misses(new), misses(&old)).all(|(new, old)| new <= old);
    if new.as_ref().is_ok_and(is_no_worse) {
        return new;
    }
    let cause = match new {
        Ok(_) => text!(
            "the new ones that were found miss more targets; another seed may find better, as in {option:count} 20 {option:best} 1"
        ),
        Err(cause) => text!("new ones would not do: {cause}", cause = *cause.message),
    };
    let note = message!(
        "old-starts-kept",
        "the map's own starts are kept, as {cause}",
        cause
    );
    old.filled.notes.push(note);
    Ok(old)
}
