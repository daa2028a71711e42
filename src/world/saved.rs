//! A world as a file, from which it is painted again. Later releases must go on opening every format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::province_counts::SIDE;
use super::{Plane, Start, World};
use crate::base::message::{Message, message};
use crate::base::rng::hash;
use crate::mapfile::picture::checked_size;

/// Format 2 only adds to format 1: landmarks, sheets and the terrain bit of a desert.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct SavedWorld {
    semirandom_world: u32,
    /// Painting trusts the outlines, so a world that was changed by other means is refused.
    #[serde(default)]
    checksum: String,
    #[serde(default)]
    world: Value,
}

impl World {
    pub(crate) fn save(&self) -> Vec<u8> {
        let save = || {
            let world = self.as_saved()?;
            serde_json::to_vec(&SavedWorld {
                semirandom_world: FORMAT,
                checksum: checksum(&world),
                world,
            })
        };
        save().expect("a world is plain data")
    }

    /// The world as JSON, made by way of text, which keeps each number as short as it can be.
    fn as_saved(&self) -> serde_json::Result<Value> {
        serde_json::from_str(&serde_json::to_string(self)?)
    }

    pub(crate) fn load(text: &str) -> Result<Self, Message> {
        let saved: SavedWorld = serde_json::from_str(text).map_err(|error| {
            message!(
                "world-unreadable",
                "this is not a saved world, or it is cut short ({error}); copy it again",
                error
            )
        })?;
        if saved.semirandom_world > FORMAT {
            return Err(message!(
                "world-too-new",
                "this world is saved in format {format}, and this version reads up to {FORMAT}; use a newer semirandom",
                FORMAT,
                format = saved.semirandom_world
            ));
        }
        let damaged = || {
            message!(
                "world-damaged",
                "this saved world is damaged or was changed by hand; copy it again, or make it again from its seed"
            )
        };
        let world = Self::deserialize(&saved.world).map_err(|_| damaged())?;
        let is_intact = saved.checksum == checksum(&saved.world)
            || (world.as_saved())
                .is_ok_and(|model| saved.checksum == checksum(&restored(saved.world, &model)));
        (is_intact && world.is_sound())
            .then_some(world)
            .ok_or_else(damaged)
    }

    fn is_sound(&self) -> bool {
        let exists = |start: &Start| {
            let plane = self.planes.get(start.plane);
            plane.is_some_and(|it| start.province.0 < it.provinces.len())
        };
        !self.planes.is_empty()
            && self.planes.iter().all(Plane::is_sound)
            && self.starts.iter().all(exists)
    }
}

impl Plane {
    fn is_sound(&self) -> bool {
        let size = self.frame.size;
        let outlines = self.provinces.iter().flat_map(|it| &it.outline).copied();
        let outlets = self.edges.iter().filter_map(|it| Some(it.flow?.downstream));
        let ends = self.edges.iter().flat_map(|edge| edge.ends);
        let mut corners = outlines.chain(ends).chain(outlets);
        let mut centres = self.provinces.iter().map(|it| it.centre);
        let mut sides = self.edges.iter().flat_map(|edge| edge.sides);
        SIDE.contains(&size.width)
            && SIDE.contains(&size.height)
            && checked_size(size.width, size.height).is_ok()
            && !self.provinces.is_empty()
            && centres.all(|it| it.x < size.width && it.y < size.height)
            && corners.all(|corner| corner.0 < self.corners.len())
            && sides.all(|side| side.0 < self.provinces.len())
    }
}

fn checksum(world: &Value) -> String {
    format!("{:016x}", hash(world.to_string().as_bytes()))
}

/// Undoes what an editor may do to JSON: `given` with its keys in the order of `model`, and its numbers spelt as there.
/// The model was read from it, but has the keys of this version, which an older file may lack.
fn restored(given: Value, model: &Value) -> Value {
    match (given, model) {
        (Value::Object(mut given), Value::Object(model)) => {
            let known = model.iter().filter_map(|(key, model)| {
                Some((key.clone(), restored(given.remove(key)?, model)))
            });
            let mut ordered = Map::from_iter(known);
            ordered.append(&mut given);
            Value::Object(ordered)
        }
        (Value::Array(given), Value::Array(model)) if given.len() == model.len() => {
            let pairs = given.into_iter().zip(model);
            pairs.map(|(given, model)| restored(given, model)).collect()
        }
        (Value::Number(_), Value::Number(_)) => model.clone(),
        (given, _) => given,
    }
}
