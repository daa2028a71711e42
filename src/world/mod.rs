//! Makes a world from nothing: its provinces, fair starts and geography.

mod amounts;
mod anneal;
mod census;
mod choose;
mod constraints;

mod generate;
mod geography;
mod layout;
mod limits;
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
mod throne_search;
mod waves;

pub(crate) use census::PIXELS_PER_PROVINCE;

pub(crate) use generate::generate;
pub(crate) use regions::add_regions;
pub(crate) use shape::Shape;
pub(crate) use shortfalls::{likeness, shortfalls};
pub(crate) use throne_search::{ThronePlace, ThroneWish, place_thrones};

pub(crate) use constraints::{Constraints, StartRequest};
pub(crate) use model::{
    Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId, Start, World,
};
