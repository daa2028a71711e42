//! Makes a world from nothing: its provinces, fair starts and geography.

mod anneal;
mod error;
mod fairness;
mod field;
mod generate;
mod geography;
mod layout;
mod limits;
mod mesh;
mod model;
mod plan;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use error::WorldError;
pub(crate) use generate::generate;
pub(crate) use model::{
    Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId, Start, World,
};
pub(crate) use settings::{Ground, StartRequest, Team, WorldSettings};
