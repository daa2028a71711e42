//! Keeps what was drawn on the sketch pad as a file, which the form then names as it would any sketch.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::state::Backend;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::disk::window_files;
use crate::mapfile::picture::{self, Decoded};
use crate::world::Shape;

/// Takes a PNG as a data URL, and answers with the file's path.
pub(super) fn keep(_: Backend, url: String) -> Result<String, Error> {
    let refusal = |cause: Message| Error::new(ErrorKind::Options, cause);
    let encoded = url
        .strip_prefix("data:image/png;base64,")
        .unwrap_or_default();
    let png = STANDARD.decode(encoded).unwrap_or_default();
    let Ok(Decoded::Picture(picture)) = picture::decode(&png) else {
        return Err(refusal(message!(
            "picture-format",
            "the browser has not handed over the sketch; allow this page to read its own pictures, or use a picture of yours"
        )));
    };
    Shape::sketched("", &picture).map_err(refusal)?;
    Ok(window_files::keep_sketch(&png)?.display().to_string())
}
