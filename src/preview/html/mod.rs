//! The HTML preview. The map goes into the page as data, which its script shows only as text and shapes.

use askama::Template;
use serde::Serialize;
use serde_json::{Value, json};

use super::Preview;
use super::annotation::Annotator;
use super::backdrop::border_name;
use super::draw::Element;
use super::legend::sample;
use super::start_marker::StartMarker;
use super::svg::{Svg, colour, data_url};
use crate::base::message::Text;
use crate::game::Terrain;
use crate::map::{Link, Province, Region, RegionKind};
use crate::mapfile::picture::Picture;
use crate::paint::SWATCH;

pub(crate) const PAGE_STYLE: &str = include_str!("page.css");
pub(crate) const VIEWER_STYLE: &str = include_str!("viewer.css");
pub(crate) const VIEWER_SCRIPT: &str = concat!(
    include_str!("data.js"),
    include_str!("camera.js"),
    include_str!("chart.js"),
    include_str!("viewer.js")
);

#[derive(Template)]
#[template(path = "preview/html/viewer.html")]
struct Viewer<'a> {
    title: &'a str,
    data: ViewerData,
}

#[derive(Serialize)]
struct ViewerData {
    #[serde(flatten)]
    facts: ViewerFacts,
    #[serde(flatten)]
    drawing: ViewerDrawing,
}

#[derive(Serialize)]
pub(super) struct ViewerFacts {
    title: String,
    subtitle: String,
    verdict: String,
    uneven: bool,
    columns: Value,
    key: String,
    figures: Value,
    starts: Value,
    provinces: Value,
}

#[derive(Serialize)]
pub(super) struct ViewerDrawing {
    legend: Value,
    planes: Value,
}

pub(super) fn page(preview: &Preview) -> String {
    let data = ViewerData {
        facts: ViewerFacts::of(preview, &Text::with_flags),
        drawing: ViewerDrawing::of(preview, |it| Some(data_url(it))),
    };
    let title = &preview.title;
    Viewer { title, data }.to_string()
}

impl ViewerFacts {
    pub(super) fn of(preview: &Preview, word: &dyn Fn(&Text) -> String) -> Self {
        let markers = StartMarker::all(preview);
        let mut links = vec![Vec::new(); preview.map.provinces.len()];
        for link in &preview.map.links {
            for end in link.ends {
                links[end.index()].push(link);
            }
        }
        let provinces = preview.map.provinces.iter().zip(&links);
        // Steps to thrones and rivals would help to find a hidden start.
        let figures = preview.starts.reveal(preview.fairness.figures.rows());
        let figures = figures.into_iter().flatten();
        let card = preview.scorecard();
        let columns = card.columns.iter();
        Self {
            title: preview.title.clone(),
            subtitle: preview.subtitle(),
            uneven: !preview.fairness.missed.is_empty(),
            columns: columns.map(|it| json!({"heading": it.heading, "meaning": it.meaning})).collect(),
            verdict: word(&card.verdict),
            key: card.key,
            figures: figures.map(|(it, value)| json!({"name": it.name(), "value": value, "meaning": it.meaning()})).collect(),
            starts: markers.iter().map(start).collect(),
            provinces: provinces.map(|(it, links)| province(preview, &markers, it, links)).collect(),
        }
    }
}

impl ViewerDrawing {
    pub(super) fn of(preview: &Preview, url: fn(&Picture) -> Option<String>) -> Self {
        let planes = (0..preview.planes.len()).map(|plane| drawn_plane(preview, plane, url));
        Self {
            legend: legend(preview),
            planes: planes.collect(),
        }
    }
}

fn drawn_plane(preview: &Preview, index: usize, url: fn(&Picture) -> Option<String>) -> Value {
    let (plane, backdrop) = (&preview.map.planes[index], &preview.planes[index]);
    let annotator = Annotator::new(preview, index);
    let mut annotation = annotator.annotate();
    let regions = annotator.region_names(&mut annotation);
    let size = backdrop.picture.size;
    let svg = Svg::of(backdrop);
    let element = |element: &Element| match element {
        Element::Polyline(shape) => svg.shape(shape),
        Element::Text(text) => svg.text(text),
    };
    json!({
        "caption": preview.caption(index),
        "width": size.width,
        "height": size.height,
        "first": plane.offset + 1,
        "areas": svg.areas(backdrop, plane),
        "marks": Vec::from_iter(annotation.elements.iter().map(element)),
        "names": Vec::from_iter(annotation.names.iter().map(element)),
        "regions": Vec::from_iter(regions.iter().map(|it| svg.text(it))),
        "picture": url(&backdrop.picture),
    })
}

fn start(StartMarker { row, colour: own }: &StartMarker) -> Value {
    json!({
        "number": row.number,
        "province": row.province,
        "title": row.player.as_ref().unwrap_or(&row.capital),
        "colour": colour(*own),
        "values": row.cells,
    })
}

fn province(
    preview: &Preview,
    markers: &[StartMarker],
    province: &Province,
    links: &[&Link],
) -> Value {
    let map = preview.map;
    let holders = StartMarker::holding(markers, preview, province.number);
    let steps = preview.fairness.on_foot.depth(province.number);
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
        "name": preview.name(province),
        "terrain": province.terrain.describe(map.game),
        "traits": traits(preview, province),
        "holders": Value::from_iter(holders.iter().map(|it| it.row.number)),
        "steps": preview.starts.reveal(steps),
        "ways": Value::from_iter(ways),
    });
    if let Some(spoiler) = preview.spoiler(province.number) {
        value["script"] = json!({"label": spoiler.label, "description": spoiler.description, "lines": spoiler.entries(), "story": spoiler.story});
    }
    value
}

fn traits(preview: &Preview, province: &Province) -> Vec<String> {
    let all = [
        (Terrain::MOUNTAIN, "mountains"),
        (Terrain::FRESH_WATER, "fresh water"),
        (Terrain::MANY_SITES, "many sites"),
        (Terrain::WARMER, "warmer"),
        (Terrain::COLDER, "colder"),
        (Terrain::NO_START, "no start"),
    ];
    // Every scripted province bars starts, and no start does.
    let is_told = |bit| bit != Terrain::NO_START || preview.spoilers.is_some();
    let regions = preview.regions(province.plane).iter();
    let regions = regions.filter(|it| it.holds(province.local));
    let roles = [
        province.is_throne().then_some("throne"),
        (preview.map.is_observers_start(province.number)).then_some("an observer's start"),
    ];
    let bits = all.into_iter();
    let bits = bits.filter(|&(bit, _)| province.is(bit) && is_told(bit));
    (roles.into_iter().flatten())
        .chain(bits.map(|(_, word)| word))
        .map(String::from)
        .chain(regions.map(whereabouts))
        .collect()
}

fn whereabouts(region: &Region) -> String {
    let (name, culture) = (&region.name, region.culture.name());
    match region.kind {
        RegionKind::Land => format!("in {name} ({culture})"),
        RegionKind::Sea => format!("in the {name} ({culture})"),
        RegionKind::Range => format!("by the {name}"),
    }
}

fn legend(preview: &Preview) -> Value {
    let key = |picture: &Picture, label| json!({"picture": data_url(picture), "label": label});
    let marks = preview.mark_keys().into_iter();
    let marks = marks.map(|(mark, label)| key(&sample(mark, SWATCH), label));
    let swatches = preview.swatches().into_iter();
    marks
        .chain(swatches.map(|it| key(&it.picture, it.label)))
        .collect()
}
