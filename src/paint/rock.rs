//! Where the rock of a cave plane lies: in walls, and between caverns except for a tunnel at each open border.

use super::Canvas;
use super::lines::way_to_centre;
use super::tools::field::{Field, Lattice};
use super::tools::maths::{ease, lerp};
use super::tools::stroke::Stroke;
use crate::game::{Border, TerrainKind};

/// How tall the walls are drawn, in pixels at the usual scale.
pub(super) const WALL_HEIGHT: f32 = 13.0;
const REACH: f32 = 56.0;
const TUNNEL_RADIUS: f32 = 15.0;

/// The distance from the rock in pixels, negative inside it. `province` holds the index of each cell's.
pub(super) fn from_rock(canvas: &Canvas, lattice: Lattice, province: &Field<u16>) -> Field {
    let scale = canvas.scale;
    let mut stream = canvas.seed.child("tunnels").stream();
    let is_wall = |index: usize| canvas.terrains[index] == TerrainKind::Wall;
    let (mut walls, mut tunnels) = (Vec::new(), Vec::new());
    for (edge, curve) in canvas.borders() {
        let points = curve.coarse(8.0 * scale);
        match edge.sides.map(|side| is_wall(side.0)) {
            [true, true] => {}
            [false, false] if !edge.border.contains(Border::IMPASSABLE) => {
                let buttress =
                    |share: f32| lerp(-16.0, 11.0, ease(0.0, 0.42, (share - 0.5).abs())) * scale;
                walls.extend(Stroke::along(&points, buttress));
                for side in edge.sides {
                    let way =
                        way_to_centre(canvas, side, curve, None, &mut stream).coarse(10.0 * scale);
                    tunnels.extend(Stroke::along(&way, |share| {
                        (TUNNEL_RADIUS + 12.0 * share * share) * scale
                    }));
                }
            }
            [false, false] => walls.extend(Stroke::along(&points, |_| 13.0 * scale)),
            _ => walls.extend(Stroke::along(&points, |_| 0.0)),
        }
    }
    let from_wall = lattice.distance(&walls, REACH * scale);
    let from_tunnel = lattice.distance(&tunnels, REACH * scale);
    let rounded = from_wall
        .changed(|cell, distance| {
            if is_wall(province.index_in(cell)) {
                -distance.abs()
            } else {
                distance
            }
        })
        .blurred(14.0 * scale);
    let crags = lattice.shaped_noise(&canvas.octaves("crags", 30.0, 3, 0.5), |value| {
        value * scale
    });
    rounded.changed(|cell, distance| {
        (distance - 7.0 * scale + 9.0 * crags[cell]).max(2.0 * crags[cell] - from_tunnel[cell])
    })
}
