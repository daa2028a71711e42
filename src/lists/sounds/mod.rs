//! The pieces from which each culture's names are made.

mod fantastic;
mod far;
mod west;

pub(super) use fantastic::*;
pub(super) use far::*;
pub(super) use west::*;

use super::pattern::NamePattern;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Sound {
    pub name: &'static str,
    pub place: NamePattern,
    pub male: NamePattern,
    pub female: NamePattern,
}

impl Sound {
    /// For creatures whose names tell neither their sex nor a lair from its owner.
    const fn uniform(name: &'static str, pattern: NamePattern) -> Self {
        Self {
            name,
            place: pattern,
            male: pattern,
            female: pattern,
        }
    }
}
