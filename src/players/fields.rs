//! Cuts one seat of a list into its parts, and sorts out those that are neither a nation nor a name.

use std::sync::LazyLock;

use regex::Regex;

use super::markup::{has_content, trimmed};
use super::problem::Ambiguity;
use super::vocabulary::{
    COMPUTER, LEVELS, NAMES_LIKE_COMPUTER, OUT, PROGRESS, STATUS, UNDECIDED, VACANT, Vocabulary,
    pattern, words,
};
use crate::base::tokens::is_quote;
use crate::game::{Era, Home, NameMatch, Tables};

/// Crosses mean "dropped out" in one list and "no pretender yet" in the next.
const DOUBTFUL_SIGNS: [&str; 13] = [
    "❌", "❎", "✖", "✗", "✘", "🚫", "⛔", "❓", "❔", "🤖", "~~", "[s]", "[/s]",
];
const NAMES_LIKE_ERAS: [&str; 3] = ["Ea", "Ma", "La"];
const TEAM_COLOURS: Vocabulary =
    Vocabulary("red|blue|green|yellow|black|white|north|south|east|west|one|two|three|four");
const LEVEL_FILLERS: Vocabulary = Vocabulary("level|lvl|lv|player|controlled");
/// Words that people write for a level, without it being known which of the five they mean.
const UNKNOWN_LEVELS: Vocabulary = Vocabulary("hard|master");

/// Any sign that is no letter separates too, as arrows and emoji do.
static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"[\t\x1F|:,;()\[\]{}<>=]|-+>|--+| -|- | / | @|\.\.\.|  |[^\x00-\x7F\w’‘´“”„]")
});
static CLAIM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(?:(?:i(?:['’]?ll| will|['’]d like to| want to|['’]?m| am)? )?(?:take|taking|play|playing|pick|picking|claim|claiming|go|going|join|joining|in|dibs|(?:sign|put|count) me (?:up|down|in))(?: as| with| for| on)? |i['’]d like |i want )?(.+?)(?: please| pls| plz| for me| thanks)*$",
    )
});
static PLAYS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(.+?) (?:plays|is playing|will play|takes|picks|picked|claimed|(?:has )?joined as|as) (?:as )?(.+)$",
    )
});
static PLAYED_BY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(.+?) )??(?:is )?(?:[Pp]layed|[Tt]aken|[Cc]laimed|[Pp]icked) by (.+)$")
});

/// What stands before a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A colon with no space after it, as in `Abysia:cave`.
    TightColon,
    Colon,
    Bracket,
    Other,
}

/// What the line itself says that a part is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartRole {
    Unknown,
    /// The part follows an `@`, so it begins with a player's name, but may go on with the nation.
    Mention,
    Player,
    Nation,
}

#[derive(Clone, Debug)]
pub(super) struct SeatPart {
    pub text: String,
    pub separator: Separator,
    pub role: PartRole,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    /// The parts that may be a nation, a player's name or a remark.
    pub parts: Vec<SeatPart>,
    pub era: Option<Era>,
    pub home: Option<Home>,
    pub level: Option<u32>,
    pub team: Option<String>,
    /// What stands before the word that says that the computer plays.
    pub computer: Option<Separator>,
    /// The word that says that nobody has the seat.
    pub vacancy: Option<String>,
    /// The word that says that this is no longer a player, or not yet one, and what stands before it.
    pub absence: Option<(String, Separator)>,
    pub ambiguity: Option<Ambiguity>,
}

impl Fields {
    pub(super) fn of(text: &str, tables: &Tables) -> Self {
        let mut fields = Self::default();
        fields.extend(text, tables);
        fields
    }

    pub(super) fn extend(&mut self, text: &str, tables: &Tables) {
        if let Some(sign) = DOUBTFUL_SIGNS.into_iter().find(|it| text.contains(it)) {
            self.ambiguity = Some(Ambiguity::Remark(sign.into()));
        }
        let (mut start, mut separator) = (0, Separator::Other);
        for found in SEPARATOR.find_iter(text) {
            let before = &text[start..found.start()];
            self.add(before, separator, tables);
            start = found.end() - usize::from(found.as_str() == " @");
            separator = match found.as_str() {
                ":" if text[start..].starts_with(char::is_alphanumeric) => Separator::TightColon,
                ":" => Separator::Colon,
                "(" | "[" | "{" => Separator::Bracket,
                _ if !has_content(before) => separator,
                _ => Separator::Other,
            };
        }
        self.add(&text[start..], separator, tables);
    }

    pub(super) fn push(&mut self, text: &str, separator: Separator, role: PartRole) {
        let text = match role {
            PartRole::Mention | PartRole::Player => text.trim_start_matches('@'),
            _ => text,
        };
        self.parts.push(SeatPart {
            text: trimmed(text).into(),
            separator,
            role,
        });
    }

