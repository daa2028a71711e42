//! The two ways in which a map numbers its provinces.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::source::stem_before;

/// A province's number within its own plane's file, from 1. Most commands take this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct LocalNumber(pub u32);

/// A province's number over all planes, from 1. `#specstart` takes this, and the game shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct ProvinceNumber(pub u32);

impl LocalNumber {
    /// The index in a list of the plane's provinces.
    pub(crate) fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl ProvinceNumber {
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// The index in a list of all provinces.
    pub(crate) fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for LocalNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for ProvinceNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(crate) const MAX_PLANES: usize = 8;

/// What the files of plane `index`, from 0, are called before their extension.
pub(crate) fn plane_stem(name: &str, index: usize) -> String {
    if index == 0 {
        name.to_owned()
    } else {
        format!("{name}_plane{}", index + 1)
    }
}

/// The name of the map that `file_name` is a further plane of, such as `Isle` for `Isle_plane2.map`.
pub(crate) fn main_stem(file_name: &str) -> Option<&str> {
    (1..MAX_PLANES).find_map(|index| stem_before(file_name, &(plane_stem("", index) + ".map")))
}
