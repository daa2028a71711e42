//! Why a picture cannot be read.

use crate::base::codes::Code;
use crate::base::geometry::Size;
use crate::base::message::Message;

pub(crate) const MAX_MEGAPIXELS: u64 = 128;

/// The error reads as `cause; remedy`, to follow the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("this is not a TGA, SGI, PNG or d6m picture; save it as a 24-bit TGA")]
    UnknownFormat,
    #[error("the picture is cut short; copy or download it again")]
    Truncated,
    #[error("the picture is damaged ({0}); copy or download it again")]
    Corrupt(String),
    #[error("the picture is {0}, which cannot be read; save it as a 24-bit TGA")]
    Unsupported(String),
    #[error(
        "the picture is {width}x{height}, over the limit of {MAX_MEGAPIXELS} megapixels; scale it down"
    )]
    TooLarge { width: u32, height: u32 },
}

impl PictureError {
    pub(super) fn corrupt(what: impl Into<String>) -> Self {
        Self::Corrupt(what.into())
    }
}

/// A size that a file claims, if it is one that may be allocated.
pub(crate) fn checked_size(width: u32, height: u32) -> Result<Size, PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::corrupt("it has no width or no height")),
        area if area > MAX_MEGAPIXELS * 1_000_000 => Err(PictureError::TooLarge { width, height }),
        _ => Ok(Size { width, height }),
    }
}

impl From<PictureError> for Message {
    fn from(error: PictureError) -> Self {
        let code = match error {
            PictureError::UnknownFormat | PictureError::Unsupported(_) => "picture-format",
            PictureError::Truncated | PictureError::Corrupt(_) => "picture-damaged",
            PictureError::TooLarge { .. } => "picture-too-large",
        };
        Self::new(Code(code), error.to_string())
    }
}
