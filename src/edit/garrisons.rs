//! Ordinary garrisons are lifted off the map for each change, so that they are in nobody's way, and then put back.

use std::collections::BTreeSet;

use super::Editor;
use crate::base::edit::Edit;
use crate::base::message::{Message, message};
use crate::base::rng::{Seed, hash};
use crate::base::source::Span;
use crate::base::words::counted;
use crate::document::places::{Section, garrisons};
use crate::document::targets_of;
use crate::make::block::{garrison_lines, garrison_section};
use crate::map::{Guardians, Map};
use crate::mapfile::{Command, ProvinceNumber};
use crate::populate::{
    FillInputs, garrison_gap, garrison_provinces, post_garrisons, takes_garrison,
};

/// A garrison while it is off the map.
#[derive(Clone)]
pub(super) struct LiftedGarrison {
    label: String,
    province: ProvinceNumber,
    /// What follows its `#land`. The lines before that depend on the terrain, and are written anew.
    army: String,
}

impl Editor {
    pub(super) fn lift_garrisons(&mut self) -> Result<(), Message> {
        let sections = garrisons(self.planes(), self.map());
        let lifted = |section: &Section| {
            let file = &self.planes()[section.plane];
            let land = (section.commands(self.planes())).find(Command::selects_province)?;
            let army = Span::new(file.next_line(land.span.end), section.span.end);
            Some(LiftedGarrison {
                label: section.label.clone(),
                province: section.province,
                army: file.source.slice(army).into(),
            })
        };
        self.lifted = sections.iter().filter_map(lifted).collect();
        self.rewrite(|_, index, _| {
            let own = sections.iter().filter(|it| it.plane == index);
            own.map(|it| Edit::remove(it.span)).collect()
        })
    }

    fn lifted_from(&self, province: ProvinceNumber) -> Option<&LiftedGarrison> {
        self.lifted.iter().find(|it| it.province == province)
    }

    /// Puts back those that still suit their provinces, which were as `before` has them, and fills the gaps.
    pub(super) fn return_garrisons(&mut self, before: &Map) -> Result<(), Message> {
        if self.lifted.is_empty() && !self.context.wants_garrisons() {
            return Ok(());
        }
        let (mut lifted, map) = (std::mem::take(&mut self.lifted), self.map());
        let all = lifted.len();
        lifted.retain(|it| {
            let script = self.context.library.garrison_named(&it.label);
            takes_garrison(map, &map[it.province])
                && !self.has_become_misfit(before, it.province, script)
        });
        let gone = all - lifted.len();
        self.write_lifted(&lifted)?;
        let new = self.fill_gaps(self.seed().child("garrisons"), None)?;
        for (count, what) in [(gone, "taken away"), (new, "added")] {
            if count > 0 {
                self.note(format!("Garrisons {what}: {count}"));
            }
        }
        Ok(())
    }

    fn write_lifted(&mut self, lifted: &[LiftedGarrison]) -> Result<(), Message> {
        self.add_to_block(|map, plane| {
            let own = lifted.iter().filter(|it| map[it.province].plane == plane);
            own.map(|it| garrison_section(map, it.province, &it.label, &it.army))
                .collect()
        })
    }

    /// Gives a garrison to each province that lacks one, and counts them. The script with the `shunned` label is not used.
    fn fill_gaps(&mut self, seed: Seed, shunned: Option<&str>) -> Result<usize, Message> {
        let (map, held) = (self.map(), garrisons(self.planes(), self.map()));
        let open =
            &garrison_provinces(map) - &BTreeSet::from_iter(held.iter().map(|it| it.province));
        if open.is_empty() {
            return Ok(0);
        }
        let mut scripts = self.context.garrisons.clone();
        scripts.retain(|it| Some(it.label()) != shunned);
        let inputs = FillInputs {
            scripts: &scripts,
            ..self
                .context
                .garrison_inputs(targets_of(&self.planes()[0]), &self.stop)
        };
        let (posted, bare) = post_garrisons(map, &open, &self.guardians(), inputs, seed);
        bare.into_iter().for_each(|it| self.note(it));
        self.add_to_block(|map, plane| garrison_lines(map, &posted, plane))?;
        Ok(posted.len())
    }

    fn guardians(&self) -> Guardians {
        Guardians::of_map(self.planes(), self.map(), &self.context.tables)
    }

    /// Lays the garrisons anew if the rest of the map has changed from `before`, or if that makes the starts more even.
    pub(super) fn even_garrisons(&mut self, before: &Map) -> Result<(), Message> {
        if self.lifted.is_empty() {
            return Ok(());
        }
        let (mut anew, is_changed) = (self.clone(), !self.notes.is_empty());
        // One that the library lacks could not come back.
        let library = &self.context.library;
        (anew.lifted).retain(|it| library.garrison_named(&it.label).is_none());
        anew.return_garrisons(before)?;
        anew.notes.clone_from(&self.notes);
        let count = garrisons(anew.planes(), anew.map()).len();
        anew.note(format!("{} are laid again", counted(count, "garrison")));
        self.return_garrisons(before)?;
        let [old, new] = [&*self, &anew].map(|it| garrison_gap(it.map(), &it.guardians()));
        if new < old || new == old && is_changed {
            *self = anew;
        }
        Ok(())
    }

    /// Refuses to clear a garrison, which would only come back.
    pub(super) fn allow_clearing(&self, number: ProvinceNumber) -> Result<(), Message> {
        match self.lifted_from(number) {
            None => Ok(()),
            Some(_) => Err(message!(
                "only-a-garrison",
                "only an ordinary garrison stands here, and it keeps the starts even; {command:apply} with {option:independents} random takes them all away"
            )),
        }
    }

    /// Puts another people in place of the garrison of a province and any twin. `None` if there is no garrison.
    pub(super) fn reroll_garrison(
        &mut self,
        number: ProvinceNumber,
    ) -> Option<Result<String, Message>> {
        let old = self.lifted_from(number)?.clone();
        let (sides, mut others) = (self.with_twin(number), std::mem::take(&mut self.lifted));
        others.retain(|it| !sides.contains(&it.province));
        let seed = self.seed().nth(hash(old.army.as_bytes()));
        let count = self.write_lifted(&others);
        let count = count.and_then(|()| self.fill_gaps(seed, Some(&old.label)));
        Some(count.and_then(|count| match count {
            0 => Err(message!(
                "no-script-fits",
                "no other garrison fits this province; choose another"
            )),
            _ => Ok(format!("{} has another garrison", self.title_of(number))),
        }))
    }
}
