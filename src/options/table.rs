//! The table of options.

use regex::Regex;

use super::row::Limit::{self, Between, Percentage};
use super::values::OptionValue;
use super::{
    BorderStyle, CapitalNames, Description, FileName, Given, Independents, MAX_PLAYERS, MOST_SEA,
    MOST_THRONE_POINTS, NationList, OptionRow, PictureFormat, Preset, ShapeName, Strength,
    TargetChoice, Teams, ThroneLayout, Thrones, Title, Topics as T,
};
use crate::base::climate::{Bands, Biome, ClimateLayout};
use crate::base::geometry::{Size, Wrap};
use crate::base::message::Text;
use crate::game::{AiLevel, Era, Game};

/// Makes each entry a field of [`Options`] and a [`OptionRow`].
macro_rules! options {
    ($(#[doc = $help:literal] $name:ident: $kind:ty = $default:expr, $row:expr;)*) => {
        /// Everything that decides a map but for its seed and the user's files.
        ///
        /// Each option has the name and the values of the flag that `semirandom generate --help` or `apply --help`
        /// describes. With serde it is a table of those that were set, as in a settings file.
        #[derive(Clone, Debug)]
        pub struct Options {
            $(#[doc = $help] pub(crate) $name: $kind,)*
            /// The names of the options that were set, even if to their defaults.
            pub(crate) chosen: Vec<String>,
        }

        impl Default for Options {
            fn default() -> Self {
                Self { $($name: $default,)* chosen: Vec::new() }
            }
        }

        impl Options {
            /// Every option with its value, in the order of a recipe.
            pub(crate) fn rows(&self) -> Vec<(OptionRow, Option<Given>)> {
                vec![$({
                    let name = stringify!($name).replace('_', "-");
                    (OptionRow { name, help: $help.trim(), form: <$kind>::FORM, ..$row }, self.$name.to_given())
                }),*]
            }

            pub(super) fn store(&mut self, row: &OptionRow, given: &Given) -> Result<(), Text> {
                match row.name.replace('-', "_").as_str() {
                    $(stringify!($name) => self.$name = OptionValue::from_given(given)?,)*
                    _ => unreachable!("every row has its field"),
                }
                Ok(())
            }
        }
    };
}

options! {
    /// The version of Dominions [default: 6, or the map's own]
    game: Option<Game> = None, OptionRow::new(T::GAME, "GAME");
    /// Settings for a kind of game; any that you choose yourself win
    preset: Option<Preset> = None, OptionRow::new(T::PLAYERS, "PRESET");
    /// How many play [default: the nations named; else 8, or one per 20 provinces of a map]
    players: Option<u32> = None, OptionRow::number(T::PLAYERS, Limit::Players);
    /// The nations that play, by name, short name or number, or a pasted sign-up list; each gets a home that suits it, or the one you give, as in Abysia:cave
    nations: NationList = NationList::default(), OptionRow::new(T::PLAYERS, "A,B,...");
    /// The era of the nations
    era: Option<Era> = None, OptionRow::new(T::ERA, "ERA");
    /// The nations that the computer plays, with scripted gods; give one a level as in Man:4
    ai: Vec<String> = Vec::new(), OptionRow::new(T::PLAYERS, "A,B,...");
    /// How many more nations the computer plays, drawn by the seed from those of the era
    ai_count: Option<u32> = None, OptionRow::number(T::PLAYERS, Between(0, MAX_PLAYERS as u32));
    /// How many players start at sea
    sea_starts: Option<u32> = None, OptionRow::new(T::PLAYERS, "N");
    /// How many players start in caves
    cave_starts: Option<u32> = None, OptionRow::new(T::PLAYERS, "N");
    /// Split the players, in the order of {option:nations}, into teams that start side by side: how many, their sizes as in 3v2, or 0 for none
    teams: Option<Teams> = None, OptionRow::new(T::PLAYERS, "N");
    /// Discard the map's start and no-start marks, and place the fairest starts that can be found
    new_starts: bool = false, OptionRow::new(T::STARTS, "");
    /// On a map without starts, leave them to the game
    no_starts: bool = false, OptionRow::new(T::STARTS, "")
        .excluding(&["new-starts", "players", "nations", "ai", "ai-count", "teams", "sea-starts", "cave-starts"]);
    /// Ignore the settings saved in the map
    fresh: bool = false, OptionRow::new(T::STARTS, "");
    /// How large the world is; use 15 or more for a fair map [default: 16, and up to 30 in a duel]
    provinces_per_player: Option<u32> = None, OptionRow::number(T::WORLD, Between(10, 40));
    /// How many steps lie between the nearest enemies; the world grows if it must [default: 4, more in a large world, and 4 to 6 in a duel]
    distance: Option<u32> = None, OptionRow::number(T::WORLD, Between(4, 7));
    /// The shape of the world: lakes, pangaea, inland-sea, continents, archipelago, highlands, any, or your own FILE.toml [default: lakes]
    shape: Option<ShapeName> = None, OptionRow::new(T::WORLD, "SHAPE");
    /// Follow a rough sketch: blue is sea, green is land, and grey or brown is mountains
    blueprint: Option<FileName> = None, OptionRow::new(T::WORLD, "FILE.png").excluding(&["shape"]);
    /// Let the sea separate the players, so that land nations must sail or fly to meet
    no_land_bridges: bool = false, OptionRow::new(T::WORLD, "");
    /// For two players or two teams: give both sides identical halves
    mirror: bool = false, OptionRow::new(T::WORLD, "").excluding(&["bands"]);
    /// One climate for the whole world, with the terrain that goes with it
    biome: Option<Biome> = None, OptionRow::new(T::WORLD, "BIOME");
    /// Which edges of the map join [default: the shape's own, which for lakes is both]
    wrap: Option<Wrap> = None, OptionRow::new(T::WORLD, "WRAP");
    /// How many neighbours every capital has
    ring: u32 = 5, OptionRow::number(T::WORLD, Between(4, 8));
    /// Who paints the map: tga is our painting, and d6m leaves it to Dominions 6 [default: d6m in Dominions 6, but tga with {option:biome} or {option:sheets}]
    image: Option<PictureFormat> = None, OptionRow::new(T::WORLD, "IMAGE");
    /// Also paint the map in every terrain, for Dominions 6 to show where a spell changes the land; about 170 MB for 8 players
    sheets: bool = false, OptionRow::new(T::WORLD, "");
    /// How the borders of provinces are painted [default: dashed]
    borders: Option<BorderStyle> = None, OptionRow::new(T::WORLD, "STYLE");
    /// The percentage of provinces that are sea [default: the shape's own, which for lakes is 9 to 18]
    sea: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, MOST_SEA));
    /// The percentage of the land that is forest [default: 19 to 26]
    forest: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 80));
    /// The percentage of the land that is farm [default: 11 to 16]
    farm: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 80));
    /// The percentage of the land that is highland [default: 10 to 15]
    highland: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 80));
    /// The percentage of the land that is swamp [default: 5 to 8]
    swamp: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 80));
    /// The percentage of the land that is waste [default: 5 to 8]
    waste: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 80));
    /// The percentage of the borders on land that are rivers [default: 8 to 11]
    rivers: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 30));
    /// The percentage of the borders on land that are mountain ranges [default: 4 to 7]
    ranges: Option<u32> = None, OptionRow::number(T::WORLD, Between(0, 30));
    /// How many places to mark for thrones, in all or as 6,2,1 for the three levels [default: one a player, or the map's own]
    thrones: Option<Thrones> = None, OptionRow::new(T::PLAYERS, "N");
    /// Where the thrones lie [default: between]
    throne_layout: Option<ThroneLayout> = None, OptionRow::new(T::PLAYERS, "LAYOUT");
    /// The picture's size in pixels [default: about 25,000 a province]
    size: Option<Size> = None, OptionRow::new(T::WORLD, "WxH");
    /// Add a cave plane (Dominions 6); a cave nation brings one anyway
    caves: bool = false, OptionRow::new(T::WORLD, "");
    /// Set each province's population by its terrain and size, so that income is not random
    populations: bool = false, OptionRow::new(T::PLAYERS, "");
    /// Who defends the provinces near the capitals [default: random]
    independents: Option<Independents> = None, OptionRow::new(T::PLAYERS, "KIND");
    /// How fair the map must be [default: usual]
    targets: Option<TargetChoice> = None, OptionRow::new(T::PLAYERS, "TARGETS");
    /// The percentage of provinces to script
    percent: u32 = 20, OptionRow::number(T::PLACING, Percentage);
    /// How strong guardians are, and how good their loot
    strength: Strength = Strength::Normal, OptionRow::new(T::ROLLING, "STRENGTH");
    /// The percentage of provinces that are hot
    hot: u32 = 25, OptionRow::number(T::CLIMATE, Percentage);
    /// The percentage of provinces that are cold
    cold: u32 = 25, OptionRow::number(T::CLIMATE, Percentage);
    /// The computer's level
    ai_level: u32 = AiLevel::USUAL.0, OptionRow::number(T::PLAYERS, Between(1, AiLevel::HIGHEST.0));
    /// Give a computer about 10% more income and resources beside its capital for each level above 2, and judge only the human seats
    ai_bonus: bool = false, OptionRow::new(T::WORLD, "");
    /// How the zones lie [default: equator if the map wraps north to south]
    climate: Option<ClimateLayout> = None, OptionRow::new(T::CLIMATE, "CLIMATE");
    /// The province numbers that end the southern cold, southern temperate and hot bands, as in SemiRandom.cfg
    bands: Option<Bands> = None, OptionRow::new(T::CLIMATE, "A,B,C");
    /// How many quests [default: one for every four players]
    quests: Option<u32> = None, OptionRow::number(T::PLACING, Between(0, 100));
    /// One quest for this many players, as far as they find room [default: 4]
    players_per_quest: Option<u32> = None, OptionRow::number(T::PLACING, Between(1, MAX_PLAYERS as u32)).excluding(&["quests"]);
    /// Also write a mod that tells each place's story to whoever takes it (Dominions 4 to 6)
    stories: bool = false, OptionRow::new(T::PLACING, "");
    /// How many of the thrones are scripted places, with their own story and guardians [default: 0]
    guarded_thrones: Option<u32> = None, OptionRow::number(T::PLACING, Between(0, 200));
    /// Put a script in a province, as in 17=Troll_Den; the rest is evened out around it
    place: Vec<String> = Vec::new(), OptionRow::new(T::PLACING, "P=SCRIPT,...");
    /// Scripts that must be on the map somewhere
    require: Vec<String> = Vec::new(), OptionRow::new(T::PLACING, "SCRIPT,...");
    /// Use only scripts whose name or theme matches
    only: Option<Regex> = None, OptionRow::new(T::LIBRARY, "REGEX");
    /// Leave out scripts whose name or theme matches
    skip: Option<Regex> = None, OptionRow::new(T::LIBRARY, "REGEX");
    /// Leave out the bundled scripts; the bundled lists stay
    no_bundled: bool = false, OptionRow::new(T::LIBRARY, "");
    /// Do not let scripts rename provinces
    no_names: bool = false, OptionRow::new(T::ROLLING, "");
    /// Let scripts rename provinces that the map's author has named
    replace_names: bool = false, OptionRow::new(T::STARTS, "").excluding(&["no-names"]);
    /// Leave out the scripts' #xp lines
    no_xp: bool = false, OptionRow::new(T::ROLLING, "");
    /// Do not paint the scripts' landmarks, such as towers and wrecks
    no_landmarks: bool = false, OptionRow::new(T::ROLLING, "");
    /// Note in the map which provinces found no script, with their flags
    show_need: bool = false, OptionRow::new(T::PLACING, "");
    /// What the game's list of maps calls it [default: {option:name}, or else the map's own title]
    title: Option<Title> = None, OptionRow::new(T::TITLE, "TEXT");
    /// What the game's list of maps says of it, in place of the map's own description
    description: Option<Description> = None, OptionRow::new(T::TITLE, "TEXT");
    /// The points of thrones that win the game; a throne has as many as its level
    victory_thrones: Option<u32> = None, OptionRow::number(T::TITLE, Between(1, MOST_THRONE_POINTS));
    /// Name a nation's capital, as in Man=Avalon
    rename: CapitalNames = CapitalNames::default(), OptionRow::new(T::PLAYERS, "NATION=NAME,...");
}
