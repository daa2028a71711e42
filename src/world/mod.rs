//! Makes a world from nothing: its provinces, fair starts and geography.

mod model;
mod settings;

pub(crate) use model::{
    Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId, Start, World,
};
pub(crate) use settings::{Ground, StartRequest, Team, WorldSettings};
