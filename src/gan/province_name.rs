//! What a province script's file name says: `Troll_Den_MNT_FST_CLD_R_U_.gan`.

use std::sync::Arc;

use super::flag::{Flag, FlagGroup, Flags};
use crate::base::codes;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProvinceName {
    /// The words before the flags, joined by `_`.
    pub label: String,
    pub flags: Flags,
}

impl ProvinceName {
    pub(super) fn parse(stem: &str, source: &Arc<Source>, faults: &mut Vec<Diagnostic>) -> Self {
        let words: Vec<&str> = words(stem).collect();
        let in_capitals = |word: &str| Flag::named(word).filter(|flag| flag.code() == word);
        let first_capital = (1..words.len()).find(|&at| in_capitals(words[at]).is_some());
        let run = words
            .iter()
            .skip(1)
            .rev()
            .take_while(|word| Flag::named(word).is_some())
            .count();
        let first = first_capital.unwrap_or(words.len() - run);
        let flag_of = |word: &str| {
            if first_capital.is_some() {
                in_capitals(word)
            } else {
                Flag::named(word)
            }
        };

        for (at, &word) in words
            .iter()
            .enumerate()
            .skip(1)
            .filter(|&(at, word)| at < first || flag_of(word).is_none())
        {
            let lower_case =
                word.len() == 3 && word.bytes().all(|letter| letter.is_ascii_lowercase());
            let warning = |cause| Diagnostic::warning(codes::BAD_FLAG, source, cause);
            faults.extend(match (misspelt_flag(word), Flag::named(word).filter(|_| lower_case && first_capital.is_some())) {
                (Some(flag), _) if at > first => Some(
                    Diagnostic::error(codes::BAD_FLAG, source, format!("`{word}` in the file name is not a flag"))
                        .help(did_you_mean(flag)),
                ),
                (Some(flag), _) if at + 1 == first => {
                    Some(warning(format!("`{word}` in the file name is read as part of the label")).help(did_you_mean(flag)))
                }
                (_, Some(flag)) => Some(
                    warning(format!("`{word}` in the file name is not read as a flag, as it is in lower case"))
                        .help(format!("write `{}` for the flag, or capitalise it as a word", flag.code())),
                ),
                _ if at > first => Some(
                    warning(format!("`{word}` in the file name is not a flag, and is ignored"))
                        .help("put the label's words before the flags"),
                ),
                _ => None,
            });
        }
        for word in &words[..first] {
            let mut parts = word.split(|it: char| !it.is_alphanumeric());
            let is_whole = parts.clone().count() == 1;
            if let Some(flag) = parts
                .find_map(in_capitals)
                .filter(|flag| !is_whole && flag.code().len() > 1)
            {
                let cause = format!("`{}` in `{word}` is not read as a flag", flag.code());
                faults.push(
                    Diagnostic::warning(codes::BAD_FLAG, source, cause)
                        .help("only `_` may stand between flags; rename the file"),
                );
            }
        }
        let flags: Flags = words[first..]
            .iter()
            .filter_map(|word| flag_of(word))
            .collect();
        // `SEA_Witch` and `A_Cold_Place_R` are plain labels, and `A` and `U` hold anyway.
        let is_meant = |flag: &Flag| match flag.code() {
            "A" | "U" => false,
            code if code.len() == 1 => first == 1 && words[0] == code && words.len() > 1,
            _ => first < words.len() || first == 1 && words[0] == flag.code(),
        };
        let opening = words.first().and_then(|word| flag_of(word));
        if let Some(flag) = opening.filter(|&it| !flags.has(it)).filter(is_meant) {
            let cause = format!(
                "`{}` is taken for the label, as the first word of a file name is never a flag",
                words[0]
            );
            let remedy = format!(
                "if it means \"{}\", put a label before it, as in My_Place_{}.gan",
                flag.meaning(),
                words.join("_")
            );
            faults.push(Diagnostic::warning(codes::BAD_FLAG, source, cause).help(remedy));
        }
        faults.extend(conflicts(flags, source, "the file name"));
        Self {
            label: words[..first].join("_"),
            flags,
        }
    }
}

/// The parts of a file's stem, without what Windows adds to the name of a copy.
pub(super) fn words(stem: &str) -> impl Iterator<Item = &str> {
    let numbered = stem
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    let stem = numbered
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(stem, |(rest, _)| rest);
    stem.strip_suffix(" - Copy")
        .unwrap_or(stem)
        .split('_')
        .map(str::trim)
        .filter(|word| !word.is_empty())
}

fn did_you_mean(flag: Flag) -> String {
    format!(
        "did you mean `{}` ({})? If so, rename the file",
        flag.code(),
        flag.meaning()
    )
}

/// The flag that a word in capitals is one slip from. Swapped letters are the likeliest slip.
pub(super) fn misspelt_flag(word: &str) -> Option<Flag> {
    if word.len() < 2 || !word.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return None;
    }
    let unlikeliness = |code: &str| {
        (
            !word.chars().all(|letter| code.contains(letter)),
            code.len() != word.len(),
        )
    };
    Flag::all()
        .filter(|flag| strsim::osa_distance(word, flag.code()) == 1)
        .min_by_key(|flag| unlikeliness(flag.code()))
}

