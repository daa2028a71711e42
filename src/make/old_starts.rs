//! The starts that `--new-starts` takes off a map. They come back if the new ones turn out worse.

use super::{Context, Draft};
use crate::base::error::Error;
use crate::base::message::{message, text};
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::fairness::Targets;
use crate::map::{Map, Start};
use crate::options::Options;
use crate::players::{Roster, Seat};
use crate::populate::seat_on_old_starts;

pub(super) struct OldStarts(Vec<Start>);

impl OldStarts {
    /// `map` has its own starts still.
    pub(super) fn of(map: &Map, options: &Options) -> Option<Self> {
        options.new_starts.then(|| Self(map.starts.clone()))
    }

    /// `None` if their number or kinds do not suit the roster.
    pub(super) fn seats(
        &self,
        map: &Map,
        roster: &Roster,
        context: &Context,
        seed: Seed,
        stop: &Stop,
    ) -> Option<Vec<Seat>> {
        let climate = context.options.zones();
        seat_on_old_starts(map, &self.0, roster, &context.tables, climate, seed, stop)
    }
}

/// Of a map that is finished once with new starts and once with its old ones. The host asked for new ones, so they win a tie.
pub(super) fn fairer(new: Result<Draft, Error>, old: Result<Draft, Error>) -> Result<Draft, Error> {
    // Lucky scripts must not make up for worse starts.
    let misses = |draft: &Draft| {
        let fairness = &draft.fairness;
        let of_starts = Targets::ANY_MAP.missed_by_starts(&fairness.figures);
        [fairness.missed.len(), of_starts]
    };
    let Ok(mut old) = old else { return new };
    let cause = match new {
        Ok(new)
            if misses(&new)
                .iter()
                .zip(misses(&old))
                .all(|(&new, old)| new <= old) =>
        {
            return Ok(new);
        }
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
