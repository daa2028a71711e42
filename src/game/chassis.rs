//! A unit as the body of a god.

/// Design points.
pub(crate) type Points = i32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chassis {
    /// What it starts with; 0 for a unit that is no pretender.
    pub dominion: u8,
    /// Of the first level in a path that it lacks; 0 for the usual.
    pub path_cost: u16,
    /// Where a mod has set it.
    pub price: Option<u16>,
    /// The nations of these realms may pick it.
    pub realms: Vec<u32>,
    /// It must sleep or comes as a trinity, while a map's god is one unit and awake.
    pub unscriptable: bool,
}

impl Chassis {
    pub(crate) const SCALE_STEP: Points = 40;
    /// From here up, `#gcost` asks the game to work the price out.
    pub(super) const AUTOMATIC_PRICE: u16 = 1000;

    pub(crate) fn first_dominion(&self) -> u8 {
        self.dominion.max(1)
    }

    pub(crate) fn new_path(&self) -> Points {
        match self.path_cost {
            0 => 10,
            cost => cost.into(),
        }
    }

    /// The game's own prices are not published, but follow the dominion closely.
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