/// `place` is where the flags are written.
pub(super) fn conflicts(flags: Flags, source: &Arc<Source>, place: &str) -> Vec<Diagnostic> {
    let has = |code| Flag::named(code).is_some_and(|flag| flags.has(flag));
    let only = |group, codes: &[&str]| {
        let asked = flags.of(group);
        asked != Flags::default() && asked.iter().all(|flag| codes.contains(&flag.code()))
    };
    let never = |cause: String| {
        Diagnostic::warning(codes::NEVER_FITS, source, cause)
            .help(format!("take one of the two out of {place}"))
    };
    let mut faults = Vec::new();
    for [one, other] in [["R", "A"], ["U", "M"]]
        .into_iter()
        .filter(|pair| pair.iter().all(|code| has(code)))
    {
        let cause = format!("{place} has both `{one}` and `{other}`");
        faults.push(
            Diagnostic::error(codes::CONFLICTING_FLAGS, source, cause).help("keep one of them"),
        );
    }
    if let Some(sea) = ["SEA", "DEP", "LK"].into_iter().find(|code| has(code)) {
        for land in ["SWP", "WST", "FRM", "IS", "VC", "PN", "VL", "CO"]
            .into_iter()
            .filter(|code| has(code))
        {
            faults.push(never(format!(
                "`{land}` holds only on land, but `{sea}` sends the script to sea"
            )));
        }
    }
    if only(FlagGroup::Pattern, &["VC"]) && only(FlagGroup::Terrain, &["PLN", "CAV"]) {
        faults.push(never(format!(
            "`VC` needs a mountain, so it never holds with `{}`",
            flags.of(FlagGroup::Terrain)
        )));
    }
    if only(FlagGroup::Pattern, &["VL"]) && only(FlagGroup::Terrain, &["MNT"]) {
        faults.push(never(
            "`VL` never holds for a mountain, so it never holds with `MNT`".into(),
        ));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::{ProvinceName, Source};

    fn read(stem: &str) -> (String, Vec<String>) {
        let mut faults = Vec::new();
        let name = ProvinceName::parse(stem, &Source::decode("f", b""), &mut faults);
        let faults = faults
            .iter()
            .map(|fault| format!("{:?} {fault}", fault.severity))
            .collect();
        (format!("{}: {}", name.label, name.flags), faults)
    }

    #[test]
    fn sound_names_are_read_in_silence() {
        for (stem, reading) in [
            ("Troll_Den_MNT_FST_CLD_R_U_", "Troll_Den: MNT FST CLD R U"),
            ("Death_is_a_Door_WST_R_U", "Death_is_a_Door: WST R U"),
            ("Sand_Sea_WST_R_U_", "Sand_Sea: WST R U"),
            ("troll_den_mnt_r_u_", "troll_den: MNT R U"),
            ("SEA_Witch", "SEA_Witch: "),
            ("Den_MNT - Copy (2)", "Den: MNT"),
            ("", ": "),
        ] {
            assert_eq!(read(stem), (reading.to_owned(), vec![]));
        }
    }

    #[test]
    fn no_name_is_misread_in_silence() {
        for (stem, fault) in [
            (
                "Den_MNT_FTS_R",
                "Error f: `FTS` in the file name is not a flag; did you mean `FST` (forest)?",
            ),
            (
                "Den_SAE_R",
                "Warning f: `SAE` in the file name is read as part of the label; did you mean `SEA`",
            ),
            (
                "Den_SAE",
                "Warning f: `SAE` in the file name is read as part of the label",
            ),
            (
                "Den_mnt_R_U",
                "Warning f: `mnt` in the file name is not read as a flag",
            ),
            (
                "Den_MNT_old",
                "Warning f: `old` in the file name is not a flag",
            ),
            (
                "Kraken SEA R U",
                "Warning f: `SEA` in `Kraken SEA R U` is not read as a flag",
            ),
            (
                "Kraken_SEA - Kopie",
                "Warning f: `SEA` in `SEA - Kopie` is not read as a flag",
            ),
            (
                "Kraken_SEA.gan",
                "Warning f: `SEA` in `SEA.gan` is not read as a flag",
            ),
            ("Den_R_A", "Error f: the file name has both `R` and `A`"),
            ("Den_U_M", "Error f: the file name has both `U` and `M`"),
            ("Den_SEA_IS", "Warning f: `IS` holds only on land"),
            ("Den_PLN_VC", "Warning f: `VC` needs a mountain"),
            ("Den_MNT_VL", "Warning f: `VL` never holds for a mountain"),
        ] {
            let faults = read(stem).1;
            assert!(
                faults.len() == 1 && faults[0].starts_with(fault),
                "{stem}: {faults:?}"
            );
        }
    }
}