    fn add(&mut self, written: &str, separator: Separator, tables: &Tables) {
        let text = written.trim_matches(|it| is_quote(it) || " .!-".contains(it));
        if !has_content(text) || self.add_phrase(text, separator, tables) {
            return;
        }
        let is_attached = separator != Separator::Other && !self.parts.is_empty();
        let home = Home::from_word(text.trim_end_matches(" start"));
        if text.starts_with('@') {
            self.push(text, separator, PartRole::Mention);
        } else if let Some(era) = Era::from_word(text)
            .filter(|_| !NAMES_LIKE_ERAS.contains(&text) || separator == Separator::Bracket)
        {
            if self.era.replace(era).is_some_and(|it| it != era) {
                self.ambiguity = Some(Ambiguity::TwoEras);
            }
        } else if let Ok(number) = text.parse() {
            if self.computer.is_some() || is_attached && separator != Separator::Bracket {
                self.level = Some(number);
            } else if self.parts.is_empty() {
                self.push(text, separator, PartRole::Unknown);
            }
        } else if home.is_some() && (is_attached || self.parts.len() > 1) {
            self.home = home;
        } else if tables.is_nation_name(text) {
            self.push(text, separator, PartRole::Unknown);
        } else if let Some(team) = team_in(text) {
            self.team = Some(team.into());
        } else if VACANT.has(text) {
            self.vacancy = Some(text.into());
        } else if OUT.has(text) {
            self.absence = Some((text.into(), separator));
        } else if !self.add_computer(text, separator, tables) && !is_status(text) {
            self.push(text, separator, PartRole::Unknown);
        }
    }

    /// Reads "I'll take Ulm", "Anna plays Ulm" and "Ulm taken by Anna".
    fn add_phrase(&mut self, text: &str, separator: Separator, tables: &Tables) -> bool {
        if !text.contains(' ') || text.contains('?') {
            return false;
        }
        let is_choice =
            |it: &str| tables.name_match(it, None) > NameMatch::None || is_undecided(it);
        let claimed = |text| {
            let choice = CLAIM.captures(text)?.get(1)?.as_str();
            (choice != text && is_choice(choice)).then_some(choice)
        };
        let after_mention = text.strip_prefix('@').and_then(|it| it.split_once(' '));
        let (player, nation) =
            if let Some(nation) = claimed(text).filter(|_| after_mention.is_none()) {
                (None, Some(nation))
            } else if let Some(found) = PLAYED_BY.captures(text) {
                let [nation, player] = [1, 2].map(|at| found.get(at).map(|it| it.as_str()));
                (player, nation)
            } else if let Some((_, [player, nation])) = PLAYS.captures(text).map(|it| it.extract())
                && self.parts.is_empty()
                && is_choice(nation)
            {
                (Some(player), Some(nation))
            } else if let Some((player, rest)) = after_mention
                && let Some(nation) = claimed(rest).filter(|it| rest.ends_with(it))
            {
                (Some(player), Some(nation))
            } else {
                return false;
            };
        if let Some(player) = player
            && !self.add_computer(player, separator, tables)
        {
            self.push(player, separator, PartRole::Mention);
        }
        if let Some(nation) = nation {
            self.push(nation, separator, PartRole::Nation);
        }
        true
    }

    /// Reads "AI", "Mighty AI", "CPU level 3" and "Man AI", and a level that follows one of them.
    pub(super) fn add_computer(
        &mut self,
        text: &str,
        separator: Separator,
        tables: &Tables,
    ) -> bool {
        let (mut said, mut level, mut others) = (None, None, Vec::new());
        for word in text.split(' ') {
            let named_level = (1..).zip(LEVELS).find(|(_, names)| names.has(word));
            match named_level.map(|(level, _)| level).or(word.parse().ok()) {
                // In "2 AI" the number is a count.
                Some(_) if said.is_none() && text.starts_with(char::is_numeric) => return false,
                Some(number) => level = Some(number),
                None if COMPUTER.has(word) => said = Some(word),
                None if UNKNOWN_LEVELS.has(word) => level = Some(0),
                None if LEVEL_FILLERS.has(word) => {}
                None => others.push(word),
            }
        }
        let rest = others.join(" ");
        let is_choice = tables.is_nation_name(&rest) || is_undecided(&rest);
        match said {
            None if self.computer.is_some() && level.is_some() && rest.is_empty() => {}
            Some(_) if NAMES_LIKE_COMPUTER.contains(&text) && separator != Separator::Bracket => {
                self.ambiguity = Some(Ambiguity::Computer);
            }
            Some(_) if rest.is_empty() => self.computer = Some(separator),
            Some("AI" | "CPU") if is_choice => {
                self.computer = Some(separator);
                self.push(&rest, separator, PartRole::Unknown);
            }
            _ => return false,
        }
        self.level = level.or(self.level);
        true
    }

    /// Whether the seat has a player's name beside something else.
    pub(super) fn has_name(&self) -> bool {
        self.parts.len() > 1 || self.parts.iter().any(|it| it.role == PartRole::Mention)
    }
}

pub(super) fn is_undecided(text: &str) -> bool {
    UNDECIDED.has(text) || !text.is_empty() && text.chars().all(|it| it == '?')
}

fn is_status(text: &str) -> bool {
    let is_awaited = text
        .split_once(' ')
        .is_some_and(|(not, rest)| not.eq_ignore_ascii_case("not") && PROGRESS.has(rest));
    is_awaited || STATUS.has_every_word(text) && !text.contains('?')
}

/// Only names such as "Team 2" and "Team Red" are teams, since "Team Rocket" beside a nation is a player.
fn team_in(text: &str) -> Option<&str> {
    let [team, name] = Vec::from_iter(words(text))[..] else {
        return None;
    };
    let is_plain = name.len() == 1 || name.parse::<u8>().is_ok() || TEAM_COLOURS.has(name);
    (team.eq_ignore_ascii_case("team") && is_plain).then_some(name)
}
