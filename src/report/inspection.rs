//! What a map holds and how fair it is.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::figure_table;
use crate::base::geometry::{Size, Wrap};
use crate::game::{Border, Game, NationId, Tables};
use crate::map::{Fairness, Figures, Geography, Map, StartFigures};
use crate::mapfile::{MapFile, provenance};
use crate::pipeline::{Miss, Targets};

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
        let start = |figures: &StartFigures| {
            let number = map
                .starts
                .iter()
                .find(|start| start.province == figures.province)
                .and_then(|start| start.nation);
            let nation = number.map(|id| {
                tables
                    .nation(NationId(id))
                    .map_or(format!("nation {id}"), ToString::to_string)
            });
            StartFacts {
                figures: figures.clone(),
                name: map[figures.province].name.clone(),
                nation,
            }
        };
        let mut terrain = BTreeMap::new();
        for province in &map.provinces {
            let words = province.describe(map.game);
            *terrain
                .entry(
                    words
                        .trim_start_matches("small ")
                        .trim_start_matches("large ")
                        .to_owned(),
                )
                .or_default() += 1;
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
        let missed = Targets::for_any_map().misses(&fairness.figures);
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
            fair: missed.is_empty() && fairness.figures.starts >= 2,
            missed,
            starts: fairness.starts.iter().map(start).collect(),
        }
    }

    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.map)
    }

    pub(crate) fn text(&self) -> String {
        let Figures {
            provinces,
            starts,
            thrones,
            guarded,
            ..
        } = self.figures.fairness;
        let mut text = format!(
            "{}\n{}: {provinces} provinces, {starts} starts, {thrones} throne places, {guarded} guarded\n",
            self.title(),
            self.game
        );
        for (plane, number) in self.planes.iter().zip(1..) {
            let size = plane
                .size
                .map(|size| format!(", {}x{} pixels", size.width, size.height))
                .unwrap_or_default();
            let wrap = match plane.wrap {
                Wrap::Both => "wraps both ways",
                Wrap::X => "wraps east to west",
                Wrap::Y => "wraps north to south",
                Wrap::None => "does not wrap",
            };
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
            text += "\n  start rival  ring  two_step  wealth   share  dry_share  throne  threat  gifts\n";
            self.starts.iter().for_each(|start| text += &start.line());
        }
        text
    }
}

impl StartFacts {
    fn line(&self) -> String {
        let StartFigures {
            province,
            nearest_rival,
            ring,
            two_step,
            wealth,
            share,
            dry_share,
            threat,
            gifts,
            ..
        } = self.figures;
        let throne = self
            .figures
            .nearest_throne
            .map_or("-".into(), |steps| steps.to_string());
        let who = self
            .nation
            .as_deref()
            .or(self.name.as_deref())
            .unwrap_or("");
        let line = format!(
            "  {province:>5} {nearest_rival:>5} {ring:>5} {two_step:>9} {wealth:>7.1} {share:>7.1} {dry_share:>10.1} \
             {throne:>7} {threat:>7.0} {gifts:>6.1}  {who}"
        );
        line.trim_end().to_owned() + "\n"
    }
}
