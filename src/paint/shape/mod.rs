//! The provinces' final shapes: rough borders, and the owner of every pixel.

mod curve;
mod mend;
mod raster;
mod roughen;

pub(super) use curve::{BorderFeature, Curve};
pub(super) use raster::rasterise;
pub(super) use roughen::roughen;
