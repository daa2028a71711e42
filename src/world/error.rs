//! Why no world can be made from some settings.

use std::ops::RangeInclusive;

use crate::base::geometry::Size;
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WorldError {
    #[error("{flag} must be from {} to {}, not {given}", allowed.start(), allowed.end())]
    OutOfRange {
        flag: &'static str,
        given: usize,
        allowed: RangeInclusive<usize>,
    },
    #[error(
        "--size {}x{} is out of range: each side must be from {} to {} pixels",
        size.width, size.height, allowed.start(), allowed.end()
    )]
    Side {
        size: Size,
        allowed: RangeInclusive<u32>,
    },
    #[error(
        "--size {}x{} is too large: a picture may have at most {megapixels} megapixels",
        size.width, size.height
    )]
    TooLarge { size: Size, megapixels: usize },
    #[error(
        "--size {}x{} is too small for {provinces} provinces: use at least {}x{}, or leave it out",
        size.width, size.height, least.width, least.height
    )]
    TooSmall {
        size: Size,
        provinces: usize,
        least: Size,
    },
    #[error(
        "--size {}x{} is too narrow for {provinces} provinces: the shorter side must be from {} to {} pixels",
        size.width, size.height, allowed.start(), allowed.end()
    )]
    TooNarrow {
        size: Size,
        provinces: usize,
        allowed: RangeInclusive<u32>,
    },
    #[error(
        "this world needs {needed} provinces, cave walls included, and {game} allows at most {}: \
         lower --provinces-per-player or --cave-starts",
        game.max_provinces()
    )]
    TooManyProvinces { needed: usize, game: Game },
    #[error("--caves needs --game 6: {0} has no cave plane")]
    NoCavePlane(Game),
    #[error("--thrones needs --game 4, 5 or 6: {0} has no thrones")]
    NoThrones(Game),
    #[error("the provinces do not fit this picture: try another --seed, or a squarer --size")]
    NoRoom,
}
