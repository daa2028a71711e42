//! The kinds of landmark that a script can have painted in its province.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Makes each entry a variant of [`Landmark`], with its word and its setting.
macro_rules! landmarks {
    ($($variant:ident $word:literal $setting:ident,)*) => {
        /// Maps and saved worlds store a kind by its word, which also heads its drawing in `data/landmarks.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Landmark {
            $(#[serde(rename = $word)] $variant,)*
        }

        impl Landmark {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }

            pub(crate) fn setting(self) -> Setting {
                match self {
                    $(Self::$variant => Setting::$setting,)*
                }
            }
        }
    };
}

landmarks! {
    Barrow "barrow" Land,
    Battlefield "battlefield" Land,
    Beacon "beacon" Land,
    Bridge "bridge" Land,
    Cairn "cairn" Land,
    Camp "camp" Land,
    Colossus "colossus" Land,
    Crater "crater" Land,
    FairyRing "fairy-ring" Land,
    Forge "forge" Land,
    Fountain "fountain" Land,
    Gallows "gallows" Land,
    Garden "garden" Land,
    GiantBones "giant-bones" Land,
    GreatTree "great-tree" Land,
    Hall "hall" Land,
    Hut "hut" Land,
    Idol "idol" Land,
    Keep "keep" Land,
    Kraken "kraken" Water,
    Labyrinth "labyrinth" Land,
    Lair "lair" Land,
    Lighthouse "lighthouse" Shore,
    Market "market" Land,
    Mine "mine" Land,
    Monastery "monastery" Land,
    Necropolis "necropolis" Land,
    Obelisk "obelisk" Land,
    Pagoda "pagoda" Land,
    Palace "palace" Land,
    Pyramid "pyramid" Land,
    Reef "reef" Water,
    RuinedTower "ruined-tower" Land,
    SeaSerpent "sea-serpent" Water,
    SealedDoor "sealed-door" Land,
    Ship "ship" Shore,
    StandingStones "standing-stones" Land,
    Stockade "stockade" Land,
    SunkenCity "sunken-city" Water,
    Temple "temple" Land,
    Tower "tower" Land,
    Volcano "volcano" Land,
    WalledTown "walled-town" Land,
    Web "web" Land,
    Whirlpool "whirlpool" Water,
    Windmill "windmill" Land,
    Wreck "wreck" Shore,
}

/// Where a kind belongs. Any kind can be painted in any province.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// At sea it stands on an islet.
    Land,
    /// On land it goes to the coast, if the province has one.
    Shore,
    /// On land it lies in a pool.
    Water,
}

impl Landmark {
    /// Reads a kind in any case, with hyphens, spaces or underscores between its words.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let word = text.to_ascii_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|it| it.word() == word)
    }
}

impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
