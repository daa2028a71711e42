//! A unit as the body of a god.

use super::{Scales, UnitId};

/// Design points.
pub(crate) type Points = i32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chassis {
    /// The dominion that the god starts with; 0 for a unit that is no pretender.
    pub dominion: u8,
    /// The cost of the first level in a path that the god lacks; 0 for the usual.
    pub path_cost: u16,
    /// The price is `None` if the game works it out, and we do not know to what.
    pub price: Option<u16>,
    /// The shift of both limits of each scale.
    pub shifts: Scales,
    /// The unit that it can change shape to.
    pub changes_to: Option<UnitId>,
    /// The nations of these realms may pick it.
    pub realms: Vec<u32>,
    /// The god must sleep or comes as a trinity, while a map's god is one unit and awake.
    pub unscriptable: bool,
}

impl Chassis {
    /// The price that a `#gcost` sets. A large number asks the game to work the price out.
    pub(super) fn fixed_price(gcost: i64) -> Option<u16> {
        gcost.try_into().ok().filter(|&it| it < 1000)
    }

    pub(crate) fn first_dominion(&self) -> u8 {
        self.dominion.max(1)
    }

    pub(crate) fn new_path(&self) -> Points {
        match self.path_cost {
            0 => 10,
            cost => cost.into(),
        }
    }

    /// An unknown price is estimated from the dominion, which prices follow closely.
    pub(super) fn price(&self) -> Points {
        let usual = match self.first_dominion() {
            1 => 100,
            2 => 210,
            3 => 260,
            _ => 160,
        };
        self.price.map_or(usual, Points::from)
    }
}
