//! Draws the nations of `--ai-count`.

use super::{Player, Roster};
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::game::{Home, Nation, Tables};

/// The nations that a seed may give to the computer's open seats.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pool(Vec<Nation>);

/// The homes that a nation on an ordinary seat may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Homes {
    /// Any home but the sea, as a new world can be shaped round its nations.
    Any,
    /// Nations that need nothing but land come first.
    Plain,
}

impl Pool {
    /// The `wanted` nations that do not play yet. They must be enough for every seat of `roster`.
    pub(crate) fn new(
        roster: &Roster,
        tables: &Tables,
        wanted: impl Fn(&Nation) -> bool,
    ) -> Result<Self, Error> {
        let free = tables.nations().iter();
        let free = free.filter(|it| wanted(it) && !roster.has(it.id));
        let pool = Self(free.cloned().collect());
        for (at_sea, kind) in [(false, "land"), (true, "sea")] {
            let seats = roster.0.iter().filter(|it| it.awaits_nation());
            let seats = seats.filter(|it| it.is_at_sea() == at_sea).count();
            let nations = pool.0.iter().filter(|it| (it.home == Home::Sea) == at_sea);
            let nations = nations.count();
            if nations < seats {
                return Err(Error::of_players(message!(
                    "too-few-nations",
                    "{option:ai-count} has {seats} {kind} seats to fill, but only {nations} such nations of the era are free to play; lower it",
                    seats,
                    kind,
                    nations
                )));
            }
        }
        Ok(pool)
    }

    pub(crate) fn fill(&self, roster: &Roster, homes: Homes, seed: Seed) -> Roster {
        let (mut left, mut roster) = (self.0.clone(), roster.clone());
        seed.stream().shuffle(&mut left);
        let mut open = Vec::from_iter(roster.0.iter_mut().filter(|it| it.awaits_nation()));
        // Cave seats choose first, while there are nations for them.
        open.sort_by_key(|it| it.start.home == Home::Land);
        for player in open {
            let seat = player.start.home;
            let is_unlike = |home| home != seat && (seat != Home::Land || homes == Homes::Plain);
            let able =
                (0..left.len()).filter(|&at| (left[at].home == Home::Sea) == player.is_at_sea());
            if let Some(at) = able.min_by_key(|&at| is_unlike(left[at].home)) {
                *player = Player::playing(player.clone(), &left.remove(at));
                if seat != Home::Land {
                    player.start.home = seat;
                }
            }
        }
        roster
    }
}
