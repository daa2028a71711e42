//! A plane's picture, areas and annotation in the terms of SVG, where y counts from the top.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::base::geometry::Point;
use crate::map::Plane;
use crate::mapfile::picture::{Picture, Rgb, encode_png};
use crate::preview::annotation::Annotation;
use crate::preview::backdrop::Backdrop;
use crate::preview::draw::{Element, Shape, Text};
use crate::preview::outline::trace;

pub(super) fn plane(
    backdrop: &Backdrop,
    plane: &Plane,
    annotation: &Annotation,
    caption: Option<String>,
) -> Value {
    let size = backdrop.picture.size;
    let svg = Svg {
        height: size.height as f32,
    };
    let mut areas = vec![String::new(); plane.count as usize];
    for ring in trace(&backdrop.owners, |owner| u32::from(owner) <= plane.count) {
        areas[usize::from(ring.owner) - 1] += &(svg.path(ring.points()) + "Z");
    }
    let element = |element: &Element| match element {
        Element::Shape(shape) => svg.shape(shape),
        Element::Text(text) => svg.text(text),
    };
    json!({
        "caption": caption,
        "width": size.width,
        "height": size.height,
        "first": plane.offset + 1,
        "areas": areas,
        "marks": Value::from_iter(annotation.elements.iter().map(element)),
        "names": Value::from_iter(annotation.names.iter().map(element)),
        "picture": data_url(&backdrop.picture),
    })
}

struct Svg {
    height: f32,
}

impl Svg {
    fn path(&self, points: impl Iterator<Item = Point>) -> String {
        let pairs: Vec<_> = points
            .map(|point| format!("{},{}", tenths(point.x), tenths(self.height - point.y)))
            .collect();
        format!("M{}", pairs.join(" "))
    }

    fn shape(&self, shape: &Shape) -> Value {
        json!({"attributes": {
            "d": self.path(shape.points.iter().copied()) + if shape.fill.is_some() { "Z" } else { "" },
            "fill": shape.fill.map_or("none".into(), colour),
            "stroke": colour(shape.line),
            "stroke-width": tenths(shape.width),
        }})
    }

    fn text(&self, text: &Text) -> Value {
        let style = text.style;
        json!({"text": text.text, "attributes": {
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
        }})
    }
}

fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}

pub(super) fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn data_url(picture: &Picture) -> String {
    let mut url = String::from("data:image/png;base64,");
    BASE64_STANDARD.encode_string(encode_png(picture), &mut url);
    url
}
