//! Makes a world from nothing: its provinces, fair starts and geography.

mod amounts;
mod anneal;
mod choose;
mod constraints;
mod distance;
mod effort;
mod province_counts;

mod generate;
mod geography;
mod layout;
mod mesh;
mod mirror;
mod model;
mod regions;
mod reshape;
mod saved;
mod scoring;
mod shape;
mod shortfalls;
#[cfg(test)]
mod tests;
mod thrones;
mod validate;
mod waves;

pub(crate) use province_counts::PIXELS_PER_PROVINCE;

pub(crate) use generate::generate;
pub(crate) use regions::add_regions;
pub(crate) use shape::{SKETCH_COLOURS, Shape};
pub(crate) use shortfalls::{likeness, shortfalls};
pub(crate) use thrones::{ThronePlace, ThroneRequest, keep_central, place_thrones};

pub(crate) use constraints::{Constraints, StartRequest};
pub(crate) use model::{
    Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId, Start, World,
};
