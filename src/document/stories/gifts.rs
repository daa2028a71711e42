//! Trims the prizes and attacks of the stories, until no place gives much and no start gets much more than another.

use std::collections::BTreeMap;

use super::chapters::Chapter;
use crate::fairness::{ROUNDING, StartDistances};
use crate::game::{Game, Route};
use crate::gan::story::{Effect, MOST_GEMS_OF_A_PLACE};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// The most gems that one start's territory gives more than another's.
const WIDEST_GAP: f64 = 10.0;

/// A prize or an attack, while it is being trimmed.
struct Gift {
    province: ProvinceNumber,
    /// Its story comes some turns after anything else, and can go with it unmissed.
    is_delayed: bool,
    /// `None` once it is trimmed away.
    effect: Option<Effect>,
}

impl Gift {
    fn worth(&self) -> f64 {
        self.effect.as_ref().map_or(0.0, Effect::worth)
    }

    /// Gives less, which keeps its story true, or else nothing.
    fn trim(&mut self, game: Game) {
        self.effect = self.effect.as_ref().and_then(|it| it.smaller(game));
    }

    /// The greatest is trimmed first: one that can shrink, then one that is delayed, and of those the one that `counts` most.
    fn readiness(&self, counts: f64, game: Game) -> (bool, bool, u64) {
        let can_shrink = self
            .effect
            .as_ref()
            .is_some_and(|it| it.smaller(game).is_some());
        (can_shrink, !can_shrink && self.is_delayed, counts.to_bits())
    }
}

/// Gives the least and the most that a start's territory is left with, if the map has starts.
pub(super) fn trim_all<T>(chapters: &mut [(Chapter, T)], map: &Map) -> Option<[f64; 2]> {
    let (mut gifts, mut of_places) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (chapter, _) in &*chapters {
        for scene in &chapter.scenes {
            for effect in &scene.effects {
                of_places.entry(chapter.seat).or_default().push(gifts.len());
                gifts.push(Gift {
                    province: chapter.province,
                    is_delayed: scene.cue.delay > 0,
                    effect: Some(effect.clone()),
                });
            }
        }
    }
    of_places
        .values()
        .for_each(|own| cap_place(&mut gifts, own, map.game));
    let range = narrow_gap(&mut gifts, map);

    let mut trimmed = gifts.into_iter().map(|it| it.effect);
    for (chapter, _) in chapters {
        let mut cut_short = None;
        chapter.scenes.retain_mut(|scene| {
            let count = scene.effects.len();
            scene.effects = trimmed.by_ref().take(count).flatten().collect();
            // A later scene would tell of something that does not come, and so would any mere words after it.
            let is_orphan = count > 0 || cut_short.as_ref() == Some(&scene.cue.trigger);
            if is_orphan && scene.effects.is_empty() && scene.cue.delay > 0 {
                cut_short = Some(scene.cue.trigger.clone());
                scene.paragraphs.clear();
            }
            !scene.is_empty()
        });
    }
    range
}

/// An attack does not make room for a greater prize, as it may never come.
fn cap_place(gifts: &mut [Gift], own: &[usize], game: Game) {
    loop {
        let prizes = own.iter().copied().filter(|&it| gifts[it].worth() > 0.0);
        let total: f64 = prizes.clone().map(|it| gifts[it].worth()).sum();
        match prizes.max_by_key(|&it| gifts[it].readiness(gifts[it].worth(), game)) {
            Some(next) if total > MOST_GEMS_OF_A_PLACE + ROUNDING => gifts[next].trim(game),
            _ => return,
        }
    }
}

/// Trims a prize of the richest start or an attack on the poorest, until the two are near enough.
fn narrow_gap(gifts: &mut [Gift], map: &Map) -> Option<[f64; 2]> {
    let territories = StartDistances::new(map, Route::Foot);
    let share = |start, gift: &Gift| {
        let mut owners = territories.nearest(gift.province);
        let count = owners.len() as f64;
        if owners.any(|it| it == start) {
            gift.worth() / count
        } else {
            0.0
        }
    };
    loop {
        let mut totals = vec![0.0; territories.starts.len()];
        (gifts.iter()).for_each(|it| territories.credit(&mut totals, it.province, it.worth()));
        let by_total = |one: &usize, other: &usize| totals[*one].total_cmp(&totals[*other]);
        let (poorest, richest) = (
            (0..totals.len()).min_by(by_total)?,
            (0..totals.len()).max_by(by_total)?,
        );
        let widens = |gift: &Gift| share(richest, gift) - share(poorest, gift);
        let widening = gifts.iter_mut().filter(|it| widens(it) > 0.0);
        match widening.max_by_key(|it| it.readiness(widens(it), map.game)) {
            Some(next) if totals[richest] - totals[poorest] > WIDEST_GAP => next.trim(map.game),
            _ => return Some([totals[poorest], totals[richest]]),
        }
    }
}
