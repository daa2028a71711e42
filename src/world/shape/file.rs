//! A shape as its file gives it. `docs/shapes.md` describes each key.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::sketch::Sketch;
use crate::base::geometry::Wrap;
use crate::base::message::{Message, Text, message, text};
use crate::base::rng::Stream;
use crate::base::source::Source;
use crate::base::toml_text::TomlText;
use crate::options::{MAX_PLAYERS, MOST_SEA};

/// The greatest percentage of the land that may have cover. Capitals are mostly plain.
pub(in crate::world) const MOST_COVER: u32 = 90;
/// More steps would only be slow.
const MOST_STEPS: usize = 40;
const MOST_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Shape {
    #[serde(skip)]
    pub name: String,
    #[serde(default = "both_ways")]
    pub(in crate::world) wrap: Wrap,
    /// The percentage of the surface's provinces that are sea.
    pub(in crate::world) sea: Between<0, MOST_SEA>,
    #[serde(default)]
    pub(in crate::world) least_sea: Number<0, MOST_SEA>,
    /// Provinces of sea that are added whatever the number of players, as a small world has more coast for its land.
    #[serde(default)]
    pub(in crate::world) more_sea: Number<0, 40>,
    /// Whether the sea comes on top of the players' provinces, rather than out of them.
    #[serde(default = "yes")]
    pub(in crate::world) sea_on_top: bool,
    #[serde(default = "wide_seas")]
    pub(in crate::world) sea_size: Number<1, 2>,
    #[serde(default)]
    pub(super) twist: Number<0, 20>,
    pub(super) parts: Option<Parts>,
    #[serde(default)]
    pub(in crate::world) isles: Number<0, 3>,
    /// Whether to add an island, a peninsula and a lake. The key is stored, and has nothing to do with painted landmarks.
    #[serde(default, rename = "landmarks")]
    pub(in crate::world) islands_and_lakes: bool,
    #[serde(default)]
    pub(in crate::world) keep: Vec<SeaRule>,
    pub(in crate::world) forest: Option<Between<0, 80>>,
    pub(in crate::world) farm: Option<Between<0, 80>>,
    pub(in crate::world) highland: Option<Between<0, 80>>,
    pub(in crate::world) swamp: Option<Between<0, 80>>,
    pub(in crate::world) waste: Option<Between<0, 80>>,
    pub(in crate::world) rivers: Option<Between<0, 30>>,
    pub(in crate::world) ranges: Option<Between<0, 30>>,
    #[serde(default)]
    pub(in crate::world) least_ranges: Number<0, 30>,
    #[serde(default, rename = "step")]
    pub(super) steps: Vec<Spanned<ShapeStep>>,
    #[serde(skip)]
    pub(super) sketch: Option<Arc<Sketch>>,
}

fn both_ways() -> Wrap {
    Wrap::Both
}

fn yes() -> bool {
    true
}

/// Wide seas look more like seas.
fn wide_seas() -> Number<1, 2> {
    Number(1.35)
}

