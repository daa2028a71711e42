//! One round of the balancing: moves, rolls again and exchanges scripts on paper, and then rolls those that changed.

use super::board::Board;

use super::offers::{OfferId, Offers};
use super::piece::{CandidateId, Hold, Piece};
use super::scales::Scales;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;

const HEAT: [f64; 2] = [0.06, 0.015];
/// Steps between two looks at all starts.
const SPELL: usize = 6;
/// What it costs to give up a script that was drawn. Left unprotected, the rare would always be the first to go.
const EXCHANGE: f64 = 0.09;
const RARE_EXCHANGE: f64 = 0.25;
/// For each piece that a tier has more or fewer than were drawn, so that balance does not come from duller scripts.
const OTHER_TIER: f64 = 0.08;
/// Of giving up one of the greatest fights, which are the hardest to balance and the best remembered.
const GREAT_FIGHT: f64 = 0.6;
const GREATEST: Tier = Tier(5);
/// Of a script in another culture's region, which a player notices more than a small gap in rewards.
const ABROAD: f64 = 1.0;
const CLASH: f64 = 0.08;
/// Of undoing what the map's author has said of a province.
const DETAIL: f64 = 0.7;
const TRIES: usize = 12;
/// How many places and how many stand-ins one step weighs at most.
const CHOICES: usize = 14;

/// What a round may give up for fairness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leeway {
    /// Scripts keep to their regions, and landmarks stay.
    Narrow,
    Wide,
    /// Hardly anything else counts.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    offer: OfferId,
    home: CandidateId,
}

/// A piece that may change.
#[derive(Clone, Copy)]
struct Lot {
    now: Place,
    first: Place,
    hold: Hold,
}

pub(super) struct Shuffle<'a, 'b> {
    board: &'b mut Board<'a>,
    offers: &'b mut Offers,
    rng: &'b mut Stream,
    /// The candidates in each start's territory.
    territories: &'b [Vec<CandidateId>],
    leeway: Leeway,
    scales: Scales,
    lots: Vec<Lot>,
    /// The lot on each candidate.
    lot_at: Vec<Option<usize>>,
}

impl<'a, 'b> Shuffle<'a, 'b> {
    pub(super) fn new(
        board: &'b mut Board<'a>,
        offers: &'b mut Offers,
        territories: &'b [Vec<CandidateId>],
        leeway: Leeway,
        rng: &'b mut Stream,
    ) -> Self {
        let (mut lots, mut lot_at) = (Vec::new(), vec![None; board.candidates.len()]);
        for (&home, piece) in &board.pieces {
            if board.script(piece.script).is_plain() {
                let first = Place {
                    offer: offers.of(board, piece),
                    home,
                };
                lot_at[home.0] = Some(lots.len());
                lots.push(Lot {
                    now: first,
                    first,
                    hold: piece.hold,
                });
            }
        }
        Self {
            scales: Scales::weigh(board),
            board,
            offers,
            rng,
            territories,
            leeway,
            lots,
            lot_at,
        }
    }

    /// False if a script could not be rolled where it was to lie, which leaves the board to be restored.
    pub(super) fn run(mut self, steps: usize) -> bool {
        let (spell, mut troubled) = (SPELL.max(self.territories.len()), Vec::new());
        let steps = if self.lots.is_empty() { 0 } else { steps };
        for step in self.board.stop().interrupt(0..steps) {
            if step % spell == 0 {
                if self.scales.lay_bands() {
                    break;
                }
                troubled = self.scales.troubled();
            }
            let heat = HEAT[0] + (HEAT[1] - HEAT[0]) * step as f64 / steps as f64;
            self.step(&troubled, heat);
        }
        self.roll_changed()
    }

    /// Takes one lot off the board, and puts down the best of many choices, give or take the `heat`.
    fn step(&mut self, troubled: &[usize], heat: f64) {
        let start = self
            .rng
            .pick(troubled)
            .copied()
            .filter(|_| self.rng.percent(75));
        let own = start
            .filter(|_| self.rng.percent(75))
            .and_then(|it| self.lot_of(it));
        let lot = own.unwrap_or_else(|| self.rng.below(self.lots.len()));
        self.shift(lot, -1.0);
        let weight = if self.leeway == Leeway::Any {
            0.15
        } else {
            1.0
        };
        let mut best = (f64::MAX, self.lots[lot].now);
        for place in self.choices(lot, start) {
            let luck = heat * libm::log(-libm::log(1e-9 + 0.999 * f64::from(self.rng.unit())));
            let cost = self.scales.rise(
                self.board,
                self.offers[place.offer].stake(self.board, place.home),
            ) + weight * self.regret(&self.lots[lot], place)
                + luck;
            if cost < best.0 {
                best = (cost, place);
            }
        }
        self.lots[lot].now = best.1;
        self.shift(lot, 1.0);
    }

    fn lot_of(&mut self, start: usize) -> Option<usize> {
        (0..TRIES).find_map(|_| self.lot_at[self.rng.pick(&self.territories[start])?.0])
    }

