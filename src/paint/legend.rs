//! Samples of each terrain, for a preview's legend.

use super::cover::Cover;
use super::painting::wash;
use crate::geometry::Size;
use crate::mapfile::picture::Picture;

const SIZE: Size = Size {
    width: 72,
    height: 48,
};

pub(crate) struct Swatch {
    pub label: &'static str,
    pub picture: Picture,
}

pub(crate) fn legend_swatches() -> Vec<Swatch> {
    [
        ("Plain", Cover::Plain),
        ("Farm", Cover::Farm),
        ("Forest", Cover::Forest),
        ("Highland", Cover::Highland),
        ("Swamp", Cover::Swamp),
        ("Waste", Cover::Waste),
        ("Cave", Cover::Cave),
        ("Sea", Cover::Sea),
        ("Deep sea", Cover::DeepSea),
    ]
    .map(|(label, cover)| Swatch {
        label,
        picture: Picture::filled(SIZE, wash(cover).to_rgb()),
    })
    .into()
}
