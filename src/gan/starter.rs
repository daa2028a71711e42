//! A commented script to start from, with a well-formed file name.

use super::province_name::misspelt_flag;
use super::{Flag, Flags, Script};
use crate::base::diagnostic::nearest;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::base::words::spaced;
use crate::game::{Game, Home, MAX_NAME_BYTES, Nation};

const PROVINCE: &str = include_str!("starter/province.txt");
const LAND_GUARDS: &str = include_str!("starter/land_guards.txt");
const SEA_GUARDS: &str = include_str!("starter/sea_guards.txt");
const GOD: &str = include_str!("starter/god.txt");
const GOD_FLAGS: [&str; 6] = ["EA", "MA", "LA", "SEA", "HOT", "CLD"];

pub(crate) struct Starter {
    pub file_name: String,
    pub text: String,
}

impl Starter {
    /// `name` may end in flags of its own, as a file's name does.
    pub(crate) fn province(name: &str, asked: &[String]) -> Result<Self, Message> {
        let codes: Vec<_> = Flag::all().map(Flag::code).collect();
        let (label, codes) = read_name(name, asked, &codes)?;
        let mut flags: Vec<_> = codes.into_iter().filter_map(Flag::named).collect();
        for [usual, other] in [["R", "A"], ["U", "M"]] {
            if !flags.iter().any(|flag| flag.code() == other) {
                flags.extend(Flag::named(usual));
            }
        }
        let flags: Flags = flags.into_iter().collect();
        let meanings = flags
            .iter()
            .map(|it| format!("--   {:<4} {}\n", it.code(), it.meaning()));
        let games = if flags.has(Flag::GLAMOUR_SITES) {
            "@GAMES 6\n"
        } else {
            ""
        };
        let (guards, place) = if flags.is_for_sea() {
            (SEA_GUARDS, "SEA")
        } else {
            (LAND_GUARDS, "RUIN")
        };
        let text = PROVINCE
            .replace("{flags}\n", &meanings.collect::<String>())
            .replace("{games}\n", games)
            .replace("{guards}\n", guards)
            .replace("{place}", place)
            .replace("{name}", &title(&label));
        let file_name = format!("{label}_{}_.gan", flags.to_string().replace(' ', "_"));
        Self { file_name, text }.checked()
    }

    /// A god for one nation of one game, or else for any nation in every game.
    pub(crate) fn god(
        name: &str,
        asked: &[String],
        nation: Option<(&Nation, Game)>,
    ) -> Result<Self, Message> {
        let (label, mut flags) = read_name(name, asked, &GOD_FLAGS)?;
        let (mut owner, mut number, mut header) = ("ANY".into(), String::new(), String::new());
        if let Some((nation, game)) = nation {
            flags = vec![nation.era.initials()];
            flags.extend((nation.home == Home::Sea).then_some("SEA"));
            (owner, number) = (nation.id.0.to_string(), format!("{} ", nation.id.0));
            header = format!(
                "-- This is nation {owner} in {game} only.\n@GAMES {}\n",
                game.number()
            );
        }
        let (god, guards) = if flags.contains(&"SEA") {
            ("873 -- Great Seer of the Deeps", "206 -- Shambler")
        } else {
            ("251 -- Great Sage", "38 -- Heavy Infantry")
        };
        let whose = nation.map_or("any nation".into(), |(nation, _)| nation.to_string());
        let text = GOD
            .replace("{games}\n", &header)
            .replace("{whose}", &whose)
            .replace("{nation}", &number)
            .replace("{god}", god)
            .replace("{guards}", guards)
            .replace("{name}", &title(&label));
        let flags: String = flags.iter().map(|flag| format!("{flag}_")).collect();
        let file_name = format!("{label}_{owner}_A_{flags}.god");
        Self { file_name, text }.checked()
    }

    /// Refuses flags that contradict each other, in the parser's own words.
    fn checked(self) -> Result<Self, Message> {
        let (_, faults) = Script::parse(&Source::decode(&self.file_name, self.text.as_bytes()));
        match faults.into_iter().next() {
            Some(fault) => Err(fault.into()),
            None => Ok(self),
        }
    }
}

/// The label, with no word that could be read as a flag, and those of `known` that are asked for.
fn read_name(
    name: &str,
    asked: &[String],
    known: &[&'static str],
) -> Result<(String, Vec<&'static str>), Message> {
    let lower = name.to_ascii_lowercase();
    let stem = [".gan", ".god"]
        .iter()
        .find_map(|end| lower.strip_suffix(end));
    let stem = &name[..stem.map_or(name.len(), str::len)];
    let stem = stem.replace(['\'', '’'], "");
    let mut words = stem
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    let mut label = vec![capitalised(words.next().ok_or(message!(
        "empty-name",
        "the name has no letters or digits; give one such as Troll_Den"
    ))?)];
    let mut flags = Vec::new();
    for word in words {
        match known.iter().find(|&&code| code == word) {
            Some(code) => flags.push(*code),
            None if word.chars().count() == 1 => label.push(word.to_lowercase()),
            None => label.push(capitalised(word)),
        }
    }
    let asked = asked
        .iter()
        .flat_map(|it| it.split([' ', '_']))
        .filter(|it| !it.is_empty());
    for word in asked {
        let code = known.iter().find(|code| code.eq_ignore_ascii_case(word));
        flags.push(*code.ok_or_else(|| unknown_flag(word, known))?);
    }
    let flags = known.iter().copied().filter(|code| flags.contains(code));
    Ok((label.join("_"), flags.collect()))
}

fn unknown_flag(word: &str, known: &[&'static str]) -> Message {
    let by_meaning = Flag::all().find(|flag| flag.meaning().eq_ignore_ascii_case(word));
    let slip = misspelt_flag(&word.to_ascii_uppercase());
    let mut codes = by_meaning.into_iter().chain(slip).map(Flag::code);
    let meant = codes.find(|code| known.contains(code));
    let remedy = match meant.or_else(|| nearest(word, known.iter().copied())) {
        Some(code) => format!("did you mean `{code}`?"),
        None => format!("use any of {}", known.join(" ")),
    };
    message!(
        "unknown-flag",
        "`{word}` is not a flag; {remedy}",
        word,
        remedy
    )
}

/// Capitalises a word, and lowers the rest of it if that is all capitals.
fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
    if rest.contains(char::is_lowercase) {
        first.to_uppercase() + rest
    } else {
        first.to_uppercase() + &rest.to_lowercase()
    }
}

/// The label as a name that the game has room for.
fn title(label: &str) -> String {
    let kept = &label[..label.floor_char_boundary(MAX_NAME_BYTES)];
    spaced(kept).trim_end().into()
}
