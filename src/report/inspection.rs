//! What a map holds and how fair it is.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::figure_table;
use crate::base::geometry::{Size, Wrap};
use crate::fairness::{Fairness, Figures, Miss, StartFigures};
use crate::game::{Border, Game, Tables, Terrain};
use crate::map::{Geography, Map};
use crate::mapfile::{MapFile, provenance};

#[derive(Serialize)]
pub(crate) struct Inspection {
    map: String,
    title: Option<String>,
    game: Game,
    /// How semirandom made it, if it did.
    made_with: Option<String>,
    planes: Vec<PlaneFacts>,
    /// Provinces of each kind.
    terrain: BTreeMap<String, usize>,
    borders: BTreeMap<&'static str, usize>,
    figures: AllFigures,
    fair: bool,
    missed: Vec<Miss>,
    starts: Vec<StartFacts>,
}

#[derive(Serialize)]
struct PlaneFacts {
    name: Option<String>,
    provinces: u32,
    size: Option<Size>,
    wrap: Wrap,
    picture: Option<String>,
}

#[derive(Serialize)]
struct AllFigures {
    #[serde(flatten)]
    fairness: Figures,
    #[serde(flatten)]
    geography: Geography,
}

#[derive(Serialize)]
struct StartFacts {
    #[serde(flatten)]
    figures: StartFigures,
    name: Option<String>,
    nation: Option<String>,
}

impl Inspection {
    pub(crate) fn new(files: &[MapFile], map: &Map, fairness: &Fairness, tables: &Tables) -> Self {
        let plane = |(file, plane): (&MapFile, &crate::map::Plane)| PlaneFacts {
            name: plane.name.clone(),
            provinces: plane.count,
            size: plane.size,
            wrap: plane.wrap,
            picture: file.picture_name("imagefile").map(str::to_owned),
        };
        let start = |figures: &StartFigures| StartFacts {
            figures: figures.clone(),
            name: map[figures.province].name.clone(),
            nation: map
                .start_at(figures.province)
                .and_then(|it| Some(tables.nation_name(it.nation?))),
        };
        let mut terrain = BTreeMap::new();
        for province in &map.provinces {
            let kind = (province.terrain - Terrain::SMALL - Terrain::LARGE).describe(map.game);
            *terrain.entry(kind).or_default() += 1;
        }
        let kinds = [
            ("river", Border::RIVER),
            ("pass", Border::PASS),
            ("impassable", Border::IMPASSABLE),
            ("road", Border::ROAD),
        ];
        let count = |kind| {
            map.links
                .iter()
                .filter(|link| link.border.contains(kind))
                .count()
        };

        Self {
            map: files[0].source.name.clone(),
            title: files[0]
                .first("dom2title")
                .map(|title| title.text().to_owned()),
            game: map.game,
            made_with: provenance::recipe_of(&files[0].source.text).map(str::to_owned),
            planes: files.iter().zip(&map.planes).map(plane).collect(),
            terrain,
            borders: kinds.map(|(name, kind)| (name, count(kind))).into(),
            figures: AllFigures {
                fairness: fairness.figures.clone(),
                geography: Geography::of(map),
            },
            fair: fairness.is_fair(),
            missed: fairness.missed.clone(),
            starts: fairness.starts.iter().map(start).collect(),
        }
    }

    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.map)
    }

    pub(crate) fn text(&self) -> String {
        let it = &self.figures.fairness;
        let mut text = format!(
            "{}\n{}: {} provinces, {} starts, {} throne places, {} guarded\n",
            self.title(),
            self.game,
            it.provinces,
            it.starts,
            it.thrones,
            it.guarded
        );
        for (plane, number) in self.planes.iter().zip(1..) {
            let size = plane
                .size
                .map(|size| format!(", {size} pixels"))
                .unwrap_or_default();
            let wrap = plane.wrap.describe();
            let picture = plane.picture.as_deref().unwrap_or("no picture");
            text += &format!(
                "Plane {number}: {} provinces{size}, {wrap}, {picture}\n",
                plane.provinces
            );
        }
        self.made_with
            .iter()
            .for_each(|recipe| text += &format!("Made by semirandom {recipe}\n"));
        let all: usize = self.terrain.values().sum();
        let mut kinds: Vec<_> = self.terrain.iter().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        text += "\nTerrain\n";
        kinds.iter().for_each(|(kind, count)| {
            text += &format!(
                "  {kind:<24}{count:>5} {:>4.0}%\n",
                100.0 * **count as f64 / all as f64
            )
        });
        let borders: Vec<_> = self
            .borders
            .iter()
            .map(|(kind, count)| format!("{count} {kind}"))
            .collect();
        text += &format!("Borders: {}\n", borders.join(", "));
        text += &figure_table(&self.figures.fairness, None, &self.missed);
        if !self.starts.is_empty() {
            let headings = Fairness::measures()
                .into_iter()
                .map(|it| it.heading.to_lowercase());
            text += &format!("\n{}", line("start", headings, ""));
            for start in &self.starts {
                let (who, own) = (
                    start.nation.as_ref().or(start.name.as_ref()),
                    &start.figures,
                );
                text += &line(
                    &own.province.to_string(),
                    own.shown(),
                    who.map_or("", |it| it),
                );
            }
        }
        text
    }
}

fn line(start: &str, cells: impl Iterator<Item = String>, who: &str) -> String {
    let cells: String = cells.map(|cell| format!("{cell:>8}")).collect();
    format!("{start:>7}{cells}  {who}").trim_end().to_owned() + "\n"
}
