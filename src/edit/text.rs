//! Changes to the lines of a map, which leave every other byte as it is.

use std::collections::{BTreeMap, BTreeSet};

use super::Editor;
use crate::base::edit::Edit;
use crate::base::message::Message;
use crate::game::{Border, Terrain};
use crate::map::Province;
use crate::mapfile::provenance::{self, EDITED, ProvinceNote};
use crate::mapfile::{Command, MapFile, ProvinceNumber};

/// Bits to take off a province's terrain, and bits to put on.
#[derive(Clone, Copy)]
pub(super) struct TerrainEdit {
    pub province: ProvinceNumber,
    pub off: Terrain,
    pub on: Terrain,
}

impl TerrainEdit {
    pub(super) fn new(province: ProvinceNumber, off: Terrain, on: Terrain) -> Self {
        Self { province, off, on }
    }

    pub(super) fn between(province: ProvinceNumber, old: Terrain, new: Terrain) -> Self {
        Self::new(province, old - new, new - old)
    }
}

/// Replaces one argument of a command, and keeps any comment.
pub(super) fn argument(command: &Command, position: usize, text: impl ToString) -> Option<Edit> {
    Some(Edit {
        span: command.args().nth(position)?.span,
        text: text.to_string(),
    })
}

impl Editor {
    /// Makes the `edits` of each plane, and reads the map again.
    pub(super) fn rewrite(
        &mut self,
        edits: impl Fn(&Self, usize, &MapFile) -> Vec<Edit>,
    ) -> Result<(), Message> {
        let planes = self.planes().iter().enumerate();
        let all = Vec::from_iter(planes.map(|(index, file)| edits(self, index, file)));
        if all.iter().all(Vec::is_empty) {
            return Ok(());
        }
        let change = |index: usize, file: MapFile| file.with(all[index].clone());
        (self.document.rewrite(change, &self.context.tables)).map_err(|error| *error.message)?;
        self.mark_places();
        Ok(())
    }

    pub(super) fn rewrite_plane(&mut self, plane: usize, edits: Vec<Edit>) -> Result<(), Message> {
        self.rewrite(|_, index, _| match index == plane {
            true => edits.clone(),
            false => Vec::new(),
        })
    }

    pub(super) fn edit_terrain(&mut self, terrain_changes: &[TerrainEdit]) -> Result<(), Message> {
        // A line can be rewritten only once.
        let mut merged = BTreeMap::new();
        for &next in terrain_changes {
            let all = merged.entry(next.province).or_insert(next);
            (all.off, all.on) = (all.off | next.off, (all.on - next.off) | next.on);
        }
        for TerrainEdit { province, off, on } in merged.values_mut() {
            let province = &self.document.map[*province];
            if off.contains(Terrain::WASTE) {
                *off |= Terrain::DESERT_LOOK;
            }
            if let Some(world) = &mut self.document.world {
                let drawn = &mut world.planes[province.plane].provinces[province.local.index()];
                if on.contains(Terrain::WASTE) && world.game.has_bit(Terrain::DESERT_LOOK) {
                    *on |= drawn.desert_look(drawn.terrain | *on);
                }
                drawn.set_terrain((drawn.terrain - *off) | *on);
            }
        }
        self.rewrite(|editor, index, file| {
            let is_here = |it: &&TerrainEdit| editor.map()[it.province].plane == index;
            let own = merged.values().filter(is_here);
            let lines = Vec::from_iter(file.numbered::<2>("terrain"));
            own.flat_map(|&it| editor.terrain_edits(file, &lines, it))
                .collect()
        })
    }

    /// A later line may say a province's terrain anew, and may go again with its script, so each is changed.
    fn terrain_edits(
        &self,
        file: &MapFile,
        lines: &[(Command, [i64; 2])],
        change: TerrainEdit,
    ) -> Vec<Edit> {
        let (province, game) = (&self.map()[change.province], self.map().game);
        let [off, on] = [change.off, change.on].map(|it| game.write_terrain(it).0);
        let local = i64::from(province.local.0);
        let mut lines = lines.iter().filter(|(_, [it, _])| *it == local);
        let changed = |(line, [_, mask]): &(Command, [i64; 2])| {
            let new = *mask as u64 & !off | on;
            argument(line, 1, new).filter(|_| new != *mask as u64)
        };
        let mut edits = Vec::from_iter(lines.clone().filter_map(changed));
        let own = provenance::before_block(file, format!("#terrain {local} {on}\n"));
        if on != 0 && lines.all(|(line, _)| line.span.start >= own.span.start) {
            edits.push(own);
        }
        edits
    }

    pub(super) fn write_borders(
        &mut self,
        borders: &[([ProvinceNumber; 2], Border)],
    ) -> Result<(), Message> {
        self.rewrite(|editor, index, file| {
            let (map, mut edits) = (editor.map(), Vec::new());
            for (ends, border) in borders
                .iter()
                .filter(|([it, _], _)| map[*it].plane == index)
            {
                let [one, other] = ends.map(|it| i64::from(map[it].local.0));
                let is_it = |a, b| [a, b] == [one, other] || [b, a] == [one, other];
                let bits = (*border & map.game.borders()).bits();
                let before = edits.len();
                for (line, [a, b]) in file.numbered::<2>("neighbourspec") {
                    match bits {
                        _ if !is_it(a, b) => {}
                        0 => edits.push(file.without(&line)),
                        _ => edits.extend(argument(&line, 2, bits)),
                    }
                }
                if bits != 0 && edits.len() == before {
                    // The game wants the link first.
                    let links = file.numbered::<2>("neighbour");
                    let link = links.filter(|(_, [a, b])| is_it(*a, *b)).last();
                    let (low, high) = (one.min(other), one.max(other));
                    let line = format!("\n#neighbourspec {low} {high} {bits}");
                    edits.extend(link.map(|(link, _)| Edit::insert(link.span.end, line)));
                }
            }
            edits
        })
    }

    /// A later `apply` then keeps the starts and thrones, for which the edits were made.
    pub(super) fn mark_as_edited(&mut self) -> Result<(), Message> {
        let main = &self.planes()[0];
        let note = ProvinceNote {
            subject: EDITED,
            provinces: Vec::new(),
        };
        let edit = provenance::before_block(main, format!("{note}\n"));
        let is_needed = !provenance::is_edited(main);
        self.rewrite_plane(0, Vec::from_iter(is_needed.then_some(edit)))
    }

    /// Notes in the map that the host has decided these provinces, so that later evening out leaves them alone.
    pub(super) fn mark_as_decided(&mut self, provinces: &[ProvinceNumber]) -> Result<(), Message> {
        self.rewrite(|editor, index, file| {
            let own = editor.map().provinces.iter().filter(|it| it.plane == index);
            let is_new = |it: &Province| !it.is_edited && provinces.contains(&it.number);
            if !own.clone().any(is_new) {
                return Vec::new();
            }
            let kept = own.filter(|it| it.is_edited || provinces.contains(&it.number));
            let note = ProvinceNote {
                subject: EDITED,
                provinces: Vec::from_iter(BTreeSet::from_iter(kept.map(|it| it.local))),
            };
            let mut edits = Vec::from_iter(provenance::without_note(file, EDITED));
            edits.insert(0, provenance::before_block(file, format!("{note}\n")));
            edits
        })
    }
}
