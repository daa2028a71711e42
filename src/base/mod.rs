//! What everything else builds on: text, faults, seeded streams, geometry and graphs.

pub(crate) mod archive;
pub(crate) mod blur;
pub(crate) mod climate;
pub(crate) mod codes;
pub(crate) mod diagnostic;
pub(crate) mod edit;
pub(crate) mod error;
pub(crate) mod geometry;
pub(crate) mod graph;
pub(crate) mod landmark;
pub(crate) mod message;
pub(crate) mod rng;
pub(crate) mod runs;
pub(crate) mod source;
pub(crate) mod stop;
pub(crate) mod tokens;
pub(crate) mod toml_text;
pub(crate) mod words;