/// What must still hold once the shores have been moved for fairness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::world) enum SeaRule {
    /// Nine tenths of the sea are one body.
    OneSea,
    /// Nine tenths of the land are one mass.
    OneLand,
    /// Most starts lie within two steps of the largest sea.
    Shore,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(super) enum Parts {
    OneEach,
    /// Parts for two players each or more, where there are enough.
    Shared(Between<2, { MAX_PLAYERS as u32 }>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ShapeStep {
    #[serde(rename = "do")]
    pub action: StepAction,
    #[serde(rename = "where")]
    pub place: StepLocation,
    pub count: Option<Between<0, 30>>,
    pub x: Option<Between<0, 100>>,
    pub y: Option<Between<0, 100>>,
    pub to_x: Option<Between<0, 100>>,
    pub to_y: Option<Between<0, 100>>,
    pub length: Option<Between<1, 100>>,
    /// The width, in percent of the map.
    pub size: Option<Between<1, 200>>,
    /// The width in provinces, in place of `size`, for what does not grow with the map.
    pub provinces: Option<Between<1, 50>>,
    pub height: Option<Between<0, 100>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StepAction {
    Raise,
    Sink,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StepLocation {
    Spots,
    Line,
    /// Lines from the edges towards the middle.
    Inlets,
    Edges,
    /// The borders between the parts.
    Borders,
    Ripples,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(in crate::world) struct Number<const LEAST: u32, const MOST: u32>(pub f32);

/// One number, or two between which the seed chooses.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(in crate::world) struct Between<const LEAST: u32, const MOST: u32>(pub [f32; 2]);

impl<const LEAST: u32, const MOST: u32> TryFrom<toml::Value> for Number<LEAST, MOST> {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let number = value.as_float().or(value.as_integer().map(|it| it as f64));
        let fitting = number.filter(|it| (f64::from(LEAST)..=f64::from(MOST)).contains(it));
        fitting
            .map(|it| Self(it as f32))
            .ok_or(format!("this must be a number from {LEAST} to {MOST}"))
    }
}

impl<const LEAST: u32, const MOST: u32> TryFrom<toml::Value> for Between<LEAST, MOST> {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let values = value.as_array().cloned().unwrap_or(vec![value]);
        let numbers = values.into_iter();
        let numbers = Vec::from_iter(
            numbers.map(|it| Number::<LEAST, MOST>::try_from(it).ok().map(|it| it.0)),
        );
        match numbers[..] {
            [Some(only)] => Ok(Self([only; 2])),
            [Some(low), Some(high)] if low <= high => Ok(Self([low, high])),
            _ => Err(format!(
                "this must be a number from {LEAST} to {MOST}, or two in rising order such as [{LEAST}, {MOST}]"
            )),
        }
    }
}

impl TryFrom<toml::Value> for Parts {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value.as_str() {
            Some("players") => Ok(Self::OneEach),
            _ => value.try_into().map(Self::Shared).map_err(|_| format!("this must be \"players\", a number from 2 to {MAX_PLAYERS}, or two such as [2, 4]")),
        }
    }
}

impl<const LEAST: u32, const MOST: u32> Between<LEAST, MOST> {
    pub(in crate::world) fn draw(self, random: &mut Stream) -> f32 {
        random.range(self.0[0], self.0[1])
    }

    pub(super) fn count(self, random: &mut Stream) -> usize {
        random.between(self.0[0] as i64, self.0[1] as i64) as usize
    }
}

impl Shape {
    pub(crate) fn read(source: &Source) -> Result<Self, Message> {
        if source.text.len() > MOST_BYTES {
            return Err(message!(
                "file-too-large",
                "the file is over the limit of {limit} KiB for a shape; use a smaller one",
                limit = MOST_BYTES >> 10
            )
            .in_file(&source.name));
        }
        // A shape holds nothing but our own words, so their case does not matter.
        let source = &Source::plain(source.name.clone(), source.text.to_ascii_lowercase());
        let text = TomlText::of(source);
        let remedy = text!("{command:library export DIR} writes our own shapes, to start from");
        let shape: Self = text
            .read()
            .map_err(|error| error.reworded(|cause| text!("{cause}; {remedy}", cause, remedy)))?;
        let fault = |line: usize, cause: Text| {
            message!("bad-shape", "{cause}", cause)
                .in_file(&source.name)
                .on_line(line)
        };
        for (index, step) in shape.steps.iter().enumerate() {
            let too_many = || {
                (index == MOST_STEPS)
                    .then(|| format!("a shape has at most {MOST_STEPS} steps; take some out"))
            };
            if let Some(cause) = step.get_ref().fault(&shape).or_else(too_many) {
                return Err(fault(text.line_at(step.span().start), cause.into()));
            }
        }
        if let Some((key, cause)) = shape.clash() {
            let index = source
                .lines()
                .position(|it| it.text.trim_start().starts_with(key));
            return Err(fault(index.unwrap_or(0) + 1, cause.into()));
        }
        if shape.steps.is_empty() {
            return Err(fault(
                1,
                text!("this shape has no [[step]]; {remedy}", remedy),
            ));
        }
        let name = source.file_name();
        let name = name
            .split_once('.')
            .map_or(name, |(stem, _)| stem)
            .to_owned();
        Ok(Self { name, ..shape })
    }

    /// A key that is at odds with another, and why.
    fn clash(&self) -> Option<(&'static str, String)> {
        let covers = [
            ("forest", self.forest),
            ("farm", self.farm),
            ("highland", self.highland),
            ("swamp", self.swamp),
            ("waste", self.waste),
        ];
        let mut given = covers.iter().filter_map(|&(key, it)| Some((key, it?)));
        let sum: f32 = given.clone().map(|(_, Between([_, most]))| most).sum();
        let above = |key, other| {
            (
                key,
                format!("`{key}` is more than `{other}` gives; lower it"),
            )
        };
        if sum > MOST_COVER as f32 {
            let cause = format!(
                "the kinds of terrain come to {sum}, and may come to {MOST_COVER}; lower one"
            );
            given.next().map(|(key, _)| (key, cause))
        } else if self.least_sea.0 > self.sea.0[0] {
            Some(above("least-sea", "sea"))
        } else if self.least_ranges.0 > self.ranges.map_or(0.0, |it| it.0[0]) {
            Some(above("least-ranges", "ranges"))
        } else {
            None
        }
    }

    pub(super) fn has_step(&self, action: StepAction, place: StepLocation) -> bool {
        self.steps
            .iter()
            .any(|it| (it.get_ref().action, it.get_ref().place) == (action, place))
    }

    /// Whether each part is to be a land of its own.
    pub(in crate::world) fn separates_lands(&self) -> bool {
        self.sea_on_top && self.has_step(StepAction::Sink, StepLocation::Borders)
    }
}

impl ShapeStep {
    fn fault(&self, shape: &Shape) -> Option<String> {
        use StepLocation::{Borders, Inlets, Line, Spots};
        let given = [
            ("count", self.count.is_some(), &[Spots, Line, Inlets][..]),
            ("x", self.x.is_some(), &[Spots, Line]),
            ("y", self.y.is_some(), &[Spots, Line]),
            ("to-x", self.to_x.is_some(), &[Line]),
            ("to-y", self.to_y.is_some(), &[Line]),
            ("length", self.length.is_some(), &[Inlets]),
        ];
        let mut given = given.iter().filter(|&&(_, is_given, _)| is_given);
        if let Some((key, ..)) = given.find(|(.., places)| !places.contains(&self.place)) {
            Some(format!(
                "`{key}` means nothing in this step; take it out, or change `where`"
            ))
        } else if self.size.is_some() == self.provinces.is_some() {
            Some("this step must say how wide it is; give it either `size` or `provinces`".into())
        } else if self.place == Borders && shape.parts.is_none() {
            Some("there are no borders without parts; add `parts = \"players\"` before the first step".into())
        } else {
            None
        }
    }
}
