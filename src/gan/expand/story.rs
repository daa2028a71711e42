//! Rolls a script's events into beats.

use std::ops::RangeInclusive;

use super::Expander;
use crate::gan::story::{Act, Band, Beat, Cue, Trigger};
use crate::gan::tree::{Event, Opening, WrittenAct};

/// How often an outpost's event is rolled in search of words that the realm has not told yet.
const TRIES: u64 = 6;

impl<'a> Expander<'a, '_> {
    /// An event has a stream of its own, so that writing an ending leaves the guardians of every seed as they were.
    pub(super) fn event(&mut self, event: &'a Event) {
        let (outer_rng, before) = (self.rng.clone(), self.out.story.len());
        let own = self.wording_seed().nth(before as u64);
        for turn in 0..TRIES {
            self.out.story.truncate(before);
            *self.rng = own.nth(turn).stream();
            self.event_lines(event);
            let is_repeated =
                |it: &Beat| matches!(it.act, Act::Tell(_)) && self.context.told.contains(it);
            // Only a whole `@ON` is rolled again.
            if self.cue.is_some() || !self.out.story[before..].iter().any(is_repeated) {
                break;
            }
        }
        *self.rng = outer_rng;
    }

    fn event_lines(&mut self, event: &'a Event) {
        let cue = match &event.opening {
            Opening::On(trigger) => Some(Cue::on(trigger.clone())),
            Opening::After(turns) => self.cue.clone().map(|cue| Cue {
                delay: cue.delay + self.amount(turns),
                ..cue
            }),
        };
        let outer_cue = std::mem::replace(&mut self.cue, cue);
        self.nodes(&event.body);
        self.cue = outer_cue;
    }

    pub(super) fn act(&mut self, written: &WrittenAct) -> Option<()> {
        let cue = match written {
            WrittenAct::Rumour(_) => Cue::on(Trigger::Rumour),
            _ => self.cue.clone()?,
        };
        let act = match written {
            WrittenAct::Tell(text) | WrittenAct::Rumour(text) => {
                Act::Tell(self.out.values.fill_and_remember(text))
            }
            WrittenAct::Gold(gold) => Act::Gold(self.amount(gold)),
            WrittenAct::Gems(gems, path) => Act::Gems(self.amount(gems), *path),
            WrittenAct::Mark(name) => Act::Mark(name.clone()),
            WrittenAct::Band { intent, lines } => {
                Act::Band(Band::of(*intent, lines, |it| self.value(it))?)
            }
        };
        self.out.story.push(Beat { cue, act });
        Some(())
    }

    pub(super) fn amount(&mut self, range: &RangeInclusive<u32>) -> u32 {
        let (least, most) = (*range.start(), *range.end());
        self.rng.between(least.into(), most.into()) as u32
    }
}
