//! The dual of a mesh: an outline for each vertex, a corner for each triangle and an edge for each link.

use std::collections::BTreeMap;

use super::{Mesh, Rim};
use crate::base::geometry::{Frame, Pixel, Point};
use crate::game::Border;
use crate::world::{Corner, CornerId, Edge, Plane, PlaneKind, Province, ProvinceId};

pub(in crate::world) struct Cells {
    pub(super) frame: Frame,
    pub(super) spacing: f32,
    pub(super) centres: Vec<Point>,
    pub(super) outlines: Vec<Vec<usize>>,
    pub(super) loose_corners: Vec<LooseCorner>,
    /// The two cells and the two corners of each edge.
    edges: Vec<([usize; 2], [usize; 2])>,
}

/// A corner, while it may still move.
pub(super) struct LooseCorner {
    pub at: Point,
    pub rim: Rim,
    pub cells: Vec<usize>,
}

impl Cells {
    pub(in crate::world) fn of(mesh: &Mesh) -> Self {
        let (mut loose_corners, mut outlines, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = BTreeMap::new();
        for (vertex, ring) in mesh.rings.iter().enumerate() {
            let rim = mesh.rims[vertex];
            let mut meetings: Vec<_> = mesh.fan(vertex).map(|(a, b)| vec![vertex, a, b]).collect();
            if rim.any() {
                meetings.insert(0, vec![vertex, ring[0]]);
                meetings.push(vec![vertex, ring[ring.len() - 1]]);
            } else {
                meetings.rotate_right(1);
            }
            if rim.x && rim.y {
                meetings.push(vec![vertex]);
            }
            let outline: Vec<usize> = meetings
                .into_iter()
                .map(|mut cells| {
                    cells.sort_unstable();
                    *known.entry(cells.clone()).or_insert_with(|| {
                        loose_corners.push(LooseCorner::between(mesh, cells));
                        loose_corners.len() - 1
                    })
                })
                .collect();
            let links = ring.iter().enumerate();
            for (index, &other) in links.filter(|&(_, &other)| vertex < other) {
                edges.push((
                    [vertex, other],
                    [outline[index], outline[(index + 1) % outline.len()]],
                ));
            }
            outlines.push(outline);
        }
        Self {
            frame: mesh.frame,
            spacing: mesh.spacing,
            centres: mesh.points.clone(),
            outlines,
            loose_corners,
            edges,
        }
    }

    /// A bare plane, and the province that each vertex became.
    pub(in crate::world) fn into_plane(self, kind: PlaneKind) -> (Plane, Vec<ProvinceId>) {
        let size = self.frame.size;
        let pixel = |cell: usize| {
            Pixel::new(
                (self.centres[cell].x as u32).min(size.width - 1),
                (self.centres[cell].y as u32).min(size.height - 1),
            )
        };
        let mut order: Vec<usize> = (0..self.centres.len()).collect();
        order.sort_by_key(|&cell| pixel(cell));
        let mut ids = vec![ProvinceId(0); order.len()];
        for (index, &cell) in order.iter().enumerate() {
            ids[cell] = ProvinceId(index);
        }
        let province = |&cell: &usize| Province {
            centre: pixel(cell),
            outline: self.outlines[cell].iter().copied().map(CornerId).collect(),
            ..Province::default()
        };
        let edge = |(cells, loose_corners): &([usize; 2], [usize; 2])| Edge {
            sides: cells.map(|cell| ids[cell]),
            ends: loose_corners.map(CornerId),
            border: Border::empty(),
            flow: None,
        };
        let corner = |loose: &LooseCorner| Corner {
            at: loose.at,
            elevation: 0.0,
        };
        let plane = Plane {
            kind,
            frame: self.frame,
            regions: Vec::new(),
            provinces: order.iter().map(province).collect(),
            corners: self.loose_corners.iter().map(corner).collect(),
            edges: self.edges.iter().map(edge).collect(),
        };
        (plane, ids)
    }
}

impl LooseCorner {
    /// The corner amid three cells, where two meet a side of the frame, or where one holds a corner of the frame.
    fn between(mesh: &Mesh, cells: Vec<usize>) -> Self {
        let sum = cells.iter().fold(Point::default(), |sum, &cell| {
            sum + mesh.delta(cells[0], cell)
        });
        let middle = mesh
            .frame
            .inside(mesh.points[cells[0]] + sum * (1.0 / cells.len() as f32));
        let held = |axis: fn(Rim) -> bool| {
            cells.len() < 3 && cells.iter().all(|&cell| axis(mesh.rims[cell]))
        };
        let rim = Rim {
            x: held(|rim| rim.x),
            y: held(|rim| rim.y),
        };
        let pushed = |value: f32, length: u32, held: bool| {
            if held {
                (value / length as f32).round() * length as f32
            } else {
                value
            }
        };
        let size = mesh.frame.size;
        let at = Point::new(
            pushed(middle.x, size.width, rim.x),
            pushed(middle.y, size.height, rim.y),
        );
        Self { at, rim, cells }
    }
}
