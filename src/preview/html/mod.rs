//! The HTML preview. The map goes into the page as data, which its script shows only as text and shapes.

mod drawing;

use askama::Template;
use serde_json::{Value, json};

use self::drawing::{colour, data_url};
use super::Preview;
use super::annotation::Annotator;
use super::backdrop::border_name;
use super::legend::sample;
use super::start_marker::StartMarker;
use crate::fairness::{Fairness, Measure};
use crate::game::Terrain;
use crate::map::{Link, Province};
use crate::paint::SWATCH;

const STYLE: &str = include_str!("viewer.css");
const SCRIPT: &str = concat!(
    include_str!("data.js"),
    include_str!("camera.js"),
    include_str!("chart.js"),
    include_str!("viewer.js")
);

#[derive(Template)]
#[template(path = "preview/html/viewer.html")]
struct Viewer<'a> {
    title: &'a str,
    measures: Vec<&'static Measure>,
    data: Value,
}

pub(super) fn page(preview: &Preview) -> String {
    let markers = StartMarker::all(preview.map, preview.tables);
    let mut links = vec![Vec::new(); preview.map.provinces.len()];
    for link in &preview.map.links {
        link.ends
            .iter()
            .for_each(|end| links[end.index()].push(link));
    }
    let provinces = preview.map.provinces.iter().zip(&links);
    let planes = preview.planes.iter().enumerate().map(|(plane, backdrop)| {
        let annotation = Annotator::new(preview, plane).annotate();
        drawing::plane(
            backdrop,
            &preview.map.planes[plane],
            &annotation,
            preview.caption(plane, backdrop),
        )
    });
    let figures = preview.fairness.figures.rows();
    let data = json!({
        "title": preview.title,
        "subtitle": preview.subtitle(),
        "figures": Value::from_iter(figures.map(|(it, value)| json!({"name": it.name(), "value": value, "meaning": it.meaning()}))),
        "starts": Value::from_iter(markers.iter().map(|marker| start(preview, marker))),
        "provinces": Value::from_iter(provinces.map(|(it, links)| province(preview, &markers, it, links))),
        "legend": legend(preview),
        "planes": Value::from_iter(planes),
    });
    Viewer {
        title: preview.title,
        measures: Fairness::measures(),
        data,
    }
    .to_string()
}

fn start(preview: &Preview, marker: &StartMarker) -> Value {
    let own = preview
        .fairness
        .starts
        .iter()
        .find(|start| start.province == marker.province);
    let values = own.map(|own| Vec::from_iter(own.shown()));
    json!({
        "number": marker.number,
        "province": marker.province,
        "title": marker.title,
        "colour": colour(marker.colour),
        "values": values,
    })
}

fn province(
    preview: &Preview,
    markers: &[StartMarker],
    province: &Province,
    links: &[&Link],
) -> Value {
    let (map, distances) = (preview.map, &preview.fairness.distances);
    let holders = distances
        .nearest(province.number)
        .filter_map(|start| Some(StartMarker::at(markers, distances.starts[start])?.number));
    let across = |link: &&Link| {
        let other = link.ends[usize::from(link.ends[0] == province.number)];
        (!map[other].is(Terrain::CAVE_WALL))
            .then(|| json!({"to": other, "by": border_name(link.border)}))
    };
    let through_gate = province
        .walkable
        .iter()
        .filter(|&&other| province.gate.is_some() && map[other].gate == province.gate);
    let ways = links
        .iter()
        .filter_map(across)
        .chain(through_gate.map(|other| json!({"to": other, "by": "gate"})));
    let mut value = json!({
        "name": province.name,
        "terrain": province.terrain.describe(map.game),
        "traits": traits(province),
        "holders": Value::from_iter(holders),
        "steps": distances.depth(province.number),
        "ways": Value::from_iter(ways),
    });
    if let Some(spoiler) = preview.spoiler(province.number) {
        value["script"] = json!({"label": spoiler.label, "description": spoiler.description, "lines": spoiler.entries()});
    }
    value
}

fn traits(province: &Province) -> Vec<&'static str> {
    let all = [
        (Terrain::THRONE, "throne"),
        (Terrain::MOUNTAIN, "mountains"),
        (Terrain::FRESH_WATER, "fresh water"),
        (Terrain::MANY_SITES, "many sites"),
        (Terrain::WARMER, "warmer"),
        (Terrain::COLDER, "colder"),
        (Terrain::NO_START, "no start"),
    ];
    all.into_iter()
        .filter(|&(bit, _)| province.is(bit))
        .map(|(_, word)| word)
        .collect()
}

fn legend(preview: &Preview) -> Value {
    let marks = preview
        .mark_keys()
        .into_iter()
        .map(|(mark, label)| (sample(mark, SWATCH), label));
    let swatches = preview
        .swatches()
        .into_iter()
        .map(|swatch| (swatch.picture, swatch.label));
    marks
        .chain(swatches)
        .map(|(picture, label)| json!({"picture": data_url(&picture), "label": label}))
        .collect()
}
