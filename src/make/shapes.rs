//! The shapes that the options ask for: ours, the user's own, or a sketch.

use crate::base::diagnostic::suggestion;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::library::bundled_shapes;
use crate::mapfile::picture::{self, Decoded, PictureError};
use crate::options::{FileName, Options, ShapeName};
use crate::world::Shape;

pub(crate) const USUAL: &str = "lakes";

/// Gives several shapes only where the seed is to choose. `own` holds the file that the options name.
pub(super) fn chosen_shapes(options: &Options, own: Option<&[u8]>) -> Result<Vec<Shape>, Error> {
    let refusal = |cause: Message| Error::new(ErrorKind::Options, cause);
    let bundled: Vec<Shape> = bundled_shapes()
        .map(|it| Shape::read(&it))
        .collect::<Result<_, _>>()
        .map_err(refusal)?;
    let bytes = |file: &FileName| {
        let cause = message!(
            "file-not-given",
            "this file was not given; add it to the user's files"
        );
        own.ok_or_else(|| refusal(cause.in_file(&file.0)))
    };
    let named = |name: &str| {
        let names = Vec::from_iter(bundled.iter().map(|it| it.name.as_str()));
        let otherwise = format!("use one of {}, any, or a FILE.toml", names.join(", "));
        let shape = bundled.iter().find(|it| it.name == name).cloned();
        shape.ok_or_else(|| {
            message!(
                "unknown-shape",
                "there is no shape `{name}`; {remedy}",
                name,
                remedy = suggestion(name, names, otherwise)
            )
        })
    };
    let shape = match (&options.blueprint, &options.shape) {
        (Some(file), _) => sketched(file, bytes(file)?),
        (_, Some(ShapeName::Own(file))) => {
            Shape::read(&Source::decode(file.0.clone(), bytes(file)?))
        }
        (_, Some(ShapeName::Any)) => return Ok(bundled),
        (_, Some(ShapeName::Bundled(name))) => named(name),
        (None, None) => named(USUAL),
    };
    Ok(vec![shape.map_err(refusal)?])
}

fn sketched(file: &FileName, bytes: &[u8]) -> Result<Shape, Message> {
    let shape = match picture::decode(bytes) {
        Ok(Decoded::Picture(picture)) => Shape::sketched(&file.without_folder().0, &picture),
        Err(error @ PictureError::TooLarge { .. }) => Err(error.into()),
        _ => Err(message!(
            "picture-format",
            "this is not a PNG picture, or it is damaged; open it in a paint program and save it as PNG"
        )),
    };
    shape.map_err(|cause| cause.in_file(&file.0))
}
