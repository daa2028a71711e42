//! The kinds of value that options have, and how each is read and written.

use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

use super::Given;
use crate::base::climate::{Bands, Biome, ClimateLayout};
use crate::base::geometry::{Size, Wrap};
use crate::base::message::{Text, text};
use crate::base::tokens::unbracketed_text;
use crate::base::words::joined;
use crate::game::{Era, Game};

/// How strong guardians are, and how good their loot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Strength {
    Easy,
    #[default]
    Normal,
    Hard,
    Brutal,
}
impl Strength {
    pub(crate) fn factor(self) -> f64 {
        match self {
            Self::Easy => 0.6,
            Self::Normal => 1.0,
            Self::Hard => 1.5,
            Self::Brutal => 2.25,
        }
    }
}

/// Who guards the provinces near the capitals that have no scripted place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Independents {
    Random,
    Even,
}

/// How fair the host wants a map to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TargetChoice {
    Usual,
    Tournament,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThroneLayout {
    #[default]
    Between,
    Home,
    Centre,
}

/// A settings file that is built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Tournament,
    Adventure,
}

impl Preset {
    pub(crate) const ALL: [Self; 2] = [Self::Tournament, Self::Adventure];

    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Tournament => include_str!("../../presets/tournament.toml"),
            Self::Adventure => include_str!("../../presets/adventure.toml"),
        }
    }
}

/// The format of a generated map's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    D6m,
    Tga,
}

/// How the borders of provinces are painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum BorderStyle {
    Solid,
    #[default]
    Dashed,
}

/// One value, as one word.
pub(crate) trait Word: Sized {
    /// Each possible word with its meaning, if there are only a few.
    const CHOICES: &[(&str, &str)] = &[];
    /// Whether a shell needs the word in quotes.
    const QUOTED: bool = false;

    /// The error says what to give instead.
    fn read(word: &str) -> Result<Self, Text>;

    fn word(&self) -> String;
}

macro_rules! choices {
    ($($kind:ty { $($variant:ident $word:literal $meaning:literal),* })*) => {$(
        impl Word for $kind {
            const CHOICES: &[(&str, &str)] = &[$(($word, $meaning)),*];

            fn read(word: &str) -> Result<Self, Text> {
                match word.to_lowercase().as_str() {
                    $($word => Ok(Self::$variant),)*
                    _ => Err(text!("use one of {words}", words = [$($word),*].join(", "))),
                }
            }

            fn word(&self) -> String {
                match self { $(Self::$variant => $word.into()),* }
            }
        }
    )*};
}

choices! {
    Game { Dom3 "3" "Dominions 3", Dom4 "4" "Dominions 4", Dom5 "5" "Dominions 5", Dom6 "6" "Dominions 6" }
    Era { Early "ea" "The early age", Middle "ma" "The middle age", Late "la" "The late age" }
    Wrap {
        Both "both" "East to west and north to south", X "x" "East to west", Y "y" "North to south",
        None "none" "No edges join"
    }
    PictureFormat { D6m "d6m" "Heights and areas, which Dominions 6 paints itself", Tga "tga" "Our own painting" }
    BorderStyle { Solid "solid" "Unbroken lines", Dashed "dashed" "Dashes, which hide less of the land" }
    Biome {
        Ice "ice" "Snow, tundra and dark forests", Desert "desert" "Wastes, with farms along the rivers",
        Jungle "jungle" "Hot, wet forest", Fen "fen" "Swamps and many rivers"
    }
    Strength {
        Easy "easy" "0.6 times the troops", Normal "normal" "As the scripts are written",
        Hard "hard" "1.5 times the troops", Brutal "brutal" "2.25 times the troops"
    }
    Independents {
        Random "random" "The game rolls them", Even "even" "Garrisons of like strength within two steps of every capital"
    }
    TargetChoice { Usual "usual" "Fair for a game with friends", Tournament "tournament" "Tighter, and slower to make" }
    ThroneLayout {
        Between "between" "Equally near to two sides, to be fought over", Home "home" "One for each side, and the rest between",
        Centre "centre" "In the middle, with the starts in a circle round them"
    }
    Preset {
        Tournament "tournament" "As fair as can be, with set populations and even independents",
        Adventure "adventure" "Against the computer: many places, realms and quests, and our own painting"
    }
    ClimateLayout {
        NorthSouth "north-south" "Cold in the north and hot in the south",
        Equator "equator" "Hot in the middle and cold at both edges"
    }
}

