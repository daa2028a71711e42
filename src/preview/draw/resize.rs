//! Pictures at another size.

use resize::{Filter, Type};
use rgb::FromSlice;

use crate::base::geometry::{Grid, Pixel, Size};
use crate::mapfile::picture::{Owners, Picture};

/// A tent filter: bilinear when enlarging, and a little sharper than that when shrinking.
pub(crate) fn resize(picture: &Picture, size: Size) -> Picture {
    let reach = (size.width as f32 / picture.size.width as f32).clamp(0.75, 1.0);
    let tent = Filter::new(Box::new(move |x: f32| (reach - x.abs()).max(0.0)), reach);
    let [from, to] = [picture.size, size].map(|size| [size.width as usize, size.height as usize]);
    let mut resized = Grid::filled(size, [0; 3]);
    resize::new(
        from[0],
        from[1],
        to[0],
        to[1],
        resize::Pixel::RGB8,
        Type::Custom(tent),
    )
    .and_then(|mut resizer| {
        resizer.resize(
            picture.cells.as_flattened().as_rgb(),
            resized.cells.as_flattened_mut().as_rgb_mut(),
        )
    })
    .expect("pictures have pixels, and fit in memory");
    resized
}

pub(crate) fn resize_owners(owners: &Owners, size: Size) -> Owners {
    let nearest = |from: u32, to: u32| -> Vec<u32> {
        let old = |at: u64| ((2 * at + 1) * u64::from(from) / (2 * u64::from(to))) as u32;
        (0..u64::from(to)).map(old).collect()
    };
    let columns = nearest(owners.size.width, size.width);
    let mut cells = Vec::with_capacity(size.area());
    for y in nearest(owners.size.height, size.height) {
        cells.extend(columns.iter().map(|&x| owners.at(Pixel { y, x })));
    }
    Grid { size, cells }
}
