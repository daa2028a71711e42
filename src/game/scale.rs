//! The six scales of a god's dominion.

use std::ops::{Index, IndexMut};

/// The scales in the game's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Order,
    Production,
    Heat,
    Growth,
    Luck,
    Magic,
}

impl Scale {
    pub(crate) const ALL: [Self; 6] = [
        Self::Order,
        Self::Production,
        Self::Heat,
        Self::Growth,
        Self::Luck,
        Self::Magic,
    ];

    /// The map command, which counts the other way: `#scale_chaos 2` is two steps away from order.
    pub(crate) fn command(self) -> &'static str {
        match self {
            Self::Order => "scale_chaos",
            Self::Production => "scale_lazy",
            Self::Heat => "scale_cold",
            Self::Growth => "scale_death",
            Self::Luck => "scale_unluck",
            Self::Magic => "scale_unmagic",
        }
    }

    pub(crate) fn of_command(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.command() == name)
    }

    /// What mods and the inspector call a shift of its limits.
    pub(super) fn shift_name(self) -> &'static str {
        match self {
            Self::Order => "moreorder",
            Self::Production => "moreprod",
            Self::Heat => "moreheat",
            Self::Growth => "moregrowth",
            Self::Luck => "moreluck",
            Self::Magic => "moremagic",
        }
    }

    pub(super) fn of_shift(name: &str) -> Option<Self> {
        let is_named = |it: &Self| it.shift_name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named)
    }
}

/// A number of steps for each scale, above 0 towards what the scale is named after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scales([i8; 6]);

impl Scales {
    /// Takes a number as a file gives it. No game's scales go further than 5.
    pub(super) fn set(&mut self, scale: Scale, steps: i64) {
        self[scale] = steps.clamp(-5, 5) as i8;
    }
}

impl Index<Scale> for Scales {
    type Output = i8;

    fn index(&self, scale: Scale) -> &i8 {
        &self.0[scale as usize]
    }
}

impl IndexMut<Scale> for Scales {
    fn index_mut(&mut self, scale: Scale) -> &mut i8 {
        &mut self.0[scale as usize]
    }
}
