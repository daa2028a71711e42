//! The lines that `--populations` wrote.

use super::Editor;
use crate::base::edit::Edit;
use crate::base::message::Message;
use crate::base::source::Span;
use crate::make::block::population_lines;
use crate::map::{Garrison, Province};
use crate::mapfile::provenance::{POPULATIONS, extent};
use crate::mapfile::{Command, MapFile};
use crate::populate::people_feeding;

impl Editor {
    /// Populations follow the terrain, the starts and the guardians.
    pub(super) fn recount_populations(&mut self) -> Result<(), Message> {
        self.rewrite(|editor, index, file| {
            let Some(span) = populations_span(file) else {
                return Vec::new();
            };
            let (map, plane) = (editor.map(), &editor.map().planes[index]);
            let garrisons = Garrison::of_map(editor.planes(), map, &editor.context.tables);
            let is_own = |it: &Command| it.is("population") && !span.holds(it.span);
            let own = plane.scripting(file).filter(|(_, line)| is_own(line));
            let own = Vec::from_iter(own.map(|(province, _)| province));
            let open = map.playable().filter(|it| {
                it.plane == index
                    && (it.filled_before || !it.authored)
                    && !map.is_start_in_any_era(it.number)
                    && !own.contains(&it.number)
            });
            let people = |it: &Province| {
                // An ordinary garrison lives on the people that there are.
                let guardians = garrisons.get(&it.number).filter(|_| it.filled_before);
                people_feeding(it.terrain, guardians)
            };
            let text = population_lines(map, open.map(|it| (it.number, people(it))));
            Vec::from_iter((text != file.source.slice(span)).then_some(Edit { span, text }))
        })
    }
}

pub(super) fn populations_span(file: &MapFile) -> Option<Span> {
    let text = &file.source.text;
    let start = memchr::memmem::find(text.as_bytes(), format!("\n\n{POPULATIONS}\n").as_bytes())?;
    Some(extent(text, start + 2))
}
