//! A generated world by itself.

use crate::base::error::{Error, ErrorKind};
use crate::base::source::Source;
use crate::document::{MapName, OutputFile, PlanePainter};
use crate::options::PictureFormat;
use crate::paint::Landscape;
use crate::world;

/// The provinces, borders and names of a generated map, without its scripts. Saved, it is far smaller than its pictures.
#[derive(Clone, Debug)]
pub struct World(pub(super) world::World);

impl World {
    /// The world as JSON, which later versions can load too.
    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    /// Reads what [`Self::save`] gave.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let world = world::World::load(&Source::decode("", bytes).text);
        world
            .map(Self)
            .map_err(|cause| Error::new(ErrorKind::SavedWorld, cause))
    }

    /// The pictures of a map called `name`, in the game's usual format.
    pub fn pictures(&self, name: &str) -> Result<Vec<OutputFile>, Error> {
        self.pictures_in(PictureFormat::usual_for(self.0.game), name)
    }

    /// The pictures as TGA paintings, in any game, with their landmarks and any terrain sheets.
    pub fn paintings(&self, name: &str) -> Result<Vec<OutputFile>, Error> {
        self.pictures_in(PictureFormat::Tga, name)
    }

    fn pictures_in(&self, format: PictureFormat, name: &str) -> Result<Vec<OutputFile>, Error> {
        let world = &self.0;
        MapName::new(name)?;
        let mut files = Vec::new();
        for plane in 0..world.planes.len() {
            let painter = PlanePainter {
                world,
                plane,
                format,
                name,
            };
            let (paintings, _) = painter.paint(Landscape::of(world, plane).into(), None);
            for (name, contents) in painter.names().zip(paintings) {
                // A painting is never a copy, so nothing is read.
                let bytes = contents.into_bytes(|_| Ok(Vec::new()))?;
                files.push(OutputFile { name, bytes });
            }
        }
        Ok(files)
    }
}
