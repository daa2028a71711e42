//! The values of the options for scenario authors.

use super::values::{OptionValue, Word};
use super::{Form, Given};
use crate::base::message::{Text, text};
use crate::base::tokens::{plain_text, unbracketed_text, unquoted};

/// This leaves room for what the host must set, which we add after it.
const MAX_DESCRIPTION_BYTES: usize = 1500;

/// A description that is safe to write in a map.
#[derive(Clone, Debug)]
pub(crate) struct Description(pub String);

impl Word for Description {
    const QUOTED: bool = true;

    fn read(word: &str) -> Result<Self, Text> {
        match unbracketed_text(word) {
            text if text.is_empty() => Err("give some words".into()),
            text if text.len() > MAX_DESCRIPTION_BYTES => Err(text!(
                "this has {bytes} bytes, and there is room for {MAX_DESCRIPTION_BYTES}; shorten it",
                bytes = text.len(),
                MAX_DESCRIPTION_BYTES
            )),
            text => Ok(Self(text)),
        }
    }

    fn word(&self) -> String {
        self.0.clone()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CapitalName {
    pub nation: String,
    pub name: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct CapitalNames(pub Vec<CapitalName>);

impl OptionValue for CapitalNames {
    const FORM: Form = Form::List;

    /// What follows a comma belongs to the name before it, unless it has a `=` of its own.
    fn from_given(given: &Given) -> Result<Self, Text> {
        let mut all: Vec<CapitalName> = Vec::new();
        for piece in given
            .words()
            .join(",")
            .split(',')
            .map(str::trim)
            .filter(|it| !it.is_empty())
        {
            match (piece.split_once('='), all.last_mut()) {
                (Some((nation, name)), _) => all.push(CapitalName {
                    nation: plain_text(nation),
                    name: name.into(),
                }),
                (None, Some(last)) => last.name += &format!(", {piece}"),
                (None, None) => {
                    return Err("give a nation and its capital's name, as in Man=Avalon".into());
                }
            }
        }
        all.iter_mut()
            .for_each(|it| it.name = plain_text(&unquoted(&it.name)));
        Ok(Self(all))
    }

    fn to_given(&self) -> Option<Given> {
        let pair = |it: &CapitalName| Given::Text(format!("{}={}", it.nation, it.name));
        (!self.0.is_empty()).then(|| Given::List(self.0.iter().map(pair).collect()))
    }
}
