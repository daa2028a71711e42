//! Tells whether a map has all the files that the game needs, before it is sent or tried.

use std::collections::BTreeMap;

use super::paths::{folder_of, map_name};
use super::read::Reader;
use super::reply::Reply;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::mapfile::{MAX_PLANES, plane_stem};

impl Reply {
    /// Refuses a map that lacks a picture or a plane. The game goes on without a plane, and says nothing.
    pub(crate) fn insist_on_whole(&self, reader: Reader) -> Result<(), Error> {
        let missing_picture = self
            .document
            .missing_pictures()
            .next()
            .map(|(plane, picture)| {
                let cause = message!(
                    "picture-missing",
                    "its picture {name} is not beside it; put it there",
                    name = picture.name
                );
                cause.in_file(&self.document.planes[plane].source.name)
            });
        let cause = missing_picture.or_else(|| self.missing_plane(reader));
        cause.map_or(Ok(()), |cause| Err(Error::new(ErrorKind::Map, cause)))
    }

    fn missing_plane(&self, reader: Reader) -> Option<Message> {
        let map = self
            .source()
            .filter(|_| self.document.game().has_planes())?;
        let (name, count) = (map_name(map), self.document.planes.len());
        let beside = reader.finder(folder_of(map));
        let mut further = (count..MAX_PLANES).flat_map(|plane| {
            [".map", ".tga", ".d6m"].map(|ending| plane_stem(name.as_str(), plane) + ending)
        });
        let mut ends = BTreeMap::<i64, usize>::new();
        for gate in self.document.map.provinces.iter().filter_map(|it| it.gate) {
            *ends.entry(gate).or_default() += 1;
        }
        let lone = Vec::from_iter(ends.iter().filter(|(_, ends)| **ends == 1));
        // One stray gate among many is a slip of the author's.
        let (sign, remedy) = match (further.find(|it| beside(it).is_some()), lone.first()) {
            (Some(file), _) => (format!("{file} is there"), "move that file away"),
            (None, Some((gate, _))) if 2 * lone.len() >= ends.len() => (
                format!("gate {gate} leads nowhere"),
                "delete the gate's line",
            ),
            _ => return None,
        };
        let cause = message!(
            "plane-missing",
            "its plane {plane} is missing, as {sign}; put the plane beside it, or {remedy} if there is none",
            plane = name.plane_file(count),
            sign,
            remedy
        );
        Some(cause.in_file(map.display()))
    }
}
