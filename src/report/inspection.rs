//! What a map holds and how fair it is.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::figure_table;
use super::starts::{Detail, measure_table, scorecard_text};
use crate::base::geometry::{Size, Wrap};
use crate::base::message::Text;
use crate::base::words::{counted, joined};
use crate::fairness::{Fairness, Figures, Miss, Scorecard, StartFigures, StartView};
use crate::game::{Border, Era, Game, Tables, Terrain};
use crate::map::{Geography, Map, Observer, Plane, Start};
use crate::mapfile::{MapFile, ProvinceNumber, provenance};

#[derive(Serialize)]
pub(crate) struct Inspection {
    map: String,
    title: Option<String>,
    game: Game,
    /// How semirandom made the map, if it did.
    made_with: Option<String>,
    planes: Vec<PlaneFacts>,
    /// The number of provinces of each kind.
    terrain: BTreeMap<String, usize>,
    borders: BTreeMap<&'static str, usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    observers: Vec<ObserverFacts>,
    /// The starts of the first era, if there are several.
    #[serde(flatten)]
    first_era: StartReport,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_eras: Vec<StartReport>,
}

/// One game's starts, and how fair they are.
#[derive(Serialize)]
struct StartReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    era: Option<Era>,
    figures: AllFigures,
    fair: bool,
    missed: Vec<Miss>,
    unweighed: usize,
    verdict: Text,
    /// This list and `cut_off` are empty if the starts are hidden.
    starts: Vec<StartFacts>,
    starts_hidden: bool,
    /// The starts that have no way to the others.
    cut_off: Vec<ProvinceNumber>,
    #[serde(skip)]
    all_starts: usize,
    #[serde(skip)]
    card: Scorecard,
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
struct ObserverFacts {
    province: ProvinceNumber,
    nation: String,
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
    /// `games` holds the map in each era that is to be reported, at least one.
    pub(crate) fn new(
        files: &[MapFile],
        games: &[(Map, Fairness)],
        tables: &Tables,
        view: StartView,
    ) -> Self {
        let ((map, _), main) = (&games[0], &files[0]);
        let report =
            |(map, fairness): &(Map, Fairness)| StartReport::new(map, fairness, tables, view);
        let plane = |(file, plane): (&MapFile, &Plane)| PlaneFacts {
            name: plane.name.clone(),
            provinces: plane.count,
            size: plane.size,
            wrap: plane.wrap,
            picture: file.picture_name("imagefile").map(str::to_owned),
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
        let borders = || map.links.iter().map(|link| link.border);
        let count = |kind| borders().filter(|it| it.contains(kind)).count();
        let observer = |it: &Observer| ObserverFacts {
            province: it.province,
            nation: tables.nation_name(it.nation),
        };

        Self {
            map: main.source.name.clone(),
            title: main.first("dom2title").map(|it| it.text().to_owned()),
            game: map.game,
            made_with: provenance::recipe_of(&main.source.text).map(str::to_owned),
            planes: files.iter().zip(&map.planes).map(plane).collect(),
            terrain,
            borders: kinds.map(|(name, kind)| (name, count(kind))).into(),
            observers: map.players.observers.iter().map(observer).collect(),
            first_era: report(&games[0]),
            other_eras: games[1..].iter().map(report).collect(),
        }
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.map)
    }

    pub(crate) fn text(&self, detail: Detail) -> String {
        let it = &self.first_era.figures.fairness;
        let mut text = format!(
            "{}\n{}: {}, {}, {}, {} guarded\n",
            self.title(),
            self.game,
            counted(it.provinces, "province"),
            counted(self.first_era.all_starts, "start"),
            counted(it.thrones, "throne place"),
            it.guarded
        );
        for (plane, number) in self.planes.iter().zip(1..) {
            let size = plane.size.map(|size| format!(", {size} pixels"));
            let size = size.unwrap_or_default();
            let wrap = plane.wrap.describe();
            let picture = plane.picture.as_deref().unwrap_or("no picture");
            text += &format!(
                "Plane {number}: {} provinces{size}, {wrap}, {picture}\n",
                plane.provinces
            );
        }
        if let Some(recipe) = &self.made_with {
            text += &format!("Made by semirandom {recipe}\n");
        }
        let all: usize = self.terrain.values().sum();
        let mut kinds: Vec<_> = self.terrain.iter().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        text += "\nTerrain\n";
        for (kind, &count) in kinds {
            let percent = 100.0 * count as f64 / all as f64;
            text += &format!("  {kind:<24}{count:>5} {percent:>4.0}%\n");
        }
        let borders = self.borders.iter().map(|(kind, it)| format!("{it} {kind}"));
        text += &format!("Borders: {}\n", joined(borders, ", "));
        text += &self.first_era.text(detail);
        text.extend(self.other_eras.iter().map(|it| it.text(detail)));
        text
    }
}

impl StartReport {
    fn new(map: &Map, fairness: &Fairness, tables: &Tables, view: StartView) -> Self {
        let start = |figures: &StartFigures| StartFacts {
            figures: figures.clone(),
            name: map[figures.province].name.clone(),
            nation: map
                .start_at(figures.province)
                .and_then(|it| Some(tables.nation_name(it.nation?))),
        };
        let card = Scorecard::new(map, fairness, tables, view);
        let measured = |start: &Start| {
            fairness
                .starts
                .iter()
                .find(|it| it.province == start.province)
        };
        let numbered = map.numbered_starts().into_iter().filter_map(measured);
        Self {
            era: map.era,
            cut_off: view.reveal(fairness.cut_off.clone()).unwrap_or_default(),
            all_starts: map.starts.len(),
            figures: AllFigures {
                fairness: fairness.figures.clone(),
                geography: Geography::of(map),
            },
            fair: fairness.is_fair(),
            missed: fairness.missed.clone(),
            unweighed: fairness.unweighed,
            verdict: card.verdict.clone(),
            starts: view
                .reveal(numbered.map(start).collect())
                .unwrap_or_default(),
            starts_hidden: view.is_hidden(),
            card,
        }
    }

    fn text(&self, detail: Detail) -> String {
        let heading = |era| format!("\nIn {era}, with {}\n", counted(self.all_starts, "start"));
        let mut text = self.era.map(heading).unwrap_or_default();
        text += &scorecard_text(&self.card);
        if detail == Detail::Verbose {
            text += &figure_table(&self.figures.fairness, None, &self.missed);
            let starts = Vec::from_iter(self.starts.iter().map(|it| &it.figures));
            if !starts.is_empty() {
                text += &format!("\n{}", measure_table(&starts));
            }
        }
        text
    }
}
