//! Colours each province by its terrain.

use super::cover::Cover;
use super::tools::colour::{Colour, hex};
use super::{Canvas, Season};
use crate::mapfile::picture::Picture;

pub(super) fn wash(cover: Cover) -> Colour {
    hex(match cover {
        Cover::Plain => 0xb9bd7a,
        Cover::Farm => 0xd6c06c,
        Cover::Forest => 0x5f8248,
        Cover::Highland => 0xa89670,
        Cover::Swamp => 0x6f8468,
        Cover::Waste => 0xdcc08c,
        Cover::Cave => 0x8c8478,
        Cover::Wall => 0x28242c,
        Cover::Sea => 0x5f9aa8,
        Cover::DeepSea => 0x2f5c7c,
    })
}

pub(super) fn paint<const N: usize>(canvas: &Canvas, seasons: [Season; N]) -> [Picture; N] {
    seasons.map(|season| {
        let snow = if season == Season::Winter { 0.6 } else { 0.0 };
        let colour =
            |&owner: &u16| wash(canvas.covers[usize::from(owner) - 1]).mix(hex(0xffffff), snow);
        Picture {
            size: canvas.owners.size,
            cells: canvas
                .owners
                .cells
                .iter()
                .map(colour)
                .map(Colour::to_rgb)
                .collect(),
        }
    })
}