    /// `sign` is 1 to put a lot on the board, and -1 to take it off.
    fn shift(&mut self, lot: usize, sign: f64) {
        let Place { offer, home } = self.lots[lot].now;
        self.board
            .reserve(home, (sign > 0.0).then_some(self.offers[offer].script));
        self.lot_at[home.0] = (sign > 0.0).then_some(lot);
        self.scales
            .add(self.board, self.offers[offer].stake(self.board, home), sign);
        let tier = usize::from(self.offers[offer].tier().0);
        self.offers.surplus[tier] += sign as i32;
    }

    fn regret(&self, lot: &Lot, Place { offer, home }: Place) -> f64 {
        let (board, now, first) = (
            &*self.board,
            &self.offers[offer],
            &self.offers[lot.first.offer],
        );
        let is_rare = lot.hold == Hold::Landmark || first.is_rare;
        let regrets = [
            (
                now.script != first.script,
                if is_rare { RARE_EXCHANGE } else { EXCHANGE },
            ),
            (
                first.tier() == GREATEST && now.tier() < GREATEST,
                GREAT_FIGHT,
            ),
            (!board.welcomes(now.script, home), ABROAD),
            (board.clashes(now.script, home), CLASH),
            (
                board.map[board.candidate(home).province].is_detailed(),
                DETAIL,
            ),
        ];
        let surplus = (self.offers.surplus[usize::from(now.tier().0)] + 1).clamp(-3, 3);
        regrets.iter().filter(|it| it.0).map(|it| it.1).sum::<f64>()
            + OTHER_TIER * f64::from(surplus)
    }

    /// For a lot that is off the board: as it was, rolled again, moved, or exchanged where it is or in the land of `start`.
    fn choices(&mut self, lot: usize, start: Option<usize>) -> Vec<Place> {
        let (Lot { now, hold, .. }, board, rng) = (self.lots[lot], &*self.board, &mut *self.rng);
        let (script, is_wide) = (self.offers[now.offer].script, self.leeway != Leeway::Narrow);
        // What nobody can walk to counts for no one, so nothing may be hidden there.
        let is_extra = |home| board.owners(home).len() == 0;
        let may_put = |script, home| {
            board.has_room(script, home)
                && is_extra(home) == is_extra(now.home)
                && (is_wide || board.welcomes(script, home))
        };
        let mut choices = vec![now];
        choices.extend(
            self.offers
                .roll(board, script, now.home, rng)
                .map(|offer| Place { offer, ..now }),
        );
        let mut home = now.home;
        if matches!(hold, Hold::Free | Hold::Required) || hold == Hold::Landmark && is_wide {
            choices.extend(
                sample(board.homes(script), rng)
                    .filter(|&it| it != now.home && may_put(script, it))
                    .map(|home| Place { home, ..now }),
            );
            let elsewhere = start
                .and_then(|it| rng.pick(&self.territories[it]))
                .filter(|&&it| board.is_free(it));
            home = elsewhere.copied().unwrap_or(home);
        }
        if matches!(hold, Hold::Free | Hold::Landmark)
            || hold == Hold::Quest && self.leeway == Leeway::Any
        {
            let can_stand_in = |&it: &_| {
                board.script(it).header.quest == (hold == Hold::Quest)
                    && (board.uses(it) == 0 || is_wide)
                    && may_put(it, home)
            };
            for script in
                Vec::from_iter(sample(self.offers.fitting(home), rng).filter(can_stand_in))
            {
                choices.extend(
                    self.offers
                        .roll(board, script, home, rng)
                        .map(|offer| Place { offer, home }),
                );
            }
        }
        choices
    }

    fn roll_changed(self) -> bool {
        let changed = Vec::from_iter(self.lots.iter().filter(|it| it.now != it.first));
        changed
            .iter()
            .for_each(|it| self.board.reserve(it.now.home, None));
        for lot in &changed {
            self.board
                .reserve(lot.first.home, Some(self.offers[lot.first.offer].script));
            self.board.lift(lot.first.home);
        }
        changed.into_iter().all(|Lot { now, hold, .. }| {
            let offer = &self.offers[now.offer];
            // Another piece may have taken its artifact since it was offered.
            let seeds = [offer.seed]
                .into_iter()
                .chain(std::iter::repeat_with(|| Seed(self.rng.word())))
                .take(TRIES);
            let mut pieces =
                seeds.filter_map(|seed| self.board.roll(offer.script, now.home, *hold, seed));
            let piece = pieces.find(|it: &Piece| *hold != Hold::Quest || it.has_artifact());
            piece.map(|piece| self.board.put(now.home, piece)).is_some()
        })
    }
}

/// All of a few, or an even spread of many.
fn sample<'a, T: Copy>(all: &'a [T], rng: &mut Stream) -> impl Iterator<Item = T> + use<'a, T> {
    let gap = all.len().div_ceil(CHOICES).max(1);
    all.iter().copied().skip(rng.below(gap)).step_by(gap)
}
