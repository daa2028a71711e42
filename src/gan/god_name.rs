//! What a god script's file name says: `AUTHOR1_21_A_EA_SEA_.god`.

use std::sync::Arc;

use super::province_name::words;
use crate::base::climate::Zone;
use crate::base::codes;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::game::{Era, NationId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GodName {
    pub label: String,
    /// The god's nation; `None` for `ANY`.
    pub nation: Option<NationId>,
    pub era: Option<Era>,
    pub at_sea: bool,
    /// The climate that a nation must like to get this god.
    pub climate: Option<Zone>,
}

impl GodName {
    pub(super) fn parse(stem: &str, source: &Arc<Source>, faults: &mut Vec<Diagnostic>) -> Self {
        let words: Vec<&str> = words(stem).collect();
        let is_nation =
            |word: &str| word.eq_ignore_ascii_case("ANY") || word.parse::<u32>().is_ok();
        let Some(at) = (1..words.len()).rfind(|&at| is_nation(words[at])) else {
            faults.push(
                Diagnostic::error(codes::BAD_GOD_NAME, source, "the file name gives no nation")
                    .help(
                        "name it like `Label_21_A_EA_.god`, or `Label_ANY_A_.god` for every nation",
                    ),
            );
            return Self {
                label: stem.to_owned(),
                ..Self::default()
            };
        };
        let mut name = Self {
            label: words[..at].join("_"),
            nation: words[at].parse().ok().map(NationId),
            ..Self::default()
        };
        for word in &words[at + 1..] {
            match (word.to_ascii_uppercase().as_str(), Era::from_initials(word)) {
                // Both flags mean `#setland`, since `#land` would kill the god.
                ("A" | "R", _) => {}
                ("SEA", _) => name.at_sea = true,
                ("HOT", _) => name.climate = Some(Zone::Hot),
                ("CLD", _) => name.climate = Some(Zone::Cold),
                (_, Some(era)) => name.era = Some(era),
                _ => faults.push(
                    Diagnostic::warning(
                        codes::BAD_FLAG,
                        source,
                        format!("`{word}` in the file name is not a flag"),
                    )
                    .help("a god's flags are A, R, EA, MA, LA, SEA, HOT and CLD"),
                ),
            }
        }
        name
    }
}
