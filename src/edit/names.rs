//! The names of provinces, and the map's title.

use super::Editor;
use super::change::TypedStart;
use super::text::argument;
use crate::base::message::{Message, text};
use crate::make::scenario::{capital_of, province_name};
use crate::map::Province;
use crate::mapfile::scenario::KEEP_CAPITALS_NAMES;
use crate::mapfile::{ProvinceNumber, plane_stem, provenance};

impl Editor {
    pub(super) fn rename(&mut self, number: ProvinceNumber, name: &str) -> Result<String, Message> {
        let (old, plain) = (
            self.title_of(number),
            province_name(self.map(), number, name)?,
        );
        let Province { plane, local, .. } = self.map()[number];
        let (file, quoted) = (&self.planes()[plane], format!("\"{plain}\""));
        let own = provenance::before_block(file, format!("#landname {local} {quoted}\n"));
        let lines = file.numbered::<1>("landname");
        let (mut edits, mut is_named) = (Vec::new(), false);
        for (line, _) in lines.filter(|&(_, [it])| it == i64::from(local.0)) {
            // A script's name for it would hide the new one.
            let can_stay = line.span.start < own.span.start && line.args().count() == 2;
            is_named |= can_stay;
            let renamed = argument(&line, 1, &quoted).filter(|_| can_stay);
            edits.push(renamed.unwrap_or(file.without(&line)));
        }
        edits.extend((!is_named).then_some(own));
        self.rewrite_plane(plane, edits)?;
        if let Some(world) = &mut self.document.world {
            world.planes[plane].provinces[local.index()].name = Some(plain.clone());
        }
        self.mark_as_decided(&[number])?;
        Ok(format!("{old} is now called {plain}"))
    }

    pub(super) fn rename_capital(
        &mut self,
        TypedStart(who): &TypedStart,
        name: &str,
    ) -> Result<String, Message> {
        let capital = capital_of(self.map(), who, &self.context.tables);
        let capital = capital.map_err(|it| {
            it.reworded(|cause| {
                text!(
                    "{cause}; give a province's number, or a nation that has a start",
                    cause
                )
            })
        })?;
        let main = &self.planes()[0];
        // One that stands in our block would go with it.
        let mut edits = Vec::from_iter(main.named(KEEP_CAPITALS_NAMES).map(|it| main.without(&it)));
        edits.push(provenance::before_block(
            main,
            format!("#{KEEP_CAPITALS_NAMES}\n"),
        ));
        self.rewrite_plane(0, edits)?;
        self.rename(capital, name)
    }

    pub(super) fn retitle(&mut self, title: &str) -> Result<String, Message> {
        // The further planes of a world are titled after it. Those of another map are its author's.
        self.rewrite(|editor, index, file| {
            let follows = index == 0 || editor.map().generated;
            Vec::from_iter(follows.then(|| provenance::retitled(file, &plane_stem(title, index))))
        })?;
        Ok(format!("The title is now {title}"))
    }
}
