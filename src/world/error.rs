//! Why no world can be made from some constraints.

use std::ops::RangeInclusive;

use crate::base::geometry::Size;
use crate::game::Game;
use crate::mapfile::picture::MAX_MEGAPIXELS;
use crate::options::OptionError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WorldError {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(
        "--size {size} is out of range: each side must be from {} to {} pixels", allowed.start(), allowed.end()
    )]
    Side {
        size: Size,
        allowed: RangeInclusive<u32>,
    },
    #[error("--size {0} is too large: a picture may have at most {MAX_MEGAPIXELS} megapixels")]
    TooLarge(Size),
    #[error(
        "--size {size} is too small for {provinces} provinces: use at least {least}, or leave it out"
    )]
    TooSmall {
        size: Size,
        provinces: usize,
        least: Size,
    },
    #[error(
        "--size {size} is too narrow for {provinces} provinces: the shorter side must be from {} to {} pixels", allowed.start(), allowed.end()
    )]
    TooNarrow {
        size: Size,
        provinces: usize,
        allowed: RangeInclusive<u32>,
    },
    #[error(
        "this world needs {needed} provinces, cave walls included, and {game} allows at most {}: \
         lower --provinces-per-player or --cave-starts, or choose a shape with less sea",
        game.max_provinces()
    )]
    TooManyProvinces { needed: usize, game: Game },
    #[error("--caves needs --game 6: {0} has no cave plane")]
    NoCavePlane(Game),
    #[error("--mirror needs {0}")]
    NoMirror(String),
    #[error("--thrones needs --game 4, 5 or 6: {0} has no thrones")]
    NoThrones(Game),
    #[error("--image d6m needs --game 6: {0} reads only tga")]
    NoRelief(Game),
    #[error("the provinces do not fit this picture: try another --seed, or a squarer --size")]
    NoRoom,
}

impl From<WorldError> for crate::base::error::Error {
    fn from(cause: WorldError) -> Self {
        use crate::base::error::ErrorKind::{NoRoom, Options};
        Self::new(
            if cause == WorldError::NoRoom {
                NoRoom
            } else {
                Options
            },
            cause.to_string(),
        )
    }
}
