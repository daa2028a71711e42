//! One line of a settings file.

use crate::options::Given;

pub(super) struct Setting {
    /// The flag, without its dashes.
    pub key: String,
    pub value: Given,
    pub line: usize,
}
