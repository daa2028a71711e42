//! Finds the lines of stories that a change by hand has spoilt.

use std::collections::BTreeSet;

use crate::base::message::{Message, message};
use crate::base::source::Line;
use crate::document::Document;
use crate::document::places::{Section, sections};
use crate::gan::story::StoryLine;
use crate::mapfile::provenance::STORY;

impl Document {
    /// Warns of the lines of stories that are left out. The lines are numbered as the text now stands, so ask before any change.
    pub(crate) fn damaged_stories(&self) -> Vec<Message> {
        let (sections, mut warnings) = (sections(&self.planes, &self.map), Vec::new());
        for section in &sections {
            let source = &self.planes[section.plane].source;
            for (span, _) in section
                .story_lines(&self.planes)
                .filter(|(_, line)| line.is_none())
            {
                let warning = message!(
                    "damaged-story",
                    "this line of a story or landmark cannot be read, and is left out; put it back as it was, or roll province {province} again with {change:reroll}",
                    province = section.province
                );
                warnings.push(
                    warning
                        .in_file(&source.name)
                        .on_line(source.line_number(span)),
                );
            }
        }
        warnings.extend((0..self.planes.len()).filter_map(|it| self.stray_story(it, &sections)));
        warnings
    }

    /// Names the first line of a plane that reads as a story's, but is in none of the `sections`. An author's own comments may begin alike.
    fn stray_story(&self, plane: usize, sections: &[Section]) -> Option<Message> {
        let own = sections.iter().filter(|it| it.plane == plane);
        let found = own.flat_map(|it| it.story_lines(&self.planes));
        let found = BTreeSet::from_iter(found.map(|(span, _)| span.start));
        let is_stray = |line: &Line| {
            let story = line.text.strip_prefix(STORY.trim_end());
            story.and_then(StoryLine::read).is_some() && !found.contains(&line.span.start)
        };
        let source = &self.planes[plane].source;
        let first = source.lines().find(is_stray)?;
        let warning = message!(
            "stray-story",
            "this line of a story or landmark belongs to no place, and is left out, as is any other like it; \
             begin it with `{STORY}`, and leave no blank line between it and its `-- script:` line",
            STORY
        );
        Some(
            warning
                .in_file(&source.name)
                .on_line(source.line_number(first.span)),
        )
    }
}
