//! What a map is like, and what sets it apart from the others of its batch.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::words::counted;
use crate::game::Border;
use crate::make::Draft;
use crate::map::{Geography, Pattern};

/// More remarks would hide the ones that matter.
const MOST_REMARKS: usize = 3;
/// The distance from the batch's mean, in standard deviations, that is worth a remark.
const UNUSUAL: f64 = 0.8;
/// The least difference, in percentage points, that a player would notice.
const NOTICEABLE: f64 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MapTraits {
    pub shape: Option<String>,
    /// The amount of each [`Feature`], by its name.
    pub amounts: BTreeMap<String, u32>,
    /// Each guardian and artifact, which the map's description tells everyone.
    pub quests: Vec<(String, String)>,
}

pub(super) struct Feature {
    pub name: &'static str,
    pub meaning: &'static str,
    kind: FeatureKind,
    measure: fn(&Draft, &Geography) -> f64,
}

enum FeatureKind {
    /// A percentage, with the words for the least, little, much and the most.
    Share([&'static str; 4]),
    /// A number of striking places, with the words for one.
    Places {
        one: &'static str,
        noun: &'static str,
    },
}

pub(super) const FEATURES: [Feature; 11] = [
    Feature {
        name: "sea",
        meaning: "Percent of the provinces",
        kind: FeatureKind::Share(["least sea", "little sea", "much sea", "most sea"]),
        measure: |_, it| it.sea,
    },
    Feature {
        name: "forest",
        meaning: OF_LAND,
        kind: FeatureKind::Share(["least forest", "little forest", "wooded", "most forest"]),
        measure: |_, it| it.forest,
    },
    Feature {
        name: "farmland",
        meaning: OF_LAND,
        kind: FeatureKind::Share([
            "least farmland",
            "little farmland",
            "fertile",
            "most farmland",
        ]),
        measure: |_, it| it.farm,
    },
    Feature {
        name: "highland",
        meaning: OF_LAND,
        kind: FeatureKind::Share([
            "least highland",
            "little highland",
            "hilly",
            "most highland",
        ]),
        measure: |_, it| it.highland,
    },
    Feature {
        name: "swamp",
        meaning: OF_LAND,
        kind: FeatureKind::Share(["least swamp", "little swamp", "swampy", "most swamp"]),
        measure: |_, it| it.swamp,
    },
    Feature {
        name: "waste",
        meaning: OF_LAND,
        kind: FeatureKind::Share(["least waste", "little waste", "barren", "most waste"]),
        measure: |_, it| it.waste,
    },
    Feature {
        name: "rivers",
        meaning: OF_BORDERS,
        kind: FeatureKind::Share(["fewest rivers", "few rivers", "many rivers", "most rivers"]),
        measure: |_, it| it.rivers,
    },
    Feature {
        name: "mountains",
        meaning: OF_BORDERS,
        kind: FeatureKind::Share([
            "fewest mountains",
            "few mountains",
            "mountainous",
            "most mountains",
        ]),
        measure: |draft, _| {
            let links = &draft.filled.map.links;
            let ranges = links
                .iter()
                .filter(|it| it.border.intersects(Border::MOUNTAINS | Border::PASS));
            ranges.count() as f64 / links.len().max(1) as f64
        },
    },
    Feature {
        name: "guarded",
        meaning: "Percent of the provinces that have scripted guardians",
        kind: FeatureKind::Share([
            "fewest guardians",
            "few guardians",
            "many guardians",
            "most guardians",
        ]),
        measure: |draft, _| {
            let guarded = draft.filled.plan.guardians(&draft.filled.map).threats.len();
            guarded as f64 / draft.filled.map.playable().count().max(1) as f64
        },
    },
    Feature {
        name: "islands",
        meaning: "Provinces with sea all round",
        kind: FeatureKind::Places {
            one: "an island",
            noun: "island",
        },
        measure: |draft, _| places(draft, Pattern::Island),
    },
    Feature {
        name: "lakes",
        meaning: "Seas of one province",
        kind: FeatureKind::Places {
            one: "a lake",
            noun: "lake",
        },
        measure: |draft, _| places(draft, Pattern::Lake),
    },
];

const OF_LAND: &str = "Percent of the land";
const OF_BORDERS: &str = "Percent of the borders";

fn places(draft: &Draft, pattern: Pattern) -> f64 {
    let map = &draft.filled.map;
    let surface = map.playable().filter(|it| it.plane == 0);
    surface.filter(|it| map.has_pattern(it, pattern)).count() as f64
}

impl MapTraits {
    /// Each feature's name, with its amount as people read it.
    pub(crate) fn described(&self) -> impl Iterator<Item = (&'static str, String)> {
        FEATURES.iter().map(|it| (it.name, it.shown(self)))
    }

    pub(crate) fn of(draft: &Draft) -> Self {
        let geography = Geography::of(&draft.filled.map);
        let amount = |feature: &Feature| {
            let scale = match feature.kind {
                FeatureKind::Share(_) => 100.0,
                FeatureKind::Places { .. } => 1.0,
            };
            let amount = scale * (feature.measure)(draft, &geography);
            (feature.name.to_owned(), amount.round() as u32)
        };
        let (world, quests) = (draft.abridged.world.as_ref(), draft.filled.plan.quests());
        Self {
            shape: world.and_then(|it| it.shape.clone()),
            amounts: FEATURES.iter().map(amount).collect(),
            quests: Vec::from_iter(quests.map(|(who, what)| (who.into(), what.into()))),
        }
    }
}

/// One thing that sets a map apart.
#[derive(Debug, Serialize)]
pub(crate) struct Remark {
    pub text: String,
    /// Whether the map has more, or less, than any other of its batch.
    pub is_record: bool,
}

/// One feature over a whole batch.
struct BatchAmounts {
    feature: &'static Feature,
    /// The amounts are sorted, and never empty.
    amounts: Vec<u32>,
    mean: f64,
    deviation: f64,
}

impl Feature {
    /// The text is empty on a page from before features were measured.
    pub(super) fn shown(&self, character: &MapTraits) -> String {
        match (character.amounts.get(self.name), &self.kind) {
            (None, _) => String::new(),
            (Some(amount), FeatureKind::Share(_)) => format!("{amount}%"),
            (Some(amount), FeatureKind::Places { .. }) => amount.to_string(),
        }
    }
}

impl BatchAmounts {
    fn of(feature: &'static Feature, batch: &[&MapTraits]) -> Option<Self> {
        let known = batch.iter().filter_map(|it| it.amounts.get(feature.name));
        let mut amounts = Vec::from_iter(known.copied());
        amounts.sort_unstable();
        let average = |term: &dyn Fn(f64) -> f64| {
            amounts.iter().map(|&it| term(it.into())).sum::<f64>() / amounts.len() as f64
        };
        let mean = average(&|it| it);
        let deviation = average(&|it| (it - mean) * (it - mean)).sqrt();
        (amounts.first() != amounts.last()).then_some(Self {
            feature,
            amounts,
            mean,
            deviation,
        })
    }

    /// Gives a remark, and how far the map lies from the usual, in standard deviations.
    fn remark(&self, character: &MapTraits) -> Option<(f64, Remark)> {
        let amount = *character.amounts.get(self.feature.name)?;
        let gap = f64::from(amount) - self.mean;
        let (is_high, count) = (gap > 0.0, self.amounts.len());
        let is_record = if is_high {
            amount > self.amounts[count - 2]
        } else {
            amount < self.amounts[1]
        };
        let text = match self.feature.kind {
            // Nobody would notice so small a difference.
            FeatureKind::Share(_) if gap.abs() < NOTICEABLE => return None,
            FeatureKind::Share([least, little, much, most]) => {
                let words = match (is_high, is_record) {
                    (false, true) => least,
                    (false, false) => little,
                    (true, false) => much,
                    (true, true) => most,
                };
                format!("{words} ({amount}%)")
            }
            FeatureKind::Places { .. } if !is_high => return None,
            FeatureKind::Places { one, .. } if amount == 1 => one.into(),
            FeatureKind::Places { noun, .. } => counted(amount, noun),
        };
        // An island or a lake catches the eye even where many of the maps have one.
        let is_place = matches!(self.feature.kind, FeatureKind::Places { .. });
        let oddness = gap.abs() / self.deviation + if is_place { UNUSUAL } else { 0.0 };
        (is_record || oddness >= UNUSUAL).then_some((oddness, Remark { text, is_record }))
    }
}

/// Gives each map's remarks, the most striking first.
pub(crate) fn remarks(batch: &[&MapTraits]) -> Vec<Vec<Remark>> {
    let all = Vec::from_iter(FEATURES.iter().filter_map(|it| BatchAmounts::of(it, batch)));
    let of_one = |character: &&MapTraits| {
        let mut found = Vec::from_iter(all.iter().filter_map(|it| it.remark(character)));
        found.sort_by(|(own_oddness, own), (oddness, other)| {
            (other.is_record.cmp(&own.is_record)).then(oddness.total_cmp(own_oddness))
        });
        found.truncate(MOST_REMARKS);
        found.into_iter().map(|(_, remark)| remark).collect()
    };
    batch.iter().map(of_one).collect()
}

/// The features in which the maps differ.
pub(super) fn varying(batch: &[&MapTraits]) -> Vec<&'static Feature> {
    let varies = |it: &&'static Feature| BatchAmounts::of(it, batch).is_some();
    FEATURES.iter().filter(varies).collect()
}

#[cfg(test)]
mod tests {
    use super::{MapTraits, remarks};

    #[test]
    fn only_what_differs_from_the_rest_is_remarked_on() {
        let batch = [
            [30, 9, 0],
            [12, 2, 0],
            [12, 14, 1],
            [12, 14, 0],
            [13, 10, 0],
        ]
        .map(|[sea, rivers, islands]| {
            let amounts = [
                ("sea", sea),
                ("rivers", rivers),
                ("islands", islands),
                ("forest", 20),
            ];
            MapTraits {
                amounts: amounts.map(|(name, it)| (name.into(), it)).into(),
                ..MapTraits::default()
            }
        });
        let told = remarks(&batch.each_ref()).into_iter();
        let told = told.map(|it| Vec::from_iter(it.into_iter().map(|it| it.text)).join(", "));
        assert_eq!(
            Vec::from_iter(told),
            [
                "most sea (30%)",
                "fewest rivers (2%)",
                "an island, many rivers (14%)",
                "many rivers (14%)",
                ""
            ]
        );
    }
}
