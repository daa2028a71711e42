//! An option's value as it is written, on a command line or in a file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a whole number, text in quotes, a list, true or false"
)]
pub(crate) enum Given {
    Switch(bool),
    Number(i64),
    Text(String),
    List(Vec<Given>),
}

impl Given {
    /// The value as it would be typed. A switch has no words.
    pub(crate) fn words(&self) -> Vec<String> {
        match self {
            Self::Switch(_) => Vec::new(),
            Self::Number(number) => vec![number.to_string()],
            Self::Text(text) => vec![text.clone()],
            Self::List(values) => values.iter().flat_map(Self::words).collect(),
        }
    }

    /// What is wrong with giving this to a switch, or to something that takes one value or `many`.
    pub(crate) fn misfit(&self, is_switch: bool, many: bool) -> Option<&'static str> {
        match self {
            Self::Switch(_) if is_switch => None,
            _ if is_switch => Some("is a switch; write true or false"),
            Self::Switch(_) => Some("takes a value, not true or false"),
            Self::List(all) if all.iter().any(|it| matches!(it, Self::Switch(_))) => {
                Some("takes values, not true or false")
            }
            _ => (!many && self.words().len() != 1).then_some("takes one value, not a list"),
        }
    }
}