impl Word for u32 {
    fn read(word: &str) -> Result<Self, Text> {
        word.trim().parse().or(Err("give a whole number".into()))
    }

    fn word(&self) -> String {
        self.to_string()
    }
}

impl Word for Size {
    fn read(word: &str) -> Result<Self, Text> {
        match numbers(word, &['x', 'X', '×'])[..] {
            [width, height] => Ok(Self { width, height }),
            _ => Err("give the width and the height, such as 2000x1500".into()),
        }
    }

    fn word(&self) -> String {
        self.to_string()
    }
}

impl Word for Bands {
    fn read(word: &str) -> Result<Self, Text> {
        match numbers(word, &[','])[..] {
            [cold, temperate, hot] if cold <= temperate && temperate <= hot => Ok(Self {
                southern_cold: cold,
                southern_temperate: temperate,
                hot,
            }),
            _ => Err("give three province numbers in rising order, such as 10,40,90".into()),
        }
    }

    fn word(&self) -> String {
        joined([self.southern_cold, self.southern_temperate, self.hot], ",")
    }
}

impl Word for Regex {
    const QUOTED: bool = true;

    fn read(word: &str) -> Result<Self, Text> {
        RegexBuilder::new(word)
            .case_insensitive(true)
            .build()
            .map_err(|error| error.to_string().into())
    }

    fn word(&self) -> String {
        self.to_string()
    }
}

/// A title that is safe to write on a map's first line.
#[derive(Clone, Debug)]
pub(crate) struct Title(pub String);

impl Word for Title {
    const QUOTED: bool = true;

    fn read(word: &str) -> Result<Self, Text> {
        let title = unbracketed_text(word);
        (!title.is_empty())
            .then_some(Self(title))
            .ok_or("give some words".into())
    }

    fn word(&self) -> String {
        self.0.clone()
    }
}

/// Gives nothing if any part is no number.
pub(super) fn numbers<T: std::str::FromStr>(word: &str, gaps: &[char]) -> Vec<T> {
    let numbers = word.split(gaps).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<_>>().unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Switch,
    One {
        choices: &'static [(&'static str, &'static str)],
        quoted: bool,
    },
    /// Values that commas separate.
    List,
}

/// The type of a field of the options.
pub(super) trait OptionValue: Sized {
    const FORM: Form;

    /// `given` has been found to fit the form.
    fn from_given(given: &Given) -> Result<Self, Text>;

    /// Gives `None` where the option is left open, off or empty.
    fn to_given(&self) -> Option<Given>;
}

impl<T: Word> OptionValue for T {
    const FORM: Form = Form::One {
        choices: T::CHOICES,
        quoted: T::QUOTED,
    };

    fn from_given(given: &Given) -> Result<Self, Text> {
        T::read(&given.words().concat())
    }

    fn to_given(&self) -> Option<Given> {
        let number = self.word().parse().ok().filter(|_| !T::QUOTED);
        Some(number.map_or_else(|| Given::Text(self.word()), Given::Number))
    }
}

impl<T: Word> OptionValue for Option<T> {
    const FORM: Form = T::FORM;

    fn from_given(given: &Given) -> Result<Self, Text> {
        T::from_given(given).map(Some)
    }

    fn to_given(&self) -> Option<Given> {
        self.as_ref()?.to_given()
    }
}

impl OptionValue for bool {
    const FORM: Form = Form::Switch;

    fn from_given(given: &Given) -> Result<Self, Text> {
        Ok(*given == Given::Switch(true))
    }

    fn to_given(&self) -> Option<Given> {
        self.then_some(Given::Switch(true))
    }
}

impl OptionValue for Vec<String> {
    const FORM: Form = Form::List;

    fn from_given(given: &Given) -> Result<Self, Text> {
        let all = given.words().join(",");
        let items = all.split(',').map(str::trim).filter(|it| !it.is_empty());
        Ok(items.map(String::from).collect())
    }

    fn to_given(&self) -> Option<Given> {
        (!self.is_empty()).then(|| Given::List(self.iter().cloned().map(Given::Text).collect()))
    }
}
