//! The names of provinces, and the map's title.

use super::Editor;
use super::text::argument;
use crate::base::message::{Message, message};
use crate::base::tokens::plain_text;
use crate::game::MAX_NAME_BYTES;
use crate::map::Province;
use crate::mapfile::{ProvinceNumber, provenance};

impl Editor {
    pub(super) fn rename(&mut self, number: ProvinceNumber, name: &str) -> Result<String, Message> {
        let (old, plain) = (self.title_of(number), plain_text(name));
        if plain.is_empty() {
            return Err(message!("empty-name", "the name is empty; give some words"));
        }
        if plain.len() > MAX_NAME_BYTES {
            return Err(message!(
                "name-too-long",
                "the game has room for {MAX_NAME_BYTES} letters, and fewer with accents; shorten the name",
                MAX_NAME_BYTES
            ));
        }
        let is_namesake = |it: &&Province| {
            let name = it.name.as_ref();
            it.number != number && name.is_some_and(|it| it.eq_ignore_ascii_case(&plain))
        };
        if let Some(other) = self.map().provinces.iter().find(is_namesake) {
            return Err(message!(
                "name-taken",
                "province {province} has this name; choose another",
                province = other.number
            ));
        }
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

    pub(super) fn retitle(&mut self, title: &str) -> Result<String, Message> {
        self.rewrite_plane(0, vec![provenance::retitled(&self.planes()[0], title)])?;
        Ok(format!("The title is now {title}"))
    }
}
