//! Helpers for the unit tests.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use crate::library::Library;
use crate::mapfile::picture::{Picture, encode_png};

/// Property tests try the same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub(crate) fn seeded() -> Config {
    let usual = Config::default();
    let rng_seed = if usual.rng_seed == RngSeed::Random {
        RngSeed::Fixed(2007)
    } else {
        usual.rng_seed
    };
    Config {
        rng_seed,
        failure_persistence: None,
        ..usual
    }
}

/// A picture that is saved, to be looked at, if the test that holds it fails.
pub(crate) struct Kept(pub Picture);

impl std::ops::Deref for Kept {
    type Target = Picture;

    fn deref(&self) -> &Picture {
        &self.0
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let file = tempfile::Builder::new()
                .prefix("failed-")
                .suffix(".png")
                .tempfile();
            let (_, path) = file.unwrap().keep().unwrap();
            std::fs::write(&path, encode_png(&self.0)).unwrap();
            eprintln!("the picture is saved as {}", path.display());
        }
    }
}

/// Ours, without any of the user's.
pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&[], true));

/// A file of other people's test data, for ignored tests.
pub(crate) fn real_data(path: &str) -> String {
    format!("{}/../shared/data/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn bundled_shape(name: &str) -> crate::world::Shape {
    let file = crate::library::bundled_shapes().find(|it| it.file_name() == format!("{name}.toml"));
    crate::world::Shape::read(&file.unwrap()).unwrap()
}
