//! A slip in a form, with where it is and what would mend it.

use serde::Serialize;

use super::wording::sentence;
use crate::base::message::Text;

#[derive(Serialize)]
pub(super) struct FieldFault {
    /// A setting's name, or the table's column.
    pub field: String,
    /// The row of the table of players, if the fault is there.
    pub row: Option<usize>,
    pub message: String,
    pub fixes: Vec<Fix>,
}

/// A value that one click puts in.
#[derive(Serialize)]
pub(super) struct Fix {
    pub label: String,
    /// The setting that takes it; `None` for the faulty field.
    pub setting: Option<&'static str>,
    pub value: String,
}

impl FieldFault {
    pub(super) fn new(field: &str, cause: impl Into<Text>) -> Self {
        Self {
            field: field.into(),
            row: None,
            message: sentence(cause),
            fixes: Vec::new(),
        }
    }
}

impl Fix {
    pub(super) fn using(value: impl ToString) -> Self {
        let value = value.to_string();
        Self {
            label: format!("Use {value}"),
            setting: None,
            value,
        }
    }
}
