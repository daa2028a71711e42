//! The small drawings that stand on the map. Each is drawn once, without colour, and stamped many times.

mod buildings;
mod canvas;
mod ice;
mod landforms;
mod mound;
mod plants;
mod sprite;
mod trees;
mod underground;

pub(super) use canvas::{PEN, SpriteCanvas, in_oval, margins};
pub(super) use sprite::{Paints, Sprite};

use std::sync::{Arc, LazyLock, OnceLock};

use crate::base::rng::Seed;

/// The number of drawings of each motif.
pub(super) const VARIANTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motif {
    Summit,
    Peak,
    Crag,
    Hill,
    Knoll,

    Mesa,
    Boulder,
    CaveMouth,
    Broadleaf,
    Bush,
    Poplar,
    Conifer,
    Palm,
    Acacia,
    /// A giant of the jungle.
    Kapok,
    BareTree,
    DeadTree,
    Cactus,
    Tuft,
    Reeds,
    Kelp,
    Wave,
    Floe,
    /// A crumb of ice between the floes.
    IceChunk,
    Cottage,
    /// A bridge's variants are its directions, through half a turn.
    Bridge,
    Stalagmite,
    Crystal,
    Fungus,
    Gate,
}

const MOTIFS: usize = Motif::Gate as usize + 1;

impl Motif {
    /// About half the width, and the height, in pixels at the usual scale.
    pub(super) fn extent(self) -> (f32, f32) {
        match self {
            Self::Summit => (38.0, 47.0),
            Self::Peak => (27.0, 31.0),
            Self::Crag => (17.0, 18.0),
            Self::Hill => (25.0, 15.0),
            Self::Knoll => (15.0, 8.5),

            Self::Mesa => (16.0, 14.0),
            Self::CaveMouth => (27.0, 25.0),
            Self::Gate => (15.0, 27.0),
            Self::Broadleaf | Self::BareTree | Self::Palm => (6.0, 15.0),
            Self::Conifer | Self::Poplar => (4.5, 17.0),
            Self::Acacia | Self::DeadTree => (7.0, 12.0),
            Self::Kelp | Self::Stalagmite => (4.0, 17.0),
            Self::Crystal | Self::Fungus => (7.0, 16.0),
            Self::Reeds | Self::Cactus | Self::Cottage => (4.5, 9.0),
            Self::Boulder | Self::Bush | Self::Tuft => (3.5, 5.0),
            Self::Kapok => (8.5, 20.0),
            Self::Floe => (11.0, 6.0),
            Self::IceChunk => (3.5, 2.0),
            Self::Wave | Self::Bridge => (10.0, 3.0),
        }
    }

    pub(super) fn half_width(self) -> f32 {
        let (half_width, _) = self.extent();
        half_width
    }

    /// Whether the motif tells of the game.
    pub(super) fn must_be_seen(self) -> bool {
        matches!(self, Self::Gate | Self::CaveMouth)
    }

    pub(super) fn in_winter(self) -> Self {
        match self {
            Self::Broadleaf => Self::BareTree,
            _ => self,
        }
    }
}

/// Every sprite at one scale, each drawn when it is first needed.
pub(super) struct SpriteSet {
    scale: f32,
    variants: usize,
    sprites: Vec<OnceLock<Sprite>>,
}

/// The sprites that every world of the usual size shares.
static USUAL: LazyLock<Arc<SpriteSet>> = LazyLock::new(|| Arc::new(SpriteSet::new(1.0)));

/// Draws the slowest sprites of the usual scale ahead of need.
pub(super) fn draw_slowest() {
    for motif in [
        Motif::Summit,
        Motif::Peak,
        Motif::Hill,
        Motif::Crag,
        Motif::Knoll,
        Motif::CaveMouth,
        Motif::Broadleaf,
        Motif::Conifer,
    ] {
        (0..VARIANTS).for_each(|variant| _ = USUAL.sprite(motif, variant));
    }
}

impl SpriteSet {
    /// A sprite is at most a pixel off its size, which its margins have room for.
    pub(super) fn at(scale: f32) -> Arc<Self> {
        if (scale - 1.0).abs() < 0.025 {
            Arc::clone(&USUAL)
        } else {
            Arc::new(Self::new(scale))
        }
    }

    fn new(scale: f32) -> Self {
        Self {
            scale,
            variants: VARIANTS,
            sprites: (0..MOTIFS * VARIANTS).map(|_| OnceLock::new()).collect(),
        }
    }

    /// A set that is less varied and quicker to draw, for small pictures.
    pub(super) fn sparse(scale: f32) -> Self {
        Self {
            variants: 3,
            ..Self::new(scale)
        }
    }

    pub(super) fn sprite(&self, motif: Motif, variant: usize) -> &Sprite {
        let variant = match motif {
            Motif::Bridge => variant,
            // These motifs are slow to draw, and too small or too rare for repeats to show.
            Motif::Crag | Motif::Knoll | Motif::Mesa | Motif::CaveMouth => {
                variant % self.variants.min(6)
            }
            _ => variant % self.variants,
        };
        self.sprites[motif as usize * VARIANTS + variant].get_or_init(|| self.draw(motif, variant))
    }

    fn draw(&self, motif: Motif, variant: usize) -> Sprite {
        let stream = &mut Seed(motif as u64).nth(variant as u64).stream();
        let extent = motif.extent();
        let mut canvas = canvas::SpriteCanvas::new(extent, self.scale);
        let on = &mut canvas;
        match motif {
            Motif::Summit | Motif::Peak | Motif::Crag => landforms::mountain(on, extent, stream),
            Motif::Hill | Motif::Knoll => landforms::hill(on, extent, stream),

            Motif::Mesa => landforms::mesa(on, extent, stream),
            Motif::CaveMouth => landforms::cave_mouth(on, extent, stream),
            Motif::Boulder => underground::boulder(on, stream),
            Motif::Broadleaf => trees::broadleaf(on, stream),
            Motif::Bush => trees::bush(on, stream),
            Motif::Poplar => trees::poplar(on, stream),
            Motif::Conifer => trees::conifer(on, stream),
            Motif::Palm => trees::palm(on, stream),
            Motif::Acacia => trees::acacia(on, stream),
            Motif::BareTree => trees::bare(on, stream),
            Motif::DeadTree => trees::dead(on, stream),
            Motif::Cactus => plants::cactus(on, stream),
            Motif::Tuft => plants::tuft(on, stream),
            Motif::Reeds => plants::reeds(on, stream),
            Motif::Kelp => plants::kelp(on, stream),
            Motif::Wave => plants::wave(on, stream),
            Motif::Kapok => trees::kapok(on, stream),
            Motif::Floe | Motif::IceChunk => ice::floe(on, extent, stream),
            Motif::Cottage => buildings::cottage(on, stream),
            Motif::Bridge => buildings::bridge(on, variant as f32 / VARIANTS as f32),
            Motif::Gate => buildings::gate(on),
            Motif::Stalagmite => underground::stalagmite(on, stream),
            Motif::Crystal => underground::crystal(on, stream),
            Motif::Fungus => underground::fungus(on, stream),
        }
        canvas.finish()
    }
}
