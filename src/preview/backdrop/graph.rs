//! A map with no geometry, drawn as discs and links.

use super::chart::Chart;
use super::key::LegendKey;
use super::layout::{STEP, lay_out};
use super::{Backdrop, BackdropSource, areas, scaled};
use crate::base::geometry::{Frame, Grid, Point, Size, Wrap, bounds};
use crate::preview::draw::{Element, FAINT_INK, PAPER, circle, draw};

/// A disc's radius, as a part of the distance between two.
pub(super) const DISC: f32 = 0.13;
const USUAL_SPACING: f32 = 140.0;
/// The longest link that is drawn whole, in usual links. Of a longer one only the ends are drawn.
const LONGEST_LINK: f32 = 14.0;

pub(super) fn backdrop(chart: &Chart) -> Backdrop {
    let layout = lay_out(chart);
    let [low, high] = bounds(layout.points[0], layout.points.iter().copied());
    let margin = Point::new(0.7 * STEP, 0.6 * STEP);
    let corner = low - margin;
    let extent = high + margin - corner;
    let whole = Size::new(extent.x as u32, extent.y as u32);
    let size = scaled(whole, USUAL_SPACING / STEP);
    let scale = size.width as f32 / extent.x;
    let centres = Vec::from_iter(layout.points.iter().map(|&point| (point - corner) * scale));
    let spacing = STEP * scale;
    let unit = super::unit(spacing);

    let mut elements = Vec::new();
    for (&[a, b], kind) in &chart.links {
        let run = layout.frame.delta(layout.points[a], layout.points[b]) * scale;
        let crosses_seam = (centres[a] + run - centres[b]).length() > 1.0;
        if crosses_seam || run.length() > LONGEST_LINK * spacing {
            let stub = run * 0.55f32.min(spacing / run.length());
            elements.extend(kind.link([centres[a], centres[a] + stub], unit));
            elements.extend(kind.link([centres[b], centres[b] - stub], unit));
        } else {
            elements.extend(kind.link([centres[a], centres[b]], unit));
        }
    }
    for (terrain, &centre) in chart.terrains.iter().zip(&centres) {
        let disc = circle(centre, DISC * spacing);
        elements.push(Element::polygon(disc, terrain.colour(), FAINT_INK, 1.5));
        elements.extend(terrain.symbol(centre, DISC * spacing * 0.55));
    }
    let mut picture = Grid::filled(size, PAPER);
    draw(&mut picture, &elements);
    let terrains = chart.terrains_present().into_iter().map(LegendKey::Terrain);
    let frame = Frame {
        size,
        wrap: Wrap::None,
    };
    Backdrop {
        sights: Vec::new(),
        basis: BackdropSource::Graph,
        picture,
        owners: areas::nearest_centre(frame, &centres, 0.7 * spacing).into(),
        centres: centres.into_iter().map(Some).collect(),
        spacing,
        keys: terrains
            .chain(chart.links.values().copied().map(LegendKey::Link))
            .collect(),
    }
}
