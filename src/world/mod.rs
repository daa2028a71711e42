//! Makes a world from nothing: its provinces, fair starts and geography.

mod anneal;
mod census;
mod error;
mod fairness;
mod generate;
mod geography;
mod layout;
mod limits;
mod mesh;
mod model;
mod settings;
#[cfg(test)]
mod tests;
mod waves;

pub(crate) use error::WorldError;
pub(crate) use generate::generate;
pub(crate) use model::{
    Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId, Start, World,
};
pub(crate) use settings::{StartRequest, Team, WorldSettings};
