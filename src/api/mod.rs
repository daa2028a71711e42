//! Maps in memory, for programs that would rather not run the command line.

mod draft;
mod maker;
mod user_files;
mod world;

pub use draft::MapDraft;
pub use maker::MapMaker;
pub use user_files::UserFiles;
pub use world::World;

use crate::base::error::{Error, ErrorKind};
use crate::document::MapName;

fn map_name(name: &str) -> Result<MapName, Error> {
    MapName::new(name).map_err(|cause| Error::new(ErrorKind::Name, cause))
}
