//! The list of nations, kept as it was written until the game's tables are there to read it by.

use std::ops::Deref;

use super::values::OptionValue;
use super::{Form, Given};
use crate::base::message::{Text, text};
use crate::base::source::{Source, is_blank};

#[derive(Clone, Debug, Default)]
pub(crate) struct NationList {
    /// What commas separate on a single line, or else the whole text.
    items: Vec<String>,
    /// The file that the list was read from, for messages.
    file: Option<String>,
}

impl NationList {
    pub(crate) fn of(items: &[String]) -> Self {
        let is_line_end = |it| matches!(it, '\r' | '\n' | '\u{2028}');
        let items = if items.iter().any(|it| it.contains(is_line_end)) {
            let text = items.join("\n").replace("\r\n", "\n");
            vec![text.replace(is_line_end, "\n")]
        } else {
            let pieces = items.iter().flat_map(|it| it.split(','));
            let pieces = pieces.map(|it| it.trim_matches(is_blank));
            pieces.filter(|it| !it.is_empty()).map(Into::into).collect()
        };
        Self { items, file: None }
    }

    pub(crate) fn of_file(source: &Source) -> Self {
        Self {
            file: Some(source.name.clone()),
            ..Self::of(std::slice::from_ref(&source.text))
        }
    }

    /// The list as one text, whose lines end in LF.
    pub(crate) fn text(&self) -> String {
        self.items.join(", ")
    }

    pub(crate) fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }
}

/// In a recipe, each item is one seat.
impl Deref for NationList {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.items
    }
}

impl OptionValue for NationList {
    const FORM: Form = Form::List;

    fn from_given(given: &Given) -> Result<Self, Text> {
        let words = given.words();
        let list = Self::of(&words);
        // An empty text is most often a shell's variable that was never set.
        if !words.is_empty() && list.text().chars().all(is_blank) {
            return Err(text!(
                "{option:nations} is empty; name the nations, or leave it out"
            ));
        }
        Ok(list)
    }

    fn to_given(&self) -> Option<Given> {
        self.items.to_given()
    }
}
