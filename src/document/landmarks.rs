//! Carries the landmarks of a map's text into its world, from which they are painted.

use super::Document;
use super::places::sections;
use crate::base::landmark::Landmark;
use crate::gan::story::StoryLine;
use crate::map::Province;
use crate::mapfile::provenance::is_generated;

impl Document {
    /// Gives the world the landmarks that the text now has. It must be done anew after any change.
    pub(crate) fn with_landmarks(mut self) -> Self {
        if let Some(mut world) = self.world.take() {
            let all = world.planes.iter_mut().flat_map(|it| &mut it.provinces);
            all.for_each(|it| it.landmark = None);
            for (province, kind) in self.written_landmarks() {
                world.planes[province.plane].provinces[province.local.index()].landmark =
                    Some(kind);
            }
            self.world = Some(world);
        }
        self
    }

    /// A throne's province is never marked, even if an edit has brought the two together.
    fn written_landmarks(&self) -> impl Iterator<Item = (&Province, Landmark)> {
        let all = sections(&self.planes, &self.map)
            .into_iter()
            .filter_map(|section| {
                let kind = section
                    .story_lines(&self.planes)
                    .find_map(|(_, line)| match line? {
                        StoryLine::Landmark(kind) => Some(kind),
                        _ => None,
                    });
                Some((&self.map[section.province], kind?))
            });
        all.filter(|(it, _)| !it.is_throne() && !self.map.is_start_in_any_era(it.number))
    }

    /// Whether the picture that the game gets of a plane has any landmark.
    pub(crate) fn shows_landmarks(&self, plane: usize) -> bool {
        self.planes[plane].is_relief() == Some(false)
            && match &self.world {
                Some(world) => world.planes[plane].landmarks().next().is_some(),
                None => {
                    is_generated(&self.planes[0])
                        && self.written_landmarks().any(|(it, _)| it.plane == plane)
                }
            }
    }
}
