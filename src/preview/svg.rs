//! A plane's picture, areas and annotation in the terms of SVG, where y counts from the top.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Value, json};

use super::backdrop::Backdrop;
use super::draw::{Lettering, Polyline};
use super::outline::trace;
use crate::base::geometry::Point;
use crate::map::Plane;
use crate::mapfile::picture::{Picture, Rgb, encode_jpeg, encode_png};

/// A `<text>` if the node has any text, otherwise a `<path>`.
#[derive(Serialize)]
pub(super) struct SvgNode {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    attributes: Value,
}

impl SvgNode {
    /// The attributes' names and values, for a page that has no script to set them.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&String, String)> {
        let bare = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        let all = self.attributes.as_object().into_iter().flatten();
        all.map(move |(name, value)| (name, bare(value)))
    }
}

pub(super) struct Svg {
    height: f32,
}

impl Svg {
    pub(super) fn of(backdrop: &Backdrop) -> Self {
        let height = backdrop.picture.size.height as f32;
        Self { height }
    }

    /// The path round each province of the plane.
    pub(super) fn areas(&self, backdrop: &Backdrop, plane: &Plane) -> Vec<String> {
        let mut areas = vec![String::new(); plane.count as usize];
        for ring in trace(&backdrop.owners, |owner| u32::from(owner) <= plane.count) {
            areas[usize::from(ring.owner) - 1] += &(self.path(ring.points()) + "Z");
        }
        areas
    }

    pub(super) fn point(&self, point: Point) -> [f64; 2] {
        [point.x, self.height - point.y].map(tenths)
    }

    pub(super) fn path(&self, points: impl Iterator<Item = Point>) -> String {
        let pairs: Vec<_> = points
            .map(|point| self.point(point))
            .map(|[x, y]| format!("{x},{y}"))
            .collect();
        format!("M{}", pairs.join(" "))
    }

    pub(super) fn shape(&self, shape: &Polyline) -> SvgNode {
        let attributes = json!({
            "d": self.path(shape.points.iter().copied()) + if shape.fill.is_some() { "Z" } else { "" },
            "fill": shape.fill.map_or("none".into(), colour),
            "stroke": colour(shape.line),
            "stroke-width": tenths(shape.width),
        });
        SvgNode {
            text: None,
            attributes,
        }
    }

    pub(super) fn text(&self, text: &Lettering) -> SvgNode {
        let style = text.style;
        let attributes = json!({
            "x": tenths(text.at.x),
            "y": tenths(self.height - text.baseline()),
            "class": style.face,
            "font-size": tenths(style.size),
            // The browser's font is not ours, but at our width it cannot run into the next name.
            "textLength": tenths(style.width(&text.text)),
            "lengthAdjust": "spacingAndGlyphs",
            "fill": colour(style.colour),
            "stroke": style.halo().map_or("none".into(), colour),
            "stroke-width": tenths(style.size / 4.0),
        });
        SvgNode {
            text: Some(text.text.clone()),
            attributes,
        }
    }
}

pub(super) fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}

pub(super) fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn jpeg_url(picture: &Picture) -> String {
    let jpeg = BASE64_STANDARD.encode(encode_jpeg(picture));
    format!("data:image/jpeg;base64,{jpeg}")
}

pub(super) fn data_url(picture: &Picture) -> String {
    let mut url = String::from("data:image/png;base64,");
    BASE64_STANDARD.encode_string(encode_png(picture), &mut url);
    url
}
