//! Options set by name, checked, and written out again.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    FileName, Form, Given, NationList, OptionError, OptionRow, Options, ShapeName, Topics,
};
use crate::base::climate::{Climate, ClimateLayout};
use crate::base::diagnostic::suggestion;
use crate::base::message::{Message, Text, message, text};
use crate::base::words::joined;

impl Options {
    /// Sets an option as its flag would: `set("nations", "Ulm,Man")`, or a whole sign-up list. A switch takes `true` or `false`.
    pub fn set(&mut self, name: &str, value: impl ToString) -> Result<&mut Self, OptionError> {
        let (row, value) = (Self::row(name)?, value.to_string());
        let switch = value.parse().ok().filter(|_| row.form == Form::Switch);
        self.give(&row, &switch.map_or(Given::Text(value), Given::Switch))?;
        Ok(self)
    }

    fn row(name: &str) -> Result<OptionRow, OptionError> {
        let name = name
            .trim_start_matches('-')
            .replace('_', "-")
            .to_lowercase();
        let rows = Self::default().rows();
        let row = rows.iter().find(|(row, _)| row.name == name);
        let names = rows.iter().map(|(row, _)| row.name.as_str());
        row.map(|(row, _)| row.clone())
            .ok_or_else(|| OptionError::unknown(&name, names))
    }

    /// A refusal names the option and the value.
    fn give(&mut self, row: &OptionRow, given: &Given) -> Result<(), Message> {
        let (name, value) = (&row.name, given.words().join(","));
        if let Some(misfit) = given.misfit(row.form == Form::Switch, row.form == Form::List) {
            return Err(message!("bad-value", "`{name}` {misfit}", name, misfit));
        }
        let named =
            |cause: Text| text!("`{name}` cannot be `{value}`: {cause}", name, value, cause);
        self.put(row, given).map_err(|cause| cause.reworded(named))
    }

    /// Sets an option from a form. A refusal speaks of the option, so that a door can point at its field.
    pub(crate) fn choose(&mut self, row: &OptionRow, given: &Given) -> Result<(), OptionError> {
        let outcome = match given.misfit(row.form == Form::Switch, row.form == Form::List) {
            Some(misfit) => Err(message!("bad-value", "this {misfit}", misfit)),
            None => self.put(row, given),
        };
        let named = |cause: Text| match cause.options().contains(&row.name) {
            true => cause,
            false => text!("{name}: {cause}", name = Text::option(&row.name), cause),
        };
        outcome.map_err(|cause| cause.reworded(named).into())
    }

    /// Keeps the options of some `topics`, and gives the others their defaults.
    pub(crate) fn only(&self, topics: Topics) -> Self {
        let mut kept = Self::default();
        kept.inherit(self, |row| topics.contains(row.topic));
        for (row, _) in self.rows() {
            if topics.contains(row.topic) && self.is_chosen(&row.name) {
                kept.chosen.push(row.name);
            }
        }
        kept
    }

    /// `given` must fit the row's form. A refusal gives only the cause.
    pub(crate) fn put(&mut self, row: &OptionRow, given: &Given) -> Result<(), Message> {
        for number in given.words().iter().flat_map(|word| word.trim().parse()) {
            row.check(number)?;
        }
        self.store(row, given)
            .map_err(|cause| message!("bad-value", "{cause}", cause))?;
        self.chosen.push(row.name.clone());
        Ok(())
    }

    /// Checks every range, and what the options ask of each other.
    pub(crate) fn validate(&self) -> Result<(), OptionError> {
        let given: Vec<_> = self.given().collect();
        for (row, value) in &given {
            Self::default().put(row, value)?;
            let is_excluded = |other: &OptionRow| row.excludes.contains(&other.name.as_str());
            if let Some((other, _)) = given.iter().find(|(other, _)| is_excluded(other)) {
                return Err(OptionError(message!(
                    "options-conflict",
                    "{one} cannot go with {other}; leave one out",
                    one = Text::option(&row.name),
                    other = Text::option(&other.name)
                )));
            }
        }
        let Self { hot, cold, .. } = self;
        let is_settled = self.biome.is_none() || self.is_chosen("hot") && self.is_chosen("cold");
        if hot + cold > 100 && is_settled {
            return Err(OptionError(message!(
                "climate-over-100",
                "{option:hot} {hot} and {option:cold} {cold} come to more than 100; lower one",
                hot,
                cold
            )));
        }
        Ok(())
    }

    pub(super) fn given(&self) -> impl Iterator<Item = (OptionRow, Given)> {
        let rows = self.rows().into_iter();
        rows.filter_map(|(row, given)| Some((row, given?)))
    }

    /// The options of these topics, as they would be typed.
    pub(crate) fn flags(&self, topics: Topics) -> String {
        let wanted = self.given().filter(|(row, _)| topics.contains(row.topic));
        joined(wanted.map(|(row, given)| row.typed(&given)), " ")
    }

    pub(crate) fn with_nations(mut self, nations: NationList) -> Self {
        self.chosen.push("nations".into());
        Self { nations, ..self }
    }

    /// The user's own shape or sketch.
    pub(crate) fn shape_file(&self) -> Option<&FileName> {
        match &self.shape {
            Some(ShapeName::Own(file)) => Some(file),
            _ => self.blueprint.as_ref(),
        }
    }

    pub(crate) fn without_folders(mut self) -> Self {
        if let Some(ShapeName::Own(file)) = &mut self.shape {
            *file = file.without_folder();
        }
        self.blueprint = self.blueprint.map(|it| it.without_folder());
        self
    }

    /// Fills in what a biome or a mirror says of the climate, where the host has not.
    pub(crate) fn settle_climate(&mut self) {
        if let Some(biome) = self.biome {
            let [hot, cold] = biome.hot_and_cold();
            if !self.is_chosen("hot") {
                let taken = if self.is_chosen("cold") { self.cold } else { 0 };
                self.hot = hot.min(100 - taken);
            }
            if !self.is_chosen("cold") {
                self.cold = cold.min(100 - self.hot);
            }
        }
        if self.mirror {
            self.climate.get_or_insert(ClimateLayout::Equator);
        }
    }

    pub(crate) fn zones(&self) -> Climate {
        Climate {
            hot_percent: self.hot,
            cold_percent: self.cold,
            layout: self.climate,
            bands: self.bands,
        }
    }
}

impl OptionError {
    pub(crate) fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let otherwise =
            text!("the settings are the flags that {option:help} lists, without their dashes");
        let remedy = suggestion(name, known, otherwise);
        Self(message!(
            "unknown-option",
            "there is no setting `{name}`; {remedy}",
            name,
            remedy
        ))
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A default that was read back would count as chosen, and win over a preset, a biome or a map's recipe.
        let mut rows = self.rows();
        rows.retain(|(row, _)| self.is_chosen(&row.name));
        serializer.collect_map(rows.into_iter().map(|(row, given)| {
            let nothing = match row.form {
                Form::Switch => Given::Switch(false),
                _ => Given::List(Vec::new()),
            };
            (row.name, given.unwrap_or(nothing))
        }))
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut options = Self::default();
        for (name, given) in BTreeMap::<String, Given>::deserialize(deserializer)? {
            Self::row(&name)
                .and_then(|row| Ok(options.give(&row, &given)?))
                .map_err(serde::de::Error::custom)?;
        }
        Ok(options)
    }
}
