//! The door for programs: maps in memory, for those that would rather not run the command line.

mod draft;
mod maker;
mod user_files;
mod world;

pub use draft::MapDraft;
pub use maker::MapMaker;
pub use user_files::UserFiles;
pub use world::World;

use crate::base::diagnostic::Severity;
use crate::session::Collector;

fn warnings(collector: Collector) -> Vec<String> {
    let notices = collector.into_notices().into_iter();
    let warnings = notices.filter(|it| it.severity == Severity::Warning);
    warnings.map(|it| it.message.with_flags()).collect()
}
